"""Printed grids, marked against what the teacher set."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from frogpond import archives
from frogpond.course.grading.likeness import alike
from frogpond.course.grading.reports import spreadsheet
from frogpond.course.grading.submissions import STUDENT_LIMITS, File, is_zip
from frogpond.errors import BadInput, printable
from frogpond.frog.boards.board import MAX_PLAY_SIDE
from frogpond.frog.text.marking import Assignment, Marked, mark
from frogpond.jobs import Job
from frogpond.tabs.teach.roster import Roster
from frogpond.tabs.teach.students import Merger, Student
from frogpond.tabs.teach.table import Column, Table
from frogpond.ui import mode
from frogpond.ui.commands import command
from frogpond.ui.context import Context
from frogpond.ui.handover import marked_link
from frogpond.ui.status import StatusBar
from frogpond.words import phrase, say

MAX_FILES = 500
# Of a longer file that is no grid, only the reason is kept.
MAX_UNREADABLE_BYTES = 50_000


class Row(NamedTuple):
    number: int
    name: str
    marked: Marked | None
    reason: str
    same_as: Sequence[str] = ()

    @property
    def as_asked(self) -> bool:
        return self.marked is not None and self.marked.as_asked

    @property
    def verdict(self) -> str:
        return self.marked.verdict if self.marked else "unreadable"

    @property
    def fingerprint(self) -> Hashable:
        return self.marked and self.marked.fingerprint


COLUMNS: dict[str, Column[Row]] = {
    "name": Column(phrase("File"), lambda row: row.name.casefold()),
    "verdict": Column(phrase("Verdict"), lambda row: (row.as_asked, row.verdict)),
    "reason": Column(phrase("Why"), lambda row: row.reason),
    "same": Column(
        phrase("Same grid as"), lambda row: (not row.same_as, min([row.name, *row.same_as]))
    ),
}


class Grids:
    def __init__(self, context: Context, status: StatusBar, roster: Roster) -> None:
        self._context, self._status, self._roster = context, status, roster
        self._merger: Merger | None = None
        self.rows: list[Row] = []
        self.table = Table("grids.table.sort", COLUMNS)

    @property
    def typed(self) -> dict[str, str]:
        return self._roster.asked

    def take(self, files: list[mode.File]) -> None:
        self._status.begin(
            _opened(files, Assignment.typed(**self.typed)), say("Opening…"), self._add
        )

    def ask_for(self, **changes: str) -> None:
        typed = self.typed | changes
        typed["piece"] = Assignment.typed(**typed).piece.name
        if typed != self.typed:
            self._roster.asked, self.rows = typed, []
            if self._roster.slot.item:
                self._roster.save()
            self.catch_up()

    def catch_up(self) -> None:
        """Marks follow from the files and what was set, so they are made afresh and not stored."""
        if self._roster.grids and not (self.rows or self._status.task):
            self._status.begin(self._mark_all(), say("Marking…"), self._list)

    @command
    def keep_both(self) -> None:
        if self._merger and not self._status.task:
            self._enter(Merger(self._merger.with_both(), []))

    @command
    def set_piece(self, text: str) -> None:
        self.ask_for(piece=text)

    @command
    def set_size(self, text: str) -> None:
        self.ask_for(size=text)

    @command
    def set_start(self, text: str) -> None:
        self.ask_for(start=text)

    @command
    def set_tokens(self, text: str) -> None:
        self.ask_for(tokens=text)

    @command
    def paste(self, text: str) -> None:
        self.take([("", text.encode(errors="replace"))])

    @command
    def show(self, number: str) -> None:
        for row in self.rows:
            if row.marked and str(row.number) == number:
                self._context.visit(marked_link(row.marked))

    @command
    def download(self) -> None:
        rows = [
            (row.name, int(row.as_asked), row.verdict, row.reason, " | ".join(row.same_as))
            for row in self.rows
        ]
        data = spreadsheet([("file", "ok", "verdict", "reason", "same_as"), *rows])
        self._context.platform.download("frog-grids.csv", data, "text/csv")

    def _add(self, later: list[Student]) -> None:
        merger = Merger.of(self._roster.grids, later, nameless=[say("Pasted text")])
        self._roster.make_way_for(merger, self._roster.grids)
        self._enter(merger)

    def _enter(self, merger: Merger) -> None:
        self._roster.grids, self._merger, self.rows = merger.entries, merger, []
        self._roster.save()
        self.catch_up()

    def _mark_all(self) -> Job[list[Row]]:
        rows: list[Row] = []
        typed, asked = self.typed, Assignment.typed(**self.typed)
        for number, (name, (file,), *_) in enumerate(self._roster.grids):
            rows.append(Row(number, printable(name), *_marked(file, asked)))
            yield len(rows) / len(self._roster.grids)
        if typed != self.typed:  # The teacher has changed it meanwhile.
            return (yield from self._mark_all())
        duplicates = alike({row.number: row.fingerprint for row in rows})
        return [
            row._replace(same_as=[rows[n].name for n in duplicates[row.number]]) for row in rows
        ]

    def _list(self, rows: list[Row]) -> None:
        self.rows = rows
        good = sum(row.as_asked for row in rows)
        status = say("As asked: {good} of {n} files.", good=good, n=len(rows))
        self._status.tell(*(self._merger or Merger([], [])).news(status, "grids.keep_both"))


def _opened(given: list[mode.File], asked: Assignment) -> Job[list[Student]]:
    files: list[mode.File] = []
    for name, data in given:
        files += (
            (yield from archives.members(data, STUDENT_LIMITS))
            if data and is_zip(name)
            else [(name, data)]
        )
        if len(files) > MAX_FILES:
            raise BadInput(say("The page marks up to {limit} files at a time.", limit=MAX_FILES))
    if not files:
        raise BadInput(say("The zip file is empty."))
    entries = []
    for name, data in files:
        unread = say("This could not be opened. Is it a folder?") if data is None else ""
        file = File(name, data or b"", unread)
        if len(file.data) > MAX_UNREADABLE_BYTES:
            marked, reason = _marked(file, asked)
            file = file if marked else File(name, problem=reason)
        entries.append(Student(name or say("Pasted text"), [file]))
        yield len(entries) / len(files)
    return entries


def _marked(file: File, asked: Assignment) -> tuple[Marked | None, str]:
    if file.problem:
        return None, file.problem
    try:
        marked = mark(file.data, asked, MAX_PLAY_SIDE)
    except BadInput as error:
        return None, str(error)
    return marked, marked.reason
