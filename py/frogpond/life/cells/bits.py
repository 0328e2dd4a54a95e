"""Bit planes: plane k holds bit k of every cell's state, eight cells a byte, lowest bit first."""

import re
from collections.abc import Iterator, Sequence

from frogpond.life.cells.box import Run

_SPREAD = [bytes(byte >> bit & 1 for bit in range(8)) for byte in range(256)]
_DIGIT_OF_PLANE = [bytes(b"01"[state >> plane & 1] for state in range(256)) for plane in range(8)]
_HEX_OF_PAIRS = bytes(
    b"0123456789abcdef"[sum(bool(byte >> 2 * i & 3) << i for i in range(4))] for byte in range(256)
)
_STATES = bytes(range(256))
_IS_LIVE = bytes(map(bool, range(256)))
_RUN = re.compile(rb"([^\0])\1*")


def number(data: bytes | bytearray) -> int:
    return int.from_bytes(data, "little")


def packed(bits: int, length: int) -> bytes:
    return bits.to_bytes(length, "little")


def ends(bits: int) -> tuple[int, int]:
    """Where the lowest and the highest bits are."""
    return (bits & -bits).bit_length() - 1, bits.bit_length() - 1


def union(planes: Sequence[bytes]) -> bytes:
    if len(planes) == 1:
        return planes[0]
    bits = 0
    for plane in planes:
        bits |= number(plane)
    return packed(bits, len(planes[0]))


def states_of(planes: Sequence[bytes]) -> bytes:
    """One byte a cell."""
    spread = [b"".join(map(_SPREAD.__getitem__, plane)) for plane in planes]
    if len(spread) == 1:
        return spread[0]
    return packed(sum(number(bits) << k for k, bits in enumerate(spread)), len(spread[0]))


def count_live(states: bytes) -> int:
    """On a soup this is twice as quick as `count`, which stumbles at every other cell."""
    return number(states.translate(_IS_LIVE)).bit_count()


def plane_of(states: bytes | bytearray, k: int) -> int:
    """Bit k of each byte."""
    return int(states.translate(_DIGIT_OF_PLANE[k])[::-1] or b"0", 2)


def planes_of(states: bytes | bytearray) -> list[bytes]:
    """As many as the highest state needs."""
    planes, higher = [], states
    for k in range(8):
        planes.append(packed(plane_of(states, k), len(states) // 8))
        if not (higher := higher.translate(None, _STATES[: 2 << k])):
            break
    return planes


def runs_in_row(planes: Sequence[bytes], left: int, y: int) -> Iterator[Run]:
    states = states_of(planes)
    for match in _RUN.finditer(states):
        start, end = match.span()
        yield left + start, y, end - start, states[start]


def runs_of_bits(bits: int, left: int, y: int) -> Iterator[Run]:
    """The same for one short plane, and quicker."""
    digits, end = f"0{bits:b}"[::-1], 0
    while (start := digits.find("1", end)) >= 0:
        end = digits.find("0", start)
        yield left + start, y, end - start, 1


def narrowed(plane: bytes) -> int:
    """One bit for each pair of cells side by side, set if either is."""
    return int(plane.translate(_HEX_OF_PAIRS)[::-1], 16)


def repeated(bits: int, period: int, times: int) -> int:
    """Copies of some bits, `period` apart."""
    copies = 1
    while copies < times:
        more = min(copies, times - copies)
        bits |= bits << more * period
        copies += more
    return bits
