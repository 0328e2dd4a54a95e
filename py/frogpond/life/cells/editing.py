"""New trees from old: painting runs of cells, and cutting along a box."""

from collections.abc import Callable, Iterable

from frogpond.errors import BadInput
from frogpond.jobs import Job
from frogpond.life.cells import NOTHING, Box, Cells, Tree
from frogpond.life.cells.bits import number, packed, planes_of, repeated, states_of
from frogpond.life.cells.box import Place
from frogpond.life.cells.quad import EMPTY, LEAF_LEVEL, LEAF_SIDE, PLANE_BYTES, ROW, Nodes, Quad
from frogpond.life.cells.tree import (
    CENTRE_Y,
    MAX_LEVEL,
    NODES_PER_SLICE,
    layers,
    square_of,
    surveyed,
)
from frogpond.words import say

MAX_PATTERN_BYTES = 96 << 20
# An open leaf takes a byte a cell.
MAX_OPEN_LEAVES = 4096
STROKES_PER_SLICE = 400
STROKES_PER_NEW_LEAF = 10
# A run, or in place of its state those of all its cells.
Stroke = tuple[int, int, int, int | bytes]
_ROW_OF = [bytes([state]) * LEAF_SIDE for state in range(256)]


def require_room(weight: int, limit: int = MAX_PATTERN_BYTES) -> None:
    if weight > limit:
        message = "The pattern is too large: it needs more than {limit} MB of memory."
        raise BadInput(say(message, limit=limit >> 20))


def too_wide() -> BadInput:
    message = "The pattern is too large: it is more than 2^{limit} cells across."
    return BadInput(say(message, limit=MAX_LEVEL))


def painted(
    runs: Iterable[Stroke],
    over: Cells = NOTHING,
    progress: Callable[[], float | None] = lambda: None,
) -> Job[Tree]:
    tree, nodes = (yield from as_tree(over)), Nodes()
    opened: dict[Place, memoryview] = {}
    strokes = 0
    for x, y, length, state in runs:
        row, down = divmod(y - CENTRE_Y, LEAF_SIDE)
        column, across = divmod(x, LEAF_SIDE)
        at, row_end, done = down * LEAF_SIDE + across, (down + 1) * LEAF_SIDE, 0
        while True:
            if (leaf := opened.get((column, row))) is None:
                if len(opened) == MAX_OPEN_LEAVES:
                    tree, opened = (yield from _closed(tree, opened, nodes)), {}
                leaf = opened[column, row] = _opened(tree.leaf(column, row))
                strokes += STROKES_PER_NEW_LEAF
            if (part := row_end - at) > length - done:
                part = length - done
            if isinstance(state, int):
                leaf[at : at + part] = _ROW_OF[state][:part]
            else:
                leaf[at : at + part] = state[done : done + part]
            strokes += 1
            if strokes >= STROKES_PER_SLICE:
                strokes = 0
                yield progress()
            if (done := done + part) == length:
                break
            column, at = column + 1, row_end - LEAF_SIDE
    tree = yield from _closed(tree, opened, nodes)
    return (yield from surveyed(tree.root, tree.level))


def moved(cells: Cells, right: int, down: int, over: Cells = NOTHING) -> Job[Tree]:
    return painted(((x + right, y + down, n, state) for x, y, n, state in cells.runs()), over)


