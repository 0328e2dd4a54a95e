"""Life's status bar: short work is done at once, and read-only work keeps the task in hand."""

from collections.abc import Callable
from typing import TypeVar

from frogpond.jobs import Job
from frogpond.ui.status import StatusBar, Task
from frogpond.words import say

T = TypeVar("T")

# Work that is over this soon is done at once: a form can then show its refusal.
AT_ONCE_SECONDS = 0.03


class LifeStatusBar(StatusBar):
    _waiting: Task | None = None
    _edit: Task | None = None

    @property
    def editing(self) -> bool:
        return self.task is not None and self.task is self._edit

    def attempt(self, job: Job[T], label: str, then: Callable[[T], None] = lambda _: None) -> None:
        """In place of any other task."""
        self.drop_task()
        self._start(job, label, then)

    def edit(self, job: Job[T], then: Callable[[T], None]) -> None:
        self.attempt(job, say("Editing"), then)
        self._edit = self.task

    def after_any_edit(
        self, job: Job[T], label: str, then: Callable[[T], None] = lambda _: None
    ) -> None:
        """In place of any other task. But what has just been drawn is not lost to it."""
        if self.editing:
            self._waiting = Task(job, label, then, self.now())
        else:
            self.attempt(job, label, then)

    def meanwhile(
        self, job: Job[T], label: str, then: Callable[[T], None] = lambda _: None
    ) -> None:
        """For work that changes nothing. The task in hand waits for it, and then goes on."""
        self._waiting = self._waiting or self.task
        self._start(job, label, then)

    def drop_task(self) -> None:
        self.task = self._waiting = None

    def work(self, deadline: float) -> bool:
        try:
            return super().work(deadline)
        finally:
            if not self.task:
                self.task, self._waiting = self._waiting, None

    def _start(self, job: Job[T], label: str, then: Callable[[T], None]) -> None:
        self.begin(job, label, then)
        if not self.work(self.now() + AT_ONCE_SECONDS):
            self.tell(f"{label}…", about=lambda: self.task is None)
