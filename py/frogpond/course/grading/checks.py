"""The checks on the five interfaces, as calls that any language can make.

A point is lost only for what the assignment says. So that one slip costs once, a check looks at
something that another is about only if that one passed.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from frogpond.course.calls import ROUND, Argument, Call, Kept, Made
from frogpond.course.grading.boards import Case, Cases
from frogpond.course.grading.code import RULES
from frogpond.course.grading.results import Check
from frogpond.course.grading.searches import Searches, goes_back, pushes
from frogpond.course.grading.steps import Heard, Literal, Step, Trial, shown, the_jump, unjudged
from frogpond.course.record import Value
from frogpond.words import phrase, say

# As deep as a tour of the largest field.
LONG_RUN = 900
# Enough for a stack that walks its whole length at every call.
WORK_FOR_A_LONG_RUN = 5_000_000


class Known(NamedTuple):
    """All that a check's trials depend on."""

    cases: Cases
    searches: Searches
    literal: Literal
    # The checks that failed or were skipped. The rest passed, or are hoped to.
    unpassed: Collection[str] = ()

    def passed(self, test: "Test") -> bool:
        return test.check.name not in self.unpassed

    def gives(self, call: Call, value: Value) -> Step:
        def objection(heard: Sequence[Heard]) -> str:
            got = heard[-1].reply
            is_right = got.facts.get("value", ...) == value
            return heard[-1].trouble or ("" if is_right else shown(got, self.literal))

        return Step(call, self.literal(value), objection)

    def gives_jump(self, call: Call, row: int, column: int) -> Step:
        """If jumps do not know their own cells, it is enough that it is the same object."""

        def objection(heard: Sequence[Heard]) -> str:
            facts = heard[-1].reply.facts
            is_right = facts.get("cell") == (row, column) or facts.get("is") == (f"jump{row}",)
            return heard[-1].trouble or ("" if is_right else shown(heard[-1].reply, self.literal))

        return Step(call, the_jump(row, column), objection)


class Test(NamedTuple):
    """A check, and how it is made."""

    check: Check
    trials: Callable[[Known], Iterable[Trial]]
    # It is tried only if one of these passed.
    needs: tuple[str, ...] = ()
    # It is tried anyway. But if it fails after one of these did, that one is the likely cause.
    uses: tuple[str, ...] = ()


TESTS: list[Test] = []


def check(
    name: str, title: str, needs: Iterable[Test] = (), uses: Iterable[Test] = (), points: int = 1
) -> Callable[[Callable[[Known], Iterable[Trial]]], Test]:
    def added(trials: Callable[[Known], Iterable[Trial]]) -> Test:
        needed, used = (tuple(one.check.name for one in tests) for tests in (needs, uses))
        TESTS.append(Test(Check(name, title, points), trials, needed, used))
        return TESTS[-1]

    return added


def make(name: str, interface: str, *arguments: Argument) -> Step:
    return Step(Call("", interface, arguments, keep=name))


@check("Coordinate.x-and-y", phrase("x() is the row and y() the column"))
def coordinate(known: Known) -> Iterator[Trial]:
    steps = [make("a", "Coordinate", 2, 5), make("b", "Coordinate", 4, 1)]
    for name, row, column in ("a", 2, 5), ("b", 4, 1):
        steps += [known.gives(Call(name, "x"), row), known.gives(Call(name, "y"), column)]
    yield Trial(steps)


@check(
    "Coordinate.equal-by-value", phrase("Coordinates of one cell are equal"), [coordinate], points=0
)
def equal_by_value(known: Known) -> Iterator[Trial]:
    compared = (
        known.gives(Call("a", "equals", (Made("Coordinate", other),)), other == (2, 5))
        for other in ((2, 5), (2, 4), (3, 5), (5, 2))
    )
    yield Trial([make("a", "Coordinate", 2, 5), *compared])


@check("Coordinate.hashable", phrase("Equal coordinates have equal hashes"), [coordinate], points=0)
def hashable(known: Known) -> Iterator[Trial]:
    def objection(heard: Sequence[Heard]) -> str:
        differs = heard[-1].reply.facts != heard[-2].reply.facts
        return heard[-1].trouble or (say("Another number.") if differs else "")

    same = say("The same number for both.")
    hashes = Step(Call("a", "hash_code"), same), Step(Call("b", "hash_code"), same, objection)
    yield Trial([make("a", "Coordinate", 2, 5), make("b", "Coordinate", 2, 5), *hashes])


