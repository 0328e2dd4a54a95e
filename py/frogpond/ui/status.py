"""The status bar that a mode and its parts share: one message, and at most one long task."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from frogpond.errors import BadInput
from frogpond.jobs import Clock, Job

T = TypeVar("T")


class Offer(NamedTuple):
    """A button under the status line, for the obvious thing to do next."""

    label: str
    command: str
    value: str = ""
    primary: bool = False


class Fact(Generic[T]):
    """What the page says must be true now: a fact lasts only while its subject stays the same."""

    def __init__(self, value: T, about: Callable[[], object]) -> None:
        self._value, self._about, self._subject = value, about, about()

    @property
    def holds(self) -> bool:
        return self._about() == self._subject

    @property
    def value(self) -> T | None:
        return self._value if self.holds else None


@dataclass
class Task:
    job: Job[Any]
    label: str
    then: Callable[[Any], None]
    began: float
    # The page is "busy" until it has done what its link asked for.
    for_link: bool = False
    progress: float | None = None


class StatusBar:
    def __init__(self, clock: Clock) -> None:
        self.now = clock
        self.text = ""
        # What a screen reader adds to the status, for what others can see on the board.
        self.spoken = ""
        self.offer: Offer | None = None
        self.task: Task | None = None
        # Raises BadInput, in a mode whose task in hand must not be dropped for another.
        self.before_task: Callable[[], None] = lambda: None
        self._claim: Fact[str] | None = None

    def tell(
        self,
        text: str,
        offer: Offer | None = None,
        spoken: str = "",
        about: Callable[[], object] | None = None,
    ) -> None:
        """The message is withdrawn as soon as `about` gives something else than it does now."""
        self.text, self.offer, self.spoken = text, offer, spoken
        self._claim = Fact(text, about) if about else None

    @property
    def is_outdated(self) -> bool:
        return self._claim is not None and not self._claim.holds

    def begin(self, job: Job[T], label: str, then: Callable[[T], None]) -> None:
        self.before_task()
        self.task = Task(job, label, then, self.now())

    def work(self, deadline: float) -> bool:
        """Work until the deadline. Returns whether there is anything new to show."""
        while task := self.task:
            try:
                task.progress = next(task.job)
            except StopIteration as stop:
                self.task = None
                task.then(stop.value)
                if sequel := self.task:
                    sequel.for_link = task.for_link
                return True
            except BadInput:
                self.task = None
                raise
            if self.now() >= deadline:
                break
        return False
