"""A plane or a torus in a WebAssembly SIMD kernel, assembled for its rule and size."""

from frogpond.jobs import Job
from frogpond.life.cells import Cells, Raster
from frogpond.life.cells.raster import pitch_of
from frogpond.life.engines import strips, wasm
from frogpond.life.engines.bit_parallel import fits_a_raster
from frogpond.life.engines.engine import Engine, Resources
from frogpond.life.engines.wasm import VECTOR_BYTES, Module, add, and_, assign, count_up, load_8
from frogpond.life.topology import TORUS
from frogpond.life.world import World

# So many rows at a time stay in the processor's nearest cache while the strips cross them.
BAND_ROWS = 64
CELL_GATES_PER_SLICE = 500_000_000


class Kernel(Engine):
    def __init__(self, world: World, resources: Resources) -> None:
        super().__init__(world, resources)
        assert resources.instantiate
        self._box = box = world.topology.box
        layout = _Layout(world)
        instance = resources.instantiate(layout.module.assemble())
        self._unpack, self._step, self._pack = map(instance.function, ("unpack", "run", "pack"))
        self._raster = instance.window(0, layout.raster_bytes)
        # The generation's parity tells the kernel which of its two grids is the present one.
        self._parity = 0
        work = max(box.width, 128) * box.height * len(world.rule.at(0).circuit.gates)
        self._stride = max(1, CELL_GATES_PER_SLICE // work)

    @classmethod
    def serves(cls, world: World, resources: Resources) -> bool:
        simple = strips.suits(world.rule) and world.topology.plain and fits_a_raster(world)
        return simple and resources.instantiate is not None

    def _load(self, cells: Cells) -> Job[None]:
        plane = cells.reframed(self._box).planes[0]
        yield None
        self._raster.assign(plane)

    def _run(self, generation: int, count: int) -> Job[None]:
        self._unpack(generation % 2)
        for done in range(0, count, self._stride):
            self._step((generation + done) % 2, min(self._stride, count - done))
            yield done / count
        self._parity = (generation + count) % 2

    def _cells(self) -> Job[Cells]:
        population = self._pack(self._parity)
        yield None
        return Raster(self._box, [self._raster.to_bytes()], population)


class _Layout:
    """Memory holds a raster, then two grids with margins for the cells beyond their edges."""

    def __init__(self, world: World) -> None:
        self._width, self._height = world.topology.width, world.topology.height
        self._wraps = world.topology.kind == TORUS
        self._row_bytes = pitch_of(self._width)
        self.raster_bytes = self._row_bytes * self._height
        self._pitch = _whole_vectors(self._row_bytes) + VECTOR_BYTES
        self._grid_bytes = self._pitch * (self._height + 3)
        self._first_grid = _whole_vectors(self.raster_bytes) + 2 * self._pitch
        self.module = Module(self._first_grid + 2 * self._grid_bytes)
        self._add_run(strips.add_strip(self.module, world.rule, self._pitch), self._add_margins())
        self._add_unpack()
        self._add_pack()

    def _grid(self, generation: bytes) -> bytes:
        return add(self._first_grid, wasm.multiply(and_(generation, 1), self._grid_bytes))

    def _add_run(self, strip: wasm.Function, margins: wasm.Function) -> None:
        step = self.module.function("step", 1)
        (now,), top, left, at, rows = step.parameters, *(step.local() for _ in range(4))
        remaining = wasm.subtract(self._height, top)
        source, target = self._grid(now), self._grid(add(now, 1))
        across = count_up(
            left,
            0,
            self._row_bytes,
            VECTOR_BYTES,
            assign(at, add(wasm.multiply(top, self._pitch), left)),
            strip.call(now, add(source, at), add(target, at), rows),
        )
        band = assign(rows, wasm.select(remaining, BAND_ROWS, wasm.less(remaining, BAND_ROWS)))
        step.define(margins.call(source), count_up(top, 0, self._height, BAND_ROWS, band, across))

        run = self.module.function("run", 2)
        (first, count), now = run.parameters, run.local()
        run.define(count_up(now, first, add(first, count), 1, step.call(now)))

    def _add_margins(self) -> wasm.Function:
        """Sets the cells just beyond each edge: dead, or copies of those at the far edge."""
        margins = self.module.function("margins", 1)
        (grid,), row = margins.parameters, margins.local()
        pitch, rows_bytes = self._pitch, self._pitch * self._height
        (last_byte, last_bit), (byte, bit) = divmod(self._width - 1, 8), divmod(self._width, 8)
        beyond = and_(load_8(row, byte), (1 << bit) - 1)
        if not self._wraps:
            each_row, ends = [wasm.store_8(row, byte, beyond)], []
        else:
            beyond = wasm.or_(beyond, wasm.shift_left(load_8(row, 0), bit))
            before = wasm.shift_left(load_8(row, last_byte), 7 - last_bit)
            each_row = [wasm.store_8(row, byte, beyond), wasm.store_8(add(row, -1), 0, before)]
            ends = [
                wasm.copy(add(grid, -pitch - 1), add(grid, rows_bytes - pitch - 1), pitch),
                wasm.copy(add(grid, rows_bytes - 1), add(grid, -1), pitch),
            ]
        margins.define(count_up(row, grid, add(grid, rows_bytes), pitch, *each_row), *ends)
        return margins

    def _add_unpack(self) -> None:
        unpack = self.module.function("unpack", 1)
        (now,), y = unpack.parameters, unpack.local()
        in_grid, in_raster = self._row(now, y)
        unpack.define(
            count_up(y, 0, self._height, 1, wasm.copy(in_grid, in_raster, self._row_bytes))
        )

    def _add_pack(self) -> None:
        """Copies a grid to the raster, and returns its population."""
        pack = self.module.function("pack", 1)
        (now,), at, population = pack.parameters, pack.local(), pack.local()
        in_grid, in_raster = self._row(now, at)
        last, used = self._row_bytes - 1, 255 >> -self._width % 8
        copy = wasm.copy(in_raster, in_grid, last)
        finish = wasm.store_8(in_raster, last, and_(load_8(in_grid, last), used))
        count = assign(population, add(population, wasm.count_ones(wasm.load_32(at, 0))))
        pack.define(
            count_up(at, 0, self._height, 1, copy, finish),
            count_up(at, 0, self.raster_bytes, 4, count),
            result=population,
        )

    def _row(self, generation: bytes, y: bytes) -> tuple[bytes, bytes]:
        in_grid = add(self._grid(generation), wasm.multiply(y, self._pitch))
        return in_grid, wasm.multiply(y, self._row_bytes)


def _whole_vectors(length: int) -> int:
    return length + -length % VECTOR_BYTES
