# A tabloid's front page: masthead, headline, picture, story.
font: Bangers
color: "#17121a"
align: center
valign: middle
leading: 1
let:
  black: "#17121a"
  yellow: "#ffe11a"
  magenta: "#d6006f"
  cult: "{{ values.series.card(card.series) }}"
  lean: "{{ 1 if card.name | length is even else -1 }}"
  band: "{{ {'Follower': black, 'Holy Relic': yellow, 'Scandal': magenta}[card.type] }}"
low_ink: outline
background: "{{ black }}"
boxes:
  - {inset: 3, radius: 1, fill: "#fffaea", low_ink: clear}
  - {icon: "{{ cult.icon }}", x: 4.5, y: 4, width: 5.2, height: 5.2, color: "{{ magenta }}"}
  - {text: "{{ cult.paper }}", font: Abril Fatface, size: 11, align: left, x: 10.5, right: 15, y: 4, height: 5.4}

  - x: 4.5
    y: 19
    width: 54.5
    height: 39
    clip: true
    fill: "{{ cult.ground }}"
    stroke: "{{ black }}"
    stroke_width: 0.6
    let: {cx: "{{ 27.25 + 5 * lean }}", cy: 22, reach: 42, dots: "{{ cult.dots }}"}
    boxes:
      - {include: layouts/halftone.yaml}
      - for: n in range(0 if card.type == 'Follower' else 12)
        low_ink: hide
        points: [["{{ cx }}", "{{ cy }}"], ["{{ cx - 4 }}", -30], ["{{ cx + 4 }}", -30]]
        rotate: "{{ n * 30 + 8 }}"
        about: ["{{ cx }}", "{{ cy }}"]
        fill: "{{ 'white' if card.type == 'Holy Relic' else black if cult.ground != black else yellow }}"
      - {include: layouts/burst.yaml, let: {flash: "{{ 'white' if cult.ground == yellow else yellow }}"}, x: "{{ cx - 22 }}", y: 1.5, width: 44, height: 41}
      - {include: layouts/sticker.yaml, let: {hero: "{{ card.icon }}"}, x: "{{ cx - 14 }}", y: 8, width: 28, height: 28, rotate: "{{ 6 * lean }}"}
      - for: left in ([-5.2, 0.2] if card.eyes is filled else [])
        x: "{{ cx + left }}"
        y: "{{ 5 + card.eyes + left * lean / 8 }}"
        width: 5.4
        height: 6.4
        shape: ellipse
        fill: white
        stroke: "{{ black }}"
        stroke_width: 0.45
        boxes:
          - {shape: ellipse, x: "{{ 1.6 - lean * (0.9 if loop.first else 0.3) }}", y: "{{ 2.8 if loop.first else 1.6 }}", width: 2.3, height: 2.5, fill: "{{ black }}", low_ink: keep}
      - for: x, y, size in [[-25, 26, 10], [17.5, 4.5, 6.5]]
        low_ink: hide
        include: layouts/sticker.yaml
        let: {hero: "{{ card.prop }}"}
        x: "{{ cx + x * lean - size / 2 }}"
        y: "{{ y }}"
        width: "{{ size }}"
        height: "{{ size }}"
        rotate: "{{ x * lean * 0.7 }}"

  # The speech balloon sits on the side that the figure leaves free.
  - x: "{{ 5.5 if lean > 0 else 37 }}"
    y: 22.5
    width: 21
    height: 13
    boxes:
      - path: M3 0H18Q21 0 21 3V8Q21 11 18 11H{{ '16L18.5 15L12' if lean > 0 else '9L2.5 15L5' }} 11H3Q0 11 0 8V3Q0 0 3 0Z
        fill: white
        stroke: "{{ black }}"
        stroke_width: 0.42
      - {text: "{{ card.quip }}", size: 9.5, tracking: 0.03, inset: 1.3, y: 0.6, height: 9.8}

  - x: 3.6
    right: 3.6
    y: 10.6
    height: 10
    rotate: -2
    fill: "{{ band }}"
    stroke: "{{ black }}"
    stroke_width: 0.42
    boxes:
      - {text: "{{ card.name }}", size: 19, tracking: 0.03, leading: 0.9, align: left, x: 2, right: 13.7, y: 1.4, height: 7.2, color: "{{ yellow | pen(black) if band == black else band | ink }}"}
  - right: 2.6
    y: 2.4
    width: 14.5
    height: 14.5
    boxes:
      - {include: layouts/burst.yaml, let: {flash: "{{ yellow }}"}}
      - {text: "{{ card.cost }}", size: 21, inset: 3}

  - text: "{{ card.type }} · {{ card.series }}"
    x: 10
    right: 10
    y: 55.6
    height: 5.4
    rotate: -1
    size: 11
    tracking: 0.04
    fill: "{{ band }}"
    stroke: "{{ black }}"
    stroke_width: 0.42
    color: "{{ band | ink }}"
  - {text: "{{ card.text }}", font: Fira Sans Condensed, size: 10.25, leading: 1.1, inset: 5.5, y: 62, height: 14.5}

  - for: stat in ['attack', 'defence']
    let: {fill: "{{ magenta if loop.first else yellow }}"}
    x: "{{ 4.5 if loop.first else 32.25 }}"
    y: 77.2
    width: 26.75
    height: 7.2
    points: "{{ [[0, 0], [27.5, 0], [25, 7.2], [0, 7.2]] if loop.first else [[1.2, 0], [26.75, 0], [26.75, 7.2], [-1.3, 7.2]] }}"
    fill: "{{ fill }}"
    stroke: "{{ black }}"
    stroke_width: 0.42
    color: "{{ fill | ink }}"
    boxes:
      - if: card[stat] is filled
        boxes:
          - {icon: "{{ stat }}", x: 2, width: 5}
          - {text: "{{ stat }}", size: 10, tracking: 0.04, x: 7, width: 12}
          - {text: "{{ card[stat] }}", size: 18, x: 19, width: 6}
      - {if: "card[stat] is blank", text: Play from hand, size: 10, tracking: 0.03, x: 1}
