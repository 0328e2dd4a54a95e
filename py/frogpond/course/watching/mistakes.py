"""Names what was wrong with a token that broke the rules, in a student's words."""

from collections.abc import Sequence
from typing import NamedTuple

from frogpond.backtrack.trace import NOWHERE
from frogpond.course.watching.story import Fault
from frogpond.frog.boards.board import Board, Cell
from frogpond.frog.boards.position import Position
from frogpond.words import say


class Mistake(NamedTuple):
    fault: Fault
    sentence: str
    cell: Cell = NOWHERE


def off_the_field(board: Board, row: int, column: int) -> Mistake:
    message = "({row},{column}) is off the {size} field. Rows and columns count from 1."
    return Mistake("illegal-jump", say(message, row=row, column=column, size=board.size))


def bad_put(now: Position, start: Cell, cell: Cell, token: int, went_back: bool) -> Mistake:
    """`went_back` is whether a pop or a return has been seen since the top token was put."""
    board, path, name = now.board, now.path, now.board.name(cell)
    if cell in board.holes:
        return Mistake("illegal-jump", say("{cell} is open water, with no pad.", cell=name), cell)
    if _follows_an_earlier_token(now, start, cell, token, went_back):
        return left_behind(board, path)
    if cell in now.tokens:
        message = "you put token {token} on {cell}, which is already eaten: it holds token {held}."
        sentence = say(message, token=token, cell=name, held=now.tokens[cell])
        return Mistake("eaten-twice", sentence, cell)
    if token != len(path) + 1:
        message = "you put token {token} on {cell}, but the next token is {due}."
        return Mistake("wrong-token", say(message, token=token, cell=name, due=len(path) + 1), cell)
    if not path:
        message = "you put token 1 on {cell}, but the start is {start}."
        return Mistake("illegal-jump", say(message, cell=name, start=board.name(start)), cell)
    message = "you went from {here} to {cell}, which is not one jump. {rule}"
    sentence = say(message, here=board.name(path[-1]), cell=name, rule=board.piece.rule)
    return Mistake("illegal-jump", sentence, cell)


def left_behind(board: Board, path: Sequence[Cell]) -> Mistake:
    message = "you went back from {cell}, but its token is still there."
    return Mistake("left-behind", say(message, cell=board.name(path[-1])), path[-1])


def taken_from_under(board: Board, path: Sequence[Cell], cell: Cell) -> Mistake:
    message = "you took the token off {cell}, but the later one on {top} is still there."
    sentence = say(message, cell=board.name(cell), top=board.name(path[-1]))
    return Mistake("left-behind", sentence, path[-1])


def _follows_an_earlier_token(
    now: Position, start: Cell, cell: Cell, token: int, went_back: bool
) -> bool:
    """Whether the put makes sense from an earlier token, so that the search must have gone back."""
    path, near = now.path, now.board.neighbours[cell]
    if not path or not 0 < token <= len(path) + 1:
        return False
    dead_end, follows_top = not now.legal_jumps(), path[-1] in near
    if token > len(path):  # Numbered from what is on the field.
        if follows_top or not (went_back or dead_end):
            return False
        if cell == start:  # A restart.
            return True
        if went_back:
            return any(earlier in near for earlier in path)
        return next((pad for pad in reversed(path) if now.exits(pad)), None) in near
    if cell == path[-1] and token == len(path):
        return went_back and dead_end
    follows_earlier = path[token - 2] in near if token > 1 else cell == start
    if follows_earlier:
        return went_back or dead_end or not follows_top
    return went_back and not follows_top
