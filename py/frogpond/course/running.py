"""Has a language's runner run a program in a sandbox, and reads its record as it comes."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple, TypeAlias

from frogpond.course.isolation import Ending, Sandbox
from frogpond.course.record import MAX_FILES, Event, Reader, file_and_line
from frogpond.errors import BadInput
from frogpond.words import say

# A script is any program at all. The others are written for us, or for the course.
Kind: TypeAlias = Literal["script", "solver", "problem", "submission", "log"]

# A unit of work is one round of a loop, or one call, in the program's own code.
USUAL_WORK = 30_000_000
# Only for one huge built-in call, or a machine that has all but stopped.
BACKSTOP_SECONDS = 120.0


class Program(NamedTuple):
    kind: Kind
    # The text of each by its name. The first is the one that is run.
    files: dict[str, str]
    # The entry point of its language's runner. A log needs none.
    runner: str = ""

    def locate(self, place: int) -> tuple[str, int]:
        """The file and the line."""
        index, line = file_and_line(place)
        return ([*self.files][index], line) if line and index < len(self.files) else ("", 0)


class Stream:
    """One run. `keep` is given each message as it came."""

    def __init__(
        self,
        sandbox: Sandbox,
        program: Program,
        options: Mapping[str, object],
        seconds: float,
        keep: Callable[[bytes], None] | None = None,
    ) -> None:
        if len(program.files) > MAX_FILES:
            raise BadInput(say("A program may have up to {n} files.", n=MAX_FILES))
        request = {"kind": program.kind, "files": program.files, **options}
        self._run = sandbox.start(program.runner, request)
        self._reader, self._seconds, self._keep = Reader(), seconds, keep
        # Set while it waits for the code, so that whoever reads it can do something else.
        self.idle = False

    def take(self) -> list[Event]:
        """What has come since last time. Raises Garbled."""
        if self._run.seconds > self._seconds:
            self._run.stop()
        message = self._run.take()
        self.idle = message is None
        if message and self._keep:
            self._keep(message)
        return self._reader.read(message) if message else []

    @property
    def seconds(self) -> float:
        return self._run.seconds

    @property
    def ending(self) -> Ending | None:
        return self._run.ending

    def stop(self) -> None:
        self._run.stop()
