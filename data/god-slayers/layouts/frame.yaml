# What every poker card shares: a picture `h` tall in a pointed window, a name plate and a pale panel for its words.
let:
  w: 56.5
  window: "M0 {{ h }}V9L2 7V4.5L6.5 2H22L28.25 0L34.5 2H50L54.5 4.5V7L56.5 9V{{ h }}Z"
  edge: "{{ sky.glow | mix(sky.mid, 0.45) }}"
boxes:
  - {include: layouts/obsidian.yaml}
  - x: 3.5
    y: 3.2
    width: "{{ w }}"
    height: "{{ h }}"
    path: "{{ window }}"
    clip: true
    stroke: "{{ edge }}"
    stroke_width: 0.45
    boxes: [{include: layouts/scene.yaml}]
  - x: 3.5
    right: 3.5
    y: "{{ h + 3.2 }}"
    bottom: 3.2
    path: "M0 0H56.5V{{ 79.5 - h }}L53.5 {{ 82.5 - h }}H3L0 {{ 79.5 - h }}Z"
    fill: "{{ [values.bone | mix(sky.glow, 0.4), values.bone, values.bone] }}"
    stroke: "{{ edge }}"
    stroke_width: 0.3
  - x: 3
    right: 3
    y: "{{ h + 0.2 }}"
    height: 8.6
    path: M0 4.3L3 3.2L5.5 0H52L54.5 3.2L57.5 4.3L54.5 5.4L52 8.6H5.5L3 5.4Z
    fill: "{{ [sky.mid | mix(sky.deep, 0.45), sky.deep] }}"
    stroke: "{{ edge }}"
    stroke_width: 0.4
  - {text: "{{ card.name }}", font: Pirata One, size: 17, leading: 1, color: "{{ values.bone }}", align: center, valign: middle, x: 9, right: 9, y: "{{ h + 0.7 }}", height: 7.6}
