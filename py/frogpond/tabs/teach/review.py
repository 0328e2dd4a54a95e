"""A closer look at one student: their feedback, a failed run, or their code beside another's."""

from collections.abc import Callable, Mapping
from itertools import count
from typing import NamedTuple

from frogpond.course.grading.copies import Passage, grams_of, matching_lines
from frogpond.course.grading.results import Failure
from frogpond.jobs import Job
from frogpond.tabs.teach.roster import Roster
from frogpond.tabs.teach.students import Student
from frogpond.ui.commands import command
from frogpond.ui.context import Context
from frogpond.ui.handover import StudentRun, pass_to_code
from frogpond.ui.links import Fields
from frogpond.ui.status import StatusBar
from frogpond.words import say

_RETURNS = count()


class SideBySide(NamedTuple):
    # The text of each file, by its path: none, if the code is not here.
    sources: tuple[Mapping[str, str], ...] = ()
    # The longest first.
    passages: tuple[tuple[Passage, Passage], ...] = ()


class Review:
    def __init__(
        self, context: Context, status: StatusBar, roster: Roster, moved: Callable[[], None]
    ) -> None:
        self._context, self._status, self._roster, self._moved = context, status, roster, moved
        # The numbers of the rows on show, from 1, as a link has them.
        self._row = self._beside = ""
        self.side_by_side: SideBySide | None = None
        # The row that was last looked at, and the id by which its button takes the focus back.
        self.last_row = self.last_row_id = ""

    @property
    def fields(self) -> Fields:
        rows = {"row": self._row, "beside": self._beside}
        return {name: number for name, number in rows.items() if number}

    @property
    def student(self) -> Student | None:
        return self._graded(self._row)

    @property
    def other(self) -> Student | None:
        return self.student and self._graded(self._beside)

    def _graded(self, number: str) -> Student | None:
        index = int(number) - 1 if number.isdecimal() and len(number) < 9 else -1
        rows = self._roster.code
        return rows[index] if 0 <= index < len(rows) and rows[index].report else None

    def turn_to(self, row: str = "", beside: str = "") -> None:
        if (row, beside) == (self._row, self._beside):
            return
        was_on = self.student and self._row
        self._row, self._beside, self.side_by_side = row, beside, None
        if self.student:
            self._context.platform.focus("teach-back")
        elif was_on:
            # The page remembers the element of each id, and a table's elements change rows.
            self.last_row, self.last_row_id = was_on, f"teach-row-{next(_RETURNS)}"
            self._context.platform.focus(self.last_row_id)

    def close(self) -> None:
        self._row = self._beside = ""

    def catch_up(self) -> None:
        student, other = self.student, self.other
        if student and other and not (self.side_by_side or self._status.task):
            self._status.begin(self._compare(student, other), say("Comparing…"), lambda _: None)

    def _compare(self, *students: Student) -> Job[None]:
        sources, units = [], []
        for student in students:
            if code := student.graded_code():
                sources.append(code.program.files)
                # What the assignment dictates is alike in everybody's.
                units.append([unit for unit in code.units() if grams_of([unit])])
            yield None
        found = SideBySide()
        if len(sources) == len(students):
            passages = yield from matching_lines(*units)
            passages.sort(key=lambda pair: pair[0].first - pair[0].last)
            found = SideBySide(tuple(sources), tuple(passages))
        if students == (self.student, self.other):
            self.side_by_side = found

    @command
    def show(self, rows: str) -> None:
        """A row's number, or those of a pair with a comma between."""
        self.turn_to(*rows.split(",")[:2])
        self._moved()

    @command
    def back(self) -> None:
        self.show("")

    @property
    def replays(self) -> dict[str, Failure]:
        """The failures whose searches can be run again here, by the name of their check."""
        student = self.student
        if not (student and student.report and student.has_files and student.runs_here):
            return {}
        failed = ((one.check.name, one.failure) for one in student.report.results if one.failure)
        return {name: failure for name, failure in failed if failure.replay}

    @command
    def replay(self, check: str) -> None:
        student, failure = self.student, self.replays.get(check)
        if student and failure and (replay := failure.replay) and (code := student.graded_code()):
            files, start = dict(code.program.files), replay.setup.start
            run = StudentRun(student.name, files, start, replay.tokens, replay.work, failure.got)
            pass_to_code(self._context, run)
