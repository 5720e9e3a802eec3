"""The Play and Balance views, in a browser."""

from playwright.sync_api import expect

GAME = """\
decks:
  a: {cards: a.csv, front: a.yaml}
dice:
  fate: {faces: [7, 7, 7, 7], copies: 2}
"""
LAYOUT = "boxes: [{text: '{{ card.name }}', x: 5, y: 5, width: 50, height: 20}]\n"
CARDS = """\
name,type,cost,attack,copies
Imp,Foe,1,1,2
Orc,Foe,2,2,1
Yak,Ally,3,3,1
Elk,Ally,4,4,1
Ogre,Foe,2,5,1
"""
FILES = {"game.yaml": GAME, "a.yaml": LAYOUT, "a.csv": CARDS}


def names(editor, selector):
    buttons = editor.page.locator(f"{selector} .card-button")
    return buttons.evaluate_all("all => all.map((one) => one.ariaLabel)")


def test_a_hand_is_played_by_keyboard_and_follows_edits(edit):
    editor = edit(FILES, "Play")
    editor.click("Deal a hand")
    editor.press("d")
    assert sorted(names(editor, ".hand")) == ["Elk", "Imp", "Imp", "Ogre", "Orc", "Yak"]
    editor.button("Orc").focus()
    editor.press("l t f")
    assert names(editor, ".felt") == ["Orc, face down, turned"]
    editor.button("Yak").drag_to(editor.button("Discards, 0"))
    editor.page.get_by_label("to one fewer").check()
    editor.press("m r")
    assert sorted(names(editor, ".hand")) == ["Elk", "Imp", "Imp", "Ogre"]
    expect(editor.button("Discards, 1")).to_be_visible()
    expect(editor.page.locator(".rolled [aria-label='7'] img")).to_have_count(2)
    editor.save("a.csv", CARDS.replace("Orc", "Troll"))
    expect(editor.button("Troll, face down, turned")).to_be_visible(timeout=60_000)
    editor.page.wait_for_selector(".hand img.loaded")
    editor.click("Start again")
    assert (len(names(editor, ".hand")), names(editor, ".felt")) == (5, [])


def test_a_note_goes_into_a_private_column(edit):
    editor = edit(FILES, "Play")
    editor.click("Deal a hand")
    editor.press("d")
    editor.click("Orc")
    editor.fill("Playtest notes", "Too strong, <b>really</b>")
    assert editor.rows()[1] == ["Orc", "Foe", "2", "2", "1", "Too strong, <b>really</b>"]
    assert "private: [Playtest notes]" in editor.read("game.yaml")
    editor.click("Undo")
    assert (editor.read("game.yaml"), editor.read("a.csv")) == (GAME, CARDS)


def test_a_bar_shows_its_cards_and_a_hand_is_asked_by_picking(edit):
    editor = edit(FILES, "Balance")
    editor.click("Cost: 2, 2 cards")
    assert names(editor, ".chosen") == ["Orc", "Ogre"]
    editor.press("ArrowLeft Enter")
    expect(editor.page.locator(".chosen h2")).to_have_text("Imp")
    editor.page.get_by_label("Cards in the hand").select_option("2")
    editor.page.get_by_label("Value", exact=True).select_option("Ally")
    expect(editor.page.locator(".chances output")).to_have_text("60.0%exactly 3/5", timeout=60_000)


def test_the_formula_is_set_from_the_view_unless_it_fails(edit):
    editor = edit(FILES, "Balance")
    expect(editor.page.locator(".worth")).to_contain_text("least-squares")
    editor.fill("Your formula for a card's worth", "atack")
    expect(editor.page.get_by_role("alert")).to_contain_text('Did you mean "attack"?')
    assert editor.read("game.yaml") == GAME
    editor.fill("Your formula for a card's worth", "attack")
    assert "worth: attack" in editor.read("game.yaml")
    expect(editor.page.locator(".furthest button")).to_have_text(["Ogrecosts 2, worth 5+3.00"])
    editor.fill("Your formula for a card's worth", "")
    assert editor.read("game.yaml") == GAME
