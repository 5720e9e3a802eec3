# What lies under the text of the rulebook's pages and back cover: an arcade of lancets, and diamond panes.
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
  - {bleed: true, fill: "{{ [main | mix('black', 0.35), main] if side == 'back' else '#fcf6e8' }}"}
  - {bleed: true, height: 9.6, fill: ["#2a0c10", "{{ main }}"]}
  - {for: "n in range(-2, 25)", x: "{{ w / 2 + 6 * (n - 12) + 0.6 }}", width: 4.8, path: M0 9.6 V5.4 Q0 2.6 2.4 1.4 Q4.8 2.6 4.8 5.4 V9.6 Z, fill: "{{ '#1f4488' if n % 2 else '#f3dfa8' }}", stroke: "{{ gold }}", stroke_width: 0.4}
  - {bleed: true, y: 9.4, height: 0.8, fill: "{{ gold }}"}
  - {text: "{{ game.title }}", x: "{{ (w - 48) / 2 }}", width: 48, y: 1.2, height: 8.3, size: 10.5, color: "#f3dfa8", fill: "#2a0c10", stroke: "{{ gold }}"}
  - {bleed: true, bottom: 0, height: 8.4, fill: ["{{ main }}", "#2a0c10"]}
  - {x: -10, bottom: 0, height: 8.4, path: "M0 0 {{ 'l5.6 8.4 m-5.6 0 l5.6 -8.4 ' * 30 }}", stroke: "{{ gold | mix(main, 0.4) }}"}
  - {bleed: true, bottom: 8.2, height: 0.6, fill: "{{ gold }}"}
