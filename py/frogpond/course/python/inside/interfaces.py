"""Finds the assignment's classes by what they implement, and calls them by the course's names."""

import ast
import inspect
import io
import operator
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import redirect_stdout, suppress
from enum import EnumType
from functools import cache, partial
from itertools import product
from string import ascii_letters
from types import ModuleType
from typing import Any, NamedTuple, TypeAlias

from frogpond.course.calls import INTERFACES, in_camel_case
from frogpond.course.python.inside.tape import Tape
from frogpond.course.python.inside.values import cell_of, is_plain, plain, rows_of
from frogpond.course.record import Value

# For a constructor that asks for a size which the assignment does not give it.
CAPACITY, AMPLE_SIDE = 1_000, 32
MAX_SIDE_READ = 40
DIRECTION = r"(?i)dir|last|way|code|move|verso|\bd\b"
MOST_JUMPS, LONGEST_LEAP, FEWEST_DIRECTIONS = 24, 9, 3
MOST_WORDS, LONGEST_WORD = 500, 20
# The cell on which a constructor is tried out.
ROW, COLUMN = 5, 4

# Makes a coordinate or a jump from a row, a column and the side of a field.
Maker: TypeAlias = Callable[[int, int, int], object]


class Way(NamedTuple):
    """A maker, and how far its object's cell is from the one that it is given."""

    make: Maker
    down: int
    right: int


class Missing(Exception):
    """There is no such class, or it cannot be made."""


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
        self._slips: set[str] = set()
        # What a direction might be, apart from a number or a pair of them.
        texts = (n.value for n in nodes if isinstance(n, ast.Constant) and type(n.value) is str)
        words = [*dict.fromkeys(text for text in texts if len(text) <= LONGEST_WORD)][:MOST_WORDS]
        tables = [[*one] for one in held if _is_a_table(one)]
        self._names: list[Sequence[object]] = [*tables, words, ascii_letters]
        self._ways: dict[tuple[type, bool], list[Way]] = {}

    def make(self, interface: str, given: Sequence[Any], side: int) -> object:
        """A parameter beyond those given gets a size, or 0 if it is a coordinate's."""
        if not (one := self.classes.get(interface)):
            raise Missing(interface)
        if not interface.endswith("Coordinate"):
            wanted = _required(one)[len(given) :]
            return one(*given, *(self._argument(name, interface, side) for name in wanted))
        x, y, *direction = given
        if (key := (one, bool(direction))) not in self._ways:
            self._ways[key] = []  # Working them out may call for another of this class.
            with redirect_stdout(io.StringIO()):  # What our tries print is no part of any check.
                self._ways[key] = self._other_ways(*key)
        if not (ways := self._ways[key]):
            return self._as_usual(one, *given)
        way = ways[(direction[0] - 1) % len(ways) if direction else 0]
        return way.make(x - way.down, y - way.right, max(side, x, y))

    def _as_usual(self, one: type, *given: int) -> object:
        return _padded(one, self._for_a_jump(one, *given) if len(given) == 3 else given)

    def _other_ways(self, one: type, is_a_jump: bool) -> list[Way]:
        """None, if it simply takes its cell and a number for the direction, or nothing works."""
        samples = [(ROW, COLUMN, 1), (ROW, COLUMN, 2)] if is_a_jump else [(ROW, COLUMN)]
        told = {_told(partial(self._as_usual, one, *sample)) for sample in samples}
        if len(told) == len(samples) and all(each and each[0] == (ROW, COLUMN) for each in told):
            return []
        fewest = FEWEST_DIRECTIONS if is_a_jump else 1
        return next((ways for ways in map(_ways, self._kinds(one)) if len(ways) >= fewest), [])

    def _kinds(self, one: type) -> Iterator[list[Maker]]:
        """Each kind has a maker for every direction that might be the student's."""

        def maker(cell: Callable[..., list[Any]], way: Callable[..., list[Any]]) -> Maker:
            if (names := _parameters(one)) and re.search(DIRECTION, names[0]):
                cell, way = way, cell
            return lambda *at: one(*[*cell(*at), *way(*at), at[2]][: len(names) or None])

        def given(*values: object) -> Callable[..., list[Any]]:
            return lambda *_: [*values]

        def beside(cell: Callable[..., list[Any]], dx: int, dy: int) -> Callable[..., list[Any]]:
            return lambda x, y, side: cell(x + dx, y + dy, side)

        def then_set(cell: Callable[..., list[Any]], name: str, direction: int) -> Maker:
            def make(*at: int) -> object:
                setattr(jump := one(*cell(*at)), name, direction)
                return jump

            return make

        cells: list[Callable[..., list[Any]]] = [
            lambda x, y, side: [x, y],
            lambda x, y, side: [self.make("Coordinate", (x, y), side)],
            lambda x, y, side: [(x, y)],
        ]
        indexes: list[Callable[..., list[Any]]] = [
            lambda x, y, side: [x, y, side],
            lambda x, y, side: [x * side + y, side],
            lambda x, y, side: [x * side + y + 1, side],
            lambda x, y, side: [x * 10 + y],
            lambda x, y, side: [x * 100 + y],
        ]
        numbers = range(MOST_JUMPS + 1)
        offsets = [*product(range(-LONGEST_LEAP, LONGEST_LEAP + 1), repeat=2)]
        for cell in indexes + cells:
            yield [maker(cell, given(number)) for number in numbers]
        for cell in cells:
            yield [maker(cell, given(number, None)) for number in numbers]
            for directions in (*self._names, offsets):
                yield [maker(cell, given(direction)) for direction in directions]
            yield [maker(cell, given(*offset)) for offset in offsets]
            yield [maker(cell, beside(cell, *offset)) for offset in offsets]
            # A jump that is given no direction may count those that were tried from it.
            with suppress(Exception):
                if len(values := cell(ROW, COLUMN, ROW)) == len(_parameters(one)):
                    for name in [*vars(one(*values))]:
                        yield [then_set(cell, name, number) for number in numbers]

    def _for_a_jump(self, one: type, x: int, y: int, direction: int) -> Sequence[object]:
        """Its constructor may take a coordinate for x and y, and may want the direction first."""
        names = _parameters(one)
        if len(names) == 2 and not re.search(DIRECTION, " ".join(names)):
            return x, y
        cell = [self.make("Coordinate", (x, y), 0)] if len(names) == 2 else [x, y]
        is_first = names and re.search(DIRECTION, names[0])
        return [direction, *cell] if is_first else [*cell, direction]

    def _argument(self, parameter: str, interface: str, side: int) -> object:
        for word, other in (("stack|pila", "JumpsStack"), ("^field$|campo", "Field")):
            if other != interface and re.search(word, parameter.lower()):
                # A stack may take its room from a field.
                return self.make(other, (), AMPLE_SIDE if interface == "JumpsStack" else side)
        return CAPACITY if interface == "JumpsStack" else side

    def call(self, owner: object, method: str, arguments: Sequence[Any]) -> object:
        found = getattr(owner, _spelt(owner, method))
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
            if hasattr(field, _spelt(field, "read_token")):
                side = side or operator.index(self.call(field, "size", ()))  # type: ignore[arg-type]
                lines = range(side + 1 if side <= MAX_SIDE_READ else 0)
                return [[self._token(field, row, column) for column in lines] for row in lines]
        return None

    def _token(self, field: object, row: int, column: int) -> Value:
        with suppress(Exception):
            cell = self.make("Coordinate", (row, column), 0)
            return plain(self.call(field, "read_token", [cell]))
        return None


