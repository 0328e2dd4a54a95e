import math
from random import Random

import pytest
from hypothesis import given, settings

from frogpond.errors import BadInput
from frogpond.frog.boards.board import Board
from frogpond.frog.boards.pieces import KNIGHT, piece_named
from frogpond.frog.boards.position import Position
from frogpond.frog.solving import estimating
from frogpond.frog.solving.counting import count_tours
from frogpond.frog.solving.estimating import Estimate, Estimator
from frogpond.jobs import finish
from tests.ponds import positions
from tests.truth import recorded

FROG_7X7 = recorded("frog-truth.json")["frog_counts"]["7x7"]
KNOWN = [
    (Position(Board(7, 7)), FROG_7X7["total_directed"]),
    (Position(Board(7, 7), (3,)), FROG_7X7["per_start"][0][3]),
    (Position(Board(7, 7, closed=True)), FROG_7X7["closed_undirected"]),
    (Position(Board(6, 6, piece=KNIGHT)), 6_637_920),
    (Position(Board(3, 7, piece=piece_named("1x0,2x2"))), 387_356),
]


def after(runs, position, seed=0):
    estimator = Estimator(position, Random(seed))
    for _ in range(runs):
        finish(estimator.run())
    return estimator


@pytest.mark.slow
def test_even_the_first_interval_holds_the_truth_nine_times_in_ten():
    held = 0
    for seed in range(200):
        position, truth = KNOWN[seed % len(KNOWN)]
        found = after(estimating.MIN_RUNS, position, seed).estimate
        assert found.high < 30 * found.low, "so wide an interval says nothing"
        held += found.low <= truth <= found.high
    assert held >= 180


@pytest.mark.slow
def test_it_sharpens_and_finds_the_best_starts():
    position, truth = KNOWN[0]
    first, later = after(estimating.MIN_RUNS, position), after(36, position)
    assert later.relative_error < first.relative_error / 2
    assert later.estimate.tours == pytest.approx(truth, rel=0.15)
    per_start = [count for row in FROG_7X7["per_start"] for count in row]
    assert [later.per_start[pad] for pad in range(49)] == pytest.approx(per_start, rel=0.5)


@settings(max_examples=settings.default.max_examples * 4)
@given(positions(min_tokens=0, max_tokens=3))
def test_a_sample_that_holds_every_path_is_the_exact_count(position):
    estimator = Estimator(position, Random(0))
    found = finish(estimator.run_for(math.inf, lambda: 0))
    counts = finish(count_tours(position, per_start=True))
    assert found == (counts.tours,) * 3
    if counts.tours and not position.board.closed:
        assert estimator.per_start == counts.per_start


def test_none_is_claimed_only_with_a_proof():
    no_tour = Position(Board(4, 12, piece=KNIGHT), (13,))
    assert after(1, no_tour).estimate == (0, 0, 0)
    assert "proved" in str(Estimate(0, 0, 0))


def test_tours_that_the_sample_misses_are_not_called_none(monkeypatch):
    monkeypatch.setattr(estimating, "POPULATION_STEP", 1)
    found = after(1, Position(Board(12, 12, closed=True))).estimate
    assert (found.tours, found.high) == (None, math.inf)
    assert "No estimate yet" in str(found)


def test_the_interval_is_rounded_outwards():
    assert str(Estimate(8_642_871_600.0, 999_999_999.0, 9.991e9)) == (
        "Estimate: about 8.64×10⁹ tours, with a 95% interval from 999,000,000 to 1.00×10¹⁰."
    )


def test_the_limit_is_twelve_by_twelve():
    most_jumps = Position(Board(12, 12, piece=piece_named("2x1,3x1,3x2")))
    assert 1e80 < after(3, most_jumps).estimate.tours < 24**144
    with pytest.raises(BadInput, match="144 free pads"):
        Estimator(Position(Board(12, 13)), Random(0))
