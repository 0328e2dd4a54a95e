"""`frogpond count`."""

import json
import math
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from frogpond.api.pond import SECONDS_TO_ESTIMATE, Pond
from frogpond.cli.boards import add_board_arguments, pond_from, seconds
from frogpond.cli.progress import progress
from frogpond.errors import BadInput
from frogpond.frog.solving.counting import TooBigToCount
from frogpond.frog.solving.estimating import can_estimate
from frogpond.words import counted

UNDECIDED = 3


def register(add_command: Callable[..., ArgumentParser]) -> None:
    parser = add_command("count", help="count the tours, or estimate how many there are")
    add_board_arguments(parser)
    parser.add_argument(
        "--estimate", action="store_true", help="give an estimate and its 95%% interval"
    )
    explained = f"work on the estimate for this long (default: {SECONDS_TO_ESTIMATE})"
    parser.add_argument("--seconds", metavar="S", type=seconds, help=explained)
    parser.set_defaults(run=count)


def count(arguments: Namespace) -> int:
    if arguments.seconds is not None and not arguments.estimate:
        raise BadInput("--seconds goes with --estimate: an exact count takes the time it needs.")
    pond, start = pond_from(arguments)
    if pond.note:
        print(pond.note, file=sys.stderr)
    return (_estimate if arguments.estimate else _count_exactly)(pond, start, arguments)


def _count_exactly(pond: Pond, start: tuple[int, int] | None, arguments: Namespace) -> int:
    position = pond.position(start)
    try:
        with progress("Counting", logged=True) as report:
            tours = pond.count(start, progress=report)
    except TooBigToCount as error:
        raise BadInput(f"{error}{' Try --estimate.' * can_estimate(position)}") from None
    board, path = position.board, position.path
    if arguments.json:
        print(json.dumps({"tours": tours}))
    elif len(path) > 1:
        print(counted(tours, "1 way to finish", "{n:,} ways to finish"))
    elif board.closed:
        print(counted(tours, "1 closed tour", "{n:,} closed tours, each cycle counted once"))
    else:
        where = f"from {board.name(path[0])}" if path else "over all starts"
        print(counted(tours, "1 tour", "{n:,} tours"), where)
    return 0


def _estimate(pond: Pond, start: tuple[int, int] | None, arguments: Namespace) -> int:
    limit = SECONDS_TO_ESTIMATE if arguments.seconds is None else arguments.seconds
    with progress("Estimating", logged=True) as report:
        estimate = pond.estimate(start, limit, progress=report)
    if arguments.json:
        tours, low, high = estimate
        print(json.dumps({"tours": tours, "low": low, "high": None if high == math.inf else high}))
    else:
        print(estimate)
    return UNDECIDED if estimate.tours is None else 0
