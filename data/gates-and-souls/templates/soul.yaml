# A soul in a shadow box: the tunnel, two hills, the spirit, and a cream mount that carries the words.
let:
  art: "{{ card.art }}"
  papers: "{{ values.papers[art.papers] }}"
  good: "{{ card.kind == 'good' }}"
  pen: "{{ type_color(card.kind) }}"
  seed: "{{ card.id | length }}"
  scenery: "{{ papers[0] if good else '#2a1030' }}"
align: center
valign: middle
color: "{{ game.theme.color }}"
low_ink: outline
boxes:
  - x: 3
    right: 3
    y: 3
    height: 60
    clip: true
    boxes:
      - {include: templates/tunnel.yaml, let: {cx: 28.75, cy: 26, hole: 14.5, edge: "{{ 'cloud' if good else 'flame' }}"}}
      - {include: templates/cutout.yaml, let: {motif: "{{ art.above }}", paper: "{{ scenery if good else papers[0] }}"}, x: 46, y: 4.5, width: 7.5, height: 7.5}
      - {include: templates/sheet.yaml, let: {paper: "{{ papers[2] }}", cut: "M-2 46 C10 41 18 50 30 49 S48 41 60 45 V62 H-2 Z"}}
      - for: motif, left in [[art.left, 2.5], [art.right, 40]]
        include: templates/cutout.yaml
        let: {paper: "{{ scenery }}"}
        x: "{{ left }}"
        y: 37
        width: 15
        height: 15
      - {include: templates/sheet.yaml, let: {paper: "{{ papers[1 if good else 3] }}", cut: "M-2 51 C10 49 18 52 28 54 S46 49 60 51 V62 H-2 Z"}}
      - {include: templates/spirit.yaml, let: {kind: "{{ card.kind }}", holds: "{{ art.holds }}"}, x: 28.75, y: 28, width: 1, height: 1, rotate: "{{ seed % 3 * 5 - 5 }}"}
  - include: templates/sheet.yaml
    let:
      paper: "{{ values.cream }}"
      cut: >-
        M-5 -5 V95 H70 V-5 Z M18 4.5 C28 3 40 5.5 52 4 Q59.5 3.5 59.5 11 C58.5 26 60.5 40 59.5 54
        C59 63 46 58 32 60 S4.5 63 4 54 C3 42 5 30 4 18 C12 19 19 13 18 4.5 Z
  - {include: templates/cutout.yaml, let: {motif: "{{ card.kind }}", paper: "{{ pen }}"}, x: 4.5, y: 4, width: 10, height: 10}
  - {text: "{{ strings[card.kind] }}", inset: 4, y: 62, height: 9, font: Abril Fatface, size: 20, color: "{{ pen }}"}
  - {text: "{{ card.name }}", inset: 4, y: 71, height: 4.5, size: 9, bold: true, caps: true, tracking: 0.08}
  - {text: "{{ card.flavor }}", inset: 3.5, y: 75.2, height: 4.2, size: 8, italic: true}
  - text: "{% for gate in ['heaven', 'hell'] %}{{ '{' ~ gate ~ '}' }} {{ strings[gate] }} {{ '+' if good == loop.first else '−' }}{{ '\u2003' if loop.first }}{% endfor %}"
    x: 8
    right: 8
    y: 80.3
    height: 5.2
    radius: 2.6
    fill: "{{ pen }}"
    color: white
    bold: true
