"""Grades a program in any language, by the grids that it prints."""

import contextlib
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial

from frogpond.cli.placeholders import filled
from frogpond.cli.subprocesses import Subprocesses
from frogpond.course.grading import checks
from frogpond.course.grading.copies import grams_of, java_code
from frogpond.course.grading.fields import a_path
from frogpond.course.grading.grader import Report, examine, scripts_of, ungraded
from frogpond.course.grading.likeness import text_fingerprint
from frogpond.course.grading.session import Session
from frogpond.course.grading.steps import Check, Failure, Step, judged, shown
from frogpond.course.grading.submissions import File, Language, Submission, is_zip
from frogpond.errors import BadInput, excerpt
from frogpond.frog.text.marking import Assignment, mark
from frogpond.jobs import Job

DRIVER = "frogpond.cli.program_driver:main"
# A virtual machine needs this long and this much merely to start.
SECONDS = 6.0
MEMORY_BYTES = 2 * 2**30
BUILD_PATIENCE = 10
STRAYS = (".pdf", ".txt", ".md", ".csv", ".html", ".htm", ".xlsx", ".docx", ".png", ".jpg", ".log")
WHY_REFUSED = (
    "Confined code has only its own folder and no network: --allow DIR lets it read another."
)
# Gives the command for a size and a start.
RunCommand = Callable[[int, tuple[int, int]], str]


class Commands:
    """The lecturer's, which a shell runs in a copy of each student's folder."""

    def __init__(self, run: str, build: str | None) -> None:
        self._run, self._build = run, build
        self._both = f"{build or ''} {run}"
        if unknown := set(re.findall(r"(?<!\$)\{(\w+)\}", run)) - {"size", "row", "column", "file"}:
            name = excerpt(f"{{{min(unknown)}}}")
            raise BadInput(
                f"--run has {name}: it takes {{size}}, {{row}}, {{column}} and {{file}}."
            )
        if not run.strip():
            raise BadInput("--run needs a command, such as 'java Main {size} {row} {column}'.")
        for command in run, build or "":
            _require_installed(command)
        self._words = set(re.findall(r"[\w-]+", re.sub(r"\{\w+\}|\*\.\w+", "", self._both)))
        self._programs = _programs_in(self._both)
        self.language = Language(lambda _: True, self._stands_alone, self._is_one)

    def _stands_alone(self, path: str) -> bool:
        return ("{file}" in self._both and not _is_stray(path)) or self._names(path)

    def _names(self, path: str) -> bool:
        """Whether a command names this file, or the folder that it is in."""
        return path.partition("/")[0].partition(".")[0] in self._words and not _is_stray(path)

    def _is_one(self, files: list[File]) -> bool:
        flat = not any("/" in file.path or is_zip(file.path) for file in files)
        together = flat and "{file}" not in self._both and not all(_is_stray(f.path) for f in files)
        return together or any(self._names(file.path) for file in files)

    def grade(self, submission: Submission, sandbox: Subprocesses, seconds: float) -> Job[Report]:
        files = self._unwrapped(submission.files)
        code = [file for file in files if file.data and not _is_stray(file.path)]
        main = max(code, key=lambda file: len(file.data)).path if code else ""
        run = partial(self._run_command, f"./{main}")
        build = filled(self._build or "", f"./{main}")
        listed = list(_checks(run, build))
        if not code:
            problem = next((file.problem for file in files if file.problem), "There is none.")
            return ungraded(submission.name, listed, Failure((), "A program.", problem))
        scripts = scripts_of(listed, lambda size: [_tour(run, size, (1, 1))])
        request = {"confined": sandbox.confinement is not None}
        with sandbox.holding(files, self._programs) as own:
            session = Session(own, DRIVER, request, scripts, seconds)
            with contextlib.closing(session):
                report = yield from examine(submission.name, listed, session)
        java = {f.path: f.data.decode("latin-1") for f in code if f.path.lower().endswith(".java")}
        fingerprint = text_fingerprint(file.data for file in code)
        return report._replace(fingerprint=fingerprint, grams=grams_of(java_code(java)))

    def _run_command(self, file: str, size: int, start: tuple[int, int]) -> str:
        return filled(self._run, file, size=size, row=start[0], column=start[1])

    def _unwrapped(self, files: list[File]) -> list[File]:
        """Without the folders round all the code, unless a command names them."""
        while not self._is_one(files):
            tops = {file.path.partition("/")[:2] for file in files if not _is_stray(file.path)}
            if len(tops) != 1 or not (top := "".join(tops.pop())).endswith("/"):
                break
            files = [file._replace(path=file.path.removeprefix(top)) for file in files]
        return files


