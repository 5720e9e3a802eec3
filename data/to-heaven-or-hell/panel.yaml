# One panel of the box: sky above, fire below, and a die dressed for each.
let:
  w: "{{ face.width }}"
  h: "{{ face.height }}"
  gold: "{{ game.theme.accent }}"
  wide: "{{ side in ['front', 'back'] }}"
  wall: "{{ side in ['left', 'right'] }}"
low_ink: outline
background: "{{ '#1a0b16' if side == 'bottom' else game.theme.color }}"
color: white
bold: true
align: center
valign: middle
leading: 1
boxes:
  - if: wide or wall
    low_ink: hide
    boxes:
      - {bleed: true, height: 50%, fill: ["{{ game.theme.color }}", "#58b8f5"]}
      - {if: wide, height: 50%, clip: true, boxes: [{shape: star, sides: 32, waist: 0.06, inset: -90, y: -60, bottom: -120, fill: white, opacity: 0.16}]}
      - {include: bank.yaml, let: {good: true, step: 24}, bottom: 50%, height: 15, clip: true}
      - {bleed: true, y: 50%, fill: ["#1a0b16", "#1a0b16", "#7a1216"]}
      - {include: bank.yaml, let: {good: false, step: 24}, bottom: 0, height: 17, bleed: true, clip: true}
      - {bleed: true, y: "{{ h / 2 - 0.5 }}", height: 1, fill: "{{ gold }}"}
  - if: side == 'front'
    boxes:
      - for: good, costume, picture in [[true, 'wings', 'sun'], [false, 'pitchfork', 'imp-laugh']]
        x: "{{ w / 2 }}"
        y: "{{ h / 2 + (-47 if good else 52) }}"
        width: 1
        height: 1
        rotate: "{{ -6 if good else 6 }}"
        boxes:
          - scale: "{{ 1.3 if good else 1.1 }}"
            boxes:
              - {image: "art/{{ costume }}.svg", x: -25, y: -14.9, width: 50, height: 30, decoration: true, low_ink: hide}
              - {include: seat.yaml, let: {tone: "{{ game.theme.color }}"}, x: -8.5, y: -8.5, width: 17, height: 17}
      - name: Title
        y: "{{ h / 2 - 34 }}"
        height: 72
        halo_width: 1.2
        shadow_offset: [0, 1.3]
        boxes:
          - {text: To Heaven, x: 4, right: 4, height: 29, size: 54, curve: 22, halo: "#123a85", shadow: "#123a85", sheen: [transparent, transparent, "#8fcaf790", "#58b8f5b0"]}
          - {text: or, shape: ellipse, x: "{{ w / 2 - 8 }}", y: 26, width: 16, height: 16, size: 24, color: "#1a0b16", fill: ["#fff0a8", "{{ gold }}", "#e8960c"], stroke: "#1a0b16", stroke_width: 0.8}
          - {x: "{{ w / 2 - 29.4 }}", y: 45.4, boxes: [{include: crown.yaml, let: {good: false}, scale: 1.15}]}
          - {text: Hell, x: 14, right: 14, y: 39.6, height: 33, size: 80, color: "{{ gold }}", halo: "#a5161a", shadow: "#5c0d14",
             sheen: ["#ffffffa0", transparent, "#ff5a1490", "#e8200cb0"]}
      - {for: "words, x in [['A party\ngame', 5], [game.players ~ '\nplayers', w - 27]]", text: "{{ words }}", x: "{{ x }}", width: 22, y: "{{ h / 2 + 41 }}", height: 10, size: 12}
  - if: side == 'back'
    boxes:
      - {text: "{{ game.subtitle | replace('. ', '.\n') }}", inset: 12, y: 14, bottom: 60%, size: 26, leading: 1.1, halo: "#123a85"}
      - text: Vote with your die, pick a partner and act it out. Good deeds lift you up, bad ones drag you down, and either end wins.
        inset: 14
        y: 54%
        bottom: 20
        font: Fira Sans Condensed
        size: 14
        leading: 1.2
        bold: false
  - {if: not wide and not wall, text: "{{ box.title }}", inset: 3, size: 16}
  - if: wall
    boxes:
      - {icon: heaven, inset: 3, y: 15, height: 12}
      - {icon: hell, inset: 3, bottom: 24, height: 12, color: "{{ gold }}"}
