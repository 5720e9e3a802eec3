# A back for any size and shape: the theme's colour and emblem, and the deck's name.
let:
  ground: "{{ 'white' if low_ink else game.theme.color }}"
  line: "{{ game.theme.color | mix('white', 0.35) if low_ink else game.theme.accent }}"
  ink: "{{ '#1c1c1c' if low_ink else game.theme.color | ink }}"
  room: "{{ face.room }}"
  medal: "{{ min(room.width * 0.62, room.height * 0.45) }}"
  top: "{{ room.y + room.height * 0.42 - medal / 2 }}"
background: "{{ ground }}"
boxes:
  - if: not low_ink
    shape: outline
    inset: "{{ face.safe }}"
    gradient: radial
    fill: ["{{ ground | mix('white', 0.16) }}", "{{ ground | mix('black', 0.2) }}"]
    clip: true
    boxes:
      - for: ray in range(24)
        points: [["50%", "50%"], ["48%", "-40%"], ["52%", "-40%"]]
        y: "{{ top + medal / 2 - face.safe - face.height / 2 }}"
        height: "{{ face.height }}"
        rotate: "{{ ray * 15 }}"
        fill: "{{ line }}"
        opacity: 0.09
  - {shape: outline, inset: "{{ face.safe }}", stroke: "{{ line }}", stroke_width: "{{ 0.2 if low_ink else 0.5 }}"}
  - {if: not low_ink, shape: outline, inset: "{{ face.safe + 1.1 }}", stroke: "{{ line }}", stroke_width: 0.15}
  - shape: ellipse
    x: "{{ face.center[0] - medal / 2 }}"
    y: "{{ top }}"
    width: "{{ medal }}"
    height: "{{ medal }}"
    fill: "{{ ground if low_ink else ground | mix('black', 0.25) }}"
    stroke: "{{ line }}"
    stroke_width: "{{ 0.2 if low_ink else 0.5 }}"
    icon: "{{ game.theme.icon or 'card-random' }}"
    padding: "{{ medal * (0.3 if low_ink else 0.17) }}"
    color: "{{ line }}"
  - if: room.height > 24 and room.width > 20
    text: "{{ game.title }}"
    x: "{{ room.x + 2 }}"
    width: "{{ room.width - 4 }}"
    y: "{{ top + medal + 1 }}"
    height: "{{ room.y + room.height * 0.88 - top - medal - 1 }}"
    font: "{{ game.theme.title_font }}"
    size: "{{ min(room.width * 0.3, 26) }}"
    color: "{{ ink }}"
    bold: true
    leading: 1
    align: center
    valign: middle
  - if: room.height > 40 and decks | length > 1
    text: "{{ deck.title }}"
    x: "{{ room.x + 2 }}"
    width: "{{ room.width - 4 }}"
    y: "{{ room.y + room.height * 0.88 }}"
    height: "{{ room.height * 0.08 }}"
    color: "{{ ink }}"
    size: 8
    caps: true
    tracking: 0.12
    align: center
