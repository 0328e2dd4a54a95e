import pytest
from hypothesis import given
from hypothesis import strategies as st

from frogpond.course.solver import tour_by_restarts
from frogpond.errors import BadInput
from frogpond.frog.boards.board import Board
from frogpond.frog.boards.position import Position
from frogpond.ui.links import Link
from frogpond.ui.pond.links import position_fields, read_position
from tests.fakes import opened, path_of, tap
from tests.ponds import positions
from tests.truth import recorded


def fragment_of(position):
    return str(Link("play", position_fields(position)))


def reopened(fragment):
    return read_position(Link.parse(fragment).fields, "10")


@given(positions(min_tokens=0, max_tokens=18))
def test_a_link_reopens_its_position(position):
    assert reopened(fragment_of(position)) == position


@pytest.mark.parametrize(("size", "longest"), [(10, 150), (30, 600)])
def test_a_whole_game_is_short_and_any_cut_in_its_moves_is_noticed(size, longest):
    game = tour_by_restarts(Position(Board(size, size), (size * size - 1,)))
    fragment = fragment_of(game)
    assert len(fragment) <= longest
    assert reopened(fragment + ").") == game
    for end in range(fragment.index("&moves") + 2, len(fragment)):
        with pytest.raises(BadInput, match="cut short"):
            reopened(fragment[:end])


@pytest.mark.parametrize("sample", recorded("released/links-v1.json"), ids=lambda s: s["link"][:40])
def test_released_links_still_open(sample):
    shell = opened(sample["link"])
    assert (shell.refusal, shell.mode.position.board.size) == ("", sample["size"])
    assert [list(place) for place in path_of(shell)] == sample["path"]


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("#play?size=31", "30×30"),
        ("#play?size=99999999999999", "30×30"),
        ("#play?size=0", "at least one row"),
        ("#play?size=", "cut short"),
        ("#play?size=5&start=6,1", "off the 5×5"),
        ("#play?size=5&start=1", "not a cell"),
        ("#play?v=2&size=5", "version"),
        ("#play?piece=rook", "rook"),
        ("#play?closed=maybe", "0 or 1"),
        ("#play?moves=abcd", "no start"),
        ("#swim", "swim"),
        ("#learn?strategy=magic", "magic"),
        ("#learn?step=-1", "whole number"),
        ("#learn?order=1234", "order"),
        ("#play?size=" + "1" * 300_000, "longer than"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_link_names_its_cause_and_keeps_the_game(fragment, cause):
    shell = opened("#play?size=10")
    tap(shell, (2, 2))
    shell.follow(fragment)
    assert cause in shell.mode.status.text
    assert path_of(shell) == [(2, 2)]


@given(
    st.sampled_from(["play", "learn"]),
    st.dictionaries(
        st.sampled_from(["size", "start", "moves", "holes", "step", "order", "tokens", "speed"]),
        st.text("0123,x-%é٣ ", max_size=4),
    ),
)
def test_no_link_raises(mode, fields):
    shell = opened(f"#{mode}?" + "&".join(map("=".join, fields.items())))
    assert shell.mode.status.text
