"""`frogpond watch`."""

import json
import sys
import time
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from frogpond.cli.boards import add_common_options, pond_from, seconds
from frogpond.cli.class_files import submissions_among
from frogpond.cli.confinement.policy import add_confinement, confinement_from
from frogpond.cli.files import read_bytes
from frogpond.cli.java.sandbox import Java
from frogpond.cli.outputs import Outputs, add_force
from frogpond.cli.progress import progress
from frogpond.cli.signals import signals_held
from frogpond.cli.subprocesses import Subprocesses
from frogpond.course.grading.submissions import File, is_zip, mixed
from frogpond.course.isolation import Sandbox
from frogpond.course.java.sources import JAVA, JAVA_RUNNER
from frogpond.course.python.sources import PYTHON, python_program
from frogpond.course.record import MAX_WORK
from frogpond.course.running import BACKSTOP_SECONDS, USUAL_WORK, Program
from frogpond.course.watching.files import MAX_LOG_BYTES, read_work
from frogpond.course.watching.story import Outcome
from frogpond.course.watching.watch import Setup, Watch
from frogpond.decoding import decode
from frogpond.errors import BadInput, excerpt, printable
from frogpond.frog.boards.board import MAX_PLAY_SIDE, require_sides
from frogpond.frog.text.grid_writer import format_path
from frogpond.jobs import finish

EXIT_STATUS = {"tour": 0, "impossible": 0, "finished": 0, "fault": 1, "unfinished": 3}
LAST_LINES_PRINTED = 5
MAX_INPUT_BYTES = 2**20
LANGUAGES = mixed(PYTHON, JAVA)


def register(add_command: Callable[..., ArgumentParser]) -> None:
    summary = "run a backtracking program, or read its log, and find its first mistake"
    parser = add_command("watch", help=summary)
    add = parser.add_argument
    add(
        "file",
        metavar="FILE",
        help="a .py program, a submission in Python or Java, a log, or - to read one",
    )
    add("board", metavar="BOARD", nargs="?", default="5", help="unless it has its own (default: 5)")
    add_common_options(parser)
    add("--board", dest="variable", metavar="TEXT", default="", help="the variable to watch")
    explained = f"stop after so many rounds of loops and calls (default: {USUAL_WORK:,})"
    add("--work", metavar="N", type=_work, default=USUAL_WORK, help=explained)
    explained = f"stop after this long in any case (default: {BACKSTOP_SECONDS:g})"
    add("--seconds", metavar="S", type=seconds, default=BACKSTOP_SECONDS, help=explained)
    add("--save", metavar="FILE", type=Path, help="write the run, for the Code tab to open")
    add_force(parser)
    add_confinement(parser)
    parser.set_defaults(run=watch, closed=False, piece=None)


def _work(text: str) -> int:
    if not 0 < (units := int(text.replace(",", ""))) <= MAX_WORK:
        raise ArgumentTypeError(f"must be from 1 to {MAX_WORK:,}, not {units:,}")
    return units


def watch(arguments: Namespace) -> int:
    setup, program = _setup(arguments), _program(arguments.file)
    inside = (one for one in Path(arguments.file).rglob("*") if LANGUAGES.is_code(one.name))
    outputs = Outputs(arguments.force, [Path(arguments.file), *inside])
    if arguments.save:
        outputs.claim(arguments.save)
    if program.kind != "log":
        setup = setup._replace(start=setup.start.landed())
    run, outcome = _run(program, setup, arguments)
    while outcome.verdict == "needs-input":
        run, outcome = _run(program, _with_more_input(run.setup, outcome.prompt), arguments)
    if arguments.save:
        outputs.write({arguments.save: run.saved()})
    if outcome.verdict == "searched":
        outcome = outcome._replace(verdict="finished")
    if arguments.json:
        print(json.dumps(_summary(outcome, program)))
    else:
        print(*map(printable, _account(outcome, run)), sep="\n")
    return EXIT_STATUS[outcome.verdict]


def _setup(arguments: Namespace) -> Setup:
    is_told = arguments.piece is not None
    arguments.piece = arguments.piece if is_told else "frog"
    pond, start = pond_from(arguments)
    position = pond.position(start)
    require_sides(position.board.rows, position.board.columns, MAX_PLAY_SIDE)
    if len(position.path) > 1:
        raise BadInput("A solver begins on an empty field, but this board has tokens on it.")
    limits = {"work": arguments.work, "seconds": arguments.seconds}
    return Setup(position, is_told, arguments.variable, input_is_all=False, **limits)


