# The steps of a round, numbered on paper discs.
let:
  pen: "{{ game.theme.color }}"
low_ink: outline
background: "{{ values.cream }}"
color: "{{ pen }}"
valign: middle
boxes:
  - {include: templates/header.yaml, let: {heading: "{{ card.name }}"}}
  - for: step in card.steps
    inset: 4
    y: "{{ 17.5 + 11.3 * loop.index0 }}"
    height: 11.3
    boxes:
      - {include: templates/sheet.yaml, let: {paper: "{{ game.theme.accent }}", cut: M0 5.6 a3.6 3.6 0 0 1 7.2 0 a3.6 3.6 0 0 1 -7.2 0 Z}}
      - {text: "{{ loop.index }}", width: 7.2, font: Abril Fatface, size: 12, align: center}
      - {text: "{{ step }}", x: 9.5, size: 8.5, leading: 1.15}
