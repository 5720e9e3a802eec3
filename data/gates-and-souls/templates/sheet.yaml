# One sheet of `paper`, cut to the path `cut`. Faint copies below it make its shadow.
boxes:
  - if: not low_ink
    for: drop in [0.3, 0.6, 1]
    path: "{{ cut }}"
    x: "{{ drop / 2 }}"
    y: "{{ drop }}"
    fill: "#1a0f2e"
    opacity: 0.13
  - path: "{{ cut }}"
    fill: "{{ 'white' if low_ink else paper }}"
    stroke: "{{ pen if low_ink else paper | mix('white', 0.35) }}"
    stroke_width: 0.12
