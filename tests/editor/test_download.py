"""Download, in a browser."""

GAME = {
    "game.yaml": "decks: {army: {cards: a.csv, front: plain, back: back}}",
    "a.csv": "name,type,text\nOrc,Ally,Hits\nZap,Spell,Burns\nFog,Spell,Hides\n",
}


def test_some_cards_as_a_gutterfold(edit, read_pdf):
    editor = edit(GAME)
    page = editor.page
    editor.click("Download")
    page.locator(".menu button", has_text="laid out your way").click()
    page.get_by_label("Backs", exact=False).first.select_option("gutterfold")
    page.get_by_label("Which cards").fill("type=Spell")
    with page.expect_download() as saved:
        page.keyboard.press("Enter")
    (sheet,) = read_pdf(saved.value.path()).pages
    assert [name in sheet for name in ("Orc", "Zap", "Fog")] == [False, True, True]
