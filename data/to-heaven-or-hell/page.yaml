# What lies under the text of the rulebook's pages and back cover: clouds above, and flames below.
low_ink: hide
boxes:
  - if: side == 'back'
    boxes:
      - {bleed: true, height: 62%, fill: ["{{ game.theme.color }}", "#58b8f5"], clip: true, boxes: [
          {shape: star, sides: 32, waist: 0.06, x: -130, right: -130, y: -60, bottom: -200, fill: white, opacity: 0.16}]}
      - {include: bank.yaml, let: {good: true, step: 24}, bleed: true, bottom: 38%, height: 15, clip: true}
      - {bleed: true, y: 62%, fill: ["#1a0b16", "#1a0b16", "#5c0d14"]}
      - {bleed: true, y: 61.8%, height: 1, fill: "{{ game.theme.accent }}"}
      - for: good, costume, picture, y in [[true, 'wings', 'sun', 14], [false, 'pitchfork', 'imp-laugh', '85%']]
        x: 50%
        y: "{{ y }}"
        width: 1
        height: 1
        boxes:
          - scale: "{{ 0.74 if good else 0.9 }}"
            boxes:
              - {image: "art/{{ costume }}.svg", x: -25, y: -14.9, width: 50, height: 30, decoration: true}
              - {include: seat.yaml, let: {tone: "{{ game.theme.color }}"}, x: -8.5, y: -8.5, width: 17, height: 17}
      - {text: "{{ game.title }}", x: 12, right: 12, y: 72%, height: 13, size: 30, bold: true, align: center, valign: middle, color: "{{ game.theme.accent }}",
         halo: "#a5161a", halo_width: 0.7, sheen: ["#ffffffa0", transparent, "#ff5a1490", "#e8200cb0"]}
  - if: side == 'page'
    boxes:
      - {bleed: true, fill: [white, "#eef7ff", white, white, "#ffeccb"]}
      - {bleed: true, height: 11, fill: ["{{ game.theme.color }}", "#58b8f5"]}
      - {include: bank.yaml, let: {good: true, step: 15}, bleed: true, y: 3.4, height: 8, clip: true}
  - {include: bank.yaml, let: {good: false, step: 15}, bleed: true, bottom: 0.4, height: 8.6, clip: true}
  - {bleed: true, bottom: 0, height: 0.6, fill: "#ffd45e"}
