# Gilding, vines and a castle at dusk. any.yaml lists the parts.
let:
  tone: "{{ look.color }}"
  gold: "{{ look.accent }}"
  night: "{{ look.ground }}"
  gilt: ["{{ gold | mix('white', 0.55) }}", "{{ gold }}", "{{ gold | mix('#3a1c00', 0.45) }}"]
  lattice: M-130 0l130 182M0 0l-130 182M-120 0l130 182M10 0l-130 182M-110 0l130 182M20 0l-130 182M-100 0l130 182M30 0l-130 182M-90 0l130 182M40 0l-130 182M-80 0l130 182M50 0l-130 182M-70 0l130 182M60 0l-130 182M-60 0l130 182M70 0l-130 182M-50 0l130 182M80 0l-130 182M-40 0l130 182M90 0l-130 182M-30 0l130 182M100 0l-130 182M-20 0l130 182M110 0l-130 182M-10 0l130 182M120 0l-130 182M0 0l130 182M130 0l-130 182M10 0l130 182M140 0l-130 182M20 0l130 182M150 0l-130 182M30 0l130 182M160 0l-130 182M40 0l130 182M170 0l-130 182M50 0l130 182M180 0l-130 182M60 0l130 182M190 0l-130 182M70 0l130 182M200 0l-130 182M80 0l130 182M210 0l-130 182M90 0l130 182M220 0l-130 182M100 0l130 182M230 0l-130 182M110 0l130 182M240 0l-130 182M120 0l130 182M250 0l-130 182M130 0l130 182M260 0l-130 182M140 0l130 182M270 0l-130 182M150 0l130 182M280 0l-130 182M160 0l130 182M290 0l-130 182M170 0l130 182M300 0l-130 182M180 0l130 182M310 0l-130 182M190 0l130 182M320 0l-130 182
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
     bold: true, leading: 0.98, color: "{{ look.on_ground | mix(gold, 0.45) }}", shadow: "{{ night | mix('black', 0.6) }}"}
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
          {path: M68.5 73.4 68.7 74 69.3 74.2 68.7 74.4 68.5 75 68.3 74.4 67.7 74.2 68.3 74ZM107 94h.3v.3h-.3zM83 67h.3v.3h-.3zM3 59h.3v.3h-.3zM85.4 24.3 85.5 24.8 85.9 24.9 85.5 25 85.4 25.5 85.2 25 84.8 24.9 85.2 24.8ZM20 14h.3v.3h-.3zM47 60h.3v.3h-.3zM31 48h.3v.3h-.3zM59.8 56.8 59.9 57.3 60.4 57.4 59.9 57.5 59.8 57.9 59.7 57.5 59.3 57.4 59.7 57.3ZM27 52h.3v.3h-.3zM35 23h.3v.3h-.3zM98 49h.3v.3h-.3zM17.6 79.1 17.7 79.6 18.1 79.7 17.7 79.8 17.6 80.3 17.4 79.8 17 79.7 17.4 79.6ZM79 56h.3v.3h-.3zM16 16h.3v.3h-.3zM0 0h.3v.3h-.3zM23 20.7 23.2 21.4 23.9 21.5 23.2 21.7 23 22.4 22.9 21.7 22.1 21.5 22.9 21.4ZM21 37h.3v.3h-.3zM40 25h.3v.3h-.3zM69 86h.3v.3h-.3zM68.8 17.3 69 18 69.7 18.2 69 18.4 68.8 19.1 68.6 18.4 67.9 18.2 68.6 18ZM25 49h.3v.3h-.3zM38 2h.3v.3h-.3zM46 53h.3v.3h-.3zM18.3 14 18.4 14.5 18.8 14.6 18.4 14.7 18.3 15.1 18.1 14.7 17.7 14.6 18.1 14.5ZM38 77h.3v.3h-.3zM75 0h.3v.3h-.3zM76 86h.3v.3h-.3zM77.8 5.9 78 6.5 78.5 6.6 78 6.7 77.8 7.3 77.7 6.7 77.2 6.6 77.7 6.5ZM39 61h.3v.3h-.3zM89 40h.3v.3h-.3zM23 61h.3v.3h-.3zM52 17 52.1 17.5 52.6 17.6 52.1 17.7 52 18.2 51.8 17.7 51.3 17.6 51.8 17.5ZM2 95h.3v.3h-.3zM45 51h.3v.3h-.3zM2 70h.3v.3h-.3zM86.7 35.9 86.8 36.5 87.4 36.6 86.8 36.8 86.7 37.4 86.5 36.8 85.9 36.6 86.5 36.5ZM1 57h.3v.3h-.3zM5 90h.3v.3h-.3zM23 79h.3v.3h-.3zM105.1 18.8 105.2 19.5 105.9 19.7 105.2 19.8 105.1 20.5 104.9 19.8 104.3 19.7 104.9 19.5ZM104 59h.3v.3h-.3zM44 65h.3v.3h-.3zM45 67h.3v.3h-.3zM27.6 45.5 27.8 46.1 28.4 46.3 27.8 46.4 27.6 47 27.4 46.4 26.8 46.3 27.4 46.1ZM99 47h.3v.3h-.3zM37 4h.3v.3h-.3zM55 11h.3v.3h-.3zM22.9 50.6 23.1 51.1 23.6 51.3 23.1 51.4 22.9 52 22.8 51.4 22.3 51.3 22.8 51.1ZM18 43h.3v.3h-.3zM35 89h.3v.3h-.3zM69 11h.3v.3h-.3zM34.4 31.1 34.5 31.6 35 31.7 34.5 31.8 34.4 32.3 34.2 31.8 33.8 31.7 34.2 31.6ZM10 80h.3v.3h-.3zM19 92h.3v.3h-.3zM88 39h.3v.3h-.3zM109.6 15.6 109.8 16 110.2 16.2 109.8 16.3 109.6 16.7 109.5 16.3 109.1 16.2 109.5 16ZM76 68h.3v.3h-.3zM51 4h.3v.3h-.3zM30 94h.3v.3h-.3zM65.3 81.9 65.5 82.5 66 82.6 65.5 82.8 65.3 83.3 65.2 82.8 64.6 82.6 65.2 82.5ZM53 18h.3v.3h-.3zM7 81h.3v.3h-.3zM4 63h.3v.3h-.3zM36.8 19.8 36.9 20.5 37.7 20.7 36.9 20.9 36.8 21.6 36.6 20.9 35.9 20.7 36.6 20.5ZM72 16h.3v.3h-.3zM80 52h.3v.3h-.3zM13 21h.3v.3h-.3zM47.8 14.1 48 14.7 48.6 14.9 48 15.1 47.8 15.8 47.6 15.1 47 14.9 47.6 14.7ZM37 18h.3v.3h-.3zM58 79h.3v.3h-.3zM109 21h.3v.3h-.3zM107.4 44.6 107.5 45.2 108.1 45.4 107.5 45.5 107.4 46.1 107.2 45.5 106.6 45.4 107.2 45.2ZM93 40h.3v.3h-.3zM61 35h.3v.3h-.3zM37 60h.3v.3h-.3zM44.4 14 44.6 14.5 45.1 14.7 44.6 14.8 44.4 15.3 44.3 14.8 43.7 14.7 44.3 14.5ZM68 22h.3v.3h-.3zM80 63h.3v.3h-.3zM43 23h.3v.3h-.3zM9.8 26.4 10 27.1 10.6 27.2 10 27.4 9.8 28.1 9.6 27.4 9 27.2 9.6 27.1ZM64 46h.3v.3h-.3zM8 99h.3v.3h-.3zM45 88h.3v.3h-.3zM64.6 2.8 64.8 3.3 65.3 3.4 64.8 3.6 64.6 4.1 64.5 3.6 64 3.4 64.5 3.3ZM71 90h.3v.3h-.3zM85 35h.3v.3h-.3zM106 62h.3v.3h-.3zM29.1 97.3 29.3 97.9 29.9 98.1 29.3 98.3 29.1 98.9 29 98.3 28.3 98.1 29 97.9ZM43 83h.3v.3h-.3z, fill: "#fff3cf"}]}
      - {y: 44%, bottom: 18%, bleed: true, clip: true, decoration: true, low_ink: hide, boxes: [
          {include: looks/scenery/land-far.yaml, let: {far: "{{ tone | mix('#e88a78', 0.3) }}", mid: "{{ night | mix(tone, 0.15) }}", lit: "#ffd978"}},
          {include: looks/scenery/land-near.yaml, let: {near: "{{ night }}"}}]}
      - {y: 81.5%, bleed: true, fill: "{{ look.ground }}", low_ink: hide}
      - {include: looks/ornaments/fantasy.yaml, let: {part: frame}, inset: 2}
      - {include: looks/ornaments/fantasy.yaml, let: {part: badge}, y: 5.5%, height: 16%, if: not low_ink}
      - {include: looks/ornaments/fantasy.yaml, let: {part: badge}, y: 47%, height: 29%, if: low_ink}
      - {include: looks/ornaments/fantasy.yaml, let: {part: title, points: 27}, x: 6, right: 6, y: 22%, height: 24%}
      - {if: tagline, text: "{{ tagline }}", x: 7, right: 7, y: 79.5%, height: 8.5%, size: 8, italic: true}
