# A picture, shown whole. With none, the game's emblem and title on a plate.
# let: {logo: {image, text, icon, fill, color, edge}}
let:
  fill: "{{ logo.get('fill') or ((the.get('shade') if the is mapping) or game.look.color) | mix('black', 0.45) }}"
  ink: "{{ logo.get('color') or fill | ink }}"
scale: 1
font: "{{ logo.get('font') or game.look.title_font }}"
color: "{{ ink }}"
bold: true
align: center
valign: middle
leading: 0.98
boxes:
  - {if: logo.get('image'), image: "{{ logo.image }}", fit: contain}
  - if: not logo.get('image')
    low_ink: outline
    arrange: row
    padding: 1
    gap: 0.6
    radius: 2
    fill: "{{ fill }}"
    stroke: "{{ logo.get('edge') or game.look.trim }}"
    stroke_width: 0.35
    lift: "{{ 0.45 if game.look.name not in ('', 'blank', 'playtest') }}"
    boxes:
      - {icon: "{{ logo.get('icon') or game.theme.icon or game.look.icon or 'crown' }}", width: 20%,
         color: "{{ logo.get('color') or (game.look.accent if game.look.accent | ink != fill | ink else ink) }}"}
      - {text: "{{ logo.get('text') or game.title }}"}
