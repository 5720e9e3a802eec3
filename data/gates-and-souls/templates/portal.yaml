# A gate of the kind `kind` at the head of its stairs, drawn about the middle of its threshold.
let:
  stone: "{{ {'heaven': 'white', 'hell': '#2a1030', 'limbo': '#463e6b'}[kind] }}"
  metal: "{{ {'heaven': '#d98a12', 'hell': '#4d1230', 'limbo': '#6d6496'}[kind] }}"
  arches:
    heaven: >-
      M-14 0 V-19 h-1 v-2 h1.4 C-13 -29 -6 -32 0 -32 C6 -32 13 -29 13.6 -21 h1.4 v2 h-1 V0 H10.5 V-19
      C10.5 -25 6 -28.4 0 -28.4 C-6 -28.4 -10.5 -25 -10.5 -19 V0 Z
    hell: >-
      M-15 0 L-13.6 -20 Q-19 -25 -15.4 -33 Q-14 -27 -10 -26.4 L0 -33 L10 -26.4 Q14 -27 15.4 -33 Q19 -25 13.6 -20 L15 0
      H10.5 V-20 L8 -23 L7 -20.4 L5.4 -25 L0 -28.4 L-5.4 -25 L-7 -20.4 L-8 -23 L-10.5 -20 V0 Z
    limbo: >-
      M-14 0 V-25 h-2 v-2.4 h3 v-2 h6 v-2 H7 v2 h6 v2 h3 v2.4 h-2 V0 H10.5 V-22 h-2.5 v-3 H-8 v3 h-2.5 V0 Z
boxes:
  # Two barred leaves, standing ajar.
  - for: s in [-1, 1]
    include: templates/sheet.yaml
    let:
      paper: "{{ metal }}"
      cut: >-
        M{{ 11 * s }} 0 V-21 Q{{ 7 * s }} -20 {{ 3 * s }} -16 V1 Z
        {% for n in range(3) %}{% set x = 5.3 + 2.3 * n %}
        M{{ x * s }} -7 h{{ -1.5 * s }} V{{ -15 - 1.5 * n }} q{{ 0.75 * s }} -1.6 {{ 1.5 * s }} 0 Z
        M{{ x * s }} -1.4 h{{ -1.5 * s }} v-4.6 h{{ 1.5 * s }} Z
        {% endfor %}
  - {include: templates/sheet.yaml, let: {paper: "{{ stone }}", cut: "{{ arches[kind] }}"}}
  - for: n in [3, 2, 1, 0]
    include: templates/sheet.yaml
    let:
      paper: "{{ stone | mix(papers[3], 0.06 + 0.2 * n) }}"
      cut: "M{{ -16 - 2.5 * n }} {{ 2.2 * n }} h{{ 32 + 5 * n }} v2.4 H{{ -16 - 2.5 * n }} Z"
  - {shape: ellipse, x: -4.4, y: -35, width: 8.8, height: 8.8, fill: "{{ stone }}", stroke: "{{ metal }}", stroke_width: 0.4}
  - {icon: "{{ kind }}", x: -3.1, y: -33.7, width: 6.2, height: 6.2, color: "{{ (metal if kind == 'heaven' else papers[0]) | pen(pen) }}"}
