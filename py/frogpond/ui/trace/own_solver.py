"""A visitor's own solver, handed from the tab that ran it to the race. Only its steps cross."""

from typing import NamedTuple

from frogpond.backtrack.sources import Recording
from frogpond.frog.boards.position import Position


class RecordedSolver(NamedTuple):
    title: str
    start: Position
    recording: Recording


class OwnSolver:
    """Shared through the context, for as long as the page is open."""

    def __init__(self) -> None:
        self.latest: RecordedSolver | None = None

    def enter(self, title: str, start: Position, recording: Recording) -> None:
        self.latest = RecordedSolver(title, start, recording)
