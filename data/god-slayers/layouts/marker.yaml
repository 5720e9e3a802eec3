low_ink: outline
background: "#120d11"
boxes:
  - {shape: outline, inset: 1.1, fill: "{{ card.color }}", stroke: "{{ values.bone | pen(card.color) }}", stroke_width: 0.3}
  - {icon: "{{ card.icon }}", color: "{{ card.color | ink }}", x: "{{ face.center[0] - 4.5 }}", y: "{{ face.center[1] - 4.5 }}", width: 9, height: 9}
