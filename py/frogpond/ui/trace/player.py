"""Playing a trace by a clock: the part that does it, and a mode that has one."""

from collections.abc import Callable

from frogpond.ui.commands import command
from frogpond.ui.mode import Mode
from frogpond.ui.status import StatusBar
from frogpond.ui.trace.pace import Batch, Pace

# Between its redraws a blurred search paints nothing, so it may have more of each frame.
SPARE_SECONDS = 0.0025


class Player:
    def __init__(
        self,
        status: StatusBar,
        advance: Callable[[int], None],
        settle: Callable[[], None],
        cells: int = 0,
    ) -> None:
        """`advance` takes up to that many steps, and stops the pace if there is a reason to.

        `settle` brings all that is on show up to date, which means redrawing that many `cells`.
        """
        self.status, self.now, self.settle = status, status.now, settle
        self._advance, self._cells = advance, cells
        self.pace, self.batch = Pace(), Batch(self.now)
        # When the step on show was taken, if it is to be animated.
        self.moved_at: float | None = None
        self._redrawn = False

    @property
    def working(self) -> bool:
        return self.pace.running or self.status.task is not None

    @property
    def blurred(self) -> bool:
        """Whether the search is moving too fast for single steps to mean anything."""
        return self.pace.blurred or self.status.task is not None

    def work(self, deadline: float) -> bool:
        if self.status.task:
            return self.status.work(deadline)
        if self.pace.blurred:
            changed = self._work_in_a_blur(deadline)
        else:
            changed = self.pace.running and self._take_due_steps(deadline)
        if changed:
            self.settle()
        return changed

    def _work_in_a_blur(self, deadline: float) -> bool:
        """A redraw has two frames to itself: one for the page's HTML, and one for its pictures."""
        painting, self._redrawn = self._redrawn, self.pace.time_to_show(self.now(), self._cells)
        if not (painting or self._redrawn):
            self._take_due_steps(deadline + SPARE_SECONDS)
        return self._redrawn or not self.pace.running

    def _take_due_steps(self, deadline: float) -> bool:
        """Returns whether any were due."""
        left = due = self.pace.steps_due(self.now())
        while left > 0 and self.pace.running:
            left -= self.batch.run(self._advance, left)
            if self.now() >= deadline:
                break
        return due > 0

    def set_speed(self, speed: str) -> None:
        self.pace.set_speed(speed)
        if not self.status.task:
            self.settle()

    def step_forward(self) -> None:
        self.halt()
        self._advance(1)
        self.settle()

    def stop(self) -> None:
        self.halt()
        self.settle()

    def halt(self) -> None:
        self.status.task, self.moved_at, self.pace.running = None, None, False

    def pause(self) -> None:
        if self.pace.running:
            self.pace.running = False
            self.settle()


class PlayerMode(Mode):
    """Passes to its player what the page asks of any mode that shows a trace."""

    player: Player
    # The key of the cell, row or node that is being pointed at.
    pointed = ""

    @property
    def working(self) -> bool:
        return self.player.working

    def work(self, deadline: float) -> bool:
        return self.player.work(deadline)

    def pause(self) -> None:
        self.player.pause()

    @command
    def stop(self) -> None:
        self.player.stop()

    @command
    def step_forward(self) -> None:
        self.player.step_forward()

    @command
    def set_speed(self, speed: str) -> None:
        self.player.set_speed(speed)

    @command
    def point(self, key: str = "") -> None:
        self.pointed = key
