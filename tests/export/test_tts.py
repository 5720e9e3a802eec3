import json
from functools import cache
from pathlib import Path

import pytest
from PIL import Image


def objects(out):
    return json.loads((out / "game-tts.json").read_text("utf-8"))["ObjectStates"]


def local(url):
    assert url.startswith("file:///")
    path = Path(url.removeprefix("file:///"))
    return path if path.drive else "/" / path


@cache
def picture(url):
    return Image.open(local(url))


def cell_color(card, key):
    number, index = divmod(card["CardID"], 100)
    sheet = card["CustomDeck"][str(number)]
    image, columns = picture(sheet[key]), sheet["NumWidth"]
    assert max(image.size) <= 4096
    assert image.width % columns == image.height % sheet["NumHeight"] == 0
    width, height = image.width // columns, image.height // sheet["NumHeight"]
    x, y = index % columns * width, index // columns * height
    ((_, color),) = image.crop((x, y, x + width, y + height)).getcolors()
    return color


def test_each_card_id_leads_to_its_own_front_and_back(solid_game, export):
    (deck,) = objects(export(solid_game(73, size="20 x 28 mm", back="under.yaml", copies=2), "tts"))
    cards = deck["ContainedObjects"]
    assert deck["DeckIDs"] == [card["CardID"] for card in cards]
    assert len({card["GUID"] for card in cards}) == 146
    assert [(c["Nickname"], cell_color(c, "FaceURL"), cell_color(c, "BackURL")) for c in cards] == [
        (f"Card {n}", (n, 100, 200), (200, n, 50)) for n in range(73) for _ in range(2)
    ]
    assert all(s["UniqueBack"] and s["BackIsHidden"] for s in deck["CustomDeck"].values())
    assert all(c["CustomDeck"].items() <= deck["CustomDeck"].items() for c in cards)


def test_a_lone_card_is_a_card_with_its_printed_text_only(solid_game, export):
    name = 'Zoë "the" \\Orc'
    cards = [{"name": name, "text": "Pay 2{coin} to **win**.", "notes": "too strong", "art": "pay"}]
    (card,) = objects(export(solid_game(0, cards=cards, front="text.yaml", files={
        "text.yaml": 'boxes: [{text: "{{ card.text }}", inset: 5}]'
    }), "tts"))  # fmt: skip
    assert (card["Name"], card["Nickname"]) == ("CardCustom", name)
    assert card["Description"] == "Pay 2(coin) to win."
    (sheet,) = card["CustomDeck"].values()
    assert (sheet["NumWidth"], sheet["NumHeight"], sheet["UniqueBack"]) == (1, 1, False)
    assert local(sheet["BackURL"]).is_file()


def test_hosted_images_change_their_address_with_their_art(solid_game, export):
    def face_url(front):
        out = export(solid_game(2, front=front, size="20 mm"), "tts", "--base-url", f"{base}/")
        url = objects(out)[0]["CustomDeck"]["1"]["FaceURL"]
        assert (out / url.removeprefix(f"{base}/")).is_file()
        assert "file:" not in (out / "game-tts.json").read_text()
        return url

    base = "https://example.org/game"
    assert face_url("solid.yaml") != face_url("under.yaml")


def test_tokens_dice_and_what_is_left_out(solid_game, run_pnp, tmp_path):
    faces = [{"value": n, "color": f"#{n * 40:02x}0000"} for n in (6, 5, 4, 3, 2, 1)]
    more = (
        "tokens: {arrow: {shape: triangle, copies: 2}, coin: {shape: circle, back: corner.yaml}}\n"
        "boxes: {box: {size: 60 x 80 x 20}}\n"
        f"dice: {{luck: {{faces: {json.dumps(faces)}, copies: 2}}, big: {{faces: d8}}}}"
    )
    game = solid_game(2, size="30 mm", more=more)
    result = run_pnp("export", game, "--to", "tts", "-o", "My Games/Zoë #1")
    assert result.exit_code == 0
    for words in ('"big" is left out', '"box" is left out'):
        assert words in result.stderr
    _, bag, tile, die, other = objects(tmp_path / "My Games/Zoë #1")
    assert [token["Name"] for token in bag["ContainedObjects"]] == ["Custom_Token"] * 2
    assert picture(bag["ContainedObjects"][0]["CustomImage"]["ImageURL"]).getpixel((0, 0))[3] == 0
    assert tile["CustomImage"]["CustomTile"]["Type"] == 2
    assert picture(tile["CustomImage"]["ImageSecondaryURL"]).getpixel((5, 5)) == (255, 0, 0)
    assert die["Transform"] != other["Transform"]
    assert [turn["Value"] for turn in die["RotationValues"]] == list("123456")
    texture = picture(die["CustomImage"]["ImageURL"])
    cells = [(0, 2), (0, 1), (1, 2), (1, 1), (2, 1), (2, 2)]
    corners = [texture.getpixel((x * 683 + 25, y * 683 + 25)) for x, y in cells]
    assert corners == [(n * 40, 0, 0) for n in range(1, 7)]


