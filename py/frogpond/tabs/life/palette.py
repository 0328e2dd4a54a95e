"""The colour of each state."""

import colorsys
from collections.abc import Callable, Mapping
from functools import lru_cache

from frogpond.life.rules.marked import WALL, MarkedRule
from frogpond.life.rules.rule import Rule
from frogpond.life.rules.wireworld import WIREWORLD

COLOUR_ROLES = ("trail", "life-orange", "life-green", "life-purple")
WIRE_ROLES = ("trail", "life-orange", "life-wire")
# History's states. A mark that is not alive is a tint of its colour, so that the living stand out.
MARK_ROLES = ("trail", "trail", "life-orange", "life-orange", "life-green", "muted")
ROLES = ("water", "muted", "life-wire", *COLOUR_ROLES)
MARK_TINT = 0.3
# How far the last stage of fading has gone towards the colour of the water.
FAINTEST = 0.7
# Tables choose their colours for Golly's dark ground, where white and yellow can be seen.
NIGHT = "#10272e"
GOLDEN_TURN = 0.381966

# By state, as #rrggbb. State 0 is the ground.
Palette = tuple[str, ...]


def palette(rule: Rule, colour: Callable[[str], str]) -> Palette:
    return _palette(rule, tuple(map(colour, ROLES)))


@lru_cache(maxsize=4)
def _palette(rule: Rule, theme: tuple[str, ...]) -> Palette:
    colour = dict(zip(ROLES, theme, strict=True)).__getitem__
    water, states = colour("water"), range(1, rule.states)
    if rule.fades:
        stages = (FAINTEST * stage / (rule.states - 2) for stage in range(rule.states - 2))
        return water, colour("trail"), *(mixed(colour("life-orange"), water, s) for s in stages)
    if isinstance(rule, MarkedRule):
        full = _filled(water, dict(enumerate(map(colour, MARK_ROLES), 1)), states)
        strong = (*range(1, rule.states, 2), WALL)
        return water, *(
            full[n] if n in strong else mixed(water, full[n], MARK_TINT) for n in states
        )
    if rule.colours:
        return _filled(rule.colours.get(0, NIGHT), rule.colours, states)
    roles = WIRE_ROLES if rule is WIREWORLD else COLOUR_ROLES
    return _filled(water, dict(enumerate(map(colour, roles), 1)), states)


def _filled(ground: str, given: Mapping[int, str], states: range) -> Palette:
    """Any other state gets a hue far from its neighbours', light or dark as the ground is not."""

    def hue(state: int) -> str:
        lightness = (0.62 if is_dark(ground) else 0.24) + state % 3 * 0.05
        parts = colorsys.hls_to_rgb(state * GOLDEN_TURN % 1, lightness, 0.75)
        return "#" + bytes(round(255 * part) for part in parts).hex()

    return ground, *(given.get(state) or hue(state) for state in states)


def is_dark(colour: str) -> bool:
    return sum(channels(colour)) < 3 * 128


def off_ground(colours: Palette, part: float) -> str:
    """The ground, a little lighter or darker: for lines."""
    return mixed(colours[0], "#ffffff" if is_dark(colours[0]) else "#14483c", part)


def channels(colour: str) -> bytes:
    return bytes.fromhex(colour.removeprefix("#"))


def mixed(a: str, b: str, part: float) -> str:
    pairs = zip(channels(a), channels(b), strict=True)
    return "#" + bytes(round(x + (y - x) * part) for x, y in pairs).hex()
