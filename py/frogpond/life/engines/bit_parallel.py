"""A bounded grid as one big integer for each bit plane."""

from functools import cache, cached_property

from frogpond.jobs import Job
from frogpond.life.cells import Cells, Raster
from frogpond.life.cells.bits import number, packed, repeated
from frogpond.life.cells.box import Place
from frogpond.life.cells.raster import pitch_of
from frogpond.life.engines.engine import Engine, Resources
from frogpond.life.engines.integers import Operation, Program
from frogpond.life.rules.rule import Rule
from frogpond.life.topology import TORUS
from frogpond.life.world import World

MAX_CELLS = 4096 * 4096
# In a larger grid one generation is too long to go without a pause.
CELLS_IN_ONE_SLICE = 400 * 400
RIM_CELLS_PER_SLICE = 100


def fits_a_raster(world: World) -> bool:
    box = world.topology.box
    return 8 * pitch_of(box.width) * box.height <= MAX_CELLS and max(box[2:]) <= 1 << 15


class BitParallel(Engine):
    def __init__(self, world: World, resources: Resources) -> None:
        super().__init__(world, resources)
        self._box = box = world.topology.box
        self._row = 8 * pitch_of(box.width)
        self._strides = (1, self._row, self._row * world.topology.height)
        self._everywhere = repeated((1 << box.width) - 1, self._row, box.height)
        shift = cache(self._shift)
        self._programs = [Program(p.circuit, self._everywhere, shift) for p in world.rule.phases]
        self._planes: list[int] = []
        self._rim: dict[Place, list[Place | None]] = {}

    @classmethod
    def serves(cls, world: World, resources: Resources) -> bool:
        return fits_a_raster(world)

    def _load(self, cells: Cells) -> Job[None]:
        registers = max(program.registers for program in self._programs)
        if registers * self._row * self._box.height // 8 > self.resources.memory:
            raise self._out_of_memory()
        planes = cells.reframed(self._box).planes + [b""] * self.world.rule.depth
        yield None
        self._planes = [number(plane) for plane in planes[: self.world.rule.depth]]

    def _run(self, generation: int, count: int) -> Job[None]:
        small = self._box.width * self._box.height <= CELLS_IN_ONE_SLICE
        for now in range(generation, generation + count):
            program, before = self._programs[now % len(self._programs)], self._planes
            after = program.run(before) if small else (yield from program.run_in_slices(before))
            if not self.world.topology.plain:
                after = yield from self._with_rim_mended(before, after, self.world.rule.at(now))
            self._planes = after
            yield (now - generation) / count

    def _cells(self) -> Job[Cells]:
        yield None
        return self._raster(self._planes)

    def _raster(self, planes: list[int]) -> Raster:
        length = self._row * self._box.height // 8
        return Raster(self._box, [packed(plane, length) for plane in planes])

    def _shift(self, axis: int, distance: int) -> Operation:
        topology = self.world.topology
        side, stride = topology.sides[axis], self._strides[axis]
        if topology.kind == TORUS:
            distance %= side
            near, far = self._first(axis, side - distance), self._first(axis, distance)
            down, up = distance * stride, (side - distance) * stride
            return lambda bits, _: bits >> down & near | (bits & far) << up
        kept, by = self._first(axis, max(0, side - abs(distance))), abs(distance) * stride
        if distance > 0:
            return lambda bits, _: bits >> by & kept
        return lambda bits, _: (bits & kept) << by

    def _first(self, axis: int, count: int) -> int:
        """The cells that are among the first so many along an axis."""
        bits = 1 if count else 0
        for each, side in enumerate(self.world.topology.sides):
            bits = repeated(bits, self._strides[each], count if each == axis else side)
        return bits

    def _with_rim_mended(self, before: list[int], after: list[int], rule: Rule) -> Job[list[int]]:
        """A twist is not a shift of bits, so the cells beside the edges are settled one by one."""
        old, new = self._raster(before), [bytearray(plane) for plane in self._raster(after).planes]
        states: dict[Place | None, int] = {}
        for count, place in enumerate(self._rim_places, 1):
            if place not in self._rim:
                self._rim[place] = self.world.neighbours(place)
            for other in (place, *self._rim[place]):
                if other not in states:
                    states[other] = old.state(*other) if other else 0
            state = rule.fate(states[place], [states[other] for other in self._rim[place]])
            x, y = place[0] - self._box.left, place[1] - self._box.top
            byte, bit = divmod(y * self._row + x, 8)
            for k, plane in enumerate(new):
                plane[byte] = plane[byte] & ~(1 << bit) | (state >> k & 1) << bit
            if count % RIM_CELLS_PER_SLICE == 0:
                yield None
        return [number(plane) for plane in new]

    @cached_property
    def _rim_places(self) -> set[Place]:
        box, reach = self._box, self.world.rule.neighbourhood.reach
        xs, ys = range(box.left, box.right), range(box.top, box.bottom)
        sides = {(x, y) for x in (*xs[:reach], *xs[-reach:]) for y in ys}
        return sides | {(x, y) for y in (*ys[:reach], *ys[-reach:]) for x in xs}
