"""The Code tab's state: a draft, or a run opened in its place; a board; and the latest run."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from frogpond.course.grading.checks import CHECKS
from frogpond.course.grading.reports import failures, headline
from frogpond.course.grading.rubric import Rubric
from frogpond.course.python.sources import RUNNER, kind_of
from frogpond.course.running import Kind
from frogpond.course.watching.files import MAX_LOG_BYTES, require_length, with_plain_line_ends
from frogpond.course.watching.logs import is_log
from frogpond.course.watching.saving import is_saved_run
from frogpond.course.watching.watch import Setup, Watch, reopening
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
    PROGRAM,
    exercise_in,
    file_name,
    next_exercise,
    require_exercise,
    worked_answer,
)
from frogpond.tabs.code.opened import LOG_SHOWN, Opened, is_java, java_advice, read_text
from frogpond.tabs.code.player import RunPlayer, narrate
from frogpond.tabs.code.progress import UNAIDED, ExerciseProgress
from frogpond.tabs.code.runner import FILE_NAME, CodeRunner, line_of
from frogpond.ui.commands import command
from frogpond.ui.context import Context
from frogpond.ui.handover import PassedRun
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
MAX_INPUT = 1_000_000
USUAL_SETUP = Setup(input_is_all=False, echoes=True)
# What Run does with the assignment: marks it, watches its search, or runs its `__main__` block.
MARKS, SOLVE, MAIN = PARTS = "checks", "solve", "main"


class CodeMode(PlayerMode):
    name = tab = "code"
    layout: Layout = "workbench"
    max_file_bytes = MAX_LOG_BYTES
    player: RunPlayer

    def __init__(
        self, context: Context, draft: Draft, start: Position, opened: Opened | None = None
    ) -> None:
        super().__init__(context)
        self.draft, self.start, self.opened = draft, start.landed().rewound(1), opened
        draft.suit(start.board.piece)
        self.exercise = EXERCISES[FREE if opened else draft.exercise]
        self.progress = ExerciseProgress(context.results)
        self._sandbox = context.platform.sandbox()
        self.runner = CodeRunner(self._sandbox, self.now)
        self.player = RunPlayer(self.status, self.runner, self.settle)
        self._watched = WatchedPond(context)
        # A narrow screen has room for either the editor or the run.
        self.writing = True
        self.panel = "stack"
        self.part = MARKS
        self.rubric = Rubric(start.board.piece)
        # The line of the failed check that was asked for, if not the first.
        self._failed_line = 0
        # What the failed check said, whose run is on show. A sound search can fail one too.
        self.finding = ""
        self.answer_shown = False
        # What each Run asks for, apart from its board.
        self.setup = USUAL_SETUP
        # The one in the editor.
        self.file = next(iter(opened.files)) if opened else FILE_NAME
        self._editor: CodeEditor = context.platform.editor()
        self._show_file()
        self._sandbox.warm(RUNNER)
        self.settle()
        if opened:
            self.run()

    @classmethod
    def from_link(cls, context: Context, fields: Fields) -> "CodeMode":
        start, shelf = read_position(fields, DEFAULT_SIZE), context.shelf
        passed = context.shared(PassedRun)
        if run := "passed" in fields and passed.run:
            passed.run = None
            opened = Opened.student(run, context.platform.sandbox(), context.platform.clock)
            return cls(context, Draft.last_on_screen(shelf), start, opened)
        exercise = require_exercise(fields.get("exercise", FREE).lower())
        rubric = Rubric.from_link(fields, CHECKS)
        draft = Draft.latest(shelf, exercise, "" if "code" in fields else fields.get("draft", ""))
        if "code" in fields:
            require_length(fields["code"])
            source = with_plain_line_ends(fields["code"])
            draft = draft.borrow(source, say("Code from a link"), LINK)
        mode = cls(context, draft, start)
        mode.rubric = rubric
        return mode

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
        fits = not self.opened and len(str(with_code)) <= MAX_LENGTH
        links = [(say("Copy link with my code"), with_code)] if fits else []
        return [*links, (say("Copy link without it"), self._link())]

    def _link(self, **more: str) -> Link:
        exercise = "" if self.draft.exercise == FREE else self.draft.exercise
        fields = (
            position_fields(self.start) | self.rubric.for_link() | {"exercise": exercise, **more}
        )
        return Link(self.name, {name: value for name, value in fields.items() if value})

    @property
    def execution(self) -> Execution | None:
        return self.runner.execution

    @property
    def travel(self) -> Travel | None:
        return self.player.travel

    @property
    def kind(self) -> Kind:
        """Of the program that Run would run."""
        if self.opened:
            return self.opened.watch.program.kind
        kind = "solver" if self.exercise.goal else kind_of(self.draft.source)
        return "script" if kind == "submission" and self.part == MAIN else kind

    @property
    def is_assignment(self) -> bool:
        is_free = not (self.opened or self.exercise.goal)
        return is_free and kind_of(self.draft.source) == "submission"

    @property
    def takes_a_board(self) -> bool:
        """Any other program brings its own, and a run that was made elsewhere has had one."""
        if self.opened:
            return self.opened.origin == "log"
        return self.kind in ("solver", "submission")

    @property
    def position(self) -> Position:
        """That of the run on show, which may be one of an exercise's own boards."""
        execution = self.execution
        return execution.start if execution and execution.kind != "script" else self.start

    @property
    def board(self) -> Board:
        return self.position.board

    @command
    def new_board(self, size: str, piece: str = "", closed: str = "", holes: str = "") -> None:
        board = board_from_form(self.board, size, piece, closed, holes)
        self._go_to(self.draft, Position(board), self.opened)

    @command
    def tap(self, tap: Tap) -> None:
        is_its_own = self.execution and self.execution.kind == "script"
        if self.takes_a_board and not (self.opened or is_its_own):
            self._go_to(self.draft, Position(self.board).jump(tap.cell))

    def _go_to(
        self, draft: Draft, start: Position | None = None, opened: Opened | None = None
    ) -> "CodeMode":
        following = CodeMode(self.context, draft, start or self.start, opened)
        following.rubric = following.rubric._replace(points=self.rubric.points)
        if draft is self.draft and not opened:
            following.part = self.part
            following.describe()
        self.go(following)
        return following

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
        if is_saved_run(data):
            self.player.halt()
            label = say("Reading the run…")
            self.status.begin(reopening(data, self.now), label, partial(self._open_run, name))
            self.status.tell(label)
            return
        text, has_steps = read_text(name, data)
        if has_steps:
            self._go_to(self.draft, opened=Opened.log(name, text, self._sandbox, self.now))
        else:
            is_pasted_into_one = not name and self.draft.exercise not in (FREE, PROGRAM)
            exercise = self.draft.exercise if is_pasted_into_one else exercise_in(name, text)
            draft = Draft(self.context.shelf, exercise, text, name)
            draft.keep()
            self._go_to(draft)

    def _open_run(self, name: str, watch: Watch) -> None:
        self._go_to(self.draft, opened=Opened("saved", name, watch))

    @command
    def save_file(self) -> None:
        draft = self.draft
        name = draft.name if draft.name.endswith(".py") else file_name(draft.exercise)
        self.context.platform.download(name, draft.source.encode(errors="replace"), "text/x-python")

    @command
    def choose(self, exercise: str) -> None:
        self._go_to(Draft.latest(self.context.shelf, require_exercise(exercise)))

    @command
    def start_again(self) -> None:
        fresh = self._go_to(Draft.fresh(self.context.shelf, self.draft.exercise))
        fresh.draft.keep()
        fresh.say_of_the_code(say("This is a fresh copy. What you wrote before is on your shelf."))

    @command
    def back_to_draft(self) -> None:
        (own := self.draft.own()).keep()
        self._go_to(own)

    @command
    def close(self) -> None:
        """Puts the draft back in the place of what was opened."""
        self._go_to(self.draft)

    @command
    def choose_file(self, name: str) -> None:
        if self.opened and name in self.opened.files:
            self.file = name
            self._show_file()
            self.light(follow=False)

    def _show_file(self) -> None:
        if self.opened:
            text, is_python = self.opened.files[self.file][:LOG_SHOWN], self.file.endswith(".py")
            self._editor.open(text, read_only=True, is_python=is_python)
        else:
            self._editor.open(self.draft.source, read_only=False, is_python=True)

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
        self._go_to(draft)

    @command
    def run(self) -> None:
        self.player.halt()
        source, opened = self.draft.source, self.opened
        self.finding = opened.finding if opened else ""
        if opened and opened.origin == "log":
            watch = opened.watch.again(start=Position(self.start.board))
            self._begin(self.runner.show(watch), say("Reading the log…"))
        elif opened:
            self._rerun(opened.watch)
        elif is_java(source):
            raise BadInput(java_advice())
        elif self.is_assignment and self.part == MARKS:
            self._failed_line = 0
            self._begin(self.runner.grade(source, self.rubric), say("Running the checks…"))
        else:
            asked = self.setup if self.is_assignment else USUAL_SETUP
            setup = asked._replace(start=self.start, board=self.setup.board)
            job = self.runner.run(source, self.kind, setup, self.exercise.goal)
            self._begin(job, say("Running…"))

    def _rerun(self, watch: Watch, **changes: Any) -> None:
        self.player.halt()
        is_saved = self.opened and self.opened.origin == "saved"
        job = self.runner.show(watch.again(**changes), self.exercise.goal)
        self._begin(job, say("Reading the run…") if is_saved else say("Running…"))

    @command
    def watch_variable(self, name: str = "") -> None:
        """With no name, whichever is likeliest."""
        if execution := self.execution:
            self.setup = self.setup._replace(board=name)
            self._rerun(execution.watch, board=name)

    @property
    def awaits_input(self) -> bool:
        ending = self.execution and self.execution.ending
        return bool(ending and ending.verdict == "needs-input" and not self.opened)

    @command
    def answer(self, text: str = "", last: str = "") -> None:
        """A program cannot be paused, so it is run again with all that has been typed."""
        if self.awaits_input and (execution := self.execution):
            typed = "" if last and not text else with_plain_line_ends(text).rstrip("\n") + "\n"
            so_far = execution.watch.setup.input + typed
            if len(so_far) > MAX_INPUT:
                raise BadInput(say("The input is longer than {n:,} characters.", n=MAX_INPUT))
            self._rerun(execution.watch, input=so_far, input_is_all=bool(last))

    @command
    def run_part(self, part: str) -> None:
        self.part = part if part in PARTS else MARKS
        self.setup = USUAL_SETUP
        if self.part == MARKS and self.runner.report:
            self.player.halt()
            self.runner.execution = None
            self.settle()
        else:
            self.run()

    @command
    def open_check(self, name: str) -> None:
        """Its search, which Run then repeats; or else its line."""
        failed = failures(self.runner.report) if self.runner.report else []
        failure = next((failure for check, failure in failed if check.name == name), None)
        if failure and failure.replay:
            asked = failure.replay.setup
            self.part, self.start = SOLVE, asked.start
            self.setup = USUAL_SETUP._replace(tokens=asked.tokens, work=asked.work)
            self.player.halt()
            is_same = self.runner.graded == self.draft.source
            self.finding = failure.got if is_same else ""
            setup = self.setup._replace(start=self.start, origin=asked.origin if is_same else None)
            self._begin(self.runner.run(self.draft.source, "submission", setup), say("Running…"))
        elif failure:
            self._failed_line, self.writing = failure.line, True
            self.light()

    @command
    def check(self) -> None:
        self.player.halt()
        label = say("Checking on {n} boards…", n=len(self.exercise.trials))
        source = self.draft.source
        self._begin(self.runner.check(source, self.exercise), label, partial(self._checked, source))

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
        is_ours = execution and execution.kind in ("solver", "log") and self.takes_a_board
        return bool(is_ours and outcome and outcome.verdict in ("tour", "impossible"))

    def settle(self) -> None:
        execution = self.execution
        if not (execution and execution.outcome):
            self.say_of_the_code(self._opening())
        elif self.player.pace.running:
            self.status.tell(say("Playing the run…"))
        elif execution.ending or not execution.timeline:
            reason = execution.outcome.reason
            if self.finding and execution.outcome.verdict in ("tour", "impossible", "finished"):
                message = "{reason} But it fails the check: {finding}"
                reason = say(message, reason=reason, finding=self.finding)
            self.say_of_the_code(reason, self._next_offer())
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

    def light(self, follow: bool = True) -> None:
        """Show the present line in the editor, and turn to its file."""
        execution, runner = self.execution, self.runner
        if execution:
            (file, line), is_fault = (
                execution.place,
                bool(execution.ending and execution.ending.fault),
            )
        else:
            failed = failures(runner.report) if runner.report else []
            file, is_fault = self.file, True
            line = self._failed_line or next((one.line for _, one in failed if one.line), 0)
        if self.player.blurred:
            line = 0
        elif not self.opened:
            # A line that has been edited or moved is no longer the line that ran.
            line *= line_of(runner.source or "", line) == line_of(self.draft.source, line)
        elif follow and line and file != self.file and file in self.opened.files:
            self.file = file
            self._show_file()
        self._editor.light(line if file == self.file else 0, is_fault)

    @property
    def is_edited(self) -> bool:
        """Whether the run or the report on show is of other code than the editor's."""
        return not self.opened and self.runner.source not in (None, self.draft.source)

    def say_of_the_code(self, status: str, offer: Offer | None = None) -> None:
        """All that is said of the code holds only until its next edit."""
        if not self.opened and is_java(self.draft.source):
            status, offer = java_advice(), None
        elif self.is_edited:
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
        if (report := self.runner.report) and not self.execution:
            return headline(report)
        if self.draft.is_untouched and self.draft.origin == ANSWER:
            return say("This is the worked answer. Run it to watch.")
        if self.draft.is_untouched:
            return say(
                "This code came with the link. Read it before you run it. Your drafts are safe."
            )
        if self.is_assignment and self.part == MARKS:
            return say("Press Run to mark the code.")
        if self.kind in ("solver", "submission"):
            return say("Press Run to watch the code move the frog, step by step.")
        return say("Any backtracking program in Python will do: paste it in, and press Run.")

    def _offer_own_draft(self) -> Offer | None:
        draft = self.draft
        has_one = draft.origin == ANSWER or draft.beside
        is_offered = has_one and not (self.execution or self.opened)
        return Offer(say("Back to my draft"), "back_to_draft") if is_offered else None

    def _next_offer(self) -> Offer | None:
        """What to offer at the end of a run."""
        execution = self.execution
        if execution and execution.kind == "problem":
            solved = execution.timeline and execution.timeline.solved_at
            return Offer(say("Show a solution"), "player.to_solution") if solved else None
        tour_at = execution and execution.outcome and execution.outcome.first_tour
        if execution and tour_at and tour_at < execution.ending_step:
            return Offer(say("Go to the tour"), "travel.scrub", str(tour_at))
        timeline = execution and execution.form != "pond" and execution.timeline
        if timeline and timeline.deepest.step and not timeline.now.tokens:
            return Offer(say("Go to the deepest step"), "travel.to_deepest")
        if execution and execution.went_well and self.exercise.goal:
            return Offer(say("Check it on other boards"), "check")
        return Offer(say("Race it"), "race") if self.can_race else None

    def _begin(self, job: Job[Any], label: str, then: Callable[[Any], None] | None = None) -> None:
        self.writing = False
        self.status.begin(job, label, then or self._done)
        self.status.tell(label)
        self.light()

    def _done(self, _: None) -> None:
        self.settle()
        report = None if self.execution else self.runner.report
        if report and report.score == 1 and not self.is_edited:
            self.progress.award(ASSIGNMENT, self.draft)
        if self.awaits_input:
            self.context.platform.focus("code-answer")

    def _checked(self, source: str, passed: bool) -> None:
        self.start = self.position  # The board that failed a check is the one to run on next.
        self.settle()
        if passed:
            self.say_of_the_code(*self._after_passing(source))

    def _after_passing(self, source: str) -> tuple[str, Offer | None]:
        if source != self.draft.source:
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
