"""The one interface to every engine."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace

from frogpond.errors import BadInput
from frogpond.jobs import Job
from frogpond.life.cells import Cells
from frogpond.life.engines.wasm import Instance
from frogpond.life.world import Pattern, World, reachable
from frogpond.words import say

MEGABYTE = 1 << 20


@dataclass(frozen=True)
class Resources:
    # In bytes. Only one engine is alive at a time, so each may use all of it.
    memory: int = 1024 * MEGABYTE
    # None where there is no WebAssembly with SIMD.
    instantiate: Callable[[bytes], Instance] | None = None


class Engine(ABC):
    # So many generations take little longer than one.
    easy_stride = 1

    def __init__(self, world: World, resources: Resources) -> None:
        self.world = world
        self.resources = resources
        self._holding: Cells | None = None

    @classmethod
    @abstractmethod
    def serves(cls, world: World, resources: Resources) -> bool: ...

    def advance(self, pattern: Pattern, generations: int) -> Job[Pattern]:
        """The job may be dropped at any point. Going on from its result needs no new loading."""
        target = reachable(pattern.generation + generations)
        if not generations or not pattern.population:
            return replace(pattern, generation=target)
        held, self._holding = self._holding, None
        if held is not pattern.cells:
            yield from self._load(pattern.cells)
        yield from self._run(pattern.generation, generations)
        self._holding = cells = yield from self._cells()
        return replace(pattern, cells=cells, generation=target)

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
