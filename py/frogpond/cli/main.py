"""Parses the command line and turns bad input into one line and exit status 2."""

import argparse
import errno
import importlib
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from frogpond.errors import BadInput, printable

# Modules of this package, each of which adds its commands in `register`.
COMMANDS = ("solve", "check", "count", "watch", "grade", "starter", "life", "site")
BAD_INPUT = 2
INTERRUPTED = 130
CLOSED_PIPE = 141


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message} (see {self.prog} --help)")


class ClosedInput(io.RawIOBase):
    def readable(self) -> bool:
        return True

    def readinto(self, _: object) -> NoReturn:
        raise OSError(errno.EBADF, "standard input is closed")


def main(argv: Sequence[str] | None = None) -> int:
    _prepare_streams()
    words = sys.argv[1:] if argv is None else argv
    try:
        arguments = _parser(words).parse_args(words)
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        _drop_unwritten_output()
        return CLOSED_PIPE
    except (BadInput, OSError) as error:
        print("frogpond:", printable(str(error)), file=sys.stderr)
        _flush_or_drop_output()
        return BAD_INPUT
    except KeyboardInterrupt:
        _flush_or_drop_output()
        return INTERRUPTED
    return status


def _parser(words: Sequence[str]) -> Parser:
    """A command that is named does not wait for the others to be imported."""
    parser = Parser(prog="frogpond", description="The hungry frog puzzle, and Conway's Life.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in words[:1] if words and words[0] in COMMANDS else COMMANDS:
        importlib.import_module(f"frogpond.cli.{name}").register(commands.add_parser)
    return parser


def _prepare_streams() -> None:
    """Python gives None for one that is closed. The exit status still tells the result."""
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BufferedReader(ClosedInput()), "utf-8")
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Not every console can print "×".


def _flush_or_drop_output() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        _drop_unwritten_output()


def _drop_unwritten_output() -> None:
    """Or Python tries it again as it exits, and complains."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
