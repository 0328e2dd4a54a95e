"""A bounded grid as one big integer for each bit plane."""

from functools import cache

from frogpond.jobs import Job
from frogpond.life.cells import Cells, Raster
from frogpond.life.cells.bits import number, packed, repeated
from frogpond.life.cells.raster import pitch_of
from frogpond.life.engines.engine import Engine, Resources, links_of
from frogpond.life.engines.integers import CompiledCircuit, Operation
from frogpond.life.rules.rule import Wired
from frogpond.life.topology import TORUS
from frogpond.life.world import World

# In a larger grid one generation is too long to go without a pause.
CELLS_IN_ONE_SLICE = 400 * 400


class BitParallel(Engine):
    def __init__(self, world: World, resources: Resources) -> None:
        super().__init__(world, resources)
        topology = world.topology
        # A twist is not a shift of bits, so such a grid gets a margin.
        self._margin = margin = 0 if topology.plain else world.rule.neighbourhood.reach
        self._box = box = topology.box.grown(margin)
        self._sides = box[2:] if margin else topology.sides
        self._row = 8 * pitch_of(box.width)
        self._length = self._row * box.height // 8
        self._strides = (1, self._row, self._row * topology.height)
        grid = repeated((1 << topology.width) - 1, self._row, topology.box.height)
        self._grid = grid << margin * (self._row + 1)
        shift = cache(self._shift)
        everywhere = repeated((1 << box.width) - 1, self._row, box.height)
        self._programs = [
            CompiledCircuit(circuit, everywhere, shift) for circuit in world.rule.circuits
        ]
        self._planes: list[int] = []
        # The byte and bit of each cell in the margin, and of the cell that it copies.
        self._links: list[tuple[int, int, int, int]] = []

    @classmethod
    def serves(cls, world: World, resources: Resources) -> bool:
        return isinstance(world.rule, Wired) and world.topology.fits_a_raster

    def _load(self, cells: Cells) -> Job[None]:
        registers = max(program.registers for program in self._programs)
        if registers * self._length > self.resources.memory:
            raise self._out_of_memory()
        if self._margin and not self._links:
            frame = self._box._replace(width=self._row)
            links = yield from links_of(self.world.topology, self._margin, frame)
            self._links = [(a // 8, 1 << a % 8, b // 8, 1 << b % 8) for a, b in links]
        planes = cells.reframed(self._box).planes + [b""] * self.world.rule.depth
        yield None
        self._planes = [number(plane) for plane in planes[: self.world.rule.depth]]

    def _run(self, generation: int, count: int) -> Job[None]:
        small = self._box.width * self._box.height <= CELLS_IN_ONE_SLICE
        for now in range(generation, generation + count):
            program, planes = self._programs[now % len(self._programs)], self._planes
            if self._margin:
                planes = [self._with_margin(plane) for plane in planes]
            planes = program.run(planes) if small else (yield from program.run_in_slices(planes))
            self._planes = [plane & self._grid for plane in planes] if self._margin else planes
            yield (now - generation) / count

    def _with_margin(self, plane: int) -> int:
        cells = bytearray(packed(plane, self._length))
        for byte, bit, source_byte, source_bit in self._links:
            if cells[source_byte] & source_bit:
                cells[byte] |= bit
        return number(cells)

    def _cells(self) -> Job[Cells]:
        yield None
        raster = Raster(self._box, [packed(plane, self._length) for plane in self._planes])
        return raster.reframed(self.world.topology.box)

    def _shift(self, axis: int, distance: int) -> Operation:
        side, stride = self._sides[axis], self._strides[axis]
        if self.world.topology.kind == TORUS and not self._margin:
            distance %= side
            near, far = self._first(axis, side - distance), self._first(axis, distance)
            down, up = distance * stride, (side - distance) * stride
            if axis == len(self._sides) - 1:  # Nothing lies beyond it, to be masked off.
                return lambda bits, _: bits >> down | (bits & far) << up
            return lambda bits, _: bits >> down & near | (bits & far) << up
        kept, by = self._first(axis, max(0, side - abs(distance))), abs(distance) * stride
        if distance > 0:
            return lambda bits, _: bits >> by & kept
        return lambda bits, _: (bits & kept) << by

    def _first(self, axis: int, count: int) -> int:
        """The cells that are among the first so many along an axis."""
        bits = 1 if count else 0
        for each, side in enumerate(self._sides):
            bits = repeated(bits, self._strides[each], count if each == axis else side)
        return bits
