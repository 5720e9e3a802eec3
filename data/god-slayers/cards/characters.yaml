# `win` is the character's own win. Its role's base win comes from `values` in game.yaml.

- name: Aurveth
  epithet: The Unsetting Sun
  role: God
  health: 12
  ability: High Noon
  timing: Force use
  text: Deal 2 damage to every other player in your pair.
  win: You end a turn at Heaven with 5 equipment and no damage.
  icon: barbed-sun
  scene: peaks

- name: Ishmere
  epithet: Mother of Tides
  role: God
  health: 13
  ability: Returning Tide
  timing: Passive
  text: Heal 1 at the start of your turn.
  win: You kill a revealed Slayer while you both stand at Sea.
  icon: mermaid
  scene: waves

- name: Korrow
  epithet: The Iron Verdict
  role: God
  health: 14
  ability: Sentence
  timing: Counter
  text: When an attack damages you, deal 1 damage to the attacker.
  win: You make your third kill.
  icon: warlord-helmet
  scene: ruins

- name: Nymbrael
  epithet: Weaver of Hours
  role: God
  health: 11
  ability: Stolen Hour
  timing: Single use
  text: At the end of your turn, heal 2 and take another turn.
  win: You are one of the last three players alive.
  icon: sands-of-time
  scene: forest

- name: Vhorrun
  epithet: The Eaten Star
  role: Anti-God
  health: 13
  ability: False Light
  timing: Hidden passive
  text: You choose whether a Wanderer card given to you fits.
  win: You have killed a God, a Slayer and a Wanderer.
  icon: eclipse-flare
  scene: cavern

- name: Ullith
  epithet: The Hollow Crown
  role: Anti-God
  health: 12
  ability: Inheritance
  timing: Single passive
  text: Once another God dies, your hits deal +2 damage.
  win: You kill a revealed God while you stand at Heaven.
  icon: crowned-skull
  scene: graves

- name: Brannoch
  epithet: The Ash-Handed
  role: Slayer
  health: 13
  ability: Old Fury
  timing: Force passive
  text: You must attack if you can. Your hits deal +1 damage.
  win: You kill your second God.
  icon: brutal-helm
  scene: peaks

- name: Sable Quill
  epithet: The Far Arrow
  role: Slayer
  health: 11
  ability: Long Shot
  timing: Passive
  text: You may attack a player at any gate.
  win: You have killed a player in each of the three pairs.
  icon: cowled
  scene: forest

- name: Teodra Vane
  epithet: The Oathbreaker
  role: Slayer
  health: 12
  ability: Deicide
  timing: Single use
  text: On your turn, deal d6 damage to a revealed God.
  win: You kill a God while you are within 2 damage of death.
  icon: swordwoman
  scene: ruins

- name: Harrow
  epithet: The Last Sentry
  role: Slayer
  health: 14
  ability: Stand Fast
  timing: Counter
  text: When a hit deals you 3 or more and you live, heal 2.
  win: You are the last Slayer alive and six players are dead.
  icon: black-knight-helm
  scene: graves

- name: Pell
  epithet: The Lost Pedlar
  role: Bystander
  health: 8
  ability: Beneath Notice
  timing: Single use
  text: At any time, heal all your damage.
  win: You are alive when another player wins.
  icon: bindle
  scene: peaks

- name: Magpie Oss
  epithet: The Relic Thief
  role: Bystander
  health: 9
  ability: Light Fingers
  timing: Passive
  text: When you hit, you may steal one equipment instead of dealing damage.
  win: You hold 5 equipment, at least 3 of them Artifacts.
  icon: hooded-figure
  scene: ruins

- name: Widow Tallow
  epithet: The Willing Wick
  role: Bystander
  health: 10
  ability: Draw the Blow
  timing: Counter
  text: When another player in your pair is attacked, you may become the target.
  win: You are the first to die, and an attack kills you.
  icon: candle-skull
  scene: forest

- name: Tam Underhill
  epithet: The Gravedigger
  role: Bystander
  health: 10
  ability: Short Cut
  timing: Single passive
  text: Once any player dies, you may move to Underworld on a roll of 9.
  win: You end a turn at Underworld while four or more players are dead.
  icon: dig-hole
  scene: graves

- name: Lord Carrion
  epithet: The Patient Guest
  role: Villain
  health: 11
  ability: Feast
  timing: Force passive
  text: Whenever another player dies, heal 3.
  win: Five players are dead and you have no damage.
  icon: plague-doctor-profile
  scene: cavern

- name: The Moth Queen
  epithet: Eater of Lamps
  role: Villain
  health: 10
  ability: Dust of Truth
  timing: Force use
  text: Choose two players. Each must reveal or take 3 damage.
  win: Every living player is revealed and you have killed a Wanderer.
  icon: fairy
  scene: waves
