"""The one interface to every engine, and the margin by which they join a grid's edges."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from itertools import chain, product

from frogpond.errors import BadInput
from frogpond.jobs import Job, part_of
from frogpond.life.cells import Box, Cells
from frogpond.life.cells.box import Place
from frogpond.life.engines.wasm import Instantiate
from frogpond.life.topology import Topology
from frogpond.life.world import Pattern, World, reachable
from frogpond.words import say

MEGABYTE = 1 << 20
# A bounded grid is checked for a repeat this often. It is even, for rules that take turns, and
# the common periods divide it.
LEG = 120
SHORTEST_WATCHED_RUN = 16 * LEG

LINKS_PER_SLICE = 200
# The index of a cell in the margin, and of the cell that it copies.
Link = tuple[int, int]


@dataclass(frozen=True)
class Resources:
    # In bytes. Only one engine is alive at a time, so each may use all of it.
    memory: int = 768 * MEGABYTE
    # None where there is no WebAssembly with SIMD.
    instantiate: Instantiate | None = None


class Engine(ABC):
    # So many generations take little longer than one.
    easy_stride = 1

    def __init__(self, world: World, resources: Resources) -> None:
        self.world = world
        self.resources = resources
        self._holding: Cells | None = None
        # After so many generations what it holds is the same again. 0 if that is not known.
        self._cycle = 0

    @classmethod
    @abstractmethod
    def serves(cls, world: World, resources: Resources) -> bool: ...

    def advance(self, pattern: Pattern, generations: int) -> Job[Pattern]:
        """The job may be dropped at any point. Going on from its result needs no new loading."""
        target = reachable(pattern.generation + generations)
        if not generations or (not pattern.cells.population and self.world.rule.quiescent):
            return replace(pattern, generation=target)
        held, self._holding = self._holding, None
        if held is not pattern.cells:
            self._cycle = 0
            yield from self._load(pattern.cells)
        now = pattern.generation
        if self.world.topology.fits_a_raster and generations >= SHORTEST_WATCHED_RUN:
            now = yield from self._run_to_a_cycle(now, target)
        if left := (target - now) % self._cycle if self._cycle else target - now:
            yield from part_of(self._run(now, left), 1 - left / generations, 1)
        self._holding = cells = yield from self._cells()
        return replace(pattern, cells=cells, generation=target)

    def _run_to_a_cycle(self, start: int, target: int) -> Job[int]:
        """Returns how far it got. Brent's method: one grid is kept, for twice as long each time."""
        now, kept, kept_at, box = start, None, start, self.world.topology.box
        while not self._cycle and now + LEG <= target:
            progress = (now - start) / (target - start)
            yield from part_of(self._run(now, LEG), progress, progress + LEG / (target - start))
            now, planes = now + LEG, (yield from self._cells()).reframed(box).planes
            if planes == kept:
                self._cycle = now - kept_at
            elif now - start >= 2 * (kept_at - start):
                kept, kept_at = planes, now
        return now

    def close(self) -> None:
        """Give back its memory now, without waiting for the garbage collector."""
        vars(self).clear()

    @abstractmethod
    def _load(self, cells: Cells) -> Job[None]: ...

    @abstractmethod
    def _run(self, generation: int, count: int) -> Job[None]: ...

    @abstractmethod
    def _cells(self) -> Job[Cells]: ...

    def _out_of_memory(self) -> BadInput:
        message = "The pattern has outgrown the {limit} MB of memory that its engine may use."
        return BadInput(say(message, limit=self.resources.memory // MEGABYTE))


def links_of(topology: Topology, reach: int, frame: Box) -> Job[list[Link]]:
    """Cells are counted in the frame's reading order. Its first stands for any dead edge."""

    def index(place: Place | None) -> int:
        return (place[1] - frame.top) * frame.width + place[0] - frame.left if place else 0

    padded = topology.box.grown(reach)
    xs, ys = range(padded.left, padded.right), range(padded.top, padded.bottom)
    ends = product(xs, (*ys[:reach], *ys[-reach:]))
    sides = product((*xs[:reach], *xs[-reach:]), ys[reach:-reach])
    links = []
    for place in chain(ends, sides):
        links.append((index(place), index(topology.neighbour(place, (0, 0)))))
        if len(links) % LINKS_PER_SLICE == 0:
            yield None
    return links
