"""Watches one program: runs it, finds its board, follows its record, and says how it ended."""

from collections.abc import Mapping, Sequence
from typing import Any

from frogpond.course import calls
from frogpond.course.calls import Replies, Reply
from frogpond.course.isolation import MAX_MEMORY_BYTES, Sandbox
from frogpond.course.record import Event, Garbled
from frogpond.course.running import Program, Stream
from frogpond.course.watching import saving
from frogpond.course.watching.choosing import Chooser
from frogpond.course.watching.experiment import left_behind
from frogpond.course.watching.followers import Follower
from frogpond.course.watching.logs import watch_log
from frogpond.course.watching.outline import outline_of
from frogpond.course.watching.setups import Setup, heading_of, options_of, read_heading
from frogpond.course.watching.story import Outcome, Over, Story
from frogpond.course.watching.tour_followers import TourFollower
from frogpond.errors import BadInput, printable
from frogpond.frog.boards.board import MAX_PLAY_SIDE, require_sides
from frogpond.jobs import Clock, Job, finish
from frogpond.words import phrase, say

__all__ = ["NO_DETAILS", "Setup", "Watch", "reopened", "reopening"]

MAX_PROBLEM_STEPS = 100_000
NO_DETAILS = -1
NOT_A_FIELD = phrase(
    "A solver’s field is a square with no holes. Other boards can be watched from a log."
)
ERRORS = {
    "syntax": phrase("Python cannot read this: {detail}."),
    "no-function": phrase(
        "there is no function called {detail}. It must begin at the left margin."
    ),
    "missing": phrase("no class could be found that is a {detail}."),
    "uncompiled": phrase("this does not compile: {detail}"),
    "unmade": phrase("no object of this class could be made. We tried: {detail}"),
    "RecursionError": phrase("the calls go deeper without end. Does each one get nearer a stop?"),
    "MemoryError": phrase("the code asked for more than its {limit} MB of memory."),
    "EOFError": phrase("nobody is there to answer input()."),
    "SystemExit": phrase("the code quit with exit() before it had an answer."),
}


