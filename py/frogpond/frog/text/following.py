"""Follows tokens over a board, as far as they are legal."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from frogpond.frog.boards.board import Board, Cell
from frogpond.frog.boards.position import Position
from frogpond.words import say


class Marked(NamedTuple):
    verdict: Literal["tour", "partial", "illegal"]
    # As far as the tokens are legal.
    position: Position
    reason: str
    as_asked: bool = False
    # For an illegal grid: the cells concerned, with the one at fault last,
    culprits: tuple[Cell, ...] = ()
    # and all the tokens from the first bad one on, counted from 1.
    strays: tuple[tuple[Cell, int], ...] = ()
    # How something doubtful was read. The reason ends with it too.
    note: str = ""

    @property
    def fingerprint(self) -> int | None:
        """The same for grids with the same tokens, however they were printed."""
        return hash((self.position, frozenset(self.strays))) if self.position.path else None

    def noting(self, note: str) -> "Marked":
        return self._replace(reason=f"{self.reason} {note}", note=f"{self.note} {note}".lstrip())


def follow(board: Board, tokens: Iterable[tuple[Cell, int]], first: int = 1) -> Marked:
    where: dict[int, list[Cell]] = {}
    for cell, token in tokens:
        where.setdefault(token, []).append(cell)
    path: dict[Cell, int] = {}
    here = None
    for token in range(first, first + len(where)):
        cells = where.get(token, ())
        if len(cells) != 1 or cells[0] in path or not _leads(board, here, cells[0]):
            reason, culprits = _fault(board, where, path, token)
            strays = tuple((cell, n + 1 - first) for n in where if n >= token for cell in where[n])
            return Marked("illegal", Position(board, tuple(path)), reason, False, culprits, strays)
        path[here := cells[0]] = token
    position = Position(board, tuple(path))
    if position.won:
        return Marked("tour", position, say("A legal tour of the {size} board.", size=board.size))
    message = "Legal so far: {n:,} of {pads:,} pads hold a token."
    return Marked("partial", position, say(message, n=len(path), pads=board.pad_count))


def _leads(board: Board, here: Cell | None, there: Cell) -> bool:
    return here is None or board.direction(here, there) is not None


def _fault(
    board: Board, where: dict[int, list[Cell]], path: dict[Cell, int], token: int
) -> tuple[str, tuple[Cell, ...]]:
    here = next(reversed(path), None)

    def fit(cell: Cell, token: int) -> int:
        """With how many of the tokens before and after it the cell agrees."""
        beside = (where.get(token - 1, ())[:8], where.get(token + 1, ())[:8])
        return sum(any(_leads(board, other, cell) for other in others) for others in beside)

    if token not in where:
        twice = ((cell, n) for n, cells in where.items() if len(cells) > 1 for cell in cells)
        for cell, found in twice:
            if (
                fit(cell, token) == 1 + (here is not None) > fit(cell, found) - 1
                and cell not in path
            ):
                message = "Token {token} is missing: {cell} holds a second {found} in its place."
                return say(message, token=token, found=found, cell=board.name(cell)), (cell,)
        found = min(later for later in where if later > token)
        message = "Token {token} is missing: the next is {found}, at {cell}."
        cell = where[found][0]
        return say(message, token=token, found=found, cell=board.name(cell)), (cell,)
    cells = sorted(
        where[token], key=lambda cell: (not _leads(board, here, cell), -fit(cell, token))
    )
    a, b = board.name(cells[0]), board.name(cells[-1])
    if len(cells) > 1:
        message = "Token {token} is there more than once: at {a} and at {b}."
        reason = say(message, token=token, a=a, b=b)
        if fit(cells[0], token) > fit(cells[-1], token):
            reason += " " + say("The one at {cell} is astray.", cell=b)
    elif cells[0] in path or here is None:
        message = "Token {token} goes to {cell}, which already holds token {earlier}."
        reason = say(message, token=token, cell=b, earlier=path[cells[0]])
    else:
        message = "Token {before} at {a} to token {token} at {b} is not a jump. {rule}"
        rule = board.piece.rule
        reason = say(message, before=token - 1, token=token, a=board.name(here), b=b, rule=rule)
    return reason, tuple(cells)
