"""Makes ponds that have exactly one solution, and grades them.

A random shape almost never has just one, so a pond is grown backwards from its last pad. Each new
pad becomes the start, and stays only if the count is still one; when none can, some are taken away.

The daily pond depends on every choice made here, so none may change. For the same reason all chance
comes from `Random.random`, the one method that Python keeps fixed.
"""

from datetime import date
from itertools import islice
from random import Random

from frogpond.backtrack.stepping import Search
from frogpond.frog.boards.board import Board, Cell
from frogpond.frog.boards.position import Position
from frogpond.frog.searching.bitboards import FastFrog, pruning
from frogpond.frog.solving.verdict import prove
from frogpond.jobs import Job

# The smallest square that leaves room for so many pads.
SIDES = ((8, 5), (16, 6), (26, 7), (36, 8), (48, 9))
# From Monday to Sunday.
DAILY_PADS = (16, 18, 20, 22, 24, 26, 28)


def grade(puzzle: Position, limit: int) -> int:
    """The nodes that a search with dead-end pruning visits to find the tour and rule out others.

    Counting stops at the limit.
    """
    steps = islice(Search(FastFrog(puzzle, pruning)).steps(), 2 * limit)
    return (sum(1 for _ in steps) + 1) // 2


def _has_another_tour(start: Position, intended: Cell) -> Job[bool]:
    """After the intended first jump there is known to be just one way, so try the others."""
    for cell in start.legal_jumps():
        if cell != intended and (yield from prove(start.jump(cell))).tour:
            return True
    return False


def generate(pads: int, seed: int) -> Job[Position]:
    rng = Random(seed)
    side = next(side for most, side in SIDES if pads <= most)
    cells, neighbours = frozenset(range(side * side)), Board(side, side).neighbours

    def pond(path: list[Cell]) -> Position:
        return Position(Board(side, side, cells - set(path)), (path[0],))

    def dullness(cell: Cell) -> float:
        """A pad with more neighbours brings more wrong turns."""
        return 2 * rng.random() - sum(pad in path for pad in neighbours[cell])

    path: list[Cell] = []
    while len(path) < pads:
        path = path or [int(rng.random() * len(cells))]
        for cell in sorted((pad for pad in neighbours[path[0]] if pad not in path), key=dullness):
            yield len(path) / pads
            if not (yield from _has_another_tour(pond([cell, *path]), path[0])):
                path = [cell, *path]
                break
        else:
            path = path[1 + int(len(path) * rng.random() ** 3) :]
    return pond(path)


def daily(day: date) -> Job[Position]:
    return generate(DAILY_PADS[day.weekday()], day.toordinal())