class Watch:
    """Its story grows as `job` is worked on, and is a new one whenever another board is chosen."""

    def __init__(self, sandbox: Sandbox, program: Program, setup: Setup, clock: Clock) -> None:
        board = setup.start.board
        if program.kind in ("solver", "submission"):
            require_sides(board.rows, board.columns, MAX_PLAY_SIDE)
            if board.rows != board.columns or board.holes or board.closed:
                raise BadInput(say(NOT_A_FIELD))
        self.program, self.setup = program, setup
        # Of a submission: its classes, its slips, and what each call gave.
        self.replies = Replies()
        # How the program ended, while further runs look into that.
        self._first_outcome: Outcome | None = None
        self.is_experimenting = False
        self._sandbox, self._clock = sandbox, clock
        self._kept = saving.KeptRuns()
        self._stream: Stream | None = None
        self._chooser = Chooser(program, setup)

    @property
    def _follower(self) -> Follower:
        return self._chooser.follower

    @property
    def candidates(self) -> list[str]:
        """The source text of each variable that could be watched, the likeliest first."""
        return self._chooser.candidates

    @property
    def story(self) -> Story:
        return self._follower.story

    @property
    def steps(self) -> int:
        """The number of the latest step, or -1 before step 0."""
        return max(self._follower.steps, len(self.story.log) - 1)

    @property
    def idle(self) -> bool:
        """Whether the job is waiting for the code, so that its runner can do something else."""
        return bool(self._stream and self._stream.idle)

    def job(self) -> Job[Outcome]:
        try:
            if self.program.kind == "log":
                text, start = "".join(self.program.files.values()), self.setup.start
                job = watch_log(text, start.board, start.frog, self.story, self._clock)
                return self._completed((yield from job))
            if self.program.kind == "submission" and self.setup.origin is None:
                probe = self._start(calls.call_options(calls.ORIGIN_CALLS) | {"purpose": "origin"})
                origin = calls.origin_in((yield from calls.replies_to(probe)).replies)
                self.setup = self.setup._replace(origin=origin)
            self._first_outcome = outcome = yield from self._watched()
            if outcome.verdict == "finished" or outcome.fault == "error":
                outcome = (yield from self._experiment()) or outcome
            elif outcome.fault not in (None, "gave-up", "repeats") and not outcome.detail:
                outcome = yield from self._with_variables(outcome)
            return self._completed(outcome)
        finally:
            if self._stream:
                self._stream.stop()

    def again(self, **changes: Any) -> "Watch":
        """The same program from its beginning, with those changes to its Setup."""
        return Watch(self._sandbox, self.program, self.setup._replace(**changes), self._clock)

    def cut_short(self) -> Outcome:
        """For when the job has been dropped."""
        if self._stream:
            self._stream.stop()
        outcome = self._first_outcome or self._unfinished(say("Stopped."))
        if outcome.verdict == "finished":
            message = "It ran to its end. The test for a missing undo was stopped."
            outcome = outcome._replace(reason=say(message))
        return self._completed(outcome)

    def saved(self) -> bytes:
        return saving.packed(heading_of(self.program, self.setup), self._kept)

    def _start(self, options: Mapping[str, Any]) -> Stream:
        kept = self._kept.add(options)
        self._stream = Stream(self._sandbox, self.program, options, self.setup.seconds, kept.keep)
        return self._stream

    def _watched(self) -> Job[Outcome]:
        self._chooser = Chooser(self.program, self.setup)
        options = options_of(self.program, self.setup)
        stream = self._start(options)
        try:
            while not stream.ending:
                events = stream.take()
                last = events[-1] if events and self._is_the_end(events) else None
                yield from self._chooser.take(events, is_last=bool(last))
                if last:
                    stream.stop()
                    return (yield from self._ended(last))
                if self.steps > (most := self._most_steps):
                    return self._unfinished(
                        say("No answer within {steps:,} steps.", steps=int(most))
                    )
                yield None
            self._kept.runs[saving.purpose(options)].ended = stream.ending
            yield from self._chooser.take([], is_last=True)
            return self._broken_off(stream)
        except Garbled:
            return self._error(say("the code tampered with the record of its own run."))
        except Over as over:
            return over.outcome
        finally:
            stream.stop()

    @property
    def _most_steps(self) -> float:
        return MAX_PROBLEM_STEPS if self.program.kind == "problem" else self.setup.most_steps

    def _is_the_end(self, events: list[Event]) -> bool:
        """A reply ends its message. A submission first loads, and makes a solver and a start."""
        if self.program.kind != "submission":
            return bool(Reply.of(events[-1]))
        for event in events:
            if event[0] not in ("set", "unset", "call", "return", "print"):
                self.replies.take(event)
        replies = self.replies.replies
        return bool(Reply.of(events[-1]) and replies and (replies[-1].failure or len(replies) > 2))

    def _ended(self, event: Event) -> Job[Outcome]:
        follower, reply = self._follower, Reply.of(event)
        assert reply
        if event[0] == "halt":
            return self._halted(reply)
        if not reply.failure or (reply.is_an_answer and len(self.replies.replies) > 2):
            return (yield from follower.returned(reply, self._clock))
        follower.failed()
        # A class that is missing is often only the result of a file that did not load.
        cause = self.replies.troubles[0] if self.replies.troubles and self.steps < 0 else reply
        template = ERRORS.get(cause.failure, "{detail}")
        detail, limit = printable(cause.text[:300]) or cause.failure, MAX_MEMORY_BYTES // 2**20
        outcome = self._error(say(template, detail=detail, limit=limit), cause.place)
        return outcome._replace(calls=event[4] if cause is reply else ())

    def _halted(self, reply: Reply) -> Outcome:
        follower, line = self._follower, self.story.where(reply.place)
        if reply.failure == "input":
            prompt = printable(self.story.last_line_printed)
            reason = say("Line {line} is waiting for input.", line=line)
            return follower.outcome("needs-input", reason)._replace(line=reply.place, prompt=prompt)
        if reply.failure == "output":
            reason = say("Line {line} prints without end, so the run was stopped.", line=line)
            return follower.outcome("unfinished", reason)._replace(line=reply.place)
        if reply.failure == "record":
            return self._unfinished(say("No answer by the time that its record was full."))
        why = say("No answer within {n:,} rounds of loops and calls.", n=self.setup.work)
        if follower.progress[0][1] != self.steps:
            return self._unfinished(why)
        where = say("It was on line {line}, and was making no steps.", line=line)
        outcome = follower.outcome("unfinished", f"{why} {where}")
        return outcome._replace(line=reply.place, detail=follower.detail())

    def _broken_off(self, stream: Stream) -> Outcome:
        if stream.ending == "stopped":
            message = "The clock stopped it after {seconds:g} s, before its work was used up."
            return self._unfinished(say(message, seconds=self.setup.seconds))
        if stream.ending == "flooded":
            return self._unfinished(say("The code sent more than could be read."))
        message = "The run crashed, perhaps under calls nested too deep or for lack of memory."
        return self._error(say(message))

    def _unfinished(self, why: str) -> Outcome:
        try:
            so_far = self._follower.interrupted() if self._chooser.has_chosen else ""
        except Over as over:
            return over.outcome
        outcome = self._follower.outcome("unfinished", f"{why} {so_far}".strip())
        return outcome._replace(steps=max(self.steps, 0))

    def _error(self, sentence: str, place: int = 0) -> Outcome:
        if place and self.steps >= 0:
            message = "After step {step:,}, line {line}: {mistake}"
        else:
            message = "Line {line}: {mistake}" if place else "Error: {mistake}"
        reason = say(message, step=self.steps, line=self.story.where(place), mistake=sentence)
        outcome = self._follower.outcome("fault", reason)
        return outcome._replace(fault="error", line=place, detail=self._follower.detail())

    def _experiment(self) -> Job[Outcome | None]:
        follower = self._follower
        if self.program.kind != "script" or (
            isinstance(follower, TourFollower) and follower.judge.first_tour is not None
        ):
            return None
        options = options_of(self.program, self.setup) | {"details_from": NO_DETAILS}

        def run(orders: dict[str, Any], work: float) -> Stream:
            return self._start(options | {"roll_back": orders, "work": min(work, self.setup.work)})

        outline = outline_of(*self.program.files.values())
        self.is_experimenting = True
        undone = yield from left_behind(follower.findings, outline, run)
        if not undone:
            return None
        # The two runs are the same until then, and the step before the next call is the wrong one.
        before: Sequence[int] = follower.step_before_call
        if not before and self.story.name in outline.stacks:
            before = [step - 1 for step, move in enumerate(self.story.log) if move and step]
        step = max(before[undone.calls] if undone.calls < len(before) else self.steps, 0)
        message = (
            "the search went back, but what this line wrote in {name} is still there."
            " With that undone, the program finds what it missed."
        )
        mistake = say(message, name=printable(undone.name))
        line = self.story.where(undone.place)
        reason = say("Step {step:,}, line {line}: {mistake}", step=step, line=line, mistake=mistake)
        detail = self.story.details.get(step)
        return Outcome("fault", self.steps, reason, "left-behind", undone.place)._replace(
            steps=max(self.steps, 0), see_step=step, detail=detail
        )

    def _with_variables(self, outcome: Outcome) -> Job[Outcome]:
        """Variables are noted only at first, so a later fault needs another run to show its own."""
        work = self._follower.progress[1][0]
        if self.setup.details_from or not work:
            return outcome
        again = self.again(details_from=work)
        again._kept = self._kept
        repeated = yield from again._watched()
        return outcome._replace(detail=repeated.detail) if repeated[:3] == outcome[:3] else outcome

    def _completed(self, outcome: Outcome) -> Outcome:
        file, line = self.story.locate(outcome.line)
        if isinstance(self._follower, TourFollower):
            outcome = outcome._replace(pushes=self._follower.pushes)
        return outcome._replace(file=file, line=line, board=self.story.name)


def reopened(data: bytes, clock: Clock, board: str = "") -> Watch:
    return finish(reopening(data, clock, board))


def reopening(data: bytes, clock: Clock, board: str = "") -> Job[Watch]:
    """A saved run, to be judged afresh, perhaps on another board. No code is run."""
    heading, kept = yield from saving.unpacked(data)
    try:
        program, setup = read_heading(heading)
        return Watch(kept, program, setup._replace(board=board or setup.board), clock)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise saving.damaged() from error
