# The scenery `view`, filling `w` x `h`, with a group of `figures` in it.
let:
  hidden: "{{ max(w * 0.42 - h, 0) }}"  # a narrow window shows a strip of a whole view
boxes:
  - y: "{{ hidden * -0.76 }}"
    bottom: "{{ hidden * -0.24 }}"
    scenery: "{{ view }} backdrop"
    style: "{{ look.name }}"
    boxes: [{bottom: "{{ hidden * 0.24 }}", include: parts/group.yaml, let: {span: "{{ w * 0.94 }}", tall: "{{ h * 0.96 }}"}}]
