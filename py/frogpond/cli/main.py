"""Parses the command line and turns bad input into one line and exit status 2."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from frogpond.cli import check, count, life, site, solve
from frogpond.errors import BadInput

BAD_INPUT = 2
INTERRUPTED = 130
CLOSED_PIPE = 141
COMMANDS = (solve, check, count, life, site)


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message} (see {self.prog} --help)")


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Not every console can print "×".
    parser = Parser(prog="frogpond", description="The hungry frog puzzle, and Conway's Life.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in COMMANDS:
        module.register(commands.add_parser)
    try:
        arguments = parser.parse_args(argv)
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return CLOSED_PIPE
    except (BadInput, OSError) as error:
        print("frogpond:", " ".join(str(error).splitlines()), file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    return status
