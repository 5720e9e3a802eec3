"""A program written for the first release. It uses all of that release's documented API.

Run it in an empty folder, with the path of `ferry`. It prints what it learnt, as JSON.
"""

import json
import sys
from pathlib import Path

import pnp
from pnp.geometry import Outline
from pnp.impose.sheets import fits

surfaces = set()


def front(surface, card):
    surfaces.add((surface.side, surface.width, surface.height, surface.bleed))
    surface.canvas.setFillColorRGB(0.9, 0.8, 0.5)
    surface.canvas.circle(surface.width / 2, 50, 20, stroke=0, fill=1)
    surface.box(text=card.name, inset=5, height=12, size=18, bold=True, align="center")


def wordy(surface, card):
    surface.box(text=f"{card.name} " * 200, inset=5, height=12)


def described(found):
    assert found.message and isinstance(found.hint, str) and isinstance(found, pnp.Diagnostic)
    return [found.severity, found.code, found.component, found.card]


def placed(span):
    return [span.file, span.line, span.cell]


def written(done):
    assert done.summary and all(file.is_file() for file in done.files)
    errors = [described(one) for one in done.diagnostics if one.severity == "error"]
    return [sorted(file.name for file in done.files), done.cards, done.sheets, errors]


def refusal(call, *arguments):
    try:
        call(*arguments)
    except pnp.GameError as error:
        return [[*described(one), *placed(one.span)] for one in error.diagnostics]
    return None


def learn(folder):
    game = pnp.load(folder)
    cards = game.decks["crew"].cards
    sections = ("decks", "tokens", "boards", "dice", "boxes", "lists", "formats")
    learnt = {
        "version": isinstance(pnp.__version__, str),
        "game": [game.title, game.version, game.theme.icon, game.printing.gutter],
        "sections": [list(getattr(game, section)) for section in sections],
        "cards": [[c.id, c.name, c.copies, str(c.fields["cost"]), placed(c.span)] for c in cards],
        "tuple": isinstance(cards, tuple),
        "french": pnp.load(str(folder), lang="fr").decks["crew"].cards[0].name,
        "example": list(pnp.load("wrath").decks)[:1],
        "fits": [fits(Outline.rectangle(w, 100), game.printing) for w in (280, 290)],
    }

    Path("bare.csv").write_text("name,text\nAnn,Brave\n")
    learnt["card file"] = [card.id for card in pnp.load("bare.csv").decks["bare"].cards]
    found = pnp.check("bare.csv", lang="en", drawings={"bare": wordy}, cache=False, workers=1)
    learnt["check"] = [described(one) for one in found if one.severity == "error"]
    Path("bad.csv").write_text("name,qty\nAnn,some\n")
    learnt["refusals"] = [refusal(pnp.load, "bad.csv"), refusal(pnp.build, "bad.csv", "bad")]

    drawings = {"crew": front, "crew.back": front}
    options = {"lang": "fr", "paper": "letter", "flip": "short", "duplex": "manual"}
    options |= {"only": ["crew"], "drawings": drawings, "force": True, "cache": False, "workers": 2}
    learnt["build"] = written(pnp.build(game, "out", low_ink=True, **options))
    learnt["surfaces"] = sorted(surfaces)

    pnp.build("bare.csv", "before", drawings={"bare": front})
    Path("bare.csv").write_text("name,text\nAnn,Brave\nBo,Quick\n")
    done = pnp.build("bare.csv", "after", since="before/manifest.json", drawings={"bare": front})
    learnt["since"] = written(done)
    return learnt


if __name__ == "__main__":
    lines = (f"{json.dumps(k)}: {json.dumps(v)}" for k, v in learn(Path(sys.argv[1])).items())
    sys.stdout.write("{\n" + ",\n".join(lines) + "\n}\n")
