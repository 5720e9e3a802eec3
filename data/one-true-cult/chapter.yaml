# What lies under a chapter's heading in the rulebook: a black bar for the words, and a strip of a poster.
let:
  w: "{{ face.width }}"
  h: "{{ face.height }}"
  red: "{{ game.theme.color }}"
  black: "{{ values.black }}"
  wide: "{{ 2.24 * h }}"
  middle: "{{ w - wide / 2 }}"
boxes:
  - clip: true
    decoration: true
    fill: "{{ red }}"
    boxes:
      - {shape: star, sides: 24, waist: 0.2, x: "{{ middle - 60 }}", y: "{{ 0.74 * h - 60 }}", width: 120, height: 120, fill: "#9a1610"}
      - {image: "art/book/chapter-{{ (chapter - 1) % 10 + 1 }}.svg", right: 0, bottom: 0, width: "{{ wide }}", fit: contain}
      - {for: "more, tone in [[1.6, game.theme.accent], [0, black]]", fill: "{{ tone }}",
         points: [[0, 0], ["{{ w - wide + 1 + more }}", 0], ["{{ w - wide - 4 + more }}", "{{ h }}"], [0, "{{ h }}"]]}
      - {bottom: 0, height: 0.9, fill: "{{ black }}"}
  - {stroke: "{{ black }}", stroke_width: 0.6}
