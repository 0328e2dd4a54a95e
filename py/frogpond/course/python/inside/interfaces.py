"""Finds the assignment's classes by what they implement, and calls them by the course's names."""

import ast
import inspect
import operator
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from types import ModuleType
from typing import Any

from frogpond.course.calls import INTERFACES
from frogpond.course.python.inside.makers import Makers
from frogpond.course.python.inside.tape import Tape
from frogpond.course.python.inside.values import cell_of, is_plain, plain, rows_of, spelt
from frogpond.course.record import Value

MAX_SIDE_READ = 40


class Each(list[object]):
    """What a call gave each time that it was made."""


class Submitted:
    """A submission's classes, by interface."""

    def __init__(self, modules: Iterable[ModuleType], trees: Iterable[ast.AST], tape: Tape) -> None:
        self._tape = tape
        modules, nodes = list(modules), [node for tree in trees for node in ast.walk(tree)]
        homes = {module.__name__ for module in modules}

        def classes_among(values: Iterable[object]) -> list[type]:
            return [one for one in values if isinstance(one, type) and one.__module__ in homes]

        held = [one for module in modules for one in vars(module).values()]
        held += [one for home in classes_among(held) for one in vars(home).values()]
        own = dict.fromkeys(one for one in classes_among(held) if not inspect.isabstract(one))
        made = {ast.unparse(n.func).rpartition(".")[2] for n in nodes if isinstance(n, ast.Call)}
        ranked = {
            name: max(own, key=lambda c: _fit(c, name, made), default=None) for name in INTERFACES
        }
        self.classes: dict[str, Any] = {
            name: one for name, one in ranked.items() if one and _fit(one, name, made)[0]
        }
        self.makers = Makers(self.classes, held, nodes)
        self._slips: set[str] = set()

    def call(self, owner: object, method: str, arguments: Sequence[Any]) -> object:
        found = getattr(owner, spelt(owner, method))
        if callable(found):
            return found(*arguments)
        if arguments:
            raise TypeError(f"{type(owner).__name__}.{method} is {found!r}, not a method")
        if method not in self._slips:
            self._slips.add(method)
            self._tape.note(("slip", 0, "property", f"{type(owner).__name__}.{method}"))
        return found

    def describe(self, value: Any, kept: Mapping[str, object], side: int | None) -> dict[str, Any]:
        """`side` is that of the field that was asked for, if one was."""
        if isinstance(value, Each):
            return {"each": [cell_of(one) or plain(one) for one in value]}
        if is_plain(value) or isinstance(value, float) or hasattr(value, "__index__"):
            return {"value": plain(value)}
        same = [name for name, one in kept.items() if one is value]
        facts: dict[str, Any] = {"is": same, "cell": cell_of(value)}
        facts["tokens"] = self._tokens(value, side)
        if side:
            read = [row[1:] for row in (facts["tokens"] or [])[1:]]
            stored = _stored_rows(value, side)
            facts["stored"] = stored if stored != read else None
        return {"type": type(value).__name__} | {name: fact for name, fact in facts.items() if fact}

    def _tokens(self, field: Any, side: int | None) -> list[list[Value]] | None:
        """Rows and columns 0 to n, since a field may count from either. None where it raised."""
        if rows := rows_of(field):
            return [[None] * (len(rows[0]) + 1), *([None, *row] for row in rows)]
        with suppress(Exception):
            if hasattr(field, spelt(field, "read_token")):
                side = side or operator.index(self.call(field, "size", ()))  # type: ignore[arg-type]
                lines = range(side + 1 if side <= MAX_SIDE_READ else 0)
                return [[self._token(field, row, column) for column in lines] for row in lines]
        return None

    def _token(self, field: object, row: int, column: int) -> Value:
        with suppress(Exception):
            cell = self.makers.make("Coordinate", (row, column), 0)
            return plain(self.call(field, "read_token", [cell]))
        return None


def _stored_rows(field: object, side: int) -> list[list[Value]] | None:
    """The grid of tokens that a field keeps, in rows or flat, with or without a spare row 0."""
    names = [*getattr(field, "__dict__", ()), *getattr(field, "__slots__", ())]
    for held in (getattr(field, name, None) for name in names):
        if isinstance(held, list) and len(held) == side * side:
            held = [held[first : first + side] for first in range(0, len(held), side)]
        rows = rows_of(held) or []
        if len(rows) in (side, side + 1):
            rows = [list(row[-side:]) for row in rows[-side:]]
            if any(type(token) is int and token == 1 for row in rows for token in row):
                return rows
    return None


def _fit(one: type, interface: str, made: set[str]) -> tuple[bool, bool, int, bool, int]:
    """Whether it will do at all; then a class in use, that does all, and no more, comes first."""
    has = {name: sum(_has(one, method) for method in INTERFACES[name]) for name in INTERFACES}
    names = [base.__name__ for base in one.__mro__]
    will_do = interface in names or 2 * has[interface] > len(INTERFACES[interface])
    if interface == "JumpCoordinate":
        will_do = interface in names or _has(one, "last_direction")
    elif interface == "SolveFrogField":
        will_do = will_do or has[interface] > 0
    is_real = one.__name__ in made or "__init__" in vars(one) or not one.__subclasses__()
    return will_do, is_real, has[interface], interface in names, -sum(has.values())


def _has(one: type, method: str) -> bool:
    """A plain attribute, which the constructor sets, counts too."""
    set_up = getattr(getattr(vars(one).get("__init__"), "__code__", None), "co_names", ())
    return hasattr(one, spelt(one, method)) or (method in ("x", "y") and method in set_up)
