"""The bottom of HashLife: four leaves in, and their middle out, up to half a leaf's side later."""

from collections.abc import Callable
from typing import NamedTuple

from frogpond.life.cells.bits import packed
from frogpond.life.cells.quad import BLANK_PLANE, LEAF_SIDE, PLANE_BYTES, ROW

SIDE = 2 * LEAF_SIDE
PITCH = SIDE // 8
BLOCK_BYTES = 4 * PLANE_BYTES
MARGIN = LEAF_SIDE // 2
_MIDDLE_ROWS = (1 << LEAF_SIDE * SIDE) - 1


class SliceOver(Exception):
    """What was being worked out will be asked for again."""


class Leaves(NamedTuple):
    # (nw, ne, sw, se, the generation's parity, how many generations) -> the middle
    step: Callable[[bytes, bytes, bytes, bytes, int, int], bytes]
    # What each generation adds to the cost of a step, which is 1 without them.
    cost: float


def block_of(leaves: tuple[bytes, ...], plane: int) -> bytes:
    """One plane of four leaves, as a square."""
    at = plane * PLANE_BYTES
    nw, ne, sw, se = (leaf[at : at + PLANE_BYTES] or BLANK_PLANE for leaf in leaves)
    rows = memoryview(bytearray(BLOCK_BYTES)).cast(ROW)
    rows[0::2], rows[1::2] = memoryview(nw + sw).cast(ROW), memoryview(ne + se).cast(ROW)
    return rows.tobytes()


def middle_of(rows: int) -> bytes:
    """A leaf's plane, from a block's rows that begin at the leaf's top."""
    both_halves = packed(rows >> MARGIN & _MIDDLE_ROWS, 2 * PLANE_BYTES)
    return memoryview(both_halves).cast(ROW)[0::2].tobytes()


def end_to_end(nw: bytes, ne: bytes, sw: bytes, se: bytes, size: int) -> bytes:
    """For a kernel, with the blank planes that leaves leave out."""
    if len(joined := b"".join((nw, ne, sw, se))) == 4 * size:
        return joined
    return b"".join([leaf.ljust(size, b"\0") for leaf in (nw, ne, sw, se)])
