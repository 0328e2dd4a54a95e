"""A sandbox that is none, for code that the tests wrote themselves."""

import json
import pkgutil
import sys
import time
from collections import deque
from pathlib import Path

from frogpond.course.python.sources import python_program
from frogpond.course.watching.watch import Setup, Watch
from frogpond.frog.boards.board import Board
from frogpond.frog.boards.position import Position
from frogpond.jobs import finish

DATA = Path(__file__).parent / "data"


class Canned:
    """A run that is over, and whose messages are all there to be taken."""

    seconds = 0.0

    def __init__(self, messages, ending="returned"):
        self.messages, self._ending, self.stopped = deque(messages), ending, False

    def start(self, entry, request):
        return self

    def take(self):
        return self.messages.popleft() if self.messages else None

    def stop(self):
        self.stopped = True

    @property
    def ending(self):
        return None if self.messages else self._ending


class InProcess:
    """No run is allowed more than that much work, which keeps endless ones short."""

    def __init__(self, most_work=2_000_000):
        self.most_work = most_work
        self.requests = []

    def warm(self, entry):
        pass

    def start(self, entry, request):
        self.requests.append(request)
        request, messages = json.loads(json.dumps(request)), []
        for limited in [request, *request.get("calls", ())]:
            limited["work"] = min(limited.get("work", 0), self.most_work)
        streams = sys.stdin, sys.stdout, sys.stderr
        try:
            pkgutil.resolve_name(entry)(request, messages.append)
        finally:
            sys.stdin, sys.stdout, sys.stderr = streams
        return Canned(messages)


class FakeEditor:
    def open(self, text, read_only, is_python):
        self.text, self.read_only = text, read_only

    def light(self, line, is_fault):
        self.lit = line, is_fault

    def do(self, action):
        self.done = action


def landing(size=5, start=(1, 1)):
    board = Board(size, size)
    return Position(board, (board.cell(*start),))


def watch_of(source, size=5, start=(1, 1), sandbox=None, kind=None, **setup):
    program = python_program(source if isinstance(source, dict) else {"main.py": source})
    program = program._replace(kind=kind or program.kind)
    setup = Setup(landing(size, start), **setup)
    return Watch(sandbox or InProcess(), program, setup, time.perf_counter)


def watched(*arguments, **options):
    watch = watch_of(*arguments, **options)
    return finish(watch.job()), watch.story


def line_of(source, text):
    (number,) = [n for n, line in enumerate(source.split("\n"), 1) if text in line]
    return number


def program(name):
    return (DATA / "programs" / f"{name}.txt").read_text("utf-8")


def submission(name):
    return (DATA / "submissions" / f"{name}.txt").read_text("utf-8")
