"""Which exercises the visitor has passed, and whether by their own work."""

from frogpond.tabs.code.draft import OWN, Draft
from frogpond.tabs.code.exercises import EXERCISES, worked_answer
from frogpond.ui.shelf.results import Results

UNAIDED, HELPED = "exercises", "exercises-helped"
ANSWER_SEEN = "answer"


class ExerciseProgress:
    """Always from the results themselves, where another tab may have written."""

    def __init__(self, results: Results) -> None:
        self._results = results
        # An embedded page has no results to keep these in.
        self._answers_seen: set[str] = set()

    @property
    def unaided(self) -> set[str]:
        return set(self._results.table(UNAIDED))

    @property
    def helped(self) -> set[str]:
        return set(self._results.table(HELPED))

    def note_answer_seen(self, name: str) -> None:
        if name not in self._answers_seen:
            self._answers_seen.add(name)
            self._results.note_help(name, ANSWER_SEEN)

    def award(self, name: str, draft: Draft) -> str | None:
        """For a draft that has passed. Gives the kind of tick, or None for an answer as it came."""
        has_seen = name in self._answers_seen or self._results.help_seen(name, ANSWER_SEEN)
        if draft.is_untouched:
            self.note_answer_seen(name)
            return None
        if has_seen and EXERCISES[name].goal and draft.source == worked_answer(name):
            return None
        kind = HELPED if has_seen or draft.origin != OWN else UNAIDED
        self._results.keep(kind, name, (0,))
        return kind
