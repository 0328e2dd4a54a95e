"""Birth and survival rules, in any neighbourhood, with or without states for dying."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from frogpond.life.circuit import Wire, any_of, equals, lookup, total
from frogpond.life.rules.hensel import LETTER_OF, letters_of
from frogpond.life.rules.neighbourhoods import MOORE, Neighbourhood
from frogpond.life.rules.rule import Rule

# A count of live neighbours, with one of Hensel's letters or "" for every arrangement.
Condition = tuple[int, str]
Conditions = frozenset[Condition]


def counts(*numbers: int) -> Conditions:
    return frozenset((count, "") for count in numbers)


@dataclass(frozen=True)
class LifeLike(Rule):
    birth: Conditions
    survival: Conditions
    neighbourhood: Neighbourhood = MOORE
    # With more than two, a cell that does not survive passes through the rest: Generations.
    states: int = 2
    # Whether live and dead are swapped in what it reads and in what it writes. See `phases`.
    swaps: tuple[bool, bool] = (False, False)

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

    @cached_property
    def phases(self) -> tuple[Rule, ...]:
        """B0 would light the whole plane, so as in Golly a lit background is stored inverted."""
        if (0, "") not in self.birth:
            return (self,)
        if (self.neighbourhood.size, "") in self.survival:
            return (replace(self, swaps=(True, True)),)
        return replace(self, swaps=(False, True)), replace(self, swaps=(True, False))

    def fate(self, state: int, neighbours: Sequence[int]) -> int:
        if state < 2:
            letters = () if self.totalistic else enumerate(neighbours)
            arrangement = sum(1 << direction for direction, other in letters if other == 1)
            if self._lives(state == 1, neighbours.count(1), arrangement):
                return 1
        return state and (state + 1) % self.states

    def _lives(self, alive: bool, count: int, arrangement: int = 0) -> bool:
        if self.swaps[0]:
            alive, count, arrangement = (
                not alive,
                self.neighbourhood.size - count,
                arrangement ^ 255,
            )
        conditions = self.survival if alive else self.birth
        met = (count, "") in conditions or (count, LETTER_OF[arrangement]) in conditions
        return met != self.swaps[1]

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
        if not self.totalistic:
            ring = [alive.at(*offset) for offset in self.neighbourhood.offsets]
            cases = [(bool(n & 1), (n >> 1).bit_count(), n >> 1) for n in range(512)]
            return lookup([alive, *ring], [self._lives(*case) for case in cases])
        digits, most = self.neighbourhood.count_with_self(alive), self.neighbourhood.size
        sums = [(me, n - me) for n in range(1 << len(digits)) for me in (False, True)]
        table = [self._lives(me, others) if 0 <= others <= most else None for me, others in sums]
        return lookup([alive, *digits], table)


def _spelled(conditions: Conditions) -> str:
    text = ""
    for count in sorted({count for count, _ in conditions}):
        chosen = {letter for n, letter in conditions if n == count}
        present, absent = "".join(sorted(chosen)), "-" + "".join(sorted(letters_of(count) - chosen))
        text += str(count) + min(present, absent, key=len)
    return text


CONWAY = LifeLike(counts(3), counts(2, 3))
