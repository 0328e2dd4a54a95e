"""The puzzle as a backtracking problem. A choice is a direction.

The page shows the five methods of a problem as they stand here: keep their lines short for a phone.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from frogpond.frog.boards.board import OFF_THE_FIELD, Board, Cell
from frogpond.frog.boards.pieces import LANDING
from frogpond.frog.boards.position import Position, closes
from frogpond.words import phrase

OFF, EATEN, HOLE = phrase("off the field"), phrase("already eaten"), phrase("a hole")

# Given the frog that has just landed, the directions to try, in order.
Rule = Callable[[Any], Sequence[int]]


class Frog:
    """Continues a position. The earlier tokens stay put, and the first choice is to land again."""

    def __init__(self, start: Position, strategy: Rule, order: Sequence[int] = ()) -> None:
        self.start, self.board = start, start.board
        self.strategy, self.order = strategy, order or start.board.piece.directions
        self.aims, self.holes = _aims(start.board), start.board.holes
        self.here = start.path[-1]
        self.behind: list[Cell] = []
        self.eaten = [cell in start.tokens for cell in range(start.board.area)]
        self.eaten[self.here] = False
        self.pads_left = start.pads_left + 1

    def choices(self) -> Sequence[int]:
        if not self.behind:
            return [LANDING]
        return self.strategy(self)

    def refusal(self, way: int) -> str | None:
        cell = self.aims[self.here][way]
        if cell == OFF_THE_FIELD:
            return OFF
        if self.eaten[cell]:
            return EATEN
        if cell in self.holes:
            return HOLE
        return None

    def apply(self, way: int) -> None:
        self.behind.append(self.here)
        self.here = self.aims[self.here][way]
        self.eaten[self.here] = True  # mark
        self.pads_left -= 1

    def undo(self) -> None:
        self.pads_left += 1
        self.eaten[self.here] = False  # unmark
        self.here = self.behind.pop()

    def solved(self) -> bool:
        return not self.pads_left and self.may_end()

    def may_end(self) -> bool:
        return not self.board.closed or closes(self.board, self.start.path[0], self.here)

    def target(self, way: int) -> Cell:
        return self.aims[self.here][way]

    def free_pads(self) -> list[Cell]:
        return [pad for pad in self.board.pads() if not self.eaten[pad]]

    def exits(self, pad: Cell) -> int:
        """How many free pads are one jump from it."""
        return sum([not self.eaten[other] for other in self.board.neighbours[pad]])

    def links(self, pad: Cell) -> int:
        """Its exits and, in a closed tour, the jump home."""
        home = self.board.closed and self.start.path[0] in self.board.neighbours[pad]
        return self.exits(pad) + home

    @property
    def position(self) -> Position:
        return Position(self.board, (*self.start.path[:-1], *self.behind[1:], self.here))


@lru_cache(maxsize=4)
def _aims(board: Board) -> list[tuple[Cell, ...]]:
    """Like `Board.lands`, but a jump may come down in a hole."""
    ways = board.piece.directions
    return [(cell, *[board.aim(cell, way) for way in ways]) for cell in range(board.area)]
