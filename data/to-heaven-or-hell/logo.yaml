# The game's name, 113 mm wide and 62 tall. "or" is centred 29 mm down, where the sky meets the pit.
let: {gold: "{{ game.theme.accent }}"}
bold: true
align: center
valign: middle
leading: 1
halo_width: 1.2
shadow_offset: [0, 1.3]
boxes:
  - {text: To Heaven, x: 4, width: 105, y: -3, height: 29, size: 54, curve: 18, color: white, halo: "#123a85", shadow: "#123a85", sheen: [transparent, transparent, "#8fcaf790", "#58b8f5b0"]}
  - {x: 27.6, y: 32.6, width: 23.4, height: 8.4, view: [17, 7], stroke: "#1a0b16", fill: "#fff0a8", path: M2 6.6 Q-.6 3 2.4 0 Q2.6 3.4 6.2 5.2 Z M15 6.6 Q17.6 3 14.6 0 Q14.4 3.4 10.8 5.2 Z}
  - {text: Hell, x: 14, width: 85, y: 32.6, height: 33, size: 80, color: "{{ gold }}", halo: "#a5161a", shadow: "#5c0d14", sheen: ["#ffffffa0", transparent, "#ff5a1490", "#e8200cb0"]}
  - {text: or, shape: ellipse, x: 49.5, y: 22, width: 14, height: 14, size: 21, color: "#1a0b16", fill: ["#fff0a8", "{{ gold }}", "#e8960c"], stroke: "#1a0b16", stroke_width: 0.8}
