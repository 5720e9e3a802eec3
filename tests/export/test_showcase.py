from PIL import Image

SIDES = {"front": "red", "right": "lime", "top": "blue"}


def solid_colors(path):
    image = Image.open(path)
    assert image.mode == "RGBA" and image.getpixel((0, 0))[3] == 0
    sample = image.resize((image.width // 6, image.height // 6), Image.Resampling.NEAREST)
    return {
        color[:3] for count, color in sample.getcolors(999_999) if color[3] == 255 and count > 9
    }


def test_the_fan_the_box_and_the_spread(solid_game, export):
    files = {"b.yaml": f"background: \"{{{{ {SIDES}.get(side, 'pink') }}}}\"\nboxes: []"}
    more = "boxes: {tuck: {template: b.yaml, size: 40 x 50 x 30}}\n"
    more += "tokens: {coin: {front: corner.yaml, copies: 30}}\n"
    more += "dice: {luck: {faces: d6, color: '#ffff00'}, big: {faces: d8, color: '#00ffff'}}"
    out = export(
        solid_game(10, size="micro", back="under.yaml", more=more, files=files), "showcase"
    )
    fan = solid_colors(out / "game-main-fan.png")
    assert {(n, 100, 200) for n in (0, 2, 4, 6, 8)} | {(200, 0, 50)} <= fan
    box = Image.open(out / "game-tuck-box.png").convert("RGBA")
    places = [(0.3, 0.55), (0.75, 0.45), (0.45, 0.06)]
    found = [box.getpixel((x * box.width, y * box.height))[:3] for x, y in places]
    assert [color.index(max(color)) for color in found] == [0, 1, 2]
    assert (255, 192, 203) not in solid_colors(out / "game-tuck-box.png")
    spread = solid_colors(out / "game-spread.png")
    assert {
        (0, 100, 200),
        (200, 0, 50),
        (255, 0, 0),
        (0, 0, 255),
        (255, 255, 0),
        (0, 255, 255),
    } <= spread


def test_the_fan_of_a_sorted_sheet_shows_different_cards(write_game, export):
    rows = [("Wolf", "Beast", "red")] * 20 + [("Owl", "Beast", "lime"), ("Oak", "Tree", "blue")]
    cards = "".join(f"w{n},{','.join(row)}\n" for n, row in enumerate(rows))
    files = {
        "c.csv": f"id,name,type,tone\n{cards}",
        "f.yaml": "{background: '{{ card.tone }}', boxes: []}",
    }
    game = write_game("decks: {main: {cards: c.csv, front: f.yaml, size: micro}}", files)
    fan = solid_colors(export(game, "showcase") / "game-main-fan.png")
    assert {(255, 0, 0), (0, 255, 0), (0, 0, 255)} <= fan
