"""One grid of numbers, pasted or dropped on the board."""

import re

from frogpond.decoding import decode
from frogpond.errors import BadInput
from frogpond.frog.boards.board import MAX_PLAY_SIDE
from frogpond.frog.boards.pieces import Piece
from frogpond.frog.text.assignment import Assignment
from frogpond.frog.text.following import Marked
from frogpond.frog.text.marking import mark
from frogpond.problems.sudoku import reader as sudoku_reader
from frogpond.tabs.play.coach import Finding
from frogpond.ui.links import Link
from frogpond.ui.mode import File
from frogpond.words import say

# One line of 81 signs, or nine of nine.
SUDOKU_SHAPE = re.compile(rb"^[\d.]{81}|^(?:[\d.]{9}\r?\n){9}", re.MULTILINE)


def are_for_teachers(files: list[File]) -> bool:
    return len(files) > 1 or files[0][0].lower().endswith((".py", ".zip"))


def read_grid(data: bytes | None, piece: Piece) -> Marked | Link:
    """A frog's grid or, for a Sudoku, the link that opens it."""
    if data is None:
        raise BadInput(say("This could not be opened. Is it a folder?"))
    try:
        marked = mark(data, Assignment(piece), MAX_PLAY_SIDE)
    except BadInput:
        if SUDOKU_SHAPE.search(data):  # Then only the Sudoku's reader can say what is wrong.
            return _sudoku_link(sudoku_reader.read_grid(decode(data)))
        if digits := _sudoku_in(data):
            return _sudoku_link(digits)
        raise
    if marked.verdict == "illegal" and _repeats_many(digits := _sudoku_in(data)):
        return _sudoku_link(digits)
    return marked


def _sudoku_in(data: bytes) -> list[int]:
    try:
        return sudoku_reader.read_grid(decode(data))
    except BadInput:
        return []


def _repeats_many(digits: list[int]) -> bool:
    """A slip in a frog's grid repeats one token. In a Sudoku several digits come again."""
    return sum(digits.count(digit) > 1 for digit in set(digits) - {0}) > 1


def _sudoku_link(digits: list[int]) -> Link:
    return Link("learn", {"problem": "sudoku", "grid": "".join(map(str, digits))})


def finding_in(marked: Marked) -> Finding:
    blame, fatal = marked.culprits[:-1], marked.culprits[-1] if marked.culprits else None
    return Finding(fatal=fatal, blame=blame, notes=dict(marked.strays))
