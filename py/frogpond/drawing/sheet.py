"""The main board, whatever the problem: what to paint, and what each cell says and does."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from frogpond.drawing.shapes import Picture, Point, Screen


class Tap(NamedTuple):
    cell: int
    # Where exactly, in cells from the board's top left corner, if a pointer made it.
    point: Point | None = None


class Worksheet(NamedTuple):
    picture: Picture
    rules: str


@dataclass(frozen=True)
class Sheet:
    """Cells are numbered from 0, in reading order."""

    rows: int
    columns: int
    paint: Callable[[Screen], Picture]
    # The token (or 0) and the spoken state of each cell that is not blank.
    cells: Mapping[int, tuple[int, str]]
    blank: str
    title: str
    # The cell that the keyboard's cursor follows, and that a large board scrolls to.
    focus: int | None = None
    # How many cells round the focus should stay in sight.
    reach: int = 3
    lit: Collection[int] = ()
    numbered: bool = False
    # Whether a drag sends `sweep` the cells that it crossed. Otherwise one finger pans.
    sweeps: bool = False
    # Otherwise the space bar is left to the mode's own shortcut.
    space_taps: bool = True
    worksheet: Callable[[], Worksheet] | None = None
