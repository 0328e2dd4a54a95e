"""Watching one backtracking search, and moving through it at will."""

from dataclasses import replace
from functools import cached_property

from frogpond.backtrack.snapshot import Snapshot
from frogpond.backtrack.timeline import MAX_STEPS
from frogpond.drawing.sheet import Tap
from frogpond.errors import BadInput
from frogpond.frog.boards.notation import parse_count
from frogpond.frog.boards.position import Position
from frogpond.problems.subject import Subject
from frogpond.tabs.learn.cost import Cost
from frogpond.tabs.learn.display import LISTINGS, Display, one_of
from frogpond.tabs.learn.lessons import Bookmark
from frogpond.tabs.learn.links import board_fields, read_subject, search_fields, ways_to_share
from frogpond.tabs.learn.narration import advice, narrate, narrate_line
from frogpond.tabs.learn.quiz import Quiz
from frogpond.tabs.learn.search_mode import LastSearch, SearchMode
from frogpond.ui.commands import command
from frogpond.ui.context import Context
from frogpond.ui.links import Fields, Link, flag
from frogpond.ui.pond.links import position_fields
from frogpond.ui.trace.line_by_line import LineByLine
from frogpond.ui.trace.pace import USUAL_SPEED
from frogpond.ui.trace.travel import Travel
from frogpond.words import say

DEAD_END_HOLD_SECONDS = 0.3
# Play's own fields, which go back to it with the board when the visitor takes over.
CARRIED = ("puzzle", "daily")


