"""The manual's examples run, and it leaves nothing out."""

import re
import shlex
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
    return [shlex.split(line, comments=True) for line in lines]


def calls_on(page):
    return [words for _, _, text in BLOCK.findall(PAGES[page]) for words in calls(text)]


def flags_of(name):
    command = cli.get_command(click.Context(cli), name)
    return {flag for option in command.params for flag in option.opts if flag.startswith("-")}


def test_the_tutorial(run_pnp, read_pdf):
    for name, kind, text in BLOCK.findall(PAGES["tutorial.md"]):
        if name:
            Path(name).write_text(text, encoding="utf-8")
        for words in calls(text) if kind == "sh" else ():
            result = run_pnp(*words)
            assert result.exit_code == 0, result.output
    assert read_pdf("output/cards/cards-cards.pdf").pages[0].count("Deckhand") == 4
    assert "Nothing is new" in result.stderr


def test_the_readme_leads_from_a_spreadsheet_to_a_pdf(run_pnp, read_pdf):
    (table,) = blocks("csv", "README.md")
    Path("cards.csv").write_text(table.values[0], encoding="utf-8")
    for words in calls_on("README.md"):
        assert words[0] == "preview" or run_pnp(*words).exit_code == 0
    assert "Kraken" in read_pdf("output/cards/cards-cards.pdf").pages[0]


@pytest.mark.parametrize("code", blocks("python", "python.md"))
def test_python_examples(code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(code, {})
    assert Path("out/wrath-cards.pdf").exists()


@pytest.mark.parametrize(("page", "suffix"), [("templates.md", "html"), ("layouts.md", "yaml")])
def test_template_examples(write_game, page, suffix):
    card = "{name: Orc, type: Foe, cost: 2, icon: orc-head, text: 'Pay 1{coin} to flee.'}"
    settings = f"decks: {{main: {{cards: [{card}], front: card.{suffix}}}}}"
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
    assert missing([*resources.bundled_templates()], "templates.md", "`{}`") == []
    assert missing(families, "templates.md", "{}") == []
    assert missing(pnp.__all__, "python.md", r"`(pnp\.)?{}\b") == []
    assert missing(resources.example_names(), "gallery.md", "`{}`") == []
    assert missing(PAGES.keys() - {"README.md"}, "README.md", "docs/{}") == []
