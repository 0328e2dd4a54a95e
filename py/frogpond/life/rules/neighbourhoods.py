"""Where a cell's neighbours lie, before the topology has had its say."""

from dataclasses import dataclass
from itertools import product

from frogpond.life.circuit import Wire, total

Offset = tuple[int, ...]


@dataclass(frozen=True)
class Neighbourhood:
    # What follows the counts in a rule's name.
    letter: str
    offsets: tuple[Offset, ...]

    @property
    def size(self) -> int:
        return len(self.offsets)

    @property
    def dimensions(self) -> int:
        return len(self.offsets[0])

    @property
    def reach(self) -> int:
        return max(map(max, self.offsets))

    def count_with_self(self, alive: Wire) -> list[Wire]:
        """The binary digits of how many are alive, among a cell and its neighbours."""
        if self.reach > 1 or self.size != 3**self.dimensions - 1:
            return total([[alive], *([alive.at(*offset)] for offset in self.offsets)])
        # A whole block is summed an axis at a time, so that neighbours share the work.
        digits = [alive]
        for axis in range(self.dimensions):
            digits = total([[d.at(*[0] * axis, step) for d in digits] for step in (-1, 0, 1)])
        return digits


# Clockwise from north.
MOORE = Neighbourhood("", ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)))
VON_NEUMANN = Neighbourhood("V", MOORE.offsets[::2])
# Golly's: a square grid, sheared so that north-east and south-west no longer touch.
HEXAGONAL = Neighbourhood("H", tuple((x, y) for x, y in MOORE.offsets if x != -y))
FROG = Neighbourhood(
    "F", tuple((2 * x, 2 * y) if x and y else (3 * x, 3 * y) for x, y in MOORE.offsets)
)
CUBE = Neighbourhood("", tuple(step for step in product((-1, 0, 1), repeat=3) if any(step)))

BY_LETTER = {each.letter: each for each in (MOORE, VON_NEUMANN, HEXAGONAL, FROG)}
