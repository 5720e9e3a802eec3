# Attack is the end with the black heading, and Defend the ivory one.
let:
  tone: "{{ card.color }}"
  black: "{{ game.theme.color }}"
  ivory: "{{ values.ivory }}"
low_ink: outline
background: "{{ black }}"
align: center
valign: middle
boxes:
  - {include: templates/meander.yaml, let: {key: "{{ tone }}"}}
  - {include: templates/painting.yaml, let: {art: "{{ card.art }}", span: 56.25}, x: 7, y: 26.85, width: 49.5, height: 35.2}
  - for: mode, paper, pen, tab in [['attack', black, ivory, tone], ['defend', ivory, black, black]]
    inset: 7
    height: 19.9
    # Words that have to wrap are given a narrower measure, so that their two lines are even.
    let:
      letters: "{{ card[mode].text | replace('*', '') | length }}"
      margin: "{{ 2 if letters < 29 or '\\n' in card[mode].text else max(2, 20.5 - 0.38 * letters) }}"
    rotate: "{{ 180 * loop.index0 }}"
    about: [50%, 50%]
    boxes:
      - {fill: "{{ paper }}", low_ink: clear}
      - arrange: row
        inset: 1
        y: 0.4
        height: 6.2
        bold: true
        color: "{{ pen }}"
        boxes:
          - {text: "{{ card.name }}", size: 14, leading: 1, caps: true, align: left}
          - width: 15.2
            height: 5.6
            boxes:
              - points: "{{ [[0, 1.4], [7.6, 0], [15.2, 1.4], [15.2, 5.6], [0, 5.6]] if loop.first else [[0, 0], [15.2, 0], [15.2, 4.2], [7.6, 5.6], [0, 4.2]] }}"
                fill: "{{ tab }}"
              - {text: "{{ mode }}", y: "{{ 0.8 if loop.first else 0 }}", height: 4.8, size: 9, caps: true, tracking: 0.06, color: "{{ paper }}"}
          - {text: "{{ card.life }}{life}", width: 8, size: 11.5, align: right}
      - {y: 7, bottom: 0.3, fill: "{{ ivory | mix(tone, 0.16) }}", stroke: "{{ black }}", stroke_width: 0.2}
      - {text: "{{ card[mode].text }}", x: "{{ margin }}", right: "{{ margin }}", y: 8, bottom: 1.2, size: 10.5, leading: 1.2, color: "{{ black }}"}