def _require_installed(command: str) -> None:
    """Or the whole class would fail for it. Windows also looks in each student's folder."""
    program = re.match(r"\s*(\w[\w.+-]*)(?: |$)", command)
    if program and sys.platform != "win32":
        lookup = subprocess.run(f"command -v {program[1]}", shell=True, capture_output=True)
        if lookup.returncode:
            raise BadInput(f"There is no command {excerpt(program[1])} on this machine.")


def _programs_in(commands: str) -> list[str]:
    """Each word that may name one. A relative path is the student's own."""
    words = re.findall(r"""[^\s"'`;&|()<>=]+""", commands)
    quoted = re.findall(r"""(?<=["'])/[^"']+""", commands)
    return ["sh", *(word for word in words + quoted if word.startswith("/") or "/" not in word)]


def _checks(run: RunCommand, build: str) -> Iterator[Check]:
    needs: tuple[str, ...] = ()
    if build:
        step = _command(build, "It builds.", _failure)._replace(patience=BUILD_PATIENCE)
        yield Check("rules.builds", "The program builds", lambda: [step])
        needs = ("rules.builds",)
    yield _by_grids(checks.tour, [_tour(run, 5, (1, 1))])._replace(needs=needs)
    yield _by_grids(checks.several_starts, [_tour(run, 5, start) for start in checks.OTHER_STARTS])
    yield _by_grids(checks.no_tour, [_no_tour(run, *case) for case in checks.NO_TOUR])


def _by_grids(check: Check, steps: list[Step]) -> Check:
    """The classes that it would use in Python cannot be seen from outside."""
    return check._replace(steps=lambda: steps, uses=())


def _tour(run: RunCommand, size: int, start: tuple[int, int]) -> Step:
    def objection(status: int, printed: str, errors: str) -> str:
        try:
            marked = mark(printed.encode(), Assignment(size=(size, size), start=start))
        except BadInput as error:
            seen = f"{error} It printed {excerpt(printed.strip(), 80)}."
            return _failure(status, printed, errors) or seen
        return "" if marked.as_asked else marked.reason

    return _command(run(size, start), a_path(start, size * size), objection)


def _no_tour(run: RunCommand, size: int, start: tuple[int, int]) -> Step:
    def objection(_: int, printed: str, __: str) -> str:
        with contextlib.suppress(BadInput):
            marked = mark(printed.encode(), Assignment(size=(size, size)))
            eaten = {*marked.position.path, *(cell for cell, _ in marked.strays)}
            # Less than a full field is a trace, or what the search left, and claims no tour.
            if marked.verdict == "illegal" and len(eaten) == size * size:
                return marked.reason
        return ""

    return _command(run(size, start), "No tour, since there is none.", objection)


def _failure(status: int, printed: str, errors: str) -> str:
    said = excerpt(" ".join((errors or printed).split()), 400)
    return f"It ended with status {status}, saying {said}." if status else ""


def _command(command: str, expected: str, objection: Callable[[int, str, str], str]) -> Step:
    def objection_to(got: object) -> str:
        match got:
            case [int(status), str(printed), str(errors), bool(refused)]:
                wrong = objection(status, printed, errors)
                return f"{wrong} {WHY_REFUSED}" if wrong and refused else wrong
        return shown(got)

    return judged(command, expected, objection_to)


def _is_stray(path: str) -> bool:
    return not path or path.lower().endswith(STRAYS)
