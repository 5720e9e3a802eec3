# A standee, for `shape: standee`: its `image` or `icon`, its `name`, and a `value` in the corner.
# Its `color`, or else its `type`, colours it. The far side prefers `back_image` and `back_icon`.
low_ink: outline
font: "{{ game.theme.title_font }}"
bold: true
align: center
valign: middle
leading: 1
let:
  tone: "{{ card.get('color') or type_color(card.get('type', '')) }}"
  deep: "{{ tone | mix('black', 0.55) }}"
  w: "{{ face.width }}"
  foot: "{{ face.folds[0][0][1] if face.folds else fail('the standee template needs `shape: standee`') }}"
  h: "{{ face.height / 2 - foot }}"
  edge: "{{ face.safe + 0.3 }}"
  plate: "{{ max(min(h * 0.2, w * 0.32), 4.5) if card.get('name') is filled else 0 }}"
background: "{{ deep }}"
boxes:
  - for: far in [false, true]
    let:
      image: "{{ far and card.get('back_image') or card.get('image', '') }}"
      icon: "{{ far and card.get('back_icon') or card.get('icon') or 'meeple' }}"
      scene: "{{ h - plate - edge }}"
      disc: "{{ min(w - 2 * edge, scene - edge - 1) }}"
      badge: "{{ max(w * 0.26, 5.5) }}"
    y: "{{ foot if far else foot + h }}"
    height: "{{ h }}"
    rotate: "{{ 180 if far else 0 }}"
    boxes:
      - x: "{{ -face.bleed }}"
        right: "{{ -face.bleed }}"
        height: "{{ scene }}"
        fill: ["{{ tone | mix('black', 0.15) }}", "{{ tone | mix('white', 0.3) }}"]
        low_ink: clear
        image: "{{ image }}"
      - if: not image
        x: "{{ (w - disc) / 2 }}"
        y: "{{ (scene + edge - disc) / 2 - 0.3 }}"
        width: "{{ disc }}"
        height: "{{ disc }}"
        boxes:
          - {shape: star, sides: 16, waist: 0.55, inset: "{{ -edge * 0.6 }}", fill: white, opacity: 0.14, low_ink: hide}
          - {shape: ellipse, inset: "{{ disc * 0.06 }}", fill: "{{ deep }}", stroke: "{{ game.theme.accent }}", stroke_width: "{{ w / 70 }}"}
          - {icon: "{{ icon }}", inset: "{{ disc * 0.19 }}", color: "{{ '#fdf6e3' | pen(tone) }}"}
      - {x: "{{ -face.bleed }}", right: "{{ -face.bleed }}", y: "{{ scene }}", height: "{{ w / 60 }}", fill: "{{ game.theme.accent }}", low_ink: keep}
      - text: "{{ card.get('name', '') }}"
        x: "{{ edge }}"
        right: "{{ edge }}"
        y: "{{ scene + edge * 0.6 }}"
        height: "{{ plate }}"
        size: "{{ max(plate * 1.45, 6) }}"
        color: "#fdf6e3"
      - if: card.get('value') is filled
        text: "{{ card.value }}"
        font: "{{ game.look.figure_font if game.theme.title_font == game.look.title_font and game.look.name else game.theme.title_font }}"
        shape: ellipse
        right: "{{ edge }}"
        y: "{{ scene - badge - 0.6 }}"
        width: "{{ badge }}"
        height: "{{ badge }}"
        fill: "{{ game.theme.accent }}"
        stroke: "{{ deep }}"
        size: "{{ badge * 1.7 }}"
        color: "{{ game.theme.accent | ink }}"
  - if: foot > 2 * edge + 2.5
    text: Glue
    inset: "{{ edge + foot / 5 }}"
    y: "{{ edge }}"
    height: "{{ foot - 2 * edge }}"
    size: 6
    caps: true
    tracking: 0.1
    color: "#fdf6e3"
