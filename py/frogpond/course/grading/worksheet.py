"""Moodle's grading worksheet: read, matched with the class, and written back filled in."""

import csv
import html
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from frogpond.course.grading import reports
from frogpond.course.grading.results import Report
from frogpond.course.grading.submissions import Submission
from frogpond.decoding import UNDECODED, decode, wrong_encoding
from frogpond.errors import BadInput, excerpt
from frogpond.words import listed, say

MAX_BYTES = 20 * 2**20
# Moodle heads the columns in the teacher's language.
HEADINGS = {
    "Identifier": ("identificativo", "id"),
    "Grade": ("valutazione", "voto", "bewertung"),
    "Maximum Grade": ("voto massimo", "valutazione massima", "punteggio massimo", "bestwertung"),
    "Feedback comments": ("commenti di feedback", "feedback als kommentar"),
    "Full name": ("nome completo", "vollständiger name"),
    "Group": ("gruppo", "gruppe"),
}
REQUIRED = ("Identifier", "Grade", "Maximum Grade")
PARTICIPANT = re.compile(r"\D*(\d+)")
MAXIMUM = re.compile(r"\d{1,5}(?:[.,]\d{1,2}|[.,]\d{4,5})?|\d{2,5}[.,]000")


class GradingWorksheet(NamedTuple):
    heads: list[str]
    rows: list[list[str]]
    # By English heading.
    columns: dict[str, int]

    @classmethod
    def read(cls, data: bytes) -> "GradingWorksheet":
        text = decode(data)
        if UNDECODED in text:
            raise wrong_encoding(next(line for line in text.splitlines() if UNDECODED in line))
        sheet = max(_readings(text), key=lambda one: len(one.columns), default=cls([], [], {}))
        if missing := [excerpt(head) for head in REQUIRED if head not in sheet.columns]:
            message = (
                "The worksheet has no column {names}. Download it from Moodle in English, for an"
                " assignment that is graded in points."
            )
            raise BadInput(say(message, names=listed(missing)))
        for row in sheet.rows:
            sheet._require_sense(row)
        return sheet

    def _require_sense(self, row: list[str]) -> None:
        who = excerpt(self._cell(row, "Identifier"), 40)
        if len(row) != len(self.heads) or not self._id(row):
            raise BadInput(say("The worksheet’s row {who} is no participant’s.", who=who))
        if not MAXIMUM.fullmatch(maximum := self._cell(row, "Maximum Grade")):
            message = "The worksheet gives {who} a maximum grade of {text}. Write it as 30.00."
            raise BadInput(say(message, who=who, text=excerpt(maximum)))

    def _cell(self, row: list[str], head: str) -> str:
        at = self.columns.get(head, len(row))
        return " ".join(row[at].split()) if at < len(row) else ""

    def _id(self, row: list[str]) -> str:
        participant = PARTICIPANT.fullmatch(self._cell(row, "Identifier"))
        return participant[1] if participant else ""

    def places(self, students: Sequence[Submission | Report]) -> dict[str, list[int]]:
        """The rows of each student, by name. A row that two could claim is neither's."""
        index: dict[tuple[str, str], list[int]] = {}
        for at, row in enumerate(self.rows):
            index.setdefault(("id", self._id(row)), []).append(at)
            for head in "Group", "Full name":
                index.setdefault((head, self._cell(row, head).casefold()), []).append(at)

        def rows_of(student: Submission | Report) -> list[int]:
            name = student.name.casefold() or "?"
            own = index.get(("id", student.id) if student.id else ("Full name", name), [])
            # A group's files bear the group's id, which may be some participant's too.
            return index.get(("Group", name)) or (own if len(own) == 1 else [])

        claims = {student.name: rows_of(student) for student in students}
        claimed = Counter(at for rows in claims.values() for at in rows)
        places = {name: [at for at in rows if claimed[at] == 1] for name, rows in claims.items()}
        if not any(places.values()):
            raise BadInput(say("Nobody in this class is in the worksheet. Is it another class’s?"))
        return places

    def filled(self, graded: Sequence[Report], places: dict[str, list[int]]) -> bytes:
        """Where there was nothing to grade, the grade is left to the teacher."""
        rows = [list(row) for row in self.rows]
        for report in graded:
            for row in (rows[at] for at in places[report.name]):
                if report.files:
                    row[self.columns["Grade"]] = _scaled(report, self._cell(row, "Maximum Grade"))
                if "Feedback comments" in self.columns:
                    row[self.columns["Feedback comments"]] = _as_html(reports.feedback(report))
        return self._replace(rows=rows).as_csv()

    def as_csv(self) -> bytes:
        text = io.StringIO()
        csv.writer(text).writerows([self.heads, *self.rows])
        return text.getvalue().encode("utf-8-sig", "replace")

    def remarks(self, graded: Sequence[Report], places: dict[str, list[int]]) -> Iterator[str]:
        """What `filled` leaves undone."""
        if absent := [excerpt(one.name, 60) for one in graded if not places[one.name]]:
            yield say("Not found in the worksheet: {names}.", names=listed(absent, 20))
        if empty := [excerpt(one.name, 60) for one in graded if places[one.name] and not one.files]:
            message = "The worksheet has no new grade for {names}: there was nothing to grade."
            yield say(message, names=listed(empty, 20))
        if "Feedback comments" not in self.columns:
            yield say("The worksheet has no column for feedback. Turn it on in Moodle.")


def _readings(text: str) -> Iterator[GradingWorksheet]:
    """With each separator that a spreadsheet may have saved it with, from its headings on."""
    csv.field_size_limit(MAX_BYTES)  # A column holds all the text that a student typed in.
    for separator in ",;\t":
        lines = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
        rows = [row for row in lines if "".join(row).strip()]
        for at, heads in enumerate(rows):
            if len(columns := _columns(heads)) > 1:
                yield GradingWorksheet(
                    heads, [_fitted(row, len(heads)) for row in rows[at + 1 :]], columns
                )
                break


def _columns(heads: list[str]) -> dict[str, int]:
    plain = [" ".join(head.casefold().split()) for head in heads]
    return {
        english: plain.index(name)
        for english, others in HEADINGS.items()
        for name in (*others, english.casefold())
        if name in plain
    }


def _fitted(row: list[str], width: int) -> list[str]:
    """A spreadsheet may drop or add empty cells at the end."""
    return row if any(row[width:]) else (row + [""] * width)[:width]


def _scaled(report: Report, maximum: str) -> str:
    """With the decimal mark of the teacher's language, as the maximum has it."""
    grade = f"{report.score * float(maximum.replace(',', '.')):.2f}"
    return grade.replace(".", ",") if "," in maximum else grade


def _as_html(feedback: str) -> str:
    """Moodle shows comments as HTML."""
    return reports.defused(html.escape(feedback, quote=False).replace("\n", "<br>"))
