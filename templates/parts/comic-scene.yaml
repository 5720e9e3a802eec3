# A blast over a city. It needs `the`, `tone`, `yellow` and `black`.
let:
  blast: M93.5 58.8 83.4 65.8 83.2 77.1 72.7 80.2 67 89.8 56.1 87.2 46.1 99.6 38.7 84 27.9 85.1 23.6 75.4 13.7 71 16.9 59.6 4.3 51.9 15.7 43 9.2 30.7 21.9 27.1 20 10.2 36.3 17.9 42.3 3.1 53 12.5 63.6 9.1 68.5 20.7 80.8 20.3 79.9 32.7 92.7 37.6 84.5 48.6Z
boxes:
  - decoration: true
    low_ink: hide
    fill: ["{{ yellow | mix('white', 0.5) }}", "{{ yellow }}", "{{ yellow | mix(tone, 0.35) }}"]
    gradient: radial
    boxes:
      - {path: M50 52 140 52 138.6 67.8ZM50 52 133.1 86.4 125.8 100.5ZM50 52 113.6 115.6 101.5 125.8ZM50 52 84.4 135.1 69.3 139.9ZM50 52 50 142 34.2 140.6ZM50 52 15.6 135.1 1.5 127.8ZM50 52 -13.6 115.6 -23.8 103.5ZM50 52 -33.1 86.4 -37.9 71.3ZM50 52 -40 52 -38.6 36.2ZM50 52 -33.1 17.6 -25.8 3.5ZM50 52 -13.6 -11.6 -1.5 -21.8ZM50 52 15.6 -31.1 30.7 -35.9ZM50 52 50 -38 65.8 -36.6ZM50 52 84.4 -31.1 98.5 -23.8ZM50 52 113.6 -11.6 123.8 0.5ZM50 52 133.1 17.6 137.9 32.7Z, view: [100, 100], fill: "{{ tone }}", opacity: 0.85}
      - {if: not the.scene, include: parts/comic-dots.yaml, let: {dots: "#00000028"}}
      - {if: not the.scene, path: "{{ blast }}", view: [100, 100], x: 17%, right: 17%, y: 3%, fill: white,
         stroke: "{{ black }}", stroke_width: 0.5}
      - {if: the.art_scale > 0.5 or not the.scene, include: looks/scenery/city.yaml,
         let: {near: "{{ black }}", lit: "{{ yellow }}", growth: "{{ the.art_scale * (0.62 if the.scene else 1.15) }}"}}
      - {if: the.scene, path: "{{ blast }}", view: [100, 100], x: 13%, right: 13%, y: -2%, bottom: -2%, fill: white,
         stroke: "{{ black }}", stroke_width: 0.5}
  - {if: the.scene, icon: "{{ the.scene }}", x: 28%, right: 28%, y: 20%, bottom: 19%, rotate: -5, color: "{{ black }}"}
  - {if: low_ink and not the.scene, low_ink: only, decoration: true, include: looks/scenery/city.yaml,
     let: {near: "#e4e4e4", lit: white, growth: "{{ the.art_scale }}"}}
