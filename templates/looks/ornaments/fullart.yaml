# Art to the edge, and fine lines of pale gold. any.yaml lists the parts.
let:
  tone: "{{ look.color }}"
  gold: "{{ look.accent | mix('white', 0.58) }}"
  night: "{{ look.ground }}"
  seal: M50 0Q62 0 100 50Q62 100 50 100T0 50Q38 0 50 0Z
  rule: M0 50L41 40V60ZM100 50L59 60V40Z
  stud: M50 0L85 50 50 100 15 50Z
  r: 1.6
  edge: "M{{ r }} 0H{{ w - r }}Q{{ w }} 0 {{ w }} {{ r }}V{{ h - r }}Q{{ w }} {{ h }} {{ w - r }} {{ h }}H{{ r }}Q0 {{ h }} 0 {{ h - r }}V{{ r }}Q0 0 {{ r }} 0Z"
  banner: "M{{ h / 3 }} 0H{{ w - h / 3 }}L{{ w }} {{ h / 2 }}l-{{ h / 3 }} {{ h / 2 }}H{{ h / 3 }}L0 {{ h / 2 }}Z"
  brim: "{{ look.accent }}"
  brim_width: 0.3
  drop: ""
  pulp: ""
  hours: [dusk, sunset, night, dawn]
  lettering: {color: "{{ look.on_ground }}", halo: "{{ night }}", width: 3, shadow: "", fall: [0%, 4%],
              sheen: [transparent, transparent, "#d4a03c50", "#d4a03cb0", "#d4a03cb0"], caps: true, tracking: 0.08, curve: 0, pitch: 0.98}
