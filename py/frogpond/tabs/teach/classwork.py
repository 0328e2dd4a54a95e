"""A class's code: opened, and then graded in the isolated worker when the teacher asks."""

from typing import NamedTuple

from frogpond import archives
from frogpond.course.grading import grader, reports, submissions
from frogpond.course.grading.boards import cases_for
from frogpond.course.grading.downloads import Download, roll, sorted_out
from frogpond.course.grading.likeness import alike
from frogpond.course.grading.results import Report
from frogpond.course.grading.submissions import File, Submission
from frogpond.course.grading.versions import grade_best
from frogpond.course.grading.worksheet import MAX_BYTES, GradingWorksheet
from frogpond.course.python.sources import RUNNER
from frogpond.errors import BadInput, excerpt
from frogpond.jobs import Job, part_of
from frogpond.tabs.teach.command_results import are_results, read_results
from frogpond.tabs.teach.roster import Roster
from frogpond.tabs.teach.students import LANGUAGE, Merger, Student
from frogpond.tabs.teach.table import Column, Table
from frogpond.ui import mode
from frogpond.ui.commands import command
from frogpond.ui.platform import Platform
from frogpond.ui.status import StatusBar
from frogpond.words import counted, phrase, say

AT_ONCE = 2
# The whole class is written each time. It is also saved when the page is left.
SECONDS_BETWEEN_SAVES = 5
# The starter's name, which says nothing of whose it is.
STARTER = "frog.py"


class MarkedRow(NamedTuple):
    """A report with its sums done, since the table is drawn several times a second."""

    # In the class, from 1.
    number: int
    report: Report
    score: float
    failed: list[str]
    same_as: list[str]

    @property
    def likes(self) -> dict[str, float]:
        """How alike each twin or near copy is, the closest first."""
        return dict.fromkeys(self.same_as, 1.0) | {
            name: share for name, share in self.report.similar_to if name not in self.same_as
        }


def _closeness(row: MarkedRow) -> tuple[float, str]:
    """The closest first, and a pair side by side."""
    other, share = next(iter(row.likes.items()), (row.report.name, 0))
    return -share, min(row.report.name, other)


COLUMNS: dict[str, Column[MarkedRow]] = {
    "name": Column(phrase("Submission"), lambda row: row.report.name.casefold()),
    "score": Column(phrase("Score"), lambda row: row.score),
    "reach": Column(phrase("Largest field"), lambda row: row.report.reach),
    "failed": Column(phrase("Failed"), lambda row: row.failed),
    "same": Column(phrase("Code like that of"), _closeness),
}


