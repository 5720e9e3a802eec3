# A ledger on the left and a track on the right; the sheet folds shut between them.
let:
  pen: "{{ game.theme.color }}"
color: "{{ pen }}"
align: center
valign: middle
size: 8
low_ink: outline
boxes:
  - {include: templates/header.yaml, let: {heading: "{{ strings.sheet_title }}"}}
  - {text: "{good} {heaven} {limbo} {hell} {evil}", x: 52, right: 4, y: 3, height: 7.4, size: 13, align: right, color: "{{ game.theme.accent }}"}
  - {shape: line, points: [[47.5, 18], [47.5, 82]], stroke: "{{ pen }}", stroke_width: 0.4, dash: [0, 1.5]}
  - for: heading in [strings.round, strings.points, strings.total]
    let: {numbered: "{{ loop.first }}"}
    x: "{{ 4 + 13.4 * loop.index0 }}"
    width: 13.4
    y: 18
    boxes:
      - {text: "{{ heading }}", height: 5, bold: true}
      - for: n in range(1, values.rounds + 1)
        inset: 0.5
        y: "{{ 5.5 + 48 / values.rounds * loop.index0 }}"
        height: "{{ 48 / values.rounds - 1 }}"
        boxes:
          - {if: numbered, text: "{{ n }}", font: Abril Fatface, size: 14}
          - {if: not numbered, radius: 1.5, stroke: "{{ pen }}", stroke_width: 0.2}
  - for: score in range(values.track.highest, values.track.lowest - 1, -1)
    text: "{{ score | string | replace('-', '−') }}{{ '★' if score >= values.goal }}"
    x: "{{ 83.4 - 8.1 * (loop.index0 % 5) }}"
    y: "{{ 19 + 8.8 * (loop.index0 // 5) }}"
    width: 7.5
    height: 8
    radius: 2.5
    size: 9
    bold: "{{ score >= 0 }}"
    fill: "{{ game.theme.accent if score >= values.goal else '#cdebe6' if score > 0 else '#fbe0d6' if score < 0 else 'white' }}"
    stroke: "{{ pen if score == 0 else 'none' }}"
  - {text: "{{ strings.sheet_fold }}", x: 4, width: 40, y: 72.5, bottom: 3.2, italic: true}
  - {text: "{{ strings.sheet_track }}", x: 49.5, right: 3.2, y: 72.5, bottom: 3.2, italic: true}
