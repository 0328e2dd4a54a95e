"""A generation of Larger than Life, from a table of how many live above and left of each cell.

Four entries of the table count any rectangle, so a square costs the same at any range.
"""

from array import array
from collections.abc import Callable, Iterator
from functools import reduce
from itertools import accumulate, groupby
from typing import NamedTuple

from frogpond.jobs import Job
from frogpond.life.cells.bits import number, packed, repeated
from frogpond.life.engines import wasm
from frogpond.life.engines.wasm import (
    V128,
    VECTOR_BYTES,
    Instantiate,
    WasmModule,
    add,
    assign,
    count_up,
    multiply,
)
from frogpond.life.rules.larger import Larger, Spans
from frogpond.life.rules.rule import MAX_STATES, faded

# From the states of a grid, in reading order, to the next.
Step = Callable[[bytes], Job[bytes]]
ENTRY_BYTES, ENTRY_BITS = 4, 32
RECTANGLES_PER_SLICE = 1_000_000
_IS = [bytes(state == wanted for state in range(MAX_STATES)) for wanted in (0, 1)]


class Grid(NamedTuple):
    rule: Larger
    width: int
    height: int
    wraps: bool

    @property
    def reach(self) -> int:
        return self.rule.neighbourhood.reach

    def rectangles(self) -> Iterator[tuple[int, int, int, int]]:
        """The neighbourhood as tops, bottoms, lefts and rights in the table, for the first cell."""
        top = 0
        for half, rows in groupby(self.rule.neighbourhood.half_widths):
            bottom = top + len(list(rows))
            yield top, bottom, self.reach - half, self.reach + half + 1
            top = bottom


def on_integers(grid: Grid) -> Step:
    """A row of the table is one integer, with an entry in every 32 bits."""
    rule, width, height, wraps = grid
    reach, rectangles = grid.reach, list(grid.rectangles())
    fading = bytes(faded(state, rule.states) for state in range(MAX_STATES))
    ones, top_bit = repeated(1, ENTRY_BITS, width), 1 << ENTRY_BITS - 1
    whole_row, nobody = (1 << ENTRY_BITS * width) - 1, bytes(reach)

    def test_for(spans: Spans) -> Callable[[int], int]:
        """Gives a byte for each count, whose top bit says whether it is within a span."""
        limits = [((top_bit - least) * ones, (top_bit + most) * ones) for least, most in spans]

        def test(counts: int) -> int:
            within = 0
            for lift, ceiling in limits:
                within |= (counts + lift) & (ceiling - counts)
            return number(packed(within, ENTRY_BYTES * width)[ENTRY_BYTES - 1 :: ENTRY_BYTES])

        return test

    tests = test_for(rule.birth), test_for(rule.survival_with_self)

    def settled(row: bytes, table: list[int], y: int) -> bytes:
        counts = 0
        for top, bottom, left, right in rectangles:
            if band := table[y + bottom] - table[y + top]:
                counts += (band >> ENTRY_BITS * right) - (band >> ENTRY_BITS * left)
        counts &= whole_row
        if not counts and rule.quiescent:
            return row.translate(fading)
        born, survives = (tests[n](counts) >> 7 & number(row.translate(_IS[n])) for n in (0, 1))
        return packed(number(row.translate(fading)) & ~(255 * survives) | survives | born, width)

    def step(states: bytes) -> Job[bytes]:
        rows, table = [states[at : at + width] for at in range(0, len(states), width)], [0]
        for y in range(-reach, height + reach):
            row = rows[y % height].translate(_IS[1]) if wraps or 0 <= y < height else b""
            table.append(table[-1])
            if 1 in row:
                padded = row[-reach:] + row + row[:reach] if wraps else nobody + row + nobody
                table[-1] += number(array("I", accumulate(padded, initial=0)).tobytes())
                yield None
        for y, row in enumerate(rows):
            rows[y] = settled(row, table, y)
            yield None
        return b"".join(rows)

    return step


