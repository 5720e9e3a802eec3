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
      - for: good, costume, picture in [[true, 'wings', 'dove'], [false, 'pitchfork', 'imp-laugh']]
        x: "{{ 27 if good else w - 28 }}"
        y: "{{ h / 4 - 1 if good else h * 3 / 4 - 4 }}"
        width: 1
        height: 1
        rotate: "{{ -8 if good else 8 }}"
        boxes:
          - scale: 1.4
            boxes:
              - {image: "art/{{ costume }}.svg", x: -25, y: -14.9, width: 50, height: 30, decoration: true, low_ink: hide}
              - {include: seat.yaml, let: {tone: "{{ game.theme.color }}"}, x: -8.5, y: -8.5, width: 17, height: 17}
      - {text: To Heaven, x: 52, right: 4, y: "{{ h / 4 - 17 }}", height: 26, size: 46, curve: 24, halo: "#123a85", halo_width: 1}
      - {text: or Hell, x: 5, right: 54, y: "{{ h / 2 + 5 }}", height: 23, size: 56, color: "{{ gold }}", halo: "#a5161a", halo_width: 1}
      - {text: "A party game for {{ game.players }} players", x: 5, right: 54, y: "{{ h / 2 + 28 }}", height: 6, size: 12}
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
