# A comic explosion that fills its box, in the colour `flash`.
let:
  spikes: M50 0L58 17L72 4L73 23L92 16L84 35L100 41L86 52L98 67L80 69L83 89L65 81L58 100L47 84L32 97L29 78L9 82L17 63L0 54L16 44L4 27L24 27L24 7L40 18Z
boxes:
  - {low_ink: hide, path: "{{ spikes }}", view: [100, 100], x: 0.6, y: 0.6, width: 100%, height: 100%, fill: "#17121a"}
  - {path: "{{ spikes }}", view: [100, 100], fill: "{{ flash }}", stroke: "#17121a", stroke_width: 0.45}
