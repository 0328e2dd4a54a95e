"""What a runner reports, in any language: docs/reference/records.md is the specification.

A record is untrusted. Each event is checked once, as it is read, and is then a plain tuple.
"""

import json
import sys
from collections.abc import Callable
from typing import Any, TypeAlias

# Its kind, its place, and then what EVENTS says.
Event: TypeAlias = tuple[Any, ...]
# What a cell holds, or is known by.
Value: TypeAlias = "int | float | str | tuple[Value, ...] | None"

# A place is a line, plus this for each file before its own. 0 is nowhere.
LINES_A_FILE = 2**24
MAX_FILES = 100
MAX_WORK = 2_000_000_000
MAX_MESSAGE_BYTES = 2**23
# Less than a sandbox lets pile up, so that a slow reader cannot change how a run ends.
MAX_RECORD_BYTES = 56 * 2**20
MAX_EVENTS = 8_000_000
MAX_CELLS = 2_500
MAX_BOARDS = 200
MAX_VARIABLES = 24
MAX_VALUE_LENGTH = 120
# Output past this is dropped, and the run goes on.
MAX_OUTPUT = 200_000
SHAPES = ("grid", "list", "dict", "set", "stack")
# The boards that a runner gives these numbers to.
GIVEN_FIELD, STACK = 0, 1
# The first so many events of these kinds are numbered from 0. A number stands for its event again.
NUMBERED = frozenset({"set", "unset", "call", "return", "found"})
MAX_NUMBERED = 100_000
NUMBERS = frozenset({int, bool, float})


class Garbled(Exception):
    """The record is not one that a runner would write."""


def _of(kind: type[Any], found: Any) -> Any:
    if type(found) is not kind:
        raise Garbled
    return found


def _count(found: object) -> int:
    if type(found) is not int or not 0 <= found < 2**31:
        raise Garbled
    return found


def _flag(found: object) -> bool:
    return bool(_of(bool, found))


def _text(found: object) -> str:
    """Half a surrogate pair can be neither printed nor stored."""
    if type(found) is not str:
        raise Garbled
    return found if found.isascii() else found.encode(errors="replace").decode()


def _brief(found: object) -> str:
    return _text(found)[:MAX_VALUE_LENGTH]


def _value(found: object, depth: int = 0) -> Value:
    if found is None or isinstance(found, int | float):
        return found
    if isinstance(found, list) and depth < 4 and len(found) <= MAX_CELLS:
        if NUMBERS.issuperset(map(type, found)):
            return tuple(found)
        return tuple([_value(part, depth + 1) for part in found])
    return _brief(found)


def _values(found: object) -> Value:
    return _value(_of(list, found))


def _texts(found: object) -> tuple[str, ...]:
    return tuple([_text(part)[:MAX_VALUE_LENGTH] for part in _of(list, found)[:MAX_CELLS]])


def _described(found: object) -> dict[str, Value]:
    return {_brief(name): _value(part) for name, part in _of(dict, found).items()}


def _calls(found: object) -> tuple[tuple[int, str], ...]:
    pairs = (_of(list, call) for call in _of(list, found)[:MAX_VARIABLES])
    return tuple((_count(place), _brief(name)) for place, name in pairs)


EVENTS: dict[str, tuple[Callable[[Any], object], ...]] = {
    "board": (_count, _brief, _brief, _values),  # Its number, name, shape and contents.
    "set": (_count, _value, _value),  # The board, a key, and what it now holds.
    "unset": (_count, _value),
    "call": (_brief,),
    "return": (_value,),
    "unwind": (),
    "found": (_brief,),
    "variables": (_texts,),
    "print": (_text,),
    "work": (_count,),
    "apply": (_brief, _flag, _texts),  # A choice, whether it solves, and what it offers.
    "undo": (),
    "mark": (_brief, _flag),  # A variable, and whether the write only adds to it.
    "undone": (_brief, _count),  # A variable, and how many calls had been made.
    "loaded": (_described,),
    "slip": (_brief, _text),
    # Each call that was asked for ends with one of these, and with the work that it took.
    "result": (_described, _count),
    "error": (_brief, _text, _calls, _flag, _count),
    "halt": (_brief, _count),
}


class Reader:
    """Turns the messages of one run into events."""

    def __init__(self) -> None:
        self._numbered: list[Event] = []

    def read(self, message: bytes) -> list[Event]:
        if len(message) > MAX_MESSAGE_BYTES:
            raise Garbled
        numbered = self._numbered
        try:
            return [
                numbered[item] if type(item) is int and item >= 0 else self._event(item)
                for item in _of(list, json.loads(message))
            ]
        except (ValueError, LookupError, RecursionError) as error:
            raise Garbled from error

    def _event(self, item: object) -> Event:
        kind, place, *parts = _of(list, item)
        kind = sys.intern(_text(kind))
        checked = [check(part) for check, part in zip(EVENTS[kind], parts, strict=True)]
        event = (kind, _count(place), *checked)
        if kind in NUMBERED and len(self._numbered) < MAX_NUMBERED:
            self._numbered.append(event)
        return event


def file_and_line(place: int) -> tuple[int, int]:
    return divmod(place, LINES_A_FILE)
