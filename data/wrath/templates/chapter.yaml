# What lies under a chapter's heading in the rulebook: a frieze of black figures on clay, over a band for the words.
let:
  w: "{{ face.width }}"
  tall: "{{ face.height - 10.4 }}"
  slip: "{{ game.theme.color }}"
  clay: "{{ game.theme.accent }}"
  span: "{{ min(tall - 2.6, 31) }}"
  count: "{{ (w // (span * 1.22)) | int }}"
  figures: "{{ decks.powers | map(attribute='art.figure') | list }}"
boxes:
  - {fill: ["{{ clay | mix(values.ivory, 0.35) }}", "{{ clay }}"], texture: paper, stroke: "{{ slip }}", stroke_width: 0.5}
  - {x: 0.6, right: 0.6, y: 1.1, height: 0, shape: line, stroke: "{{ slip }}", stroke_width: 1, dash: [0.9, 0.7]}
  - {if: tall - span > 9, x: 2, right: 2, y: "{{ (tall - span) / 2 - 1.6 }}", height: 3.9, view: [91, 3], stroke: "{{ slip }}", stroke_width: 0.6,
     path: "M0 3 {{ 'v-3 h3 v2 h-1 v-1 h-1 v2 h3 ' * 22 }} v-3 h3 v2 h-1 v-1 h-1 v2 h2"}
  - for: n in range(count)
    x: "{{ w * (n + 0.5) / count - span / 2 }}"
    y: "{{ tall - span }}"
    width: "{{ span }}"
    height: "{{ span }}"
    icon: "{{ figures[(n + 5 * chapter) % figures | length] }}"
    color: "{{ slip }}"
    decoration: true
  - {y: "{{ tall }}", fill: "{{ slip }}"}
  - {for: "x in [3, w - 22.4]", x: "{{ x }}", bottom: 3.2, width: 19.4, height: 3.9, view: [15, 3], stroke: "{{ clay }}", stroke_width: 0.6,
     path: "M0 3 {{ 'v-3 h3 v2 h-1 v-1 h-1 v2 h3 ' * 3 }} v-3 h3 v2 h-1 v-1 h-1 v2 h2"}
