"""Parts a pattern into the groups of cells that have to do with one another."""

from collections import defaultdict
from functools import lru_cache
from itertools import repeat
from typing import NamedTuple

from frogpond.jobs import Job, part_of
from frogpond.life.analysis.repeats import Cell, essentials
from frogpond.life.cells.box import Place
from frogpond.life.engines import Engine
from frogpond.life.rules.rule import Rule
from frogpond.life.topology import FAR
from frogpond.life.world import Pattern, World

# A larger neighbourhood is too slow to go through cell by cell.
MOST_NEIGHBOURS = 500
NEIGHBOURS_PER_SLICE = 2000
REMEMBERED_NEIGHBOURS = 400_000
# Stands for whatever is beyond a dead edge.
NOWHERE = (FAR, FAR)
Group = frozenset[Cell]


class Separated(NamedTuple):
    pattern: Pattern
    groups: set[Group]


def separable(world: World) -> bool:
    return world.rule.quiescent and world.rule.neighbourhood.size <= MOST_NEIGHBOURS


def separated(pattern: Pattern, engine: Engine, generations: int) -> Job[Separated]:
    """So many generations on. Lines of descent join where they meet in a birth or prevent one."""
    families = _Families(pattern.world, (yield from essentials(pattern)))
    for done in range(generations):
        rule = pattern.world.rule.at(pattern.generation)
        pattern = yield from engine.advance(pattern, 1)
        descent = families.descend(rule, (yield from essentials(pattern)))
        yield from part_of(descent, done / generations, done / generations)
    return Separated(pattern, families.groups())


class _Families:
    """Each of the first cells founds a line. A line points to a relative, and at last to a head."""

    def __init__(self, world: World, cells: list[Cell]) -> None:
        self._states = {(x, y): state for x, y, state in cells}
        self._lines = {place: line for line, place in enumerate(self._states)}
        self._relative = list(range(len(cells)))
        size = world.rule.neighbourhood.size
        self._per_slice = max(1, NEIGHBOURS_PER_SLICE // size)

        @lru_cache(REMEMBERED_NEIGHBOURS // size)
        def around(place: Place) -> list[Place]:
            """Itself first."""
            return [place, *[other or NOWHERE for other in world.neighbours(place)]]

        self._around = around

    def descend(self, rule: Rule, cells: list[Cell]) -> Job[None]:
        """To the cells that the rule has made of the present ones."""
        states, lines = {(x, y): state for x, y, state in cells}, {}
        for count, place in enumerate(states, 1):
            lines[place] = self._unite(self._heads_round(place))
            if count % self._per_slice == 0:
                yield None
        for count, place in enumerate((yield from self._borders()), 1):
            if place not in states and place != NOWHERE:
                self._unite_if_prevented(rule, place)
            if count % (self._per_slice // 4 + 1) == 0:
                yield None
        self._states, self._lines = states, lines

    def groups(self) -> set[Group]:
        groups = defaultdict(list)
        for place, line in self._lines.items():
            groups[self._head(line)].append((*place, self._states[place]))
        return set(map(frozenset, groups.values()))

    def _borders(self) -> Job[set[Place]]:
        """The places that more than one family touches."""
        first_there: dict[Place, int] = {}
        borders: set[Place] = set()
        for count, (centre, line) in enumerate(self._lines.items(), 1):
            head, near = self._head(line), self._around(centre)
            if set(map(first_there.setdefault, near, repeat(head))) != {head}:
                borders.update(place for place in near if first_there[place] != head)
            if count % self._per_slice == 0:
                yield None
        return borders

    def _unite_if_prevented(self, rule: Rule, place: Place) -> None:
        """If an empty place would have been alive with only one of the families round it."""
        if len(heads := self._heads_round(place)) == 1:
            return
        near = [
            (self._head(self._lines[at]), self._states[at]) if at in self._lines else (None, 0)
            for at in self._around(place)
        ]
        for head in heads:
            me, *others = [state if family == head else 0 for family, state in near]
            if rule.is_live(rule.fate(me, others)):
                self._unite(heads)
                return

    def _heads_round(self, place: Place) -> set[int]:
        lines = set(map(self._lines.get, self._around(place)))
        return {self._head(line) for line in lines if line is not None}

    def _head(self, line: int) -> int:
        while (relative := self._relative[line]) != line:
            self._relative[line] = self._relative[relative]
            line = relative
        return line

    def _unite(self, heads: set[int]) -> int:
        eldest = min(heads)
        for head in heads:
            self._relative[head] = eldest
        return eldest
