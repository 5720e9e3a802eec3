# A blood moon, a manor and a graveyard. any.yaml lists the parts.
let:
  blood: "{{ look.accent }}"
  pitch: "{{ look.ground }}"
  bone: "{{ look.paper }}"
  seal: M50 2C62-3 70 8 80 12S100 30 97 44 103 70 90 80 72 100 56 98 30 102 20 90 0 74 3 58-3 30 10 20 34 6 50 2Z
  rule: M0 50L41 40V60ZM100 50L59 60V40Z
  stud: M50 0Q56 26 76 54A30 30 0 1 1 24 54Q44 26 50 0Z
  strip: M0 0V-1.5Q12 -3.6 26-2T48-2Q54-1 60.1-1.5V0ZM6 0V-3.6a1.3 1.3 0 0 1 2.6 0V0ZM13.7 0 14.3 -7.4 14.9 -7.4 14.3 0ZM12.9 -5.6 15.9 -5.4 15.9 -4.7 12.9 -5ZM19 0V-3a1.3 1.3 0 0 1 2.6 0V0ZM27.7 0 27.1 -5.4 27.7 -5.4 28.3 0ZM26.1 -4 29.1 -4.2 29.1 -3.6 26.1 -3.3ZM36 -4h0.3v4h-0.3zM35.7 -4 36.1 -5.2 36.6 -4ZM37.6 -4h0.3v4h-0.3zM37.3 -4 37.8 -5.2 38.2 -4ZM39.2 -4h0.3v4h-0.3zM38.9 -4 39.4 -5.2 39.8 -4ZM40.8 -4h0.3v4h-0.3zM40.5 -4 40.9 -5.2 41.4 -4ZM42.4 -4h0.3v4h-0.3zM42.1 -4 42.5 -5.2 43 -4ZM44 -4h0.3v4h-0.3zM43.7 -4 44.1 -5.2 44.6 -4ZM45.6 -4h0.3v4h-0.3zM45.3 -4 45.8 -5.2 46.2 -4ZM47.2 -4h0.3v4h-0.3zM46.9 -4 47.4 -5.2 47.8 -4ZM48.8 -4h0.3v4h-0.3zM48.5 -4 48.9 -5.2 49.4 -4ZM50.4 -4h0.3v4h-0.3zM50.1 -4 50.5 -5.2 51 -4ZM35.4 -3.3h16v0.3h-16zM55 0V-2.6a1.3 1.3 0 0 1 2.6 0V0Z
