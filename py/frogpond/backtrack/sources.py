"""Where traces come from: a search that is run again, or a recording."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import islice
from operator import attrgetter
from typing import Any, NamedTuple, Protocol

from frogpond.backtrack.line_tracing import trace_lines
from frogpond.backtrack.problem import Problem
from frogpond.backtrack.stepping import Search
from frogpond.backtrack.trace import (
    CHOICE,
    MOVE,
    NOWHERE,
    PUSHED_AT,
    Moment,
    Move,
    Next,
    Node,
    Plan,
    StepDetails,
    TraceSource,
    choices_to,
    lineage,
    untried,
)

MAX_RECORDED_STEPS = 500_000


class OnBoard(Problem[Any], Protocol):
    """A problem whose choices fill cells. No choice is None, and none is offered twice at once."""

    @property
    def here(self) -> int:
        """The cell that the latest choice filled."""


class Searchable(NamedTuple):
    # Makes the problem whose code is shown.
    shown: Callable[[], OnBoard]
    # Makes one that offers the very same choices, every time it is asked, and may be faster.
    # Without one, the search may be random, so it is run once and recorded.
    repeatable: Callable[[], OnBoard] | None
    # Whether step 0 is after the first push, as it is for a frog that lands, or before it.
    lands: bool = False

    def source(self) -> TraceSource:
        return Rerun(self) if self.repeatable else RecordedSearch(self)

    def begun(self) -> tuple[Search, Move]:
        search = Search((self.repeatable or self.shown)(), attrgetter("here"))
        landing = next(search.steps()) if self.lands else None
        return search, landing or (NOWHERE, None, search.solved)


class Rerun:
    """Keeps nothing: any step is recovered by putting the search back and running on."""

    def __init__(self, searchable: Searchable) -> None:
        self._shown, self._lands = searchable.shown, searchable.lands
        self._search, self.opening = searchable.begun()
        # Equal moves become one object, which spares the checkpoints a third of their memory.
        self._shared = cache(lambda move: move)

    def moves(self, step: int, stop: int) -> Iterable[Move | None]:
        return map(self._shared, islice(self._search.steps(), stop - step))

    def restore(self, now: Moment) -> None:
        self._search.go_to(choices_to(now.top), now.popped and now.popped[MOVE][CHOICE])

    def following(self, now: Moment) -> Next:
        search = self._search
        if not all(map(search.problem.refusal, untried(search.plan, now.popped))):
            return Next.PUSH
        return Next.POP if search.depth else Next.EXHAUSTED

    def plans(self, top: "Node | None") -> Sequence[Plan]:
        return self._search.plans()[self._lands :]

    def report(self, now: Moment) -> StepDetails | None:
        problem = self._shown()
        return trace_lines(
            problem, now, lambda _: () if problem.solved() else (*problem.choices(),)
        )


class Recording:
    """Keeps every step, for a search that cannot be run again. All is indexed by step."""

    def __init__(self, opening: Move) -> None:
        self.opening = opening
        self.log: list[Move | None] = [opening]
        # These two are optional, and may cover only the first steps.
        self.offered: dict[int, Plan] = {}
        self.reports: dict[int, StepDetails] = {}
        # What follows the last step in the log.
        self.end = Next.AWAITED

    def moves(self, step: int, stop: int) -> Iterable[Move | None]:
        return self.log[step + 1 : stop + 1]

    def restore(self, now: Moment) -> None:
        """A log has no present of its own."""

    def following(self, now: Moment) -> Next:
        for move in self.moves(now.step, now.step + 1):
            return Next.PUSH if move else Next.POP
        return self.end

    def plans(self, top: "Node | None") -> Sequence[Plan]:
        return [self.offered.get(node[PUSHED_AT], ()) for node in lineage(top)]

    def report(self, now: Moment) -> StepDetails | None:
        return self.reports.get(now.step)


class RecordedSearch(Recording):
    """One of our own searches, recorded as far as it is asked for."""

    def __init__(self, searchable: Searchable) -> None:
        self._shown = searchable.shown
        self._search, opening = searchable.begun()
        super().__init__(opening)
        self.offered[0] = self._search.plan

    def moves(self, step: int, stop: int) -> Iterable[Move | None]:
        log, wanted = self.log, min(stop, MAX_RECORDED_STEPS) + 1
        for move in islice(self._search.steps(), max(0, wanted - len(log))):
            if move:
                self.offered[len(log)] = self._search.plan
            log.append(move)
        if len(log) <= stop:
            self.end = Next.EXHAUSTED if len(log) < wanted else Next.CUT_SHORT
        return super().moves(step, stop)

    def report(self, now: Moment) -> StepDetails | None:
        return trace_lines(self._shown(), now, lambda node: self.offered[node[PUSHED_AT]])
