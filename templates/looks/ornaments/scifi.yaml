# A console's lines, a grid and a ringed planet. any.yaml lists the parts.
let:
  tone: "{{ look.color }}"
  accent: "{{ look.accent }}"
  hull: "{{ look.ground }}"
  neon: "{{ tone | mix('white', 0.38) }}"
  pale: "{{ tone | mix('white', 0.75) }}"
  mesh: M0 3H200M3 0V200M0 9H200M9 0V200M0 15H200M15 0V200M0 21H200M21 0V200M0 27H200M27 0V200M0 33H200M33 0V200M0 39H200M39 0V200M0 45H200M45 0V200M0 51H200M51 0V200M0 57H200M57 0V200M0 63H200M63 0V200M0 69H200M69 0V200M0 75H200M75 0V200M0 81H200M81 0V200M0 87H200M87 0V200M0 93H200M93 0V200M0 99H200M99 0V200M0 105H200M105 0V200M0 111H200M111 0V200M0 117H200M117 0V200M0 123H200M123 0V200M0 129H200M129 0V200M0 135H200M135 0V200M0 141H200M141 0V200M0 147H200M147 0V200M0 153H200M153 0V200M0 159H200M159 0V200M0 165H200M165 0V200M0 171H200M171 0V200M0 177H200M177 0V200M0 183H200M183 0V200M0 189H200M189 0V200M0 195H200M195 0V200
  seal: M30 3H70L97 30V70L70 97H30L3 70V30Z
  rule: M0 46H24V54H0ZM76 46H100V54H76ZM28 25h3l-2 50h-3zM33 25h3l-2 50h-3zM38 25h3l-2 50h-3zM61 25h3l-2 50h-3zM66 25h3l-2 50h-3zM71 25h3l-2 50h-3z
  stud: M50 8L96 88H4Z
  strip: M0 0 0 -1 8 -1 10 -3 20 -3 22 -1 34 -1 37 -4 44 -4 45 -2.6 52 -2.6 53.6 -1 60.1 -1 60.1 0ZM13 -7h0.3v4h-0.3zM12.6 -7a0.6 0.6 0 1 1 0 .01zM24 -1.8 24.8 -3 26 -3 25.2 -1.8ZM26.4 -1.8 27.2 -3 28.4 -3 27.6 -1.8ZM28.8 -1.8 29.6 -3 30.8 -3 30 -1.8ZM38-4a2.6 2.6 0 0 1 5.2 0Z
