# `color` and `art` compose the painting.
# Each end's `hits` asks `pnp odds` whether the defender loses life when the other side has no boost.

- name: Earth
  life: 4
  attack:
    text: "Add **+1** to your total."
    hits: "2d6 + 1 >= 2d6"
  defend:
    text: "Each **1** or **2** you roll counts as **3**."
    hits: "2d6 >= roll(2, [3, 3, 3, 4, 5, 6])"
  color: "#b98a45"
  art: {figure: atlas, ground: peaks, beside: [oak, oak], above: wheat}

- name: Water
  life: 3
  attack:
    text: "Count your **higher die twice**\nand ignore the other."
    hits: "2 * max(d6, d6) >= 2d6"
  defend:
    text: "The attacker counts their **lower die**\n**twice** and ignores the other."
    hits: "2 * min(d6, d6) >= 2d6"
  color: "#3b9fd1"
  art: {figure: dolphin, ground: waves, beside: [trident, trireme], above: scallop}

- name: Wind
  life: 3
  attack:
    text: "Re-roll your **lower die**\nand keep its better result."
    hits: "3d6kh2 >= 2d6"
  defend:
    text: "The attacker re-rolls their **higher die** and keeps its worse result."
    hits: "3d6kl2 >= 2d6"
  color: "#86c5bb"
  art: {figure: pegasus, ground: waves, beside: [whirlwind, trireme], above: feather}

- name: Fire
  life: 3
  attack:
    text: "Add **+2** to your total."
    hits: "2d6 + 2 >= 2d6"
  defend:
    text: "Add **+2** to your total."
    hits: "2d6 >= 2d6 + 2"
  color: "#ee6424"
  art: {figure: fire-bowl, ground: rays, beside: [anvil-impact, torch], above: flame}

- name: Love
  life: 3
  attack:
    text: "Each **6** the defender rolls counts as **1**."
    hits: "2d6 >= roll(2, [1, 1, 2, 3, 4, 5])"
  defend:
    text: "If the margin is **0, 1 or 2**,\nyou lose no life."
    hits: "2d6 - 2d6 >= 3"
  color: "#ec7f93"
  art: {figure: peace-dove, ground: leaves, beside: [archer, lyre], above: cupidon-arrow}

- name: War
  life: 2
  attack:
    text: "Add **+3** to your total."
    hits: "2d6 + 3 >= 2d6"
  defend:
    text: "Add **+1**. At a margin of **−2 or less**,\nthe attacker loses 1 life."
    hits: "2d6 >= 2d6 + 1"
  color: "#dc4134"
  art: {figure: spartan-helmet, ground: rays, beside: [spartan, spartan], above: crossed-swords}

- name: Speed
  life: 2
  attack:
    text: "If the defender would lose no life,\n**both roll again**, once."
    hits: "2d6 >= 2d6 or 2d6 >= 2d6"
  defend:
    text: "If you would lose life,\n**both roll again**, once."
    hits: "2d6 >= 2d6 and 2d6 >= 2d6"
  color: "#f2a03a"
  art: {figure: wingfoot, ground: tongues, beside: [discobolus, deer], above: winged-arrow}

- name: Beasts
  life: 3
  attack:
    text: "Add **+3** for each **5** or **6** you roll."
    hits: "roll(2, [1, 2, 3, 4, 8, 9]) >= 2d6"
  defend:
    text: "Each **1** or **2** you roll counts as **5**."
    hits: "2d6 >= roll(2, [5, 5, 3, 4, 5, 6])"
  color: "#8fa843"
  art: {figure: centaur, ground: leaves, beside: [boar, deer], above: paw-print}

- name: Ice
  life: 2
  attack:
    text: "**Halve both totals**, rounding down."
    hits: "2d6 // 2 >= 2d6 // 2"
  defend:
    text: "The attacker rolls only **one die**."
    hits: "d6 >= 2d6"
  color: "#8fcdec"
  art: {figure: snow-crystal, ground: peaks, beside: [pine-tree, pine-tree], above: snow-crystal}

