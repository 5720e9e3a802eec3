# A painted front; the bundled `box` draws the other panels.
boxes:
  - {if: side != 'front', include: box.yaml}
  - if: side == 'front'
    let:
      tone: "{{ game.theme.accent }}"
      pen: "{{ game.theme.color if low_ink else values.ivory }}"
    align: center
    valign: middle
    color: "{{ pen }}"
    boxes:
      - {if: not low_ink, bleed: true, fill: "{{ game.theme.color }}"}
      - {include: templates/meander.yaml, let: {key: "{{ tone }}"}}
      - {text: "{{ game.title }}", inset: 8, height: 19, size: 40, bold: true, caps: true, tracking: 0.04}
      - include: templates/painting.yaml
        let: {art: "{{ {'figure': 'spartan-helmet', 'ground': 'waves', 'beside': ['centaur', 'spartan'], 'above': 'lightning-helix'} }}"}
        x: "{{ (face.width - 49.5) / 2 }}"
        y: 28
        width: 49.5
        height: 40
      - {text: "{{ game.subtitle }}", inset: 8, y: 70, height: 7, size: 8.5}
      - {text: "{{ game.players }} players · {{ game.time }}", inset: 8, y: 77, height: 6, size: 9, bold: true, caps: true, color: "{{ pen if low_ink else tone }}"}
