"""`frogpond watch`."""

import json
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from frogpond.cli.boards import add_common_options, add_time_limit, pond_from
from frogpond.cli.confinement.policy import add_confinement, confinement_from
from frogpond.cli.files import read_bytes
from frogpond.cli.progress import progress, with_progress
from frogpond.cli.signals import signals_held
from frogpond.cli.subprocesses import Subprocesses
from frogpond.course.grading.sources import is_submission
from frogpond.course.grading.submissions import File
from frogpond.course.watching.files import MAX_LOG_BYTES, read_work
from frogpond.course.watching.logs import watch_log
from frogpond.course.watching.solvers import SolverWatch
from frogpond.course.watching.story import Outcome, Story
from frogpond.errors import BadInput, printable
from frogpond.frog.boards.board import MAX_PLAY_SIDE, Board, require_sides
from frogpond.frog.boards.position import Position
from frogpond.frog.text.grid_writer import format_path
from frogpond.jobs import finish

EXIT_STATUS = {"tour": 0, "impossible": 0, "fault": 1, "unfinished": 3}
LAST_LINES_PRINTED = 5


def register(add_command: Callable[..., ArgumentParser]) -> None:
    summary = "run a solver, or read its log, and find its first mistake"
    parser = add_command("watch", help=summary)
    parser.add_argument("file", metavar="FILE", help="a .py solver, a log, or - to read either")
    parser.add_argument("board", metavar="BOARD", nargs="?", default="5", help="default: 5")
    add_common_options(parser)
    add_time_limit(parser, "stop a solver as unfinished")
    add_confinement(parser)
    parser.set_defaults(run=watch, closed=False)


def watch(arguments: Namespace) -> int:
    pond, start = pond_from(arguments)
    position = pond.position(start)
    board = position.board
    require_sides(board.rows, board.columns, MAX_PLAY_SIDE)
    if len(position.path) > 1:
        raise BadInput("A solver begins on an empty field, but this board has tokens on it.")
    text, is_log = read_work(arguments.file, read_bytes(arguments.file, MAX_LOG_BYTES))
    if is_log:
        story = Story()
        job = watch_log(text, board, position.frog, story, time.perf_counter)
        outcome = with_progress("Reading", job)
    else:
        story, outcome = _run(text, position.landed(), arguments)
    if arguments.json:
        fault = {"fault": outcome.fault, "line": outcome.line or None} if outcome.fault else {}
        summary = {"verdict": outcome.verdict, "steps": outcome.steps, "reason": outcome.reason}
        print(json.dumps(summary | fault))
    else:
        print(*map(printable, _account(outcome, story, board, text)), sep="\n")
        if outcome.fault == "error" and is_submission(text):
            print("\nThis looks like the course's assignment. To mark that, use frogpond grade.")
    return EXIT_STATUS[outcome.verdict]


def _run(source: str, start: Position, arguments: Namespace) -> tuple[Story, Outcome]:
    confined = Subprocesses(confinement=confinement_from(arguments, [arguments.file]))
    own = confined.holding([File(Path(arguments.file).name, source.encode(errors="replace"))])
    with signals_held() as signals, own as sandbox, progress("Watching") as report:
        solver = SolverWatch(sandbox, source, start, time.perf_counter)

        def between_slices(_: float | None) -> None:
            if signals:
                raise KeyboardInterrupt
            report(None)
            if solver.idle:
                sandbox.wait()

        return solver.story, finish(solver.job(arguments.seconds), between_slices)


def _account(outcome: Outcome, story: Story, board: Board, text: str) -> list[str]:
    parts = [outcome.reason]
    lines = text.split("\n")
    for number, _ in outcome.calls or ((outcome.line, ""),):
        if 0 < number <= len(lines):
            parts.append(f"{number:>6} | {lines[number - 1][:200].strip()}")
    if outcome.detail:
        parts += [f"{'':9}{name} = {value}" for name, value in outcome.detail.variables.items()]
    if outcome.path:
        parts += ["", *format_path(board, outcome.path).split("\n")]
    printed = "".join(output for _, output in story.printed_by(outcome.steps, LAST_LINES_PRINTED))
    if printed and outcome.verdict != "tour" and not story.output_is_cut:
        parts += ["", "Last printed:", *printed.splitlines()[-LAST_LINES_PRINTED:]]
    return parts
