"""The ways to read a block as a grid, less its strays, labels and padding. It judges no jumps."""

import re
from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise, product
from math import isqrt
from typing import Literal, NamedTuple

from frogpond.decoding import UNDECODED, wrong_encoding
from frogpond.errors import BadInput, excerpt
from frogpond.frog.text.blocks import (
    BLANK,
    DOT,
    FEWEST_ROWS,
    Block,
    Entry,
    Line,
    entry,
    usual_width,
)
from frogpond.words import counted, phrase, say

Grid = list[list[int]]
Rows = list[list[Entry]]
Size = tuple[int, int]

WORD = re.compile(r"[^\s|]+")
MAX_ALIGNED_ROWS = 60
MAX_ALIGNED_TEXT = 20_000
MAX_STRAYS = 2
COLUMN_WIDTHS = (2, 3, 4)


class Reading(NamedTuple):
    grid: Grid
    # What it must turn out to be, if it is to be believed.
    only_if: Literal["", "legal", "tour"] = ""


def plain_reading(block: Block, expected: Size | None) -> Reading:
    """Raises BadInput, naming the row. `expected` only settles what is ambiguous."""
    return Reading(_grid([line.cells for line in _trimmed(block, _is_stray)], expected))


def other_readings(block: Block, expected: Size | None) -> Iterator[Reading]:
    if len(block) == 1:
        yield from _folded_readings(block[0].cells, expected)
    if FEWEST_ROWS <= len(core := _trimmed(block, _is_odd)) < len(block):
        with suppress(BadInput):
            yield Reading(_grid([line.cells for line in core], expected), "tour")
    if len(block) > MAX_ALIGNED_ROWS or sum(len(line.text) for line in block) > MAX_ALIGNED_TEXT:
        return
    yield from _fixed_width_readings(block)
    for above, below in product(range(MAX_STRAYS + 1), repeat=2):
        kept, strays = block[above : len(block) - below], block[:above] + block[::-1][:below]
        has_signs = any(cell in (DOT, BLANK) for line in kept for cell in line.cells)
        if (
            len(kept) > 2
            and not has_signs
            and all(line.filled <= 2 or line.slips for line in strays)
        ):
            yield from _aligned_readings(kept, expected)


def _trimmed(block: Block, is_stray: Callable[[Line, bool, int, Block], bool]) -> Block:
    width = usual_width([line.cells for line in block if line.filled] or [block[0].cells])
    body = [line for line in block if len(line.cells) == width]
    first, last = 0, len(block) - 1
    while first < last and is_stray(block[first], block[first + 1].gap > body[-1].gap, width, body):
        first += 1
    while first < last and is_stray(block[last], block[last].gap > body[-1].gap, width, body):
        last -= 1
    kept = block[first : last + 1]
    return [line for line in kept if line.filled or len(line.cells) == width] or kept


def _is_stray(line: Line, apart: bool, width: int, body: Block) -> bool:
    """Whether a line at the board's edge is surely no part of it: a size, a count, a `None`."""
    cells = line.cells
    if len(cells) == width:
        return False
    if line.slips:
        return not (line.slips == 1 and len(cells) == width + 1 > 4)
    if len(cells) == 1 or not line.filled:
        return width > 2
    numbers = all(isinstance(cell, int) and cell >= 0 for cell in cells)
    brief = cells == [len(body), width] or (len(cells) == 2 and len(body) == width > 3)
    return numbers and (apart or brief)


