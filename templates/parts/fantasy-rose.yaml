# A rose window that fills a square, round a crest. looks/fantasy.yaml includes it on the back, and gives its names.
let:
  ruby: ["#8c0c28", "#e0283c", "#ff7a50"]
  sapphire: ["#16288c", "#2c64e0", "#6cc4f8"]
  wire: "{{ the.crest / 100 }}"  # one unit of the drawings
  petal: M45.1 31L42.2 19Q41.4 10.4 50 4.6 58.6 10.4 57.8 19L54.9 31Z
boxes:
  - {name: Rim, shape: ellipse, inset: -0.8, fill: "{{ gilt }}", gradient: diagonal, bevel: 0.4, lift: 1, stroke: "{{ lead }}"}
  - {name: Beads, shape: ellipse, inset: 0.15, stroke: "#5a3408", stroke_width: 0.6, dash: [0, 1.5], low_ink: hide}
  - {name: Ground, shape: ellipse, inset: 1, fill: ["#ffd860", "#ffd860", "#f0a020", "#7a2cb0", "#3c1470"], gradient: radial,
     stroke: "{{ lead }}", stroke_width: 0.5, low_ink: hide}
  - name: Bay
    for: bay in range(12)
    rotate: "{{ bay * 30 }}"
    boxes:
      - {name: Petal, path: "{{ petal }}", view: [100, 100], fill: "{{ (sapphire if bay % 2 else ruby)[1] }}", texture: glass, stroke: "{{ lead }}",
         stroke_width: "{{ wire * 2.3 }}", low_ink: hide}
      - {name: Shade, path: M50 31V4.6Q58.6 10.4 57.8 19L54.9 31Z, view: [100, 100], fill: "{{ (sapphire if bay % 2 else ruby)[0] }}",
         opacity: 0.55, low_ink: hide}
      - {name: Glow, path: M45.1 31L43.4 24Q46 19.6 50 19.6T56.6 24L54.9 31Z, view: [100, 100], fill: "{{ (sapphire if bay % 2 else ruby)[2] }}",
         stroke: "{{ lead }}", stroke_width: "{{ wire * 0.5 }}", low_ink: hide}
      - {name: Lily, path: M50 9.4Q54 14 50 21.6 46 14 50 9.4ZM50 22Q51.4 15.6 55.6 16.2 55.4 21 50 22ZM50 22Q44.6 21 44.4 16.2 48.6 15.6 50 22ZM50 22L52 26 50 31 48 26Z,
         view: [100, 100], fill: "{{ '#fff6dc' if bay % 2 else '#ffd040' }}", stroke: "{{ lead }}", stroke_width: "{{ wire * 0.5 }}", low_ink: hide}
      - {name: Mullion, path: "{{ petal }}", view: [100, 100], stroke: "{{ gilt[1] }}", stroke_width: "{{ 0.15 if low_ink else wire * 1.1 }}"}
      - name: Roundel
        rotate: 15
        boxes:
          - {shape: ellipse, x: 45.3%, y: 3.2%, width: 9.4%, height: 9.4%, fill: "#0c7048", stroke: "{{ lead }}", stroke_width: "{{ wire * 1.8 }}", low_ink: hide}
          - {shape: ellipse, x: 45.3%, y: 3.2%, width: 9.4%, height: 9.4%, stroke: "{{ gilt[1] }}", stroke_width: "{{ wire * 0.8 }}", low_ink: hide}
          - {path: M48.5 6.4a1.6 1.6 0 1 1 3 0 1.6 1.6 0 1 1 0 3 1.6 1.6 0 1 1-3 0 1.6 1.6 0 1 1 0-3Z, view: [100, 100], fill: "#8cf0a8",
             stroke: "{{ lead }}", stroke_width: "{{ wire * 0.45 }}", low_ink: hide}
  - {name: Light, shape: ellipse, inset: 1, fill: ["#fff0b000", "#fff0b000", "#fff0b040", "#20083008", "#20083060"], gradient: radial, low_ink: hide}
  - {name: Setting, shape: star, sides: 24, waist: 0.9, x: 27%, right: 27%, y: 27%, bottom: 27%, fill: "{{ gilt }}", gradient: diagonal,
     stroke: "{{ lead }}", stroke_width: 0.3, bevel: 0.3, lift: 0.8}
  - {name: Enamel, shape: ellipse, x: 31.5%, right: 31.5%, y: 31.5%, bottom: 31.5%, fill: ["#fffbe8", "#fff2c4", "#ffe08c", "#e8a038"], gradient: radial,
     stroke: "{{ lead }}", stroke_width: 0.4, bevel: -0.6, low_ink: hide}
  - {name: Emblem, icon: "{{ emblem }}", style: fantasy, x: 35%, right: 35%, y: 35%, bottom: 35%, color: "{{ night }}"}
