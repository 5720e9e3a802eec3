# A black-figure scene, 40 units high and `span` wide, from `art` on a field of `tone`.
let:
  mid: "{{ span / 2 }}"
  margin: "{{ 0.6 + (span - 49.5) / 5 }}"
  slip: "{{ game.theme.color }}"
  glow: "{{ tone | mix(values.ivory, 0.72) }}"
  # One 4.5 mm repeat of each ground, drawn from the left along the foot of the scene.
  grounds:
    "{{ {'waves': 'c2 0 1.2 -4.2 4 -4.2 c1.9 0 2.1 2.3 .7 2.3 c-.6 0 -.3 -1 -.9 -.9 c-1 .3 -.9 2.8 .7 2.8',
         'peaks': 'l1.6 -3.6 l1 2 l.6 -1 l1.3 2.6',
         'rays': 'c1.6 -.8 1 -2.6 2.6 -4.6 c-.2 2 1.5 2.6 1.9 4.6',
         'tongues': 'h.3 v-1.6 c0 -2.6 3.9 -2.6 3.9 0 v1.6 h.3',
         'leaves': 'c0 -2.4 1.6 -3.8 4.4 -4 c0 2.4 -1.4 3.6 -3.8 4 h3.9'} }}"
scale: "{{ 49.5 / span }}"
boxes:
  - low_ink: hide
    fill: "{{ tone }}"
    clip: true
    boxes:
      - for: ray in range(28)
        points: [["{{ mid }}", 19], ["{{ mid - 1.9 }}", -16], ["{{ mid + 1.9 }}", -16]]
        rotate: "{{ ray * 360 / 28 }}"
        about: ["{{ mid }}", 19]
        fill: "{{ tone | mix(values.ivory, 0.2) }}"
      - {shape: ellipse, x: "{{ mid - 17 }}", y: 2, width: 34, height: 34, fill: "{{ tone }}"}
      - {shape: ellipse, x: "{{ mid - 16.25 }}", y: 2.75, width: 32.5, height: 32.5, stroke: "{{ slip }}", stroke_width: 0.7, dash: [0.35, 0.7]}
      - for: name in art.beside
        icon: "{{ name }}"
        x: "{{ margin if loop.first else span - 10 - margin }}"
        y: 24.4
        width: 10
        height: 10
        color: "{{ slip }}"
      - {for: "x in [margin + 0.7, span - 7.7 - margin]", icon: "{{ art.above }}", x: "{{ x }}", y: 1.3, width: 7, height: 7, color: "{{ slip }}"}
      # Vase painters filled bare clay with rosettes of dots.
      - for: dot in range(14)
        let: {reach: "{{ 1.25 if dot % 7 else 0 }}"}
        shape: ellipse
        x: "{{ (margin + 3 if dot < 7 else span - 3.9 - margin) + reach * cos(dot * 60) }}"
        y: "{{ 15.4 + reach * sin(dot * 60) }}"
        width: 0.9
        height: 0.9
        fill: "{{ slip }}"
      - {y: 34.2, fill: "{{ slip }}"}
  - {shape: ellipse, x: "{{ mid - 15.25 }}", y: 3.75, width: 30.5, height: 30.5, fill: "{{ glow }}"}
  - {path: "M0 39.4 {{ (grounds[art.ground] ~ ' ') * 11 }} V40 H0 Z", view: [49.5, 40], fill: "{{ tone }}"}
  - {icon: "{{ art.figure }}", y: 7, height: 27.6, color: "{{ slip | pen(tone) }}"}
