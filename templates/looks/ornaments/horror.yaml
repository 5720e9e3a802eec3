# Dripping blood, and torn, stained paper. any.yaml lists the parts.
let:
  blood: "{{ look.accent }}"
  pitch: "{{ look.ground }}"
  bone: "{{ look.paper }}"
  seal: M50 2C62-3 70 8 80 12S100 30 97 44 103 70 90 80 72 100 56 98 30 102 20 90 0 74 3 58-3 30 10 20 34 6 50 2Z
  rule: M0 50L41 40V60ZM100 50L59 60V40Z
  stud: M50 0Q56 26 76 54A30 30 0 1 1 24 54Q44 26 50 0Z
  tears: [0.2, 0.9, 0.1, 0.5, 1.3, 0.3, 0, 0.7, 0.4, 1.1, 0.1, 0.6, 0.2]
  across: "{{ max(w // 3.1, 3) | int }}"
  down: "{{ max(h // 3.7, 2) | int }}"
  depth: "{{ min(1, h / 12) }}"
  edge: >-
    {% if part in ['sheet', 'window', 'plaque', 'panel', 'mat'] %}M0 0{% for n in range(1, across) %} {{ w * n / across }} {{ tears[n % 13] * depth }}{% endfor %}
    {%- for n in range(down) %} {{ w - tears[n * 2 % 13] }} {{ h * n / down }}{% endfor %}
    {%- for n in range(across, 0, -1) %} {{ w * n / across }} {{ h - tears[n * 5 % 13] * depth }}{% endfor %}
    {%- for n in range(down, 0, -1) %} {{ tears[n * 3 % 13] }} {{ h * n / down }}{% endfor %}Z{% endif %}
  banner: "{{ edge }}"
  brim: "#2a180c90"
  brim_width: 0.3
  drop: ""
  pulp: paper
  hours: [blood, night, mist, storm]
  lettering: {color: "{{ bone }}", halo: "#0b0606", width: 5, shadow: "{{ blood }}", fall: [0%, 6%],
              sheen: ["#ffffff90", transparent, "{{ blood ~ '20' if blood | length == 7 else 'transparent' }}", "#70000090", "#500000b0"], caps: false, tracking: 0, curve: 0, pitch: 0.8}
