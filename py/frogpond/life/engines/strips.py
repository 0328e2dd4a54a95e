"""A two-state rule's circuit as WebAssembly that runs down a strip of the grid, 128 cells wide.

Each row is read once. What the circuit works out for it is kept in registers for the next two.
"""

from typing import NamedTuple

from frogpond.life.circuit import Circuit
from frogpond.life.engines import wasm
from frogpond.life.engines.wasm import Function, Module, add, assign, load_128
from frogpond.life.rules.rule import Rule

INSTRUCTIONS = {
    "and": wasm.and_128,
    "or": wasm.or_128,
    "xor": wasm.xor_128,
    "unless": wasm.unless_128,
}
LANE_BYTES = 8


class Value(NamedTuple):
    local: bytes
    # It belongs to the row that is this far above the one just read. None for a constant.
    lag: int | None


def suits(rule: Rule) -> bool:
    return rule.states == 2 and rule.neighbourhood.reach == 1 and rule.neighbourhood.dimensions == 2


def add_strip(module: Module, rule: Rule, pitch: int) -> Function:
    """strip(generation, source, target, rows). The two addresses are of the strip's first row."""
    phases = [_add_phase(module, k, phase.circuit, pitch) for k, phase in enumerate(rule.phases)]
    strip = module.function("strip", 4)
    generation, *arguments = strip.parameters
    odd = wasm.and_(generation, 1)
    strip.define(
        wasm.when(odd, phases[-1].call(*arguments)),
        wasm.when(wasm.xor(odd, 1), phases[0].call(*arguments)),
    )
    return strip


def _add_phase(module: Module, number: int, circuit: Circuit, pitch: int) -> Function:
    function = module.function(f"phase{number}", 3)
    source, target, rows = function.parameters
    # The cursor stays a lane behind, since offsets cannot be negative.
    cursor, stop, gap = function.local(), function.local(), function.local()
    row = _Row(function, cursor)
    result = row.wire_up(circuit)
    work, keep = b"".join(row.work), b"".join(reversed(row.keep))
    first = add(source, pitch - LANE_BYTES)
    function.define(
        assign(gap, wasm.subtract(target, first)),
        assign(stop, add(first, wasm.multiply(rows, pitch))),
        # The row above the strip and its own first row fill the registers.
        *(assign(cursor, add(first, -n * pitch)) + work + keep for n in (2, 1)),
        wasm.count_up(
            cursor, first, stop, pitch, work, wasm.store_128(add(cursor, gap), 0, result), keep
        ),
    )
    return function


class _Row:
    """The code that is run for each row."""

    def __init__(self, function: Function, cursor: bytes) -> None:
        self._function, self._cursor = function, cursor
        self.work: list[bytes] = []
        self.keep: list[bytes] = []
        self._previous: dict[bytes, bytes] = {}

    def wire_up(self, circuit: Circuit) -> bytes:
        """Returns the local that holds the next state of the row above the one just read."""
        values: list[Value] = []
        for gate in circuit.gates:
            inputs = [values[i] for i in gate.inputs]
            if gate.kind in ("zero", "one"):
                values.append(Value(wasm.constant_128(255 * (gate.kind == "one")), None))
            elif gate.kind == "plane":
                values.append(self._computed(load_128(self._cursor, LANE_BYTES), 0))
            elif gate.kind != "shift":
                lag = max(value.lag for value in inputs if value.lag is not None)
                operands = (self._delayed(value, lag) for value in inputs)
                values.append(self._computed(INSTRUCTIONS[gate.kind](*operands), lag))
            elif gate.detail[0] == 1:
                values.append(Value(inputs[0].local, (inputs[0].lag or 0) + gate.detail[1]))
            else:
                assert circuit.gates[gate.inputs[0]].kind == "plane"  # Sideways shifts come first.
                values.append(self._computed(self._sideways(inputs[0].local, gate.detail[1]), 0))
        return self._delayed(values[circuit.outputs[0]], 1)

    def _sideways(self, cells: bytes, distance: int) -> bytes:
        beside = load_128(self._cursor, LANE_BYTES + distance * LANE_BYTES)
        if distance > 0:
            return wasm.or_128(wasm.lanes_right(cells, 1), wasm.lanes_left(beside, 63))
        return wasm.or_128(wasm.lanes_left(cells, 1), wasm.lanes_right(beside, 63))

    def _computed(self, expression: bytes, lag: int) -> Value:
        local = self._function.local(wasm.V128)
        self.work.append(assign(local, expression))
        return Value(local, lag)

    def _delayed(self, value: Value, lag: int) -> bytes:
        local = value.local
        for _ in range(lag if value.lag is None else value.lag, lag):
            if local not in self._previous:
                self._previous[local] = self._function.local(wasm.V128)
                self.keep.append(assign(self._previous[local], local))
            local = self._previous[local]
        return local
