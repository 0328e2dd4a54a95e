"""Turns a record's events into a story. Each kind of search has its own idea of a step."""

from array import array
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from frogpond.backtrack.trace import MAX_DEPTH, NOWHERE, Move
from frogpond.course.calls import Reply
from frogpond.course.record import Event, Garbled, Value
from frogpond.course.watching.cells import GONE, Cells, contents_of, differences, shown
from frogpond.course.watching.experiment import Findings
from frogpond.course.watching.story import MAX_DETAILS, Detail, Outcome, Over, Story, Verdict
from frogpond.course.watching.survey import Candidate
from frogpond.jobs import Clock, Job
from frogpond.words import counted, say

OPENING: Move = (NOWHERE, None, False)
CALLS_PLACED = 100_000
# A container that is replaced by one this different is a fresh start, and not so many steps.
MOST_DIFFERENCES = 12


class Follower:
    """As it stands, it follows no board. Any of its methods may raise Over."""

    def __init__(self, story: Story, board: int | None = None) -> None:
        self.story, self.findings = story, Findings()
        # The number of the latest step, or -1 before step 0.
        self.steps = -1
        # The recursive calls that are running, outermost first.
        self.calls: list[str] = []
        # For each of the first calls, the step that came before it.
        self.step_before_call = array("i")
        # Noted for the event that comes next.
        self.variables: tuple[str, ...] | None = None
        # The work done at the latest two reports of it, and the step that had been reached.
        self.progress = [(0, -2), (0, -2)]
        self._board = board
        self._handlers: dict[str, Callable[[Event], None]] = {
            name.removeprefix("on_"): getattr(self, name)
            for name in dir(type(self))
            if name.startswith("on_")
        }

    def take(self, events: list[Event]) -> None:
        handlers = self._handlers
        for event in events:
            if handler := handlers.get(event[0]):
                handler(event)

    def on_variables(self, event: Event) -> None:
        self.variables = event[2]

    def on_print(self, event: Event) -> None:
        self.story.print(event[2])
        self.findings.print(event[2])

    def on_work(self, event: Event) -> None:
        self.progress = [self.progress[1], (event[2], self.steps)]

    def on_call(self, event: Event) -> None:
        self.calls.append(event[2])
        self.findings.call()
        if len(self.step_before_call) < CALLS_PLACED:
            self.step_before_call.append(self.steps)

    def on_return(self, event: Event) -> None:
        self.variables = None
        if self.calls:
            self.calls.pop()
            self.findings.leave(event)

    def on_unwind(self, event: Event) -> None:
        self.on_return(event)

    def on_found(self, event: Event) -> None:
        self.variables = None
        self.findings.found(event[2])

    def on_set(self, event: Event) -> None:
        self.variables = None

    def detail(self) -> Detail | None:
        """Takes the variables that were noted for the present event."""
        variables, self.variables = self.variables, None
        call = self.calls[-1] if self.calls else ""
        return None if variables is None else Detail.read(call, variables)

    def describe_next_step(self) -> None:
        if detail := self.detail():
            self.story.describe(self.steps + 1, detail)

    def add(self, move: Move | None, place: int) -> None:
        if self.variables is not None:
            self.describe_next_step()
        self.steps += 1
        self.story.add(move, place)

    def outcome(self, verdict: Verdict, reason: str) -> Outcome:
        return Outcome(verdict, max(self.steps, 0), reason)

    def interrupted(self) -> str:
        """The run was stopped. What can be said of it so far?"""
        one, many = "Its {n:,} step had no mistake.", "Its {n:,} steps had no mistake."
        return counted(self.steps, one, many) if self.steps > 0 else ""

    def failed(self) -> None:
        """The run raised an error, unless there was a mistake before that."""

    def returned(self, reply: Reply, clock: Clock) -> Job[Outcome]:
        yield None
        if self.steps <= 0:
            message = "It ran to its end, with no search that could be watched."
            return self.outcome("finished", say(message))
        one = "It ran to its end in {n:,} step, and no mistake was found."
        many = "It ran to its end in {n:,} steps, and no mistake was found."
        return self.outcome("finished", counted(self.steps, one, many))


@lru_cache(maxsize=4096)
def _move(label: str) -> Move:
    """Made once each, so that a long log holds the same few moves many times."""
    return NOWHERE, label, False


class CallFollower(Follower):
    """For a search that passes copies: a call is a push, and its return is the pop."""

    def __init__(self, story: Story) -> None:
        super().__init__(story)
        self._pushed_at: list[int] = []

    def on_call(self, event: Event) -> None:
        if self.steps < 0:
            self.add(OPENING, event[1])
        super().on_call(event)
        if len(self.calls) < MAX_DEPTH:
            self.add(_move(event[2]), event[1])
            self._pushed_at.append(self.steps)

    def on_return(self, event: Event) -> None:
        if 0 < len(self.calls) < MAX_DEPTH:
            pushed_at, results = self._pushed_at.pop(), self.story.results
            if event[0] == "return" and len(results) < MAX_DETAILS:
                results[pushed_at] = shown(event[2])
            self.add(None, event[1])
        super().on_return(event)


class Choice(NamedTuple):
    """A write that stands."""

    key: Value
    old: Value
    # How many calls were running, and which was the innermost.
    depth: int
    call: int


