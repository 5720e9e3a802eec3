# Confetti, a swirl and loud stickers. any.yaml lists the parts.
let:
  tone: "{{ look.color }}"
  accent: "{{ look.accent }}"
  black: "{{ look.ground }}"
  seal: M50 0 57 5.6 65.5 2.4 70.4 9.9 79.4 9.5 81.8 18.2 90.5 20.6 90.1 29.6 97.6 34.5 94.4 43 100 50 94.4 57 97.6 65.5 90.1 70.4 90.5 79.4 81.8 81.8 79.4 90.5 70.4 90.1 65.5 97.6 57 94.4 50 100 43 94.4 34.5 97.6 29.6 90.1 20.6 90.5 18.2 81.8 9.5 79.4 9.9 70.4 2.4 65.5 5.6 57 0 50 5.6 43 2.4 34.5 9.9 29.6 9.5 20.6 18.2 18.2 20.6 9.5 29.6 9.9 34.5 2.4 43 5.6Z
  rule: M6 44H41V56H6ZM59 44H94V56H59Z
  stud: M50 0 61.9 21.4 85.4 14.6 78.6 38.1 100 50 78.6 61.9 85.4 85.4 61.9 78.6 50 100 38.1 78.6 14.6 85.4 21.4 61.9 0 50 21.4 38.1 14.6 14.6 38.1 21.4Z
  r: "{{ min(3.6, h / 3) }}"
  edge: "M{{ r }} 0H{{ w - r }}Q{{ w }} 0 {{ w }} {{ r }}V{{ h - r }}Q{{ w }} {{ h }} {{ w - r }} {{ h }}H{{ r }}Q0 {{ h }} 0 {{ h - r }}V{{ r }}Q0 0 {{ r }} 0Z"
  banner: "{{ edge }}"
  brim: "{{ black }}"
  brim_width: 0.6
  drop: "{{ black if part == 'plaque' else tone }}"
  pulp: ""
  hours: [day, sunset, dawn]
  lettering: {color: white, halo: "{{ black }}", width: 10, shadow: "{{ accent }}", fall: [4%, 7%], sheen: "", caps: false, tracking: 0.01, curve: 0, pitch: 1.04}