@check("JumpCoordinate.last-direction", phrase("A jump knows its cell and its direction"))
def jump(known: Known) -> Iterator[Trial]:
    """Any code for a direction will do, if it tells them apart. These are from 0 or from 1."""
    steps, ways = [], range(1, min(8, len(known.cases.tours[0].board.piece.jumps)))

    def objection(heard: Sequence[Heard]) -> str:
        *others, got = (one.reply for one in heard if one.call.name == "last_direction")
        is_taken = "value" in got.facts and any(got.facts == other.facts for other in others)
        return heard[-1].trouble or (shown(got, known.literal) if is_taken else "")

    expected = say("A different code for each direction.")
    # Far enough from the first row and column for a jump that is made from the cell before.
    for way in ways:
        steps += [make("jump", "JumpCoordinate", 4, 5, way)]
        steps += [Step(Call("jump", "last_direction"), expected, objection)]
    if known.passed(coordinate):
        steps += [known.gives(Call("jump", "x"), 4), known.gives(Call("jump", "y"), 5)]
    yield Trial(steps)


PUSH, POP, TOP, SIZE, IS_EMPTY = (
    Call("stack", name) for name in ("push", "pop", "top", "size", "is_empty")
)
NEW_STACK = make("stack", "JumpsStack")


def pushed(*rows: int) -> Iterator[Step]:
    """The jumps are to (1,2), (2,3) and so on."""
    for row in rows:
        yield make(f"jump{row}", "JumpCoordinate", row, row + 1, row % 3 + 1)
        yield Step(PUSH._replace(arguments=(Kept(f"jump{row}"),)))


def popped(known: Known, *rows: int) -> Iterator[Step]:
    return (known.gives_jump(POP, row, row + 1) for row in rows)


def holds(known: Known, jumps: int) -> Iterator[Step]:
    if known.passed(push):
        yield known.gives(SIZE, jumps)
    if known.passed(starts_empty):
        yield known.gives(IS_EMPTY, jumps == 0)


@check("JumpsStack.push", phrase("Each push adds one jump, to that stack alone"), uses=[jump])
def push(known: Known) -> Iterator[Trial]:
    steps = [NEW_STACK, known.gives(SIZE, 0), *pushed(1), known.gives(SIZE, 1)]
    steps += [*pushed(1), known.gives(SIZE, 2), make("other", "JumpsStack")]
    yield Trial([*steps, known.gives(Call("other", "size"), 0), known.gives(SIZE, 2)])


@check("JumpsStack.starts-empty", phrase("A stack is empty until a push"), uses=[jump, push])
def starts_empty(known: Known) -> Iterator[Trial]:
    yield Trial([NEW_STACK, known.gives(IS_EMPTY, True), *pushed(1), known.gives(IS_EMPTY, False)])


@check("JumpsStack.push-returns-the-jump", phrase("push() returns its jump"), uses=[jump, push])
def push_returns_the_jump(known: Known) -> Iterator[Trial]:
    *steps, last = pushed(1, 4)
    yield Trial([NEW_STACK, *steps, known.gives_jump(last.call, 4, 5)])


@check("JumpsStack.top", phrase("top() shows the latest jump and leaves it"), uses=[jump, push])
def top(known: Known) -> Iterator[Trial]:
    steps = [NEW_STACK, *pushed(1), known.gives_jump(TOP, 1, 2), *pushed(2, 3)]
    yield Trial([*steps, *[known.gives_jump(TOP, 3, 4)] * 2, *holds(known, 3)])


@check(
    "JumpsStack.last-in-first-out", phrase("pop() takes the latest jump"), uses=[jump, push, top]
)
def last_in_first_out(known: Known) -> Iterator[Trial]:
    steps = [NEW_STACK, *pushed(1, 2, 3), *popped(known, 3), *holds(known, 2)]
    if known.passed(top):
        steps.append(known.gives_jump(TOP, 2, 3))
    steps += [*pushed(4), *popped(known, 4, 2, 1), *holds(known, 0)]
    yield Trial([*steps, *pushed(5), *holds(known, 1), *popped(known, 5)])


@check("JumpsStack.pop-when-empty", phrase("pop() on an empty stack gives nothing"), uses=[push])
def pop_when_empty(known: Known) -> Iterator[Trial]:
    steps = [NEW_STACK, known.gives(POP, None), *holds(known, 0)]
    if known.passed(last_in_first_out):
        steps += [*pushed(1), *popped(known, 1), known.gives(POP, None), *holds(known, 0)]
    yield Trial(steps)


@check(
    "JumpsStack.top-when-empty", phrase("top() on an empty stack gives nothing"), [top], points=0
)
def top_when_empty(known: Known) -> Iterator[Trial]:
    yield Trial([NEW_STACK, known.gives(TOP, None)])


