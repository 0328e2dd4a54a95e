"""A Sudoku as people type, paste or save it: one line, rows, a ruled grid, a table or a list."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from frogpond.decoding import UNDECODED, wrong_encoding
from frogpond.errors import BadInput, excerpt
from frogpond.words import counted, say

MAX_CHARACTERS = 20_000
SIDES = (4, 9)
BLANKS = {*".0_*?xXoO·-", ""}
# A program's missing value, the end of a spreadsheet's whole number, and Markdown's bold.
SURPLUS = re.compile(r"^(?:None|null|nan)$|(?<=\d)\.0$|^\*\*(\d)\*\*$", re.IGNORECASE)
SIGN = re.compile(r"[\d._*-]")
ONE_LINER = re.compile(rf"(?<![\w.*-])(?:{SIGN.pattern}{{81}}|{SIGN.pattern}{{16}})(?![\w.*-])")
# What stands between cells, or round them, and means nothing.
DECORATION = re.compile(r"""[\s,;:|!+=/\[\](){}"'`\u2500-\u257f]""")
WALL = re.compile(r"[|\u2502\u2503\u2551]")
COMMENT = re.compile(r"(?:^|\s)#.*")
SOURCE_CODE = re.compile(
    r"""^[^=]*+=(?=.*[\[{(])                      # int grid[9][9] =
    | \bnew\ \w++(?:\[\d?\])+                     # new int[][]
    | \b[A-Za-z][\w.]{1,20}!?(?=[\[{(])           # np.array, vec!
    | (?<=[\]})])[\s,;]*+(?:$|//.*|dtype=.*)      # what follows a row's bracket
    """,
    re.VERBOSE,
)
DATE = re.compile(r"\W*+(?:\d{4}([./-])\d\d?\1\d\d?|\d\d?([./-])\d\d?\2\d{4})(?: [\d:]++)?[\s,;]*+")
CANDIDATES = re.compile(r"[1-9]{1,9}")
MAX_STRAYS = 2

# Each cell as it was written. A table's empty cell is "".
Row = list[str]


