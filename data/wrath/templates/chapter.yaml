# What lies under a chapter's heading in the rulebook: gods in black on clay, and a plate for the words, split off by lightning.
let:
  slip: "{{ game.theme.color }}"
  clay: "{{ game.theme.accent }}"
  h: "{{ face.height }}"
  cut: "{{ face.width - 2.5 * h - 8 }}"
boxes:
  - {fill: "{{ clay }}"}
  - {image: "art/frieze-{{ (chapter - 1) % 9 + 1 }}.svg", x: "{{ cut + 7 }}", right: 1, y: 0.8, bottom: 1.1, fit: contain, decoration: true}
  - for: shift, tone in [[1.6, values.ivory], [0, slip]]
    path: "M0 0 H{{ cut + 5 + shift }} l-5 {{ h * 0.56 }} l4 {{ h * -0.1 }} l-6 {{ h * 0.54 }} H0 Z"
    fill: "{{ tone }}"
  - {bottom: 0, height: 1.4, fill: "{{ slip }}"}
  - {stroke: "{{ slip }}", stroke_width: 0.5}
