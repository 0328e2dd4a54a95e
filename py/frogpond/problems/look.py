"""What a board is asked to show: a snapshot, and how to look at it."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from frogpond.backtrack.snapshot import Entry, Snapshot
from frogpond.backtrack.trace import Plan


class Attempt(NamedTuple):
    """What the entry that was on top did with its choices in one step, or has done so far."""

    origin: Entry
    plan: Plan
    refused: tuple[tuple[Any, str], ...]
    # A choice that is in hand, and neither refused nor made yet.
    held: Any = None

    @classmethod
    def of(cls, snapshot: Snapshot) -> "Attempt | None":
        origin, report = snapshot.origin, snapshot.report
        return cls(origin, report.plan, report.refused) if origin and report else None


@dataclass(frozen=True)
class Look:
    snapshot: Snapshot
    attempt: Attempt | None = None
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