boxes:
  - {include: looks/ornaments/shared.yaml}
  - if: part == 'ground'
    boxes:
      - {bleed: true, fill: "{{ look.ground }}", clip: true, decoration: true, low_ink: hide, boxes: [
          {path: M66.5 81.7a0.8 0.8 0 1 1 0 .01zM91.2 32.5a0.8 0.8 0 1 1 0 .01zM80.8 82.4a0.8 0.8 0 1 1 0 .01zM104 109.6a0.8 0.8 0 1 1 0 .01zM104.1 3.3a0.8 0.8 0 1 1 0 .01zM3.6 15.4a0.8 0.8 0 1 1 0 .01zM94.6 108.2a0.8 0.8 0 1 1 0 .01zM13 46.2a0.8 0.8 0 1 1 0 .01zM108.9 39.9a0.8 0.8 0 1 1 0 .01zM65.3 44.3a0.8 0.8 0 1 1 0 .01zM40.1 33.8a0.8 0.8 0 1 1 0 .01zM60 47a0.8 0.8 0 1 1 0 .01zM5.8 81.7a0.8 0.8 0 1 1 0 .01zM33.4 17.6a0.8 0.8 0 1 1 0 .01zM45.2 52.2a0.8 0.8 0 1 1 0 .01zM28.4 8.4a0.8 0.8 0 1 1 0 .01zM19.4 2.4a0.8 0.8 0 1 1 0 .01zM97.9 52.6a0.8 0.8 0 1 1 0 .01zM95.7 81.8a0.8 0.8 0 1 1 0 .01zM25.5 55.3a0.8 0.8 0 1 1 0 .01zM68.3 73.3a0.8 0.8 0 1 1 0 .01zM6.3 7.4a0.8 0.8 0 1 1 0 .01zM20.8 96.3a0.8 0.8 0 1 1 0 .01zM55.4 97.4a0.8 0.8 0 1 1 0 .01zM26.3 110a0.8 0.8 0 1 1 0 .01zM97.2 98.3a0.8 0.8 0 1 1 0 .01zM65.7 26.2a0.8 0.8 0 1 1 0 .01z, fill: "{{ black | mix(tone, 0.35) }}"},
          {path: M31.6 32 33.6 30.4 34.1 31 32.1 32.6ZM91.4 19.6 93.4 20.6 93.1 21.3 91.1 20.3ZM55.8 72.2 57.8 70.6 58.3 71.2 56.3 72.8ZM14.1 66.5 16.1 68.5 15.6 69.1 13.6 67.1ZM93 73.8 91 75.8 90.5 75.2 92.5 73.2ZM34.2 96 32.2 98 31.6 97.4 33.6 95.4ZM5 96.8 7 97.8 6.7 98.5 4.7 97.5ZM20 19.5 18 17.9 18.5 17.3 20.5 18.9ZM109.9 84.6 107.9 86.6 107.4 86 109.4 84ZM59.3 83 57.3 84 57 83.3 59 82.3ZM81.1 16.1 79.1 14.5 79.6 13.8 81.6 15.4ZM20 56.3 18 54.7 18.5 54.1 20.5 55.7ZM4 45.5 6 43.9 6.5 44.5 4.5 46.1ZM56 105.1 54 107.1 53.4 106.5 55.4 104.5ZM67.7 108.6 65.7 110.6 65.1 110 67.1 108ZM33.5 47.5 35.5 49.5 35 50.1 33 48.1ZM20.3 29.3 18.3 27.7 18.8 27.1 20.8 28.7ZM73.1 96.9 71.1 97.9 70.7 97.2 72.7 96.2ZM42.7 94.8 40.7 96.8 40.1 96.2 42.1 94.2ZM68 54 70 52.4 70.5 53 68.5 54.6ZM57.8 59.7 59.8 58.1 60.3 58.7 58.3 60.3ZM60.6 28.5 58.6 26.9 59.1 26.3 61.1 27.9ZM18.5 80.3 20.5 78.7 21 79.3 19 80.9ZM80.9 104.3 78.9 106.3 78.3 105.8 80.3 103.8ZM71.5 2.7 69.5 1.1 70 0.5 72 2.1ZM108.4 73.4 106.4 75.4 105.9 74.8 107.9 72.8ZM31.7 67.5 33.7 69.5 33.1 70 31.1 68Z, fill: "{{ black | mix(accent, 0.2) }}"},
          {path: M43.4 14.2 45.4 14.7 43.9 16.2ZM41.8 1.8 43.8 2.3 42.3 3.8ZM45.3 39.1 47.3 39.6 45.8 41.1ZM86.3 55.4 88.3 55.9 86.8 57.4ZM83.4 67.9 85.4 68.4 83.9 69.9ZM104.9 57.8 106.9 58.3 105.4 59.8ZM82.3 1.3 84.3 1.8 82.8 3.3ZM42 73.1 44 73.6 42.5 75.1ZM2.5 72.2 4.5 72.7 3 74.2ZM3.4 58.9 5.4 59.4 3.9 60.9ZM94.3 47.4 96.3 47.9 94.8 49.4ZM52.5 3.8 54.5 4.3 53 5.8ZM69.4 20.1 71.4 20.6 69.9 22.1ZM58.7 16.6 60.7 17.1 59.2 18.6ZM1.7 109 3.7 109.5 2.2 111ZM105.3 18.6 107.3 19.1 105.8 20.6ZM40.1 113 42.1 113.5 40.6 115ZM105.1 98.5 107.1 99 105.6 100.5ZM109.5 27.3 111.5 27.8 110 29.3ZM85.1 99.4 87.1 99.9 85.6 101.4ZM85.2 28.9 87.2 29.4 85.7 30.9ZM31.3 78.8 33.3 79.3 31.8 80.8ZM14.8 109.9 16.8 110.4 15.3 111.9ZM0 32 2 32.5 0.5 34ZM95 0.5 97 1 95.5 2.5ZM83.9 47.7 85.9 48.2 84.4 49.7ZM44.6 80.8 46.6 81.3 45.1 82.8Z, fill: "{{ black | mix('white', 0.16) }}"}]}
  - {if: part == 'frame', radius: 3, stroke: "{{ tone }}", stroke_width: 0.7}
  - if: part == 'panel'
    boxes:
      - {x: 1, y: 1, right: -0.8, bottom: -0.8, radius: 2.5, fill: "{{ accent }}", low_ink: hide}
      - {radius: 2.5, fill: "{{ look.paper }}"}
  - {if: part == 'badge', shape: star, sides: 16, waist: 0.86, icon: "{{ look.icon }}", style: party, fill: "{{ accent }}", color: "{{ accent | ink }}"}
  - {if: part == 'rim', shape: outline, inset: "{{ gap }}", stroke: "{{ line }}", stroke_width: "{{ weight * 1.3 }}", dash: [0, "{{ weight * 3.2 }}"]}
  - if: part == 'cover'
    let: {hem: "{{ 18.5 if tagline else 12 }}", troupe: "{{ cover_cast(box.pictures if box is defined else [], 260 * k) }}"}
    boxes:
      - {bleed: true, bottom: "{{ hem }}", clip: true, decoration: true, low_ink: hide, fill: ["{{ tone | mix('white', 0.3) }}", "{{ tone }}"], gradient: radial, boxes: [
          {path: M50 50Q95 50 122.7 111.2L97.3 132.4Q92.3 65.4 50 50ZM50 50Q84.5 78.9 66.3 143.6L33.2 143.5Q72.5 89 50 50ZM50 50Q57.8 94.3 2.3 132.2L-22.9 110.9Q42.1 94.3 50 50ZM50 50Q27.5 89 -39.3 82.3L-45 49.7Q15.5 78.9 50 50ZM50 50Q7.7 65.4 -39.2 17.3L-22.6 -11.3Q5 50 50 50ZM50 50Q7.7 34.6 2.7 -32.4L33.8 -43.6Q15.6 21 50 50ZM50 50Q27.5 11 66.7 -43.5L97.7 -32.1Q42.2 5.7 50 50ZM50 50Q57.8 5.7 122.9 -10.9L139.4 17.8Q72.5 11 50 50ZM50 50Q84.5 21.1 145 50.2L139.2 82.7Q92.3 34.6 50 50Z,
           view: [100, 100], fill: "#00000020"},
          {for: "turn in [0, 180]", rotate: "{{ turn }}", include: parts/party-confetti.yaml, let: {spread: 0.95, side: front}}]}
      - {name: Picture, if: troupe.shows == 'cover', bleed: true, bottom: "{{ hem }}", image: "{{ game.theme.cover }}", decoration: true, low_ink: hide}
      - {name: Burst, if: "troupe.shows == 'cast'", shape: star, sides: 18, waist: 0.8, x: "{{ w / 2 - 29 }}", width: 58, height: 58, bottom: "{{ hem - 14 }}", fill: "{{ accent }}",
         stroke: "{{ black }}", stroke_width: 0.6, decoration: true, low_ink: hide}
      - {name: Crest, if: troupe.shows == 'emblem', x: "{{ w / 2 - 19 }}", width: 38, height: 38, bottom: "{{ hem + 2 }}", rotate: 6, decoration: true, boxes: [
          {include: looks/ornaments/covers/crest.yaml, let: {size: 38}}, {icon: "{{ look.icon }}", style: party, inset: 8.5, color: "{{ black }}"}]}
      - {include: looks/ornaments/covers/cast.yaml, let: {tall: 42, span: "{{ w - 6 }}"}, bottom: "{{ hem - (4 if troupe.shows == 'cast' else 3) }}", decoration: true}
      - {bleed: true, bottom: "{{ hem - 2 }}", height: 4, path: "M0 2{{ 'l1-2 1 2' * 20 }}V4H0Z", view: [40, 4], fill: "{{ black }}", decoration: true, low_ink: hide}
      - {y: "{{ h - hem }}", bleed: true, fill: "{{ black }}", low_ink: clear}
      - {name: Emblem, if: not troupe.has_emblem, right: 3, y: 27, width: 9, height: 9, rotate: 8, decoration: true,
         include: looks/ornaments/party.yaml, let: {part: badge}}
      - {inset: 2, radius: 1.5, stroke: "{{ look.color | pen }}", low_ink: only}
      - {name: Title, x: 5, right: 5, y: 5, height: 25, rotate: -6, boxes: [{include: looks/ornaments/party.yaml, let: {part: logo, w: "{{ w - 10 }}", h: 25}}]}
      - {if: tagline, text: "{{ tagline }}", x: 5, right: 5, bottom: 10.6, height: 6.8, size: 7.4, leading: 1, bold: true}