def in_kernel(grid: Grid, instantiate: Instantiate) -> Step:
    code = _SumsKernel(grid)
    instance = instantiate(code.module.assemble())
    before, after = (instance.window(at, grid.width * grid.height) for at in code.grids)
    passes = (
        (instance.function("sum"), grid.height + 2 * grid.reach, 1),
        (instance.function("settle"), grid.height, len(list(grid.rectangles()))),
    )

    def step(states: bytes) -> Job[bytes]:
        before.assign(states)
        for work, rows, cost in passes:
            band = max(1, RECTANGLES_PER_SLICE // cost // grid.width)
            for first in range(0, rows, band):
                work(first, min(rows, first + band))
                yield None
        return after.to_bytes()

    return step


class _SumsKernel:
    def __init__(self, grid: Grid) -> None:
        self._grid, self.module = grid, WasmModule()
        self._padded = grid.width + 2 * grid.reach
        self._pitch = ENTRY_BYTES * (1 + self._padded + VECTOR_BYTES)
        # A row's last vector spills into the next row, which is written after it.
        size = grid.width * grid.height + VECTOR_BYTES
        self.grids = self.module.reserve(size), self.module.reserve(size)
        self._table = self.module.reserve(self._pitch * (grid.height + 2 * grid.reach + 1))
        self._add_sum()
        self._add_settle()

    def _add_sum(self) -> None:
        """Fills rows of the table, each from the one above. They include the margins."""
        function, line = self.module.function("sum", 2), self.module.reserve(self._padded)
        y, at, above = (function.local() for _ in range(3))
        sixteen, so_far, four = (function.local(V128) for _ in range(3))
        steps = [_running_counts(wasm.load_128(at, line), sixteen)]
        for first in range(0, VECTOR_BYTES, 4):
            widening = (n for k in range(4) for n in (first + k, -1, -1, -1))
            offset = ENTRY_BYTES * (1 + first)
            entries = wasm.add_lanes(four, wasm.load_128(above, offset))
            steps.append(assign(four, wasm.add_lanes(wasm.rearranged(sixteen, widening), so_far)))
            steps.append(wasm.store_128(above, self._pitch + offset, entries))
        steps.append(assign(so_far, wasm.rearranged(four, [12, 13, 14, 15] * 4)))
        steps.append(assign(above, add(above, ENTRY_BYTES * VECTOR_BYTES)))
        one_row = (
            self._fetch(y, line),
            assign(above, add(self._table, multiply(y, self._pitch))),
            assign(so_far, wasm.constant_128(0)),
            count_up(at, 0, self._padded, VECTOR_BYTES, *steps),
        )
        first_row, end_row = function.parameters
        function.define(count_up(y, first_row, end_row, 1, *one_row))

    def _fetch(self, y: bytes, line: int) -> bytes:
        """Copies a row of cells to a line, with what lies beyond its ends."""
        (_, width, height, wraps), reach = self._grid, self._grid.reach
        row = add(self.grids[0], multiply(wasm.remainder(add(y, height - reach), height), width))
        if wraps:
            ends = wasm.copy(line, add(row, width - reach), reach)
            ends += wasm.copy(line + reach + width, row, reach)
            return ends + wasm.copy(line + reach, row, width)
        inside = wasm.and_(wasm.less(reach - 1, y), wasm.less(y, height + reach))
        return wasm.copy(line + reach, wasm.select(row, self.module.reserve(width), inside), width)

    def _add_settle(self) -> None:
        """Sixteen cells at a time."""
        (rule, width, _, _), function = self._grid, self.module.function("settle", 2)
        y, at, end, corner = (function.local() for _ in range(4))
        states, *counts = (function.local(V128) for _ in range(5))
        dead, alive, last = (
            wasm.equal_bytes(states, wasm.constant_128(n)) for n in (0, 1, rule.states - 1)
        )
        born = wasm.and_128(dead, _within(counts, rule.birth))
        survives = wasm.and_128(alive, _within(counts, rule.survival_with_self))
        one, count = wasm.constant_128(1), self._count(corner)
        older = wasm.unless_128(wasm.add_bytes(states, one), wasm.or_128(dead, last))
        sixteen_cells = (
            *(assign(four, count) + assign(corner, add(corner, VECTOR_BYTES)) for four in counts),
            assign(states, wasm.load_128(at, self.grids[0])),
            wasm.store_128(
                at, self.grids[1], wasm.select_bits(one, older, wasm.or_128(born, survives))
            ),
        )
        one_row = (
            assign(corner, add(self._table, multiply(y, self._pitch))),
            assign(end, multiply(add(y, 1), width)),
            count_up(at, multiply(y, width), end, VECTOR_BYTES, *sixteen_cells),
        )
        first_row, end_row = function.parameters
        function.define(count_up(y, first_row, end_row, 1, *one_row))

    def _count(self, corner: bytes) -> bytes:
        def entries(row: int, column: int) -> bytes:
            return wasm.load_128(corner, row * self._pitch + column * ENTRY_BYTES)

        differences = (
            wasm.subtract_lanes(entries(row, plus), entries(row, minus))
            for top, bottom, left, right in self._grid.rectangles()
            for row, plus, minus in ((bottom, right, left), (top, left, right))
        )
        return reduce(wasm.add_lanes, differences)


def _running_counts(states: bytes, counts: bytes) -> bytes:
    """Leaves in each byte of `counts` how many are alive up to there."""
    one = wasm.constant_128(1)
    steps = assign(counts, wasm.and_128(wasm.equal_bytes(states, one), one))
    for back in (1, 2, 4, 8):
        earlier = wasm.rearranged(counts, range(-back, VECTOR_BYTES - back))
        steps += assign(counts, wasm.add_bytes(counts, earlier))
    return steps


def _within(counts: list[bytes], spans: Spans) -> bytes:
    """A byte of ones for each count that is. Below a span, the difference wraps round above it."""

    def test(four: bytes) -> bytes:
        tests = (
            wasm.lanes_at_most(
                wasm.subtract_lanes(four, wasm.constant_lanes(least)),
                wasm.constant_lanes(most - least),
            )
            for least, most in spans
        )
        return reduce(wasm.or_128, tests, wasm.constant_128(0))

    a, b, c, d = map(test, counts)
    return wasm.narrow_to_8(wasm.narrow_to_16(a, b), wasm.narrow_to_16(c, d))
