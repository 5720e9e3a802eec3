# A console's lit lines and cut corners. any.yaml lists the parts.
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
  r: "{{ min(4, h / 3) }}"
  edge: "M{{ r }} 0H{{ w * 0.62 }}l{{ r / 4 }} {{ r / 4 }}H{{ w }}V{{ h - r }}l-{{ r }} {{ r }}H{{ w * 0.38 }}l-{{ r / 4 }} -{{ r / 4 }}H0V{{ r }}Z"
  banner: "M0 0H{{ w - r }}l{{ r }} {{ r }}V{{ h }}H{{ r }}l-{{ r }} -{{ r }}Z"
  brim: "{{ tone }}"
  brim_width: 0.45
  drop: ""
  pulp: ""
  hours: [night, dusk, neon]
  lettering: {color: "#e8f6ff", halo: "{{ hull }}", width: 6, shadow: "{{ tone }}", fall: [0%, 5%],
              sheen: [transparent, transparent, "#1878b080", "#ffffff40", transparent], caps: true, tracking: 0.03, curve: 0, pitch: 1}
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
  - if: part == 'panel'
    boxes:
      - {path: M0 0H100V84L94 100H0Z, view: [100, 100], fill: "{{ tone | mix('#090d16', 0.8) }}", stroke: "{{ neon }}", stroke_width: 0.2}
      - {path: M0 5V0H10, stroke: "{{ neon }}", stroke_width: 0.7}
  - if: part == 'badge'
    boxes:
      - {sides: 48, stroke: "{{ accent }}", stroke_width: 0.6, dash: [7, 1, 1.5, 1]}
      - {sides: 48, x: 8%, right: 8%, y: 8%, bottom: 8%, icon: "{{ look.icon }}", style: scifi, fill: ["{{ hull | mix(tone, 0.6) }}", "{{ hull }}"], gradient: radial,
         stroke: "{{ neon }}", color: "{{ pale }}"}
  - {if: part == 'rim', shape: outline, inset: "{{ gap }}", stroke: "{{ line }}", stroke_width: "{{ weight * 0.8 }}",
     dash: ["{{ weight * 12 }}", "{{ weight * 1.5 }}", "{{ weight * 2 }}", "{{ weight * 1.5 }}"]}
  - if: part == 'cover'
    let: {hem: "{{ 18.5 if tagline else 12 }}"}
    boxes:
      - {bleed: true, fill: "{{ hull }}", low_ink: hide}
      - {include: looks/ornaments/scifi.yaml, let: {part: stage, tall: 36, foot: 7}, bottom: "{{ hem - 0.5 }}", bleed: true}
      - {bleed: true, height: 30, fill: ["{{ hull ~ 'c0' }}", transparent], decoration: true, low_ink: hide}
      - {name: Console, path: "M-30 -3H8l3 3H{{ w - 11 }}l3 -3H{{ w + 30 }}V60H-30Z", y: "{{ h - hem }}", fill: "{{ hull }}", stroke: "{{ neon }}", stroke_width: 0.4,
         decoration: true, low_ink: hide}
      - {name: Brackets, decoration: true, stroke: "{{ neon }}", stroke_width: 0.4,
         path: "M2.2 22V6l3.8 -3.8H20M{{ w - 2.2 }} 22V6l-3.8 -3.8H{{ w - 20 }}M2.2 {{ h - hem }}V{{ h - 2.2 }}H{{ w - 2.2 }}V{{ h - hem }}"}
      - {path: M-5 0h1.8l-.7 1h-1.8zM-2.2 0h1.8l-.7 1h-1.8zM.6 0h1.8l-.7 1h-1.8zM3.4 0h1.8l-.7 1h-1.8z, x: 50%, y: 1.7, fill: "{{ accent }}", decoration: true}
      - {name: Emblem, if: "not cover_cast(box.pictures if box is defined else [], 260 * k).has_emblem", right: 3.6, y: 28, width: 8.4, height: 8.4, decoration: true,
         include: looks/ornaments/scifi.yaml, let: {part: badge}}
      - {name: Title, x: 4.5, right: 4.5, y: 5, height: 22, boxes: [{include: looks/ornaments/scifi.yaml, let: {part: logo, w: "{{ w - 9 }}", h: 22}}]}
      - {if: tagline, text: "{{ tagline }}", x: 5, right: 5, bottom: 10.6, height: 6.8, size: 7.2, leading: 1, color: "{{ pale }}"}
