# `pnp edit .` opens this game in your browser. `pnp check .` finds mistakes.
# `pnp build .` writes the PDFs.
format: 1
title: $title
version: "0.1"        # printed in each sheet's margin
look: $look      # or another of `pnp looks`
players: 2-4

theme:
  # color: "#27405c"  # yours, in place of the look's; keep the quotes
  icon: lighthouse    # `pnp icons WORD` finds others
  colors: {Crew: "#2f6b4f", Hazard: "#9c3328", Treasure: "#8a6212"}    # by card type

icons:
  coin: two-coins     # now {coin} in a card's text prints this icon

decks:
  voyage:
    cards: cards.csv  # or .xlsx, .tsv, .yaml, .json, or a list written here
    size: poker       # or tarot, mini, "63 x 88 mm", ...
    # back: none      # remove the first # to print one side only
    count: 18         # copies in all; checked, never used to pad or cut
    fields:           # optional: what every card must have
      name: {unique: true}
      type: {one_of: [Crew, Hazard, Treasure]}
      cost: {type: integer, min: 0, required: false}

rulebook: rules.md

checks:               # your own rules, tested on every build
  - name: enough cards to deal
    assert: decks.voyage.count >= 4 * players
  - name: crew must be paid
    each: voyage
    where: card.type == "Crew"
    assert: card.cost > 0