@check(
    "JumpsStack.long-run",
    phrase("Hundreds of pushes and pops keep their order"),
    [last_in_first_out],
)
def long_run(known: Known) -> Iterator[Trial]:
    knows_its_cell = known.passed(coordinate) and known.passed(jump)

    def objection(heard: Sequence[Heard]) -> str:
        each = heard[-1].reply.facts.get("each")
        for n, got in enumerate(each if isinstance(each, tuple) else (), 1):
            if got != (LONG_RUN + 1 - n, 1) if knows_its_cell else got is None:
                message = "Pop {n:,} gave: {got}. It should have given: {expected}."
                mine = the_jump(LONG_RUN + 1 - n, 1)
                match got:
                    case (int(row), int(column)):
                        return say(message, n=n, got=the_jump(row, column), expected=mine)
                return say(message, n=n, got=known.literal(got), expected=mine)
        return heard[-1].trouble

    pushing, popping = (
        call._replace(times=LONG_RUN, work=WORK_FOR_A_LONG_RUN)
        for call in (PUSH._replace(arguments=(Made("JumpCoordinate", (ROUND, 1, 1)),)), POP)
    )
    in_order = Step(popping, say("The jumps that were pushed, the latest first."), objection)
    yield Trial([NEW_STACK, Step(pushing), *holds(known, LONG_RUN), in_order, *holds(known, 0)])


PARTS = [coordinate, jump, push, starts_empty, top, last_in_first_out]
# Only a search that fails pops its stack to the bottom.
EMPTYING = [last_in_first_out, pop_when_empty]
FIELD_SIZE, MAX_TOKEN = Call("field", "size"), Call("field", "max_token")


_work = attrgetter("work")


