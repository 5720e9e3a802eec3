"""What each column is taken for."""

import io

import pytest
from PIL import Image

from pnp.loading.infer import vocabulary as vocab


def table(heading, values):
    return {"c.csv": f"Name,{heading}\n" + "".join(f"Orc {i},{v}\n" for i, v in enumerate(values))}


def png(width=40, height=30):
    Image.new("RGB", (width, height), "red").save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def copies(loaded):
    return [card.copies for card in loaded.cards]


@pytest.mark.parametrize(
    "headings",
    [
        "Card Title,Card Type,CardText,# in deck", "Nom de la carte,Type,Effet,Qté",
        "Kartenname,Typ,Beschreibung,Stückzahl", "Nombre,Tipo,Descripción,Cantidad",
        "Titolo,Tipologia,Effetto,Quantità", "Nome,Tipo,Descrição,Qtd", "Naam,Soort,Tekst,Aantal",
        "Namn,Typ,Beskrivning,Antal", "Nimi,Tyyppi,Kuvaus,Määrä", "Název,Druh,Popis,Počet",
        "Nazwa,Typ karty,Opis,Ilość w talii", "Név,Típus,Leírás,Darab", "İsim,Tür,Açıklama,Adet",
        "Название карты,Тип,Описание,Кол-во", "Όνομα,Τύπος,Κείμενο,Ποσότητα", "שם,סוג,תיאור,כמות",
        "الاسم,النوع,الوصف,العدد", "カード名,種類,効果,枚数", "卡牌名称,类型,效果,数量",
        "카드 이름,종류,효과,수량", "Tên,Loại,Mô tả,Số lượng", "Nama,Jenis,Deskripsi,Jumlah",
    ],
)  # fmt: skip
def test_roles_are_known_in_many_languages_and_any_order(load, headings):
    rows = [headings.split(","), ["Mill", "Place", "Draw", "3"]]
    loaded = load({"c.csv": "\n".join(",".join(reversed(row)) for row in rows)})
    assert loaded.fronts == [{"name": "Mill", "type": "Place", "text": "Draw"}]
    assert (copies(loaded), loaded.problems) == ([3], [])


def test_roles_are_found_from_the_values_alone(load):
    rows = "".join(f"Thing {n},{'AB'[n % 2]}eta,{n},Draw {n} cards and rest.\n" for n in range(6))
    first = load({"c.csv": f"Izena,Klasea,Indarra,Testua\n{rows}"}).fronts[0]
    assert first == {
        "name": "Thing 0",
        "type": "Aeta",
        "indarra": "0",
        "text": "Draw 0 cards and rest.",
    }


def test_of_columns_in_several_languages_the_first_prints(load):
    loaded = load({"c.csv": "name_de,name_en,text_en,text_de\nOrk,Orc,Hit a foe.,Schlag zu."})
    assert loaded.fronts == [{"name": "Ork", "text": "Schlag zu."}]


def test_what_only_keeps_a_programs_records_in_order_is_held_back(load):
    head = (
        "did,name,category_id,category_name,category_order,level,level_label,is_example,kind,mode"
    )
    rows = [
        f"d{n},Orc {n},c{n % 2},Cave {n % 2},{n % 2},leger,Léger,FALSE,card,duo" for n in range(4)
    ]
    front = load({"c.csv": "\n".join([head, *rows])}).fronts[0]
    assert front == {"name": "Orc 0", "type": "Cave 0", "level_label": "Léger"}


def test_a_list_of_records_is_a_line_for_each(load):
    text = "- {name: Orc, abilities: [{name: Rage, text: Hit twice., cost: 2}, {text: Run.}]}"
    assert load({"c.yaml": text}).fronts[0]["text"] == "**Rage:** Hit twice. (cost 2)\nRun."


def test_numbered_lines_are_one_text(load):
    loaded = load({"c.csv": "Name,Line 1,Line 2,Line 3\nOrc,Hit a foe,,and run."})
    assert loaded.fronts == [{"name": "Orc", "text": "Hit a foe\nand run."}]


def test_another_tools_styles_and_translations_of_a_column_are_held_back(load):
    loaded = load({"c.csv": "Name,Text,Name_size,fr_Text,Army size\nOrc,Hit.,12,Frappe.,3"})
    assert loaded.fronts == [{"name": "Orc", "text": "Hit.", "army_size": "3"}]


