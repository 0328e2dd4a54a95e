import json
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frogpond.errors import BadInput
from frogpond.jobs import finish
from frogpond.life.cells import Raster
from frogpond.life.cells.states import states_in
from frogpond.life.engines import Resources, engine_for
from frogpond.life.library import BY_KEY
from frogpond.life.rules.life_like import letters_of
from frogpond.life.soup import Soup
from frogpond.life.world import Pattern, parse_world
from tests.life.helpers import (
    DATA,
    FACTS,
    RESOURCES,
    advanced,
    cell_set,
    engines_for,
    fingerprint,
    parsed,
    pattern_of,
    speckled,
    world_named,
)
from tests.life.tables import KINDS

GOLLY = json.loads((DATA / "life-golly-soups.json").read_text())
FEW = settings(max_examples=25)


def soup(name, side=12, seed=1, percent=40):
    return finish(Soup(percent, seed, side).sown(world_named(name)))


def counts(least, most, separator=""):
    return st.sets(st.integers(least, most)).map(lambda ns: separator.join(map(str, sorted(ns))))


def two_state(size, letter):
    return st.builds(f"B{{}}/S{{}}{letter}".format, counts(0, size), counts(0, size))


ARRANGEMENTS = [f"{n}{letter}" for n in range(1, 8) for letter in sorted(letters_of(n))]
HENSEL = st.lists(st.sampled_from([*ARRANGEMENTS, "0", "8"]), max_size=25).map("".join)
TWO_STATES = st.one_of(
    two_state(8, ""),
    two_state(6, "H"),
    two_state(4, "V"),
    st.builds("B{}/S{}".format, HENSEL, HENSEL),
)
MARKINGS = ["History", "Super", "HHistory", "HSuper"]
RULES = st.one_of(
    TWO_STATES,
    st.builds("{}/{}/{}".format, counts(0, 8), counts(1, 8), st.sampled_from([3, 4, 5, 8, 9, 256])),
    st.sampled_from(["Immigration", "QuadLife", "WireWorld", "W30", "MAPFrog0A", "MAPzrog0A"]),
    st.builds("B{}/S{}{}".format, counts(1, 6), counts(0, 6), st.sampled_from(MARKINGS)),
    st.builds("Random-{}-{}".format, st.sampled_from(KINDS), st.integers(1, 9)),
)
LARGER = st.builds(
    "R{},C{},M{},S{},B{},N{}".format,
    *(st.integers(2, 4), st.sampled_from([0, 3, 256]), st.integers(0, 1)),
    st.sampled_from(["", "0-2", "4..13", "1,3-5,9"]),
    st.sampled_from(["1", "4..7", "2,5-6"]),
    st.sampled_from("MNC"),
)
SEAMS = (8, 63, 64, 65, 127, 128, 129, 257)
SIDE = st.integers(1, 13)
SHAPES = ("P{},{}", "T{},{}", "T{}+2,{}", "T{},{}-3", "K{}*,{}", "K{},{}*", "C{},{}", "S{}")
GRIDS = st.builds(str.format, st.sampled_from(SHAPES), SIDE, SIDE)
SOLIDS = st.builds(
    "3D{}/{}:{}{},{},{}".format,
    *(counts(0, 26, ","), counts(0, 26, ","), st.sampled_from("PT"), *[st.integers(1, 6)] * 3),
)


def assert_engines_agree(start, generations):
    reference = cell_set(advanced(start, generations, "cells"))
    live = sum(start.world.rule.is_live(state) for *_, state in reference)
    others = set(engines_for(start.world)) - {"cells"}
    assert others
    for name in others:
        result = advanced(start, generations, name)
        assert (cell_set(result), result.population) == (reference, live), name


@given(RULES, GRIDS, st.integers(0, 99), st.integers(1, 7))
def test_engines_agree_on_bounded_grids(rule, grid, seed, generations):
    assert_engines_agree(speckled(f"{rule}:{grid}", seed=seed), generations)


@FEW
@given(RULES, st.integers(0, 99), st.integers(1, 12))
def test_engines_agree_on_the_endless_plane(rule, seed, generations):
    assert_engines_agree(speckled(rule, 8, seed), generations)


@settings(max_examples=12)
@given(LARGER, st.sampled_from(["", ":P9,11", ":T8,8", ":T17,9"]), st.integers(0, 99))
def test_engines_agree_on_larger_than_life(rule, grid, seed):
    assert_engines_agree(speckled(rule + grid, 7, seed), 2)


@FEW
@given(SOLIDS | st.builds("{}:{}".format, two_state(8, "F"), GRIDS), st.integers(0, 99))
def test_engines_agree_in_solids_and_on_frog_jumps(world, seed):
    assert_engines_agree(soup(world, seed=seed), 3)


