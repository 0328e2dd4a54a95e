"""The boards on which a piece's solvers are tried, and the work that each is allowed.

Nothing is asked that plain backtracking cannot do in every order of the jumps. The most pushes
that any order can take is worked out exactly, and the work allowed follows from it.
"""

from typing import NamedTuple

from frogpond.errors import BadInput
from frogpond.frog.boards.board import Board, Cell
from frogpond.frog.boards.pieces import Piece
from frogpond.frog.boards.position import Position
from frogpond.frog.solving.counting import orbits
from frogpond.frog.solving.reasons import visible_reason
from frogpond.frog.solving.verdict import prove
from frogpond.jobs import Job
from frogpond.words import say

TOUR_SIDES = (5, 4, 6, 3)
LARGER_SIDES = (4, 5, 6, 7, 8, 10, 15, 20, 30)
KINDS_OF_START = 3
MOST_PUSHES = 250_000
MOST_STATES = 600_000
STATES_AT_A_TIME = 2_000
# For setting up, and for each jump tried and each cell looked over at a push.
WORK_TO_BEGIN, WORK_FOR_A_JUMP, WORK_FOR_A_CELL = 200_000, 80, 10
# A larger field is for a solver that hardly ever goes back.
WORK_FOR_A_LARGER_CELL = 1_200
TOKENS_ON_A_WIDER_FIELD = 4
# A search that goes back to this many tokens or more has not merely started again.
DEEP = 3


class Case(NamedTuple):
    """What a solver is asked. With no `tokens`, it is a tour."""

    board: Board
    start: Cell
    work: int
    tokens: int | None = None


class Cases(NamedTuple):
    # From different starts of one board.
    tours: list[Case]
    # From each start of a small board, the longest path that there is.
    longest: list[Case]
    no_tours: list[Case]
    # One token more than the longest path has.
    no_paths: list[Case]
    # Whether a search must go back, and not only to its start, before it gives one of those up.
    must_go_back: bool
    # A short path, from the far side of a board that is wider than the tours'.
    wider: list[Case]
    # Tours that are beside the score.
    larger: list[Case]


class Effort(NamedTuple):
    finds: bool
    pushes: int
    forks_deep: bool


_KNOWN: dict[Piece, Cases] = {}


def cases_for(piece: Piece) -> Job[Cases]:
    """Raises BadInput if the piece has no board that will do."""
    if piece not in _KNOWN:
        _KNOWN[piece] = yield from _cases(piece)
    return _KNOWN[piece]


def _cases(piece: Piece) -> Job[Cases]:
    for side in TOUR_SIDES:
        if tours := (yield from _tours(Board(side, side, piece=piece))):
            break
    else:
        message = (
            "The piece {piece} cannot be graded: it has no square field on which plain"
            " backtracking is sure to find a tour in good time. Choose other jumps."
        )
        raise BadInput(say(message, piece=piece.word or piece.name))
    longest, no_tours, no_paths, must_go_back = [], [], [], False
    small = Board(4, 4, piece=piece) if side > 4 else Board(3, 3, piece=piece)
    for starts in orbits(small):
        start, tokens = min(starts), 1
        while (effort := (yield from _effort(small, start, tokens + 1))) and effort.finds:
            tokens += 1
        if effort:
            work = _work(small, effort.pushes)
            longest += [Case(small, one, work, tokens) for one in sorted(starts) if tokens > 1]
            if tokens < small.area:
                no_tours.append(Case(small, start, work))
                no_paths.append(Case(small, start, work, tokens + 1))
                must_go_back |= effort.forks_deep
    for tiny in (Board(n, n, piece=piece) for n in range(small.rows - 1, 1, -1)):
        if (effort := (yield from _effort(tiny, 1, tiny.area))) and not effort.finds:
            no_tours.append(Case(tiny, 1, _work(tiny, effort.pushes)))
    wider = yield from _wider(Board(side + 2, side + 2, piece=piece))
    larger = yield from _larger(piece, side)
    return Cases(tours, longest, no_tours, no_paths, must_go_back, wider, larger)


def _tours(board: Board) -> Job[list[Case]]:
    """From a corner if it can be done, from the middle outwards, and across from the first."""
    corners, *others = orbits(board)
    found: list[list[Case]] = []
    for starts in (corners, *reversed(others)):
        if len(found) < KINDS_OF_START and not visible_reason(Position(board, (min(starts),))):
            effort = yield from _effort(board, min(starts), board.area)
            if effort and effort.finds:
                work = _work(board, effort.pushes)
                found.append([Case(board, start, work) for start in sorted(starts)])
            elif not (effort or found):
                break
    if not found:
        return []
    first, *mirrors = found[0]
    return [first, *(cases[-1] for cases in found[1:]), *mirrors[-1:]]


def _wider(board: Board) -> Job[list[Case]]:
    """There is one more jump to make, for a frog that marks a cell only as it leaves."""
    start = board.area - 2
    effort = yield from _effort(board, start, TOKENS_ON_A_WIDER_FIELD + 1)
    if not (effort and effort.finds):
        return []
    return [Case(board, start, _work(board, effort.pushes), TOKENS_ON_A_WIDER_FIELD)]


def _larger(piece: Piece, side: int) -> Job[list[Case]]:
    """Only the first is proved to have a tour, since a wrong answer to it costs a point."""
    larger: list[Case] = []
    for board in (Board(n, n, piece=piece) for n in LARGER_SIDES if n > side):
        if larger or (yield from prove(Position(board, (0,)))).answer == "solvable":
            larger.append(Case(board, 0, WORK_FOR_A_LARGER_CELL * board.area))
        elif board.rows > side + 1:
            break
    return larger


def _work(board: Board, pushes: int) -> int:
    a_push = WORK_FOR_A_JUMP * len(board.piece.jumps) + WORK_FOR_A_CELL * board.area
    return WORK_TO_BEGIN + pushes * a_push


class _Pause(Exception):
    pass


def _effort(board: Board, start: Cell, tokens: int) -> Job[Effort | None]:
    """Of the unluckiest search, which at each cell tries all the hopeless jumps first.

    None if that is too much to ask, or to work out.
    """
    near, area = board.neighbours, board.area
    # The pushes from each state on, negated if the search succeeds from there.
    known: dict[int, int] = {}
    pause_at, most_wasted, forks_deep = 0, 0, False

    def pushes(here: Cell, eaten: int, count: int) -> int:
        nonlocal most_wasted, forks_deep
        if count == tokens:
            return -1
        wasted, onward, ways = 1, 0, 0
        for there in near[here]:
            if not eaten >> there & 1:
                ways += 1
                after = eaten | 1 << there
                more = known.get(after * area + there) or pushes(there, after, count + 1)
                if more > 0:
                    wasted += more
                elif more < onward:
                    onward = more
        known[eaten * area + here] = result = onward - wasted if onward else wasted
        if ways > 1:
            most_wasted, forks_deep = max(most_wasted, wasted), forks_deep or count >= DEEP
        if len(known) > pause_at:
            raise _Pause
        return result

    while len(known) < MOST_STATES and most_wasted < MOST_PUSHES:
        pause_at = len(known) + STATES_AT_A_TIME
        try:
            most = pushes(start, 1 << start, 1)
        except _Pause:  # What is known stays known, so going down again is quick.
            yield None
        else:
            return Effort(most < 0, abs(most), forks_deep) if abs(most) < MOST_PUSHES else None
    return None
