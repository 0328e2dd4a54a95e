"""The grid. Refused digits are struck out in their cell, and those that bar them are ringed."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import isqrt

from frogpond.drawing.cells import CELL
from frogpond.drawing.shapes import Labels, Layer, Path, Picture, Point, Shape, circle, rectangle
from frogpond.drawing.sheet import Sheet
from frogpond.problems.look import Look, Squares
from frogpond.problems.sudoku.problem import Sudoku
from frogpond.words import say

DIGIT_SIZE = 58
PENCIL_SIZE = 27


def sudoku_sheet(
    look: Look, sudoku: Sudoku | None, origin: Sudoku | None, givens: tuple[int, ...]
) -> Sheet:
    """`sudoku` is as the snapshot has it, and `origin` as the step began."""
    snapshot, side = look.snapshot, isqrt(len(givens))
    squares = Squares(side)
    filled = [(entry.cell, entry.choice) for entry in snapshot.stack[1:]]
    older = filled[: snapshot.steady - 1] if look.blurred else filled[:-1]
    top = [] if look.blurred else filled[-1:]
    top_cells = [cell for cell, _ in top]
    blanks = {cell for cell, digit in enumerate(givens) if not digit} - dict(filled).keys()
    shapes = [
        *squares.heat(look.heat),
        *(_blank_to_fill(look, sudoku) if sudoku and not snapshot.ended and sudoku.blanks else ()),
        Path(squares.boxes(top_cells, 80, 16), "frog", "frog-ink", pixels=1.5),
        *(_refusals(look, origin, top_cells, blanks) if origin and not snapshot.solved else ()),
        _digits(squares, older, "trail", 500),
        _digits(squares, top, "frog-ink", 600),
        *squares.crosses(top_cells if look.dead_end else (), 10, 34),
    ]
    paper, printed = _printed(givens)
    layers = Layer(paper, still=True), Layer(tuple(shapes)), Layer(printed, still=True)
    picture = Picture(side * CELL, side * CELL, layers)
    spoken = {cell: (digit, str(digit)) for cell, digit in filled} | {
        cell: (digit, say("{digit}, given", digit=digit))
        for cell, digit in enumerate(givens)
        if digit
    }
    return Sheet(side, side, lambda _: picture, spoken, say("blank"), say("The Sudoku"))


@lru_cache(maxsize=2)
def _printed(givens: tuple[int, ...]) -> tuple[tuple[Shape, ...], tuple[Shape, ...]]:
    """What lies under the search's marks, and what lies over them."""
    side = isqrt(len(givens))
    squares, width = Squares(side), side * CELL
    given = [(cell, digit) for cell, digit in enumerate(givens) if digit]

    def rules(every: int) -> str:
        return "".join(f"M{at},0V{width}M0,{at}H{width}" for at in range(every, width, every))

    paper = (
        Path(rectangle(0, 0, width, width), "token"),
        Path(squares.boxes(cell for cell, _ in given), "water"),
        Path(rules(CELL), stroke="muted", pixels=1, alpha=0.5),
        Path(rules(isqrt(side) * CELL), stroke="ink", width=2, pixels=1.5),
    )
    return paper, (_digits(squares, given, "ink", 700),)


def _digits(
    squares: Squares, digits: Iterable[tuple[int, int]], colour: str, weight: int
) -> Labels:
    texts = tuple((str(digit), *squares.centre(cell)) for cell, digit in digits)
    return Labels(texts, DIGIT_SIZE, colour, weight=weight)


def _pencilled(side: int, cell: int, digit: int) -> Point:
    """Each digit has its own place in a cell, as on a telephone's keypad."""
    (x, y), across = Squares(side).centre(cell), isqrt(side)
    down, right = (84 / across * (at - (across - 1) / 2) for at in divmod(digit - 1, across))
    return x + right, y + down


def _pencil(side: int, marks: Sequence[tuple[int, int]], colour: str) -> Labels:
    texts = tuple((str(digit), *_pencilled(side, cell, digit)) for cell, digit in marks)
    return Labels(texts, PENCIL_SIZE, colour)


def _blank_to_fill(look: Look, sudoku: Sudoku) -> Iterator[Shape]:
    squares = Squares(sudoku.side)
    yield Path(squares.boxes([sudoku.cell], 90, 12), stroke="trail", width=2, pixels=2)
    if look.figures:
        digits = set(sudoku.choices())
        marks = [(cell, d) for cell in sudoku.blanks for d in digits - sudoku.ruled_out(cell)]
        yield _pencil(sudoku.side, marks, "muted")
    elif look.asking:
        yield Labels((("?", *squares.centre(sudoku.cell)),), DIGIT_SIZE, "muted", weight=400)


def _refusals(look: Look, origin: Sudoku, filled: list[int], blanks: set[int]) -> Iterator[Shape]:
    if not (attempt := look.attempt):
        return
    side, cell, squares = origin.side, origin.cell, Squares(origin.side)
    holders = [origin.holder(cell, digit, why) for digit, why in attempt.refused]
    # A digit that has just been popped is not there to be ringed.
    holders = [holder for holder in holders if holder not in blanks]
    yield squares.rays((holder, cell) for holder in holders)._replace(alpha=0.5)
    rings = "".join(circle(*squares.centre(holder), 38) for holder in holders)
    yield Path(rings, stroke="backtrack", width=3, pixels=1)
    if cell in filled:
        return
    yield Path(squares.boxes([cell], 84), "token")
    marks = [(cell, digit) for digit, _ in attempt.refused]
    yield _pencil(side, marks, "backtrack")
    places = (_pencilled(side, *mark) for mark in marks)
    strokes = "".join(f"M{x - 10:g},{y + 9:g}l20,-18" for x, y in places)
    yield Path(strokes, stroke="backtrack", width=1, pixels=0.6)
    yield _pencil(side, [(cell, attempt.held)] if attempt.held else [], "trail")
