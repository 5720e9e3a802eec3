# A sunburst with two fans of feathers, the same either way up.
let:
  gold: "{{ game.theme.accent }}"
  night: "{{ game.theme.color }}"
low_ink: outline
background: "{{ night }}"
font: "{{ game.theme.title_font }}"
boxes:
  - low_ink: hide
    path: M7.75 4.75 h48 v1.5 h1.5 v1.5 h1.5 v73.4 h-1.5 v1.5 h-1.5 v1.5 h-48 v-1.5 h-1.5 v-1.5 h-1.5 v-73.4 h1.5 v-1.5 h1.5 Z
    clip: true
    fill: ["#2c4a94", "{{ night }}"]
    gradient: radial
    boxes:
      - {for: ray in range(72), path: M31.75 44.45 v-52, rotate: "{{ ray * 5 }}", stroke: "{{ gold }}", stroke_width: "{{ 0.1 if ray % 2 else 0.25 }}", opacity: 0.7}
      - for: turn in [0, 180]
        rotate: "{{ turn }}"
        boxes:
          - {for: "r in [13, 11.8, 8, 4.5]", shape: ellipse, x: "{{ 31.75 - r }}", y: "{{ 4.75 - r }}", width: "{{ 2 * r }}", height: "{{ 2 * r }}", fill: "{{ gold if r < 5 else night }}", stroke: "{{ gold }}"}
          - for: n in [-5, 5, -4, 4, -3, 3, -2, 2, -1, 1, 0]
            path: "M31.75 44.45 l2.4 -{{ 21 - abs(n) }} l-2.4 -4.5 l-2.4 4.5 Z"
            rotate: "{{ n * 14 }}"
            fill: "{{ values.ivory if n % 2 else gold }}"
            stroke: "{{ night }}"
  - for: r in [12, 10.6]
    points: "{{ [[31.75, 44.45 - r * 1.2], [31.75 + r, 44.45], [31.75, 44.45 + r * 1.2], [31.75 - r, 44.45]] }}"
    fill: "{{ night }}"
    stroke: "{{ gold }}"
    stroke_width: "{{ 0.5 if loop.first else 0.15 }}"
  - {path: M31.75 36 l1.3 7.15 l5.7 1.3 l-5.7 1.3 l-1.3 7.15 l-1.3 -7.15 l-5.7 -1.3 l5.7 -1.3 Z, fill: "{{ gold }}"}
  - include: templates/frame.yaml
