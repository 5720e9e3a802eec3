"""The illustrated job in protograf 0.6.0. Lengths are in cm; peer.py says what it needs.

python peer_illustrated.py CARDS.csv OUT.pdf
"""

import sys
from pathlib import Path

import protograf as pg

source, target = sys.argv[1:]
del sys.argv[1:]  # protograf reads the command line too


def art(name: str) -> object:
    return pg.image(str(Path(source).absolute().parent / name), x=0, y=0, width=6.3, height=8.8)


sides = {"margin_left": 1.0, "margin_right": 1.0, "margin_top": 1.65, "margin_bottom": 1.6}
pg.Create(filename=target, paper="A4", **sides)
pg.Data(filename=source)
pg.Deck(width=6.3, height=8.8, grid_marks=True)

body = {"font_name": "Helvetica", "font_size": 9, "align": "left", "wrap": True}
for element in (
    pg.T("{{image}}", function=art),
    pg.rectangle(x=0.4, y=6, width=5.5, height=2.4, fill="white", stroke=None),
    pg.text(text=pg.T("{{text}}"), x=0.5, y=6.1, width=5.3, height=2.2, **body),
):
    pg.Card("*", element)
pg.Save()
