"""A board with tokens on it, and the rules for adding one."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from frogpond.errors import BadInput
from frogpond.frog.boards.board import OFF_THE_FIELD, Board, Cell
from frogpond.words import say


class IllegalJump(BadInput):
    """A well-formed move that the rules forbid."""


@dataclass(frozen=True)
class Position:
    """The path runs from token 1 to the frog. `jump` and `replay` keep it legal."""

    board: Board
    path: tuple[Cell, ...] = ()

    @classmethod
    def replay(cls, board: Board, cells: Iterable[Cell]) -> "Position":
        tokens: dict[Cell, int] = {}
        here = None
        for cell in cells:
            _check_jump(board, tokens, here, cell)
            tokens[cell], here = len(tokens) + 1, cell
        return cls(board, tuple(tokens))

    def jump(self, cell: Cell) -> "Position":
        _check_jump(self.board, self.tokens, self.frog, cell)
        return Position(self.board, (*self.path, cell))

    def landed(self) -> "Position":
        """With the frog on the first pad, if it is not on the board yet."""
        return self if self.path else self.jump(next(self.board.pads()))

    def rewound(self, tokens: int) -> "Position":
        return Position(self.board, self.path[:tokens])

    @property
    def frog(self) -> Cell | None:
        return self.path[-1] if self.path else None

    @cached_property
    def tokens(self) -> dict[Cell, int]:
        return {cell: token for token, cell in enumerate(self.path, 1)}

    @cached_property
    def free(self) -> int:
        """The pads not yet eaten, as a bit mask."""
        return sum(1 << cell for cell in self.board.pads() if cell not in self.tokens)

    @property
    def pads_left(self) -> int:
        return self.board.pad_count - len(self.path)

    def legal_jumps(self) -> tuple[Cell, ...]:
        """Where the frog can go next; before it has landed, anywhere."""
        if self.frog is None:
            return tuple(self.board.pads())
        return self.exits(self.frog)

    def exits(self, cell: Cell) -> tuple[Cell, ...]:
        return tuple(pad for pad in self.board.neighbours[cell] if pad not in self.tokens)

    @property
    def won(self) -> bool:
        if self.pads_left:
            return False
        return not self.board.closed or closes(self.board, self.path[0], self.path[-1])

    @property
    def stuck(self) -> bool:
        return not self.won and not self.legal_jumps()


def closes(board: Board, first: Cell, last: Cell) -> bool:
    """Whether a full path is a cycle. There and back along one jump is not."""
    return board.pad_count > 2 and board.direction(last, first) is not None


def _check_jump(board: Board, tokens: dict[Cell, int], here: Cell | None, cell: Cell) -> None:
    if cell == OFF_THE_FIELD:
        raise IllegalJump(say("That jump would leave the field."))
    if cell in board.holes:
        raise IllegalJump(say("{cell} is open water, with no pad.", cell=board.name(cell)))
    if cell in tokens:
        message = "{cell} is already eaten: it holds token {token}."
        raise IllegalJump(say(message, cell=board.name(cell), token=tokens[cell]))
    if here is not None and board.direction(here, cell) is None:
        message = "{cell} is not one jump from {here}. {rule}"
        rule = board.piece.rule
        raise IllegalJump(say(message, cell=board.name(cell), here=board.name(here), rule=rule))
