# A `scene` is glazed back to front in a window 48 wide and 56 high. Each entry is a `shape` from
# shapes.html or a `person` (see window.html), standing `at` a point. `tint` is its main glass.

- name: Water into Wine
  type: Miracle
  icon: miracle
  verse: John 2:1–11
  line: The wedding runs dry, and the best wine comes out of the water jars.
  sky: room
  scene:
    - {shape: floor}
    - {shape: grapes, at: [28, 19], size: 1.15}
    - {person: jesus, at: [12, 53], arm: -5}
    - {shape: jar, at: [33.5, 46], size: 1.05, tint: sand}
    - {shape: jar, at: [41.5, 54], tint: sky}
    - {shape: jar, at: [26.5, 54.5], tint: amber}

- name: Loaves and Fishes
  type: Miracle
  icon: miracle
  verse: John 6:5–13
  line: One boy’s lunch feeds five thousand, with twelve baskets to spare.
  sky: day
  scene:
    - {shape: hills}
    - {shape: fish, at: [24, 10], tint: amber}
    - {shape: fish, at: [24, 17], tint: pearl, flip: true}
    - {person: youth, at: [8.5, 52], size: 0.78, arm: 5, tint: amber, cloak: purple}
    - {person: jesus, at: [37, 53], arm: -35, flip: true}
    - {shape: basket, at: [22, 54.5], size: 1.1}

- name: The Storm Stilled
  type: Miracle
  icon: miracle
  verse: Mark 4:35–41
  line: Woken in a sinking boat, he tells the wind to hush. It does.
  sky: storm
  scene:
    - {shape: sun, at: [27, 9], size: 0.9}
    - {shape: cloud, at: [37, 19], tint: steel}
    - {shape: sail, at: [13, 44]}
    - {person: man, at: [14, 53], size: 0.8, kneel: true, arm: -20, tint: green, cloak: amber}
    - {person: jesus, at: [28, 49], size: 0.88, arm: -50}
    - {shape: boat, at: [24, 51]}
    - {shape: waves, at: [0, 50]}

- name: Walking on Water
  type: Miracle
  icon: miracle
  verse: Matthew 14:25–33
  line: Peter steps out, loses heart and sinks. A hand is already there.
  sky: night
  scene:
    - {shape: moon, at: [29, 14]}
    - {shape: star, at: [38, 24]}
    - {shape: star, at: [21, 8], size: 0.7}
    - {shape: waves, at: [-4, 40], tint: teal}
    - {person: elder, at: [35, 60], size: 0.95, kneel: true, arm: -42, back_arm: -55, flip: true, tint: amber, cloak: green}
    - {shape: waves, at: [0, 50]}
    - {person: jesus, at: [14, 51], arm: 32}

- name: The Great Catch
  type: Miracle
  icon: miracle
  verse: Luke 5:4–11
  line: After an empty night, one more cast brings up more than the net can hold.
  sky: dawn
  scene:
    - {shape: waves, at: [-4, 31], tint: teal}
    - {person: jesus, at: [17, 36], size: 0.72, arm: -15}
    - {person: elder, at: [31, 37], size: 0.7, arm: 50, flip: true, tint: green, cloak: purple}
    - {shape: boat, at: [24, 37], size: 0.88}
    - {shape: waves, at: [0, 37]}
    - {shape: net, at: [24, 55]}
    - {shape: fish, at: [18, 43], size: 0.75, tint: amber}
    - {shape: fish, at: [30, 45], size: 0.75, tint: pearl, flip: true}
    - {shape: fish, at: [23, 50], size: 0.75, tint: rose}

- name: Blind Bartimaeus
  type: Healing
  icon: healing
  verse: Mark 10:46–52
  line: Told to be quiet, he shouts the louder, and leaves Jericho seeing.
  sky: day
  scene:
    - {shape: sun, at: [25, 12]}
    - {shape: hills, tint: sand}
    - {shape: palm, at: [39, 44], size: 0.9}
    - {person: man, at: [31, 54], kneel: true, arm: 15, flip: true, tint: purple, cloak: teal}
    - {person: jesus, at: [14, 53], arm: 0}

- name: Through the Roof
  type: Healing
  icon: healing
  verse: Mark 2:1–12
  line: Four friends lower him in on a mat. He carries it out himself.
  sky: room
  scene:
    - {shape: floor}
    - {shape: ropes, at: [32, 40]}
    - {shape: roof}
    - {person: man, at: [36.5, 44], size: 0.74, kneel: true, arm: -25, flip: true, tint: amber, cloak: amber}
    - {shape: mat, at: [32, 44], tint: sky}
    - {person: jesus, at: [10, 54], size: 0.95, arm: -35}

- name: Jairus’s Daughter
  type: Healing
  icon: healing
  verse: Mark 5:35–43
  line: He takes her hand, and she gets up. Now bring her something to eat.
  sky: night
  scene:
    - {shape: floor, tint: purple}
    - {shape: lamp, at: [26, 18], size: 0.6}
    - {person: woman, at: [40, 47], size: 0.82, arm: -50, flip: true, tint: teal, cloak: pearl}
    - {person: girl, at: [33, 52], size: 0.78, kneel: true, arm: -18, flip: true, tint: pearl, cloak: rose}
    - {shape: mat, at: [28, 53], tint: green}
    - {person: jesus, at: [12, 53], arm: 22}

- name: The Hem of His Robe
  type: Healing
  icon: healing
  verse: Luke 8:43–48
  line: Twelve years of illness end with one brave touch in a crowd.
  sky: dawn
  scene:
    - {shape: town, at: [15, 39]}
    - {shape: floor, tint: green}
    - {person: elder, at: [41, 49], size: 0.8, flip: true, tint: purple, cloak: teal}
    - {person: jesus, at: [29, 53], size: 1.08, arm: 10, flip: true}
    - {person: woman, at: [13, 54], kneel: true, arm: 30, tint: amber, cloak: blue}

