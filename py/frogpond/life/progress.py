"""Jobs within jobs."""

from typing import TypeVar

from frogpond.jobs import Job

T = TypeVar("T")


def part_of(job: Job[T], start: float, end: float) -> Job[T]:
    """The same job, with its progress reported as a stretch of a longer one's."""
    reached = 0.0
    while True:
        try:
            reached = next(job) or reached
        except StopIteration as stop:
            result: T = stop.value
            return result
        yield start + (end - start) * reached
