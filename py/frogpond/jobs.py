"""Long work is a generator that yields often, so that whoever runs it can slice it or drop it."""

from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

# Yields its progress from 0 to 1, or None where it cannot know, and returns its result.
Job: TypeAlias = Generator[float | None, None, T]
Clock: TypeAlias = Callable[[], float]


def finish(job: Job[T], report: Callable[[float | None], None] | None = None) -> T:
    """Run a job to its end."""
    while True:
        try:
            progress = next(job)
        except StopIteration as stop:
            result: T = stop.value
            return result
        if report:
            report(progress)


def within(seconds: float, clock: Clock, job: Job[T]) -> Job[T | None]:
    """The same job, given up with None once it has worked for that long."""
    spent = 0.0
    while spent <= seconds:
        began = clock()
        try:
            progress = next(job)
        except StopIteration as stop:
            result: T = stop.value
            return result
        spent += clock() - began
        yield progress
    return None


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
