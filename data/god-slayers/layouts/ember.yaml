# A face of the d4: an eclipse on obsidian, with a number in each corner.
let:
  cx: "{{ face.center[0] }}"
  cy: "{{ face.center[1] }}"
  ember: "{{ game.theme.accent }}"
low_ink: outline
background: "{{ ember }}"  # every edge glows, so that a fold a little off does not show
boxes:
  - {shape: outline, inset: 0.7, fill: ["#7a1e0a", "{{ game.theme.color }}", "{{ game.theme.color }}"], gradient: radial}
  - {shape: star, sides: 12, waist: 0.62, x: "{{ cx - 3 }}", y: "{{ cy - 3 }}", width: 6, height: 6, fill: ["#ffe9a8", "#ffb347", "{{ ember }}"], gradient: radial}
  - {shape: ellipse, x: "{{ cx - 1.6 }}", y: "{{ cy - 1.6 }}", width: 3.2, height: 3.2, fill: "{{ game.theme.color }}"}
  - for: result in results
    rotate: "{{ result.angle }}"
    about: "{{ face.center }}"
    boxes:
      - {text: "{{ result.value }}", x: "{{ cx - 3 }}", width: 6, y: "{{ cy - 10 }}", height: 6.6, font: "{{ game.theme.font }}",
         bold: true, size: 17, leading: 1, align: center, valign: middle, color: "#ffe9a8"}
