"""People, drawn from parts."""

import pytest

from pnp.art.choosing.roles import Cast, _implied, _tables, described, read_table, traits_of
from pnp.art.figures import figure
from pnp.art.subjects import folk, posture
from pnp.art.subjects.anatomy import area, bounds_of
from pnp.art.subjects.strokes import drawings, part
from pnp.assets import icons
from pnp.pipeline.options import Options
from pnp.pipeline.run import Run


def test_every_part_lies_in_a_layer_that_is_drawn():
    layers = {*posture.BEHIND, *posture.BODY, *posture.HEAD}
    for tone in ("", "cheery", "gloomy"):
        for name in drawings(tone).keys() - {"below"}:
            assert {stroke.layer for stroke in part(name, tone)} <= layers, name


def test_the_roles_name_only_what_can_be_drawn():
    lines = [line for table in _tables().values() for line in table.values()]
    lines += (line for _, line in _implied())
    for key, _, choices in (one.partition("=") for line in lines for one in line.split()):
        named = set(choices.replace("+", "|").split("|")) - {"-"}
        if key.removeprefix("men.") in (*folk._WORN, "print"):
            assert named <= drawings("gloomy").keys(), key
        elif key in ("arm", "idle", "carry"):
            near, far = (read_table("arms")[side].keys() for side in ("near", "far"))
            assert named <= {"arm": near, "idle": far, "carry": near | far}[key]
        elif key in ("hold", "spare"):
            assert named <= {*drawings(), *icons.bundled_names()}


@pytest.mark.parametrize(
    ("person", "expected"),
    [
        ("The Drowned King", {"sex": "man", "hat": "crown", "skin": "#9cc4be"}),
        ("King's Daughter", {"sex": "woman", "age": "young", "hold": None}),
        ("Pirate Queen", {"sex": "woman", "hold": "cutlass", "beard": None}),
        ("Old Ferrywoman", {"sex": "woman", "age": "old", "hold": "oar"}),
        ("Walking Man", {"sex": "man", "hold": None}),
        ("Vampire Hunter", {"teeth": None, "hold": "torch"}),
        ("Captain Comet, Hero, today, caped", {"extra": "domino"}),
        ("Old Tamsin", {"sex": "woman", "age": "old"}),
        ("Captain of the Watch", {"held": "spear"}),
        ("Drunken Knight", {"mood": "drunk", "held": "beer-stein", "body": "armour"}),
        ("Weeping Queen", {"sign": "tears", "arm": "cheek", "hat": "crown"}),
        ("Jester, sinister, gloomy", {"mood": "sinister", "eyes": "eyes-hollow"}),
        ("Milkmaid, Hand of the Field, gloomy", {"manner": "gloomy"}),
        ("Knight, she", {"sex": "woman"}),
        ("Bearded Lady", {"sex": "woman", "beard": "long-beard"}),
        ("Fortune Teller", {"held": "crystal-ball"}),
        ("Frost Giant", {"build": "huge", "hold": "club", "skin": "#9cc4e0"}),
        ("Giant Slayer", {"kin": None}),
        ("Archdruid", {"hat": "antlers"}),
        ("Ezra", {"sex": "man"}),
        ("Goldsmith", {"hold": "hammer"}),
        ("Mira, Wizard", {"sex": "woman", "hat": "pointed-hat"}),
        ("Doctor", {"body": "frock-coat"}),
        ("Doctor, today", {"body": "lab-coat"}),
        ("Knight, facing left, holding bell", {"facing": "left", "glance": "on", "hold": "bell"}),
    ],
)
def test_words_choose_who_is_drawn(person, expected):
    traits = traits_of(person)
    assert {key: traits.get(key) for key in expected} == expected


@pytest.mark.parametrize(
    "person",
    ["", ",,", "holding", "x, holding no-such", "x, holding crown", "\ud800 王", "Skeleton"],
)
def test_any_words_give_someone_with_a_face(person):
    for in_scene in (True, False):
        cutouts = folk.subject(person, "", in_scene=in_scene).cutouts
        assert sum(area(p.shape) for one in cutouts for p in one.patches if p.is_skin) > 50_000


@pytest.mark.parametrize(
    ("name", "flavor", "sex"),
    [
        ("Ringer", "He rings for her.", "man"),
        ("Ringer", "Her bell.", "woman"),
        ("Servant", "Discard him.", "man"),
        ("Nun", "He fled.", "woman"),
    ],
)
def test_the_flavor_tells_the_sex_that_a_name_leaves_open(name, flavor, sex):
    assert traits_of(described(name, "", flavor, "fantasy", "past"))["sex"] == sex


def test_a_cast_shares_no_hat_or_hair_and_keeps_each_person_the_same():
    def tops(people):
        return {own.get("hat") or own["hair"] for own in map(traits_of, people)}

    cast, names = Cast(), [f"Villager {letter}" for letter in "bcdefghjklmn"]
    people = [cast.unlike_the_rest(name) for name in names]
    assert len(tops(names)) < len(names) == len(tops(people))
    assert (people[0], people[-1]) == (names[0], cast.unlike_the_rest(names[-1]))


