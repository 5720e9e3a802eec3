# A figure in stained glass, drawn round this box's corner, which is at its neck.
# It needs `half` (color, emblem, and a face if it is fallen), `fallen` and `look`.
boxes:
  - low_ink: hide
    boxes:
      - {image: "art/{{ 'furnace' if fallen else 'rose' }}.svg", x: -46, y: -51, width: 92, height: 92}
      # A half that draws another card is a crowd.
      - for: x, y, scale in ([[-10.8, -3.6, 0.46], [12.2, -4.2, 0.46], [0.8, 5, 0.5]] if half.get('draws') else [[0.6, 2.2, 0.88]])
        include: templates/figure.yaml
        let: {look: "{{ look + loop.index0 }}"}
        x: "{{ x }}"
        y: "{{ y }}"
        width: "{{ scale }}"
        height: "{{ scale }}"
  - low_ink: only
    color: "{{ game.theme.color if fallen else '#9a7422' }}"
    boxes: [{shape: ellipse, x: -10, y: -9, width: 16, height: 16, stroke: "#9a7422", icon: "{{ half.face if fallen else 'holy' }}", padding: 3}]
  - icon: "{{ half.emblem }}"
    low_ink: outline
    shape: ellipse
    x: -18.4
    y: 6.9
    width: 10.6
    height: 10.6
    padding: 1.7
    fill: "{{ values.lead if fallen else half.color | mix('black', 0.15) }}"
    stroke: "{{ game.theme.accent }}"
    stroke_width: 0.5
    color: "{{ '#ffc766' | pen(game.theme.color) if fallen else values.ivory | pen('#9a7422') }}"
