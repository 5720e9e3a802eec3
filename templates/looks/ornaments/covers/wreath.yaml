# Two boughs that rise from the foot of a square box. It needs `leaves`, two colours; `vein`, for their
# edges; `berry`, a colour or a blank; and `stem`, how wide its lines are.
let: {vein: "{{ '#a0a0a0' if low_ink else vein }}", stem: "{{ 0.1 if low_ink else stem }}"}
boxes:
  - for: way in [-1, 1]
    boxes:
      - {path: "M50 92A42 42 0 0 {{ 1 if way < 0 else 0 }} {{ 50 + way * 24 }} 15.6", view: [100, 100], stroke: "{{ vein }}", stroke_width: "{{ stem * 2 }}"}
      - for: n in range(10, -1, -2 if low_ink else -1)
        rotate: "{{ way * -(6 + n * 13.4) }}"
        let: {g: "{{ 1.12 - n * 0.03 }}", a: "{{ way * g }}"}
        boxes:
          - {path: "M50 92q{{ a * 2 }} {{ g * 7.5 }} {{ a * 14 }} {{ g * 5.5 }}q{{ a * -4 }} {{ g * -7.5 }} {{ a * -14 }} {{ g * -5.5 }}Z",
             view: [100, 100], fill: "{{ leaves[n % 2] }}", stroke: "{{ vein }}", stroke_width: "{{ stem }}"}
          - {path: "M50 92q{{ a * 9 }} {{ g * 0.5 }} {{ a * 11 }} {{ g * -8.5 }}q{{ a * -10 }} {{ g * -0.5 }} {{ a * -11 }} {{ g * 8.5 }}Z",
             view: [100, 100], fill: "{{ leaves[1 - n % 2] }}", stroke: "{{ vein }}", stroke_width: "{{ stem }}"}
          - {if: berry and n % 2, shape: ellipse, x: "{{ 48.2 + a * 4 }}%", y: 90.2%, width: 3.6%, height: 3.6%, fill: "{{ berry }}", stroke: "{{ vein }}", stroke_width: "{{ stem }}"}