@pytest.mark.parametrize("tone", ["", "cheery", "gloomy"])
def test_every_pose_has_a_hand_unless_it_is_out_of_sight(tone):
    arms = read_table("arms")
    body = posture.Body(traits_of(f"Tom, {tone}"))
    for side in ("near", "far"):
        assert arms.get(tone, arms)[side].keys() <= arms[side].keys()
        for pose in arms[side]:
            strokes = list(posture.Arm(body, side, pose).wearing(list(part("tunic", tone))))
            is_hidden = pose == "down" and tone != "cheery"
            assert any(one.layer.endswith("hand") for one in strokes) != is_hidden


def test_a_picture_book_head_is_two_fifths_of_the_figure():
    def share(tone):
        what = folk.subject(f"Bald Man, poised, {tone}", "", in_scene=True)
        face = max((one.shape for one in what.cutouts[-1].patches if one.is_skin), key=area)
        _, top, _, chin = bounds_of(face)
        return (chin - top) / (what.bounds[3] - top)

    assert share("") < 0.4 < share("cheery") < 0.5


def test_a_layouts_own_person_takes_the_manner_of_its_style():
    def drawn(person, style):
        return figure("", style, None, None, "", person).outline

    assert drawn("Tom", "storybook") == drawn("Tom, gloomy", "storybook")
    assert drawn("Tom", "storybook") == drawn("Tom, cheery", "low ink") != drawn("Tom", "fantasy")


def test_a_look_draws_a_person_but_not_over_a_designers_icon(write_game):
    def faces(cards, name):
        settings = f"look: storybook\nart: auto\ndecks: {{a: {{cards: [{cards}]}}}}"
        run = Run(write_game(settings, {}, name), Options())
        deck = run.game.decks["a"]
        drawn = [run.artworks[piece.front].appearance for piece in run.pieces]
        return deck, drawn

    deck, (alone,) = faces("name: Ferryman", "alone")
    icon = deck.for_front(deck.cards[0]).fields["icon"]
    assert icon in icons.bundled_names()
    assert deck.person_of(deck.cards[0]).startswith("Ferryman")
    deck, (chosen,) = faces(f"{{name: Ferryman, icon: {icon}}}", "chosen")
    assert not deck.person_of(deck.cards[0])
    assert chosen != alone


def test_a_persons_card_does_not_change_when_another_is_added_above_it(write_game):
    def last(cards):
        game = f"look: fantasy\nart: auto\ndecks: {{a: {{cards: [{cards}name: Hedge Witch]}}}}"
        run = Run(write_game(game, {}, f"g{len(cards)}"))
        return run.artworks[run.pieces[-1].front].appearance

    assert last("") == last("name: Young Witch, ")


@pytest.mark.parametrize(
    ("name", "land", "is_sailor"),
    [
        ("Captain Vane", "sea", True),
        ("Captain Vane", "town", False),
        ("Gate Captain", "sea", False),
        ("Sea Captain", "town", True),
        ("Pirate Captain", "town", True),
    ],
)
def test_a_captain_is_a_sailor_only_at_sea(name, land, is_sailor):
    body = traits_of(described(name, "", "", "fantasy", "past", land))["body"]
    assert (body not in ("armour", "leathers")) == is_sailor


@pytest.mark.parametrize("look", ["fantasy", "horror", "storybook"])
def test_only_a_sleeper_has_closed_eyes_and_no_hand_lies_on_a_beard(look):
    moods = ["Pious", "Singing", "Lovesick", "Weeping", "Wise", "Whispering", "Scared", "Sleepy"]
    for mood in moods:
        traits = traits_of(described(f"{mood} Bearded Monk", "", "", look, "past"))
        assert (traits["eyes"] == "eyes-down") == (mood == "Sleepy")
        assert posture.arm_poses(traits, "")[0] not in ("chin", "cheek", "hush")


@pytest.mark.parametrize(
    ("name", "tool"),
    [
        ("Clockmaker's Daughter", "pocket-watch"),
        ("Master Stonemason", "trowel"),
        ("Glassblower", "blowpipe"),
        ("King's Executioner", "axe"),
        ("Highwayman", "flintlock"),
    ],
)
def test_a_trade_or_its_kin_holds_its_tool(name, tool):
    assert traits_of(name)["held"] == tool


@pytest.mark.parametrize(
    ("name", "held"), [("Mirror Seller", "mirror"), ("Goose Girl", "goose"), ("Kite Girl", None)]
)
def test_a_named_thing_is_gripped_or_cradled_or_left_out(name, held):
    assert traits_of(described(name, "", "", "fantasy", "past")).get("held") == held


def test_a_widow_mourns_whatever_her_trade():
    traits = traits_of(described("Widow Seamstress", "", "", "storybook", "past"))
    assert (traits["mood"], traits["hat"], traits["held"]) == ("weary", "veil", "scissors")


@pytest.mark.parametrize(("land", "hat"), [("castle", "crown"), ("desert", "turban")])
def test_people_dress_for_their_land(land, hat):
    assert traits_of(described("King", "", "", "fantasy", "past", land))["hat"] == hat
