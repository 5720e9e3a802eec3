background: "{{ 'white' if low_ink else '#120d11' }}"
boxes:
  - {shape: outline, inset: 1.1, fill: "{{ 'white' if low_ink else card.color }}", stroke: "{{ card.color if low_ink else '#f6ecdb' }}", stroke_width: 0.3}
  - {icon: "{{ card.icon }}", color: "{{ 'black' if low_ink else card.color | ink }}", x: "{{ face.center[0] - 4.5 }}", y: "{{ face.center[1] - 4.5 }}", width: 9, height: 9}
