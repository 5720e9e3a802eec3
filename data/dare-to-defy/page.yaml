# What lies under the text of the rulebook's pages and back cover: two borders of leaded glass.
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
      - {x: -10, right: -10, y: -10, height: 19, fill: "#17141a"}
      - for: n in range(-2, 18)
        x: "{{ w / 2 + 9 * (n - 8) }}"
        y: 0.8
        width: 9
        height: 7.4
        boxes:
          - {fill: "{{ ['#2a55b0', '#4f8fdc', '#1f3f8f'][n % 3] }}", stroke: "#17141a", stroke_width: 0.6}
          - {points: [[50%, 0], [100%, 50%], [50%, 100%], [0, 50%]], fill: "{{ '#b81f2d' if n % 2 else gold }}", stroke: "#17141a", stroke_width: 0.6}
          - {shape: ellipse, x: 3.4, y: 2.6, width: 2.2, height: 2.2, fill: "#fbeecb", stroke: "#17141a", stroke_width: 0.4}
  - {text: "{{ game.title }}", x: "{{ (w - 36) / 2 }}", width: 36, y: 0.8, height: 7.4, size: 12, color: "{{ gold }}", fill: "#17141a", stroke: "#17141a"}
