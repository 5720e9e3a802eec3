format: 1
title: Night Ferry
title@fr: Bac de nuit
subtitle: Get everyone across
version: "1.0"
players: 2-4
time: 10 minutes
theme: {color: "#1f4e5f", accent: "#e0a030", icon: sailboat, colors: {Crew: teal, Hazard: darkred}}
icons: {fare: two-coins}
values: {goal: 7}
strings: {bank: Far bank, bank@fr: Autre rive}
supplies: {pencil: 1}
decks:
  crew:
    cards: crew.csv
    back: back
    count: 4
    fields:
      name: {unique: true, pattern: "[A-Z].*"}
      cost: {type: integer, min: 0, max: 5}
      type: {one_of: [Crew, Hazard]}
  tides: {cards: tides.yaml, size: mini, front: tide.html, ignore: [low-contrast]}
  landings: {cards: [{name: Jetty}], shape: hexagon, size: 50 mm, front: plain}
  winds: {cards: [{name: Gust}], shape: triangle, size: 80 mm, front: plain}
tokens:
  fares: {shape: circle, back: token, cards: [{name: Penny, value: 1, back_value: 5, copies: 2}]}
boards:
  river: {size: 320 x 220 mm, front: river.yaml}
dice:
  current: {faces: [0, 1, 2, "{oar}"], size: 25 mm}
  luck: {faces: d6, pips: true, form: stickers}
boxes:
  tuck: {holds: crew, sleeves: thin, rulebook: true}
formats:
  short: {min: 3, max_copies: 3, quotas: [{where: "card.type == 'Hazard'", max: 1}]}
lists:
  first-crossing: {from: crew, format: short, cards: {Rower: 2, Fog: 1}}
checks:
  - {name: Every card can be paid for, each: crew, for: n in range(2), assert: card.cost + n < values.goal}
rulebook: {file: rules.md, forms: [pages, booklet, html]}
rulebook@fr: regles.md
print: {paper: a4, gutter: 2 mm, stamp: true}
