"""“Predict the next step”: an exercise that the real search marks."""

from bisect import bisect_left
from typing import Any

from frogpond.backtrack.snapshot import Entry
from frogpond.backtrack.timeline import Timeline
from frogpond.errors import BadInput
from frogpond.problems.subject import Subject
from frogpond.tabs.learn.score import Score, give_away
from frogpond.tabs.learn.subjects import search_fields
from frogpond.ui.commands import command
from frogpond.ui.links import Link
from frogpond.ui.trace.mode import PacedMode
from frogpond.words import say


class Quiz:
    def __init__(self, subject: Subject, timeline: Timeline, player: PacedMode) -> None:
        self.subject, self.timeline, self.player = subject, timeline, player
        self.active = False
        # The fields of a lesson's page, if it is on one. Its score is kept apart from homework's.
        self.page: dict[str, str] = {}
        # It goes on noting the steps that are shown while the exercise is switched off.
        self.score: Score | None = None

    def begin(self, first: int) -> None:
        self.active = True
        context = self.player.context
        kept = not (self.page and context.embedded)
        self.score = Score(context.results, self.subject, first, self.page, kept)

    def end(self) -> None:
        self.active, self.score = False, None

    @property
    def marks(self) -> dict[int, bool]:
        return self.score.marks if self.score else {}

    def note_shown(self, with_next: bool = False) -> None:
        """Every step that was run has been shown. Outside Predict, so have signs of the next."""
        score, furthest = self.score, self.timeline.furthest
        beyond = furthest == self.timeline.step and (with_next or not self.active)
        if not self.page:
            first = score.first if score and self.active else 0
            give_away(self.player.context.results, self.subject, range(first, furthest + beyond))
        if score:
            score.see(furthest + bool(beyond and self.page))

    @command
    def toggle(self) -> None:
        step, score = self.timeline.step, self.score
        self.active = not self.active
        if self.active and not (score and score.marks and score.first <= step):
            self.begin(step)
            self.note_shown(with_next=self.timeline.at_dead_end)  # The page has just said so.
        self.player.stop()

    @command
    def start_again(self) -> None:
        """On a search run afresh, since the tree and the chart show every step that was run."""
        if score := self.score:
            self.player.halt()
            score.start_again()
            fields = dict(self.player.link().fields)
            for name in ("from", "past"):
                fields.pop(name, None)
            self.player.context.visit(Link("learn", {**fields, **self._link(score.first).fields}))

    @command
    def hand_in(self) -> None:
        if not (score := self.score):
            return
        platform, subject = self.player.context.platform, self.subject
        strategy = say(subject.strategies[subject.strategy].title)
        score.catch_up()
        attempt = score.attempt if score.is_whole else say("unknown (this browser keeps no score)")
        lines = (
            say("Frog Pond: predict the next step"),
            f"{say(subject.wording.title)} · {subject.title} · {strategy}",
            tally(score),
            say(
                "Attempt {attempt}, steps {first:,} to {last:,}. Shown with no answer: {n:,}.",
                attempt=attempt,
                first=score.first,
                last=score.reached,
                n=score.passed_over,
            ),
            say("This score is self-reported: it was kept in the student’s own browser."),
            platform.address() + str(self._link(score.first)),
        )
        platform.copy(
            "\n".join(lines), say("Your score is copied. It says that it is self-reported.")
        )

    @command
    def pop(self) -> None:
        free = self._free(self._top())
        self._mark(say("A choice that is still to try is free.") if free else "")

    @command
    def choose(self, key: str) -> None:
        """From the keypad."""
        top = self._top()
        for choice in self.subject.keypad:
            if self.subject.choice(choice) == key:
                self._mark(self._mistake(top, choice, self.subject.option(choice)))

    def tap(self, cell: int) -> None:
        top, subject = self._top(), self.subject
        # The second half of a double click lands on the entry that the first half pushed.
        if cell == top.cell and top.pushed_at == self.timeline.step:
            return
        if subject.keypad:
            raise BadInput(say(subject.wording.question))
        if (choice := subject.choice_at(top, cell)) is None:
            self._mark(subject.out_of_reach(top, cell))
        else:
            self._mark(self._mistake(top, choice, subject.cell_name(cell)))

    def _link(self, first: int) -> Link:
        past = bisect_left(self.timeline.solved_at, first)
        place = {"quiz": "1", "step": str(first)} | ({"past": str(past)} if past else {})
        return Link("learn", search_fields(self.subject) | place)

    def _top(self) -> Entry:
        if task := self.player.task:  # Stopping it would leave the exercise at the wrong step.
            raise BadInput(task.label)
        if self.player.pace.running:
            self.player.stop()
            raise BadInput(say("Paused. Now say what happens next."))
        if (snapshot := self.timeline.snapshot()).ended:
            raise BadInput(say("The search is over: there is no next step."))
        return snapshot.stack[-1]

    def _free(self, top: Entry) -> list[Any]:
        problem = self.subject.problem_at(top)
        return [choice for choice in top.untried if not problem.refusal(choice)]

    def _mistake(self, top: Entry, choice: Any, name: str) -> str:
        if top.solves:
            return say("The problem is solved, so there is nothing more to push.")
        if why := self.subject.problem_at(top).refusal(choice):
            return say("{cell} is {why}.", cell=name, why=say(why))
        if choice not in top.plan:
            return say("{cell} is pruned: the strategy leaves it out.", cell=name)
        if choice not in top.untried:
            return say("{cell} has been tried from here already.", cell=name)
        if choice != self._free(top)[0]:
            return say("{cell} is free, but so is a choice earlier in the list.", cell=name)
        return ""

    def _mark(self, mistake: str) -> None:
        player, step = self.player, self.timeline.step
        if self.score:
            self.score.mark(step, not mistake)
        if mistake:
            raise BadInput(say("Not quite. {why}", why=mistake[0].upper() + mistake[1:]))
        player.step_forward()
        verdict = "Right!" if step in self.marks else "Right, but this step was shown: no score."
        player.tell(f"{say(verdict)} {player.status}", player.offer)


def tally(score: Score) -> str:
    if score.is_whole:
        return say("Right first time: {right} of {n}.", right=score.right, n=len(score.marks))
    message = "Right since the page was loaded: {right} of {n}."
    return say(message, right=score.right, n=len(score.marks))
