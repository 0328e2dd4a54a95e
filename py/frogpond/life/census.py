"""Runs a soup until it has settled for good, then counts and names the objects that are left."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations, permutations, product
from math import lcm
from typing import NamedTuple

from frogpond.errors import BadInput
from frogpond.jobs import Job, part_of
from frogpond.life.analysis.objects import Classifier, Object, Species, apart, box_round_all
from frogpond.life.analysis.repeats import Identity, essentials, shape_of
from frogpond.life.analysis.separation import MOST_NEIGHBOURS, separable, separated
from frogpond.life.engines import Engine
from frogpond.life.formats import apgcode
from frogpond.life.rules.life_like import LifeLike
from frogpond.life.rules.marked import MarkedRule
from frogpond.life.rules.neighbourhoods import MOORE
from frogpond.life.world import Pattern, World, require_few
from frogpond.words import counted, phrase, say

# Each cell's coordinates, from 0, and then its state.
Form = list[tuple[int, ...]]

# It is looked at after so many generations.
AGES = (0, *(1 << power for power in range(7, 17)))
MAX_CELLS = 100_000
LONGEST_RHYTHM = 64
LEAST_WATCHED = 24
# The longest that is waited for everything to come round again.
LONGEST_RETURN = 1_000_000

# By apgcode.
NAMES = {
    "xs4_33": phrase("Block"),
    "xs6_696": phrase("Beehive"),
    "xs7_2596": phrase("Loaf"),
    "xs5_253": phrase("Boat"),
    "xs6_356": phrase("Ship"),
    "xs4_252": phrase("Tub"),
    "xs8_6996": phrase("Pond"),
    "xs7_25ac": phrase("Long boat"),
    "xs6_25a4": phrase("Barge"),
    "xs8_69ic": phrase("Mango"),
    "xs7_178c": phrase("Eater"),
    "xs12_g8o653z11": phrase("Ship-tie"),
    "xs14_g88m952z121": phrase("Half-bakery"),
    "xp2_7": phrase("Blinker"),
    "xp2_7e": phrase("Toad"),
    "xp2_318c": phrase("Beacon"),
    "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401": phrase("Pulsar"),
    "xp15_4r4z4r4": phrase("Pentadecathlon"),
    "xq4_153": phrase("Glider"),
    "xq4_6frc": phrase("Lightweight spaceship"),
    "xq4_27dee6": phrase("Middleweight spaceship"),
    "xq4_27deee6": phrase("Heavyweight spaceship"),
    "xq7_3nw17862z6952": phrase("Loafer"),
}


class ObjectKind(NamedTuple):
    name: str
    code: str
    # The least of its forms.
    form: tuple[tuple[int, ...], ...]


class Tally(NamedTuple):
    count: int  # type: ignore[assignment]
    name: str
    # Catagolue's, or "" where the rule has none.
    code: str
    identity: Identity
    example: Pattern


class Census(NamedTuple):
    # Within so many generations it settled, or the search gave up.
    after: int
    # The commonest first.
    tallies: tuple[Tally, ...] = ()
    settled: bool = False

    @property
    def verdict(self) -> str:
        if not self.settled:
            message = "Undecided: it was not seen to settle within {n:,} generations."
            return say(message, n=self.after)
        if not (count := sum(tally.count for tally in self.tallies)):
            return say("Nothing is left alive.")
        if self.after < AGES[1]:
            return counted(count, "It settles into {n} object.", "It settles into {n:,} objects.")
        one = "Within {after:,} generations it settles into {n} object."
        many = "Within {after:,} generations it settles into {n:,} objects."
        return counted(count, one, many, after=self.after)

    def __repr__(self) -> str:
        rows = (f"{t.count:>7,}  {t.name}  {t.code}".rstrip() for t in self.tallies)
        return "\n".join([self.verdict, *rows])


class Ash(NamedTuple):
    generation: int
    objects: list[Object]


def census(start: Pattern, engine: Engine) -> Job[Census]:
    if not separable(start.world):
        message = "A census needs empty space that stays empty, and at most {limit} neighbours."
        raise BadInput(say(message, limit=MOST_NEIGHBOURS))
    classifier, pattern = Classifier(engine), start
    for turn, age in enumerate(AGES):
        begun, done = turn / len(AGES), (turn + 1) / len(AGES)
        leg = engine.advance(pattern, start.generation + age - pattern.generation)
        pattern = yield from part_of(leg, begun, done)
        if pattern.population > start.population + MAX_CELLS:
            break
        if ash := (yield from part_of(_ash(pattern, engine, classifier), done, done)):
            tallies = yield from part_of(_tallied(ash.objects, classifier), 1, 1)
            return Census(ash.generation - start.generation, tallies, settled=True)
    return Census(age)


def _ash(pattern: Pattern, engine: Engine, classifier: Classifier) -> Job[Ash | None]:
    if not (rhythm := (yield from _rhythm(pattern, engine))):
        return None
    require_few(pattern.population, MAX_CELLS)
    seen, groups = yield from separated(pattern, engine, max(4, 2 * rhythm) + 2)
    objects = yield from classifier.objects_of(groups, seen.generation)
    if objects is None or not (yield from _last_for_ever(objects, seen, engine)):
        return None
    return Ash(seen.generation, objects)


def _last_for_ever(objects: list[Object], pattern: Pattern, engine: Engine) -> Job[bool]:
    world, ships = pattern.world, any(found.moves for found in objects)
    generations = lcm(*(found.period for found in objects))
    if world.topology.bounded:  # Spaceships must go all the way round, twice where it is twisted.
        laps = lcm(*world.topology.sides) * (1 if world.topology.plain else 2) if ships else 1
        generations, expected = generations * laps, [found.cells for found in objects]
    elif _all_parting(objects, world):
        expected = [found.moved(generations, world) for found in objects]
    else:
        return False
    if generations > LONGEST_RETURN:
        return False
    later = yield from essentials((yield from engine.advance(pattern, generations)))
    return set(later) == set().union(*expected)


def _rhythm(pattern: Pattern, engine: Engine) -> Job[int]:
    """The period that its population seems to have, or 0."""
    populations, periods = [pattern.population], list(range(1, LONGEST_RHYTHM + 1))
    while periods and len(populations) < max(LEAST_WATCHED, 3 * periods[0]):
        pattern = yield from engine.advance(pattern, 1)
        now = pattern.population
        periods = [p for p in periods if p > len(populations) or populations[-p] == now]
        populations.append(now)
    return periods[0] if periods else 0


def _all_parting(objects: list[Object], world: World) -> bool:
    """Those that move alike make a fleet, and no fleet may be on its way to another."""
    fleets = defaultdict(list)
    for found in objects:
        fleets[found.velocity].append(found.range(world.rule.neighbourhood.reach))
    boxes = {velocity: box_round_all(ranges) for velocity, ranges in fleets.items()}
    return all(
        apart(boxes[a], boxes[b], (u - v for u, v in zip(a, b, strict=True)), world)
        for a, b in combinations(boxes, 2)
    )


def _tallied(objects: list[Object], classifier: Classifier) -> Job[tuple[Tally, ...]]:
    counts, examples = Counter[ObjectKind](), dict[ObjectKind, Species]()
    living = (found.species for found in objects if found.species.example.population)
    for species, count in Counter(living).items():
        kind = yield from kind_of(species, classifier.engine_of(species))
        counts[kind] += count
        examples.setdefault(kind, species)
    tallies = (
        Tally(count, kind.name, kind.code, *examples[kind]) for kind, count in counts.items()
    )
    return tuple(sorted(tallies, key=lambda tally: (-tally.count, tally.name, tally.code)))


def kind_of(species: Species, engine: Engine) -> Job[ObjectKind]:
    identity, pattern = species
    forms: list[Form] = []
    for _ in range(identity.period):
        shape = shape_of((yield from essentials(pattern)), pattern.world.topology)
        forms += _turned_every_way(list(shape.form))
        pattern = yield from engine.advance(pattern, 1)
    coded = _in_catagolue(pattern.world) and all(cell[-1] == 1 for cell in forms[0])
    code = (yield from _code(identity, forms)) if coded else ""
    name = say(NAMES[code]) if code in NAMES else _description(identity, min(map(len, forms)))
    return ObjectKind(name, code, tuple(min(forms)))


def _turned_every_way(form: Form) -> Iterator[Form]:
    *axes, states = zip(*form, strict=True)
    ends = [(axis, min(axis), max(axis)) for axis in axes]
    ways = [([n - low for n in axis], [high - n for n in axis]) for axis, low, high in ends]
    for order in permutations(ways):
        for turned in product(*order):
            yield sorted(zip(*turned, states, strict=True))


def _in_catagolue(world: World) -> bool:
    rule = world.rule.base if isinstance(world.rule, MarkedRule) else world.rule
    usual = isinstance(rule, LifeLike) and rule.neighbourhood is MOORE and rule.states == 2
    return usual and world.topology.endless


def _code(identity: Identity, forms: list[Form]) -> Job[str]:
    spellings = []
    for form in forms:
        spellings.append(apgcode.spelled([(x, y) for x, y, _ in form]))
        yield None
    shortest = min(spellings, key=lambda spelling: (len(spelling), spelling))
    if identity.moves:
        return f"xq{identity.period}_{shortest}"
    if identity.period > 1:
        return f"xp{identity.period}_{shortest}"
    return f"xs{len(forms[0])}_{shortest}"


def _description(identity: Identity, cells: int) -> str:
    if identity.moves:
        return say("Spaceship, period {period:,}", period=identity.period)
    if identity.period > 1:
        return say("Oscillator, period {period:,}", period=identity.period)
    return counted(cells, "Still life, {n} cell", "Still life, {n:,} cells")
