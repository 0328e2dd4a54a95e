"""Reads a rule however it is spelled, or says what kind of rule it is that we do not run."""

import binascii
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from frogpond.errors import BadInput, excerpt
from frogpond.jobs import Job, finish
from frogpond.life.rules.coloured import IMMIGRATION, QUADLIFE
from frogpond.life.rules.larger import parse_larger
from frogpond.life.rules.life_like import (
    BirthAndSurvival,
    Condition,
    Conditions,
    LifeLike,
    counts,
    letters_of,
)
from frogpond.life.rules.marked import HISTORY, SUPER, MarkedRule
from frogpond.life.rules.neighbourhoods import (
    BY_LETTER,
    CUBE,
    HEXAGONAL,
    MOORE,
    VON_NEUMANN,
    Neighbourhood,
)
from frogpond.life.rules.own_tables import ANT, BACKTRACKER
from frogpond.life.rules.rule import MAX_STATES, Rule
from frogpond.life.rules.rule_file import NAME, RuleFault, name_in, read_rule
from frogpond.life.rules.wireworld import WIREWORLD
from frogpond.words import phrase, say

# From a rule's name to the text of its .rule, .table or .tree file, if there is one.
Finder = Callable[[str], str | None]

MAX_LENGTH = 400
OTHER_KINDS = {rule.name.lower(): rule for rule in (IMMIGRATION, QUADLIFE, WIREWORLD)}
ALIASES = {
    **dict.fromkeys(("life", "conway", "conwaylife", "gameoflife"), "B3/S23"),
    "conwaysgameoflife": "B3/S23",
    "daynight": "B3678/S34678",
    "4555": "3D4,5/5",
    "5766": "3D5,6,7/6",
}
OWN_TABLES = {name_in(text).lower(): text for text in (ANT, BACKTRACKER)}
# Golly has files of these names. Ours are the same rules, but faster, and know their marks.
NEVER_FROM_FILES = ("life", "lifehistory", "lifesuper", "wireworld")

_LIST = r"(?:\d[-aceijknqrtwyz]*)*"
_BIRTH, _SURVIVAL = f"(?P<birth>{_LIST})", f"(?P<survival>{_LIST})"
_STATES = r"(?:/[cg]?(?P<states>\d+))?"
SPELLINGS = (
    f"b{_BIRTH}(?:/?s{_SURVIVAL}{_STATES})?",
    f"s{_SURVIVAL}(?:/?b{_BIRTH}{_STATES})?",
    f"b{_BIRTH}/{_SURVIVAL}{_STATES}",
    f"{_SURVIVAL}/{_BIRTH}{_STATES}",
    rf"g(?P<states>\d+)/?b{_BIRTH}/?s{_SURVIVAL}",
)

BY_DIGITS = {86: MOORE, 22: HEXAGONAL, 6: VON_NEUMANN}
# Of the neighbours above, from left to right.
ABOVE = [MOORE.offsets.index((x, -1)) for x in (-1, 0, 1)]

NAMED = {
    phrase("Conway’s Life"): "B3/S23",
    "HighLife": "B36/S23",
    "Day & Night": "B3678/S34678",
    "Seeds": "B2/S",
    phrase("Life without Death"): "B3/S012345678",
    phrase("Maze"): "B3/S12345",
    phrase("Replicator"): "B1357/S1357",
    "Diamoeba": "B35678/S5678",
    "2x2": "B36/S125",
    "Morley": "B368/S245",
    "Anneal": "B4678/S35678",
    "Just Friends": "B2-a/S12",
    "Brian’s Brain": "/2/3",
    "Star Wars": "345/2/4",
    "Immigration": "Immigration",
    "QuadLife": "QuadLife",
    "WireWorld": "WireWorld",
    phrase("Hexagonal Life"): "B2/S34H",
    phrase("Von Neumann Life"): "B2/S013V",
    phrase("Frog Life"): "B3/S23F",
    "Life 4555": "3D4,5/5",
    "Life 5766": "3D5,6,7/6",
    "LifeHistory": "LifeHistory",
    "LifeSuper": "LifeSuper",
    "Bosco": "R5,C0,M1,S34..58,B34..45,NM",
    phrase("Majority"): "R4,C0,M1,S41..81,B41..81,NM",
    phrase("Rule 30"): "W30",
    phrase("Rule 110"): "W110",
    phrase("Langton’s ant"): "Langtons-Ant",
    "Backtracker": "Backtracker",
}


