"""Every code is raised through the command line."""

import ast
import io
import os
import socket
from contextlib import closing
from pathlib import Path

import openpyxl
import pytest
from openpyxl.drawing.image import Image as Picture
from PIL import Image

from pnp.codes import CODES, EDITS
from pnp.diagnostics import Problem
from pnp.editing.file import Change
from pnp.editing.history import EditHistory, Step
from pnp.editing.store import Store
from pnp.storage.download import Download

ROOT = Path(__file__).parent.parent
CHECK = "check game"
EARLIER = """{"format": 1, "pieces": [
  {"id": "a", "component": "d", "name": "A", "copies": 1, "hash": "0", "fields": {"name": "A"}}]}"""


def deck(card="name: A", more="", front="plain"):
    return f"decks: {{d: {{front: {front}, cards: [{{{card}}}], {more}}}}}\n"


def from_file(name, content, more=""):
    return f"decks: {{d: {{front: plain, cards: {name}, {more}}}}}", {name: content}, CHECK


def game(settings, command=CHECK, **files):
    return settings, {name.replace("_", "."): content for name, content in files.items()}, command


def two_pictures_in_a_cell():
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"], book.active["B1"], book.active["A2"] = "name", "art", "A"
    for size in (4, 5):
        Image.new("RGB", (size, size)).save(picture := io.BytesIO(), "PNG")
        book.active.add_image(Picture(picture), "B2")
    book.save(data)
    return data.getvalue()


def rule(assertion):
    return game(f"{deck()}checks:\n- name: a\n  assert: {assertion}")


def html(template, **files):
    return game(deck(front="t.html"), t_html=template, **files)


def text(style, words="Words"):
    return f'<div style="position:absolute;left:9mm;top:9mm;{style}">{words}</div>'


def png():
    Image.new("RGB", (9, 9)).save(out := io.BytesIO(), "PNG")
    return out.getvalue()


def workbook(cost):
    book = openpyxl.Workbook()
    book.active.append(["name", "cost"])
    book.active.append(["A", cost])
    book.save(out := io.BytesIO())
    return out.getvalue()


