"""A pond to solve, count, draw or share."""

import html
import random
import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from numbers import Real
from typing import Any, Literal

from frogpond.api.arguments import Place, Progress, content, place, string, whole, wrong
from frogpond.errors import BadInput
from frogpond.frog.boards.board import MAX_PLAY_SIDE, Board, require_sides
from frogpond.frog.boards.pieces import piece_named
from frogpond.frog.boards.position import Position
from frogpond.frog.pictures.notebook import pond_svg
from frogpond.frog.solving import tiling
from frogpond.frog.solving.counting import count_tours
from frogpond.frog.solving.estimating import Estimate, Estimator
from frogpond.frog.solving.listing import list_tours
from frogpond.frog.solving.longest import Longest, longest, short_reason
from frogpond.frog.solving.verdict import Verdict, decide
from frogpond.frog.text.assignment import Assignment
from frogpond.frog.text.grid_writer import format_path, token_table
from frogpond.frog.text.marking import mark
from frogpond.jobs import finish
from frogpond.ui.links import Link
from frogpond.ui.pond.links import position_fields

USUAL_SECONDS = 30
SECONDS_TO_ESTIMATE = 10


class Pond:
    """A board, and any tokens already on it. Cells are (row, column), counted from 1."""

    def __init__(
        self,
        rows: int,
        columns: int | None = None,
        *,
        holes: Iterable[Place] = (),
        piece: str = "frog",
        closed: bool = False,
    ) -> None:
        board = Board(whole("rows", rows), whole("columns", rows if columns is None else columns))
        if not isinstance(holes, Iterable):
            raise wrong("holes", "a list of cells, like [(1, 2), (3, 3)]", holes)
        if closed not in (True, False):
            raise wrong("closed", "True or False", closed)
        sunk = frozenset(board.cell(*place("Each hole", hole)) for hole in holes)
        jumper = piece_named(string("piece", piece))
        self._position = Position(replace(board, holes=sunk, piece=jumper, closed=bool(closed)))
        # How its text was read, where that took a choice.
        self.note = ""

    @classmethod
    def parse(
        cls,
        text: str | bytes,
        *,
        piece: str = "frog",
        closed: bool = False,
        start: Place | None = None,
    ) -> "Pond":
        """A grid in which a number is a token, # a hole and a dot a free pad.

        `start` says where token 1 is, for a grid that has none or can be read in two ways.
        """
        pond = cls(1, piece=piece, closed=closed)
        options, first = pond._position.board, None if start is None else place("start", start)
        marked = mark(content(text), Assignment(options.piece, start=first))
        if marked.verdict == "illegal":
            raise BadInput(marked.reason)
        board = replace(marked.position.board, closed=options.closed)
        pond._position = Position(board, marked.position.path)
        pond._position, pond.note = pond.position(first), marked.note
        return pond

    @property
    def size(self) -> tuple[int, int]:
        return self._position.board.rows, self._position.board.columns

    @property
    def path(self) -> list[tuple[int, int]]:
        """The cells of the tokens that are already on it, from token 1."""
        return [*map(self._position.board.place, self._position.path)]

    def solve(
        self,
        start: Place | None = None,
        seconds: float = USUAL_SECONDS,
        *,
        progress: Progress = None,
    ) -> "Answer":
        """Find a tour, or prove that there is none. The start defaults to the first pad."""
        position = self.position(start).landed()
        verdict = finish(decide(position, _seconds(seconds), time.perf_counter), progress)
        return Answer(position, verdict, self.note)

    def longest(
        self,
        start: Place | None = None,
        seconds: float = USUAL_SECONDS,
        *,
        progress: Progress = None,
    ) -> "LongestPath":
        """The path that eats the most pads, from one start or from any."""
        position = self.position(start)
        found = finish(longest(position, _seconds(seconds), time.perf_counter), progress)
        return LongestPath(position, found, self.note)

    def count(self, start: Place | None = None, *, progress: Progress = None) -> int:
        """The tours from one start or from all. A closed tour counts once for each cycle."""
        return finish(count_tours(self.position(start)), progress).tours

    def tours(self, start: Place | None = None) -> Iterator[list[tuple[int, int]]]:
        """The paths that `count` counts, each found when it is asked for."""
        position = self.position(start)
        return ([*map(position.board.place, tour)] for tour in list_tours(position))

    def estimate(
        self,
        start: Place | None = None,
        seconds: float = SECONDS_TO_ESTIMATE,
        *,
        progress: Progress = None,
    ) -> Estimate:
        """About how many tours `count` would find, with a 95% interval, from a random sample."""
        if not isinstance(seconds, Real) or not 0 <= float(seconds) < float("inf"):
            raise wrong("seconds", "a finite number from 0 up", seconds)
        estimator = Estimator(self.position(start), random.Random(random.getrandbits(64)))
        return finish(estimator.run_for(float(seconds), time.perf_counter), progress)

    def link(self, site: str = "") -> str:
        """What opens it in the page, after the address of a `site` if one is given."""
        board, mode = self._position.board, "play"
        if max(self.size) > MAX_PLAY_SIDE and tiling.covers(board) and len(self._position.path) < 2:
            mode = "tour"
        else:
            require_sides(*self.size, MAX_PLAY_SIDE)
        return string("site", site) + str(Link(mode, position_fields(self._position)))

    def position(self, start: Place | None = None) -> Position:
        """As the engines take it. Not part of the stable interface."""
        position, board = self._position, self._position.board
        if start is None:
            return position
        cell = board.cell(*place("start", start))
        if position.path and position.path[0] != cell:
            raise BadInput(f"The start disagrees with token 1, on {board.name(position.path[0])}.")
        return position if position.path else position.jump(cell)

    def __eq__(self, other: object) -> bool:
        return self._position == other._position if isinstance(other, Pond) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._position)

    def __str__(self) -> str:
        return format_path(self._position.board, self._position.path)

    def __repr__(self) -> str:
        board = self._position.board
        counts = {"holes": len(board.holes), "tokens": len(self._position.path)}
        facts = [board.size, board.piece.name_unless_default, "closed" * board.closed]
        facts += [f"{what}: {n}" for what, n in counts.items() if n]
        return f"<Pond {', '.join(filter(None, facts))}>"

    def _repr_svg_(self) -> str | None:
        return pond_svg(self._position.board, self._position.path)


