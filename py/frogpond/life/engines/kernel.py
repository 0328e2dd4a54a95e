"""A bounded grid in a WebAssembly SIMD kernel, assembled for its rule and size."""

from frogpond.jobs import Job
from frogpond.life.cells import Box, Cells, Raster
from frogpond.life.cells.raster import pitch_of
from frogpond.life.engines import strips, wasm
from frogpond.life.engines.engine import Engine, Link, Resources, links_of
from frogpond.life.engines.wasm import (
    VECTOR_BYTES,
    WasmModule,
    add,
    and_,
    assign,
    count_up,
    load_8,
    load_32,
    shift_right,
)
from frogpond.life.topology import TORUS
from frogpond.life.world import World

# So many rows at a time stay in the processor's nearest cache while the strips cross them.
BAND_ROWS = 64
CELL_GATES_PER_SLICE = 500_000_000


class Kernel(Engine):
    def __init__(self, world: World, resources: Resources) -> None:
        super().__init__(world, resources)
        self._box = box = world.topology.box
        self._rasters: list[wasm.Window] = []
        # The generation's parity tells the kernel which of its two grids is the present one.
        self._parity = 0
        work = max(box.width, 128) * box.height * len(world.rule.circuits[0].gates)
        self._stride = max(1, CELL_GATES_PER_SLICE // work)

    @classmethod
    def serves(cls, world: World, resources: Resources) -> bool:
        simple = strips.suits(world.rule) and world.topology.fits_a_raster
        return simple and resources.instantiate is not None

    def _assemble(self) -> Job[None]:
        assert self.resources.instantiate
        layout, topology = _Layout(self.world), self.world.topology
        links = [] if topology.plain else (yield from links_of(topology, 1, layout.frame))
        instance = self.resources.instantiate(layout.assembled(links))
        self._unpack, self._step, self._pack = map(instance.function, ("unpack", "run", "pack"))
        self._rasters = [instance.window(at, layout.raster_bytes) for at in layout.planes]

    def _load(self, cells: Cells) -> Job[None]:
        if not self._rasters:
            yield from self._assemble()
        planes = cells.reframed(self._box).planes
        yield None
        for k, raster in enumerate(self._rasters):
            raster.assign(planes[k] if k < len(planes) else bytes(len(planes[0])))

    def _run(self, generation: int, count: int) -> Job[None]:
        for k in range(len(self._rasters)):
            self._unpack(generation % 2, k)
        for done in range(0, count, self._stride):
            self._step((generation + done) % 2, min(self._stride, count - done))
            yield done / count
        self._parity = (generation + count) % 2

    def _cells(self) -> Job[Cells]:
        first, *higher = (self._pack(self._parity, k) for k in range(len(self._rasters)))
        yield None
        planes = [raster.to_bytes() for raster in self._rasters]
        return Raster(self._box, planes, None if any(higher) else first)


class _Layout:
    """For each plane, memory holds a raster, then two grids with margins beyond their edges."""

    def __init__(self, world: World) -> None:
        self._rule, box = world.rule, world.topology.box
        self._width, self._height = box.width, box.height
        self._wraps = world.topology.kind == TORUS
        self._row_bytes = pitch_of(self._width)
        self.raster_bytes = self._row_bytes * self._height
        self._pitch = _whole_vectors(self._row_bytes) + VECTOR_BYTES
        self._grid_bytes = self._pitch * (self._height + 3)
        self._first_grid = _whole_vectors(self.raster_bytes) + 2 * self._pitch
        size = self._first_grid + 2 * self._grid_bytes
        self.planes = range(0, world.rule.depth * size, size)
        # What a grid's bits stand for, from two rows before its first.
        self.frame = Box(box.left, box.top - 2, 8 * self._pitch, box.height + 3)
        self.module = WasmModule(self.planes.stop)

    def assembled(self, links: list[Link]) -> bytes:
        strip = strips.add_strip(self.module, self._rule, self._pitch, self.planes.step)
        self._add_run(strip, self._add_linked_margins(links) if links else self._add_margins())
        self._add_unpack()
        self._add_pack()
        return self.module.assemble()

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
        mend = (margins.call(add(source, plane)) for plane in self.planes)
        step.define(*mend, count_up(top, 0, self._height, BAND_ROWS, band, across))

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

    def _add_linked_margins(self, links: list[Link]) -> wasm.Function:
        """The same for twisted and shifted edges, a cell at a time."""
        margins = self.module.function("margins", 1)
        (grid,), at, byte, bit = margins.parameters, *(margins.local() for _ in range(3))
        first = self.module.holding(wasm.words(n for link in links for n in link))
        frame, place, source = add(grid, -2 * self._pitch), load_32(at, 0), load_32(at, 4)
        alive = shift_right(load_8(add(frame, shift_right(source, 3)), 0), and_(source, 7))
        wrong = and_(wasm.xor(alive, shift_right(load_8(byte, 0), bit)), 1)
        one_link = (
            assign(byte, add(frame, shift_right(place, 3))),
            assign(bit, and_(place, 7)),
            wasm.store_8(byte, 0, wasm.xor(load_8(byte, 0), wasm.shift_left(wrong, bit))),
        )
        margins.define(count_up(at, first, first + 8 * len(links), 8, *one_link))
        return margins

    def _add_unpack(self) -> None:
        unpack = self.module.function("unpack", 2)
        (now, plane), y = unpack.parameters, unpack.local()
        in_grid, in_raster = self._row(now, plane, y)
        unpack.define(
            count_up(y, 0, self._height, 1, wasm.copy(in_grid, in_raster, self._row_bytes))
        )

    def _add_pack(self) -> None:
        """Copies a plane of a grid to its raster, and returns how many bits are set."""
        pack = self.module.function("pack", 2)
        (now, plane), at, population = pack.parameters, pack.local(), pack.local()
        in_grid, in_raster = self._row(now, plane, at)
        last, used = self._row_bytes - 1, 255 >> -self._width % 8
        copy = wasm.copy(in_raster, in_grid, last)
        finish = wasm.store_8(in_raster, last, and_(load_8(in_grid, last), used))
        start, end = wasm.multiply(plane, self.planes.step), pack.local()
        ones = wasm.low_32(wasm.count_ones_64(wasm.load_64(at, 0)))
        pack.define(
            count_up(at, 0, self._height, 1, copy, finish),
            assign(end, add(start, self.raster_bytes)),
            count_up(at, start, end, 8, assign(population, add(population, ones))),
            result=population,
        )

    def _row(self, generation: bytes, plane: bytes, y: bytes) -> tuple[bytes, bytes]:
        start = wasm.multiply(plane, self.planes.step)
        in_grid = add(self._grid(generation), wasm.multiply(y, self._pitch))
        return add(start, in_grid), add(start, wasm.multiply(y, self._row_bytes))


def _whole_vectors(length: int) -> int:
    return length + -length % VECTOR_BYTES
