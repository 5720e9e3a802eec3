# A row of icons, one for each point, and faint ones up to `most`. A word prints, and a blank hides it.
# let: {pips: {value, most, icon, fill, color, edge}}
let:
  fill: "{{ pips.get('fill') or ((the.get('shade') if the is mapping) or game.look.color) | mix('black', 0.45) }}"
  color: "{{ pips.get('color') or (game.look.accent if game.look.accent | ink != fill | ink else fill | ink) }}"
  icon: "{{ pips.get('icon') or 'round-star' }}"
low_ink: outline
valign: middle
boxes:
  - if: pips.value is filled and (pips.value != 0 or pips.get('most'))
    let:
      count: "{{ pips.value if pips.value is number else 0 }}"
      spare: "{{ max((pips.get('most') or 0) - count, 0) if pips.value is number }}"
    arrange: row
    padding: 0.9
    radius: 2
    fill: "{{ fill }}"
    stroke: "{{ pips.get('edge') or game.look.trim }}"
    stroke_width: 0.35
    lift: "{{ 0.45 if game.look.name not in ('', 'blank', 'playtest') }}"
    boxes:
      - {if: pips.value is not number, text: "{{ pips.value }}", color: "{{ color }}", bold: true, align: center, leading: 1}
      - {if: count, icon: "{{ icon }}", times: "{{ count }}", share: "{{ count }}", color: "{{ color }}",
         align: "{{ 'right' if spare else 'center' }}"}
      - {if: spare, icon: "{{ icon }}", times: "{{ spare }}", share: "{{ spare }}", low_ink: keep, decoration: true,
         color: "{{ fill | mix(color, 0.22) | wash('#dddddd') }}", align: "{{ 'left' if count else 'center' }}"}
