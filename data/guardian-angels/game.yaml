format: 1
title: Guardians and Fallen
subtitle: Play low for grace, high against the dark
version: "1.0"
players: 3-6
time: 20 minutes

theme:
  color: "#0f1b3d"
  accent: "#d8b45c"
  font: Philosopher
  title_font: Marcellus
  icon: angel-wings
  scenery: town  # a land of long ago, so that the rulebook's emblems are too

values:
  hand: 3
  rounds: 6
  ivory: "#f8f1de"
supplies: {d6: 1, pencil: 1}
strings: {d6: "six-sided die, to mark the round"}

decks:
  angels:
    title: Angels
    cards: angels.csv
    count: 18
    front: templates/angel.yaml
    back: templates/back.yaml
    fields:
      name: {type: text, unique: true}
      kind: {one_of: [Guardian, Fallen]}
      plus: {type: integer, min: 1, max: 15}
      minus: {type: integer, min: -15, max: -1}
      emblem: {type: text, unique: true}
      wings: {one_of: [folded, spread, raised, torn]}
      sky: {one_of: [rays, rings, scales]}
      jewel: text
      skin: text
      hair: text

boards:
  scores:
    title: Score sheets
    size: 92 x 126 mm
    front: templates/scores.yaml
    copies: 4
  aid:
    title: Scoring reminder
    size: poker
    front: reference
    cards:
      - name: The Reveal
        entries:
          - {icon: angel-wings, term: "GUARDIANS ONLY:", text: the lowest gains its value. Each other loses its own.}
          - {icon: scales, term: "BOTH KINDS:", text: the highest Guardian gains its value. Each Fallen loses 15.}
          - {icon: evil-wings, term: "FALLEN ONLY:", text: each gains 15.}
        note: After everyone passes, all who hold cards must play.

boxes:
  box: {style: two-piece, template: templates/panel.yaml}

rulebook: {file: rules.md, page: templates/page.yaml, back: templates/page.yaml, fill: [fit, index, notes]}

checks:
  - name: The Guardians are valued 1 to 15, once each
    assert: decks.angels.where(kind="Guardian").values("plus") | sort == range(1, 16) | list
  - name: There are three Fallen, each valued 15
    assert: decks.angels.where(kind="Fallen").values("plus") == [15, 15, 15]
  - name: Both ends have the same magnitude
    each: angels
    assert: card.plus == -card.minus
  - name: Everyone can be dealt a hand
    assert: values.hand * players <= decks.angels.count
  - name: The rounds fit on the die
    assert: values.rounds <= 6
  - name: The chance that a hand holds a Fallen
    assert: odds('draw(3, angels, kind="Fallen") >= 1') == 361/816
  - name: The chance that three players are dealt no Fallen
    assert: odds('draw(9, angels, kind="Fallen") == 0') == 7/68
