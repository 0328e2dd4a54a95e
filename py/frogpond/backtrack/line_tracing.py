"""Has the listings that the page shows take one step, and notes which of their lines run."""

import sys
from collections.abc import Callable
from contextlib import suppress
from types import FrameType
from typing import Any

from frogpond.backtrack.problem import Problem
from frogpond.backtrack.search import Paths, backtrack, explore
from frogpond.backtrack.stack import Stack
from frogpond.backtrack.trace import (
    ELDER,
    PARENT,
    Lines,
    Moment,
    Node,
    Plan,
    StepDetails,
    choices_to,
    untried,
)

LEAD_IN = object()


def trace_lines(
    problem: Problem[Any], now: Moment, plan_of: Callable[[Node], Plan]
) -> StepDetails | None:
    """The step that led to a moment, taken on a problem that is still untouched."""
    if now.popped:
        origin, last_child = now.popped, now.its_last_child
    elif now.top and (parent := now.top[PARENT]):
        origin, last_child = parent, now.top[ELDER]
    else:
        return None
    for choice in choices_to(origin):
        problem.apply(choice)
    plan = plan_of(origin)
    stacked, recursive = (_OneStep(problem, plan, last_child) for _ in range(2))
    lines = {
        backtrack.__name__: stacked.take(backtrack, Stack()),
        explore.__name__: recursive.take(explore, []),
    }
    return StepDetails(lines, plan, tuple(stacked.refused))


class _StepTaken(Exception):
    pass


class _OneStep:
    """Stands in for a problem in the middle of its search.

    A function cannot be entered in the middle, so make-believe choices lead it to where the step
    begins: just after a push, or just after a pop. From there on the real problem answers.
    """

    def __init__(self, problem: Problem[Any], plan: Plan, last_child: "Node | None") -> None:
        self._problem = problem
        failed = [LEAD_IN] if last_child else []
        self._plans = iter([[LEAD_IN], [*failed, *untried(plan, last_child)]])
        self._steps_to_lead_in = 3 if last_child else 1
        self._ran: list[int] = []
        self._asked: list[int] = []
        self._lit = 0
        self._pushed = self._between_steps = False
        self.refused: list[tuple[Any, str]] = []

    def take(self, listing: Callable[[Any, Any], Paths], argument: object) -> Lines:
        def on_line(frame: FrameType, event: str, _: object) -> Any:
            if event == "line":
                self._note(frame.f_lineno)
            return on_line

        outer = sys.gettrace()
        sys.settrace(lambda frame, *_: on_line if frame.f_code is listing.__code__ else None)
        try:
            with suppress(_StepTaken):
                next(listing(self, argument), None)
        finally:
            sys.settrace(outer)
        if self._pushed:
            self._problem.undo()
        return Lines(tuple(self._ran), self._lit, tuple(self._asked))

    def _note(self, line: int) -> None:
        if self._between_steps:
            if self._lit:
                raise _StepTaken
            self._ran, self._between_steps = [], False
        self._ran.append(line)

    def _count_step(self) -> None:
        self._lit = 0 if self._steps_to_lead_in else self._ran[-1]
        self._steps_to_lead_in -= 1

    def choices(self) -> list[object]:
        self._between_steps = True
        return next(self._plans, [])

    def refusal(self, choice: object) -> str | None:
        if choice is LEAD_IN:
            return None
        self._asked.append(len(self._ran) - 1)
        if why := self._problem.refusal(choice):
            self.refused.append((choice, why))
        return why

    def apply(self, choice: object) -> None:
        self._count_step()
        if choice is not LEAD_IN:
            self._problem.apply(choice)
            self._pushed = True

    def undo(self) -> None:
        self._count_step()
        self._between_steps = True

    def solved(self) -> bool:
        return self._pushed and self._problem.solved()