boxes:
  - {include: looks/ornaments/shared.yaml}
  - if: part == 'ground'
    boxes:
      - {bleed: true, fill: "{{ look.ground }}", clip: true, decoration: true, low_ink: hide, boxes: [
          {path: "{{ mesh }}", stroke: "{{ hull | mix(tone, 0.16) }}", stroke_width: 0.15}]}
  - if: part == 'frame'
    boxes:
      - {path: M0 4L5.5 0H62L64 1.5H100V96L94.5 100H38L36 98.5H0Z, view: [100, 100], stroke: "{{ neon }}", stroke_width: 0.35}
      - {path: M0 0h1.6l-.6 .8h-1.6zM2.4 0h1.6l-.6 .8h-1.6zM4.8 0h1.6l-.6 .8h-1.6zM7.2 0h1.6l-.6 .8h-1.6z, x: 67%, fill: "{{ accent }}", decoration: true}
  - {if: part == 'title', text: "{{ title }}", rich: false, font: "{{ look.title_font }}", size: "{{ points }}",
     bold: true, caps: true, leading: 1.08, tracking: 0.03}
  - if: part == 'panel'
    boxes:
      - {path: M0 0H100V84L94 100H0Z, view: [100, 100], fill: "{{ tone | mix('#090d16', 0.8) }}", stroke: "{{ neon }}", stroke_width: 0.2}
      - {path: M0 5V0H10, stroke: "{{ neon }}", stroke_width: 0.7}
  - if: part == 'badge'
    boxes:
      - {sides: 48, stroke: "{{ accent }}", stroke_width: 0.6, dash: [7, 1, 1.5, 1]}
      - {sides: 48, x: 8%, right: 8%, y: 8%, bottom: 8%, icon: "{{ look.icon }}", fill: "{{ hull }}", stroke: "{{ neon }}", color: "{{ pale }}"}
  - if: part == 'rim'
    boxes:
      - {shape: outline, inset: "{{ gap - weight * 0.6 }}", stroke: "{{ line }}", stroke_width: "{{ weight * 1.2 }}", dash: ["{{ weight * 16 }}", "{{ weight * 1.5 }}", "{{ weight * 2 }}", "{{ weight * 1.5 }}"]}
      - {shape: outline, inset: "{{ gap + weight * 0.9 }}", stroke: "{{ line }}", stroke_width: "{{ weight * 0.3 }}"}
  - if: part == 'cover'
    boxes:
      - {bleed: true, clip: true, decoration: true, fill: "{{ hull }}", low_ink: hide, boxes: [
          {path: M105.2 37.5 105.3 37.8 105.6 37.9 105.3 38 105.2 38.3 105.1 38 104.7 37.9 105.1 37.8ZM10 23h.3v.3h-.3zM106 10h.3v.3h-.3zM94 19h.3v.3h-.3zM27.7 8.1 27.8 8.4 28.1 8.5 27.8 8.6 27.7 8.9 27.6 8.6 27.2 8.5 27.6 8.4ZM87 10h.3v.3h-.3zM55 25h.3v.3h-.3zM102 32h.3v.3h-.3zM104.4 21.2 104.5 21.7 105 21.8 104.5 21.9 104.4 22.3 104.3 21.9 103.9 21.8 104.3 21.7ZM34 2h.3v.3h-.3zM3 23h.3v.3h-.3zM59 20h.3v.3h-.3zM99.9 16.3 100 16.8 100.5 16.9 100 17.1 99.9 17.6 99.7 17.1 99.2 16.9 99.7 16.8ZM21 35h.3v.3h-.3zM22 15h.3v.3h-.3zM29 1h.3v.3h-.3zM19.4 6.4 19.6 6.8 20 6.9 19.6 7.1 19.4 7.5 19.3 7.1 18.9 6.9 19.3 6.8ZM46 32h.3v.3h-.3zM86 35h.3v.3h-.3zM23 28h.3v.3h-.3zM87.6 28.7 87.8 29.2 88.3 29.4 87.8 29.5 87.6 30 87.5 29.5 87 29.4 87.5 29.2ZM97 23h.3v.3h-.3zM101 37h.3v.3h-.3zM45 23h.3v.3h-.3zM107.9 38 108 38.4 108.4 38.5 108 38.6 107.9 38.9 107.8 38.6 107.4 38.5 107.8 38.4ZM96 25h.3v.3h-.3zM91 29h.3v.3h-.3zM83 33h.3v.3h-.3zM27.5 10.6 27.6 11 28 11.2 27.6 11.3 27.5 11.7 27.4 11.3 26.9 11.2 27.4 11ZM65 22h.3v.3h-.3zM84 29h.3v.3h-.3zM59 22h.3v.3h-.3zM62.4 36.2 62.6 36.7 63.1 36.8 62.6 36.9 62.4 37.4 62.3 36.9 61.8 36.8 62.3 36.7ZM62 14h.3v.3h-.3zM41 10h.3v.3h-.3zM78 17h.3v.3h-.3zM85 18.7 85.1 19.1 85.5 19.2 85.1 19.3 85 19.7 84.9 19.3 84.5 19.2 84.9 19.1ZM102 32h.3v.3h-.3zM71 33h.3v.3h-.3zM64 39h.3v.3h-.3zM64.7 12 64.8 12.4 65.2 12.5 64.8 12.6 64.7 13 64.6 12.6 64.2 12.5 64.6 12.4ZM65 23h.3v.3h-.3zM87 39h.3v.3h-.3zM9 21h.3v.3h-.3zM79.9 35.8 80 36.2 80.3 36.3 80 36.4 79.9 36.8 79.8 36.4 79.4 36.3 79.8 36.2ZM95 6h.3v.3h-.3z, fill: "#ffffffc0"}]}
      - {bleed: true, y: 36%, bottom: 19%, clip: true, include: parts/scifi-scene.yaml, let: {the: "{{ dict(the, art_scale=1.05) }}"}}
      - {bleed: true, y: 75%, height: 6.2%, fill: [transparent, "{{ hull }}"], low_ink: hide}
      - {include: looks/ornaments/scifi.yaml, let: {part: frame}, inset: 2}
      - {include: looks/ornaments/scifi.yaml, let: {part: badge}, y: 6%, height: 10%, if: not low_ink and game.theme.icon}
      - {include: looks/ornaments/scifi.yaml, let: {part: badge}, y: 45%, height: 29%, if: low_ink}
      - {include: looks/ornaments/scifi.yaml, let: {part: title, points: 22}, x: 5, right: 5, y: "{{ '17%' if game.theme.icon else '9%' }}", bottom: 62%}
      - {if: tagline, text: "{{ tagline }}", x: 5, right: 5, y: 79.5%, height: 8.5%, size: 7.5, color: "{{ pale }}"}
      - {include: looks/ornaments/scifi.yaml, let: {part: divider, line: "{{ look.accent }}"}, if: not tagline, x: 31%, right: 31%, y: 83%, height: 3}
