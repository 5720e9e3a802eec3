# A bar that is full at `most`, between its label and its number. A blank value hides it.
# let: {bar: {value, most, label, fill, color, edge}}
let:
  fill: "{{ bar.get('fill') or ((the.get('shade') if the is mapping) or game.look.color) | mix('black', 0.45) }}"
  color: "{{ bar.get('color') or (game.look.accent if game.look.accent | ink != fill | ink else fill | ink) }}"
  most: "{{ bar.get('most') or 10 }}"
scale: 1
low_ink: outline
font: "{{ bar.get('font') or game.look.label_font }}"
color: "{{ fill | ink }}"
bold: true
align: center
valign: middle
leading: 1
boxes:
  - if: bar.value is filled
    arrange: row
    padding: 0.6
    gap: 0.6
    radius: 2
    fill: "{{ fill }}"
    stroke: "{{ bar.get('edge') or game.look.trim }}"
    stroke_width: 0.35
    lift: "{{ 0.45 if game.look.name not in ('', 'blank', 'playtest') }}"
    boxes:
      - {text: "{{ bar.get('label') }}", rich: false, width: "{{ min(6 + 3 * bar.get('label', '') | string | length, 42) }}%"}
      - height: 55%
        x: "{{ 0 if bar.get('label') else 1 }}"
        boxes:
          - {radius: 0.8, fill: "{{ fill | mix(fill | ink, 0.18) }}"}
          - {if: bar.value is number and bar.value > 0, width: "{{ 100 * min(bar.value / most, 1) }}%", radius: 0.8, low_ink: keep, fill: "{{ color | pen }}"}
      - {text: "{{ bar.value }}", width: 15%, scale: 1.15, font: "{{ bar.get('font') or game.look.figure_font }}"}
