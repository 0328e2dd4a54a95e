"""A faster form of `backtrack`, which can also be paused after any step and put back at any.

A test holds the two to the same steps.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import filterfalse, islice
from typing import Any, TypeAlias

from frogpond.backtrack.problem import Problem
from frogpond.backtrack.stack import Stack
from frogpond.backtrack.trace import NOWHERE, Move, Plan

# A choice, what the problem offered after it, and what is still to try at the entry below.
_Entry: TypeAlias = tuple[object, Plan, Iterator[object]]


class Search:
    """`where` gives the cell that the problem's latest choice filled.

    A problem may save a call of `refusal` for each choice with a method `allowed(plan)`, which
    gives all those that it would not refuse.
    """

    def __init__(self, problem: Problem[Any], where: Callable[[Any], int] = lambda _: NOWHERE):
        self.problem = problem
        self._where = where
        self._allowed = getattr(problem, "allowed", partial(filterfalse, problem.refusal))
        self._stack: Stack[_Entry] = Stack()
        self.solved = problem.solved()
        self._first_plan = self._offered()
        self._untried: Iterator[object] = iter(self._allowed(self._first_plan))
        # A visitor often goes far back and returns. These plans need not be worked out again.
        self._deepest_left: list[_Entry] = []

    def steps(self) -> Iterator[Move | None]:
        """A move for each push and None for each pop, until every path has been tried."""
        problem, stack, where, allowed = self.problem, self._stack, self._where, self._allowed
        while True:
            for choice in self._untried:
                problem.apply(choice)
                self.solved = solved = problem.solved()
                plan = () if solved else tuple(problem.choices())
                stack.push((choice, plan, self._untried))
                self._untried = iter(allowed(plan))
                yield where(problem), choice, solved
                break
            else:
                if not (entry := stack.pop()):
                    return
                problem.undo()
                self.solved, self._untried = False, entry[2]
                yield None

    def run(self, steps: int) -> int:
        """Take up to that many steps, stopping on a solution or at the end. Returns how many."""
        taken = 0
        for _ in islice(self.steps(), steps):
            taken += 1
            if self.solved:
                break
        return taken

    @property
    def depth(self) -> int:
        return self._stack.size()

    @property
    def plan(self) -> Plan:
        top = self._stack.top()
        return top[1] if top else self._first_plan

    def plans(self) -> list[Plan]:
        """What was offered at the start, and after each choice on the stack."""
        return [self._first_plan, *[plan for _, plan, _ in self._stack][::-1]]

    def go_to(self, path: Sequence[object], last_failed: object = None) -> None:
        """Stand after those choices, to go on from after the last one to fail there, if any."""
        entries = [*self._stack][::-1]
        self._deepest_left = max(entries, self._deepest_left, key=len)
        for _ in entries[_shared(path, entries) :]:
            self._stack.pop()
            self.problem.undo()
        known = _shared(path, self._deepest_left)
        for depth in range(self.depth, len(path)):
            self._resume_after(choice := path[depth])
            self.problem.apply(choice)
            plan = self._deepest_left[depth][1] if depth < known else self._offered()
            self._stack.push((choice, plan, self._untried))
        self._resume_after(last_failed)
        self.solved = self.problem.solved()

    def _offered(self) -> Plan:
        return () if self.problem.solved() else tuple(self.problem.choices())

    def _resume_after(self, choice: object) -> None:
        plan = self.plan
        rest = plan if choice is None else plan[plan.index(choice) + 1 :]
        self._untried = iter(self._allowed(rest))


def _shared(path: Sequence[object], entries: Sequence[_Entry]) -> int:
    """For how many choices the two go the same way."""
    for depth, (wanted, (choice, _, _)) in enumerate(zip(path, entries, strict=False)):
        if wanted != choice:
            return depth
    return min(len(path), len(entries))
