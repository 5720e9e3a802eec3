format: 1
title: Gates and Souls
title@fr: Portes et Âmes
subtitle: Heaven cannot lie. Hell cannot help it.
subtitle@fr: Le Paradis dit vrai. L’Enfer ment toujours.
version: "1.0"
players: 3-6
time: 25 minutes
min_font_size: 8  # text that would need less is an error

theme:
  color: "#2b2148"
  accent: "#f7b94a"
  font: Fira Sans
  title_font: Abril Fatface
  icon: open-gate
  colors: {good: "#136f78", evil: "#a01f3c", heaven: "#1f66ad", hell: "#b3261e", limbo: "#5d5385"}

values:
  rounds: 5
  goal: 6
  track: {lowest: -20, highest: 9}  # the ends of the score sheet's track
  # Points won or lost: for each soul at Heaven and Hell, and for the pair in Limbo.
  soul: {down: 2, up: 1}
  pair: {down: 4, mixed: 3, up: 2}
  cream: "#fdf6e9"
  # Each picture is cut from five papers, listed from the deepest sheet to the nearest.
  papers:
    lagoon: ["#0d4f63", "#17808c", "#4db6ac", "#a5dfcd", "#e3f5e1"]
    meadow: ["#17594a", "#2c8a5c", "#6dba6a", "#b5dd8b", "#eef6c9"]
    dusk: ["#1d2f6f", "#2f5aa8", "#5c95d6", "#a5cdf0", "#e2f1fb"]
    dawn: ["#fff6cf", "#8fd2f0", "#58a9e2", "#347fc6", "#1f579e"]
    rose: ["#fff8dc", "#ffc46b", "#f7a18c", "#6fa9de", "#2f6fb8"]
    ember: ["#ffd464", "#f79333", "#dd4a2b", "#9c1f35", "#531437"]
    venom: ["#ffc9a1", "#f5806f", "#cc3c68", "#851f62", "#44154d"]
    cinder: ["#ffb347", "#f0612e", "#b82730", "#6e1728", "#33101f"]
    mist: ["#f3f0f5", "#d2cbe2", "#a9a0c6", "#7f76a5", "#585080"]
    slate: ["#eef2ee", "#c8d4d6", "#9fabc0", "#787fa3", "#52547c"]

strings:
  good: Good soul
  good@fr: Âme bonne
  evil: Evil soul
  evil@fr: Âme mauvaise
  heaven: Heaven
  heaven@fr: Paradis
  hell: Hell
  hell@fr: Enfer
  limbo: Limbo
  limbo@fr: Limbes
  soul: Soul
  soul@fr: Âme
  gate: Gate
  gate@fr: Porte
  down: Face down
  down@fr: Cachée
  up: Face up
  up@fr: Visible
  pair_down: 2 down
  pair_down@fr: 2 cachées
  pair_mixed: 1 down
  pair_mixed@fr: 1 cachée
  pair_up: 0 down
  pair_up@fr: 0 cachée
  round: Round
  round@fr: Manche
  points: Points
  points@fr: Points
  total: Total
  total@fr: Total
  sheet_title: Secret score
  sheet_title@fr: Score secret
  sheet_fold: Fold along the dots to hide your score.
  sheet_fold@fr: Pliez sur les pointillés pour cacher votre score.
  sheet_track: "Start at 0. Ring your total each round: a star wins."
  sheet_track@fr: "Partez de 0 et entourez votre total : une étoile gagne."
  # The words that pnp itself puts on the box and in the rulebook.
  pencil: pencils, one for each player
  pencil@fr: crayons, un par personne
  players: players
  players@fr: joueurs
  cards: cards
  cards@fr: cartes
  rulebook_title: Rules
  rulebook_title@fr: Règles
  rulebook_contents: Contents
  rulebook_contents@fr: Sommaire
  rulebook_example: Example
  rulebook_example@fr: Exemple
  rulebook_tip: Tip
  rulebook_tip@fr: Conseil
  rulebook_players: players
  rulebook_players@fr: joueurs
  rulebook_supplies: You also need
  rulebook_supplies@fr: Prévoyez aussi
  rulebook_credit: >-
    Icons from game-icons.net, licensed under CC BY 3.0 (creativecommons.org/licenses/by/3.0/), here
    recoloured and resized. They are by Lorc, Delapouite, John Colburn, Felbrigg, John Redman, Carl Olsen,
    Sbed, PriorBlue, Willdabeast, Viscious Speed, Lord Berandas, Irongamer, HeavenlyDog, Lucas, Faithtoken,
    Skoll, Andy Meneely, Cathelineau, Kier Heyl, Aussiesim, Sparker, Zeromancer, Rihlsul, Quoting, Guard13007,
    DarkZaitzev, SpencerDub, GeneralAce135, Zajkonur, Catsu, Starseeker, Pepijn Poolman, Pierre Leducq, Caro
    Asercion and SeregaCthtuf.
  rulebook_credit@fr: >-
    Icônes de game-icons.net, sous licence CC BY 3.0 (creativecommons.org/licenses/by/3.0/), ici recolorées et
    redimensionnées. Elles sont de Lorc, Delapouite, John Colburn, Felbrigg, John Redman, Carl Olsen, Sbed,
    PriorBlue, Willdabeast, Viscious Speed, Lord Berandas, Irongamer, HeavenlyDog, Lucas, Faithtoken, Skoll,
    Andy Meneely, Cathelineau, Kier Heyl, Aussiesim, Sparker, Zeromancer, Rihlsul, Quoting, Guard13007,
    DarkZaitzev, SpencerDub, GeneralAce135, Zajkonur, Catsu, Starseeker, Pepijn Poolman, Pierre Leducq, Caro
    Asercion et SeregaCthtuf.
  blurb: You keep one gate of the hereafter, and nobody knows which. Question the other keepers, and steer the right souls home.
  blurb@fr: Vous gardez une porte de l’au-delà, et nul ne sait laquelle. Interrogez les autres gardiens et attirez les âmes qu’il vous faut.

