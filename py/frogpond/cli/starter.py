"""`frogpond starter`."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from frogpond.cli.outputs import Outputs, add_force
from frogpond.course.grading.starter import starter


def register(add_command: Callable[..., ArgumentParser]) -> None:
    parser = add_command("starter", help="print the assignment's file, for a student to fill in")
    parser.add_argument("file", metavar="FILE", type=Path, nargs="?", help="write it here")
    add_force(parser)
    parser.set_defaults(run=run)


def run(arguments: Namespace) -> int:
    if arguments.file is None:
        print(starter(), end="")
        return 0
    outputs = Outputs(arguments.force)
    outputs.claim(arguments.file)
    outputs.write({arguments.file: starter().encode()})
    return 0
