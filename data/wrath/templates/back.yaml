# The same either way up, so that a face-down card does not give its mode away.
let:
  clay: "{{ game.theme.accent }}"
  black: "{{ game.theme.color }}"
background: "{{ 'white' if low_ink else black }}"
boxes:
  - {include: templates/meander.yaml, let: {key: "{{ clay }}"}}
  - {if: not low_ink, inset: 7, fill: "{{ clay }}"}
  - for: turn in [0, 180]
    rotate: "{{ turn }}"
    boxes:
      - {if: not low_ink, x: 7, right: 7, y: 6.8, height: 14, fill: "{{ black }}"}
      - {text: "{{ game.title }}", x: 8, right: 7, y: 7.5, height: 12.5, size: "{{ 16 if low_ink else 27 }}", bold: true, caps: true, tracking: 0.2, align: center, valign: middle, color: "{{ clay if low_ink else values.ivory }}"}
      - if: not low_ink
        boxes:
          - {path: "M7 21.4 {{ 'h.25 v1.4 c0 2.2 2.8 2.2 2.8 0 v-1.4 h.25 ' * 15 }} Z", fill: "{{ black }}"}
          - {for: "x in [8, 47.5]", icon: spartan, x: "{{ x }}", y: 25.4, width: 8, height: 8, color: "{{ black }}"}
  - if: not low_ink
    x: 13.25
    y: 25.95
    width: 37
    height: 37
    boxes:
      - {shape: ellipse, fill: "{{ black }}"}
      - {shape: ellipse, inset: 1.2, stroke: "{{ values.ivory }}", stroke_width: 0.3}
      - for: bolt in range(12)
        path: M18.5 2.2 l2.2 5.6 h-1.7 l1.4 5 l-4.2 -6.6 h2 Z
        rotate: "{{ bolt * 30 }}"
        fill: "{{ values.ivory if bolt % 2 else clay }}"
      - {shape: ellipse, inset: 13.6, stroke: "{{ clay }}", stroke_width: 0.6}
      - for: petal in range(8)
        path: M18.5 18 c-2 -4.6 2 -4.6 0 0 Z
        rotate: "{{ petal * 45 }}"
        fill: "{{ values.ivory }}"
