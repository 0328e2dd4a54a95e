"""The text in the editor, and its place on the shelf."""

from bisect import bisect
from typing import Any, NamedTuple, Protocol

from frogpond.errors import BadInput
from frogpond.frog.boards.pieces import Piece
from frogpond.tabs.code.exercises import EXERCISES, FREE, PROGRAM, first_text
from frogpond.ui.shelf.items import Item, Shelf, Slot
from frogpond.ui.shelf.sketch import text_sketch
from frogpond.words import say

KIND = "draft"
# Where a draft began. An exercise opens on the first of these that it has, and never on an answer.
OWN, LINK, ANSWER = "", "link", "answer"
# To delete this many lines at once is to discard work, however much remains.
MANY_LINES = 10


class CodeEditor(Protocol):
    """It sends the commands `edit`, `run`, `stop` and, for a log pasted into it, `open_files`."""

    def open(self, text: str, read_only: bool, is_python: bool) -> None:
        """Unless that is its text already, start afresh, with nothing to undo."""

    def light(self, line: int, is_fault: bool) -> None:
        """Line 0 is none."""

    def do(self, action: str) -> None:
        """One of "undo", "redo", "indentMore" and "indentLess"."""


class Edit(NamedTuple):
    before: str
    after: str
    removed: str
    inserted: str

    @classmethod
    def between(cls, before: str, after: str) -> "Edit":
        head = _shared_start(before, after)
        old, new = before[head:], after[head:]
        tail = _shared_start(old[::-1], new[::-1])
        return cls(before, after, old[: len(old) - tail], new[: len(new) - tail])

    @property
    def discards_work(self) -> bool:
        """Typing, indenting and moving lines do not. Pasting over lines, or clearing them, does."""
        if len(self.removed) <= 1:
            return False
        lost = _lines(self.before) - _lines(self.after)
        is_pasted_over = "\n" in self.removed and len(self.inserted) > 1
        is_most = len(self.removed) > len(self.before) / 2
        return len(lost) >= (1 if is_pasted_over or is_most else MANY_LINES)


class Draft:
    """It goes on the shelf at its first change, as a new item unless it came from there."""

    def __init__(
        self, shelf: Shelf, exercise: str, source: str, name: str = "", origin: str = OWN
    ) -> None:
        self.exercise, self.source, self.origin = exercise, source, origin
        self.name = name or say(EXERCISES[exercise].title)
        # Whether it is somebody else's text, just as it came.
        self.is_untouched = origin != OWN
        # The id of the visitor's draft that this one was opened beside.
        self.beside = ""
        self.slot = shelf.slot(KIND)
        self._shelf = shelf
        # What the exercise opened on, which is nobody's work.
        self._given = ""
        self._earlier: list[Slot] = []

    @classmethod
    def fresh(cls, shelf: Shelf, exercise: str) -> "Draft":
        draft = cls(shelf, exercise, first_text(exercise))
        draft._given = draft.source
        return draft

    @classmethod
    def from_item(cls, shelf: Shelf, item: Item) -> "Draft":
        if not _is_readable(item.data):
            raise BadInput(say("This draft cannot be read."))
        draft = cls(shelf, _exercise_of(item), item.data["source"], item.name)
        draft.origin, draft.slot = _origin_of(item), shelf.slot(KIND, holding=item.data)
        return draft

    @classmethod
    def last_on_screen(cls, shelf: Shelf) -> "Draft":
        items = _readable_items(shelf)
        return cls.from_item(shelf, items[0]) if items else cls.fresh(shelf, PROGRAM)

    @classmethod
    def latest(
        cls, shelf: Shelf, exercise: str, item_id: str = "", origins: tuple[str, ...] = (OWN, LINK)
    ) -> "Draft":
        """That item if it is there, else the visitor's latest work on the exercise."""
        items = _readable_items(shelf)
        wanted = [item for item in items if item.id == f"{KIND}:{item_id}"]
        for origin in origins:
            wanted += [i for i in items if (_exercise_of(i), _origin_of(i)) == (exercise, origin)]
        return cls.from_item(shelf, wanted[0]) if wanted else cls.fresh(shelf, exercise)

    @property
    def item_id(self) -> str:
        return self.slot.item.id.removeprefix(f"{KIND}:") if self.slot.item else ""

    def borrow(self, source: str, name: str, origin: str) -> "Draft":
        """Somebody else's text for the same exercise, with a way back to the visitor's own."""
        other = Draft(self._shelf, self.exercise, source, name, origin)
        other.beside = self.item_id if self.origin == OWN else self.beside
        return other

    def own(self) -> "Draft":
        origins = (OWN, LINK) if self.origin == ANSWER else (OWN,)
        return Draft.latest(self._shelf, self.exercise, self.beside, origins)

    def suit(self, piece: Piece) -> None:
        """Until it is changed or shelved, an exercise's first text goes with the piece."""
        if self._given and not self.slot.item and self.source == self._given:
            self.source = self._given = first_text(self.exercise, piece)

    def change(self, source: str) -> None:
        edit, self.source, self.is_untouched = Edit.between(self.source, source), source, False
        undone = [slot for slot in self._earlier if slot.item and slot.item.data == self._data]
        discards = edit.discards_work and edit.before not in (
            self._given,
            first_text(self.exercise),
        )
        if undone or (discards and self.slot.item):
            self._earlier.append(self.slot)
            self.slot = undone[0] if undone else self._shelf.slot(KIND)
        self.slot.save(self._data, self.name, text_sketch(source))

    def keep(self) -> None:
        """Shelve it as it is, so that it comes back rather than the draft that it follows."""
        if not self.slot.item:
            self.slot = self._shelf.slot(KIND, holding=self._data)
            self.change(self.source)

    @property
    def _data(self) -> dict[str, str]:
        origin = {"origin": self.origin} if self.origin else {}
        return {"exercise": self.exercise, "source": self.source, **origin}


def _shared_start(one: str, other: str) -> int:
    """By bisection, since this is done at each keystroke."""
    lengths = range(1, len(one) + 1)
    return bisect(lengths, False, key=lambda length: one[:length] != other[:length])


def _lines(text: str) -> set[str]:
    return {line.strip(" \t#") for line in text.split("\n")} - {""}


def _readable_items(shelf: Shelf) -> list[Item]:
    return [item for item in shelf.recent(KIND) if _is_readable(item.data)]


def _origin_of(item: Item) -> str:
    return next((origin for origin in (LINK, ANSWER) if item.data.get("origin") == origin), OWN)


def _is_readable(data: Any) -> bool:
    return isinstance(data, dict) and isinstance(data.get("source"), str)


def _exercise_of(item: Item) -> str:
    name = item.data.get("exercise")
    return name if isinstance(name, str) and name in EXERCISES else FREE
