import random

from pnp.geometry.bounds import Neighbors, meet


def test_the_grid_finds_what_comparing_all_would():
    chance = random.Random(1)
    places = [(chance.uniform(-9, 99), chance.uniform(0, 99)) for _ in range(500)]
    boxes = [(x, y, x + chance.uniform(1, 20), y + chance.uniform(1, 5)) for x, y in places]
    neighbors = Neighbors(boxes)
    for place, box in enumerate([*boxes[:50], (-50, -50, 0, 9), (300, 0, 301, 1)]):
        met = [at for at, other in enumerate(boxes) if meet(box, other)]
        assert neighbors.meeting(box, place) == met


def test_a_heap_gives_no_more_as_it_grows_but_keeps_its_ends():
    small, large = (Neighbors([(0, 0, 1, 1)] * n).meeting((0, 0, 1, 1), 500) for n in (999, 4000))
    assert len(small) == len(large)
    assert {0, 499, 501, 3999} <= set(large)
