title: One True Cult
subtitle: Believe whatever it takes
version: "1.0"
players: 3
min_font_size: 8  # text that would need less is an error

theme:
  color: "#c8231b"
  accent: "#f2e5c4"
  font: Fira Sans Condensed
  title_font: Alfa Slab One
  icon: fist

icons:
  old: ionic-column
  new: sunrise
  hierarchy: mayan-pyramid
  equality: scales
  community: three-friends
  individual: person

values:
  black: "#191412"
  authority: 4  # at the start
  opposite: {Old: New, Hierarchy: Equality, Community: Individual}

decks:
  cults:
    title: Cults
    front: poster.html
    back: back.html
    count: 4
    fields: &poster
      name: {type: text, unique: true}
      order: {one_of: [Hierarchy, Equality]}
      bond: {one_of: [Community, Individual]}
      icon: text
      pattern: {one_of: [rays, rings, beams, steps]}
      slogan: text
    cards:
      - {name: Lion, order: Hierarchy, bond: Community, icon: lion, pattern: rays, slogan: One pride. One roar.}
      - {name: Elephant, order: Equality, bond: Community, icon: elephant, pattern: steps, slogan: The herd leaves no one behind.}
      - {name: Owl, order: Hierarchy, bond: Individual, icon: owl, pattern: beams, slogan: The high branch has room for one.}
      - {name: Serpent, order: Equality, bond: Individual, icon: snake, pattern: rings, slogan: Shed your masters.}

  groups:
    title: Groups
    front: poster.html
    back: back.html
    count: 4
    fields: *poster
    cards:
      - {name: Monarchy, order: Hierarchy, bond: Community, icon: imperial-crown, pattern: rays, slogan: A place for all. Stay in it.}
      - {name: Barbarians, order: Equality, bond: Community, icon: crossed-axes, pattern: steps, slogan: Equal shares of your things.}
      - {name: Merchants, order: Hierarchy, bond: Individual, icon: galleon, pattern: beams, slogan: Every throne has its price.}
      - {name: Artisans, order: Equality, bond: Individual, icon: anvil-impact, pattern: rings, slogan: We made it. We can remake it.}

  beliefs:
    title: Beliefs
    front: belief.yaml
    back: belief.yaml
    copies: 3
    count: 9
    fields:
      name: {one_of: [Old, Hierarchy, Community], unique: true}
      back_name: {one_of: [New, Equality, Individual]}
      slogan: text
      back_slogan: text
      text: text
      back_text: text
    cards:
      - name: Old
        slogan: It has always been so
        text: "**+1 die** when you back\nthe **Rulers**."
        back_name: New
        back_slogan: Tomorrow starts today
        back_text: "**+1 die** when you back\nthe **Opposition**."
      - name: Hierarchy
        slogan: Every step in its place
        text: "**+1 die** when you back\n**Monarchy** or **Merchants**,\nor Peace between them."
        back_name: Equality
        back_slogan: No head above another
        back_text: "**+1 die** when you back\n**Barbarians** or **Artisans**,\nor Peace between them."
      - name: Community
        slogan: Many hands, one will
        text: "**+1 die** when you back\n**Monarchy** or **Barbarians**,\nor Peace between them."
        back_name: Individual
        back_slogan: Stand on your own feet
        back_text: "**+1 die** when you back\n**Merchants** or **Artisans**,\nor Peace between them."

boards:
  square:
    title: Square board
    size: 190 x 130 mm
    front: square.yaml

supplies:
  Authority dice (six-sided): 3
  Conflict dice (six-sided): 9

boxes:
  box: {style: two-piece, template: panel.html}

rulebook: {file: rules.md, page: page.yaml, chapter: chapter.yaml, back: page.yaml, css: rules.css}

checks:
  - name: The Cults cover all four pairs of beliefs
    assert: decks.cults.distinct('order', 'bond') | length == 4
  - name: The Groups cover all four pairs of beliefs
    assert: decks.groups.distinct('order', 'bond') | length == 4
  - name: A Belief's back opposes its front
    each: beliefs
    assert: card.back_name == values.opposite[card.name]
  - name: A set of Beliefs for each player
    each: beliefs
    assert: card.copies == players.max
  - name: Enough Conflict dice
    assert: supplies['Conflict dice (six-sided)'] >= 3 * players.max
  - name: One Opposition in three shares no belief with the Rulers
    each: groups
    assert: decks.groups.without(order=card.order).without(bond=card.bond).count / (decks.groups.count - 1) == 1/3
  - name: Two dice against one
    assert: odds('2d6 > d6') == 181/216 and odds('2d6 == d6') == 5/72
