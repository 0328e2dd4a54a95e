"""What the tab is given: a file for the editor, or a run to show in the draft's place."""

import ast
import re
import warnings
from typing import Literal, NamedTuple

from frogpond.course.isolation import Sandbox
from frogpond.course.python.sources import python_program
from frogpond.course.running import USUAL_WORK, Program
from frogpond.course.watching.files import MAX_SOURCE_LENGTH, read_work
from frogpond.course.watching.logs import NO_LOG, is_log
from frogpond.course.watching.watch import Setup, Watch
from frogpond.errors import BadInput
from frogpond.jobs import Clock
from frogpond.ui.handover import StudentRun
from frogpond.words import say

# The editor shows this much of a log.
LOG_SHOWN = 2_000_000
JAVA = re.compile(
    r"^[ \t]*+(?:import java|package [\w.]++;|(?:public|private|static) [^\n=]{3,200}[{)]"
    r"|(?:class|interface) \w[^\n:]{0,200}\{|public (?:class|interface) )",
    re.MULTILINE,
)


class Opened(NamedTuple):
    """It cannot be edited, and never goes on the shelf."""

    origin: Literal["log", "saved", "student"]
    name: str
    # It is never run itself: each showing is a `watch.again()`.
    watch: Watch
    # Of a student's run: what the check that it failed had to say.
    finding: str = ""

    @classmethod
    def log(cls, name: str, text: str, sandbox: Sandbox, clock: Clock) -> "Opened":
        program = Program("log", {"": text})
        return cls("log", name, Watch(sandbox, program, Setup(), clock))

    @classmethod
    def student(cls, run: StudentRun, sandbox: Sandbox, clock: Clock) -> "Opened":
        program = python_program(run.files)._replace(kind="submission")
        setup = Setup(run.start, tokens=run.tokens, work=run.work or USUAL_WORK)
        return cls("student", run.student, Watch(sandbox, program, setup, clock), run.finding)

    @property
    def files(self) -> dict[str, str]:
        return self.watch.program.files


def read_text(name: str, data: bytes) -> tuple[str, bool]:
    """The text, and whether it is a log rather than Python. Pasted text has no name."""
    if name.lower().endswith(".java"):
        raise BadInput(java_advice())
    text, has_steps = read_work(name, data)
    if is_java(text) and not name.lower().endswith(".py"):
        raise BadInput(java_advice())
    if has_steps and "\n" in text.strip() and not is_log(text) and _is_python(text):
        return text, False
    if has_steps and "push" not in text[:LOG_SHOWN].lower():
        raise BadInput(say(NO_LOG))
    return text, has_steps


def is_java(text: str) -> bool:
    return bool(JAVA.search(text, 0, MAX_SOURCE_LENGTH)) and not _is_python(text)


def java_advice() -> str:
    message = "This is Java, which the page cannot run. Run “{command}”, and drop that file here."
    return say(message, command="frogpond watch FOLDER --save frog.run")


def _is_python(text: str) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            return len(text) <= MAX_SOURCE_LENGTH and bool(ast.parse(text).body)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