@FEW
@given(
    TWO_STATES,
    st.sampled_from("PT"),
    st.sampled_from([(1, 1), (7, 66), (2, 130), *((n, 3) for n in SEAMS)]),
)
def test_engines_agree_at_the_seams_of_words_and_bands(rule, kind, size):
    assert_engines_agree(soup("{}:{}{},{}".format(rule, kind, *size)), 3)


@settings(max_examples=15)
@given(RULES, st.integers(30, 100))
def test_long_leaps_match_a_grid_too_large_to_reach_its_edge(rule, generations):
    endless, bounded = speckled(rule, 10), world_named(f"{rule}:P216,216")
    expected = advanced(pattern_of(cell_set(endless), bounded.name), generations)
    result = advanced(endless, generations, "hashlife")
    box = bounded.topology.box
    assert finish(states_in(result.cells, box)) == finish(states_in(expected.cells, box))
    assert result.cells.population == expected.cells.population


@pytest.mark.parametrize("name", ["B3/S23", "23/3/4"])
def test_conways_short_circuit_is_right_for_all_512_blocks(name):
    blocks = [(4 * n + at % 3, at // 3, 1) for n in range(512) for at in range(9) if n >> at & 1]
    after = advanced(pattern_of(blocks, name), 1).cells
    lives = [n.bit_count() == 3 or (n.bit_count() == 4 and bool(n & 16)) for n in range(512)]
    assert [after.state(4 * n + 1, 1) == 1 for n in range(512)] == lives


def test_the_largest_torus_runs_like_the_small_one_that_tiles_it():
    def tiled(pattern):
        plane = pattern.cells.reframed(pattern.world.topology.box).planes[0]
        return b"".join(plane[at : at + 2] * 256 for at in range(0, 32, 2)) * 256

    small, world = soup("B36/S23:T16,16"), parse_world("B36/S23:T4096,4096")
    large = advanced(Pattern(world, Raster(world.topology.box, [tiled(small)])), 5)
    assert large.cells.planes == [tiled(advanced(small, 5, "cells"))]


def test_the_kernel_is_chosen_wherever_there_is_webassembly():
    first = engines_for(parse_world("B2-a/S12:T4096,4096"))[0]
    assert first == ("kernel" if sys.platform == "emscripten" else "bits")


@pytest.mark.parametrize(("kind", "start"), [("soups", soup), ("speckled", speckled)])
def test_soups_end_as_they_did_in_golly(kind, start):
    ends = {name: advanced(start(name), GOLLY["generations"]) for name in GOLLY[kind]}
    assert {name: fingerprint(end) for name, end in ends.items()} == GOLLY[kind]


@pytest.mark.parametrize("fact", FACTS["methuselahs"], ids=lambda fact: fact["name"])
def test_methuselahs(fact):
    start = parsed(fact["rle"])
    engine = engine_for(start.world, RESOURCES)
    before = finish(engine.advance(start, fact["generation"] - 1))
    assert before.population == fact["population_one_before"]
    assert finish(engine.advance(before, 1)).population == fact["population"]


@pytest.mark.parametrize("fact", [fact for fact in FACTS["growth"] if "rle" in fact])
def test_the_gun_far_in_the_future(fact):
    assert advanced(parsed(fact["rle"]), fact["generation"]).population == fact["population"]


@pytest.mark.parametrize("fact", FACTS["soups"], ids=lambda fact: fact["rule"])
def test_the_soup_generator_is_frozen_and_big_soups_end_as_in_golly(fact):
    end = advanced(soup(fact["rule"], percent=50), fact["generation"])
    assert end.population == fact["population"]


@pytest.mark.parametrize("fact", FACTS["colour"], ids=lambda fact: fact["name"])
@pytest.mark.parametrize("engine", ["cells", "hashlife"])
def test_colours(fact, engine):
    end = advanced(parsed(fact["rle"], fact["name"]), fact["generation"], engine)
    assert cell_set(end, cornered=True) == set(map(tuple, fact["cells"]))


@pytest.mark.parametrize("fact", FACTS["life3d"], ids=lambda fact: fact["name"])
@pytest.mark.parametrize("engine", ["cells", "bits"])
def test_bays_gliders_fly(fact, engine):
    rule = "3D{}/{}:T12,12,12".format(*(",".join(map(str, fact[k])) for k in ("survive", "birth")))
    start = pattern_of([(x, y + 12 * (z + 6), 1) for x, y, z in fact["cells"]], rule)
    end, (dx, dy, dz) = advanced(start, fact["period"], engine), fact["displacement"]
    places = {end.world.topology.coordinates(x, y) for x, y, _ in cell_set(end)}
    assert places == {(x + dx, y + dy, z + dz) for x, y, z in fact["cells"]}


def test_frog_neighbours_are_a_jump_away():
    born = cell_set(advanced(pattern_of([(0, 0, 1)], "B1/SF:P9,9"), 1))
    jumps = {(3, 0), (-3, 0), (0, 3), (0, -3), (2, 2), (2, -2), (-2, 2), (-2, -2)}
    assert born == {(x, y, 1) for x, y in jumps}


@pytest.mark.parametrize("name", ["B3/S23", "B3/S23:T40,40", "B3/S23:T0,20"])
def test_a_dropped_job_leaves_the_engine_sound(name):
    start = soup(name, 20)
    engine = engine_for(start.world, RESOURCES)
    middle = finish(engine.advance(start, 5))
    dropped = engine.advance(middle, 10**9)
    for _ in range(5):
        next(dropped)
    assert cell_set(finish(engine.advance(middle, 5))) == cell_set(advanced(start, 10, "cells"))


def test_hashlife_keeps_within_a_small_budget():
    start, budget = parsed("b2o$2o$bo!"), 200_000
    engine = engine_for(start.world, Resources(budget, RESOURCES.instantiate))
    job, weights = engine.advance(start, 1103), []
    end = finish(job, lambda _: weights.append(engine.weight))
    assert end.population == 116
    assert max(weights) < 2 * budget
    assert weights != sorted(weights), "it never had to forget anything"


@pytest.mark.parametrize("engine", ["hashlife", "cells"])
def test_outgrowing_the_budget_is_reported(engine):
    with pytest.raises(BadInput, match="outgrown"):
        advanced(soup("B2/S", 30), 10**6, engine, Resources(60_000, RESOURCES.instantiate))


def test_the_last_generation_needs_no_deep_recursion():
    end = advanced(parsed("bo$2bo$3o!"), 10**30)
    assert end.cells.bounds() == (10**30 // 4, 10**30 // 4, 3, 3)
    with pytest.raises(BadInput, match="last generation"):
        advanced(end, 1)


def test_notifying_cells_rest_where_nothing_changes():
    block = parsed("2o$2o!")
    slices = sum(1 for _ in engine_for(block.world, RESOURCES, "cells").advance(block, 10**12))
    assert slices < 20


def test_a_grid_too_large_for_the_budget_is_refused_before_it_runs():
    with pytest.raises(BadInput, match="outgrown"):
        advanced(soup("345/2/4:T400,400"), 1, "bits", Resources(60_000))


@pytest.mark.parametrize(
    ("name", "engine"),
    [
        ("B3/S23:K40*,20", ""),
        ("B3/S23:T7,9", "cells"),
        ("B013568/S01:C9,8", ""),
        ("Bosco:T20,20", ""),
    ],
)
def test_a_cycle_is_skipped_as_if_it_had_been_run(name, engine):
    start = plodding = soup(name)
    one_engine = engine_for(start.world, RESOURCES, engine)
    for _ in range(3):  # Each too short to be watched for a cycle.
        plodding = finish(one_engine.advance(plodding, 701))
    assert cell_set(advanced(start, 2103, engine)) == cell_set(plodding)


def test_a_small_world_reaches_the_last_generation():
    """The glider is home every 4 × 7 × 11 generations."""
    start = parsed("bo$2bo$3o!", "B3/S23:T7,11")
    engine = engine_for(start.world, RESOURCES)
    middle = finish(engine.advance(start, 10**15))
    assert len(list(engine.advance(middle, 10**15))) < 10_000
    assert cell_set(advanced(start, 10**30)) == cell_set(advanced(start, 10**30 % 308))
    other = parsed("3o!", "B3/S23:T7,11")
    assert cell_set(finish(engine.advance(other, 10**9))) == cell_set(other)


def test_larger_than_life_follows_a_bug_out_of_its_room():
    bug = finish(BY_KEY["boscos-bug"].pattern())
    assert cell_set(advanced(bug, 300)) == {(x, y - 240, 1) for x, y, _ in cell_set(bug)}


def test_larger_than_life_refuses_a_pattern_too_wide_for_its_memory():
    with pytest.raises(BadInput, match="outgrown"):
        advanced(pattern_of([(0, 0, 1), (10**5, 10**5, 1)], "Bosco"), 1)


def test_notifying_cells_refuse_a_vast_pattern_before_listing_it():
    nodes = "".join(f"{n + 3} {n} {n} {n} {n}\n" for n in range(1, 22))
    full = parsed("[M2]\n" + "********$" * 8 + "\n" + nodes)
    with pytest.raises(BadInput, match="outgrown"):
        next(engine_for(full.world, RESOURCES, "cells").advance(full, 1))
