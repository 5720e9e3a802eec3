# Gilding, vines and a castle at dusk. any.yaml lists the parts.
let:
  tone: "{{ look.color }}"
  gold: "{{ look.accent }}"
  night: "{{ look.ground }}"
  gilt: ["{{ gold | mix('white', 0.55) }}", "{{ gold }}", "{{ gold | mix('#3a1c00', 0.45) }}"]
  lattice: M-130 0l130 182M0 0l-130 182M-120 0l130 182M10 0l-130 182M-110 0l130 182M20 0l-130 182M-100 0l130 182M30 0l-130 182M-90 0l130 182M40 0l-130 182M-80 0l130 182M50 0l-130 182M-70 0l130 182M60 0l-130 182M-60 0l130 182M70 0l-130 182M-50 0l130 182M80 0l-130 182M-40 0l130 182M90 0l-130 182M-30 0l130 182M100 0l-130 182M-20 0l130 182M110 0l-130 182M-10 0l130 182M120 0l-130 182M0 0l130 182M130 0l-130 182M10 0l130 182M140 0l-130 182M20 0l130 182M150 0l-130 182M30 0l130 182M160 0l-130 182M40 0l130 182M170 0l-130 182M50 0l130 182M180 0l-130 182M60 0l130 182M190 0l-130 182M70 0l130 182M200 0l-130 182M80 0l130 182M210 0l-130 182M90 0l130 182M220 0l-130 182M100 0l130 182M230 0l-130 182M110 0l130 182M240 0l-130 182M120 0l130 182M250 0l-130 182M130 0l130 182M260 0l-130 182M140 0l130 182M270 0l-130 182M150 0l130 182M280 0l-130 182M160 0l130 182M290 0l-130 182M170 0l130 182M300 0l-130 182M180 0l130 182M310 0l-130 182M190 0l130 182M320 0l-130 182
  rule: M0 50L41 40V60ZM100 50L59 60V40Z
  stud: M50 0Q58 42 100 50Q58 58 50 100Q42 58 0 50Q42 42 50 0Z
  strip: M0 -0.8h60.1v0.8h-60.1zM0 0 0 -2 6 -5.4 11 -2 16 -3.6 21 -1 21 0ZM25 -3.4h10v3h-10zM25.6 -4.2h0.8v0.9h-0.8zM27.1 -4.2h0.8v0.9h-0.8zM28.6 -4.2h0.8v0.9h-0.8zM30.1 -4.2h0.8v0.9h-0.8zM31.6 -4.2h0.8v0.9h-0.8zM33.1 -4.2h0.8v0.9h-0.8zM23.8 -4.2h1.6v4.2h-1.6zM23.2 -4.1 24.6 -6.2 26 -4.1ZM34.6 -4.2h1.6v4.2h-1.6zM34 -4.1 35.4 -6.2 36.8 -4.1ZM29 -5.4h2v5.4h-2zM28.4 -5.3 30 -7.8 31.6 -5.3ZM42 -5 42.5 -3.5 42.2 -3.6 42.9 -2.1 42.5 -2.2 43.2 -0.6 42.1 -0.8 42.1 0.5 41.9 0.5 41.9 -0.8 40.8 -0.6 41.5 -2.2 41.1 -2.1 41.8 -3.6 41.5 -3.5ZM45 -6.6 45.7 -4.6 45.3 -4.8 46.1 -2.8 45.6 -3 46.6 -0.8 45.2 -1.1 45.2 0.7 44.8 0.7 44.8 -1.1 43.4 -0.8 44.4 -3 43.9 -2.8 44.7 -4.8 44.3 -4.6ZM48 -4.4 48.4 -3.1 48.2 -3.2 48.8 -1.8 48.4 -2 49.1 -0.5 48.1 -0.7 48.1 0.4 47.9 0.4 47.9 -0.7 46.9 -0.5 47.6 -2 47.2 -1.8 47.8 -3.2 47.6 -3.1ZM50 0 55 -4 60 -2 60 0Z
