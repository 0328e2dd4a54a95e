"""Tours of huge rectangles in linear time, by joining closed tours of small tiles.

Tiles are 5×5, except that the last row and column of tiles take the remainder. Each tile is joined
to the one on its left, and those in the first column to the one above.
"""

from array import array
from collections.abc import Iterator
from functools import cache
from random import Random

from frogpond.frog.boards.board import Board, Cell
from frogpond.frog.boards.pieces import Piece
from frogpond.frog.boards.position import Position
from frogpond.frog.solving.rotations import tour_by_rotations
from frogpond.jobs import Job, finish

TILE = 5
CELLS_PER_SLICE = 4096

Place = tuple[int, int]
Shape = tuple[int, int]
# Two jumps a-b and c-d in neighbouring tiles, where a-c and b-d are jumps too.
Splice = tuple[Place, Place, Place, Place]


def covers(board: Board) -> bool:
    return board.piece.tileable and not board.holes and min(board.rows, board.columns) >= TILE


def tour(board: Board, start: Cell) -> Job["array[int]"]:
    """A closed tour, beginning on any cell."""
    cycles = _Cycles(board)
    for top, height in _spans(board.rows):
        for left, width in _spans(board.columns):
            cycles.add_tile(top, left, (height, width))
            if not left % (TILE * 16):
                yield 0.6 * top / board.rows

    path = array("i")
    ahead, behind = cycles.ahead, cycles.behind
    previous, cell = start + behind[start], start
    for done in range(0, board.area, CELLS_PER_SLICE):
        for _ in range(min(CELLS_PER_SLICE, board.area - done)):
            path.append(cell)
            # Of a cell's two neighbours, go on to the one we did not come from.
            previous, cell = cell, 2 * cell + ahead[cell] + behind[cell] - previous
        yield 0.6 + 0.4 * done / board.area
    return path


class _Cycles:
    """For each cell, the offsets to its two neighbours on a cycle, in no particular order."""

    def __init__(self, board: Board) -> None:
        self.columns, self.piece = board.columns, board.piece
        self.ahead = array("h", [0]) * board.area
        self.behind = array("h", [0]) * board.area
        self._stamps: dict[Shape, list[tuple[array[int], array[int]]]] = {}

    def add_tile(self, top: int, left: int, shape: Shape) -> None:
        height, width = shape
        first = corner = top * self.columns + left
        for ahead, behind in self._stamp(shape):
            self.ahead[first : first + width] = ahead
            self.behind[first : first + width] = behind
            first += self.columns
        if left:
            self._join(corner, _splices(self.piece, shape, (height, TILE), (0, -TILE)))
        elif top:
            self._join(corner, _splices(self.piece, shape, (TILE, width), (-TILE, 0)))

    def _stamp(self, shape: Shape) -> list[tuple["array[int]", "array[int]"]]:
        if shape not in self._stamps:
            rows = [
                (array("h", [0]) * shape[1], array("h", [0]) * shape[1]) for _ in range(shape[0])
            ]
            for (row, column), (next_row, next_column) in _tile_jumps(self.piece, shape):
                offset = (next_row - row) * self.columns + next_column - column
                rows[row][0][column] = offset
                rows[next_row][1][next_column] = -offset
            self._stamps[shape] = rows
        return self._stamps[shape]

    def _join(self, corner: Cell, splices: list[Splice]) -> None:
        for splice in splices:
            a, b, c, d = (corner + row * self.columns + column for row, column in splice)
            if d - c in (self.ahead[c], self.behind[c]):  # An earlier join may have used it up.
                for cell, old, new in ((a, b, c), (b, a, d), (c, d, a), (d, c, b)):
                    side = self.ahead if self.ahead[cell] == old - cell else self.behind
                    side[cell] = new - cell
                return
        raise AssertionError("the tests join every arrangement of tiles")


def _spans(side: int) -> Iterator[tuple[int, int]]:
    last = side - side % TILE - TILE
    yield from ((start, TILE) for start in range(0, last, TILE))
    yield last, side - last


@cache
def _tile_jumps(piece: Piece, shape: Shape) -> list[tuple[Place, Place]]:
    landing, rng = Position(Board(*shape, piece=piece, closed=True), (0,)), Random(0)
    while not (cycle := finish(tour_by_rotations(landing, 500, rng))):
        pass
    places = [divmod(cell, shape[1]) for cell in cycle]
    return list(zip(places, places[1:] + places[:1], strict=True))


@cache
def _splices(piece: Piece, shape: Shape, other: Shape, offset: Place) -> list[Splice]:
    down, right = offset
    theirs = {
        ((c[0] + down, c[1] + right), (d[0] + down, d[1] + right))
        for jump in _tile_jumps(piece, other)
        for c, d in (jump, jump[::-1])
    }
    return [
        (a, b, c, d)
        for a, b in _tile_jumps(piece, shape)
        for c in _around(piece, a)
        for d in _around(piece, b)
        if (c, d) in theirs
    ]


def _around(piece: Piece, place: Place) -> list[Place]:
    return [(place[0] + down, place[1] + right) for down, right in piece.jumps]
