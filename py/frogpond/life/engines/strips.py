"""A rule's circuit as WebAssembly that runs down a strip of the grid, 128 cells wide.

Each row is read once. What the circuit works out for it is kept in registers for the next two.
"""

from typing import NamedTuple

from frogpond.life.circuit import Circuit
from frogpond.life.engines import wasm
from frogpond.life.engines.wasm import Function, WasmModule, add, assign, load_128
from frogpond.life.rules.rule import Rule, Wired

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
    around = rule.neighbourhood
    return isinstance(rule, Wired) and around.reach == 1 and around.dimensions == 2


def add_strip(module: WasmModule, rule: Rule, pitch: int, plane_bytes: int) -> Function:
    """strip(generation, source, target, rows). The two addresses are of the strip's first row."""
    phases = [
        _add_phase(module.function(f"phase{k}", 3), circuit, pitch, plane_bytes)
        for k, circuit in enumerate(rule.circuits)
    ]
    strip = module.function("strip", 4)
    generation, *arguments = strip.parameters
    odd = wasm.and_(generation, 1)
    strip.define(
        wasm.when(odd, phases[-1].call(*arguments)),
        wasm.when(wasm.xor(odd, 1), phases[0].call(*arguments)),
    )
    return strip


def _add_phase(function: Function, circuit: Circuit, pitch: int, plane_bytes: int) -> Function:
    source, target, rows = function.parameters
    # The cursor stays a lane behind, since offsets cannot be negative.
    cursor, stop, gap = function.local(), function.local(), function.local()
    row = _Row(function, cursor, circuit, plane_bytes)
    stores = [
        wasm.store_128(add(cursor, gap), k * plane_bytes, result)
        for k, result in enumerate(row.results())
    ]
    work, keep = b"".join(row.work), b"".join(reversed(row.keep))
    first = add(source, pitch - LANE_BYTES)
    function.define(
        assign(gap, wasm.subtract(target, first)),
        assign(stop, add(first, wasm.multiply(rows, pitch))),
        # The row above the strip and its own first row fill the registers.
        *(assign(cursor, add(first, -n * pitch)) + work + keep for n in (2, 1)),
        wasm.count_up(cursor, first, stop, pitch, work, *stores, keep),
    )
    return function


class _Row:
    """The code that is run for each row."""

    def __init__(
        self, function: Function, cursor: bytes, circuit: Circuit, plane_bytes: int
    ) -> None:
        self._function, self._cursor = function, cursor
        self._circuit, self._plane_bytes = circuit, plane_bytes
        self.work: list[bytes] = []
        self.keep: list[bytes] = []
        self._values: dict[tuple[int, int], Value] = {}
        self._previous: dict[bytes, bytes] = {}

    def results(self) -> list[bytes]:
        """The locals that hold the next state of the row above the one just read."""
        values = [self._value(position, 0) for position in range(len(self._circuit.gates))]
        return [self._delayed(values[output], 1) for output in self._circuit.outputs]

    def _value(self, position: int, across: int) -> Value:
        """Of a gate, for the cells that far to the right."""
        if (position, across) not in self._values:
            self._values[position, across] = self._worked_out(position, across)
        return self._values[position, across]

    def _worked_out(self, position: int, across: int) -> Value:
        """Only memory has the cells beside the strip, so a sideways shift goes back to there."""
        kind, inputs, detail = self._circuit.gates[position]
        if kind in ("zero", "one"):
            return Value(wasm.constant_128(255 * (kind == "one")), None)
        if kind == "plane":
            address = detail[0] * self._plane_bytes + (1 + across) * LANE_BYTES
            cells = load_128(self._cursor, address)
            return self._computed(
                _slid(self._value(position, 0).local, cells, across) if across else cells, 0
            )
        if kind == "shift" and detail[0] == 0:
            return self._value(inputs[0], across + detail[1])
        values = [self._value(earlier, across) for earlier in inputs]
        if kind == "shift":
            return Value(values[0].local, (values[0].lag or 0) + detail[1])
        lag = max(value.lag for value in values if value.lag is not None)
        return self._computed(INSTRUCTIONS[kind](*(self._delayed(v, lag) for v in values)), lag)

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


def _slid(cells: bytes, beside: bytes, across: int) -> bytes:
    if across > 0:
        return wasm.or_128(wasm.halves_right(cells, 1), wasm.halves_left(beside, 63))
    return wasm.or_128(wasm.halves_left(cells, 1), wasm.halves_right(beside, 63))
