"""Keeps the link and the shelf up to date. Both hold the start, and a generation to reach."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from frogpond.jobs import Clock, Job
from frogpond.life.cells import Cells, each_cell
from frogpond.tabs.life.document import Document, Revision, Work
from frogpond.tabs.life.link_format import LONGEST_LINK, VIEWING_FIELDS, packed, start_fields
from frogpond.tabs.life.naming import title
from frogpond.ui.links import Fields
from frogpond.ui.records import Records
from frogpond.ui.shelf.items import Shelf
from frogpond.ui.shelf.sketch import cells_sketch

KIND = "pattern"
LOADING = "life-loading"
# In characters. Browsers allow about five million for a whole site, and the frog needs room too.
LONGEST_SAVED = 400_000
LONGEST_SAFE_LINK = 2000
# While the generation keeps changing, the address follows it closely and the shelf now and then.
SECONDS_BETWEEN_LINKS = 0.25
SECONDS_BETWEEN_SAVES = 5
SKETCH_LEVEL = 5


class Autosave:
    def __init__(self, document: Document, shelf: Shelf, clock: Clock) -> None:
        self._document, self._shelf, self._now = document, shelf, clock
        # None while the start is being packed, or if it is too large.
        self._start: Fields | None = {}
        self._generation = 0
        self._before = document.revision
        # The fields of a link that is still opening. They stay the link until it has opened.
        self.awaited: Fields | None = None
        self._linked_at = self._saved_at = 0.0
        # Work that was left before it had been packed is still saved.
        self._packing: dict[Work, Job[None]] = {}

    @property
    def packing(self) -> bool:
        return bool(self._packing)

    @property
    def too_large(self) -> bool:
        return self._start is None and not self.packing

    @property
    def linkable(self) -> bool:
        start = self.awaited or self._start
        return start is not None and len(start.get("p", "")) <= LONGEST_LINK

    def link_fields(self) -> Fields:
        if not self.linkable:
            return {}
        if self.awaited:
            return {k: v for k, v in self.awaited.items() if k not in ("embed", *VIEWING_FIELDS)}
        return _fields(self._start or {}, self._document.revision, self._generation)

    def keep(self, work: Work) -> None:
        """Save it from now on, even if it is empty or has not been edited."""
        work.kept, work.slot = True, work.slot or self._shelf.slot(KIND)

    def note_start(self) -> None:
        before, revision = self._before, self._document.revision
        self._before = revision
        if (
            before.work.kept
            and before.start.cells.population
            and not revision.start.cells.population
        ):
            self.keep(revision.work)  # Or the drawing that was cleared would come back.
        self._start, self.awaited, self._generation = None, None, revision.pattern.generation
        self._packing = {work: job for work, job in self._packing.items() if work.kept}
        self._packing[revision.work] = self._packed(revision)

    def note_generation(self) -> None:
        self._generation, self._saved_at = self._document.pattern.generation, self._now()
        self._save(self._start, self._document.revision)

    def keep_up(self) -> None:
        if (now := self._now()) - self._saved_at > SECONDS_BETWEEN_SAVES:
            self.note_generation()
        elif now - self._linked_at > SECONDS_BETWEEN_LINKS:
            self._generation, self._linked_at = self._document.pattern.generation, now

    def work(self, deadline: float) -> bool:
        """Returns whether it has just finished."""
        while self._packing:
            work = next(reversed(self._packing))
            if next(self._packing[work], self) is self:
                del self._packing[work]
                if not self._packing:
                    return True
            if self._now() >= deadline:
                break
        return False

    def _packed(self, revision: Revision) -> Job[None]:
        start = revision.origin
        if start is None and (text := (yield from packed(revision.start, LONGEST_SAVED))):
            start = {"p": text}
        revision.work.sketch = _sketch(revision.start.cells) if start else revision.work.sketch
        if revision.work is self._document.work:
            self._start = start
            self.note_generation()
        else:
            self._save(start, revision)

    def _save(self, start: Fields | None, revision: Revision) -> None:
        work = revision.work
        if start and work.kept and (work.slot or revision.start.cells.population):
            work.slot = work.slot or self._shelf.slot(KIND)
            fields = _fields(start, revision, revision.pattern.generation)
            work.slot.save(fields, title(revision.start), work.sketch)


def own_work(shelf: Shelf, fields: Fields) -> Work:
    """A link to one of the visitor's own patterns, at any generation, goes on with that item."""
    for item in shelf.items(KIND):
        if isinstance(item.data, dict) and start_fields(item.data) == start_fields(fields):
            return Work(kept=True, slot=shelf.slot(KIND, holding=item.data))
    return Work()


def _fields(start: Fields, revision: Revision, generation: int) -> dict[str, str]:
    # First, so that a link that has been cut loses its checksum and not its generation.
    moved_on = generation != revision.start.generation
    return {**({"generation": str(generation)} if moved_on else {}), **start}


def _sketch(cells: Cells) -> str:
    if not (bounds := cells.bounds()):
        return ""
    shrink = max(0, max(bounds.width, bounds.height).bit_length() - SKETCH_LEVEL)
    return cells_sketch((x, y) for x, y, _ in each_cell(cells.window(bounds, shrink)[0].runs()))


@contextmanager
def load_guard(records: Records, fields: Fields) -> Iterator[bool]:
    """Tells whether the page died, or was closed, while last working on these very fields."""
    mark = zlib.crc32(repr(sorted(fields.items())).encode())
    died_before = records.read(LOADING, int, 0) == mark
    records.write(LOADING, mark)
    try:
        yield died_before
    finally:
        if records.read(LOADING, int, 0) == mark:
            records.write(LOADING, 0)
