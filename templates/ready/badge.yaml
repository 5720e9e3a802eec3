# A number in a shape, in the look's colours. A blank value hides it.
# let: {badge: {value, label, icon, shape, fill, color, edge}}
# The shape is circle, shield, heart, hexagon, diamond, square, banner or burst.
let:
  fill: "{{ badge.get('fill') or ((the.get('shade') if the is mapping) or game.look.color) | mix('black', 0.18) }}"
  edge: "{{ badge.get('edge') or game.look.trim }}"
  is_rich: "{{ game.look.name not in ('', 'blank', 'playtest') }}"
  shape: "{{ badge.get('shape') or 'circle' }}"
  sides: "{{ {'circle': 64, 'hexagon': 6, 'diamond': 4, 'burst': 12}.get(shape) }}"
  start: "{{ {'hexagon': 30, 'diamond': 45}.get(shape) }}"
  paths:
    shield: M50 0Q72 11 96 8V48Q96 82 50 100Q4 82 4 48V8Q28 11 50 0Z
    heart: M50 100C20 78 0 58 0 32C0 2 38 -4 50 19C62 -4 100 2 100 32C100 58 80 78 50 100Z
    square: M20 4H80Q96 4 96 20V80Q96 96 80 96H20Q4 96 4 80V20Q4 4 20 4Z
    banner: M6 0H94V78L50 100 6 78Z
  path: "{{ paths.get(shape) if shape in paths or sides else fail('a badge has no shape ' ~ shape) }}"
scale: 1
low_ink: outline
font: "{{ badge.get('font') or game.look.figure_font }}"
color: "{{ badge.get('color') or fill | ink }}"
bold: true
align: center
valign: middle
leading: 1
boxes:
  - if: badge.value is filled
    bottom: "{{ '15%' if badge.get('label') else 0 }}"
    boxes:
      - for: layer in [0, 1]
        inset: "{{ layer * (0.9 if shape == 'diamond' else 0.65) }}"
        shape: "{{ 'star' if shape == 'burst' }}"
        waist: 0.8
        sides: "{{ sides }}"
        start: "{{ start }}"
        path: "{{ path }}"
        view: [100, 100]
        fill: "{{ [fill | mix('white', 0.08), fill | mix('black', 0.22)] if layer else edge }}"
        stroke: "{{ fill | mix('black', 0.55) }}"
        stroke_width: 0.15
        lift: "{{ 0.5 if is_rich and not layer }}"
        bevel: "{{ (-0.3 if layer else 0.3) if is_rich }}"
      - {if: badge.get('icon'), icon: "{{ badge.icon }}", x: 30%, right: 30%, y: 14%, height: 24%}
      - {text: "{{ badge.value }}", x: 16%, right: 16%, y: "{{ '38%' if badge.get('icon') else '14%' }}", bottom: 16%,
         scale: "{{ 0.8 if badge.get('icon') else 1 }}"}
  - {if: badge.value is filled and badge.get('label'), text: "{{ badge.label }}", rich: false, bottom: 0,
     height: 24%, scale: 0.4, radius: 3, font: "{{ game.look.label_font }}", color: "{{ game.look.ink }}",
     fill: "{{ game.look.paper }}", stroke: "{{ fill | mix('black', 0.55) }}", stroke_width: 0.35}
