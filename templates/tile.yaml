# A tile that fills a triangle, a hexagon or a circle: its picture, over a band with its words.
# It takes the same fields as a look, and the game's colours and fonts.
let:
  the: "{{ deck.usual(card, scenery=false) }}"
  tone: "{{ the.shade or game.look.color }}"
  u: "{{ face.width / 100 }}"
  pointed: "{{ face.shape == 'triangle' }}"
  has_words: "{{ the.text or the.flavor or the.subtitle }}"
  foot: "{{ face.height - face.safe - 0.5 if pointed else face.height * 0.87 - face.safe / 2 }}"
  stats: "{{ 10 * u if the.stats or the.cost else 0 }}"
  words: "{{ 23 * u if the.text or the.flavor else max(6 * u, 4) if has_words else 0 }}"
  top: "{{ foot - stats - words - 11 * u }}"
  # The room across at the top of the title, the words and the stats.
  across: >-
    {{ [top * 1.15 - 2.4 * face.safe, (top + 11 * u) * 1.15 - 2.4 * face.safe, (foot - stats) * 1.15 - 2.4 * face.safe]
    if pointed else [(76 if stats or words else 56) * u - face.safe, (64 if stats else 56) * u - face.safe, 56 * u - face.safe] }}
low_ink: outline
font: "{{ game.look.font }}"
color: "{{ game.look.ink }}"
align: center
valign: middle
leading: 1.05
background: "{{ tone }}"
boxes:
  - {name: Picture, if: the.image, image: "{{ the.image }}", focus: "{{ the.focus }}", zoom: "{{ the.zoom }}", height: "{{ top }}", bleed: true}
  - name: Icon
    if: the.scene or the.badge
    let: {wide: "{{ top * (0.42 if pointed else 0.6) * (0.5 if the.image else 1) }}"}
    icon: "{{ the.scene or the.badge }}"
    x: "{{ (face.width - wide) / 2 }}"
    y: "{{ top - wide - 2 * u }}"
    width: "{{ wide }}"
    height: "{{ wide }}"
    color: "{{ tone | ink }}"
  - {name: Band, y: "{{ top }}", bleed: true, fill: "{{ game.look.paper }}", low_ink: clear}
  - {name: Line, y: "{{ top - 0.4 * u }}", height: "{{ 0.8 * u }}", bleed: true, fill: "{{ game.look.accent }}", low_ink: keep}
  - name: Title
    text: "{{ the.title or the.headline }}"
    x: "{{ (face.width - across[0]) / 2 }}"
    y: "{{ top + u }}"
    width: "{{ across[0] }}"
    height: "{{ 10 * u }}"
    font: "{{ game.look.title_font }}"
    size: "{{ max(19 * u, 8) }}"
    bold: true
  - name: Words
    if: has_words
    x: "{{ (face.width - across[1]) / 2 }}"
    y: "{{ top + 11 * u }}"
    width: "{{ across[1] }}"
    height: "{{ words }}"
    arrange: column
    pack: center
    size: "{{ max(10 * u, 8) }}"
    boxes:
      - {name: Type, text: "{{ the.subtitle }}", height: auto, bold: true}
      - {name: Text, text: "{{ the.text }}", height: auto}
      - {name: Flavor, text: "{{ the.flavor }}", height: auto, italic: true}
  - name: Stats
    if: stats
    x: "{{ (face.width - across[2]) / 2 }}"
    y: "{{ foot - stats }}"
    width: "{{ across[2] }}"
    height: "{{ stats }}"
    arrange: row
    gap: 1
    size: "{{ max(11 * u, 7) }}"
    boxes:
      - {name: Cost, text: "{{ the.cost }}", bold: true}
      - {name: Stat, for: stat in the.slots, if: stat.value, text: "{{ stat.label }} {{ stat.value }}"}
