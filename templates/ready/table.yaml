# Labels beside their values, on the look's paper. A row with a blank value is left out.
# let: {table: {rows: [[label, value], …], fill, color, edge}}
let:
  tone: "{{ (the.get('shade') if the is mapping) or game.look.color }}"
  fill: "{{ table.get('fill') or game.look.paper }}"
  rows: "{{ table.get('rows', []) | selectattr(1, 'filled') | list }}"
scale: 1
low_ink: outline
font: "{{ table.get('font') or game.look.font }}"
color: "{{ table.get('color') or (fill | ink if table.get('fill') else game.look.ink) }}"
leading: 1
boxes:
  - if: rows
    table: "{{ rows }}"
    height: "{{ 100 * rows | length / table.rows | length }}%"
    widths: [58%, auto]
    aligns: [left, right]
    rules: none
    padding: 0.9
    radius: 1.2
    fill: "{{ fill }}"
    stripe: "{{ fill | mix(tone, 0.14) }}"
    stroke: "{{ table.get('edge') or tone | mix('black', 0.3) }}"
    stroke_width: 0.35
    lift: "{{ 0.45 if game.look.name not in ('', 'blank', 'playtest') }}"
