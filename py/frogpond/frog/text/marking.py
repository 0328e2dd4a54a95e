"""Marks a text: finds what may be boards in it, and chooses among the ways to read each."""

import re
from collections.abc import Iterator
from itertools import compress
from typing import NamedTuple

from frogpond.decoding import decode
from frogpond.errors import BadInput
from frogpond.frog.boards.board import MAX_SIDE, Board, require_sides
from frogpond.frog.text.assignment import Assignment, against
from frogpond.frog.text.blocks import (
    BLANK,
    DOT,
    FEWEST_ROWS,
    FREE,
    HOLE,
    Block,
    Line,
    find_blocks,
    has_tokens,
    split_lines,
    usual_width,
)
from frogpond.frog.text.cleaning import plain
from frogpond.frog.text.following import Marked, follow
from frogpond.frog.text.grid_reader import Grid, other_readings, plain_reading
from frogpond.frog.text.grid_writer import max_bytes
from frogpond.frog.text.move_lists import MoveList, take_move_lists
from frogpond.words import say

__all__ = ["Assignment", "Marked", "mark"]

SOURCE_CODE = re.compile(
    r"^[ \t]{0,40}(?:def \w{1,80}\(|class \w{1,80} ?[:({]|import [\w.]{1,80}[;\r]?$|#include ?<"
    r"|from [\w.]{1,80} import |for [\w, ]{1,40} in .{1,200}:\r?$|public (?:static|class) )",
    re.MULTILINE,
)
SEARCHED_FOR_CODE = 100_000
MAX_GRIDS = 200


class PossibleBoard(NamedTuple):
    marked: Marked
    # Whether every free pad was written out, rather than left blank.
    explicit: bool = True
    # How many cells show no token. A 0 is one of them, however it was read.
    gaps: int = 0

    @property
    def merit(self) -> tuple[bool, bool, bool, int, bool]:
        verdict, length = self.marked.verdict, len(self.marked.position.path)
        legal = verdict != "illegal" and length > 0
        return self.marked.as_asked, verdict == "tour", legal, length, self.explicit


def mark(data: bytes, asked: Assignment, limit: int = MAX_SIDE) -> Marked:
    """Raises BadInput if the data is not one grid or one list of moves."""
    if len(data) > max_bytes(limit):
        message = "This is too big for a board of up to {side}×{side}: the limit is {n:,} bytes."
        raise BadInput(say(message, side=limit, n=max_bytes(limit)))
    text = decode(data)
    if SOURCE_CODE.search(text, 0, SEARCHED_FOR_CODE):
        raise BadInput(say("This is not a board, but a program. Give what it prints instead."))
    move_lists, text = take_move_lists(plain(text), asked.piece)
    lines = list(split_lines(text, limit))
    if not lines:
        raise BadInput(say("There is no board here: the text is empty."))
    blocks = _likely_boards(lines, asked, alone=not move_lists)
    if len(blocks) + len(move_lists) > MAX_GRIDS:
        too_many = _several(len(blocks) or len(move_lists))
        blocks, move_lists = _fullest(blocks), []
        if not 0 < len(blocks) <= MAX_GRIDS:
            raise too_many
    found, faults = [], []
    for block in blocks:
        try:
            found.append(_mark_block(block, asked, limit))
        except BadInput as error:
            # A puzzle beside its solution need not be readable.
            faults += [error] if has_tokens(block) or len(blocks) == 1 else []
    # Beside a solution, a board with no path on it is only the puzzle.
    answers = [one for one in found if _has_a_path(one.marked)]
    if faults and not any(one.marked.verdict == "tour" for one in answers):
        raise faults[0]
    answers = answers or [_mark_moves(moves, asked, limit) for moves in move_lists] or found
    if not answers:
        raise _no_board()
    return _the_one(answers, asked).marked


