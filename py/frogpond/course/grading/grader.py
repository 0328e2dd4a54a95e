"""Grades one submission, or a class of them side by side."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from contextlib import closing
from typing import NamedTuple

from frogpond.course.grading import rules
from frogpond.course.grading.checks import CHECKS, tour, tour_of
from frogpond.course.grading.copies import Grams, Similar, grams_of, near_copies, python_code
from frogpond.course.grading.likeness import alike, fingerprint
from frogpond.course.grading.session import Session
from frogpond.course.grading.sources import CLASSES, program_in
from frogpond.course.grading.steps import Check, Failure, Step
from frogpond.course.grading.submissions import Submission
from frogpond.course.isolation import Sandbox
from frogpond.errors import BadInput
from frogpond.jobs import Job, part_of
from frogpond.words import say

DRIVER = "frogpond.course.grading.inside.driver:main"
# For each call: a hundred times what plain backtracking needs on 5×5.
# Python is two or three times slower in the page.
SECONDS = 1.5
PAGE_SECONDS = 3 * SECONDS
# The larger fields get this share of the limit each. Most honest solvers use it all up on one.
REACH_PATIENCE = 2 / 15
LARGEST_SCORED = 5
REACH_SIZES = (6, 7, 8, 10, 15, 20, 30)


class Result(NamedTuple):
    check: Check
    failure: Failure | None = None
    # The name of the failed check on whose account this one was skipped.
    cause: str = ""

    @property
    def status(self) -> str:
        return "skipped" if self.cause else "failed" if self.failure else "passed"

    @property
    def points(self) -> int:
        """Keeping a rule earns nothing, and breaking it costs as much as a check."""
        return -(self.status == "failed") if self.check.is_rule else int(self.status == "passed")

    @property
    def line(self) -> int | None:
        return (self.failure and self.failure.line) or None


class Report(NamedTuple):
    name: str
    results: list[Result]
    # The side of the largest field that it solved in `reach_seconds`, or 0.
    reach: int = 0
    reach_seconds: float = 0
    # What the teacher should look at.
    notes: Sequence[str] = ()
    fingerprint: Hashable = None
    same_as: Sequence[str] = ()
    # The platform's, for the student.
    id: str | None = None
    # The paths of those that were graded: none, if there was nothing to grade.
    files: Sequence[str] = ()
    grams: Grams = frozenset()
    similar_to: Sequence[Similar] = ()

    def named(self, status: str) -> list[str]:
        return [result.check.name for result in self.results if result.status == status]

    @property
    def out_of(self) -> int:
        return sum(not result.check.is_rule for result in self.results)

    @property
    def points(self) -> int:
        return max(0, sum(result.points for result in self.results))

    @property
    def score(self) -> float:
        return self.points / self.out_of


def grade(submission: Submission, sandbox: Sandbox, seconds: float) -> Job[Report]:
    try:
        program = program_in(submission.files)
    except BadInput as error:
        failure = Failure((), say("Python code that defines the five interfaces."), str(error))
        return ungraded(submission.name, (*rules.RULES, *CHECKS), failure)
    borrowed, plagiarism = rules.borrowed(program)
    yield 0
    collection = rules.library_collection(program)
    yield 0
    likeness = fingerprint(program)
    yield 0
    grams = grams_of(python_code(program))
    modules = {name: (one.path, one.source) for name, one in program.modules.items()}
    request = {"modules": modules, "homes": program.homes}
    scripts = scripts_of(CHECKS, lambda size: tour_of(size, (1, 1)))
    with closing(Session(sandbox, DRIVER, request, scripts, seconds)) as session:
        loaded = yield from session.load()
        expected = say(
            "It loads. A demo belongs under: {guard}", guard='if __name__ == "__main__":'
        )
        trouble = Failure((), expected, str(loaded), loaded.path, loaded.line)
        kept = (trouble if loaded.fault else None, plagiarism, collection)
        results = [Result(*outcome) for outcome in zip(rules.RULES, kept, strict=True)]
        barred = dict.fromkeys(borrowed, rules.OWN_WORK.name)
        if loaded.fault:
            barred |= dict.fromkeys(_missing(session.classes), rules.LOADS.name)
        report = yield from examine(submission.name, CHECKS, session, results, barred)
    return report._replace(fingerprint=likeness, grams=grams)


def _missing(loaded: Iterable[str]) -> set[str]:
    missing = set(CLASSES).difference(loaded)
    return missing | {"Field"} if "SolveFrogField" in missing else missing


def ungraded(name: str, checks: Sequence[Check], failure: Failure) -> Report:
    """The first check failed, and so no other can be tried."""
    first, *others = checks
    return Report(name, [Result(first, failure), *(Result(c, cause=first.name) for c in others)])


def scripts_of(checks: Sequence[Check], tour: Callable[[int], Iterable[Step]]) -> list[list[Step]]:
    """The checks' steps, and then those that try the larger fields."""
    larger = [list(tour(size)) for size in REACH_SIZES]
    hurried = [[first._replace(patience=REACH_PATIENCE), *rest] for first, *rest in larger]
    return [list(check.steps()) for check in checks] + hurried


def examine(
    name: str,
    checks: Sequence[Check],
    session: Session,
    earlier: Iterable[Result] = (),
    barred: Mapping[str, str] = {},
) -> Job[Report]:
    """`barred` gives, for an interface that cannot be tried, the check that says why."""
    results = {result.check.name: result for result in earlier}

    def cause_among(names: Iterable[str]) -> str:
        causes = (results[name].cause or name for name in names if results[name].status != "passed")
        return next(causes, "")

    for done, check in enumerate(checks):
        if cause := barred.get(check.interface) or cause_among(check.needs):
            yield from session.skip_next()
            results[check.name] = Result(check, cause=cause)
            continue
        failure = yield from part_of(session.try_next(), *[done / len(checks)] * 2)
        cause = cause_among(n for n in check.uses if failure and results[n].failure)
        results[check.name] = Result(check, None if cause else failure, cause)
    reach = LARGEST_SCORED if results[tour.name].status == "passed" else 0
    for size in REACH_SIZES if reach else ():
        if (yield from session.try_next()):
            break
        reach = size
    return Report(name, list(results.values()), reach, session.seconds * REACH_PATIENCE)


def grade_class(jobs: Sequence[Job[Report]], at_once: int, reports: list[Report]) -> Job[None]:
    """Adds each report as it comes, so that a run which is stopped keeps what it has."""
    waiting, running = list(reversed(jobs)), list[Job[Report]]()
    try:
        while waiting or running:
            if waiting and len(running) < at_once:
                running.append(waiting.pop())
            for job in list(running):
                try:
                    next(job)
                except StopIteration as stop:
                    reports.append(stop.value)
                    running.remove(job)
            yield 1 - (len(waiting) + len(running)) / len(jobs)
    finally:
        for job in running:
            job.close()


def with_near_copies(reports: Sequence[Report]) -> Job[list[Report]]:
    found = yield from near_copies({report.name: report.grams for report in reports})
    return [report._replace(similar_to=found[report.name]) for report in reports]


def compared(reports: Sequence[Report]) -> list[Report]:
    """In order of name, and each knowing which others have the same code."""
    ordered = sorted(reports, key=lambda report: report.name.casefold())
    twins = alike({report.name: report.fingerprint for report in ordered})
    return [report._replace(same_as=twins[report.name]) for report in ordered]
