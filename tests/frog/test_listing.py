from itertools import islice
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frogpond.frog.boards.board import Board
from frogpond.frog.boards.pieces import KNIGHT
from frogpond.frog.boards.position import Position
from frogpond.frog.solving import listing
from frogpond.frog.solving.listing import list_tours
from tests.ponds import positions
from tests.truth import all_tours, described, is_tour, rectangle


def jumps_of_cycle(tour):
    return frozenset(map(frozenset, zip(tour, [*tour[1:], tour[0]], strict=True)))


@settings(max_examples=settings.default.max_examples * 4)
@given(positions(min_tokens=0, max_tokens=3), st.sampled_from([1, 3, listing.PATIENCE]))
def test_each_tour_comes_once_however_often_the_prover_is_asked(position, patience):
    board, truth = position.board, list(all_tours(*described(position)))
    with patch.object(listing, "PATIENCE", patience):
        tours = [[*map(board.place, tour)] for tour in list_tours(position)]
    if board.closed and len(position.path) < 2:
        assert all(tour in truth for tour in tours)
        assert len(tours) == len({*map(jumps_of_cycle, tours)})
        assert {*map(jumps_of_cycle, tours)} == {*map(jumps_of_cycle, truth)}
    else:
        assert sorted(tours) == sorted(truth)


@pytest.mark.parametrize(
    "board", [Board(10, 10), Board(12, 12, closed=True), Board(9, 9, piece=KNIGHT)]
)
def test_the_first_of_countless_tours_come_at_once(board):
    tours = set(islice(list_tours(Position(board)), 50))
    pads, piece = rectangle(board.rows, board.columns), board.piece.name
    assert len(tours) == 50
    assert all(is_tour([*map(board.place, tour)], pads, piece, board.closed) for tour in tours)


def test_a_large_board_with_no_tour_is_not_searched_for_ever():
    assert list(list_tours(Position(Board(9, 9, piece=KNIGHT), (1,)))) == []
