# Both sides of a Belief: red on the front, black on the back. Each picture is built from shapes.
let:
  own: "{{ 'back_' if side == 'back' else '' }}"
  name: "{{ card[own ~ 'name'] }}"
  other: "{{ card.name if side == 'back' else card.back_name }}"
  red: "{{ game.theme.color }}"
  cream: "{{ game.theme.accent }}"
  black: "{{ values.black }}"
  ground: "{{ black if side == 'back' else red }}"
  mark: "{{ '#4a403b' if side == 'back' else '#8f130e' }}"  # a shade of the ground, so that each side is all one colour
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
  - low_ink: hide
    inset: 3
    height: 62
    fill: "{{ ground }}"
    clip: true
    boxes:
      - if: name == 'Old'  # a temple against a setting sun
        boxes:
          - {shape: ellipse, x: 6, y: 4, width: 47, height: 47, fill: "{{ mark }}"}
          - {points: [[9, 21], [29.5, 10], [50, 21]], fill: "{{ cream }}"}
          - {shape: ellipse, x: 27.3, y: 14.5, width: 4.4, height: 4.4, fill: "{{ red }}"}
          - {x: 10.5, y: 22, width: 38, height: 2.4, fill: "{{ cream }}"}
          - {for: n in range(5), x: "{{ 12.5 + 7.5 * n }}", y: 25.4, width: 4, height: 14, fill: "{{ cream }}"}
          - {for: n in range(5), x: "{{ 10 - 2.5 * n }}", y: "{{ 40.4 + 3 * n }}", width: "{{ 39 + 5 * n }}", height: 2.2, fill: "{{ cream }}"}
      - if: name == 'New'  # a rising sun, and an arrow out of it
        boxes:
          - for: a in range(170, 360, 16)
            points:
              - [29, 46]
              - ["{{ 29 + 80 * cos(a) }}", "{{ 46 + 80 * sin(a) }}"]
              - ["{{ 29 + 80 * cos(a + 8) }}", "{{ 46 + 80 * sin(a + 8) }}"]
            fill: "{{ mark }}"
          - {shape: ellipse, x: 9, y: 27, width: 40, height: 40, fill: "{{ cream }}"}
          - points: [[14, 56], [34, 20], [28, 17], [48, 5], [49, 28], [43, 25], [26, 60]]
            fill: "{{ cream }}"
            stroke: "{{ black }}"
            stroke_width: 1.2
      - if: name == 'Hierarchy'  # one above two above three
        boxes:
          - {points: [[29, -8], [66, 62], [-8, 62]], fill: "{{ mark }}"}
          - for: row in range(4)
            y: "{{ 2.5 + 10.5 * row }}"
            height: 12
            boxes:
              - {x: "{{ 24.5 - 4.5 * row }}", y: 9, width: "{{ 9 + 9 * row }}", height: 1, fill: "{{ cream }}"}
              - {for: n in range(row + 1), icon: person, x: "{{ 24 - 4.5 * row + 9 * n }}", width: 10, height: 9, color: "{{ cream }}"}
      - if: name == 'Equality'  # two rows, level, on the bars of an equals sign
        for: row in range(2)
        y: "{{ 7.5 + 16.5 * row }}"
        height: 18
        boxes:
          - {x: 4, right: 4, y: 10.5, height: 4.5, fill: "{{ mark }}"}
          - {for: n in range(7), icon: person, x: "{{ 2.2 + 7 * n }}", width: 11, height: 11, color: "{{ cream }}"}
      - if: name == 'Community'  # a ring, all facing the hearth
        boxes:
          - {shape: ellipse, x: 8, y: 4, width: 44, height: 44, fill: "{{ mark }}"}
          - {shape: ellipse, x: 23.5, y: 19.5, width: 13, height: 13, fill: "{{ red }}", icon: fire, padding: 2, color: "{{ cream }}"}
          - {arrange: ring, facing: out, x: 10, y: 6, width: 40, height: 40, color: "{{ cream }}", boxes: [{for: n in range(12), icon: person, width: 12, height: 12}]}
      - if: name == 'Individual'  # one figure in a searchlight
        boxes:
          - {for: n in range(40), icon: person, x: "{{ 7 * (n % 8) - 0.5 }}", y: "{{ 2 + 11 * (n // 8) }}", width: 9, height: 9, color: "{{ mark }}"}
          - {points: [[40, 0], [50, 0], [47, 62], [2, 62]], fill: "{{ cream }}"}
          - {icon: person, x: 19, y: 18, width: 28, height: 28, color: "{{ black }}"}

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
  - {text: Belief, x: 2.9, y: 2.9, width: 17, height: 6, fill: "{{ cream }}", low_ink: clear, font: "{{ game.theme.title_font }}", caps: true}

  - icon: "{{ name | lower }}"
    x: 3
    y: 73.5
    width: 12
    height: 12
    padding: 1.5
    fill: "{{ ground }}"
    color: "{{ cream | pen(ground) }}"
  - {text: "{{ card[own ~ 'text'] }}", x: 16.5, right: 3.2, y: 71.6, height: 9.6, size: 9.5, leading: 1.05, align: left}
  - {text: "Flip to **{{ other }}**: descend 1.", x: 16.5, right: 3.2, y: 81.4, height: 4.2, size: 9, align: left, color: "{{ black if side == 'front' else red }}"}
