"""Grades a program in any language, by the grids that it prints."""

import contextlib
import re
import subprocess
import sys
from collections.abc import Callable, Sequence
from functools import partial

from frogpond.cli.placeholders import filled
from frogpond.cli.subprocesses import Subprocesses
from frogpond.course.calls import Call
from frogpond.course.grading import checks
from frogpond.course.grading.boards import Case, Cases, cases_for
from frogpond.course.grading.checks import Known, Test
from frogpond.course.grading.copies import grams_of, java_code
from frogpond.course.grading.grader import Examiner, ungraded
from frogpond.course.grading.likeness import text_fingerprint
from frogpond.course.grading.results import Check, Failure, Report
from frogpond.course.grading.rubric import COURSE, Rubric
from frogpond.course.grading.searches import Searches, a_path
from frogpond.course.grading.session import Session
from frogpond.course.grading.steps import Heard, Step, Trial
from frogpond.course.grading.submissions import File, Language, Submission, is_zip
from frogpond.course.running import Program
from frogpond.errors import BadInput, excerpt
from frogpond.frog.text.marking import Assignment, mark
from frogpond.jobs import Job

DRIVER = "frogpond.cli.program_driver:main"
# A virtual machine needs this long and this much merely to start.
SECONDS = 6.0
MEMORY_BYTES = 2 * 2**30
# A command's work cannot be counted, so it stands for time: a build has ten times the usual.
HURRIED, USUAL_PATIENCE, BUILD_PATIENCE = 2, 15, 150
BUILDS = Check("rules.builds", "The program builds")
BY_GRIDS = (checks.tour, checks.several_starts, checks.no_tour)
STRAY = re.compile(
    r"\.(?:pdf|txt|md|csv|html?|xlsx?|docx?|pptx?|od[tsp]|rtf|pages|png|jpe?g|heic|mp4|mov|url|log)$"
)
WHY_REFUSED = (
    "Confined code has only its own folder and no network: --allow DIR lets it read another."
)
RunCommand = Callable[[Case], str]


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
            raise BadInput("--run needs a command, such as './a.out {size} {row} {column}'.")
        for command in run, build or "":
            _require_installed(command)
        self._words = set(re.findall(r"[\w-]+", re.sub(r"\{\w+\}|\*\.\w+", "", self._both)))
        self._programs = _programs_in(self._both)
        self.language = Language(lambda _: True, self._stands_alone, self._is_one, _versions)

    def _stands_alone(self, path: str) -> bool:
        return ("{file}" in self._both and not _is_stray(path)) or self._names(path)

    def _names(self, path: str) -> bool:
        """Whether a command names this file, or the folder that it is in."""
        return path.partition("/")[0].partition(".")[0] in self._words and not _is_stray(path)

    def _is_one(self, files: list[File]) -> bool:
        flat = not any("/" in file.path or is_zip(file.path) for file in files)
        together = flat and "{file}" not in self._both and not all(_is_stray(f.path) for f in files)
        return together or any(self._names(file.path) for file in files)

    @property
    def checks(self) -> list[Check]:
        return [*[BUILDS] * bool(self._build), *(test.check for test in BY_GRIDS)]

    def grade(
        self,
        submission: Submission,
        sandbox: Subprocesses,
        rubric: Rubric = COURSE,
        seconds: float | None = None,
    ) -> Job[Report]:
        cases = yield from cases_for(rubric.piece)
        weighed = rubric.weighed(self.checks, [checks.no_tour.check.name] * (not cases.no_tours))
        files = self._unwrapped(submission.files)
        code = [file for file in files if file.data and not _is_stray(file.path)]
        if not code:
            problem = next((file.problem for file in files if file.problem), "There is none.")
            return ungraded(submission.name, weighed, Failure((), "A program.", problem))
        main = f"./{max(code, key=lambda file: len(file.data)).path}"
        run, build = partial(self._run_command, main), filled(self._build or "", main)

        def limit(call: Call | None) -> float:
            return (seconds or SECONDS) * (call.work / USUAL_PATIENCE if call else 1)

        program, known = Program("submission", {}, DRIVER), Known(cases, Searches(str), str)
        larger = [_tour(run, case, HURRIED) for case in cases.larger]
        with sandbox.holding(files, self._programs, may_chmod=True) as own:
            session = Session(own, program, limit, confined=sandbox.confinement is not None)
            examiner = Examiner(session, known, lambda call: call.name, program, shares_state=False)
            with contextlib.closing(session):
                found = yield from examiner.marking(_tests(run, build, cases), weighed, larger, {})
        java = {f.path: f.data.decode("latin-1") for f in code if f.path.lower().endswith(".java")}
        fingerprint = text_fingerprint(file.data for file in code)
        return found.report._replace(
            name=submission.name, fingerprint=fingerprint, grams=grams_of(java_code(java))
        )

    def _run_command(self, file: str, case: Case) -> str:
        row, column = case.board.place(case.start)
        return filled(self._run, file, size=case.board.rows, row=row, column=column)

    def _unwrapped(self, files: list[File]) -> list[File]:
        """Without the folders round all the code, unless a command names them."""
        while not self._is_one(files):
            tops = {file.path.partition("/")[:2] for file in files if not _is_stray(file.path)}
            if len(tops) != 1 or not (top := "".join(tops.pop())).endswith("/"):
                break
            files = [file._replace(path=file.path.removeprefix(top)) for file in files]
        return files


