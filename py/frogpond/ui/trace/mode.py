"""A mode that plays traces by a clock."""

from frogpond.ui.commands import command
from frogpond.ui.context import Context
from frogpond.ui.mode import Mode
from frogpond.ui.trace.pace import Batch, Pace

# Between its redraws a blurred search paints nothing, so it may have more of each frame.
SPARE_SECONDS = 0.0025


class PacedMode(Mode):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.pace, self.batch = Pace(), Batch(self.now)
        # When the step on show was taken, if it is to be animated.
        self.moved_at: float | None = None
        # The key of the cell, row or node that is being pointed at.
        self.pointed = ""
        self._redrawn = False

    @property
    def cells(self) -> int:
        """How many there are to redraw."""
        return 0

    def advance(self, steps: int) -> None:
        """Take up to that many steps, and stop the pace if there is a reason to."""
        raise NotImplementedError

    def settle(self) -> None:
        """Bring the status line and all else on show up to date with the search."""
        raise NotImplementedError

    @property
    def working(self) -> bool:
        return self.pace.running or super().working

    @property
    def blurred(self) -> bool:
        """Whether the search is moving too fast for single steps to mean anything."""
        return self.pace.blurred or self.status.task is not None

    def work(self, deadline: float) -> bool:
        if self.status.task:
            return super().work(deadline)
        if self.pace.blurred:
            changed = self._work_in_a_blur(deadline)
        else:
            changed = self.pace.running and self._take_due_steps(deadline)
        if changed:
            self.settle()
        return changed

    def _work_in_a_blur(self, deadline: float) -> bool:
        """A redraw has two frames to itself: one for the page's HTML, and one for its pictures."""
        painting, self._redrawn = self._redrawn, self.pace.time_to_show(self.now(), self.cells)
        if not (painting or self._redrawn):
            self._take_due_steps(deadline + SPARE_SECONDS)
        return self._redrawn or not self.pace.running

    def _take_due_steps(self, deadline: float) -> bool:
        """Returns whether any were due."""
        left = due = self.pace.steps_due(self.now())
        while left > 0 and self.pace.running:
            left -= self.batch.run(self.advance, left)
            if self.now() >= deadline:
                break
        return due > 0

    @command
    def point(self, key: str = "") -> None:
        self.pointed = key

    @command
    def set_speed(self, speed: str) -> None:
        self.pace.set_speed(speed)
        if not self.status.task:
            self.settle()

    @command
    def step_forward(self) -> None:
        self.halt()
        self.advance(1)
        self.settle()

    @command
    def stop(self) -> None:
        self.halt()
        self.settle()

    def halt(self) -> None:
        self.status.task, self.moved_at, self.pace.running = None, None, False

    def pause(self) -> None:
        if self.pace.running:
            self.pace.running = False
            self.settle()