LIST = "formats: {f: {min: 9}}\nlists: {l: {from: d, format: f, cards: {A: 1}}}"
ZINE = "rulebook: {file: r.md, forms: [zine]}"
SOURCED = "decks: {d: {cards: d.csv, source: 'https://cards.invalid'}}"
CASES = {
    "missing-file": game(deck(front="t.html")),
    "file-case": game(deck(front="T.yaml"), t_yaml="boxes: []"),
    "outside-folder": game(deck(front="../t.html")),
    "unreadable-file": from_file("d.xlsx", b"no workbook"),
    "encoding": from_file("d.csv", "name\nÉpée".encode("cp1252")),
    "possible-quantity": from_file("d.csv", "name,amount\nA,3"),
    "foreign-markup": from_file("d.csv", "name\n<sym>A</sym>"),
    "doubtful-row": from_file("d.csv", "name,cost\nA,1\n# B,2\nC,3"),
    "doubtful-column": from_file("d.csv", "name,,text\nA,b,c"),
    "damaged-cell": from_file("d.csv", "name,cost\nA,5-Mar"),
    "several-decks": from_file("d.yaml", "a: [{name: A}]\nb: [{name: B}]"),
    "struck-out": from_file("d.csv", "name\n<s>A</s>B", "markup: html"),
    "cell-format": from_file("d.xlsx", workbook(1 / 3)),
    "picture-in-sheet": from_file("d.xlsx", two_pictures_in_a_cell()),
    "unprinted-field": game(deck("name: A, txet: B")),
    "file-found": (deck("image: a.png", front="image"), {"art/a.png": png()}, CHECK),
    "cannot-fetch": game(SOURCED, "pull game"),
    "local-edits": game(SOURCED, "pull game", d_csv="name\nMine"),
    "syntax": game("decks: ["),
    "limit-exceeded": rule("9 ** 99999 > 1"),
    "cannot-write": game(deck(), "build game -o game/game.yaml/out"),
    "port-unavailable": game(deck(), "preview game --no-browser --port PORT"),
    "out-of-memory": game(deck()),
    "unknown-key": game(deck(more="sise: poker")),
    "duplicate-key": game(deck() + "title: A\ntitle: B"),
    "missing-key": game(deck() + "dice: {m: {size: 20}}"),
    "invalid-value": game(deck() + "players: many"),
    "unsupported-format": game(deck() + "format: 99"),
    "comment-in-value": game(deck() + "title: Game #1"),
    "bad-table": from_file("d.csv", "name,text\nA,b,c,d\n"),
    "uncalculated-formula": from_file("d.xlsx", workbook("=1+1")),
    "bad-quantity": game(deck("name: A, copies: two")),
    "columns-read": game("", "check game/d.csv --data-only", d_csv="name\nA"),
    "no-cards": from_file("d.csv", "name\n"),
    "duplicate-id": from_file("d.csv", "id,name\na,A\na,B"),
    "missing-field": game(deck(more="fields: {cost: integer}")),
    "invalid-field": game(deck(more="fields: {name: integer}")),
    "duplicate-value": from_file("d.csv", "name,x\nA,a\nB,a", "fields: {x: {unique: true}}"),
    "unknown-reference": game(deck("name: A, x: B", "fields: {x: {refers_to: d}}")),
    "wrong-count": game(deck(more="count: 2")),
    "stray-markup": game(deck("name: '{3 wood}'")),
    "unknown-keyword": game(deck("text: '[[Flyng]]'") + "keywords: {Flying: Up.}"),
    "idle-deck": game("decks: {a: {cards: [{name: A}]}, b: {cards: [{name: B}], copies: 0}}"),
    "wrong-shape": game(deck(front="a.png"), a_png=png()),
    "image-bleed": game(deck(front="a.png", more="size: square"), a_png=png()),
    "unused-picture": game("decks: {d: {cards: .}}", a_png=png(), b_tif=b""),
    "unknown-icon": game(deck("name: '{nothing-like-it}'")),
    "missing-translation": from_file("d.csv", "name,name@fr\nA,\nB,Bé"),
    "check-failed": rule("1 > 2"),
    "unknown-name": rule("nothing > 2"),
    "expression-error": rule("1 +"),
    "illegal-list": game(deck() + LIST),
    "odds-invalid": rule("odds('2d') > 0"),
    "odds-too-large": rule("odds('999999d999999 > 3') > 0"),
    "template-error": html("{% if %}"),
    "unknown-field": html("{{ card.nmae }}"),
    "renderer-missing": html("Words"),
    "text-overflow": html(text("width:3mm;height:2mm")),
    "no-room": game(deck(front="t.yaml"), t_yaml="boxes: [{icon: coin, times: 9, width: 1}]"),
    "outside-safe-zone": html(text("left:1mm")),
    "text-collision": html(text("") + text("", "Others")),
    "lost-text": html(text("") + text("width:40mm;height:9mm;background:red", "")),
    "lost-picture": game(deck(front="t.yaml"), t_yaml="boxes: [{icon: coin, x: 70, width: 7}]"),
    "alike-colors": game(deck("name: A, type: Water}, {name: B, type: Sea")),
    "stand-in-art": game(deck(more="art: auto")),
    "classic-front": (deck(), {"a.csv": "name\nสวัสดี"}, "check game/a.csv"),
    "look-alike": game(
        "decks: {d: {front: t.yaml, cards: [{name: A}, {name: B}]}}", t_yaml="boxes: [{fill: red}]"
    ),
    "likely-slip": game(deck("name: A, text: TODO")),
    "small-text": html(text("font-size:3pt")),
    "missing-glyph": game(deck("name: 火")),
    "font-not-found": html(text("font-family:Nonesuch")),
    "bad-font": (deck(), {"fonts/a.ttf": b"no font"}, CHECK),
    "unsupported-script": game(deck("name: สวัสดี")),
    "bad-image": html('<img src="a.png">', a_png=b"no image"),
    "low-resolution": html('<img src="a.png" style="width:30mm">', a_png=png()),
    "css-ignored": html(text("filter:blur(1px)")),
    "low-contrast": html(text("color:#eee")),
    "too-large": game(deck(more="size: 400 x 500 mm")),
    "rulebook-too-long": game(ZINE, r_md="A rule.\n\n" * 300),
    "nothing-to-print": game("title: A"),
    "bad-manifest": game(deck(), "build game --since game/m.json", m_json="[]"),
    "folder-taken": game(
        deck(), "build game game/d.yaml game/d.json", d_yaml="- {name: A}", d_json='[{"name": "B"}]'
    ),
    "old-manifest": (
        deck(),
        {"m.json": EARLIER, "manifest.json": EARLIER.replace('"A"}', '"B"}')},
        "build game --since game/m.json",
    ),
    "which-print": game(deck(), "build game; build game --size mini; reprint game"),
    "new-total": game(
        deck("name: A}, {name: B", front="t.yaml"),
        "build game --only d/a; edit; reprint game",
        t_yaml="boxes: [{text: '{{ card.name }} of {{ face.total }}', inset: 9}]",
    ),
    "redrawn": game(deck(), "reprint game --since game/m.json", m_json=EARLIER),
    "stretched-picture": game(
        deck("art: a.png", front="t.html"),
        t_html='<img src="{{ card.art }}" style="width:40mm;height:10mm">',
        a_png=png(),
    ),
    "no-bleed": game(deck(front="t.yaml"), "export game --to press", t_yaml="boxes: [{fill: red}]"),
    "bad-profile": game(deck(), "export game --to press --profile game/game.yaml"),
    "unknown-printer": game(deck(), "check game --printer nonesuch"),
    "unsupported-size": game(deck(more="size: 33 x 111 mm"), "export game --to mpc"),
    "not-exported": game(deck(), "export game --to mpc"),
}


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield server.getsockname()[1]


