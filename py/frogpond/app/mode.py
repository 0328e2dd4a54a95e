"""What every mode has: commands, a status line, and at most one long task."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, TypeVar

from frogpond.app.links import Fields, Link
from frogpond.errors import BadInput
from frogpond.jobs import Job
from frogpond.words import say

if TYPE_CHECKING:
    from frogpond.app.shell import Shell

T = TypeVar("T")
Method = TypeVar("Method", bound=Callable[..., None])


# A name, which pasted text lacks, and the content, which is None if it could not be read.
File = tuple[str, bytes | None]


def command(method: Method) -> Method:
    """Mark a method as one that a button, a key or a form may call, by name."""
    method.is_command = True  # type: ignore[attr-defined]
    return method


class Offer(NamedTuple):
    """A button under the status line, for the obvious thing to do next."""

    label: str
    command: str
    value: str = ""


@dataclass
class Task:
    job: Job[Any]
    label: str
    then: Callable[[Any], None]
    began: float
    # The page is "busy" until it has done what its link asked for.
    for_link: bool = False
    progress: float | None = None


class Mode:
    name: ClassVar[str]
    tab: ClassVar[str]
    max_file_bytes: ClassVar[int] = 0

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell
        self.status = ""
        self.offer: Offer | None = None
        self.task: Task | None = None

    @classmethod
    def from_link(cls, shell: "Shell", fields: Fields) -> "Mode":
        raise NotImplementedError

    @classmethod
    def resumed(cls, shell: "Shell") -> "Mode":
        """What the mode's tab opens on."""
        return cls.from_link(shell, {})

    def link(self) -> Link:
        raise NotImplementedError

    def links_to_share(self) -> list[tuple[str, Link]]:
        """Each way to share what is on screen, with the label of its button."""
        return [(say("Copy link"), self.link())]

    def open_files(self, files: list[File]) -> None:
        """Take what was dropped, picked or pasted."""
        raise BadInput(say("Files cannot be opened here."))

    def tell(self, status: str, offer: Offer | None = None) -> None:
        self.status, self.offer = status, offer

    def now(self) -> float:
        return self.shell.platform.clock()

    def begin(self, job: Job[T], label: str, then: Callable[[T], None]) -> None:
        self.task = Task(job, label, then, self.now())

    @property
    def working(self) -> bool:
        """Whether the mode needs frames to make progress."""
        return self.task is not None

    def work(self, deadline: float) -> bool:
        """Work until the deadline. Returns whether there is anything new to show."""
        while task := self.task:
            try:
                task.progress = next(task.job)
            except StopIteration as stop:
                self.task = None
                task.then(stop.value)
                return True
            except BadInput:
                self.task = None
                raise
            if self.now() >= deadline:
                break
        return False

    @command
    def stop(self) -> None:
        if self.task:
            self.task = None
            self.tell(say("Stopped."))

    def pause(self) -> None:
        """The page was hidden, or another mode took over."""
