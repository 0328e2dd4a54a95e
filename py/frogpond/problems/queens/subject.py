"""N queens, as Learn knows it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from frogpond.backtrack.snapshot import StackEntry
from frogpond.backtrack.trace import CELL, CHOICE, Move
from frogpond.drawing.sheet import Sheet
from frogpond.problems.look import Look
from frogpond.problems.queens.picture import queens_sheet
from frogpond.problems.queens.problem import MAX_QUEENS, Queens, bad_size
from frogpond.problems.queens.strategies import STRATEGIES
from frogpond.problems.subject import Setting, Subject, Wording
from frogpond.words import counted, phrase

SIZES = {form: n for n in range(1, MAX_QUEENS + 1) for form in (f"{n}", f"{n}x{n}", f"{n}×{n}")}
# Beyond this, plain search can take millions of steps.
PLAIN_COPES_WITH = 21


@dataclass(frozen=True)
class QueensSubject(Subject):
    wording = Wording(
        phrase("Queens"),
        phrase("What happens next? Tap the square that gets a queen, or say that it pops."),
        tokens=phrase("Queens"),
    )
    kind = Queens
    strategies = STRATEGIES
    setting = Setting(
        "size",
        phrase("Number of queens"),
        phrase("From 1 to 30. No two may share a row, a column or a diagonal."),
        {str(n): str(n) for n in (4, 6, 8, 12, 20, 30)},
    )
    headings = (phrase("Queen"), phrase("Cell"))

    n: int

    @classmethod
    def read(cls, fields: Mapping[str, str]) -> Self:
        size = fields.get("size", "8")
        if not (n := SIZES.get("".join(size.lower().split()).lstrip("0"))):
            raise bad_size(size)
        return cls(n)

    def fields(self) -> dict[str, str]:
        return {"size": str(self.n)}

    @property
    def title(self) -> str:
        return counted(self.n, "One queen", "{n} queens")

    @property
    def shape(self) -> tuple[int, int]:
        return self.n, self.n

    @property
    def goal(self) -> int:
        return self.n

    @property
    def hopeless(self) -> bool:
        return self.strategy == "plain" and self.n > PLAIN_COPES_WITH

    def problem(self) -> Queens:
        return Queens(self.n, self.rule)

    def choice_at(self, top: StackEntry, cell: int) -> int | None:
        row, column = divmod(cell, self.n)
        return column + 1 if row + 1 == self.problem_at(top).row else None

    def sheet(self, look: Look) -> Sheet:
        return queens_sheet(look, *self.problems_in(look), self.n)

    def ladder(self) -> list[Self]:
        return [replace(self, n=n) for n in range(4, 21, 2)]

    def move(self, move: Move) -> str:
        return super().move(move) if move[CHOICE] is None else self.cell_name(move[CELL])

    def option(self, *choices: int) -> str:
        one, many = "column {columns}", "columns {columns}"
        return counted(len(choices), one, many, columns=super().option(*choices))
