# What lies under a chapter's heading in the rulebook: gods in black on clay, on both sides of a plate for the words.
let:
  slip: "{{ game.theme.color }}"
  clay: "{{ game.theme.accent }}"
boxes:
  - {fill: "{{ clay }}", stroke: "{{ slip }}", stroke_width: 0.5}
  - {image: "art/frieze-{{ (chapter - 1) % 4 + 1 }}.svg", y: 0.6, bottom: 0.7, fit: contain, decoration: true}
  - {bottom: 0, height: 1.4, fill: "{{ slip }}"}
  - {x: 29%, right: 29%, fill: "{{ slip }}"}
  - {for: "y in [2, face.height - 4.4]", x: 31%, right: 31%, y: "{{ y }}", height: 2.4, view: [55, 3], stroke: "{{ clay }}", stroke_width: 0.4,
     path: "M0 3 {{ 'v-3 h3 v2 h-1 v-1 h-1 v2 h3 ' * 13 }} v-3 h3 v2 h-1 v-1 h-1 v2 h2"}
