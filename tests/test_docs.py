"""The manual's examples run, its generated parts are fresh, and it leaves nothing out."""

import json
import re
import shlex
import shutil
from pathlib import Path

import click
import pytest
from PIL import Image

import pnp
from pnp import resources
from pnp.cli.main import COMMANDS, cli
from pnp.codes import CODES
from pnp.diagnostics import Report
from pnp.model.game import Game
from pnp.parsing.validation import validate
from pnp.parsing.yamltree import read_yaml
from pnp.render.layout.schema import LayoutSpec
from scripts import make_reference

ROOT = Path(__file__).parent.parent
FRONTIER = ROOT / "docs" / "guide" / "frontier"
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for path in (ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md")))
    if path.parent != FRONTIER
}
REFERENCE = "".join(text for page, text in PAGES.items() if "/reference/" in page)
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def blocks(language, *pages):
    found = [(page, block) for page in pages or PAGES for block in BLOCK.findall(PAGES[page])]
    return [pytest.param(text, id=page) for page, (kind, text) in found if kind == language]


def calls(script):
    lines = re.findall(r"^(?:\$ )?pnp (.*)", script, re.MULTILINE)
    return [shlex.split(line) for line in lines]


def calls_on(page):
    """Those in its blocks, and those in its sentences and tables."""
    inline = "\n".join(re.findall(r"`(pnp [^`\n]+)`", BLOCK.sub("", PAGES[page])))
    scripts = (inline, *(text for _, text in BLOCK.findall(PAGES[page])))
    return [words for script in scripts for words in calls(script) if words[0] != "--version"]


def flags_of(name):
    command = cli.get_command(click.Context(cli), name)
    return {flag for option in command.params for flag in option.opts if flag.startswith("-")}


def reference(name):
    return f"docs/reference/{name}.md"


def test_the_generated_parts_are_fresh():
    stale = [p.name for p, text in make_reference.files().items() if p.read_text("utf-8") != text]
    assert stale == [], "change the description in the code, and run scripts/make_reference.py"


def test_the_guide_can_be_followed_in_a_terminal(run_pnp, read_pdf):
    """scripts/make_screenshots.py follows it in the editor."""
    shutil.copy(FRONTIER / "cards.csv", ".")
    cards, said = Path("frontier/cards.csv"), {}
    for words in (w for page in PAGES if "/guide/" in page for w in calls_on(page)):
        if words[0] == "reprint":
            cards.write_text(cards.read_text("utf-8").replace("Camp,5", "Camp,4"), "utf-8")
        # These wait for a browser, or are slow and have tests of their own.
        if words[0] not in ("edit", "preview", "looks", "proof") and "release" not in words:
            result = run_pnp(*words)
            assert result.exit_code == 0, result.output
            said[words[0]] = result.output
    assert read_pdf("output/frontier/frontier-cards.pdf").pages[0].count("Hunt for") == 4
    assert "2 cards on 1 sheet" in said["reprint"]
    assert 'Take out 2 x "Cabin"' in said["reprint"]


def test_the_guides_finished_game_has_no_faults():
    assert [found for found in pnp.check(FRONTIER) if found.severity != "note"] == []


def test_the_readme_leads_from_a_spreadsheet_to_a_pdf(run_pnp, read_pdf):
    shutil.copy(FRONTIER / "cards.csv", ".")
    for words in calls_on("README.md"):
        assert words[0] == "edit" or run_pnp(*words).exit_code == 0
    assert "Archer" in read_pdf("output/cards/cards-cards.pdf").pages[0]


def test_expressions_give_what_is_shown(write_game, read_pdf, tmp_path):
    table = PAGES[reference("expressions")].partition("\n## ")[0]
    rows = re.findall(r"\| `(.+)` \| (.+) \|$", table.replace("\\|", "|"), re.MULTILINE)
    text = "\n".join(f"<{{{{ {expression} }}}}>" for expression, _ in rows)
    settings = "decks: {main: {cards: [{name: Big Orc, type: Foe, cost: 3}], front: card.yaml}}"
    layout = json.dumps({"boxes": [{"text": text, "inset": 5}]})
    done = pnp.build(write_game(settings, {"card.yaml": layout}), tmp_path / "out")
    assert rows
    assert " ".join(f"<{shown}>" for _, shown in rows) in read_pdf(done.files[0]).pages[0]


