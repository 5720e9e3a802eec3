# Halftone dots that swell towards the foot of a box. It needs `dots`, a colour, and a box that clips.
boxes:
  - for: band in range(3)
    path: M0 0H150M.9 -.9H150M0 -1.8H150M.9 -2.7H150M0 -3.6H150M.9 -4.5H150
    x: 0
    bottom: "{{ band * 5.4 }}"
    height: 0
    stroke: "{{ dots }}"
    stroke_width: "{{ 0.95 - band * 0.27 }}"
    dash: [0, 1.8]
    low_ink: hide
