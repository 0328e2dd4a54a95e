"""Watches one program: runs it, finds its board, follows its record, and says how it ended."""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple, get_args

from frogpond.course import calls
from frogpond.course.calls import Replies, Reply
from frogpond.course.isolation import MAX_MEMORY_BYTES, Sandbox
from frogpond.course.record import GIVEN_FIELD, Event, Garbled
from frogpond.course.running import BACKSTOP_SECONDS, USUAL_WORK, Kind, Program, Stream
from frogpond.course.watching import saving
from frogpond.course.watching.experiment import left_behind
from frogpond.course.watching.followers import (
    CallFollower,
    CellFollower,
    Follower,
    ProblemFollower,
)
from frogpond.course.watching.logs import watch_log
from frogpond.course.watching.story import Outcome, Over, Story
from frogpond.course.watching.survey import Candidate, Survey
from frogpond.course.watching.tour_followers import OwnTourFollower, SetTourFollower, TourFollower
from frogpond.course.watching.tours import Layout, is_the_state, own_tour, set_tour
from frogpond.errors import BadInput, excerpt, printable
from frogpond.frog.boards.board import MAX_PLAY_SIDE, Board, require_sides
from frogpond.frog.boards.pieces import PIECES, piece_named
from frogpond.frog.boards.position import Position
from frogpond.jobs import Clock, Job
from frogpond.words import listed, phrase, say

EVENTS_AT_A_TIME = 256
MAX_PROBLEM_STEPS = 100_000
MOST_WORK_IN_AN_EXPERIMENT = 10_000_000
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


class Setup(NamedTuple):
    """All that a run depends on, apart from its program."""

    # A log may leave the frog off it. A script brings its own board, and takes only the piece.
    start: Position = Position(Board(5, 5), (0,))
    piece_is_told: bool = False
    # The source text of the variable to watch, if not the likeliest.
    board: str = ""
    # Standard input so far, and whether no more will come.
    input: str = ""
    input_is_all: bool = True
    work: int = USUAL_WORK
    seconds: float = BACKSTOP_SECONDS
    most_steps: float = math.inf
    # For a submission: so many tokens from `partial_solve`; and what it counts from, if known.
    tokens: int | None = None
    origin: int | None = None
    # The work from which variables are noted, or NO_DETAILS.
    details_from: int = 0


