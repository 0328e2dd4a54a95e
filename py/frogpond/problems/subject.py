"""All that Learn, the race and the views of a trace know of a problem."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, NamedTuple, Self

from frogpond.backtrack.problem import Strategy
from frogpond.backtrack.snapshot import Snapshot, StackEntry
from frogpond.backtrack.sources import OnBoard, Searchable
from frogpond.backtrack.timeline import Timeline
from frogpond.backtrack.trace import CHOICE, Move
from frogpond.drawing.sheet import Sheet
from frogpond.errors import BadInput, excerpt
from frogpond.problems.look import Look, Tries
from frogpond.words import counted, listed, phrase, say


class Names:
    """How the stack and the tree word a trace. As it stands, it suits a problem with no board."""

    headings: tuple[str, ...] = (phrase("Depth"), phrase("Choice"))

    def choice(self, choice: Any) -> str:
        """As it stands among those still to try."""
        return str(choice)

    def move(self, move: Move) -> str:
        """As the thing that is pushed or popped."""
        return say("start") if move[CHOICE] is None else self.choice(move[CHOICE])

    def mark(self, move: Move) -> str:
        """A few characters, for inside a node of the tree."""
        return "" if move[CHOICE] is None else self.choice(move[CHOICE])

    def row(self, entry: StackEntry) -> tuple[str, ...]:
        """What goes under the headings."""
        return str(entry.token), self.move(entry.move)


class Setting(NamedTuple):
    """The one link field that says which board is meant, and how to ask for it."""

    field: str
    label: str
    help: str
    # By their labels.
    presets: Mapping[str, str]
    # Whether it may run to several lines, and so be pasted or dropped as a file.
    is_text: bool = False


class Wording(NamedTuple):
    title: str
    # What Predict asks.
    question: str
    tokens: str
    solutions: str = phrase("Solutions")
    solution: str = phrase("Solution")
    no_solution: str = phrase("Proved: no solution")
    next_solution: str = phrase("Find the next solution")


@dataclass(frozen=True)
class Subject(Names, ABC):
    """One board of one problem, and the strategy that searches it."""

    wording: ClassVar[Wording]
    # The class whose methods the page shows.
    kind: ClassVar[type]
    # The first, named "plain", is the default, and the last is the one to advise.
    strategies: ClassVar[Mapping[str, Strategy]]
    setting: ClassVar[Setting | None] = None

    strategy: str = field(default="plain", kw_only=True)

    @classmethod
    @abstractmethod
    def read(cls, fields: Mapping[str, str]) -> Self:
        """The board that a link names."""

    @abstractmethod
    def fields(self) -> dict[str, str]: ...

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def shape(self) -> tuple[int, int]:
        """Rows and columns."""

    @property
    @abstractmethod
    def goal(self) -> int:
        """How many tokens a solution has."""

    @abstractmethod
    def problem(self) -> OnBoard:
        """Untouched."""

    @abstractmethod
    def sheet(self, look: Look) -> Sheet: ...

    @abstractmethod
    def ladder(self) -> Sequence[Self]:
        """Boards of growing size, on which to measure the cost."""

    @property
    def size(self) -> str:
        """What tells it from the other boards of the ladder."""
        return "{}×{}".format(*self.shape)

    @property
    def cell_count(self) -> int:
        rows, columns = self.shape
        return rows * columns

    @property
    def keypad(self) -> Sequence[Any]:
        """The choices to offer as buttons, where a tap on a cell cannot tell them apart."""
        return ()

    @property
    def hopeless(self) -> bool:
        """Whether the search is known to run for ages."""
        return False

    @property
    def rule(self) -> Callable[[Any], Any]:
        return self.strategies[self.strategy].rule

    def using(self, strategy: str) -> Self:
        if strategy not in self.strategies:
            message = "There is no strategy called {name}. The strategies are {names}."
            raise BadInput(say(message, name=excerpt(strategy), names=", ".join(self.strategies)))
        return replace(self, strategy=strategy)

    def timeline(self) -> Timeline:
        """The search is run again to go back, so its rule must always answer alike."""
        return Timeline(Searchable(self.problem, self.problem).source(), self.cell_count, tokens=0)

    def problem_at(self, entry: StackEntry) -> Any:
        problem = self.problem()
        for choice in entry.path:
            problem.apply(choice)
        return problem

    def problems_in(self, look: Look) -> tuple[Any, Any]:
        """As the snapshot has it, and as its step began. A blur needs neither, and gets None."""
        now = None if look.blurred else self.problem_at(look.snapshot.stack[-1])
        return now, self.problem_at(look.attempt.origin) if look.attempt else None

    def cell_name(self, cell: int) -> str:
        row, column = divmod(cell, self.shape[1])
        return f"({row + 1},{column + 1})"

    def tapped(self, cell: int) -> Self | None:
        """The board that a tap asks for, if taps mean that here."""
        return None

    def choice_at(self, top: StackEntry, cell: int) -> Any:
        """The choice that would fill a cell next, or None. With a keypad, it is never asked."""
        return None

    def option(self, *choices: Any) -> str:
        """As a sentence names them."""
        return listed([self.choice(choice) for choice in choices])

    def pruned(self, attempt: Tries) -> list[Any]:
        """The choices that the strategy left out."""
        return []

    def out_of_reach(self, top: StackEntry, cell: int) -> str:
        """Why no choice fills that cell."""
        return say("The search is not filling {cell} now.", cell=self.cell_name(cell))

    def opening(self) -> str:
        return say("Step 0: nothing is chosen yet, and the stack is empty.")

    def success(self, snapshot: Snapshot) -> str:
        one = "Step {step:,}: every place is filled. That is a solution!"
        many = "Step {step:,}: that is solution number {n:,}."
        return counted(snapshot.solutions, one, many, step=snapshot.step)

    def conclusion(self, snapshot: Snapshot) -> str:
        """What an exhausted search has proved."""
        if not snapshot.solutions:
            return say("Every choice was tried, which proves there is no solution.")
        one = "Every choice was tried, and there is exactly one solution."
        many = "Every choice was tried, and there are exactly {n:,} solutions."
        return counted(snapshot.solutions, one, many)
