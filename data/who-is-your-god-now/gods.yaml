# The picture is the `emblem` (18 mm, or `size`) before a `glow`, with two `attendants` at its foot.
# Every effect leaves each hand the size that it was.

# Aztec Gods bring things into the open.
- name: Tlaloc
  pantheon: Aztec
  epithet: Giver of rain
  effect: "**Everyone** shows one random card from their hand to the whole table."
  emblem: rain-mask
  attendants: [drop, drop]
  glow: "#2fb5d8"
- name: Quetzalcoatl
  pantheon: Aztec
  epithet: The feathered serpent
  effect: Name a pantheon. **Each rival** says whether their hand holds two or more of its Gods.
  emblem: sea-serpent
  attendants: [feather, feather]
  glow: "#52c85a"
- name: Tezcatlipoca
  pantheon: Aztec
  epithet: The smoking mirror
  effect: Choose **one rival**. Each of you looks at three random cards from the other’s hand.
  emblem: smoking-mirror
  size: 21
  attendants: [feline, feline]
  glow: "#8a86c8"
- name: Huitzilopochtli
  pantheon: Aztec
  epithet: Hummingbird of the south
  effect: Name a pantheon. The **nearest rival to your left** who holds any of its Gods must give you one. If so, give back any card.
  emblem: hummingbird
  attendants: [aztec-calendar-sun, aztec-calendar-sun]
  glow: "#f08a2c"

# Norse Gods take what they want.
- name: Loki
  pantheon: Norse
  epithet: The shape-changer
  effect: "**Everyone** picks two of their cards. Shuffle these together and deal two back to each player."
  emblem: snake
  attendants: [salmon, flame]
  glow: "#35b88a"
- name: Odin
  pantheon: Norse
  epithet: The seeker of wisdom
  effect: Show everyone two more cards from your hand. Then look at the whole hand of **one rival**.
  emblem: raven
  attendants: [wolf-head, wolf-head]
  glow: "#8fb4e0"
- name: Thor
  pantheon: Norse
  epithet: The thunderer
  effect: Name a God. **Any rival** who has it in hand must give it to you. If one does, give back any card.
  emblem: hammer
  attendants: [focused-lightning, focused-lightning]
  glow: "#3fa6ff"
- name: Freyja
  pantheon: Norse
  epithet: Lady of the golden necklace
  effect: Take two random cards from the hand of **one rival**. Then give back any two cards.
  emblem: gem-necklace
  attendants: [cat, cat]
  glow: "#e0709c"

# Greek Gods meddle with fate.
- name: Kronos
  pantheon: Greek
  epithet: Lord of the golden age
  effect: "**Next turn,** look at all the passed cards. Keep one and hand the rest to your left. Each player in turn does the same."
  emblem: hourglass
  attendants: [sickle, wheat]
  glow: "#d88a3a"
- name: Zeus
  pantheon: Greek
  epithet: Gatherer of clouds
  effect: Name a pantheon. **Next turn,** everyone who holds any of its Gods must pass one of them.
  emblem: eagle-emblem
  attendants: [power-lightning, power-lightning]
  glow: "#6f8cff"
- name: Athena
  pantheon: Greek
  epithet: The bright-eyed counsellor
  effect: Look at the declared card of **one rival**, or at two random cards from one rival’s hand.
  emblem: owl
  attendants: [spartan-helmet, olive]
  glow: "#49b0a8"
- name: Hermes
  pantheon: Greek
  epithet: The swift messenger
  effect: "**Everyone** passes two cards to the **right**, face down, at once."
  emblem: caduceus
  attendants: [wingfoot, lyre]
  glow: "#d565d8"

# Hindu Gods grant insight. Each is shown by an emblem, above a lotus.
- name: Vishnu
  pantheon: Hindu
  epithet: The preserver
  effect: Choose **two rivals**. Each picks two cards from their hand and shows them to you alone.
  emblem: chakra
  size: 21.5
  attendants: [spiral-shell, lotus]
  glow: "#4a7be8"
- name: Shiva
  pantheon: Hindu
  epithet: The auspicious one
  effect: Look at one random card from the hand of **one rival**. Then you may declare faith, if you have not yet.
  emblem: trishula
  size: 21.5
  attendants: [moon, snake]
  glow: "#8f7be0"
- name: Lakshmi
  pantheon: Hindu
  epithet: Giver of good fortune
  effect: "**Each rival** lends you a card of their choice. Look at them. You may swap one with a card of yours; then return them."
  emblem: lotus
  attendants: [elephant, elephant]
  glow: "#ff8a4a"
- name: Saraswati
  pantheon: Hindu
  epithet: Giver of learning and music
  effect: Name a pantheon. **One rival** of your choice shows you alone all of its Gods that they have in hand.
  emblem: veena
  size: 19
  attendants: [swan, open-book]
  glow: "#ff8fb0"
