format: 1
title: God Slayers
subtitle: Some of you are gods. Some have come to kill them.
version: "1.0"
players: 8-12
time: 5 min to 3 hours

theme:
  color: "#1c1418"
  accent: "#f07a22"
  font: Fira Sans Condensed
  title_font: Pirata One
  icon: relic-blade
  scenery: crags  # a land of long ago, so that the rulebook's emblems are too

icons:
  god: sun
  slayer: plain-dagger
  wanderer: moon
  win: laurel-crown
  weapon: crossed-swords
  artifact: floating-crystal
  beast: paw-print
  arcana: cursed-star
  secret: semi-closed-eye

supplies: {d6: 1}

values:
  # One table feeds the character cards, the reference card, the rules and the checks.
  # `deal` has a column for each number of `seats`.
  seats: [8, 9, 10, 11, 12]
  roles:
    - {name: God, faction: God, deal: [3, 3, 3, 3, 3], win: All Slayers are dead.}
    - {name: Anti-God, faction: God, deal: [0, 0, 1, 1, 1], win: All other Gods are dead.}
    - {name: Slayer, faction: Slayer, deal: [3, 3, 3, 3, 3], win: "All Gods are dead, Anti-God included."}
    - {name: Bystander, faction: Wanderer, deal: [1, 2, 2, 3, 3], win: ""}
    - {name: Villain, faction: Wanderer, deal: [1, 1, 1, 1, 2], win: All other Wanderers are dead.}
  timings:
    - {name: Single use, when: "Once a game, when you choose."}
    - {name: Force use, when: Fires as you reveal.}
    - {name: Counter, when: "Right after its trigger, ahead of everything else."}
    - {name: Passive, when: Constant. You may suppress it on your own turn.}
    - {name: Force passive, when: Compulsory from your reveal onward.}
    - {name: Single passive, when: "Triggered once, then permanent."}
    - {name: Hidden passive, when: Works while you are unrevealed.}
  free_sum: 7  # the roll that lets you choose your gate
  track: 14    # the damage track's last space

  bone: "#f8efdd"  # the ground for text
  # Each sky runs from `deep` overhead through `mid` to `glow` on the horizon.
  skies:
    God: {deep: "#3a1a08", mid: "#c26a10", glow: "#ffd569", light: rays}
    Slayer: {deep: "#1e060b", mid: "#a8161a", glow: "#ff9147", light: flames}
    Wanderer: {deep: "#130e2b", mid: "#54408f", glow: "#c6b8f5", light: rings}
    God Beast: {deep: "#0c2422", mid: "#7d7a24", glow: "#ffe08a", light: rays}
    Arcana: {deep: "#150726", mid: "#8c1445", glow: "#ff8f78", light: rings}
    Earth: {deep: "#0e1c12", mid: "#47702c", glow: "#d8e58a", light: rings}
    Chaos: {deep: "#20082a", mid: "#942478", glow: "#ffa2c4", light: flames}
    Sea: {deep: "#05161f", mid: "#13708a", glow: "#9cecdf", light: rings}
    Underworld: {deep: "#0b0b0e", mid: "#46505a", glow: "#cfdcd8", light: flames}
    Ember: {deep: "#14080b", mid: "#b0340f", glow: "#ffb347", light: flames}

