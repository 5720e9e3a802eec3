format: 1
title: Artifact Control
subtitle: Six things that do not exist. Keep it that way.
version: "1.0"
players: 2+

theme:
  color: "#16262b"
  accent: "#e8b23a"
  font: Fira Sans Condensed
  title_font: Orbitron
  icon: radar-sweep
  colors: {Financial: "#f2c230", Technological: "#1c68b3", Mystical: "#b8281f"}

# {financial}, {technological} and {mystical} are files in icons/: beads in their own colours, ringed in
# the colour of the text. Each has a plain symbol too, such as {financial-sign}.

values:
  hand: 5
  artifacts: 6

decks:
  cards:
    title: Cards
    cards: cards.csv
    front: templates/card.html
    back: templates/back.html
    count: 132
    fields:
      file: {unique: true, pattern: '[AUOE]-\d\d'}
      name: {unique: true}
      type: {one_of: [Artifact, Unit, Operation, Equipment]}
      kind: text
      cost: {type: integer, min: 0, required: false}
      power: {type: integer, min: 1, required: false}
      strips: {refers_to: beads, required: false}
      scene: {one_of: [city, abbey, woods, desert, lake], required: false}
      text: text

tokens:
  beads:
    title: Beads
    shape: circle
    size: 18 mm
    copies: 12
    front: templates/bead.html
    cards: [{name: Financial}, {name: Technological}, {name: Mystical}]

boxes:
  lodge-box: {title: The Lodge, holds: lodge, template: templates/box.html}
  agency-box: {title: The Agency, holds: agency, template: templates/box.html}

rulebook: {file: rules.md, page: templates/page.yaml, back: templates/page.yaml, css: rules.css}

checks:
  - name: There are 42 designs
    assert: decks.cards.designs == 42
  - name: A deck card has a cost, in one of the bead types
    each: cards
    where: card.type != "Artifact"
    assert: card.cost is filled and card.kind in tokens.beads.distinct("name")
  - name: A Unit has power and a faction
    each: cards
    where: card.type == "Unit"
    assert: card.power is filled and card.faction is filled
  - name: The Templar Knight has something to fight
    assert: decks.cards.where("'Monster' in card.name or 'Beast' in card.name", type="Unit").count > 0
  - name: The pool has 12 beads of each type
    each: beads
    assert: card.copies == 12
  - name: The two lists use every printed card
    each: cards
    assert: (lists.lodge + lists.agency).where(name=card.name).count == card.copies
  - name: A four-copy card is among the first seven of 60
    assert: >-
      odds('count(draw(7, only(lodge, type != "Artifact")), "Templar Knight") >= 1') == 38962/97527

formats:
  standard:
    quotas:
      - {name: Artifacts, where: card.type == "Artifact", min: 6, max: 6}
      - {name: deck cards, where: card.type != "Artifact", min: 60, max_copies: 4}

lists:
  lodge:
    title: The Lodge
    from: cards
    format: standard
    cards:
      Statue of Moloch: 1
      Mirror of Elsewhere: 1
      Bottomless Purse: 1
      Crystal Skull: 1
      Drowned Bell: 1
      Ashen Codex: 1
      Thieving Smoke: 4
      Templar Knight: 4
      Ash Courier: 4
      Chimney Oracle: 4
      Vault Sergeant: 4
      Grand Preceptor: 4
      Relic Broker: 4
      Moor Beast: 4
      Shell Game: 4
      Midnight Séance: 4
      Old Money: 4
      Vanishing Act: 4
      Reliquary Blade: 4
      Cloak of Soot: 4
      Warding Signet: 4
  agency:
    title: The Agency
    from: cards
    format: standard
    cards:
      Humming Scrap: 1
      Silent Satellite: 1
      Perpetual Engine: 1
      Bronze Computer: 1
      Zero Ledger: 1
      Tunguska Seed: 1
      Field Agent: 4
      Survey Drone: 4
      Clean-Up Crew: 4
      Vat-Grown Beast: 4
      Lake Monster: 4
      Grey Defector: 4
      Borrowed Saucer: 4
      Forensic Auditor: 4
      Black Budget: 4
      Wiretap: 4
      Orbital Strike: 4
      Call for Backup: 4
      Powered Armour: 4
      Memory Eraser: 4
      Bead Siphon: 4
