# Fine lines on bare paper, for `playtest` and `blank`. any.yaml lists the parts.
let:
  seal: ""
  rule: M6 47H41V53H6ZM59 47H94V53H59Z
  stud: M10 50a40 40 0 1 1 0 .01z
  edge: "M0 0H{{ w }}V{{ h }}H0Z"
  banner: "{{ edge }}"
  brim: "{{ look.color | mix('white', 0.5) }}"
  brim_width: 0.15
  drop: ""
  pulp: ""
  lettering: {color: "{{ look.on_ground }}", halo: "", width: 0, shadow: "", fall: [0, 0], sheen: "", caps: false, tracking: 0, curve: 0, pitch: 0.92}
boxes:
  - {include: looks/ornaments/shared.yaml}
  - {if: part == 'frame', radius: 1.5, stroke: "{{ look.color }}"}
  - {if: part == 'panel', radius: 1.5, stroke: "{{ look.color | mix('white', 0.5) }}", stroke_width: 0.15}
  - {if: part == 'badge', sides: 48, icon: "{{ look.icon }}", stroke: "{{ look.color if look.icon }}", color: "{{ look.color }}"}
  - if: part == 'rim'
    boxes:
      - {shape: outline, inset: "{{ gap }}", stroke: "{{ line }}", stroke_width: "{{ weight * 0.5 }}"}
  - if: part == 'cover'
    boxes:
      - {include: looks/ornaments/pencil.yaml, let: {part: frame}, inset: 2}
      - {include: looks/ornaments/pencil.yaml, let: {part: badge}, y: 12%, height: 18%}
      - {include: looks/ornaments/pencil.yaml, let: {part: title, points: 28}, x: 6, right: 6, y: 33%, height: 27%}
      - {include: looks/ornaments/pencil.yaml, let: {part: divider, line: "{{ look.color }}"}, width: 25, x: 50%, offset: [-12.5, 0], y: 62%, height: 3}
      - {if: tagline, text: "{{ tagline }}", x: 7, right: 7, y: 68%, height: 12%, size: 9}
