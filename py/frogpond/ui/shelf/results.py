"""Scores that only ever improve, so that tabs, imports and late writes merge in any order."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from frogpond.ui.records import Records

PREFIX = "results:"
HELP = "help-"
PREDICTIONS, STEPS = "predictions", "steps"
# An embedded page keeps nothing else. Without these, a reload would wipe out a wrong answer.
KEPT_WHEN_EMBEDDED = (PREDICTIONS, HELP + STEPS)

Table = dict[str, tuple[float, ...]]


class Results:
    def __init__(self, records: Records) -> None:
        self._records = records
        self._unstored: dict[str, Table] = {}

    def table(self, name: str) -> Table:
        stored: Table = self._records.read(PREFIX + name, table_from_json, {})
        return _least(stored, self._unstored.get(name, {}))

    def tables(self) -> dict[str, Table]:
        names = [key.removeprefix(PREFIX) for key in self._records.keys(PREFIX)]
        return {name: self.table(name) for name in sorted({*names, *self._unstored})}

    def is_stored(self, name: str) -> bool:
        """Whether all that this page has added to a table will outlast it."""
        return name not in self._unstored

    def keep(self, name: str, key: str, numbers: Sequence[float]) -> None:
        """Of all the numbers ever given for a key, the least in dictionary order stay."""
        self.merge(name, {key: tuple(numbers)})

    def note_help(self, subject: str, kind: str, count: int = 1) -> None:
        """Help belongs to the pond or exercise itself, in whichever tab or mode it was seen.

        The greatest count stays, so it is stored as a negative number.
        """
        if count > self.help_seen(subject, kind):
            self.keep(HELP + kind, subject, (-count,))

    def help_seen(self, subject: str, kind: str) -> int:
        return max(0, -int(min(self.table(HELP + kind).get(subject) or (0,))))

    def merge(self, name: str, table: Mapping[str, tuple[float, ...]]) -> None:
        if table and (name in KEPT_WHEN_EMBEDDED or not self._records.read_only):
            self._unstored[name] = _least(self._unstored.get(name, {}), table)
            self._records.attempt(PREFIX + name, lambda: self._store(name))

    def _store(self, name: str) -> None:
        self._records.put(PREFIX + name, self.table(name))
        del self._unstored[name]


def is_help(table_name: str) -> bool:
    return table_name.startswith(HELP)


def table_from_json(data: Any) -> Table:
    table = {key: tuple(numbers) for key, numbers in data.items()}
    if not all(math.isfinite(number) for numbers in table.values() for number in numbers):
        raise ValueError(data)
    return table


def _least(table: Table, other: Mapping[str, tuple[float, ...]]) -> Table:
    return table | {key: min(numbers, table.get(key, numbers)) for key, numbers in other.items()}
