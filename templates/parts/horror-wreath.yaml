# A full moon in a wreath of thorns, with bats, that fills a square. looks/horror.yaml includes it on the back, and gives its names.
let:
  wire: "{{ the.crest / 100 }}"  # one unit of the drawings
  bat: M50 20L53 12 55 21Q58 25 63 22 70 16 71 3 88 6 100 26 89 22 85 33 76 27 71 38 62 33 57 40L50 52 43 40Q38 33 29 38 24 27 15 33 11 22 0 26 12 6 29 3 30 16 37 22 42 25 45 21L47 12Z
  ribs: M71 5L85 31M71 5L71 36M71 5Q69 26 58 37M29 5L15 31M29 5L29 36M29 5Q31 26 42 37
boxes:
  - {name: Dark, shape: ellipse, x: 9%, right: 9%, y: 9%, bottom: 9%, fill: "{{ pitch }}", low_ink: hide}
  - name: Briar
    for: stem in [0, 1]
    let:
      way: "{% for n in range(97) %}{% set far = 35 + 4.4 * sin(n * 30 + stem * 180) %}{{ 'L' if n else 'M' }}{{ (50 + far * sin(n * 3.75)) | round(1) }} {{ (50 - far * cos(n * 3.75)) | round(1) }}{% endfor %}Z"
    boxes:
      - {path: "{{ way }}", view: [100, 100], stroke: "{{ pitch }}", stroke_width: "{{ wire * 4.4 }}", low_ink: hide}
      - {path: "{{ way }}", view: [100, 100], stroke: "{{ bone | pen }}", stroke_width: "{{ wire * 2.3 }}"}
      - {path: "{{ way }}", view: [100, 100], stroke: "{{ pitch }}", stroke_width: "{{ wire * 0.5 }}", dash: [2.2, 0.7, 0.6, 0.9], low_ink: hide}
  - name: Thorns
    for: turn in range(16)
    rotate: "{{ turn * 22.5 + 11.25 }}"
    boxes:
      - {path: M48.2 10.2Q49.6 7 50 1.6 50.4 7 51.8 10.2ZM44.6 12.2L42.4 7.4 46.6 10.6ZM55.4 12.2L57.6 7.4 53.4 10.6ZM48.8 20L50 24.6 51.2 20Z, view: [100, 100], fill: "{{ bone }}"}
  - name: Rose
    for: turn in range(4)
    rotate: "{{ turn * 90 + 45 }}"
    boxes:
      - {path: M47 8.4a4 4 0 0 1 6.4 0 4 4 0 0 1 4 5.4 4 4 0 0 1-1.6 6.4A4.4 4.4 0 0 1 50 22.4a4.4 4.4 0 0 1-5.8-2.2 4 4 0 0 1-1.6-6.4A4 4 0 0 1 47 8.4Z, view: [100, 100],
         fill: "{{ blood | mix('#e02020', 0.4) }}", stroke: "{{ pitch }}", stroke_width: "{{ wire * 1.1 }}"}
      - {path: M50 15.6q-1.6-1 0-2.2 2.4 0 2 2.6-2 2.6-4.6.2-1.2-4 2.6-4.8 4.4.4 4.4 4.4M53.6 17.6Q50 21.4 46 18.2M45.4 16.6Q44 12.4 47 10.4, view: [100, 100], stroke: "{{ pitch }}", stroke_width: "{{ wire * 0.8 }}"}
  - {name: Halo, shape: ellipse, x: 26.5%, right: 26.5%, y: 26.5%, bottom: 26.5%, fill: "{{ blood }}", low_ink: hide}
  - {name: Moon, shape: ellipse, x: 28.5%, right: 28.5%, y: 28.5%, bottom: 28.5%, fill: "{{ bone }}", texture: parchment, stroke: "{{ pitch }}", stroke_width: 0.4}
  - {name: Cuts, view: [100, 100], fill: "{{ pitch }}", low_ink: hide,
     path: "{% for n in range(60) %}{% set far = 17.6 + 1.6 * (n % 2) %}M{{ (50 + far * sin(n * 6)) | round(1) }} {{ (50 + far * cos(n * 6)) | round(1) }}{% for side in [-1.3, 1.3] %} {{ (50 + 21.6 * sin(n * 6 + side)) | round(1) }} {{ (50 + 21.6 * cos(n * 6 + side)) | round(1) }}{% endfor %}Z{% endfor %}"}
  - {name: Emblem, icon: "{{ emblem }}", style: horror, x: 34.5%, right: 34.5%, y: 34.5%, bottom: 34.5%, color: "{{ pitch }}"}
  - name: Bat
    for: place in [[29, 80, 42, 0], [-4, -1, 25, -28], [79, -1, 25, 28], [-4, 88, 22, 24], [82, 88, 22, -24]]
    x: "{{ place[0] }}%"
    y: "{{ place[1] }}%"
    width: "{{ place[2] }}%"
    height: "{{ place[2] * 0.52 }}%"
    rotate: "{{ place[3] }}"
    boxes:
      - {path: "{{ bat }}", view: [100, 52], stroke: "{{ pitch }}", stroke_width: 1.4, low_ink: hide}
      - {path: "{{ bat }}", view: [100, 52], fill: "{{ pitch }}", stroke: "{{ bone }}", stroke_width: 0.36}
      - {path: "{{ ribs }}", view: [100, 52], stroke: "{{ bone }}", stroke_width: 0.18, low_ink: hide}
      - {path: M46 24l3 1.5-2 1.5ZM54 24l-3 1.5 2 1.5Z, view: [100, 52], fill: "{{ bone }}", low_ink: hide}
