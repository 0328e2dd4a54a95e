"""Named pieces of work, each under a key of its own, so that none can overwrite another."""

import json
import os
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from frogpond.jobs import Job
from frogpond.ui.records import Records
from frogpond.words import phrase

PREFIX = "shelf:"
ON_SCREEN = "on-screen:"
MAX_NAME_LENGTH = 80


class Kind(NamedTuple):
    # The mode whose `from_item` opens it.
    mode: str
    heading: str


KINDS = {
    "game": Kind("play", phrase("Games")),
    "pond": Kind("edit", phrase("Ponds")),
    "draft": Kind("code", phrase("Code drafts")),
    "pattern": Kind("life", phrase("Life patterns")),
    "rule": Kind("life", phrase("Rule tables")),
    "class": Kind("teach", phrase("Classes")),
}


class Item(NamedTuple):
    id: str
    kind: str
    name: str
    # Any JSON. Only the kind's own mode knows what it means.
    data: Any
    sketch: str
    # Seconds since 1970.
    changed: float
    # Whether the visitor chose the name, which a save must then leave alone.
    renamed: bool = False

    @classmethod
    def new(cls, kind: str, name: str, data: object, sketch: str, changed: float) -> "Item":
        # As it will be read back: tuples become lists, and the caller keeps no handle on it.
        data = json.loads(json.dumps(data))
        return cls(f"{kind}:{os.urandom(6).hex()}", kind, name, data, sketch, changed)

    @classmethod
    def from_json(cls, fields: Any) -> "Item":
        item = cls(**{name: fields[name] for name in cls._fields})
        texts = (item.id, item.kind, item.name, item.sketch)
        if not (all(isinstance(text, str) for text in texts) and 0 <= item.changed < 2**35):
            raise ValueError(fields)
        return item


class Slot:
    """One piece of work, as one tab knows it.

    New work never replaces old: a change that discards work takes a new slot, and Undo brings the
    earlier slot back with the earlier state.
    """

    def __init__(self, shelf: "Shelf", kind: str, stored: Item | None = None) -> None:
        self._shelf, self._kind = shelf, kind
        # As this tab last read or wrote it, and a later state that the store has not taken yet.
        self.stored = stored
        self.unstored: Item | None = None

    @property
    def item(self) -> Item | None:
        return self.unstored or self.stored

    @property
    def is_named(self) -> bool:
        """By the visitor, which happens on the shelf and behind this slot's back."""
        shelved = self.item and self._shelf.get(self.item.id)
        return bool(shelved and shelved.renamed)

    def save(self, data: object, name: str, sketch: str = "") -> None:
        item = Item.new(self._kind, name[:MAX_NAME_LENGTH], data, sketch, self._shelf.now())
        if not self.item or self.item.data != item.data:
            self._shelf.put(self, _named_after(item, self.unstored))


class Shelf:
    def __init__(self, records: Records, now: Callable[[], float]) -> None:
        self._records = records
        self.now = now
        # Those with work that the store has not taken yet.
        self._waiting: set[Slot] = set()
        self._on_screen: Item | None = None

    def items(self, kind: str = "") -> list[Item]:
        """Newest first. Always from the store itself, where another tab may have written."""
        stored = (self._read(key.removeprefix(PREFIX)) for key in self._records.keys(PREFIX + kind))
        outdated = {slot.stored.id: slot.stored for slot in self._waiting if slot.stored}
        items = [item for item in stored if item and item != outdated.get(item.id)]
        items += [item for item in self.unstored() if item.id.startswith(kind)]
        return sorted(items, key=lambda item: item.changed, reverse=True)

    def recent(self, kind: str) -> list[Item]:
        """The one that was last on screen, in any tab, and then the newest first."""
        last = self._records.read(ON_SCREEN + kind, str, "")
        return sorted(self.items(kind), key=lambda item: item.id != last)

    def note_on_screen(self, slot: Slot | None) -> None:
        """Only a change of work counts, so that a tab in the background takes nothing over."""
        item = slot.item if slot else None
        if item is not self._on_screen:
            self._on_screen = item
            if item and self._records.read(ON_SCREEN + item.kind, str, "") != item.id:
                self._records.write(ON_SCREEN + item.kind, item.id)

    def unstored(self) -> list[Item]:
        return [slot.unstored for slot in self._waiting if slot.unstored]

    def get(self, item_id: str) -> Item | None:
        return self.slot_of(item_id).item

    def slot(self, kind: str, holding: object = None) -> Slot:
        """A slot that continues the item with that very data, if there is one."""
        data = json.loads(json.dumps(holding))
        for item in self.recent(kind) if holding is not None else ():
            if item.data == data:
                return self.slot_of(item.id)
        return Slot(self, kind)

    def add(self, items: Sequence[Item]) -> Job[int]:
        """Shelve those that are not here already, and count them."""
        known = {_content(item) for item in self.items()}
        before = len(known)
        for n, item in enumerate(items):
            if (content := _content(item)) not in known:
                known.add(content)
                self.put(Slot(self, item.kind), item)
            yield n / len(items)
        return len(known) - before

    def rename(self, item_id: str, name: str) -> None:
        if item := (slot := self.slot_of(item_id)).item:
            fresh = Item.new(item.kind, name, item.data, item.sketch, item.changed)
            self.put(slot, fresh._replace(renamed=True))

    def delete(self, item_id: str) -> None:
        slot = self.slot_of(item_id)
        self._waiting.discard(slot)
        stored, slot.stored, slot.unstored = self._unchanged(slot), None, None
        if stored:
            self._records.remove(PREFIX + stored.id)
        self._records.retry()

    def put(self, slot: Slot, item: Item) -> None:
        if self._records.read_only:
            return
        slot.unstored = item
        self._waiting.add(slot)
        self._records.attempt(slot, lambda: self._store(slot))

    def _store(self, slot: Slot) -> None:
        """In place of the slot's last state, unless another tab has moved that on."""
        if item := slot.unstored:
            if before := self._unchanged(slot):
                item = _named_after(item, before)._replace(id=before.id)
            self._records.put(PREFIX + item.id, item._asdict())
            slot.stored, slot.unstored = item, None
            self._waiting.remove(slot)

    def _unchanged(self, slot: Slot) -> Item | None:
        now = self._read(slot.stored.id) if slot.stored else None
        return now if now and slot.stored and now.data == slot.stored.data else None

    def slot_of(self, item_id: str) -> Slot:
        for slot in self._waiting:
            if slot.unstored and slot.unstored.id == item_id:
                return slot
        return Slot(self, item_id.partition(":")[0], self._read(item_id))

    def _read(self, item_id: str) -> Item | None:
        return self._records.read(PREFIX + item_id, Item.from_json, None)


def _named_after(item: Item, before: Item | None) -> Item:
    keeps_name = before and before.renamed and not item.renamed
    return item._replace(name=before.name, renamed=True) if before and keeps_name else item


def _content(item: Item) -> str:
    return json.dumps([item.kind, item.data], sort_keys=True)
