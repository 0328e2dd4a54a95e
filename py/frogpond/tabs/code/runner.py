"""Runs what is in the editor: watches it, checks it against its exercise, or grades it."""

from frogpond.course.grading.grader import grade
from frogpond.course.grading.results import Report
from frogpond.course.grading.rubric import Rubric
from frogpond.course.grading.submissions import Submission
from frogpond.course.isolation import Sandbox
from frogpond.course.python.sources import PYTHON, python_program
from frogpond.course.running import Kind
from frogpond.course.watching.files import require_length
from frogpond.course.watching.watch import Setup, Watch
from frogpond.errors import BadInput
from frogpond.frog.boards.board import Board
from frogpond.frog.boards.position import Position
from frogpond.jobs import Clock, Job, part_of
from frogpond.tabs.code.execution import Execution
from frogpond.tabs.code.exercises import Exercise, Goal
from frogpond.words import say

FILE_NAME = "main.py"
TRIAL_WORK = 10_000_000


def line_of(text: str, number: int) -> str:
    return "".join(text.split("\n", number)[number - 1 : number])


class CodeRunner:
    """Each job leaves an execution or a report to show. A report outlasts its checks' runs."""

    def __init__(self, sandbox: Sandbox, clock: Clock) -> None:
        self._sandbox, self._clock = sandbox, clock
        self.execution: Execution | None = None
        self.report: Report | None = None
        self.graded = ""

    @property
    def source(self) -> str | None:
        """The code of what is on show, as it was when it ran."""
        if self.execution:
            return self.execution.watch.program.files.get(FILE_NAME)
        return self.graded if self.report else None

    @property
    def idle(self) -> bool:
        """Whether there is nothing to do until the worker sends more."""
        return bool(self.execution and self.execution.watch.idle)

    def run(self, source: str, kind: Kind, setup: Setup, goal: Goal | None = None) -> Job[None]:
        require_length(source)
        program = python_program({FILE_NAME: source})._replace(kind=kind)
        return self.show(Watch(self._sandbox, program, setup, self._clock), goal)

    def show(self, watch: Watch, goal: Goal | None = None) -> Job[None]:
        execution = self.execution = Execution(watch)

        def to_the_end() -> Job[None]:
            try:
                outcome = yield from execution.following(watch.job())
            except BadInput:
                self.execution = None
                if not watch.setup.board:
                    raise
                # An edit has done away with the variable that was picked.
                yield from self.show(watch.again(board=""), goal)
            else:
                execution.end(goal(watch, watch.setup.start.board, outcome) if goal else outcome)

        return to_the_end()

    def check(self, source: str, exercise: Exercise) -> Job[bool]:
        """Stops on the first board that fails, with that run on show."""
        count = len(exercise.trials)
        for done, (side, row, column) in enumerate(exercise.trials):
            board = Board(side, side)
            start = Position(board, (board.cell(row, column),))
            setup = Setup(start, work=TRIAL_WORK, most_steps=exercise.most_steps)
            job = self.run(source, "solver", setup, exercise.goal)
            yield from part_of(job, done / count, (done + 1) / count)
            if (execution := self.execution) and execution.outcome and not execution.went_well:
                message = "On {board} from {cell}: {reason}"
                cell, reason = board.name(start.path[0]), execution.outcome.reason
                reason = say(message, board=board.size, cell=cell, reason=reason)
                execution.end(execution.outcome._replace(reason=reason))
                return False
        self.execution = self.report = None
        return True

    def interrupt(self) -> None:
        """Its job has been dropped. What ran so far can still be watched."""
        if (execution := self.execution) and not execution.outcome:
            execution.end(execution.watch.cut_short())

    def grade(self, source: str, rubric: Rubric) -> Job[None]:
        require_length(source)
        self.execution = self.report = None
        self.graded = source
        self.report = yield from grade(Submission.of_text(source), PYTHON, self._sandbox, rubric)
