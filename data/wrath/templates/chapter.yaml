# What lies under a chapter's heading in the rulebook: a frieze of black figures on clay, over a band for the words.
let:
  w: "{{ face.width }}"
  tall: "{{ face.height - 10.4 }}"
  slip: "{{ game.theme.color }}"
  clay: "{{ game.theme.accent }}"
  span: "{{ tall - 4.6 }}"
  art: "{{ (decks.powers | list)[[0, 5, 1, 2, 7, 13][chapter % 6]].art }}"
boxes:
  # A Power's figure in the sun, attended from both sides, as on its card.
  - {fill: "{{ clay }}", clip: true, decoration: true, stroke: "{{ slip }}", stroke_width: 0.5, boxes: [
      {shape: star, sides: 40, waist: 0.1, x: "{{ w / 2 - 150 }}", y: "{{ tall / 2 - 150 }}", width: 300, height: 300, fill: "{{ clay | mix(values.ivory, 0.24) }}"},
      {sides: 64, x: "{{ w / 2 - tall * 0.62 }}", y: "{{ -tall * 0.12 }}", width: "{{ tall * 1.24 }}", height: "{{ tall * 1.24 }}", fill: "{{ clay | mix(values.ivory, 0.72) }}",
       stroke: "{{ slip }}", stroke_width: 0.6, dash: [0.4, 0.7]},
      {icon: "{{ art.figure }}", y: 1.6, height: "{{ tall - 2.4 }}", color: "{{ slip }}"},
      {for: "place in [-3, -2, -1, 1, 2, 3]", let: {size: "{{ min(span * (0.62 if place | abs == 2 else 0.9), 15) }}"},
       icon: "{{ art.above if place | abs == 2 else art.beside[0 if place | abs == 1 else 1] }}", color: "{{ slip }}", width: "{{ size }}", height: "{{ size }}",
       x: "{{ w / 2 + place * 14.6 + (7.5 if place > 0 else -7.5) - size / 2 }}", y: "{{ 2 if place | abs == 2 else tall - size - 1.4 }}"},
      {y: "{{ tall - 2.4 }}", height: 2.5, view: [216, 4.4], fill: "{{ slip }}",
       path: "M0 4.4 {{ 'c2 0 1.2 -4.2 4 -4.2 c1.9 0 2.1 2.3 .7 2.3 c-.6 0 -.3 -1 -.9 -.9 c-1 .3 -.9 2.8 .7 2.8 ' * 48 }} Z"}]}
  - {y: "{{ tall }}", fill: "{{ slip }}"}
  - {for: "x in [3, w - 22.4]", x: "{{ x }}", bottom: 3.2, width: 19.4, height: 3.9, view: [15, 3], stroke: "{{ clay }}", stroke_width: 0.6,
     path: "M0 3 {{ 'v-3 h3 v2 h-1 v-1 h-1 v2 h3 ' * 3 }} v-3 h3 v2 h-1 v-1 h-1 v2 h2"}
