"""Tells whether a program's own board holds a tour, and how its cells map onto our `Board`."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from math import isqrt
from typing import Any, NamedTuple, TypeAlias

from frogpond.course.record import Value
from frogpond.course.watching.cells import GONE, Contents, is_cell, write
from frogpond.course.watching.survey import Candidate
from frogpond.frog.boards.board import MAX_PLAY_SIDE, Board
from frogpond.frog.boards.pieces import Piece
from frogpond.frog.boards.position import Position

# A row and a column, as the program counts them.
Square: TypeAlias = tuple[int, int]
MOST = 0.51
# One or two strange jumps are slips in a table. So many are another piece, or a field that wraps.
JUMPS_OF_ANOTHER_PIECE = 3


class Layout(NamedTuple):
    board: Board
    # The square that is our (1,1).
    corner: Square = (0, 0)
    # The number on the start, or None for a list of the squares in order.
    first_token: int | None = 1
    free: Value = 0
    # The length of a row, in a flat list.
    width: int = 0
    is_transposed: bool = False
    # Whether the board's edges are known, rather than guessed from where the search went.
    is_exact: bool = True
    is_recursive: bool = False

    def place(self, key: Value) -> tuple[int, int] | None:
        """Our row and column, which may be off the board."""
        if not (square := _square(key, self.width)):
            return None
        row, column = square[::-1] if self.is_transposed else square
        return row - self.corner[0] + 1, column - self.corner[1] + 1

    def token(self, value: Value) -> int:
        """0 for a free cell."""
        if type(value) is not int or value == self.free or self.first_token is None:
            return 0
        return max(value - self.first_token + 1, 0)


class Walk(NamedTuple):
    """A candidate's writes, read as the moves of some piece."""

    start: Square
    jumps: list[tuple[Square, Square]]
    longest: int
    first_token: int | None = None
    free: Value = GONE
    width: int = 0
    # Of a grid or a flat list: every square, and those that were never free.
    squares: frozenset[Square] = frozenset()
    blocked: frozenset[Square] = frozenset()
    # Whether it never went back; and whether its list held some square twice.
    is_one_way: bool = False
    comes_back: bool = False

    def share(self, piece: Piece) -> float:
        legal = sum((r - row, c - column) in piece.jumps for (row, column), (r, c) in self.jumps)
        return legal / max(len(self.jumps), 1)

    def is_by(self, piece: Piece) -> bool:
        """A jump out of a dead end says nothing: the search may have gone back unseen."""
        visited, strange = {self.start}, set()
        for (row, column), (r, c) in self.jumps:
            ahead = {(row + down, column + across) for down, across in piece.jumps}
            if (r, c) not in ahead and (not self.is_one_way or (ahead & self.squares) - visited):
                strange.add((r - row, c - column))
            visited.add((r, c))
        return len(strange) < JUMPS_OF_ANOTHER_PIECE


def own_tour(candidate: Candidate, pieces: Collection[Piece], is_told: bool) -> Layout | None:
    """The board is the program's own. Unless the piece `is_told`, most jumps must be one's."""
    walks = [walk for width in _widths(candidate) if (walk := _walk(candidate, width))]
    walk = max(walks, key=lambda one: max(map(one.share, pieces)), default=None)
    if not walk or walk.comes_back:
        return None
    # A list that only grows may be the order of a flood, and so must be faultless to be a tour.
    share = 1 if walk.first_token is None and not candidate.undos else MOST
    fitting = (one for one in pieces if walk.share(one) >= share and walk.is_by(one))
    piece = next(iter(pieces) if is_told and walk.squares else fitting, None)
    visited = {walk.start, *(there for _, there in walk.jumps)}
    squares, is_exact = walk.squares - walk.blocked, bool(walk.squares)
    # Row 0 may be unused, or the array larger than the puzzle.
    if not squares or (_box(visited) != _box(squares) and 2 * walk.longest > _area(visited)):
        squares, is_exact = frozenset(visited), False
    top, left, rows, columns = _box(squares)
    # Queens, numbered row by row, are often a knight's jump apart.
    if not piece or not max(rows, columns) < walk.longest or max(rows, columns) > MAX_PLAY_SIDE:
        return None
    inside = [(r - top, c - left) for r, c in walk.blocked]
    holes = frozenset(r * columns + c for r, c in inside if 0 <= r < rows and 0 <= c < columns)
    if len(holes) == rows * columns:
        return None
    board = Board(rows, columns, holes, piece)
    layout = Layout(board, (top, left), walk.first_token, walk.free, walk.width)
    return layout._replace(is_exact=is_exact, is_recursive=candidate.choices > 1)


