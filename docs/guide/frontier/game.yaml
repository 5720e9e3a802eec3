title: Frontier
subtitle: Settle the wild wood before winter
players: 2-3
time: 20 minutes
look: fantasy
theme: {icon: pine-tree, scenery: forest}
decks:
  cards: {cards: cards.csv}
dice:
  weather: {faces: d6, pips: true}
  luck: {faces: d12, size: 25 mm}
tokens:
  coins:
    shape: circle
    cards:
      - {name: Silver, value: 1, color: silver, copies: 12}
      - {name: Gold, value: 5, color: goldenrod, copies: 6}
  first-player:
    shape: hexagon
    size: 30 mm
    cards: [{name: First player, icon: compass}]
boxes:
  tuck: {rulebook: true}
rulebook: rules.md
