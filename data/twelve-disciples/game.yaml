title: Twelve Disciples
subtitle: Six dice, sixteen miracles and one traitor
version: "1.0"
players: 2-4
time: 20 minutes
min_font_size: 8  # text that would need less is an error

theme:
  color: "#182c6b"
  accent: "#e5b843"
  font: Source Serif 4
  title_font: Marcellus
  icon: peace-dove
  scenery: desert  # a land of long ago, so that the rulebook's emblems are too

icons:
  judas: swap-bag
  reroll: cycle
  unlocked: padlock-open

values:
  goal: 12
  rolls: 6
  display: 3
  # The colours of glass and stone from which every picture is made.
  glass:
    gold: "#e5b843"
    lapis: "#1f3d96"
    sky: "#5fa8d3"
    green: "#2f7d4f"
    red: "#b02a26"
    purple: "#5b2266"
    clay: "#c8703a"
    wood: "#7a4522"
    stone: "#a9a598"
    white: "#fbf5e4"
    skin: "#e9b98c"
    black: "#2a1a14"
  # The same, for the low-ink edition.
  tints: {gold: "#fbefc8", lapis: "#d9e0f5", sky: "#e6f2f9", green: "#dcefe3", red: "#f6dcdb", purple: "#e6d8ea",
          clay: "#f8e8dd", wood: "#e6d8cd", stone: "#f1f0ed", white: white, skin: white, black: "#dddddd"}

decks:
  miracles:
    title: Miracles
    cards: miracles.yaml
    front: miracle.html
    back: back.html
    count: 16
    fields:
      name: {type: text, unique: true}
      goal: {type: text, unique: true}
      test: {type: text, unique: true}
      dice: list
      passage: {pattern: '(Matthew|Mark|Luke|John) \d+:\d+–\d+', unique: true}
      line: text
      ground: {one_of: [meadow, sea, floor, rock]}
      scene: list
  aids:
    title: Power Summary and Judas
    front: aid.html
    back: aid.html
    count: 2
    cards:
      - {name: Power Summary, die: power}
      - {name: Judas, die: judas}

# The Power Summary, the Judas card and the rulebook print their tables from these faces.
dice:
  power:
    title: Power die
    size: 22 mm
    color: "#182c6b"
    template: face.html
    faces:
      - {value: 1, icon: judas, text: Take Judas, rule: "**Take Judas.**"}
      - {value: 2, icon: olive, text: Nothing, rule: Nothing happens.}
      - {value: 3, icon: reroll, text: "Re-roll {unlocked}", rule: Re-roll one **unlocked** die.}
      - {value: 4, icon: adjust, text: "Adjust {unlocked}", rule: Adjust one **unlocked** die by +1 or −1.}
      - {value: 5, icon: either, text: Any die, rule: "Re-roll or adjust **any** die, even a locked one."}
      - {value: 6, icon: either, text: "Any + {judas}", rule: "As 5, and you may **move Judas** to any player."}
  judas:
    title: Judas die
    size: 22 mm
    color: "#7d1c1c"
    template: face.html
    faces:
      - {value: 1, icon: disciple, text: Lose 1, rule: You **lose** a disciple.}
      - {value: 2, icon: olive, text: Nothing, rule: Nothing happens.}
      - {value: 3, icon: reroll, text: Rival’s die, rule: &spoil Your rival **re-rolls** any die that you pick.}
      - {value: 4, icon: reroll, text: Rival’s die, rule: *spoil}
      - {value: 5, icon: reroll, text: Rival’s die, rule: *spoil}
      - {value: 6, icon: disciple, text: Gain 1, rule: You **gain** a disciple.}

tokens:
  markers:
    title: Score markers
    shape: circle
    size: 18 mm
    back: token
    cards:
      - {name: Fish, icon: salmon, color: "#1f3d96", back_icon: salmon, back_text: "+12"}
      - {name: Vine, icon: grapes, color: "#5b2266", back_icon: grapes, back_text: "+12"}
      - {name: Lamb, icon: sheep, color: "#2f7d4f", back_icon: sheep, back_text: "+12"}
      - {name: Dove, icon: dove, color: "#b02a26", back_icon: dove, back_text: "+12"}
  counter:
    title: Roll marker
    shape: circle
    size: 18 mm
    cards: [{name: Roll, icon: rolling-dices, color: "#e5b843"}]

boards:
  arcade: {title: Score board, size: 190 x 122 mm, safe: 4, front: board.html}

supplies:
  six-sided dice: 6

boxes:
  box: {style: two-piece, template: box.html}

rulebook: {file: rules.md, page: page.yaml, back: page.yaml}

checks:
  - name: Sixteen Miracles, the Power Summary and Judas
    assert: decks.miracles.count == 16 and decks.aids.values("name") == ["Power Summary", "Judas"]
  - name: Every Miracle can be rolled, and none is a gift
    each: miracles
    assert: 0 < odds(card.test) < 1/5
  - name: Every Miracle pictures six dice
    each: miracles
    assert: card.dice | sum(start=[]) | length == supplies["six-sided dice"]
  - name: The pictured dice work the Miracle
    each: miracles
    assert: odds(card.test | replace("6d6", "draw(6, [" ~ card.dice | sum(start=[]) ~ "])")) == 1
  - name: Both tables cover 1 to 6 once
    for: die in [dice.power, dice.judas]
    assert: die.faces.values("value") | sort == [1, 2, 3, 4, 5, 6]
  - name: The first-roll odds of the three original combinations
    assert: >-
      [odds(decks.miracles.card("Water into Wine").test), odds(decks.miracles.card("The Two Blind Men").test),
       odds(decks.miracles.card("The Great Catch").test)] == [5/324, 25/648, 1687/11664]
  - name: A marker for every player
    assert: tokens.markers.count >= players.max
