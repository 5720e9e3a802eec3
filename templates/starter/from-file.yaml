# `pnp preview .` shows the cards as you edit. `pnp check .` finds mistakes.
# `pnp build .` writes the PDFs.
format: 1
title: $title
version: "0.1"        # printed in each sheet's margin

decks:
$decks
