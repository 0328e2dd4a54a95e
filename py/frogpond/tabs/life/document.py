"""The pattern that is being worked on, with its run and its history."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from frogpond.life.cells import NOTHING, Box, Cells
from frogpond.life.world import Pattern, World
from frogpond.ui.links import Fields
from frogpond.ui.shelf.items import Slot

MAX_UNDO_STEPS = 200
MAX_CHECKPOINTS = 128
MAX_SAMPLES = 240


@dataclass(eq=False)
class Work:
    """One item on the shelf, or what will be one when the visitor has made it their own."""

    kept: bool = False
    # Whether all that it holds is a touch given to a pattern in mid-run.
    mid_run_edit: bool = False
    slot: Slot | None = None
    sketch: str = ""


class Revision(NamedTuple):
    pattern: Pattern
    # What Reset goes back to.
    start: Pattern
    work: Work
    # The link fields that make the start, if they are known without packing it.
    origin: Fields | None = None

    @property
    def weight(self) -> int:
        return sum(pattern.cells.weight for pattern in {self.pattern, self.start})


class UndoStack:
    def __init__(self, memory: int) -> None:
        self._memory = memory
        self.past: list[Revision] = []
        self.future: list[Revision] = []

    def record(self, revision: Revision) -> None:
        self.past.append(revision)
        self.future.clear()
        self._thin()

    def undo(self, now: Revision) -> Revision:
        self.future.append(now)
        return self.past.pop()

    def redo(self, now: Revision) -> Revision:
        self.past.append(now)
        return self.future.pop()

    def _thin(self) -> None:
        """The older half loses every other step. The last step is kept whatever it weighs."""
        while len(self.past) > 1 and (
            len(self.past) > MAX_UNDO_STEPS or sum(r.weight for r in self.past) > self._memory
        ):
            del self.past[: len(self.past) // 2 : 2]


class Checkpoints:
    """One run from its start: patterns to step back from, and populations for the chart."""

    def __init__(self, start: Pattern, memory: int) -> None:
        self._memory = memory
        self.checkpoints = [start]
        self.samples = [(start.generation, start.population)]

    def record(self, pattern: Pattern) -> None:
        """Whatever was recorded at or after its generation is dropped."""
        while len(self.checkpoints) > 1 and self.checkpoints[-1].generation >= pattern.generation:
            self.checkpoints.pop()
        while len(self.samples) > 1 and self.samples[-1][0] >= pattern.generation:
            self.samples.pop()
        if pattern.generation > self.checkpoints[0].generation:
            self.checkpoints.append(pattern)
        while len(self.checkpoints) > MAX_CHECKPOINTS or self.weight > self._memory:
            del self.checkpoints[1::2]
        self._sample(pattern)

    @property
    def weight(self) -> int:
        return sum(pattern.cells.weight for pattern in self.checkpoints[1:])

    def before(self, generation: int) -> Pattern:
        """The latest that is not after that generation."""
        return next(p for p in reversed(self.checkpoints) if p.generation <= generation)

    def _sample(self, pattern: Pattern) -> None:
        spacing = max(1, (pattern.generation - self.samples[0][0]) // MAX_SAMPLES)
        if pattern.generation >= self.samples[-1][0] + spacing:
            self.samples.append((pattern.generation, pattern.population))
        if len(self.samples) > 2 * MAX_SAMPLES:
            first = self.samples[0][0]
            earliest = {(g - first) // (2 * spacing): (g, n) for g, n in reversed(self.samples)}
            self.samples = sorted(earliest.values())


class Document:
    def __init__(self, memory: int, on_change: Callable[[World], None]) -> None:
        """`on_change` hears of each new start, and is given the world that there was before."""
        self._memory, self._on_change = memory, on_change
        self.history = UndoStack(memory)
        # The layer of a solid that is being drawn in.
        self.layer = 0
        blank = Pattern(World())
        self._become(Revision(blank, blank, Work()))

    def _become(self, revision: Revision) -> None:
        self.pattern, self.start, self.work, self.origin = revision
        self.checkpoints = Checkpoints(self.start, self._memory)
        self.checkpoints.record(self.pattern)
        # Where cells have been, while trails are on.
        self.trail: Cells = NOTHING

    @property
    def world(self) -> World:
        return self.pattern.world

    @property
    def room(self) -> Box:
        """Where one can draw: the grid, or one layer of a solid."""
        return self.world.topology.layer(self.layer)

    @property
    def moved_on(self) -> bool:
        return self.pattern.generation > self.start.generation

    @property
    def revision(self) -> Revision:
        return Revision(self.pattern, self.start, self.work, self.origin)

    def advance_to(self, pattern: Pattern) -> None:
        """Another generation of the same run."""
        self.pattern = pattern
        self.checkpoints.record(pattern)

    def open(self, pattern: Pattern, work: Work, origin: Fields | None = None) -> None:
        """A new start, which can be undone."""
        self.history.record(self.revision)
        self.restore(Revision(pattern, pattern, work, origin))

    def change(self, pattern: Pattern, lossy: bool = False) -> None:
        """An edit. If the drawing could not be had back from it, it begins a new piece of work."""
        is_passing = self.work.mid_run_edit and not (self.work.slot and self.work.slot.is_named)
        work = Work() if lossy or (self.moved_on and not is_passing) else self.work
        work.kept, work.mid_run_edit = True, self.moved_on
        self.open(pattern, work)

    def restore(self, revision: Revision) -> None:
        before = self.world
        self._become(revision)
        self._on_change(before)
