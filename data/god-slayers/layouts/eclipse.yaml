# A black sun of radius `r` at `cx`, `cy`, in a crown of blades.
boxes:
  - for: n in range(32)
    low_ink: hide
    let: {reach: "{{ r * [1.85, 1.35, 1.6, 1.35][n % 4] }}"}
    points: [[50%, 0], [100%, 75%], [50%, 100%], [0, 75%]]
    x: "{{ cx - r / 13 }}"
    y: "{{ cy - reach }}"
    width: "{{ r / 6.5 }}"
    height: "{{ reach - r * 0.9 }}"
    rotate: "{{ n * 11.25 }}"
    about: ["{{ cx }}", "{{ cy }}"]
    fill: "{{ sky.glow if n is even else '#120d11' }}"
  - for: k in [1, 0.9]
    shape: ellipse
    x: "{{ cx - r * k }}"
    y: "{{ cy - r * k }}"
    width: "{{ 2 * r * k }}"
    height: "{{ 2 * r * k }}"
    fill: "#120d11"
    stroke: "{{ sky.glow if loop.first else sky.mid }}"
    stroke_width: "{{ 0.6 if loop.first else 0.25 }}"
