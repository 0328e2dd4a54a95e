"""A program's own grid, list, dictionary or set, drawn plainly as its cells."""

import math
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

from frogpond.backtrack.snapshot import Snapshot
from frogpond.backtrack.trace import NOWHERE
from frogpond.course.record import MAX_CELLS, Value
from frogpond.course.watching.cells import GONE, Cells, Contents, is_cell, shown
from frogpond.drawing.cells import CELL, centre_of, squares
from frogpond.drawing.shapes import Labels, Layer, Path, Picture, Shape, rectangle
from frogpond.drawing.sheet import Sheet
from frogpond.ui.trace.pointing import Lit
from frogpond.words import say

# A row of cells is at least and at most this long, unless it makes a square.
SHORTEST_ROW, LONGEST_ROW = 5, 8
# With no more keys than this in the whole run, each has a cell of its own.
FEW_KEYS = 64
MOST_CHARACTERS = 12
# What programs write for "free". It is drawn faintly.
BLANKS = {"0", "-1", "None", "False", ".", "_", "-"}
MEMBER = "●"


class Change(NamedTuple):
    """What a step did. The two are equal if the search went back and wrote nothing."""

    key: Value
    old: Value
    new: Value
    is_undo: bool


class Arrangement(NamedTuple):
    rows: int
    columns: int
    # The number of each key's cell, in reading order.
    places: dict[Value, int]
    # The key of the top left cell, if the keys are rows and columns.
    corner: tuple[int, int] | None = None


def arrange(cells: Cells, present: Iterable[Value]) -> Arrangement:
    """It keeps its size all through a run, and as far as can be, each key keeps its place."""
    keys: list[Any] = list(cells.keys)
    if keys and all(is_cell(key) and len(key) == 2 for key in keys):
        downs, rights = zip(*keys, strict=True)
        (top, bottom), (left, right) = (min(downs), max(downs)), (min(rights), max(rights))
        rows, columns = bottom - top + 1, right - left + 1
        if rows * columns <= MAX_CELLS:
            places = {key: (key[0] - top) * columns + key[1] - left for key in keys}
            return Arrangement(rows, columns, places, (top, left))
    count = len(keys)
    if count > FEW_KEYS and cells.shape in ("set", "dict"):
        count = min(cells.most, MAX_CELLS)
        keys = list(present)[:count]
    elif all(type(key) is int for key in keys):
        keys.sort()
    side = math.isqrt(count)
    is_square = side * side == count > LONGEST_ROW**2 // 4
    evenly = math.ceil(count / math.ceil(count / LONGEST_ROW)) if count else 0
    columns = side if is_square else max(SHORTEST_ROW, evenly, side)
    rows = max(1, math.ceil(count / columns))
    return Arrangement(rows, columns, {key: cell for cell, key in enumerate(keys)})


