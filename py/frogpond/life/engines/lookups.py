"""A rule table on a bounded grid: a byte grid whose margin copies the cells beyond each edge."""

from frogpond.jobs import Job
from frogpond.life.cells import Box, Cells
from frogpond.life.cells.states import raster_of, states_in
from frogpond.life.engines.byte_grid import ByteGrid, PythonByteGrid
from frogpond.life.engines.byte_grid_kernel import WORD_CELLS, KernelByteGrid, lookup_cost
from frogpond.life.engines.engine import Engine, Resources, links_of
from frogpond.life.rules.tabled import Tabled
from frogpond.life.world import World

LOOKUPS_PER_SLICE = 2_000_000
# How many times as long a lookup takes in Python.
SLOWER_IN_PYTHON = 10


class Lookups(Engine):
    _grid: ByteGrid

    def __init__(self, world: World, resources: Resources) -> None:
        super().__init__(world, resources)
        assert isinstance(world.rule, Tabled)
        self._rule, padded = world.rule, world.topology.box.grown(1)
        # A spare row at the top gives the links a cell that is always dead.
        width = padded.width + -padded.width % WORD_CELLS
        self._frame = Box(padded.left, padded.top - 1, width, padded.height + 1)
        cost = lookup_cost(world.rule) * (1 if resources.instantiate else SLOWER_IN_PYTHON)
        self._band = max(1, LOOKUPS_PER_SLICE // cost // width)
        self._now = 0

    @classmethod
    def serves(cls, world: World, resources: Resources) -> bool:
        return isinstance(world.rule, Tabled) and world.topology.fits_a_raster

    def _load(self, cells: Cells) -> Job[None]:
        frame, instantiate = self._frame, self.resources.instantiate
        if not hasattr(self, "_grid"):
            links = yield from links_of(self.world.topology, 1, frame)
            self._grid = (
                KernelByteGrid(self._rule, frame.width, frame.height, links, instantiate)
                if instantiate
                else PythonByteGrid(self._rule, frame.width, links)
            )
        self._grid.load((yield from states_in(cells, frame)))
        self._now = 0

    def _run(self, generation: int, count: int) -> Job[None]:
        end = self._frame.height - 1
        for done in range(count):
            self._grid.mend(self._now)
            for row in range(2, end, self._band):
                self._grid.settle(self._now, row, min(end, row + self._band))
                yield done / count
            self._now += 1

    def _cells(self) -> Job[Cells]:
        return raster_of(self._grid.states(self._now), self._frame, self.world.topology.box)
