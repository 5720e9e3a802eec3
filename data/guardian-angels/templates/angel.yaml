# The gain is at the top, on ivory. The loss is at the bottom, on the dark, turned 180 degrees.
let:
  fallen: "{{ card.kind == 'Fallen' }}"
  dark: "{{ '#140b10' if fallen else game.theme.color }}"
  gold: "{{ '#c9c3c6' if fallen else game.theme.accent }}"
align: center
valign: middle
low_ink: outline
background: "{{ game.theme.color }}"
font: "{{ game.theme.title_font }}"
boxes:
  - {low_ink: hide, inset: 4.1, radius: 5, fill: "{{ dark }}"}
  - {include: templates/figure.yaml, let: {angel: "{{ card }}"}, x: 4.75, y: 15.5, width: 54, height: 52}

  - {low_ink: hide, x: 4.5, right: 4.5, y: 67, height: 1, fill: "{{ dark }}"}
  - include: templates/frame.yaml

  - for: value in [card.plus, card.minus]
    let:
      paper: "{{ values.ivory if loop.first else dark }}"
      pen: "{{ values.ivory if paper == dark else dark }}"
      figure: "{{ ('+' if value > 0 else '−') ~ abs(value) }}"
    rotate: "{{ 180 * loop.index0 }}"
    color: "{{ pen }}"
    boxes:
      - path: M7.75 4.75 h48 v1.5 h1.5 v1.5 h1.5 v7.75 h-12 v1.2 h-3 v1.2 h-24 v-1.2 h-3 v-1.2 h-12 v-7.75 h1.5 v-1.5 h1.5 Z
        fill: "{{ paper }}"
        low_ink: clear
      - {path: M4.75 15.5 h12 v1.2 h3 v1.2 h24 v-1.2 h3 v-1.2 h12, stroke: "{{ gold }}", stroke_width: 0.5}
      - {text: "{{ figure }}", x: 21, right: 21, y: 4.8, height: 12.8, size: 33}
      # Upside down, a 6 and a 9 would pass for each other.
      - {if: "abs(value) in [6, 9]", x: 31.6, width: 6, y: 16.3, height: 0.35, fill: "{{ pen }}"}
      - {text: "{{ card.kind }}", right: 5.8, width: 15.4, y: 7.8, height: 3.6, size: 8, caps: true}
      - {text: "{{ 'Gain' if value > 0 else 'Loss' }}", right: 5.8, width: 15.4, y: 11.6, height: 3.6, size: 8, caps: true, tracking: 0.1}
      - {path: M44 11.4 h12, stroke: "{{ gold }}", stroke_width: 0.2}
      # The corner index, for a fanned hand: the value, over wings or a skull.
      - path: M0 0 H10.4 V12.4 L5.2 15.4 L0 12.4 Z
        x: 4.1
        y: 4.1
        width: 10.4
        height: 15.4
        fill: "{{ '#9c1c28' if fallen else game.theme.color if loop.first else values.ivory }}"
        stroke: "{{ gold }}"
        stroke_width: 0.35
        color: "{{ values.ivory if fallen or loop.first else dark }}"
        boxes:
          - {text: "{{ figure }}", y: 1, height: 6, font: Philosopher, size: 15, bold: true, leading: 1}
          - {icon: "{{ 'daemon-skull' if fallen else game.theme.icon }}", y: 7.4, height: 5.4}

  - y: 64.4
    height: 5.8
    x: 6.5
    right: 6.5
    boxes:
      - points: [[0, 50%], [2.4, 0], [48.1, 0], [100%, 50%], [48.1, 100%], [2.4, 100%]]
        fill: "{{ card.jewel if fallen else [gold, gold | mix('white', 0.55), gold] }}"
        gradient: right
        stroke: "{{ gold if fallen else dark }}"
      - {text: "{{ card.name }}", x: 2.4, right: 2.4, size: 9.5, caps: true, tracking: 0.07, color: "{{ 'white' if fallen else dark }}"}
