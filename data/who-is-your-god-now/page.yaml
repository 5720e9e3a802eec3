# What lies under the text of the rulebook's pages and back cover: a frieze from each of the four pantheons.
let:
  w: "{{ face.width }}"
  main: "{{ game.theme.color }}"
  gold: "{{ game.theme.accent }}"
low_ink: hide
font: "{{ game.theme.title_font }}"
bold: true
align: center
valign: middle
leading: 1
boxes:
  - {bleed: true, fill: "{{ [main | mix('black', 0.35), main] if side == 'back' else '#fbf8f3' }}"}
  - {bleed: true, height: 9.4, fill: "{{ main }}"}
  - {bleed: true, bottom: 0, height: 8.6, fill: "{{ main }}"}
  - for: name, tone in [['aztec', '#0b6b4f'], ['norse', '#1a4a9c'], ['hindu', '#a3133f'], ['greek', '#5b2a9a']]
    x: "{{ 1.2 if loop.index % 2 else w / 2 + 6 }}"
    y: "{{ 1.2 if loop.index < 3 else face.height - 7.6 }}"
    width: "{{ w / 2 - 7.2 }}"
    height: 6.6
    fill: "{{ tone }}"
    stroke: "{{ gold }}"
    boxes: [{image: "art/{{ name }}-band.svg", fit: contain, inset: 0.6}]
  - {text: "?", sides: 8, x: "{{ w / 2 - 3.8 }}", y: 0.8, width: 7.6, height: 7.6, size: 14, color: "{{ main }}", fill: "{{ gold }}"}