class CellFollower(Follower):
    """A write is a push, and putting back what was there is its pop.

    A choice that is overwritten, or whose call has returned, is popped when the search moves on.
    """

    def __init__(self, story: Story, board: Candidate) -> None:
        super().__init__(story, board.number)
        self._cells = story.cells = Cells(board.shape)
        self._is_recursive = board.choices > 1
        self._choices: list[Choice] = []
        self._serials = [0]
        # What the keys of choices that were popped unwritten would be put back to.
        self._stale: dict[Value, Value] = {}
        self._label = lru_cache(maxsize=4096)(self._labelled)

    def on_call(self, event: Event) -> None:
        super().on_call(event)
        self._serials.append(self.findings.calls)

    def on_return(self, event: Event) -> None:
        if self.calls:
            self._serials.pop()
        super().on_return(event)

    def on_board(self, event: Event) -> None:
        _, place, number, _, shape, items = event
        if number == self._board and shape == self._cells.shape:
            contents = contents_of(shape, items)
            changes = dict(differences(self._cells.now, contents))
            is_one_write = len(changes) == 1 and contents.keys() == self._cells.now.keys()
            if (self.steps < 0 and not is_one_write) or len(changes) > MOST_DIFFERENCES:
                self._pop_to(0, place)
                for key, value in changes.items():
                    self._cells.change(key, value, self.steps + 1)
                return
            undone = [one.key for one in self._choices[::-1] if one.key in changes]
            for key in dict.fromkeys([*undone, *changes]):
                self._write(key, changes[key], place)
        self.variables = None

    def on_set(self, event: Event) -> None:
        if event[2] == self._board:
            self._write(event[3], event[4], event[1])
        self.variables = None

    def on_unset(self, event: Event) -> None:
        if event[2] == self._board:
            self._write(event[3], GONE, event[1])
        self.variables = None

    def _write(self, key: Value, new: Value, place: int) -> None:
        cells, choices, depth = self._cells, self._choices, len(self.calls)
        old = cells.now.get(key, GONE)
        if new == old:
            return
        if self._is_recursive and not depth:  # Setting up, or tidying away.
            cells.change(key, new, self.steps + 1)
            return
        if self.steps < 0:
            variables, self.variables = self.variables, None
            self._step(OPENING, None, place)
            self.variables = variables
        if choices and choices[-1].key == key and choices[-1].old == new:
            choices.pop()
            self._step(None, key, place)
        elif not (key in self._stale and self._stale.pop(key) == new):
            self._choose(key, old, new, place)
        cells.change(key, new, self.steps)

    def _choose(self, key: Value, old: Value, new: Value, place: int) -> None:
        choices, serials, depth = self._choices, self._serials, len(self.calls)
        variables, self.variables = self.variables, None
        standing = len(choices)
        while standing and not _is_running(choices[standing - 1], serials):
            standing -= 1
        earlier = None
        for index in range(len(choices) - 1, -1, -1):
            if choices[index].depth < depth:
                break
            if choices[index].key == key:
                standing, earlier = min(standing, index), choices[index]
                break
        self._pop_to(min(standing, MAX_DEPTH - 2), place)
        if earlier and self._stale.pop(key) == new:
            return
        self.variables = variables
        choices.append(Choice(key, earlier.old if earlier else old, depth, serials[-1]))
        self._step(self._label(key, new, old), key, place)

    def _pop_to(self, standing: int, place: int) -> None:
        while len(self._choices) > standing:
            key, self._stale[key], _, _ = self._choices.pop()
            self._step(None, key, place)

    def _step(self, move: Move | None, key: Value, place: int) -> None:
        self.add(move, place)
        if self.steps == self.story.steps:
            self._cells.chosen.append(key)

    def _labelled(self, key: Value, new: Value, old: Value) -> Move:
        shape = self._cells.shape
        if new is GONE:
            return _move(f"−{shown(key if shape in ('set', 'dict') else old)}"[:24])
        if shape == "set" or (old is GONE and shape != "dict"):
            return _move(shown(key if shape == "set" else new)[:24])
        return _move(f"{shown(key)}={shown(new)}"[:24])


def _is_running(choice: Choice, serials: list[int]) -> bool:
    return choice.depth < len(serials) and serials[choice.depth] == choice.call


class ProblemFollower(Follower):
    """Our search, on the problem that the visitor's `problem()` returns."""

    def __init__(self, story: Story) -> None:
        super().__init__(story)
        self._depth = self._solutions = 0
        # Kept once each, since a long search offers the same few many times.
        self._plans: dict[tuple[str, ...], tuple[str, ...]] = {}

    def on_apply(self, event: Event) -> None:
        _, place, name, solves, plan = event
        self.story.offered[self.steps + 1] = self._plans.setdefault(plan, plan)
        self.add((NOWHERE, name[:24] if self._depth else None, solves), place)
        self._depth += 1
        self._solutions += solves
        if self._depth > MAX_DEPTH:
            message = "The stack is {n:,} deep, which is the limit. Do the choices run out?"
            raise Over(self.outcome("unfinished", say(message, n=MAX_DEPTH)))

    def on_undo(self, event: Event) -> None:
        if self._depth <= 1:
            raise Garbled
        self.add(None, event[1])
        self._depth -= 1

    def returned(self, reply: Reply, clock: Clock) -> Job[Outcome]:
        yield None
        one = "Every path has been tried, in {steps:,} steps. There is {n:,} solution."
        many = "Every path has been tried, in {steps:,} steps. There are {n:,} solutions."
        return self.outcome("searched", counted(self._solutions, one, many, steps=self.steps))
