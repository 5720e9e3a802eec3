# A playing card: its `rank` and `suit` in the corners, with pips for 1 to 10 and an emblem at each
# end for any other rank. A suit is hearts, diamonds, clubs, spades or any icon's name. A card
# with no suit, such as a joker, spells its rank down the corner. Also `color`, `icon` and `image`.
low_ink: outline
font: Source Serif 4
bold: true
align: center
valign: middle
leading: 1
let:
  written: "{{ (card.rank ~ '') | trim }}"
  named: "{{ (card.get('suit', '') ~ '') | trim('{} ') }}"
  usual: "{{ {'♥': 'heart', '♦': 'diamond', '♣': 'club', '♠': 'spade'}.get(named[:1], (named | lower).rstrip('s')) }}"
  suit: "{{ usual ~ 's' if usual in ['heart', 'diamond', 'club', 'spade'] else named }}"
  rank: "{{ {'ace': 'A', 'jack': 'J', 'queen': 'Q', 'king': 'K'}.get(written | lower, written) }}"
  count: "{{ 1 if rank | upper == 'A' else rank | int if rank.isdigit() else 0 }}"
  tone: >-
    {{ card.get('color') or game.theme.colors.get(named)
       or ('#c0202e' if suit in ['hearts', 'diamonds'] else '#1a1c24' if suit else game.theme.color) }}
  gold: "{{ game.theme.accent }}"
  figure: >-
    {{ card.get('icon') or {'J': 'chess-knight', 'Q': 'chess-queen', 'K': 'chess-king'}.get(rank | upper)
       or suit or 'jester-hat' }}
  u: "{{ min(face.width / 63.5, face.height / 88.9) }}"  # a millimetre of a poker card
  side: "{{ face.safe + 9.5 * u }}"
  head: "{{ face.safe + 7 * u }}"
  w: "{{ face.width - 2 * side }}"
  h: "{{ face.height - 2 * head }}"
  pip: "{{ 13 * u }}"
  # Each pip's place across and down the field, from 0 to 2 and from 0 to 12.
  corners: [[0, 0], [2, 0], [0, 12], [2, 12]]
  six: "{{ corners + [[0, 6], [2, 6]] }}"
  eight: "{{ corners + [[0, 4], [2, 4], [0, 8], [2, 8]] }}"
  pips: >-
    {{ {2: [[1, 0], [1, 12]], 3: [[1, 0], [1, 6], [1, 12]], 4: corners, 5: corners + [[1, 6]], 6: six,
        7: six + [[1, 3]], 8: six + [[1, 3], [1, 9]], 9: eight + [[1, 6]],
        10: eight + [[1, 2], [1, 10]]}.get(count, []) if suit and not card.get('image') else [] }}
  ace: "{{ count == 1 and suit and not card.get('image') }}"
color: "{{ tone }}"
boxes:
  - for: turn in [0, 180]
    rotate: "{{ turn }}"
    boxes:
      - x: "{{ face.safe }}"
        y: "{{ face.safe }}"
        width: "{{ 8.5 * u }}"
        height: 50%
        arrange: column
        boxes:
          - {if: suit, text: "{{ rank }}", height: "{{ 9 * u }}", size: "{{ max(6, 23 * u) }}", tracking: -0.04}
          - {if: suit, icon: "{{ suit }}", height: "{{ 6.2 * u }}"}
          - {for: "letter in ('' if suit else rank | upper | list)", text: "{{ letter }}", height: "{{ 5.2 * u }}", size: "{{ max(6, 14 * u) }}"}

  - for: across, down in pips
    icon: "{{ suit }}"
    x: "{{ side + (w - pip) * across / 2 }}"
    y: "{{ head + (h - pip) * down / 12 }}"
    width: "{{ pip }}"
    height: "{{ pip }}"
    rotate: "{{ 180 if down > 6 else 0 }}"

  - if: ace
    x: "{{ face.width / 2 - 21 * u }}"
    y: "{{ face.height / 2 - 21 * u }}"
    width: "{{ 42 * u }}"
    height: "{{ 42 * u }}"
    boxes:
      - {shape: star, sides: 32, waist: 0.93, stroke: "{{ gold }}", stroke_width: "{{ 0.3 * u }}"}
      - {shape: ellipse, inset: "{{ 2.8 * u }}", stroke: "{{ gold }}", stroke_width: "{{ 0.5 * u }}"}
      - {icon: "{{ suit }}", inset: "{{ 8.5 * u }}"}

  - if: not pips and not ace
    x: "{{ side }}"
    y: "{{ head }}"
    width: "{{ w }}"
    height: "{{ h }}"
    radius: "{{ 2 * u }}"
    fill: "{{ gold | mix('white', 0.86) }}"
    stroke: "{{ tone }}"
    stroke_width: "{{ 0.45 * u }}"
    clip: true
    boxes:
      - {image: "{{ card.get('image', '') }}"}
      - for: turn in ([] if card.get('image') else [0, 180])
        let: {disc: "{{ min(w * 0.74, h * 0.4) }}"}
        rotate: "{{ turn }}"
        boxes:
          - x: "{{ (w - disc) / 2 }}"
            y: "{{ h * 0.25 - disc / 2 }}"
            width: "{{ disc }}"
            height: "{{ disc }}"
            boxes:
              - {shape: star, sides: 20, waist: 0.82, inset: "{{ -1.6 * u }}", fill: "{{ gold }}"}
              - {shape: ellipse, inset: "{{ 1.4 * u }}", fill: "{{ tone }}"}
              - {icon: "{{ figure }}", inset: "{{ disc * 0.17 }}", color: "{{ tone | ink | pen(tone) }}"}
          - {icon: "{{ suit }}", x: "{{ 1.4 * u }}", y: "{{ 1.4 * u }}", width: "{{ 5 * u }}", height: "{{ 5 * u }}"}
          - {shape: line, x: "{{ 3 * u }}", width: "{{ w / 2 - 6 * u }}", y: 50%, height: 0, stroke: "{{ tone }}", stroke_width: "{{ 0.3 * u }}"}
      - {if: not card.get('image'), sides: 4, start: 45, x: "{{ w / 2 - 1.6 * u }}", y: "{{ h / 2 - 1.6 * u }}", width: "{{ 3.2 * u }}", height: "{{ 3.2 * u }}", fill: "{{ tone }}"}
