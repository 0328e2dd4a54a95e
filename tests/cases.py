"""The recorded positions and ponds, as positions."""

from random import Random

from frogpond.frog.boards.board import Board
from frogpond.frog.boards.pieces import piece_named, piece_with
from frogpond.frog.boards.position import Position
from tests.truth import Place, recorded


def pond(rows: list[str], start: Place) -> Position:
    holes = frozenset(cell for cell, sign in enumerate("".join(rows)) if sign == "#")
    board = Board(len(rows), len(rows[0]), holes)
    return Position(board, (board.cell(*start),))


def landing(size, holes=(), piece="frog", closed=False, start=None, **_) -> Position:
    """From (row, column) places, as the recorded cases have them."""
    whole = Board(*size)
    sunk = frozenset(whole.cell(*hole) for hole in holes)
    board = Board(*size, sunk, piece_named(piece), closed)
    return Position(board, (board.cell(*start),) if start else ())


def game(size: int, path: list[Place]) -> Position:
    board = Board(size, size)
    return Position.replay(board, [board.cell(*place) for place in path])


def recorded_cases() -> list[tuple[Position, bool]]:
    """Each position, and whether CP-SAT could finish it."""
    games = [(game(c["size"], c["path"]), c["solvable"]) for c in recorded("frog-positions.json")]
    return games + [
        (pond(c["rows"], c["start"]), c["solvable"]) for c in recorded("frog-ponds.json")
    ]


def lost_games() -> list[Position]:
    """10×10 games that CP-SAT could not finish, although no short reason shows why."""
    return [game(10, path) for path in recorded("frog-lost-games.json")]


def other_piece_case(seed: int) -> Position:
    """One to three leaps on a pond of up to 12×12, open or closed, with one token or a few.

    Most ponds that a glance rules out are drawn again. Changing this outdates what is recorded.
    """
    luck = Random(seed)
    while True:
        longest_leap = luck.choice((2, 3, 3, 4, 4, 5, 9))
        leaps = [(a, b) for a in range(1, longest_leap + 1) for b in range(a + 1)]
        piece = piece_with(luck.sample(leaps, luck.choice((1, 1, 2, 2, 2, 3))))
        rows, columns = luck.randint(3, 12), luck.randint(3, 12)
        holes = int(rows * columns * luck.choice((0, 0, 0.05, 0.1, 0.25)))
        sunk = frozenset(luck.sample(range(rows * columns), holes))
        position = Position(board := Board(rows, columns, sunk, piece, luck.random() < 0.4))
        for _ in range(luck.choice((1, 1, 1, 5, board.pad_count // 3 + 1))):
            if jumps := position.legal_jumps():
                position = position.jump(luck.choice(jumps))
        has_two_ways = all(len(board.neighbours[pad]) > 1 for pad in board.pads())
        if has_two_ways or luck.random() < 0.1:
            return position
