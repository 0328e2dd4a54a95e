"""How the cost of a search grows with its board, measured on the spot."""

from dataclasses import dataclass

from frogpond.backtrack.timeline import Timeline
from frogpond.jobs import Clock
from frogpond.problems.subject import Subject
from frogpond.ui.commands import command
from frogpond.ui.trace.pace import Batch

MAX_STEPS = 400_000
SECONDS_BETWEEN_REDRAWS = 0.25


@dataclass
class Measurement:
    """One search, as far as its first solution."""

    subject: Subject
    steps: int = 0
    seconds: float = 0
    solved: bool = False
    exhausted: bool = False

    @property
    def over(self) -> bool:
        return self.solved or self.exhausted or self.steps == MAX_STEPS


class Cost:
    def __init__(self, subject: Subject, clock: Clock) -> None:
        self._clock = clock
        self.trials = [Measurement(rung) for rung in subject.ladder()]
        self.stopped = False
        self._timeline: Timeline | None = None
        self._batch, self._shown_at = Batch(clock), 0.0

    @property
    def current(self) -> Measurement | None:
        return next((trial for trial in self.trials if not trial.over), None)

    @property
    def measuring(self) -> bool:
        return not self.stopped and self.current is not None

    @command
    def toggle(self) -> None:
        self.stopped = self.measuring
        if not self.current:
            self.trials = [Measurement(trial.subject) for trial in self.trials]

    def work(self, deadline: float) -> bool:
        """Returns whether there is anything new to show."""
        while (trial := self.current) and (began := self._clock()) < deadline:
            if not (timeline := self._timeline):
                timeline, self._batch = trial.subject.timeline(), Batch(self._clock)
            self._batch.run(timeline.advance, MAX_STEPS - timeline.step)
            trial.steps, trial.solved = timeline.step, timeline.now.solved
            trial.exhausted = not (trial.solved or timeline.can_advance)
            trial.seconds += self._clock() - began
            self._timeline = None if trial.over else timeline
        if self.current and self._clock() < self._shown_at + SECONDS_BETWEEN_REDRAWS:
            return False
        self._shown_at = self._clock()
        return True
