"""`frogpond solve`."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from frogpond.api.pond import USUAL_SECONDS, Pond
from frogpond.cli.boards import add_board_arguments, add_time_limit, pond_from
from frogpond.cli.progress import progress
from frogpond.errors import BadInput

EXIT_STATUS = {"solvable": 0, "impossible": 1, "undecided": 3}


def register(add_command: Callable[..., ArgumentParser]) -> None:
    parser = add_command("solve", help="find a tour, or prove that there is none")
    add_board_arguments(parser)
    add_time_limit(parser, "give up as undecided")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--all", action="store_true", help="list every tour, one on each line")
    instead.add_argument("--longest", action="store_true", help="eat as many pads as can be eaten")
    parser.set_defaults(run=solve)


def solve(arguments: Namespace) -> int:
    pond, start = pond_from(arguments)
    if arguments.longest:
        return _find_longest(pond, start, arguments)
    if arguments.all:
        return _list_all(pond, start, arguments)
    with progress("Solving") as report:
        answer = pond.solve(start, arguments.seconds, progress=report)
    if arguments.json:
        print(json.dumps({"verdict": answer.verdict, "path": answer.path, "reason": answer.reason}))
    else:
        print(answer)
        if answer.verdict == "solvable" and answer.reason:  # Apart, so that the grid can be piped.
            print(answer.reason, file=sys.stderr)
    return EXIT_STATUS[answer.verdict]


def _list_all(pond: Pond, start: tuple[int, int] | None, arguments: Namespace) -> int:
    if arguments.seconds != USUAL_SECONDS:
        raise BadInput("--all takes no --seconds. It stops with Ctrl+C, or when its pipe closes.")
    if pond.note:
        print(pond.note, file=sys.stderr)
    path = None
    for path in pond.tours(start):
        moves = " ".join(f"({row},{column})" for row, column in path)
        print(json.dumps({"path": path}) if arguments.json else moves, flush=True)
    if path is None:
        print("There is no tour.", file=sys.stderr)
    return EXIT_STATUS["solvable" if path else "impossible"]


def _find_longest(pond: Pond, start: tuple[int, int] | None, arguments: Namespace) -> int:
    with progress("Solving") as report:
        found = pond.longest(start, arguments.seconds, progress=report)
    if arguments.json:
        names = ("path", "most", "proved", "reason")
        print(json.dumps({name: getattr(found, name) for name in names}))
    else:
        if found.path:
            print(found)
        if found.reason:
            print(found.reason, file=sys.stderr if found.path else sys.stdout)
    if not found.proved:
        return EXIT_STATUS["undecided"]
    return EXIT_STATUS["solvable" if found.path else "impossible"]
