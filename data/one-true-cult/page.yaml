# What lies under the text of the rulebook's pages and back cover: a slanting banner, and a crowd.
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
  - {bleed: true, fill: "{{ [main, main | mix('black', 0.5)] if side == 'back' else '#faf3df' }}"}
  - {for: "a in range(180, 360, 9) if side == 'back' else []", fill: "{{ gold }}", opacity: 0.13, decoration: true, points: [[50%, 100%],
      ["{{ w / 2 + 300 * cos(a) }}", "{{ face.height + 300 * sin(a) }}"], ["{{ w / 2 + 300 * cos(a + 4) }}", "{{ face.height + 300 * sin(a + 4) }}"]]}
  - if: side == 'page'
    boxes:
      - {bleed: true, height: 6, fill: "{{ main }}"}
      - {points: [[-10, 0], ["{{ w + 10 }}", 0], ["{{ w + 10 }}", 5.6], [-10, 11.4]], fill: "{{ main }}"}
      - {points: [[-10, 11], ["{{ w + 10 }}", 5.2], ["{{ w + 10 }}", 7], [-10, 12.2]], fill: "{{ values.black }}"}
      - {text: "{{ game.title }}", x: 6, width: 60, y: 1.6, height: 7, rotate: -2, size: 13, caps: true, align: left, color: "{{ gold }}"}
  - if: side == 'back'
    boxes:
      - {shape: ellipse, x: "{{ w / 2 - 18.8 }}", y: 5.2, width: 40, height: 40, fill: "{{ values.black }}"}
      - {sides: 64, x: "{{ w / 2 - 20 }}", y: 4, width: 40, height: 40, fill: "{{ gold }}", icon: fist, color: "{{ values.black }}"}
      - {points: [[-10, 45], ["{{ w + 10 }}", 31.4], ["{{ w + 10 }}", 50.4], [-10, 64]], fill: "{{ values.black }}"}
      - {text: "{{ game.title }}", inset: 6, y: 40, height: 15, rotate: -5, size: 34, bold: false, caps: true, color: "{{ gold }}"}
  - {if: side == 'page', image: art/crowd.svg, x: "{{ w / 2 - 80 }}", width: 160, bottom: 1.4, height: 10.4, decoration: true}
  - {if: side == 'back', image: art/crowd.svg, x: "{{ w / 2 - 200 }}", width: 400, bottom: 3, height: 26, decoration: true}
  - {bleed: true, bottom: 0, height: "{{ 4.6 if side == 'back' else 2.4 }}", fill: "{{ values.black }}"}
