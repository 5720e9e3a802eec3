# The game's emblem, filling a square box: one rose window, half light and half fire.
boxes:
  - low_ink: hide
    shape: ellipse
    clip: true
    boxes:
      - {image: art/rose.svg}
      - points: [[0, 78%], [100%, 22%], [100%, 100%], [0, 100%]]
        clip: true
        boxes: [{image: art/furnace.svg}]
      - {shape: line, points: [[0, 78%], [100%, 22%]], stroke: "{{ values.lead }}", stroke_width: 1}
  - {shape: ellipse, stroke: "{{ game.theme.accent }}", stroke_width: 0.7}
  - {shape: ellipse, inset: -1.4, stroke: "{{ game.theme.accent }}", stroke_width: 0.5, dash: [0, 1.3]}
  - shape: ellipse
    x: 29%
    y: 29%
    width: 42%
    height: 42%
    fill: "{{ values.lead }}"
    stroke: "{{ game.theme.accent }}"
    stroke_width: 0.5
  - {icon: winged-sword, y: 35%, height: 30%, color: "{{ game.theme.accent }}"}
