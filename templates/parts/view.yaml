# The scenery `view`, filling `w` x `h`; or, given a `vignette`, that.
let:
  hidden: "{{ max(w * 0.2 - h, 0) }}"  # a narrow window shows a strip of a whole view
boxes:
  - {if: vignette is defined, include: parts/vignette.yaml}
  - {if: vignette is not defined, y: "{{ hidden * -0.76 }}", bottom: "{{ hidden * -0.24 }}", scenery: "{{ view }} backdrop", style: "{{ look.name }}"}
