"""Suspects a gun from the growth of its population, and then proves what it fires."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from math import lcm, nan

from frogpond.jobs import Job, part_of
from frogpond.life.analysis.objects import Classifier, Object, apart, box_round, box_round_all
from frogpond.life.analysis.repeats import (
    MAX_CELLS,
    Cell,
    Identity,
    Salvo,
    essentials,
)
from frogpond.life.analysis.separation import Group, separable, separated
from frogpond.life.cells import Box
from frogpond.life.cells.editing import inside
from frogpond.life.census import AGES, NAMES, ObjectKind, kind_of
from frogpond.life.engines import Engine
from frogpond.life.engines.hashlife import HashLife
from frogpond.life.world import MAX_GENERATION, Pattern, World

# Growth is looked at from this age on, this often.
FIRST_CHECK, BETWEEN_CHECKS = 100, 25
# Growth is steady if it has been for a fifth of its life, and for at least so long.
LATELY, LEAST_WATCHED = 5, 33
# After a search for a gun has failed, it is made again at so many times the age.
PATIENCE = 3
# By this age, a gun's streams outweigh the swings of its population.
STREAMING_AGE = 1 << 14

# Spaceships that take so many generations to go one cell are waited for: the usual, the slowest.
USUAL_SHIP, SLOWEST_SHIP = 4, 16
# A gun's period may be a multiple of its population's, or a divisor.
MULTIPLE = 12
GENERATIONS_TO_SEPARATE = 6
# Of the new cells, to see whether they stay.
MOST_WATCHED = 200


class GunSearch:
    def __init__(self, start: Pattern, engine: Engine, limit: int) -> None:
        self._start, self._engine, self._limit = start, engine, limit
        # At which it is worth a look.
        self.ages = [*range(FIRST_CHECK, limit, BETWEEN_CHECKS), limit]
        # For each rhythm that has led to no gun, the age at which to try it again.
        self._again: dict[int, int] = {}

    def look(self, now: Pattern, populations: Sequence[int]) -> Job[Identity | None]:
        """`populations` are those of every generation so far."""
        age, world = now.generation - self._start.generation, now.world
        rhythm = world.topology.endless and separable(world) and _steady_growth(populations)
        if not rhythm or age < self._again.get(rhythm, 0):
            return None
        self._again[rhythm] = min(self._limit, PATIENCE * age)
        for slowness in (USUAL_SHIP, SLOWEST_SHIP):
            search = gun_in(self._start, now, self._engine, rhythm, slowness)
            if gun := (yield from part_of(search, age / self._limit, age / self._limit)):
                return gun
        return None


def steady_future(start: Pattern, engine: Engine) -> Job[int]:
    """Its population far ahead if it grows as a gun does, or else 0.

    Only HashLife sees so far for little, and it remembers the way for a census.
    """
    if not isinstance(engine, HashLife):
        return 0
    pattern, populations = start, []
    for age in AGES[: AGES.index(STREAMING_AGE) + 1]:
        if pattern.population > MAX_CELLS:
            return 0
        pattern = yield from engine.advance(pattern, start.generation + age - pattern.generation)
        populations.append(pattern.population)
    *_, quarter, half, whole = populations
    return whole if 0 < half - quarter < whole - half < 3 * (half - quarter) else 0


def _steady_growth(populations: Sequence[int]) -> int:
    """The least period over which the population lately always gains the same, or 0."""
    count = len(populations)
    lately = range(count - max(LEAST_WATCHED, count // LATELY), count)
    for period in range(1, lately.start):
        gain = populations[-1] - populations[-1 - period]
        if gain > 0 and all(populations[t] - populations[t - period] == gain for t in lately):
            return period
    return 0


def gun_in(
    start: Pattern, now: Pattern, engine: Engine, rhythm: int, slowness: int = SLOWEST_SHIP
) -> Job[Identity | None]:
    """`rhythm` is the period of its growth."""
    bounds = start.cells.bounds() or Box(0, 0, 0, 0)
    wait = slowness * (2 * rhythm + max(bounds[2:]))
    if wait // rhythm > MAX_CELLS or now.generation + 2 * wait * MULTIPLE > MAX_GENERATION:
        return None
    before = yield from engine.advance(now, wait)
    if before.population > MAX_CELLS:
        return None
    cells, longest = set((yield from essentials(before))), MULTIPLE * rhythm
    # Most that grow steadily for a while have stopped by now.
    sooner = yield from engine.advance(now, longest)
    later = yield from engine.advance(before, longest)
    if later.population - before.population != sooner.population - now.population:
        return None
    if (yield from _has_left_debris(cells, later, engine)):
        return None
    groups, classifier, after = None, Classifier(engine), before
    at_home = {cell for cell in cells if bounds.holds(*cell[:2])}
    for period in range(len(now.world.rule.phases), longest + 1, len(now.world.rule.phases)):
        if longest % period:
            continue
        after = yield from engine.advance(after, before.generation + period - after.generation)
        # Any spaceship that is new has long since left the place where it all began.
        there = replace(after, cells=(yield from inside(after.cells, bounds)))
        if at_home != set((yield from essentials(there))):
            continue
        if 2 * len(cells.intersection((yield from essentials(after)))) < len(cells):
            continue
        groups = groups or (yield from separated(before, engine, GENERATIONS_TO_SEPARATE)).groups
        if fires := (yield from _ships_gained(groups, after, period, engine, classifier)):
            again = yield from essentials((yield from engine.advance(start, period)))
            at_once = set((yield from essentials(start))) <= set(again)
            age = before.generation + GENERATIONS_TO_SEPARATE - start.generation
            return Identity(0 if at_once else age, period, fires=fires)
    return None


def _has_left_debris(before: set[Cell], pattern: Pattern, engine: Engine) -> Job[bool]:
    """Whether some new cell stays put, as behind a puffer. That is much quicker to see."""
    new = [cell for cell in (yield from essentials(pattern)) if cell not in before]
    new = new[:: len(new) // MOST_WATCHED + 1]
    for _ in range(4 * SLOWEST_SHIP):
        pattern = yield from engine.advance(pattern, 1)
        if not (new := [(x, y, s) for x, y, s in new if pattern.cells.state(x, y) == s]):
            return False
    return True


def _ships_gained(
    before: set[Group], pattern: Pattern, period: int, engine: Engine, classifier: Classifier
) -> Job[tuple[Salvo, ...]]:
    """Nothing unless all that has changed is spaceships that have got clear."""
    pattern, after = yield from separated(pattern, engine, GENERATIONS_TO_SEPARATE)
    world, now = pattern.world, pattern.generation
    gone = yield from classifier.objects_of(before - after, now)
    new = None if gone is None else (yield from classifier.objects_of(after - before, now))
    if gone is None or not new or not all(ship.moves for ship in gone + new):
        return ()
    # Of what has stayed, only the streams behind these ships may come near them.
    stayed, largest, streams = before & after, max(len(ship.cells) for ship in new), {}
    for cells in stayed:
        if len(cells) <= 2 * largest:
            found = yield from classifier.object_of(cells, now, max(ship.period for ship in new))
            streams[cells] = found and found.velocity
    reach = world.rule.neighbourhood.reach
    for ship in new:
        others = [cells for cells in stayed if streams.get(cells) != ship.velocity]
        rest = box_round_all(map(box_round, others or [ship.cells])).grown(period * reach)
        if not apart(ship.range(reach), rest, ship.velocity, world):
            return ()
        yield None
    if not all(_never_cross(a, b, world) for a, b in combinations(new, 2)):
        return ()
    together = lcm(*(ship.period for ship in new))
    later = set((yield from essentials((yield from engine.advance(pattern, together)))))
    if not all(ship.moved(together, world) <= later for ship in new):
        return ()
    return (yield from _salvos(gone, new, classifier))


def _salvos(
    gone: list[Object], new: list[Object], classifier: Classifier
) -> Job[tuple[Salvo, ...]]:
    """A spaceship that has only moved on is among both."""
    tally = Counter(ship.species for ship in new)
    tally.subtract(ship.species for ship in gone)
    gained, identities = Counter[ObjectKind](), {}
    for species, count in tally.items():
        kind = yield from kind_of(species, classifier.engine_of(species))
        gained[kind] += count
        identities[kind] = species.identity
    if min(gained.values()) < 0:
        return ()
    return tuple(
        Salvo(count, kind.name if kind.code in NAMES else "", identities[kind])
        for kind, count in sorted(gained.items(), key=lambda item: (-item[1], item[0]))
        if count
    )


def _never_cross(a: Object, b: Object, world: World) -> bool:
    """Each stands for a whole stream, so one that only outruns the other is not enough."""
    if a.velocity == b.velocity:
        return True
    # Where both go the same way, either may be behind: that axis cannot part them.
    gaining = [u - v if u * v <= 0 else nan for u, v in zip(a.velocity, b.velocity, strict=True)]
    reach = world.rule.neighbourhood.reach
    return apart(a.range(reach), b.range(reach), gaining, world)
