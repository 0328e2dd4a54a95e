"""What every rule offers."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property

from frogpond.life.circuit import Circuit, Wire, traced
from frogpond.life.rules.neighbourhoods import MOORE, Neighbourhood


class Rule(ABC):
    """Each rule is stated twice, for one cell and as a circuit, and tests hold the two together.

    A dead cell among dead cells always stays dead.
    """

    neighbourhood: Neighbourhood = MOORE
    states: int = 2
    # What a random start is made of.
    seed_states: tuple[int, ...] = (1,)

    @property
    @abstractmethod
    def name(self) -> str: ...

    @abstractmethod
    def fate(self, state: int, neighbours: Sequence[int]) -> int:
        """A cell's next state, from its neighbours' states in the neighbourhood's order."""

    @abstractmethod
    def logic(self, planes: list[Wire]) -> list[Wire]:
        """The binary digits of every cell's next state, from those of its present one."""

    def counts(self, state: int) -> bool:
        """Whether a neighbour in this state is counted."""
        return state == 1

    @property
    def phases(self) -> "tuple[Rule, ...]":
        """The rules that take turns to stand for this one."""
        return (self,)

    def at(self, generation: int) -> "Rule":
        return self.phases[generation % len(self.phases)]

    @property
    def depth(self) -> int:
        """How many bit planes the states need."""
        return (self.states - 1).bit_length()

    @cached_property
    def circuit(self) -> Circuit:
        return traced(self.logic, self.depth)
