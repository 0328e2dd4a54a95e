"""What we give to a program that is written for us: a field and a stack, or our own search."""

from typing import Any

from frogpond.backtrack.problem import Problem
from frogpond.backtrack.stepping import Search
from frogpond.backtrack.trace import MAX_DEPTH
from frogpond.course.jumps import Coordinate, JumpCoordinate, JumpsStack, whole_number
from frogpond.course.python.inside.recorder import watch_stack
from frogpond.course.python.inside.tape import Tape
from frogpond.course.python.inside.values import brief, flattened, named
from frogpond.course.record import GIVEN_FIELD
from frogpond.course.solver import Field
from frogpond.frog.boards.board import Board, Cell

LARGEST_SENT = 10**9
MAX_CHOICES_SHOWN = 40
DETAILED_CHOICES = 2_000


class OpenField(Field):
    """A field on which a solver puts its own tokens. It enforces no rule of the puzzle.

    A look at a cell is a unit of work, as it would be in a field of the solver's own.
    """

    def __init__(self, board: Board, tape: Tape) -> None:
        super().__init__(board, ())
        self._tape = tape
        self._side = board.rows
        self._count = 0

    def size(self) -> int:
        return self._side

    def contains(self, coordinate: Coordinate) -> bool:
        self._tape.tick()
        try:
            return 0 < coordinate.x() <= self._side and 0 < coordinate.y() <= self._side
        except AttributeError:
            raise _no_coordinate(coordinate) from None

    def read_token(self, coordinate: Coordinate) -> int:
        self._tape.tick()
        return self._tokens[self._cell(coordinate)]

    def put_token(self, coordinate: Coordinate, token: int) -> None:
        token = whole_number("token", token)
        self._put(self._cell(coordinate), token)

    def _put(self, cell: Cell, token: int) -> None:
        if not token:
            return self._remove(cell)
        self._count += not self._tokens[cell]
        self._tokens[cell] = token
        if token > self._max_token:
            self._max_token = token
        return None

    def remove_token(self, coordinate: Coordinate) -> None:
        self._remove(self._cell(coordinate))

    def __deepcopy__(self, _: object = None) -> "OpenField":
        """A copy is the solver's own scratch paper, and is not watched."""
        copy = OpenField(self._board, self._tape)
        copy._tokens, copy._count, copy._max_token = self._tokens[:], self._count, self._max_token
        return copy

    __copy__ = __deepcopy__

    def _cell(self, coordinate: Coordinate) -> Cell:
        try:
            x, y, side = coordinate.x(), coordinate.y(), self._side
        except AttributeError:
            raise _no_coordinate(coordinate) from None
        if 0 < x <= side and 0 < y <= side:
            return (x - 1) * side + y - 1
        raise ValueError(f"({x},{y}) is off the field: ask field.contains() first")

    def _remove(self, cell: Cell) -> None:
        if token := self._tokens[cell]:
            self._tokens[cell] = 0
            self._max_token = (
                token - 1 if token == self._count == self._max_token else max(self._tokens)
            )
            self._count -= 1


def _no_coordinate(given: object) -> TypeError:
    return TypeError(f"expected a Coordinate, not {given!r}")


class RecordedField(OpenField):
    """A put is reported before it is made, so that one off the field is a jump and no error."""

    def __init__(self, side: int, tape: Tape) -> None:
        super().__init__(Board(side, side), tape)
        tape.note(("board", 0, GIVEN_FIELD, "field", "grid", [[0] * side] * side))

    def put_token(self, coordinate: Coordinate, token: int) -> None:
        tape, is_inside = self._tape, self.contains(coordinate)
        token = whole_number("token", token)
        if tape.recording and (is_inside or token):
            key = _bounded(coordinate.x() - 1), _bounded(coordinate.y() - 1)
            tape.step(("set", tape.place(), GIVEN_FIELD, key, _bounded(token)))
        self._put(self._cell(coordinate), token)

    def remove_token(self, coordinate: Coordinate) -> None:
        if self._tokens[cell := self._cell(coordinate)]:
            if (tape := self._tape).recording:
                tape.step(("unset", tape.place(), GIVEN_FIELD, divmod(int(cell), self._side)))
            self._remove(cell)


def _bounded(number: int) -> int:
    if -LARGEST_SENT < number < LARGEST_SENT:
        return number if type(number) is int else int(number)
    return LARGEST_SENT


def recorded_stack(tape: Tape) -> JumpsStack[JumpCoordinate]:
    stack_class = type("JumpsStack", (JumpsStack,), {})
    watch_stack(stack_class, tape)
    stack: JumpsStack[JumpCoordinate] = stack_class()
    return stack


def search(problem: Problem[Any], tape: Tape) -> None:
    searching = Search(problem)
    applies_on, undoes_on = _first_line(problem.apply), _first_line(problem.undo)

    def describe(step: int) -> None:
        if step <= DETAILED_CHOICES:
            variables = tape.aside(named, getattr(problem, "__dict__", {}))
            tape.note(("variables", 0, flattened(variables.items())), weight=16)

    def applied(line: int, name: str) -> None:
        offered = [_name(choice) for choice in searching.plan[:MAX_CHOICES_SHOWN]]
        tape.note(("apply", line, name, bool(searching.solved), offered))

    describe(0)
    applied(0, "")
    for step, move in enumerate(searching.steps(), 1):
        describe(step)
        if move:
            applied(applies_on, _name(move[1]))
        else:
            tape.note(("undo", undoes_on))
        if searching.depth > MAX_DEPTH:  # The judge has ended the run by now.
            return


def _name(choice: object) -> str:
    return (choice if isinstance(choice, str) else brief(choice))[:24]


def _first_line(method: object) -> int:
    return getattr(getattr(method, "__code__", None), "co_firstlineno", 0)
