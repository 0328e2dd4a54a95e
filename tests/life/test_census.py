import pytest

from frogpond.errors import BadInput
from frogpond.jobs import finish
from frogpond.life import census
from frogpond.life.analysis.repeats import Identity, Salvo
from frogpond.life.census import NAMES
from frogpond.life.engines import engine_for
from frogpond.life.guns import gun_in
from frogpond.life.identify import describe, identify, identify_growing
from frogpond.life.library import BY_KEY
from tests.life.helpers import RESOURCES, advanced, cell_set, parsed, pattern_of


def drawn(key, x=0, y=0, across=1, down=1):
    cells = cell_set(finish(BY_KEY[key].pattern()))
    return {(x + across * a, y + down * b, state) for a, b, state in cells}


def counted(pattern):
    found = finish(census.census(pattern, engine_for(pattern.world, RESOURCES)))
    assert found.settled
    return [(tally.count, tally.name) for tally in found.tallies]


def identified(cells, rule="B3/S23"):
    pattern = pattern_of(cells, rule)
    return describe(finish(identify(pattern, engine_for(pattern.world, RESOURCES), 120)))


def test_the_r_pentomino_leaves_its_famous_ash():
    expected = [(8, "Block"), (6, "Glider"), (4, "Beehive"), (4, "Blinker")]
    assert counted(parsed("b2o$2o$bo!")) == [*expected, (1, "Boat"), (1, "Loaf"), (1, "Ship")]


@pytest.mark.parametrize("code", NAMES)
def test_an_object_is_known_in_another_phase_and_mirrored(code):
    cells = {(y, x, state) for x, y, state in cell_set(advanced(parsed(code), 7))}
    (tally,) = finish(census.census(p := pattern_of(cells), engine_for(p.world, RESOURCES))).tallies
    assert (tally.count, tally.code) == (1, code)


@pytest.mark.parametrize("name", sorted({e.name for e in BY_KEY.values()} & set(NAMES.values())))
def test_names_agree_with_the_library(name):
    assert counted(pattern_of(drawn(name.lower().replace(" ", "-")))) == [(1, name)]


@pytest.mark.parametrize(
    ("rle", "expected"),
    [
        ("2ob2o$2ob2o!", [(2, "Block")]),
        ("2o$2o2$4o$o2bo!", [(1, "Still life, 10 cells")]),
        ("3o$bo!", [(4, "Blinker")]),
        ("o!", []),
    ],
)
def test_neighbours_are_one_object_only_if_they_need_each_other(rle, expected):
    assert counted(parsed(rle)) == expected


def test_a_glider_on_its_way_to_a_block_has_not_settled():
    start = pattern_of(drawn("glider") | drawn("block", 200, 201))
    assert counted(start) == counted(advanced(start, 2000)) != [(1, "Block"), (1, "Glider")]


@pytest.mark.parametrize("grid", ["T12,10", "K12*,10", "C12,10", "T0,10"])
def test_an_object_across_joined_edges_is_one(grid):
    world = pattern_of([], f"B3/S23:{grid}").world
    places = [world.topology.neighbour((0, 4), (x, y)) for x, y, _ in drawn("beehive")]
    assert counted(pattern_of([(*at, 1) for at in places], world.name)) == [(1, "Beehive")]


def test_a_wall_is_not_counted_but_stops_a_glider():
    cells = drawn("glider") | drawn("block", -9) | {(x, 60, 6) for x in range(40, 80)}
    assert counted(pattern_of(cells, "LifeHistory")) == [(1, "Block")]


def test_a_gun_never_settles():
    gun = pattern_of(drawn("gosper-glider-gun"))
    found = finish(census.census(gun, engine_for(gun.world, RESOURCES)))
    assert found.verdict == "Undecided: it was not seen to settle within 65,536 generations."


def test_a_vast_neighbourhood_is_refused():
    with pytest.raises(BadInput, match="500 neighbours"):
        counted(parsed("o!", "R20,C0,S1,B1"))


@pytest.mark.slow
def test_two_guns_are_one_with_two_barrels():
    both = drawn("gosper-glider-gun", 5) | drawn("gosper-glider-gun", -5, across=-1)
    expected = "It is a gun with period 30, which fires 2 spaceships each time: glider (c/4)."
    assert identified(both, "LifeHistory") == expected


@pytest.mark.slow
def test_a_stray_spaceship_is_not_among_what_a_gun_fires():
    both = drawn("gosper-glider-gun") | cell_set(parsed("#CXRLE Pos=-30,-30\nbo2bo$o$o3bo$4o!"))
    assert identified(both).endswith("fires 1 spaceship each time: glider (c/4).")


def test_several_kinds_of_spaceship_are_counted_and_one_with_no_name_is_described():
    fires = Salvo(2, "Glider", Identity(0, 4, (1, 1))), Salvo(1, "", Identity(0, 5, (0, -2)))
    expected = "fires 3 spaceships each time: 2 × glider (c/4), 1 × period 5 (2c/5)."
    assert describe(Identity(0, 60, fires=fires)).endswith(expected)


@pytest.mark.parametrize(("key", "period"), [("gosper-glider-gun", 30), ("diehard", None)])
def test_the_short_cut_is_only_for_what_keeps_growing(key, period):
    start = pattern_of(drawn(key))
    found = finish(identify_growing(start, engine_for(start.world, RESOURCES)))
    assert (found and found.period) == period


@pytest.mark.slow
def test_a_gun_with_a_stray_glider_becomes_a_gun():
    both = drawn("gosper-glider-gun") | drawn("glider", -9, -9, across=-1, down=-1)
    assert identified(both).startswith("It becomes a gun with period 30, which fires 1 ")


@pytest.mark.slow
def test_a_puffer_is_not_called_a_gun():
    """Its population too gains the same in each period, of 288 generations."""
    start = advanced(pattern_of(drawn("block-layer")), 1500)
    engine = engine_for(start.world, RESOURCES)
    assert finish(gun_in(start, start, engine, 288)) is None


@pytest.mark.slow
def test_streams_that_will_collide_are_not_called_a_gun():
    """They meet long after their growth has looked steady."""
    both = drawn("gosper-glider-gun", -100) | drawn("gosper-glider-gun", 101, across=-1)
    assert advanced(pattern_of(both), 900).population != 2 * (36 + 5 * 30)
    assert identified(both).startswith("Undecided")
