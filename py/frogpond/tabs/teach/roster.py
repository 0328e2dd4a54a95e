"""A class as the shelf keeps it: a row for each student. See docs/reference/formats.md."""

import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from frogpond.course.grading.copies import Similar, grams_of, near_copies
from frogpond.course.grading.downloads import MAX_SUBMISSIONS
from frogpond.course.grading.reports import feedback
from frogpond.course.grading.results import Check, Failure, Replay, Report, Result
from frogpond.course.grading.rubric import MAX_POINTS
from frogpond.course.grading.submissions import File, Submission
from frogpond.course.grading.tokens import CodeUnit
from frogpond.course.grading.worksheet import GradingWorksheet
from frogpond.course.python.sources import PYTHON
from frogpond.course.record import MAX_WORK
from frogpond.errors import BadInput
from frogpond.frog.text.marking import Assignment
from frogpond.jobs import Job
from frogpond.ui.records import MISSHAPEN
from frogpond.ui.shelf.items import Item, Shelf
from frogpond.ui.shelf.sketch import text_sketch
from frogpond.ui.status import Offer
from frogpond.words import listed, say

KIND = "class"
VERSION = 1
# A browser stores about five million characters. Past this, marks matter more than graded files.
MAX_KEPT_BYTES = 1_500_000
NOTHING_ASKED = {"piece": "frog", "size": "", "start": "", "tokens": ""}
# What a student's name may end with, according to how their work was handed in.
PACKAGING = re.compile(r"(?:\.zip)?(?:/frog\.py)?$|\.py$")

T = TypeVar("T")


class Student(NamedTuple):
    name: str
    files: list[File]
    report: Report | None = None
    id: str | None = None
    # From the sorting of the download. A report has these and more.
    notes: Sequence[str] = ()

    @property
    def submission(self) -> Submission:
        return Submission(self.name, self.files, self.id, self.notes)

    def graded_code(self) -> list[CodeUnit] | None:
        """None if it has no mark, or its files did not fit on the shelf."""
        if not (self.report and self.files):
            return None
        try:
            return PYTHON.read([f for f in self.files if f.path in self.report.files]).units()
        except BadInput:
            return []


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
        others = rows.keys() - {entry.name for entry in later}
        students = Counter(map(_student, others))
        unclaimed = {_student(name): name for name in others if students[_student(name)] == 1}
        known = {(_unnumbered(entry), entry.id): entry.name for entry in earlier if entry.id}
        added, replaced, claimed = [], [], defaultdict[str, bool](bool)
        for entry in later:
            name = entry.name if entry.name in rows else unclaimed.pop(_student(entry.name), "")
            if name and entry.id and rows[name].id not in (None, entry.id):
                name = ""
            name = known.get((_unnumbered(entry), entry.id or ""), name)
            is_namesake, claimed[name] = claimed[name], True
            if name and _contents(rows[name]) == _contents(entry):
                continue
            if not name or is_namesake or name in nameless or entry.name in nameless:
                added.append(entry)
            else:
                replaced.append(rows[name])
                rows[name] = entry._replace(name=name, id=entry.id or rows[name].id)
        gone = {entry.name for entry in replaced}
        kept = [_unlike(entry, gone) for entry in rows.values()]
        return cls(_numbered([*kept, *added]), replaced)

    def with_both(self) -> list[Student]:
        """The rows as they were, and then those that replaced them."""
        before = {entry.name: entry for entry in self.replaced}
        later = [entry for entry in self.entries if entry.name in before]
        return _numbered([*(before.get(entry.name, entry) for entry in self.entries), *later])

    def news(self, status: str, command: str) -> tuple[str, Offer | None]:
        if not self.replaced:
            return status, None
        names = listed([entry.name[:60] for entry in self.replaced], 4)
        replaced = say("Replaced by later work: {names}.", names=names)
        return f"{status} {replaced}", Offer(say("Keep both"), command)


