# A console's lines, a grid and a ringed planet. any.yaml lists the parts.
let:
  tone: "{{ look.color }}"
  accent: "{{ look.accent }}"
  hull: "{{ look.ground }}"
  neon: "{{ tone | mix('white', 0.38) }}"
  pale: "{{ tone | mix('white', 0.75) }}"
  mesh: M0 3H200M3 0V200M0 9H200M9 0V200M0 15H200M15 0V200M0 21H200M21 0V200M0 27H200M27 0V200M0 33H200M33 0V200M0 39H200M39 0V200M0 45H200M45 0V200M0 51H200M51 0V200M0 57H200M57 0V200M0 63H200M63 0V200M0 69H200M69 0V200M0 75H200M75 0V200M0 81H200M81 0V200M0 87H200M87 0V200M0 93H200M93 0V200M0 99H200M99 0V200M0 105H200M105 0V200M0 111H200M111 0V200M0 117H200M117 0V200M0 123H200M123 0V200M0 129H200M129 0V200M0 135H200M135 0V200M0 141H200M141 0V200M0 147H200M147 0V200M0 153H200M153 0V200M0 159H200M159 0V200M0 165H200M165 0V200M0 171H200M171 0V200M0 177H200M177 0V200M0 183H200M183 0V200M0 189H200M189 0V200M0 195H200M195 0V200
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
      - {path: M0 0H100V84L94 100H0Z, view: [100, 100], fill: "{{ look.paper }}"}
      - {width: 0.9, fill: "{{ tone }}"}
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
          {path: M105.2 94.3 105.3 94.7 105.6 94.8 105.3 94.9 105.2 95.2 105.1 94.9 104.7 94.8 105.1 94.7ZM10 46h.3v.3h-.3zM106 21h.3v.3h-.3zM94 85h.3v.3h-.3zM93.9 24.7 94 25.1 94.4 25.2 94 25.3 93.9 25.6 93.8 25.3 93.4 25.2 93.8 25.1ZM4 74h.3v.3h-.3zM87 20h.3v.3h-.3zM55 81h.3v.3h-.3zM43.3 71.6 43.4 72.2 44 72.3 43.4 72.4 43.3 73 43.1 72.4 42.6 72.3 43.1 72.2ZM47 69h.3v.3h-.3zM56 64h.3v.3h-.3zM34 4h.3v.3h-.3zM95.8 35.7 96 36.3 96.5 36.4 96 36.5 95.8 37.1 95.7 36.5 95.1 36.4 95.7 36.3ZM48 54h.3v.3h-.3zM67 21h.3v.3h-.3zM71 22h.3v.3h-.3zM26 1.9 26.1 2.3 26.5 2.4 26.1 2.5 26 2.9 25.9 2.5 25.5 2.4 25.9 2.3ZM17 65h.3v.3h-.3zM65 46h.3v.3h-.3zM65 86h.3v.3h-.3zM61.6 99 61.7 99.4 62.1 99.5 61.7 99.6 61.6 100.1 61.5 99.6 61 99.5 61.5 99.4ZM53 94h.3v.3h-.3zM67 97h.3v.3h-.3zM46 75h.3v.3h-.3zM38.9 97.4 39.1 98 39.6 98.1 39.1 98.2 38.9 98.8 38.8 98.2 38.2 98.1 38.8 98ZM20 96h.3v.3h-.3zM51 91h.3v.3h-.3zM94 59h.3v.3h-.3zM72 24.5 72.1 24.9 72.5 25 72.1 25.1 72 25.5 71.9 25.1 71.5 25 71.9 24.9ZM63 64h.3v.3h-.3zM65 45h.3v.3h-.3zM84 58h.3v.3h-.3zM99 45.5 99.1 46 99.5 46.1 99.1 46.2 99 46.7 98.8 46.2 98.4 46.1 98.8 46ZM71 92h.3v.3h-.3zM58 62h.3v.3h-.3zM84 28h.3v.3h-.3zM103.5 80.8 103.6 81.3 104.1 81.5 103.6 81.6 103.5 82.1 103.3 81.6 102.8 81.5 103.3 81.3ZM78 34h.3v.3h-.3zM98 61h.3v.3h-.3zM39 38h.3v.3h-.3zM105.3 70.1 105.4 70.5 105.9 70.6 105.4 70.7 105.3 71.2 105.2 70.7 104.7 70.6 105.2 70.5ZM66 64h.3v.3h-.3zM83 78h.3v.3h-.3zM75 52h.3v.3h-.3zM34.3 20.2 34.4 20.7 34.9 20.8 34.4 20.9 34.3 21.3 34.2 20.9 33.7 20.8 34.2 20.7ZM87 79h.3v.3h-.3zM9 43h.3v.3h-.3zM92 1h.3v.3h-.3zM99.8 18.5 100 19 100.5 19.1 100 19.3 99.8 19.8 99.7 19.3 99.2 19.1 99.7 19ZM7 73h.3v.3h-.3zM83 6h.3v.3h-.3zM34 75h.3v.3h-.3zM24.9 87.1 25 87.5 25.4 87.5 25 87.6 24.9 88 24.8 87.6 24.5 87.5 24.8 87.5ZM66 17h.3v.3h-.3zM109 34h.3v.3h-.3zM31 26h.3v.3h-.3zM103.8 5.4 103.9 5.9 104.5 6 103.9 6.2 103.8 6.7 103.7 6.2 103.1 6 103.7 5.9ZM97 4h.3v.3h-.3zM7 46h.3v.3h-.3zM46 22h.3v.3h-.3zM27.4 1.9 27.5 2.2 27.9 2.3 27.5 2.4 27.4 2.8 27.3 2.4 27 2.3 27.3 2.2ZM8 3h.3v.3h-.3zM5 93h.3v.3h-.3zM2 47h.3v.3h-.3zM28.1 80.9 28.2 81.2 28.6 81.3 28.2 81.4 28.1 81.8 28 81.4 27.7 81.3 28 81.2ZM23 66h.3v.3h-.3zM88 0h.3v.3h-.3zM49 75h.3v.3h-.3zM4.7 98.5 4.8 98.9 5.2 99 4.8 99.1 4.7 99.5 4.6 99.1 4.3 99 4.6 98.9ZM4 0h.3v.3h-.3zM44 78h.3v.3h-.3zM80 95h.3v.3h-.3zM82.2 28 82.4 28.5 82.8 28.6 82.4 28.7 82.2 29.2 82.1 28.7 81.7 28.6 82.1 28.5ZM39 57h.3v.3h-.3zM70 98h.3v.3h-.3zM77 94h.3v.3h-.3zM5 25.9 5.1 26.3 5.6 26.4 5.1 26.5 5 26.9 4.9 26.5 4.5 26.4 4.9 26.3ZM79 90h.3v.3h-.3zM19 60h.3v.3h-.3zM28 11h.3v.3h-.3zM72.7 31.2 72.8 31.5 73.1 31.6 72.8 31.7 72.7 32.1 72.6 31.7 72.2 31.6 72.6 31.5ZM57 16h.3v.3h-.3zM66 74h.3v.3h-.3zM99 50h.3v.3h-.3zM53.6 32.1 53.7 32.7 54.2 32.8 53.7 32.9 53.6 33.5 53.4 32.9 52.9 32.8 53.4 32.7ZM43 33h.3v.3h-.3zM33 77h.3v.3h-.3zM53 83h.3v.3h-.3zM2 55.3 2.1 55.7 2.4 55.8 2.1 55.9 2 56.3 1.9 55.9 1.5 55.8 1.9 55.7ZM7 32h.3v.3h-.3z, fill: "#ffffffc0"}]}
      - {bleed: true, y: 36%, bottom: 19%, clip: true, include: parts/scifi-scene.yaml, let: {the: "{{ dict(the, art_scale=1.05) }}"}}
      - {bleed: true, y: 75%, height: 6.2%, fill: [transparent, "{{ hull }}"], low_ink: hide}
      - {include: looks/ornaments/scifi.yaml, let: {part: frame}, inset: 2}
      - {include: looks/ornaments/scifi.yaml, let: {part: badge}, y: 6%, height: 10%, if: not low_ink and game.theme.icon}
      - {include: looks/ornaments/scifi.yaml, let: {part: badge}, y: 45%, height: 29%, if: low_ink}
      - {include: looks/ornaments/scifi.yaml, let: {part: title, points: 22}, x: 5, right: 5, y: "{{ '17%' if game.theme.icon else '9%' }}", bottom: 62%}
      - {if: tagline, text: "{{ tagline }}", x: 5, right: 5, y: 79.5%, height: 8.5%, size: 7.5, color: "{{ pale }}"}
      - {include: looks/ornaments/scifi.yaml, let: {part: divider, line: "{{ look.accent }}"}, if: not tagline, x: 31%, right: 31%, y: 83%, height: 3}
