# The same either way up, so that a face-down card does not give its mode away.
let:
  clay: "{{ game.theme.accent }}"
  black: "{{ game.theme.color }}"
low_ink: outline
background: "{{ black }}"
boxes:
  - {include: templates/meander.yaml, let: {key: "{{ clay }}"}}
  - {low_ink: hide, inset: 7, fill: "{{ clay }}"}
  - for: turn in [0, 180]
    rotate: "{{ turn }}"
    boxes:
      - {low_ink: hide, x: 7, right: 7, y: 6.8, height: 14, fill: "{{ black }}"}
      - {include: templates/logo.yaml, x: 12.75, y: 9, width: 38, height: 9.6}
      - low_ink: hide
        boxes:
          - {path: "M7 21.4 {{ 'h.25 v1.4 c0 2.2 2.8 2.2 2.8 0 v-1.4 h.25 ' * 15 }} Z", fill: "{{ black }}"}
          - {for: "x in [8, 47.5]", icon: spartan-helmet, x: "{{ x }}", y: 25.4, width: 8, height: 8, color: "{{ black }}"}
  - x: 13.25
    y: 25.95
    width: 37
    height: 37
    boxes:
      - {shape: ellipse, fill: "{{ black }}"}
      - {shape: ellipse, inset: 1.2, stroke: "{{ values.ivory }}", stroke_width: 0.3}
      # Four palmettes, as inside a drinking cup.
      - for: quarter in range(4)
        rotate: "{{ quarter * 90 }}"
        boxes:
          - for: "leaf in range(-3, 4)"
            path: "M18.5 12.4 c-3.2 -{{ 13 - 1.5 * abs(leaf) }} 3.2 -{{ 13 - 1.5 * abs(leaf) }} 0 0 Z"
            rotate: "{{ leaf * 21 }}"
            about: [18.5, 13]
            fill: "{{ clay }}"
          - {shape: ellipse, x: 17, y: 11.2, width: 3, height: 3, fill: "{{ values.ivory }}", stroke: "{{ black }}", stroke_width: 0.4}
          - {path: M18.5 2.6 c2 3 1 5 0 6.4 c-1 -1.4 -2 -3.4 0 -6.4 Z, rotate: 45, fill: "{{ values.ivory }}"}
      - for: petal in range(8)
        path: M18.5 18 c-1.8 -4.2 1.8 -4.2 0 0 Z
        rotate: "{{ petal * 45 }}"
        fill: "{{ values.ivory }}"
