# Sky down to `horizon`, and the pit below it. The middle of the clouds and flames is at `middle`.
low_ink: hide
boxes:
  - {bleed: true, height: "{{ horizon }}", fill: ["{{ game.theme.color }}", "#6cc0f8"], clip: true, decoration: true, boxes: [
      {shape: star, sides: 32, waist: 0.06, x: "{{ middle - 200 }}", y: "{{ horizon * 0.4 - 200 }}", width: 400, height: 400, fill: white, opacity: 0.14}]}
  - {bleed: true, y: "{{ horizon }}", fill: ["#1a0b16", "#2c0c20", "#8f1420"]}
  - {image: art/clouds.svg, x: "{{ middle - 100 }}", width: 200, y: "{{ horizon - 25 }}", height: 25, decoration: true}
  - {bleed: true, y: "{{ horizon - 0.5 }}", height: 1, fill: "{{ game.theme.accent }}"}
  - {image: art/flames.svg, x: "{{ middle - 100 }}", width: 200, bottom: 0, height: 25, decoration: true}
  - {bleed: true, bottom: 0, height: 0.4, fill: "{{ game.theme.accent }}"}
