"""One cell, explained."""

from frogpond.life.cells.box import Place
from frogpond.life.rules.coloured import Coloured
from frogpond.life.rules.rule import Rule
from frogpond.life.rules.wireworld import WIREWORLD
from frogpond.life.world import Pattern
from frogpond.words import say

WIRE_STATES = ("empty", "an electron’s head", "an electron’s tail", "wire")
COLOURS = ("dead", "blue", "orange", "green", "purple")
FATES = {
    (0, 0): "It stays dead.",
    (0, 1): "It will be born.",
    (1, 0): "It will die.",
    (1, 1): "It survives.",
}


def state_name(rule: Rule, state: int) -> str:
    if rule is WIREWORLD:
        return say(WIRE_STATES[state])
    if isinstance(rule, Coloured):
        return say(COLOURS[state])
    return say("fading, stage {n}", n=state - 1) if state > 1 else say(("dead", "alive")[state])


def inspection(pattern: Pattern, place: Place) -> str:
    world, state = pattern.world, pattern.cells.state(*place)
    rule = world.rule.at(pattern.generation)
    around = [pattern.cells.state(*other) if other else 0 for other in world.neighbours(place)]
    fate = rule.fate(state, around)
    message = "({place}) is {state}. Live neighbours: {count} of {size}. {fate}"
    return say(
        message,
        place=", ".join(map(str, world.topology.coordinates(*place))),
        state=state_name(rule, state),
        count=sum(map(rule.counts, around)),
        size=len(around),
        fate=say(FATES[state, fate])
        if rule.states == 2
        else say("Next it will be {state}.", state=state_name(rule, fate)),
    )
