"""Coordinates, and the course's stack of them."""

import operator
from typing import TypeVar

from frogpond.backtrack.stack import Stack
from frogpond.frog.boards.pieces import MAX_DIRECTIONS


class Coordinate:
    """A cell: x is its row and y its column, both counted from 1."""

    __slots__ = ("_x", "_y")

    def __init__(self, x: int, y: int) -> None:
        self._x = whole_number("x", x)
        self._y = whole_number("y", y)

    def x(self) -> int:
        return self._x

    def y(self) -> int:
        return self._y

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Coordinate):
            return NotImplemented
        return (self._x, self._y) == (other._x, other._y)

    def __hash__(self) -> int:
        return hash((self._x, self._y))

    def __repr__(self) -> str:
        return f"Coordinate({self._x}, {self._y})"


class JumpCoordinate(Coordinate):
    """A cell and how the frog got there: from 1, clockwise from north, or 0 for the landing."""

    __slots__ = ("_last_direction",)

    def __init__(self, x: int, y: int, last_direction: int) -> None:
        super().__init__(x, y)
        self._last_direction = whole_number("last_direction", last_direction)
        if not 0 <= last_direction <= MAX_DIRECTIONS:
            message = f"last_direction must be from 0 to {MAX_DIRECTIONS}, not {last_direction}"
            raise ValueError(message)

    def last_direction(self) -> int:
        return self._last_direction

    def __repr__(self) -> str:
        return f"JumpCoordinate({self._x}, {self._y}, {self._last_direction})"


Jump = TypeVar("Jump", bound=JumpCoordinate)


class JumpsStack(Stack[Jump]):
    __slots__ = ()

    def push(self, jump: Jump) -> Jump:
        if not isinstance(jump, JumpCoordinate):
            raise ValueError(f"only a JumpCoordinate can be pushed, not {jump!r}")
        return super().push(jump)


def whole_number(name: str, value: object) -> int:
    """NumPy's integers count."""
    if type(value) is int:
        return value
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise ValueError(f"{name} must be a whole number, not {value!r}")
    return operator.index(value)
