"""The ornament behind the headings of a rulebook's chapters."""

import pytest

LAYOUT = """
let: {side: frieze, look: "{{ game.look }}", colors: {paper: white}, w: 63, h: 25,
      number: NUMBER, hour: "HOUR"}
boxes: [{include: parts/rulebook-LOOK.yaml}]
"""


@pytest.fixture
def frieze(draw):
    def drawn(look, number, hour=""):
        layout = LAYOUT.replace("LOOK", look).replace("NUMBER", str(number)).replace("HOUR", hour)
        return draw("yaml", layout, [{"name": "A"}]).image().tobytes()

    return drawn


@pytest.mark.parametrize("look", ["fantasy", "horror", "storybook"])
def test_six_chapters_running_each_have_their_own(frieze, look):
    assert len({frieze(look, number) for number in range(2, 8)}) == 6


@pytest.mark.parametrize(("look", "moonlit", "plain"), [("horror", 6, 4), ("storybook", 3, 1)])
def test_a_chapter_named_for_the_dawn_has_no_moon(frieze, look, moonlit, plain):
    assert frieze(look, moonlit, "dawn") == frieze(look, plain)
