title: Celtic Saga
subtitle: Heroes of ancient Ireland compete for fame
version: "1.0"
players: 2-4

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

# Short names for icons: write {fight} in any text.
icons:
  fight: crossed-swords
  blessing: shamrock
  fortune: two-coins
  victory: laurel-crown
  prophecy: semi-closed-eye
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
