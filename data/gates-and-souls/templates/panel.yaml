# Heaven's gate on the front, a soul of each kind on the back, and the title on the other panels.
let:
  pen: "{{ game.theme.color }}"
  k: "{{ [face.height / 91, 1] | max }}"  # the front and back are drawn 91 mm tall, and enlarged
  cx: "{{ face.width / 2 / (k if side in ['front', 'back'] else 1) }}"
  seed: 1
low_ink: outline
background: "{{ pen }}"
color: "{{ values.cream }}"
align: center
valign: middle
boxes:
  - if: side == 'front'
    scale: "{{ k }}"
    let:
      papers: ["#fff6cf", "#ffd06a", "#f08a4b", "#b53d5a", "#5a2a63"]
      kind: heaven
    boxes:
      - height: 66
        clip: true
        boxes:
          - {include: templates/tunnel.yaml, let: {cy: 32, hole: 13, edge: cloud}}
          - {include: templates/portal.yaml, x: "{{ cx }}", y: 47, width: 1, height: 1}
      - for: paper, top in [["#dd4a2b", 57], ["#851f4a", 60], [pen, 63]]
        clip: true
        boxes:
          - include: templates/sheet.yaml
            let: {cut: "M{{ -4 * loop.index }} 120 V{{ top }} {{ 'c5 1 2 -4 7 -6 c-2 4 0 6 3 6 ' * 11 }} V120 Z"}
      - {text: "{{ game.title }}", inset: 4, y: 66, height: 12, font: Abril Fatface, size: 23}
      - {text: "{{ game.subtitle }}", inset: 4, y: 78, height: 7, size: 8.5, italic: true}
  - if: side == 'back'
    scale: "{{ k }}"
    boxes:
      - for: kind, papers in [["good", values.papers.lagoon], ["evil", values.papers.ember]]
        x: "{{ cx * loop.index0 }}"
        width: "{{ cx }}"
        height: 58
        clip: true
        decoration: true  # each side shows half of one figure
        let: {left: "{{ loop.first }}", holds: scales}
        boxes:
          - {include: templates/tunnel.yaml, let: {cx: "{{ cx if left else 0 }}", cy: 33, hole: 14, edge: "{{ 'cloud' if left else 'flame' }}"}}
          - {include: templates/spirit.yaml, x: "{{ cx if left else 0 }}", y: 34, width: 1, height: 1}
      - {text: "{{ strings.blurb }}", inset: 6, y: 61, height: 17, size: 9}
      - {text: "{{ game.players }} {{ strings.players }} · {{ game.time }} · {{ box.cards }} {{ strings.cards }}", inset: 4, y: 79, height: 6, size: 8.5, bold: true}
  - if: side not in ['front', 'back']
    text: "{{ game.title }}"
    x: "{{ cx - 28 }}"
    y: "{{ face.height / 2 - 3 }}"
    width: 56
    height: 6
    rotate: "{{ 90 if side in ['left', 'right'] else 0 }}"
    font: Abril Fatface
    size: 12
