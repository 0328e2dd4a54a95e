"""Runs what is in the editor: watches it, checks it against its exercise, or grades it."""

import math
import re
from typing import Literal, TypeVar

from frogpond.course.grading.grader import PAGE_SECONDS, Report, grade
from frogpond.course.grading.sources import is_submission
from frogpond.course.grading.submissions import Submission
from frogpond.course.isolation import Sandbox
from frogpond.course.watching.files import require_length
from frogpond.course.watching.logs import watch_log
from frogpond.course.watching.record import MAX_PROBLEM_STEPS
from frogpond.course.watching.solvers import ProblemWatch, SolverWatch
from frogpond.course.watching.story import Outcome, Story
from frogpond.course.watching.watch import Watch
from frogpond.frog.boards.board import Board
from frogpond.frog.boards.position import Position
from frogpond.jobs import Clock, Job, part_of
from frogpond.tabs.code.execution import Execution
from frogpond.tabs.code.exercises import Exercise, Goal
from frogpond.words import say

RUN_SECONDS = 60
TRIAL_SECONDS = 20

Shown = TypeVar("Shown", Execution, None)


def kind_of(source: str) -> Literal["solver", "problem", "assignment"]:
    defined = re.findall(r"^def (solve|problem)\b", source, re.MULTILINE)
    if "solve" in defined:
        return "solver"
    return "problem" if defined else "assignment" if is_submission(source) else "solver"


def line_of(text: str, number: int) -> str:
    return "".join(text.split("\n", number)[number - 1 : number])


class CodeRunner:
    """Each job leaves an execution or a report to show."""

    def __init__(self, sandbox: Sandbox, clock: Clock) -> None:
        self._sandbox, self._clock = sandbox, clock
        # The code or the log, as it was when it ran.
        self.text = ""
        self.execution: Execution | None = None
        self.report: Report | None = None
        self._watch: Watch | None = None

    @property
    def idle(self) -> bool:
        """Whether there is nothing to do until the worker sends more."""
        return bool(self._watch and self._watch.idle)

    def run(self, source: str, start: Position, goal: Goal | None) -> Job[None]:
        require_length(source)
        self.text, kind = source, kind_of(source)
        if kind == "assignment":
            return self._grade(source)
        if kind == "problem":
            search = ProblemWatch(self._sandbox, source)
            execution = self._show(Execution("problem", start, search.story), search)
            return self._to_the_end(execution, search.job(RUN_SECONDS, MAX_PROBLEM_STEPS))
        return self._solve(start, goal, RUN_SECONDS)

    def read(self, log: str, start: Position) -> Job[None]:
        self.text = log
        execution = self._show(Execution("log", start, Story()), None)
        job = watch_log(log, start.board, None, execution.story, self._clock)
        return self._to_the_end(execution, job)

    def check(self, source: str, exercise: Exercise) -> Job[bool]:
        """Stops on the first board that fails, with that run on show."""
        self.text, count = source, len(exercise.trials)
        for done, (side, row, column) in enumerate(exercise.trials):
            board = Board(side, side)
            start = Position(board, (board.cell(row, column),))
            job = self._solve(start, exercise.goal, TRIAL_SECONDS, exercise.most_steps)
            yield from part_of(job, done / count, (done + 1) / count)
            if (execution := self.execution) and execution.outcome and not execution.went_well:
                message = "On {board} from {cell}: {reason}"
                cell, reason = board.name(start.path[0]), execution.outcome.reason
                reason = say(message, board=board.size, cell=cell, reason=reason)
                execution.end(execution.outcome._replace(reason=reason))
                return False
        self._show(None, None)
        return True

    def interrupt(self) -> None:
        """Its job has been dropped. What ran so far can still be watched."""
        execution, watch = self.execution, self._watch
        if execution and not execution.outcome:
            stopped = Outcome("unfinished", max(execution.last_step, 0), say("Stopped."))
            execution.end(watch.cut_short(stopped.reason) if watch else stopped)

    def _show(self, execution: Shown, watch: Watch | None) -> Shown:
        self.execution, self.report, self._watch = execution, None, watch
        return execution

    def _solve(
        self, start: Position, goal: Goal | None, seconds: float, most_steps: float = math.inf
    ) -> Job[None]:
        watch = SolverWatch(self._sandbox, self.text, start, self._clock)

        def judged() -> Job[Outcome]:
            outcome = yield from watch.job(seconds, most_steps)
            return goal(watch, start.board, outcome) if goal else outcome

        return self._to_the_end(
            self._show(Execution("solver", start, watch.story), watch), judged()
        )

    def _to_the_end(self, execution: Execution, job: Job[Outcome]) -> Job[None]:
        execution.end((yield from execution.following(job)))

    def _grade(self, source: str) -> Job[None]:
        self._show(None, None)
        self.report = yield from grade(Submission.of_text(source), self._sandbox, PAGE_SECONDS)
