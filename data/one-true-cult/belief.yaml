# Both sides of a Belief: red on the front, black on the back.
let:
  own: "{{ 'back_' if side == 'back' else '' }}"
  name: "{{ card[own ~ 'name'] }}"
  red: "{{ game.theme.color }}"
  cream: "{{ game.theme.accent }}"
  black: "{{ values.black }}"
  ground: "{{ black if side == 'back' else red }}"
low_ink: outline
background: "{{ cream }}"
align: center
valign: middle
color: "{{ black }}"

boxes:
  - low_ink: only
    icon: "{{ name | lower }}"
    y: 18
    height: 24
    color: "{{ ground }}"
  - {image: "art/{{ name | lower }}.svg", inset: 3, height: 62, fill: "{{ ground }}", low_ink: hide, decoration: true}

  - {points: [[2, 67], [61.5, 54.4], [61.5, 70], [2, 70]], fill: "{{ cream }}", low_ink: clear}
  - points: [[2.75, 56.15], [60.75, 43.85], [60.75, 55.85], [2.75, 68.15]]
    fill: "{{ ground }}"
    stroke: "{{ cream | pen(ground) }}"
    stroke_width: 0.5
  - text: "{{ name }}"
    x: 5.5
    right: 5.5
    y: 50.5
    height: 11
    rotate: -12
    font: "{{ game.theme.title_font }}"
    size: 19
    tracking: "{{ 0.16 if name | length < 5 else 0 }}"
    caps: true
    leading: 1
    color: "{{ cream | pen(ground) }}"
  - {text: "{{ card[own ~ 'slogan'] }}", inset: 5, y: 62.5, height: 5, rotate: -12, size: 8.5, bold: true, caps: true}
  - {x: 2, y: 2, width: 17.9, height: 6.9, fill: "{{ cream }}", low_ink: hide}
  - {text: Belief, x: 3, y: 3, width: 17, height: 6, font: "{{ game.theme.title_font }}", caps: true}

  - icon: "{{ name | lower }}"
    x: 3
    y: 72.6
    width: 12.4
    height: 12.9
    padding: 1.5
    fill: "{{ ground }}"
    color: "{{ cream | pen(ground) }}"
  - {text: "{{ card[own ~ 'text'] }}", x: 17, right: 3.2, y: 72.9, height: 12.4, size: 10, leading: 1.08, align: left}
  - {text: "To flip, **descend 1**", x: 20, right: 3.2, y: 67.4, height: 4, size: 8.5, italic: true, align: right, color: "{{ black if side == 'front' else red }}"}
