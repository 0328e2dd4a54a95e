"""The BOARD argument and its options, which several commands share."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace

from frogpond.api.pond import USUAL_SECONDS, Pond
from frogpond.cli.files import read_bytes
from frogpond.frog.boards.board import MAX_SIDE
from frogpond.frog.boards.notation import SIZE, parse_place, parse_size
from frogpond.frog.boards.pieces import PIECES
from frogpond.frog.text.grid_writer import max_bytes


def add_piece_option(parser: ArgumentParser) -> None:
    explained = f"{', '.join(PIECES)}, or leaps like 3x2 or 3x0,1x1 (default: frog)"
    parser.add_argument("--piece", metavar="P", default="frog", help=explained)


def add_common_options(parser: ArgumentParser) -> None:
    parser.add_argument("--start", metavar="R,C", help="row and column, counted from 1")
    add_piece_option(parser)
    parser.add_argument("--json", action="store_true", help="print JSON")


def add_board_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("board", metavar="BOARD", help="10, 5x7, a board file, or - to read one")
    parser.add_argument("--closed", action="store_true", help="end one jump from the start")
    add_common_options(parser)


def add_time_limit(parser: ArgumentParser, then: str) -> None:
    explained = f"{then} after this long (default: {USUAL_SECONDS:g})"
    parser.add_argument(
        "--seconds", metavar="S", type=seconds, default=USUAL_SECONDS, help=explained
    )


def seconds(text: str) -> float:
    if not float(text) >= 0:
        raise ArgumentTypeError(f"must be 0 or more, not {float(text):g}")
    return float(text)


def read_board_file(name: str) -> bytes:
    return read_bytes(name, max_bytes(MAX_SIDE))


def pond_from(arguments: Namespace) -> tuple[Pond, tuple[int, int] | None]:
    """The pond, and the start if one was given."""
    start = None if arguments.start is None else parse_place(arguments.start)
    piece, closed = arguments.piece, arguments.closed
    if SIZE.fullmatch(arguments.board):
        return Pond(*parse_size(arguments.board), piece=piece, closed=closed), start
    data = read_board_file(arguments.board)
    return Pond.parse(data, piece=piece, closed=closed, start=start), start