boxes:
  - {include: looks/ornaments/shared.yaml}
  - {if: part == 'ground', bleed: true, texture: stone, decoration: true, low_ink: hide,
     fill: ["{{ pitch | mix(blood, 0.12) }}", "{{ pitch | mix(blood, 0.42) }}", "{{ pitch | mix(blood, 0.2) }}", "{{ pitch }}"]}
  - if: part == 'frame'
    boxes:
      - {stroke: "{{ blood }}", stroke_width: 0.4}
      - {path: M0 4V0H4L1 1Z, fill: "{{ blood }}"}
      - {path: M0 4V0H-4L-1 1Z, x: 100%, fill: "{{ blood }}"}
      - {path: M0 -4V0H4L1 -1Z, y: 100%, fill: "{{ blood }}"}
      - {path: M0 -4V0H-4L-1 -1Z, x: 100%, y: 100%, fill: "{{ blood }}"}
  - {if: part == 'panel', path: "{{ edge }}", view: ["{{ w }}", "{{ h }}"], fill: ["#ece3cb", "#e4d8ba", "#c4b38c"], gradient: radial, texture: paper}
  - if: part == 'badge'
    boxes:
      - {sides: 48, fill: ["{{ bone }}", "{{ bone | mix(blood, 0.25) }}", "{{ blood }}"], gradient: radial, stroke: "{{ blood | mix('black', 0.45) }}", stroke_width: 0.6,
         icon: "{{ look.icon }}", style: horror, color: "{{ pitch }}"}
  - {if: part == 'rim', shape: outline, inset: "{{ gap }}", stroke: "{{ line }}", stroke_width: "{{ weight * 0.5 }}",
     dash: ["{{ weight * 9 }}", "{{ weight }}", "{{ weight * 3 }}", "{{ weight * 2 }}"]}
  - if: part == 'cover'
    boxes:
      - {bleed: true, fill: "{{ pitch }}", low_ink: hide}
      - {include: looks/ornaments/horror.yaml, let: {part: stage, tall: 35, foot: 10}, bottom: 32, bleed: true}
      - {bleed: true, bottom: 31.5, height: 8, fill: [transparent, "{{ pitch }}"], decoration: true, low_ink: hide}
      - {bleed: true, height: 1, fill: "{{ blood }}", low_ink: hide}
      - {path: M0 0V2q1.5 -1.6 3 0c.3 .5 .2 1 0 1.6a0.7 .8 0 0 0 1.4 0c-.2 -0.6 -.3 -1.1 0 -1.6q0.6 -1.6 1.2 0c.3 .5 .2 2.7 0 4.5a0.5 .8 0 0 0 1 0c-.2 -1.8 -.3 -4 0 -4.5q1 -1.6 2 0c.3 .5 .2 0.5 0 0.8a0.7 .8 0 0 0 1.4 0c-.2 -0.3 -.3 -0.3 0 -0.8q1 -1.6 2 0c.3 .5 .2 1 0 1.7a0.4 .8 0 0 0 0.8 0c-.2 -0.7 -.3 -1.2 0 -1.7q1 -1.6 2 0c.3 .5 .2 1.6 0 2.6a0.5 .8 0 0 0 1 0c-.2 -1 -.3 -2.1 0 -2.6q1 -1.6 2 0c.3 .5 .2 2.5 0 4.1a0.4 .8 0 0 0 0.8 0c-.2 -1.6 -.3 -3.6 0 -4.1q2.2 -1.6 4.5 0c.3 .5 .2 0.6 0 1a0.5 .8 0 0 0 1 0c-.2 -0.4 -.3 -0.5 0 -1q2.2 -1.6 4.5 0c.3 .5 .2 2.6 0 4.4a0.4 .8 0 0 0 0.8 0c-.2 -1.8 -.3 -3.9 0 -4.4q0.6 -1.6 1.2 0c.3 .5 .2 1.9 0 3.2a0.4 .8 0 0 0 0.8 0c-.2 -1.3 -.3 -2.7 0 -3.2q2.2 -1.6 4.5 0c.3 .5 .2 0.5 0 0.9a0.4 .8 0 0 0 0.8 0c-.2 -0.4 -.3 -0.4 0 -0.9q0.6 -1.6 1.2 0c.3 .5 .2 2.7 0 4.5a0.4 .8 0 0 0 0.8 0c-.2 -1.8 -.3 -4 0 -4.5q1 -1.6 2 0c.3 .5 .2 0.8 0 1.3a0.4 .8 0 0 0 0.8 0c-.2 -0.5 -.3 -0.8 0 -1.3q1 -1.6 2 0c.3 .5 .2 3.4 0 5.6a0.7 .8 0 0 0 1.4 0c-.2 -2.2 -.3 -5.1 0 -5.6q1 -1.6 2 0c.3 .5 .2 3.8 0 6.3a0.4 .8 0 0 0 0.8 0c-.2 -2.5 -.3 -5.8 0 -6.3q1 -1.6 2 0c.3 .5 .2 0.8 0 1.4a0.5 .8 0 0 0 1 0c-.2 -0.6 -.3 -0.9 0 -1.4q1.5 -1.6 3 0c.3 .5 .2 0.6 0 1a0.5 .8 0 0 0 1 0c-.2 -0.4 -.3 -0.5 0 -1q1 -1.6 2 0c.3 .5 .2 0.5 0 0.8a0.5 .8 0 0 0 1 0c-.2 -0.3 -.3 -0.3 0 -0.8q1.5 -1.6 3 0c.3 .5 .2 1.7 0 2.9a0.7 .8 0 0 0 1.4 0c-.2 -1.2 -.3 -2.4 0 -2.9q1.5 -1.6 3 0c.3 .5 .2 0.8 0 1.4a0.4 .8 0 0 0 0.8 0c-.2 -0.6 -.3 -0.9 0 -1.4q1.5 -1.6 3 0c.3 .5 .2 2.3 0 3.8a0.5 .8 0 0 0 1 0c-.2 -1.5 -.3 -3.3 0 -3.8q1 -1.6 2 0c.3 .5 .2 1.3 0 2.2a0.5 .8 0 0 0 1 0c-.2 -0.9 -.3 -1.7 0 -2.2q1 -1.6 2 0c.3 .5 .2 0.7 0 1.2a0.4 .8 0 0 0 0.8 0c-.2 -0.5 -.3 -0.7 0 -1.2q0.6 -1.6 1.2 0c.3 .5 .2 1 0 1.6a0.7 .8 0 0 0 1.4 0c-.2 -0.6 -.3 -1.1 0 -1.6q2.2 -1.6 4.5 0c.3 .5 .2 1.6 0 2.7a0.4 .8 0 0 0 0.8 0c-.2 -1.1 -.3 -2.2 0 -2.7q2.2 -1.6 4.5 0c.3 .5 .2 1 0 1.7a0.5 .8 0 0 0 1 0c-.2 -0.7 -.3 -1.2 0 -1.7q0.6 -1.6 1.2 0c.3 .5 .2 0.5 0 0.8a0.5 .8 0 0 0 1 0c-.2 -0.3 -.3 -0.3 0 -0.8q1 -1.6 2 0c.3 .5 .2 3.9 0 6.5a0.7 .8 0 0 0 1.4 0c-.2 -2.6 -.3 -6 0 -6.5q1 -1.6 2 0c.3 .5 .2 2.6 0 4.3a0.4 .8 0 0 0 0.8 0c-.2 -1.7 -.3 -3.8 0 -4.3q2.2 -1.6 4.5 0c.3 .5 .2 1.4 0 2.4a0.5 .8 0 0 0 1 0c-.2 -1 -.3 -1.9 0 -2.4V0Z,
         view: [103, 10], bleed: true, y: 0.9, height: 7, fill: ["{{ blood }}", "{{ blood | mix('black', 0.4) }}"], decoration: true, low_ink: hide}
      - {include: looks/ornaments/horror.yaml, let: {part: frame}, inset: 2, if: low_ink}
      - {name: Title, x: 4, right: 4, y: "{{ h - (40 if tagline else 35) }}", height: 23, boxes: [{include: looks/ornaments/horror.yaml, let: {part: logo, w: "{{ w - 8 }}", h: 23}}]}
      - {if: tagline, text: "{{ tagline }}", x: 5, right: 5, bottom: 10.6, height: 6.6, size: 7.6, leading: 1, italic: true}
