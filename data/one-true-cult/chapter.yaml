# What lies under a chapter's heading in the rulebook: a strip of a poster, with a black bar for the words.
let:
  w: "{{ face.width }}"
  h: "{{ face.height }}"
  red: "{{ game.theme.color }}"
  cream: "{{ game.theme.accent }}"
  black: "{{ values.black }}"
  disc: "{{ min(h * 0.88, 46) }}"
  middle: "{{ w - disc / 2 - 5 }}"
  subject: "{{ ['raven', 'ionic-column', 'lion', 'owl', 'elephant', 'snake', 'fist'][chapter % 7] }}"
boxes:
  - clip: true
    decoration: true
    boxes:
      - {bottom: 5, fill: "{{ red }}"}
      - {for: "a in range(96, 450, 12)", fill: "{{ red | mix(cream, 0.24) }}", points: [["{{ middle }}", "{{ h / 2 }}"],
          ["{{ middle + 190 * cos(a) }}", "{{ h / 2 + 190 * sin(a) }}"], ["{{ middle + 190 * cos(a + 5) }}", "{{ h / 2 + 190 * sin(a + 5) }}"]]}
      - {for: "n in range(24)", icon: "{{ 'fist' if n % 4 == 1 else 'person' }}", x: "{{ 4.2 * n - 2 }}", bottom: "{{ 8.6 + n * 7 % 3 * 0.7 }}", width: 7, height: 7, color: "{{ black }}"}
      - {bottom: -1, height: 11.6, fill: "{{ black }}"}
      - {shape: ellipse, x: "{{ middle - disc / 2 + 1 }}", y: "{{ (h - disc) / 2 + 0.7 }}", width: "{{ disc }}", height: "{{ disc }}", fill: "{{ black }}"}
      - {sides: 64, x: "{{ middle - disc / 2 }}", y: "{{ (h - disc) / 2 }}", width: "{{ disc }}", height: "{{ disc }}", fill: "{{ cream }}", icon: "{{ subject }}", color: "{{ black }}"}
