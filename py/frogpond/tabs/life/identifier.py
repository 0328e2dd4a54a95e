"""Identify: what the pattern, or the selected part of it, is; and what a soup is made of."""

from collections.abc import Callable

from frogpond.jobs import Job, part_of
from frogpond.life.analysis.repeats import MAX_CELLS, Identity
from frogpond.life.analysis.separation import separable
from frogpond.life.census import Census, Tally, census
from frogpond.life.identify import describe, identify, identify_growing
from frogpond.tabs.life.document import Document
from frogpond.tabs.life.selection import Selection
from frogpond.tabs.life.simulation import Simulation
from frogpond.tabs.life.status import LifeStatusBar
from frogpond.ui.commands import command
from frogpond.ui.status import Fact, Offer
from frogpond.words import say

# In generations.
FIRST_LOOK = 100


class Identifier:
    def __init__(
        self,
        status: LifeStatusBar,
        document: Document,
        selection: Selection,
        simulation: Simulation,
        present: Callable[[], None],
    ) -> None:
        """`present` opens the list of tallies."""
        self._status, self._document, self._selection = status, document, selection
        self._simulation, self._present = simulation, present
        self._census: Fact[tuple[Tally, ...]] | None = None

    @property
    def tallies(self) -> tuple[Tally, ...]:
        return (self._census and self._census.value) or ()

    @command
    def identify(self) -> None:
        self._simulation.pause()
        self._census = None
        self._status.after_any_edit(self._identifying(), say("Identifying"))

    def _identifying(self) -> Job[None]:
        """Watching a soup cell by cell is slow, so after a first look the census has its turn.

        But a gun never settles, so what grows like one is watched before that.
        """
        document, of_a_part = self._document, bool(self._selection.box)

        def subject() -> object:
            """What is found of the whole holds all through its run."""
            return document.pattern if of_a_part else document.start

        pattern, engine = (yield from self._selection.alone()), self._simulation.engine
        small, identity, found = pattern.population <= MAX_CELLS, Identity(0), Census(0)
        if small:
            identity = yield from part_of(identify(pattern, engine, FIRST_LOOK), 0, 0.1)
        growing = None
        if small and not identity.decided:
            growing = yield from part_of(identify_growing(pattern, engine), 0.1, 0.5)
        identity = growing or identity
        begun, done = (0.5, 1) if growing else (0.1, 0.5)
        if not (identity.dies or identity.fires) and (separable(pattern.world) or not small):
            found = yield from part_of(census(pattern, engine), begun, done)
        several = sum(tally.count for tally in found.tallies) > 1
        if small and not (growing or identity.decided or several):
            identity = yield from part_of(identify(pattern, engine), 0.5, 1)
        if identity.decided or (small and not found.settled):
            self._status.tell(describe(identity), about=subject)
        else:
            target = pattern.generation + found.after
            see = Offer(say("Go to generation {n:,}", n=target), "simulation.go_to", str(target))
            self._status.tell(found.verdict, see if found.settled else None, about=subject)
        if found.tallies:
            self._census = Fact(found.tallies, subject)
            self._present()
