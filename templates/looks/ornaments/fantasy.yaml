# Gilding, vines and a castle at dusk. any.yaml lists the parts.
let:
  tone: "{{ look.color }}"
  gold: "{{ look.accent }}"
  night: "{{ look.ground }}"
  gilt: ["{{ gold | mix('white', 0.55) }}", "{{ gold }}", "{{ gold | mix('#3a1c00', 0.45) }}"]
  lattice: M-130 0l130 182M0 0l-130 182M-120 0l130 182M10 0l-130 182M-110 0l130 182M20 0l-130 182M-100 0l130 182M30 0l-130 182M-90 0l130 182M40 0l-130 182M-80 0l130 182M50 0l-130 182M-70 0l130 182M60 0l-130 182M-60 0l130 182M70 0l-130 182M-50 0l130 182M80 0l-130 182M-40 0l130 182M90 0l-130 182M-30 0l130 182M100 0l-130 182M-20 0l130 182M110 0l-130 182M-10 0l130 182M120 0l-130 182M0 0l130 182M130 0l-130 182M10 0l130 182M140 0l-130 182M20 0l130 182M150 0l-130 182M30 0l130 182M160 0l-130 182M40 0l130 182M170 0l-130 182M50 0l130 182M180 0l-130 182M60 0l130 182M190 0l-130 182M70 0l130 182M200 0l-130 182M80 0l130 182M210 0l-130 182M90 0l130 182M220 0l-130 182M100 0l130 182M230 0l-130 182M110 0l130 182M240 0l-130 182M120 0l130 182M250 0l-130 182M130 0l130 182M260 0l-130 182M140 0l130 182M270 0l-130 182M150 0l130 182M280 0l-130 182M160 0l130 182M290 0l-130 182M170 0l130 182M300 0l-130 182M180 0l130 182M310 0l-130 182M190 0l130 182M320 0l-130 182
  seal: M50 0 57.8 10.8 69.1 3.8 72.2 16.7 85.4 14.6 83.3 27.8 96.2 30.9 89.2 42.2 100 50 89.2 57.8 96.2 69.1 83.3 72.2 85.4 85.4 72.2 83.3 69.1 96.2 57.8 89.2 50 100 42.2 89.2 30.9 96.2 27.8 83.3 14.6 85.4 16.7 72.2 3.8 69.1 10.8 57.8 0 50 10.8 42.2 3.8 30.9 16.7 27.8 14.6 14.6 27.8 16.7 30.9 3.8 42.2 10.8Z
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
          {path: M68.5 12.8 68.8 13.8 69.8 14.1 68.8 14.4 68.5 15.4 68.2 14.4 67.2 14.1 68.2 13.8ZM107 16h.3v.3h-.3zM3 14h.3v.3h-.3zM99 7h.3v.3h-.3zM71.4 16.2 71.6 16.9 72.3 17.1 71.6 17.3 71.4 18 71.2 17.3 70.5 17.1 71.2 16.9ZM60 7h.3v.3h-.3zM48 17h.3v.3h-.3zM13 18h.3v.3h-.3zM27.4 12.8 27.7 13.7 28.5 13.9 27.7 14.1 27.4 15 27.2 14.1 26.4 13.9 27.2 13.7ZM23 12h.3v.3h-.3zM20 2h.3v.3h-.3zM17 14h.3v.3h-.3zM13.9 -1.3 14.2 -0.2 15.3 0 14.2 0.3 13.9 1.4 13.7 0.3 12.6 0 13.7 -0.2ZM26 6h.3v.3h-.3zM21 5h.3v.3h-.3zM37 10h.3v.3h-.3zM105.8 9 106 10 107 10.2 106 10.5 105.8 11.5 105.5 10.5 104.5 10.2 105.5 10ZM26 5h.3v.3h-.3zM88 6h.3v.3h-.3zM49 9h.3v.3h-.3zM2.4 6.5 2.7 7.6 3.7 7.9 2.7 8.2 2.4 9.2 2.1 8.2 1 7.9 2.1 7.6ZM33 2h.3v.3h-.3zM42 9h.3v.3h-.3zM104 18h.3v.3h-.3zM0.4 11.9 0.6 12.7 1.4 12.9 0.6 13.1 0.4 13.9 0.2 13.1 -0.7 12.9 0.2 12.7ZM39 11h.3v.3h-.3zM104 9h.3v.3h-.3zM61 10h.3v.3h-.3zM20.3 8 20.5 8.8 21.3 9 20.5 9.2 20.3 9.9 20.1 9.2 19.4 9 20.1 8.8ZM32 0h.3v.3h-.3z, view: [110, 19], x: 12%, right: 12%, y: 11%, height: 15%, fill: "#fff3cf"}]}
      - {y: 44%, bottom: 18%, let: {the: "{{ dict(the, land=look.land or 0, art_scale=1.08) }}"}, bleed: true, clip: true, decoration: true, low_ink: hide, boxes: [
          {include: looks/scenery/land-far.yaml, let: {far: "{{ tone | mix('#e88a78', 0.3) }}", mid: "{{ night | mix(tone, 0.15) }}", lit: "#ffd978"}},
          {include: looks/scenery/land-near.yaml, let: {near: "{{ night }}"}}]}
      - {y: 81.5%, bleed: true, fill: "{{ look.ground }}", low_ink: hide}
      # A mount, so that the scene ends at the frame.
      - {bleed: true, width: 2.9, fill: "{{ night }}", low_ink: hide}
      - {bleed: true, right: 0, width: 2.9, fill: "{{ night }}", low_ink: hide}
      - {include: looks/ornaments/fantasy.yaml, let: {part: frame}, inset: 2}
      - {include: looks/ornaments/fantasy.yaml, let: {part: badge}, y: 5.5%, height: 16%, if: not low_ink}
      - {include: looks/ornaments/fantasy.yaml, let: {part: badge}, y: 47%, height: 29%, if: low_ink}
      - {include: looks/ornaments/fantasy.yaml, let: {part: title, points: 27}, x: 6, right: 6, y: 22%, height: 24%}
      - {if: tagline, text: "{{ tagline }}", x: 7, right: 7, y: 79.5%, height: 8.5%, size: 8, italic: true}
      - {include: looks/ornaments/fantasy.yaml, let: {part: divider, line: "{{ look.accent }}"}, if: not tagline, x: 31%, right: 31%, y: 83%, height: 3}