decks:
  characters:
    title: Characters
    cards: cards/characters.yaml
    front: layouts/character.yaml
    back: layouts/back.yaml  # the same for all, so that identities stay secret
    count: 16
    fields:
      name: {unique: true}
      role: {one_of: [God, Anti-God, Slayer, Bystander, Villain]}
      health: {type: integer, min: 1}
      timing: text
      text: text
      win: text
      scene: &scene {one_of: [peaks, ruins, waves, forest, graves, cavern]}
  god:
    title: God cards
    cards: cards/god.yaml
    front: layouts/card.yaml
    back: layouts/back.yaml
    count: 24
    fields:
      name: {unique: true}
      type: {one_of: [Weapon, Artifact, God Beast]}
      text: text
      scene: *scene
  slayer:
    title: Slayer cards
    cards: cards/slayer.yaml
    front: layouts/card.yaml
    back: layouts/back.yaml
    count: 24
    fields:
      name: {unique: true}
      type: {one_of: [Weapon, Artifact, Arcana]}
      text: text
      scene: *scene
  wanderer:
    title: Wanderer cards
    cards: cards/wanderer.yaml
    front: layouts/card.yaml
    back: layouts/back.yaml
    count: 12
    fields:
      name: {unique: true}
      condition: text
      text: text
      scene: *scene
  gates:
    title: Gates
    cards: cards/gates.yaml
    size: tarot
    front: layouts/gate.yaml
    back: layouts/back.yaml
    count: 6
    fields:
      sums: {type: list, items: {type: integer, min: 2, max: 10}}
      text: text
      scene: *scene
  reference:
    title: Reference cards
    cards: [{name: Reference, copies: 5}]
    front: layouts/reference.yaml
    back: layouts/reference.yaml

tokens:
  markers:
    title: Player markers
    shape: hexagon
    size: 15 mm
    copies: 2  # one for the gates, one for the damage track
    front: layouts/marker.yaml
    cards:
      - {name: Wolf, icon: wolf-head, color: "#ff9147"}
      - {name: Raven, icon: raven, color: "#c6b8f5"}
      - {name: Key, icon: key, color: "#ffd569"}
      - {name: Anchor, icon: anchor, color: "#7fd6e8"}
      - {name: Leaf, icon: oak-leaf, color: "#a9d16c"}
      - {name: Crown, icon: crown, color: "#f2e8d5"}
      - {name: Flame, icon: flame, color: "#b3201c"}
      - {name: Tower, icon: chess-rook, color: "#55606b"}
      - {name: Serpent, icon: snake, color: "#256b3c"}
      - {name: Bell, icon: ringing-bell, color: "#7a4a1c"}
      - {name: Spider, icon: hanging-spider, color: "#792a80"}
      - {name: Drop, icon: drop, color: "#1f4f9c"}

boards:
  track: {title: Damage track, size: 180 x 180 mm, front: layouts/track.yaml}

dice:
  ember: {title: Ember d4, faces: d4, size: 28 mm, template: layouts/ember.yaml}

boxes:
  box: {style: two-piece, template: layouts/box.yaml}

rulebook: {file: rules.md, page: layouts/page.yaml, back: layouts/page.yaml, css: rules.css}

checks:
  - name: The roles dealt add up to the number of players
    assert: values.roles | map(attribute='deal') | map(attribute=values.seats.index(players)) | sum == players
  - name: The characters cover each role's largest deal
    for: role in values.roles
    assert: decks.characters.where(role=role.name).count >= max(role.deal)
  - name: Each sum from 2 to 10 leads to exactly one place
    assert: (decks.gates.values('sums') + [values.free_sum]) | sort == range(2, 11) | list
  - name: An ability has one of the seven timings
    each: characters
    assert: values.timings.count == 7 and card.timing in values.timings.values('name')
  - name: A Bystander states a win
    each: characters
    where: card.role == 'Bystander'
    assert: card.win is filled
  - name: The track reaches the toughest character
    assert: decks.characters.max('health') == values.track
  - name: Every player has a pair of markers
    assert: tokens.markers.where(copies=2).designs >= players
  - name: Each gate prints its true chance
    each: gates
    assert: odds('ember + d6 in [' ~ card.sums ~ ']') == card.chance / 24
  - name: A free choice comes 4 times in 24
    assert: odds('ember + d6')[values.free_sum] == 4/24
  - name: Damage 0 to 5 comes 4, 7, 6, 4, 2 and 1 times in 24
    assert: odds('abs(d6 - ember)').items() | map('last') | list == [4/24, 7/24, 6/24, 4/24, 2/24, 1/24]
  - name: An attack averages 11/6 damage
    assert: odds('abs(d6 - ember)').mean == 11/6
