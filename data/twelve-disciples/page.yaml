# What lies under the text of the rulebook's pages and back cover: two borders of mosaic.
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
  - {bleed: true, fill: "{{ [main | mix('black', 0.35), main] if side == 'back' else '#fcf7ea' }}"}
  - for: turn in [0, 180]
    rotate: "{{ turn }}"
    boxes:
      - {x: -10, right: -10, y: -10, height: 19.2, fill: "#101c47"}
      # A row of tiles is a dashed line, and a second line picks out some of them.
      - for: row in range(4)
        y: "{{ 1.2 + 2.25 * row }}"
        boxes:
          - for: tone in ([gold, '#f8e3a0', '#b98a24'] if row == 3 else ['#a32226', '#f6ecd2', '#1f7a4d'] if row == 2 else ['#24439a', '#5a7cc8', main])
            path: "M{{ -10 - 1.1 * row - 2.25 * loop.index0 }} 0 H{{ w + 10 }}"
            stroke: "{{ tone }}"
            stroke_width: 1.95
            dash: [1.95, "{{ 0.3 + 2.25 * ([0, 1, 3] if row == 2 else [0, 4 + row, 2])[loop.index0] }}"]
  - {text: "{{ game.title }}", x: "{{ (w - 48) / 2 }}", width: 48, y: 1.2, height: 6.6, size: 10, color: "#f8e3a0", fill: "{{ main }}", stroke: "{{ gold }}", caps: true, tracking: 0.06}