@pytest.mark.parametrize("decks", [0, 1])
def test_the_rulebook_comes_too(solid_game, write_game, export, read_pdf, decks):
    more, files = "rulebook: rules.md", {"rules.md": "# Setup\n\nShuffle the moon."}
    game = solid_game(1, more=more, files=files) if decks else write_game(more, files)
    book = objects(export(game, "tts"))[decks]
    assert "Shuffle the moon." in " ".join(read_pdf(local(book["CustomPDF"]["PDFUrl"])).pages)


def test_a_two_sided_triangle_keeps_its_back(solid_game, export):
    game = solid_game(1, shape="triangle", size="30 mm", back="under.yaml")
    (tile,) = objects(export(game, "tts"))
    back = picture(tile["CustomImage"]["ImageSecondaryURL"])
    assert tile["CustomImage"]["CustomTile"]["Type"] == 0
    assert back.getpixel((2, 2)) == (255, 255, 255) != back.getpixel((back.width // 2, 200))


def test_triangles_are_hidden_in_hands_and_face_down(solid_game, export):
    (bag,) = objects(export(solid_game(2, shape="triangle", size="30 mm"), "tts"))
    tiles = bag["ContainedObjects"]
    assert all(
        t["Hands"] and t["HideWhenFaceDown"] and t["Transform"]["rotZ"] == 180 for t in tiles
    )
    (back,) = {tile["CustomImage"]["ImageSecondaryURL"] for tile in tiles}
    assert back not in {tile["CustomImage"]["ImageURL"] for tile in tiles}


def test_a_tooltip_reads_as_text_and_keeps_the_backs_secrets(solid_game, export):
    card = {"name": "Paris", "clue": "Paris or Rome? Pick [b].", "answer": "Rome", "hit_points": 2}
    card |= {"powers": [{"name": "Fly", "text": "Move twice."}], "secret": "Traitor"}
    shown = ["card.clue", "card.hit_points", "card.powers[0].name", "card.powers[0].text"]
    boxes = [
        {"text": f"{{{{ {value} }}}}", "x": 5, "width": 50, "y": 5 + 12 * n, "height": 10}
        for n, value in enumerate([*shown, "card.secret | first"])
    ]
    back = 'boxes: [{text: "{{ card.name }} {{ card.answer }}", inset: 5}]'
    files = {"f.yaml": json.dumps({"boxes": boxes}), "b.yaml": back}
    game = solid_game(0, cards=[card], front="f.yaml", back="b.yaml", files=files)
    (found,) = objects(export(game, "tts"))
    assert found["Nickname"] == "Main"
    assert (
        found["Description"] == "Clue: Paris or Rome? Pick (b).\nHit points: 2\nFly · Move twice."
    )


def test_a_dies_faces_are_told_apart(solid_game, export):
    faces = [{"value": n, "color": color} for color in ("#111111", "white") for n in (1, 2, 3)]
    game = solid_game(1, more=f"dice: {{fate: {{faces: {json.dumps(faces)}}}}}")
    (die,) = objects(export(game, "tts", "--only", "fate"))
    assert [turn["Value"] for turn in die["RotationValues"]] == [
        f"{n} ({color})" for n in (1, 2, 3) for color in ("black", "white")
    ]


def test_a_back_stays_with_its_card_when_others_have_none(partly_backed, export):
    (deck,) = objects(export(partly_backed, "tts"))
    red = [cell_color(card, "BackURL") == (255, 0, 0) for card in deck["ContainedObjects"]]
    assert red == [False, True, False]