class Roster:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self.slot = shelf.slot(KIND)
        self.code: list[Student] = []
        self.grids: list[Student] = []
        # What the grids are marked against, as the teacher typed it.
        self.asked = dict(NOTHING_ASKED)
        self.worksheet: GradingWorksheet | None = None

    @classmethod
    def from_item(cls, shelf: Shelf, item: Item) -> "Roster":
        roster, data = cls(shelf), item.data
        try:
            version = _a(int, data["v"])
            if version == VERSION:
                roster.code = _entries(data["code"], data["titles"])
                roster.grids = _entries(data["grids"], {})
                roster.asked = {name: _a(str, data["asked"][name]) for name in NOTHING_ASKED}
                Assignment.typed(**roster.asked)
                if data["worksheet"] is not None:
                    roster.worksheet = GradingWorksheet.read(data["worksheet"].encode())
        except (*MISSHAPEN, BadInput):
            version = 0
        if version > VERSION:
            raise BadInput(say("This class is from a newer Frog Pond. Try reloading."))
        if version < VERSION or any(len(entry.files) != 1 for entry in roster.grids):
            raise BadInput(say("This class cannot be read."))
        roster.slot = shelf.slot(KIND, holding=data)
        return roster

    @classmethod
    def last_on_screen(cls, shelf: Shelf) -> "Roster":
        for item in shelf.recent(KIND):
            try:
                return cls.from_item(shelf, item)
            except BadInput:
                continue  # It stays on the shelf, which says why when it is opened.
        return cls(shelf)

    @property
    def item_id(self) -> str:
        return self.slot.item.id.removeprefix(f"{KIND}:") if self.slot.item else ""

    def make_way_for(self, merger: Merger, earlier: list[Student]) -> None:
        """To replace most of a class is to discard it, so it stays on the shelf as it was."""
        if len(merger.replaced) > len(earlier) / 2:
            self.slot = self._shelf.slot(KIND)

    def record(self, report: Report) -> None:
        report = report._replace(fingerprint=_digest(str(report.fingerprint or "")))
        # As it will be read back, so that it compares equal with those from earlier visits.
        kept = _report(report.name, report.id, _mark_data(report), _titles([report]))
        self.code = [
            one._replace(report=kept) if one.name == kept.name else one for one in self.code
        ]
        self.save()

    def find_near_copies(self) -> Job[None]:
        """What was found earlier stands for a pair that can no longer be compared."""
        programs = {}
        for entry in self.code:
            if (code := entry.graded_code()) is not None:
                programs[entry.name] = grams_of(code)
            yield None
        found = yield from near_copies(programs)

        def renewed(report: Report) -> Report:
            lost = (s for s in report.similar_to if {report.name, s.submission} - found.keys())
            similar = sorted([*found.get(report.name, ()), *lost], key=lambda one: -one.share)
            return report._replace(similar_to=similar)

        self.code = [one._replace(report=one.report and renewed(one.report)) for one in self.code]
        self.save()

    def save(self) -> None:
        names = [entry.name for entry in self.code or self.grids]
        fits = sum(len(f.data) for entry in self.code for f in entry.files) <= MAX_KEPT_BYTES
        data = {
            "v": VERSION,
            "titles": _titles(entry.report for entry in self.code if entry.report),
            "code": [_entry_data(entry, fits or not entry.report) for entry in self.code],
            "grids": [_entry_data(entry, True) for entry in self.grids],
            "asked": self.asked,
            "worksheet": self.worksheet and self.worksheet.as_csv().decode("utf-8-sig"),
        }
        if not (names or self.slot.item):
            self.slot = self._shelf.slot(KIND, holding=data)  # One empty class is enough.
        name = listed([name[:24] for name in names], 3) or say("An empty class")
        self.slot.save(data, name, text_sketch("\n".join(names)))


def _unlike(entry: Student, names: set[str]) -> Student:
    """Work that has been replaced is no longer anybody's near copy."""
    if not entry.report:
        return entry
    similar = [one for one in entry.report.similar_to if one.submission not in names]
    return entry._replace(report=entry.report._replace(similar_to=similar))


def _contents(entry: Student) -> list[bytes]:
    return [file.data for file in entry.files]


def _student(name: str) -> str:
    return PACKAGING.sub("", name.casefold())


def _unnumbered(entry: Student) -> str:
    """Its name without what tells it from a namesake's."""
    return re.sub(r" \([^()]*\)$", "", entry.name)


def _numbered(entries: list[Student]) -> list[Student]:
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
            name=name, report=entry.report and entry.report._replace(name=name)
        )
    return list(rows.values())


def _titles(reports: Iterable[Report]) -> dict[str, str]:
    return {one.check.name: one.check.title for report in reports for one in report.results}


