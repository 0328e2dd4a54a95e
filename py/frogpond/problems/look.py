"""What a board is asked to show, and the shapes that boards of plain squares share."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from frogpond.backtrack.snapshot import Snapshot, StackEntry
from frogpond.backtrack.trace import Plan
from frogpond.drawing.cells import CELL, centre_of, crosses, heat_map, squares
from frogpond.drawing.shapes import Path, Point, polyline


class Tries(NamedTuple):
    """What the entry that was on top did with its choices in one step, or has done so far."""

    origin: StackEntry
    plan: Plan
    refused: tuple[tuple[Any, str], ...]
    # A choice that is in hand, and neither refused nor made yet.
    held: Any = None

    @classmethod
    def of(cls, snapshot: Snapshot) -> "Tries | None":
        origin, report = snapshot.origin, snapshot.report
        return cls(origin, report.plan, report.refused) if origin and report else None


@dataclass(frozen=True)
class Look:
    snapshot: Snapshot
    attempt: Tries | None = None
    # Too fast for single steps to mean anything: only the entries that stay put are drawn.
    blurred: bool = False
    waste: bool = False
    # An exercise is under way, and waits for a tap.
    asking: bool = False
    # Ring the pads that the frog could jump to, as a help to a beginner.
    guided: bool = False
    # Show the choices that are free, with the figures that a strategy goes by.
    figures: bool = False
    # When this step was taken, if it is to be animated.
    moved_at: float | None = None

    @property
    def dead_end(self) -> bool:
        """An exercise does not give that away."""
        return self.snapshot.dead_end and not self.asking

    @property
    def heat(self) -> dict[int, int]:
        counts = self.snapshot.waste if self.waste or self.blurred else ()
        return {cell: count for cell, count in enumerate(counts) if count}


class Squares(NamedTuple):
    side: int

    def centre(self, cell: int) -> Point:
        return centre_of(cell, self.side)

    def boxes(self, cells: Iterable[int], side: float = CELL, corner: float = 0) -> str:
        return squares(map(self.centre, cells), side, corner)

    def crosses(self, cells: Iterable[int], arm: float, shift: float = 0) -> list[Path]:
        return crosses(map(self.centre, cells), arm, shift)

    def heat(self, counts: Mapping[int, int]) -> Iterator[Path]:
        """Pale enough to read a digit on."""
        return heat_map(counts, self.side, strength=0.5)

    def rays(self, pairs: Iterable[tuple[int, int]]) -> Path:
        """From each cell that is to blame to the one that it rules out."""
        outline = "".join(polyline([self.centre(a), self.centre(b)]) for a, b in pairs)
        return Path(outline, stroke="backtrack", width=2, pixels=1, dash=9)
