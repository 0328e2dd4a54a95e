"""A rule on a topology, and a pattern in that world."""

import re
from dataclasses import dataclass, replace

from frogpond.errors import BadInput, excerpt
from frogpond.jobs import Job
from frogpond.life.cells import NOTHING, Cells, Tree
from frogpond.life.cells.box import Place
from frogpond.life.cells.editing import inside, moved, recoloured
from frogpond.life.rules.larger import Larger
from frogpond.life.rules.life_like import CONWAY
from frogpond.life.rules.marked import MarkedRule
from frogpond.life.rules.notation import Finder, find_rule, parse_rule
from frogpond.life.rules.rule import Rule
from frogpond.life.topology import ENDLESS, MAX_RASTER_CELLS, TORUS, Topology, parse_topology
from frogpond.words import say

MAX_GENERATION = 10**30
# For work that visits every live cell, such as moving them or writing RLE.
MAX_LISTED_CELLS = 20_000_000
USUAL_SOLID = Topology(TORUS, 30, 30, 30)


@dataclass(frozen=True)
class World:
    rule: Rule = CONWAY
    topology: Topology = ENDLESS

    def __post_init__(self) -> None:
        around = self.rule.neighbourhood
        if around.dimensions != len(self.topology.sides):
            raise BadInput(say("A 3D rule needs a box, like T20,20,20, and a box needs a 3D rule."))
        if isinstance(self.rule, Larger):
            _require_room_for(around.reach, self.topology)
        elif around.reach > 1 and not self.topology.bounded:
            raise BadInput(
                say("The frog’s neighbourhood needs a bounded grid, like B3/S23F:T40,40.")
            )
        if not self.rule.quiescent and not self.topology.fits_a_raster:
            message = (
                "In this rule empty space comes alive, so it needs a bounded grid, "
                "like T100,100, of at most {limit:,} cells."
            )
            raise BadInput(say(message, limit=MAX_RASTER_CELLS))

    @property
    def name(self) -> str:
        return f"{self.rule.name}:{self.topology.name}".rstrip(":")

    def neighbours(self, place: Place) -> list[Place | None]:
        if self.topology.endless:
            return [(place[0] + x, place[1] + y) for x, y in self.rule.neighbourhood.offsets]
        return [self.topology.neighbour(place, step) for step in self.rule.neighbourhood.offsets]


def _require_room_for(reach: int, topology: Topology) -> None:
    fits = topology.plain and topology.fits_a_raster and min(topology.sides) >= 2 * reach
    if not (topology.endless or fits):
        message = (
            "This Larger than Life rule needs the endless plane, or a plane or a plain torus "
            "of at least {side} cells a side and at most {limit:,} in all."
        )
        raise BadInput(say(message, side=2 * reach, limit=MAX_RASTER_CELLS))


def parse_world(text: str) -> World:
    rule_text, _, grid_text = text.partition(":")
    return world_of(parse_rule(rule_text), grid_text)


def find_world(text: str, rules: Finder) -> Job[World]:
    """The same, where the rule may be a table."""
    rule_text, _, grid_text = text.partition(":")
    return world_of((yield from find_rule(rule_text, rules)), grid_text)


def world_of(rule: Rule, grid_text: str) -> World:
    if rule.neighbourhood.dimensions == 3 and not grid_text:
        return World(rule, USUAL_SOLID)
    grid = parse_topology(grid_text)
    if isinstance(rule, Larger) and grid.plain and not grid.endless:
        least = 2 * rule.neighbourhood.reach  # Golly too widens a grid that is narrower.
        grid = replace(grid, width=max(least, grid.width), height=max(least, grid.height))
    return World(rule, grid)


@dataclass(frozen=True, eq=False)
class Pattern:
    world: World
    cells: Cells = NOTHING
    generation: int = 0
    name: str = ""
    comments: tuple[str, ...] = ()
    # Whether the text that it was read from named a rule.
    rule_stated: bool = True

    @property
    def population(self) -> int:
        """Marks are not counted."""
        return self.cells.odd if isinstance(self.world.rule, MarkedRule) else self.cells.population


def ungrouped(number: str) -> str:
    """Without whatever parts its digits into threes, in any language."""
    return re.sub(r"(?<=\d)[,._\s](?=\d{3}(?!\d))", "", number.strip())


def parse_generation(text: str) -> int:
    """Digits, grouped in threes or not, or a power such as 2^30 or 1e9."""
    spelled = text.strip().lower()
    spelled = spelled if "e" in spelled and "." in spelled else ungrouped(spelled)
    if not (match := re.fullmatch(r"(\d{1,40})(?:(\^|\*\*|e)(\d{1,3}))?", spelled, re.ASCII)):
        message = "{text} is not a generation. Write a whole number, or a power like 2^20."
        raise BadInput(say(message, text=excerpt(text)))
    base, power = int(match[1]), int(match[3] or 1)
    return reachable(base * 10**power if match[2] == "e" else base**power)


def reachable(generation: int) -> int:
    if generation > MAX_GENERATION:
        raise BadInput(say("The last generation that can be reached is 10^30."))
    return generation


def require_listable(cells: Cells, limit: int = MAX_LISTED_CELLS) -> None:
    require_few(cells.population, limit)


def require_few(count: int, limit: int) -> None:
    if count > limit:
        message = "That takes at most {limit:,} cells, and there are {count:,}."
        raise BadInput(say(message, limit=limit, count=count))


def rehoused(pattern: Pattern, world: World) -> Job[Pattern]:
    """The same drawing in another world. Cells are lost only where it is too small for them."""
    cells, old, new = pattern.cells, pattern.world.topology, world.topology
    carried = carried_states(pattern.world.rule, world.rule)
    if not keeps_every_state(carried):
        cells = yield from recoloured(cells, carried)
    if old.depth and old.sides != new.sides:
        cells = yield from _restacked(cells, old, new)
    elif not old.depth:
        cells = yield from brought_into(cells, new)
    return replace(pattern, world=world, cells=cells)


def carried_states(old: Rule, new: Rule) -> bytes:
    """What each state becomes. Where it cannot keep its number, a live one is 1 and a mark 0."""
    alike = isinstance(old, MarkedRule) == isinstance(new, MarkedRule)
    kept = new.states if alike else 2
    return bytes(state if state < kept else old.is_live(state) for state in range(old.states))


def keeps_every_state(carried: bytes) -> bool:
    return carried == bytes(range(len(carried)))


def brought_into(cells: Cells, topology: Topology) -> Job[Cells]:
    """A flat drawing, moved to the middle of the grid unless it is inside already."""
    bounds, room = cells.bounds(), topology.layer(topology.depth // 2)
    if not bounds or room.surrounds(bounds):
        return cells
    right, down = room.middle[0] - bounds.middle[0], room.middle[1] - bounds.middle[1]
    kept = yield from inside(cells, room.moved(-right, -down))
    require_listable(kept)
    return (yield from moved(kept, right, down))


def _restacked(cells: Cells, old: Topology, new: Topology) -> Job[Tree]:
    """Layers keep their distance from the middle one, which is all that a flat world keeps."""
    tree = NOTHING
    for index in range(old.depth):
        target = index - old.depth // 2 + new.depth // 2
        if 0 <= target < (new.depth or 1):
            down = target * new.height - index * old.height
            kept = old.layer(index).overlap(new.layer(target).moved(0, -down))
            assert kept  # Both are centred.
            tree = yield from moved(cells.reframed(kept), 0, down, tree)
    return tree
