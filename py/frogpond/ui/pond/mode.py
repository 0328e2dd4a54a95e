"""What modes that show a pond share: taps, the form for a new board, and noting help."""

import math
from dataclasses import replace

from frogpond.drawing.sheet import Tap
from frogpond.frog.boards.board import MAX_PLAY_SIDE, Board, Cell, require_sides
from frogpond.frog.boards.notation import parse_size
from frogpond.frog.boards.pieces import piece_named
from frogpond.frog.boards.position import Position
from frogpond.frog.pictures.scene import Motion
from frogpond.frog.text.grid_writer import format_path
from frogpond.ui.commands import about, command
from frogpond.ui.context import Context
from frogpond.ui.links import Link
from frogpond.ui.mode import Mode
from frogpond.ui.pond.links import position_fields
from frogpond.words import say

MAX_FILE_BYTES = 2_000_000
NEAR_MISS_CELLS = 0.8


def aimed_at(tap: Tap, position: Position) -> Cell:
    """A near miss on a legal pad counts as that pad."""
    legal = position.legal_jumps()
    if not (point := tap.point) or tap.cell in legal or not (legal and position.path):
        return tap.cell

    def distance(cell: Cell) -> float:
        row, column = position.board.place(cell)
        return math.dist(point, (column - 0.5, row - 0.5))

    nearest = min(legal, key=distance)
    return nearest if distance(nearest) <= NEAR_MISS_CELLS else tap.cell


def help_subject(board: Board) -> str:
    """The name that help on this pond is kept under, or nothing for a field with no holes.

    It leaves out the start, since a tour from elsewhere may be the answer run backwards.
    """
    if not board.holes:
        return ""
    return " ".join(position_fields(Position(replace(board, closed=False))).values())


def note_pond_help(context: Context, board: Board, kind: str, count: int = 1) -> None:
    if count and (subject := help_subject(board)):
        context.results.note_help(subject, kind, count)


def board_from_form(current: Board, size: str, piece: str, closed: str, holes: str) -> Board:
    jumper = piece_named(piece or "frog")
    with about("size"):
        rows, columns = parse_size(size)
        require_sides(rows, columns, MAX_PLAY_SIDE)
        board = Board(rows, columns, piece=jumper, closed=bool(closed))
    if holes and board.size == current.size:
        board = replace(board, holes=current.holes)
    return board


class WatchedPond:
    """Notes, once for each board, that a solver was seen at work on it."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._board: Board | None = None

    def note(self, board: Board) -> None:
        if board != self._board:
            self._board = board
            note_pond_help(self._context, board, "watched")


class PondMode(Mode):
    """A mode that is about a pond and nothing else."""

    max_file_bytes = MAX_FILE_BYTES

    def __init__(self, context: Context) -> None:
        super().__init__(context)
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

    def link_for_files(self) -> Link | None:
        return Link("play", position_fields(self.position))

    @command
    def copy_text(self) -> None:
        grid = format_path(self.board, self.position.path)
        self.context.platform.copy(grid + "\n", say("The board is copied as text."))

    @command
    def new_board(self, size: str, piece: str = "", closed: str = "", holes: str = "") -> None:
        self.go(self.on_board(board_from_form(self.board, size, piece, closed, holes)))