supplies: {pencil: 6}

decks:
  souls:
    title: Souls
    title@fr: Âmes
    cards: souls.yaml
    count: 12
    front: templates/soul.yaml
    back: templates/back.yaml
    fields:
      name: {type: text, unique: true}
      kind: {one_of: [good, evil]}
      flavor: {type: text, unique: true}
      art: {type: record, fields: {papers: text, holds: text, left: text, right: text, above: text}}
  gates:
    title: Gates
    title@fr: Portes
    cards: gates.yaml
    count: 6
    front: templates/gate.yaml
    back: templates/back.yaml
    fields:
      name: {type: text, unique: true}
      kind: {one_of: [heaven, hell, limbo]}
      oath: text
      wants: {one_of: [good, evil], required: false}
      art: {type: record, fields: {papers: text, above: text}}

boards:
  scores:
    title: Secret score sheets
    title@fr: Feuilles de score secrètes
    size: 95 x 84 mm
    front: templates/scores.yaml
    copies: 6
  aid:
    title: Round summaries
    title@fr: Aides de jeu
    size: poker
    front: templates/aid.yaml
    cards:
      - name: A round
        name@fr: Une manche
        copies: 3
        steps:
          - "**Gates.** Draw one each, show them, shuffle, deal in secret."
          - "**Questions.** Ask one yes-or-no question about a gate."
          - "**First souls.** Pool one each and deal. Keep yours face down, or give it away face up."
          - "**Talk,** bound by your oath."
          - "**Last souls.** As before. Everyone ends with two."
          - "**Score.** Say only “gain”, “loss” or “no change”."
        steps@fr:
          - "**Portes.** Montrez-en une par joueur, puis distribuez-les en secret."
          - "**Questions.** Une question fermée sur une porte."
          - "**Premières âmes.** Chacun en met une en jeu. Gardez cachée celle reçue, ou donnez-la face visible."
          - "**Débat,** sous serment."
          - "**Dernières âmes.** De même. Chacun finit avec deux âmes."
          - "**Score.** Dites seulement « gain », « perte » ou « rien »."

boxes:
  box: {style: two-piece, template: templates/panel.yaml}

rulebook: {file: rules.md, page: templates/page.yaml, back: templates/page.yaml, css: rules.css}
rulebook@fr: regles.md

checks:
  - name: Six souls of each kind
    assert: 'decks.souls.counts("kind") == {"good": 6, "evil": 6}'
  - name: Two gates of each kind
    assert: 'decks.gates.counts("kind") == {"heaven": 2, "hell": 2, "limbo": 2}'
  - name: Everyone has a gate and a score sheet
    assert: players <= decks.gates.count and players <= boards.scores.count
  - name: Everyone has a soul of each kind
    for: kind in ["good", "evil"]
    assert: players <= decks.souls.where(kind=kind).count
  - name: Heaven wants good souls and Hell evil ones
    each: gates
    where: card.kind != "limbo"
    assert: card.wants == ("good" if card.kind == "heaven" else "evil")
  - name: Every facing of two souls scores, and is worth as much in Limbo as elsewhere
    for: ['first in ["down", "up"]', 'second in ["down", "up"]']
    assert: values.pair[first if first == second else "mixed"] == values.soul[first] + values.soul[second]
  - name: The track reaches the worst possible score
    assert: values.track.lowest <= -values.rounds * values.pair.down
    hint: A game of more rounds needs a longer track.
  - name: The track reaches the best possible score
    assert: values.track.highest >= values.goal - 1 + values.pair.down
  - name: Every picture is cut from known papers
    each: [souls, gates]
    assert: card.art.papers in values.papers
  - name: The chance of a round without Hell
    assert: >-
      odds("draw(" ~ players ~ ", gates, kind='hell') == 0") == {3: 1/5, 4: 1/15, 5: 0, 6: 0}[players]
