# The panels of the box: an archangel on the front, the emblem on the back, the title round the sides.
let:
  w: "{{ face.width }}"
  h: "{{ face.height }}"
  gold: "{{ game.theme.accent }}"
low_ink: outline
background: "{{ values.lead }}"
align: center
valign: middle
color: "{{ values.ivory }}"
boxes:
  - {if: "side in ['front', 'back']", include: templates/quarries.yaml}
  - if: side == 'front'
    boxes:
      - path: M0 50 V24 Q0 8 24 0 Q48 8 48 24 V50 Z
        x: "{{ w / 2 - 24 }}"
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
    boxes:
      - {include: templates/wheel.yaml, x: "{{ w / 2 - 18 }}", y: 15, width: 36, height: 36}
      - {text: "{{ game.subtitle }}", inset: 7, y: 55, height: 11, font: Cinzel, bold: true, color: "{{ gold }}"}
      - text: >-
          Every card is an angel one way up and an enemy the other. Win {{ values.goal }} confrontations
          before the Fallen do. {{ box.cards }} cards; bring {{ supplies.d6 }} dice.
        inset: 7
        y: 66
        size: 8.5
  - if: side not in ['front', 'back']
    text: "{{ game.title }}"
    x: "{{ w / 2 - 29 }}"
    y: "{{ h / 2 - 2.8 }}"
    width: 58
    height: 5.6
    rotate: "{{ 90 if side in ['left', 'right'] else 0 }}"
    font: Cinzel
    size: 13
    bold: true
    color: "{{ gold }}"
