"""Versioned JSON in the browser's storage. Trouble is reported, and never stops the game."""

import json
import zlib
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from frogpond.ui.platform import StorageError, Store
from frogpond.words import say

VERSION = 1
DAMAGED = ".damaged-"
# What decoding raises when JSON is not of the shape that it should be.
MISSHAPEN = (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError)

T = TypeVar("T")


class Records:
    def __init__(self, store: Store) -> None:
        self._store = store
        # What could not be stored lasts at least as long as the page, and is tried again.
        self._unstored: dict[str, str] = {}
        self._postponed: dict[object, Callable[[], None]] = {}
        self._refusal: StorageError | None = None
        self._found_damage = False
        # An embedded page keeps no work and no settings.
        self.read_only = False

    @property
    def all_stored(self) -> bool:
        return not self._postponed

    @property
    def is_full(self) -> bool:
        return bool(self._refusal and self._refusal.full)

    @property
    def trouble(self) -> str:
        if self.is_full:
            return say("Storage is full: new work is not saved yet. Make room on your shelf.")
        if self._refusal:
            return say("This browser blocks storage. Bookmark the address to keep your board.")
        damage = say("Some saved data could not be read. It has been set aside, not deleted.")
        return damage if self._found_damage else ""

    def keys(self, prefix: str) -> list[str]:
        try:
            return [key for key in self._store.names(prefix) if DAMAGED not in key]
        except StorageError as error:
            self._refusal = error
            return []

    def read(self, key: str, decode: Callable[[Any], T], default: T) -> T:
        """Always from the store itself, where another tab may have written since."""
        try:
            text = self._unstored.get(key) or self._store.read(key)
        except StorageError as error:
            self._refusal = error
            return default
        if text is None:
            return default
        try:
            record = json.loads(text)
            if record["v"] != VERSION:
                raise ValueError(record["v"])
            # Version 1 left a record with no data in place of a damaged one.
            return decode(record["data"]) if "data" in record else default
        except MISSHAPEN:
            self._set_aside(key, text)
            return default

    def write(self, key: str, data: object) -> None:
        """For a setting, where the last word wins. Work belongs on the shelf."""
        if not self.read_only:
            self._unstored[key] = _encoded(data)
            self.attempt(key, lambda: self.put(key, data))

    def put(self, key: str, data: object) -> None:
        """Raises StorageError, so it is for use within `attempt`."""
        self._store.write(key, _encoded(data))
        self._unstored.pop(key, None)

    def remove(self, key: str) -> None:
        if not self.read_only:
            self.attempt(key, lambda: self._store.remove(key))

    def attempt(self, subject: object, write: Callable[[], None]) -> None:
        """Write now or, failing that, whenever there may be room. The latest for a subject wins."""
        self._postponed[subject] = write
        if self._succeeds(subject):
            all(map(self._succeeds, list(self._postponed)))  # As far as the first that fails.

    def retry(self) -> None:
        for subject in list(self._postponed):
            self._succeeds(subject)

    def _succeeds(self, subject: object) -> bool:
        try:
            if write := self._postponed.get(subject):
                write()
        except StorageError as error:
            self._refusal = error
            return False
        self._postponed.pop(subject, None)
        if not self._postponed:
            self._refusal = None
        return True

    def _set_aside(self, key: str, text: str) -> None:
        self._found_damage = True
        if not self.read_only:
            with suppress(StorageError):  # With no room for a copy, it stays where it is.
                copy = f"{key}{DAMAGED}{zlib.crc32(text.encode(errors='replace')):08x}"
                self._store.write(copy, text)
                self._store.remove(key)


def _encoded(data: object) -> str:
    return json.dumps({"v": VERSION, "data": data}, separators=(",", ":"))
