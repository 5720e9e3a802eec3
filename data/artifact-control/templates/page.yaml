# What lies under the text of the rulebook's pages and back cover: a file clamped between a steel plate and hazard tape.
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
  - {bleed: true, fill: "{{ [main | mix('black', 0.35), main] if side == 'back' else '#fbf6e8' }}"}
  - {bleed: true, height: 9.4, fill: ["{{ main | mix('white', 0.14) }}", "{{ main }}"]}
  - {bleed: true, y: 9.4, height: 0.5, fill: "{{ gold }}"}
  - for: x in [3, w - 6.4]
    shape: ellipse
    x: "{{ x }}"
    y: 3
    width: 3.4
    height: 3.4
    fill: "#8fa3a8"
    boxes: [{shape: line, inset: 0.8, stroke: "{{ main }}", stroke_width: 0.4}]
  - {text: "{{ game.title }}", x: 9, right: 40, height: 9.4, size: 10, caps: true, tracking: 0.16, align: left, color: "{{ gold }}"}
  - {text: Top secret, right: 9, width: 28, y: 2.3, height: 4.8, size: 7, caps: true, tracking: 0.14, color: "#ff9c85", stroke: "#ff9c85"}
  - {bleed: true, bottom: 0, height: 8.6, fill: "{{ main }}"}
  - {x: -12, bottom: 2.3, height: 4, path: "M0 4 {{ 'l4 -4 h4 l-4 4 h4 ' * 22 }} Z", fill: "{{ gold }}"}
