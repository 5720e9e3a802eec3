# A stone arch, with the realm seen through it.
font: Fira Sans Condensed
align: center
valign: middle
let:
  sky: "{{ values.skies[card.sky] }}"
  bright: "{{ sky.glow | pen(sky.mid) }}"
  hero: "{{ card.icon }}"
  scene: "{{ card.scene }}"
  w: 50
  h: 74
  cy: 40
  r: 19
  arch: M0 74V34C0 16 12 7 25 0C38 7 50 16 50 34V74Z
low_ink: outline
boxes:
  - {include: layouts/obsidian.yaml}
  - {path: "{{ arch }}", view: [50, 74], inset: 4, height: 81, fill: "{{ ['#2a2229', sky.mid | mix('#2a2229', 0.6)] }}", stroke: "{{ sky.mid }}", stroke_width: 0.4}
  - low_ink: hide  # the joints between the stones
    path: "{{ arch }}"
    view: [50, 74]
    inset: 7.1
    y: 7.5
    height: 77.5
    stroke: "#120d11"
    stroke_width: 5.4
    dash: [0.5, 7.2]
  - {path: "{{ arch }}", x: 9.925, y: 11, width: 50, height: 74, clip: true, stroke: "{{ bright }}", stroke_width: 0.5, boxes: [{include: layouts/scene.yaml}]}
  - for: step in range(2)
    x: "{{ 6 - 2 * step }}"
    right: "{{ 6 - 2 * step }}"
    y: "{{ 84 + 2 * step }}"
    height: 2
    fill: "{{ sky.mid | mix('#120d11', 0.45 + step / 5) }}"
    stroke: "{{ sky.mid }}"
  - {points: [[50%, 0], [100%, 50%], [50%, 100%], [0, 50%]], x: 20.925, y: 3.5, width: 28, height: 21, fill: "#120d11", stroke: "{{ bright }}", stroke_width: 0.6}
  - {text: "{{ card.sums | join('–') }}", bold: true, size: 23, leading: 1, color: "{{ bright }}", x: 26, right: 26, y: 9, height: 10}
  - {text: "{{ card.name }}", font: Pirata One, size: 30, leading: 1, color: "{{ bright }}", inset: 5, y: 88.6, height: 12}
  - {inset: 4, y: 101, path: M0 0H62V12L59 15H3L0 12Z, view: [62, 15], fill: "{{ values.bone }}", stroke: "{{ sky.mid }}"}
  - {text: "{{ card.text }}", size: 11, leading: 1.1, color: "{{ game.theme.color }}", inset: 6, y: 101.8, height: 10}
  - {text: "{{ card.chance }} in 24 rolls", italic: true, size: 8.5, color: "{{ sky.mid | mix(sky.deep, 0.45) }}", inset: 8, y: 111.8, height: 4}
