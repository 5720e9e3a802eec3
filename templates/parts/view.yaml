# The scenery `view`, filling `w` x `h`, with a group of `figures` in it.
let:
  hidden: "{{ max(w * 0.2 - h, 0) }}"  # a narrow window shows a strip of a whole view
  # If it `is_close`, a low window shows people from the chest up.
  below: "{{ min(h * 0.4, max(40 - h, 0)) if is_close is defined and figures and not figures | rejectattr('person') | list else 0 }}"
boxes:
  - y: "{{ hidden * -0.76 }}"
    bottom: "{{ hidden * -0.24 }}"
    scenery: "{{ view }} backdrop"
    style: "{{ look.name }}"
    boxes: [{bottom: "{{ hidden * 0.24 - below }}", include: parts/group.yaml, let: {span: "{{ w * (1.16 if is_close is defined and h > 1.15 * w else 0.94) }}", tall: "{{ h * 0.96 + below }}"}}]
