# Rings of dots that swell away from `cx`, `cy`, out to `reach`, in the ink `dots`.
# A dash of no length is a round dot.
boxes:
  - for: n in range(5, (reach / 1.5) | int)
    low_ink: hide
    let: {r: "{{ n * 1.5 }}"}
    shape: ellipse
    x: "{{ cx - r }}"
    y: "{{ cy - r }}"
    width: "{{ 2 * r }}"
    height: "{{ 2 * r }}"
    rotate: "{{ n * 37 }}"
    stroke: "{{ dots }}"
    stroke_width: "{{ 0.1 + 1.3 * (r / reach) ** 1.6 }}"
    dash: [0, 1.571]