def _is_odd(line: Line, apart: bool, width: int, body: Block) -> bool:
    lone_cell = line.filled <= 1 < width and BLANK not in body[len(body) // 2].cells
    return len(line.cells) != width or lone_cell or (apart and len(body) > width)


def _folded_readings(cells: list[Entry], expected: Size | None) -> Iterator[Reading]:
    """One flat list: of each cell's token or, from a search of a graph, of each token's cell."""
    numbers = [cell for cell in cells if isinstance(cell, int)]
    height, width = expected or (isqrt(len(cells)),) * 2
    area, lowest = height * width, min(numbers, default=DOT)
    if (
        lowest in (0, 1)
        and len(cells) == area > 1
        and set(numbers) == {*range(lowest, lowest + area)}
    ):
        tokens = sorted(range(1, area + 1), key=lambda token: numbers[token - 1])
        for flat in numbers, tokens:
            yield Reading([flat[at : at + width] for at in range(0, area, width)], "tour")


def _fixed_width_readings(block: Block) -> Iterator[Reading]:
    """A number that fills its column touches the next: `%3d` prints 56 and 100 as `56100`."""
    longest = max(len(line.text.rstrip()) for line in block)
    lines = [line for line in block if 2 * len(line.text) > longest]
    for width, align in product(COLUMN_WIDTHS, (str.rjust, str.ljust)):
        starts = range(0, longest, width)
        texts = (align(line.text.rstrip(), width * len(starts)) for line in lines)
        fields = [[text[at : at + width] for at in starts] for text in texts]
        fused = any(len(line.cells) < len(starts) for line in lines)
        if fused and all(
            field.strip() and field == align(field.strip(), width)
            for row in fields
            for field in row
        ):
            with suppress(BadInput):
                grid = _numbers([[entry(field.strip()) for field in row] for row in fields])
                if len(grid) >= FEWEST_ROWS and max(map(max, grid)) <= len(grid) * len(starts):
                    yield Reading(grid)


def _aligned_readings(block: Block, expected: Size | None) -> Iterator[Reading]:
    """By where each number stands, for a board whose free pads are left blank."""
    words = [list(WORD.finditer(line.text.expandtabs())) for line in block]
    edges = _column_edges(sorted(word.span() for line in words for word in line))
    placed = [{bisect(edges, word.start()): entry(word[0]) for word in line} for line in words]
    rows = [[cells.get(column, BLANK) for column in range(len(edges))] for cells in placed]
    gapped = sum(BLANK in row for row in rows)
    indented = any(max(cells, default=0) >= len(cells) for cells in placed)
    # One row that merely stops early is likelier to be a slip.
    if list(map(len, placed)) != list(map(len, words)) or not (gapped > 1 or indented):
        return
    spaced: Rows = []
    blank_row: list[Entry] = [BLANK] * len(edges)
    for line, row in zip(block, rows, strict=True):
        spaced += [blank_row] * (line.gap if spaced else 0) + [row]
    for candidate in (rows, spaced) if len(spaced) > len(rows) else (rows,):
        with suppress(BadInput):
            grid = _numbers(_without_labels(candidate))
            if any(1 in row for row in grid):
                yield Reading(_filled_out(grid, expected), "" if gapped > 2 else "legal")


def _column_edges(spans: list[tuple[int, int]]) -> list[int]:
    """Where each column ends. Words that overlap from line to line are in one column."""
    edges: list[int] = []
    for start, end in spans:
        if edges and start < edges[-1]:
            edges[-1] = max(edges[-1], end)
        else:
            edges.append(end)
    steps = [right - left for left, right in pairwise(edges)]
    pitch = min(steps, default=0)
    if pitch > 1 and not any(step % pitch for step in steps) and edges[-1] // pitch < 1000:
        return list(range(edges[0], edges[-1] + 1, pitch))  # Wholly blank columns too.
    return edges


def _filled_out(grid: Grid, expected: Size | None) -> Grid:
    """Blank rows at the bottom, and columns at the right, leave no trace."""
    if not expected or len(grid) > expected[0] or len(grid[0]) > expected[1]:
        return grid
    rows = grid + [[] for _ in range(expected[0] - len(grid))]
    return [row + [BLANK] * (expected[1] - len(row)) for row in rows]


def _grid(rows: Rows, expected: Size | None) -> Grid:
    return _without_padding(_rectangle(_numbers(_without_labels(rows))), expected)


def _without_labels(rows: Rows) -> Rows:
    """Neighbouring cells are never one jump apart, so an edge that counts is no part of a path."""
    for edge in 0, -1:
        rest = rows[1:] if edge == 0 else rows[:-1]
        if len(rest) > 1 and _are_labels([cell for cell in rows[edge] if cell != BLANK], rest):
            rows = rest
    for edge in 0, -1:
        if min(map(len, rows)) > 2 and _counts(labels := [row[edge] for row in rows]):
            rest = [row[1:] if edge == 0 else row[:-1] for row in rows]
            rows = rest if _are_labels(labels, rest) else rows
    return rows


def _are_labels(edge: list[Entry], rest: Rows) -> bool:
    """Unless the other cells go on counting from it, as when they are numbered in order."""
    if not _counts(edge):
        return False
    tokens = [cell for row in rest for cell in row if isinstance(cell, int) and cell > 0]
    return isinstance(edge[0], str) or min(tokens, default=0) != len(edge) + (0 not in edge)


def _counts(cells: Sequence[Entry]) -> bool:
    """Up from 0, 1 or A, or down to it."""
    if len(cells) < 3:
        return False
    said = [str(cell).lower() for cell in cells]
    runs = (map(str, range(len(said))), map(str, range(1, len(said) + 1)))
    letters = map(chr, range(ord("a"), ord("a") + min(len(said), 26)))
    return any(list(run) in (said, said[::-1]) for run in (*runs, letters))


def _numbers(rows: Rows) -> Grid:
    grid = [[cell for cell in row if isinstance(cell, int)] for row in rows]
    for number, (row, numbers) in enumerate(zip(rows, grid, strict=True), 1):
        if len(numbers) < len(row):
            slip = next(cell for cell in row if isinstance(cell, str))
            if UNDECODED in slip:
                raise wrong_encoding(slip)
            message = "Row {row} has {text}, which is not a number, a dot or a #."
            raise BadInput(say(message, row=number, text=excerpt(slip)))
    return grid


def _rectangle(rows: Grid) -> Grid:
    width = usual_width(rows)
    # The longer rows may merely end in a separator.
    used = max(_length_without_blanks(row) for row in rows)
    for number, row in enumerate(rows, 1):
        if used <= len(row) < width:
            row += [BLANK] * (width - len(row))
        if set(row[width:]) == {BLANK}:
            del row[width:]
        if len(row) != width:
            shorter = "Row {row} is shorter than the others: {cells} instead of {width}."
            longer = "Row {row} is longer than the others: {cells} instead of {width}."
            cells = counted(len(row), "one cell", "{n} cells")
            message = say(
                shorter if len(row) < width else longer, row=number, cells=cells, width=width
            )
            raise BadInput(f"{message} {say('Write a dot for each free pad.')}")
    return rows


def _length_without_blanks(row: list[int]) -> int:
    return next((n for n in range(len(row), 0, -1) if row[n - 1] != BLANK), 0)


def _without_padding(grid: Grid, expected: Size | None) -> Grid:
    """A wholly blank row or column may be free pads, or only a spreadsheet's margin."""
    rows = [n for n, row in enumerate(grid) if set(row) != {BLANK}]
    columns = [n for n, column in enumerate(zip(*grid, strict=True)) if set(column) != {BLANK}]
    size, trimmed_size = (len(grid), len(grid[0])), (len(rows), len(columns))
    if not rows or size in (trimmed_size, expected):
        return grid
    trimmed = [[grid[row][column] for column in columns] for row in rows]
    cells = {cell for row in trimmed for cell in row}
    is_a_whole_board = BLANK not in cells and (min(trimmed_size) > 3 or bool(cells & {0, DOT}))
    if is_a_whole_board or trimmed_size == expected:
        return trimmed
    # Without its blank edges the board would be square, as most are. Both readings are likely.
    if size[0] != size[1] and rows[-1] - rows[0] == columns[-1] - columns[0] == min(size) - 1 > 3:
        line, used = (
            (phrase("Row {n}"), rows) if size[0] > size[1] else (phrase("Column {n}"), columns)
        )
        message = "{line} is blank: it may be free pads or a margin. Put a dot in it, or delete it."
        raise BadInput(say(message, line=say(line, n=1 if used[0] else used[-1] + 2)))
    return grid
