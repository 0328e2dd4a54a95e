"""Birth and survival rules in any neighbourhood, with Hensel's letters and states for dying."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property

from frogpond.life.circuit import Wire, any_of, equals, lookup, total
from frogpond.life.rules.neighbourhoods import MOORE, Neighbourhood
from frogpond.life.rules.rule import Rule, Wired, faded

COMPASS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")

# A count of live neighbours, with one of Hensel's letters or "" for every arrangement.
Condition = tuple[int, str]
Conditions = frozenset[Condition]

# One example of each. Five to seven neighbours take the letter of the cells that are dead.
HENSEL_EXAMPLES = {
    1: {"c": "NE", "e": "N"},
    2: {"c": "NE SE", "e": "N E", "k": "N SE", "a": "N NE", "i": "N S", "n": "NE SW"},
    3: {
        "c": "NE SE SW",
        "e": "N E S",
        "k": "N E SW",
        "a": "N NE E",
        "i": "NW N NE",
        "n": "N NE SE",
        "y": "N SE SW",
        "q": "N NE SW",
        "j": "N NE W",
        "r": "N NE S",
    },
    4: {
        "c": "NE SE SW NW",
        "e": "N E S W",
        "k": "N NE SE W",
        "a": "N NE E SE",
        "i": "N NE SE S",
        "n": "N NE SE NW",
        "y": "N NE SE SW",
        "q": "N NE E SW",
        "j": "N NE S W",
        "r": "N NE E S",
        "t": "NW N NE S",
        "w": "N NE SW W",
        "z": "N NE S SW",
    },
}


def letters_of(count: int) -> set[str]:
    return set(HENSEL_EXAMPLES.get(min(count, 8 - count), ()))


def _images(example: str) -> Iterator[int]:
    """The example turned and mirrored every way, as bits clockwise from north."""
    points = [COMPASS.index(point) for point in example.split()]
    for turn in range(0, 8, 2):
        for mirror in (1, -1):
            yield sum(1 << (mirror * point + turn) % 8 for point in points)


_UP_TO_FOUR = {
    bits: letter
    for examples in HENSEL_EXAMPLES.values()
    for letter, example in examples.items()
    for bits in _images(example)
}
LETTER_OF = [_UP_TO_FOUR.get(bits) or _UP_TO_FOUR.get(bits ^ 255, "") for bits in range(256)]


def counts(*numbers: int) -> Conditions:
    return frozenset((count, "") for count in numbers)


@dataclass(frozen=True)
class BirthAndSurvival(Wired):
    """An arrangement has a bit for each live neighbour, in the neighbourhood's order."""

    _: KW_ONLY
    neighbourhood: Neighbourhood = MOORE
    # With more than two, a cell that does not survive passes through the rest: Generations.
    states: int = 2
    # Whether live and dead are swapped in what it reads and in what it writes. See `phases`.
    swaps: tuple[bool, bool] = (False, False)
    fades = True

    @abstractmethod
    def allows(self, alive: bool, arrangement: int) -> bool:
        """Whether such a cell is born or survives."""

    @property
    def totalistic(self) -> bool:
        """Whether only the number of live neighbours matters."""
        return False

    @property
    def born_from_nothing(self) -> bool:
        return self.allows(False, 0)

    @cached_property
    def phases(self) -> tuple[Rule, ...]:
        """B0 would light the whole plane, so as in Golly a lit background is stored inverted."""
        if not self.born_from_nothing:
            return (self,)
        if self.allows(True, self._surrounded):
            return (replace(self, swaps=(True, True)),)
        return replace(self, swaps=(False, True)), replace(self, swaps=(True, False))

    @property
    def _surrounded(self) -> int:
        return (1 << self.neighbourhood.size) - 1

    def fate(self, state: int, neighbours: Sequence[int]) -> int:
        if self.totalistic:
            arrangement = (1 << neighbours.count(1)) - 1
        else:
            arrangement = sum(1 << at for at, other in enumerate(neighbours) if other == 1)
        lives = state < 2 and self._lives(state == 1, arrangement)
        return 1 if lives else faded(state, self.states)

    def _lives(self, alive: bool, arrangement: int) -> bool:
        if self.swaps[0]:
            alive, arrangement = not alive, arrangement ^ self._surrounded
        return self.allows(alive, arrangement) != self.swaps[1]

    def logic(self, planes: list[Wire]) -> list[Wire]:
        alive = equals(planes, 1)
        lives = self.lives(alive)
        if self.states == 2:
            return [lives]
        lives = lives.unless(any_of(planes[1:]))
        older = total([planes, [any_of(planes)]])[: self.depth]
        ends = lives | equals(planes, self.states - 1)
        lowest, *rest = (digit.unless(ends) for digit in older)
        return [lowest | lives, *rest]

    def lives(self, alive: Wire) -> Wire:
        """Where a cell would be born or survive."""
        around = self.neighbourhood
        if not self.totalistic:
            ring = [alive.at(*offset) for offset in around.offsets]
            cases = range(2 << around.size)
            return lookup([alive, *ring], [self._lives(bool(n & 1), n >> 1) for n in cases])
        digits = around.count_with_self(alive)
        sums = [(me, n - me) for n in range(1 << len(digits)) for me in (False, True)]
        table = [self._lives(me, (1 << n) - 1) if 0 <= n <= around.size else None for me, n in sums]
        return lookup([alive, *digits], table)


@dataclass(frozen=True)
class LifeLike(BirthAndSurvival):
    birth: Conditions
    survival: Conditions

    @cached_property
    def name(self) -> str:
        if self.neighbourhood.dimensions == 3:
            lists = (",".join(str(n) for n, _ in sorted(c)) for c in (self.survival, self.birth))
            return "3D" + "/".join(lists)
        birth, survival = _spelled(self.birth), _spelled(self.survival)
        text = f"B{birth}/S{survival}" if self.states == 2 else f"{survival}/{birth}/{self.states}"
        return text + self.neighbourhood.letter

    @cached_property
    def totalistic(self) -> bool:
        return not any(letter for _, letter in self.birth | self.survival)

    def allows(self, alive: bool, arrangement: int) -> bool:
        conditions, count = self.survival if alive else self.birth, arrangement.bit_count()
        return (count, "") in conditions or (count, LETTER_OF[arrangement & 255]) in conditions

    def lives(self, alive: Wire) -> Wire:
        is_conways = replace(self, states=2) == CONWAY
        return _lives_by_conway(alive) if is_conways else super().lives(alive)


def _lives_by_conway(alive: Wire) -> Wire:
    """Tomas Rokicki's short cut: two neighbours or three make exactly one pair."""
    beside = [[alive.at(-1)], [alive.at(1)]]
    row = total([*beside, [alive]])
    above, below = ([digit.at(0, step) for digit in row] for step in (-1, 1))
    ones, twos = zip(above, below, total(beside), strict=True)
    odd, carry = total([[digit] for digit in ones])
    return _just_one_of(*twos, carry) & (odd | alive)


def _just_one_of(a: Wire, b: Wire, c: Wire, d: Wire) -> Wire:
    """An odd number of them, and all in the same half."""
    return (a ^ b ^ c ^ d) & ((a | b) ^ (c | d))


def _spelled(conditions: Conditions) -> str:
    text = ""
    for count in sorted({count for count, _ in conditions}):
        chosen = {letter for n, letter in conditions if n == count}
        present, absent = "".join(sorted(chosen)), "-" + "".join(sorted(letters_of(count) - chosen))
        text += str(count) + min(present, absent, key=len)
    return text


CONWAY = LifeLike(counts(3), counts(2, 3))
