# The bundled `split` draws the two grounds and then the lettering; a window goes between them.
let:
  border: "{{ values.lead }}"
  label: "{{ values.numerals[card.number - 1] }}"
  holy: "{{ card.holy }}"
  evil: "{{ card.evil }}"
  halves: >-
    {{ [{'title': holy.name, 'subtitle': holy.line,
         'color': values.ivory, 'ink': '#33220f', 'accent': '#6e4a0c',
         'stats': [{'value': holy.dice, 'label': 'dice'},
                   {'value': holy.rerolls or '–', 'label': 're-roll' if holy.rerolls == 1 else 're-rolls'},
                   {'value': holy.modifier, 'label': 'to total'}]},
        {'title': evil.name, 'subtitle': evil.line,
         'color': game.theme.color, 'ink': values.ivory, 'accent': '#ffe2a0',
         'stats': [{'value': evil.dice, 'label': 'dice'},
                   {'value': evil.rerolls or '–', 'label': 're-roll' if evil.rerolls == 1 else 're-rolls'},
                   {'value': evil.modifier, 'label': 'to total'}]}] }}
boxes:
  - {include: split.yaml, let: {layer: grounds}}
  - for: half in [holy, evil]
    let: {fallen: "{{ loop.last }}", look: "{{ card.number }}"}
    rotate: "{{ 180 * loop.index0 }}"
    boxes:
      # The half's shape, from under its heading down to the diagonal.
      - points: [[3, 16.2], [60.5, 16.2], [60.5, 28.35], [3, 60.55]]
        clip: true
        boxes:
          - {include: templates/window.yaml, x: 38, y: 27.2, width: 1, height: 1}
      - {low_ink: hide, x: 3, right: 3, y: 16.1, height: 0.3, fill: "{{ game.theme.accent }}"}
  - {include: split.yaml, let: {layer: lettering}}
  # Each half's word lies on the diagonal, upright for the side that it names.
  - for: word in ['Sancti', 'Malum']
    rotate: "{{ 180 * loop.index0 - 29.2 }}"
    boxes:
      - text: "{{ '{holy}' if loop.first else '{evil}' }} {{ word }}"
        x: 2
        width: 20
        y: 42.15
        height: 4.6
        font: Cinzel
        size: 8
        tracking: 0.1
        align: center
        valign: middle
        color: "{{ game.theme.accent | pen }}"
