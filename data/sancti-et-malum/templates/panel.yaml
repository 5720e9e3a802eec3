# The panels of the box: an archangel on the front, the emblem on the back, the title round the sides.
let:
  w: "{{ face.width }}"
  h: "{{ face.height }}"
  k: "{{ [face.width / 66, face.height / 91] | min }}"  # the front and back are drawn at 66 x 91 mm, and enlarged
  gold: "{{ game.theme.accent }}"
low_ink: outline
background: "{{ values.lead }}"
align: center
valign: middle
color: "{{ values.ivory }}"
boxes:
  - {if: "side in ['front', 'back']", include: templates/quarries.yaml}
  - if: side == 'front'
    scale: "{{ k }}"
    x: "{{ (face.width / k - 66) / 2 }}"
    y: "{{ (face.height / k - 91) / 2 }}"
    width: 66
    height: 91
    boxes:
      - path: M0 50 V24 Q0 8 24 0 Q48 8 48 24 V50 Z
        x: 9
        y: 6
        width: 48
        height: 50
        clip: true
        stroke: "{{ gold }}"
        stroke_width: 0.8
        boxes:
          - {include: templates/window.yaml, let: {half: "{{ decks.cards.first.holy }}", fallen: false, look: 1}, x: 24, y: 26, width: 1, height: 1}
      - {text: "Sancti\net Malum", inset: 5, y: 58, height: 19, font: Cinzel, size: 24, bold: true, leading: 1, color: "{{ gold }}"}
      - {text: "{{ game.players }} players · cooperative · {{ game.time }}", inset: 4, y: 79, height: 6, size: 8}
  - if: side == 'back'
    scale: "{{ k }}"
    x: "{{ (face.width / k - 66) / 2 }}"
    y: "{{ (face.height / k - 91) / 2 }}"
    width: 66
    height: 91
    boxes:
      - {include: templates/wheel.yaml, x: 15, y: 15, width: 36, height: 36}
      - {text: "{{ game.subtitle }}", inset: 7, y: 55, height: 11, font: Cinzel, bold: true, color: "{{ gold }}"}
      - text: >-
          Every card is an angel one way up and an enemy the other. Win {{ values.goal }} confrontations
          before the Fallen do. {{ box.cards }} cards; bring {{ supplies.d6 }} dice.
        inset: 7
        y: 66
        size: 8.5
  - if: side not in ['front', 'back']
    text: "{{ game.title }}"
    x: "{{ w / 2 - 45 }}"
    y: "{{ h / 2 - 4 }}"
    width: 90
    height: 8
    rotate: "{{ 90 if side in ['left', 'right'] else 0 }}"
    font: Cinzel
    size: 18
    bold: true
    color: "{{ gold }}"
