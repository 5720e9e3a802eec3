# Halftone dots, a burst and a city. any.yaml lists the parts.
let:
  black: "#131117"
  yellow: "{{ look.accent }}"
  burst: M97 59.5 83.6 65.2 88.9 79.5 73 77.5 72.4 93.8 58.4 82.9 51 91 43.3 83.2 31.8 90.3 29 77.8 14.8 79.5 18.9 65.9 3.2 61.9 13.7 50.9 1.8 40.2 19.1 36 10.3 19.9 28.1 23.9 28.9 8.8 41 14.5 48.9 3.4 56.6 17.2 69.6 6.6 72.3 20.5 87.9 18.2 81.6 33.8 95.2 38.5 85.6 49.1Z
  halftone: M0 0H160M1.5 1.5H160M0 3H160M1.5 4.5H160M0 6H160M1.5 7.5H160M0 9H160M1.5 10.5H160M0 12H160M1.5 13.5H160M0 15H160M1.5 16.5H160M0 18H160M1.5 19.5H160M0 21H160M1.5 22.5H160M0 24H160M1.5 25.5H160M0 27H160M1.5 28.5H160M0 30H160M1.5 31.5H160M0 33H160M1.5 34.5H160M0 36H160M1.5 37.5H160M0 39H160M1.5 40.5H160M0 42H160M1.5 43.5H160M0 45H160M1.5 46.5H160M0 48H160M1.5 49.5H160M0 51H160M1.5 52.5H160M0 54H160M1.5 55.5H160M0 57H160M1.5 58.5H160M0 60H160M1.5 61.5H160M0 63H160M1.5 64.5H160M0 66H160M1.5 67.5H160M0 69H160M1.5 70.5H160M0 72H160M1.5 73.5H160M0 75H160M1.5 76.5H160M0 78H160M1.5 79.5H160M0 81H160M1.5 82.5H160M0 84H160M1.5 85.5H160M0 87H160M1.5 88.5H160M0 90H160M1.5 91.5H160M0 93H160M1.5 94.5H160M0 96H160M1.5 97.5H160M0 99H160M1.5 100.5H160M0 102H160M1.5 103.5H160M0 105H160M1.5 106.5H160M0 108H160M1.5 109.5H160M0 111H160
  seal: M50 -2 60.8 13.1 78.1 6.3 79.1 24.8 97.3 28.4 88.1 44.5 101.5 57.4 85 66 89.3 84.1 70.8 82.4 64.7 99.9 50 88.5 35.3 99.9 29.2 82.4 10.7 84.1 15 66 -1.5 57.4 11.9 44.5 2.7 28.4 20.9 24.8 21.9 6.3 39.2 13.1Z
  rule: M6 44H41V56H6ZM59 44H94V56H59Z
  stud: M50 1 63.8 34.1 99.5 36.9 72.3 60.2 80.6 95.1 50 76.4 19.4 95.1 27.7 60.2 0.5 36.9 36.2 34.1Z
  strip: M0 0V-5.5h3V-3.5h3V-7h4V-5.5h2V-4.5h2V-5.5h3V-3h3V-5.5h4V-4.5h4V-3h3V-5.5h3V-7h4V-7h2V-3h2V-3.5h2V-3.5h2V-5.5h4V-7h4V-4.5h4V-3h2h.1V0Z
