# The cards' back, and every panel of the box.
font: Bangers
color: "#17121a"
align: center
valign: middle
leading: 1
let:
  black: "#17121a"
  yellow: "#ffe11a"
  w: "{{ face.width }}"
  h: "{{ face.height }}"
  blurb: "{{ side == 'back' and deck is not defined }}"
  spine: "{{ side not in ['front', 'back'] }}"
low_ink: outline
background: "{{ black }}"
boxes:
  - low_ink: hide
    inset: "{{ 3.5 if deck is defined else 1.5 }}"
    radius: 1.5
    clip: true
    fill: "{{ yellow }}"
    let: {cx: "{{ w / 2 - 3 }}", cy: "{{ h / 2 - 3 }}", reach: "{{ [59, 0.6 * h] | max }}", dots: "#ec0a80"}
    boxes: [{include: layouts/halftone.yaml}]
  - if: not spine and not blurb
    boxes:
      - {include: layouts/burst.yaml, let: {flash: "#ec0a80"}, inset: 4, y: "{{ h / 2 - 26 }}", height: 52}
      - for: cult in values.series
        low_ink: hide
        x: "{{ 7 if loop.index is odd else w - 22 }}"
        y: "{{ 7 if loop.index < 3 else h - 22 }}"
        width: 15
        height: 15
        shape: ellipse
        fill: white
        stroke: "{{ black }}"
        stroke_width: 0.6
        icon: "{{ cult.icon }}"
        padding: 2.4
        rotate: "{{ -10 if loop.index is odd else 10 }}"
      - {include: layouts/sticker.yaml, low_ink: hide, let: {hero: megaphone}, x: "{{ w / 2 - 8 }}", y: "{{ h / 2 - 22 }}", width: 15, height: 15}
      - inset: 5
        y: "{{ h / 2 - 7.5 }}"
        height: 22
        rotate: -8
        boxes:
          - {text: "{{ game.title }}", size: 37, tracking: 0.02, height: 15, fill: "{{ black }}", color: "{{ yellow | pen('#d6006f') }}"}
          - {text: Read all about it!, size: 12, tracking: 0.04, inset: 10, y: 15, height: 6, fill: white, stroke: "{{ black }}", stroke_width: 0.4}
  - if: blurb
    inset: 7
    y: "{{ h / 2 - 35 }}"
    height: 70
    fill: white
    stroke: "{{ black }}"
    stroke_width: 0.7
    boxes:
      - {text: Toast cult in sock shock!, size: 25, color: "#d6006f", inset: 3, height: 19}
      - {text: "{{ game.subtitle }} Rally your followers, leak a scandal, and relieve your rival of every last Soul.", font: Fira Sans Condensed, size: 10, leading: 1.15, inset: 4, y: 23, height: 22}
      - {text: "{bread-slice} {socks} {finch} {ufo}", size: 22, y: 46, height: 10}
      - {text: "{{ game.players }} players · {{ box.cards }} cards", size: 13, tracking: 0.04, inset: 3, y: 58, height: 7}
  - if: spine
    text: "{{ game.title }}"
    size: 22
    tracking: 0.04
    color: "{{ yellow | pen('#d6006f') }}"
    fill: "{{ black }}"
    x: "{{ w / 2 - 23 }}"
    y: "{{ h / 2 - 4.5 }}"
    width: 46
    height: 9
    rotate: "{{ 88 if side in ['left', 'right'] else -2 }}"
