"""Says whether a pattern dies, stands still, oscillates, flies or is a gun."""

from collections.abc import Sequence
from itertools import combinations
from math import gcd, lcm, nan

from frogpond.jobs import Job, part_of
from frogpond.life.analysis.objects import Classifier, Object, apart, box_round, box_round_all
from frogpond.life.analysis.repeats import MAX_CELLS, Cell, Identity, RepeatDetector, essentials
from frogpond.life.analysis.separation import Group, separable, separated
from frogpond.life.cells import Box
from frogpond.life.engines import Engine
from frogpond.life.world import MAX_GENERATION, Pattern, World, require_few
from frogpond.words import counted, say

MAX_GENERATIONS = 2000
# It is asked whether it is a gun at these ages, and at the last.
GUN_CHECKS = (100, 300, 900)
MOST_MARKS = 1_000_000

# The slowest spaceships that are waited for take so many generations to go one cell.
SLOWEST_SHIP = 16
# A gun's period may be a multiple of its population's, or a divisor.
MULTIPLE = 12
GENERATIONS_TO_SEPARATE = 6
# Of the new cells, to see whether they stay.
MOST_WATCHED = 200


def identify(start: Pattern, engine: Engine, limit: int = MAX_GENERATIONS) -> Job[Identity]:
    require_few(start.population, MAX_CELLS)
    require_few(start.cells.population, MOST_MARKS)
    detector, world = RepeatDetector(start, engine), start.world
    for age in [*(age for age in GUN_CHECKS if age < limit), limit]:
        found = yield from part_of(detector.until(age), 0, age / limit)
        if found.decided or found.after < age:
            break
        rhythm = _steady_growth(detector.populations)
        if rhythm and world.topology.endless and separable(world):
            search = gun_in(start, detector.pattern, engine, rhythm)
            if gun := (yield from part_of(search, age / limit, age / limit)):
                return gun
    return found


def describe(identity: Identity) -> str:
    after, period, moved, dies, fires = identity
    if dies and not after:
        return say("There are no live cells.")
    if dies:
        return counted(after, "It dies after {n} generation.", "It dies after {n:,} generations.")
    if not period:
        message = "Undecided: it neither repeats nor dies within {n:,} generations."
        return say(message, n=after)
    if fires:
        one = "a gun with period {period:,}, which fires {n} spaceship each time"
        many = "a gun with period {period:,}, which fires {n:,} spaceships each time"
        kind = counted(fires, one, many, period=period)
    elif identity.moves:
        message = "a spaceship with period {period:,} and speed {speed}, moving by ({moved})"
        way = ", ".join(map(str, moved))
        kind = say(message, period=period, speed=_speed(identity), moved=way)
    elif period > 1:
        kind = say("an oscillator with period {period:,}", period=period)
    else:
        kind = say("a still life")
    if not after:
        return say("It is {kind}.", kind=kind)
    if fires:
        return say("It becomes {kind}.", kind=kind)
    one, many = "After {n} generation it is {kind}.", "After {n:,} generations it is {kind}."
    return counted(after, one, many, kind=kind)


def _speed(identity: Identity) -> str:
    """As a fraction of c, which is one cell a generation."""
    farthest = max(map(abs, identity.displacement))
    common = gcd(farthest, identity.period)
    cells, generations = farthest // common, identity.period // common
    return f"{cells if cells > 1 else ''}c" + (f"/{generations}" if generations > 1 else "")


def _steady_growth(populations: Sequence[int]) -> int:
    """The least period over which the population lately always gains the same, or 0."""
    count = len(populations)
    for period in range(1, count // 2):
        gain = populations[-1] - populations[-1 - period]
        lately = range(count - max(period, count // 3), count)
        if gain > 0 and all(populations[t] - populations[t - period] == gain for t in lately):
            return period
    return 0


def gun_in(start: Pattern, now: Pattern, engine: Engine, rhythm: int) -> Job[Identity | None]:
    """`rhythm` is the period of its growth."""
    bounds = start.cells.bounds() or Box(0, 0, 0, 0)
    wait = SLOWEST_SHIP * (2 * rhythm + max(bounds[2:]))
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
    groups, classifier = None, Classifier(engine)
    for period in range(len(now.world.rule.phases), longest + 1, len(now.world.rule.phases)):
        if longest % period:
            continue
        after = yield from engine.advance(before, period)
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
) -> Job[int]:
    """0 unless all that has changed is spaceships that have got clear."""
    pattern, after = yield from separated(pattern, engine, GENERATIONS_TO_SEPARATE)
    world, now = pattern.world, pattern.generation
    gone = yield from classifier.objects_of(before - after, now)
    new = None if gone is None else (yield from classifier.objects_of(after - before, now))
    if gone is None or not new or not all(ship.moves for ship in gone + new):
        return 0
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
            return 0
        yield None
    if not all(_never_cross(a, b, world) for a, b in combinations(new, 2)):
        return 0
    together = lcm(*(ship.period for ship in new))
    later = set((yield from essentials((yield from engine.advance(pattern, together)))))
    unharmed = all(ship.moved(together, world) <= later for ship in new)
    return max(0, len(new) - len(gone)) if unharmed else 0


def _never_cross(a: Object, b: Object, world: World) -> bool:
    """Each stands for a whole stream, so one that only outruns the other is not enough."""
    if a.velocity == b.velocity:
        return True
    # Where both go the same way, either may be behind: that axis cannot part them.
    gaining = [u - v if u * v <= 0 else nan for u, v in zip(a.velocity, b.velocity, strict=True)]
    reach = world.rule.neighbourhood.reach
    return apart(a.range(reach), b.range(reach), gaining, world)