boxes:
  - {include: looks/ornaments/shared.yaml}
  - if: part == 'ground'
    boxes:
      - {bleed: true, fill: "{{ look.ground }}", clip: true, decoration: true, low_ink: hide, boxes: [
          {fill: ["{{ night }}", "{{ night | mix(tone, 0.35) }}", "{{ night }}"]},
          {path: M24.9 95.8 25 96.1 25.3 96.2 25 96.3 24.9 96.6 24.9 96.3 24.5 96.2 24.9 96.1ZM90 5h.3v.3h-.3zM10 17h.3v.3h-.3zM31 64h.3v.3h-.3zM23 63.7 23.1 64.1 23.5 64.2 23.1 64.3 23 64.7 22.9 64.3 22.6 64.2 22.9 64.1ZM58 49h.3v.3h-.3zM63 73h.3v.3h-.3zM24 51h.3v.3h-.3zM9.9 23.1 9.9 23.3 10.2 23.4 9.9 23.5 9.9 23.8 9.8 23.5 9.5 23.4 9.8 23.3ZM34 66h.3v.3h-.3zM52 60h.3v.3h-.3zM48 92h.3v.3h-.3zM12.5 25.2 12.6 25.7 13.1 25.8 12.6 26 12.5 26.4 12.4 26 11.9 25.8 12.4 25.7ZM8 49h.3v.3h-.3zM79 48h.3v.3h-.3zM13 84h.3v.3h-.3zM6.4 23.1 6.5 23.4 6.8 23.4 6.5 23.5 6.4 23.8 6.3 23.5 6 23.4 6.3 23.4ZM83 66h.3v.3h-.3zM26 74h.3v.3h-.3zM103 18h.3v.3h-.3zM66.7 53.6 66.8 53.9 67.1 54 66.8 54 66.7 54.3 66.7 54 66.4 54 66.7 53.9ZM89 24h.3v.3h-.3zM18 74h.3v.3h-.3zM58 93h.3v.3h-.3zM64.3 44 64.4 44.4 64.8 44.5 64.4 44.6 64.3 45 64.2 44.6 63.8 44.5 64.2 44.4ZM109 54h.3v.3h-.3zM17 20h.3v.3h-.3zM97 76h.3v.3h-.3zM10.7 68.5 10.8 68.9 11.3 69 10.8 69.1 10.7 69.5 10.6 69.1 10.2 69 10.6 68.9ZM82 63h.3v.3h-.3zM64 79h.3v.3h-.3zM25 39h.3v.3h-.3zM16.5 52.4 16.6 52.8 17 52.9 16.6 53 16.5 53.4 16.4 53 16 52.9 16.4 52.8ZM9 64h.3v.3h-.3zM89 69h.3v.3h-.3zM28 44h.3v.3h-.3zM26.8 0.7 26.9 1.1 27.3 1.2 26.9 1.3 26.8 1.6 26.7 1.3 26.4 1.2 26.7 1.1ZM34 4h.3v.3h-.3zM54 32h.3v.3h-.3zM48 38h.3v.3h-.3zM91.8 88.7 91.9 89.1 92.2 89.1 91.9 89.2 91.8 89.5 91.7 89.2 91.4 89.1 91.7 89.1ZM50 14h.3v.3h-.3zM21 84h.3v.3h-.3zM109 3h.3v.3h-.3zM22.2 76.2 22.3 76.6 22.6 76.6 22.3 76.7 22.2 77.1 22.1 76.7 21.8 76.6 22.1 76.6ZM1 97h.3v.3h-.3zM48 43h.3v.3h-.3zM107 21h.3v.3h-.3zM62.6 90.1 62.7 90.4 63 90.5 62.7 90.6 62.6 90.9 62.5 90.6 62.2 90.5 62.5 90.4ZM72 57h.3v.3h-.3zM52 53h.3v.3h-.3zM10 75h.3v.3h-.3zM7.7 71.3 7.8 71.6 8.1 71.7 7.8 71.8 7.7 72.1 7.6 71.8 7.3 71.7 7.6 71.6ZM84 13h.3v.3h-.3zM97 66h.3v.3h-.3zM67 46h.3v.3h-.3zM16.9 93.2 17 93.5 17.4 93.6 17 93.7 16.9 94.1 16.8 93.7 16.4 93.6 16.8 93.5ZM19 77h.3v.3h-.3zM8 24h.3v.3h-.3zM2 17h.3v.3h-.3zM37.5 65.4 37.6 65.7 37.9 65.8 37.6 65.9 37.5 66.2 37.4 65.9 37.1 65.8 37.4 65.7ZM38 44h.3v.3h-.3zM41 46h.3v.3h-.3zM0 82h.3v.3h-.3zM91.9 20.4 92 20.9 92.5 21 92 21.1 91.9 21.6 91.8 21.1 91.4 21 91.8 20.9ZM4 97h.3v.3h-.3zM103 74h.3v.3h-.3zM22 22h.3v.3h-.3zM37.1 42.7 37.2 43 37.5 43.1 37.2 43.2 37.1 43.5 37 43.2 36.7 43.1 37 43ZM25 77h.3v.3h-.3zM28 63h.3v.3h-.3zM103 60h.3v.3h-.3zM86.9 37.7 87 38 87.3 38.1 87 38.2 86.9 38.5 86.8 38.2 86.5 38.1 86.8 38ZM92 57h.3v.3h-.3zM82 16h.3v.3h-.3zM92 56h.3v.3h-.3zM56.6 8.5 56.7 8.9 57.2 9 56.7 9.2 56.6 9.6 56.5 9.2 56 9 56.5 8.9ZM72 50h.3v.3h-.3zM104 46h.3v.3h-.3zM58 28h.3v.3h-.3z, fill: "#ffffff80"}]}
  - {if: part == 'frame', radius: 1.6, stroke: "{{ gold }}", stroke_width: 0.2}
  - {if: part == 'panel', radius: 1.6, fill: "{{ look.paper }}", stroke: "{{ gold }}"}
  - {if: part == 'badge', sides: 6, start: 30, icon: "{{ look.icon }}", style: fullart, fill: ["{{ night | mix(tone, 0.8) }}", "{{ night }}"], gradient: radial, stroke: "{{ gold }}",
     color: "{{ gold if night | ink == '#ffffff' else look.ink }}"}
  - {if: part == 'rim', shape: outline, inset: "{{ gap }}", stroke: "{{ line }}", stroke_width: "{{ weight * 0.35 }}"}
  - if: part == 'cover'
    boxes:
      - {bleed: true, fill: "{{ night }}", low_ink: hide}
      - {include: looks/ornaments/fullart.yaml, let: {part: stage, tall: 39, foot: 7}, bottom: 30, bleed: true}
      - {bleed: true, bottom: 29.5, height: 11, fill: [transparent, "{{ night ~ 'c0' }}", "{{ night }}"], decoration: true, low_ink: hide}
      - {include: looks/ornaments/fullart.yaml, let: {part: frame}, inset: 2}
      - {name: Emblem, if: "not cover_cast(box.pictures if box is defined else [], 260 * k).has_emblem", right: 3.6, y: 3.8, width: 9.2, height: 9.2, decoration: true,
         include: looks/ornaments/fullart.yaml, let: {part: badge}}
      - {name: Title, x: 5, right: 5, y: "{{ h - (35 if tagline else 31) }}", height: 18.5, boxes: [{include: looks/ornaments/fullart.yaml, let: {part: logo, w: "{{ w - 10 }}", h: 18.5}}]}
      - {if: tagline, text: "{{ tagline }}", x: 6, right: 6, bottom: 10.6, height: 6.6, size: 7.2, leading: 1, italic: true}
