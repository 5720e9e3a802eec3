# For first playtests: very little ink, and ruled lines and margins on which to pencil changes.
let:
  the: "{{ deck.usual(card, scenery=false) }}"
  tone: "{{ the.shade or '#3d4754' }}"
  accent: "{{ the.accent or '#7d8794' }}"
  rule: "#c3c9d1"
  display: "{{ the.title_font or 'Fira Sans Condensed' }}"
  # One size whatever the other cards say, so that changing one card reprints no other.
  size: "{{ 9 / min(the.scale, 1) if the.name else the.size }}"
  is_long: "{{ the.text | length + the.flavor | length > 260 * the.scale ** 2 or the.flow == 'row' }}"
scale: "{{ the.scale }}"
low_ink: outline
font: "{{ the.font or 'Fira Sans' }}"
color: "#1c1c1c"
valign: middle
polish: true
background: white
boxes:
  - {name: Frame, at: "{{ face.room }}", inset: -0.5, radius: 1.6, stroke: "{{ tone }}", stroke_width: 0.25}

  - name: Front
    if: side == 'front'
    at: "{{ face.room }}"
    arrange: column
    gap: 0.8
    padding: 0.9
    boxes:
      - name: Heading
        if: the.title or the.cost or the.pictured
        arrange: row
        height: 10.5
        gap: 1.2
        boxes:
          - {name: Icon, icon: "{{ the.icon }}", width: 8, color: "{{ tone }}"}
          - {name: Title, text: "{{ the.title }}", font: "{{ display }}", size: 13.5, bold: true, leading: 0.98}
          - {name: Cost, text: "{{ the.cost }}", width: "{{ the.cost_width + 3 }}", height: 9, radius: 1.2, padding: 1.2,
             font: "{{ display }}", size: 14, bold: true, stroke: "{{ accent }}", stroke_width: 0.2}
      - name: Kind
        if: the.title
        height: "{{ 4.4 if the.subtitle else 0.6 }}"
        boxes:
          - {name: Type, text: "{{ the.subtitle }}", bottom: 0.7, font: "{{ display }}", size: 8, bold: true, caps: true,
             tracking: 0.08, leading: 1, color: "{{ tone }}"}
          - {name: Line, bottom: 0, height: 0.55, fill: "{{ tone }}", low_ink: keep}

      - name: Body
        arrange: "{{ the.flow }}"
        gap: 1
        boxes:
          - {name: Image, image: "{{ the.image }}", fit: contain, width: "{{ '25%' if the.flow == 'row' }}",
             height: "{{ (8 if is_long else 18) if the.flow == 'column' }}"}
          - name: Words
            arrange: column
            gap: 1.2
            boxes:
              - {name: Headline, text: "{{ the.headline }}", height: 60%, font: "{{ display }}", size: 22, bold: true,
                 leading: 1.05, align: center}
              - {name: Text, text: "{{ the.text }}", y: 0.6, height: auto, size: "{{ size }}", leading: "{{ 1.16 if is_long else 1.4 }}",
                 valign: top}
              - {name: Flavor, text: "{{ the.flavor }}", height: auto, size: 7.5, italic: true, color: "#555555"}
              - name: Lines to write on
                if: not is_long
                clip: true
                decoration: true
                boxes:
                  - {path: M0 -6H150M0 -12H150M0 -18H150M0 -24H150M0 -30H150M0 -36H150M0 -42H150M0 -48H150M0 -54H150M0 -60H150M0 -66H150,
                     y: 100%, offset: [0, 5.4], stroke: "{{ rule }}", stroke_width: 0.15, low_ink: keep}

      - name: Stats
        if: the.stats
        arrange: grid
        columns: "{{ the.columns }}"
        height: "{{ the.stats_height - 0.8 }}"
        gap: 0.7
        pack: center
        leading: 1
        boxes:
          - name: Stat
            for: stat in the.slots
            radius: 1.2
            stroke: "{{ accent }}"
            stroke_width: 0.2
            boxes:
              - {name: Label, if: stat.value, text: "{{ stat.label }}", rich: false, x: 0.8, y: 0.2, height: 3.2, font: Fira Sans Condensed,
                 size: 6.5, color: "#555555"}
              - {name: Value, if: stat.value, text: "{{ stat.value }}", x: 0.8, y: 3.2, font: "{{ display }}",
                 size: "{{ 14 if stat.short else 10 }}", bold: true}
              - {name: Blank, if: not stat.value}

  - name: Back
    if: side == 'back'
    at: "{{ face.room }}"
    arrange: column
    padding: 4
    pack: center
    align: center
    color: "{{ tone }}"
    boxes:
      - {name: Emblem, icon: "{{ the.emblem or 'pencil' }}", height: 16%, color: "{{ accent }}"}
      - {name: Game, text: "{{ the.game }}", height: 35%, font: "{{ display }}", size: 18, bold: true, leading: 1}
      - {name: Deck, text: "{{ the.deck }}", height: 5, size: 9, caps: true, tracking: 0.1}
