format: 1
title: Sancti et Malum
subtitle: Command the angels. Stand together against the Fallen.
version: "1.0"
players: 1-4
time: 20 minutes

theme:
  color: "#7d1318"
  accent: "#d3a63f"
  font: Source Serif 4
  title_font: Cinzel
  icon: angel-wings
  scenery: peaks  # a land of long ago, so that the rulebook's emblems are too
icons: {holy: angel-wings, evil: bat-wing}

values:
  hand: 3
  goal: 4
  lead: "#1d0c0e"   # between the panes of a window
  ivory: "#fbf3dc"
  numerals: [I, II, III, IV, V, VI, VII, VIII, IX, X, XI, XII, XIII, XIV, XV, XVI, XVII, XVIII]
  # With 0 to 3 re-rolls left, a die thrown high is worth keeping if it shows this or more.
  keep: [1, 4, 5, 5]
  # Its average when so played, in eighteenths of a pip. Thrown low, it is 7 less this.
  worth: [63, 76.5, 84, 89]
supplies: {d6: 6}
strings: {d6: six-sided dice}

decks:
  cards:
    title: Cards
    cards: cards.yaml
    count: 18
    front: templates/card.yaml
    back: templates/back.yaml
    fields:
      number: {type: integer, unique: true}
      name: {type: text, unique: true}
      holy:
        type: record
        fields:
          name: text
          dice: &dice {type: integer, min: 2, max: 6}
          rerolls: &rerolls {type: integer, min: 0, max: 3}
          modifier: {pattern: '\+\d+'}
      evil:
        type: record
        fields:
          name: text
          dice: *dice
          rerolls: *rerolls
          modifier: {pattern: '\+\d+n'}

boards:
  field: {title: Battlefield, size: 180 x 110 mm, front: templates/field.yaml}

tokens:
  markers:
    title: Markers
    shape: circle
    size: 20 mm
    cards:
      - {name: Holy, icon: holy, color: "#fbf3dc", ink: "#6e4a0c"}
      - {name: Evil, icon: evil, color: "#7d1318"}

rulebook: {file: rules.md, page: templates/page.yaml, back: templates/page.yaml}

boxes:
  box: {style: two-piece, template: templates/panel.yaml}

checks:
  - name: The numbers run from 1 to 18, once each
    assert: decks.cards.values("number") | sort == range(1, 19) | list
  - name: Seven archangels face seven princes
    assert: >-
      decks.cards.where("card.number <= 7").distinct("holy.name") | length == 7
      and decks.cards.where("card.number <= 7").distinct("evil.name") | length == 7
  - name: Cards 8 to 14 are Malakhim and Daemons
    each: cards
    assert: (8 <= card.number <= 14) == (card.holy.name == "Malakhim") == (card.evil.name == "Daemons")
  - name: Cards 15 to 18 are Holy Choir and Evil Host, and only they draw
    each: cards
    assert: >-
      (card.number >= 15) == (card.holy.name == "Holy Choir") == (card.evil.name == "Evil Host")
      == card.holy.get("draws", false) == card.evil.get("draws", false)
  - name: No half asks for more dice than there are
    each: cards
    assert: max(card.holy.dice, card.evil.dice) <= supplies.d6
  - name: Beelzebub has 2 re-rolls and +4n
    each: cards
    where: card.evil.name == "Beelzebub"
    assert: card.evil.rerolls == 2 and card.evil.modifier == "+4n"
  - name: The hands leave five cards for the longest chain
    assert: values.hand * players + 5 <= decks.cards.count
  - name: The first enemy is an Evil Host 2 times in 9
    assert: odds("draw(1, cards, number >= 15) == 1") == 2/9
  - name: An opening hand holds a Choir 113 times in 204
    assert: odds("draw(3, cards, number >= 15) >= 1") == 113/204
  - name: A re-roll is worth what the rulebook says
    for: left in range(1, 4)
    assert: >-
      6 * values.worth[left] == 18 * range(values.keep[left], 7) | sum
      + (values.keep[left] - 1) * values.worth[left - 1]
