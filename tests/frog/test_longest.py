from itertools import count
from random import Random

import pytest
from hypothesis import given

from frogpond.frog.boards.board import Board
from frogpond.frog.boards.position import Position
from frogpond.frog.solving.longest import LongestSearch, longest
from frogpond.jobs import finish
from tests.cases import landing, other_piece_case
from tests.ponds import positions
from tests.truth import described, is_jump, is_path, most_tokens, recorded, rectangle


def checked(position, seconds=1):
    """Its path is legal, goes on from the position, and closes if it has to."""
    found = finish(longest(position, seconds, lambda: 0))
    begun, pads, piece, closed = described(position)
    path = [position.board.place(cell) for cell in found.path]
    assert is_path(path, pads, piece)
    if path:
        assert path[: len(begun)] == begun
        assert not closed or (len(path) > 2 and is_jump(path[0], path[-1], piece))
    return found


@given(positions(min_tokens=0))
def test_it_agrees_with_brute_force(position):
    found = checked(position)
    assert len(found.path) == found.most == most_tokens(*described(position))


@pytest.mark.parametrize("piece", ["1x0", "1x1", "2x1", "2x0,1x1", "3x0,2x1", "3x1,2x2,1x0"])
def test_it_agrees_with_brute_force_for_other_pieces(piece):
    luck = Random(piece)
    for _ in range(40):
        holes = luck.sample(sorted(rectangle(4, 5)), luck.randint(8, 13))
        position = landing((4, 5), holes, piece, closed=luck.random() < 0.5)
        for _ in range(luck.choice((0, 0, 1, 3))):
            if jumps := position.legal_jumps():
                position = position.jump(luck.choice(jumps))
        found = checked(position)
        assert len(found.path) == found.most == most_tokens(*described(position))


def test_it_agrees_with_cp_sat_on_recorded_ponds():
    for case in recorded("other-pieces-truth.json")["longest"]:
        found = checked(landing(**case))
        assert len(found.path) == found.most == case["tokens"]


def test_it_agrees_with_cp_sat_on_seeded_pieces():
    for seed, tokens in recorded("seeded-pieces.json")["longest"].items():
        found = checked(other_piece_case(int(seed)))
        assert len(found.path) == found.most == tokens, seed


def test_the_path_and_the_bound_hold_at_every_pause():
    for case in recorded("other-pieces-truth.json")["longest"][:8]:
        search = LongestSearch(landing(**case))
        assert all(len(search.best) <= case["tokens"] <= search.most for _ in search.run())


def test_out_of_time_it_never_says_at_most():
    board = Board(20, 20, frozenset(Random(0).sample(range(400), 150)))
    found = finish(longest(Position(board), 3, count().__next__))
    assert 0 < len(found.path) < found.most
    assert "at most" not in found.describe(Position(board))
    assert f"None can eat more than {found.most}." in found.describe(Position(board))
