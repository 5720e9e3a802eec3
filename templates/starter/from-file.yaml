# `pnp edit .` opens this game in your browser. `pnp check .` finds mistakes.
# `pnp build .` writes the PDFs.
format: 1
title: $title
version: "0.1"        # printed in each sheet's margin
$look
decks:
$decks
