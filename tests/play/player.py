"""What a player does, with no browser."""

from frogpond.frog.solving.verdict import prove
from frogpond.jobs import finish
from frogpond.tabs.play.record import Record
from frogpond.ui.links import Link
from frogpond.ui.pond.links import position_fields
from tests.fakes import frames, path_of, settle, tap

OPENING = [(1, 1), (1, 4), (4, 4), (4, 1)]


def ask(shell, command, *values, **fields):
    shell.run(command, *values, **fields)
    return settle(shell).mode.status.text


def way_to_win(shell):
    position = settle(shell).mode.position
    return [
        position.board.place(cell) for cell in finish(prove(position)).tour[len(position.path) :]
    ]


def solve(shell):
    for place in way_to_win(shell):
        tap(settle(shell), place)
    return settle(shell).mode.status.text


def let_the_solver_jump(shell, jumps):
    wanted = len(path_of(shell)) + jumps
    shell.run("coach.finish")
    while len(path_of(shell)) < wanted:
        frames(shell, 1)
    shell.run("accept")


def reloaded(shell, fragment=None):
    return settle(type(shell)(shell.platform, str(shell.link()) if fragment is None else fragment))


def link_to(position, **fields):
    return str(Link("play", fields | position_fields(position)))


def shelved(shell):
    """The whole line of each game on the shelf, newest first."""
    lines = [Record.decode(item.data).line for item in shell.context.shelf.items("game")]
    return [[line.board.place(cell) for cell in line.path] for line in lines]
