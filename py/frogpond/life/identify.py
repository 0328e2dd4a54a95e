"""Runs a pattern until it repeats or dies. Only what has been seen cell for cell is claimed."""

from collections.abc import Iterable
from itertools import pairwise
from math import gcd
from typing import NamedTuple

from frogpond.jobs import Job, part_of
from frogpond.life.cells import each_cell
from frogpond.life.engines import Engine
from frogpond.life.topology import FAR, TORUS
from frogpond.life.world import Pattern, require_listable
from frogpond.words import counted, say

MAX_GENERATIONS = 2000
MAX_CELLS = 50_000
CELLS_PER_SLICE = 500


class Identity(NamedTuple):
    # How many generations pass before it dies or its cycle begins, or before the search gave up.
    after: int
    period: int = 0
    displacement: tuple[int, ...] = ()
    dies: bool = False


class Shape(NamedTuple):
    corner: tuple[int, ...]
    # The rule's phase, and each cell's state and distance from the corner.
    form: tuple[int, frozenset[tuple[int, ...]]]


def identify(start: Pattern, engine: Engine, limit: int = MAX_GENERATIONS) -> Job[Identity]:
    require_listable(start.cells, MAX_CELLS)
    seen: dict[int, int] = {}
    pattern, age = start, 0
    while age <= limit and pattern.population <= MAX_CELLS:
        if not pattern.population:
            return Identity(age, dies=True)
        shape = yield from part_of(_shape(pattern), age / limit, age / limit)
        if (then := seen.setdefault(hash(shape.form), age)) < age:
            earlier = yield from _shape((yield from engine.advance(start, then)))
            if earlier.form == shape.form:
                sides = pattern.world.topology.sides
                moved = tuple(map(_shortest_way, earlier.corner, shape.corner, sides))
                return Identity(then, age - then, moved)
        pattern = yield from part_of(engine.advance(pattern, 1), age / limit, (age + 1) / limit)
        age += 1
    return Identity(age - 1)


def _shape(pattern: Pattern) -> Job[Shape]:
    topology, cells = pattern.world.topology, []
    for x, y, state in each_cell(pattern.cells.runs()):
        cells.append((*topology.coordinates(x, y), state))
        if len(cells) % CELLS_PER_SLICE == 0:
            yield None
    *axes, states = zip(*cells, strict=True)
    # A shifted copy has the same future only along an axis with no dead or twisted edge.
    uniform = topology.kind == TORUS and topology.plain
    spans = list(zip(axes, topology.sides, strict=True))
    corner = tuple(_beginning(axis, side) if uniform or not side else 0 for axis, side in spans)
    relative = [
        [(n - first) % (side or FAR) for n in axis]
        for (axis, side), first in zip(spans, corner, strict=True)
    ]
    phase = pattern.generation % len(pattern.world.rule.phases)
    return Shape(corner, (phase, frozenset(zip(*relative, states, strict=True))))


def _beginning(positions: Iterable[int], side: int) -> int:
    """Round a torus, a pattern begins after its widest gap."""
    used = sorted(set(positions))
    return max(pairwise([used[-1] - (side or FAR), *used]), key=lambda gap: gap[1] - gap[0])[1]


def _shortest_way(start: int, end: int, side: int) -> int:
    return (end - start + side // 2) % side - side // 2 if side else end - start


def describe(identity: Identity) -> str:
    after, period, moved, dies = identity
    if dies and not after:
        return say("There are no live cells.")
    if dies:
        return counted(after, "It dies after {n} generation.", "It dies after {n:,} generations.")
    if not period:
        message = "Undecided: it neither repeats nor dies within {n:,} generations."
        return say(message, n=after)
    if any(moved):
        message = "a spaceship with period {period:,} and speed {speed}, moving by ({moved})"
        kind = say(message, period=period, speed=_speed(identity), moved=", ".join(map(str, moved)))
    elif period > 1:
        kind = say("an oscillator with period {period:,}", period=period)
    else:
        kind = say("a still life")
    if not after:
        return say("It is {kind}.", kind=kind)
    one, many = "After {n} generation it is {kind}.", "After {n:,} generations it is {kind}."
    return counted(after, one, many, kind=kind)


def _speed(identity: Identity) -> str:
    """As a fraction of c, which is one cell a generation."""
    farthest = max(map(abs, identity.displacement))
    common = gcd(farthest, identity.period)
    cells, generations = farthest // common, identity.period // common
    return f"{cells if cells > 1 else ''}c" + (f"/{generations}" if generations > 1 else "")