def read_grid(text: str) -> list[int]:
    """The digits in reading order, with 0 for a blank."""
    if len(text) > MAX_CHARACTERS:
        message = "That is over {limit:,} characters. Give one Sudoku at a time."
        raise BadInput(say(message, limit=MAX_CHARACTERS))
    text = unicodedata.normalize("NFKC", text).replace("\ufeff", "")
    lines = [COMMENT.sub("", line) for line in text.splitlines()]
    cells = _the_puzzle(_one_liners(lines) or _pencilled(lines) or _written_in_rows(lines))
    _require_decoded(cells)
    side = next(side for side in SIDES if side * side == len(cells))
    for at, sign in enumerate(cells):
        if sign not in BLANKS and sign not in map(str, range(1, side + 1)):
            message = "Row {row} has {sign}. Write a digit from 1 to {side}, or a dot for a blank."
            raise BadInput(say(message, row=at // side + 1, sign=excerpt(sign), side=side))
    return [0 if sign in BLANKS else int(sign) for sign in cells]


def _the_puzzle(grids: list[Row]) -> Row:
    """Its solution, or a second copy, may stand beside it."""
    puzzle = max(grids, key=lambda grid: sum(sign in BLANKS for sign in grid))
    givens = _givens(puzzle)
    for grid in grids:
        solves = BLANKS.isdisjoint(grid) and givens <= _givens(grid)
        if len(grid) != len(puzzle) or not (solves or givens == _givens(grid)):
            raise BadInput(say("That is {n:,} grids. Give one Sudoku at a time.", n=len(grids)))
    return puzzle


def _givens(grid: Row) -> set[tuple[int, str]]:
    return {(at, sign) for at, sign in enumerate(grid) if sign not in BLANKS}


def _one_liners(lines: list[str]) -> list[Row]:
    # HoDoKu puts a + before each digit that the player has placed.
    text = re.sub(r"\+(?=\d)", "", "\n".join(lines))
    found = [list(line) for line in ONE_LINER.findall(text) if _has_digits(line)]
    # Sixteen signs among many more are a piece of a larger grid.
    stand_alone = 3 * sum(map(len, found)) > len(SIGN.findall(text))
    return [line for line in found if stand_alone or len(line) == max(SIDES) ** 2]


def _pencilled(lines: list[str]) -> list[Row]:
    """A grid with no blanks, but with several digits in each cell that is still open."""
    rows = [DECORATION.sub(" ", line).split() for line in lines]
    rows = [row for row in rows if len(row) in SIDES and all(map(CANDIDATES.fullmatch, row))]
    marks = [mark for row in rows for mark in row]
    if {len(row) for row in rows} != {len(rows)} or all(len(mark) == 1 for mark in marks):
        return []
    return [[mark if len(mark) == 1 else "." for mark in marks]]


def _written_in_rows(lines: list[str]) -> list[Row]:
    written = [(row, line) for line in lines if (row := _row(SOURCE_CODE.sub("", line)))]
    rows = _tidied([row for row, line in written if not _is_title(row, line)])
    if grids := _stacked(rows):
        return grids
    if sum(map(len, rows)) not in (side * side for side in SIDES):
        # A row is missing, so what looked like a title may be one, with misread signs in it.
        widths = set(map(len, rows)) or {side * side for side in SIDES}
        rows = _tidied(
            [
                row
                for row, line in written
                if not _is_title(row, line)
                or (len(row) in widths and 2 * sum(map(str.isalpha, row)) <= len(row))
            ]
        )
    return [_cells(rows)]


def _tidied(rows: list[Row]) -> list[Row]:
    """Without ruled lines, and without empty cells if blanks have a sign of their own."""
    grid_like = [row for row in rows if len(row) >= min(SIDES) and _has_digits(row)]
    if any(sign in ("0", ".") for row in grid_like for sign in row):
        rows = [written for row in rows if (written := list(filter(None, row)))]
    # Dashes are blanks if they stand among digits. If not, a row of them is a ruled line.
    widths = {len(row) for row in rows if "-" in row and _has_digits(row)}
    return [row for row in rows if "-" not in row or len(row) in widths]


def _row(line: str) -> Row:
    between_walls = WALL.split(line.strip())[1:-1]
    for fields in (between_walls, re.split("[,;\t]", line)):
        signs = [SURPLUS.sub(r"\1", DECORATION.sub("", field)) for field in fields]
        short = [sign for sign in signs if len(sign) < 2]
        # One stray word among digits is kept, so that the refusal can name it.
        if len(short) >= max(min(SIDES), len(signs) - _has_digits(short)):
            return signs
    return list(DECORATION.sub("", line))


def _stacked(rows: list[Row]) -> list[Row]:
    """Whole grids, one under another. A number or a size may stand between them."""
    side = max(SIDES, key=Counter(map(len, rows)).__getitem__)
    kept: list[Row] = []
    for row in rows:
        if len(row) == side:
            kept.append(row)
        elif len(kept) % side:
            return []
    count, left_over = divmod(len(kept), side)
    # An empty row may be a margin.
    if left_over or len(rows) - len(kept) > MAX_STRAYS * count or not all(map(any, kept)):
        return []
    grids = (kept[top : top + side] for top in range(0, len(kept), side))
    return [[sign for row in grid for sign in row] for grid in grids]


def _cells(rows: list[Row]) -> Row:
    for row in rows:
        _require_decoded(row)
    if len(set(map(len, rows))) == 1:
        columns = _without_margins([list(column) for column in zip(*rows, strict=True)])
        rows = [list(row) for row in zip(*columns, strict=True)]
    rows = _without_margins(rows)
    cells = [sign for row in rows for sign in row]
    for number, row in enumerate(rows if len(rows) in SIDES else (), 1):
        if len(row) != len(rows):
            message = (
                "There are {side} rows, so each needs {side} cells, but row {row} has {n}."
                " Write a dot for each blank."
            )
            raise BadInput(say(message, side=len(rows), row=number, n=len(row)))
    if len(cells) not in (side * side for side in SIDES):
        one = "A Sudoku has 81 cells, or 16, and this has one. Write a dot for each blank."
        many = "A Sudoku has 81 cells, or 16, and this has {n:,}. Write a dot for each blank."
        raise BadInput(counted(len(cells), one, many))
    return cells


def _require_decoded(cells: Row) -> None:
    if UNDECODED in (text := "".join(cells)):
        raise wrong_encoding(text)


def _without_margins(lines: list[Row]) -> list[Row]:
    """A table's empty rows or columns are dropped only where what is left is the right size."""
    written = list(filter(any, lines))
    return written if len(lines) not in SIDES and len(written) in SIDES else lines


def _is_title(row: Row, line: str) -> bool:
    letters = list(filter(str.isalpha, row))
    return (len(letters) > 1 and not set(letters) <= BLANKS) or bool(DATE.fullmatch(line))


def _has_digits(signs: Iterable[str]) -> bool:
    return any(sign.isdigit() for sign in signs)
