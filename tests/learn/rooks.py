"""A problem from outside the package, with only what `Subject` requires."""

from dataclasses import dataclass

from frogpond.backtrack.problem import Strategy
from frogpond.drawing.cells import CELL
from frogpond.drawing.shapes import Path, flat
from frogpond.drawing.sheet import Sheet
from frogpond.frog.boards.notation import parse_count
from frogpond.problems.look import Squares
from frogpond.problems.subject import Subject, Wording


class Rooks:
    """One in every row and every column. A choice is a column."""

    def __init__(self, n, strategy):
        self.n, self.strategy, self.columns = n, strategy, []

    def choices(self):
        return self.strategy(self)

    def refusal(self, column):
        return "taken" if column in self.columns else None

    def apply(self, column):
        self.columns.append(column)

    def undo(self):
        self.columns.pop()

    def solved(self):
        return len(self.columns) == self.n

    @property
    def here(self):
        return (len(self.columns) - 1) * self.n + self.columns[-1] - 1


def from_the_left(rooks):
    return range(1, rooks.n + 1)


@dataclass(frozen=True)
class RooksSubject(Subject):
    wording = Wording("Rooks", "Which column is next?", tokens="Rooks")
    kind = Rooks
    strategies = {"plain": Strategy("Plain", from_the_left)}  # noqa: RUF012

    n: int

    @classmethod
    def read(cls, fields):
        return cls(parse_count(fields.get("size", "3")))

    def fields(self):
        return {"size": str(self.n)}

    title = property(lambda self: f"{self.n} rooks")
    shape = property(lambda self: (self.n, self.n))
    goal = property(lambda self: self.n)
    keypad = property(lambda self: range(1, self.n + 1))

    def problem(self):
        return Rooks(self.n, self.rule)

    def ladder(self):
        return [RooksSubject(n) for n in (2, 4)]

    def sheet(self, look):
        cells = {entry.cell: (entry.token, "rook") for entry in look.snapshot.stack[1:]}
        side = self.n * CELL
        picture = flat(side, side, [Path(Squares(self.n).boxes(cells), "ink")])
        return Sheet(self.n, self.n, lambda _: picture, cells, "empty", self.title)
