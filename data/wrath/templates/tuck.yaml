# A painted cup on the front of the box, the Powers on the back, and the title on the other panels.
let:
  tone: "{{ game.theme.accent }}"
  middle: "{{ face.width / 2 }}"
  wide: "{{ side in ['front', 'back'] }}"
  long: "{{ max(face.width, face.height) - 12 }}"
low_ink: outline
background: "{{ game.theme.color }}"
color: "{{ values.ivory }}"
align: center
valign: middle
boxes:
  - if: side == 'front'
    boxes:
      - bleed: true
        clip: true
        decoration: true
        low_ink: hide
        boxes:
          - {shape: star, sides: 30, waist: 0.2, inset: -60, fill: "#3d1a10"}
      - {include: templates/logo.yaml, x: "{{ middle - 27 }}", y: 5, width: 54, height: 13.4}
      - {image: art/duel.svg, x: "{{ middle - 29.5 }}", y: 20.4, width: 59, height: 59, low_ink: hide}
      - {icon: "{{ game.theme.icon }}", y: 32, height: 34, color: "{{ tone }}", low_ink: only}
      - {text: "{{ game.subtitle }}", inset: 4, y: 80, height: 4.8, size: 9.4, leading: 1}
      - {text: "{{ game.players }} players · {{ game.time }}", inset: 4, y: 84.6, height: 4, size: 8, leading: 1, bold: true, caps: true, tracking: 0.08, color: "{{ tone }}"}
  - if: side == 'back'
    inset: 4
    y: "{{ box.notch + 3 }}"
    arrange: column
    gap: 2
    boxes:
      - {text: "Strike, or stand firm?", height: 9, size: 17, bold: true, caps: true}
      - arrange: grid
        columns: 6
        height: 28
        gap: 0.8
        boxes:
          - {for: power in decks.powers, icon: "{{ power.art.figure }}", shape: ellipse, padding: 1.2, fill: "{{ power.color }}", color: "{{ game.theme.color | pen(power.color) }}"}
      - text: Draw two of {{ decks.powers.count }} God Powers. Each round, lay one face down to attack or to defend, and roll against a rival. The last god with any life wins.
        fill: "{{ values.ivory }}"
        color: "{{ game.theme.color }}"
        padding: 2
        size: 11
      - {text: "{{ box.cards }} cards · bring {{ values.dice_each }} dice each", height: 5.5, size: 10, bold: true, caps: true, color: "{{ tone }}"}
  - if: not wide
    text: "{attack} {{ game.title }} {defend}"
    x: "{{ (face.width - long) / 2 }}"
    y: "{{ face.height / 2 - 2.6 }}"
    width: "{{ long }}"
    height: 5.2
    rotate: "{{ 90 if side in ['left', 'right'] else 0 }}"
    size: 12
    leading: 1
    bold: true
    caps: true
    tracking: 0.15
    color: "{{ tone }}"
