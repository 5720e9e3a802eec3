# A painted vase on the front and the back of the box, and the title on the other panels.
let:
  tone: "{{ game.theme.accent }}"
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
      - {include: templates/meander.yaml, let: {key: "{{ tone }}"}}
      - {text: "{{ game.title }}", inset: 8, height: 19, size: 40, bold: true, caps: true, tracking: 0.04}
      - x: "{{ (face.width - 49.5) / 2 }}"
        y: 28
        width: 49.5
        height: 40
        boxes:
          - {fill: "{{ tone }}", height: 35, clip: true, decoration: true, low_ink: hide, boxes: [
              {shape: star, sides: 28, waist: 0.1, inset: -45, fill: "{{ tone | mix(values.ivory, 0.2) }}"},
              {shape: ellipse, x: 8.75, y: 2, width: 32, height: 32, fill: "{{ tone | mix(values.ivory, 0.6) }}"}]}
          - {image: art/duel.svg, y: 4.7, height: 30.7, fit: contain}
          - {y: 35.8, height: 4.2, view: [49.5, 5], fill: "{{ tone }}",
             path: "M0 4.4 {{ 'c2 0 1.2 -4.2 4 -4.2 c1.9 0 2.1 2.3 .7 2.3 c-.6 0 -.3 -1 -.9 -.9 c-1 .3 -.9 2.8 .7 2.8 ' * 11 }} V5 H0 Z"}
      - {text: "{{ game.subtitle }}", inset: 9, y: 70, height: 7, size: 8.6}
      - {text: "{{ game.players }} players · {{ game.time }}", inset: 8, y: 77, height: 6, size: 10, bold: true, caps: true, color: "{{ tone }}"}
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
