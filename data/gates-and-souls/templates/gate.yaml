# A gate in its shadow box, above its oath and what it scores.
let:
  kind: "{{ card.kind }}"
  papers: "{{ values.papers[card.art.papers] }}"
  pen: "{{ type_color(kind) }}"
  seed: "{{ card.id | length }}"
  # The table: each row is some souls and a sign, and each column a heading and its points.
  rows: >-
    {{ [['{good}{evil}', '+'], ['{good}{good}/{evil}{evil}', '−']] if kind == 'limbo' else
       [['{' ~ card.wants ~ '} ' ~ strings[card.wants], '+'],
        ['{evil} ' ~ strings.evil if card.wants == 'good' else '{good} ' ~ strings.good, '−']] }}
  columns: >-
    {{ [[strings.pair_down, values.pair.down], [strings.pair_mixed, values.pair.mixed], [strings.pair_up, values.pair.up]]
       if kind == 'limbo' else [[strings.down, values.soul.down], [strings.up, values.soul.up]] }}
  span: "{{ 13.8 if kind == 'limbo' else 15 }}"
align: center
valign: middle
color: "{{ game.theme.color }}"
low_ink: outline
boxes:
  - x: 3
    right: 3
    y: 3
    height: 50
    clip: true
    boxes:
      - include: templates/tunnel.yaml
        let: {cx: 28.75, cy: 27, hole: 11, edge: "{{ {'heaven': 'cloud', 'hell': 'flame', 'limbo': 'wave'}[kind] }}"}
      - {include: templates/portal.yaml, x: 28.75, y: 39.5, width: 1, height: 1}
      - for: left, top in [[3.5, 24], [46.5, 18]]
        include: templates/cutout.yaml
        let: {motif: "{{ card.art.above }}", paper: "{{ 'white' if kind != 'hell' else papers[0] }}"}
        x: "{{ left }}"
        y: "{{ top }}"
        width: 7.5
        height: 7.5
  - include: templates/sheet.yaml
    let:
      paper: "{{ values.cream }}"
      cut: M-5 -5 V95 H70 V-5 Z M4 26 C4 10 16 3.6 31.75 3.6 S59.5 10 59.5 26 V48 C52 54 42 50 31.75 51 S11 54 4 48 Z
  - {for: "left in [3.6, 53.9]", include: templates/cutout.yaml, let: {motif: "{{ kind }}", paper: "{{ pen }}"}, x: "{{ left }}", y: 3.6, width: 6, height: 6}
  - {text: "{{ strings[kind] }}", inset: 4, y: 52, height: 9, font: Abril Fatface, size: 20, color: "{{ pen }}"}
  - {text: "{{ card.name }}", inset: 4, y: 60.6, height: 4, size: 8, italic: true}
  - {text: "{{ card.oath }}", x: 4, right: 4, y: 65.3, height: 6, radius: 3, size: 10, bold: true, fill: "{{ pen }}", color: white}
  - for: heading, points in columns
    right: "{{ 3.6 + span * (loop.length - loop.index) }}"
    width: "{{ span }}"
    y: 72
    height: 13.6
    boxes:
      - {text: "{{ heading }}", height: 4, size: 8}
      - {for: row in rows, text: "{{ row[1] }}{{ points }}", y: "{{ 4 + 4.8 * loop.index0 }}", height: 4.8, size: 10.5, bold: true}
  - for: row in rows
    x: 4
    right: 4
    y: "{{ 76 + 4.8 * loop.index0 }}"
    height: 4.8
    boxes:
      - {height: 0.15, fill: "{{ pen }}"}
      - {text: "{{ row[0] }}", width: "{{ 55.9 - span * columns | length }}", align: left, size: 8.5}
