import time
from itertools import count
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frogpond.errors import BadInput
from frogpond.frog.boards.board import Board
from frogpond.frog.boards.pieces import KNIGHT
from frogpond.frog.boards.position import Position
from frogpond.frog.solving import tiling
from frogpond.frog.solving.prover import Prover
from frogpond.frog.solving.reasons import Reason
from frogpond.frog.solving.verdict import decide, post_mortem, prove
from frogpond.jobs import finish
from tests.cases import lost_games, pond, recorded_cases
from tests.ponds import positions
from tests.truth import all_tours, described, is_tour, recorded

FORK = [".##.##.", "#######", "#######", "###.###", "#######", "#######", "###.###"]
FOUR_WIDE = [
    Board(4, 5, frozenset(holes), KNIGHT, closed)
    for holes in ((), (0,), (7,), (0, 4), (0, 19))
    for closed in (False, True)
]
MANY = settings(max_examples=settings.default.max_examples * 5)


def continues(position, tour):
    path, pads, piece, closed = described(position)
    places = [position.board.place(cell) for cell in tour]
    return places[: len(path)] == path and is_tour(places, pads, piece, closed)


def solvable(position):
    verdict = finish(prove(position))
    assert (
        continues(position, verdict.tour) if verdict.answer == "solvable" else verdict.reason.text
    )
    return verdict.answer == "solvable"


def has_tour(position):
    return next(all_tours(*described(position)), None) is not None


@MANY
@given(positions(min_tokens=0))
def test_verdicts_agree_with_exhaustive_search(position):
    assert solvable(position) == has_tour(position)


@pytest.mark.slow
@MANY
@given(positions())
def test_the_prover_alone_agrees_too_however_often_it_restarts(position):
    if not position.pads_left or position.board.pad_count < 3:
        return
    prover, budgets = Prover(position, Random(1)), count()
    found = prover.first_look()
    while not found:
        found = finish(prover.attempt(next(budgets)))
    assert not has_tour(position) if isinstance(found, Reason) else continues(position, found)


def test_the_recorded_hard_positions_and_ponds():
    cases = recorded_cases()
    assert [solvable(position) for position, _ in cases] == [truth for _, truth in cases]


@pytest.mark.slow
def test_the_recorded_rectangles():
    truth = recorded("frog-truth.json")
    for size, facts in truth["frog_rectangles"].items():
        rows, columns = map(int, size.split("x"))
        board = Board(rows, columns)
        starts = [[*board.place(c)] for c in board.pads() if solvable(Position(board, (c,)))]
        assert facts["starts"] == ("all" if len(starts) == board.area else starts or "none"), size
        assert solvable(Position(Board(rows, columns, closed=True))) == facts["closed"], size
    for size, exists in truth["knight_closed_tour_exists"].items():
        board = Board(*map(int, size.split("x")), piece=KNIGHT, closed=True)
        assert solvable(Position(board)) == exists, size


@pytest.mark.slow
@pytest.mark.parametrize("size", [(5, 5), (5, 29), (6, 6), (9, 9), (30, 5), (29, 29), (30, 30)])
def test_knight_starts_fail_only_by_colour(size):
    board = Board(*size, piece=KNIGHT)
    for cell in range(0, board.area, 1 + board.area // 20 * 2):
        verdict = finish(prove(Position(board, (cell,))))
        if board.area % 2 and cell % 2:
            assert "colour" in verdict.reason.text
        else:
            assert continues(Position(board, (cell,)), verdict.tour)


@pytest.mark.parametrize(
    ("rows", "start", "words", "pads"),
    [
        (["...."], (1, 1), "cannot be reached", [(1, 2), (1, 3)]),
        (FORK, (7, 4), "both have to be last", [(1, 1), (1, 7)]),
        (["...."] * 4, (1, 2), "cut in two", None),
    ],
)
def test_reasons_name_their_pads(rows, start, words, pads):
    position = pond(rows, start)
    reason = finish(prove(position)).reason
    assert words in reason.text
    assert [position.board.place(pad) for pad in reason.pads] == pads or not pads


def test_running_out_of_time_is_never_impossible():
    for position, truth in recorded_cases():
        answer = finish(decide(position, 0.5, count().__next__)).answer
        assert answer in ("undecided", "solvable" if truth else "impossible")
    open_game = next(position for position, truth in recorded_cases() if truth)
    assert finish(decide(open_game, 0.5, count().__next__)).answer == "undecided"


@given(positions(max_tokens=12))
def test_the_post_mortem_finds_the_last_position_that_could_be_won(game):
    if (verdict := finish(prove(game))).answer == "impossible":
        found = finish(post_mortem(game, verdict, 60, time.monotonic))
        winnable = [n for n in range(len(game.path)) if has_tour(game.rewound(n))]
        assert found.safe == found.lost - 1 == max(winnable, default=-1)


@pytest.mark.parametrize("rows", range(5, 20))
def test_tiling_joins_every_arrangement_of_tiles(rows):
    """Sides 5 to 19 hold a first, a middle and each size of last tile: longer ones repeat them."""
    for columns in range(5, 20):
        landing = Position(Board(rows, columns, closed=True), (rows * columns // 3,))
        assert continues(landing, finish(tiling.tour(landing.board, landing.frog)))


@pytest.mark.slow
def test_a_long_thin_board_and_a_large_one():
    assert solvable(Position(Board(1000, 7), (4321,)))
    assert solvable(Position(Board(203, 318), (50_000,)))


@pytest.mark.parametrize(
    "board", [Board(31, 31, piece=KNIGHT), Board(4, 40), Board(40, 40, frozenset({5}))]
)
def test_what_cannot_be_tiled_is_refused_past_thirty(board):
    with pytest.raises(BadInput, match="30×30"):
        finish(prove(Position(board, (0,))))


@pytest.mark.parametrize("game", lost_games())
def test_a_game_lost_for_no_short_reason_is_proved_with_little_search(game):
    slices = []
    assert finish(prove(game), slices.append).answer == "impossible"
    assert len(slices) < 1000


def narrow_knight_board(width, length, upright):
    return Board(*((length, width) if upright else (width, length)), piece=KNIGHT)


@pytest.mark.parametrize("upright", [False, True])
@pytest.mark.parametrize("length", [5, 12, pytest.param(30, marks=pytest.mark.slow)])
def test_four_wide_the_knight_has_tours_from_the_long_edges_only(length, upright):
    board = narrow_knight_board(4, length, upright)
    for cell in range(0, board.area, 1 + length // 12 * 2):
        if board.place(cell)[upright] in (1, 4):
            assert solvable(Position(board, (cell,)))
        else:
            reason = finish(prove(Position(board, (cell,)))).reason
            assert ("4 wide" in reason.text, len(reason.pads)) == (True, 2 * length)
    closed = Position(Board(board.rows, board.columns, piece=KNIGHT, closed=True))
    assert "4 wide" in finish(prove(closed)).reason.text


@pytest.mark.parametrize("length", range(3, 9))
def test_three_wide_every_start_agrees_with_exhaustive_search(length):
    board = narrow_knight_board(3, length, upright=length % 2)
    starts = [Position(board, (cell,)) for cell in range((board.area + 1) // 2)]
    assert [*map(solvable, starts)] == [*map(has_tour, starts)]


@given(positions(st.sampled_from(FOUR_WIDE), max_tokens=12))
def test_the_four_wide_argument_holds_in_the_middle_of_a_game(position):
    assert solvable(position) == has_tour(position)
