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
              sheen: ["#ffffff90", transparent, transparent, "#6a402040", "#50100080"], caps: false, tracking: 0, curve: 0, pitch: 0.8}
boxes:
  - {include: looks/ornaments/shared.yaml}
  - {if: part == 'ground', bleed: true, clip: true, decoration: true, low_ink: hide,
     fill: ["{{ pitch | mix(blood, 0.2) }}", "{{ pitch | mix(blood, 0.5) }}", "{{ pitch | mix(blood, 0.3) }}", "{{ pitch | mix(blood, 0.08) }}"], boxes: [
      {name: Cuts, stroke: "{{ pitch }}", stroke_width: 0.35, dash: [11, 1, 5, 2.4, 17, 0.8], opacity: 0.6,
       path: "{% for n in range(min(face.height + 12, 500) | int) %}M{{ n * 13 % 37 - 37 }} {{ n }}h{{ face.width + 50 }}{% endfor %}"}]}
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
      - {shape: star, sides: 24, waist: 0.88, fill: "{{ blood }}", stroke: "{{ pitch }}", stroke_width: 0.2}
      - {sides: 48, x: 12%, right: 12%, y: 12%, bottom: 12%, fill: "{{ bone }}", stroke: "{{ pitch }}", stroke_width: 0.3,
         icon: "{{ look.icon }}", style: horror, color: "{{ pitch }}"}
  - {if: part == 'rim', shape: outline, inset: "{{ gap }}", stroke: "{{ line }}", stroke_width: "{{ weight * 0.5 }}",
     dash: ["{{ weight * 9 }}", "{{ weight }}", "{{ weight * 3 }}", "{{ weight * 2 }}"]}
  - {if: part == 'cover', include: looks/ornaments/covers/frontispiece.yaml}
