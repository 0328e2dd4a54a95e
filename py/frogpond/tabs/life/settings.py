"""Changing the world under the drawing, and filling it at random."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from frogpond.errors import BadInput
from frogpond.jobs import Job
from frogpond.life.rules.life_like import LifeLike
from frogpond.life.rules.notation import Finder, find_rule
from frogpond.life.rules.rule import Rule
from frogpond.life.soup import MAX_SIDE as MAX_SOUP_SIDE
from frogpond.life.soup import USUAL_SIDE, Soup, whole_number
from frogpond.life.topology import (
    ENDLESS,
    MAX_SIDE,
    MAX_SOLID_SIDE,
    TORUS,
    Topology,
    parse_topology,
)
from frogpond.life.world import (
    USUAL_SOLID,
    Pattern,
    World,
    carried_states,
    find_world,
    keeps_every_state,
    rehoused,
)
from frogpond.tabs.life.document import Document, Work
from frogpond.tabs.life.link_format import soup_fields
from frogpond.tabs.life.naming import short
from frogpond.tabs.life.status import LifeStatusBar
from frogpond.ui.commands import about, command
from frogpond.ui.links import Fields
from frogpond.ui.status import Offer
from frogpond.words import counted, say

USUAL_GRID = Topology(TORUS, 40, 40)
# Each choice of edges in the grid's form, in Golly's notation.
EDGES = {
    "endless": "",
    "dead": "P{width},{height}",
    "wrapped": "T{width}{shift},{height}{side_shift}",
    "klein": "K{width}*{shift},{height}",
    "klein-sides": "K{width},{height}*{side_shift}",
    "cross": "C{width},{height}",
    "sphere": "S{width}",
}
SEEDS_DRAWN_FROM = 1_000_000


class Settings:
    def __init__(
        self,
        status: LifeStatusBar,
        document: Document,
        rules: Finder,
        seed: Callable[[], int],
        show: Callable[[Pattern, Work, Fields | None], None],
    ) -> None:
        self._status, self._document = status, document
        self._rules, self._seed, self._show = rules, seed, show

    @command
    def set_rule(self, rule: str = "") -> None:
        """A rule that names no grid keeps the present one, if it can live there."""

        def job() -> Job[None]:
            if ":" in rule:
                yield from self._moving_to((yield from find_world(rule, self._rules)))
            else:
                yield from self.adopting((yield from find_rule(rule, self._rules)))

        self._status.after_any_edit(job(), say("Changing the world"))

    @command
    def tick(self, box: str) -> None:
        """Boxes are named b0 to b8 and s0 to s8."""
        rule, count = self._document.world.rule, int(box[1:])
        if isinstance(rule, LifeLike):
            old = rule.birth if box[0] == "b" else rule.survival
            new = frozenset(c for c in old if c[0] != count)
            new = new if new != old else old | {(count, "")}
            changed = replace(rule, birth=new) if box[0] == "b" else replace(rule, survival=new)
            self.set_rule(changed.name)

    @command
    def set_grid(
        self,
        edges: str,
        width: str,
        height: str,
        depth: str = "",
        shift: str = "",
        side_shift: str = "",
    ) -> None:
        """Only the fields that these edges use are read: the form hides the others."""
        world, template = self._document.world, EDGES[edges]
        shifts = {"shift": shift, "side_shift": side_shift}
        values = {
            name: "" if world.topology.depth else _shift(text) for name, text in shifts.items()
        }
        sides = {"width": (width, say("The width")), "height": (height, say("The height"))}
        for name, (text, what) in sides.items():
            if name in template:
                with about(name):
                    values[name] = str(whole_number(text, what, 0, MAX_SIDE))
        notation = template.format(**values)
        if world.topology.depth and notation:
            with about("depth"):
                notation += f",{whole_number(depth, say('The depth'), 1, MAX_SOLID_SIDE)}"
        job = self._moving_to(World(world.rule, parse_topology(notation)))
        self._status.after_any_edit(job, say("Changing the world"))

    @command
    def sow(self, density: str, seed: str = "", side: str = str(USUAL_SIDE)) -> None:
        world = self._document.world
        seed = seed.strip() or str(self._seed() % SEEDS_DRAWN_FROM)
        with about("density"):
            Soup.parse(density, "0")
        with about("seed"):
            soup = Soup.parse(density, seed)
        with about("side"):
            soup = soup if is_sown_whole(world) else Soup.parse(density, seed, side)

        def show(pattern: Pattern) -> None:
            self._show(pattern, Work(), None if world.rule.text else soup_fields(world, soup))
            message = "A random start: {percent:g}% alive, from seed {seed}."
            self._status.tell(say(message, percent=soup.percent, seed=soup.seed))

        self._status.attempt(soup.sown(world), say("Sowing"), show)

    def adopting(self, rule: Rule) -> Job[None]:
        topology = self._document.world.topology
        if rule.neighbourhood.dimensions == 3:
            return self._moving_to(World(rule, topology if topology.depth else USUAL_SOLID))
        for grid in (replace(topology, depth=0), ENDLESS):
            with suppress(BadInput):  # It cannot live there.
                return self._moving_to(World(rule, grid))
        return self._moving_to(World(rule, USUAL_GRID))

    def _moving_to(self, world: World) -> Job[None]:
        before, name = self._document.pattern, short(world.name)
        if world == before.world:
            return
        after = yield from rehoused(before, world)
        lost = before.population - after.population
        carried = carried_states(before.world.rule, world.rule)
        self._document.change(after, lossy=lost > 0 or not keeps_every_state(carried))
        if lost > 0:
            one, many = "{n} cell did not fit in {world}.", "{n:,} cells did not fit in {world}."
            self._status.tell(counted(lost, one, many, world=name), Offer(say("Undo"), "undo"))
        else:
            self._status.tell(say("The world is now {world}.", world=name))


def is_sown_whole(world: World) -> bool:
    return all(0 < side <= MAX_SOUP_SIDE for side in world.topology.sides)


def _shift(text: str) -> str:
    amount = text.strip().removeprefix("+").strip().replace("−", "-")
    return "" if amount in ("", "0") else amount if "-" in amount else f"+{amount}"
