"""The Code tab's state: a draft or a log, a board, and the latest run."""

from dataclasses import replace
from typing import Any

from frogpond.course.grading.reports import failures, headline
from frogpond.course.python.sources import RUNNER
from frogpond.course.watching.files import (
    MAX_LOG_BYTES,
    read_work,
    require_length,
    with_plain_line_ends,
)
from frogpond.course.watching.logs import NO_LOG, is_log
from frogpond.drawing.sheet import Tap
from frogpond.errors import BadInput, excerpt
from frogpond.frog.boards.board import Board
from frogpond.frog.boards.position import Position
from frogpond.jobs import Job
from frogpond.tabs.code.draft import ANSWER, LINK, CodeEditor, Draft, Edit
from frogpond.tabs.code.execution import Execution
from frogpond.tabs.code.exercises import (
    ASSIGNMENT,
    EXERCISES,
    FREE,
    exercise_in,
    file_name,
    next_exercise,
    require_exercise,
    worked_answer,
)
from frogpond.tabs.code.player import RunPlayer, narrate
from frogpond.tabs.code.progress import UNAIDED, ExerciseProgress
from frogpond.tabs.code.runner import CodeRunner, line_of
from frogpond.ui.commands import command
from frogpond.ui.context import Context
from frogpond.ui.links import MAX_LENGTH, Fields, Link
from frogpond.ui.mode import File, Layout
from frogpond.ui.pond.links import position_fields, read_position
from frogpond.ui.pond.mode import WatchedPond, board_from_form
from frogpond.ui.shelf.items import Item, Slot
from frogpond.ui.status import Offer
from frogpond.ui.trace.own_solver import OwnSolver
from frogpond.ui.trace.player import PlayerMode
from frogpond.ui.trace.travel import Travel
from frogpond.words import say

DEFAULT_SIZE = "5"
# The editor shows this much of a log.
LOG_SHOWN = 2_000_000


