import json
from dataclasses import dataclass

import pytest

from pnp.pdf.raster import rasterize
from pnp.pipeline.run import Run
from pnp.render.compose import compose, face_sheet

# The same box of card text in each engine.
TEXT_BOX = {
    "html": """<div data-fit style="position:absolute; left:5mm; top:5mm; width:{width}mm;
        height:{height}mm; font-size:{size}pt; font-family:'{font}'; text-align:{align};
        color:{color}">{{{{ card.text | rich }}}}</div>""",
    "yaml": """boxes: [{{text: "{{{{ card.text }}}}", x: 5, y: 5, width: {width}, height: {height},
        size: {size}, font: {font}, align: {align}, color: "{color}"}}]""",
}
IMAGE_BOX = {
    "html": """<div class="bleed" style="background:blue"></div><img src="{{ card.image }}"
        style="position:absolute; left:10mm; top:10mm; width:40mm; height:40mm;
        object-fit:contain">""",
    "yaml": """{background: blue, boxes: [{image: "{{ card.image }}", x: 10, y: 10, width: 40,
        height: 40, fit: contain}]}""",
}


@dataclass
class Faces:
    run: Run

    def __post_init__(self):
        self.fronts = [piece.front for piece in self.run.pieces]
        self.art = [self.run.artworks.get(face) for face in self.fronts]
        self.found = list(self.run.report)
        self.codes = [found.code for found in self.found]

    def blocks(self, card=0):
        return list(self.art[card].measurements.blocks)

    def pdf(self, bleed=0):
        return compose([face_sheet(face, bleed) for face in self.fronts], self.run.artworks)

    def image(self, card=0, bleed=0):
        """Ten pixels to the millimetre."""
        (image,) = rasterize(self.pdf(bleed), [card], dpi=254)
        return image


@pytest.fixture(params=["html", "yaml"])
def engine(request):
    return request.param


@pytest.fixture
def draw(write_game):
    def draw(suffix, template, cards, files=None, settings="", deck="", name="game"):
        game = f"decks:\n  main: {{cards: cards.yaml, front: card.{suffix}, {deck}}}\n{settings}"
        rows = "".join(f"- {json.dumps(card, ensure_ascii=False)}\n" for card in cards)
        files = {f"card.{suffix}": template.encode(), "cards.yaml": rows.encode(), **(files or {})}
        return Faces(Run(write_game(game, files, name)))

    return draw


@pytest.fixture
def draw_text(draw, engine):
    def draw_text(*texts, files=None, settings="", **box):
        box = {"width": 50, "height": 30, "size": 10, "font": "Fira Sans", "align": "left"} | box
        template = TEXT_BOX[engine].format(**{"color": "black"} | box)
        cards = [{"name": f"Card {n}", "text": text} for n, text in enumerate(texts)]
        return draw(engine, template, cards, files, settings)

    return draw_text


@pytest.fixture
def draw_image(draw, engine):
    def draw_image(*names, files, name="game"):
        cards = [{"name": f"Card {n}", "image": image} for n, image in enumerate(names)]
        return draw(engine, IMAGE_BOX[engine], cards, files, name=name)

    return draw_image