class Watch:
    """Its story grows as `job` is worked on, and is a new one whenever another board is chosen."""

    def __init__(self, sandbox: Sandbox, program: Program, setup: Setup, clock: Clock) -> None:
        board = setup.start.board
        if program.kind in ("solver", "submission"):
            require_sides(board.rows, board.columns, MAX_PLAY_SIDE)
            if board.rows != board.columns or board.holes or board.closed:
                raise BadInput(say(NOT_A_FIELD))
        self.program, self.setup = program, setup
        # The source text of each variable that could be watched, the likeliest first.
        self.candidates: list[str] = []
        # Of a submission: its classes, its slips, and what each call gave.
        self.replies = Replies()
        self._sandbox, self._clock = sandbox, clock
        self._kept = saving.KeptRuns()
        self._stream: Stream | None = None
        self._survey = Survey() if program.kind in ("script", "submission") else None
        # The events that have come while the board is still being chosen.
        self._held: list[Event] = []
        self._follower = self._follow([])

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
            outcome = yield from self._watched()
            if outcome.verdict == "finished" or outcome.fault == "error":
                outcome = (yield from self._experiment()) or outcome
            elif outcome.fault not in (None, "gave-up", "repeats") and not outcome.detail:
                outcome = yield from self._with_variables(outcome)
            return self._completed(outcome)
        finally:
            if self._stream:
                self._stream.stop()

    def cut_short(self, why: str) -> Outcome:
        """For when the job has been dropped."""
        if self._stream:
            self._stream.stop()
        return self._completed(self._unfinished(why))

    def saved(self) -> bytes:
        start, setup = self.setup.start, self.setup
        heading = {
            "kind": self.program.kind,
            "files": self.program.files,
            "size": [start.board.rows, start.board.columns],
            "holes": [start.board.place(hole) for hole in sorted(start.board.holes)],
            "piece": start.board.piece.name,
            "start": [start.board.place(cell) for cell in start.path],
            **{name: getattr(setup, name) for name in SAVED},
        }
        return saving.packed(heading, self._kept)

    def _start(self, options: Mapping[str, Any]) -> Stream:
        kept = self._kept.add(options)
        self._stream = Stream(self._sandbox, self.program, options, self.setup.seconds, kept.keep)
        return self._stream

    def _options(self) -> dict[str, Any]:
        setup = self.setup
        side, (row, column) = setup.start.board.rows, setup.start.board.place(setup.start.path[0])
        options = {
            name: getattr(setup, name) for name in ("work", "input", "input_is_all", "details_from")
        }
        if self.program.kind != "submission":
            return options | {"size": side, "start": [row, column]}
        shift = 0 if setup.origin else 1
        *making, search = calls.search_calls(
            side, (row - shift, column - shift), setup.tokens, setup.work
        )
        return options | calls.call_options([*making, search._replace(watch=True)], side)

    def _watched(self) -> Job[Outcome]:
        options = self._options()
        stream, shown = self._start(options), 0
        try:
            while not stream.ending:
                events = stream.take()
                last = events[-1] if events and self._is_the_end(events) else None
                if self._survey:
                    events = yield from self._surveyed(events, is_last=bool(last))
                if self._survey and len(self._held) > 2 * shown:
                    shown = len(self._held)
                    yield from self._show_for_now()
                for first in range(0, len(events), EVENTS_AT_A_TIME):
                    self._follower.take(events[first : first + EVENTS_AT_A_TIME])
                    yield None
                if last:
                    stream.stop()
                    return (yield from self._ended(last))
                if self.steps > (most := self._most_steps):
                    return self._unfinished(
                        say("No answer within {steps:,} steps.", steps=int(most))
                    )
                yield None
            self._kept.runs[saving.purpose(options)].ended = stream.ending
            if self._survey:
                self._follower.take((yield from self._surveyed([], is_last=True)))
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

    def _surveyed(self, events: list[Event], is_last: bool) -> Job[list[Event]]:
        """Holds events back until the board is chosen, and then gives them all."""
        assert self._survey
        self._held += events
        for count, event in enumerate(events):
            self._survey.take(event)
            if not count % EVENTS_AT_A_TIME:
                yield None
        if not (is_last or self._survey.is_settled):
            return []
        ranked, held = self._survey.ranked(), self._held
        if self.setup.board and all(one.name != self.setup.board for one in ranked):
            if not is_last and not self._survey.is_long:
                return []
            names = listed([excerpt(one.name) for one in ranked]) or "–"
            message = "The program searches on no {name}. Those that can be watched: {names}."
            raise BadInput(say(message, name=excerpt(self.setup.board), names=names))
        self._follower, self._survey, self._held = self._follow(ranked), None, []
        return held

    def _show_for_now(self) -> Job[None]:
        """The likeliest board so far. Nothing that happens on it is a verdict."""
        assert self._survey
        follower = self._follow(self._survey.ranked())
        try:
            for first in range(0, len(self._held), EVENTS_AT_A_TIME):
                follower.take(self._held[first : first + EVENTS_AT_A_TIME])
                yield None
        except Over:
            pass
        self._follower = follower

    def _follow(self, ranked: list[Candidate]) -> Follower:
        setup, story = self.setup, Story(list(self.program.files))
        if self.program.kind == "log":
            story.board = setup.start.board
            return Follower(story)
        if self.program.kind == "problem":
            return ProblemFollower(story)
        if self.program.kind == "solver":
            story.name, self.candidates = "field", ["field"]
            return SetTourFollower(story, GIVEN_FIELD, Layout(setup.start.board), setup.start)
        self.candidates = list(dict.fromkeys(one.name for one in ranked))
        chosen = [one for one in ranked if one.name == setup.board]
        board, layout = self._tour_among(chosen or ranked, ranked)
        if self.program.kind == "submission" and (layout or not chosen):
            story.name = board.name if board else ""
            number, layout = board.number if board else None, layout or Layout(setup.start.board)
            origin = 1 if setup.origin is None else setup.origin
            return SetTourFollower(story, number, layout, setup.start, origin, setup.tokens)
        if board and layout:
            story.name = board.name
            return OwnTourFollower(story, board.number, layout)
        if not (searched := chosen or [one for one in ranked if one.is_searched]):
            return CallFollower(story)
        story.name = searched[0].name
        return CellFollower(story, searched[0])

    def _tour_among(
        self, candidates: list[Candidate], others: list[Candidate]
    ) -> tuple[Candidate, Layout] | tuple[None, None]:
        """Numbered cells show more mistakes than a list of cells does."""
        start, is_told = self.setup.start, self.setup.piece_is_told
        pieces = [start.board.piece] if is_told else PIECES.values()
        tours = []
        for one in candidates:
            is_set = self.program.kind == "submission"
            layout = set_tour(one, start) if is_set else own_tour(one, pieces, is_told)
            if layout and (layout.first_token is None or is_the_state(one, others)):
                tours.append((one, layout))
        tours.sort(key=lambda tour: (tour[1].first_token is None, tour[0].shape != "stack"))
        return tours[0] if tours else (None, None)

    def _ended(self, event: Event) -> Job[Outcome]:
        follower, reply = self._follower, Reply.of(event)
        assert reply
        if event[0] == "halt":
            return self._halted(reply)
        says_no_tour = reply.is_deliberate and reply.failure != "NotImplementedError"
        if not reply.failure or (says_no_tour and len(self.replies.replies) > 2):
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
        message = (
            "Python itself gave way, perhaps under calls nested too deep or for lack of memory."
        )
        return self._error(say(message))

    def _unfinished(self, why: str) -> Outcome:
        try:
            so_far = "" if self._survey else self._follower.interrupted()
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
        work = min(self.setup.work, MOST_WORK_IN_AN_EXPERIMENT)
        options = self._options() | {"work": work, "details_from": NO_DETAILS}
        undone = yield from left_behind(
            follower.findings, lambda orders: self._start(options | {"roll_back": orders})
        )
        if not undone:
            return None
        # The two runs are the same until then, and the step before the next call is the wrong one.
        before = follower.step_before_call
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
        setup = self.setup._replace(details_from=work)
        again = Watch(self._sandbox, self.program, setup, self._clock)
        again._kept = self._kept
        repeated = yield from again._watched()
        return outcome._replace(detail=repeated.detail) if repeated[:3] == outcome[:3] else outcome

    def _completed(self, outcome: Outcome) -> Outcome:
        follower = self._follower
        file, line = self.story.locate(outcome.line)
        if isinstance(follower, TourFollower):
            outcome = outcome._replace(stack=follower.stack_use)
        return outcome._replace(file=file, line=line, board=self.story.name)


