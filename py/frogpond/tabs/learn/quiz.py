"""“Predict the next step”: an exercise that the real search marks, and its stored score."""

from bisect import bisect_left
from collections.abc import Callable
from typing import Any

from frogpond.backtrack.snapshot import StackEntry
from frogpond.backtrack.timeline import Timeline
from frogpond.errors import BadInput
from frogpond.problems.subject import Subject
from frogpond.tabs.learn.links import search_fields
from frogpond.ui.commands import command
from frogpond.ui.context import Context
from frogpond.ui.links import Fields, Link
from frogpond.ui.shelf.results import PREDICTIONS, STEPS, Results
from frogpond.ui.trace.player import Player
from frogpond.words import say


class Score:
    """Only a first answer counts, and only on a step that has not been shown or passed already.

    It is stored as (-attempt, -reached, *answers). Results keep the least of these, which is
    always the latest. An answer is one more than its step, and negative if it was wrong.
    """

    def __init__(
        self, results: Results, subject: Subject, first: int, page: Fields, kept: bool = True
    ) -> None:
        self._results, self.first, self._kept = results, first, kept
        self._exercise = f"{_name_before_step(subject, page)}{first}"
        self.attempt, self.reached = 1, first
        # For each step that counted, whether the answer was right.
        self.marks: dict[int, bool] = {}
        self.catch_up()
        self._save()  # From now on, any view of this search knows that it is an exercise.

    @property
    def right(self) -> int:
        return sum(self.marks.values())

    @property
    def passed_over(self) -> int:
        return self.reached - self.first - len(self.marks)

    @property
    def is_whole(self) -> bool:
        """Where nothing can be stored, there may have been answers before the page was loaded."""
        return self._results.is_stored(PREDICTIONS)

    @property
    def resumes_at(self) -> int:
        """After a wrong answer the student is still on that step, until they have seen its end."""
        is_open = self.marks.get(self.reached - 1) is False and self._shown < self.reached
        return self.reached - is_open

    def mark(self, step: int, right: bool) -> None:
        self.catch_up()
        if step >= max(self.reached, self._shown):
            self.marks[step] = right
        self._reach(step + 1)

    def see(self, step: int) -> None:
        self.catch_up()
        self._reach(step)
        if self._kept and step > self.resumes_at:
            self._results.note_help(_attempt_name(self._exercise, self.attempt), STEPS, step)

    def start_again(self) -> None:
        self.catch_up()
        self.attempt, self.reached, self.marks = self.attempt + 1, self.first, {}
        self._save()

    def catch_up(self) -> None:
        """With an earlier visit, or another tab."""
        stored = tuple(map(int, self._results.table(PREDICTIONS).get(self._exercise, ())))
        if self._kept and len(stored) > 1 and stored[:2] < (-self.attempt, -self.reached):
            self.attempt, self.reached = -stored[0], -stored[1]
            self.marks = {abs(answer) - 1: answer > 0 for answer in stored[2:]}

    @property
    def _shown(self) -> int:
        return self._results.help_seen(_attempt_name(self._exercise, self.attempt), STEPS)

    def _reach(self, step: int) -> None:
        if step > self.reached:
            self.reached = step
            self._save()

    def _save(self) -> None:
        if self._kept:
            answers = (step + 1 if right else -step - 1 for step, right in self.marks.items())
            numbers = -self.attempt, -self.reached, *answers
            self._results.keep(PREDICTIONS, self._exercise, numbers)


def exercises_on(results: Results, subject: Subject) -> dict[str, tuple[float, ...]]:
    """The stored score of each that has been opened, in any tab. Lessons are left out."""
    name, table = _name_before_step(subject, {}), results.table(PREDICTIONS)
    return {key: score for key, score in table.items() if key.startswith(name) and score[1:]}


def give_away(results: Results, subject: Subject, steps: range) -> None:
    """What follows those steps has been shown, so it scores in no attempt that has come to them."""
    for exercise, (attempt, reached, *_) in exercises_on(results, subject).items():
        if -int(reached) in steps:
            results.note_help(_attempt_name(exercise, -int(attempt)), STEPS, steps.stop)


def _name_before_step(subject: Subject, page: Fields) -> str:
    return f"{Link('learn', {**search_fields(subject), **page})}&step="


def _attempt_name(exercise: str, attempt: int) -> str:
    return f"{exercise}&attempt={attempt}"


class Quiz:
    def __init__(
        self,
        context: Context,
        subject: Subject,
        timeline: Timeline,
        player: Player,
        link_here: Callable[[], Link],
    ) -> None:
        self._context, self._link_here = context, link_here
        self.subject, self.timeline, self.player = subject, timeline, player
        self.active = False
        # The fields of a lesson's page, if it is on one. Its score is kept apart from homework's.
        self.page: dict[str, str] = {}
        # It goes on noting the steps that are shown while the exercise is switched off.
        self.score: Score | None = None

    def begin(self, first: int) -> None:
        self.active = True
        kept = not (self.page and self._context.embedded)
        self.score = Score(self._context.results, self.subject, first, self.page, kept)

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
            give_away(self._context.results, self.subject, range(first, furthest + beyond))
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
            fields = dict(self._link_here().fields)
            for name in ("from", "past"):
                fields.pop(name, None)
            self._context.visit(Link("learn", {**fields, **self._link(score.first).fields}))

    @command
    def hand_in(self) -> None:
        if not (score := self.score):
            return
        platform, subject = self._context.platform, self.subject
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

    def _top(self) -> StackEntry:
        # Stopping a task would leave the exercise at the wrong step.
        if task := self.player.status.task:
            raise BadInput(task.label)
        if self.player.pace.running:
            self.player.stop()
            raise BadInput(say("Paused. Now say what happens next."))
        if (snapshot := self.timeline.snapshot()).ended:
            raise BadInput(say("The search is over: there is no next step."))
        return snapshot.stack[-1]

    def _free(self, top: StackEntry) -> list[Any]:
        problem = self.subject.problem_at(top)
        return [choice for choice in top.untried if not problem.refusal(choice)]

    def _mistake(self, top: StackEntry, choice: Any, name: str) -> str:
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
        player.status.tell(f"{say(verdict)} {player.status.text}", player.status.offer)


def tally(score: Score) -> str:
    if score.is_whole:
        return say("Right first time: {right} of {n}.", right=score.right, n=len(score.marks))
    message = "Right since the page was loaded: {right} of {n}."
    return say(message, right=score.right, n=len(score.marks))
