"""History and Super: a two-state rule with marks. Odd states are alive, and even ones are not.

The states and their colours are Golly's. Only a wall changes who lives.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from operator import or_
from typing import TypeVar

from frogpond.life.circuit import Wire, any_of, equals
from frogpond.life.rules.life_like import CONWAY, BirthAndSurvival
from frogpond.life.rules.neighbourhoods import Neighbourhood
from frogpond.life.rules.rule import Wired
from frogpond.words import phrase, say

HISTORY, SUPER = "History", "Super"
STATES = {HISTORY: 7, SUPER: 26}
WALL = 6
TRAILING, TRACELESS = (9, 11), tuple(range(13, 26, 2))
ALIVE = (1, 3, 5, 7, *TRAILING, *TRACELESS)
# What a live cell leaves behind, if anything.
REMAINS = {1: 2, 3: 4, 5: 4, 7: 8, 9: 10, 11: 12}
# A label, the neighbours that change it, and what it changes to.
LABELS = (
    (16, (*ALIVE, 14), 14),
    (18, (22,), 22),
    (20, (18,), 18),
    (22, (20,), 20),
    (24, (*ALIVE, 14, 18), 18),
)
COLOURS = (
    *("#00ff00", "#0000a0", "#ffd8ff", "#ff0000", "#ffff00", "#606060", "#ff69b4", "#800080"),
    *("#00bfff", "#004080", "#40e0d0", "#008040", "#ffffff", "#ff6347", "#fa8072", "#db7093"),
    *("#ffa500", "#f5deb3", "#00ffff", "#c0c0c0", "#c0ff80", "#ffb6c1", "#00ff7f", "#010101"),
    "#ff007f",
)
NAMES = (
    phrase("dead"),
    phrase("alive"),
    phrase("once alive"),
    phrase("marked and alive"),
    phrase("marked and dead"),
    phrase("alive from the start"),
    phrase("a wall"),
)

# Of every cell at once, or of one cell: there 0 is false and -1 is true, so that ~ works.
Truth = TypeVar("Truth", Wire, int)


@dataclass(frozen=True)
class MarkedRule(Wired):
    base: BirthAndSurvival
    suffix: str
    neighbourhood: Neighbourhood
    states: int

    @classmethod
    def over(cls, base: BirthAndSurvival, suffix: str) -> "MarkedRule":
        return cls(base, suffix, base.neighbourhood, STATES[suffix])

    @property
    def name(self) -> str:
        return ("Life" if self.base == CONWAY else self.base.name) + self.suffix

    def counts(self, state: int) -> bool:
        return state % 2 == 1

    is_live = counts

    @property
    def colours(self) -> Mapping[int, str]:
        return dict(enumerate(COLOURS[: self.states - 1], 1))

    @property
    def state_names(self) -> Mapping[int, str]:
        more = phrase("dead, with mark {n}"), phrase("alive, with mark {n}")
        return {n: say(NAMES[n] if n <= WALL else more[n % 2], n=n) for n in range(self.states)}

    def fate(self, state: int, neighbours: Sequence[int]) -> int:
        lives = self.base.fate(state % 2, [other % 2 for other in neighbours])
        around = set(neighbours)
        changes = self._changes(lambda n: -(n == state), lambda n: -(n in around), -lives)
        return next((after for happens, after in changes if happens), state)

    def logic(self, planes: list[Wire]) -> list[Wire]:
        @cache
        def near(state: int) -> Wire:
            there = equals(planes, state)
            return any_of([there.at(*offset) for offset in self.neighbourhood.offsets])

        changes = self._changes(lambda n: equals(planes, n), near, self.base.lives(planes[0]))
        digits = planes
        for happens, after in reversed(list(changes)):
            digits = [
                digit | happens if after >> k & 1 else digit.unless(happens)
                for k, digit in enumerate(digits)
            ]
        return digits

    def _changes(
        self, is_in: Callable[[int], Truth], near: Callable[[int], Truth], lives: Truth
    ) -> Iterator[tuple[Truth, int]]:
        """When a cell changes, and to what. The first that holds is the one that happens."""
        if self.suffix == SUPER:
            yield near(WALL) & _either(is_in, 7, 8, *range(13, self.states)), 0
        dies = near(WALL) | ~lives
        for state in range(1, self.states, 2):
            yield is_in(state) & dies, REMAINS.get(state, 0)
        yield is_in(4) & lives, 3
        if self.suffix == HISTORY:
            yield _either(is_in, 0, 2) & lives, 1
            return
        yield is_in(8) & lives, 7
        born = lives & _either(is_in, 0, 2, *range(10, self.states, 2))
        for inherits, state in _inheritance(near):
            yield born & inherits, state
        yield born, 1
        yield is_in(14), 0
        for label, causes, after in LABELS:
            yield is_in(label) & _either(near, *causes), after


def _inheritance(near: Callable[[int], Truth]) -> Iterator[tuple[Truth, int]]:
    """Parents who agree pass their state on. A marked parent may go along with the others."""
    for states, neutral in ((TRAILING, 7), (TRACELESS, 3)):
        for state in states:
            others = (other for other in ALIVE if other not in (state, neutral))
            yield near(state) & ~_either(near, *others), state
    yield ~_either(near, 1, 3, 5, *TRAILING), TRACELESS[0]


def _either(test: Callable[[int], Truth], *states: int) -> Truth:
    return reduce(or_, map(test, states))
