# An angel on the front; the bundled `box` draws the other panels.
font: "{{ game.theme.title_font }}"
boxes:
  - {if: side != 'front', include: box.yaml}
  - if: side == 'front'
    let:
      gold: "{{ game.theme.accent }}"
      fallen: "{{ false }}"
      angel: "{{ decks.angels.card('Keeper of the Dawn') }}"
    align: center
    valign: middle
    color: "{{ game.theme.color if low_ink else values.ivory }}"
    boxes:
      - {if: not low_ink, bleed: true, fill: "{{ game.theme.color }}"}
      - {text: "{{ game.title }}", x: 11, right: 11, y: 7, height: 17, size: 21, leading: 1, caps: true}
      - {include: templates/figure.yaml, x: "{{ (face.width - 54) / 2 }}", y: 25, width: 54, height: 52, stroke: "{{ gold }}"}
      - {text: "{{ game.players }} players · {{ game.time }}", inset: 8, y: 79, height: 6, size: 9, caps: true, tracking: 0.08}
      - include: templates/frame.yaml
