"""A class as the shelf keeps it: its assignment, and a row for each student."""

import zlib
from collections.abc import Sequence

from frogpond.course.grading.checks import CHECKS
from frogpond.course.grading.code import LOADS
from frogpond.course.grading.copies import Grams, grams_of, near_copies
from frogpond.course.grading.results import Check, Report
from frogpond.course.grading.rubric import Rubric
from frogpond.course.grading.worksheet import GradingWorksheet
from frogpond.errors import BadInput
from frogpond.frog.text.marking import Assignment
from frogpond.jobs import Job
from frogpond.tabs.teach.stored_rows import Scheme, a, read_rows, row_data, texts
from frogpond.tabs.teach.students import Merger, Student
from frogpond.ui.records import MISSHAPEN
from frogpond.ui.shelf.items import Item, Shelf
from frogpond.ui.shelf.sketch import text_sketch
from frogpond.words import listed, say

KIND = "class"
VERSION = 1
# A browser stores about five million characters. Past this, marks matter more than graded files.
MAX_KEPT_BYTES = 1_500_000
NOTHING_ASKED = {"piece": "frog", "size": "", "start": "", "tokens": ""}


class Roster:
    def __init__(self, shelf: Shelf, is_sample: bool = False) -> None:
        self._shelf, self.is_sample = shelf, is_sample
        self.slot = shelf.slot(KIND)
        self.rubric = Rubric()
        # It is replaced, and never changed, so that a view can tell whether it is the same.
        self.code: list[Student] = []
        # Whose near copies may have been missed. None, if there is a mark newer than the search.
        self.uncompared: list[str] | None = []
        self.grids: list[Student] = []
        # What the grids are marked against, as the teacher typed it.
        self.asked = dict(NOTHING_ASKED)
        self.worksheet: GradingWorksheet | None = None
        self.has_unsaved_marks = False

    @classmethod
    def from_item(cls, shelf: Shelf, item: Item) -> "Roster":
        roster, data = cls(shelf), item.data
        try:
            version = a(int, data["v"])
            if version == VERSION:
                roster.rubric = Rubric.from_link(data["assignment"], CHECKS)
                roster.code = read_rows(data["code"], data["schemes"])
                uncompared = data["uncompared"]
                roster.uncompared = None if uncompared is None else texts(uncompared)
                roster.grids = read_rows(data["grids"], [])
                roster.asked = {name: a(str, data["asked"][name]) for name in NOTHING_ASKED}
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

    def set_rubric(self, rubric: Rubric, checks: Sequence[Check]) -> int:
        """Counts the marks that no longer hold. If there are any, the old class stays shelved."""
        is_same_piece = rubric.piece == self.rubric.piece
        rows = [s.rescored(checks) if is_same_piece else s._replace(report=None) for s in self.code]
        lost = sum(
            bool(old.report and not new.report) for old, new in zip(self.code, rows, strict=True)
        )
        if lost:
            self.slot, self.uncompared = self._shelf.slot(KIND), None
        self.rubric, self.code = rubric, rows
        self.save()
        return lost

    def record(self, report: Report, attempts: int) -> None:
        """It is not saved yet."""
        report = report._replace(fingerprint=_digest(str(report.fingerprint or "")))
        self.code = [
            one._replace(report=report, attempts=attempts) if one.name == report.name else one
            for one in self.code
        ]
        self.uncompared, self.has_unsaved_marks = None, True

    def find_near_copies(self) -> Job[None]:
        """What was found earlier stands for a pair that can no longer be compared."""
        graded = [one for one in self.code if one.report and one.report.files]
        programs, missed = {}, []
        for student in graded:
            grams, is_whole = _grams(student)
            if grams is not None:
                programs[student.name] = grams
            if not is_whole:
                missed.append(student.name)
            yield None
        found = yield from near_copies(programs)
        names = {student.name for student in graded}

        def renewed(report: Report) -> Report:
            earlier = (one for one in report.similar_to if one.submission in names)
            lost = (
                one for one in earlier if not (report.name in found and one.submission in found)
            )
            similar = sorted([*found.get(report.name, ()), *lost], key=lambda one: -one.share)
            return report._replace(similar_to=similar)

        self.code = [one._replace(report=one.report and renewed(one.report)) for one in self.code]
        # The command has compared its own results with each other.
        needs_comparing = len(graded) > 1 and any(one.attempts for one in graded)
        self.uncompared = missed if needs_comparing else []
        yield 1
        self.save()

    def save(self) -> None:
        self.has_unsaved_marks = False
        if self.is_sample:
            return
        names = [entry.name for entry in self.code or self.grids]
        fits = sum(len(f.data) for entry in self.code for f in entry.files) <= MAX_KEPT_BYTES
        schemes: dict[Scheme, int] = {}
        data = {
            "v": VERSION,
            "assignment": self.rubric.for_link(),
            "code": [row_data(entry, fits or not entry.report, schemes) for entry in self.code],
            "schemes": list(schemes),
            "uncompared": self.uncompared,
            "grids": [row_data(entry, True, {}) for entry in self.grids],
            "asked": self.asked,
            "worksheet": self.worksheet and self.worksheet.as_csv().decode("utf-8-sig"),
        }
        if not (names or self.slot.item):
            self.slot = self._shelf.slot(KIND, holding=data)  # One empty class is enough.
        name = listed([name[:24] for name in names], 3) or say("An empty class")
        self.slot.save(data, name, text_sketch("\n".join(names)))


def _grams(student: Student) -> tuple[Grams | None, bool]:
    """And whether they take in the search, which a syntax error can hide."""
    report = student.report
    loads = report and not any(r.failure for r in report.results if r.check.name == LOADS.name)
    if report and report.grams and loads:
        return report.grams, True
    if not (code := student.graded_code()):
        return None, False
    units = code.units()
    return grams_of(units), bool(loads) or any(unit.name == "solve" for unit in units)


def _digest(fingerprint: str) -> str:
    """Two checksums and the length, since hashlib would add to every visitor's download."""
    data = fingerprint.encode(errors="replace")
    return f"{zlib.crc32(data):08x}{zlib.adler32(data):08x}{len(data):x}" if data else ""
