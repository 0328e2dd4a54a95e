"""One run of the visitor's code or log: its trace, the step on show, and how it ended."""

from typing import Literal

from frogpond.backtrack.snapshot import StackEntry
from frogpond.backtrack.timeline import Timeline
from frogpond.backtrack.trace import Move, Next
from frogpond.course.watching.story import Detail, Outcome, Story
from frogpond.course.watching.watch import Watch
from frogpond.frog.boards.position import Position
from frogpond.jobs import Job
from frogpond.problems.subject import Names
from frogpond.tabs.code.plain_board import PlainBoard
from frogpond.ui.trace.frog import FrogSubject
from frogpond.words import phrase

# A circle would fill the whole scrubber, so it is cut, if the steps before it can be run at once.
CIRCLING_STEPS_KEPT = 60
QUICKLY_RETRACED = 5_000
UNSUCCESSFUL = ("fault", "unfinished", "needs-input")

# How a run is drawn: as a tour, as the cells of its state, as its calls, or as a search tree alone.
Form = Literal["pond", "cells", "calls", "tree"]


class Execution:
    def __init__(self, watch: Watch) -> None:
        self.watch, self.kind = watch, watch.program.kind
        self.outcome: Outcome | None = None
        # A step that was a fault is not in the timeline, so it shares a place with the one before.
        self.before_the_fault = False
        self._turn_to(watch.story)

    def _turn_to(self, story: Story) -> None:
        start, board = self.watch.setup.start, story.board
        self.story = story
        self.start = start if board in (None, start.board) else Position(board or start.board)
        self.start = self.start.landed()
        plain: Form = "tree" if self.kind == "problem" else "cells" if story.cells else "calls"
        self.form: Form = "pond" if board else plain
        own_names = CallNames() if self.form == "calls" else Names()
        self.names = FrogSubject(self.start) if board else own_names
        self._plain: tuple[object, PlainBoard] | None = None
        # There is none until step 0 has come.
        self.timeline: Timeline | None = None

    def following(self, job: Job[Outcome]) -> Job[Outcome]:
        """The same job, with the timeline kept at the newest step."""
        try:
            while True:
                progress = next(job)
                self._catch_up()
                yield progress
        except StopIteration as stop:
            outcome: Outcome = stop.value
            return outcome
        finally:
            job.close()

    def end(self, outcome: Outcome) -> None:
        self._catch_up()
        if outcome.fault == "repeats" and outcome.steps < QUICKLY_RETRACED:
            del self.story.log[outcome.steps + CIRCLING_STEPS_KEPT :]
            self.timeline = None
        self._catch_up()
        self.outcome = outcome
        if self.story.recurses and self.form in ("pond", "cells"):
            self.names = NamesWithCalls(self.story, self.names)
        exhausted = outcome.verdict == "searched" and self.is_whole
        self.story.end = Next.EXHAUSTED if exhausted else Next.CUT_SHORT
        if self.timeline:
            self.timeline.seek(self.ending_step)

    @property
    def last_step(self) -> int:
        return len(self.story.log) - 1

    @property
    def went_well(self) -> bool:
        return bool(self.outcome and self.outcome.verdict not in UNSUCCESSFUL)

    @property
    def is_whole(self) -> bool:
        """Whether every step that was made was also kept."""
        return bool(self.outcome and self.outcome.steps <= self.last_step + 1)

    @property
    def ending_step(self) -> int:
        if not (outcome := self.outcome):
            return self.last_step
        return min(outcome.steps if outcome.see_step is None else outcome.see_step, self.last_step)

    @property
    def ending_follows_a_step(self) -> bool:
        """Whether the ending has a line or a board of its own, apart from the last step's."""
        own = self.outcome and (self.outcome.line or not self.is_whole)
        return bool(own) and self.ending_step == self.last_step

    @property
    def ending(self) -> Outcome | None:
        """The outcome, if that is what is being looked at."""
        there = not self.timeline or self.timeline.step == self.ending_step
        return self.outcome if there and not self.before_the_fault else None

    @property
    def step(self) -> int:
        if (ending := self.ending) and self.ending_step == self.last_step:
            return ending.steps
        return self.timeline.step if self.timeline else 0

    @property
    def place(self) -> tuple[str, int]:
        """The file and the line."""
        if (ending := self.ending) and (ending.line or not self.timeline):
            return ending.file, ending.line
        return self.story.locate(self.story.lines[self.step] if self.step <= self.last_step else 0)

    @property
    def plain_board(self) -> PlainBoard | None:
        """A run that ended well is shown as the program left its board."""
        if not (cells := self.story.cells):
            return None
        ending, timeline = self.ending, self.timeline
        is_over = ending and ending.see_step is None and (self.went_well or not self.is_whole)
        snapshot = timeline.snapshot() if timeline and not is_over else None
        if not (self._plain and self._plain[0] == (snapshot, ending)):
            was_left = bool(snapshot and ending and ending.fault == "left-behind")
            self._plain = (snapshot, ending), PlainBoard(self.story.name, cells, snapshot, was_left)
        return self._plain[1]

    @property
    def detail(self) -> Detail | None:
        ending = self.ending
        return (ending and ending.detail) or self.story.details.get(self.step)

    def _catch_up(self) -> None:
        if self.watch.story is not self.story:
            self._turn_to(self.watch.story)
        if self.story.log and not self.timeline:
            has_board = self.form == "pond"
            self.timeline = Timeline(self.story, self.start.board.area * has_board, int(has_board))
        while (timeline := self.timeline) and timeline.step < self.last_step:
            timeline.advance(self.last_step - timeline.step)


class CallNames(Names):
    """Where each push is a call."""

    headings = (phrase("Depth"), phrase("Call"))

    def mark(self, move: Move) -> str:
        return super().mark(move).partition("(")[2].removesuffix(")")


class NamesWithCalls(Names):
    """For a search that recurses, the stack also shows the call that made each choice."""

    def __init__(self, story: Story, names: Names) -> None:
        self._details, self._function, self._names = story.details, story.recurses, names
        self.headings = (*names.headings[:2], phrase("Call"))

    def move(self, move: Move) -> str:
        return self._names.move(move)

    def mark(self, move: Move) -> str:
        return self._names.mark(move)

    def row(self, entry: StackEntry) -> tuple[str, ...]:
        detail = self._details.get(entry.pushed_at)
        call = detail.call if detail else f"{self._function}(…)" if entry.token else ""
        return str(entry.token), self.move(entry.move), call or "–"