def _seconds(seconds: float) -> float:
    if not isinstance(seconds, Real) or not float(seconds) >= 0:
        raise wrong("seconds", "a number from 0 up", seconds)
    return float(seconds)


class Answer:
    """What `Pond.solve` found. Only "undecided" comes without a proof."""

    def __init__(self, asked: Position, found: Verdict, note: str) -> None:
        self._asked, self._found = asked, found
        self.verdict: Literal["solvable", "impossible", "undecided"] = found.answer
        self.reason = f"{found.reason.text} {note}".strip()

    @cached_property
    def path(self) -> list[tuple[int, int]]:
        """The tour from token 1, or an empty list."""
        return [*map(self._asked.board.place, self._found.tour)]

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        import numpy as np

        board = self._asked.board
        tokens = np.array(token_table(board, self._found.tour), dtype or int)
        return tokens.reshape(board.rows, board.columns)

    def __str__(self) -> str:
        if self.verdict == "solvable":
            return format_path(self._asked.board, self._found.tour)
        opening = "Impossible: there is no tour." if self.verdict == "impossible" else "Undecided."
        return f"{opening} {self.reason}"

    def __repr__(self) -> str:
        tokens = f"{len(self._found.tour):,} tokens" if self._found.tour else ""
        return f"<Answer {self.verdict}: {'. '.join(filter(None, (tokens, self.reason)))}>"

    def _repr_svg_(self) -> str | None:
        path = self._found.tour or self._asked.path
        return pond_svg(self._asked.board, path, self._found.reason.pads)

    def _repr_html_(self) -> str | None:
        """The picture alone would not give the reason."""
        if not self.reason:
            return None
        caption = self.reason if self._found.tour else str(self)
        return f"<div>{self._repr_svg_() or ''}<p>{html.escape(caption)}</p></div>"


class LongestPath:
    """What `Pond.longest` found. No path has more than `most` tokens."""

    def __init__(self, asked: Position, found: Longest, note: str) -> None:
        self._board, self._found = asked.board, found
        self.most, self.proved = found.most, found.proved
        sentences = [note]
        if len(found.path) < asked.board.pad_count:
            why = short_reason(asked)
            sentences = [found.describe(asked), why.text if why else "", note]
        self.reason = " ".join(filter(None, sentences))

    @cached_property
    def path(self) -> list[tuple[int, int]]:
        """From token 1. Empty if the pond is closed, and no path was found that closes."""
        return [*map(self._board.place, self._found.path)]

    def __str__(self) -> str:
        return format_path(self._board, self._found.path)

    def __repr__(self) -> str:
        bound = "proved" if self.proved else f"none has more than {self.most:,}"
        return f"<LongestPath of {len(self._found.path):,} tokens: {bound}>"

    def _repr_svg_(self) -> str | None:
        return pond_svg(self._board, self._found.path)
