"""Cells of a rule table, a byte each. Only those near a change are looked up.

Two grids take turns. A cell that is not looked up did not change last time either, so the older
grid already holds its next state. The outermost cells are never right: they are a margin.
"""

from collections.abc import Sequence
from typing import Protocol

from frogpond.life.cells.bits import number
from frogpond.life.engines.engine import Link
from frogpond.life.rules.tabled import Tabled

MOST_REMEMBERED = 500_000


class ByteGrid(Protocol):
    """`now` counts generations from the last load."""

    def load(self, states: bytes) -> None: ...

    def mend(self, now: int) -> object:
        """Bring the margin up to date."""

    def settle(self, now: int, first_row: int, end_row: int) -> object: ...

    def states(self, now: int) -> bytes: ...


def distances(rule: Tabled, pitch: int) -> list[int]:
    """From a cell to each of its inputs."""
    return [0, *(y * pitch + x for x, y in rule.neighbourhood.offsets)]


class _Remembered(dict[tuple[int, ...], int]):
    def __init__(self, rule: Tabled) -> None:
        self._next_state = rule.lookup.next_state

    def __missing__(self, inputs: tuple[int, ...]) -> int:
        if len(self) == MOST_REMEMBERED:
            self.clear()
        return self.setdefault(inputs, self._next_state(inputs))


class PythonByteGrid:
    def __init__(self, rule: Tabled, pitch: int, links: Sequence[Link] = ()) -> None:
        self._pitch, self._links, self._distances = pitch, links, distances(rule, pitch)
        self._quiescent, self._next_state = rule.quiescent, _Remembered(rule).__getitem__
        self._grids: list[bytearray] = []
        # For each grid and each row, a number whose bytes are 0 where nothing changed.
        self._changes: list[list[int]] = []

    def load(self, states: bytes) -> None:
        pitch = self._pitch
        rows = [number(states[at : at + pitch]) for at in range(0, len(states), pitch)]
        self._grids = [bytearray(states), bytearray(len(states))]
        self._changes = [rows if self._quiescent else [(1 << 8 * pitch) - 1] * len(rows), rows[:]]

    def mend(self, now: int) -> None:
        grid, older, changes = self._grids[now % 2], self._grids[~now % 2], self._changes[now % 2]
        for place, source in self._links:
            grid[place] = grid[source]
            if grid[place] != older[place]:
                changes[place // self._pitch] |= 1 << 8 * (place % self._pitch)

    def settle(self, now: int, first_row: int, end_row: int) -> None:
        old, new, pitch = self._grids[now % 2], self._grids[~now % 2], self._pitch
        before, after = self._changes[now % 2], self._changes[~now % 2]
        after[first_row:end_row] = [0] * (end_row - first_row)
        for y in range(first_row, end_row):
            if near := before[y - 1] | before[y] | before[y + 1]:
                left = max(1, ((near & -near).bit_length() - 9) // 8)
                start = y * pitch + left
                stop = y * pitch + min(pitch - 1, (near.bit_length() + 15) // 8)
                inputs = [old[start + far : stop + far] for far in self._distances]
                new[start:stop] = row = bytes(map(self._next_state, zip(*inputs, strict=True)))
                if row != inputs[0]:
                    after[y] = (number(row) ^ number(inputs[0])) << 8 * left

    def states(self, now: int) -> bytes:
        return bytes(self._grids[now % 2])