def _program(name: str) -> Program:
    if not (Path(name).is_dir() or is_zip(name) or JAVA.is_code(name)):
        text, is_log = read_work(name, read_bytes(name, MAX_LOG_BYTES))
        files = {"main.py" if name == "-" else Path(name).name: text}
        return Program("log", files) if is_log else python_program(files)
    submission, *others = submissions_among([name], LANGUAGES)
    if others:
        raise BadInput(f"{excerpt(name, 200)} holds several students' work. Name one of them.")
    has_java = any(JAVA.is_code(file.path) for file in submission.files)
    if has_java and not any(map(_is_the_assignment, PYTHON.versions(submission.files))):
        return JAVA.read([*JAVA.versions(submission.files), submission.files][0]).program
    return python_program(PYTHON.read(submission.files).program.files)


def _is_the_assignment(version: list[File]) -> bool:
    return python_program(PYTHON.read(version).program.files).kind == "submission"


def _with_more_input(setup: Setup, prompt: str) -> Setup:
    """Standard input is read only once the program asks, since a pipe may never close."""
    if sys.stdin.isatty():
        print(prompt, end="", file=sys.stderr, flush=True)
        line = sys.stdin.readline()
        return setup._replace(input=setup.input + line, input_is_all=not line)
    data = sys.stdin.buffer.read(MAX_INPUT_BYTES + 1)
    if len(data) > MAX_INPUT_BYTES:
        raise BadInput(f"There is too much input: the limit is {MAX_INPUT_BYTES:,} bytes.")
    return setup._replace(input=decode(data), input_is_all=True)


def _run(program: Program, setup: Setup, arguments: Namespace) -> tuple[Watch, Outcome]:
    confined = Subprocesses(confinement=confinement_from(arguments, [arguments.file]))
    files = (File(name, text.encode(errors="replace")) for name, text in program.files.items())
    with signals_held() as signals, Java(confined) as java, ExitStack() as stack:
        sandbox: Sandbox
        if program.runner == JAVA_RUNNER:
            sandbox = stack.enter_context(java.sandbox())
        else:
            sandbox = stack.enter_context(confined.holding(files))
        run = Watch(sandbox, program, setup, time.perf_counter)
        with progress("Watching") as report:

            def between_slices(done: float | None) -> None:
                if signals:
                    raise KeyboardInterrupt
                report(done)
                if run.idle:
                    confined.wait()

            return run, finish(run.job(), between_slices)


def _summary(outcome: Outcome, program: Program) -> dict[str, object]:
    summary = {"verdict": outcome.verdict, "steps": outcome.steps, "reason": outcome.reason}
    fault = {"fault": outcome.fault, "line": outcome.line or None} if outcome.fault else {}
    file = {"file": outcome.file or None} if outcome.fault and len(program.files) > 1 else {}
    return (
        summary | fault | file | {"board": outcome.board or None, "first_tour": outcome.first_tour}
    )


def _account(outcome: Outcome, run: Watch) -> list[str]:
    story, files = run.story, run.program.files
    parts = [outcome.reason]
    places = [story.locate(place) for place, _ in outcome.calls] or [(outcome.file, outcome.line)]
    for file, number in places:
        for line in files.get(file, "").split("\n", number)[number - 1 : number] if number else ():
            parts.append(f"{number:>6} | {line[:200].strip()}")
    if outcome.detail:
        parts += [f"{'':9}{name} = {value}" for name, value in outcome.detail.variables.items()]
    if run.program.kind == "script" and outcome.board:
        others = ", ".join(name for name in run.candidates if name != outcome.board)
        parts += ["", f"Watched: {outcome.board}" + f" (--board takes {others})" * bool(others)]
    if outcome.path and story.board:
        parts += ["", *format_path(story.board, outcome.path).split("\n")]
    elif story.cells and outcome.see_step is not None:
        parts += ["", *(" ".join(row) for row in story.cells.table(outcome.see_step))]
    printed = "".join(output for _, output in story.printed_by(outcome.steps, LAST_LINES_PRINTED))
    if printed and outcome.verdict != "tour" and not story.output_is_cut:
        parts += ["", "Last printed:", *printed.splitlines()[-LAST_LINES_PRINTED:]]
    return parts
