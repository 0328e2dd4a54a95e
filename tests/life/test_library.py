import re

import pytest

from frogpond.jobs import finish
from frogpond.life.engines import engine_for
from frogpond.life.identify import describe, identify
from frogpond.life.library import BY_KEY, ENTRIES, STILL
from tests.life.helpers import FACTS, RESOURCES, advanced, cell_set, parsed


def identity(pattern, limit=200):
    return finish(identify(pattern, engine_for(pattern.world, RESOURCES), limit))


def opened(key):
    return finish(BY_KEY[key].pattern())


def after(key, generations):
    return advanced(opened(key), generations)


def mirrored(pattern):
    return {(pattern.cells.bounds().width - 1 - x, y, s) for x, y, s in cell_set(pattern, True)}


def turned(pattern):
    return pattern.population in (9, 12) and pattern.cells.bounds()[2:] == (4, 5)


def builds_a_highway(pattern):
    """It gains 12 black squares every 104 steps."""
    ages = (cell_set(advanced(pattern, 104 * n, "cells")) for n in range(3))
    blacks = [sum(state in (1, 6, 7, 8, 9) for *_, state in cells) for cells in ages]
    return blacks == [blacks[0] + 12 * n for n in range(3)]


RULE_30_MIDDLE = [1, 1, 0, 1, 1, 1, 0, 0, 1, 1, 0, 0, 0]
# Whatever a description claims that is not a period, a speed, a lifespan or a rate of gliders.
OTHER_CLAIMS = {
    "block-layer": lambda k: after(k, 2880).population - after(k, 2592).population == 32,
    "highlife-replicator": lambda k: after(k, 12).population == 2 * opened(k).population,
    "immigration": lambda k: {state for *_, state in cell_set(after(k, 10))} == {1, 2},
    "quadlife": lambda k: (0, 0, 4) in cell_set(after(k, 1)),
    "marked-glider": lambda k: (
        after(k, 40).population == 5 and {2, 4} < {state for *_, state in cell_set(after(k, 40))}
    ),
    # The middle column, as in Wolfram's book.
    "rule-30": lambda k: [after(k, 12).cells.state(0, y) for y in range(13)] == RULE_30_MIDDLE,
    "langtons-ant": lambda k: builds_a_highway(advanced(opened(k), 10_400, "cells")),
    "frog-in-a-maze": lambda k: (
        {8, 9} < {state for *_, state in cell_set(after(k, 200))}
        and after(k, 200).cells.state(20, 11) == 9
    ),
    "torus": lambda k: cell_set(after(k, 80)) == cell_set(opened(k)),
    "shifted-torus": lambda k: (
        cell_set(after(k, 60)) == {(x, y - 5, 1) for x, y, _ in cell_set(opened(k))}
    ),
    "tube": lambda k: cell_set(after(k, 64)) == {(x + 16, y, 1) for x, y, _ in cell_set(opened(k))},
    "klein-bottle": lambda k: cell_set(after(k, 64), True) == mirrored(opened(k)),
    "cross-surface": lambda k: (
        cell_set(after(k, 96)) == cell_set(opened(k)) != cell_set(after(k, 48))
    ),
    "sphere": lambda k: turned(after(k, 48)),
}


@pytest.mark.parametrize("entry", ENTRIES, ids=lambda entry: entry.key)
def test_each_pattern_does_what_it_is_said_to(entry):
    pattern, about = opened(entry.key), entry.about.replace(",", "")
    if entry.category == STILL:
        assert describe(identity(pattern)) == "It is a still life."
    elif claim := re.search(r"Period (\d+)", about):
        assert describe(identity(pattern)) == f"It is an oscillator with period {claim[1]}."
    elif claim := re.search(r"at (\d*c(/\d+)?)\b", about):
        assert re.match(f"It is a spaceship .* speed {claim[1]},", describe(identity(pattern)))
    elif claim := re.search(r"Dies after (\d+)", about):
        assert describe(identity(pattern)) == f"It dies after {claim[1]} generations."
    elif claim := re.search(r"at generation (\d+)", about):
        # The engine tests run these very cells to that generation.
        fact = next(f for f in FACTS["methuselahs"] if f["name"].lower() == entry.key)
        assert (int(claim[1]), cell_set(pattern)) == (
            fact["generation"],
            cell_set(parsed(fact["rle"])),
        )
    elif claim := re.search(r"glider every (\d+)", about):
        assert describe(identity(pattern, 300)).startswith(f"It is a gun with period {claim[1]},")
    else:
        assert OTHER_CLAIMS[entry.key](entry.key)


@pytest.mark.parametrize("fact", FACTS["periodic"], ids=lambda fact: fact["name"])
def test_identify_finds_the_period_and_the_displacement(fact):
    assert identity(parsed(fact["rle"]))[:3] == (0, fact["period"], tuple(fact["displacement"]))


@pytest.mark.parametrize(
    ("rle", "rule", "verdict"),
    [
        ("2o$bo!", "B3/S23", "After 1 generation it is a still life."),
        ("b2o$2o$bo!", "B3/S23", "Undecided: it neither repeats nor dies within 200 generations."),
        ("bo$2bo$3o!", "B3/S23:P12,12", r"After \d+ generations it is a still life."),
        ("x = 0, y = 0\n!", "B3/S23", "There are no live cells."),
    ],
)
def test_identify_claims_no_more_than_it_has_seen(rle, rule, verdict):
    assert re.fullmatch(verdict, describe(identity(parsed(rle, rule))))


def test_a_ship_is_the_same_ship_as_it_crosses_a_seam():
    glider = parsed("bo$2bo$3o!", "B3/S23:T10,10")
    assert {identity(advanced(glider, n))[:3] for n in range(40)} == {(0, 4, (1, 1))}
