"""Reasons that a position is lost which a person can check by looking."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from frogpond.frog.boards.board import Board, Cell, cells_of, flood
from frogpond.frog.boards.position import Position
from frogpond.words import counted, listed, say


class Reason(NamedTuple):
    text: str
    pads: tuple[Cell, ...] = ()


def visible_reason(position: Position) -> Reason | None:
    """The plainest reason, if any. The position has a frog and is not won."""
    checks = (
        _no_jump,
        _one_colour,
        _unreachable,
        _no_way_home,
        _cut_in_two,
        _too_many_last,
        _colours,
        _four_wide,
    )
    return next(filter(None, (check(position) for check in checks)), None)


def reason_from_any_start(board: Board) -> Reason | None:
    """One that holds wherever the frog lands."""
    empty = Position(board)
    if reason := _one_colour(empty):
        return reason
    light = sum(board.colour(pad) for pad in board.pads())
    fewer, more = sorted((light, board.pad_count - light))
    if board.piece.changes_colour and more > fewer + 1:
        message = (
            "Colour the board like a chessboard: every jump changes colour, so the pads must"
            " alternate. But {more} have one colour, and only {fewer} the other."
        )
        return Reason(say(message, more=more, fewer=fewer))
    return _cut_in_two(empty) if all(board.neighbours[pad] for pad in board.pads()) else None


def names(board: Board, pads: Iterable[Cell]) -> str:
    return listed([board.name(pad) for pad in pads], limit=5)


def _no_jump(position: Position) -> Reason | None:
    board, frog = position.board, position.path[-1]
    if board.closed and board.pad_count < 3:
        return Reason(say("A closed tour needs at least three pads."))
    if not position.pads_left:
        message = "Every pad is eaten, but {last} is not one jump from the start, {first}."
        first = position.path[0]
        return Reason(say(message, last=board.name(frog), first=board.name(first)), (first,))
    if not board.reach[frog] & position.free:
        return Reason(say("There is no jump from {cell}.", cell=board.name(frog)), (frog,))
    return None


def _one_colour(position: Position) -> Reason | None:
    board = position.board
    if any((a + b) % 2 for a, b in board.piece.leaps):
        return None
    first = position.landed().path[-1]
    own = board.colour(first)
    if not (pads := tuple(pad for pad in cells_of(position.free) if board.colour(pad) != own)):
        return None
    message = (
        "Colour the board like a chessboard: this piece never leaves its colour, so from {cell}"
        " it cannot reach {pads}."
    )
    return Reason(say(message, cell=board.name(first), pads=names(board, pads)), pads)


def _with_ways_in(position: Position, at_most: int) -> tuple[Cell, ...]:
    board = position.board
    ways = position.free | 1 << position.path[-1]
    if board.closed and at_most:
        ways |= 1 << position.path[0]
    reach = board.reach
    return tuple(p for p in cells_of(position.free) if (reach[p] & ways).bit_count() <= at_most)


def _unreachable(position: Position) -> Reason | None:
    if not (pads := _with_ways_in(position, 0)):
        return None
    one = "{pads} cannot be reached: no free pad is one jump from it."
    many = "{pads} cannot be reached: no free pad is one jump from them."
    return Reason(counted(len(pads), one, many, pads=names(position.board, pads)), pads)


def _no_way_home(position: Position) -> Reason | None:
    board, first = position.board, position.path[0]
    if not board.closed or board.reach[first] & position.free:
        return None
    message = "The tour cannot close: no free pad is one jump from the start, {cell}."
    return Reason(say(message, cell=board.name(first)), (first,))


def _too_many_last(position: Position) -> Reason | None:
    board, pads = position.board, _with_ways_in(position, 1)
    if board.closed and pads:
        message = (
            "{cell} has a way in but no other way out, and a closed tour must leave every pad."
        )
        return Reason(say(message, cell=board.name(pads[0])), pads[:1])
    if len(pads) < 2:
        return None
    message = "{pads} would both have to be last: each has a way in but no other way out."
    return Reason(say(message, pads=names(board, pads[:2])), pads[:2])


def _cut_in_two(position: Position) -> Reason | None:
    parts = list(parts_of(position.board, position.free))
    if len(parts) < 2:
        return None
    pads = tuple(cells_of(min(parts, key=int.bit_count)))
    message = "The pond is cut in two: no jump between free pads joins {pads} to the rest."
    return Reason(say(message, pads=names(position.board, pads)), pads)


def parts_of(board: Board, pads: int) -> Iterator[int]:
    while pads:
        yield (part := flood(pads & -pads, board.reach, pads))
        pads ^= part


def _colours(position: Position) -> Reason | None:
    """A piece that changes colour at every jump must find the colours in balance."""
    board = position.board
    if not board.piece.changes_colour:
        return None
    own = board.colour(position.path[-1])
    same = sum(board.colour(pad) == own for pad in cells_of(position.free))
    other = position.pads_left - same
    if board.closed and board.pad_count % 2:
        message = (
            "Colour the board like a chessboard: every jump changes colour, so a closed tour"
            " needs an even number of pads, and there are {n}."
        )
        return Reason(say(message, n=board.pad_count))
    if other - same in (0, 1):
        return None
    message = (
        "Colour the board like a chessboard: every jump changes colour, so the free pads must"
        " alternate. But {same} have the colour of {cell}, and {other} have the other."
    )
    return Reason(say(message, same=same, other=other, cell=board.name(position.path[-1])))


def _four_wide(position: Position) -> Reason | None:
    """Pósa's argument: a tour cannot alternate both by colour and between outer and inner lines."""
    board, path = position.board, position.path
    if 4 not in (board.rows, board.columns) or not board.piece.changes_colour:
        return None
    if any(down in (0, 3) for down, _ in board.piece.jumps):  # From an outer line to an outer line.
        return None
    across = 0 if board.rows == 4 else 1
    outer = {pad for pad in board.pads() if board.place(pad)[across] in (1, 4)}
    to_eat = [pad for pad in cells_of(position.free) if pad in outer]
    # Each gap between two outer pads takes an inner one, and the frog and its home count too.
    ends = (path[-1], path[0]) if board.closed else (path[-1],)
    gaps = len(to_eat) - 1 + sum(end in outer for end in ends)
    colours = {board.colour(pad) for pad in to_eat}
    if position.pads_left - len(to_eat) > gaps or len(colours) < 2:
        return None
    message = (
        "On a board 4 wide, there is no jump between pads on the two long edges. So many of"
        " those are free that every second jump must land on one. But colour the board like a"
        " chessboard: every second jump lands on the same colour, and they are of both colours."
    )
    return Reason(say(message), tuple(to_eat))
