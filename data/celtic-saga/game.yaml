title: Celtic Saga
subtitle: Heroes of ancient Ireland compete for fame
version: "1.0"
players: 2-4
min_font_size: 8  # text that would need less is an error

theme:
  color: "#173f2e"
  accent: "#e2bd62"
  font: Source Serif 4
  title_font: Uncial Antiqua
  icon: triquetra
  colors:
    Ally: "#1f5c3d"
    Weapon: "#27496e"
    Action: "#9a4f12"
    Boon: "#573371"
    Foe: "#82201f"
  scenery: crags  # a land of long ago, so that the rulebook's emblems are too

# Short names for icons: write {fight} in any text.
icons:
  fight: crossed-swords
  blessing: shamrock
  fortune: two-coins
  victory: laurel-crown
  prophecy: moon
  initiative: running-shoe
  wound: drop
  ally: person

values:
  cycles: 7
  cards_each: 3  # laid out for each player in a cycle
  categories: [Blessing, Fortune, Victory, Prophecy]
  stats: [Blessing, Fortune, Victory, Prophecy, Fight, Initiative]

decks:
  ulster:
    title: Ulster cards
    cards: ulster.yaml
    front: card.html
    back: back.html
    count: 118
    fields:
      name: {type: text, unique: true}
      type: {one_of: [Ally, Weapon, Action, Boon, Foe]}
      kind: {one_of: [Spear, Chariot, Sword, Visor], required: false}
      effect: text
      icon: text
      land: {one_of: [hills, crags, sea, forest, stones, fort], required: false}  # a Weapon has none
      sky: {one_of: [dawn, day, dusk, night, storm], required: false}  # nor has a Foe
      flavor: {type: text, unique: true}

tokens:
  wounds:
    title: Wound tokens
    shape: circle
    cards: [{name: Wound, icon: wound, color: "#82201f", copies: 12}]
  marker:
    title: Cycle marker
    shape: circle
    cards: [{name: Cycle, icon: heraldic-sun, color: "#e2bd62"}]

boards:
  heroes:
    title: Hero mats
    size: 180 x 60 mm
    front: mat.html
    cards:
      - {name: Cu Chulainn, epithet: The Hound of Ulster, icon: wolf-head, land: hills, sky: dawn, color: "#82201f"}
      - {name: Ferghus mac Roich, epithet: The king in exile, icon: horse-head, land: crags, sky: storm, color: "#27496e"}
      - {name: Conall Cernach, epithet: The victorious, icon: boar, land: forest, sky: dusk, color: "#1f5c3d"}
      - {name: Loegaire Buadach, epithet: The triumphant, icon: stag-head, land: sea, sky: night, color: "#573371"}
  track:
    title: Cycle track
    size: 180 x 42 mm
    front: track.html

supplies:
  six-sided dice: 4

boxes:
  box: {style: two-piece, template: box.html}

rulebook: {file: rules.md, page: page.yaml, back: page.yaml}

checks:
  - name: The deck lasts every cycle
    assert: values.cycles * values.cards_each * players.max <= decks.ulster.count
  - name: Totals by type
    assert: "decks.ulster.counts('type') == {'Ally': 23, 'Weapon': 7, 'Action': 16, 'Boon': 51, 'Foe': 21}"
  - name: Allies by effect
    assert: >-
      decks.ulster.where(type='Ally').counts('effect') ==
      {'Prophecy +1': 4, 'Fight +1': 8, 'Fortune +1': 4, 'Victory +1': 1, 'Blessing +1': 6}
  - name: Actions by effect
    assert: >-
      decks.ulster.where(type='Action').counts('effect') ==
      {'Fortune +1': 1, 'Discard for Fight +2': 11, 'Discard to discard target Ally': 3,
       'Discard to remove all wounds': 1}
  - name: Boons by effect
    assert: >-
      decks.ulster.where(type='Boon').counts('effect') ==
      {'Prophecy +1': 24, 'Fight +1': 8, 'Fortune +1': 7, 'Blessing +1': 7, 'Initiative +1': 1,
       'Opponent is Fight -1': 1, 'Opponent is Fortune -1': 1,
       'Opponent is Victory -1': 1, 'Opponent is Prophecy -1': 1}
  - name: Foes by effect
    assert: "decks.ulster.where(type='Foe').counts('effect') == {'Fortune +1': 5, 'Victory +1': 16}"
  - name: Weapons by kind
    assert: >-
      decks.ulster.where(type='Weapon', effect='Fight +1').counts('kind') ==
      {'Spear': 3, 'Chariot': 2, 'Sword': 1, 'Visor': 1}
  - name: Every bonus names a known stat
    each: ulster
    where: "'+' in card.effect or '-' in card.effect"
    assert: card.effect.split()[-2] in values.stats
  - name: Actions are discarded for their effect
    each: ulster
    where: card.type == 'Action' and card.name != 'Provisions'
    assert: card.effect.startswith('Discard')
    hint: Provisions is the one Action that is played face up to score.
  - name: A mat for every player
    assert: boards.heroes.count >= players.max
  - name: Fight +3 makes a battle even
    assert: odds('3d6 + 3 >= 4d6') == 1/2
  - name: The odds of a battle, from Fight -1 to +6
    assert: >-
      [odds('3d6 - 1 >= 4d6'), odds('3d6 >= 4d6'), odds('3d6 + 1 >= 4d6'), odds('3d6 + 2 >= 4d6'),
       odds('3d6 + 4 >= 4d6'), odds('3d6 + 5 >= 4d6'), odds('3d6 + 6 >= 4d6')] ==
      [559/2916, 7999/31104, 11623/34992, 115951/279936, 163985/279936, 23369/34992, 23105/31104]
