"""How other people's code is run: in another interpreter, from which only bytes come back.

An entry point is named "package.module:function". It is called there with a request, which is
anything that JSON can carry, and a function that sends one message at once. There it is
confined: by a worker in the page, and as docs/reference/confinement.md says on the command line.
"""

from collections.abc import Callable
from typing import Literal, Protocol, TypeAlias

Send: TypeAlias = Callable[[bytes], None]
Ending: TypeAlias = Literal["returned", "stopped", "crashed", "flooded"]

MAX_MEMORY_BYTES = 512 * 2**20
# A run whose messages pile up beyond this is ended as "flooded".
MAX_UNREAD_BYTES = 64 * 2**20
# In the page, sending waits rather than go faster than this: each message interrupts a frame.
MESSAGES_A_SECOND = 500


class Run(Protocol):
    def take(self) -> bytes | None:
        """The next message, if one has come. The code that ran may have forged it.

        Raises BadInput if the code cannot be run here at all.
        """

    def stop(self) -> None: ...

    @property
    def seconds(self) -> float:
        """For how long the entry point has run. Starting Python does not count."""

    @property
    def ending(self) -> Ending | None:
        """None while it runs, and while there are messages to take."""


class Sandbox(Protocol):
    def start(self, entry: str, request: object) -> Run:
        """In a fresh interpreter, so that no run can touch another."""

    def warm(self, entry: str) -> None:
        """Get an interpreter ready for a start that is likely to come."""
