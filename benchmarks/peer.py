"""The same job in protograf 0.6.0, in its fastest text mode. Lengths are in cm.

protograf is GPL and needs Python 3.13: run this with an environment of its own.

    python peer.py CARDS.csv OUT.pdf
"""

import sys

import protograf as pg
from cards import COLORS

source, target = sys.argv[1:]
del sys.argv[1:]  # protograf reads the command line too

sides = {"margin_left": 1.0, "margin_right": 1.0, "margin_top": 1.65, "margin_bottom": 1.6}
pg.Create(filename=target, paper="A4", **sides)
pg.Data(filename=source)
pg.Deck(width=6.3, height=8.8, grid_marks=True)

title = {"font_name": "Helvetica-Bold", "font_size": 12, "align": "left"}
body = {"font_name": "Helvetica", "font_size": 9, "align": "left", "wrap": True}
band = {"x": 0, "y": 1.7, "width": 6.3, "height": 0.7, "stroke": None, "label_size": 9}
elements = [
    pg.text(text=pg.T("{{name}}"), x=0.4, y=1.05, **title),
    pg.circle(cx=5.4, cy=0.9, radius=0.5, fill="gold", label=pg.T("{{cost}}"), label_size=12),
    *(
        pg.S(
            f"{{{{ type == '{kind}' }}}}",
            pg.rectangle(fill=color, label=kind, label_stroke="white", **band),
        )
        for kind, color in COLORS.items()
    ),
    pg.text(text=pg.T("{{text}}"), x=0.5, y=3, width=5.3, height=5.3, **body),
]
for element in elements:
    pg.Card("*", element)
pg.Save()
