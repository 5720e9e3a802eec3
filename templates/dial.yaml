# A dial, for `shape: dial`: a cover with its `name` and `icon`, and a wheel with its `values`, or
# the numbers from `min` to `max`. Its `color`, or else its `type`, colours it.
low_ink: outline
font: "{{ game.theme.title_font }}"
bold: true
align: center
valign: middle
leading: 1
let:
  part: "{{ dial.part if dial is defined else fail('the dial template needs `shape: dial`') }}"
  tone: "{{ card.get('color') or type_color(card.get('type', '')) }}"
  deep: "{{ tone | mix('black', 0.55) }}"
  gold: "{{ game.theme.accent }}"
  cream: "#fdf6e3"
  r: "{{ face.width / 2 }}"
  reach: "{{ dial.distance + dial.radius }}"
background: "{{ deep if part == 'wheel' else tone | mix('black', 0.3) }}"
boxes:
  - if: part == 'wheel'
    boxes:
      - {shape: star, sides: "{{ 4 * (r * 0.45) | int }}", waist: "{{ 1 - 2 / r }}", inset: 0.6, fill: "{{ gold }}"}
      - {shape: ellipse, inset: "{{ r - reach - 1.6 }}", fill: "{{ cream }}", stroke: "{{ deep }}", stroke_width: 0.4}
      - {shape: ellipse, inset: "{{ r - dial.distance + dial.radius + 1 }}", fill: "{{ tone }}"}
      - inset: "{{ r - reach }}"
        arrange: ring
        facing: out
        boxes:
          - for: value in dial['values']
            text: "{{ value if value is filled else '–' }}"
            font: "{{ game.look.figure_font if game.theme.title_font == game.look.title_font and game.look.name else game.theme.title_font }}"
            shape: ellipse
            width: "{{ 2 * dial.radius }}"
            size: "{{ max(6, dial.radius * (3.3 if (value ~ '') | length < 3 or '{' in value ~ '' else 2.3)) }}"
            color: "{{ deep }}"

  - if: part == 'cover'
    let: {emblem: "{{ r * 0.42 }}"}
    boxes:
      - {shape: ellipse, gradient: radial, fill: ["{{ tone | mix('white', 0.2) }}", "{{ tone | mix('black', 0.3) }}"], low_ink: hide}
      - {shape: star, sides: 24, waist: 0.3, inset: 1.5, fill: white, opacity: 0.08, low_ink: hide}
      - {shape: ellipse, inset: 1.1, stroke: "{{ gold }}", stroke_width: 0.35}
      - shape: ellipse
        x: "{{ r - dial.radius - 0.9 }}"
        y: "{{ r - reach - 0.9 }}"
        width: "{{ 2 * dial.radius + 1.8 }}"
        height: "{{ 2 * dial.radius + 1.8 }}"
        fill: "{{ gold }}"
      - {shape: star, sides: 8, waist: 0.7, inset: "{{ r - 4 }}", fill: "{{ gold }}"}
      - for: across in [-1, 1]
        icon: "{{ card.get('icon', '') }}"
        x: "{{ r + across * r * 0.55 - emblem / 2 }}"
        y: "{{ r * 0.94 - emblem / 2 }}"
        width: "{{ emblem }}"
        height: "{{ emblem }}"
        color: "{{ tone | ink | mix(tone, 0.08) | pen(tone) }}"
      - text: "{{ card.get('name', '') }}"
        x: "{{ r * 0.4 }}"
        right: "{{ r * 0.4 }}"
        y: "{{ r + max(4.5, r * 0.22) }}"
        height: "{{ r * 0.66 - max(4.5, r * 0.22) }}"
        size: "{{ max(6, r * 0.62) }}"
        caps: true
        tracking: 0.04
        color: "{{ tone | ink }}"
