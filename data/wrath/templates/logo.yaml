# The title, in letters as if cut in stone. It suits a box four times as wide as it is tall.
let:
  letters: >-
    M0 0 20 0 33 56 48 14 60 14 75 56 88 0 108 0 84 100 68 100 54 56 40 100 24 100Z
    M114 0 135 0 184 30 153 56 188 100 164 100 134 63 134 100 114 100Z M134 21 134 47 153 32Z
    M224 0 242 0 274 100 253 100 245 74 217 87 213 100 192 100Z M233 31 223 66 240 58Z
    M256 0 332 0 327 19 304 19 304 100 284 100 284 19 261 19Z
    M340 0 360 0 360 44 390 34 390 0 410 0 410 100 390 100 390 54 360 64 360 100 340 100Z
boxes:
  - if: game.title == 'Wrath'
    boxes:
      - {path: "{{ letters }}", view: [410, 100], x: 0.8%, y: 4%, width: 99.2%, height: 96%, fill: "#b8481a", low_ink: hide}
      - {path: "{{ letters }}", view: [410, 100], width: 99.2%, height: 96%, fill: "{{ values.ivory | pen(game.theme.accent) }}", low_ink: keep}
  - {if: game.title != 'Wrath', text: "{{ game.title }}", size: 30, leading: 1, bold: true, caps: true, align: center, valign: middle, color: "{{ values.ivory | pen(game.theme.accent) }}"}
