"""Says whether a pattern dies, stands still, oscillates, flies or is a gun."""

from math import gcd

from frogpond.jobs import Job, part_of
from frogpond.life.analysis.repeats import MAX_CELLS, Identity, RepeatDetector, Salvo
from frogpond.life.engines import Engine
from frogpond.life.guns import GunSearch, steady_future
from frogpond.life.world import Pattern, require_few
from frogpond.words import counted, say

MAX_GENERATIONS = 2000
MOST_MARKS = 1_000_000


def identify(start: Pattern, engine: Engine, limit: int = MAX_GENERATIONS) -> Job[Identity]:
    require_few(start.population, MAX_CELLS)
    require_few(start.cells.population, MOST_MARKS)
    detector, search = RepeatDetector(start, engine), GunSearch(start, engine, limit)
    for age in search.ages:
        found = yield from part_of(detector.until(age), 0, age / limit)
        if found.decided or found.after < age:
            break
        if gun := (yield from search.look(detector.pattern, detector.populations)):
            return gun
    return found


def identify_growing(start: Pattern, engine: Engine) -> Job[Identity | None]:
    """A short cut for what grows as a gun does: it is counted, and its shapes are not compared."""
    if not (future := (yield from steady_future(start, engine))):
        return None
    pattern, populations, search = start, list[int](), GunSearch(start, engine, MAX_GENERATIONS)
    for age in search.ages:
        while len(populations) <= age:
            if pattern.population > MAX_CELLS:
                return None
            populations.append(pattern.population)
            pattern = yield from engine.advance(pattern, 1)
        yield age / MAX_GENERATIONS
        if gun := (yield from search.look(pattern, populations)):
            return gun
    # Had it repeated by now, it would never have another population than these.
    return None if future in populations else Identity(MAX_GENERATIONS)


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
        one = "a gun with period {period:,}, which fires {n} spaceship each time: {ships}"
        many = "a gun with period {period:,}, which fires {n:,} spaceships each time: {ships}"
        ships = ", ".join(f"{salvo.ships} × " * (len(fires) > 1) + _ship(salvo) for salvo in fires)
        kind = counted(sum(salvo.ships for salvo in fires), one, many, period=period, ships=ships)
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


def _ship(salvo: Salvo) -> str:
    name = salvo.name.lower() or say("period {period:,}", period=salvo.identity.period)
    return f"{name} ({_speed(salvo.identity)})"


def _speed(identity: Identity) -> str:
    """As a fraction of c, which is one cell a generation."""
    farthest = max(map(abs, identity.displacement))
    common = gcd(farthest, identity.period)
    cells, generations = farthest // common, identity.period // common
    return f"{cells if cells > 1 else ''}c" + (f"/{generations}" if generations > 1 else "")
