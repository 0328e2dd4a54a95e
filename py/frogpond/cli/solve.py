"""`frogpond solve`."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from frogpond.frog.board import MAX_PLAY_SIDE, Board, require_sides
from frogpond.frog.grid_writer import format_path
from frogpond.frog.notation import parse_place, parse_size
from frogpond.frog.position import Position
from frogpond.frog.restarts import tour_by_restarts


def register(add_command: Callable[..., ArgumentParser]) -> None:
    parser = add_command("solve", help="find a tour, or prove that there is none")
    parser.add_argument("board", metavar="BOARD")
    parser.add_argument("--start", metavar="R,C", default="1,1")
    parser.add_argument("--json", action="store_true")
    parser.set_defaults(run=solve)


def solve(arguments: Namespace) -> int:
    size = parse_size(arguments.board)
    require_sides(*size, MAX_PLAY_SIDE)
    board = Board(*size)
    tour = tour_by_restarts(Position(board).jump(board.cell(*parse_place(arguments.start))))
    reason = "" if tour else "There is no tour: every path was tried."
    if arguments.json:
        verdict = "solvable" if tour else "impossible"
        path = [board.place(cell) for cell in tour.path] if tour else []
        print(json.dumps({"verdict": verdict, "path": path, "reason": reason}))
    else:
        print(format_path(board, tour.path) if tour else reason)
    return 0 if tour else 1
