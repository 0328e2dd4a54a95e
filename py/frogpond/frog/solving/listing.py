"""Every tour, one after another.

Plain backtracking is quickest where tours lie close together, but one early mistake can hold it
for ever. So whenever it has gone long without a tour, the prover clears the way to the next.
"""

from collections.abc import Iterator
from itertools import combinations

from frogpond.frog.boards.board import MAX_PLAY_SIDE, Board, Cell, require_sides
from frogpond.frog.boards.position import Position
from frogpond.frog.solving.verdict import prove
from frogpond.jobs import finish

# Jumps without a tour, before the prover is asked.
PATIENCE = 2000

Tour = tuple[Cell, ...]
# A path, its free pads, and how many more dead ends it can afford at most.
Branch = tuple[Tour, int, int]


def list_tours(position: Position) -> Iterator[Tour]:
    """Those that `count_tours` counts, so a closed tour comes once for each cycle."""
    board = position.board
    require_sides(board.rows, board.columns, MAX_PLAY_SIDE)
    if board.closed and len(position.path) < 2:
        return _cycles(board, position.landed().path[0])
    starts = [position] if position.path else map(position.jump, board.pads())
    return (tour for start in starts for tour in _continuations(start))


def _cycles(board: Board, start: Cell) -> Iterator[Tour]:
    """A cycle passes through the start between one pair of its neighbours."""
    for second, last in combinations(board.neighbours[start], 2):
        for tour in _continuations(Position(board, (last, start, second))):
            yield (*tour[1:], last)


def _continuations(position: Position) -> Iterator[Tour]:
    board, barren = position.board, PATIENCE
    stack: list[Branch] = [(position.path, position.free, int(not board.closed))]
    while stack:
        path, free, _ = branch = stack.pop()
        if not free:
            if Position(board, path).won:
                barren = 0
                yield path
        elif barren < PATIENCE:
            barren += 1
            stack += _branches(board, *branch)
        elif tour := finish(prove(Position(board, path))).tour:
            for pad in tour[len(path) :]:
                forks = {fork[0][-1]: fork for fork in _branches(board, *branch)}
                branch = forks.pop(pad)
                stack += forks.values()
            stack.append(branch)


def _branches(board: Board, path: Tour, free: int, spare: int) -> list[Branch]:
    """The jumps that leave no more pads with a single way in than the tour can end on."""
    around = free | board.closed << path[0]
    exits = [pad for pad in board.neighbours[path[-1]] if free >> pad & 1]
    dead_ends = [pad for pad in exits if (board.reach[pad] & around).bit_count() < 2]
    spare -= len(dead_ends)
    return [
        ((*path, pad), free ^ 1 << pad, still)
        for pad in exits
        if (still := spare + (pad in dead_ends)) >= 0
    ]
