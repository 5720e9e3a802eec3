# Name, cost in a circle, a band coloured by type, and text. It needs no system library.
let:
  type: "{{ card.get('type', '') }}"
  cost: "{{ card.get('cost', '') }}"
  tone: "{{ type_color(type) }}"
color: "#1c1c1c"
boxes:
  - x: "{{ face.room.x }}"
    y: "{{ face.room.y }}"
    width: "{{ face.room.width }}"
    height: "{{ face.room.height }}"
    boxes:
      - text: "{{ card.get('name', '') }}"
        x: 1
        right: "{{ 12 if cost is filled else 1 }}"
        height: 12
        font: "{{ game.theme.title_font }}"
        size: 13
        bold: true
        leading: 1
        valign: middle
      - if: cost is filled
        text: "{{ cost }}"
        shape: ellipse
        right: 0.5
        y: 1
        width: 10
        height: 10
        fill: "{{ 'none' if low_ink else game.theme.accent }}"
        stroke: "{{ '#1c1c1c' if low_ink else '' }}"
        color: "{{ '#1c1c1c' if low_ink else game.theme.accent | ink }}"
        size: 14
        bold: true
        align: center
        valign: middle
      - if: type is filled
        x: "{{ -face.room.x - face.bleed }}"
        right: "{{ -face.room.x - face.bleed }}"
        y: 13.5
        height: 7
        fill: "{{ 'none' if low_ink else tone }}"
        stroke: "{{ tone if low_ink else '' }}"
      - text: "{{ type }}"
        x: 1
        right: 1
        y: 13.5
        height: 7
        color: "{{ '#1c1c1c' if low_ink else tone | ink }}"
        bold: true
        caps: true
        tracking: 0.08
        valign: middle
      - text: "{{ card.get('text', '') }}"
        x: 1
        right: 1
        y: "{{ 24 if type is filled else 15 }}"
        bottom: 1
        size: 10
        leading: 1.28
