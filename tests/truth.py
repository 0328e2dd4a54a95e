"""Independent truth: recorded results, and the rules written again as simply as can be."""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from frogpond.frog.boards.position import Position

Place = tuple[int, int]

DATA = Path(__file__).parent / "data"
# The two sides of each jump, the shorter first. All but the first two are added by tests.
LEAPS = {
    "frog": [[0, 3], [2, 2]],
    "knight": [[1, 2]],
    "wazir": [[0, 1]],
    "ferz": [[1, 1]],
    "gnu": [[1, 2], [1, 3]],
    "spider": [[1, 2], [2, 3], [1, 4]],
    "walker": [[0, 1], [0, 2], [1, 2]],
}


@cache
def recorded(name: str) -> Any:
    return json.loads((DATA / name).read_bytes())


@cache
def leaps_of(piece: str) -> list[list[int]]:
    return LEAPS.get(piece) or [sorted(map(int, leap.split("x"))) for leap in piece.split(",")]


def is_jump(a: Sequence[int], b: Sequence[int], piece: str = "frog") -> bool:
    sides = sorted([abs(a[0] - b[0]), abs(a[1] - b[1])])
    return sides in leaps_of(piece)


def rectangle(rows: int, columns: int) -> set[Place]:
    return {(row, column) for row in range(1, rows + 1) for column in range(1, columns + 1)}


def is_path(places: Iterable[Sequence[int]], pads: set[Place], piece: str = "frog") -> bool:
    places = [tuple(place) for place in places]
    distinct = len(set(places)) == len(places) and set(places) <= pads
    return distinct and all(is_jump(a, b, piece) for a, b in pairwise(places))


def is_tour(
    places: Sequence[Sequence[int]], pads: set[Place], piece: str = "frog", closed: bool = False
) -> bool:
    if len(places) != len(pads) or not is_path(places, pads, piece):
        return False
    return not closed or (len(pads) > 2 and is_jump(places[0], places[-1], piece))


def all_tours(
    path: Iterable[Place], pads: set[Place], piece: str = "frog", closed: bool = False
) -> Iterator[list[Place]]:
    """Exhaustive search, with no cleverness at all."""
    neighbours = {a: [b for b in pads if is_jump(a, b, piece)] for a in pads}

    def extend(path: list[Place]) -> Iterator[list[Place]]:
        if len(path) == len(pads) and is_tour(path, pads, piece, closed):
            yield path
        for place in neighbours[path[-1]] if path else pads:
            if place not in path:
                yield from extend([*path, place])

    return extend(list(path))


def most_tokens(path: Sequence[Place], pads: set[Place], piece: str, closed: bool) -> int:
    """Of any path that begins so, by exhaustive search. A closed one must end next to its start."""
    neighbours = {a: [b for b in pads if is_jump(a, b, piece)] for a in pads}

    def most(path: list[Place]) -> int:
        counts = not closed or (len(path) > 2 and path[0] in neighbours[path[-1]])
        onward = [place for place in (neighbours[path[-1]] if path else pads) if place not in path]
        return max([len(path) * counts, *(most([*path, place]) for place in onward)])

    return most(list(path))


def described(position: Position) -> tuple[list[Place], set[Place], str, bool]:
    """A position in the terms above: path, pads, piece, closed."""
    board = position.board
    pads = {board.place(cell) for cell in board.pads()}
    return [board.place(cell) for cell in position.path], pads, board.piece.name, board.closed
