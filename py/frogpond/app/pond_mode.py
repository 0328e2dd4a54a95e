"""What the modes that show a frog board have in common."""

import math
from dataclasses import replace
from typing import TYPE_CHECKING, Literal, NamedTuple

from frogpond.app.mode import File, Mode, command
from frogpond.app.progress import MAX_FILE_BYTES, Progress, is_progress_file
from frogpond.frog.board import MAX_PLAY_SIDE, Board, Cell, require_sides
from frogpond.frog.grid_writer import format_path
from frogpond.frog.notation import parse_size
from frogpond.frog.pieces import piece_named
from frogpond.frog.position import Position
from frogpond.words import say

if TYPE_CHECKING:
    from frogpond.app.marker import Marker
    from frogpond.app.shell import Shell

NEAR_MISS_CELLS = 0.8


class Motion(NamedTuple):
    """The last change, for the view to animate. The state itself has already arrived."""

    kind: Literal["hop", "back"]
    origin: Cell | None
    began: float


class Tap(NamedTuple):
    cell: Cell
    # Where exactly, in cells from the board's top left corner, if a pointer made it.
    point: tuple[float, float] | None = None

    def aimed_at(self, position: Position) -> Cell:
        """A near miss on a legal pad counts as that pad."""
        legal = position.legal_jumps()
        if not (point := self.point) or self.cell in legal or not (legal and position.path):
            return self.cell

        def distance(cell: Cell) -> float:
            row, column = position.board.place(cell)
            return math.dist(point, (column - 0.5, row - 0.5))

        nearest = min(legal, key=distance)
        return nearest if distance(nearest) <= NEAR_MISS_CELLS else self.cell


class PondMode(Mode):
    max_file_bytes = MAX_FILE_BYTES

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

    def open_files(self, files: list[File]) -> None:
        data = files[0][1] if len(files) == 1 else None
        if data and is_progress_file(data):
            Progress(self.shell).merge(data)
        else:
            self.marker.take(files, self.board.piece.name)

    @property
    def marker(self) -> "Marker":
        from frogpond.app.marker import Marker

        return self.shell.shared(Marker)

    @command
    def open_text(self, text: str) -> None:
        self.open_files([("", text.encode(errors="replace"))])

    @command
    def copy_text(self) -> None:
        grid = format_path(self.board, self.position.path)
        self.shell.platform.copy(grid + "\n", say("The board is copied as text."))

    @command
    def new_board(self, size: str, piece: str = "", closed: str = "", holes: str = "") -> None:
        rows, columns = parse_size(size)
        require_sides(rows, columns, MAX_PLAY_SIDE)
        board = Board(rows, columns, piece=piece_named(piece or "frog"), closed=bool(closed))
        if holes and board.size == self.board.size:
            board = replace(board, holes=self.board.holes)
        self.shell.go(self.on_board(board))
