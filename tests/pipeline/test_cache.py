"""The cache never lies: whatever happened before, a warm build equals a cold one."""

import io
import json
import multiprocessing
import os
import random
import shutil
import subprocess
import sys

import pytest
from PIL import Image

import pnp
from pnp import resources
from pnp.pdf.raster import rasterize
from pnp.pipeline.options import Options
from pnp.pipeline.run import Run
from pnp.storage import workers
from pnp.storage.cache import Cache, program
from pnp.storage.workers import Runner

COLORS = ["red", "navy", "green", "purple"]
FONTS = ["Cinzel", "Marcellus", "Orbitron", "Bangers"]


def font(n):
    from fontTools.ttLib import TTFont

    face = TTFont(resources.FONTS / FONTS[n] / "Regular.ttf", recalcTimestamp=False)
    for name in face["name"].names:
        name.string = "Ours" if name.nameID in (1, 4, 6, 16) else str(name)
    face.save(out := io.BytesIO())
    return out.getvalue()


def image(n):
    Image.new("RGB", (40 + 200 * n, 40), COLORS[n]).save(out := io.BytesIO(), "png")
    return out.getvalue()


# Four versions of each file; None is its absence.
VERSIONS = {
    "game.yaml": lambda n: (
        f"""
min_font_size: {6 + n % 2}
theme: {{color: {COLORS[n]}}}
icons: {{mark: {["sun", "moon", "own", "own"][n]}}}
decks:
  a: {{cards: cards.csv, front: card.html, back: back}}
  b: {{cards: cards.csv, front: card.yaml}}
"""
    ),
    "cards.csv": lambda n: f"name,text\nOne,Pay {n} {{mark}}\nTwo,{'word ' * 25 * n}\nSame,{{sun}}",
    "card.html": lambda n: (
        f"""<link rel="stylesheet" href="card.css">{{% include "part.html" %}}
<p data-fit style="height: {10 + n}mm">{{{{ card.text | rich }}}}</p>
<img src="art.png" width="99">"""
    ),
    "part.html": lambda n: f"<h1>{{{{ card.name }}}} {n}</h1>",
    "card.css": lambda n: f'@import "deep.css"; h1 {{ color: {COLORS[n]} }}',
    "deep.css": lambda n: ["p { font-family: Ours }", "p { filter: none }", "", None][n],
    "card.yaml": lambda n: (
        f"""boxes:
- {{text: "{{{{ card.text }}}}", font: Ours, inset: 5, height: {10 + n}}}
- {{image: art.png, y: {40 + n}, inset: 5}}"""
    ),
    "art.png": lambda n: image(n) if n < 3 else None,
    "fonts/ours.ttf": lambda n: font(n) if n < 3 else None,
    "icons/own.svg": lambda n: f'<svg viewBox="0 0 9 9"><circle cx="5" cy="5" r="{n + 1}"/></svg>',
    "icons/sun.png": lambda n: image(n) if n % 2 else None,
}


def put(folder, name, version):
    path, content = folder / name, VERSIONS[name](version)
    path.parent.mkdir(parents=True, exist_ok=True)
    if content is None:
        path.unlink(missing_ok=True)
    else:
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        os.utime(path, (1e9, 1e9))  # the time of a file says nothing


@pytest.fixture
def game(tmp_path):
    for name in VERSIONS:
        put(tmp_path / "game", name, 0)
    return tmp_path / "game"


def outcome(game, folder, **options):
    done = pnp.build(game, game.parent / folder, force=True, **options)
    pixels = [page.tobytes() for page in rasterize(done.files[0].read_bytes(), dpi=50)]
    return pixels, done.diagnostics, json.loads(done.files[-1].read_text())


@pytest.mark.parametrize("seed", range(3))
def test_warm_equals_cold_after_any_edits(game, seed):
    chance = random.Random(seed)
    outcome(game, "warm")
    for name in chance.sample(sorted(VERSIONS), len(VERSIONS)):
        put(game, name, chance.randrange(1, 4))
        assert outcome(game, "warm") == outcome(game, "cold", cache=False), name


@pytest.mark.parametrize("name", VERSIONS)
def test_each_kind_of_file_changes_the_print_and_the_manifest(game, name):
    if name == "icons/own.svg":
        put(game, "game.yaml", 2)
    before = outcome(game, "out")
    put(game, name, 1)
    after = outcome(game, "out")
    assert after[0] != before[0]
    assert after[2]["pieces"] != before[2]["pieces"]


@pytest.fixture
def rendered(monkeypatch):
    """The number of faces in each batch that an engine is given."""
    from pnp.render import renderer

    counts, real = [], renderer.render_batch
    monkeypatch.setattr(renderer, "render_batch", lambda b: counts.append(len(b.jobs)) or real(b))
    return counts


def test_only_what_changed_is_rendered(game, rendered, monkeypatch):
    outcome(game, "out")
    assert sum(rendered) == 7  # the three backs are one face
    rendered.clear()
    put(game, "cards.csv", 1)
    outcome(game, "out")
    assert rendered == [2, 2]
    rendered.clear()
    (game.parent / "out" / "game-cards.pdf").unlink()
    assert outcome(game, "out")[0]
    assert rendered == []
    monkeypatch.setattr("pnp.storage.cache.program", lambda: "another version")
    outcome(game, "out")
    assert sum(rendered) == 7