class LearnMode(SearchMode):
    name = "learn"

    def __init__(self, context: Context, subject: Subject) -> None:
        super().__init__(context, subject)
        self.timeline = subject.timeline()
        self.stop_at_tokens = 0
        self.stop_at_step = MAX_STEPS
        self.display = Display()
        self.quiz = Quiz(context, subject, self.timeline, self.player, self.link)
        self.travel = Travel(
            self.timeline, self.player, lambda: self.quiz.note_shown(with_next=True)
        )
        self.reading = LineByLine(self.timeline)
        self.bookmark: Bookmark | None = None
        self.carried: dict[str, str] = {}
        self.warning = ""
        context.shared(LastSearch).fields = {}

    @classmethod
    def from_link(cls, context: Context, fields: Fields) -> "LearnMode":
        bookmark = Bookmark.read(fields) if "lesson" in fields else None
        # A link that names no board of its own opens the page afresh.
        page = bookmark.page if bookmark and not {"size", "problem"} & fields.keys() else None
        fields = {**fields, **page.fields} if page else fields
        learn = cls(context, read_subject(fields))
        learn._set_bookmark(bookmark)
        learn._take_up(fields, runs=bool(page and page.runs_to))
        if page and learn.quiz.score:
            learn.quiz.score.start_again()
        return learn

    @classmethod
    def resumed(cls, context: Context) -> "LearnMode":
        return cls.from_link(context, context.shared(LastSearch).fields)

    def retarget(self, fields: Fields) -> bool:
        """Another step of the same search is only a seek away. An exercise must not see ahead."""
        afresh = "step" not in fields or "lesson" in fields or flag(fields, "quiz")
        if afresh or read_subject(fields) != self.subject:
            return False
        self._set_bookmark(None)
        self._take_up(fields)
        return True

    def _take_up(self, fields: Fields, runs: bool = False) -> None:
        step, past, line = (parse_count(fields.get(name, "0")) for name in ("step", "past", "line"))
        self.display, self.presenting = Display.read(fields), flag(fields, "present")
        self.carried = {name: fields[name] for name in CARRIED if name in fields}
        self.player.pace.set_speed(fields.get("speed", USUAL_SPEED))
        self.set_stop(fields.get("tokens", ""))
        self.quiz.end()
        if flag(fields, "quiz"):
            self.quiz.begin(min(parse_count(fields.get("from", str(step))), MAX_STEPS))
        self.reading.leave()
        # The teacher's link names only the first step. The student goes on from where they were.
        score = self.quiz.score
        if score and score.resumes_at > step and not ("from" in fields or self.bookmark):
            step = past = min(score.resumes_at, MAX_STEPS)

        def arrive() -> None:
            # A step past the end shows the end, and an exercise then begins there.
            if score and "from" not in fields and self.timeline.step < score.first:
                self.quiz.begin(self.timeline.step)
            if line and self.by_line:
                self.reading.go(self.timeline.step, self.display.function, line - 1)

        if runs:
            self.timeline.advance(step)
            self.toggle_run()
        elif flag(fields, "run") and not (step or self.snapshot.solved):
            self.toggle_run()
        else:
            self.travel.onward(step, past, then=arrive)

    def _set_bookmark(self, bookmark: Bookmark | None) -> None:
        self.bookmark, self.quiz.page = bookmark, bookmark.fields() if bookmark else {}

    @property
    def snapshot(self) -> Snapshot:
        return self.timeline.snapshot()

    @property
    def on_show(self) -> Snapshot:
        """As the board has it: line by line, it changes only with the line that marks."""
        pause = self.reading.pause
        return pause.board if pause else self.snapshot

    @property
    def position(self) -> Position | None:
        return self.frog.position(self.on_show) if self.frog else None

    @cached_property
    def cost(self) -> Cost:
        return Cost(self.subject, self.now)

    @property
    def by_line(self) -> bool:
        return self.display.lines and self.player.pace.hopping and not self.quiz.active

    @property
    def may_hint(self) -> bool:
        """Whether the board may ring the free choices. Only a lesson's exercise is helped so."""
        return not self.quiz.active or self.on_the_page

    @property
    def on_the_page(self) -> bool:
        """Whether the search is still the one that the lesson's page speaks of."""
        return self.bookmark is not None and self.bookmark.subject == self.subject

    def about(self, subject: Subject) -> "LearnMode":
        learn = LearnMode(self.context, subject)
        learn.player.pace.set_speed(self.player.pace.speed)
        learn.display, learn.presenting = replace(self.display), self.presenting
        learn._set_bookmark(self.bookmark)
        if subject.goal == self.subject.goal:
            learn.stop_at_tokens = self.stop_at_tokens
        if learn.frog and self.frog and learn.frog.start == self.frog.start:
            learn.carried = self.carried
        if self.quiz.active:
            learn.quiz.begin(0)
        learn.settle()
        return learn

    def link(self) -> Link:
        snapshot, pause, score = self.snapshot, self.reading.pause, self.quiz.score
        fields = search_fields(self.subject) | self.carried | self.display.fields()
        fields |= self.bookmark.fields() if self.bookmark else {}
        if self.quiz.active and score:
            fields["quiz"] = "1"
            if not score.first == score.reached == snapshot.step:
                fields["from"] = str(score.first)
        optional = {
            "present": int(self.presenting),
            "speed": self.player.pace.speed != USUAL_SPEED and self.player.pace.speed,
            "tokens": self.stop_at_tokens,
            "past": snapshot.solutions - snapshot.solved,
            "line": pause and pause.place + 1,
            "step": snapshot.step,
        }
        return Link(self.name, fields | {name: str(v) for name, v in optional.items() if v})

    def links_to_share(self) -> list[tuple[str, Link]]:
        return ways_to_share(self.link().fields, self.subject)

    @command
    def tap(self, tap: Tap) -> None:
        if tap.point:  # A click leaves the focus on the board, which would keep the arrow keys.
            self.context.platform.focus("main")
        if self.quiz.active:
            self.quiz.tap(tap.cell)
            if self.presenting and self.bookmark:  # Answered: the arrows turn the pages again.
                self.context.platform.focus("main")
        elif subject := self.subject.tapped(tap.cell):
            self.go(self.about(subject))
        else:
            self.point(f"cell:{tap.cell}")

    @command
    def pick(self, key: str) -> None:
        self.travel.to_node(key)

    @command
    def set_strategy(self, strategy: str) -> None:
        learn = self.about(self.subject.using(strategy))
        if self.player.pace.running:
            learn.toggle_run()
        self.go(learn)

    @command
    def set_order(self, order: str) -> None:
        if self.frog:
            self.go(self.about(self.frog.in_order(order)))

    @command
    def set_stop(self, tokens: str) -> None:
        stop = parse_count(tokens) if tokens.strip() else 0
        if stop > self.subject.goal:
            raise BadInput(say("This board has room for {n} tokens.", n=self.subject.goal))
        self.stop_at_tokens = stop

    @command
    def show_listing(self, listing: str) -> None:
        self.display.listing = one_of(LISTINGS, listing)
        if (pause := self.reading.pause) and pause.function != self.display.function:
            self.reading.leave()
            self.settle()

    @command
    def toggle_lines(self) -> None:
        self.display.lines = not self.display.lines
        self.settle()

    @command
    def open_lesson(self, name: str) -> None:
        self._open(Bookmark.read({"lesson": name}))
        self.context.platform.focus("lesson-text")

    @command
    def turn_page(self, pages: str) -> None:
        if turned := self.bookmark and self.bookmark.turned(int(pages)):
            self._open(turned)
        elif int(pages) > 0:
            self.close_lesson()

    def _open(self, bookmark: Bookmark) -> None:
        # An answer may have left the focus on the board, where it would keep the arrow keys.
        if self.presenting or self.quiz.active:
            self.context.platform.focus("main" if self.presenting else "lesson-next")
        self.visit(self.name, bookmark.fields())

    @command
    def go_onward(self, fragment: str) -> None:
        link = Link.parse(fragment)
        if link.mode == "race":
            self._race(link.fields)
        else:
            self.context.visit(link)

    @command
    def close_lesson(self) -> None:
        self._set_bookmark(None)
        self.display.rings, self.stop_at_step = False, MAX_STEPS
        if self.quiz.active:
            self.quiz.begin(self.timeline.step)

    @command
    def race(self) -> None:
        self._race(board_fields(self.subject))

    def _race(self, fields: Fields) -> None:
        here = {name: value for name, value in self.link().fields.items() if name != "present"}
        self.visit("race", fields)
        self.context.shared(LastSearch).fields = here

    @command
    def take_over(self) -> None:
        if frog := self.frog:
            fields = position_fields(frog.position(self.on_show)) | self.carried
            self.context.visit(Link("play", fields | {"watched": str(len(frog.start.path))}))

    @command
    def to_beginning(self) -> None:
        score = self.quiz.score
        self.travel.seek(score.first if score and self.quiz.active else 0)

    @command
    def step_back(self) -> None:
        if self.by_line:
            self.player.halt()
            self.reading.back(self.display.function)
            self.settle()
        else:
            self.travel.step_back()

    @property
    def working(self) -> bool:
        return super().working or self._measuring()

    def work(self, deadline: float) -> bool:
        shown = super().work(deadline)
        return (self._measuring() and self.cost.work(deadline)) or shown

    def set_off(self) -> None:
        if self.snapshot.ended:
            self.timeline.seek(0)
        runs_to = self.bookmark.page.runs_to if self.bookmark and self.on_the_page else 0
        steps_done = self.timeline.step - self._in_mid_step()
        self.stop_at_step = runs_to if steps_done < runs_to else MAX_STEPS
        if self.timeline.step or not self._at_stop():
            self.player.pace.start(self.now())

    def advance(self, steps: int) -> None:
        timeline, pace = self.timeline, self.player.pace
        before = timeline.step
        if self.by_line:
            self.reading.forward(self.display.function)
            pause = self.reading.pause
            moved = pause is not None and pause.place == pause.marks_at
        else:
            limit = self.stop_at_step - before if pace.running else steps
            timeline.advance(min(steps, limit), self.stop_at_tokens)
            moved = pace.hopping and timeline.step == before + 1
        self.player.moved_at = self.now() if moved else None
        if moved and pace.running and self.snapshot.dead_end and not self.quiz.active:
            pace.hold(DEAD_END_HOLD_SECONDS)
        # A lesson's page may run on past a solution, to the step that it names.
        stops_here = timeline.now.solved and self.stop_at_step == MAX_STEPS
        arrived = stops_here or self._at_stop() or timeline.step == self.stop_at_step
        if (arrived or not timeline.can_advance) and not self._in_mid_step():
            pace.running = False

    def settle(self) -> None:
        if not self.by_line:
            self.reading.leave()
        snapshot, pause = self.snapshot, self.reading.pause
        self.quiz.note_shown()
        if pause:
            status = narrate_line(pause, self.subject)
        elif self.player.pace.hopping:
            status = narrate(snapshot, self.subject, self.quiz.active)
        else:  # A screen reader cannot keep up with more than a few sentences a second.
            status = say("Searching…")
        if self._at_stop() and not self.player.pace.running:
            status += " " + say("Stopped at {n} tokens, as you asked.", n=self.stop_at_tokens)
        guided = self.bookmark or self.quiz.active or self.presenting or self._in_mid_step()
        self.warning, offer = ("", None) if guided else advice(snapshot, self.subject)
        # It is said aloud when there is no step to tell of; otherwise it stands by as a note.
        if self.warning and (not snapshot.step or not self.player.pace.hopping):
            status, self.warning = f"{status} {self.warning}", ""
        self.status.tell(status, offer)

    def _measuring(self) -> bool:
        return self.display.panel == "cost" and self.cost.measuring

    def _in_mid_step(self) -> bool:
        return (pause := self.reading.pause) is not None and not pause.is_last

    def _at_stop(self) -> bool:
        now = self.timeline.now
        return not now.popped and 0 < now.tokens == self.stop_at_tokens
