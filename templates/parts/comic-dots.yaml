# Halftone dots that swell towards the foot of a box. It needs `dots`, a colour, and a box that clips.
boxes:
  - for: band in range(6)
    path: M0 0H130M.8 -.8H130M0 -1.6H130M.8 -2.4H130
    x: 0
    bottom: "{{ band * 3.2 }}"
    height: 0
    stroke: "{{ dots }}"
    stroke_width: "{{ 0.95 - band * 0.14 }}"
    dash: [0, 1.6]
    low_ink: hide