def test_a_total_in_place_of_a_heading_may_be_the_copies(answer):
    counted, _ = answer(table("9", [1, 2, 3, 1, 2]), "possible-quantity")
    assert copies(counted) == [1, 2, 3, 1, 2]


def test_a_card_may_do_without_an_icon_that_is_unknown(answer):
    [blank] = answer(table("Icon", ["coin", "heart", "our-church"]), "missing-file")
    assert [one.get("icon") for one in blank.fronts] == ["coin", "heart", None]


def test_files_names_are_pictures_under_any_heading(load, answer):
    files = {"cats/tabby.png": png(), "cats/tom_2.png": png()}
    assert load(table("Cat", ["tabby", "tom_2"]) | files).fronts[1]["image"] == "cats/tom_2.png"
    art, words = answer(table("Cat", ["tabby"]) | files, "doubtful-column")
    assert (art.fronts[0]["image"], words.fronts[0]["cat"]) == ("cats/tabby.png", "tabby")


def test_two_columns_that_are_mostly_blank_are_not_twins(load):
    loaded = load(table("Gain,Of", [","] * 5 + ["1,wood"]))
    assert loaded.fronts[-1] == {"name": "Orc 5", "gain": "1", "of": "wood"}


def test_several_columns_of_sentences_keep_their_labels(load):
    [front] = load({"c.csv": "Name,Success,Failure\nLeap,You land well.,You fall down."}).fronts
    assert list(front) == ["name", "success", "failure"]


@pytest.mark.parametrize(
    ("heading", "value", "field"),
    [
        ("Symbol", "L", "symbol"),
        ("Symbol", "{coin}", "icon"),
        ("Price", "Give up two cards and your next turn", "price"),
        ("Price", "{coin}{coin}{coin}{coin}{coin} + 2", "cost"),
        ("Status", "Poisoned", "status"),
        ("Note", "C#", "note"),
        ("Back row", "2", "back_row"),
        ("Size", "Large", "size"),
    ],
)
def test_a_heading_stands_only_if_the_values_bear_it_out(load, heading, value, field):
    assert load(table(heading, [value])).fronts == [{"name": "Orc 0", field: value}]


@pytest.mark.parametrize(
    ("heading", "values", "expected"),
    [
        ("(b) Count", [4, 2], [4, 2]),
        ("NumCards", ["x4", "2×"], [4, 2]),
        ("Amount", [1, 2, 2, 1], [1, 2, 2, 1]),
        ("Initial_quantity", [4, 2], [4, 2]),
        ("Number", [1, 2, 3], [1, 1, 1]),
        ("Player count", [4, 2], [1, 1]),
        ("Amount", [100, 500], [1, 1]),
    ],
)
def test_copies(load, heading, values, expected):
    loaded = load(table(heading, values))
    assert (copies(loaded), loaded.problems) == (expected, [])


def test_a_column_that_may_be_the_copies_is_asked_about(answer):
    assert [*map(copies, answer(table("No.", [4, 2, 2]), "possible-quantity"))] == [
        [4, 2, 2],
        [1] * 3,
    ]
    both = answer(table("Qty,Count", ["4,2"]), "bad-quantity")
    assert [*map(copies, both)] == [[4], [2]]


@pytest.mark.parametrize(
    ("setting", "codes"),
    [
        ("front: other.yaml", [("possible-quantity", 1)]),
        ("front: prints.yaml", []),
        ("copies: 1", []),
        ("fields: {amount: integer}", []),
    ],
)
def test_a_deck_can_show_that_it_is_not_the_copies(load, setting, codes):
    game = {"game.yaml": f"decks: {{d: {{cards: c.csv, {setting}}}}}"}
    game |= {"prints.yaml": "boxes: [{text: '{{ card.amount }}'}]", "other.yaml": "boxes: []"}
    assert load(game | table("Amount", [4, 2])).codes == codes


@pytest.mark.parametrize(
    ("heading", "value"),
    [
        ("Designer Notes", "too strong"), ("Uwagi", "za mocna"), ("Status", "WIP"),
        ("My doubts", "too cheap?"),
        ("Art brief", "green"), ("Art", "a goblin at dusk"), ("Last updated", "5-Mar"),
        ("Sound", "sfx/orc.wav"), ("Wiki", "https://example.com/orc"), ("Look", "{ color: red }"),
        ("Template", "unit"), ("Playtest rating", "4"), ("On play", "deal_damage"),
    ],
)  # fmt: skip
def test_what_is_not_for_players_is_private_until_it_is_named(load, heading, value):
    files = {"c.csv": f"Name,Text,{heading}\nOrc,Hit.,{value}"}
    loaded = load(files)
    [card] = loaded.cards
    assert (list(card.fields), loaded.problems) == (["name", "text"], [])
    assert card.private and f'not printed: column "{heading}"' in loaded.notes
    [decision] = [one for one in loaded.plan.decisions if one.subject == heading]
    assert value in load(files, **decision.choices[0].settings).fronts[0].values()


