"""The interfaces that the algorithms course asks for, on the same stack as everything else."""

import math
import time
from collections.abc import Sequence
from itertools import count
from random import Random

from frogpond.backtrack.stepping import Search
from frogpond.course.jumps import Coordinate, whole_number
from frogpond.frog.boards.board import MAX_PLAY_SIDE, Board, Cell
from frogpond.frog.boards.pieces import FROG, Piece, piece_named
from frogpond.frog.boards.position import Position
from frogpond.frog.searching.bitboards import FastFrog, warnsdorff
from frogpond.frog.solving.longest import LongestSearch
from frogpond.frog.solving.verdict import prove
from frogpond.frog.text.grid_writer import format_grid, token_table
from frogpond.jobs import Job, finish, within

USUAL_SECONDS = 30


class NoTourError(Exception):
    """The path that was asked for does not exist."""


class Field:
    """A square field with the frog's tokens on it."""

    def __init__(self, board: Board, path: Sequence[Cell]) -> None:
        self._board = board
        self._tokens = token_table(board, path)
        self._max_token = len(path)

    def size(self) -> int:
        return self._board.rows

    def max_token(self) -> int:
        return self._max_token

    def read_token(self, coordinate: Coordinate) -> int:
        """The token on a cell, or 0 where the frog has never been."""
        return self._tokens[_cell(self._board, coordinate)]

    def __str__(self) -> str:
        return format_grid(self._board, self._tokens)

    def __repr__(self) -> str:
        return f"<Field {self._board.size} with {self._max_token} tokens>"

    def _repr_svg_(self) -> str | None:
        """For a notebook. Tokens put out of sequence make no path, and are left to `print`."""
        from frogpond.frog.pictures.notebook import pond_svg

        cells = {token: cell for cell, token in enumerate(self._tokens) if token}
        path = [cells[token] for token in range(1, len(cells) + 1) if token in cells]
        return pond_svg(self._board, path) if len(path) == sum(map(bool, self._tokens)) else None


class SolveFrogField:
    def __init__(self, piece: str = "frog", seconds: float = USUAL_SECONDS) -> None:
        if not isinstance(piece, str):
            raise ValueError(f"piece must be a name or leaps such as '3x2', not {piece!r}")
        if not (isinstance(seconds, int | float) and seconds >= 0):
            raise ValueError(f"seconds must be a number from 0 up, not {seconds!r}")
        self._piece = piece_named(piece)
        # The frog's fields are all known to be settled quickly, or constructed.
        self._seconds = math.inf if self._piece == FROG else seconds

    def solve(self, field_size: int, start: Coordinate) -> Field:
        """A field that reads 1 to n² from the start."""
        landing = _landing(field_size, start, self._piece)
        if not (tour := self._in_time(_tour(landing))):
            raise NoTourError(f"a {landing.board.size} field has no tour from {start!r}")
        return Field(landing.board, tour)

    def partial_solve(self, field_size: int, start: Coordinate, maximum_token: int) -> Field:
        """Exactly that many tokens: the beginning of a tour if there is one, else any path."""
        landing = _landing(field_size, start, self._piece)
        area = landing.board.area
        if not 1 <= whole_number("maximum_token", maximum_token) <= area:
            raise ValueError(f"maximum_token must be from 1 to {area}, not {maximum_token}")
        path = self._in_time(_path(landing, maximum_token))
        return Field(landing.board, path[:maximum_token])

    def _in_time(self, search: Job[Sequence[Cell]]) -> Sequence[Cell]:
        if (path := finish(within(self._seconds, time.perf_counter, search))) is None:
            raise TimeoutError(
                f"no answer after {self._seconds:g} s: the path may or may not exist."
                " SolveFrogField(piece, seconds=...) searches for longer"
            )
        return path


def _landing(field_size: int, start: Coordinate, piece: Piece) -> Position:
    side = whole_number("field_size", field_size)
    board = Board(side, side, piece=piece)
    return Position(board, (_cell(board, start),))


def _cell(board: Board, coordinate: Coordinate) -> Cell:
    if not isinstance(coordinate, Coordinate):
        raise ValueError(f"expected a Coordinate, not {coordinate!r}")
    return board.cell(coordinate.x(), coordinate.y())


def _tour(landing: Position) -> Job[Sequence[Cell]]:
    """Empty if there is none."""
    # Restarts prove that there is no tour only on small fields, which is enough only for the frog.
    if landing.board.rows > MAX_PLAY_SIDE or landing.board.piece != FROG:
        return (yield from prove(landing)).tour
    solved = tour_by_restarts(landing)
    return solved.path if solved else ()


def _path(landing: Position, tokens: int) -> Job[Sequence[Cell]]:
    """A tour, or else the search for a longest path, until one has so many tokens or none can."""
    if tour := (yield from _tour(landing)):
        return tour
    search = LongestSearch(landing, is_lost=True)
    for _ in search.run():
        if not len(search.best) < tokens <= search.most:
            break
        yield None
    if len(search.best) < tokens:
        board, start = landing.board, landing.path[0]
        raise NoTourError(
            f"a {board.size} field has no path of {tokens} tokens from {board.name(start)}"
        )
    return search.best


def tour_by_restarts(start: Position) -> Position | None:
    """A tour that continues the position, or None once a search has exhausted its stack.

    An early mistake costs Warnsdorff's rule millions of steps to undo, while a fresh try with
    other tie-breaks usually succeeds at once.
    """
    ties, ways = Random(0), start.board.piece.directions
    orders = [ties.sample(ways, len(ways)) for _ in range(32)]

    def shuffled(frog: FastFrog) -> Sequence[int]:
        frog.order = ties.choice(orders)
        return warnsdorff(frog)

    attempts = count()
    while True:
        search = Search(frog := FastFrog(start, shuffled))
        # After the landing, a budget that creeps up: some attempt must end in a tour or a proof.
        search.run(1 + 2 * start.board.pad_count + 16 * next(attempts))
        if search.solved:
            return frog.position
        if not search.depth:
            return None
