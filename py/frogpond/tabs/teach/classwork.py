"""A class's code: opened, and then graded in the isolated worker when the teacher asks."""

from frogpond.course.grading import grader, reports, submissions
from frogpond.course.grading.grader import Report
from frogpond.course.grading.sources import MAX_CODE_BYTES, PYTHON
from frogpond.course.grading.submissions import File, Submission
from frogpond.errors import BadInput, excerpt
from frogpond.jobs import Job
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
COLUMNS: dict[str, Column[Report]] = {
    "name": Column(phrase("Submission"), lambda report: report.name.casefold()),
    "score": Column(phrase("Score"), lambda report: report.score),
    "reach": Column(phrase("Largest field"), lambda report: report.reach),
    "failed": Column(phrase("Failed"), lambda report: report.named("failed")),
    "same": Column(
        phrase("Same code as"), lambda one: (not one.same_as, min([one.name, *one.same_as]))
    ),
}


class Classwork:
    def __init__(self, platform: Platform, status: StatusBar, roster: Roster) -> None:
        self._platform, self._status, self._roster = platform, status, roster
        self._grading: Job[None] | None = None
        self._merger: Merger | None = None
        self.table = Table("code.table.sort", COLUMNS)
        # The name of the submission whose report is unfolded.
        self.unfolded = ""

    @property
    def graded(self) -> list[Report]:
        return grader.compared([entry.report for entry in self._roster.code if entry.report])

    @property
    def ungraded(self) -> list[Submission]:
        return [Submission(name, files) for name, files, report in self._roster.code if not report]

    @property
    def is_grading(self) -> bool:
        return self._status.task is not None and self._status.task.job is self._grading

    def take(self, files: list[mode.File]) -> None:
        self._status.begin(_gathered(files), say("Opening…"), self._list)

    def halt(self) -> None:
        """Ends the workers now, rather than whenever the job is collected."""
        if self._grading:
            self._grading.close()

    @command
    def grade(self) -> None:
        if (waiting := self.ungraded) and not self._status.task:
            sandbox = self._platform.sandbox()
            jobs = [self._kept(grader.grade(one, sandbox, grader.PAGE_SECONDS)) for one in waiting]
            at_once = 1 if self._platform.is_small_device() else AT_ONCE
            self._grading = grader.grade_class(jobs, at_once, [])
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
    def keep_both(self) -> None:
        if self._merger and not self._status.task:
            self._enter(Merger(self._merger.with_both(), []))

    def _list(self, found: list[Submission]) -> None:
        later = [Student(name, [_as_graded(file) for file in files]) for name, files in found]
        merger = Merger.of(self._roster.code, later, nameless=(STARTER, say("These files")))
        self._roster.make_way_for(merger, self._roster.code)
        self._enter(merger)

    def _enter(self, merger: Merger) -> None:
        self._roster.code, self._merger = merger.entries, merger
        self._roster.save()
        if not self.ungraded:
            self._status.tell(say("Nothing is new: all of this has been graded."))
            return
        self._platform.sandbox().warm(grader.DRIVER)
        self._platform.focus("teach-grade")
        one = "One submission is ready. Nothing has been run yet."
        many = "{n} submissions are ready. Nothing has been run yet."
        self._status.tell(*merger.news(counted(len(self.ungraded), one, many), "code.keep_both"))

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
    if len(file.data) > MAX_CODE_BYTES and PYTHON.is_code(file.path):
        message = "This is too much code: the limit is {n:,} bytes."
        return File(file.path, problem=say(message, n=MAX_CODE_BYTES))
    return file if PYTHON.is_code(file.path) else file._replace(data=b"")


def _gathered(files: list[mode.File]) -> Job[list[Submission]]:
    """One zip is a class's. Several are each a student's, as in a folder."""
    loose = [File(name or STARTER, data or b"") for name, data in files]
    if unread := [name for name, data in files if data is None]:
        message = "{name} could not be opened. If it is a folder, zip it first."
        raise BadInput(say(message, name=excerpt(unread[0], 60)))
    name = say("These files")
    if len(loose) == 1 and submissions.is_zip(name := loose[0].path):
        loose = yield from submissions.unzipped(loose[0].data, PYTHON)
    elif len(loose) == 1:
        name = ""
    unpacked = yield from submissions.unpacked(loose, PYTHON)
    if found := submissions.roll(submissions.submissions_in(name, unpacked, PYTHON)):
        return found
    raise BadInput(say("There is no Python file here. Choose .py files, or a zip of them."))
