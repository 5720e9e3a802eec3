# A gold frame round dark diamond panes, for a face of any size.
boxes:
  - inset: 3
    clip: true
    stroke: "{{ game.theme.accent }}"
    stroke_width: 0.45
    boxes:
      - low_ink: hide
        boxes:
          - {gradient: radial, fill: ["#5c1116", "#2a0c10"]}
          - path: >-
              {% for x in range(-face.height | int, (face.width + face.height) | int, 6) %}
              M{{ x }} 0 l{{ face.height * 0.6 }} {{ face.height }} M{{ x }} 0 l{{ face.height * -0.6 }} {{ face.height }}
              {% endfor %}
            stroke: "{{ values.lead }}"
            stroke_width: 0.35
