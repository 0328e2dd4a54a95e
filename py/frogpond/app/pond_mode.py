"""What the modes that show a frog board have in common."""

from dataclasses import replace
from typing import TYPE_CHECKING, Literal, NamedTuple

from frogpond.app.mode import Mode, command
from frogpond.frog.board import MAX_PLAY_SIDE, Board, Cell, require_sides
from frogpond.frog.notation import parse_size
from frogpond.frog.pieces import piece_named
from frogpond.frog.position import Position

if TYPE_CHECKING:
    from frogpond.app.shell import Shell


class Motion(NamedTuple):
    """The last change, for the view to animate. The state itself has already arrived."""

    kind: Literal["hop", "back"]
    origin: Cell | None
    began: float


class Tap(NamedTuple):
    cell: Cell
    # Where exactly, in cells from the board's top left corner, if a pointer made it.
    point: tuple[float, float] | None = None


class PondMode(Mode):
    def __init__(self, shell: "Shell") -> None:
        super().__init__(shell)
        self.motion: Motion | None = None

    @property
    def position(self) -> Position:
        raise NotImplementedError

    @property
    def board(self) -> Board:
        return self.position.board

    def on_board(self, board: Board) -> Mode:
        """This mode, afresh on another board."""
        raise NotImplementedError

    @command
    def new_board(self, size: str, piece: str = "", closed: str = "", holes: str = "") -> None:
        rows, columns = parse_size(size)
        require_sides(rows, columns, MAX_PLAY_SIDE)
        board = Board(rows, columns, piece=piece_named(piece or "frog"), closed=bool(closed))
        if holes and board.size == self.board.size:
            board = replace(board, holes=self.board.holes)
        self.shell.go(self.on_board(board))
