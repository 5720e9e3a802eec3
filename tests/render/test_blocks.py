"""Scenery is read by the checks, and copied into a print, only as often as it must be."""

import io

import pikepdf

from pnp.render import planning

LAYOUT = """
boxes:
  - {text: Under, y: 30, height: 8}
  - {scenery: "peaks {{ card.hour }} 0", y: 20, height: 40, boxes: [
      {icon: wolf-head, style: modern, inset: 6}]}
  - {text: Above, y: 12, height: 7}
  - {text: "{{ card.name }}", y: 21, height: 6, color: "{{ card.ink }}"}
"""
CARDS = [
    {"name": f"Card {ink} {hour}", "hour": hour, "ink": ink}
    for ink in ("white", "black")
    for hour in ("day", "night")
]


def test_blocks_change_nothing_that_is_found(draw, monkeypatch):
    def losses(name):
        """Less the bounds of what covers them, which a block gives more closely."""
        arts = draw("yaml", LAYOUT, CARDS, name=name).art
        return [[one._replace(cover=None) for one in art.measurements.losses] for art in arts]

    quick = losses("quick")
    monkeypatch.setattr("pnp.pdf.probe.with_blocks", lambda pdf: pdf)
    assert losses("slow") == quick
    causes = [{loss.cause for loss in own} for own in quick]
    assert all("covered" in own for own in causes)
    assert causes[1] == {"covered"} != causes[3]  # at night, white can be read and black cannot


def test_a_drawing_is_in_the_print_once_whichever_batches_hold_it(draw, read_pdf, monkeypatch):
    def forms(pdf):
        with pikepdf.open(io.BytesIO(pdf)) as opened:
            streams = (one for one in opened.objects if isinstance(one, pikepdf.Stream))
            return sum(one.get("/Subtype") == "/Form" for one in streams)

    together = draw("yaml", LAYOUT, CARDS, name="together").pdf()
    monkeypatch.setitem(planning._BATCH_SIZES, "layout", 1)
    apart = draw("yaml", LAYOUT, CARDS, name="apart").pdf()
    assert forms(apart) == forms(together)
    assert read_pdf(apart).image(3, 30) == read_pdf(together).image(3, 30)
