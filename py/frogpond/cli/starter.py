"""`frogpond starter`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from frogpond.cli.outputs import Outputs, add_force
from frogpond.course.grading.boards import cases_for
from frogpond.course.java.starter import java_starter
from frogpond.course.python.starter import starter
from frogpond.errors import BadInput
from frogpond.frog.boards.pieces import piece_named
from frogpond.jobs import finish


def register(add_command: Callable[..., ArgumentParser]) -> None:
    parser = add_command("starter", help="print the assignment's file, for a student to fill in")
    parser.add_argument("file", metavar="FILE", type=Path, nargs="?", help="write it here")
    parser.add_argument("--java", metavar="DIR", type=Path, help="write it in Java, in this folder")
    parser.add_argument("--piece", metavar="P", default="frog", help="who jumps, as for grade")
    add_force(parser)
    parser.set_defaults(run=run)


def run(arguments: Namespace) -> int:
    piece = piece_named(arguments.piece)
    side = finish(cases_for(piece)).tours[0].board.rows
    if arguments.java:
        return _write_java(arguments, java_starter(piece))
    text = starter(piece, side)
    if arguments.file is None:
        print(text, end="")
        return 0
    outputs = Outputs(arguments.force)
    outputs.claim(arguments.file)
    outputs.write({arguments.file: text.encode()})
    return 0


def _write_java(arguments: Namespace, texts: dict[str, str]) -> int:
    if arguments.file:
        raise BadInput("Name either a FILE, for Python, or --java DIR.")
    files = {arguments.java / name: text.encode() for name, text in texts.items()}
    outputs = Outputs(arguments.force)
    outputs.claim_folder(arguments.java)
    for file in files:
        outputs.claim(file)
    outputs.write(files)
    return 0
