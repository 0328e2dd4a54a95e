"""The squares of a quadtree. A quad knows neither its size nor its place, so it can be shared."""

from functools import lru_cache
from typing import Final

from frogpond.life.cells.bits import narrowed, number, packed, union

# A node of level k is 2**k cells a side.
LEAF_LEVEL = 6
LEAF_SIDE = 1 << LEAF_LEVEL
PLANE_BYTES = LEAF_SIDE * LEAF_SIDE // 8
BLANK_PLANE = bytes(PLANE_BYTES)
# Memoryview formats for a leaf's row, and for half of one.
ROW: Final = "Q"
HALF_ROW: Final = "I"
# What a node costs beside its bits, with its entry in a table.
NODE_BYTES = 200
UNCOUNTED = -1
REMEMBERED_PICTURES = 256


class Quad:
    """`bits` is a leaf's planes, end to end. Higher up it is a leaf-sized picture of the node."""

    __slots__ = ("bits", "ne", "nw", "odd", "population", "quarters", "se", "sw")

    def __init__(self, quarters: "Quarters", bits: bytes = b"") -> None:
        self.nw, self.ne, self.sw, self.se = self.quarters = quarters
        self.bits = bits
        # Of all cells, and of those in odd states: under History and Super, the live ones.
        self.population = self.odd = UNCOUNTED

    @property
    def planes(self) -> list[bytes]:
        return _planes(self.bits)

    def survey(self) -> "Quad":
        """Fill in the population and the picture, which HashLife leaves out until it is asked."""
        if self.bits:
            self.population = number(union(self.planes)).bit_count()
            one_plane = len(self.bits) == PLANE_BYTES
            self.odd = self.population if one_plane else number(self.planes[0]).bit_count()
            return self
        nw, ne, sw, se = self.quarters
        self.bits = _picture(nw.bits, ne.bits, sw.bits, se.bits)
        self.population = nw.population + ne.population + sw.population + se.population
        self.odd = nw.odd + ne.odd + sw.odd + se.odd
        return self


Quarters = tuple[Quad, Quad, Quad, Quad]


def _planes(bits: bytes) -> list[bytes]:
    return [bits[at : at + PLANE_BYTES] for at in range(0, len(bits), PLANE_BYTES)]


@lru_cache(REMEMBERED_PICTURES)
def _picture(nw: bytes, ne: bytes, sw: bytes, se: bytes) -> bytes:
    """From afar, many nodes look alike: all those along a stream of gliders, for one."""
    column = b"".join((nw, sw, ne, se))
    if len(column) > 4 * PLANE_BYTES:
        column = b"".join(union(_planes(bits)) for bits in (nw, sw, ne, se))
    rows = narrowed(column)
    pairs = memoryview(packed(rows | rows >> LEAF_SIDE // 2, 2 * PLANE_BYTES)).cast(HALF_ROW)
    # Every other one is wanted. The right half's take the places between the left half's.
    picture = memoryview(bytearray(pairs[: 2 * LEAF_SIDE])).cast(HALF_ROW)
    picture[1::2] = pairs[2 * LEAF_SIDE :: 2]
    return picture.tobytes()


# The only node with no cells, at every level.
EMPTY = Quad.__new__(Quad)
EMPTY.nw, EMPTY.ne, EMPTY.sw, EMPTY.se = EMPTY.quarters = EMPTY, EMPTY, EMPTY, EMPTY
EMPTY.bits, EMPTY.population, EMPTY.odd = BLANK_PLANE, 0, 0


def trimmed(bits: bytes) -> bytes:
    """Without blank upper planes, so that equal leaves have equal bits."""
    while len(bits) > PLANE_BYTES and bits.endswith(BLANK_PLANE):
        bits = bits[:-PLANE_BYTES]
    return bits


class Nodes:
    """Makes surveyed nodes, and never the same one twice."""

    def __init__(self) -> None:
        self._made: dict[object, Quad] = {BLANK_PLANE: EMPTY, EMPTY.quarters: EMPTY}
        self.weight = 0

    def leaf(self, bits: bytes) -> Quad:
        bits = trimmed(bits)
        return self._made.get(bits) or self._add(bits, Quad(EMPTY.quarters, bits))

    def join(self, *quarters: Quad) -> Quad:
        nw, ne, sw, se = quarters
        return self._made.get(quarters) or self._add(quarters, Quad((nw, ne, sw, se)))

    def _add(self, key: object, node: Quad) -> Quad:
        self._made[key] = node.survey()
        self.weight += NODE_BYTES + len(node.bits)
        return node