def test_a_template_that_names_a_column_of_notes_gets_it(load):
    files = {
        "game.yaml": "decks: {d: {cards: c.csv, front: a.yaml}}",
        "a.yaml": "boxes: [{include: looks/modern.yaml}, {text: '{{ card.notes }}'}]",
        "c.csv": "Name,Text,Notes,Status\nOrc,Hit.,first edition,WIP",
    }
    loaded = load(files)
    assert loaded.fronts == [{"name": "Orc", "text": "Hit.", "notes": "first edition"}]
    assert [*map(loaded.game.decks["d"].use_of, ("notes", "status"))] == ["prints", "private"]


def test_notes_that_may_be_the_text_are_asked_about(answer):
    text, private = answer(table("Notes", ["Draw two cards.", "Lose a turn."]), "doubtful-column")
    assert (text.fronts[0]["text"], private.fronts[0]) == ("Draw two cards.", {"name": "Orc 0"})


def test_a_serial_number_prints_only_where_nothing_else_tells_the_cards_apart(load):
    assert load({"c.csv": "#,Name\n1,Orc\n2,Elf"}).fronts[0] == {"name": "Orc"}
    assert load({"c.csv": "#,Bulls\n1,2\n2,2"}).fronts[0] == {"number": "1", "bulls": "2"}


def test_ids_that_repeat_in_a_lone_file_are_no_ids(load):
    loaded = load({"c.csv": "id,name\nW,Wild\nW,Wilder"})
    assert ([card.id for card in loaded.cards], loaded.problems) == (["wild", "wilder"], [])
    assert loaded.fronts[0] == {"other_id": "W", "name": "Wild"}


@pytest.mark.parametrize(
    "headings",
    [
        "Front,Back",
        "Question,Answer",
        "Term,Definition",
        "Frage,Antwort",
        "English,French",
        "Lato A,Lato B",
    ],
)
def test_an_answer_is_on_the_back_alone(load, headings):
    loaded = load({"c.csv": f"{headings}\nPeru,Lima"})
    assert (loaded.fronts, loaded.backs) == ([{"name": "Peru"}], [("flashcard", {"text": "Lima"})])
    assert loaded.game.decks["c"].front == "flashcard"


def test_a_quiz_keeps_its_options_in_front_and_its_explanation_behind(load):
    text = "Category,Question,A,B,Correct answer,Explanation\n"
    text += "Maps,Which is further north?,Oslo,Rome,A,It is cold."
    loaded = load({"c.csv": text})
    assert list(loaded.fronts[0]) == ["type", "text", "a", "b"]
    assert loaded.backs == [("flashcard", {"text": "A", "explanation": "It is cold."})]


def test_words_for_the_back_go_to_the_decks_own_back_or_are_asked_about(load, answer):
    files = {"c.csv": "name,text,back_text\nCub,Eat.,Roar.", "a.yaml": "boxes: []"}
    files["b.yaml"] = "boxes: [{text: '{{ card.back_text }}'}]"
    loaded = load(files, back="b.yaml")
    assert (loaded.fronts, loaded.backs[0][1]["back_text"]) == (
        [{"name": "Cub", "text": "Eat."}],
        "Roar.",
    )
    behind, before, hidden = answer(files, "doubtful-column", back="a.yaml")
    assert behind.backs == [("flashcard", {"text": "Roar."})]
    assert ["Roar." in one.fronts[0].values() for one in (before, hidden)] == [True, False]


@pytest.mark.parametrize(
    ("size", "back"), [((635, 889), ("image", "back")), ((40, 40), ("flashcard", "image"))]
)
def test_a_back_picture_is_the_whole_back_if_it_has_its_shape(load, size, back):
    loaded = load({"c.csv": "name,text,back\nOrc,Hit.,m", "backs/m.png": png(*size)})
    assert loaded.backs == [(back[0], {back[1]: "backs/m.png"})]


