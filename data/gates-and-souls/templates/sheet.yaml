# One sheet of `paper`, cut to the path `cut`. Faint copies below it make its shadow.
boxes:
  - low_ink: hide
    for: drop in [0.3, 0.6, 1]
    path: "{{ cut }}"
    x: "{{ drop / 2 }}"
    y: "{{ drop }}"
    fill: "#1a0f2e"
    opacity: 0.13
  - path: "{{ cut }}"
    fill: "{{ paper }}"
    stroke: "{{ paper | mix('white', 0.35) | pen(pen) }}"
    stroke_width: 0.12
