"""The manual's examples run, and it leaves nothing out."""

import json
import re
import shlex
import shutil
from pathlib import Path

import click
import pytest

import pnp
from pnp import resources
from pnp.cli.main import COMMANDS, cli
from pnp.diagnostics import Report
from pnp.model.game import Game
from pnp.parsing.validation import validate
from pnp.parsing.yamltree import read_yaml
from pnp.render.layout.schema import BoxSpec, LayoutSpec

ROOT = Path(__file__).parent.parent
PAGES = {
    path.name: path.read_text(encoding="utf-8")
    for path in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))
}
BLOCK = re.compile(r"(?:^`([^`\n]+)`:\n\n)?^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def blocks(language, *pages):
    found = [(page, block) for page in pages or PAGES for block in BLOCK.findall(PAGES[page])]
    return [pytest.param(text, id=page) for page, (_, kind, text) in found if kind == language]


def calls(script):
    lines = re.findall(r"^(?:\$ )?pnp (.*)", script, re.MULTILINE)
    return [shlex.split(line) for line in lines]


def calls_on(page):
    """Those in its blocks, and those in its sentences and tables."""
    inline = "\n".join(re.findall(r"`(pnp [^`\n]+)`", BLOCK.sub("", PAGES[page])))
    scripts = (inline, *(text for _, _, text in BLOCK.findall(PAGES[page])))
    return [words for script in scripts for words in calls(script) if words[0] != "--version"]


def flags_of(name):
    command = cli.get_command(click.Context(cli), name)
    return {flag for option in command.params for flag in option.opts if flag.startswith("-")}


def test_the_tutorial(run_pnp, read_pdf):
    """The editor's steps are done to the files; scripts/make_screenshots.py clicks them."""
    found = BLOCK.findall(PAGES["tutorial.md"])
    files = {name: text for name, _, text in found if name}
    build, reprint, check = (calls(text)[0] for _, kind, text in found if kind == "sh")
    (more,) = (text for name, kind, text in found if kind == "yaml" and not name)
    settings, cards = Path("frontier/game.yaml"), Path("frontier/cards.csv")
    Path("frontier/layouts").mkdir(parents=True)
    shutil.copy(resources.LOOKS / "fantasy.yaml", "frontier/layouts")
    settings.write_text(files["frontier/game.yaml"], encoding="utf-8")
    cards.write_text(files["cards.csv"], encoding="utf-8")
    assert run_pnp(*build).exit_code == 0
    assert read_pdf("output/frontier/frontier-cards.pdf").pages[0].count("Hunt for") == 4

    cards.write_text(files["cards.csv"].replace("Camp,5", "Camp,4"), encoding="utf-8")
    said = run_pnp(*reprint).output
    assert ("2 cards on 1 sheet" in said, 'Take out 2 x "Cabin"' in said) == (True, True), said

    grown = files["frontier/game.yaml"] + more
    settings.write_text(grown, encoding="utf-8")
    assert "No problems" in run_pnp(*check).output
    settings.write_text(grown.replace("2-3", "2-4"), encoding="utf-8")
    assert "9 >= 12" in run_pnp(*check, "--data-only").output


def test_the_readme_leads_from_a_spreadsheet_to_a_pdf(run_pnp, read_pdf):
    (table,) = blocks("csv", "tutorial.md")  # the one in the README's picture
    Path("cards.csv").write_text(table.values[0], encoding="utf-8")
    for words in calls_on("README.md"):
        assert words[0] in ("edit", "preview") or run_pnp(*words).exit_code == 0
    assert "Wolf" in read_pdf("output/cards/cards-cards.pdf").pages[0]


def test_expressions_give_what_is_shown(write_game, read_pdf, tmp_path):
    table = PAGES["expressions.md"].partition("\n## ")[0]
    rows = re.findall(r"\| `(.+)` \| (.+) \|$", table.replace("\\|", "|"), re.MULTILINE)
    text = "\n".join(f"<{{{{ {expression} }}}}>" for expression, _ in rows)
    settings = "decks: {main: {cards: [{name: Big Orc, type: Foe, cost: 3}], front: card.yaml}}"
    layout = json.dumps({"boxes": [{"text": text, "inset": 5}]})
    done = pnp.build(write_game(settings, {"card.yaml": layout}), tmp_path / "out")
    assert rows
    assert " ".join(f"<{shown}>" for _, shown in rows) in read_pdf(done.files[0]).pages[0]


@pytest.mark.parametrize("code", blocks("python", "python.md"))
def test_python_examples(code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(code, {})
    assert Path("out/wrath-cards.pdf").exists()


@pytest.mark.parametrize(("page", "suffix"), [("templates.md", "html"), ("layouts.md", "yaml")])
def test_template_examples(write_game, page, suffix):
    card = "{name: Orc, type: Foe, cost: 2, icon: orc-head, text: 'Pay 1{coin} to flee.'}"
    settings = f"decks: {{main: {{cards: [{card}], front: card.{suffix}"
    settings += ", ignore: [unprinted-field]}}"  # an example shows only some fields
    examples = blocks(suffix, page)
    assert examples
    for example in examples:
        assert pnp.check(write_game(settings, {f"card.{suffix}": example.values[0]})) == []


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
    folder = ROOT if page == "README.md" else ROOT / "docs"
    prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", PAGES[page]))
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        assert (folder / file).exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", PAGES[Path(file).name or page], re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_nothing_is_undocumented():
    def missing(words, page, form):
        return [word for word in words if not re.search(form.format(re.escape(word)), PAGES[page])]

    flags = {flag for name in COMMANDS for flag in flags_of(name)}
    keys = [
        field.alias or key
        for key, field in (BoxSpec.model_fields | LayoutSpec.model_fields).items()
    ]
    families = [
        path.parent.name.replace("-", " ") for path in resources.FONTS.glob("*/LICENSE.txt")
    ]
    assert missing(COMMANDS, "commands.md", "`pnp {}[ `]") == []
    assert missing(flags, "commands.md", "`{}[ `]") == []
    assert missing(keys, "layouts.md", "`{}[`:]") == []
    assert missing([*resources.bundled_templates()], "looks.md", "`{}`") == []
    assert missing(families, "text.md", "{}") == []
    assert missing(pnp.__all__, "python.md", r"`(pnp\.)?{}\b") == []
    assert missing(resources.example_names(), "gallery.md", "`{}`") == []
    assert missing(PAGES.keys() - {"README.md"}, "README.md", "docs/{}") == []
