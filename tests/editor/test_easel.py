import io

from PIL import Image

from pnp.editor import easel as module
from pnp.editor.easel import Easel
from pnp.editor.errands import Errands
from pnp.editor.requests import Export, Hardest, Print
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
    easel = Easel(folder / "game.yaml", Options())

    def seen():
        printed = easel.print(Print(deck="a", size=200))
        image = Image.open(io.BytesIO(printed["png"])).convert("RGB")
        return printed["name"], image.getpixel((2, 2)), image.getpixel((59, 122))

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
    broken = easel.print(Print(deck="a", size=200))
    assert ("png" in broken, broken["problems"][0]["line"]) == (False, 3)


def test_each_box_has_its_own_hardest_card(write_game):
    errands = Errands(write_game(GAME, FILES | {"dot.png": dot("red")}) / "game.yaml", Options())
    name, text = (
        errands.hardest(Hardest(deck="a", file="a.yaml", path=("boxes", n))) for n in (0, 1)
    )
    assert (name["index"], text["index"]) == (1, 0)
    assert "shrinks" in text["why"]


def test_the_cards_can_be_had_while_the_rulebook_fails(write_game, tmp_path, read_pdf):
    files = FILES | {"dot.png": dot("red"), "rules.md": "# Play\n\n{{ nonsense }}"}
    errands = Errands(write_game(f"{GAME}rulebook: rules.md", files) / "game.yaml", Options())
    (pdf,) = errands.export(Export(target="pieces"), tmp_path / "out").files
    assert "Orc" in read_pdf(pdf).pages[0]


def test_a_tabletop_object_names_the_place_where_it_will_be_kept(write_game, tmp_path):
    settings = "decks: {a: {cards: [{name: Orc}], front: plain, size: micro}}"
    errands = Errands(write_game(settings) / "game.yaml", Options())
    errands.export(Export(target="tts", place="C:\\Games\\War"), tmp_path / "out")
    saved = (tmp_path / "out/game-tts.json").read_text("utf-8")
    assert ("file:///C:/Games/War/a_" in saved, str(tmp_path) in saved) == (True, False)