def as_tree(cells: Cells) -> Job[Tree]:
    if isinstance(cells, Tree):
        return cells
    box, nodes, leaves = cells.box, Nodes(), {}
    left, right = box.left // LEAF_SIDE, -(-box.right // LEAF_SIDE)
    for row in range((box.top - CENTRE_Y) // LEAF_SIDE, -((CENTRE_Y - box.bottom) // LEAF_SIDE)):
        top, columns = row * LEAF_SIDE + CENTRE_Y, right - left
        band = cells.reframed(Box(left * LEAF_SIDE, top, columns * LEAF_SIDE, LEAF_SIDE))
        planes = [memoryview(plane).cast(ROW) for plane in band.planes]
        for i in range(columns):
            leaves[left + i, row] = nodes.leaf(b"".join(p[i::columns].tobytes() for p in planes))
        yield None
    tree = yield from _planted(NOTHING, leaves, nodes)
    return Tree(tree.root, tree.level, nodes.weight)


def recoloured(cells: Cells, new_states: bytes) -> Job[Tree]:
    """`new_states` has one for each old state, and keeps 0 as it is."""
    tree, nodes, renewed = (yield from as_tree(cells)), Nodes(), {EMPTY: EMPTY}
    table = new_states.ljust(256, b"\0")
    for height, layer in enumerate((yield from layers(tree.root, tree.level))):
        for node in layer:
            if height:
                renewed[node] = nodes.join(*(renewed[quarter] for quarter in node.quarters))
            else:
                states = states_of(node.planes).translate(table)
                renewed[node] = nodes.leaf(b"".join(planes_of(states)))
            yield None
    return Tree(renewed[tree.root], tree.level, nodes.weight)


def inside(cells: Cells, box: Box) -> Job[Tree]:
    return _cut(cells, box, keep_inside=True)


def outside(cells: Cells, box: Box) -> Job[Tree]:
    return _cut(cells, box, keep_inside=False)


def _opened(leaf: Quad) -> memoryview:
    return memoryview(bytearray(LEAF_SIDE**2 if leaf is EMPTY else states_of(leaf.planes)))


def _closed(tree: Tree, opened: dict[Place, memoryview], nodes: Nodes) -> Job[Tree]:
    leaves = {}
    for place, states in opened.items():
        leaves[place] = nodes.leaf(b"".join(planes_of(states.tobytes())))
        if len(leaves) % NODES_PER_SLICE == 0:
            yield None
    return (yield from _planted(tree, leaves, nodes))


def _planted(tree: Tree, leaves: dict[Place, Quad], nodes: Nodes) -> Job[Tree]:
    """The tree with some leaves replaced: down to find their ancestors, and up to renew them."""
    farthest = max((max(n, ~n) for place in leaves for n in place), default=0)
    if (level := farthest.bit_length() + LEAF_LEVEL + 1) > MAX_LEVEL:
        raise too_wide()
    tree = tree.grown(level)
    height = tree.level - LEAF_LEVEL
    reach = 1 << height - 1
    renewed = {(x + reach, y + reach): leaf for (x, y), leaf in leaves.items()}
    ancestors = [{(0, 0): tree.root}]
    for up in reversed(range(1, height)):
        above, places = ancestors[-1], {(x >> up, y >> up) for x, y in renewed}
        ancestors.append(
            {(x, y): above[x >> 1, y >> 1].quarters[y % 2 * 2 + x % 2] for x, y in places}
        )
        yield None
    for layer in reversed(ancestors):
        below, renewed = renewed, {}
        for (x, y), old in layer.items():
            renewed[x, y] = nodes.join(
                *(below.get((2 * x + i % 2, 2 * y + i // 2), q) for i, q in enumerate(old.quarters))
            )
            if len(renewed) % NODES_PER_SLICE == 0:
                yield None
    require_room(nodes.weight)
    return Tree(renewed[0, 0], tree.level, tree.weight)


def _cut(cells: Cells, box: Box, keep_inside: bool) -> Job[Tree]:
    """Only nodes on the box's edge change, and equal ones that it cuts alike change alike."""
    tree, nodes = (yield from as_tree(cells)), Nodes()
    square = square_of(tree.level)
    within = box.overlap(square)
    first = (tree.root, within and within.moved(-square.left, -square.top), tree.level)
    done: dict[tuple[Quad, Box | None, int], Quad] = {}
    waiting = [first]
    while waiting:
        node, part, level = task = waiting.pop()
        side = 1 << level
        if node is EMPTY or part is None or part == (0, 0, side, side):
            done[task] = node if bool(part) == keep_inside else EMPTY
        elif level == LEAF_LEVEL:
            done[task] = nodes.leaf(_masked(node, part, keep_inside))
        else:
            half = Box(0, 0, side // 2, side // 2)
            parts = [
                part.moved(-x, -y).overlap(half) for y in (0, side // 2) for x in (0, side // 2)
            ]
            quarters = [(q, p, level - 1) for q, p in zip(node.quarters, parts, strict=True)]
            if missing := [quarter for quarter in quarters if quarter not in done]:
                waiting += [task, *missing]
            else:
                done[task] = nodes.join(*(done[quarter] for quarter in quarters))
                yield None
    return (yield from surveyed(done[first], tree.level))


def _masked(leaf: Quad, part: Box, keep_inside: bool) -> bytes:
    mask = repeated((1 << part.width) - 1, LEAF_SIDE, part.height)
    mask <<= part.top * LEAF_SIDE + part.left
    kept = mask if keep_inside else ~mask
    return b"".join(packed(number(plane) & kept, PLANE_BYTES) for plane in leaf.planes)
