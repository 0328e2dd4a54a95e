"""Runs a pattern until it repeats or dies."""

from collections.abc import Collection, Iterable
from itertools import pairwise
from typing import NamedTuple

from frogpond.jobs import Job, part_of
from frogpond.life.cells import Box, Cells, each_cell
from frogpond.life.cells.bits import number, packed
from frogpond.life.cells.quad import LEAF_SIDE
from frogpond.life.engines import Engine
from frogpond.life.rules.marked import WALL, MarkedRule
from frogpond.life.topology import FAR, TORUS, Topology
from frogpond.life.world import Pattern

MAX_CELLS = 50_000
CELLS_PER_SLICE = 500
# In cells of its box for each live one.
SPARSEST_AS_BITS = 200
# Its x, its y and its state.
Cell = tuple[int, int, int]


class Identity(NamedTuple):
    # How many generations pass before it dies or its cycle begins, or before the search gave up.
    # For a gun that is not one from the start, by when it is.
    after: int
    period: int = 0
    displacement: tuple[int, ...] = ()
    dies: bool = False
    # What it sends off in each period, if it is a gun. The commonest first.
    fires: "tuple[Salvo, ...]" = ()

    @property
    def moves(self) -> bool:
        return any(self.displacement)

    @property
    def decided(self) -> bool:
        return bool(self.period or self.dies)


class Salvo(NamedTuple):
    """So many spaceships of one kind."""

    ships: int
    # "" unless it has a common one.
    name: str
    identity: Identity


class Shape(NamedTuple):
    corner: tuple[int, ...]
    # Each cell's distance from the corner, and its state.
    form: frozenset[tuple[int, ...]]


class Phase(NamedTuple):
    corner: tuple[int, ...]
    # The size of its box, and the planes within that.
    form: tuple[tuple[int, ...], bytes]


class RepeatDetector:
    def __init__(self, start: Pattern, engine: Engine) -> None:
        self._start = self.pattern = start
        self._engine = engine
        self._seen: dict[int, int] = {}
        # Of each generation that has been looked at.
        self.populations: list[int] = []

    def until(self, limit: int) -> Job[Identity]:
        """If it is undecided, it can be asked to go further."""
        age = len(self.populations)
        while age <= limit and self.pattern.population <= MAX_CELLS:
            if found := (yield from part_of(self._look(age), age / limit, (age + 1) / limit)):
                return found
            age += 1
        return Identity(age - 1)

    def _look(self, age: int) -> Job[Identity | None]:
        pattern, sides = self.pattern, self.pattern.world.topology.sides
        if not pattern.population and pattern.world.rule.quiescent:
            return Identity(age, dies=True)
        shape = yield from _whole_shape(pattern)
        phase = age % len(pattern.world.rule.phases)
        if (then := self._seen.setdefault(hash((phase, shape.form)), age)) < age:
            earlier = yield from _whole_shape((yield from self._engine.advance(self._start, then)))
            if earlier.form == shape.form:
                moved = tuple(map(_shortest_way, earlier.corner, shape.corner, sides))
                return Identity(then, age - then, moved)
        self.populations.append(pattern.population)
        self.pattern = yield from self._engine.advance(pattern, 1)
        return None


def _whole_shape(pattern: Pattern) -> Job[Shape | Phase]:
    """Bit planes are far quicker to compare than lists of cells, where they will do."""
    world, box = pattern.world, pattern.cells.bounds()
    compact = box and box.width * box.height <= SPARSEST_AS_BITS * pattern.population
    if box and compact and world.topology.endless and not isinstance(world.rule, MarkedRule):
        return _phase(pattern.cells, box)
    return shape_of((yield from essentials(pattern)), world.topology)


def _phase(cells: Cells, box: Box) -> Phase:
    """Whole leaves are the quickest to get. The rows are as long wherever the box lies in them."""
    columns = box.width // LEAF_SIDE + 2
    wide = box._replace(left=box.left - box.left % LEAF_SIDE, width=columns * LEAF_SIDE)
    raster = cells.reframed(wide)
    planes = (packed(number(plane) >> box.left - wide.left, len(plane)) for plane in raster.planes)
    return Phase(box[:2], (box[2:], b"".join(planes).rstrip(b"\0")))


def essentials(pattern: Pattern) -> Job[list[Cell]]:
    """The cells that bear on who lives. Of marks, those are only the walls."""
    marked, cells = isinstance(pattern.world.rule, MarkedRule), []
    for count, (x, y, state) in enumerate(each_cell(pattern.cells.runs()), 1):
        if kept := state % 2 if marked and state != WALL else state:
            cells.append((x, y, kept))
        if count % CELLS_PER_SLICE == 0:
            yield None
    return cells


def shape_of(cells: Collection[Cell], topology: Topology) -> Shape:
    if not cells:
        return Shape((), frozenset())
    placed = [(*topology.coordinates(x, y), s) for x, y, s in cells] if topology.depth else cells
    *axes, states = zip(*placed, strict=True)
    # A shifted copy has the same future only along an axis with no dead or twisted edge.
    uniform = topology.kind == TORUS and topology.plain
    spans = list(zip(axes, topology.sides, strict=True))
    corner = tuple(_beginning(axis, side) if uniform or not side else 0 for axis, side in spans)
    relative = [
        [(n - first) % (side or FAR) for n in axis]
        for (axis, side), first in zip(spans, corner, strict=True)
    ]
    return Shape(corner, frozenset(zip(*relative, states, strict=True)))


def _beginning(positions: Iterable[int], side: int) -> int:
    """Round a torus, a pattern begins after its widest gap."""
    used = sorted(set(positions))
    return max(pairwise([used[-1] - (side or FAR), *used]), key=lambda gap: gap[1] - gap[0])[1]


def _shortest_way(start: int, end: int, side: int) -> int:
    return (end - start + side // 2) % side - side // 2 if side else end - start
