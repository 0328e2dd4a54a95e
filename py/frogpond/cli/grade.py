"""`frogpond grade`: gather the class, run it on every core, and report."""

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from frogpond.cli import marks, programs
from frogpond.cli.class_files import one_submission, submissions_among, submitted_files
from frogpond.cli.confinement.policy import (
    Confinement,
    add_confinement,
    confinement_from,
    system_confines,
)
from frogpond.cli.files import expanded, read_bytes
from frogpond.cli.java.sandbox import Java, NotRun
from frogpond.cli.outputs import Outputs, add_force
from frogpond.cli.progress import progress
from frogpond.cli.signals import signals_held
from frogpond.cli.subprocesses import Subprocesses
from frogpond.course.grading import checks, grader, reports, worksheet
from frogpond.course.grading.boards import cases_for
from frogpond.course.grading.downloads import roll
from frogpond.course.grading.results import Report
from frogpond.course.grading.rubric import Rubric
from frogpond.course.grading.submissions import Language, Submission, mixed
from frogpond.course.grading.versions import grade_best
from frogpond.course.grading.worksheet import GradingWorksheet
from frogpond.course.isolation import MAX_MEMORY_BYTES
from frogpond.course.java.sources import JAVA
from frogpond.course.python.sources import PYTHON
from frogpond.errors import BadInput, excerpt, printable
from frogpond.jobs import Job, finish
from frogpond.words import counted, listed

MAX_SECONDS = 3600
DATA = (".txt", ".csv", ".json", ".dat")
DESCRIPTION = """Grade submissions against the course's five interfaces. Each runs confined, in
a copy of its own folder, with no network and with limits on work, memory and output."""
LANGUAGES = mixed(PYTHON, JAVA)


def register(add_command: Callable[..., ArgumentParser]) -> None:
    parser = add_command("grade", help="grade a class's code", description=DESCRIPTION)
    add = parser.add_argument
    add("paths", metavar="PATH", nargs="+", help="a .py file, or a folder or zip of submissions")
    add("--piece", metavar="P", default="frog", help="who jumps: knight, or leaps such as 3x0,1x1")
    explained = "the points of a check, or of an interface: JumpsStack=10; may be repeated"
    add("--points", metavar="NAME=N", action="append", default=[], help=explained)
    explained = "stop a call after this long in any case (default: over 120, or 6 with --run)"
    add("--seconds", metavar="S", type=float, help=explained)
    add("--jobs", metavar="N", type=int, help="how many to run at once (default: all cores)")
    add("--csv", metavar="FILE", type=Path, help="write a row for each submission")
    add("--worksheet", metavar="FILE", help="Moodle's grading worksheet, for --csv to fill in")
    add("--feedback", metavar="DIR", type=Path, help="write a text file for each submission")
    add("--gradescope", metavar="FILE", type=Path, help="write results.json, for one submission")
    add_force(parser)
    add(
        "--run",
        metavar="COMMAND",
        dest="command",
        help="grade another language by the grid it prints: './a.out {size} {row} {column}'",
    )
    add("--build", metavar="COMMAND", help="run this once before --run: 'gcc *.c'")
    add_confinement(parser)
    add("--json", action="store_true", help="print a line of JSON for each submission")
    parser.set_defaults(run=grade_and_report)


def grade_and_report(arguments: Namespace) -> int:
    _require_sense(arguments)
    commands = None
    if arguments.command is not None:
        commands = programs.Commands(arguments.command, arguments.build)
    language = commands.language if commands else LANGUAGES
    known = commands.checks if commands else checks.CHECKS
    rubric = Rubric.typed(arguments.piece, arguments.points, known)
    paths = expanded(arguments.paths)
    confinement = confinement_from(arguments, paths)
    found = _gathered(paths, _with_data(language, paths), as_one=bool(arguments.gradescope))
    as_csv = (
        partial(_filled, *_worksheet(arguments.worksheet, found))
        if arguments.worksheet
        else reports.as_csv
    )
    outputs = Outputs(arguments.force, submitted_files(paths, language, len(found) == 1))
    feedback = _claim(outputs, found, arguments)
    finish(cases_for(rubric.piece))
    graded: list[Report] = []
    # These run last first, each whatever became of the others: neither a full disk nor a closed
    # pipe should cost the marks.
    with signals_held() as signals, ExitStack() as afterwards:
        afterwards.callback(_say_if_stopped, signals, graded, found)
        afterwards.callback(_print, graded, arguments.json, rubric.piece.name)
        afterwards.callback(_save, graded, outputs, feedback, as_csv, arguments)
        afterwards.callback(_find_near_copies, graded)
        for report in _reports(found, commands, rubric, confinement, arguments, signals):
            graded.append(report)
    if unrun := [report for report in graded if not report.results]:
        names = listed([excerpt(report.name, 60) for report in unrun], 4)
        raise BadInput(f"Not graded: {names}. {unrun[0].notes[-1]}")
    return 0 if all(report.score == 1 for report in graded) else 1


def _require_sense(arguments: Namespace) -> None:
    """Before the work, so that none is lost."""
    if arguments.seconds is not None and not 0 < arguments.seconds <= MAX_SECONDS:
        raise BadInput(f"--seconds must be above 0 and at most {MAX_SECONDS}.")
    if arguments.jobs is not None and arguments.jobs < 1:
        raise BadInput("--jobs must be at least 1.")
    if arguments.worksheet and not arguments.csv:
        raise BadInput("--worksheet needs --csv, which names the copy to fill in.")
    if arguments.build and arguments.command is None:
        raise BadInput("--build needs --run.")
    if arguments.command is not None and not (arguments.unconfined or system_confines()):
        raise BadInput(
            "This system cannot confine what --run starts: that takes Linux with Landlock."
            " Add --unconfined to run it with all your rights."
        )


