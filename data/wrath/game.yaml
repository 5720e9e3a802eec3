format: 1
title: Wrath
subtitle: Two secret powers. One god left standing.
version: "1.0"
players: 2-8
time: 15 minutes

theme:
  color: "#1b1411"   # the black slip of a Greek vase
  accent: "#e57a35"  # its clay
  font: Oswald
  title_font: Oswald
  icon: spartan-helmet
icons: {life: hearts, attack: spear-feather, defend: shield}

values:
  hand: 2
  life_cap: 6
  dice_each: 3
  ivory: "#f7ead0"
supplies: {d6: 24}
strings: {d6: "six-sided dice, three for each player"}

decks:
  powers:
    title: God Powers
    cards: powers.yaml
    count: 18
    front: templates/power.yaml
    back: templates/back.yaml
    fields:
      name: {type: text, unique: true}
      life: {type: integer, min: 1, max: 4}
      attack: {type: record, fields: {text: text, hits: text}}
      defend: {type: record, fields: {text: text, hits: text}}
      color: {type: text, unique: true}
      art:
        type: record
        fields:
          figure: text
          ground: {one_of: [waves, peaks, rays, tongues, leaves]}
          beside: {type: list, min: 2, max: 2}
          above: text

boards:
  aid:
    title: Damage tables
    size: poker
    front: reference
    count: 2
    cards:
      - name: THE MARGIN
        copies: 2
        text: Attacker's total minus defender's total
        entries:
          - {icon: lightning-helix, term: "11 or more:", text: defender loses 3 life}
          - {icon: crossed-swords, term: "6 to 10:", text: defender loses 2 life}
          - {icon: attack, term: "0 to 5:", text: defender loses 1 life}
          - {icon: defend, term: "−1 to −6:", text: nobody loses life}
          - {icon: spartan, term: "−7 or less:", text: attacker loses 1 life}
        note: Change dice, then totals. Halve last.

rulebook: {file: rules.md, page: templates/page.yaml, chapter: templates/chapter.yaml, back: templates/page.yaml, css: rules.css}

boxes:
  tuck: {holds: powers, extra_depth: 1, template: templates/tuck.yaml}

checks:
  - name: Every Power is a single card
    assert: decks.powers.designs == decks.powers.count
  - name: A Power is always left to swap for
    assert: values.hand * players < decks.powers.count
  - name: Life fits on a d6
    assert: values.life_cap <= 6
  - name: There are three dice for everyone
    assert: values.dice_each * players <= supplies.d6
  - name: No boost hurts its owner or makes an attack certain
    each: powers
    assert: 1/10 < odds(card.defend.hits) <= odds("2d6 >= 2d6") <= odds(card.attack.hits) < 9/10
  - name: Powers with 4 life have mild boosts
    each: powers
    where: card.life == 4
    assert: odds(card.attack.hits) - odds(card.defend.hits) < 1/3
    hint: Weaken a boost, or print less life.
  - name: The odds of a plain attack
    assert: >-
      odds("0 <= 2d6 - 2d6 <= 5") == 217/432 and odds("6 <= 2d6 - 2d6 <= 10") == 35/648
      and odds("2d6 - 2d6 >= 11") == 0 and odds("-6 <= 2d6 - 2d6 <= -1") == 5/12
      and odds("2d6 - 2d6 <= -7") == 35/1296
  - name: The odds of an attack with Fire
    assert: >-
      odds("0 <= 2d6 + 2 - 2d6 <= 5") == 65/108 and odds("6 <= 2d6 + 2 - 2d6 <= 10") == 67/432
      and odds("2d6 + 2 - 2d6 >= 11") == 5/1296 and odds("-6 <= 2d6 + 2 - 2d6 <= -1") == 305/1296
      and odds("2d6 + 2 - 2d6 <= -7") == 5/1296
