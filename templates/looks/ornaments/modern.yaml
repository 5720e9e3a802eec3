# Flat colour, a low sun and a village. any.yaml lists the parts.
let:
  tone: "{{ look.color }}"
  deep: "{{ look.ground }}"
  light: "{{ look.accent | mix('white', 0.45) }}"
  seal: M50 0L93 25V75L50 100 7 75V25Z
  rule: M6 44H41V56H6ZM59 44H94V56H59Z
  stud: M50 0L93 25V75L50 100 7 75V25Z
  strip: M0 0V-1.5Q12 -6 26-2T48-2Q54-1 60.1-1.5V0ZM10 -7.6 10.5 -6.1 10.2 -6.2 10.9 -4.7 10.5 -4.8 11.2 -3.2 10.1 -3.4 10.1 -2.1 9.9 -2.1 9.9 -3.4 8.8 -3.2 9.5 -4.8 9.1 -4.7 9.8 -6.2 9.5 -6.1ZM13 -7 13.4 -5.8 13.2 -5.9 13.7 -4.7 13.4 -4.8 14 -3.5 13.1 -3.6 13.1 -2.6 12.9 -2.6 12.9 -3.6 12 -3.5 12.6 -4.8 12.3 -4.7 12.8 -5.9 12.6 -5.8ZM32.5 0 32.5 -2.6 32 -2.6 34 -4.1 36 -2.6 35.5 -2.6 35.5 0ZM36.3 0 36.3 -3.4 35.8 -3.4 38 -5.1 40.2 -3.4 39.7 -3.4 39.7 0ZM43.8 0 43.9 -3.5 44.1 -3.5 44.2 0ZM42.8 -4.8a1.2 1.2 0 1 1 0 .01zM41.9 -3.8a1.1 1.1 0 1 1 0 .01zM43.9 -3.8a1.1 1.1 0 1 1 0 .01zM42.9 -3.6a1.1 1.1 0 1 1 0 .01zM54 -5.6 54.5 -4.2 54.2 -4.3 54.8 -2.9 54.4 -3.1 55.1 -1.6 54.1 -1.7 54.1 -0.5 53.9 -0.5 53.9 -1.7 52.9 -1.6 53.6 -3.1 53.2 -2.9 53.8 -4.3 53.5 -4.2Z
boxes:
  - {include: looks/ornaments/shared.yaml}
  - if: part == 'ground'
    boxes:
      - {bleed: true, fill: "{{ look.ground }}", clip: true, decoration: true, low_ink: hide, boxes: [
          {path: M0 0H34L14 17ZM34 0L52 17 30 24ZM70 0H100L88 17ZM52 17L70 0V30ZM0 30L14 17V60L0 52ZM100 38V70L86 55ZM0 74L22 100H0ZM40 100L58 80 76 100ZM100 84V100L82 84Z,
           view: [100, 100], fill: "{{ deep | mix('white', 0.07) }}"}]}
  - {if: part == 'frame', radius: 3, stroke: "{{ look.accent }}", stroke_width: 0.5}
  - {if: part == 'title', text: "{{ title }}", rich: false, font: "{{ look.title_font }}", size: "{{ points }}",
     bold: true, caps: true, leading: 0.94}
  - {if: part == 'panel', radius: 3, fill: "{{ look.paper }}"}
  - {if: part == 'badge', sides: 6, start: 30, icon: "{{ look.icon }}", fill: "{{ look.accent }}", stroke: "{{ 'white' | pen(tone) }}", stroke_width: 0.6,
     color: "{{ tone | mix(look.accent | ink, 0.7) }}"}
  - if: part == 'rim'
    boxes:
      - {shape: outline, inset: "{{ gap }}", stroke: "{{ line }}", stroke_width: "{{ weight * 1.3 }}"}
  - if: part == 'cover'
    boxes:
      - {bleed: true, bottom: 18%, low_ink: hide, fill: ["{{ deep }}", "{{ deep }}", "{{ deep | mix(tone, 0.8) }}", "{{ tone | mix(light, 0.6) }}", "{{ light }}", "{{ light }}"]}
      - {path: M-15 0a15 15 0 1 1 0 .01z, x: 50%, y: 61%, fill: "#fffaea", stroke: "#fffaea50", stroke_width: 7, low_ink: hide}
      - {path: M0 30h70a8 14 0 0 0-18-12a14 24 0 0 0-30 0a12 14 0 0 0-22 12zM318 78h84a10 14 0 0 0-22-13a16 26 0 0 0-36 0a14 15 0 0 0-26 13z,
         view: [400, 100], y: 48%, height: 14%, fill: "#ffffff80", low_ink: hide}
      - {y: 42%, bottom: 18%, let: {the: "{{ dict(the, land=1 if look.land is none else look.land) }}"}, bleed: true, clip: true, decoration: true, low_ink: hide, boxes: [
          {include: looks/scenery/land-far.yaml, let: {far: "{{ tone | mix(light, 0.45) }}", mid: "{{ tone | mix('#10121c', 0.5) }}", lit: "{{ light }}"}},
          {include: looks/scenery/land-near.yaml, let: {near: "{{ deep }}"}}]}
      - {y: 81.5%, bleed: true, fill: "{{ look.ground }}", low_ink: hide}
      - {inset: 2, radius: 1.5, stroke: "{{ look.color | pen }}", low_ink: only}
      - {include: looks/ornaments/modern.yaml, let: {part: badge}, y: 5.5%, height: 12%, if: not low_ink}
      - {include: looks/ornaments/modern.yaml, let: {part: badge}, y: 47%, height: 29%, if: low_ink}
      - {include: looks/ornaments/modern.yaml, let: {part: title, points: 32}, x: 5, right: 5, y: 18.5%, height: 25%}
      - {if: tagline, text: "{{ tagline }}", x: 5, right: 5, y: 79.5%, height: 8.5%, size: 8.5}
      - {include: looks/ornaments/modern.yaml, let: {part: divider, line: "{{ look.accent }}"}, if: not tagline, x: 31%, right: 31%, y: 83%, height: 3}
