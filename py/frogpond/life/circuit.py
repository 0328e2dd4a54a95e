"""Boolean circuits over whole grids: a wire carries one bit for every cell.

A rule is written once, with & | ^ ~ on wires. That leaves a list of gates, which the engines run
on big integers or assemble into WebAssembly.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

Kind = Literal["zero", "one", "plane", "and", "or", "xor", "unless", "shift"]


class Gate(NamedTuple):
    kind: Kind
    # The positions of earlier gates.
    inputs: tuple[int, ...] = ()
    # For a shift, the axis and how far along it each cell looks. For a plane, which.
    detail: tuple[int, ...] = ()


class Circuit(NamedTuple):
    gates: tuple[Gate, ...]
    outputs: tuple[int, ...]


ZERO, ONE = 0, 1


@dataclass(frozen=True)
class Wire:
    # Each gate so far and its position. Asking for a gate again gives the same one.
    board: dict[Gate, int]
    position: int

    def constant(self, value: bool) -> "Wire":
        return Wire(self.board, ONE if value else ZERO)

    def __and__(self, other: "Wire") -> "Wire":
        low, high = sorted((self.position, other.position))
        if low in (ZERO, ONE, high):
            return Wire(self.board, high if low else ZERO)
        return self._gate("and", low, high)

    def __or__(self, other: "Wire") -> "Wire":
        low, high = sorted((self.position, other.position))
        if low in (ZERO, ONE, high):
            return Wire(self.board, ONE if low == ONE else high)
        return self._gate("or", low, high)

    def __xor__(self, other: "Wire") -> "Wire":
        low, high = sorted((self.position, other.position))
        if low in (ZERO, high):
            return Wire(self.board, ZERO if low == high else high)
        return self._gate("xor", low, high)

    def __invert__(self) -> "Wire":
        return self ^ self.constant(True)

    def unless(self, other: "Wire") -> "Wire":
        """self & ~other, in one gate."""
        if ZERO in (self.position, other.position):
            return self
        if self.position == ONE:
            return ~other
        return self._gate("unless", self.position, other.position)

    def at(self, *offset: int) -> "Wire":
        """For each cell, the bit of the cell that is that far from it."""
        wire = self
        for axis, distance in enumerate(offset):
            if distance:
                wire = wire._gate("shift", wire.position, detail=(axis, distance))
        return wire

    def _gate(self, kind: Kind, *inputs: int, detail: tuple[int, ...] = ()) -> "Wire":
        return Wire(self.board, self.board.setdefault(Gate(kind, inputs, detail), len(self.board)))


def traced(logic: Callable[[list[Wire]], Sequence[Wire]], planes: int) -> Circuit:
    """The gates that some logic needs, and no others."""
    board = {Gate("zero"): ZERO, Gate("one"): ONE}
    board |= {Gate("plane", (), (k,)): len(board) + k for k in range(planes)}
    outputs = [wire.position for wire in logic([Wire(board, 2 + k) for k in range(planes)])]
    gates, needed = list(board), set(outputs)
    for position in reversed(range(len(gates))):
        if position in needed:
            needed.update(gates[position].inputs)
    new = {old: position for position, old in enumerate(sorted(needed))}
    kept = (gates[old]._replace(inputs=tuple(new[i] for i in gates[old].inputs)) for old in new)
    return Circuit(tuple(kept), tuple(new[old] for old in outputs))


def total(numbers: Sequence[Sequence[Wire]]) -> list[Wire]:
    """The sum of binary numbers, lowest digit first, by full adders."""
    digits: list[Wire] = []
    column = [number[0] for number in numbers]
    while column:
        carries = []
        while len(column) > 1:
            a, b, c = [*column, column[0].constant(False)][:3]
            carries.append((a & b) | ((a ^ b) & c))
            column = [*column[3:], a ^ b ^ c]
        digits.append(column[0])
        column = [number[len(digits)] for number in numbers if len(digits) < len(number)] + carries
    return digits


def any_of(wires: Sequence[Wire]) -> Wire:
    return wires[0] | any_of(wires[1:]) if len(wires) > 1 else wires[0]


def equals(digits: Sequence[Wire], value: int) -> Wire:
    return lookup(digits, [n == value for n in range(1 << len(digits))])


def lookup(digits: Sequence[Wire], table: Sequence[bool | None]) -> Wire:
    """table[the number that the digits spell], where None marks a number that never comes up."""
    if len(answers := set(table) - {None}) < 2:
        return digits[0].constant(True in answers)
    *rest, top = digits
    off, on = table[: len(table) // 2], table[len(table) // 2 :]
    pairs = list(zip(off, on, strict=True))
    if all(None in pair or pair[0] == pair[1] for pair in pairs):
        return lookup(rest, [b if a is None else a for a, b in pairs])
    when_off, when_on = (lookup(rest or digits, half) for half in (off, on))
    if when_off.position == ONE:
        return ~top | when_on
    if when_on.position == ONE:
        return top | when_off
    return when_off.unless(top) | (when_on & top)
