"""The chessboard. A refused square is crossed, with a line from the queen that attacks it."""

from collections.abc import Iterator
from functools import lru_cache

from frogpond.drawing.cells import CELL
from frogpond.drawing.shapes import Labels, Layer, Path, Picture, Shape, circle, rectangle
from frogpond.drawing.sheet import Sheet
from frogpond.problems.look import Look, Squares
from frogpond.problems.queens.problem import COLUMN, Queens
from frogpond.words import say

# From the middle of a square: a coronet of five points, and its band.
QUEEN = "m-25,19l-10,-40l16,21l1,-29l11,26l7,-31l7,31l11,-26l1,29l16,-21l-10,40zm0,6h50v9h-50z"


def queens_sheet(look: Look, queens: Queens | None, origin: Queens | None, n: int) -> Sheet:
    """`queens` is as the snapshot has it, and `origin` as the step began."""
    snapshot, squares = look.snapshot, Squares(n)
    cells = [entry.cell for entry in snapshot.stack[1:]]
    drawn = cells[: snapshot.steady - 1] if look.blurred else cells
    golden = [] if look.blurred else cells if snapshot.solved else cells[-1:]
    refused = dict(_refusals(look, origin)) if origin and not snapshot.solved else {}
    crossed = [snapshot.popped.cell] if snapshot.popped and not look.blurred else []
    shapes = [
        *squares.heat(look.heat),
        *(_row_to_fill(look, queens) if queens and not (snapshot.ended or snapshot.solved) else ()),
        squares.rays((attacker, cell) for cell, (attacker, _) in refused.items()),
        *squares.crosses(refused, 13),
        Path(_queens(squares, crossed), stroke="backtrack", width=2, pixels=1, dash=6),
        Path(_queens(squares, drawn), "ink", "ink", width=3),
        Path(_queens(squares, golden), "frog", "frog-ink", width=2, pixels=1.2),
        *squares.crosses(golden if look.dead_end else crossed, 11, 32),
    ]
    if origin and look.attempt and look.attempt.held:
        held = squares.centre(_cell(origin, look.attempt.held))
        shapes.append(Path(circle(*held, 40), stroke="trail", width=5, pixels=1.5))
    layers = Layer(_chessboard(n), still=True), Layer(tuple(shapes))
    picture = Picture(n * CELL, n * CELL, layers)
    spoken = {cell: (0, say(why)) for cell, (_, why) in refused.items()}
    spoken |= {cell: (cell // n + 1, say("a queen")) for cell in cells}
    title, blank = say("The chessboard"), say("empty")
    return Sheet(n, n, lambda _: picture, spoken, blank, title)


@lru_cache(maxsize=2)
def _chessboard(n: int) -> tuple[Shape, ...]:
    dark = (cell for cell in range(n * n) if sum(divmod(cell, n)) % 2)
    return Path(rectangle(0, 0, n * CELL, n * CELL), "water"), Path(Squares(n).boxes(dark), "pad")


def _queens(squares: Squares, cells: list[int]) -> str:
    return "".join("M{:g},{:g}".format(*squares.centre(cell)) + QUEEN for cell in cells)


def _cell(queens: Queens, column: int, row: int = 0) -> int:
    return ((row or queens.row) - 1) * queens.n + column - 1


def _refusals(look: Look, origin: Queens) -> Iterator[tuple[int, tuple[int, str]]]:
    """Each refused square, with the nearest queen that attacks it, and how."""
    nearest_first = sorted(origin.placed, key=lambda place: abs(place[0] - origin.row))
    for column, why in look.attempt.refused if look.attempt else ():
        for row, file in nearest_first:
            if abs(file - column) == (0 if why == COLUMN else abs(row - origin.row)):
                yield _cell(origin, column), (_cell(origin, file, row), why)
                break


def _row_to_fill(look: Look, queens: Queens) -> Iterator[Shape]:
    squares = Squares(queens.n)
    band = rectangle(3, (queens.row - 1) * CELL + 3, queens.n * CELL - 6, CELL - 6, 12)
    yield Path(band, stroke="trail", width=2, pixels=1.5)
    rows = queens.empty_rows if look.figures else ()
    safe = [
        [squares.centre(_cell(queens, c, row)) for c in queens.safe_columns(row)] for row in rows
    ]
    rings = "".join(circle(x, y, 30) for row in safe for x, y in row)
    yield Path(rings, stroke="ink", width=2, pixels=1)
    yield Labels(tuple((str(len(row)), x, y) for row in safe for x, y in row), 34)
