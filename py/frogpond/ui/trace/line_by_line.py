"""A place inside a step: the line of the listing that has just run, and how all stands then."""

from typing import NamedTuple

from frogpond.backtrack.search import backtrack
from frogpond.backtrack.snapshot import Snapshot, StackEntry
from frogpond.backtrack.timeline import Timeline
from frogpond.backtrack.trace import Lines
from frogpond.problems.look import Tries


class Pause(NamedTuple):
    before: Snapshot
    after: Snapshot
    function: str
    # Among the lines that the step runs.
    place: int

    @property
    def whole(self) -> Lines:
        assert self.after.report
        return self.after.report.lines[self.function]

    @property
    def lines(self) -> Lines:
        ran = self.whole.ran
        return Lines(ran[: self.place + 1], ran[self.place])

    @property
    def is_last(self) -> bool:
        return self.place == len(self.whole.ran) - 1

    @property
    def marks_at(self) -> int:
        """The place of the line that changes the board."""
        return self.whole.ran.index(self.whole.lit)

    @property
    def stacks_at(self) -> int:
        """The loop moves its stack first. Recursion marks, then calls; it returns, then unmarks."""
        calls = self.function != backtrack.__name__ and not self.after.popped
        return self.marks_at + 2 if calls else self.marks_at - 1

    @property
    def board(self) -> Snapshot:
        return self.after if self.place >= self.marks_at else self.before

    @property
    def stacked(self) -> Snapshot:
        """The one whose stack is as high as it is now."""
        return self.after if self.place >= self.stacks_at else self.before

    @property
    def taken(self) -> int:
        """How many choices have left the list. Each does so on the line before it is judged."""
        return sum(asked <= self.place + 1 for asked in self.whole.asked)

    @property
    def attempt(self) -> Tries:
        attempt = Tries.of(self.after)
        assert attempt
        refused = attempt.refused[: sum(asked <= self.place for asked in self.whole.asked)]
        in_hand = self.taken > len(refused) and self.place < self.marks_at
        held = self.before.stack[-1].untried[self.taken - 1] if in_hand else None
        return attempt._replace(refused=refused, held=held)

    @property
    def stack(self) -> list[StackEntry]:
        if self.place < self.stacks_at:
            *below, top = self.before.stack
            return [*below, top._replace(plan=top.untried[self.taken :], last_failed=None)]
        if self.is_last:
            return self.after.stack
        if self.after.popped:
            return self.before.stack[:-1]
        *below, top = self.after.stack  # Its choices are asked for on the last line.
        return [*below, top._replace(plan=())]


class LineByLine:
    """The timeline stands at the end of the step that is being read."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._pause: Pause | None = None

    @property
    def pause(self) -> Pause | None:
        """Any other move of the timeline ends it."""
        pause = self._pause
        return pause if pause and pause.after.now is self._timeline.now else None

    def leave(self) -> None:
        self._pause = None

    def forward(self, function: str) -> None:
        if (pause := self.pause) and not pause.is_last:
            self._pause = pause._replace(place=pause.place + 1)
        elif self._timeline.can_advance:
            self.go(self._timeline.step + 1, function, 0)

    def back(self, function: str) -> None:
        pause, step = self.pause, self._timeline.step
        if pause and pause.place:
            self._pause = pause._replace(place=pause.place - 1)
        else:
            self.go(step - bool(pause), function, None)

    def go(self, step: int, function: str, place: int | None) -> None:
        """A place that is None, or too great, is the step's last line."""
        timeline = self._timeline
        timeline.seek(step - 1)
        if step > 0:
            before = timeline.snapshot()
            timeline.advance(1)
            pause = Pause(before, timeline.snapshot(), function, 0)
            last = len(pause.whole.ran) - 1
            self._pause = pause._replace(place=last if place is None else min(place, last))
