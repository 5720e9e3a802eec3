# A double rule with stepped corners, in the colour `gold`.
boxes:
  - for: step in [0, 1]
    let:
      at: "{{ 3.2 + step * 0.9 }}"
      across: "{{ face.width - 2 * at - 6 }}"
      down: "{{ face.height - 2 * at - 6 }}"
    path: >-
      M{{ at + 3 }} {{ at }} h{{ across }} v1.5 h1.5 v1.5 h1.5 v{{ down }} h-1.5 v1.5 h-1.5 v1.5
      h-{{ across }} v-1.5 h-1.5 v-1.5 h-1.5 v-{{ down }} h1.5 v-1.5 h1.5 Z
    stroke: "{{ gold }}"
    stroke_width: "{{ 0.15 if step else 0.45 }}"