def set_tour(candidate: Candidate, start: Position) -> Layout | None:
    """The board and the start are those that a submission was asked for."""
    board = start.board
    side = isqrt(len(candidate.contents))
    walk = _walk(candidate, side if side**2 == len(candidate.contents) else board.columns)
    if not walk or (walk.first_token is None and walk.share(board.piece) < MOST):
        return None
    row, column = divmod(start.path[0], board.columns)
    layout = Layout(board, (0, 0), walk.first_token, walk.free, walk.width)
    for is_transposed, (r, c) in enumerate((walk.start, walk.start[::-1])):
        if r - row == c - column and (r == row or len(walk.squares) != board.area):
            return layout._replace(corner=(r - row, c - column), is_transposed=bool(is_transposed))
    return layout


def is_the_state(numbered: Candidate, others: Sequence[Candidate]) -> bool:
    """Tokens that are never taken off may be only a note of the answer, while another is undone."""
    undone = [one.first_undo for one in others if one.first_undo and one is not numbered]
    if numbered.undos or not undone:
        return True
    return not numbered.overwrites and (numbered.first_write or 0) < min(undone)


def _widths(candidate: Candidate) -> list[int]:
    """Those that the rows of a flat list could have."""
    length = len(candidate.contents) * (candidate.shape == "list")
    sides = range(3, min(length // 3, MAX_PLAY_SIDE) + 1)
    return [width for width in sides if length % width == 0] or [0]


def _walk(candidate: Candidate, width: int) -> Walk | None:
    if candidate.shape in ("list", "stack") and is_cell(next(iter(_held(candidate)), None)):
        return _listed_walk(candidate)
    walk = _numbered_walk(candidate, width * (candidate.shape == "list"))
    return walk and walk._replace(is_one_way=not candidate.undos)


def _held(candidate: Candidate) -> list[Value]:
    return [new for _, _, new in candidate.writes if new is not GONE and new is not None]


def _listed_walk(candidate: Candidate) -> Walk | None:
    path: dict[Any, Square] = {}
    jumps, longest, start, comes_back = [], 0, None, False
    latest: dict[Square, int] = {}
    for index, _, new in candidate.writes:
        if type(index) is int and is_cell(new) and (square := _square(new, 0)):
            comes_back |= (at := latest.get(square, index)) < index and path[at] == square
            path[index], latest[square], start = square, index, start or square
            longest = max(longest, index + 1)
            if index - 1 in path:
                jumps.append((path[index - 1], square))
    return Walk(start, jumps, longest, comes_back=comes_back) if start and jumps else None


def _numbered_walk(candidate: Candidate, width: int) -> Walk | None:
    """It begins when 1 or 2 is written, and just one square holds the number before."""
    contents: Contents = {}
    for index, (key, old, new) in enumerate(candidate.writes):
        if type(new) is int and new in (1, 2) and old != new - 1:
            before = [
                one for one, held in contents.items() if type(held) is int and held == new - 1
            ]
            if len(before) == 1 and (start := _square(before[0], width)):
                if old is GONE and candidate.shape != "dict":
                    return None
                squares = {_square(one, width) or start: held for one, held in contents.items()}
                blocked = {one for one, held in squares.items() if held != old} - {start}
                walk = Walk(start, [], 1, new - 1, old, width)
                if old is not GONE:
                    walk = walk._replace(squares=frozenset(squares), blocked=frozenset(blocked))
                return _walked_on(walk, new - 1, candidate.writes[index:])
        write(contents, key, new)
    return None


def _walked_on(walk: Walk, first: int, writes: Sequence[tuple[Value, Value, Value]]) -> Walk | None:
    """Most numbers must follow on from the one before, as the distances of a flood do not."""
    holders, puts = {first: walk.start}, Counter[bool]()
    latest = highest = first
    for key, old, new in writes:
        if type(new) is int and new >= first and new != walk.free:
            if not (square := _square(key, walk.width)):
                return None
            if new - 1 in holders:
                walk.jumps.append((holders[new - 1], square))
            puts[new == latest + 1] += 1
            holders[new], latest, highest = square, new, max(highest, new)
        elif type(old) is int:
            latest = min(latest, old - 1)
            holders.pop(old, None)
    return walk._replace(longest=highest - first + 1) if puts[True] > puts[False] else None


def _square(key: Any, width: int) -> Square | None:
    if is_cell(key):
        return key[0], key[1]
    return divmod(key, width) if width and type(key) is int else None


def _box(squares: Iterable[Square]) -> tuple[int, int, int, int]:
    """The top row, the left column, and how many there are of each."""
    rows, columns = zip(*squares, strict=True)
    return min(rows), min(columns), max(rows) - min(rows) + 1, max(columns) - min(columns) + 1


def _area(squares: Iterable[Square]) -> int:
    _, _, rows, columns = _box(squares)
    return rows * columns
