"""What grading gives. It is all plain data, and so may be stored and read back."""

import math
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from frogpond.course.grading.copies import Grams, Similar
from frogpond.course.watching.watch import Setup
from frogpond.frog.boards.board import Board
from frogpond.frog.boards.pieces import piece_named
from frogpond.frog.boards.position import Position


class Check(NamedTuple):
    name: str
    title: str
    # What it earns or, if it is a rule, what breaking it costs. With none, it is advice.
    points: float = 1

    @property
    def interface(self) -> str:
        return self.name.partition(".")[0]

    @property
    def is_rule(self) -> bool:
        return self.interface == "rules"


class Replay(NamedTuple):
    """A search that a check asked for, so that it can be watched."""

    piece: str
    side: int
    row: int
    column: int
    # For `partial_solve`.
    tokens: int | None
    # What the submission counts its rows and columns from.
    origin: int
    work: int

    @property
    def setup(self) -> Setup:
        board = Board(self.side, self.side, piece=piece_named(self.piece))
        start = Position(board, (board.cell(self.row, self.column),))
        return Setup(start, True, work=self.work, tokens=self.tokens, origin=self.origin)


class Failure(NamedTuple):
    # The calls of the check, up to the one that went wrong.
    called: tuple[str, ...]
    expected: str
    got: str
    path: str = ""
    line: int = 0
    replay: Replay | None = None
    # The end of what those calls printed.
    printed: str = ""


class Result(NamedTuple):
    check: Check
    failure: Failure | None = None
    # The name of the failed check on whose account this one was skipped.
    cause: str = ""

    @property
    def status(self) -> str:
        if self.failure:
            return "failed" if self.check.points else "advice"
        return "skipped" if self.cause else "passed"

    @property
    def line(self) -> int | None:
        return (self.failure and self.failure.line) or None


class Report(NamedTuple):
    name: str
    # None at all if it could not be run here, which is not the student's doing: see its notes.
    results: list[Result]
    # The side of the largest field that it solved, or 0.
    reach: int = 0
    # What the teacher should look at.
    notes: Sequence[str] = ()
    fingerprint: Hashable = None
    same_as: Sequence[str] = ()
    # The platform's, for the student.
    id: str | None = None
    # The paths of those that were graded: none, if there was nothing to grade.
    files: Sequence[str] = ()
    grams: Grams = frozenset()
    similar_to: Sequence[Similar] = ()

    def named(self, status: str) -> list[str]:
        return [result.check.name for result in self.results if result.status == status]

    def earned(self, result: Result) -> float:
        """Keeping a rule earns nothing. Breaking it costs, unless it has cost checks already."""
        check = result.check
        if not check.is_rule:
            return check.points if result.status == "passed" else 0
        has_cost = any(one.cause == check.name and one.check.points for one in self.results)
        return -check.points if result.failure and not has_cost else 0

    @property
    def out_of(self) -> float:
        return rounded(math.fsum(r.check.points for r in self.results if not r.check.is_rule))

    @property
    def points(self) -> float:
        return rounded(max(0, math.fsum(map(self.earned, self.results))))

    @property
    def score(self) -> float:
        return self.points / self.out_of if self.results else 0


def rounded(points: float) -> float:
    """To hundredths, and an int if it is whole, so that it prints as 28 and not 28.0."""
    points = round(points, 2)
    return int(points) if points == int(points) else points
