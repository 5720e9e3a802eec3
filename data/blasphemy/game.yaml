format: 1
title: Blasphemy
subtitle: Four made-up cults. One front page. No shame.
version: "1.0"
players: 2+

theme:
  color: "#d6006f"
  accent: "#ffe11a"
  font: Fira Sans Condensed
  title_font: Bangers
  icon: megaphone

icons:  # {soul} is a file in icons/
  attack: fist
  defence: shield

supplies: {d6: 2}

values:
  hand: 5
  hand_limit: 7
  # Each cult has its own newspaper, emblem and two inks.
  series:
    - {name: Eternal Toast, paper: The Daily Crust, icon: bread-slice, ground: "#ffe11a", dots: "#f0368f"}
    - {name: Lost Sock, paper: The Evening Darn, icon: socks, ground: "#ec0a80", dots: "#ffe11a"}
    - {name: Great Pigeon, paper: The Pigeon Post, icon: finch, ground: "#ffe9f3", dots: "#ec0a80"}
    - {name: Saucer Club, paper: The Weekly Probe, icon: ufo, ground: "#17121a", dots: "#ec0a80"}
  modes:
    - {name: Duel, players: "2", souls: 25, deck: 45, draw: 2, place: 3, field: 4, rift: Never, last: 0}
    - {name: Multiplayer, players: 3+, souls: 15, deck: 45, draw: 2, place: 3, field: 4, rift: 5 after round 10, last: 10}
    - {name: Blitz, players: 2+, souls: 10, deck: 20, draw: 1, place: 1, field: 3, rift: 3 after round 6, last: 6}

decks:
  cards:
    title: Cards
    cards: cards.xlsx
    front: layouts/card.yaml
    back: layouts/cover.yaml
    count: 40
    fields:
      name: {unique: true}
      type: {one_of: [Follower, Holy Relic, Scandal]}
      series: text
      affects: {type: list, required: false}
      cost: {type: integer, min: 1, max: 12}
      attack: {type: integer, min: 0}
      defence: {type: integer, min: 1, required: false}
      text: text
      eyes: {type: number, required: false}  # how far down the picture they sit, in mm

tokens:
  souls:
    title: Soul counters
    shape: circle
    size: 20 mm
    front: layouts/counter.yaml
    cards:
      - {name: One Soul, value: 1, icon: soul, color: "#ffffff", copies: 20}
      - {name: Five Souls, value: 5, icon: soul, color: "#ffe11a", copies: 12}
  dents:
    title: Defence counters
    size: 16 mm
    front: layouts/counter.yaml
    cards:
      - {name: One lost, value: "−1", icon: defence, color: "#d6006f", copies: 14}
      - {name: Three lost, value: "−3", icon: defence, color: "#17121a", copies: 6}
  round:
    title: Round marker
    shape: circle
    size: 16 mm
    front: layouts/counter.yaml
    cards: [{name: Round, value: "", icon: hourglass, color: "#ffe11a"}]

boards:
  clock: {title: Rift clock, size: 108 x 62 mm, front: layouts/clock.yaml}

boxes:
  box: {style: two-piece, template: layouts/cover.yaml}

rulebook: {file: rules.md, page: layouts/page.yaml, back: layouts/page.yaml, css: rules.css}

checks:
  - name: There are 20 designs
    assert: decks.cards.designs == 20
  - name: A field card has attack and defence
    each: cards
    where: card.type != "Scandal"
    assert: card.attack is filled and card.defence is filled
  - name: A Relic or Scandal affects a series
    each: cards
    where: card.type != "Follower"
    assert: card.affects is filled
  - name: Every series that a card names exists
    for: name in decks.cards.distinct("series") + decks.cards.distinct("affects")
    assert: name in values.series.values("name")
  - name: A card's text names each series that it affects
    each: cards
    where: card.affects is filled
    for: name in card.affects
    assert: name in card.text
  - name: The two decks use every printed card
    each: cards
    assert: (lists.kitchen + lists.sky).where(name=card.name).count == card.copies
  - name: There are Souls enough for a Duel, or for four in Multiplayer
    assert: tokens.souls.sum("value") >= max(2 * values.modes.card("Duel").souls, 4 * values.modes.card("Multiplayer").souls)
  - name: The chance of 7, 10 and 12 action points on 2d6
    assert: odds("2d6 >= 7") == 7/12 and odds("2d6 >= 10") == 1/6 and odds("2d6 >= 12") == 1/36
  - name: A d12 is not the same roll
    assert: odds("d12 >= 7") == 1/2 and odds("d12 >= 10") == 1/4 and odds("d12 >= 12") == 1/12

formats:
  duel: {min: 20, max: 45}
  multiplayer: {min: 20, max: 45}
  blitz: {min: 20, max: 20}

lists:
  kitchen:
    title: Kitchen Sink
    from: cards
    format: [duel, multiplayer, blitz]
    cards: &kitchen
      Crumb Novice: 3
      Butter-Side Seer: 2
      The Burnt One: 2
      Odd Sock Seeker: 3
      Lint Hermit: 2
      Grand Spin Cycler: 2
      The Chrome Toaster: 1
      Peg of Reunion: 1
      Founder Eats Cereal!: 2
      Chief Seen in Sandals!: 2
  sky:
    title: Pie in the Sky
    from: cards
    format: [duel, multiplayer, blitz]
    cards: &sky
      Park Bench Acolyte: 3
      Statue Decorator: 2
      Supreme Coo: 2
      Tinfoil Intern: 3
      Timeshare Abductor: 2
      Doomsday Rescheduler: 2
      The Golden Chip: 1
      Hubcap from Beyond: 1
      Leader Owns a Cat!: 2
      Mothership Is a Balloon!: 2
  bumper:  # both decks in one: too large for Blitz
    title: Bumper Edition
    from: cards
    format: [duel, multiplayer]
    cards: {<<: [*kitchen, *sky]}