@pytest.mark.parametrize("code", [code for code in CODES if code not in EDITS])
def test_the_code_is_raised(code, write_game, run_pnp, monkeypatch, request):
    settings, files, command = CASES[code]
    folder = write_game(settings, files)
    if code == "old-manifest":
        os.utime(folder / "m.json", (0, 0))
    if code == "renderer-missing":
        request.getfixturevalue("no_pango")
    if command.startswith("pull"):
        answer = Download(b"name\nTheirs" if files else b"", [])
        monkeypatch.setattr("pnp.pipeline.pulling.download", lambda address: answer)
    if code == "out-of-memory":
        monkeypatch.setattr("pnp.render.renderer.render_batch", lambda _: bytes(2**62))
    if "PORT" in command:
        command = command.replace("PORT", str(request.getfixturevalue("taken_port")))
    for step in command.split("; "):
        if step == "edit":
            write_game(settings.replace("{name: B}", "{name: B}, {name: C}"))
        else:
            output = run_pnp(*step.split()).output
    assert f"[{code}]: " in output


@pytest.mark.parametrize("code", EDITS)
def test_the_editors_code_is_raised(code, write_game):
    name = {"edit-conflict": "game.yaml", "cannot-edit": ".hidden"}[code]
    with closing(EditHistory(None)) as history, pytest.raises(Problem) as caught:
        Store(write_game("title: A"), history).write(Step("Add"), [Change(name, "", b"")])
    assert caught.value.code == code


def test_every_code_in_the_source_is_listed():
    places = {"Problem": 0, "error": 0, "warning": 0, "note": 0, "Flaw": 0}
    places |= {"Diagnostic": 1, "say": 1, "complain": 1}
    used = set()
    for path in (ROOT / "pnp").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and not ast.unparse(node.func).startswith("logger."):
                at = places.get(getattr(node.func, "id", None) or getattr(node.func, "attr", None))
                given = node.args[at : at + 1] if at is not None and len(node.args) > at + 1 else []
                used |= {code.value for code in given if isinstance(code, ast.Constant)}
    assert len(used) > len(CODES) / 2
    assert used <= set(CODES)
