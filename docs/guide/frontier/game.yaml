title: Frontier
subtitle: Head west before the winter
players: 2-3
time: 20 minutes
look: fantasy
theme: {icon: old-wagon}
decks:
  cards: {cards: cards.csv}
dice:
  weather: {faces: d6, pips: true}
  luck: {faces: d12, size: 25 mm}
tokens:
  coins:
    shape: circle
    cards:
      - {name: Silver, value: 1, copies: 12}
      - {name: Gold, value: 5, copies: 6}
  first-player:
    shape: hexagon
    size: 30 mm
    cards: [{name: First player, icon: compass}]
boxes:
  tuck: {rulebook: true}
rulebook: rules.md
