"""All that a view may know of a search: how it stood at one step. A snapshot never changes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from frogpond.backtrack.trace import (
    CELL,
    CHOICE,
    ELDER,
    MOVE,
    PARENT,
    PUSHED_AT,
    SOLVES,
    Moment,
    Move,
    Next,
    Node,
    Plan,
    StepDetails,
    choices_to,
    lineage,
    untried,
)


class Deepest(NamedTuple):
    tokens: int
    step: int
    top: Node


class Depths(NamedTuple):
    """The least and greatest number of tokens during each run of `width` steps."""

    width: int
    lows: list[int]
    highs: list[int]


class Branch(NamedTuple):
    move: Move
    pushed_at: int
    nodes: int


class StackEntry(NamedTuple):
    """One entry of the stack."""

    node: Node
    token: int
    plan: Plan
    # The child that is above it on the stack, if any, and the last one to have failed.
    above: "Node | None"
    last_failed: "Node | None"
    # The step after the one that popped that child.
    failed_before: int

    @property
    def move(self) -> Move:
        return self.node[MOVE]

    @property
    def cell(self) -> int:
        return self.move[CELL]

    @property
    def choice(self) -> Any:
        return self.move[CHOICE]

    @property
    def solves(self) -> bool:
        return self.move[SOLVES]

    @property
    def pushed_at(self) -> int:
        return self.node[PUSHED_AT]

    @property
    def came_from(self) -> int | None:
        """The cell of the entry below."""
        parent = self.node[PARENT]
        return parent[MOVE][CELL] if parent else None

    @property
    def path(self) -> list[Any]:
        """The choices that lead here."""
        return choices_to(self.node)

    @property
    def untried(self) -> Plan:
        return untried(self.plan, self.above or self.last_failed)

    @property
    def failed(self) -> list[Branch]:
        """Each branch that was taken back from here, eldest first."""
        branches, child, end = [], self.last_failed, self.failed_before
        while child:
            move, pushed, _, child = child
            # Each node cost one push and one pop.
            branches.append(Branch(move, pushed, (end - pushed) // 2))
            end = pushed
        return branches[::-1]


@dataclass(frozen=True, eq=False)
class Snapshot:
    now: Moment
    following: Next
    plans: Sequence[Plan]
    dead_ends: int
    # How often each cell has been taken back, up to this step.
    waste: Sequence[int]
    deepest: Deepest
    # These two cover every step that has been run, including later ones.
    furthest: int
    depths: Depths
    # The first few hundred of those steps, from step 0, with None for a pop.
    early: tuple[Move | None, ...]
    explain: Callable[[Moment], StepDetails | None]

    @property
    def step(self) -> int:
        return self.now.step

    @property
    def tokens(self) -> int:
        return self.now.tokens

    @property
    def pops(self) -> int:
        return (self.step - len(self.stack) + 1) // 2

    @property
    def solutions(self) -> int:
        return self.now.solutions

    @property
    def solved(self) -> bool:
        return self.now.solved

    @property
    def exhausted(self) -> bool:
        return self.following is Next.EXHAUSTED

    @property
    def ended(self) -> bool:
        return self.following in (Next.EXHAUSTED, Next.CUT_SHORT)

    @property
    def dead_end(self) -> bool:
        return self.following is Next.POP and not (self.now.popped or self.solved)

    @property
    def steady(self) -> int:
        """How many entries have stayed put for the latest tenth of the search."""
        return sum(entry.pushed_at <= 0.9 * self.step for entry in self.stack)

    @cached_property
    def stack(self) -> list[StackEntry]:
        """From the bottom up."""
        now, trunk = self.now, lineage(self.now.top)
        first_token = now.tokens - len(trunk) + 1
        entries = [
            StackEntry(node, first_token + depth, plan, above, above[ELDER], above[PUSHED_AT])
            for depth, (node, above, plan) in enumerate(
                zip(trunk, trunk[1:], self.plans, strict=False)
            )
        ]
        if now.top:
            # The last choices of all are refused with no step to show for it.
            plan = () if self.exhausted else self.plans[-1]
            entries.append(StackEntry(now.top, now.tokens, plan, None, now.popped, now.step + 1))
        return entries

    @property
    def popped(self) -> StackEntry | None:
        """The entry that this step took off, if it was a pop."""
        now = self.now
        return now.popped and StackEntry(
            now.popped, now.tokens + 1, (), None, now.its_last_child, now.step
        )

    @property
    def origin(self) -> StackEntry | None:
        """The entry that was on top before this step."""
        return self.popped or (self.stack[-2] if len(self.stack) > 1 else None)

    @property
    def cells(self) -> list[int]:
        """Those on the stack, or on the longest path found once every path has been tried."""
        top = self.deepest.top if self.exhausted else self.now.top
        return [node[MOVE][CELL] for node in lineage(top)]

    @cached_property
    def report(self) -> StepDetails | None:
        return self.explain(self.now)