boxes:
  - {include: looks/ornaments/shared.yaml}
  - if: part == 'ground'
    boxes:
      - {bleed: true, fill: "{{ look.ground }}", clip: true, decoration: true, low_ink: hide, boxes: [
          {path: "{{ halftone }}", stroke: "#00000022", stroke_width: 0.8, dash: [0, 3]}]}
  - {if: part == 'frame', stroke: "{{ black }}", stroke_width: 0.8}
  - {if: part == 'title', text: "{{ title }}", rich: false, font: "{{ look.title_font }}", size: "{{ points }}",
     leading: 0.92, tracking: 0.03, color: white, halo: "{{ black }}", halo_width: 7%, shadow: "{{ black }}"}
  - if: part == 'panel'
    boxes:
      - {x: 0.9, y: 0.9, right: -0.9, bottom: -0.9, fill: "{{ black }}", low_ink: hide}
      - {fill: "{{ look.paper }}", stroke: "{{ black }}", stroke_width: 0.5}
  - {if: part == 'badge', shape: star, sides: 12, waist: 0.78, icon: "{{ look.icon }}", fill: "{{ yellow }}", stroke: "{{ black }}", stroke_width: 0.4, color: "{{ yellow | ink }}"}
  - if: part == 'rim'
    boxes:
      - {shape: outline, inset: "{{ gap - weight * 0.7 }}", stroke: "{{ black }}", stroke_width: "{{ weight * 1.5 }}"}
      - {shape: outline, inset: "{{ gap + weight * 0.5 }}", stroke: "{{ line }}", stroke_width: "{{ weight * 0.9 }}"}
  - if: part == 'cover'
    boxes:
      - {bleed: true, clip: true, decoration: true, low_ink: hide, fill: "{{ look.color }}", boxes: [
          {path: M50 32 179.4 45 174.6 69.2ZM50 32 164.5 93.5 150.9 114ZM50 32 132.3 132.6 111.8 146.4ZM50 32 87.5 156.5 63.3 161.3ZM50 32 37 161.4 12.8 156.6ZM50 32 -11.5 146.5 -32 132.9ZM50 32 -50.6 114.3 -64.4 93.8ZM50 32 -74.5 69.5 -79.3 45.3ZM50 32 -79.4 19 -74.6 -5.2ZM50 32 -64.5 -29.5 -50.9 -50ZM50 32 -32.3 -68.6 -11.8 -82.4ZM50 32 12.5 -92.5 36.7 -97.3ZM50 32 63 -97.4 87.2 -92.6ZM50 32 111.5 -82.5 132 -68.9ZM50 32 150.6 -50.3 164.4 -29.8ZM50 32 174.5 -5.5 179.3 18.7Z, view: [100, 100], fill: "{{ yellow | mix(look.color, 0.35) }}"},
          {path: "{{ halftone }}", stroke: "#00000020", stroke_width: 0.8, dash: [0, 3]},
          {include: looks/scenery/city.yaml, bottom: 13%, let: {near: "{{ black }}", lit: "{{ yellow }}", growth: 1.05}}]}
      - {y: 86%, bleed: true, fill: "{{ black }}", low_ink: hide}
      - {y: 88%, bleed: true, fill: "{{ look.ground }}", low_ink: hide}
      - {inset: 2, radius: 1.5, stroke: "{{ look.color | pen }}", low_ink: only}
      - {path: "{{ burst }}", view: [100, 100], x: 1%, right: -2%, y: 3.5%, bottom: 41%, fill: "{{ black }}", low_ink: hide}
      - {path: "{{ burst }}", view: [100, 100], x: -1%, right: 0, y: 2%, bottom: 42.5%, fill: "{{ yellow }}", stroke: "{{ black }}", stroke_width: 0.6}
      - {include: looks/ornaments/comic.yaml, let: {part: title, points: 34}, x: 16%, right: 16%, y: 16%, height: 28%, rotate: -7}
      - {include: looks/ornaments/comic.yaml, let: {part: badge}, y: 59%, height: 16%, if: low_ink}
      - {include: looks/ornaments/comic.yaml, let: {part: badge}, x: 3, y: 3, width: 11, height: 11, if: not low_ink}
      - {if: tagline, text: "{{ tagline }}", x: 5, right: 5, y: 77%, height: 8.5%, rotate: -1.5, padding: 0.7, size: 8, bold: true, fill: "{{ look.paper }}",
         stroke: "{{ black }}", stroke_width: 0.4, color: "{{ black }}"}
