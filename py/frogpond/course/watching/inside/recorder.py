"""The entry point: runs a visitor's solver on one board, or our search on their problem."""

import io
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType, ModuleType
from typing import Any

from frogpond.course.isolation import Send
from frogpond.course.jumps import Coordinate
from frogpond.course.solver import NoTourError
from frogpond.course.watching.inside.field import RecordedField, RecordedStack
from frogpond.course.watching.inside.frames import FILE_NAME, MODULE, variables
from frogpond.course.watching.inside.problem import search
from frogpond.course.watching.inside.tape import Halt, Tape, beating
from frogpond.frog.boards.board import Board
from frogpond.frog.boards.pieces import piece_named

# The largest board takes 900 calls, and some solvers make several for each jump.
RECURSION_LIMIT = 4000
CALLS_SHOWN = 8


def main(request: dict[str, Any], send: Send) -> None:
    tape = Tape(send)
    with _surroundings(tape) as module:
        try:
            with beating(tape.beat):
                exec(compile(request["source"], FILE_NAME, "exec", dont_inherit=True), vars(module))
                wanted = "solve" if "size" in request else "problem"
                if not callable(function := getattr(module, wanted, None)):
                    tape.note("error", "missing", wanted, 0, [])
                elif wanted == "solve":
                    _solve(function, request, tape)
                else:
                    search(function(), tape)
                    tape.note("returned", 0, False)
        except Halt:
            pass
        except BaseException as error:
            _report(error, module, tape)
            tape.send()  # Freeing a long traceback can overflow a browser's stack.
    tape.send()


@contextmanager
def _surroundings(tape: Tape) -> Iterator[ModuleType]:
    before = sys.stdin, sys.stdout, sys.stderr, sys.getrecursionlimit()
    sys.stdin, sys.stdout, sys.stderr = io.StringIO(), tape, tape
    sys.setrecursionlimit(RECURSION_LIMIT)
    module = sys.modules[MODULE] = ModuleType(MODULE)
    module.__file__ = f"{MODULE}.py"
    try:
        yield module
    finally:
        sys.stdin, sys.stdout, sys.stderr, limit = before
        sys.setrecursionlimit(limit)


def _solve(solve: Callable[..., object], request: dict[str, Any], tape: Tape) -> None:
    board = Board(request["size"], request["size"], piece=piece_named(request["piece"]))
    stack = RecordedStack()
    field = RecordedField(board, request["start"], stack, tape)
    start = Coordinate(*board.place(request["start"]))
    tracer, frames = sys.gettrace(), list[FrameType]()

    def catch_frame(frame: FrameType, *_: object) -> None:
        """A frame that has returned still knows from which line."""
        frames.append(frame)
        sys.settrace(tracer)

    sys.settrace(catch_frame)
    try:
        solve(field, stack, start)
    except NoTourError:
        pass
    except SystemExit:  # A blunt way out of a recursion, but no mistake once the tour is there.
        if field.max_token() < board.area:
            raise
    finally:
        sys.settrace(tracer)
    own = frames and frames[0].f_code.co_filename == FILE_NAME
    tape.note("returned", frames[0].f_lineno if own else 0, stack._used)
    tape.send()


def _report(error: BaseException, module: ModuleType, tape: Tape) -> None:
    walked = traceback.walk_tb(error.__traceback__)
    calls = [(frame, line or 0) for frame, line in walked if frame.f_code.co_filename == FILE_NAME]
    if isinstance(error, MemoryError):
        vars(module).clear()
        traceback.clear_frames(error.__traceback__)
    line = calls[-1][1] if calls else _first_line(getattr(module, "solve", None))
    if isinstance(error, SyntaxError) and not calls:
        tape.note("error", "syntax", error.msg, error.lineno or 0, [])
        return
    if calls:
        tape.note("variables", *variables(calls[-1][0]))
    summary = traceback.TracebackException.from_exception(error, limit=0)
    sentence = "".join(summary.format_exception_only()).strip()[:300]
    sentence = sentence.replace("RecordedField", "Field").replace("RecordedStack", "JumpsStack")
    # A recursion passes the same lines again and again. Each is shown where it came last.
    latest_first = dict.fromkeys(f"{at} {frame.f_code.co_name}" for frame, at in reversed(calls))
    shown = list(latest_first)[:CALLS_SHOWN][::-1]
    tape.note("error", type(error).__name__, sentence, line, shown)


def _first_line(function: object) -> int:
    code = getattr(function, "__code__", None)
    return code.co_firstlineno if code and code.co_filename == FILE_NAME else 0
