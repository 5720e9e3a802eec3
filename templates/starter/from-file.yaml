# `pnp edit .` opens this game in your browser. `pnp check .` finds mistakes.
# `pnp build .` writes the PDFs.
format: 1
title: $title
version: "0.1"        # printed in each sheet's margin
$look
decks:
$decks

# Remove the first # of a line to add that part, in the same look.
# subtitle: A line for the box and the rulebook's cover
# players: 2-4
# time: 30 min
# rulebook: rules.md
# boxes: {tuck: {}}
# dice: {combat: {faces: d6, copies: 2}}
# tokens: {coins: {shape: circle, cards: [{name: Gold, value: 1, copies: 12}]}}