@pytest.mark.parametrize("code", blocks("python", reference("python")))
def test_python_examples(code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(code, {})
    assert Path("out/wrath-cards.pdf").exists()


@pytest.mark.parametrize(
    "text", blocks("html") + blocks("yaml", reference("layouts"), reference("looks"))
)
def test_template_examples(write_game, text):
    name = "card.html" if text.startswith("<") else "card.yaml"
    card = "{name: Orc, cost: 2, icon: orc-head, image: a.png, text: 'Pay 1{coin} to flee.'}"
    settings = f"decks: {{main: {{cards: [{card}], front: {name}"
    settings += ", ignore: [unprinted-field]}}"  # an example shows only some fields
    folder = write_game(settings, {name: text})
    Image.new("RGB", (825, 1125), "teal").save(folder / "a.png")
    assert pnp.check(folder) == []


@pytest.mark.parametrize(
    "text", re.findall(r"```yaml\n((?:title|keywords|look):[^`]*)```\n\n!\[", REFERENCE)
)
def test_the_games_that_are_pictured(write_game, text):
    assert pnp.check(write_game(text)) == []


@pytest.mark.parametrize("text", blocks("yaml"))
def test_settings_examples_are_valid(text):
    report = Report()
    tree = read_yaml(re.sub(r"^( *\w+)@(\w+):", r"# \1", text, flags=re.M), "example", report)
    value = tree.value if tree else None
    if isinstance(value, dict) and isinstance(value.get("boxes"), list):
        validate(LayoutSpec, value, tree.spans, report)
    elif isinstance(value, dict) and "ignore" not in value:
        validate(Game, value, tree.spans, report)
    assert list(report) == []


@pytest.mark.parametrize("page", PAGES)
def test_commands_shown_have_those_flags(page):
    for name, *words in calls_on(page):
        assert {word for word in words if re.match(r"--?[a-z]", word)} <= flags_of(name)
        assert "#" not in words, "a Mac's terminal takes a pasted comment for arguments"


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", PAGES[page]))
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = ((ROOT / page).parent / file if file else ROOT / page).resolve()
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_the_pages_that_the_code_names_exist():
    sources = [*ROOT.glob("pnp/**/*.py"), *ROOT.glob("pnp/**/*.js"), *ROOT.glob("data/*/*.yaml")]
    named = {p for one in sources for p in re.findall(r"docs/[\w/-]+\.md", one.read_text("utf-8"))}
    assert named - PAGES.keys() == set()


def test_every_picture_is_shown():
    shown = "".join(PAGES.values())
    pictures = [path.relative_to(ROOT / "docs") for path in ROOT.glob("docs/images/**/*.*")]
    assert [path for path in pictures if f"{path.as_posix()})" not in shown] == []


def test_every_setting_is_described_and_has_its_row():
    in_sentences = {"IconAlias", "Ignore", "Margins", "Table", "Tokens", "Board"}
    for name, model in make_reference.models().items():
        for key, field in make_reference.own_fields(model).items():
            assert field.description, f"{name}.{key} needs a description"
            row = rf"^\| `{key}` \|.* {re.escape(field.description.partition('|')[0])}"
            assert name in in_sentences or re.search(row, REFERENCE, re.M), f"{name}.{key}"


def test_nothing_is_undocumented():
    def missing(words, text, form):
        return [word for word in words if not re.search(form.format(re.escape(word)), text)]

    flags = {flag for name in COMMANDS for flag in flags_of(name)}
    fonts = [path.parent.name.replace("-", " ") for path in resources.FONTS.glob("*/LICENSE.txt")]
    assert missing([*flags, *CODES], REFERENCE, "`{}[ `]") == []
    assert missing(resources.bundled_templates(), PAGES[reference("looks")], "`{}`") == []
    assert missing(fonts, PAGES[reference("text")], "{}") == []
    assert missing(pnp.__all__, PAGES[reference("python")], r"`(pnp\.)?{}\b") == []
    assert missing(resources.example_names(), PAGES["docs/gallery.md"], "`{}`") == []
    assert missing(PAGES.keys() - {"README.md", "CHANGELOG.md"}, PAGES["README.md"], "{}") == []
