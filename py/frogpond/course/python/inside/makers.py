"""Makes a submission's objects. The assignment leaves their constructors to the student."""

import ast
import inspect
import io
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import redirect_stdout, suppress
from enum import EnumType
from functools import cache, partial
from itertools import product
from string import ascii_letters
from typing import Any, NamedTuple, TypeAlias

from frogpond.course.python.inside.values import cell_of, spelt

# For a constructor that asks for a size which the assignment does not give it.
CAPACITY, AMPLE_SIDE = 1_000, 32
DIRECTION = r"(?i)dir|last|way|code|move|verso|\bd\b"
# A piece's limits stand here again, since to import them would slow every run's start.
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


class Makers:
    def __init__(self, classes: Mapping[str, Any], held: list[Any], nodes: list[ast.AST]) -> None:
        """`held` is what the submission's modules and classes hold, and `nodes` its source."""
        self._classes = classes
        # What a direction might be, apart from a number or a pair of them.
        texts = (n.value for n in nodes if isinstance(n, ast.Constant) and type(n.value) is str)
        words = [*dict.fromkeys(text for text in texts if len(text) <= LONGEST_WORD)][:MOST_WORDS]
        tables = [[*one] for one in held if _is_a_table(one)]
        self._names: list[Sequence[object]] = [*tables, words, ascii_letters]
        self._ways: dict[tuple[type, bool], list[Way]] = {}

    def make(self, interface: str, given: Sequence[Any], side: int) -> object:
        """A parameter beyond those given gets a size, or 0 if it is a coordinate's."""
        if not (one := self._classes.get(interface)):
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
        values = self._for_a_jump(one, *given) if len(given) == 3 else given
        return one(*values, *[0] * (len(_required(one)) - len(values)))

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


def _is_a_table(value: Any) -> bool:
    """Of a size to list the directions."""
    is_listed = type(value) in (list, tuple, dict) or isinstance(value, EnumType)
    return is_listed and FEWEST_DIRECTIONS <= len(value) <= MOST_JUMPS + 1


def _told(make: Callable[[], object]) -> tuple[tuple[int, int], str] | None:
    """The cell of what it makes, and its code for a direction."""
    cell, code = None, None
    with suppress(Exception):
        cell = cell_of(made := make())
        found = getattr(made, spelt(made, "last_direction"))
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