def test_a_colour_colours_and_only_its_name_prints(load):
    fronts = load(table("Farbe", ["Rot", "#222222", "AA3300", "Wild"])).fronts
    assert [one.get("color") for one in fronts] == ["#c0272d", "#222222", "#AA3300", None]
    assert [one.get("farbe") for one in fronts] == ["Rot", None, None, "Wild"]


@pytest.mark.parametrize(
    "value",
    [
        "big_orc",
        "Big Orc",
        "BIG_ORC.PNG",
        "big_orc.eps",
        "C:\\me\\art\\big_orc.png",
        "../art/big_orc.png",
    ],
)
def test_a_picture_is_found_however_it_is_named(load, value):
    loaded = load(table("Art", [value]) | {"art/big_orc.png": png()})
    assert (loaded.fronts[0]["image"], loaded.questions) == ("art/big_orc.png", [])


def test_pictures_under_any_heading_are_art_icons_or_held_back(load):
    files = table("Icon,Frame,Icon 2", ["a.png,f.png,b.png"]) | {f"{n}.png": png() for n in "abf"}
    loaded = load(files)
    assert loaded.fronts == [{"name": "Orc 0", "image": "a.png", "icon_2": "{picture-b-png}"}]
    assert loaded.game.icons == {"picture-b-png": "b.png"}


@pytest.mark.parametrize("missing", [["a.png", "b.png", "c.png"], ["https://example.com/a"]])
def test_missing_pictures_are_one_question_that_stops_only_a_print(load, answer, missing):
    files = table("Image", ["here.png", *missing][len(missing) == 1 :]) | {"here.png": png()}
    assert load(files).problems == []
    [blank] = answer(files, "missing-file")
    assert [one["image"] for one in blank.fronts if "image" in one] == ["here.png"] * (
        len(missing) > 1
    )


def test_another_tools_symbols_are_one_question(answer):
    [typed] = answer(table("Text", ["{T}: pay {G} or {coin}."]), "unknown-icon")
    assert typed.fronts[0]["text"] == "\\{T}: pay \\{G} or {coin}."


def test_labels_are_as_typed_and_signs_tell_columns_apart(load):
    headings = ["-1 VP", "+1 VP", "6+", "<10", "⚙️", "❄️", "Cost ⚡", "Cost ⚓", "hit_points", "AoE"]
    files = {"c.csv": f"Name,{','.join(headings)}\nPump{',1' * len(headings)}"}
    loaded = load(files, skip=["❄️"])
    labels = [loaded.game.decks["c"].labels[key] for key in loaded.fronts[0]][1:]
    assert labels == [*headings[:4], "⚙", *headings[6:8], "Hit points", "AoE"]


def test_a_repeated_heading_prints_twice_unless_it_is_the_name(load, answer):
    assert list(load(table("Gain,Gain", ["1,2"])).fronts[0]) == ["name", "gain", "gain_2"]
    [first] = answer(table("Name", ["Elf"]), "duplicate-key")
    assert first.fronts == [{"name": "Orc 0"}]


@pytest.mark.parametrize(
    ("values", "code", "readings"),
    [
        (["2", "5-Mar"], "damaged-cell", ["3-5", "5-3", "5-Mar"]),
        (["1/3", "2026-01-02"], "damaged-cell", ["1/2", "2/1", "2026-01-02"]),
        (["CafÃ©"], "damaged-cell", ["Café", "CafÃ©"]),
        (["Caf\ufffd"], "damaged-cell", ["Caf\ufffd"]),
        (["1", "#DIV/0!"], "uncalculated-formula", [None, "#DIV/0!"]),
        (["=SUM(B2:B4)"], "uncalculated-formula", ["=SUM(B2:B4)"]),
        (["{{WOOD}}"], "foreign-markup", ["**WOOD**", "{{WOOD}}"]),
        (["<sym>T</sym>"], "foreign-markup", ["T", "<sym>T</sym>"]),
    ],
)
def test_damage_is_asked_about_and_each_answer_reads_it(answer, values, code, readings):
    each = answer(table("Range", values), code)
    assert [one.fronts[-1].get("range") for one in each] == readings


@pytest.mark.parametrize(
    ("heading", "values"),
    [("Date", ["5-Mar"]), ("Range", ["1/2/10", "=2", "#1", "3-5"]), ("Text", ["„Fuß“ und NÃO…"])],
)
def test_what_only_resembles_damage_stays(load, heading, values):
    assert load(table(heading, values)).problems == []


