# The gain is at the top, on ivory. The loss is at the bottom, on the dark, turned 180 degrees.
let:
  fallen: "{{ card.kind == 'Fallen' }}"
  dark: "{{ '#140b10' if fallen else game.theme.color }}"
  gold: "{{ card.jewel if fallen and low_ink else '#c9c3c6' if fallen else game.theme.accent }}"
align: center
valign: middle
background: "{{ 'white' if low_ink else game.theme.color }}"
font: "{{ game.theme.title_font }}"
boxes:
  - {if: not low_ink, inset: 4.1, radius: 5, fill: "{{ dark }}"}
  - {include: templates/figure.yaml, let: {angel: "{{ card }}"}, x: 4.75, y: 15.5, width: 54, height: 52}

  - {if: not low_ink, x: 4.5, right: 4.5, y: 67, height: 1, fill: "{{ dark }}"}

  - for: value in [card.plus, card.minus]
    let:
      paper: "{{ 'white' if low_ink else values.ivory if loop.first else dark }}"
      pen: "{{ values.ivory if paper == dark else dark }}"
      figure: "{{ ('+' if value > 0 else '−') ~ abs(value) }}"
    rotate: "{{ 180 * loop.index0 }}"
    color: "{{ pen }}"
    boxes:
      - path: M7.75 4.75 h48 v1.5 h1.5 v1.5 h1.5 v7.75 h-12 v1.2 h-3 v1.2 h-24 v-1.2 h-3 v-1.2 h-12 v-7.75 h1.5 v-1.5 h1.5 Z
        fill: "{{ paper }}"
      - {path: M4.75 15.5 h12 v1.2 h3 v1.2 h24 v-1.2 h3 v-1.2 h12, stroke: "{{ gold }}", stroke_width: "{{ 0.15 if low_ink else 0.5 }}"}
      - {text: "{{ figure }}", x: 21, right: 21, y: 4.8, height: 12.8, size: 33}
      # Upside down, a 6 and a 9 would pass for each other.
      - {if: "abs(value) in [6, 9]", x: 31.6, width: 6, y: 16.3, height: 0.35, fill: "{{ pen }}"}
      - {text: "{{ card.kind }}", x: 5.6, width: 15.4, y: 8.4, height: 4, size: 8, caps: true}
      - {text: "{{ 'Gain' if value > 0 else 'Loss' }}", right: 5.6, width: 15.4, y: 8.4, height: 4, size: 8, caps: true, tracking: 0.1}
      - {for: "x in [8.3, 45.2]", path: "M{{ x }} 7.8 h10 m-10 5.2 h10 m-8 .8 h6 m-6 -6.8 h6", stroke: "{{ gold }}", stroke_width: 0.2}

  - y: 64.4
    height: 5.8
    x: 6.5
    right: 6.5
    boxes:
      - points: [[0, 50%], [2.4, 0], [48.1, 0], [100%, 50%], [48.1, 100%], [2.4, 100%]]
        fill: "{{ 'white' if low_ink else card.jewel if fallen else [gold, gold | mix('white', 0.55), gold] }}"
        gradient: right
        stroke: "{{ gold if low_ink or fallen else dark }}"
      - {text: "{{ card.name }}", x: 2.4, right: 2.4, size: 9.5, caps: true, tracking: 0.07, color: "{{ 'white' if fallen and not low_ink else dark }}"}
  - include: templates/frame.yaml
