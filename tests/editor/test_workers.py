import io

from PIL import Image

from pnp.editor import face_worker as module
from pnp.editor.deck_worker import DeckWorker
from pnp.editor.face_worker import FaceWorker, Wanted
from pnp.pipeline.options import Options

GAME = "decks: {a: {cards: a.csv, front: a.yaml}}\n"
FILES = {
    "a.csv": f"name,text\nOrc,{'Hits hard. ' * 9}\nSir Elf of the Glade,Runs\nImp,\n",
    "a.yaml": """\
        background: white
        boxes:
          - {text: "{{ card.name }}", inset: 4, height: 9}
          - {text: "{{ card.text }}", inset: 4, y: 20, height: 9}
          - {image: dot.png, x: 20, y: 50, width: 10, height: 10}
        """,
}


def dot(color):
    out = io.BytesIO()
    Image.new("RGB", (200, 200), color).save(out, "PNG")
    return out.getvalue()


def test_a_print_is_never_stale_and_a_template_does_not_reload_the_deck(write_game, monkeypatch):
    folder, loads = write_game(GAME, FILES | {"dot.png": dot("red")}), []
    load = module.Loaded
    monkeypatch.setattr(module, "Loaded", lambda *given: loads.append(1) or load(*given))
    faces = FaceWorker(folder / "game.yaml", Options())

    def seen():
        printed = faces.print(Wanted("a", size=200))
        image = Image.open(io.BytesIO(printed.png)).convert("RGB")
        return printed.print["name"], image.getpixel((2, 2)), image.getpixel((59, 122))

    def change(name, old, new):
        (folder / name).write_bytes((folder / name).read_bytes().replace(old, new))

    assert seen() == ("Orc", (255, 255, 255), (255, 0, 0))
    change("a.yaml", b"white", b"black")
    assert (seen(), len(loads)) == (("Orc", (0, 0, 0), (255, 0, 0)), 1)
    change("a.csv", b"Orc", b"Ork")
    assert seen()[0] == "Ork"
    (folder / "dot.png").write_bytes(dot("blue"))
    assert seen()[2] == (0, 0, 255)
    change("a.yaml", b"height: 9}", b"height: tall}")
    broken = faces.print(Wanted("a", size=200))
    assert (broken.png, broken.print["problems"][0]["line"]) == (None, 3)


def test_each_box_has_its_own_hardest_card(write_game):
    decks = DeckWorker(write_game(GAME, FILES | {"dot.png": dot("red")}) / "game.yaml", Options())
    name, text = (decks.hardest("a", "front", "a.yaml", ("boxes", n)) for n in (0, 1))
    assert (name[0], text[0]) == (1, 0)
    assert "shrinks" in text[1]
