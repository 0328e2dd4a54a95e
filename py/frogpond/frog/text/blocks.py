"""Splits a text into lines of cells, and groups them into blocks that may be boards."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sized
from itertools import pairwise
from typing import NamedTuple

from frogpond.decoding import UNDECODED, wrong_encoding
from frogpond.errors import BadInput
from frogpond.words import say

# A cell is a number from 0 up, or one of these, or else the text that stood there.
DOT, BLANK, HOLE = -1, -2, -3
FREE = frozenset[int | str]((0, DOT, BLANK))
Entry = int | str

SIGNS = {"": BLANK} | dict.fromkeys(("-1", "none", "null", "nil", "nan", "na"), DOT)
# Any run of one of these is one cell.
MARKS = {"#": HOLE} | dict.fromkeys(".·•-–_", DOT)
# 7.0 from a spreadsheet, 7,0 from a European one, 7.000e+00 from NumPy.
DECIMAL = re.compile(r"-?\d{1,9}(?:[.,]\d{0,20})?(?:e[+-]?\d{1,2})?")
# Markdown's bold, italics and code.
EMPHASIS = re.compile(r"(\*{1,3}|_{1,3}|`)(\d{1,9})\1")

MAX_LINES = 20_000
MAX_LINE_LENGTH = 100_000
# Besides two boards of the largest size: the empty one and the solution.
SPARE_CELLS = 100_000

LINE_BREAKS = "\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029"
# A line drawn between rows. A row of lone dashes is not one: those are free pads.
RULE_SIGNS = re.compile(r"[-=_~*+|:\s─-╿]*+")
RULE_STROKE = re.compile(r"[-=_~*]{2}|[-=]\+|:-|[─━═]")
DASHES_BESIDE_TOKENS = re.compile(r"(?:--|__) {1,8}\d")
DASHED_ROW = re.compile(r"(?: *+(?:--|__)[-_]?(?: |$)){3,}+ *+")
# "Row 3:", "3)", "C:", or R's "[3,]".
ROW_LABEL = re.compile(
    r"(?:(?:row|riga|r)? ?\d{1,4}|[a-z]) {0,3}[:)]\s|\[\d{1,4},\]", re.IGNORECASE
)
OPEN, CLOSE, INSIDE = r"[\[({]", r"[\])}]", r"[^\[\](){}]*+"
INNERMOST = re.compile(f"{OPEN}({INSIDE}){CLOSE}")
# Rows in brackets inside brackets. A row may be wrapped, as in array([1, 2]) or List(1, 2).
NESTED = re.compile(
    rf"{OPEN}(?:[\s,;]*+[A-Za-z#]{{0,12}}+(?:\(\[{INSIDE}\]\)|{OPEN}{INSIDE}{CLOSE}))++"
    rf"(?:[\s,]*+{CLOSE})?"
)
BETWEEN_BRACKETS = re.compile(r"\]\s*+\[")
PAD_PICTURE = re.compile(r"[.#]++")
# What shows a line to be prose: letters, a word in another alphabet, or a size such as 5×5.
PROSE = re.compile(
    rf"\b(?!None|null)[^\W\d]{{2}}|(?<!\S){UNDECODED}{{3,}}+(?![\d.#])"
    rf"|^\W*+(\d++) ?{UNDECODED} ?\1\W*+$"
)
PIECE = re.compile(rf"[\d.#]++|{UNDECODED}++")
# Fewer rows than this beside a board are a part of it, or strays.
FEWEST_ROWS = 3


class Line(NamedTuple):
    text: str
    cells: list[Entry]
    # How many empty lines and rules stand before it.
    gap: int = 0

    @property
    def slips(self) -> int:
        return sum(isinstance(cell, str) for cell in self.cells)

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count(BLANK)


def split_lines(text: str, limit: int) -> Iterator[Line]:
    if any(bracket in text for bracket in "[({"):
        text = NESTED.sub(_row_by_row, text)
    if any(sign in text and text.count(sign) > MAX_LINES for sign in LINE_BREAKS):
        raise BadInput(say("This has too many lines: the limit is {n}×{n}.", n=limit))
    dashes_are_pads = ("--" in text or "__" in text) and DASHES_BESIDE_TOKENS.search(text)
    room, gap = 2 * (limit + 2) ** 2 + SPARE_CELLS, 0
    for line in text.splitlines():
        if len(line) > MAX_LINE_LENGTH:
            raise _too_much(limit)
        if _is_gap(line) and not (dashes_are_pads and DASHED_ROW.fullmatch(line)):
            gap += 1
            continue
        fields = _fields(line) or [""]
        if UNDECODED in line and _has_only_cells(" ".join(fields)):
            raise wrong_encoding(line)
        # A line far wider than any board counts for more, so that a file of them is soon refused.
        room -= len(fields) * max(1, len(fields) // (2 * limit + 1000))
        if room < 0:
            raise _too_much(limit)
        yield Line(line, list(map(entry, fields)), gap)
        gap = 0


def entry(field: str) -> Entry:
    if field.isdecimal():
        return int(field) if len(field) < 10 else field
    if field[:1] in MARKS and len(field) < 8 and not field.strip(field[0]):
        return MARKS[field[0]]
    if DECIMAL.fullmatch(word := field.lower()):
        number = float(word.replace(",", "."))
        return int(number) if number.is_integer() and DOT <= number < 1e9 else field
    if emphasis := EMPHASIS.fullmatch(field):
        return int(emphasis[2])
    return SIGNS.get(word, field)


def _too_much(limit: int) -> BadInput:
    return BadInput(say("This has too many cells: the limit is {n}×{n}.", n=limit))


def _row_by_row(nested: re.Match[str]) -> str:
    if sum(map(nested[0].count, "[({")) > MAX_LINES:
        return "\n" * MAX_LINES  # Refused for its lines, without the work of making them.
    rows = (row.replace("\r", "").replace("\n", " ") for row in INNERMOST.findall(nested[0], 1))
    return "\n\n" + "\n".join(row.strip().removesuffix(",") for row in rows) + "\n\n"


def _has_only_cells(text: str) -> bool:
    """A row of undecoded signs would pass for a title, and leave the board a row short."""
    return not PROSE.search(text) and len(PIECE.findall(text)) > 2


def _is_gap(line: str) -> bool:
    if not line.strip():
        return "\t" not in line
    return bool(RULE_SIGNS.fullmatch(line) and RULE_STROKE.search(line))


def _fields(line: str) -> list[str]:
    if label := ROW_LABEL.match(bare := line.lstrip()):
        line = bare[label.end() :]
    bare = line.strip().rstrip(",; \t")
    if bare.startswith(("[", "(", "{")) and bare.endswith(("]", ")", "}")):
        line = BETWEEN_BRACKETS.sub(";", bare[1:-1])
    if "|" in line:
        fields = line.strip().removeprefix("|").removesuffix("|").split("|")
    elif separator := _separator(line):
        fields = _separated(line, separator)
    else:
        return _spaced(line)
    fields = [field.strip().lstrip("=").strip("\"'“” ") for field in fields]
    if sum(map(bool, fields)) <= (3 if "|" in line else 1) and " " in "".join(fields):
        # A border, a label or an indent round cells that are really parted by spaces.
        return " ".join(fields).split()
    return fields


def _separator(line: str) -> str | None:
    return next((mark for mark in ";\t," if mark in line), None)


def _separated(line: str, separator: str) -> list[str]:
    if separator == "\t" and ",\t" in line:
        separator = ","
    try:
        fields = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error:
        return line.split(separator)
    # A spreadsheet that took a whole row for one cell saves it in quotes.
    return fields[0].split(separator) if len(fields) == 1 else fields


def _spaced(line: str) -> list[str]:
    fields = [field.strip("\"'") for field in line.split()]
    return list(fields[0]) if len(fields) == 1 and PAD_PICTURE.fullmatch(fields[0]) else fields


Block = list[Line]


class Paragraph(NamedTuple):
    # The prose between it and the one before.
    prose: list[Line]
    rows: Block


def find_blocks(lines: list[Line]) -> list[Block]:
    blocks: list[Block] = []
    shapes: list[_Shape] = []
    for prose, rows in _paragraphs(lines):
        shape = _Shape.of(rows)
        if blocks and _continues(shapes[-1], shape, bool(prose)):
            # Prose in the midst of a board is a garbled row, which reading it will name.
            blocks[-1] += prose + rows
            shapes[-1] = shapes[-1].joined(shape)
        else:
            blocks.append(rows)
            shapes.append(shape)
    return [part for block in blocks for part in _unstacked(block)]


def usual_width(rows: Iterable[Sized]) -> int:
    counts = Counter(map(len, rows))
    return max(counts, key=lambda width: (counts[width], width))


def has_tokens(block: Block) -> bool:
    return any(isinstance(cell, int) and cell > 0 for line in block for cell in line.cells)


def is_row(line: Line) -> bool:
    """It may have a label or a slip, but it is mostly cells."""
    return not (slips := line.slips) or 2 * slips < line.filled


def _paragraphs(lines: list[Line]) -> Iterator[Paragraph]:
    # A boxed or double-spaced board has a gap before every row.
    gaps = Counter(line.gap for line in lines[1:] if is_row(line))
    usual_gap = max(gaps, key=lambda gap: (gaps[gap], -gap), default=0)
    for above, below in pairwise(lines):
        if below.gap <= usual_gap:
            _require_no_lost_row(above, below)
            _require_no_lost_row(below, above)
    current = Paragraph([], [])
    for line in lines:
        row = is_row(line)
        if current.rows and (not row or line.gap > usual_gap or not line.filled):
            yield current
            current = Paragraph([], [])
        (current.rows if row else current.prose).append(line)
    if current.rows:
        yield current


def _require_no_lost_row(line: Line, beside: Line) -> None:
    """Undecoded signs may be a title in another alphabet, or a row if they are as wide as one."""
    if UNDECODED not in line.text or any(map(str.isalpha, line.text)) or not is_row(beside):
        return
    # No-break spaces between the cells are undecoded too.
    is_one_run = line.text.strip() == UNDECODED * (2 * len(beside.cells) - 1)
    if len(beside.cells) > 1 and (is_one_run or len(line.cells) == len(beside.cells)):
        raise wrong_encoding(line.text)


class _Shape(NamedTuple):
    height: int
    # 0 if its rows are of all lengths, as when free pads are left blank.
    width: int
    has_tokens: bool
    has_start: bool
    is_full: bool = False

    @classmethod
    def of(cls, rows: Block) -> "_Shape":
        cells = [row.cells for row in rows if row.filled] or [rows[0].cells]
        width = usual_width(cells)
        height = sum(len(row) == width for row in cells)
        tokens, start = has_tokens(rows), any(1 in row for row in cells)
        regular = 3 * height > 2 * len(cells)
        if not regular:
            return cls(len(cells), 0, tokens, start)
        return cls(height, width, tokens, start, not any(FREE.intersection(row) for row in cells))

    def joined(self, other: "_Shape") -> "_Shape":
        if self.width != other.width:
            return max(self, other)
        tokens, start = self.has_tokens or other.has_tokens, self.has_start or other.has_start
        return _Shape(self.height + other.height, self.width, tokens, start)


def _continues(above: _Shape, below: _Shape, prose_between: bool) -> bool:
    if prose_between:
        either_is_whole = above.width in (above.height, below.height)
        if above.width != below.width or above.width < FEWEST_ROWS or either_is_whole:
            return False
    if min(above.height, below.height) < FEWEST_ROWS:
        return True
    # The halves of one board are flat, and the lower has free pads if the upper has no tokens.
    whole = below.is_full or below.height >= max(4, below.width - 1)
    puzzle_and_solution = whole and above.height == below.height and not above.has_tokens
    puzzle_and_solution &= below.has_tokens
    two_paths = above.has_start and below.has_start
    return above.width == below.width and not puzzle_and_solution and not two_paths


def _unstacked(block: Block) -> list[Block]:
    """Square boards with nothing between them, each with its own token 1."""
    side = len(block[0].cells)
    if side <= FEWEST_ROWS or len(block) % side or any(len(row.cells) != side for row in block):
        return [block]
    if [1, 2, 3] in (block[0].cells[:3], block[0].cells[1:4]):  # The 1 is a column's label.
        return [block]
    squares = [block[top : top + side] for top in range(0, len(block), side)]
    return squares if all(any(1 in row.cells for row in rows) for rows in squares) else [block]