def _versions(files: list[File]) -> list[list[File]]:
    """A report or a picture alone is nothing to grade."""
    readable = [file for file in files if file.data]
    return [] if all(_is_stray(file.path) for file in readable) else [readable]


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


def _tests(run: RunCommand, build: str, cases: Cases) -> list[Test]:
    """The classes that a check would use in Python cannot be seen from outside."""
    tours = [_tour(run, case) for case in cases.tours]
    no_tours = [_no_tour(run, case) for case in cases.no_tours]
    tour, several_starts, no_tour = (test._replace(uses=()) for test in BY_GRIDS)
    tests = [
        tour._replace(trials=lambda _: tours[:1], needs=(BUILDS.name,) * bool(build)),
        several_starts._replace(trials=lambda _: tours[1:]),
        no_tour._replace(trials=lambda _: no_tours),
    ]
    building = _command(build, "It builds.", _failure, BUILD_PATIENCE)
    return [Test(BUILDS, lambda _: [building]), *tests] if build else tests


def _tour(run: RunCommand, case: Case, patience: int = USUAL_PATIENCE) -> Trial:
    board, start = case.board, case.board.place(case.start)

    def objection(heard: Heard) -> str:
        try:
            asked = Assignment(board.piece, (board.rows, board.columns), start)
            marked = mark(heard.printed.encode(), asked)
        except BadInput as error:
            return _failure(heard) or f"{error} It printed {excerpt(heard.printed.strip(), 80)}."
        return "" if marked.as_asked else marked.reason

    return _command(run(case), a_path(start, board.area), objection, patience)


def _no_tour(run: RunCommand, case: Case) -> Trial:
    board = case.board

    def objection(heard: Heard) -> str:
        with contextlib.suppress(BadInput):
            asked = Assignment(board.piece, (board.rows, board.columns))
            marked = mark(heard.printed.encode(), asked)
            eaten = {*marked.position.path, *(cell for cell, _ in marked.strays)}
            # Less than a full field is a trace, or what the search left, and claims no tour.
            if marked.verdict == "illegal" and len(eaten) == board.area:
                return marked.reason
        return ""

    return _command(run(case), "No tour, since there is none.", objection, USUAL_PATIENCE)


def _failure(heard: Heard) -> str:
    match heard.reply.facts:
        case {"status": int(status), "complaint": tuple(pieces)} if status:
            said = excerpt("".join(map(str, pieces)), 400)
            return f"It ended with status {status}, saying {said}."
    return ""


def _command(
    command: str, expected: str, objection: Callable[[Heard], str], patience: int
) -> Trial:
    def objection_to(all_heard: Sequence[Heard]) -> str:
        (heard,) = all_heard
        wrong = heard.trouble or objection(heard)
        return f"{wrong} {WHY_REFUSED}" if wrong and heard.reply.facts.get("refused") else wrong

    return Trial([Step(Call("", command, work=patience), expected, objection_to)])


def _is_stray(path: str) -> bool:
    return not path or bool(STRAY.search(path.lower()))
