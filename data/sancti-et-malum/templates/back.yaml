let:
  gold: "{{ game.theme.accent }}"
low_ink: outline
background: "{{ values.lead }}"
boxes:
  - {include: templates/quarries.yaml}
  - {include: templates/wheel.yaml, x: 8.25, y: 20.95, width: 47, height: 47}
  - for: word in ['Sancti', 'Malum']
    text: "{{ word }}"
    inset: 6
    y: 6.5
    height: 11
    rotate: "{{ 180 * loop.index0 }}"
    about: [50%, 50%]
    font: Cinzel
    size: 21
    bold: true
    tracking: 0.1
    align: center
    valign: middle
    color: "{{ gold }}"
