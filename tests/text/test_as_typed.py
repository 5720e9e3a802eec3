"""Text as a stranger types it, from the card file or the rules to the page."""

import json

import pytest

import pnp

ICONS = {
    "icons/Victory Point.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">'
    '<rect width="9" height="9" fill="#ff00ff"/></svg>'
}
FRONTS = {
    "f.yaml": "boxes: [{text: '{{ card.text }}', inset: 6}]",
    "f.html": '<p style="margin: 6mm">{{ card.text | rich }}</p>',
}


@pytest.fixture
def deck(write_game):
    def write(*texts, front="f.yaml", more=""):
        cards = "".join(
            f"- {json.dumps({'name': f'C{n}', 'text': t})}\n" for n, t in enumerate(texts)
        )
        settings = (
            f"icons: {{'+1': heart}}\ndecks: {{d: {{cards: c.yaml, front: {front}}}}}\n{more}"
        )
        return write_game(settings, {"c.yaml": cards, **ICONS, **FRONTS})

    return write


@pytest.fixture
def rules(deck, tmp_path, read_pdf):
    """rules(markdown) gives the printed words, and each warning's code and line."""

    def build(markdown):
        folder = deck("Gain {Victory Point}", more="rulebook: {file: r.md, forms: [pages]}")
        (folder / "r.md").write_text(markdown, encoding="utf-8")
        done = pnp.build(folder, tmp_path / "out")
        warnings = [(d.code, d.span.line) for d in done.diagnostics if d.severity == "warning"]
        return " ".join(read_pdf(tmp_path / "out/game-rulebook.pdf").pages), warnings

    return build


@pytest.mark.parametrize("front", FRONTS)
def test_stats_bold_and_an_icon_of_two_words_print(deck, front, tmp_path, read_pdf):
    texts = ("Gets +*/+* as */1+*", "**Attack:**2", "Gain {Victory Point}{+1}", "{any of these}")
    done = pnp.build(deck(*texts, r"\{victory point}", front=front), tmp_path / "out")
    assert [found for found in done.diagnostics if found.severity != "note"] == []
    pdf = read_pdf(done.files[0])
    for words in ("Gets +*/+* as */1+*", "Attack:2", "{any of these}", "{victory point}"):
        assert words in pdf.pages[0]
    assert "Victory" not in pdf.pages[0] and "{+1}" not in pdf.pages[0]
    assert (255, 0, 255) in [color for _, color in pdf.image().getcolors(10**5)]


SLIPS = {
    "Pay {3 wood}": "{wood}",
    "{wood/stone}": "{wood} and {stone}",
    "Pay { wood }": "{wood}",
    "Pay {wood": "{wood}",
    "Pay {wood) to draw {card}": "{wood}",
    "Pay {2 wood to draw": "{wood}",
    "Pay wood}": "{wood}",
    "{{coin}}": "{coin}",
    "｛coin｝": "{coin}",
    "{two coins}": "{two-coins}",
    "{2 Victory Points}": "{victory point}",
    "{Victory Point": "{Victory Point}",
    "**Bold: **draw": "**Bold:**",
    "** Bold** draw": "**Bold:**",
    "**Never closed": "**Bold:**",
}
SOUND = [r"\{wood} \{3 wood} \**Bold", "{1, 2, 3} {} :-{", "{whatever you would like}", "** or ***"]
SOUND += ["2**3, 2**n", "Rare** and rarer**", "{wood}{Victory Point} **a** */*"]


def test_each_near_miss_gets_one_warning_at_its_field(deck, run_pnp):
    result = run_pnp("check", deck(*SLIPS, *SOUND), "--data-only", "--format", "json")
    found = json.loads(result.stdout)["diagnostics"]
    assert [(d["severity"], d["code"], d["line"], d["field"]) for d in found] == [
        ("error", "stray-markup", line, "text") for line in range(1, len(SLIPS) + 1)
    ]
    for one, remedy in zip(found, SLIPS.values(), strict=True):
        assert remedy in one["hint"]


def test_rules_keep_their_numbers_stars_and_icons(rules):
    printed, warnings = rules(
        "1. Draw.\n2. Play.\n\n> [!example]\n> So.\n\n3. Discard.\n   1. Low.\n   1. High.\n"
        "7. Rest.\n8. End.\n\n"
        "Deal 2*X*Y to a */* or +*/+*. **Attack:**2 *once* `*a` *b* **{{ 6 * 7 }}**, ***c** d*.\n\n"
        "Gain {Victory Point} {{ card('C0').text | rich }} {any of these}\n\n{{ card_index() }}\n"
    )
    assert warnings == []
    for step in ("1Draw", "2Play", "3Discard", "1Low", "2High", "7Rest", "8End"):
        assert step in printed.replace(" ", "")
    assert "Deal 2*X*Y to a */* or +*/+*. Attack:2 once *a b 42, c d." in printed
    assert "{any of these}" in printed and "Victory" not in printed


@pytest.mark.parametrize(
    "box",
    [
        "size: 0.0001",
        "x: 3ın",
        "x: 3İN",
        "color: 'hwb(0 1e999 0)'",
        "color: 'hsl(1e999 50% 50%)'",
        "color: \"{{ 'hwb(0 1e999 0)' | mix('red') }}\"",
    ],
)
def test_an_absurd_value_is_an_error_at_its_line(write_game, box):
    files = {"f.yaml": f"boxes:\n- text: hi\n  inset: 6\n  {box}\n"}
    (found,) = pnp.check(write_game("decks: {d: {cards: [{name: A}], front: f.yaml}}", files))
    assert (found.code, found.span.file, found.span.line) == ("invalid-value", "f.yaml", 4)


def test_a_unit_with_a_dotless_i_is_refused(deck, run_pnp):
    result = run_pnp("build", deck("a"), "--gutter", "3ın")
    assert result.exit_code != 0 and '"3ın" is not a length' in result.output
