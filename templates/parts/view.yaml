# The scenery `view`, filling `w` x `h`, with up to three `figures` in it. The first is the chief.
let:
  hidden: "{{ max(w * 0.42 - h, 0) }}"  # a narrow window shows a strip of a whole view
  places: "{{ [[0.5], [0.34, 0.68], [0.5, 0.2, 0.8]][figures | length - 1] if figures else [] }}"
  span: "{{ min(h * 0.8, w * (0.8 if w < 40 else 0.5 if figures | length < 2 else 0.36)) }}"
boxes:
  - y: "{{ hidden * -0.76 }}"
    bottom: "{{ hidden * -0.24 }}"
    scenery: "{{ view }}"
    style: "{{ look.name }}"
    boxes:
      - for: n in range(figures | length) | reverse
        let: {one: "{{ figures[n] }}", tall: "{{ span * (0.74 if n else 1) }}"}
        icon: "{{ one.icon }}"
        coat: "{{ one.coat }}"
        style: "{{ look.name }}"
        x: "{{ w * places[n] - tall * 0.53 }}"
        width: "{{ tall * 1.06 }}"
        bottom: "{{ hidden * 0.24 + h * (0.12 if n else 0.09) }}"
        height: "{{ tall }}"
