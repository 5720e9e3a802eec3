# A Greek key border in the colour `key`, 3 mm inside the face's edge.
let:
  line: "{{ 0.15 if low_ink else 0.46 }}"
boxes:
  - for: turn in [0, 90, 180, 270]
    let:
      along: "{{ (face.height if turn % 180 else face.width) - 6 }}"
      across: "{{ (face.width if turn % 180 else face.height) - 6 }}"
      keys: "{{ ((along - 7) / 3.6) | round | int }}"
    x: "{{ (face.width - along) / 2 }}"
    y: "{{ (face.height - across) / 2 }}"
    width: "{{ along }}"
    height: 3.2
    rotate: "{{ turn }}"
    about: [50%, 50%]
    boxes:
      - {x: 0.25, y: 0.25, width: 2.7, height: 2.7, stroke: "{{ key }}", stroke_width: "{{ line }}"}
      - {low_ink: hide, inset: 1.1, width: 1, fill: "{{ key }}"}
      - x: 3.9
        right: 3.9
        y: 0.25
        height: 2.7
        view: ["{{ keys * 4 - 1 }}", 3]
        path: "M0 3 {% for n in range(keys) %}v-3 h3 v2 h-1 v-1 h-1 v2 h{{ 2 if loop.last else 3 }} {% endfor %}"
        stroke: "{{ key }}"
        stroke_width: "{{ line }}"