def _entry_data(entry: Student, with_files: bool) -> dict[str, object]:
    files = [
        {"path": path, "text": data.decode(errors="surrogateescape"), "problem": problem}
        for path, data, problem in (entry.files if with_files else ())
    ]
    mark = entry.report and _mark_data(entry.report)
    return {
        "name": entry.name,
        "id": entry.id,
        "files": files,
        "notes": [*entry.notes],
        "mark": mark,
    }


def _mark_data(report: Report) -> dict[str, object]:
    return {
        "points": report.points,
        "out_of": report.out_of,
        "feedback": feedback(report),
        "checks": {result.check.name: result.check.points for result in report.results},
        "failed": {
            one.check.name: _failure_data(one.failure) for one in report.results if one.failure
        },
        "skipped": {one.check.name: one.cause for one in report.results if one.cause},
        "reach": report.reach,
        "files": [*report.files],
        "notes": [*report.notes],
        "likeness": report.fingerprint,
        "similar_to": [similar._asdict() for similar in report.similar_to],
    }


def _failure_data(failure: Failure) -> dict[str, object]:
    return failure._asdict() | {"replay": failure.replay and failure.replay._asdict()}


def _digest(fingerprint: str) -> str:
    """Two checksums and the length, since hashlib would add to every visitor's download."""
    data = fingerprint.encode(errors="replace")
    return f"{zlib.crc32(data):08x}{zlib.adler32(data):08x}{len(data):x}" if data else ""


def _entries(rows: Any, titles: Any) -> list[Student]:
    return _numbered([_entry(row, titles) for row in _a(list, rows)])


def _entry(row: Any, titles: Any) -> Student:
    name, mark = _a(str, row["name"]), row["mark"]
    files = [
        File(
            _a(str, file["path"]),
            file["text"].encode(errors="surrogateescape"),
            _a(str, file["problem"]),
        )
        for file in row["files"]
    ]
    number = None if row["id"] is None else _a(str, row["id"])
    report = None if mark is None else _report(name, number, mark, titles)
    return Student(name, files, report, number, _texts(row["notes"]))


def _report(name: str, number: str | None, mark: Any, titles: Any) -> Report:
    """Its checks are only names and titles, whether or not the grader still has them."""
    failed = {check: _failure(fields) for check, fields in mark["failed"].items()}
    results = [
        Result(
            Check(_a(str, check), _a(str, titles[check]), _points(points)),
            failed.get(check),
            _a(str, mark["skipped"].get(check, "")),
        )
        for check, points in mark["checks"].items()
    ]
    reach = _a(int, mark["reach"])
    report = Report(name, results, reach, _texts(mark["notes"]), _a(str, mark["likeness"]))
    report = report._replace(id=number, files=_texts(mark["files"]))
    similar = [
        Similar(_a(str, s["submission"]), float(s["share"])) for s in mark.get("similar_to", ())
    ]
    report = report._replace(similar_to=similar)
    if not report.out_of or (report.points, report.out_of) != (mark["points"], mark["out_of"]):
        raise ValueError(mark)
    return report


def _failure(fields: Any) -> Failure:
    called = tuple(_a(str, call) for call in fields["called"])
    expected, got, path = (_a(str, fields[name]) for name in ("expected", "got", "path"))
    replay = fields["replay"] and _replay(fields["replay"])
    return Failure(called, expected, got, path, _a(int, fields["line"]), replay or None)


def _replay(fields: Any) -> Replay:
    side, row, column = (_a(int, fields[name]) for name in ("side", "row", "column"))
    tokens = None if fields["tokens"] is None else _a(int, fields["tokens"])
    more = tokens, int(_a(int, fields["origin"]) != 0), _a(int, fields["work"])
    replay = Replay(_a(str, fields["piece"]), side, row, column, *more)
    if not 0 < replay.setup.work <= MAX_WORK:
        raise ValueError(fields)
    return replay


def _points(value: object) -> float:
    if not isinstance(value, int | float) or not 0 <= value <= MAX_POINTS:
        raise ValueError(value)
    return value


def _texts(values: object) -> list[str]:
    return [_a(str, value) for value in _a(list, values)]


def _a(kind: type[T], value: object) -> T:
    if not isinstance(value, kind):
        raise TypeError(value)
    return value
