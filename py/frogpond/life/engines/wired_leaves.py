"""HashLife's leaves for a rule that is a circuit."""

from frogpond.life.cells.bits import number
from frogpond.life.cells.quad import LEAF_SIDE, PLANE_BYTES, trimmed
from frogpond.life.engines import strips, wasm
from frogpond.life.engines.integers import CompiledCircuit, Operation
from frogpond.life.engines.leaves import (
    BLOCK_BYTES,
    MARGIN,
    PITCH,
    SIDE,
    Leaves,
    block_of,
    end_to_end,
    middle_of,
)
from frogpond.life.engines.wasm import Instantiate, WasmModule, add, assign, count_up, multiply
from frogpond.life.rules.rule import Rule

GENERATIONS_BETWEEN_TRIMS = 8
# How many gates, run for one generation, cost as much as the rest of a step.
GATES_PER_COST, KERNEL_GATES_PER_COST = 40, 4000


def on_integers(rule: Rule) -> Leaves:
    """Rows run into one another at the sides, but the damage has no time to reach the middle."""
    everywhere = (1 << SIDE * SIDE) - 1
    programs = [CompiledCircuit(circuit, everywhere, _shift) for circuit in rule.circuits]

    def step(nw: bytes, ne: bytes, sw: bytes, se: bytes, parity: int, count: int) -> bytes:
        planes = [number(block_of((nw, ne, sw, se), k)) for k in range(rule.depth)]
        top = 0
        for left in range(count, 0, -GENERATIONS_BETWEEN_TRIMS):
            # Rows too far from the middle to matter any longer are dropped.
            drop, kept = (MARGIN - left - top) * SIDE, (1 << (LEAF_SIDE + 2 * left) * SIDE) - 1
            planes, top = [plane >> drop & kept for plane in planes], MARGIN - left
            for done in range(count - left, min(count, count - left + GENERATIONS_BETWEEN_TRIMS)):
                planes = programs[(parity + done) % len(programs)].run(planes)
        return trimmed(b"".join(middle_of(plane >> (MARGIN - top) * SIDE) for plane in planes))

    return Leaves(step, len(rule.circuits[0].gates) / GATES_PER_COST)


def _shift(axis: int, distance: int) -> Operation:
    by = SIDE if axis else 1
    return (lambda bits, _: bits >> by) if distance > 0 else (lambda bits, _: bits << by)


def in_kernel(rule: Rule, instantiate: Instantiate) -> Leaves:
    instance, size = instantiate(_module(rule)), rule.depth * PLANE_BYTES
    write, run = instance.window(0, 4 * size).assign, instance.function("leaves")
    read = instance.window(0, size).to_bytes

    def step(nw: bytes, ne: bytes, sw: bytes, se: bytes, parity: int, count: int) -> bytes:
        write(end_to_end(nw, ne, sw, se, size))
        run(parity, count)
        return trimmed(read())

    return Leaves(step, len(rule.circuits[0].gates) / KERNEL_GATES_PER_COST)


def _module(rule: Rule) -> bytes:
    """Memory holds the four leaves, and then two blocks that take turns."""
    size, half, planes = rule.depth * PLANE_BYTES, PITCH // 2, range(rule.depth)
    module = WasmModule(3 * 4 * size)
    strip, leaves = strips.add_strip(module, rule, PITCH, BLOCK_BYTES), module.function("leaves", 2)
    (parity, count), at, now, end, reach = leaves.parameters, *(leaves.local() for _ in range(4))
    row = leaves.local()

    def block(generation: bytes, offset: bytes) -> bytes:
        return add(multiply(add(wasm.and_(generation, 1), 1), 4 * size), offset)

    interleave = (
        wasm.store_64(
            row,
            k * BLOCK_BYTES + quarter // 2 * LEAF_SIDE * PITCH + quarter % 2 * half,
            wasm.load_64(at, quarter * size + k * PLANE_BYTES),
        )
        for k in planes
        for quarter in range(4)
    )
    # Each generation needs only the rows that can still reach the middle.
    first = multiply(wasm.subtract(MARGIN, reach), PITCH)
    generation = (
        assign(reach, wasm.subtract(end, add(now, 1))),
        strip.call(
            now, block(now, first), block(add(now, 1), first), add(LEAF_SIDE, multiply(reach, 2))
        ),
    )
    corner = MARGIN * PITCH + MARGIN // 8
    middle = (
        wasm.store_64(at, k * PLANE_BYTES, wasm.load_64(row, k * BLOCK_BYTES + corner))
        for k in planes
    )
    twice = multiply(at, 2)
    leaves.define(
        assign(end, add(parity, count)),
        count_up(at, 0, PLANE_BYTES, half, assign(row, block(parity, twice)), *interleave),
        count_up(now, parity, end, 1, *generation),
        count_up(at, 0, PLANE_BYTES, half, assign(row, block(end, twice)), *middle),
    )
    return module.assemble()
