format: 1
title: Changing Times
subtitle: An almanac of faith, fortune and persuasion
version: "1.0"
players: 2-4
time: 30 minutes

theme:
  color: "#0e4a52"
  accent: "#dc9058"
  font: Philosopher
  title_font: Philosopher
  icon: astrolabe
  colors: {Prophet: "#7c3a1a", Priest: "#0c3f4a", Proselyte: "#1f7068"}
  scenery: village  # a land of long ago, so that the rulebook's emblems are too
icons:
  peace: peace-dove
  renaissance: quill-ink
  bounty: wheat
  disaster: volcano
  unrest: fist
  war: crossed-swords
  prophet: sun
  priest: moon
  proselyte: round-star

values:
  goal: {2: 10, 3: 8, 4: 7}  # cards in a winning Religion, by the number of players
  hidden: 2                  # the most that a Populous Hand may keep
  stats: [faith, education, influence]
supplies: {d6: 2}
strings: {d6: six-sided dice}

decks:
  followers:
    title: Followers
    cards: followers.yaml
    count: 18
    front: card.html
    back: back.html
    fields:
      name: {type: text, unique: true}
      class: {one_of: [Prophet, Priest, Proselyte]}
      faith: {type: integer, min: 1}
      education: {type: integer, min: 0}
      influence: {type: integer, min: 0}
      passive: {type: text, required: false}
      saying: {type: text, required: false}
      art: {type: list, min: 3, max: 3}
      times: {type: record, fields: {Peace: text, Renaissance: text, Bounty: text, Disaster: text, Unrest: text, War: text}}

dice:
  times:
    title: Changing Times die
    size: 24 mm
    template: die.html
    faces:
      - {text: Peace, icon: peace, color: "#14666a"}
      - {text: Renaissance, icon: renaissance, color: "#14666a"}
      - {text: Bounty, icon: bounty, color: "#14666a"}
      - {text: Disaster, icon: disaster, color: "#96451d"}
      - {text: Unrest, icon: unrest, color: "#96451d"}
      - {text: War, icon: war, color: "#96451d"}

boards:
  almanac: {title: Almanac, size: 88 x 130 mm, front: almanac.html, copies: 4}

tokens:
  markers:
    title: Markers
    shape: circle
    size: 15 mm
    cards:
      - {name: Times, icon: hourglass, color: "#dc9058", ink: "#3a1a08", copies: 4}
      - {name: Doctrine, icon: open-book, color: "#f7eedb", ink: "#0e4a52", copies: 4}
      - {name: Defeat, icon: conversation, copies: 8}

rulebook: {file: rules.md, page: page.yaml, back: page.yaml}

boxes:
  box: {style: two-piece, template: box.html}

checks:
  - name: Four Prophets, six Priests and eight Proselytes, one of each
    assert: >-
      decks.followers.counts("class") == {"Prophet": 4, "Priest": 6, "Proselyte": 8}
      and decks.followers.designs == 18
  - name: There is an effect for each face of the die, and no other
    each: followers
    assert: card.times | list == dice.times.faces.values("text")
  - name: Every Priest has a passive, and nobody else
    each: followers
    assert: (card.passive is filled) == (card.class == "Priest")
  - name: Priests have higher stats than Proselytes
    each: followers
    where: card.class == "Priest"
    for: other in decks.followers.where(class="Proselyte")
    assert: card.faith + card.education + card.influence > other.faith + other.education + other.influence
  - name: Effects name only cards that exist
    each: followers
    for: name in (card.times.values() | join(" ")).split("*")[1::2]
    assert: name in decks.followers.values("name")
  - name: Everyone can be dealt one card of each class
    assert: decks.followers.counts("class").values() | min >= players
  - name: A Prophet and a fair share of the rest leave you at least two cards short
    assert: 1 + decks.followers.without(class="Prophet").count / players <= values.goal[players] - 2
  - name: Rivals cannot hide so many cards that nobody can win
    assert: 1 + decks.followers.without(class="Prophet").count - values.hidden * (players - 1) >= values.goal[players]
  - name: Everyone has an Almanac and its two markers
    assert: >-
      min(boards.almanac.count, tokens.markers.where(name="Times").count,
          tokens.markers.where(name="Doctrine").count) >= players
  - name: The odds of one attempt
    for: lead, chance in [(-2, 1/6), (-1, 5/18), (0, 5/12), (1, 7/12), (2, 13/18)]
    assert: odds("d6 + " ~ (2 + lead) ~ " > d6 + 2") == chance