class CodeMode(PlayerMode):
    name = tab = "code"
    layout: Layout = "workbench"
    max_file_bytes = MAX_LOG_BYTES
    player: RunPlayer

    def __init__(self, context: Context, draft: Draft, start: Position, log: str = "") -> None:
        super().__init__(context)
        self.draft, self.start, self.log = draft, start.landed().rewound(1), log
        self.exercise = EXERCISES[FREE if log else draft.exercise]
        self.progress = ExerciseProgress(context.results)
        self.runner = CodeRunner(context.platform.sandbox(), self.now)
        self.player = RunPlayer(self.status, self.runner, self.settle)
        self._watched = WatchedPond(context)
        # A narrow screen has room for either the editor or the run.
        self.writing = True
        self.panel = "stack"
        self.answer_shown = False
        self._editor: CodeEditor = context.platform.editor()
        self._editor.open(log[:LOG_SHOWN] or draft.source, read_only=bool(log))
        context.platform.sandbox().warm(RUNNER)
        self.settle()
        if log:
            self.run()

    @classmethod
    def from_link(cls, context: Context, fields: Fields) -> "CodeMode":
        start, shelf = read_position(fields, DEFAULT_SIZE), context.shelf
        exercise = require_exercise(fields.get("exercise", FREE).lower())
        if "code" not in fields:
            return cls(context, Draft.latest(shelf, exercise, fields.get("draft", "")), start)
        require_length(fields["code"])
        source = with_plain_line_ends(fields["code"])
        draft = Draft.latest(shelf, exercise).borrow(source, say("Code from a link"), LINK)
        return cls(context, draft, start)

    @classmethod
    def from_item(cls, context: Context, item: Item) -> "CodeMode":
        return cls(context, Draft.from_item(context.shelf, item), read_position({}, DEFAULT_SIZE))

    @classmethod
    def resumed(cls, context: Context) -> "CodeMode":
        return cls(context, Draft.last_on_screen(context.shelf), read_position({}, DEFAULT_SIZE))

    @property
    def slot(self) -> Slot:
        return self.draft.slot

    def link(self) -> Link:
        draft = self.draft
        if draft.is_untouched and draft.origin == LINK:
            return self._link(code=draft.source)
        return self._link(draft=draft.item_id)

    def links_to_share(self) -> list[tuple[str, Link]]:
        with_code = self._link(code=self.draft.source)
        fits = not self.log and len(str(with_code)) <= MAX_LENGTH
        links = [(say("Copy link with my code"), with_code)] if fits else []
        return [*links, (say("Copy link without it"), self._link())]

    def _link(self, **more: str) -> Link:
        exercise = "" if self.draft.exercise == FREE else self.draft.exercise
        fields = position_fields(self.start) | {"exercise": exercise, **more}
        return Link(self.name, {name: value for name, value in fields.items() if value})

    @property
    def execution(self) -> Execution | None:
        return self.runner.execution

    @property
    def travel(self) -> Travel | None:
        return self.player.travel

    @property
    def position(self) -> Position:
        """That of the run on show, which may be one of an exercise's own boards."""
        return self.execution.start if self.execution else self.start

    @property
    def board(self) -> Board:
        return self.position.board

    @command
    def new_board(self, size: str, piece: str = "", closed: str = "", holes: str = "") -> None:
        board = board_from_form(self.board, size, piece, closed, holes)
        self.go(CodeMode(self.context, self.draft, Position(board), self.log))

    @command
    def tap(self, tap: Tap) -> None:
        if not self.log:
            self.go(CodeMode(self.context, self.draft, Position(self.board).jump(tap.cell)))

    @command
    def pick(self, key: str) -> None:
        if travel := self.travel:
            travel.to_node(key)

    def open_files(self, files: list[File]) -> None:
        (name, data), *others = files
        if others:
            raise BadInput(
                say("Open one file at a time here. A class’s files go to “For teachers”.")
            )
        if data is None:
            raise BadInput(say("{name} could not be read.", name=excerpt(name)))
        text, has_steps = read_work(name, data)
        if has_steps and "push" not in text[:LOG_SHOWN].lower():
            raise BadInput(say(NO_LOG))
        if has_steps:
            self.go(CodeMode(self.context, self.draft, self.start, text))
        else:
            exercise = exercise_in(name, text) if name else self.draft.exercise
            draft = Draft(self.context.shelf, exercise, text, name)
            draft.keep()
            self.go(CodeMode(self.context, draft, self.start))

    @command
    def save_file(self) -> None:
        draft = self.draft
        name = draft.name if draft.name.endswith(".py") else file_name(draft.exercise)
        self.context.platform.download(name, draft.source.encode(errors="replace"), "text/x-python")

    @command
    def choose(self, exercise: str) -> None:
        draft = Draft.latest(self.context.shelf, require_exercise(exercise))
        self.go(CodeMode(self.context, draft, self.start))

    @command
    def start_again(self) -> None:
        fresh = CodeMode(
            self.context, Draft.fresh(self.context.shelf, self.draft.exercise), self.start
        )
        fresh.draft.keep()
        fresh.say_of_the_code(say("This is a fresh copy. What you wrote before is on your shelf."))
        self.go(fresh)

    @command
    def back_to_draft(self) -> None:
        (own := self.draft.own()).keep()
        self.go(CodeMode(self.context, own, self.start))

    @command
    def close_log(self) -> None:
        self.go(CodeMode(self.context, self.draft, self.start))

    @command
    def edit(self, source: str) -> None:
        # A phone's keyboard, or a drag, puts text in with no paste that the editor could catch.
        if "\n" in Edit.between(self.draft.source, source).inserted.strip() and is_log(source):
            self.open_files([("", source.encode(errors="replace"))])
            return
        self.draft.change(source)
        self.light()

    @command
    def edit_with(self, action: str) -> None:
        self._editor.do(action)

    @command
    def toggle_writing(self) -> None:
        self.writing = not self.writing

    @command
    def show(self, panel: str) -> None:
        self.panel = panel

    @command
    def show_answer(self) -> None:
        self.answer_shown = True

    @command
    def try_answer(self) -> None:
        name = self.draft.exercise
        draft = self.draft.borrow(worked_answer(name), say("A worked answer"), ANSWER)
        self.go(CodeMode(self.context, draft, self.start))

    @command
    def run(self) -> None:
        self.player.halt()
        if self.log:
            self._begin(self.runner.read(self.log, self.start), say("Reading the log…"))
        else:
            job = self.runner.run(self.draft.source, self.start, self.exercise.goal)
            self._begin(job, say("Running…"))

    @command
    def check(self) -> None:
        self.player.halt()
        label = say("Checking on {n} boards…", n=len(self.exercise.trials))
        self._begin(self.runner.check(self.draft.source, self.exercise), label)

    @command
    def race(self) -> None:
        if not (self.can_race and (execution := self.execution)):
            raise BadInput(say("Run a solver to the end first. Then it can race."))
        start = replace(execution.start, path=(execution.story.opening[0],))
        self.context.shared(OwnSolver).enter(
            say("Your solver"), start, execution.story.for_a_race()
        )
        racers = {"strategies": "plain,warnsdorff,yours"}
        self.context.visit(Link("race", position_fields(start) | racers))

    @property
    def can_race(self) -> bool:
        execution = self.execution
        outcome = execution and execution.timeline and execution.is_whole and execution.outcome
        return bool(outcome and outcome.verdict in ("tour", "impossible"))

    def settle(self) -> None:
        execution = self.execution
        if not (execution and execution.outcome):
            self.say_of_the_code(self._opening())
        elif self.player.pace.running:
            self.status.tell(say("Playing the run…"))
        elif execution.ending or not execution.timeline:
            self.say_of_the_code(execution.outcome.reason, self._next_offer())
        else:
            offer = (
                Offer(say("Go to the mistake"), "player.to_ending")
                if execution.outcome.fault
                else None
            )
            if execution.kind == "problem" and len(execution.timeline.solved_at) > 1:
                offer = Offer(say("Next solution"), "player.to_solution")
            self.say_of_the_code(narrate(execution, execution.timeline.snapshot()), offer)
        self.light()

    def light(self) -> None:
        """Show the present line in the editor."""
        execution, runner = self.execution, self.runner
        if execution:
            line, is_fault = execution.line, bool(execution.ending and execution.ending.fault)
        else:
            failed = failures(runner.report) if runner.report else []
            line, is_fault = next((failure.line for _, failure in failed if failure.line), 0), True
        # A line that has been edited or moved is no longer the line that ran.
        is_stale = not self.log and line_of(runner.text, line) != line_of(self.draft.source, line)
        self._editor.light(0 if is_stale or self.player.blurred else line, is_fault)

    @property
    def is_edited(self) -> bool:
        """Whether the run or the report on show is of other code than the editor's."""
        has_run = self.execution or self.runner.report
        return bool(has_run) and not self.log and self.runner.text != self.draft.source

    def say_of_the_code(self, status: str, offer: Offer | None = None) -> None:
        """All that is said of the code holds only until its next edit."""
        if self.is_edited:
            status = say("Before your edit: {status}", status=status)
        self.status.tell(status, offer or self._offer_own_draft(), about=lambda: self.draft.source)

    def note_help(self) -> None:
        self._watched.note(self.board)
        if self.answer_shown or self.draft.origin == ANSWER:
            self.progress.note_answer_seen(self.draft.exercise)

    def describe(self) -> None:
        self.settle()

    def _opening(self) -> str:
        """What to say while there is no run on show."""
        if report := self.runner.report:
            return headline(report)
        if self.draft.is_untouched and self.draft.origin == ANSWER:
            return say("This is the worked answer. Run it to watch.")
        if self.draft.is_untouched:
            return say(
                "This code came with the link. Read it before you run it. Your drafts are safe."
            )
        return say("Press Run to watch the code move the frog, step by step.")

    def _offer_own_draft(self) -> Offer | None:
        draft = self.draft
        has_one = draft.origin == ANSWER or draft.beside
        is_offered = has_one and not (self.execution or self.log)
        return Offer(say("Back to my draft"), "back_to_draft") if is_offered else None

    def _next_offer(self) -> Offer | None:
        """What to offer at the end of a run."""
        execution = self.execution
        if execution and execution.kind == "problem":
            solved = execution.timeline and execution.timeline.solved_at
            return Offer(say("Show a solution"), "player.to_solution") if solved else None
        if execution and execution.went_well and self.exercise.goal:
            return Offer(say("Check it on other boards"), "check")
        return Offer(say("Race it"), "race") if self.can_race else None

    def _begin(self, job: Job[Any], label: str) -> None:
        self.writing = False
        self.status.begin(job, label, self._done)
        self.status.tell(label)
        self.light()

    def _done(self, passed: bool | None) -> None:
        self.start = self.position  # The board that failed a check is the one to run on next.
        self.settle()
        if (report := self.runner.report) and report.score == 1 and not self.is_edited:
            self.progress.award(ASSIGNMENT, self.draft)
        elif passed and self.exercise.goal:
            self.say_of_the_code(*self._after_passing())

    def _after_passing(self) -> tuple[str, Offer | None]:
        if self.runner.text != self.draft.source:
            again = Offer(say("Check again"), "check")
            return say("You edited the code while it was being checked."), again
        name, progress = self.draft.exercise, self.progress
        if not (tick := progress.award(name, self.draft)):
            if self.draft.origin == LINK:
                return say(
                    "The code from the link passes on every board. Now write your own."
                ), None
            return say("The worked answer passes on every board. Now write your own."), None
        following = next_exercise(name, {name, *progress.unaided, *progress.helped})
        label = say("Next: {title}", title=say(EXERCISES[following].title))
        offer = Offer(label, "choose", following)
        if tick == UNAIDED:
            return say("Solved: it passes on every board."), offer
        return say("It passes on every board, with help from code that you were shown."), offer