def _gathered(paths: list[str], language: Language, as_one: bool) -> list[Submission]:
    if as_one and len(paths) > 1:
        raise BadInput(f"--gradescope is for one submission, and there are {len(paths)} paths.")
    if as_one:
        return [one_submission(paths[0], language)]
    if found := roll(submissions_among(paths, language)):
        return found
    raise BadInput("None of these is a .py or .java file, a folder or a zip. See --run.")


def _worksheet(name: str, found: list[Submission]) -> tuple[GradingWorksheet, dict[str, list[int]]]:
    sheet = GradingWorksheet.read(read_bytes(name, worksheet.MAX_BYTES))
    return sheet, sheet.places(found)


def _filled(
    sheet: GradingWorksheet, places: dict[str, list[int]], graded: Sequence[Report]
) -> bytes:
    for remark in sheet.remarks(graded, places):
        print(remark, file=sys.stderr)
    return sheet.filled(graded, places)


def _with_data(language: Language, named: list[str]) -> Language:
    """It also reads what code may open beside itself. Named on its own, that is still a stray."""

    def is_data(path: str) -> bool:
        return path.lower().endswith(DATA) and path not in named

    return mixed(language, Language(is_data, versions=lambda _: []))


def _claim(outputs: Outputs, found: list[Submission], arguments: Namespace) -> dict[str, Path]:
    """Gives the file for each submission's feedback, if that is wanted."""
    feedback = {}
    if arguments.feedback:
        outputs.claim_folder(arguments.feedback)
        feedback = marks.feedback_files((one.name for one in found), arguments.feedback)
    # In `--csv class/*.c` the shell makes the first student's file the output.
    kinds = {".py", ".java", ".zip", *(Path(path).suffix.lower() for path in arguments.paths)}
    for file in filter(None, (arguments.csv, arguments.gradescope)):
        if file.suffix.lower() in kinds - {"", ".csv", ".json"}:
            name = excerpt(str(file), 200)
            raise BadInput(f"{name} is named like a submission, and would be overwritten.")
        outputs.claim(file)
    for file in feedback.values():
        outputs.claim(file)
    return feedback


def _reports(
    found: list[Submission],
    commands: programs.Commands | None,
    rubric: Rubric,
    confinement: Confinement | None,
    arguments: Namespace,
    signals: list[int],
) -> Iterator[Report]:
    """As they come, until there is a signal."""
    label = counted(len(found), "Grading one submission", "Grading {n} submissions")
    if not arguments.json:
        print(f"{label}{', unconfined' if confinement is None else ''}.", file=sys.stderr)
    sandbox = Subprocesses(programs.MEMORY_BYTES if commands else MAX_MEMORY_BYTES, confinement)
    language = commands.language if commands else LANGUAGES
    java = Java(sandbox)
    grade = commands.grade if commands else partial(_grade_code, java)
    jobs = [
        grade_best(
            one, language, lambda version: grade(version, sandbox, rubric, arguments.seconds)
        )
        for one in found
    ]
    latest: list[Report] = []
    grading = grader.grade_class(jobs, arguments.jobs or _cores(), latest, sandbox.wait)
    with progress(label, logged=True) as show, sandbox, java, closing(grading):
        for done in grading:
            if signals:  # It may have hit the students' processes too, and spoilt the latest.
                return
            yield from latest
            latest.clear()
            show(done)


def _grade_code(
    java: Java, submission: Submission, sandbox: Subprocesses, rubric: Rubric, seconds: float | None
) -> Job[Report]:
    if not any(JAVA.is_code(file.path) and file.data for file in submission.files):
        with sandbox.holding(submission.files) as own:
            return (yield from grader.grade(submission, PYTHON, own, rubric, seconds))
    try:
        with java.sandbox() as jvms:
            return (yield from grader.grade(submission, JAVA, jvms, rubric, seconds))
    except NotRun as why:
        return Report(submission.name, [], notes=[str(why)])


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _find_near_copies(graded: list[Report]) -> None:
    graded[:] = finish(grader.with_near_copies(graded))


def _save(
    graded: list[Report],
    outputs: Outputs,
    feedback: dict[str, Path],
    as_csv: Callable[[Sequence[Report]], bytes],
    arguments: Namespace,
) -> None:
    if graded and arguments.csv:
        outputs.write({arguments.csv: as_csv(grader.compared(graded))})
    if graded and graded[0].results and arguments.gradescope:
        results = json.dumps(reports.for_gradescope(graded[0]), indent=2)
        outputs.write({arguments.gradescope: f"{results}\n".encode()})
    if feedback:
        texts = {feedback[one.name]: f"{marks.headed_feedback(one)}\n" for one in graded}
        outputs.write({file: text.encode(errors="replace") for file, text in texts.items()})


def _print(graded: list[Report], as_json: bool, piece: str) -> None:
    if ordered := grader.compared(graded):
        lines = (
            [marks.as_json(one, piece) for one in ordered] if as_json else marks.summary(ordered)
        )
        print(*lines, sep="\n", flush=True)


def _say_if_stopped(signals: list[int], graded: list[Report], found: list[Submission]) -> None:
    names = {report.name for report in graded}
    left = [printable(one.name) for one in found if one.name not in names]
    if signals and left:
        kept = "The marks so far are kept." if graded else "Nothing was written."
        done = f"Stopped after {len(graded)} of {len(found)} submissions."
        print(done, kept, f"Not graded: {listed(left, 12)}.", file=sys.stderr, flush=True)
