title: Who is your God now?
subtitle: One God is missing. Whose?
version: "1.0"
players: 3-4
time: 20 minutes
min_font_size: 8  # text that would need less is an error

theme:
  color: "#1d1233"
  accent: "#e9c766"
  font: Fira Sans
  title_font: Philosopher
  icon: jewel-crown
  # Emerald, sapphire, amethyst and ruby, and smoky quartz for the Priest.
  colors: {Aztec: "#086650", Norse: "#17409a", Greek: "#5c2390", Hindu: "#a3123f", Priest: "#57473a"}
  scenery: peaks  # a land of long ago, so that the rulebook's emblems are too

# Each pantheon's sign, so that its colour never stands alone.
icons:
  aztec: mayan-pyramid
  norse: drakkar
  greek: greek-temple
  hindu: lotus
  priest: candle-light

values:
  pantheons: [Aztec, Norse, Greek, Hindu]
  goal: 10
  hand: {3: 5, 4: 4}  # cards dealt, by the number of players
  set_points: 2
  faith_points: [3, 2, 1]

decks:
  gods:
    title: Gods
    cards: gods.yaml
    front: card.html
    back: back.html
    count: 16
    fields:
      name: {type: text, unique: true}
      pantheon: {one_of: [Aztec, Norse, Greek, Hindu]}
      epithet: text
      effect: {type: text, unique: true}
      emblem: {type: text, unique: true}
      attendants: {type: list, min: 2, max: 2}
      glow: {pattern: "#[0-9a-f]{6}"}
  priest:
    title: Priest
    front: card.html
    back: back.html
    count: 1
    cards:
      - name: Priest
        epithet: Servant of whoever rules
        effect: "**Four players only.** No pantheon and no effect. You may pass the Priest, but never declare with him."
        emblem: prayer
        attendants: [candle-light, candle-light]
        glow: "#e0a040"

tokens:
  faith:
    title: Faith tokens
    shape: hexagon
    size: 24 mm
    cards:
      - {name: First, text: 1st, icon: prayer, color: "#e9c766"}
      - {name: Second, text: 2nd, icon: prayer, color: "#cfd3dc"}
      - {name: Third, text: 3rd, icon: prayer, color: "#d9a074"}
  markers:
    title: Score markers
    shape: circle
    size: 18 mm
    cards:
      - {name: Sun, icon: sun, color: "#ffb63b"}
      - {name: Moon, icon: moon, color: "#17409a"}
      - {name: Star, icon: polar-star, color: "#a3123f"}
      - {name: Leaf, icon: oak-leaf, color: "#086650"}

boards:
  throne: {title: Throne and score track, size: 190 x 104 mm, safe: 4, front: throne.html}
  guides: {title: Player guides, size: 92 x 124 mm, safe: 4, front: guide.html, copies: 4}

boxes:
  box: {style: two-piece, template: box.html}

rulebook: {file: rules.md, page: page.yaml, back: page.yaml}

checks:
  - name: Four Gods in each of four pantheons, and one Priest
    assert: >-
      decks.gods.counts("pantheon") == {"Aztec": 4, "Norse": 4, "Greek": 4, "Hindu": 4} and decks.priest.count == 1
  - name: The ruler and the hands use every card
    assert: 1 + players * values.hand[players] == decks.gods.count + (decks.priest.count if players == 4 else 0)
  - name: Every God has an effect
    each: gods
    assert: card.effect is filled
  - name: A marker and a guide for every player
    assert: min(tokens.markers.count, boards.guides.count) >= players.max
  - name: A token for every declaration
    assert: tokens.faith.count == values.faith_points | length
  # The ruler's pantheon is a card short, so only three can be dealt whole, and no hand can hold two.
  - name: The odds of being dealt a whole pantheon
    assert: >-
      3 * odds("draw(5, 15, copies=4) == 4") == 1/91 and 3 * odds("draw(4, 16, copies=4) == 4") == 3/1820