boxes:
  - {include: looks/ornaments/shared.yaml}
  - if: part == 'ground'
    boxes:
      - {bleed: true, fill: "{{ look.ground }}", clip: true, decoration: true, low_ink: hide, boxes: [
          {fill: ["{{ pitch }}", "{{ pitch | mix(blood, 0.3) }}", "{{ pitch | mix(blood, 0.6) }}", "{{ pitch | mix(blood, 0.2) }}", "{{ pitch }}", "{{ pitch }}"]}]}
  - if: part == 'frame'
    boxes:
      - {stroke: "{{ blood }}", stroke_width: 0.4}
      - {path: M0 4V0H4L1 1Z, fill: "{{ blood }}"}
      - {path: M0 4V0H-4L-1 1Z, x: 100%, fill: "{{ blood }}"}
      - {path: M0 -4V0H4L1 -1Z, y: 100%, fill: "{{ blood }}"}
      - {path: M0 -4V0H-4L-1 -1Z, x: 100%, y: 100%, fill: "{{ blood }}"}
  - {if: part == 'title', text: "{{ title }}", rich: false, font: "{{ look.title_font }}", size: "{{ points }}",
     bold: true, leading: 0.85, shadow: "{{ blood }}", shadow_offset: [0, 5%]}
  - {if: part == 'panel', path: M0 0.2 4.7 0.4 9.4 1.2 12.3 0 19.2 0.2 21.9 3 27.2 2.1 31.7 1.2 35.3 1.2 42 0.8 46.2 1.4 48.7 1.7 54.8 0.3 57.7 2.2 63.6 1.6 69.3 1.5 74 0.5 78.2 0.6 83.1 2.3 85.2 0.1 90.1 2.8 95.3 1.2 99.9 0 99.7 10 99.8 20 99.9 30 99.6 40 99.6 50 99 60 99.4 70 99 80 99.1 90 100 97.1 94.9 99.9 89.8 97.2 85.1 99 81.2 99.9 76.3 99 73.4 100 67.1 97.1 64.9 98.1 59.4 99.9 55.2 98.2 48.9 100 45.1 100 40.3 99.7 35.2 97.1 31.8 97 27.8 100 22.4 100 19.1 99.5 13.3 99.9 10.5 97.7 5.1 97.2 1 100 0.2 90 0.3 80 0.3 70 0.5 60 0.4 50 0.4 40 0.5 30 1.1 20 0.3 10Z,
     view: [100, 100], fill: ["#ece3cb", "#e4d8ba", "#c4b38c"], gradient: radial}
  - {if: part == 'badge', sides: 48, icon: "{{ look.icon }}", fill: "{{ blood }}", stroke: "{{ blood | mix('black', 0.45) }}", stroke_width: 0.6, color: "{{ blood | ink | mix(bone) }}"}
  - if: part == 'rim'
    boxes:
      - {shape: outline, inset: "{{ gap - weight * 0.4 }}", stroke: "{{ line }}", stroke_width: "{{ weight * 1.6 }}"}
  - if: part == 'cover'
    boxes:
      - {bleed: true, fill: "{{ pitch }}", low_ink: hide}
      - {bleed: true, bottom: 42%, clip: true, include: parts/horror-scene.yaml,
         let: {the: "{{ dict(the, art_scale=1.3, land=look.land or 0, scene=look.icon if look.land == 3 and not low_ink else '') }}", tone: "{{ blood }}", bone: "#f0b48c"}}
      - {bleed: true, height: 1, fill: "{{ blood }}", low_ink: hide}
      - {path: M0 0V2q1.5 -1.6 3 0c.3 .5 .2 1 0 1.6a0.7 .8 0 0 0 1.4 0c-.2 -0.6 -.3 -1.1 0 -1.6q0.6 -1.6 1.2 0c.3 .5 .2 2.7 0 4.5a0.5 .8 0 0 0 1 0c-.2 -1.8 -.3 -4 0 -4.5q1 -1.6 2 0c.3 .5 .2 0.5 0 0.8a0.7 .8 0 0 0 1.4 0c-.2 -0.3 -.3 -0.3 0 -0.8q1 -1.6 2 0c.3 .5 .2 1 0 1.7a0.4 .8 0 0 0 0.8 0c-.2 -0.7 -.3 -1.2 0 -1.7q1 -1.6 2 0c.3 .5 .2 1.6 0 2.6a0.5 .8 0 0 0 1 0c-.2 -1 -.3 -2.1 0 -2.6q1 -1.6 2 0c.3 .5 .2 2.5 0 4.1a0.4 .8 0 0 0 0.8 0c-.2 -1.6 -.3 -3.6 0 -4.1q2.2 -1.6 4.5 0c.3 .5 .2 0.6 0 1a0.5 .8 0 0 0 1 0c-.2 -0.4 -.3 -0.5 0 -1q2.2 -1.6 4.5 0c.3 .5 .2 2.6 0 4.4a0.4 .8 0 0 0 0.8 0c-.2 -1.8 -.3 -3.9 0 -4.4q0.6 -1.6 1.2 0c.3 .5 .2 1.9 0 3.2a0.4 .8 0 0 0 0.8 0c-.2 -1.3 -.3 -2.7 0 -3.2q2.2 -1.6 4.5 0c.3 .5 .2 0.5 0 0.9a0.4 .8 0 0 0 0.8 0c-.2 -0.4 -.3 -0.4 0 -0.9q0.6 -1.6 1.2 0c.3 .5 .2 2.7 0 4.5a0.4 .8 0 0 0 0.8 0c-.2 -1.8 -.3 -4 0 -4.5q1 -1.6 2 0c.3 .5 .2 0.8 0 1.3a0.4 .8 0 0 0 0.8 0c-.2 -0.5 -.3 -0.8 0 -1.3q1 -1.6 2 0c.3 .5 .2 3.4 0 5.6a0.7 .8 0 0 0 1.4 0c-.2 -2.2 -.3 -5.1 0 -5.6q1 -1.6 2 0c.3 .5 .2 3.8 0 6.3a0.4 .8 0 0 0 0.8 0c-.2 -2.5 -.3 -5.8 0 -6.3q1 -1.6 2 0c.3 .5 .2 0.8 0 1.4a0.5 .8 0 0 0 1 0c-.2 -0.6 -.3 -0.9 0 -1.4q1.5 -1.6 3 0c.3 .5 .2 0.6 0 1a0.5 .8 0 0 0 1 0c-.2 -0.4 -.3 -0.5 0 -1q1 -1.6 2 0c.3 .5 .2 0.5 0 0.8a0.5 .8 0 0 0 1 0c-.2 -0.3 -.3 -0.3 0 -0.8q1.5 -1.6 3 0c.3 .5 .2 1.7 0 2.9a0.7 .8 0 0 0 1.4 0c-.2 -1.2 -.3 -2.4 0 -2.9q1.5 -1.6 3 0c.3 .5 .2 0.8 0 1.4a0.4 .8 0 0 0 0.8 0c-.2 -0.6 -.3 -0.9 0 -1.4q1.5 -1.6 3 0c.3 .5 .2 2.3 0 3.8a0.5 .8 0 0 0 1 0c-.2 -1.5 -.3 -3.3 0 -3.8q1 -1.6 2 0c.3 .5 .2 1.3 0 2.2a0.5 .8 0 0 0 1 0c-.2 -0.9 -.3 -1.7 0 -2.2q1 -1.6 2 0c.3 .5 .2 0.7 0 1.2a0.4 .8 0 0 0 0.8 0c-.2 -0.5 -.3 -0.7 0 -1.2q0.6 -1.6 1.2 0c.3 .5 .2 1 0 1.6a0.7 .8 0 0 0 1.4 0c-.2 -0.6 -.3 -1.1 0 -1.6q2.2 -1.6 4.5 0c.3 .5 .2 1.6 0 2.7a0.4 .8 0 0 0 0.8 0c-.2 -1.1 -.3 -2.2 0 -2.7q2.2 -1.6 4.5 0c.3 .5 .2 1 0 1.7a0.5 .8 0 0 0 1 0c-.2 -0.7 -.3 -1.2 0 -1.7q0.6 -1.6 1.2 0c.3 .5 .2 0.5 0 0.8a0.5 .8 0 0 0 1 0c-.2 -0.3 -.3 -0.3 0 -0.8q1 -1.6 2 0c.3 .5 .2 3.9 0 6.5a0.7 .8 0 0 0 1.4 0c-.2 -2.6 -.3 -6 0 -6.5q1 -1.6 2 0c.3 .5 .2 2.6 0 4.3a0.4 .8 0 0 0 0.8 0c-.2 -1.7 -.3 -3.8 0 -4.3q2.2 -1.6 4.5 0c.3 .5 .2 1.4 0 2.4a0.5 .8 0 0 0 1 0c-.2 -1 -.3 -1.9 0 -2.4V0Z,
         view: [103, 10], bleed: true, y: 0.9, height: 6, fill: "{{ blood }}", low_ink: hide}
      - {include: looks/ornaments/horror.yaml, let: {part: frame}, inset: 2, if: low_ink}
      - {include: looks/ornaments/horror.yaml, let: {part: badge}, y: 14%, height: 34%, if: low_ink}
      - {include: looks/ornaments/horror.yaml, let: {part: title, points: 35}, x: 4, right: 4, y: 56%, height: 23%}
      - {if: tagline, text: "{{ tagline }}", x: 6, right: 6, y: 79.5%, height: 8.5%, size: 8, italic: true}
      - {include: looks/ornaments/horror.yaml, let: {part: divider, line: "{{ look.accent }}"}, if: not tagline, x: 31%, right: 31%, y: 83%, height: 3}
