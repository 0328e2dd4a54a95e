"""`frogpond starter`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from frogpond.cli.outputs import Outputs, add_force
from frogpond.course.grading.starter import starter
from frogpond.course.java.starter import java_starter
from frogpond.errors import BadInput


def register(add_command: Callable[..., ArgumentParser]) -> None:
    parser = add_command("starter", help="print the assignment's file, for a student to fill in")
    parser.add_argument("file", metavar="FILE", type=Path, nargs="?", help="write it here")
    parser.add_argument("--java", metavar="DIR", type=Path, help="write it in Java, in this folder")
    add_force(parser)
    parser.set_defaults(run=run)


def run(arguments: Namespace) -> int:
    if arguments.java:
        return _write_java(arguments)
    if arguments.file is None:
        print(starter(), end="")
        return 0
    outputs = Outputs(arguments.force)
    outputs.claim(arguments.file)
    outputs.write({arguments.file: starter().encode()})
    return 0


def _write_java(arguments: Namespace) -> int:
    if arguments.file:
        raise BadInput("Name either a FILE, for Python, or --java DIR.")
    files = {arguments.java / name: text.encode() for name, text in java_starter().items()}
    outputs = Outputs(arguments.force)
    outputs.claim_folder(arguments.java)
    for file in files:
        outputs.claim(file)
    outputs.write(files)
    return 0
