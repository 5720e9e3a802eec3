# Rays, a ring and ruled lines, for a game with no look. any.yaml lists the parts.
let:
  ground: "{{ look.ground }}"
  deep: "{{ ground | mix('black' if ground | ink == '#ffffff' else 'white', 0.35) }}"
  seal: ""
  rule: M0 50L41 40V60ZM100 50L59 60V40Z
  stud: M50 10L90 50 50 90 10 50Z
  r: "{{ min(1.6, h / 4) }}"
  edge: "M{{ r }} 0H{{ w - r }}Q{{ w }} 0 {{ w }} {{ r }}V{{ h - r }}Q{{ w }} {{ h }} {{ w - r }} {{ h }}H{{ r }}Q0 {{ h }} 0 {{ h - r }}V{{ r }}Q0 0 {{ r }} 0Z"
  banner: "M0 0H{{ w }}l-{{ h / 4 }} {{ h / 2 }}L{{ w }} {{ h }}H0l{{ h / 4 }} -{{ h / 2 }}Z"
  brim: "{{ look.accent }}"
  brim_width: 0.45
  drop: ""
  pulp: ""
  lettering: {color: "{{ look.on_ground }}", halo: "", width: 0, shadow: "", fall: [0, 0], sheen: "", caps: false, tracking: 0, curve: 0, pitch: 0.95}
boxes:
  - {include: looks/ornaments/shared.yaml}
  - if: part == 'ground'
    boxes:
      - {bleed: true, fill: "{{ look.ground }}", clip: true, decoration: true, low_ink: hide, boxes: [
          {fill: ["{{ ground }}", "{{ ground | mix(deep, 0.7) }}"]}]}
  - if: part == 'frame'
    boxes:
      - {stroke: "{{ look.accent }}", stroke_width: 0.4}
      - {inset: 0.9, stroke: "{{ look.accent }}", stroke_width: 0.12}
  - {if: part == 'panel', radius: 1, fill: "{{ look.paper }}"}
  - if: part == 'badge'
    boxes:
      - {sides: 64, stroke: "{{ look.accent }}", stroke_width: 0.25}
      - {sides: 64, x: 5%, right: 5%, y: 5%, bottom: 5%, icon: "{{ look.icon or 'poker-hand' }}", fill: "{{ deep }}", stroke: "{{ look.accent }}",
         stroke_width: 0.7, color: "{{ look.accent }}"}
  - if: part == 'rim'
    boxes:
      - {shape: outline, inset: "{{ gap }}", stroke: "{{ line }}", stroke_width: "{{ weight }}"}
  - if: part == 'cover'
    boxes:
      - {bleed: true, clip: true, decoration: true, low_ink: hide, fill: ["{{ ground | mix(look.on_ground, 0.1) }}", "{{ ground }}", "{{ deep }}"], boxes: [
          {path: M50 31 179.4 44 175.1 66.3ZM50 31 167.1 87.4 155.5 107ZM50 31 140.7 124.1 123.2 138.5ZM50 31 103.4 149.5 82 157ZM50 31 59.7 160.6 37 160.3ZM50 31 14.8 156.1 -6.5 148.1ZM50 31 -25.9 136.5 -43.1 121.7ZM50 31 -57.4 104.2 -68.5 84.4ZM50 31 -76 63 -79.6 40.6ZM50 31 -79.4 18 -75.1 -4.3ZM50 31 -67.1 -25.4 -55.5 -45ZM50 31 -40.7 -62.1 -23.2 -76.5ZM50 31 -3.4 -87.5 18 -95ZM50 31 40.3 -98.6 63 -98.3ZM50 31 85.2 -94.1 106.5 -86.1ZM50 31 125.9 -74.5 143.1 -59.7ZM50 31 157.4 -42.2 168.5 -22.4ZM50 31 176 -1 179.6 21.4Z, view: [100, 100], fill: "{{ look.on_ground }}", opacity: 0.06}]}
      - {name: Picture, if: game.theme.cover, bleed: true, bottom: 48%, image: "{{ game.theme.cover }}", decoration: true, low_ink: hide}
      - {include: looks/ornaments/none.yaml, let: {part: frame}, inset: 2}
      - {include: looks/ornaments/none.yaml, let: {part: badge}, if: low_ink or not game.theme.cover, x: 8, right: 8, y: 10%, height: 41%}
      - {name: Title, x: 6, right: 6, y: "{{ h * 0.53 }}", height: 19.5, boxes: [{include: looks/ornaments/none.yaml, let: {part: logo, w: "{{ w - 12 }}", h: 19.5}}]}
      - {include: looks/ornaments/none.yaml, let: {part: divider, line: "{{ look.accent }}"}, width: 25, x: 50%, offset: [-12.5, 0], y: 75.5%, height: 3}
      - {if: tagline, text: "{{ tagline }}", x: 6, right: 6, y: 79%, height: 9%, size: 8.5, italic: true}
