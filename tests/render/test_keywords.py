import pytest

from pnp.text import markup

KEYWORDS = """
keywords:
  Flying: Only birds block it.
  Armour N: Prevent N damage.
  poison: {reminder: It loses 1 life., also: [poisoned], remind: false, style: italic}
"""
FRONTS = {
    "t.yaml": 'boxes: [{text: "{{ card.name }}: {{ card.text }} [[poison]]", inset: 6}]',
    "t.html": "<p style='margin:6mm'>{{ card.name | rich }}: {{ card.text | rich }}",
}


def deck(text, more=""):
    return f"decks:\n  d: {{cards: [{{name: Flying Fish, text: '{text}'}}], {more}}}\n"


@pytest.fixture
def card_text(write_game):
    from pnp.diagnostics import Report
    from pnp.loading.game import load_game

    game = load_game(write_game(deck("") + KEYWORDS), Report())
    return lambda text, field="text": game.card_text(text, (field,), "d")


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("Flying\nDraw 1.", "Flying (Only birds block it.)\nDraw 1."),
        ("Flying. Draw 1.", "Flying. (Only birds block it.) Draw 1."),
        ("Flying, e.g. a bat. Hm.", "Flying, e.g. a bat. (Only birds block it.) Hm."),
        ("Flying or FLYING", "Flying or FLYING (Only birds block it.)"),
        ("Flying (as ever)", "Flying (as ever)"),
        ("Flyings, flying, \\Flying", "Flyings, flying, Flying"),
        ("Armour.", "Armour."),
        ("Armour 2, then 3", "Armour 2, then 3 (Prevent 2 damage.)"),
        *(
            (f"Armour {n}", f"Armour {n} (Prevent {n} damage.)")
            for n in ("2-3", "1d6+1", "4+", "1,5", "X")
        ),
        ("[[armour all]]", "armour all (Prevent all damage.)"),
        (
            "Flying, Armour 1",
            "Flying, Armour 1 (Flying: Only birds block it. Armour 1: Prevent 1 damage.)",
        ),
    ],
)
def test_whole_words_bring_their_reminders(card_text, typed, printed):
    assert markup.plain(card_text(typed)).replace("\xa0", " ") == printed


def test_keywords_are_styled_in_rules_text_alone(card_text):
    assert markup.to_html(card_text("Poisoned")) == '<span class="keyword"><i>Poisoned</i></span>'
    assert card_text("Flying", "flavor") == "Flying"


@pytest.mark.parametrize("front", [*FRONTS, "classic", "plain", "modern"])
def test_every_kind_of_front_prints_the_reminder(write_game, run_pnp, read_pdf, front):
    folder = write_game(deck("Armour 2", f"front: {front}") + KEYWORDS, FRONTS)
    assert "warning" not in run_pnp("build", folder, "-o", "out").output
    (page,) = read_pdf("out/game-cards.pdf").pages
    assert "Prevent 2 damage." in page
    assert "birds" not in page
    assert "[[" not in page


def test_a_deck_can_do_without_reminders(write_game, run_pnp, read_pdf):
    settings = deck("Flying", "front: t.yaml, reminders: false") + KEYWORDS
    run_pnp("build", write_game(settings, FRONTS), "-o", "out")
    assert "Flying Fish: Flying poison" in read_pdf("out/game-cards.pdf").pages[0]


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        (deck("[[Flyng]]") + KEYWORDS, 'game.yaml:2: error[unknown-keyword]: "Flying Fish"'),
        (deck("[[Flying]]"), "error[unknown-keyword]"),
        (deck("", "front: t.yaml") + "keywords: {Up: Up.}", "t.yaml:1: error[unknown-keyword]"),
        (deck("Flying", "front: raw.html") + KEYWORDS, "error[stray-markup]"),
        (deck("") + "keywords: {Ward (N): Stop N.}", 'write "Ward N"'),
        (deck("") + "keywords: {Up: a, UP: b}", "error[duplicate-key]"),
        (deck("[[Wrd 2]]") + "keywords: k.csv", 'Did you mean "Ward"?'),
    ],
)
def test_slips_are_reported(write_game, run_pnp, settings, said):
    files = {
        "raw.html": "<p style='margin:6mm'>{{ card.text }}",
        "k.csv": "Term;Meaning\nWard N;No",
    }
    assert said in run_pnp("check", write_game(settings, FRONTS | files)).output


def test_a_game_with_no_keywords_can_escape_brackets(write_game, run_pnp, read_pdf):
    cards = write_game("", {"c.csv": "name,text\nA,Say \\[[hi]] now"}) / "c.csv"
    assert run_pnp("build", cards, "-o", "out").exit_code == 0
    assert "Say [[hi]] now" in read_pdf("out/c-cards.pdf").pages[0]


@pytest.mark.parametrize(("name", "codes"), [("", 1), (", name@fr: Marchander", 0)])
def test_a_translation_cannot_lose_a_reminder(write_game, run_pnp, name, codes):
    settings = "decks: {d: {cards: [{text: Haggle., text@fr: Marchander.}]}}\n"
    settings += f"keywords: {{Haggle: {{reminder: Pay less., reminder@fr: Payez moins.{name}}}}}"
    said = run_pnp("check", write_game(settings), "--data-only").output
    assert said.count("error[missing-translation]") == said.count("error[") == codes
