"""Grades one submission, or a class of them side by side.

These jobs yield None while they wait for the code, and a number while they have work in hand.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from functools import partial
from itertools import count
from typing import NamedTuple

from frogpond.course.calls import INTERFACES, Call, Reply, origin_in
from frogpond.course.grading import checks
from frogpond.course.grading.boards import Cases, cases_for
from frogpond.course.grading.checks import CHECKS, TESTS, Known, Test
from frogpond.course.grading.code import AS_GIVEN, FROM_ONE, LOADS, NO_COLLECTIONS, Breach, Code
from frogpond.course.grading.copies import grams_of, near_copies
from frogpond.course.grading.likeness import alike
from frogpond.course.grading.results import Check, Failure, Report, Result
from frogpond.course.grading.rubric import COURSE, Rubric
from frogpond.course.grading.searches import Searches
from frogpond.course.grading.session import Attempt, Session
from frogpond.course.grading.steps import Trial, trouble_with
from frogpond.course.grading.submissions import Language, Submission
from frogpond.course.isolation import Sandbox
from frogpond.course.running import BACKSTOP_SECONDS, Program
from frogpond.course.watching.watch import NO_DETAILS, Watch
from frogpond.errors import BadInput, printable
from frogpond.jobs import Job, part_of
from frogpond.words import listed, say

# The clock allows a call one second more for so much of its work.
WORK_A_SECOND = 100_000
# By then a search that goes round in a circle has been round it many times.
WORK_TO_SEE_A_CIRCLE = 500_000
SLICES_AT_A_TIME = 8
FILES_NAMED = 8
# Warnsdorff's rule often fails the frog on 6×6 and 7×7, and then solves far larger fields.
MOST_MISSES = 3
PRINTED_KEPT = 400


class Marking(NamedTuple):
    """Of one reading of a submission."""

    results: dict[str, Result]
    reach: int

    @property
    def report(self) -> Report:
        return Report("", list(self.results.values()), self.reach)


def grade(
    submission: Submission,
    language: Language,
    sandbox: Sandbox,
    rubric: Rubric = COURSE,
    seconds: float | None = None,
) -> Job[Report]:
    """`seconds` replaces the clock's distant limit on a call. Raises BadInput for a bad piece."""
    cases = yield from part_of(cases_for(rubric.piece), 0, 0)
    weighed = weighed_checks(rubric, cases)
    try:
        code = language.read(submission.files)
    except BadInput as error:
        failure = Failure((), say("Code that implements the five interfaces."), str(error))
        return ungraded(
            submission.name, sorted(weighed, key=lambda c: c.name != LOADS.name), failure
        )

    def limit(call: Call | None) -> float:
        return seconds or BACKSTOP_SECONDS + (call.work // WORK_A_SECOND if call else 0)

    known = Known(cases, Searches(code.literal), code.literal)
    side = cases.tours[0].board.rows
    session = Session(sandbox, code.program, limit, size=side, most_misses=MOST_MISSES)
    with closing(session):
        yield from session.load(
            upcoming(TESTS, known, known.searches.larger(cases)), session.loading
        )
        report = (yield from _best_reading(code, session, known, weighed)).report
    results = []
    for result in report.results:
        results.append((yield from _with_the_judge(result, code.program, sandbox, limit(None))))
    fingerprint = code.fingerprint()
    yield 0
    note = say("The clock stopped a call, so a quicker machine might give other marks.")
    return report._replace(
        name=submission.name,
        results=results,
        notes=[*[note] * session.ran_out_of_time, *_worth_a_look(code, session)],
        fingerprint=fingerprint,
        grams=grams_of(code.units()),
    )


def weighed_checks(rubric: Rubric, cases: Cases) -> list[Check]:
    """A piece with a tour of every small field has nothing to try for no tour."""
    known = Known(cases, Searches(str), str)
    idle = [test.check.name for test in TESTS if not any(test.trials(known))]
    return rubric.weighed(CHECKS, without=idle)


def ungraded(name: str, checks: Sequence[Check], failure: Failure) -> Report:
    """The first check failed, and so no other can be tried."""
    first, *others = checks
    return Report(name, [Result(first, failure), *(Result(c, cause=first.name) for c in others)])


def _best_reading(code: Code, session: Session, known: Known, weighed: list[Check]) -> Job[Marking]:
    """It may count from 0, misread its field, or mark a cell only as it leaves.

    Each is tried if it may help.
    """
    classes = {name: str(own) for name, own in (session.loading.classes or {}).items()}
    breaches = [*_loading(code, session), *code.breaches(classes), *_from_a_compiler(code, session)]
    barred = {name: one.rule.name for one in breaches[::-1] for name in one.bars}
    yield 0

    def marked(searches: Searches) -> Job[Marking]:
        spelt = partial(code.spelt, classes=classes)
        examiner = Examiner(session, known._replace(searches=searches), spelt, code.program)
        larger = searches.larger(known.cases)
        found = yield from examiner.marking(TESTS, weighed, larger, barred)
        broken = {
            one.rule.name: one.failure
            for one in (*_allowed_for(session, searches), *breaches[::-1])
        }
        rules = {one.name: Result(one, broken.get(one.name)) for one in weighed if one.is_rule}
        return found._replace(results=rules | found.results)

    searches = known.searches
    best = yield from marked(searches)
    origins = [1]
    if best.results[checks.tour.check.name].status != "passed" and not origin_in(session.replies):
        other = yield from marked(searches._replace(origin=0))
        origins.append(0)
        if _merit(other) > _merit(best):
            best, searches = other, searches._replace(origin=0)
    for origin in origins:
        has_slipped = any(one.failure for one in best.results.values())
        if has_slipped and any("stored" in one.facts for one in session.replies):
            inside = searches._replace(origin=origin, looks_inside=True)
            other = yield from marked(inside)
            # Or a misreading that this check does not meet would cost nothing.
            if other.results[checks.read_token.check.name].failure and _merit(other) > _merit(best):
                best, searches = other, inside
    limits = (checks.exact_count.check.name, checks.path_without_tour.check.name)
    if any(result.failure for name, result in best.results.items() if name in limits):
        best = max(best, (yield from marked(searches._replace(leaves=True))), key=_merit)
    return best


def _merit(marking: Marking) -> int:
    """Not its points, so that which reading is taken does not depend on the teacher's."""
    return sum(one.status == "passed" for one in marking.results.values())


def _loading(code: Code, session: Session) -> Iterator[Breach]:
    """A class that is missing after trouble in loading is put down to that trouble."""
    loading = session.loading
    for trouble in loading.troubles[:1]:
        missing = set(INTERFACES).difference(loading.classes or ())
        if "Field" in missing:
            missing.add("SolveFrogField")
        failure = Failure((), code.should_load(trouble), trouble_with(trouble))
        yield Breach(LOADS, _placed(failure, trouble, code.program), frozenset(missing))


def _allowed_for(session: Session, searches: Searches) -> Iterator[Breach]:
    if not searches.origin:
        got = say("They count from 0. The other checks allow for that.")
        yield Breach(FROM_ONE, Failure((), say("The first cell is (1,1)."), got))
    properties = (slip.text for slip in session.loading.slips if slip.kind == "property")
    if names := sorted({printable(text[:60]) for text in properties}):
        got = say("Not methods: {names}. The other checks allow for that.", names=listed(names, 6))
        yield Breach(AS_GIVEN, Failure((), say("Methods, which are called with brackets."), got))


def _from_a_compiler(code: Code, session: Session) -> Iterator[Breach]:
    """In a language that has one, it says what the code borrows and what it declares."""
    stack = say("A stack of your own: linked nodes, or a plain array and an index.")
    kinds: dict[str, tuple[Check, str, list[str]]] = {
        "stack": (NO_COLLECTIONS, stack, ["JumpsStack"]),
        "collection": (NO_COLLECTIONS, say("Collections of your own, not the library’s."), []),
        "library": (NO_COLLECTIONS, say("No library class, beyond the language’s own."), []),
        "altered": (AS_GIVEN, say("The five interfaces, unchanged."), []),
    }
    for kind, (rule, expected, bars) in kinds.items():
        if slips := [slip for slip in session.loading.slips if slip.kind == kind]:
            got = printable("; ".join(slip.text for slip in slips)[:600])
            failure = Failure((), expected, got, *code.program.locate(slips[0].place))
            yield Breach(rule, failure, frozenset(bars))


def _worth_a_look(code: Code, session: Session) -> Iterator[str]:
    slips = session.loading.slips
    for slip in [slip for slip in slips if slip.kind == "uncompiled"][:FILES_NAMED]:
        path, line = code.program.locate(slip.place)
        message = "{file}, line {line}, does not compile, and was left out: {text}"
        yield printable(say(message, file=path[:200], line=line, text=slip.text[:300]))


def _placed(failure: Failure, reply: Reply, program: Program) -> Failure:
    path, line = program.locate(reply.place)
    return failure._replace(path=path, line=line)


def upcoming(tests: Iterable[Test], known: Known, larger: Iterable[Trial]) -> Iterator[Trial]:
    """If all goes well from here on."""
    unpassed = set(known.unpassed)
    for test in tests:
        if test.check.name in unpassed or (test.needs and unpassed.issuperset(test.needs)):
            unpassed.add(test.check.name)
        else:
            yield from test.trials(known._replace(unpassed=unpassed))
    if checks.tour.check.name not in unpassed:
        yield from larger


class Examiner(NamedTuple):
    """Takes a session through some checks."""

    session: Session
    known: Known
    spelt: Callable[[Call], str]
    program: Program
    # Whether one trial can leave something behind that spoils another.
    shares_state: bool = True

    def marking(
        self,
        tests: Sequence[Test],
        weighed: Sequence[Check],
        larger: Sequence[Trial],
        barred: Mapping[str, str],
    ) -> Job[Marking]:
        """`barred` gives, for an interface that earns nothing, the rule that says why."""
        worth = {check.name: check for check in weighed}
        results = {
            name: Result(check, cause=barred[check.interface])
            for name, check in worth.items()
            if check.interface in barred
        }
        unpassed = set(results)
        borrowed = {name for name in results if results[name].cause == NO_COLLECTIONS.name}
        known = self.known._replace(unpassed=unpassed)

        def cause_among(names: Iterable[str]) -> str:
            return next((results[n].cause or n for n in names if n in unpassed), "")

        for done, test in enumerate(tests):
            if (name := test.check.name) in results or name not in worth:
                continue
            failure, cause = None, cause_among(test.needs)
            if not (test.needs and unpassed.issuperset(test.needs)):
                later = partial(upcoming, tests[done:], known, larger)
                failure = yield from self._failure(test, known, later)
                # A library's stack earns nothing, but it works.
                suspects = (n for n in test.uses if n not in borrowed)
                cause = cause_among(suspects) if failure else ""
            results[name] = Result(worth[name], None if cause else failure, cause)
            if failure or cause:
                unpassed.add(name)
        reach = (yield from self._reach(larger)) if known.passed(checks.tour) else 0
        return Marking({name: results[name] for name in worth if name in results}, reach)

    def _failure(
        self, test: Test, known: Known, later: Callable[[], Iterable[Trial]]
    ) -> Job[Failure | None]:
        insists = self.shares_state and bool(test.check.points)
        for trial in test.trials(known):
            made = yield from self.session.attempt(trial, later, insists)
            if made.objection and trial.second_chance:
                trial = trial.second_chance
                made = yield from self.session.attempt(trial, later, insists)
            if made.objection:
                return self._described(trial, made)
        return None

    def _described(self, trial: Trial, made: Attempt) -> Failure:
        steps = trial.steps[: len(made.heard)]
        step, reply = steps[-1], made.heard[-1].reply
        called = tuple(self.spelt(one.call) for one in steps)
        replay = step.case and self.known.searches.replay(step.case)
        failure = Failure(called, step.expected or say("It runs to its end."), made.objection)
        printed = "".join(one.printed for one in made.heard)[-PRINTED_KEPT:]
        failure = failure._replace(replay=replay, printed=printed)
        return _placed(failure, reply, self.program) if not step.call.watch else failure

    def _reach(self, larger: Sequence[Trial]) -> Job[int]:
        cases = self.known.cases
        reach, misses = cases.tours[0].board.rows, 0
        for done, (case, trial) in enumerate(zip(cases.larger, larger, strict=True)):
            later = partial(iter, larger[done:])
            if not (yield from self.session.attempt(trial, later, False)).objection:
                reach, misses = case.board.rows, 0
            elif (misses := misses + 1) == MOST_MISSES:
                break
        return reach


def _with_the_judge(
    result: Result, program: Program, sandbox: Sandbox, seconds: float
) -> Job[Result]:
    """A failed search is made again and watched, to say where it first went wrong."""
    failure, is_about_one_search = result.failure, result.check.name not in checks.NOT_ONE_SEARCH
    if not (failure and failure.replay and is_about_one_search):
        return result
    setup = failure.replay.setup._replace(details_from=NO_DETAILS, seconds=seconds)
    # The clock stands still, so that the judge says the same on any machine.
    watch = Watch(
        sandbox, program, setup._replace(work=min(setup.work, WORK_TO_SEE_A_CIRCLE)), float
    )
    with closing(watch.job()) as job:
        for slices in count(1):
            try:
                next(job)
            except StopIteration as stop:
                outcome = stop.value
                break
            if watch.idle or not slices % SLICES_AT_A_TIME:
                yield None if watch.idle else 0
    if not outcome.fault or not outcome.line:
        return result
    return result._replace(
        failure=failure._replace(got=outcome.reason, path=outcome.file, line=outcome.line)
    )


def grade_class(
    jobs: Sequence[Job[Report]],
    at_once: int,
    reports: list[Report],
    rest: Callable[[], None] = lambda: None,
) -> Job[None]:
    """Adds each report as it comes, so that a run which is stopped keeps what it has.

    It calls `rest` whenever all the jobs are waiting for their code.
    """
    waiting, running = list(reversed(jobs)), list[Job[Report]]()
    try:
        while waiting or running:
            while waiting and len(running) < at_once:
                running.append(waiting.pop())
            is_busy = False
            for job in list(running):
                try:
                    is_busy |= next(job) is not None
                except StopIteration as stop:
                    reports.append(stop.value)
                    running.remove(job)
                    is_busy = True
            if not is_busy:
                rest()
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
