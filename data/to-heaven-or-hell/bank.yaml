# Clouds if `good`, or else flames, along the foot of this box. Each is `step` mm wide.
let:
  unit: "{{ 'c0 -7 7 -7 7 -2 c0 -9 9 -9 9 -2 c1 -3 4 -1 4 4 ' if good else 'c0 -4 3 -4 3 -8 c3 2 1 5 4 6 c-1 -6 5 -6 4 -12 c6 4 2 9 4 11 q2 -1 2 -4 c3 2 1 5 3 7 ' }}"
  count: "{{ (face.width / step) | int + 3 }}"
boxes:
  - for: tone in (['#b9dcfb', '#e2f1ff', 'white'] if good else ['#c2201f', '#ff7a26', '#ffd45e'])
    x: "{{ -3 - step * 0.37 * loop.index }}"
    y: "{{ 22 * loop.index0 }}%"
    width: "{{ step * count }}"
    view: ["{{ 20 * count }}", 20]
    path: "M0 20 V14 {{ unit * count }} V20 Z"
    fill: "{{ tone }}"
