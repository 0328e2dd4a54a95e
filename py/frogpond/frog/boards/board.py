"""A board is cells plus a set of jumps."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from frogpond.errors import BadInput
from frogpond.frog.boards.pieces import FROG, Piece
from frogpond.words import say

# Cells are numbered row by row from 0. People see (row, column) from 1.
Cell = int
OFF_THE_FIELD: Cell = -1

MAX_SIDE = 1000
# Boards up to this side can be played and searched; larger ones only have tours constructed.
MAX_PLAY_SIDE = 30


@dataclass(frozen=True)
class Board:
    rows: int
    columns: int
    holes: frozenset[Cell] = frozenset()
    piece: Piece = FROG
    closed: bool = False

    def __post_init__(self) -> None:
        if min(self.rows, self.columns) < 1:
            raise BadInput(say("A board needs at least one row and one column."))
        require_sides(self.rows, self.columns, MAX_SIDE)
        if not self.pad_count:
            raise BadInput(say("This pond is all holes. It needs at least one pad."))

    @property
    def size(self) -> str:
        return f"{self.rows}×{self.columns}"

    @property
    def area(self) -> int:
        return self.rows * self.columns

    @property
    def pad_count(self) -> int:
        return self.area - len(self.holes)

    def pads(self) -> Iterator[Cell]:
        return (cell for cell in range(self.area) if cell not in self.holes)

    def cell(self, row: int, column: int) -> Cell:
        if not (1 <= row <= self.rows and 1 <= column <= self.columns):
            message = "({row},{column}) is off the {size} board. Rows and columns count from 1."
            raise BadInput(say(message, row=row, column=column, size=self.size))
        return (row - 1) * self.columns + column - 1

    def place(self, cell: Cell) -> tuple[int, int]:
        row, column = divmod(cell, self.columns)
        return row + 1, column + 1

    def colour(self, cell: Cell) -> int:
        """0 or 1, as on a chessboard."""
        return sum(self.place(cell)) % 2

    def name(self, cell: Cell) -> str:
        return "({},{})".format(*self.place(cell))

    def direction(self, here: Cell, there: Cell) -> int | None:
        """The direction of the jump between two cells, if they are one jump apart."""
        columns = self.columns
        jump = (there // columns - here // columns, there % columns - here % columns)
        return self.piece.jumps.index(jump) + 1 if jump in self.piece.jumps else None

    def aim(self, cell: Cell, direction: int) -> Cell:
        """The cell that a jump comes down on, hole or not."""
        down, right = self.piece.jumps[direction - 1]
        row, column = cell // self.columns + down, cell % self.columns + right
        inside = 0 <= row < self.rows and 0 <= column < self.columns
        return row * self.columns + column if inside else OFF_THE_FIELD

    @cached_property
    def lands(self) -> tuple[tuple[Cell, ...], ...]:
        """lands[cell][direction] is the pad reached, or OFF_THE_FIELD. Direction 0 stays put."""
        pads, ways = {cell: cell for cell in self.pads()}, self.piece.directions
        return tuple(
            (cell, *[pads.get(self.aim(cell, way), OFF_THE_FIELD) for way in ways])
            for cell in range(self.area)
        )

    @cached_property
    def neighbours(self) -> tuple[tuple[Cell, ...], ...]:
        """The pads one jump from each cell, clockwise from north."""
        return tuple(tuple(c for c in lands[1:] if c != OFF_THE_FIELD) for lands in self.lands)

    @cached_property
    def reach(self) -> tuple[int, ...]:
        """The same neighbours as bit masks."""
        return tuple(sum(1 << cell for cell in cells) for cells in self.neighbours)

    @cached_property
    def shifts(self) -> tuple[tuple[int, int], ...]:
        """For each jump down or right: how far it moves a bit, and the cells that can make it."""
        return tuple(
            (shift, sum(1 << cell for cell in self.pads() if self.lands[cell][way] >= 0))
            for way, (down, right) in enumerate(self.piece.jumps, 1)
            if (shift := down * self.columns + right) > 0
        )


def require_sides(rows: int, columns: int, limit: int) -> None:
    if max(rows, columns) > limit:
        message = "{rows}×{columns} is too big: the limit here is {limit}×{limit}."
        raise BadInput(say(message, rows=rows, columns=columns, limit=limit))


def cells_of(mask: int) -> Iterator[Cell]:
    """The cells in a bit mask, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def flood(start: int, reach: Sequence[int], within: int) -> int:
    """All of `within` that can be reached from `start`. Each is a bit mask, as is `reach[cell]`."""
    unseen, waiting = within & ~start, start
    while waiting and unseen:
        cell = waiting.bit_length() - 1
        found = reach[cell] & unseen
        unseen ^= found
        waiting ^= found | 1 << cell
    return within ^ unseen