def first_path(known: Known) -> Case:
    case = known.cases.tours[0]
    return case._replace(tokens=min(10, case.board.area // 2))


def looked_at(known: Known, case: Case, search: Step | None = None, **steps: Step) -> Trial:
    """Several checks look at the field of one search, which is then made only once."""
    solver, solving = known.searches.finds(case)
    looks = (FIELD_SIZE, MAX_TOKEN, Call("field", "read_token", solving.call.arguments[1:2]))
    return Trial([solver, search or solving, *(steps.get(c.name) or unjudged(c) for c in looks)])


@check("SolveFrogField.tour", phrase("It finds a tour"), uses=PARTS)
def tour(known: Known) -> Iterator[Trial]:
    yield looked_at(known, known.cases.tours[0])


@check(
    "SolveFrogField.partial-solve",
    phrase("Asked for part of a tour, it leaves a legal path"),
    uses=PARTS,
)
def partial(known: Known) -> Iterator[Trial]:
    case = first_path(known)
    yield looked_at(known, case, known.searches.finds(case, give_or_take=1)[-1])


def fields(known: Known, **steps: Step) -> Iterator[Trial]:
    for source, case in (tour, known.cases.tours[0]), (partial, first_path(known)):
        if known.passed(source):
            yield looked_at(known, case, unjudged(known.searches.call(case)), **steps)


@check(
    "Field.read-token", phrase("Each cell reads its token, or 0 if it has none"), [tour, partial]
)
def read_token(known: Known) -> Iterator[Trial]:
    for trial in fields(known):
        solver, search, *rest, start = trial.steps
        whole = known.searches.reads_well(search.call)
        yield Trial([solver, whole, *rest, known.gives(start.call, 1)])


@check("Field.max-token", phrase("A field knows how many tokens it has"), [tour, partial])
def max_token(known: Known) -> Iterator[Trial]:
    def objection(heard: Sequence[Heard]) -> str:
        count = len(known.searches.tokens(heard[1].reply))
        if got := known.gives(MAX_TOKEN, count).objection(heard):
            return say("{got}. There are {n} tokens.", got=got.rstrip("."), n=count)
        return ""

    yield from fields(known, max_token=Step(MAX_TOKEN, say("The number of tokens."), objection))


@check("Field.size", phrase("A field has the size that was asked for"), [tour, partial])
def field_size(known: Known) -> Iterator[Trial]:
    yield from fields(known, size=known.gives(FIELD_SIZE, known.cases.tours[0].board.rows))
    for case in known.cases.wider if known.passed(partial) else ():
        found = known.searches.finds(case, give_or_take=1)
        yield Trial([*found, known.gives(FIELD_SIZE, case.board.rows)])


@check("SolveFrogField.several-starts", phrase("It finds tours from other starts"), [tour])
def several_starts(known: Known) -> Iterator[Trial]:
    for case in known.cases.tours[1:]:
        yield Trial(known.searches.finds(case))
    # Plain backtracking need not finish a larger field, but if it does it must be right.
    for case in known.cases.larger[:1] if known.passed(field_size) else ():
        solver, search = known.searches.finds(case)
        yield Trial([solver, search._replace(objection=_if_it_ends(search))])


def _if_it_ends(step: Step) -> Callable[[Sequence[Heard]], str]:
    limits = ("work", "clock", "output")
    return lambda heard: "" if heard[-1].reply.failure in limits else step.objection(heard)


@check("SolveFrogField.no-tour", phrase("It says so where there is no tour"), [tour], EMPTYING)
def no_tour(known: Known) -> Iterator[Trial]:
    for case in known.cases.no_tours:
        yield Trial(known.searches.finds_none(case))


@check("SolveFrogField.exact-count", phrase("It leaves exactly as many tokens as asked"), [partial])
def exact_count(known: Known) -> Iterator[Trial]:
    tours = known.cases.tours
    case = min(tours[1:] or tours, key=_work) if known.passed(several_starts) else tours[0]
    for tokens in 1, 2, first_path(known).tokens, case.board.area - known.searches.leaves:
        yield Trial(known.searches.finds(case._replace(tokens=tokens)))


@check(
    "SolveFrogField.path-without-tour",
    phrase("It finds the longest paths of a small field"),
    [partial],
)
def path_without_tour(known: Known) -> Iterator[Trial]:
    """A solver that lacks a jump still finds tours, but not all of these."""
    slack = int(not known.passed(exact_count))
    for case in known.cases.longest if known.passed(field_size) else known.cases.longest[:1]:
        tokens = max((case.tokens or 0) - known.searches.leaves - slack, 1 + slack)
        yield Trial(known.searches.finds(case._replace(tokens=tokens), give_or_take=slack))


@check(
    "SolveFrogField.no-such-path",
    phrase("It says so where no path is that long"),
    [partial],
    EMPTYING,
)
def no_such_path(known: Known) -> Iterator[Trial]:
    slack = int(not known.passed(exact_count))
    has_cost_already = known.passed(tour) and not known.passed(no_tour)
    for case in known.cases.no_paths:
        asked = case._replace(tokens=(case.tokens or 0) + slack)
        yield Trial(known.searches.finds_none(asked, may_fail=has_cost_already))


@check("SolveFrogField.solves-again", phrase("One search does not spoil the next"), [tour])
def solves_again(known: Known) -> Iterator[Trial]:
    searches, cases = known.searches, known.cases
    solver, _ = searches.finds(cases.tours[0])
    hopeless = [searches.finds_none(one)[-1] for one in cases.no_tours[:1] if known.passed(no_tour)]
    short = [searches.finds(first_path(known), give_or_take=1)[-1]] * known.passed(partial)
    cheapest = min(cases.tours if known.passed(several_starts) else cases.tours[:1], key=_work)
    first = searches.finds(cheapest)[-1]
    again = short or [searches.finds(cases.tours[0])[-1]]
    yield Trial([solver, *short, first, *hopeless, *again, solver, *again])


@check(
    "SolveFrogField.backtracks",
    phrase("The search backtracks on the student’s own stack"),
    [tour, exact_count],
    PARTS,
    points=8,
)
def backtracks(known: Known) -> Iterator[Trial]:
    """Where there is no tour, a search has to go back. Unless it knows that without searching."""
    cases, solves = known.cases, known.passed(tour)
    hopeless = cases.no_tours if solves else []
    others = [*cases.no_paths * known.passed(partial), *(cases.larger[:2] + cases.tours) * solves]
    if not solves:
        others.append(cases.tours[0]._replace(tokens=cases.tours[0].board.area - 1))

    def objection(heard: Sequence[Heard]) -> str:
        searches = [one for one in heard if one.call.watch]
        if not (count := pushes(one for one in searches if one.call.name == heard[-1].call.name)):
            return say("It pushed nothing on your stack.")
        if cases.must_go_back and not any(map(goes_back, searches)):
            return say("It made {n:,} pushes, but never popped one and went another way.", n=count)
        return ""

    def watching(asked: Sequence[Case], second_chance: Trial | None = None) -> Trial:
        *steps, last = (step for case in asked for step in known.searches.watched(case))
        expected = say("Each jump is pushed on your stack, and is popped when it leads nowhere.")
        return Trial([*steps, Step(last.call, expected, objection, asked[-1])], second_chance)

    small = [case for case in hopeless if case.board == hopeless[0].board]
    yield watching(small, watching(others)) if small else watching(others)


CHECKS = (*(one.check for one in TESTS), *RULES)
# Watching one search alone cannot explain a failure of these.
NOT_ONE_SEARCH = (solves_again.check.name, backtracks.check.name)