boxes:
  - {include: looks/ornaments/shared.yaml}
  - if: part == 'ground'
    boxes:
      - {bleed: true, fill: "{{ look.ground }}", clip: true, decoration: true, low_ink: hide, boxes: [
          {path: "{{ lattice }}", stroke: "{{ night | mix(gold, 0.14) }}"}]}
  - if: part == 'frame'
    boxes:
      - {stroke: "{{ gold }}", stroke_width: 0.45}
      - {inset: 0.9, stroke: "{{ gold }}", stroke_width: 0.15}
      - {for: "turn in [0, 180]", inset: 1.7, rotate: "{{ turn }}", scale: 0.6, include: parts/fantasy-vines.yaml, low_ink: hide}
  - {if: part == 'title', text: "{{ title }}", rich: false, font: "{{ look.title_font }}", size: "{{ points }}",
     bold: true, leading: 0.98, color: "{{ look.on_ground | mix(gold, 0.45 if gold | ink != night | ink else 0) }}", shadow: "{{ night | mix('black', 0.6) }}",
     shadow_offset: [2%, 4%]}
  - if: part == 'panel'
    boxes:
      - {x: 0.6, right: 0.6, y: 1, bottom: 1, fill: ["#d9bf8a", "#f6ebcd", "#f9f0d8", "#f9f0d8", "#f6ebcd", "#d9bf8a"], gradient: right}
      - {x: -0.6, right: -0.6, height: 1.8, radius: 0.9, fill: ["#fff6dc", "#d9bf8a", "#8a6a38"]}
      - {x: -0.6, right: -0.6, bottom: 0, height: 1.8, radius: 0.9, fill: ["#fff6dc", "#d9bf8a", "#8a6a38"]}
  - if: part == 'badge'
    boxes:
      - {shape: star, sides: 16, waist: 0.72, start: 11.25, x: 6%, right: 6%, y: 6%, bottom: 6%, fill: "{{ gold | mix('#3a1c00', 0.5) }}"}
      - {shape: star, sides: 8, waist: 0.55, fill: "{{ gilt }}", gradient: diagonal}
      - {sides: 48, x: 18%, right: 18%, y: 18%, bottom: 18%, fill: "{{ night }}", stroke: "{{ gold }}", stroke_width: 0.4, icon: "{{ look.icon }}",
         color: "{{ look.on_ground | mix(gold, 0.5) }}"}
  - if: part == 'rim'
    boxes:
      - {shape: outline, inset: "{{ gap - weight * 0.5 }}", stroke: "{{ line }}", stroke_width: "{{ weight * 1.1 }}"}
      - {shape: outline, inset: "{{ gap + weight * 0.9 }}", stroke: "{{ line }}", stroke_width: "{{ weight * 0.35 }}"}
  - if: part == 'cover'
    boxes:
      - {bleed: true, bottom: 18%, clip: true, decoration: true, low_ink: hide,
         fill: ["{{ night }}", "{{ night | mix(tone, 0.35) }}", "{{ night | mix(tone, 0.9) }}", "{{ tone | mix('#e88a78', 0.55) }}", "#f0a860", "#ffeec0"], boxes: [
          {path: M50 92 179.4 105 176.6 121.6ZM50 92 167.1 148.4 158.8 163.1ZM50 92 140.7 185.1 127.9 196.1ZM50 92 103.4 210.5 87.6 216.4ZM50 92 59.7 221.6 42.8 221.8ZM50 92 14.8 217.1 -1.2 211.5ZM50 92 -25.9 197.5 -39 186.8ZM50 92 -57.4 165.2 -66 150.7ZM50 92 -76 124 -79.1 107.4ZM50 92 -79.4 79 -76.6 62.4ZM50 92 -67.1 35.6 -58.8 20.9ZM50 92 -40.7 -1.1 -27.9 -12.1ZM50 92 -3.4 -26.5 12.4 -32.4ZM50 92 40.3 -37.6 57.2 -37.8ZM50 92 85.2 -33.1 101.2 -27.5ZM50 92 125.9 -13.5 139 -2.8ZM50 92 157.4 18.8 166 33.3ZM50 92 176 60 179.1 76.6Z, view: [100, 100], fill: "#ffe9b012"},
          {path: M68.5 13.3 68.7 13.9 69.3 14.1 68.7 14.3 68.5 14.9 68.3 14.3 67.7 14.1 68.3 13.9ZM107 16h.3v.3h-.3zM3 14h.3v.3h-.3zM99 7h.3v.3h-.3zM71.4 16.5 71.5 17 72 17.1 71.5 17.2 71.4 17.7 71.3 17.2 70.8 17.1 71.3 17ZM60 7h.3v.3h-.3zM48 17h.3v.3h-.3zM13 18h.3v.3h-.3zM27.4 13.2 27.6 13.7 28.1 13.9 27.6 14 27.4 14.6 27.3 14 26.7 13.9 27.3 13.7ZM23 12h.3v.3h-.3zM20 2h.3v.3h-.3zM17 14h.3v.3h-.3zM13.9 -0.8 14.1 -0.1 14.8 0 14.1 0.2 13.9 0.9 13.8 0.2 13.1 0 13.8 -0.1ZM26 6h.3v.3h-.3zM21 5h.3v.3h-.3zM37 10h.3v.3h-.3zM105.8 9.5 105.9 10.1 106.5 10.2 105.9 10.4 105.8 11 105.6 10.4 105 10.2 105.6 10.1ZM26 5h.3v.3h-.3zM88 6h.3v.3h-.3zM49 9h.3v.3h-.3zM2.4 7 2.6 7.7 3.2 7.9 2.6 8.1 2.4 8.8 2.2 8.1 1.5 7.9 2.2 7.7ZM33 2h.3v.3h-.3zM42 9h.3v.3h-.3zM104 18h.3v.3h-.3zM0.4 12.2 0.5 12.7 1 12.9 0.5 13 0.4 13.5 0.2 13 -0.3 12.9 0.2 12.7ZM39 11h.3v.3h-.3zM104 9h.3v.3h-.3zM61 10h.3v.3h-.3zM20.3 8.4 20.5 8.9 20.9 9 20.5 9.1 20.3 9.6 20.2 9.1 19.7 9 20.2 8.9ZM32 0h.3v.3h-.3zM95 11h.3v.3h-.3zM108 12h.3v.3h-.3zM2 14.3 2.1 14.8 2.7 15 2.1 15.1 2 15.6 1.8 15.1 1.3 15 1.8 14.8ZM74 0h.3v.3h-.3zM57 1h.3v.3h-.3zM90 5h.3v.3h-.3zM68.6 17.6 68.7 18 69.2 18.1 68.7 18.3 68.6 18.7 68.5 18.3 68 18.1 68.5 18ZM31 14h.3v.3h-.3zM44 16h.3v.3h-.3zM45 16h.3v.3h-.3zM27.6 8 27.8 8.6 28.4 8.8 27.8 9 27.6 9.5 27.4 9 26.8 8.8 27.4 8.6ZM99 11h.3v.3h-.3zM37 1h.3v.3h-.3zM55 2h.3v.3h-.3zM22.9 9.1 23.1 9.6 23.6 9.7 23.1 9.9 22.9 10.4 22.8 9.9 22.3 9.7 22.8 9.6ZM18 10h.3v.3h-.3z, fill: "#fff3cf"}]}
      - {y: 44%, bottom: 18%, let: {the: "{{ dict(the, land=look.land or 0) }}"}, bleed: true, clip: true, decoration: true, low_ink: hide, boxes: [
          {include: looks/scenery/land-far.yaml, let: {far: "{{ tone | mix('#e88a78', 0.3) }}", mid: "{{ night | mix(tone, 0.15) }}", lit: "#ffd978"}},
          {include: looks/scenery/land-near.yaml, let: {near: "{{ night }}"}}]}
      - {y: 81.5%, bleed: true, fill: "{{ look.ground }}", low_ink: hide}
      - {include: looks/ornaments/fantasy.yaml, let: {part: frame}, inset: 2}
      - {include: looks/ornaments/fantasy.yaml, let: {part: badge}, y: 5.5%, height: 16%, if: not low_ink}
      - {include: looks/ornaments/fantasy.yaml, let: {part: badge}, y: 47%, height: 29%, if: low_ink}
      - {include: looks/ornaments/fantasy.yaml, let: {part: title, points: 27}, x: 6, right: 6, y: 22%, height: 24%}
      - {if: tagline, text: "{{ tagline }}", x: 7, right: 7, y: 79.5%, height: 8.5%, size: 8, italic: true}
      - {include: looks/ornaments/fantasy.yaml, let: {part: divider, line: "{{ look.accent }}"}, if: not tagline, x: 31%, right: 31%, y: 83%, height: 3}