@pytest.mark.parametrize(
    ("typed", "read"), [("[Action]", "[Action]"), ("Pick one\n    - a", "Pick one\n- a")]
)
def test_what_yaml_misreads_is_asked_about(answer, typed, read):
    [kept] = answer({"c.yaml": f"- name: A\n  text: {typed}\n".encode()}, "damaged-cell")
    assert kept.fronts[0]["text"] == read


def test_every_word_of_the_vocabulary_can_be_matched():
    for role, words in vocab.USUAL.items():
        assert [word for word in words if vocab.term(word) not in words] == [], role


@pytest.mark.parametrize(
    ("heading", "values"),
    [("Year", ["1066", "1492", "1969"]), ("Capital name", ["Oslo", "Lima", "Rome"])],
)
def test_a_lone_fact_may_be_the_answer(answer, heading, values):
    back, front, off = answer(table(heading, values), "doubtful-column")
    assert (back.fronts[0], back.backs[0][1]) == ({"name": "Orc 0"}, {"text": values[0]})
    assert [*front.fronts[0].values()] == ["Orc 0", values[0]]
    assert off.fronts[0] == {"name": "Orc 0"}


@pytest.mark.parametrize(("heading", "value"), [("Speed", "9"), ("Cost", "2"), ("Text", "Go on.")])
def test_a_year_beside_stats_or_rules_is_a_stat(load, heading, value):
    loaded = load(table(f"Year,{heading}", [f"{1990 + n},{value}" for n in range(4)]))
    assert (loaded.fronts[0]["year"], loaded.questions) == ("1990", [])


def test_a_number_that_runs_through_each_suit_is_a_rank(load):
    rows = [f"{s},{s[0]},{n},N{n},Bold" for s in ("Cups", "Wands") for n in (1, 2, 3, 7)]
    loaded = load({"c.csv": "\n".join(["Suit,SuitAbbr,Number,Label,Art style", *rows])})
    assert (copies(loaded), loaded.questions) == ([1] * 8, [])
    assert loaded.fronts[0] == {"type": "Cups", "number": "1", "name": "N1"}


def test_another_programs_icons_do_not_print_as_words(load):
    own = load(table("Web icon", ["plume", "oil-well", "vache", "cheval", "gemme"]))
    assert own.fronts[0] == {"name": "Orc 0"}
    kinds = load(table("Icono", ["fuego", "agua", "aire"] * 2))
    assert kinds.fronts[0] == {"name": "Orc 0", "icono": "fuego"}


def test_icons_in_a_neighbouring_folder_are_pointed_out(load):
    [text] = table("Icono", ["copa", "oro", "basto"]).values()
    [question] = load({"data/c.csv": text, "assets/copa.png": png()}).questions
    assert question.choices[0].command[:2] == ("pnp", "new")


def test_assigned_to_may_be_of_players_or_of_the_makers(load, answer):
    assert load(table("Assigned to", ["One player"])).fronts[0]["assigned_to"] == "One player"
    assert load(table("Assigned to,Status", ["Kim,draft"])).fronts == [{"name": "Orc 0"}]
    off, shown = answer(table("Assigned to", ["Cleric"]), "doubtful-column")
    assert (len(off.fronts[0]), shown.fronts[0]["assigned_to"]) == (1, "Cleric")


def test_a_table_with_no_headings_may_have_copies(answer):
    files = {"c.csv": "oak,1\nelm,3\nash,1\nfir,2\nyew,2\n"}
    counted, once, *_ = answer(files, "doubtful-row")
    assert (copies(counted), counted.fronts[1]) == ([1, 3, 1, 2, 2], {"name": "elm"})
    [deck] = once.game.decks.values()
    assert (copies(once), deck.labels["column_2"]) == ([1] * 5, "")


def test_a_question_about_an_empty_key_can_be_answered(load, answer):
    shown, _ = answer({"c.json": '[{"": "a.html"}, {"": "b.html"}]'}, "doubtful-column")
    assert shown.fronts[0] == {"text": "a.html"}
    lists = {"d.json": '{"a": [{"name": "Elf"}], "": [{"name": "Orc"}]}'}
    assert load(lists, key="-").fronts == [{"name": "Orc"}]


def test_a_first_row_of_numbers_over_numbers_is_a_card(load):
    rows = [f"{n % 3 + 1},Orc {n},{n + 20},{'Slow' if n else 'Fast'}" for n in range(8)]
    [question] = load({"c.csv": "\n".join(rows)}).questions
    assert "no headings" in question.message
    assert question.choices[0].flags == ("--header", "copies,name,column 3,column 4")
