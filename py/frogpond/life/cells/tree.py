"""A pattern as a quadtree in which equal squares are stored once."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from frogpond.jobs import Job
from frogpond.life.cells.bits import ends, number, runs_in_row, runs_of_bits, union
from frogpond.life.cells.box import Box, Run
from frogpond.life.cells.quad import (
    EMPTY,
    LEAF_LEVEL,
    LEAF_SIDE,
    NODE_BYTES,
    PLANE_BYTES,
    ROW,
    UNCOUNTED,
    Nodes,
    Quad,
)
from frogpond.life.cells.raster import Raster

# Every root is centred on the top-left corner of cell (0, 1), as in macrocell files.
CENTRE_Y = 1
# Also the deepest that anything recurses.
MAX_LEVEL = 200
NODES_PER_SLICE = 40
SIDES = {
    "left": (("nw", "sw"), ("ne", "se")),
    "right": (("ne", "se"), ("nw", "sw")),
    "top": (("nw", "ne"), ("sw", "se")),
    "bottom": (("sw", "se"), ("nw", "ne")),
}


def square_of(level: int) -> Box:
    return Box.centred(1 << level, 1 << level).moved(0, CENTRE_Y)


@dataclass(frozen=True, eq=False)
class Tree:
    root: Quad
    level: int
    # In bytes. After an edit it counts the nodes that were replaced too.
    weight: int

    @property
    def population(self) -> int:
        return self.root.population

    @property
    def odd(self) -> int:
        return self.root.odd

    def grown(self, level: int) -> "Tree":
        """The same cells under a root of at least that level."""
        root, nodes = self.root, Nodes()
        for _ in range(self.level, level):
            root = nodes.join(
                nodes.join(EMPTY, EMPTY, EMPTY, root.nw),
                nodes.join(EMPTY, EMPTY, root.ne, EMPTY),
                nodes.join(EMPTY, root.sw, EMPTY, EMPTY),
                nodes.join(root.se, EMPTY, EMPTY, EMPTY),
            )
        return Tree(root, max(level, self.level), self.weight + nodes.weight)

    def leaf(self, column: int, row: int) -> Quad:
        """Counted in leaves from the centre."""
        reach = 1 << self.level - LEAF_LEVEL - 1
        if not (-reach <= column < reach and -reach <= row < reach):
            return EMPTY
        node, column, row = self.root, column + reach, row + reach
        while reach and node is not EMPTY:
            node = node.quarters[bool(row & reach) * 2 + bool(column & reach)]
            reach >>= 1
        return node

    def state(self, x: int, y: int) -> int:
        (column, across), (row, down) = divmod(x, LEAF_SIDE), divmod(y - CENTRE_Y, LEAF_SIDE)
        leaf = Raster(Box(0, 0, LEAF_SIDE, LEAF_SIDE), self.leaf(column, row).planes)
        return leaf.state(across, down)

    def bounds(self) -> Box | None:
        return self._bounds

    @cached_property
    def _bounds(self) -> Box | None:
        if self.root is EMPTY:
            return None
        left, right, top, bottom = map(self._margin, SIDES)
        square = square_of(self.level)
        width, height = square.width - left - right, square.height - top - bottom
        return Box(square.left + left, square.top + top, width, height)

    def _margin(self, side: str) -> int:
        """How far the cells keep from one side of the root."""
        nodes, margin = {self.root}, 0
        near, far = SIDES[side]
        for level in reversed(range(LEAF_LEVEL, self.level)):
            nearest = {getattr(node, name) for node in nodes for name in near} - {EMPTY}
            margin += 0 if nearest else 1 << level
            nodes = nearest or {getattr(node, name) for node in nodes for name in far} - {EMPTY}
        overlaid = union([plane for node in nodes for plane in node.planes])
        used = number(overlaid) if side in ("top", "bottom") else 0
        if used:
            first, last = ends(used)
            return margin + (first if side == "top" else PLANE_BYTES * 8 - 1 - last) // LEAF_SIDE
        for row in memoryview(overlaid).cast(ROW):
            used |= row
        first, last = ends(used)
        return margin + (first if side == "left" else LEAF_SIDE - 1 - last)

    def runs(self) -> Iterator[Run]:
        """In reading order. A run may be cut where it crosses from one leaf to the next."""
        square = square_of(self.level)
        bands = [(self.level, square.top, [(square.left, self.root)])]
        while bands:
            level, top, band = bands.pop()
            if level == LEAF_LEVEL:
                yield from _runs_in_leaves(band, top)
                continue
            half = 1 << level - 1
            for y, names in ((top + half, ("sw", "se")), (top, ("nw", "ne"))):
                halves = [
                    (x + i * half, quarter)
                    for x, node in band
                    for i, name in enumerate(names)
                    if (quarter := getattr(node, name)) is not EMPTY
                ]
                if halves:
                    bands.append((level - 1, y, halves))

    def window(self, box: Box, shrink: int = 0) -> tuple[Raster, Box]:
        """Pixels of 2**shrink cells a side that show at least this box, and the box they show."""
        tree, side = self.grown(LEAF_LEVEL + shrink + 1), LEAF_SIDE << shrink
        left, top = box.left // side, (box.top - CENTRE_Y) // side
        columns, rows = -(-box.right // side) - left, -((CENTRE_Y - box.bottom) // side) - top
        planes = [memoryview(bytearray(columns * rows * PLANE_BYTES)).cast(ROW)]
        for column, row, node in tree._tiles(Box(left, top, columns, rows), shrink):
            first = (row - top) * LEAF_SIDE * columns + column - left
            its_rows = slice(first, first + LEAF_SIDE * columns, columns)
            for k, plane in enumerate(node.planes):
                if k == len(planes):
                    planes.append(memoryview(bytearray(planes[0].nbytes)).cast(ROW))
                planes[k][its_rows] = memoryview(plane).cast(ROW)
        shown = Box(left * side, top * side + CENTRE_Y, columns * side, rows * side)
        pixels = shown._replace(width=columns * LEAF_SIDE, height=rows * LEAF_SIDE)
        return Raster(pixels, [plane.tobytes() for plane in planes]), shown

    def reframed(self, box: Box) -> Raster:
        return self.window(box)[0].reframed(box)

    def _tiles(self, wanted: Box, shrink: int) -> Iterator[tuple[int, int, Quad]]:
        """The nodes `shrink` levels above the leaves, within a box that is counted in them."""
        left, top, right, bottom = wanted.left, wanted.top, wanted.right, wanted.bottom
        side = 1 << self.level - LEAF_LEVEL - shrink
        waiting = [(-side // 2, -side // 2, side, self.root)]
        while waiting:
            x, y, side, node = waiting.pop()
            if node is EMPTY or x >= right or y >= bottom or x + side <= left or y + side <= top:
                continue
            if side == 1:
                yield x, y, node
                continue
            side //= 2
            waiting += [(x, y, side, node.nw), (x + side, y, side, node.ne)]
            waiting += [(x, y + side, side, node.sw), (x + side, y + side, side, node.se)]


NOTHING = Tree(EMPTY, LEAF_LEVEL + 1, 0)


def layers(root: Quad, level: int) -> Job[list[list[Quad]]]:
    """The distinct nodes of each level that have cells, leaves first."""
    found = [[] if root is EMPTY else [root]]
    for _ in range(LEAF_LEVEL, level):
        below: dict[Quad, None] = {}
        for count, node in enumerate(found[-1], 1):
            below[node.nw] = below[node.ne] = below[node.sw] = below[node.se] = None
            if count % (50 * NODES_PER_SLICE) == 0:
                yield None
        below.pop(EMPTY, None)
        found.append(list(below))
    return found[::-1]


def surveyed(root: Quad, level: int) -> Job[Tree]:
    weight = count = 0
    for layer in (yield from layers(root, level)):
        for node in layer:
            if node.population == UNCOUNTED:
                node.survey()
                count += 1
                if count % NODES_PER_SLICE == 0:
                    yield None
            weight += NODE_BYTES + len(node.bits)
    return Tree(root, level, weight)


def _runs_in_leaves(band: list[tuple[int, Quad]], top: int) -> Iterator[Run]:
    pitch = LEAF_SIDE // 8
    leaves = [(x, leaf.planes, memoryview(union(leaf.planes)).cast(ROW)) for x, leaf in band]
    for row in range(LEAF_SIDE):
        for x, planes, used in leaves:
            if not (bits := used[row]):
                continue
            if len(planes) == 1:
                yield from runs_of_bits(bits, x, top + row)
            else:
                cut = [plane[row * pitch : (row + 1) * pitch] for plane in planes]
                yield from runs_in_row(cut, x, top + row)
