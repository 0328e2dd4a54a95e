"""Sudoku, as Learn knows it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import isqrt
from typing import Self

from frogpond.backtrack.snapshot import Snapshot, StackEntry
from frogpond.backtrack.trace import Move
from frogpond.drawing.sheet import Sheet
from frogpond.problems.look import Look
from frogpond.problems.subject import Setting, Subject, Wording
from frogpond.problems.sudoku.picture import sudoku_sheet
from frogpond.problems.sudoku.problem import Sudoku
from frogpond.problems.sudoku.strategies import STRATEGIES
from frogpond.words import counted, phrase, say

PUZZLES = {
    phrase("Small"): "...1.1.43.......",
    phrase("Easy"): (
        "...1...793176..458.2..78..68.2.3.5611..8..7237.6....8.2.1.873.55739.1..2984....17"
    ),
    phrase("Medium"): (
        "..1..92.5592..6.4.4..........52....6..7.651.9.2...4...134.5.6..26834..9....68...."
    ),
    phrase("Hard"): (
        "3.......4.1...83...7.2.5..8.34......58..1..7......4..5......5...2..43...9.6...8.."
    ),
}


@dataclass(frozen=True)
class SudokuSubject(Subject):
    wording = Wording(
        phrase("Sudoku"),
        phrase("What happens next? Choose the digit for the outlined cell, or say that it pops."),
        tokens=phrase("Digits"),
    )
    kind = Sudoku
    strategies = STRATEGIES
    setting = Setting(
        "grid",
        phrase("Type or paste a Sudoku"),
        phrase("9×9 or 4×4, on one line or in rows, with a dot or 0 for each blank."),
        PUZZLES,
        is_text=True,
    )
    headings = (phrase("Depth"), phrase("Cell"), phrase("Digit"))

    # In reading order, with 0 for a blank.
    givens: tuple[int, ...]

    @classmethod
    def read(cls, fields: Mapping[str, str]) -> Self:
        grid = fields.get("grid", PUZZLES["Medium"])
        # A link that ends a sentence brings its full stop.
        return cls(tuple(Sudoku(grid.removesuffix(".") if len(grid) in (17, 82) else grid).grid))

    def fields(self) -> dict[str, str]:
        # Not dots: a link loses those at its end, as if they ended a sentence.
        return {"grid": "".join(map(str, self.givens))}

    @property
    def title(self) -> str:
        return f"{super().size} · {self.size}"

    @property
    def shape(self) -> tuple[int, int]:
        side = isqrt(len(self.givens))
        return side, side

    @property
    def goal(self) -> int:
        return self.givens.count(0)

    @property
    def size(self) -> str:
        return counted(self.goal, "one blank", "{n} blanks")

    @property
    def keypad(self) -> range:
        return range(1, self.shape[0] + 1)

    def problem(self) -> Sudoku:
        return Sudoku(self.fields()["grid"], self.rule)

    def sheet(self, look: Look) -> Sheet:
        return sudoku_sheet(look, *self.problems_in(look), self.givens)

    def ladder(self) -> list[Self]:
        return [replace(self.read({"grid": g}), strategy=self.strategy) for g in PUZZLES.values()]

    def opening(self) -> str:
        return super().opening() + self._blank_with_no_digit()

    def conclusion(self, snapshot: Snapshot) -> str:
        return super().conclusion(snapshot) + self._blank_with_no_digit()

    def _blank_with_no_digit(self) -> str:
        """Usually a mistyped given. The grid is not refused, since its search is worth watching."""
        sudoku = self.problem()
        for cell in sorted(sudoku.blanks):
            if len(sudoku.ruled_out(cell)) == sudoku.side:
                message = "No digit fits {cell}: each is already in its row, its column or its box."
                return f" {say(message, cell=self.cell_name(cell))}"
        return ""

    def move(self, move: Move) -> str:
        cell, digit, _ = move
        if digit is None:
            return super().move(move)
        return say("{digit} in {cell}", digit=digit, cell=self.cell_name(cell))

    def option(self, *choices: int) -> str:
        one, many = "digit {digits}", "digits {digits}"
        return counted(len(choices), one, many, digits=super().option(*choices))

    def row(self, entry: StackEntry) -> tuple[str, ...]:
        if entry.choice is None:
            return *super().row(entry), ""
        return str(entry.token), self.cell_name(entry.cell), str(entry.choice)
