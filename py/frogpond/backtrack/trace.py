"""A trace is the run of pushes and pops that a search made. This is what one is made of."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto
from typing import Any, Final, NamedTuple, Protocol, TypeAlias

NOWHERE = -1
# Freeing a node frees those that it points to, by recursion, and a chain of thousands overflows
# the browser's stack, which kills Pyodide. So a trace must keep within both of these.
MAX_DEPTH = 1000
MAX_SIBLINGS = 64

# Millions of moves and nodes are made, so they are plain tuples, with names for their indices.

# A push: the cell that it filled, the choice, and whether it solved the problem.
Move: TypeAlias = tuple[int, Any, bool]
CELL: Final = 0
CHOICE: Final = 1
SOLVES: Final = 2

# A node of the search tree. Nodes point only backwards, so one of them describes the whole stack,
# and checkpoints share what they have in common.
Node: TypeAlias = "tuple[Move, int, Node | None, Node | None]"
MOVE: Final = 0
PUSHED_AT: Final = 1
PARENT: Final = 2
# Its elder sibling. A tuple is freed from its end, so no level's chain adds to the next level's.
ELDER: Final = 3

# The choices that were offered at a node, in order.
Plan: TypeAlias = tuple[Any, ...]


class Moment(NamedTuple):
    step: int
    tokens: int
    top: "Node | None"
    # After a pop: the node that left, and the last child that it had tried.
    popped: "Node | None" = None
    its_last_child: "Node | None" = None
    leaves_left: int = 0
    solutions: int = 0

    @property
    def solved(self) -> bool:
        return self.top is not None and self.popped is None and self.top[MOVE][SOLVES]


class Next(Enum):
    """What follows a moment."""

    PUSH = auto()
    POP = auto()
    # Every path has been tried.
    EXHAUSTED = auto()
    # The trace goes no further, and nothing is proved.
    CUT_SHORT = auto()
    # A recording that is still being made has not got there yet.
    AWAITED = auto()


class Lines(NamedTuple):
    """The lines of one listing that a step ran, in order, and the one that pushed or popped."""

    ran: tuple[int, ...]
    lit: int
    # The places in `ran` where a choice was put to the problem's `refusal`.
    asked: tuple[int, ...] = ()


class StepDetails(NamedTuple):
    """What happened within a step."""

    # By the name of the function that is listed.
    lines: Mapping[str, Lines]
    # The plan of the entry that was on top, and each of its choices refused in this step, with why.
    plan: Plan = ()
    refused: tuple[tuple[Any, str], ...] = ()


class TraceSource(Protocol):
    """Where a timeline gets its steps."""

    # The bottom of the stack at step 0: a first push, or (NOWHERE, None, …) for an untouched board.
    opening: Move

    def moves(self, step: int, stop: int) -> Iterable[Move | None]:
        """What follows the present step, with None for a pop. None is taken until it is read."""

    def restore(self, now: Moment) -> None:
        """Make an earlier moment the present one."""

    def following(self, now: Moment) -> Next: ...

    def plans(self, top: "Node | None") -> Sequence[Plan]:
        """For each node of the present stack, from the bottom up."""

    def report(self, now: Moment) -> StepDetails | None:
        """On the step that led to any moment, present or not."""


def lineage(top: "Node | None") -> "list[Node]":
    """The nodes on the stack, from the bottom up."""
    nodes = []
    while top:
        nodes.append(top)
        top = top[PARENT]
    return nodes[::-1]


def folded(youngest: Node) -> Node:
    """A failed node with very many elder siblings becomes one branch that stands for them all."""
    eldest, siblings = youngest, 0
    while elder := eldest[ELDER]:
        eldest, siblings = elder, siblings + 1
    if siblings <= MAX_SIBLINGS:
        return youngest
    return youngest[MOVE], eldest[PUSHED_AT], youngest[PARENT], None


def choices_to(top: "Node | None") -> list[Any]:
    return [choice for (_, choice, _), _, _, _ in lineage(top) if choice is not None]


def untried(plan: Plan, last_child: "Node | None") -> Plan:
    return plan[plan.index(last_child[MOVE][CHOICE]) + 1 :] if plan and last_child else plan