- name: One in Ten Returns
  type: Healing
  icon: healing
  verse: Luke 17:11–19
  line: Ten are made well on the road. One turns back to say thank you.
  sky: day
  scene:
    - {shape: dove, at: [22, 13]}
    - {shape: hills}
    - {person: youth, at: [4, 39], size: 0.36, flip: true, tint: pearl, cloak: rose}
    - {person: man, at: [8.5, 38], size: 0.36, flip: true, tint: pearl, cloak: amber}
    - {person: man, at: [18, 54], kneel: true, arm: -45, back_arm: -10, tint: gold, cloak: purple}
    - {person: jesus, at: [37, 53], arm: -30, flip: true}

- name: The Sower
  type: Teaching
  icon: teaching
  verse: Mark 4:3–9
  line: Birds, stones and thorns take their share. Good soil repays it all.
  sky: day
  scene:
    - {shape: bird, at: [26, 13], tint: pearl}
    - {shape: bird, at: [35, 21], size: 0.8, tint: rose, flip: true}
    - {shape: hills, tint: brown}
    - {person: youth, at: [13, 53], size: 1.05, arm: -5, tint: red, cloak: sand}
    - {shape: seeds, at: [27, 36]}
    - {shape: wheat, at: [43, 55], size: 1.15}
    - {shape: wheat, at: [36, 56]}
    - {shape: wheat, at: [28, 57], size: 0.7}

- name: The Lost Sheep
  type: Teaching
  icon: teaching
  verse: Luke 15:3–7
  line: Ninety-nine are safe, and still the shepherd goes out looking.
  sky: night
  scene:
    - {shape: star, at: [27, 12], size: 1.7}
    - {shape: star, at: [38, 24], size: 0.8}
    - {shape: hills}
    - {shape: crook, at: [24.5, 50]}
    - {person: man, at: [13, 53], size: 1.05, arm: 10, tint: amber, cloak: teal}
    - {shape: sheep, at: [35, 54], size: 1.1, flip: true}

- name: The Good Samaritan
  type: Teaching
  icon: teaching
  verse: Luke 10:25–37
  line: Two pass by. The neighbour is the stranger who stops to help.
  sky: dawn
  scene:
    - {shape: hills, tint: sand}
    - {shape: palm, at: [24, 39], size: 1.15}
    - {person: youth, at: [37, 53], size: 0.92, kneel: true, arm: 35, flip: true, tint: pearl, cloak: pearl}
    - {person: elder, at: [12, 52], size: 1.1, kneel: true, arm: 5, tint: green, cloak: purple}
    - {shape: mat, at: [31, 55], size: 1.05, tint: blue}
    - {shape: jar, at: [7, 55], size: 0.55, tint: amber}

- name: A Lamp on a Stand
  type: Teaching
  icon: teaching
  verse: Matthew 5:14–16
  line: A light is not for hiding. Set it high, where it helps the whole house.
  sky: night
  scene:
    - {shape: sun, at: [24, 18], size: 1.9}
    - {shape: town, at: [9, 44], size: 0.8}
    - {shape: town, at: [39, 44], size: 0.8, flip: true}
    - {shape: floor, tint: teal}
    - {shape: stand, at: [24, 54]}
    - {shape: lamp, at: [24, 34], size: 1.15}

- name: The Mustard Seed
  type: Teaching
  icon: teaching
  verse: Matthew 13:31–32
  line: A seed you could lose in your palm grows into a home for birds.
  sky: day
  scene:
    - {shape: hills, tint: sand}
    - {shape: tree, at: [25, 53]}
    - {shape: bird, at: [15, 25], tint: red}
    - {shape: bird, at: [34, 28], tint: gold, flip: true}
    - {shape: bird, at: [25, 14], size: 0.9, tint: pearl}
    - {person: girl, at: [9, 55], size: 0.7, kneel: true, arm: -25, tint: rose, cloak: purple}

- name: Chief Priest
  type: Authority
  icon: authority
  verse: Acts 5:27–29
  line: The council ordered you to be silent. Now he wants an answer.
  sky: storm
  scene:
    - {shape: temple, at: [24, 44]}
    - {shape: floor, tint: steel}
    - {person: priest, at: [24, 54.5], size: 1.15, arm: 25, tint: pearl, cloak: blue}

- name: Pharisees
  type: Authority
  icon: authority
  verse: Luke 19:37–40
  line: The scholars hear the cheering, and ask for it to stop.
  sky: storm
  scene:
    - {shape: town, at: [24, 29], size: 1.1}
    - {shape: wall}
    - {shape: floor, tint: steel}
    - {person: scholar, at: [11, 54], arm: 15, tint: teal, cloak: pearl}
    - {person: scholar, at: [37, 54], arm: 15, flip: true, tint: blue, cloak: sand}
    - {shape: scroll, at: [24, 39]}

- name: Roman Soldiers
  type: Authority
  icon: authority
  verse: John 18:3–12
  line: Torches wind up through the olive trees, and iron glints behind them.
  sky: storm
  scene:
    - {shape: cloud, at: [25, 14], size: 0.9, tint: steel}
    - {shape: hills, tint: steel}
    - {shape: torch, at: [24, 35]}
    - {shape: spear, at: [43, 53]}
    - {person: soldier, at: [13, 54], arm: 5, tint: steel, cloak: red}
    - {person: soldier, at: [33, 54], arm: 25, tint: steel, cloak: red}
    - {shape: shield, at: [10, 53]}
    - {shape: shield, at: [31, 53]}
