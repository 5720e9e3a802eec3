format: 1
title: Avignon
subtitle: Two popes, one flock, and a tug of war for its heart
version: "1.0"
players: 2
time: 15 minutes

theme:
  color: "#1e3a8a"   # lapis
  accent: "#d9a933"  # gold leaf
  font: Source Serif 4
  title_font: Grenze Gotisch
  icon: pope-crown
  scenery: castle  # a land of long ago, so that the rulebook's emblems are too

values:
  table: 7    # cards dealt face up
  hand: 1
  pile: 4     # cards left to draw
  reach: 3    # lengths from the line to a claim
  claims: 3   # to win

decks:
  congregation:
    title: Congregation cards
    cards: congregation.yaml
    count: 13
    front: templates/congregation.html
    back: templates/back.html
    fields:
      name: {type: text, unique: true}
      hat: {type: text, unique: true}
      robe: text
      gown: text
      petitions:
        type: list
        min: 2
        max: 2
        items: {type: record, fields: {title: text, text: {type: text, max: 90}, icon: text}}
  reference:
    title: Reference cards
    count: 2
    front: templates/reference.html
    back: templates/reference.html
    cards:
      - {name: Pope at Avignon, tone: lapis}
      - {name: Pope at Rome, tone: vermilion}

# Each strip is exactly as long as a card, so seven end to end measure every position.
boards:
  track:
    title: Track strips
    size: 30 x 88.9 mm
    front: templates/track.html
    copies: 2
    count: 14
    fields:
      position: {type: integer, min: -3, max: 3, unique: true}
    cards:
      - {name: Rome 3, position: -3}
      - {name: Rome 2, position: -2}
      - {name: Rome 1, position: -1}
      - {name: The Line, position: 0}
      - {name: Avignon 1, position: +1}
      - {name: Avignon 2, position: +2}
      - {name: Avignon 3, position: +3}

boxes:
  tuck: {extra_depth: 3, template: templates/tuck.html}  # the strips go in too

rulebook: {file: rules.md, page: templates/page.html}

checks:
  - name: The table, the hands and the pile use every card
    assert: values.table + values.hand * players + values.pile == decks.congregation.count
  - name: All 26 Petitions are different
    assert: >-
      decks.congregation.distinct("petitions.title") | length == 26
      and decks.congregation.distinct("petitions.text") | length == 26
  - name: The track runs from claim to claim
    assert: boards.track.distinct("position") == range(-values.reach, values.reach + 1) | list
  - name: The table holds enough cards for someone to win
    assert: 2 * values.claims - 1 <= values.table
  - name: Each player has a Reference card
    assert: decks.reference.count == players
  - name: The chance that a given card starts on the table
    assert: odds('count(draw(7, congregation), "The Knight") == 1') == 7/13
  - name: The chance that two given cards do
    assert: odds('count(draw(7, congregation), ["The King", "The Queen"]) == 2') == 7/26
