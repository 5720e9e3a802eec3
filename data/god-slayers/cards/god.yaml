# The steady deck: small, sure effects.

- name: Morning Blade
  type: Weapon
  text: Your hit deals **+1** damage, or **+2** if you stand at Heaven.
  flavor: It rises whether you lift it or not.
  icon: winged-sword
  scene: peaks

- name: Noonday Spear
  type: Weapon
  text: You may attack a player at any gate. Your hit deals at most **3** damage.
  flavor: It casts no shadow.
  icon: sun-spear
  scene: ruins

- name: Tidecaller
  type: Weapon
  text: Your hit deals **+1** damage. You may then move its target to Sea. They do not resolve it.
  flavor: The sea collects its debts.
  icon: magic-trident
  scene: waves

- name: Verdict Hammer
  type: Weapon
  text: Your hit deals **+2** damage to a revealed player.
  flavor: No appeal has been heard.
  icon: warhammer
  scene: graves

- name: Sceptre of Tithes
  type: Weapon
  text: When your hit deals 2 or more damage, heal **1**.
  flavor: A tenth of everything.
  icon: winged-scepter
  scene: cavern

- name: Comet Bow
  type: Weapon
  text: Roll only the d4 for your attack and deal that much damage. It cannot miss.
  flavor: Loosed a thousand years ago.
  icon: lightning-bow
  scene: forest

- name: Sunward Shield
  type: Artifact
  text: Until your next turn, hits deal you **1** less damage.
  flavor: Polished with first light.
  icon: rosa-shield
  scene: ruins

- name: Cup of Mornings
  type: Artifact
  text: Heal **1**.
  flavor: It has never been seen empty.
  icon: jeweled-chalice
  scene: peaks

- name: Star Compass
  type: Artifact
  text: After you roll to move, add **1** to the sum or take **1** from it, staying within 2 to 10.
  flavor: It points to where you should be.
  icon: astrolabe
  scene: waves

- name: Lantern of Names
  type: Artifact
  text: Discard one equipment to draw a Wanderer card.
  flavor: Hold it up to a friend.
  icon: lantern-flame
  scene: forest

- name: Cloud Sandals
  type: Artifact
  text: After you resolve your gate, move to the other gate of your pair. Do not resolve it.
  flavor: The ground is a habit.
  icon: wingfoot
  scene: peaks

- name: Crown of Peace
  type: Artifact
  text: Give up this turn's attack. Until your next turn, only revealed players may attack you.
  flavor: Heavier than any helmet.
  icon: jewel-crown
  scene: graves

- name: Harp of Rain
  type: Artifact
  text: Heal **2** damage from another player in your pair.
  flavor: Seven strings, all of them water.
  icon: harp
  scene: cavern

- name: Seed of Spring
  type: Artifact
  text: Discard this card to heal **4**.
  flavor: Winter is only waiting too.
  icon: acorn
  scene: forest

- name: Cinder Wyrm
  type: God Beast
  text: Deal **2** damage to a player of your choice.
  flavor: It sleeps under the forges.
  icon: spiked-dragon-head
  scene: cavern

- name: Ivory Stag
  type: God Beast
  text: Heal **3**.
  flavor: Moss grows in its hoofprints.
  icon: stag-head
  scene: forest

- name: Storm Griffin
  type: God Beast
  text: Move to any gate except Heaven or Chaos, and resolve it.
  flavor: Hold on to the feathers.
  icon: griffin-symbol
  scene: peaks

- name: Deep Coil
  type: God Beast
  text: Deal **1** damage to every player in the pair that holds Sea.
  flavor: Sailors chart it as a coast.
  icon: sea-serpent
  scene: waves

- name: Owl of Secrets
  type: God Beast
  text: Draw two Wanderer cards. Give one to a player and discard the other face down.
  flavor: It asks only one question.
  icon: barn-owl
  scene: graves

- name: Gilded Lion
  type: God Beast
  text: Reveal if you wish. If you are a revealed God, heal **5**.
  flavor: It kneels to its own.
  icon: lion
  scene: ruins

- name: Moon Hound
  type: God Beast
  text: The other player with the least damage takes **2**. You break ties.
  flavor: It hunts the well rested.
  icon: wolf-howl
  scene: forest

- name: Mountain Ram
  type: God Beast
  text: Discard one Weapon held by any player.
  flavor: Steel is only young stone.
  icon: ram-profile
  scene: peaks

- name: Elder Tortoise
  type: God Beast
  text: Lay this before you, apart from your equipment. Discard it to cancel the next hit on you.
  flavor: Empires have broken on it.
  icon: sea-turtle
  scene: waves

- name: Dusk Heron
  type: God Beast
  text: Heal **1**. Another player of your choice heals **2**.
  flavor: It wades between the worlds.
  icon: heron
  scene: ruins
