"""Plays the latest run, forwards and backwards, and puts a step of it into words."""

from collections.abc import Callable

from frogpond.backtrack.snapshot import Snapshot
from frogpond.tabs.code.execution import Execution
from frogpond.tabs.code.runner import CodeRunner
from frogpond.ui.commands import command
from frogpond.ui.status import StatusBar
from frogpond.ui.trace.player import Player
from frogpond.ui.trace.travel import Travel
from frogpond.words import say

# The worker's messages arrive between frames, and need some of each frame's time.
SECONDS_LEFT_FOR_MESSAGES = 0.002


class RunPlayer(Player):
    """The status bar's task is the code that is running, and halting ends it."""

    def __init__(self, status: StatusBar, runner: CodeRunner, settle: Callable[[], None]) -> None:
        super().__init__(status, self._take_steps, settle)
        self._runner = runner

    @property
    def execution(self) -> Execution | None:
        return self._runner.execution

    @property
    def travel(self) -> Travel | None:
        execution = self.execution
        return Travel(execution.timeline, self) if execution and execution.timeline else None

    def work(self, deadline: float) -> bool:
        """A run's first step is shown at once, and a wait for the worker costs no time."""
        if not (task := self.status.task):
            return super().work(deadline)
        # The experiment can take far longer than the program did.
        if (execution := self.execution) and execution.watch.is_experimenting:
            label = say("It has ended. Testing it for a missing undo…")
            if task.label != label:
                task.label = label
                self.status.tell(label)
                return True
        had_steps = bool(self.travel)
        while not super().work(0):
            if bool(self.travel) > had_steps:
                return True
            if self._runner.idle or self.now() >= deadline - SECONDS_LEFT_FOR_MESSAGES:
                return False
        return True

    def _take_steps(self, steps: int) -> None:
        if not ((execution := self.execution) and (timeline := execution.timeline)):
            return
        before, ending = timeline.step, execution.ending_step
        timeline.advance(min(steps, ending - before) if before < ending else steps)
        moved = timeline.step != before
        self.moved_at = self.now() if moved and self.pace.hopping else None
        execution.before_the_fault = (
            moved and timeline.step == ending and execution.ending_follows_a_step
        )
        if (
            execution.ending
            or not moved
            or (timeline.now.solved and not execution.before_the_fault)
        ):
            self.pace.running = False

    def halt(self) -> None:
        if self.status.task:
            self.status.task.job.close()
            self._runner.interrupt()
        if self.execution:
            self.execution.before_the_fault = False
        super().halt()

    def pause(self) -> None:
        """Nobody would be there to stop code that never ends."""
        if self.status.task:
            self.stop()
        super().pause()

    def stop(self) -> None:
        if self.working:
            super().stop()

    @command
    def toggle_play(self) -> None:
        if self.working:
            self.stop()
        elif (execution := self.execution) and (timeline := execution.timeline):
            if execution.ending or not (timeline.can_advance or execution.before_the_fault):
                self.to_beginning()
            self.pace.start(self.now())
            self.pace.hold(0.25)
            self.settle()

    @command
    def step_back(self) -> None:
        if (execution := self.execution) and (travel := self.travel):
            if execution.ending and execution.ending_follows_a_step:
                self.halt()
                execution.before_the_fault = True
                self.settle()
            else:
                travel.step_back()

    @command
    def to_beginning(self) -> None:
        if travel := self.travel:
            travel.seek(0)

    @command
    def to_ending(self) -> None:
        self.halt()
        if (execution := self.execution) and (travel := self.travel):
            travel.seek(execution.ending_step)

    @command
    def to_solution(self) -> None:
        """The next one, or else the first."""
        if (travel := self.travel) and (steps := travel.timeline.solved_at):
            travel.seek(steps[travel.timeline.now.solutions % len(steps)])


def narrate(execution: Execution, snapshot: Snapshot) -> str:
    step, entry, story = snapshot.step, snapshot.popped or snapshot.stack[-1], execution.story
    if execution.form != "pond" and not step:
        return say("Step 0: nothing is chosen yet, and the stack is empty.")
    if execution.form == "tree":
        if snapshot.solved:
            message = "Step {step:,}: {choice} is applied, and that is a solution."
        elif snapshot.popped:
            message = "Step {step:,}: {choice} is undone."
        else:
            message = "Step {step:,}: {choice} is applied."
        return say(message, step=step, choice=entry.choice)
    line = story.where(story.lines[step])
    if execution.form == "pond":
        if snapshot.popped:
            message = "Step {step:,}, line {line}: token {token} comes off {cell}."
        else:
            message = "Step {step:,}, line {line}: token {token} goes on {cell}."
        cell = execution.start.board.name(entry.cell)
        return say(message, step=step, line=line, token=entry.token, cell=cell)
    if board := execution.plain_board:
        done = board.sentence()
    elif not snapshot.popped:
        done = say("{call} is called.", call=entry.choice)
    elif entry.pushed_at in story.results:
        done = say(
            "{call} gives {result}.", call=entry.choice, result=story.results[entry.pushed_at]
        )
    else:
        done = say("{call} ends.", call=entry.choice)
    return say("Step {step:,}, line {line}: {done}", step=step, line=line, done=done)
