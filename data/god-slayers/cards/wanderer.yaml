# Passed face down. The player who receives one obeys `text` if `condition` fits them.

- name: Toll of Heaven
  condition: you are a God
  text: Take **1** damage or discard one equipment.
  icon: two-coins
  scene: ruins

- name: Scent of Iron
  condition: you are a Slayer
  text: Take **1** damage or discard one equipment.
  icon: bloody-sword
  scene: forest

- name: Dust of the Road
  condition: you are a Wanderer
  text: Take **1** damage or discard one equipment.
  icon: boot-prints
  scene: peaks

- name: Wayside Shrine
  condition: you are a God
  text: Heal **1**. If you have no damage, take **1** instead.
  icon: candles
  scene: graves

- name: Shared Fire
  condition: you are a Slayer
  text: Heal **1**. If you have no damage, take **1** instead.
  icon: campfire
  scene: cavern

- name: Stranger's Bread
  condition: you are a Wanderer
  text: Heal **1**. If you have no damage, take **1** instead.
  icon: bread
  scene: forest

- name: The Old War
  condition: you are a God or a Slayer
  text: Give the sender one equipment. If you have none, take **1** damage.
  icon: tattered-banner
  scene: graves

- name: Crooked Signpost
  condition: you are a Slayer or a Wanderer
  text: Move to the other gate of your pair. Do not resolve it.
  icon: direction-signs
  scene: peaks

- name: Ferry at Dusk
  condition: you are a God or a Wanderer
  text: Move to Sea, or to Earth if you are at Sea. Do not resolve it.
  icon: drakkar
  scene: waves

- name: Weight of Years
  condition: your maximum health is 13 or more
  text: Take **2** damage.
  icon: hourglass
  scene: ruins

- name: Guilty Dream
  condition: you are an Anti-God or a Villain
  text: Take **2** damage.
  icon: evil-moon
  scene: cavern

- name: Still Water
  condition: you are unrevealed
  text: Show the sender your character, or take **2** damage.
  icon: mirror-mirror
  scene: waves
