"""A watched board's cells, as they stood at any step."""

from array import array
from bisect import bisect_right
from collections.abc import Iterator
from typing import Any, Final, Literal, TypeAlias

from frogpond.course.record import MAX_CELLS, SHAPES, Garbled, Value

Shape: TypeAlias = Literal["grid", "list", "dict", "set", "stack"]
# A grid's keys are (row, column) and a list's are indices, all from 0. A set's members hold True.
Contents: TypeAlias = dict[Value, Value]

# What a key holds when it is not there.
GONE: Final[Any] = ...
CHANGES_A_CHECKPOINT = 8192
MAX_KEPT_CHANGES = 2_000_000


def contents_of(shape: str, items: Any) -> Contents:
    """From a `board` event."""
    if shape not in SHAPES or (
        shape in ("grid", "dict") and not all(isinstance(item, tuple) for item in items)
    ):
        raise Garbled
    if shape == "grid":
        return {(r, c): held for r, row in enumerate(items) for c, held in enumerate(row)}
    if shape == "dict":
        return {pair[0]: pair[1] for pair in items if len(pair) == 2}
    return dict.fromkeys(items, True) if shape == "set" else dict(enumerate(items))


def differences(before: Contents, after: Contents) -> Iterator[tuple[Value, Value]]:
    """The writes that turn one into the other: what goes, from the end, and then what changes."""
    yield from [(key, GONE) for key in reversed(before) if key not in after]
    yield from [(key, held) for key, held in after.items() if before.get(key, GONE) != held]


def write(contents: Contents, key: Value, value: Value) -> None:
    if value is GONE:
        contents.pop(key, None)
    else:
        contents[key] = value


def shown(value: Value) -> str:
    if isinstance(value, tuple):
        return f"({','.join(map(shown, value))})"
    return str(value)


class Cells:
    def __init__(self, shape: Shape) -> None:
        self.shape = shape
        self.now: Contents = {}
        # Each key that it ever had, as far as a board has room, and the most that it had at once.
        self.keys: dict[Value, None] = {}
        self.most = 0
        # For each step, the key of the choice that it made or took back.
        self.chosen: list[Value] = []
        self._keys: list[Value] = []
        self._values: list[Value] = []
        self._steps = array("I")
        self._checkpoints: list[Contents] = [{}]

    def change(self, key: Value, value: Value, step: int) -> None:
        write(self.now, key, value)
        if len(self.keys) < MAX_CELLS:
            self.keys[key] = None
        self.most = max(self.most, len(self.now))
        if len(self._steps) < MAX_KEPT_CHANGES:
            self._keys.append(key)
            self._values.append(value)
            self._steps.append(step)
            if not len(self._steps) % CHANGES_A_CHECKPOINT:
                self._checkpoints.append(self.now.copy())

    def at(self, step: int) -> Contents:
        end = bisect_right(self._steps, step)
        contents = self._checkpoints[end // CHANGES_A_CHECKPOINT].copy()
        for index in range(end - end % CHANGES_A_CHECKPOINT, end):
            write(contents, self._keys[index], self._values[index])
        return contents

    def table(self, step: int) -> list[list[str]]:
        """For drawing plainly: a grid's rows, a dictionary's keys over its values, or one row."""
        contents: Any = self.at(step)
        if self.shape == "set":
            return [list(map(shown, contents))]
        if self.shape != "grid":
            values = list(map(shown, contents.values()))
            return [list(map(shown, contents)), values] if self.shape == "dict" else [values]
        rows: dict[Value, list[str]] = {}
        for key in sorted(filter(is_cell, contents)):
            rows.setdefault(key[0], []).append(shown(contents[key]))
        return list(rows.values())


def is_cell(value: Any) -> bool:
    """A row and a column, perhaps with more after them."""
    return type(value) is tuple and len(value) > 1 and type(value[0]) is type(value[1]) is int