def test_a_changed_drawing_is_another_version_of_the_program(tmp_path, monkeypatch):
    monkeypatch.setattr(resources, "TEMPLATES", tmp_path)
    (tmp_path / "icons").mkdir()
    (hats := tmp_path / "art/folk/hats.toml").parent.mkdir(parents=True)
    versions = set()
    for text in ("a", "ab"):
        hats.write_text(text, "utf-8")
        versions.add(program.__wrapped__())
    assert len(versions) == 2


@pytest.mark.parametrize("damage", ["flipped", "cut short", "not a database", "not a folder"])
def test_a_damaged_cache_costs_only_time(game, damage):
    wanted = outcome(game, "first")
    path = Cache.default().folder / "cache.sqlite"
    data = bytearray(path.read_bytes())
    if damage == "flipped":
        for at in random.Random(1).sample(range(200, len(data)), 60):
            data[at] ^= 0xFF
    path.write_bytes({"cut short": data[: len(data) // 2], "flipped": data}.get(damage, b"x" * 999))
    if damage == "not a folder":
        shutil.rmtree(path.parent)
        path.parent.write_text("a file")
    assert outcome(game, "second") == wanted


def test_the_cache_is_bounded(tmp_path):
    cache = Cache(tmp_path, limit=100_000)
    for number in range(100):
        cache.put({str(number): random.Random(number).randbytes(10_000)})
    assert (tmp_path / "cache.sqlite").stat().st_size < 200_000
    assert (cache.get("0"), len(cache.get("99"))) == (None, 10_000)


def test_builds_at_once_and_in_other_processes_give_the_same_bytes(game):
    def start(folder, *flags):
        command = [
            sys.executable,
            "-m",
            "pnp",
            "build",
            game,
            "--force",
            "-o",
            game.parent / folder,
        ]
        return subprocess.Popen([*command, *flags], stdout=subprocess.PIPE, stderr=subprocess.PIPE)

    builds = [start("a"), start("a"), start("b", "--no-cache")]
    assert not any(b"Traceback" in build.communicate()[1] for build in builds)
    first, second = (
        {p.name: p.read_bytes() for p in (game.parent / f).iterdir() if p.is_file()} for f in "ab"
    )
    assert first == second
    assert sorted(first) == [
        ".pnp-build.json",
        "game-assembly.pdf",
        "game-cards.pdf",
        "manifest.json",
    ]


@pytest.mark.parametrize(
    "method", sorted({"fork", "spawn"} & {*multiprocessing.get_all_start_methods()})
)
@pytest.mark.filterwarnings("ignore:.*is multi-threaded")  # with the threads of earlier tests
def test_workers_give_the_same_bytes(game, monkeypatch, method):
    monkeypatch.setattr(workers, "start_method", lambda: method)
    monkeypatch.setattr("pnp.render.planning._WORTH_WORKERS", {"html": 1, "layout": 1})
    results, real = [], workers._in_workers

    def watched(*arguments):
        for result in real(*arguments):
            results.append(result)
            yield result

    monkeypatch.setattr(workers, "_in_workers", watched)
    alone, shared = (
        pnp.build(game, game.parent / str(n), force=True, cache=False, workers=n) for n in (1, 2)
    )
    assert len(results) == 2
    assert alone.files[0].read_bytes() == shared.files[0].read_bytes()


def test_waves_print_the_same_cards_and_end_their_progress(write_game, monkeypatch):
    rows = "".join(f"Card {n % 7}\n" for n in range(9))
    game = write_game("decks: {d: {cards: c.csv, front: plain}}", {"c.csv": f"name\n{rows}"})

    def looks():
        steps = []
        run = Run(game, Options(runner=Runner(1, lambda _, *step: steps.append(step))))
        return [art.appearance for art in run.artworks.values()], steps

    whole, _ = looks()
    monkeypatch.setattr("pnp.render.planning.WAVE", 2)
    in_waves, steps = looks()
    assert (in_waves, len(whole), len(set(whole))) == (whole, 9, 7)
    assert steps[-1][0] == steps[-1][1]


def test_a_failure_to_make_a_task_is_not_taken_for_a_dead_worker():
    def tasks():
        yield "1"
        raise OSError("unreadable")

    with pytest.raises(OSError, match="unreadable"):
        list(Runner(2).results(eval, tasks(), 2))


def test_a_dead_worker_costs_only_time(monkeypatch):
    monkeypatch.setattr(workers, "start_method", lambda: "spawn")
    # A task is a line of Python here, so that a spawned worker need not import this file.
    dies = f"__import__('os').getpid() == {os.getpid()} or __import__('os')._exit(1)"
    steps = []
    runner = Runner(2, lambda _, done, total: steps.append((done, total)))
    assert list(runner.map("", eval, ["1", dies, "3"])) == [1, True, 3]
    assert steps == [(0, 3), (1, 3), (2, 3), (3, 3)]
