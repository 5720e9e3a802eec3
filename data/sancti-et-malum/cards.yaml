# Each half rolls `dice`, may re-roll `rerolls` times, and adds `modifier`; n is the number of players.
# `emblem`, `face` and `color` compose its window. `<<:` copies the figures of a half that repeats.

- number: 1
  name: Michael and Belphegor
  holy: {name: Michael, line: Captain of the armies of heaven, dice: 5, rerolls: 0, modifier: "+0", emblem: broadsword, color: "#27509b"}
  evil: {name: Belphegor, line: "Sloth, who will fight you tomorrow", dice: 2, rerolls: 3, modifier: +9n, face: sleepy, emblem: snail, color: "#66703a"}
- number: 2
  name: Gabriel and Amon
  holy: {name: Gabriel, line: Herald of good news, dice: 3, rerolls: 1, modifier: "+2", emblem: trumpet, color: "#2b86b5"}
  evil: {name: Amon, line: "Wrath, who forgets no slight", dice: 3, rerolls: 1, modifier: +12n, face: wolf-head, emblem: fist, color: "#56505c"}
- number: 3
  name: Raphael and Asmodeus
  holy: {name: Raphael, line: Healer and friend of travellers, dice: 2, rerolls: 3, modifier: "+3", emblem: salmon, color: "#2c7d52"}
  evil: {name: Asmodeus, line: "Desire, who keeps no promise", dice: 3, rerolls: 3, modifier: +13n, face: ram-profile, emblem: broken-heart, color: "#7d2f6b"}
- number: 4
  name: Uriel and Mammon
  holy: {name: Uriel, line: Bearer of the light of wisdom, dice: 4, rerolls: 0, modifier: "+0", emblem: flame, color: "#c9611a"}
  evil: {name: Mammon, line: "Greed, who counts it all again", dice: 2, rerolls: 1, modifier: +14n, face: crowned-skull, emblem: two-coins, color: "#a67c22"}
- number: 5
  name: Jegudiel and Beelzebub
  holy: {name: Jegudiel, line: Keeper of the crown for honest work, dice: 2, rerolls: 0, modifier: "+6", emblem: queen-crown, color: "#6b3b94"}
  evil: {name: Beelzebub, line: "Gluttony, who arrives as a swarm", dice: 6, rerolls: 2, modifier: +4n, face: fly, emblem: cauldron, color: "#3c6b58"}
- number: 6
  name: Raguel and Leviathan
  holy: {name: Raguel, line: Holder of the even scales, dice: 3, rerolls: 0, modifier: "+2", emblem: scales, color: "#1c7378"}
  evil: {name: Leviathan, line: "Envy, as deep as the sea", dice: 5, rerolls: 0, modifier: +10n, face: sea-dragon, emblem: big-wave, color: "#22607a"}
- number: 7
  name: Selaphiel and Lucifer
  holy: {name: Selaphiel, line: Carrier of every prayer, dice: 3, rerolls: 2, modifier: "+0", emblem: incense, color: "#a03a68"}
  evil: {name: Lucifer, line: "Pride, who fell the farthest", dice: 4, rerolls: 2, modifier: +15n, face: devil-mask, emblem: falling-star, color: "#43307a"}

- number: 8
  name: Malakhim and Daemons VIII
  holy: &malakhim {name: Malakhim, line: Sent with a message, dice: 2, rerolls: 0, modifier: "+1", emblem: scroll-unfurled, color: "#5c7fa8"}
  evil: &daemons {name: Daemons, line: They whisper at the door, dice: 2, rerolls: 2, modifier: +10n, face: imp-laugh, emblem: key, color: "#7a3a34"}
- number: 9
  name: Malakhim and Daemons IX
  holy: {<<: *malakhim, line: Sent to light the road, emblem: lantern-flame}
  evil: {<<: *daemons, line: They turn the signposts round, face: goblin-head, emblem: direction-signs}
- number: 10
  name: Malakhim and Daemons X
  holy: {<<: *malakhim, line: Sent to feed the weary, emblem: bread}
  evil: {<<: *daemons, line: They spoil the harvest, face: horned-skull, emblem: scythe}
- number: 11
  name: Malakhim and Daemons XI
  holy: {<<: *malakhim, line: Sent to make peace, emblem: peace-dove}
  evil: {<<: *daemons, line: They stir up old quarrels, face: daemon-skull, emblem: crossed-swords}
- number: 12
  name: Malakhim and Daemons XII
  holy: {<<: *malakhim, line: Sent to guard the sleeping, emblem: shield}
  evil: {<<: *daemons, line: They bring bad dreams, face: gargoyle, emblem: moon}
- number: 13
  name: Malakhim and Daemons XIII
  holy: {<<: *malakhim, line: Sent to open the prison, emblem: key}
  evil: {<<: *daemons, line: They forge the chains, face: horned-reptile, emblem: anvil}
- number: 14
  name: Malakhim and Daemons XIV
  holy: {<<: *malakhim, line: Sent to wake the watch, emblem: ringing-bell}
  evil: {<<: *daemons, line: They blow out the lamps, face: imp, emblem: candle-light}

- number: 15
  name: Holy Choir and Evil Host XV
  holy: &choir {name: Holy Choir, line: "**Draw a card and add its Holy half.**", draws: true, dice: 2, rerolls: 0, modifier: "+0", emblem: lyre, color: "#3f8f9c"}
  evil: &host {name: Evil Host, line: "**Draw a card and add its Evil half.**", draws: true, dice: 2, rerolls: 3, modifier: +3n, face: warlord-helmet, emblem: trident, color: "#5f5568"}
- number: 16
  name: Holy Choir and Evil Host XVI
  holy: {<<: *choir, emblem: harp}
  evil: {<<: *host, face: brutal-helm, emblem: spears}
- number: 17
  name: Holy Choir and Evil Host XVII
  holy: {<<: *choir, emblem: hunting-horn}
  evil: {<<: *host, face: overlord-helm, emblem: flying-flag}
- number: 18
  name: Holy Choir and Evil Host XVIII
  holy: {<<: *choir, emblem: musical-notes}
  evil: {<<: *host, face: diablo-skull, emblem: torch}
