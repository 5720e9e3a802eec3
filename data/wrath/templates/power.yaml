# Attack is the black end and Defend the ivory one. The bundled `two-ended` sets their words.
let:
  tone: "{{ card.color }}"
  black: "{{ game.theme.color }}"
  life: "{{ card.life }}{life}"
background: "{{ 'white' if low_ink else black }}"
boxes:
  - {include: templates/meander.yaml, let: {key: "{{ tone }}"}}
  - {include: templates/painting.yaml, let: {art: "{{ card.art }}"}, x: 7, y: 24.45, width: 49.5, height: 40}
  - {if: not low_ink, x: 7, right: 7, y: 64.45, bottom: 7, fill: "{{ values.ivory }}"}
  - include: two-ended.yaml
    let:
      margin: 8.2
      depth: 15.8
      ends:
        "{{ [{'title': card.name | upper, 'text': card.attack.text,
              'ink': black if low_ink else values.ivory},
             {'title': card.name | upper, 'text': card.defend.text, 'ink': black}] }}"
  # Each end's tab: its mode, and the card's life.
  - for: mode in ['attack', 'defend']
    let:
      tab: "{{ 'white' if low_ink else tone if loop.first else black }}"
    x: 32.6
    right: 8.2
    y: 8.6
    height: 5.6
    rotate: "{{ 180 * loop.index0 }}"
    about: [50%, 50%]
    bold: true
    align: center
    valign: middle
    boxes:
      - points: "{{ [[0, 1.4], [7.6, 0], [15.2, 1.4], [15.2, 5.6], [0, 5.6]] if loop.first else [[0, 0], [15.2, 0], [15.2, 4.2], [7.6, 5.6], [0, 4.2]] }}"
        fill: "{{ tab }}"
        stroke: "{{ black if low_ink else 'none' }}"
      - {text: "{{ mode }}", width: 15.2, y: "{{ 0.8 if loop.first else 0 }}", height: 4.8, size: 9, caps: true, tracking: 0.06, color: "{{ values.ivory if tab == black else black }}"}
      - {text: "{{ life }}", x: 15.4, size: 11.5, align: right, color: "{{ values.ivory if loop.first and not low_ink else black }}"}
