# What lies under the text of the rulebook's inside pages: clouds above, and flames below.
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
  - {bleed: true, fill: "#ffffff"}
  - {bleed: true, height: 11, fill: ["{{ main }}", "#58b8f5"]}
  - {include: bank.yaml, let: {good: true, step: 15}, bleed: true, y: 3.4, height: 8, clip: true}
  - {bleed: true, bottom: 0, height: 40, fill: [white, white, "#ffeccb"]}
  - {include: bank.yaml, let: {good: false, step: 15}, bleed: true, bottom: 0.4, height: 9.6, clip: true}
  - {bleed: true, bottom: 0, height: 0.6, fill: "#ffd45e"}
