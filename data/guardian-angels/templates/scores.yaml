# A column for each player and a row for each round, on white so that pencil shows.
let:
  gold: "{{ game.theme.accent }}"
  night: "{{ game.theme.color }}"
  rows: "{{ ['Name'] + range(1, values.rounds + 1) | list + ['Total'] }}"
color: "{{ game.theme.color }}"
align: center
valign: middle
font: "{{ game.theme.title_font }}"
low_ink: outline
boxes:
  - include: templates/frame.yaml
  - {for: "ray in range(-8, 9)", path: "M46 19 m0 -6.6 v-{{ 3 if ray % 2 else 5.6 }}", rotate: "{{ ray * 11 }}", about: [46, 19], stroke: "{{ gold }}", stroke_width: 0.35}
  - {icon: "{{ game.theme.icon }}", y: 13.4, height: 7}
  - {text: "{{ game.title }}", inset: 8, y: 21, height: 8, size: 15, caps: true, tracking: 0.08}
  - arrange: column
    inset: 8
    y: 31
    height: 86.4
    boxes:
      - for: row in rows
        let: {key: "{{ loop.first or loop.last }}"}
        arrange: row
        fill: "{{ values.ivory if key else 'none' }}"
        stroke: "{{ night }}"
        stroke_width: "{{ 0.35 if key else 0.15 }}"
        boxes:
          - {text: "{{ row }}", width: 11, size: "{{ 9 if key else 14 }}"}
          - {for: seat in range(players.max), stroke: "{{ night }}", stroke_width: 0.15}
