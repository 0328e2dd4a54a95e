"""How a run is set up: for its runner, and in the heading of a saved run."""

import math
from typing import Any, NamedTuple, get_args

from frogpond.course import calls
from frogpond.course.running import BACKSTOP_SECONDS, USUAL_WORK, Kind, Program
from frogpond.course.watching import saving
from frogpond.frog.boards.board import MAX_PLAY_SIDE, Board, require_sides
from frogpond.frog.boards.pieces import piece_named
from frogpond.frog.boards.position import Position


class Setup(NamedTuple):
    """All that a run depends on, apart from its program."""

    # A log may leave the frog off it. A script brings its own board, and takes only the piece.
    start: Position = Position(Board(5, 5), (0,))
    piece_is_told: bool = False
    # The source text of the variable to watch, if not the likeliest.
    board: str = ""
    # Standard input so far, and whether no more will come.
    input: str = ""
    input_is_all: bool = True
    echoes: bool = False
    work: int = USUAL_WORK
    seconds: float = BACKSTOP_SECONDS
    most_steps: float = math.inf
    # For a submission: so many tokens from `partial_solve`; and what it counts from, if known.
    tokens: int | None = None
    origin: int | None = None
    # The work from which variables are noted, or NO_DETAILS.
    details_from: int = 0


def options_of(program: Program, setup: Setup) -> dict[str, Any]:
    """What the request holds, beside the program."""
    side, (row, column) = setup.start.board.rows, setup.start.board.place(setup.start.path[0])
    passed_on = "work", "input", "input_is_all", "echoes", "details_from"
    options = {name: getattr(setup, name) for name in passed_on}
    if program.kind != "submission":
        return options | {"size": side, "start": [row, column]}
    shift = 0 if setup.origin else 1
    *making, search = calls.search_calls(
        side, (row - shift, column - shift), setup.tokens, setup.work
    )
    return options | calls.call_options([*making, search._replace(watch=True)], side)


# The parts of a Setup that a saved run keeps as they are, with their types.
SAVED: dict[str, Any] = {
    "piece_is_told": bool,
    "board": str,
    "work": int,
    "seconds": float | int,
    "tokens": int | None,
    "origin": int | None,
}


def heading_of(program: Program, setup: Setup) -> dict[str, Any]:
    start = setup.start
    return {
        "kind": program.kind,
        "files": program.files,
        "size": [start.board.rows, start.board.columns],
        "holes": [start.board.place(hole) for hole in sorted(start.board.holes)],
        "piece": start.board.piece.name,
        "start": [start.board.place(cell) for cell in start.path],
        **{name: getattr(setup, name) for name in SAVED},
    }


def read_heading(heading: dict[str, Any]) -> tuple[Program, Setup]:
    program = Program(heading["kind"], heading["files"])
    fields = {name: heading[name] for name in SAVED}
    numbers = [*heading["size"], *(n for cell in heading["holes"] + heading["start"] for n in cell)]
    if not (
        program.kind in get_args(Kind)
        and {type(text) for text in program.files.values()} == {str}
        and all(type(number) is int for number in numbers)
        and all(isinstance(fields[name], SAVED[name]) for name in SAVED)
        and fields["origin"] in (None, 0, 1)
    ):
        raise saving.damaged()
    rows, columns = heading["size"]
    require_sides(rows, columns, MAX_PLAY_SIDE)
    holes = frozenset(Board(rows, columns).cell(*hole) for hole in heading["holes"])
    pond = Board(rows, columns, holes, piece_named(heading["piece"]))
    start = Position.replay(pond, [pond.cell(*cell) for cell in heading["start"][:1]])
    return program, Setup(start if program.kind == "log" else start.landed(), **fields)
