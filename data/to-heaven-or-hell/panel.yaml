# One panel of the tuck box: sky above, fire below.
bold: true
align: center
valign: middle
let:
  w: "{{ face.width }}"
  h: "{{ face.height }}"
  wide: "{{ side in ['front', 'back'] }}"
  wall: "{{ side in ['left', 'right'] }}"
  pen: "{{ 'black' if low_ink else 'white' }}"
color: "{{ pen }}"
background: "{{ 'white' if low_ink else 'black' if side == 'bottom' else game.theme.color }}"
boxes:
  - if: (wide or wall) and not low_ink
    boxes:
      - {bleed: true, height: 50%, fill: ["{{ game.theme.color }}", "{{ type_color('heaven') }}"]}
      - {bleed: true, y: 50%, fill: [black, "#5c1208"]}
  - for: n in range(6 if wide and not low_ink else 0)
    x: "{{ n * w / 6 }}"
    width: "{{ w / 6 }}"
    boxes:
      - {shape: path, bottom: 48%, height: 11, x: -1, right: -1, view: [23, 15], path: "{{ values.cloud }}", fill: white}
      - shape: path
        bottom: 0
        height: "{{ 13 + 5 * (n % 2) }}"
        view: [23, 15]
        path: "{{ values.flames }}"
        fill: ["#f0482d", "#ffa52e"]
  - if: side == 'front'
    boxes:
      - {icon: heaven, y: 7, height: 15, color: "{{ game.theme.accent }}"}
      - {text: To Heaven, inset: 5, y: 22, height: 20, size: 46}
      - {text: or Hell, x: 24, right: 24, y: 59, height: 20, size: 44, color: "{{ type_color('hell') if low_ink else game.theme.accent }}"}
      - for: x in [6, w - 20]
        icon: imp-laugh
        x: "{{ x }}"
        y: 62
        width: 14
        height: 14
        color: "{{ type_color('hell') }}"
      - {text: "A party game for {{ game.players }} players", inset: 5, y: 78, height: 6, size: 11}
  - if: side == 'back'
    boxes:
      - {text: "{{ game.subtitle }}", inset: 14, y: 16, height: 20, size: 20}
      - text: Vote with your die, pick a partner and act it out. Good deeds lift you up, bad ones drag you down, and either end wins.
        inset: 9
        y: 61
        height: 23
        size: 11
        bold: false
  - if: not wide and not wall
    text: "{{ box.title }}"
    inset: 3
    size: 16
  - if: wall
    boxes:
      - {icon: heaven, inset: 3, y: 15, height: 12}
      - {icon: hell, inset: 3, bottom: 15, height: 12, color: "{{ game.theme.accent }}"}
