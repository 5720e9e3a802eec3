# Halftone dots, inked panels and a masthead. any.yaml lists the parts.
let:
  black: "#131117"
  yellow: "{{ look.accent }}"
  burst: M97 59.5 83.6 65.2 88.9 79.5 73 77.5 72.4 93.8 58.4 82.9 51 91 43.3 83.2 31.8 90.3 29 77.8 14.8 79.5 18.9 65.9 3.2 61.9 13.7 50.9 1.8 40.2 19.1 36 10.3 19.9 28.1 23.9 28.9 8.8 41 14.5 48.9 3.4 56.6 17.2 69.6 6.6 72.3 20.5 87.9 18.2 81.6 33.8 95.2 38.5 85.6 49.1Z
  halftone: M0 0H160M1.5 1.5H160M0 3H160M1.5 4.5H160M0 6H160M1.5 7.5H160M0 9H160M1.5 10.5H160M0 12H160M1.5 13.5H160M0 15H160M1.5 16.5H160M0 18H160M1.5 19.5H160M0 21H160M1.5 22.5H160M0 24H160M1.5 25.5H160M0 27H160M1.5 28.5H160M0 30H160M1.5 31.5H160M0 33H160M1.5 34.5H160M0 36H160M1.5 37.5H160M0 39H160M1.5 40.5H160M0 42H160M1.5 43.5H160M0 45H160M1.5 46.5H160M0 48H160M1.5 49.5H160M0 51H160M1.5 52.5H160M0 54H160M1.5 55.5H160M0 57H160M1.5 58.5H160M0 60H160M1.5 61.5H160M0 63H160M1.5 64.5H160M0 66H160M1.5 67.5H160M0 69H160M1.5 70.5H160M0 72H160M1.5 73.5H160M0 75H160M1.5 76.5H160M0 78H160M1.5 79.5H160M0 81H160M1.5 82.5H160M0 84H160M1.5 85.5H160M0 87H160M1.5 88.5H160M0 90H160M1.5 91.5H160M0 93H160M1.5 94.5H160M0 96H160M1.5 97.5H160M0 99H160M1.5 100.5H160M0 102H160M1.5 103.5H160M0 105H160M1.5 106.5H160M0 108H160M1.5 109.5H160M0 111H160
  seal: M50 -2 60.8 13.1 78.1 6.3 79.1 24.8 97.3 28.4 88.1 44.5 101.5 57.4 85 66 89.3 84.1 70.8 82.4 64.7 99.9 50 88.5 35.3 99.9 29.2 82.4 10.7 84.1 15 66 -1.5 57.4 11.9 44.5 2.7 28.4 20.9 24.8 21.9 6.3 39.2 13.1Z
  rule: M6 44H41V56H6ZM59 44H94V56H59Z
  stud: M50 1 63.8 34.1 99.5 36.9 72.3 60.2 80.6 95.1 50 76.4 19.4 95.1 27.7 60.2 0.5 36.9 36.2 34.1Z
  edge: "M0 0H{{ w }}V{{ h }}H0Z"
  banner: "M{{ h / 5 }} 0H{{ w }}L{{ w - h / 5 }} {{ h }}H0Z"
  brim: "{{ black }}"
  brim_width: 0.6
  drop: "{{ black }}"
  pulp: ""
  hours: [sunset, day, dawn, dusk]
  lettering: {color: "{{ yellow if yellow | ink == '#000000' else 'white' }}", halo: "{{ black }}", width: 6, shadow: "{{ black }}", fall: [6%, 8%],
              sheen: ["#ffffffb0", "#ffffff30", transparent, "#ff300090", "#ff3000a0"], caps: false, tracking: 0.04, curve: 0, pitch: 0.9}
boxes:
  - {include: looks/ornaments/shared.yaml}
  - if: part == 'ground'
    boxes:
      - {bleed: true, fill: "{{ look.ground }}", clip: true, decoration: true, low_ink: hide, boxes: [
          {path: "{{ halftone }}", stroke: "#00000022", stroke_width: 0.8, dash: [0, 3]}]}
  - {if: part == 'frame', stroke: "{{ black }}", stroke_width: 0.8}
  - if: part == 'panel'
    boxes:
      - {x: 0.9, y: 0.9, right: -0.9, bottom: -0.9, fill: "{{ black }}", low_ink: hide}
      - {fill: "{{ look.paper }}", stroke: "{{ black }}", stroke_width: 0.5}
  - {if: part == 'badge', shape: star, sides: 12, waist: 0.82, icon: "{{ look.icon }}", style: comic, fill: "{{ look.paper }}", stroke: "{{ black }}", stroke_width: 0.4, color: "{{ black }}"}
  - {if: part == 'rim', shape: outline, inset: "{{ gap }}", stroke: "{{ line }}", stroke_width: "{{ weight * 0.9 }}", dash: [0, "{{ weight * 2 }}"]}
  - if: part == 'cover'
    boxes:
      - {include: looks/ornaments/comic.yaml, let: {part: ground}}
      - {include: looks/ornaments/comic.yaml, let: {part: stage, tall: 38, foot: 7}, bottom: 12, bleed: true}
      - {name: Masthead, path: "M-30 -30H{{ w + 30 }}V19L-30 33Z", fill: "{{ look.color }}", stroke: "{{ black }}", stroke_width: 0.8, clip: true, decoration: true, low_ink: hide,
         boxes: [{path: "{{ halftone }}", x: -21, y: -21, stroke: "#00000028", stroke_width: 1, dash: [0, 3]}]}
      - {bleed: true, bottom: 11.6, height: 0.8, fill: "{{ black }}", low_ink: hide}
      - {inset: 2, radius: 1.5, stroke: "{{ look.color | pen }}", low_ink: only}
      - {name: Emblem, if: "not cover_cast(box.pictures if box is defined else [], 260 * k).has_emblem", right: 2.4, y: 27, width: 11, height: 11, rotate: 8, decoration: true,
         include: looks/ornaments/comic.yaml, let: {part: badge}}
      - {name: Title, x: 4.5, right: 4.5, y: 5, height: 27, rotate: -6, boxes: [{include: looks/ornaments/comic.yaml, let: {part: logo, w: "{{ w - 9 }}", h: 27}}]}
      - if: tagline
        x: 7
        right: 7
        bottom: 11
        height: "{{ 7.8 if tagline | length > 34 else 5.6 }}"
        rotate: -1.5
        boxes:
          - {include: looks/ornaments/comic.yaml, let: {part: sheet, h: 6, paper: "{{ look.paper }}"}}
          - {text: "{{ tagline }}", padding: 0.6, size: 7.6, leading: 1, bold: true, color: "{{ black }}"}
