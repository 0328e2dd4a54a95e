"""The score of one exercise, which is kept with the visitor's other results."""

from frogpond.problems.subject import Subject
from frogpond.tabs.learn.subjects import search_fields
from frogpond.ui.links import Fields, Link
from frogpond.ui.shelf.results import PREDICTIONS, STEPS, Results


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

    def mark(self, step: int, right: bool) -> None:
        self.catch_up()
        shown = self._results.help_seen(_attempt_name(self._exercise, self.attempt), STEPS)
        if step >= max(self.reached, shown):
            self.marks[step] = right
        self._reach(step + 1)

    def see(self, step: int) -> None:
        self.catch_up()
        self._reach(step)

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