- name: Healing
  life: 2
  attack:
    text: "If the defender loses life,\n**you gain 1 life**."
    hits: "2d6 >= 2d6"
  defend:
    text: "If you lose no life in this attack,\n**gain 1 life**."
    hits: "2d6 >= 2d6"
  color: "#56b884"
  art: {figure: rod-of-asclepius, ground: leaves, beside: [snake, amphora], above: olive}

- name: Lightning
  life: 1
  attack:
    text: "**Multiply** your dice\ninstead of adding them."
    hits: "d6 * d6 >= 2d6"
  defend:
    text: "Roll only **one die**, and **triple it**."
    hits: "2d6 >= 3 * d6"
  color: "#f5cb2e"
  art: {figure: lightning-storm, ground: peaks, beside: [greek-temple, oak], above: whirlwind}

- name: Wine
  life: 3
  attack:
    text: "Turn the defender’s **higher die**\nupside down."
    hits: "2d6 >= 7 - abs(d6 - d6)"
  defend:
    text: "You may turn **both your dice**\nupside down."
    hits: "2d6 >= 7 + abs(2d6 - 7)"
  color: "#c9588c"
  art: {figure: amphora, ground: leaves, beside: [pan-flute, jeweled-chalice], above: grapes}

- name: Death
  life: 1
  attack:
    text: "If the defender loses life,\nthey lose **1 more**."
    hits: "2d6 >= 2d6"
  defend:
    text: "Each **5** or **6** the attacker rolls\ncounts as **0**."
    hits: "roll(2, [1, 2, 3, 4, 0, 0]) >= 2d6"
  color: "#a5a39c"
  art: {figure: raven, ground: waves, beside: [dead-wood, hourglass], above: two-coins}

- name: Magic
  life: 2
  attack:
    text: "Turn your **lower die** to a **5**."
    hits: "max(d6, d6) + 5 >= 2d6"
  defend:
    text: "**Cancel** the attacker’s boost,\nand add **+2** to your total."
    hits: "2d6 >= 2d6 + 2"
  color: "#a57ad6"
  art: {figure: greek-sphinx, ground: tongues, beside: [cauldron, crystal-ball], above: polar-star}

- name: Night
  life: 3
  attack:
    text: "If the defender’s total is over 6,\nit **becomes 6**."
    hits: "2d6 >= min(2d6, 6)"
  defend:
    text: "If the attacker’s total is over 6,\nit **becomes 6**."
    hits: "min(2d6, 6) >= 2d6"
  color: "#6f83d6"
  art: {figure: owl, ground: peaks, beside: [greek-temple, pine-tree], above: moon}

- name: Vengeance
  life: 2
  attack:
    text: "Add **+1** to your total for each point\nthat your life is **below 5**."
    hits: "2d6 + 3 >= 2d6"  # at 2 life
  defend:
    text: "If you lose life,\nthe attacker **loses 1 life** too."
    hits: "2d6 >= 2d6"
  color: "#cf6a45"
  art: {figure: medusa-head, ground: rays, beside: [scales, snake], above: crossed-swords}

- name: Beauty
  life: 4
  attack:
    text: "Each **1** you roll counts as **4**."
    hits: "roll(2, [4, 2, 3, 4, 5, 6]) >= 2d6"
  defend:
    text: "Each **6** the attacker rolls counts as **3**."
    hits: "roll(2, [1, 2, 3, 3, 4, 5]) >= 2d6"
  color: "#f3ab8e"
  art: {figure: swan, ground: waves, beside: [rose, lyre], above: scallop}

- name: Science
  life: 4
  attack:
    text: "Roll only **one die**, and add **+5**."
    hits: "d6 + 5 >= 2d6"
  defend:
    text: "Do not roll: your total is **8**."
    hits: "2d6 >= 8"
  color: "#35b3b0"
  art: {figure: greek-temple, ground: tongues, beside: [gears, scroll-unfurled], above: compass}
