# Gilding on dark leather, and parchment with scooped corners. any.yaml lists the parts.
let:
  gold: "{{ look.accent }}"
  night: "{{ look.ground }}"
  gilt: ["{{ gold | mix('white', 0.6) }}", "{{ gold }}", "{{ gold | mix('#3a1c00', 0.5) }}"]
  lattice: M-130 0l130 182M0 0l-130 182M-120 0l130 182M10 0l-130 182M-110 0l130 182M20 0l-130 182M-100 0l130 182M30 0l-130 182M-90 0l130 182M40 0l-130 182M-80 0l130 182M50 0l-130 182M-70 0l130 182M60 0l-130 182M-60 0l130 182M70 0l-130 182M-50 0l130 182M80 0l-130 182M-40 0l130 182M90 0l-130 182M-30 0l130 182M100 0l-130 182M-20 0l130 182M110 0l-130 182M-10 0l130 182M120 0l-130 182M0 0l130 182M130 0l-130 182M10 0l130 182M140 0l-130 182M20 0l130 182M150 0l-130 182M30 0l130 182M160 0l-130 182M40 0l130 182M170 0l-130 182M50 0l130 182M180 0l-130 182M60 0l130 182M190 0l-130 182M70 0l130 182M200 0l-130 182M80 0l130 182M210 0l-130 182M90 0l130 182M220 0l-130 182M100 0l130 182M230 0l-130 182M110 0l130 182M240 0l-130 182M120 0l130 182M250 0l-130 182M130 0l130 182M260 0l-130 182M140 0l130 182M270 0l-130 182M150 0l130 182M280 0l-130 182M160 0l130 182M290 0l-130 182M170 0l130 182M300 0l-130 182M180 0l130 182M310 0l-130 182M190 0l130 182M320 0l-130 182
  seal: M50 0 57.8 10.8 69.1 3.8 72.2 16.7 85.4 14.6 83.3 27.8 96.2 30.9 89.2 42.2 100 50 89.2 57.8 96.2 69.1 83.3 72.2 85.4 85.4 72.2 83.3 69.1 96.2 57.8 89.2 50 100 42.2 89.2 30.9 96.2 27.8 83.3 14.6 85.4 16.7 72.2 3.8 69.1 10.8 57.8 0 50 10.8 42.2 3.8 30.9 16.7 27.8 14.6 14.6 27.8 16.7 30.9 3.8 42.2 10.8Z
  rule: M0 50L41 40V60ZM100 50L59 60V40Z
  stud: M50 0Q58 42 100 50Q58 58 50 100Q42 58 0 50Q42 42 50 0Z
  r: "{{ min(2.6, h / 4) }}"
  edge: "M{{ r }} 0H{{ w - r }}q0 {{ r }} {{ r }} {{ r }}V{{ h - r }}q-{{ r }} 0 -{{ r }} {{ r }}H{{ r }}q0 -{{ r }} -{{ r }} -{{ r }}V{{ r }}q{{ r }} 0 {{ r }} -{{ r }}Z"
  banner: "M0 0H{{ w }}l-{{ r }} {{ h / 2 }}L{{ w }} {{ h }}H0l{{ r }} -{{ h / 2 }}Z"
  brim: "{{ gold | mix('#3a1c00', 0.12) }}"
  brim_width: 0.6
  drop: ""
  pulp: paper
  hours: [sunset, dusk, dawn, night, day]
  lettering: {color: "{{ gold | mix('#ffe070', 0.6) if gold | ink == '#000000' else look.paper }}", halo: "#1c0e06", width: 6.5, shadow: "#000000b0", fall: [2%, 7%],
              sheen: ["#ffffffb0", "#fffbe0a0", "#ffd25030", "#a8500070", "#7a300090"], caps: false, tracking: 0, curve: 0, pitch: 0.86}
boxes:
  - {include: looks/ornaments/shared.yaml}
  - if: part == 'ground'
    boxes:
      - {bleed: true, fill: "{{ night }}", texture: leather, clip: true, decoration: true, low_ink: hide, boxes: [
          {fill: "{{ night }}", opacity: 0.55},
          {path: "{{ lattice }}", stroke: "{{ night | mix(gold, 0.14) }}"}]}
  - if: part == 'frame'
    boxes:
      - {stroke: "{{ gold }}", stroke_width: 0.45}
      - {inset: 0.9, stroke: "{{ gold }}", stroke_width: 0.15}
      - {for: "turn in [0, 180]", inset: 1.7, rotate: "{{ turn }}", scale: 0.6, include: parts/fantasy-vines.yaml, low_ink: hide}
  - if: part == 'panel'
    boxes:
      - {x: 0.6, right: 0.6, y: 1, bottom: 1, fill: ["#d9bf8a", "#f6ebcd", "#f9f0d8", "#f9f0d8", "#f6ebcd", "#d9bf8a"], gradient: right}
      - {x: -0.6, right: -0.6, height: 1.8, radius: 0.9, fill: ["#fff6dc", "#d9bf8a", "#8a6a38"]}
      - {x: -0.6, right: -0.6, bottom: 0, height: 1.8, radius: 0.9, fill: ["#fff6dc", "#d9bf8a", "#8a6a38"]}
  - if: part == 'badge'
    boxes:
      - {shape: star, sides: 16, waist: 0.72, start: 11.25, x: 4%, right: 4%, y: 4%, bottom: 4%, fill: "{{ gold | mix('#3a1c00', 0.5) }}"}
      - {shape: star, sides: 8, waist: 0.62, fill: "{{ gilt }}", gradient: diagonal}
      - {sides: 48, x: 14%, right: 14%, y: 14%, bottom: 14%, fill: ["{{ look.color | mix('#9cc4ff', 0.75) }}", "{{ look.color }}"], gradient: radial, stroke: "{{ gold }}", stroke_width: 0.4,
         icon: "{{ look.icon }}", style: fantasy, color: "{{ look.on_ground }}"}
  - {if: part == 'rim', shape: outline, inset: "{{ gap }}", stroke: "{{ line }}", stroke_width: "{{ weight * 0.8 }}", dash: [0, "{{ weight * 1.7 }}"]}
  - {if: part == 'cover', include: looks/ornaments/covers/window.yaml}
