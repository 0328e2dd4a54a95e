"""The teacher's own points and piece."""

from itertools import permutations

import pytest

from frogpond.course.grading.boards import _effort, cases_for
from frogpond.course.grading.checks import CHECKS
from frogpond.course.grading.rubric import COURSE, Rubric
from frogpond.errors import BadInput
from frogpond.frog.boards.board import Board
from frogpond.frog.boards.pieces import FROG, piece_named
from frogpond.jobs import finish
from tests.code.helpers import submission
from tests.grading.test_checks import graded
from tests.submissions import PLAIN
from tests.truth import recorded


def points(*settings):
    return {c.name: c.points for c in Rubric.typed("", settings, CHECKS).weighed(CHECKS)}


def test_an_interfaces_points_are_shared_as_usual_and_a_checks_own_count():
    worth = points("jumpsstack.top=5", "JumpsStack = 14, SolveFrogField=8")
    assert (worth["JumpsStack.push"], worth["JumpsStack.top"]) == (2, 5)
    assert (worth["SolveFrogField.backtracks"], worth["SolveFrogField.tour"]) == (4, 0.5)
    assert (worth["JumpsStack.top-when-empty"], worth["Field.size"]) == (0, 1)


NOTHING = "Coordinate=0,JumpCoordinate=0,JumpsStack=0,Field=0,SolveFrogField=0"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *((bad, "are set like") for bad in ("Field", "Field=-1", "Field=nan", "Field=1001", "=3")),
        ("Stack=3", "JumpsStack"),
        ("Field.side=3", "Field.size"),
        (NOTHING, "At least one"),
    ],
)
def test_points_that_make_no_sense(typed, cause):
    with pytest.raises(BadInput, match=cause):
        points(typed)


def test_a_link_carries_it_whole():
    rubric = Rubric.typed("3x0,1x1", ["Field=4.5", "Coordinate.hashable=1"], CHECKS)
    assert rubric.for_link() == {"piece": "3x0,1x1", "points": "Coordinate.hashable:1,Field:4.5"}
    assert Rubric.from_link(rubric.for_link(), CHECKS) == rubric
    assert (COURSE.for_link(), Rubric.from_link({}, CHECKS)) == ({}, COURSE)


@pytest.mark.slow
def test_advice_counts_once_it_is_given_points():
    rubric = Rubric.typed("", ["Coordinate.hashable=2", "JumpsStack=10"], CHECKS)
    report = graded(submission("text_only"), rubric)
    assert (report.points, report.out_of, report.named("failed")) == (
        31,
        33,
        ["Coordinate.hashable"],
    )


def test_the_frogs_cases_are_true():
    cases, truth = finish(cases_for(FROG)), recorded("frog-truth.json")["longest_path_per_start"]

    def longest(case):
        row, column = case.board.place(case.start)
        return truth[case.board.size.replace("×", "x")][row - 1][column - 1]

    assert [case.tokens for case in cases.longest] == [longest(case) for case in cases.longest]
    assert (len(cases.longest), len(cases.no_tours)) == (16, 5)
    assert all(
        longest(case) < (case.tokens or case.board.area) for case in cases.no_tours + cases.no_paths
    )


def test_no_order_of_the_jumps_takes_more_pushes_than_is_allowed_for():
    board = Board(4, 4, piece=piece_named("1x0"))

    def pushes(order):
        count, path = 0, []

        def go(cell):
            nonlocal count
            count += 1
            path.append(cell)
            onward = (board.lands[cell][way] for way in order)
            if len(path) == 16 or any(go(one) for one in onward if one >= 0 and one not in path):
                return True
            path.pop()
            return False

        return go(1) and count

    most = max(map(pushes, permutations(board.piece.directions)))
    assert 16 < most <= finish(_effort(board, 1, 16)).pushes < 3 * most


@pytest.mark.slow
@pytest.mark.parametrize("name", ["knight", "1x0", "1x0,1x1", "3x0,1x1"])
def test_another_piece_is_graded_on_boards_of_its_own(name):
    piece = piece_named(name)
    moves = f"MOVES = {list(piece.jumps)}\nFROGS = "
    source = PLAIN.replace("MOVES = ", moves).replace("== 8", "== len(MOVES)")
    report = graded(source, Rubric(piece))
    assert (report.points, report.out_of, report.named("failed")) == (28, 28, [])
    assert graded(PLAIN, Rubric(piece)).points == 9


@pytest.mark.parametrize("name", ["zebra", "camel", "9x9"])
def test_a_piece_with_no_board_for_plain_backtracking_is_refused(name):
    with pytest.raises(BadInput, match=f"{name} cannot be graded"):
        finish(cases_for(piece_named(name)))
