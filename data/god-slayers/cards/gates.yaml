# `sums` are the rolls of d4 + d6 that lead here; `chance` is how many of the 24 rolls do.

- name: Earth
  sums: [2, 3]
  chance: 3
  text: Draw a {wanderer} **Wanderer** card.
  sky: Earth
  icon: willow-tree
  scene: forest

- name: Chaos
  sums: [4, 5]
  chance: 7
  text: Draw a card from **any** deck.
  sky: Chaos
  icon: interlaced-tentacles
  scene: cavern

- name: Sea
  sums: [6]
  chance: 4
  text: Draw a {slayer} **Slayer** card.
  sky: Sea
  icon: big-wave
  scene: waves

- name: Heaven
  sums: [8]
  chance: 3
  text: Draw a {god} **God** card.
  sky: God
  icon: elven-castle
  scene: peaks

- name: War
  sums: [9]
  chance: 2
  text: "**Damage** or **heal** any player by **2**."
  sky: Slayer
  icon: swords-emblem
  scene: ruins

- name: Underworld
  sums: [10]
  chance: 1
  text: "**Steal** one equipment, or discard two of yours to **recover** one from the discards."
  sky: Underworld
  icon: grim-reaper
  scene: graves
