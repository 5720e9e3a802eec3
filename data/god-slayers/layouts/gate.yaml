# A stone arch, with the realm seen through it.
font: Fira Sans Condensed
color: "{{ 'black' if low_ink else '#f6ecdb' }}"
align: center
valign: middle
let:
  sky: "{{ values.skies[card.sky] }}"
  bright: "{{ sky.deep if low_ink else sky.glow }}"
  hero: "{{ card.icon }}"
  scene: "{{ card.scene }}"
  w: 50
  h: 74
  cy: 40
  r: 19
  arch: M0 74V34C0 16 12 7 25 0C38 7 50 16 50 34V74Z
boxes:
  - {include: layouts/obsidian.yaml}
  - {path: "{{ arch }}", view: [50, 74], inset: 4, height: 81, fill: "{{ 'white' if low_ink else ['#2a2229', sky.mid | mix('#2a2229', 0.6)] }}", stroke: "{{ sky.mid }}", stroke_width: 0.4}
  - if: not low_ink  # the joints between the stones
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
    fill: "{{ 'white' if low_ink else sky.mid | mix('#120d11', 0.45 + step / 5) }}"
    stroke: "{{ sky.mid }}"
  - {points: [[50%, 0], [100%, 50%], [50%, 100%], [0, 50%]], x: 20.925, y: 3.5, width: 28, height: 21, fill: "{{ 'white' if low_ink else '#120d11' }}", stroke: "{{ bright }}", stroke_width: 0.6}
  - {text: "{{ card.sums | join('–') }}", bold: true, size: 23, leading: 1, color: "{{ bright }}", x: 26, right: 26, y: 9, height: 10}
  - {text: "{{ card.name }}", font: Pirata One, size: 30, leading: 1, color: "{{ bright }}", inset: 5, y: 89, height: 12}
  - {text: "{{ card.text }}", size: 10.5, leading: 1.1, inset: 7, y: 101.5, height: 10}
  - {text: "{{ card.chance }} in 24 rolls", italic: true, size: 8, color: "{{ bright }}", inset: 8, y: 112.3, height: 4}
