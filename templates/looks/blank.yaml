# Plain black on white, with no ornament. Like every look, it lays out your columns for you.
let:
  the: "{{ deck.usual(card, scenery=false) }}"
  tone: "{{ the.shade or '#222222' }}"
  accent: "{{ the.accent or '#777777' }}"
  display: "{{ the.title_font or 'Fira Sans Condensed' }}"
scale: "{{ the.scale }}"
low_ink: outline
font: "{{ the.font or 'Fira Sans' }}"
color: "#1c1c1c"
valign: middle
balance: true
polish: true
background: white
boxes:
  - name: Front
    if: side == 'front'
    at: "{{ face.room }}"
    arrange: column
    gap: 1
    padding: 0.5
    boxes:
      - name: Heading
        arrange: row
        height: 11
        gap: 1
        font: "{{ display }}"
        bold: true
        boxes:
          - {name: Title, if: the.title or the.cost, text: "{{ the.title }}", size: 15, leading: 1}
          - {name: Cost, text: "{{ the.cost }}", width: "{{ the.cost_width }}", size: 15, align: end}
      - name: Body
        arrange: "{{ the.flow }}"
        gap: 1
        boxes:
          - name: Picture
            if: the.window
            boxes:
              - {name: Frame, stroke: "#cccccc", stroke_width: 0.15}
              - {name: Image, if: the.image, image: "{{ the.image }}", focus: "{{ the.focus }}", zoom: "{{ the.zoom }}"}
              - {name: Icon, if: the.scene, icon: "{{ the.scene }}", x: 12%, right: 12%, y: 12%, bottom: 12%, color: "{{ tone }}"}
              - {name: Badge, if: the.badge, icon: "{{ the.badge }}", right: 0, y: 0, width: 7, height: 7, padding: 0.8, fill: white}
          - name: Words
            if: the.worded or the.subtitle
            width: "{{ the.words_width }}"
            height: "{{ the.words_height }}"
            arrange: column
            gap: 1
            boxes:
              - {name: Type, text: "{{ the.subtitle }}", height: 4.5, size: 9, bold: true, color: "{{ tone }}"}
              - {name: Headline, text: "{{ the.headline }}", font: "{{ display }}", size: 24, bold: true, align: center}
              - {name: Text, text: "{{ the.text }}", height: "{{ the.text_height }}", size: "{{ the.size }}", valign: top}
              - {name: Flavor, text: "{{ the.flavor }}", height: auto, size: "{{ the.flavor_size }}", italic: true}
      - {name: Foot, if: the.foot, height: "{{ the.stats_height - 1 }}"}
      - name: Stats
        if: the.stats
        arrange: grid
        columns: "{{ the.columns }}"
        height: "{{ the.stats_height - 1 }}"
        pack: center
        align: center
        leading: 1
        boxes:
          - name: Stat
            for: stat in the.slots
            boxes:
              - {name: Value, if: stat.value, text: "{{ stat.value }}", bottom: 3.3, size: "{{ 15 if stat.short else 10 }}", bold: true}
              - {name: Label, if: stat.value, text: "{{ stat.label }}", rich: false, bottom: 0, height: 3.3, font: Fira Sans Condensed, size: 6.5}
              - {name: Blank, if: not stat.value}

  - name: Back
    if: side == 'back'
    at: "{{ face.room }}"
    arrange: column
    padding: 3
    pack: center
    align: center
    boxes:
      - {name: Emblem, icon: "{{ the.emblem }}", height: 30%, color: "{{ accent }}"}
      - {name: Game, text: "{{ the.game }}", height: 35%, font: "{{ display }}", size: 22, bold: true, leading: 1}
      - {name: Deck, text: "{{ the.deck }}", height: 5, size: 9}
