from collections import Counter

import pytest
from hypothesis import given, settings

from frogpond.errors import BadInput
from frogpond.frog.boards.board import Board
from frogpond.frog.boards.pieces import PIECES, piece_named
from frogpond.frog.boards.position import Position
from frogpond.frog.solving.counting import count_tours
from frogpond.jobs import finish
from tests.ponds import positions
from tests.truth import all_tours, described, recorded


@pytest.mark.parametrize(
    ("piece", "size"),
    [
        ("frog", "5x5"),
        ("frog", "6x6"),
        ("knight", "5x5"),
        pytest.param("frog", "5x7", marks=pytest.mark.slow),
        pytest.param("knight", "6x6", marks=pytest.mark.slow),
    ],
)
def test_the_recorded_counts(piece, size):
    truth = recorded("frog-truth.json")[f"{piece}_counts"][size]
    per_start = [count for row in truth["per_start"] for count in row]
    rows, columns = map(int, size.split("x"))
    board = Board(rows, columns, piece=PIECES[piece])
    counts = finish(count_tours(Position(board), per_start=True))
    assert [counts.per_start[cell] for cell in board.pads()] == per_start
    assert counts.tours == sum(per_start)
    assert finish(count_tours(Position(board, (2,)))).tours == per_start[2]
    if "closed_undirected" in truth:
        closed = Position(Board(rows, columns, piece=PIECES[piece], closed=True))
        assert finish(count_tours(closed)).tours == truth["closed_undirected"]


@settings(max_examples=settings.default.max_examples * 4)
@given(positions(min_tokens=0, max_tokens=3))
def test_counts_agree_with_enumeration(position):
    board, tours = position.board, list(all_tours(*described(position)))
    counts = finish(count_tours(position, per_start=True))
    ways_round_a_cycle = {0: 2 * board.pad_count, 1: 2}.get(len(position.path), 1)
    assert counts.tours * (ways_round_a_cycle if board.closed else 1) == len(tours)
    if not position.path and not board.closed:
        per_start = Counter({board.place(cell): n for cell, n in counts.per_start.items()})
        assert per_start == Counter(tour[0] for tour in tours)


@pytest.mark.parametrize("size", [8, 10, 1000])
def test_a_board_too_big_to_count_is_refused(size):
    with pytest.raises(BadInput, match="too big to count"):
        finish(count_tours(Position(Board(size, size))))


@pytest.mark.parametrize("board", [Board(7, 7, piece=PIECES["knight"]), Board(7, 8), Board(5, 20)])
def test_a_wide_frontier_is_refused_after_little_work_and_names_the_limit(board):
    slices = []
    with pytest.raises(BadInput, match="limit is 12 half-finished"):
        finish(count_tours(Position(board)), slices.append)
    assert len(slices) < 300


@pytest.mark.slow
def test_counts_past_128_bits_do_not_spill_into_each_other():
    board = Board(4, 30, piece=piece_named("1x0,1x1"))
    counts = finish(count_tours(Position(board), per_start=True))
    assert counts.per_start[1] == finish(count_tours(Position(board, (1,)))).tours > 2**128
