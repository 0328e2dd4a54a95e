"""A row for each student, and how later work and later results find their rows."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from frogpond.course.grading.code import Code
from frogpond.course.grading.downloads import MAX_SUBMISSIONS
from frogpond.course.grading.results import Check, Report
from frogpond.course.grading.submissions import File, Submission, mixed
from frogpond.course.java.sources import JAVA
from frogpond.course.python.sources import PYTHON
from frogpond.errors import BadInput
from frogpond.ui.status import Offer
from frogpond.words import listed, say

LANGUAGE = mixed(PYTHON, JAVA)
# What a student's name may end with, according to how their work was handed in.
PACKAGING = re.compile(r"(?:\.zip)?(?:/frog\.py)?$|\.py$")


class Student(NamedTuple):
    name: str
    files: list[File]
    report: Report | None = None
    id: str | None = None
    # From the sorting of the download. A report has these and more.
    notes: Sequence[str] = ()
    # Not if they did not fit on the shelf, or if only the command's results came.
    has_files: bool = True
    # The report is the best of so many that were made here: none, if it is the command's.
    attempts: int = 0

    @property
    def submission(self) -> Submission:
        return Submission(self.name, self.files, self.id, self.notes)

    @property
    def runs_here(self) -> bool:
        """The page has only Python. The course's Java interfaces may lie beside it."""
        if all(PYTHON.is_code(file.path) for file in self.files if file.data):
            return True
        has_python = any(PYTHON.is_code(file.path) for file in self.files)
        return has_python and not JAVA.versions(self.files)

    def graded_code(self) -> Code | None:
        graded = self.report.files if self.report else ()
        try:
            return LANGUAGE.read([file for file in self.files if file.path in graded])
        except BadInput:
            return None

    def rescored(self, checks: Sequence[Check]) -> "Student":
        """Under other points. Where another version might then be the best, it has no mark."""
        worth, report = {check.name: check for check in checks}, self.report
        if (
            not report
            or self.attempts != 1
            or worth.keys() != {r.check.name for r in report.results}
        ):
            return self._replace(report=None)
        results = [result._replace(check=worth[result.check.name]) for result in report.results]
        return self._replace(report=report._replace(results=results))


class Merger(NamedTuple):
    """The rows after later files have come, and those that had to give way to them."""

    entries: list[Student]
    replaced: list[Student]

    @classmethod
    def of(
        cls, earlier: list[Student], later: list[Student], nameless: Sequence[str] = ()
    ) -> "Merger":
        """A name that is nobody's replaces nothing, and unchanged work keeps its mark."""
        rows = {entry.name: entry for entry in earlier}
        added, replaced, claimed = [], [], defaultdict[str, bool](bool)
        for entry, name in zip(later, _rows_of(later, earlier), strict=True):
            is_namesake, claimed[name] = claimed[name], True
            if name and rows[name].has_files and _contents(rows[name]) == _contents(entry):
                continue
            if not name or is_namesake or name in nameless or entry.name in nameless:
                added.append(entry)
            else:
                replaced.append(rows[name])
                rows[name] = entry._replace(name=name, id=entry.id or rows[name].id)
        gone = {entry.name for entry in replaced}
        kept = [_unlike(entry, gone) for entry in rows.values()]
        return cls(numbered([*kept, *added]), replaced)

    @classmethod
    def of_results(cls, earlier: list[Student], results: list[Report]) -> "Merger":
        """A row keeps its files, and a mark that the command only confirms."""
        rows = {entry.name: entry for entry in earlier}
        later = [
            Student(one.name, [], one if one.results else None, one.id, has_files=False)
            for one in results
        ]
        added, replaced, claimed = [], [], set[str]()
        for entry, name in zip(later, _rows_of(later, earlier), strict=True):
            if not name or name in claimed:
                added.append(entry)
            elif entry.report and _verdicts(row := rows[name]) != _verdicts(entry):
                replaced += [row] if row.report else []
                rows[name] = row._replace(report=entry.report, id=entry.id or row.id, attempts=0)
            claimed.add(name)
        return cls(numbered([*rows.values(), *added]), replaced)

    def with_both(self) -> list[Student]:
        """The rows as they were, and then those that replaced them."""
        before = {entry.name: entry for entry in self.replaced}
        later = [entry for entry in self.entries if entry.name in before]
        return numbered([*(before.get(entry.name, entry) for entry in self.entries), *later])

    def news(self, status: str, command: str) -> tuple[str, Offer | None]:
        if not self.replaced:
            return status, None
        names = listed([entry.name[:60] for entry in self.replaced], 4)
        replaced = say("Replaced by later work: {names}.", names=names)
        return f"{status} {replaced}", Offer(say("Keep both"), command)


def _rows_of(later: list[Student], earlier: list[Student]) -> list[str]:
    """For each of the later, the name of the same student's earlier row, or nothing."""
    rows = {entry.name: entry for entry in earlier}
    others = rows.keys() - {entry.name for entry in later}
    students = Counter(map(_student, others))
    unclaimed = {_student(name): name for name in others if students[_student(name)] == 1}
    known = {(_unnumbered(entry), entry.id): entry.name for entry in earlier if entry.id}
    names = []
    for entry in later:
        name = entry.name if entry.name in rows else unclaimed.pop(_student(entry.name), "")
        if name and entry.id and rows[name].id not in (None, entry.id):
            name = ""
        names.append(known.get((_unnumbered(entry), entry.id or ""), name))
    return names


def _unlike(entry: Student, names: set[str]) -> Student:
    """Work that has been replaced is no longer anybody's near copy."""
    if not entry.report:
        return entry
    similar = [one for one in entry.report.similar_to if one.submission not in names]
    return entry._replace(report=entry.report._replace(similar_to=similar))


def _contents(entry: Student) -> list[bytes]:
    return [file.data for file in entry.files]


def _verdicts(entry: Student) -> dict[str, str] | None:
    return entry.report and {one.check.name: one.status for one in entry.report.results}


def _student(name: str) -> str:
    return PACKAGING.sub("", name.casefold())


def _unnumbered(entry: Student) -> str:
    """Its name without what tells it from a namesake's."""
    return re.sub(r" \([^()]*\)$", "", entry.name)


def numbered(entries: list[Student]) -> list[Student]:
    """With no name twice."""
    if len(entries) > MAX_SUBMISSIONS:
        message = "A class has up to {limit:,} rows. Start another class for these."
        raise BadInput(say(message, limit=MAX_SUBMISSIONS))
    rows: dict[str, Student] = {}
    seen = Counter[str]()
    for entry in entries:
        name = entry.name
        while name in rows:
            seen[entry.name] += 1
            name = f"{entry.name} ({seen[entry.name] + 1})"
        rows[name] = entry._replace(
            name=name, report=entry.report and entry.report._replace(name=name, id=entry.id)
        )
    return list(rows.values())
