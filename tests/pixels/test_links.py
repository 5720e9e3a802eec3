"""Pictures stay out of artwork and the cache, and still reach all that is printed."""

import io
import os
import random
import shutil

import pikepdf
import pytest
from PIL import Image

import pnp
from pnp.diagnostics import Problem
from pnp.pdf.links import has_see_through_links, pages_with_pictures, streamed, with_pictures
from pnp.pdf.raster import rasterize
from pnp.pipeline.run import Run
from pnp.pixels import source
from pnp.pixels.encoding import Encoded
from pnp.pixels.store import Store
from pnp.render.renderer import Renderer

TEMPLATES = {
    "card.yaml": 'boxes: [{image: "{{ card.image }}", x: 10, y: 10, width: 10, height: 10}]',
    "card.html": """<img src="{{ card.image }}"
        style="position:absolute; left:10mm; top:10mm; width:10mm; height:10mm">""",
}


def grain(seed, size=130):
    return Image.frombytes("RGB", (size, size), random.Random(seed).randbytes(3 * size * size))


@pytest.fixture(params=TEMPLATES)
def game(request, write_game):
    """A JPEG that prints as it is, and a PNG with alpha that is scaled."""
    folder = write_game(
        f"decks: {{main: {{cards: cards.csv, front: {request.param}}}}}",
        {
            "cards.csv": b"name,image\nAsh,a.jpg\nBirch,b.png\n",
            request.param: TEMPLATES[request.param].encode(),
        },
    )
    grain(1).save(folder / "a.jpg", quality=95)
    faded = grain(2, 250)
    faded.putalpha(128)
    faded.save(folder / "b.png")
    return folder


@pytest.fixture
def encoded(monkeypatch):
    """The names of the pictures that are decoded."""
    names, encode = [], source.encode
    monkeypatch.setattr(source, "encode", lambda *a, **k: names.append(a[1]) or encode(*a, **k))
    return names


def images_in(pdf):
    with pikepdf.open(io.BytesIO(pdf), attempt_recovery=False) as document:
        assert document.check_pdf_syntax() == []
        streams = (item for item in document.objects if isinstance(item, pikepdf.Stream))
        return [s.read_raw_bytes() for s in streams if s.get("/Subtype") == "/Image"]


def test_a_build_has_the_jpeg_itself_and_no_trace_of_this_machine(game, tmp_path):
    pdf = pnp.build(game, tmp_path / "out").files[0].read_bytes()
    images = images_in(pdf)
    assert len(images) == 3
    assert (game / "a.jpg").read_bytes() in images
    assert b"/Pnp" not in pdf
    moved = shutil.copytree(game, tmp_path / "elsewhere" / game.name)
    assert pnp.build(moved, tmp_path / "again", cache=False).files[0].read_bytes() == pdf


def test_artwork_holds_no_picture_but_is_drawn_with_it(game):
    arts = list(Run(game).artworks.values())
    pages = (next(pages_with_pictures(art.pdf, [art.page])) for art in arts)
    assert [len(images_in(page)) for page in pages] == [1, 2]
    for art in arts:
        assert max(map(len, images_in(art.pdf))) < 20
        linked, whole = (
            next(rasterize(pdf, [art.page], dpi=100)) for pdf in (art.pdf, with_pictures(art.pdf))
        )
        assert linked.tobytes() == whole.tobytes()
        assert linked.getcolors(200) is None


def test_a_link_says_whether_anything_shows_through(game):
    found = []
    for image in ("a.jpg", "b.png"):
        (game / "cards.csv").write_text(f"name,image\nAsh,{image}\n")
        found += (has_see_through_links(art.pdf) for art in Run(game).artworks.values())
    assert found == [False, True]


@pytest.mark.parametrize("command", ["proof game -o out", "export game --to press -o out"])
def test_other_pdfs_have_the_pictures(game, run_pnp, tmp_path, command):
    assert run_pnp(*command.split()).exit_code == 0
    (pdf,) = (tmp_path / "out").rglob("*.pdf")
    assert (game / "a.jpg").read_bytes() in images_in(pdf.read_bytes())


def test_an_edit_decodes_no_other_picture(game, tmp_path, encoded):
    pnp.build(game, tmp_path / "out")
    assert encoded == ["a.jpg", "b.png"]
    grain(3).save(game / "a.jpg")
    pdf = pnp.build(game, tmp_path / "out").files[0].read_bytes()
    assert encoded[2:] == ["a.jpg"]
    assert (game / "a.jpg").read_bytes() in images_in(pdf)


def test_with_no_cache_a_picture_is_still_scaled_once(game, tmp_path, encoded):
    pnp.build(game, tmp_path / "out", cache=False)
    assert encoded == ["a.jpg", "b.png"]


def test_a_damaged_or_deleted_store_costs_only_time(game):
    run = Run(game)
    pdf, store = run.sheets_pdf(run.sheets()["cards"], "cards"), run.renderer.settings.store
    whole = with_pictures(pdf)
    for file in store.folder.iterdir():
        file.write_bytes(file.read_bytes()[:-9])
    assert with_pictures(pdf) == whole
    shutil.rmtree(store.folder)
    assert with_pictures(pdf) == whole
    assert not store.folder.exists()


def test_a_picture_that_changes_after_its_checks_is_not_printed(game):
    run = Run(game)
    parts = streamed(run.sheets_pdf(run.sheets()["cards"], "cards"))
    grain(3).save(game / "a.jpg")
    with pytest.raises(Problem, match=r'"a\.jpg" changed'):
        list(parts)


def test_a_shortage_of_memory_is_a_message_and_is_not_remembered(game, tmp_path, monkeypatch):
    def exhaust(*_):
        raise MemoryError

    with monkeypatch.context() as patch:
        patch.setattr("pnp.pixels.encoding.scaled", exhaust)
        (found,) = pnp.check(game)
    assert (found.code, '"b.png"' in found.message) == ("out-of-memory", True)
    assert pnp.build(game, tmp_path / "out").cards == 2


def test_cards_with_pictures_of_their_own_are_shared_among_workers(game, monkeypatch):
    plans = []
    monkeypatch.setattr(Renderer, "_draw", lambda _, given, parallel: plans.extend(given))
    for name in ("{}.jpg", "same.jpg"):
        rows = "".join(f"Card {n},{name.format(n)}\n" for n in range(36))
        (game / "cards.csv").write_text(f"name,image\n{rows}")
        assert Run(game).artworks == {}
    assert [(len(plan.batches), plan.parallel) for plan in plans] == [(2, True), (1, False)]


def test_the_store_drops_what_is_old_and_past_its_limit(tmp_path):
    store = Store(tmp_path)
    for key in ("old", "read again", "new"):
        store.fetch(key, lambda key=key: Encoded(key.encode()))
        for file in tmp_path.iterdir() if key != "new" else ():
            os.utime(file, (0, 0))
    store.fetch("read again", pytest.fail)
    store.trim(limit=0)
    found = [store.fetch(key, lambda: Encoded(b"?")).color for key in ("old", "read again", "new")]
    assert found == [b"?", b"read again", b"new"]