class PlainBoard:
    """At one step; or, with no snapshot, as the program left it."""

    def __init__(
        self, name: str, cells: Cells, snapshot: Snapshot | None, marks_abandoned: bool
    ) -> None:
        self._marks_abandoned = marks_abandoned
        self._name, self._cells, self._snapshot = name, cells, snapshot
        self._contents = cells.at(snapshot.step) if snapshot else cells.now.copy()
        self.change: Change | None = None
        if snapshot and (step := snapshot.step):
            key = cells.chosen[step]
            old, new = cells.at(step - 1).get(key, GONE), self._contents.get(key, GONE)
            self.change = Change(key, old, new, bool(snapshot.popped))

    @cached_property
    def arrangement(self) -> Arrangement:
        changed = [self.change.key] if self.change else []
        return arrange(self._cells, dict.fromkeys([*self._contents, *changed]))

    @cached_property
    def _standing(self) -> dict[Value, int]:
        """The key of each choice on the stack, with the step that made it."""
        stack = self._snapshot.stack[1:] if self._snapshot else []
        return {self._cells.chosen[entry.pushed_at]: entry.pushed_at for entry in stack}

    @cached_property
    def _first(self) -> Contents:
        return self._cells.at(0)

    @cached_property
    def _abandoned(self) -> list[Value]:
        """Where a write that was left behind is in question: those whose choices are gone."""
        if not self._marks_abandoned:
            return []
        chosen = set(self._cells.chosen).difference(self._standing)
        held = self._contents.items()
        return [key for key, value in held if key in chosen and self._first.get(key, GONE) != value]

    def lit(self, pointed: str) -> Lit:
        """The cell and the node that go with whichever of them is pointed at."""
        (cell, step), places, chosen = (
            Lit.read(pointed),
            self.arrangement.places,
            self._cells.chosen,
        )
        if step is None:
            steps = (at for key, at in self._standing.items() if places.get(key) == cell)
            return Lit(cell, next(steps, None))
        return Lit(places.get(chosen[step], NOWHERE) if 0 < step < len(chosen) else NOWHERE, step)

    def sentence(self) -> str:
        """What the step did, in the program's own terms."""
        assert self.change
        (key, old, new, is_undo), name = self.change, self._name
        if old == new:
            return say("the search goes back, and {what}.", what=self._state(key))
        is_set = self._cells.shape == "set"
        if new is GONE:
            taken = key if self._cells.shape in ("set", "dict") else old
            done = say("{value} is taken out of {name}.", value=shown(taken), name=name)
        elif is_set or (old is GONE and self._cells.shape != "dict"):
            done = say(
                "{value} is added to {name}.", value=shown(key if is_set else new), name=name
            )
        else:
            message = "{cell} is {value} again." if is_undo else "{cell} becomes {value}."
            done = say(message, cell=self._subscripted(key), value=_worded(new))
        return say("undo: {done}", done=done) if is_undo else done

    def _subscripted(self, key: Any) -> str:
        indices = key if self._cells.shape == "grid" and is_cell(key) else [key]
        return self._name + "".join(f"[{shown(index)}]" for index in indices)

    def _state(self, key: Value) -> str:
        is_set, held = self._cells.shape == "set", self._contents.get(key, GONE)
        if is_set:
            message = "{value} is not in {name}" if held is GONE else "{value} is in {name}"
            return say(message, value=shown(key), name=self._name)
        message = "there is no {cell}" if held is GONE else "{cell} is {value}"
        return say(message, cell=self._subscripted(key), value=_worded(held))

    def sheet(self, lit: Lit) -> Sheet:
        rows, columns, places, corner = self.arrangement
        spoken = {places[key]: (0, self._state(key)) for key in self._contents if key in places}
        for key in places.keys() & self._abandoned:
            spoken[places[key]] = 0, f"{self._state(key)}, {say('no longer on the stack')}"
        if (change := self.change) and change.key in places:
            how = say("just undone") if change.is_undo else say("just written")
            spoken[places[change.key]] = 0, f"{self._state(change.key)}, {how}"
        return Sheet(
            rows,
            columns,
            lambda _: self._picture,
            spoken,
            say("nothing"),
            self._name,
            lit=lit.cells,
            numbered=bool(corner),
            space_taps=False,
        )

    @cached_property
    def _picture(self) -> Picture:
        rows, columns, places, corner = self.arrangement
        width, height, change = columns * CELL, rows * CELL, self.change
        paper: list[Shape] = [
            Path(rectangle(0, 0, width, height), "water"),
            Path(self._boxes(places, 92), "token", "line", pixels=1),
        ]
        has_captions = not corner and self._cells.shape != "set"
        keys = {key: shown(key) for key in places if has_captions}
        written = [change.key] if change and not change.is_undo else []
        undone = [change.key] if change and change.is_undo else []
        shapes = (
            Path(self._boxes(self._standing, 92), "water", "trail", pixels=1.5),
            Path(self._boxes(written, 92), "frog", "frog-ink", pixels=1.5),
            Path(self._boxes(undone, 88), stroke="backtrack", width=4, pixels=1, dash=12),
            Path(self._boxes(self._abandoned, 88), stroke="backtrack", width=5, pixels=1),
            *self._labels({k: keys[k] for k in keys if k not in written}, "muted", 20, -31),
            *self._labels({k: keys[k] for k in written if k in keys}, "frog-ink", 20, -31),
            *self._values(written),
            *self._struck_out(),
        )
        return Picture(width, height, (Layer(tuple(paper), still=True), Layer(shapes)))

    def _boxes(self, keys: Iterable[Value], side: float) -> str:
        _, columns, places, _ = self.arrangement
        return squares((centre_of(places[key], columns) for key in keys if key in places), side, 12)

    def _text(self, key: Value, held: Value) -> str:
        if self._cells.shape == "set":
            return MEMBER if self.arrangement.corner else shown(key)
        return shown(held)

    def _values(self, written: list[Value]) -> Iterator[Labels]:
        by_colour: dict[str, dict[Value, str]] = {}
        for key, held in self._contents.items():
            text = self._text(key, held)
            if self._is_cleared(key):
                continue
            is_new = key in self._standing or self._first.get(key, GONE) != held
            colour = "trail" if is_new else "muted" if text in BLANKS else "ink"
            by_colour.setdefault("frog-ink" if key in written else colour, {})[key] = text
        for colour, texts in by_colour.items():
            yield from self._labels(texts, colour, largest=34 if colour == "muted" else 50, shift=0)

    def _is_cleared(self, key: Value) -> bool:
        """Whether this step's undo has left that cell with nothing worth reading."""
        if not ((change := self.change) and change.is_undo and change.key == key):
            return False
        return change.old != change.new and (change.new is GONE or shown(change.new) in BLANKS)

    def _struck_out(self) -> Iterator[Shape]:
        """What an undo took away. It is small, if it must share the cell."""
        change, (_, columns, places, _) = self.change, self.arrangement
        if not (change and change.is_undo and change.key in places):
            return
        if change.old not in (GONE, change.new):
            largest, shift = (50, 0) if self._is_cleared(change.key) else (26, 29)
            text = self._text(change.key, change.old)
            yield from self._labels({change.key: text}, "backtrack", largest, shift)
            x, y = centre_of(places[change.key], columns)
            half = min(36, largest * 0.3 * (len(text) + 1))
            line = f"M{x - half:g},{y + shift + half / 4:g}l{2 * half:g},{-half / 2:g}"
            yield Path(line, stroke="backtrack", width=1.5, pixels=1)

    def _labels(
        self, texts: dict[Value, str], colour: str, largest: float, shift: float
    ) -> Iterator[Labels]:
        """Longer texts are smaller, to fit their cells."""
        _, columns, places, _ = self.arrangement
        by_size: dict[float, list[tuple[str, float, float]]] = {}
        for key, text in texts.items():
            if text and key in places:
                cut = text if len(text) <= MOST_CHARACTERS else text[: MOST_CHARACTERS - 1] + "…"
                x, y = centre_of(places[key], columns)
                by_size.setdefault(min(largest, 125 / len(cut)), []).append((cut, x, y + shift))
        for size, placed in by_size.items():
            yield Labels(tuple(placed), size, colour, weight=400 if colour == "muted" else 600)


def _worded(held: Value) -> str:
    """In a sentence, a space or a full stop would be lost without its quotes."""
    text = shown(held)
    return text if text.strip(" .,") else f"“{text}”"
