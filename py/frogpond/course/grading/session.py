"""Makes a submission's trials, in as few runs as will do."""

import math
from collections import deque
from collections.abc import Callable, Iterable
from typing import NamedTuple

from frogpond.course.calls import Call, Replies, Reply, call_options
from frogpond.course.grading.steps import Heard, Trial
from frogpond.course.isolation import Sandbox
from frogpond.course.record import STACK, Event, Garbled, Value
from frogpond.course.running import Program, Stream
from frogpond.course.watching.watch import NO_DETAILS
from frogpond.jobs import Job

# Reading a message is as much work as so many events.
EVENTS_AT_A_TIME, EVENTS_A_MESSAGE = 4_000, 50
# After these there is nothing more to hear, or the memory may stay full.
FATAL = ("clock", "crashed", "output", "MemoryError")
# These are not worth trying again in a fresh run.
CERTAIN = ("clock", "work", "missing", "NotImplementedError")


# To begin a fresh run is cheaper than to sit through this much again.
MUCH_WORK = 500_000


def _is_endless(reply: Reply) -> bool:
    return reply.failure == "work" and reply.work > MUCH_WORK


class Attempt(NamedTuple):
    # Up to the step that went wrong.
    heard: list[Heard]
    objection: str = ""
    # Whether it was the first of its run, so that no other trial can have spoilt it.
    is_fresh: bool = False


class Session:
    """A run is given all the trials that are likely to follow, and is read as far as they do.

    `seconds` says how long a call may take by the clock, or loading if there is no call. Its jobs
    yield None while they wait for the code, and 0 while they are busy.
    """

    def __init__(
        self,
        sandbox: Sandbox,
        program: Program,
        seconds: Callable[[Call | None], float],
        **options: object,
    ) -> None:
        self._sandbox, self._program, self._seconds = sandbox, program, seconds
        self._options = {"details_from": NO_DETAILS, **options}
        self._stream: Stream | None = None
        self._events: deque[Event] = deque()
        self._waiting: deque[tuple[Call, ...]] = deque()
        # What is still to be heard of the present trial, and how many the run has begun.
        self._unheard: deque[Call] = deque()
        self._begun = self._read = 0
        self._heard_at = 0.0
        self._made: dict[tuple[Call, ...], Attempt] = {}
        # Of the first run: its classes, and its troubles in loading. Slips are those of any run.
        self.loading = Replies()
        self.ran_out_of_time = False

    @property
    def replies(self) -> list[Reply]:
        return [one.reply for made in self._made.values() for one in made.heard]

    def load(self, trials: Iterable[Trial], loading: Replies) -> Job[None]:
        """Starts a fresh run."""
        self.close()
        self._waiting = deque(dict.fromkeys(trial.calls for trial in trials))
        options = call_options([call for calls in self._waiting for call in calls]) | self._options
        self._stream = Stream(self._sandbox, self._program, options, math.inf)
        self._heard_at, self._begun = 0.0, 0
        while loading.classes is None and self._stream:
            loading.take((yield from self._event(None)))

    def attempt(
        self, trial: Trial, later: Callable[[], Iterable[Trial]], insists: bool
    ) -> Job[Attempt]:
        """If it `insists`, a trial fails only if it does so alone, whatever others left behind."""
        made = self._recalled(trial) or (yield from self._make(trial, later))
        is_sure = made.is_fresh or made.heard[-1].reply.failure in CERTAIN
        if made.objection and insists and not is_sure:
            self.close()
            return (yield from self._make(trial, later))
        return made

    def close(self) -> None:
        if self._stream:
            self._stream.stop()
        self._stream = None
        self._events.clear()
        self._unheard.clear()

    def _recalled(self, trial: Trial) -> Attempt | None:
        """Calls that were made for one check are not made again for another."""
        made = self._made.get(trial.calls, Attempt([]))
        for count, step in enumerate(trial.steps[: len(made.heard)], 1):
            if objection := step.objection(made.heard[:count]):
                return Attempt(made.heard[:count], objection, made.is_fresh)
        return made._replace(objection="") if len(made.heard) == len(trial.steps) else None

    def _make(self, trial: Trial, later: Callable[[], Iterable[Trial]]) -> Job[Attempt]:
        yield from self._come_to(trial, later)
        heard, objection = list[Heard](), ""
        for step in trial.steps:
            heard.append((yield from self._hear(step.call)))
            if objection := step.objection(heard):
                break
        if objection and _is_endless(heard[-1].reply):
            self.close()  # More that never ends may follow.
        made = self._made[trial.calls] = Attempt(heard, objection, self._begun == 1)
        return made

    def _come_to(self, trial: Trial, later: Callable[[], Iterable[Trial]]) -> Job[None]:
        while self._stream and trial.calls in self._waiting:
            if self._unheard:
                if _is_endless((yield from self._hear(self._unheard[0])).reply):
                    self.close()
            elif self._begin_next() == trial.calls:
                return
        unmade = (one for one in later() if one.calls not in self._made)
        yield from self.load([trial, *unmade], Replies())
        self._begin_next()

    def _begin_next(self) -> tuple[Call, ...]:
        calls = self._waiting.popleft()
        self._unheard = deque(calls)
        self._begun += 1
        return calls

    def _hear(self, call: Call) -> Job[Heard]:
        if self._unheard:
            self._unheard.popleft()
        printed, stack = [], list[tuple[Value] | None]()
        while True:
            event = self._events.popleft() if self._events else (yield from self._event(call))
            kind = event[0]
            if kind in ("set", "unset"):
                if event[2] == STACK:
                    stack.append(event[4:] or None)
            elif kind == "print":
                printed.append(event[2])
            elif kind == "slip":
                self.loading.take(event)
            elif reply := Reply.of(event):
                self._heard_at = self._stream.seconds if self._stream else 0
                if reply.failure in FATAL:
                    self.close()
                return Heard(call, reply, "".join(printed), stack)

    def _event(self, call: Call | None) -> Job[Event]:
        """If no more will come, it is an error that says why."""
        why, limit = "crashed", self._seconds(call)
        while not self._events and (stream := self._stream):
            now = stream.seconds
            try:
                self._events += stream.take()
            except Garbled:
                self.close()
            if not stream.idle:
                self._read += len(self._events) + EVENTS_A_MESSAGE
                if self._read > EVENTS_AT_A_TIME:
                    self._read = 0
                    yield 0
            elif stream.ending:
                self.close()
            elif now - self._heard_at > limit:
                why, self.ran_out_of_time = "clock", True
                self.close()
            else:
                yield None
        if self._events:
            return self._events.popleft()
        return "error", 0, why, f"{limit:g}", (), False, 0
