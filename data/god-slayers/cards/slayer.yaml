# The reckless deck: larger effects, at a price.

- name: Godsbane
  type: Weapon
  text: Your hit deals **+1** damage, or **+3** to a revealed God.
  flavor: Forged for one purpose.
  icon: relic-blade
  scene: ruins

- name: Obsidian Fang
  type: Weapon
  text: Your hit deals **+3** damage. Discard this card when you miss.
  flavor: Sharper than steel, once.
  icon: shard-sword
  scene: cavern

- name: Widow's Axe
  type: Weapon
  text: Your hit deals **+2** damage. When you miss, take **2** damage.
  flavor: It will have blood from someone.
  icon: battered-axe
  scene: forest

- name: Ember Flail
  type: Weapon
  text: Your attack strikes every other player in your pair. Roll once for all.
  flavor: Friends should stand well back.
  icon: flail
  scene: peaks

- name: Twin Knives
  type: Weapon
  text: Roll your attack twice and choose either roll.
  flavor: One asks. One insists.
  icon: daggers
  scene: graves

- name: Whaler's Hook
  type: Weapon
  text: Attack a player outside your pair. If you hit, move them to your gate. They do not resolve it.
  flavor: There are larger things than whales.
  icon: harpoon-chain
  scene: waves

- name: Tithe Reaper
  type: Weapon
  text: When your hit deals 3 or more damage, steal one equipment from its target.
  flavor: The harvest runs the other way.
  icon: scythe
  scene: graves

- name: Grudge Maul
  type: Weapon
  text: Your hit deals **+1** damage for every 4 damage that you have.
  flavor: It remembers for you.
  icon: spiked-mace
  scene: ruins

- name: Blood Flask
  type: Artifact
  text: Take **1** damage. Your hit this turn deals **+2** damage.
  flavor: Drink, and do not ask whose.
  icon: heart-bottle
  scene: cavern

- name: Bone Dice
  type: Artifact
  text: Re-roll one die that you have just rolled. The new result stands.
  flavor: Carved from a god of luck.
  icon: rolling-dices
  scene: graves

- name: Ash Cloak
  type: Artifact
  text: Until your next turn, attacks on you also miss when the dice differ by **1**.
  flavor: Woven from a burnt heaven.
  icon: cloak
  scene: forest

- name: Gatebreaker Key
  type: Artifact
  text: Discard one equipment to exchange the places of two gates. Markers travel with their gates.
  flavor: Every lock is a suggestion.
  icon: skeleton-key
  scene: ruins

- name: Thorn Mail
  type: Artifact
  text: Until your next turn, a player who hits you takes **1** damage.
  flavor: The points face both ways.
  icon: spiked-armor
  scene: peaks

- name: Black Powder
  type: Artifact
  text: Discard this card to deal **3** damage to everyone at one gate.
  flavor: Thunder, for mortals.
  icon: powder-bag
  scene: waves

- name: The Pyre
  type: Arcana
  text: Deal **d6** damage to another player. On a 1 or 2, take that damage yourself instead.
  flavor: Fire keeps no promises.
  icon: pyre
  scene: forest

- name: The Falling Spire
  type: Arcana
  text: Every player in your pair, you included, takes **3** damage.
  flavor: Built to reach them. Nearly did.
  icon: tower-fall
  scene: peaks

- name: The Scales
  type: Arcana
  text: Roll the d4. On a 4, exchange your damage with any player's. Otherwise take **1** damage.
  flavor: Fair is not the same as kind.
  icon: scales
  scene: ruins

- name: The Leech
  type: Arcana
  text: Deal **2** damage to another player, and heal **2**.
  flavor: Nothing is lost, only moved.
  icon: leeching-worm
  scene: waves

- name: The Broken Mask
  type: Arcana
  text: Roll the d6. On 3 or more, a player of your choice must reveal. Otherwise you must.
  flavor: Someone's face is showing.
  icon: cracked-mask
  scene: cavern

- name: The Red Comet
  type: Arcana
  text: Roll as if to move. Everyone at that gate takes **4** damage. On a 7, choose the gate.
  flavor: Make a wish, quickly.
  icon: burning-meteor
  scene: peaks

- name: The Beggar
  type: Arcana
  text: Every player with equipment, you included, discards one. Take one of those cards.
  flavor: All come to the same door.
  icon: receive-money
  scene: graves

- name: The Oath
  type: Arcana
  text: Reveal if you wish. If you are a revealed Slayer, heal **d6** and draw a Slayer card.
  flavor: Sworn on a cold altar.
  icon: sword-altar
  scene: ruins

- name: The Wheel
  type: Arcana
  text: Every player passes all their equipment to the next living player in turn order.
  flavor: It turns for gods as well.
  icon: cartwheel
  scene: waves

- name: The Grave
  type: Arcana
  text: Set your damage to **7**, whether that heals you or harms you.
  flavor: One size fits all.
  icon: tombstone
  scene: graves
