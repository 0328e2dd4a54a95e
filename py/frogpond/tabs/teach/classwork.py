"""A class's code: opened, and then graded in the isolated worker when the teacher asks."""

from frogpond import archives
from frogpond.course.grading import grader, reports, submissions
from frogpond.course.grading.downloads import Download, roll, sorted_out
from frogpond.course.grading.results import Report
from frogpond.course.grading.submissions import File, Submission
from frogpond.course.grading.versions import grade_best
from frogpond.course.grading.worksheet import MAX_BYTES, GradingWorksheet
from frogpond.course.python.sources import PYTHON, RUNNER
from frogpond.errors import BadInput, excerpt
from frogpond.jobs import Job, part_of
from frogpond.tabs.teach.roster import Merger, Roster, Student
from frogpond.tabs.teach.table import Column, Table
from frogpond.ui import mode
from frogpond.ui.commands import command
from frogpond.ui.platform import Platform
from frogpond.ui.status import StatusBar
from frogpond.words import counted, phrase, say

AT_ONCE = 2
# The starter's name, which says nothing of whose it is.
STARTER = "frog.py"


def _closeness(report: Report) -> tuple[float, str]:
    """The closest first, and a pair side by side."""
    share = 1 if report.same_as else max((one.share for one in report.similar_to), default=0)
    others = report.same_as or [one.submission for one in report.similar_to[:1]]
    return -share, min([report.name, *others])


COLUMNS: dict[str, Column[Report]] = {
    "name": Column(phrase("Submission"), lambda report: report.name.casefold()),
    "score": Column(phrase("Score"), lambda report: report.score),
    "reach": Column(phrase("Largest field"), lambda report: report.reach),
    "failed": Column(phrase("Failed"), lambda report: report.named("failed")),
    "same": Column(phrase("Code like that of"), _closeness),
}


class Classwork:
    def __init__(self, platform: Platform, status: StatusBar, roster: Roster) -> None:
        self._platform, self._status, self._roster = platform, status, roster
        self._grading: Job[None] | None = None
        self._merger: Merger | None = None
        self.table = Table("code.table.sort", COLUMNS)
        # The name of the submission whose report is unfolded.
        self.unfolded = ""
        # On the files that were last opened, and are in nobody's row.
        self.remarks: list[str] = []

    @property
    def graded(self) -> list[Report]:
        return grader.compared([entry.report for entry in self._roster.code if entry.report])

    @property
    def ungraded(self) -> list[Submission]:
        return [entry.submission for entry in self._roster.code if not entry.report]

    @property
    def is_grading(self) -> bool:
        return self._status.task is not None and self._status.task.job is self._grading

    def take(self, files: list[mode.File]) -> None:
        match files:
            case [(name, bytes(data))] if name.lower().endswith(".csv"):
                self._take_worksheet(data)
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

    @command
    def grade(self) -> None:
        if (waiting := self.ungraded) and not self._status.task:
            sandbox = self._platform.sandbox()

            def grade(version: Submission) -> Job[Report]:
                return grader.grade(version, PYTHON, sandbox)

            jobs = [self._kept(grade_best(one, PYTHON, grade)) for one in waiting]
            at_once = 1 if self._platform.is_small_device() else AT_ONCE
            self._grading = self._graded_and_compared(jobs, at_once)
            self._status.tell(say("Grading. It goes fastest while this page is in view."))
            self._status.begin(self._grading, say("Grading…"), self._finish)

    @command
    def unfold(self, name: str) -> None:
        self.unfolded = "" if name == self.unfolded else name

    @command
    def download(self) -> None:
        if graded := self.graded:
            self._platform.download("frog-marks.csv", reports.as_csv(graded), "text/csv")

    @command
    def download_worksheet(self) -> None:
        if (graded := self.graded) and (worksheet := self._roster.worksheet):
            places = worksheet.places([entry.submission for entry in self._roster.code])
            filled = worksheet.filled(graded, places)
            self._platform.download("frog-worksheet.csv", filled, "text/csv")
            self._status.tell(" ".join(worksheet.remarks(graded, places)))

    @command
    def keep_both(self) -> None:
        if self._merger and not self._status.task:
            self._enter(Merger(self._merger.with_both(), []))

    def _list(self, download: Download) -> None:
        found, self.remarks = download
        later = [Student(one.name, one.files, None, one.id, one.notes) for one in found]
        merger = Merger.of(self._roster.code, later, nameless=(STARTER, say("These files")))
        self._roster.make_way_for(merger, self._roster.code)
        self._enter(merger)

    def _enter(self, merger: Merger) -> None:
        self._roster.code, self._merger = merger.entries, merger
        self._roster.save()
        if not self.ungraded:
            self._status.tell(say("Nothing is new: all of this has been graded."))
            return
        self._platform.sandbox().warm(RUNNER)
        self._platform.focus("teach-grade")
        one = "One submission is ready. Nothing has been run yet."
        many = "{n} submissions are ready. Nothing has been run yet."
        self._status.tell(*merger.news(counted(len(self.ungraded), one, many), "code.keep_both"))

    def _graded_and_compared(self, jobs: list[Job[Report]], at_once: int) -> Job[None]:
        yield from grader.grade_class(jobs, at_once, [])
        yield from part_of(self._roster.find_near_copies(), 1, 1)

    def _kept(self, grading: Job[Report]) -> Job[Report]:
        self._roster.record(report := (yield from grading))
        self._merger = None
        return report

    def _finish(self, _: None) -> None:
        if len(self._roster.code) == 1:
            self.unfolded = self._roster.code[0].name
        self._status.tell(say("Graded. Press a name for its feedback."))


def _as_graded(file: File) -> File:
    """Without what the grader never reads, which would only fill the shelf."""
    return PYTHON.trimmed(file) if PYTHON.is_code(file.path) else file._replace(data=b"")


def _gathered(files: list[mode.File]) -> Job[Download]:
    """One zip is a class's. Several are each a student's, as in a folder."""
    loose = [File(name or STARTER, data or b"") for name, data in files]
    if unread := [name for name, data in files if data is None]:
        message = "{name} could not be opened. If it is a folder, zip it first."
        raise BadInput(say(message, name=excerpt(unread[0], 60)))
    name = say("These files")
    if len(loose) == 1 and submissions.is_archive(name := loose[0].path):
        loose = yield from submissions.contents(loose[0].data, PYTHON)
    elif len(loose) == 1:
        name = ""
    unpacked = yield from submissions.unpacked(loose, PYTHON)
    trimmed = []
    for file in unpacked:
        trimmed.append(_as_graded(file))
        yield None
    found, remarks = sorted_out(name, trimmed, PYTHON)
    if found:
        return Download(roll(found), remarks)
    raise BadInput(say("There is no Python file here. Choose .py files, or a zip of them."))
