"""No proof assumes the frog or the knight. The truth is CP-SAT's: see tools/bench/pieces.py."""

import pytest

from frogpond.frog.solving.verdict import prove
from frogpond.jobs import finish
from tests.cases import landing, other_piece_case
from tests.truth import described, is_tour, recorded, rectangle


def test_a_thousand_seeded_verdicts_agree_with_cp_sat():
    truth = recorded("seeded-pieces.json")["verdicts"]
    decided = {seed: letter for seed, letter in enumerate(truth) if letter != "u"}
    assert len(decided) >= 1000
    for seed, letter in decided.items():
        position = other_piece_case(seed)
        verdict = finish(prove(position))
        assert verdict.answer[0] == letter, seed
        if verdict.tour:
            assert tuple(verdict.tour[: len(position.path)]) == position.path
            assert is_tour([*map(position.board.place, verdict.tour)], *described(position)[1:])


def test_recorded_verdicts_agree_with_cp_sat():
    for case in recorded("other-pieces-truth.json")["verdicts"]:
        position = landing(**case)
        verdict = finish(prove(position))
        assert verdict.answer == ("solvable" if case["solvable"] else "impossible")
        places = [*map(position.board.place, verdict.tour)]
        assert is_tour(places, *described(position)[1:]) == case["solvable"]


@pytest.mark.parametrize("start", [None, (1, 1)])
@pytest.mark.parametrize(
    ("pond", "reason"),
    [
        (((8, 8), (), "3x1"), "never leaves its colour, so from (1,1) it cannot reach (1,2), "),
        (((6, 6), (), "2x0,1x1", True), "never leaves its colour"),
        (((9, 9), (), "3x0"), "cut in two"),
        (((4, 4), [(2, 2), (3, 3)], "1x0"), "every jump changes colour"),
    ],
)
def test_the_short_reason_is_given(pond, start, reason):
    assert reason in finish(prove(landing(*pond, start=start))).reason.text


def test_a_piece_that_keeps_its_colour_can_tour_a_pond_of_that_colour():
    dark = [(row, column) for row, column in rectangle(2, 5) if (row + column) % 2]
    assert finish(prove(landing((2, 5), dark, "1x1"))).answer == "solvable"