# The parts of a Setup that a saved run keeps as they are, with their types.
SAVED: dict[str, Any] = {
    "piece_is_told": bool,
    "board": str,
    "work": int,
    "seconds": float | int,
    "tokens": int | None,
    "origin": int | None,
}


def reopened(data: bytes, clock: Clock, board: str = "") -> Watch:
    """A saved run, to be judged afresh, perhaps on another board. No code is run."""
    heading, kept = saving.unpacked(data)
    try:
        return _watch_of(heading, kept, board, clock)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise saving.damaged() from error


def _watch_of(heading: dict[str, Any], kept: Sandbox, board: str, clock: Clock) -> Watch:
    program = Program(heading["kind"], heading["files"])
    fields = {name: heading[name] for name in SAVED}
    numbers = [*heading["size"], *(n for cell in heading["holes"] + heading["start"] for n in cell)]
    if not (
        program.kind in get_args(Kind)
        and {type(text) for text in program.files.values()} == {str}
        and all(type(number) is int for number in numbers)
        and all(isinstance(fields[name], SAVED[name]) for name in SAVED)
        and fields["origin"] in (None, 0, 1)
    ):
        raise saving.damaged()
    rows, columns = heading["size"]
    require_sides(rows, columns, MAX_PLAY_SIDE)
    holes = frozenset(Board(rows, columns).cell(*hole) for hole in heading["holes"])
    pond = Board(rows, columns, holes, piece_named(heading["piece"]))
    start = Position.replay(pond, [pond.cell(*cell) for cell in heading["start"][:1]])
    setup = Setup(start if program.kind == "log" else start.landed(), **fields)
    return Watch(kept, program, setup._replace(board=board or setup.board), clock)