class Classwork:
    def __init__(self, platform: Platform, status: StatusBar, roster: Roster) -> None:
        self._platform, self._status, self._roster = platform, status, roster
        self._grading: Job[None] | None = None
        self._merger: Merger | None = None
        self._saved_at = -float("inf")
        self._rows: dict[str, MarkedRow] = {}
        self._rows_of: list[Student] = []
        self.table = Table("code.table.sort", COLUMNS)
        # On the files that were last opened, and are in nobody's row.
        self.remarks: list[str] = []
        # How many the teacher last asked to have graded.
        self.asked_for = 0
        # Whether the grading has nothing to do until a worker answers.
        self.is_waiting = False

    @property
    def rows(self) -> dict[str, MarkedRow]:
        """Those that have a mark, by name."""
        if self._rows_of is not self._roster.code:
            self._rows_of, before = self._roster.code, self._rows
            graded = {n: one.report for n, one in enumerate(self._rows_of, 1) if one.report}
            twins = alike({report.name: report.fingerprint for report in graded.values()})
            self._rows = {
                report.name: _row(n, report, twins[report.name], before.get(report.name))
                for n, report in graded.items()
            }
        return self._rows

    @property
    def graded(self) -> list[Report]:
        return grader.compared([entry.report for entry in self._roster.code if entry.report])

    @property
    def ungraded(self) -> list[Student]:
        """Those that can be graded here."""
        return [s for s in self._roster.code if not s.report and s.has_files and s.runs_here]

    @property
    def is_grading(self) -> bool:
        return self._status.task is not None and self._status.task.job is self._grading

    def take(self, files: list[mode.File]) -> None:
        match files:
            case [(name, bytes(data))] if name.lower().endswith(".csv"):
                self._take_worksheet(data)
            case [(name, bytes(data))] if are_results(name, data):
                self._status.begin(self._results_in(data), say("Opening…"), self._fill_in)
            case _:
                self._status.begin(_gathered(files), say("Opening…"), self._list)

    def _take_worksheet(self, data: bytes) -> None:
        archives.require_small(len(data), MAX_BYTES)
        worksheet = GradingWorksheet.read(data)
        if self._roster.code:
            worksheet.places([entry.submission for entry in self._roster.code])
        self._roster.worksheet = worksheet
        self._roster.save()
        self._status.tell(say("Moodle’s worksheet will be filled in with this class’s marks."))

    def halt(self) -> None:
        """Ends the workers now, rather than whenever the job is collected."""
        if self._grading:
            self._grading.close()
        self.save_marks()

    def save_marks(self) -> None:
        if self._roster.has_unsaved_marks:
            self._roster.save()
            self._saved_at = self._platform.clock()

    def catch_up(self) -> None:
        """Grading that was stopped, or that a reload cut short, has not looked for near copies."""
        if self._roster.uncompared is None and not self._status.task:
            self._status.begin(self._roster.find_near_copies(), say("Comparing…"), lambda _: None)

    @command
    def grade(self) -> None:
        if (waiting := self.ungraded) and not self.is_grading:
            grading = self._graded_and_compared(waiting)
            self._status.begin(grading, say("Grading…"), self._finish)
            self._grading, self.asked_for = grading, len(waiting)
            self._status.tell(say("Grading. It goes fastest while this page is in view."))

    @command
    def download(self) -> None:
        """Whoever has no mark yet has a row without one."""
        if self.rows:
            rows = [one.report or Report(one.name, [], id=one.id) for one in self._roster.code]
            data = reports.as_csv(grader.compared(rows))
            self._platform.download("frog-marks.csv", data, "text/csv")

    @command
    def download_worksheet(self) -> None:
        if (graded := self.graded) and (worksheet := self._roster.worksheet):
            places = worksheet.places([entry.submission for entry in self._roster.code])
            filled = worksheet.filled(graded, places)
            self._platform.download("frog-worksheet.csv", filled, "text/csv")
            self._status.tell(" ".join(worksheet.remarks(graded, places)))

    @command
    def keep_both(self) -> None:
        if self._merger and not self.is_grading:
            self._status.before_task()
            self._status.task, self._roster.uncompared = None, None
            self._enter(Merger(self._merger.with_both(), []))
            self._say_what_is_ready()
            self.catch_up()

    def _list(self, download: Download) -> None:
        found, self.remarks = download
        later = [Student(one.name, one.files, None, one.id, one.notes) for one in found]
        self._enter(Merger.of(self._roster.code, later, nameless=(STARTER, say("These files"))))
        self._say_what_is_ready()

    def _results_in(self, data: bytes) -> Job[list[Report]]:
        rubric = self._roster.rubric
        checks = grader.weighed_checks(rubric, (yield from cases_for(rubric.piece)))
        return (yield from read_results(data, rubric, checks))

    def _fill_in(self, results: list[Report]) -> None:
        if not (marked := sum(bool(report.results) for report in results)):
            raise BadInput(say("The command graded none of these. See what it printed."))
        merger = Merger.of_results(self._roster.code, results)
        self._roster.uncompared = None
        self._enter(merger)
        one = "The command’s result is in the class, as a mark for the piece {piece}."
        many = "The command’s {n} results are in the class, as marks for the piece {piece}."
        piece = self._roster.rubric.piece
        news = counted(marked, one, many, piece=say(piece.word) if piece.word else piece.name)
        self._status.tell(*merger.news(news, "code.keep_both"))

    def _enter(self, merger: Merger) -> None:
        self._roster.make_way_for(merger, self._roster.code)
        self._roster.code, self._merger = merger.entries, merger
        self._roster.save()

    def _say_what_is_ready(self) -> None:
        if ready := len(self.ungraded):
            self._platform.sandbox().warm(RUNNER)
            self._platform.focus("teach-grade")
            one = "One submission is ready. Nothing has been run yet."
            many = "{n} submissions are ready. Nothing has been run yet."
            news = counted(ready, one, many)
        elif all(student.report for student in self._roster.code):
            news = say("Nothing is new: all of this has been graded.")
        else:
            news = say("Nothing here can be graded in the page.")
        self._status.tell(*(self._merger or Merger([], [])).news(news, "code.keep_both"))

    def _graded_and_compared(self, students: list[Student]) -> Job[None]:
        def rest() -> None:
            self.is_waiting = True

        yield from part_of(cases_for(self._roster.rubric.piece), 0, 0)
        at_once = 1 if self._platform.is_small_device() else AT_ONCE
        yield from grader.grade_class([*map(self._graded, students)], at_once, [], rest)
        yield from part_of(self._roster.find_near_copies(), 1, 1)

    def _graded(self, student: Student) -> Job[Report]:
        versions = []

        def grade(version: Submission) -> Job[Report]:
            versions.append(version)
            return grader.grade(version, LANGUAGE, self._platform.sandbox(), self._roster.rubric)

        report = yield from grade_best(student.submission, LANGUAGE, grade)
        self._roster.record(report, len(versions))
        self._merger = None
        if self._platform.clock() - self._saved_at > SECONDS_BETWEEN_SAVES:
            yield 0
            self.save_marks()
        return report

    def _finish(self, _: None) -> None:
        self._status.tell(say("Graded. Press a name for its feedback."))


def _row(number: int, report: Report, same_as: list[str], known: MarkedRow | None) -> MarkedRow:
    if known and known.report.results is report.results:
        return MarkedRow(number, report, known.score, known.failed, same_as)
    return MarkedRow(number, report, report.score, report.named("failed"), same_as)


def _as_graded(file: File) -> File:
    """Without what the grader never reads, which would only fill the shelf."""
    return LANGUAGE.trimmed(file) if LANGUAGE.is_code(file.path) else file._replace(data=b"")


def _gathered(files: list[mode.File]) -> Job[Download]:
    """One zip is a class's. Several are each a student's, as in a folder."""
    loose = [File(name or STARTER, data or b"") for name, data in files]
    if unread := [name for name, data in files if data is None]:
        message = "{name} could not be opened. If it is a folder, zip it first."
        raise BadInput(say(message, name=excerpt(unread[0], 60)))
    name = say("These files")
    if len(loose) == 1 and submissions.is_archive(name := loose[0].path):
        loose = yield from submissions.contents(loose[0].data, LANGUAGE)
    elif len(loose) == 1:
        name = ""
    unpacked = yield from submissions.unpacked(loose, LANGUAGE)
    trimmed = []
    for file in unpacked:
        trimmed.append(_as_graded(file))
        yield None
    found, remarks = sorted_out(name, trimmed, LANGUAGE)
    if found:
        return Download(roll(found), remarks)
    raise BadInput(say("There is no Python or Java here. Choose files of code, or a zip of them."))
