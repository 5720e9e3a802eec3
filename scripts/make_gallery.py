"""Remake docs/gallery.md, its images and the README's row of cards from the bundled games."""

from pathlib import Path

from PIL import Image, ImageChops, ImageDraw

from pnp import resources
from pnp.model.piece import Face
from pnp.pdf.raster import rasterize
from pnp.pipeline.options import Options
from pnp.pipeline.run import Run
from pnp.render.compose import compose, face_sheet
from pnp.storage.cache import Cache
from pnp.storage.workers import Runner, useful_workers

DOCS = Path(__file__).parent.parent / "docs"
HEIGHT = 300  # px
GAP = 14
FRONT_PAGE = {
    "celtic-saga": "Cathbad the Druid",
    "wrath": "Fire",
    "dare-to-defy": "The Great Catch",
    "one-true-cult": "Lion",
    "guardian-angels": "Keeper of Justice",
    "to-heaven-or-hell": "Card 2",
}
# Where cards spaced evenly through a game would hide its variety.
CHOSEN = {
    "celtic-saga": ["King Conchobar", "Turned into Swans", "Torc of Judgement", "Shapeshifter"],
    "to-heaven-or-hell": ["Card 2", "Card 9"],
}
TWO_SIDED = {"one-true-cult": "beliefs"}  # decks that get a row of their own, with both sides
INTRODUCTION = """# The bundled games

Each is a folder in [data/](../data) with its cards, components, box, rulebook and checks, and
uses only what any game can. Each adapts a publicly posted design; its rulebook says which cards
and rulings are new and not playtested. On a Mac or Linux, their rulebooks need
[Pango](install.md#rulebooks-and-html-templates).

`pnp build wrath` prints one, and `pnp edit wrath` starts a game of your own from a copy of it.
"""


def picture(run: Run, face: Face) -> Image.Image:
    """The face cut to its outline, drawn at twice the size for a smooth edge."""
    scale = 2 * HEIGHT / face.outline.height
    size = (round(face.outline.width * scale), 2 * HEIGHT)
    pdf = compose([face_sheet(face)], run.renderer.render([face], run.report))
    (image,) = rasterize(pdf, size=size)
    outside = Image.new("RGB", size, "white")
    if face.outline.shape == "rectangle":
        ImageDraw.Draw(outside).rounded_rectangle((0, 0, *size), 3 * scale, "black")
    else:
        points = [(x * scale, y * scale) for x, y in face.outline.points]
        ImageDraw.Draw(outside).polygon(points, "black")
    return ImageChops.lighter(image, outside).reduce(2)


def save_row(images: list[Image.Image], path: Path) -> None:
    row = Image.new("RGB", (sum(i.width + GAP for i in images) - GAP, HEIGHT), "white")
    left = 0
    for image in images:
        row.paste(image, (left, 0))
        left += image.width + GAP
    path.parent.mkdir(parents=True, exist_ok=True)
    row.save(path, quality=82, optimize=True)


def main() -> None:
    options = Options(cache=Cache.default(), runner=Runner(useful_workers()))
    sections, front_page = [INTRODUCTION], {}
    for name in resources.example_names():
        run = Run(resources.EXAMPLES / name, options)
        game, cards = run.game, [piece for piece in run.pieces if piece.kind == "card"]
        count = 4 if cards[0].outline.width < cards[0].outline.height else 2
        faces = [cards[len(cards) * n // count].front for n in range(count)]
        if name in CHOSEN:
            fronts = {card.name: card.front for card in cards}
            faces = [fronts[wanted] for wanted in CHOSEN[name]]
        faces += [cards[0].back] if cards[0].back else []
        save_row([picture(run, face) for face in faces], DOCS / "images" / "games" / f"{name}.jpg")
        if name in FRONT_PAGE:
            chosen = next((card for card in cards if card.name == FRONT_PAGE[name]), cards[0])
            front_page[name] = picture(run, chosen.front)
        kinds = {"HTML" if ".html" in deck.front else "layouts" for deck in game.decks.values()}
        facts = [
            f"[`{name}`](../data/{name})",
            f"{game.players} players",
            f"{sum(card.copies for card in cards)} cards",
            " and ".join(sorted(kinds)),
            *(f"also in `{lang}`" for lang in game.translations),
        ]
        stop = "" if game.subtitle.endswith((".", "?", "!", "…")) else "."
        sections.append(
            f"## {game.title}\n\n![Cards of {game.title}](images/games/{name}.jpg)\n\n"
            f"{game.subtitle}{stop}\n{' · '.join(facts)}\n"
        )
        if deck := TWO_SIDED.get(name):
            sides = [s for c in cards if c.component == deck for s in (c.front, c.back) if s]
            save_row([picture(run, s) for s in sides], DOCS / "images" / "games" / f"{deck}.jpg")
            title = game.decks[deck].title
            sections.append(
                f"![Both sides of its {title}](images/games/{deck}.jpg)\n\n"
                f"Each of its {title} has the opposite on its back.\n"
            )
    save_row([front_page[name] for name in FRONT_PAGE], DOCS / "images" / "cards.jpg")
    (DOCS / "gallery.md").write_text("\n".join(sections), encoding="utf-8")


if __name__ == "__main__":
    main()