def _plain(name: str) -> str:
    return re.sub(r"[\s'’_-]", "", name.lower().replace("&", "and"))


_BY_NAME = {_plain(name): text for name, text in NAMED.items()} | ALIASES


@dataclass(frozen=True)
class Mapped(BirthAndSurvival):
    # A bit for each number that a cell and its neighbours spell in reading order, highest first.
    fates: bytes

    @classmethod
    def parse(cls, digits: str, states: int) -> "Mapped":
        if len(digits) not in BY_DIGITS:
            message = "A MAP rule has 86, 22 or 6 characters after “MAP”, not {count}."
            raise BadInput(say(message, count=len(digits)))
        fates = binascii.a2b_base64(digits + "==")
        return cls(fates, neighbourhood=BY_DIGITS[len(digits)], states=states)

    @cached_property
    def name(self) -> str:
        digits = binascii.b2a_base64(self.fates).decode().rstrip("=\n")
        return f"MAP{digits}" + (f"/{self.states}" if self.states > 2 else "")

    @cached_property
    def _weights(self) -> list[int]:
        """Of each neighbour, and then of the cell itself."""
        places = [*self.neighbourhood.offsets, (0, 0)]
        last_first = sorted(places, key=lambda place: place[::-1], reverse=True)
        return [1 << last_first.index(place) for place in places]

    def allows(self, alive: bool, arrangement: int) -> bool:
        arrangement |= alive << self.neighbourhood.size
        number = sum(weight for at, weight in enumerate(self._weights) if arrangement >> at & 1)
        return bool(self.fates[number // 8] << number % 8 & 128)


@dataclass(frozen=True)
class Wolfram(BirthAndSurvival):
    """As in Golly, nothing dies, and so each row is the next generation of the row above."""

    number: int

    def __post_init__(self) -> None:
        if self.number % 2 or self.number > 254:
            raise BadInput(say("A one-dimensional rule is W and an even number up to 254."))

    @property
    def name(self) -> str:
        return f"W{self.number}"

    def allows(self, alive: bool, arrangement: int) -> bool:
        left, middle, right = (arrangement >> at & 1 for at in ABOVE)
        return alive or bool(self.number >> 4 * left + 2 * middle + right & 1)


class UnknownRule(BadInput):
    """It may be a rule table, whose file is needed."""

    def __init__(self, name: str) -> None:
        message = "The rule {rule} is unknown. If it is a rule table, its .rule file is needed."
        super().__init__(say(message, rule=excerpt(name, 60)))
        self.name = name


def no_rules(name: str) -> None:
    """The finder that finds none."""


def find_rule(text: str, rules: Finder) -> Job[Rule]:
    """A file comes before our own names for rules, since its author may mean something else."""
    name = text.strip()
    may_be_a_file = re.fullmatch(NAME, name) and name.lower() not in NEVER_FROM_FILES
    if may_be_a_file and (found := rules(name)) is not None:
        return (yield from rule_from_file(found, name))
    return parse_rule(text)


def rule_from_file(text: str, name: str) -> Job[Rule]:
    """For a pattern's sake, and so a fault says that it lies in the rule."""
    try:
        return (yield from read_rule(text, name))
    except RuleFault as fault:
        raise BadInput(say("The pattern’s rule file has a fault. {fault}", fault=fault)) from None


def suffix_of(text: str) -> str:
    """History or Super, if the rule ends in one."""
    return next((s for s in (HISTORY, SUPER) if text.strip().lower().endswith(s.lower())), "")


@lru_cache(maxsize=32)
def parse_rule(text: str) -> Rule:
    text = text.strip()
    if len(text) <= MAX_LENGTH:
        if rule := _marked(text) or _unmarked(text):
            return rule
        if re.fullmatch(NAME, text):
            raise UnknownRule(text)
    raise BadInput(say("{rule} is not a rule. Write one like B3/S23.", rule=excerpt(text, 40)))


def _marked(text: str) -> MarkedRule | None:
    suffix = suffix_of(text)
    if not suffix or not (base := _unmarked(text[: -len(suffix)])):
        return None
    if not isinstance(base, BirthAndSurvival) or base.states > 2 or base.born_from_nothing:
        message = (
            "{suffix} goes only with a two-state, Life-like rule without birth on 0 neighbours."
        )
        raise BadInput(say(message, suffix=suffix))
    return MarkedRule.over(base, suffix)


def _unmarked(text: str) -> Rule | None:
    text = re.sub(r"\s", "", _BY_NAME.get(_plain(text), text))
    spelled = text.lower()
    if spelled in OTHER_KINDS:
        return OTHER_KINDS[spelled]
    if spelled in OWN_TABLES:
        return finish(read_rule(OWN_TABLES[spelled]))
    if re.fullmatch(r"jvn-?29|nobili-?32|hutton-?32", spelled):
        message = (
            "{rule} is von Neumann’s 29-state rule or one built on it. Those are not supported."
        )
        raise BadInput(say(message, rule=excerpt(text)))
    if match := re.fullmatch(r"3d([\d,.]*)/([\d,.]*)", spelled):
        return LifeLike(_solid_counts(match[2]), _solid_counts(match[1]), neighbourhood=CUBE)
    if match := re.fullmatch(r"w(\d+)", spelled):
        return Wolfram(int(match[1]))
    if match := re.fullmatch(r"(?:MAP|map)([A-Za-z0-9+/]+?)(?:==)?(?:/([0-9]{1,3}))?", text):
        return _mapped(*match.groups(""))
    return parse_larger(spelled) or _life_like(spelled)


def _mapped(digits: str, states: str) -> Rule:
    """A slash and a number at the end may be the last of the digits, or the states."""
    if states and len(digits) not in BY_DIGITS:
        digits, states = f"{digits}/{states}", ""
    return _checked(Mapped.parse(digits, int(states or 2)))


def _life_like(spelled: str) -> Rule | None:
    spelled = re.sub(r"[_\\]|[,;](?=[bs])", "/", spelled).replace(",", "")
    for spelling in SPELLINGS:
        if match := re.fullmatch(spelling + "(?P<letter>[hvf]?)", spelled, re.ASCII):
            parts = match.groupdict("")
            around, states = BY_LETTER[parts["letter"].upper()], int(parts["states"] or 2)
            birth, survival = (_conditions(parts[part], around) for part in ("birth", "survival"))
            return _checked(LifeLike(birth, survival, neighbourhood=around, states=states))
    return None


def _checked(rule: BirthAndSurvival) -> Rule:
    if not 2 <= rule.states <= MAX_STATES:
        message = "A Generations rule has from 2 to {limit} states, not {states}."
        raise BadInput(say(message, limit=MAX_STATES, states=excerpt(str(rule.states))))
    if rule.states > 2 and rule.born_from_nothing:
        raise BadInput(say("Generations rules with birth on 0 neighbours are not supported."))
    return rule


def _conditions(text: str, around: Neighbourhood) -> Conditions:
    found: set[Condition] = set()
    for digit, letters in re.findall(r"(\d)(\D*)", text):
        count, chosen = _possible(int(digit), around), set(letters.removeprefix("-"))
        if letters and around is not MOORE:
            raise BadInput(say("Hensel’s letters are supported only with the usual 8 neighbours."))
        if wrong := chosen - letters_of(count):
            message = "{count}{letter} is not one of Hensel’s arrangements."
            raise BadInput(say(message, count=count, letter=min(wrong)))
        if letters.startswith("-") and chosen:
            found |= {(count, letter) for letter in letters_of(count) - chosen}
        else:
            found |= {(count, letter) for letter in chosen or [""]}
    for count in {count for count, _ in found}:
        every = {(count, letter) for letter in letters_of(count)}
        if (count, "") in found or every <= found:
            found = found - every | {(count, "")}
    return frozenset(found)


def _solid_counts(text: str) -> Conditions:
    numbers: list[int] = []
    for item in filter(None, text.split(",")):
        if not (span := re.fullmatch(r"(\d+)(?:\.\.(\d+))?", item)):
            raise BadInput(say("{item} is not a count of neighbours.", item=excerpt(item)))
        first, last = (_possible(int(n), CUBE) for n in (span[1], span[2] or span[1]))
        numbers += range(first, last + 1)
    return counts(*numbers)


def _possible(count: int, around: Neighbourhood) -> int:
    if count > around.size:
        message = (
            "The rule has a neighbour count of {count}, but a cell has only {size} neighbours."
        )
        raise BadInput(say(message, count=count, size=around.size))
    return count
