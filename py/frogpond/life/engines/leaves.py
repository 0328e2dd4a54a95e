"""The bottom of HashLife: four leaves in, and their middle out, up to half a leaf's side later."""

from collections.abc import Callable

from frogpond.life.cells.bits import number, packed
from frogpond.life.cells.node import BLANK_PLANE, LEAF_SIDE, PLANE_BYTES, ROW, trimmed
from frogpond.life.engines import strips, wasm
from frogpond.life.engines.integers import Operation, Program
from frogpond.life.engines.wasm import Instance, Module, add, assign, count_up, multiply
from frogpond.life.rules.rule import Rule

# (nw, ne, sw, se, the generation's parity, how many generations) -> the middle
LeafStep = Callable[[bytes, bytes, bytes, bytes, int, int], bytes]
SIDE = 2 * LEAF_SIDE
PITCH = SIDE // 8
BLOCK_BYTES = 4 * PLANE_BYTES
MARGIN = LEAF_SIDE // 2
GENERATIONS_BETWEEN_TRIMS = 8


def on_integers(rule: Rule) -> LeafStep:
    """Rows run into one another at the sides, but the damage has no time to reach the middle."""
    everywhere = (1 << SIDE * SIDE) - 1
    programs = [Program(phase.circuit, everywhere, _shift) for phase in rule.phases]

    def step(nw: bytes, ne: bytes, sw: bytes, se: bytes, parity: int, count: int) -> bytes:
        planes = [_block((nw, ne, sw, se), k) for k in range(rule.depth)]
        top = 0
        for left in range(count, 0, -GENERATIONS_BETWEEN_TRIMS):
            # Rows too far from the middle to matter any longer are dropped.
            drop, kept = (MARGIN - left - top) * SIDE, (1 << (LEAF_SIDE + 2 * left) * SIDE) - 1
            planes, top = [plane >> drop & kept for plane in planes], MARGIN - left
            for done in range(count - left, min(count, count - left + GENERATIONS_BETWEEN_TRIMS)):
                planes = programs[(parity + done) % len(programs)].run(planes)
        return trimmed(b"".join(_middle(plane >> (MARGIN - top) * SIDE) for plane in planes))

    return step


def _shift(axis: int, distance: int) -> Operation:
    by = SIDE if axis else 1
    return (lambda bits, _: bits >> by) if distance > 0 else (lambda bits, _: bits << by)


def _block(leaves: tuple[bytes, ...], plane: int) -> int:
    at = plane * PLANE_BYTES
    nw, ne, sw, se = (leaf[at : at + PLANE_BYTES] or BLANK_PLANE for leaf in leaves)
    block = bytearray(BLOCK_BYTES)
    rows = memoryview(block).cast(ROW)
    rows[0::2], rows[1::2] = memoryview(nw + sw).cast(ROW), memoryview(ne + se).cast(ROW)
    return number(block)


_MIDDLE_ROWS = (1 << LEAF_SIDE * SIDE) - 1


def _middle(rows: int) -> bytes:
    both_halves = packed(rows >> MARGIN & _MIDDLE_ROWS, 2 * PLANE_BYTES)
    return memoryview(both_halves).cast(ROW)[0::2].tobytes()


def in_kernel(rule: Rule, instantiate: Callable[[bytes], Instance]) -> LeafStep:
    instance = instantiate(_leaf_module(rule))
    write, run = instance.window(0, BLOCK_BYTES).assign, instance.function("leaves")
    read = instance.window(0, PLANE_BYTES).to_bytes

    def step(nw: bytes, ne: bytes, sw: bytes, se: bytes, parity: int, count: int) -> bytes:
        write(b"".join((nw, sw, ne, se)))
        run(parity, count)
        return read()

    return step


def _leaf_module(rule: Rule) -> bytes:
    """Memory holds the leaves, west column then east, and then two blocks that take turns."""
    module = Module(4 * BLOCK_BYTES)
    strip, leaves = strips.add_strip(module, rule, PITCH), module.function("leaves", 2)
    (parity, count), at, now, end, reach = leaves.parameters, *(leaves.local() for _ in range(4))
    half = PITCH // 2

    def block(generation: bytes, offset: bytes) -> bytes:
        return add(multiply(add(wasm.and_(generation, 1), 1), BLOCK_BYTES), offset)

    row = block(parity, multiply(at, 2))
    interleave = (
        wasm.store_64(row, 0, wasm.load_64(at, 0)),
        wasm.store_64(row, half, wasm.load_64(at, 2 * PLANE_BYTES)),
    )
    # Each generation needs only the rows that can still reach the middle.
    first = multiply(wasm.subtract(MARGIN, reach), PITCH)
    generation = (
        assign(reach, wasm.subtract(end, add(now, 1))),
        strip.call(
            now, block(now, first), block(add(now, 1), first), add(LEAF_SIDE, multiply(reach, 2))
        ),
    )
    middle = wasm.load_64(block(end, multiply(at, 2)), MARGIN * PITCH + MARGIN // 8)
    leaves.define(
        assign(end, add(parity, count)),
        count_up(at, 0, 2 * PLANE_BYTES, half, *interleave),
        count_up(now, parity, end, 1, *generation),
        count_up(at, 0, PLANE_BYTES, half, wasm.store_64(at, 0, middle)),
    )
    return module.assemble()
