# What lies under a chapter's heading in the rulebook: Heaven and Hell by turns, with one of their deeds.
let:
  good: "{{ chapter % 2 }}"
  w: "{{ face.width }}"
  h: "{{ face.height }}"
boxes:
  - radius: 4
    fill: "{{ [game.theme.color, game.theme.color, '#8fcdfb'] if good else ['#1a0b16', '#3a0c20', '#8f1420'] }}"
    gradient: right
    clip: true
    stroke: "{{ game.theme.accent }}"
    stroke_width: 0.7
    decoration: true
    boxes:
      - {shape: star, sides: 28, waist: 0.06, x: "{{ w - 80 }}", y: "{{ h - 66 }}", width: 120, height: 120, fill: white, opacity: "{{ 0.14 if good else 0.06 }}"}
      - {image: "art/{{ 'clouds' if good else 'flames' }}.svg", x: "{{ w - 62 }}", width: 80, height: 10, bottom: -3, rotate: -7}
  - image: "art/deeds/{{ ['sore-winners', 'thank-you', 'fine-print', 'odd-job', 'road-hogs', 'say-a-prayer'][chapter % 6] }}.svg"
    right: 1
    bottom: -0.7
    width: 40.8
    height: 25.5
    decoration: true
