"""HashLife's leaves for a rule table: the four of them make a byte grid."""

from functools import reduce

from frogpond.life.cells.bits import plane_of, states_of
from frogpond.life.cells.quad import LEAF_SIDE, PLANE_BYTES, trimmed
from frogpond.life.engines import wasm
from frogpond.life.engines.byte_grid import PythonByteGrid
from frogpond.life.engines.byte_grid_kernel import ByteGridCode
from frogpond.life.engines.leaves import (
    MARGIN,
    PITCH,
    SIDE,
    Leaves,
    SliceOver,
    block_of,
    end_to_end,
    middle_of,
)
from frogpond.life.engines.wasm import Instantiate, add, assign, count_up, multiply
from frogpond.life.rules.tabled import Tabled

COST_IN_PYTHON, COST_IN_KERNEL = 2, 0.02
LOOKUPS_PER_SLICE = 500_000


def in_python(rule: Tabled) -> Leaves:
    grid, planes = PythonByteGrid(rule, SIDE), range(rule.depth)

    def step(nw: bytes, ne: bytes, sw: bytes, se: bytes, parity: int, count: int) -> bytes:
        grid.load(states_of([block_of((nw, ne, sw, se), k) for k in planes]))
        for now in range(count):
            # Each generation needs only the rows that can still reach the middle.
            first_row = MARGIN - (count - 1 - now)
            grid.settle(now, first_row, SIDE - first_row)
        rows = grid.states(count)[MARGIN * SIDE : -MARGIN * SIDE]
        return trimmed(b"".join(middle_of(plane_of(rows, k)) for k in planes))

    return Leaves(step, COST_IN_PYTHON)


def in_kernel(rule: Tabled, instantiate: Instantiate) -> Leaves:
    """A large table can take seconds over one step, so the kernel stops and goes on later."""
    code, size = _LeafKernel(rule), rule.depth * PLANE_BYTES
    instance = instantiate(code.module.assemble())
    write, run = instance.window(code.leaves, 4 * size).assign, instance.function("leaves")
    read = instance.window(code.leaves, size).to_bytes
    unfinished: dict[tuple[bytes, bytes, bytes, bytes, int], int] = {}

    def step(nw: bytes, ne: bytes, sw: bytes, se: bytes, parity: int, count: int) -> bytes:
        task = nw, ne, sw, se, count
        now = unfinished.get(task, 0)
        unfinished.clear()
        if not now:
            write(end_to_end(nw, ne, sw, se, size))
        if (now := run(now, count)) < count:
            unfinished[task] = now
            raise SliceOver
        return trimmed(read())

    return Leaves(step, COST_IN_KERNEL)


class _LeafKernel(ByteGridCode):
    def __init__(self, rule: Tabled) -> None:
        super().__init__(rule, SIDE, SIDE)
        self._planes = range(0, rule.depth * PLANE_BYTES, PLANE_BYTES)
        self.leaves = self.module.reserve(4 * rule.depth * PLANE_BYTES)
        unpack, pack = self._add_unpack(), self._add_pack()
        leaves = self.module.function("leaves", 2)
        (start, count), now, first_row = leaves.parameters, leaves.local(), leaves.local()
        pause = wasm.store_32(self.work, 0, 0), wasm.return_(now)
        tired = wasm.less(LOOKUPS_PER_SLICE, wasm.load_32(self.work, 0))
        generation = (
            wasm.when(tired, *pause),
            assign(first_row, add(wasm.subtract(now, count), MARGIN + 1)),
            self.settle.call(now, first_row, wasm.subtract(SIDE, first_row)),
        )
        leaves.define(
            wasm.when(wasm.is_zero(start), unpack.call()),
            count_up(now, start, count, 1, *generation),
            pack.call(self.grid(count)),
            result=count,
        )

    def _needed(self, cells: bytes, at: bytes, first_row: bytes) -> bytes:
        """Those that can still reach the middle. Without diagonals they make an octagon."""
        inset = first_row
        if not self._diagonals:
            rows = (max(0, MARGIN - y, y + MARGIN + 1 - SIDE) for y in range(SIDE))
            beyond = self.module.holding(bytes(rows))
            inset = add(inset, wasm.load_8(wasm.shift_right(at, 4), beyond))
        every, inset = wasm.constant_64(-1), wasm.widened(inset)
        right, left = wasm.shift_right_64(every, inset), wasm.shift_left_64(every, inset)
        return wasm.and_64(cells, wasm.select(right, left, wasm.and_(at, PITCH // 2)))

    def _add_unpack(self) -> wasm.Function:
        """As if the generation before had been empty, so that every cell in use has changed."""
        unpack = self.module.function("unpack", 0)
        at, source, target = (unpack.local() for _ in range(3))
        spread = self.module.holding(states_of([bytes(range(256))]))
        planes = [wasm.load_8(source, self.leaves + plane) for plane in self._planes]
        digits = (
            wasm.shift_left_64(wasm.load_64(multiply(byte, 8), spread), wasm.constant_64(k))
            for k, byte in enumerate(planes)
        )
        eight_cells = (
            wasm.store_8(add(self.changes(0), target), 0, reduce(wasm.or_, planes)),
            wasm.store_64(add(self.grid(0), multiply(target, 8)), 0, reduce(wasm.or_64, digits)),
        )
        # Each row of a leaf takes half of a row of the byte grid.
        in_block = add(at, wasm.and_(at, -PITCH // 2))
        quarters = (
            assign(source, add(at, quarter * self._planes.stop))
            + assign(
                target, add(in_block, quarter // 2 * LEAF_SIDE * PITCH + quarter % 2 * PITCH // 2)
            )
            + b"".join(eight_cells)
            for quarter in range(4)
        )
        unpack.define(
            wasm.fill(self.grid(1), 0, self.size), count_up(at, 0, PLANE_BYTES, 1, *quarters)
        )
        return unpack

    def _add_pack(self) -> wasm.Function:
        pack = self.module.function("pack", 1)
        (grid,), at = pack.parameters, pack.local()
        in_block = add(at, wasm.and_(at, -PITCH // 2))
        sixteen = wasm.load_128(add(grid, multiply(in_block, 8)), MARGIN * SIDE + MARGIN)
        planes = (
            wasm.store_16(at, self.leaves + plane, wasm.top_bits(wasm.halves_left(sixteen, 7 - k)))
            for k, plane in enumerate(self._planes)
        )
        pack.define(count_up(at, 0, PLANE_BYTES, 2, *planes))
        return pack
