"""Runs a circuit on Python's big integers, in which one & or ^ serves every cell at once."""

import operator
from collections.abc import Callable, Sequence

from frogpond.jobs import Job
from frogpond.life.circuit import Circuit, Gate

# A gate's work. One that has a single input ignores its second.
Operation = Callable[[int, int], int]
OPERATIONS: dict[str, Operation] = {
    "and": operator.and_,
    "or": operator.or_,
    "xor": operator.xor,
    "unless": lambda a, b: (a | b) ^ b,  # Negative numbers are slow.
}


class CompiledCircuit:
    """A circuit's gates as steps over a few registers, so that spent values are soon freed."""

    def __init__(
        self, circuit: Circuit, everywhere: int, shift: Callable[[int, int], Operation]
    ) -> None:
        last_use = {i: at for at, gate in enumerate(circuit.gates) for i in gate.inputs}
        self._constants = [0, everywhere]
        self._steps: list[tuple[Operation, int, int, int]] = []
        self.registers = 2 + len(circuit.outputs)
        homes: list[int] = []
        spare: list[int] = []
        for at, gate in enumerate(circuit.gates):
            if not gate.inputs:
                homes.append(_fixed_register(gate))
                continue
            spent = {i for i in gate.inputs if last_use[i] == at and i not in circuit.outputs}
            spare += [homes[i] for i in spent]
            homes.append(spare.pop() if spare else self.registers)
            self.registers = max(self.registers, homes[at] + 1)
            work = shift(*gate.detail) if gate.kind == "shift" else OPERATIONS[gate.kind]
            self._steps.append((work, homes[gate.inputs[0]], homes[gate.inputs[-1]], homes[at]))
        self._outputs = [homes[output] for output in circuit.outputs]
        self._scratch = [0] * (self.registers - 2 - len(circuit.outputs))

    def run(self, planes: Sequence[int]) -> list[int]:
        registers = [*self._constants, *planes, *self._scratch]
        for work, a, b, result in self._steps:
            registers[result] = work(registers[a], registers[b])
        return [registers[output] for output in self._outputs]

    def run_in_slices(self, planes: Sequence[int]) -> Job[list[int]]:
        registers = [*self._constants, *planes, *self._scratch]
        for work, a, b, result in self._steps:
            registers[result] = work(registers[a], registers[b])
            yield None
        return [registers[output] for output in self._outputs]


def _fixed_register(gate: Gate) -> int:
    return 2 + gate.detail[0] if gate.kind == "plane" else int(gate.kind == "one")
