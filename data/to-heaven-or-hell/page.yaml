# What lies under the text of the rulebook's pages and back cover: clouds above, and flames below.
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
  - {bleed: true, fill: "{{ ['#58b8f5', main, '#1a0b16', '#1a0b16', '#5c0d14'] if side == 'back' else ['white', '#f4faff', 'white', 'white', '#fff0d6'] }}"}
  - {bleed: true, height: 11, fill: ["{{ main }}", "#58b8f5"]}
  - {include: bank.yaml, let: {good: true, step: 15}, bleed: true, y: 3.4, height: 8, clip: true}
  - {if: side == 'back', bleed: true, y: 11.2, height: 16, fill: [white, transparent]}
  - {include: bank.yaml, let: {good: false, step: 15}, bleed: true, bottom: 0.4, height: 9.6, clip: true}
  - {bleed: true, bottom: 0, height: 0.6, fill: "#ffd45e"}
