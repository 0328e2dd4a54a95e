"""What a group of cells is when left alone, and whether two such objects can ever meet."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from frogpond.errors import BadInput
from frogpond.jobs import Job
from frogpond.life.analysis.repeats import Cell, Identity, RepeatDetector, shape_of
from frogpond.life.analysis.separation import Group
from frogpond.life.cells import Box
from frogpond.life.cells.editing import painted
from frogpond.life.engines import Engine, engine_for
from frogpond.life.topology import Topology
from frogpond.life.world import Pattern, World

LONGEST_PERIOD = 200
# Of an object that is put together across a twisted edge.
WIDEST_ACROSS_A_TWIST = 16


class Species(NamedTuple):
    identity: Identity
    example: Pattern


class Object(NamedTuple):
    cells: Group
    species: Species

    @property
    def period(self) -> int:
        return self.species.identity.period

    @property
    def moves(self) -> bool:
        return self.species.identity.moves

    @property
    def velocity(self) -> tuple[float, ...]:
        return tuple(far / self.period for far in self.species.identity.displacement)

    def range(self, reach: int) -> Box:
        """It is in here, as seen from something that moves along with it."""
        return box_round(self.cells).grown(self.period * reach)

    def moved(self, generations: int, world: World) -> Group:
        """After a whole number of its periods."""
        step = tuple(far * generations // self.period for far in self.species.identity.displacement)
        places = ((world.topology.neighbour((x, y), step), state) for x, y, state in self.cells)
        return frozenset((*place, state) for place, state in places if place)


class Classifier:
    """Studies each shape only once, and on the endless plane where it can."""

    def __init__(self, engine: Engine) -> None:
        self._engine = self._on_plane = engine
        if not engine.world.topology.endless:
            with suppress(BadInput):  # Some rules need a grid.
                self._on_plane = engine_for(World(engine.world.rule), engine.resources)
        self._known: dict[object, Species] = {}

    def object_of(
        self, cells: Group, generation: int, longest: int = LONGEST_PERIOD
    ) -> Job[Object | None]:
        """None unless it is in a cycle already."""
        places = [(self._engine, cells)]
        if self._on_plane is not self._engine:
            places.insert(0, (self._on_plane, _unwrapped(cells, self._engine.world.topology)))
        for engine, own in places:
            species = yield from self._species(own, engine, generation, longest)
            if species.identity.period and not species.identity.after:
                return Object(cells, species)
        return None

    def _species(self, cells: Group, engine: Engine, generation: int, longest: int) -> Job[Species]:
        world = engine.world
        phase = generation % len(world.rule.phases)
        key = engine, phase, longest, shape_of(cells, world.topology).form
        if key not in self._known:
            alone = Pattern(world, (yield from painted((x, y, 1, s) for x, y, s in cells)), phase)
            identity = Identity(0, 1, (0,) * len(world.topology.sides))  # Of walls alone.
            if alone.population:
                identity = yield from RepeatDetector(alone, engine).until(longest)
            self._known[key] = Species(identity, alone)
        yield None
        return self._known[key]

    def objects_of(self, groups: Iterable[Group], generation: int) -> Job[list[Object] | None]:
        """None unless every one is."""
        objects = []
        for cells in groups:
            if not (found := (yield from self.object_of(cells, generation))):
                return None
            objects.append(found)
        return objects

    def engine_of(self, species: Species) -> Engine:
        return self._engine if species.example.world == self._engine.world else self._on_plane


def _unwrapped(cells: Group, topology: Topology) -> Group:
    """In one piece, if it lies across joined edges."""
    if topology.plain:
        return frozenset((x, y, state) for x, y, state in shape_of(cells, topology).form)
    if topology.box.surrounds(box_round(cells).grown(2)):
        return cells
    states = {(x, y): state for x, y, state in cells}
    reach = min(WIDEST_ACROSS_A_TWIST, min(topology.sides) // 2 - 1)
    first, steps = min(states), product(range(-reach, reach + 1), repeat=2)
    seen = ((x, y, topology.neighbour(first, (x, y))) for x, y in steps)
    whole = frozenset((x, y, states[place]) for x, y, place in seen if place in states)
    return whole if len(whole) == len(cells) else cells


def box_round(cells: Collection[Cell]) -> Box:
    xs, ys, _ = zip(*cells, strict=True)
    return Box.between((min(xs), min(ys)), (max(xs), max(ys)))


def box_round_all(boxes: Iterable[Box]) -> Box:
    return box_round([(x, y, 0) for b in boxes for x, y in (b[:2], (b.right - 1, b.bottom - 1))])


def apart(one: Box, other: Box, gaining: Iterable[float], world: World) -> bool:
    """Whether they are out of touch for ever, if one gains on the other so fast on each axis."""
    gap = 2 * world.rule.neighbourhood.reach
    for axis, (speed, side) in enumerate(zip(gaining, world.topology.sides, strict=True)):
        ahead = one[axis] - other[axis] - other[axis + 2] >= gap
        behind = other[axis] - one[axis] - one[axis + 2] >= gap
        if not side and ((ahead and speed >= 0) or (behind and speed <= 0)):
            return True
    return False
