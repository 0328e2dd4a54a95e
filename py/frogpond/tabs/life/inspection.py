"""One cell, explained."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from frogpond.life.cells import Box
from frogpond.life.cells.bits import states_of, union
from frogpond.life.cells.box import Place
from frogpond.life.rules.coloured import Coloured
from frogpond.life.rules.neighbourhoods import Wide
from frogpond.life.rules.rule import Rule
from frogpond.life.rules.wireworld import WIREWORLD
from frogpond.life.topology import TORUS
from frogpond.life.world import Pattern
from frogpond.words import phrase, say

WIRE_STATES = (
    phrase("empty"),
    phrase("an electron’s head"),
    phrase("an electron’s tail"),
    phrase("wire"),
)
COLOURS = (phrase("dead"), phrase("blue"), phrase("orange"), phrase("green"), phrase("purple"))
FATES = {
    (0, 0): phrase("It stays dead."),
    (0, 1): phrase("It will be born."),
    (1, 0): phrase("It will die."),
    (1, 1): phrase("It survives."),
}


class Forecast(NamedTuple):
    state: int
    # How many of its neighbours count as live, and how many it has.
    live: int
    neighbours: int
    fate: int


def forecast(pattern: Pattern, place: Place) -> Forecast:
    world, state = pattern.world, pattern.cells.state(*place)
    rule, around = world.rule.at(pattern.generation), world.rule.neighbourhood
    states: Sequence[int]
    if isinstance(around, Wide):
        states = _in_rows(pattern, place, around)
    else:
        states = [pattern.cells.state(*other) if other else 0 for other in world.neighbours(place)]
    live = sum(states.count(other) for other in set(states) if rule.counts(other))
    return Forecast(state, live, len(states), rule.fate(state, states))


def _in_rows(pattern: Pattern, place: Place, around: Wide) -> bytes:
    """There may be a million, too many to ask one by one."""
    topology, reach = pattern.world.topology, around.reach
    square, laps = Box(*place, 1, 1).grown(reach), (-1, 0, 1) if topology.kind == TORUS else (0,)
    copies = [
        pattern.cells.reframed(square.moved(across * topology.width, down * topology.height))
        for across, down in product(laps, laps)
    ]
    depth = max(len(copy.planes) for copy in copies)
    planes = [union([c.planes[k] for c in copies if k < len(c.planes)]) for k in range(depth)]
    cells, pitch = states_of(planes), 8 * copies[0].pitch
    spans = ((y * pitch + reach, half) for y, half in enumerate(around.half_widths))
    states = b"".join(cells[middle - half : middle + half + 1] for middle, half in spans)
    return states[: len(states) // 2] + states[len(states) // 2 + 1 :]


def state_name(rule: Rule, state: int) -> str:
    if state in rule.state_names:
        return rule.state_names[state]
    if rule is WIREWORLD:
        return say(WIRE_STATES[state])
    if isinstance(rule, Coloured):
        return say(COLOURS[state])
    if state > 1 and rule.fades:
        return say("fading, stage {n}", n=state - 1)
    if rule.states > 2 and not rule.fades:
        return say("in state {n}", n=state)
    return say("alive" if state else "dead")


def inspection(pattern: Pattern, place: Place) -> str:
    world, (state, live, neighbours, fate) = pattern.world, forecast(pattern, place)
    rule = world.rule
    message = "({place}) is {state}. Live neighbours: {count} of {size}. {fate}"
    return say(
        message,
        place=", ".join(map(str, world.topology.coordinates(*place))),
        state=state_name(rule, state),
        count=live,
        size=neighbours,
        fate=say(FATES[state, fate])
        if rule.states == 2
        else say("Next it will be {state}.", state=state_name(rule, fate)),
    )
