format: 1
title: Dare to Defy
subtitle: Spread the word, and know when to slip away
version: "1.0"
players: 2-4
time: 15 minutes
min_font_size: 8  # text that would need less is an error

theme:
  color: "#1b2a5c"   # cobalt glass
  accent: "#f2b632"  # silver stain
  font: Source Serif 4
  title_font: IM FELL English SC
  icon: dove
  colors:
    Miracle: "#c1232f"
    Healing: "#f2b632"
    Teaching: "#73399f"
    Authority: "#48555f"
  scenery: desert  # a land of long ago, so that the rulebook's emblems are too

values:
  draws: [1, 2, 3, 4, 5]  # cards revealed by each draw of a turn
  die_of: {Miracle: miracles, Healing: healings, Teaching: teachings}

decks:
  deeds:
    title: Deeds and Authorities
    cards: deeds.yaml
    count: 18
    front: card.html
    back: back.html
    fields:
      name: {type: text, unique: true}
      type: {one_of: [Miracle, Healing, Teaching, Authority]}
      icon: {one_of: [miracle, healing, teaching, authority]}
      verse: {pattern: '(Matthew|Mark|Luke|John|Acts) \d+:\d+(–\d+)?', unique: true}
      line: {type: text, max: 80}
      sky: {one_of: [day, dawn, night, storm, room]}
      scene: {type: list, min: 3}

dice:
  miracles:
    title: Miracle dice
    color: "#c1232f"
    faces: [0, 1, 2, 3, 4, {value: 5, icon: miracle}]
    copies: 4
    template: die.html
  healings:
    title: Healing dice
    color: "#f2b632"
    faces: [0, 1, 2, 3, 4, {value: 5, icon: healing}]
    copies: 4
    template: die.html
  teachings:
    title: Teaching dice
    color: "#73399f"
    faces: [0, 1, 2, 3, 4, {value: 5, icon: teaching}]
    copies: 4
    template: die.html

boards:
  mats:
    title: Player mats
    size: 90 x 84 mm
    front: mat.html
    copies: 4

boxes:
  box: {style: two-piece, template: box.html}

rulebook: {file: rules.md, page: page.yaml, back: page.yaml, css: rules.css}

checks:
  - name: Five of each deed and three Authorities
    assert: >-
      decks.deeds.counts("type") == {"Miracle": 5, "Healing": 5, "Teaching": 5, "Authority": 3}
  - name: The Authorities are the three named ones
    assert: >-
      decks.deeds.where(type="Authority").distinct("name") == ["Chief Priest", "Pharisees", "Roman Soldiers"]
  - name: The deck outlasts five draws
    assert: values.draws | sum == 15 and values.draws | sum <= decks.deeds.count
  - name: Twelve dice
    assert: dice.miracles.count + dice.healings.count + dice.teachings.count == 12
  - name: Everyone has a mat and a die of each colour
    for: type, name in values.die_of
    assert: dice[name].count >= players and boards.mats.count >= players
  - name: A die counts from 0 to 4, and its icon is worth 5
    for: type, name in values.die_of
    assert: >-
      dice[name].faces.values("value") == [0, 1, 2, 3, 4, 5]
      and dice[name].faces.where("card.get('icon') is filled").values("value") == [5]
  - name: A card and its die have the same colour
    each: deeds
    where: card.type != "Authority"
    assert: dice[values.die_of[card.type]].color == game.theme.colors[card.type]
    hint: A card takes its colour from `theme.colors`; give the die the same one.
  - name: A card and its die have the same icon
    each: deeds
    where: card.type != "Authority"
    assert: dice[values.die_of[card.type]].faces.where(value=5).first.icon == card.icon
  - name: Only Authorities carry the padlock
    each: deeds
    assert: (card.type == "Authority") == (card.icon == "authority")
  - name: The chance of arrest by the end of each draw
    for: seen, chance in [[1, 0], [3, 1/816], [6, 5/204], [10, 5/34], [15, 455/816]]
    assert: odds("draw(" ~ seen ~ ", deeds, type='Authority') == 3") == chance
  - name: The chance of arrest in each draw, if safe so far
    for: before, seen, chance in [[1, 3, 1/816], [3, 6, 19/815], [6, 10, 25/199], [10, 15, 335/696]]
    assert: >-
      1 - odds("draw(" ~ seen ~ ", deeds, type='Authority') < 3")
      / odds("draw(" ~ before ~ ", deeds, type='Authority') < 3") == chance
