"""A program's values as plain data, or as a few words."""

import operator
import reprlib
from collections import deque
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import chain, islice
from types import ModuleType
from typing import Any

from frogpond.course.calls import in_camel_case
from frogpond.course.jumps import Coordinate, JumpCoordinate, JumpsStack
from frogpond.course.record import MAX_CELLS, MAX_VALUE_LENGTH, MAX_VARIABLES, Value

LARGEST = 10**15
MANY = 100
# A cell with a thing or two beside it is still data. Anything longer is only shown.
LONGEST_TUPLE = 4
CELL_NAMES = (("x", "y"), ("row", "col"), ("row", "column"), ("r", "c"))
# The page shows these in other ways too, so they come last.
GIVEN = ("stack", "start")
# Our own fields. They are known by name, since to import them would slow every run's start.
OUR_FIELDS = ("frogpond.course.solver", "frogpond.course.python.inside.given")
SCALARS = frozenset({int, bool, str, float, type(None)})
# As unique as `id`, each call of which an audit hook would be told about.
identity: Callable[[object], int] = object.__hash__


class _Brief(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxlevel, self.maxlist, self.maxtuple, self.maxother = 3, 8, 8, 60

    def repr1(self, value: Any, level: int) -> str:
        """Most rows of a grid are as they were a step ago."""
        kind: Any = type(value)
        if kind in SCALARS:
            return _brief_scalar(value)
        if kind in (list, tuple) and level > 0:
            head = value[: self.maxlist + 1]
            if SCALARS.issuperset(map(type, head)):
                return _brief_row(kind, *head)
        elif kind is set and level > 0 and len(value) < MANY and set(map(type, value)) <= SCALARS:
            return _brief_row(kind, *value)
        # reprlib would sort all of a large set, at every step.
        if (
            isinstance(value, Collection)
            and not isinstance(value, str | list)
            and len(value) > MANY
        ):
            return f"{type(value).__name__}({len(value)} items)"
        return super().repr1(value, level)

    def repr_instance(self, value: object, level: int) -> str:
        kind = type(value)
        if isinstance(value, Coordinate) and kind in (Coordinate, JumpCoordinate):
            came = f" by {value.last_direction()}" if isinstance(value, JumpCoordinate) else ""
            return f"({value.x()},{value.y()}){came}"
        if isinstance(value, JumpsStack):
            top = [self.repr1(jump, level) for jump in islice(value, 3)]
            return f"{value.size()}: [{', '.join(top)}{', ...' * (value.size() > 3)}]"
        if kind.__repr__ is not object.__repr__ and " at 0x" not in (
            text := super().repr_instance(value, level)
        ):
            return text
        parts = islice(getattr(value, "__dict__", {}).items(), 4 if level > 0 else 0)
        inside = ", ".join(f"{name}={self.repr1(part, level - 1)}" for name, part in parts)
        return f"{kind.__name__}({inside or '...'})"


_BRIEF = _Brief()


@lru_cache(maxsize=1024, typed=True)
def _brief_scalar(value: object) -> str:
    return reprlib.Repr.repr1(_BRIEF, value, 0)


@lru_cache(maxsize=1024, typed=True)
def _brief_row(kind: type, *items: object) -> str:
    return reprlib.Repr.repr1(_BRIEF, kind(items), 1)


def brief(value: object) -> str:
    try:
        if type(value) in SCALARS:
            return _brief_scalar(value)
        return _BRIEF.repr1(value, _BRIEF.maxlevel)[:MAX_VALUE_LENGTH]
    except Exception:  # Looking must never be what breaks a program.
        return "?"


def is_plain(value: Any) -> bool:
    """Whether it can go in the record as it is, which is quick to tell."""
    kind = type(value)
    if kind is int:
        return bool(-LARGEST < value < LARGEST)
    if kind is tuple:
        return len(value) == 2 and type(value[0]) is type(value[1]) is int and is_plain(sum(value))
    return value is None or kind is bool or (kind is str and len(value) <= MAX_VALUE_LENGTH)


def is_data(value: Any) -> bool:
    """Whether it cannot change, and is compared by Python's own code."""
    kind = type(value)
    if kind is not tuple or len(value) > LONGEST_TUPLE:
        return kind in SCALARS
    return SCALARS.issuperset(map(type, value)) or all(map(is_data, value))


def plain(value: Any, depth: int = 0) -> Value:
    if is_plain(value) or (type(value) is float and abs(value) < LARGEST):
        data: Value = value
        return data
    if type(value) is JumpCoordinate and is_plain(cell := (value.x(), value.y())):
        return cell
    if isinstance(value, tuple | list) and len(value) <= LONGEST_TUPLE and depth < 2:
        return tuple([plain(part, depth + 1) for part in value])
    if type(value).__module__ == "numpy" and not value.shape:
        return plain(value.item())
    return cell_of(value) or brief(value)


def cell_of(value: object) -> tuple[int, int] | None:
    for names in CELL_NAMES:
        if hasattr(type(value), names[0]) or names[0] in getattr(value, "__dict__", ()):
            with suppress(Exception):
                parts = (getattr(value, name) for name in names)
                row, column = (operator.index(one() if callable(one) else one) for one in parts)
                return (row, column) if max(abs(row), abs(column)) < LARGEST else None
    return None


def shape_and_contents(container: Any) -> tuple[str, list[Any]] | None:
    """None for what is no container, or is too large to be a board."""
    if type(container).__module__ in ("numpy", "array") and len(container) <= MAX_CELLS:
        container = container.tolist()
    if not isinstance(container, list | deque | bytearray | dict | set):
        return None
    if len(container) > MAX_CELLS:
        return None
    if isinstance(container, dict):
        return "dict", [(plain(key, 1), plain(held, 1)) for key, held in container.items()]
    if isinstance(container, set):
        return "set", sorted(map(plain, container), key=repr)
    return "list", list(container if _are_numbers(container) else map(plain, container))


def rows_of(grid: Any) -> list[list[Value]] | None:
    if getattr(grid, "ndim", 0) == 2 and grid.size <= MAX_CELLS:
        # `zeros` makes floats, where a program means whole numbers.
        is_whole = grid.dtype.kind == "f" and all(map(float.is_integer, map(float, grid.flat)))
        grid = [list(map(int, row)) for row in grid] if is_whole else grid.tolist()
    is_grid = isinstance(grid, list | tuple) and set(map(type, grid)) <= {list}
    if not is_grid or sum(map(len, grid)) > MAX_CELLS:
        return None
    if _are_numbers(list(chain.from_iterable(grid))):
        return list(map(list, grid))
    return [list(map(plain, row)) for row in grid]


def _are_numbers(values: Collection[Any]) -> bool:
    """Whether all are plain, in the commonest case, which is quick to tell."""
    return set(map(type, values)) <= {int, bool} and max(map(abs, values), default=0) < LARGEST


def named(values: Mapping[str, object]) -> dict[str, str]:
    """Those worth showing: the field is on the board already."""
    shown: dict[str, str] = {}
    for name in _worth_showing(tuple(values)):
        value = values[name]
        if type(value) in SCALARS or _is_state(value):
            shown[name] = brief(value)
            if len(shown) == MAX_VARIABLES:
                break
    return shown


def _is_state(value: object) -> bool:
    is_our_field = type(value).__module__ in OUR_FIELDS and hasattr(value, "read_token")
    return not (is_our_field or callable(value) or isinstance(value, ModuleType))


@lru_cache(maxsize=64)
def _worth_showing(names: tuple[str, ...]) -> list[str]:
    own = (name for name in names if name.isidentifier() and not name.startswith("__"))
    return sorted(own, key=GIVEN.__contains__)


def flattened(pairs: Iterable[tuple[str, str]]) -> list[str]:
    return list(chain.from_iterable(pairs))


def spelt(owner: object, method: str) -> str:
    """As is_empty, or as the course's isEmpty."""
    course = in_camel_case(method)
    return course if hasattr(owner, course) and not hasattr(owner, method) else method
