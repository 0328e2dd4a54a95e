"""The teacher's own assignment: its piece and points, its starter, and its link for students."""

from collections.abc import Callable

from frogpond.course.calls import INTERFACES
from frogpond.course.grading.boards import Cases, cases_for
from frogpond.course.grading.checks import CHECKS
from frogpond.course.grading.grader import weighed_checks
from frogpond.course.grading.results import Check, rounded
from frogpond.course.grading.rubric import Rubric
from frogpond.course.python.starter import starter
from frogpond.frog.boards.pieces import piece_named
from frogpond.tabs.teach.roster import Roster
from frogpond.ui.commands import about, command
from frogpond.ui.links import Link
from frogpond.ui.platform import Platform
from frogpond.ui.status import StatusBar
from frogpond.words import counted, say

USUAL_POINTS = {
    interface: sum(check.points for check in CHECKS if check.interface == interface)
    for interface in INTERFACES
}


def with_boards(status: StatusBar, rubric: Rubric, then: Callable[[Cases], None]) -> None:
    """A piece that has none is refused, with the reason."""
    status.begin(cases_for(rubric.piece), say("Looking for fields that suit the piece…"), then)


class OwnAssignment:
    def __init__(self, platform: Platform, status: StatusBar, roster: Roster) -> None:
        self._platform, self._status, self._roster = platform, status, roster
        # With their points. There are none until the piece's boards have been found.
        self.checks: list[Check] = []

    @property
    def for_students(self) -> Link:
        return Link("code", {"exercise": "assignment", **self._roster.rubric.for_link()})

    @property
    def typed(self) -> dict[str, str]:
        """The points of each interface, and under "checks" whatever else has been set."""
        given = USUAL_POINTS | dict(self._roster.rubric.points)
        typed = {name: str(rounded(given.pop(name))) for name in INTERFACES}
        return typed | {"checks": ", ".join(f"{name}={rounded(n)}" for name, n in given.items())}

    def catch_up(self) -> None:
        if not (self.checks or self._status.task):
            with_boards(self._status, self._roster.rubric, self._weigh)

    def _weigh(self, cases: Cases) -> None:
        self.checks = weighed_checks(self._roster.rubric, cases)

    @command
    def set_piece(self, text: str) -> None:
        self._change_to(self._roster.rubric._replace(piece=piece_named(text.strip() or "frog")))

    @command
    def set_points(self, checks: str = "", **interfaces: str) -> None:
        settings = [
            f"{name}={text.replace(',', '.')}"
            for name, typed in interfaces.items()
            if (text := typed.strip()) not in ("", str(USUAL_POINTS.get(name)))
        ]
        with about("checks"):
            rubric = Rubric.typed(self._roster.rubric.piece.name, [*settings, checks], CHECKS)
        self._change_to(rubric)

    def _change_to(self, rubric: Rubric) -> None:
        if rubric != self._roster.rubric:
            with_boards(self._status, rubric, lambda cases: self.adopt(rubric, cases))
            self._status.tell(say("Looking for fields that suit the piece…"))

    def adopt(self, rubric: Rubric, cases: Cases) -> None:
        self.checks = weighed_checks(rubric, cases)
        lost = self._roster.set_rubric(rubric, self.checks)
        news = [say("The assignment is set.")]
        if kept := sum(bool(student.report) for student in self._roster.code):
            news.append(
                counted(
                    kept, "One mark follows the new points.", "{n} marks follow the new points."
                )
            )
        if lost:
            one = "One submission must be graded again. The class as it was is on your shelf."
            many = "{n} submissions must be graded again. The class as it was is on your shelf."
            news.append(counted(lost, one, many))
        self._status.tell(" ".join(news))

    @command
    def download_starter(self) -> None:
        rubric = self._roster.rubric

        def download(cases: Cases) -> None:
            source = starter(rubric.piece, cases.tours[0].board.rows)
            self._platform.download("frog.py", source.encode(), "text/x-python")

        with_boards(self._status, rubric, download)