def _likely_boards(lines: list[Line], asked: Assignment, alone: bool) -> list[Block]:
    blocks = find_blocks(lines)

    def breadth(block: Block) -> int:
        cells = [line.cells for line in block]
        return min(
            len(cells), max(usual_width(cells), sorted(map(len, cells))[len(cells) * 3 // 4])
        )

    if broad := [block for block in blocks if breadth(block) >= FEWEST_ROWS]:
        return broad
    prose = any(line.slips for line in lines)
    thin = [block for block in blocks if alone and _is_a_thin_board(block, asked, prose)]
    return [block for block in thin if breadth(block) == 2] or thin


def _is_a_thin_board(block: Block, asked: Assignment, prose: bool) -> bool:
    """Rather than what a program prints in place of one: `1`, `None`, `...`, a size and a start."""
    cells = [cell for line in block for cell in line.cells]
    is_a_column = len(cells) == len(block)
    if len(block) > 1 and len(cells) >= FEWEST_ROWS**2 and not is_a_column:
        return True
    if prose and (is_a_column or (len(block) == 1 and block[0].slips)):
        return False
    if asked.size == (len(block), len(cells) // len(block)):
        return True
    if not has_tokens(block):
        text = "".join(line.text.strip() for line in block)
        return not (text == "0" or (is_a_column and text.isalpha()) or (prose and text == "..."))
    written = [cell for cell in cells if cell != BLANK]
    counts_from_one = 1 in cells and len(cells) > 1 and len(written) == len(set(written))
    return counts_from_one or not {0, DOT, HOLE}.isdisjoint(cells)


def _fullest(blocks: list[Block]) -> list[Block]:
    """Of a search printed step by step, the boards that may be its result."""
    cells = [[cell for line in block for cell in line.cells] for block in blocks]
    tokens = [sum(cell not in FREE for cell in written) for written in cells]
    most = max(tokens, default=0)
    full = (n == most >= len(written) - 1 for n, written in zip(tokens, cells, strict=True))
    return list(compress(blocks, full))


def _has_a_path(marked: Marked) -> bool:
    """Some programs print their puzzle with a 1 for every pad."""
    return bool(marked.position.path) or any(token > 1 for _, token in marked.strays)


def _the_one(answers: list[PossibleBoard], asked: Assignment) -> PossibleBoard:
    """A board printed twice, or at each stage of one path, is one answer."""
    sized = [one for one in answers if _size(one.marked) == asked.size] or answers
    distinct: list[PossibleBoard] = []
    for one in sorted(_without_progress(sized), key=lambda one: one.merit[1:], reverse=True):
        if not any(_is_a_stage_of(one.marked, other.marked) for other in distinct):
            distinct.append(one)
    if len(distinct) > 1:
        raise _several(len(distinct))
    return distinct[0]


def _without_progress(answers: list[PossibleBoard]) -> list[PossibleBoard]:
    """Unfinished boards before a finished one show the search, dead ends and all."""
    finished = [n for n, one in enumerate(answers) if one.marked.verdict == "tour" or not one.gaps]
    if not finished:
        return answers
    earlier, (result, *later) = answers[: finished[-1]], answers[finished[-1] :]

    def is_progress(one: PossibleBoard) -> bool:
        if one.marked.as_asked and not result.marked.as_asked:
            return False
        unfinished = one.gaps > (result.gaps if one.marked.as_asked else 0)
        return unfinished and _size(one.marked) == _size(result.marked)

    return [*(one for one in earlier if not is_progress(one)), result, *later]


def _size(marked: Marked) -> tuple[int, int]:
    return marked.position.board.rows, marked.position.board.columns


def _is_a_stage_of(early: Marked, late: Marked) -> bool:
    path = early.position.path
    begins = _size(early) == _size(late) and late.position.path[: len(path)] == path
    return begins and early.strays in ((), late.strays)


def _several(grids: int) -> BadInput:
    return BadInput(say("The file holds {n:,} grids. Give one in each file.", n=grids))


def _no_board() -> BadInput:
    return BadInput(say("This is not a board: it has no rows of numbers, dots or #."))


def _mark_block(block: Block, asked: Assignment, limit: int) -> PossibleBoard:
    found, fault = [], _no_board()
    try:
        found.append(_mark_grid(plain_reading(block, asked.size).grid, asked, limit))
    except BadInput as error:
        fault = error
    if not found or found[0].marked.verdict != "tour":
        for grid, only_if in other_readings(block, asked.size):
            other = _mark_grid(grid, asked, limit)
            verdict = other.marked.verdict
            if not only_if or verdict == "tour" or (only_if, verdict) == ("legal", "partial"):
                found.append(other)
    if not found:
        raise fault
    return max(found, key=lambda one: one.merit)


def _mark_moves(moves: MoveList, asked: Assignment, limit: int) -> PossibleBoard:
    found: list[PossibleBoard] = []
    for (rows, columns), places in moves.readings(asked.size):
        if not found:
            require_sides(rows, columns, limit)
        elif places[0] != asked.start or max(rows, columns) > limit:
            break
        board = Board(rows, columns, piece=asked.piece)
        marked = follow(board, ((board.cell(*place), n) for n, place in enumerate(places, 1)))
        note = say("It was read as a list of moves on a {size} board.", size=board.size)
        gaps = max(0, board.pad_count - len(places))
        found.append(PossibleBoard(against(marked.noting(note), asked), gaps=gaps))
    return found[-1]


def _mark_grid(grid: Grid, asked: Assignment, limit: int) -> PossibleBoard:
    require_sides(len(grid), len(grid[0]), limit)
    cells = [cell for row in grid for cell in row]
    holes = frozenset(at for at, cell in enumerate(cells) if cell == HOLE)
    board = Board(len(grid), len(grid[0]), holes, asked.piece)
    judged = [against(marked, asked) for marked in _ways_to_count(board, cells, asked)]
    best = next((one for one in judged if one.as_asked), judged[0])
    return PossibleBoard(best, BLANK not in cells, sum(cell in FREE for cell in cells))


def _ways_to_count(board: Board, cells: list[int], asked: Assignment) -> Iterator[Marked]:
    """The likeliest first. A lone 0 may be the first token, the last, or a free pad."""
    tokens = [(at, cell) for at, cell in enumerate(cells) if cell > 0]
    as_a_pad = follow(board, tokens)
    if 0 in cells and DOT in cells:
        message = "Both 0 and . were read as free pads. For a hole, as Hopido’s dots are, write #."
        as_a_pad = as_a_pad.noting(say(message))
    if cells.count(0) == 1 and 1 in cells:
        zero, full = cells.index(0), len(tokens) == board.pad_count - 1
        from_zero = follow(board, [(zero, 0), *tokens], 0).noting(say("It is counted from 0."))
        last = follow(board, [*tokens, (zero, board.pad_count)]) if full else None
        if last and last.verdict == "tour" and board.place(zero) != asked.start:
            last = last.noting(say("The 0 is the last cell, with no token under the frog."))
            also = from_zero.verdict == "tour"
            yield last.noting(say("Counted from 0 it is a tour too.")) if also else last
        # Where something else stands for the free pads, a 0 that begins the path is a token.
        begins = len(from_zero.position.path) > 1 or board.place(zero) == asked.start
        if begins and (full or DOT in cells or BLANK in cells) and board.pad_count not in cells:
            yield from_zero
    yield as_a_pad