def _is_a_table(value: Any) -> bool:
    """Of a size to list the directions."""
    is_listed = type(value) in (list, tuple, dict) or isinstance(value, EnumType)
    return is_listed and FEWEST_DIRECTIONS <= len(value) <= MOST_JUMPS + 1


def _padded(one: type, given: Sequence[object]) -> object:
    return one(*given, *[0] * (len(_required(one)) - len(given)))


def _told(make: Callable[[], object]) -> tuple[tuple[int, int], str] | None:
    """The cell of what it makes, and its code for a direction."""
    cell, code = None, None
    with suppress(Exception):
        cell = cell_of(made := make())
        found = getattr(made, _spelt(made, "last_direction"))
        code = found() if callable(found) else found
    return cell and (cell, repr(code))


def _ways(makers: Iterable[Maker]) -> list[Way]:
    """One for each code that their objects give for a direction. None if their cells are wrong."""
    ways, steps = dict[str, Way](), set()
    for make in makers:
        if told := _told(partial(make, ROW, COLUMN, ROW)):
            (row, column), code = told
            steps.add(step := (row - ROW, column - COLUMN))
            ways.setdefault(code, Way(make, *step))
    # It may be given its cell counted from 0. Or the one before: a piece jumps alike every way.
    is_right = steps == {(1, 1)} or all((right, -down) in steps for down, right in steps)
    # The first are used most, and never start from outside the field.
    return sorted(ways.values(), key=lambda way: max(way.down, way.right)) if is_right else []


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


def _spelt(owner: object, method: str) -> str:
    """As is_empty, or as the course's isEmpty."""
    course = in_camel_case(method)
    return course if hasattr(owner, course) and not hasattr(owner, method) else method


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
    return hasattr(one, _spelt(one, method)) or (method in ("x", "y") and method in set_up)


@cache
def _required(one: type) -> list[str]:
    with suppress(ValueError, TypeError):
        return [
            parameter.name
            for parameter in inspect.signature(one).parameters.values()
            if parameter.default is parameter.empty and parameter.kind < parameter.VAR_POSITIONAL
        ]
    return []


@cache
def _parameters(one: type) -> list[str]:
    """Nothing, if it takes any number of them."""
    with suppress(ValueError, TypeError):
        found = inspect.signature(one).parameters.values()
        if all(parameter.kind != parameter.VAR_POSITIONAL for parameter in found):
            return [one.name for one in found if one.kind < one.VAR_POSITIONAL]
    return []
