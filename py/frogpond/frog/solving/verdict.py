"""Can this position be finished, and if not, which jump lost it?

Every answer but "undecided" comes with its proof.
"""

from collections.abc import Sequence
from random import Random
from typing import Literal, NamedTuple

from frogpond.errors import BadInput
from frogpond.frog.boards.board import MAX_PLAY_SIDE, Board, Cell
from frogpond.frog.boards.position import Position
from frogpond.frog.solving import tiling
from frogpond.frog.solving.prover import Prover
from frogpond.frog.solving.reasons import Reason, reason_from_any_start, visible_reason
from frogpond.frog.solving.rotations import tour_by_rotations
from frogpond.jobs import Clock, Job, within
from frogpond.words import say

FIRST_CONFLICT_BUDGET = 12
BUDGET_GROWTH = 1.3

MAX_UNDECIDED = 2


class Verdict(NamedTuple):
    answer: Literal["solvable", "impossible", "undecided"]
    # From token 1, when solvable.
    tour: Sequence[Cell] = ()
    reason: Reason = Reason("")


def decide(position: Position, seconds: float, clock: Clock) -> Job[Verdict]:
    verdict = yield from within(seconds, clock, prove(position))
    message = "No answer after {seconds:g} s of searching. It may or may not be possible."
    return verdict or Verdict("undecided", reason=Reason(say(message, seconds=seconds)))


def prove(position: Position) -> Job[Verdict]:
    """Goes on for as long as it takes."""
    board, path = position.board, position.path
    if position.won:
        return Verdict("solvable", path)
    if len(path) <= 1 and tiling.covers(board):
        return Verdict("solvable", (yield from tiling.tour(board, path[0] if path else 0)))
    require_searchable(board)
    found = yield from (_search(position) if path else _from_any_start(position))
    return (
        Verdict("impossible", reason=found)
        if isinstance(found, Reason)
        else Verdict("solvable", found)
    )


def require_searchable(board: Board) -> None:
    if max(board.rows, board.columns) > MAX_PLAY_SIDE:
        message = (
            "{size} is too big to search: the limit is {limit}×{limit}. Larger boards must be"
            " frog rectangles with both sides at least 5, no holes, and no token but the start."
        )
        raise BadInput(say(message, size=board.size, limit=MAX_PLAY_SIDE))


def _search(position: Position) -> Job[Sequence[Cell] | Reason]:
    """Takes turns between a method that finds tours fast and one that can also prove."""
    if reason := visible_reason(position):
        return reason
    yield None
    rng = Random(0)
    prover = Prover(position, rng)
    if reason := prover.first_look():
        return reason
    budget = float(FIRST_CONFLICT_BUDGET)
    while True:
        yield None
        rotations = position.pads_left**2 // 100 + int(budget)
        if tour := (yield from tour_by_rotations(position, rotations, rng)):
            return tour
        if found := (yield from prover.attempt(int(budget))):
            return found
        budget *= BUDGET_GROWTH


def _from_any_start(position: Position) -> Job[Sequence[Cell] | Reason]:
    board = position.board
    if reason := reason_from_any_start(board):
        return reason
    starts = sorted(board.pads(), key=lambda pad: len(board.neighbours[pad]))
    fewest_jumps = len(board.neighbours[starts[0]])
    # One start settles a closed tour, which passes through every pad, or a pond with a lone pad.
    if board.closed or not fewest_jumps:
        verdict = yield from prove(position.jump(starts[-1]))
        return verdict.tour or verdict.reason
    for start in starts:
        verdict = yield from prove(position.jump(start))
        if verdict.tour:
            return verdict.tour
        if fewest_jumps == 1:
            message = "{cell} has only one jump, so a tour may as well start there. {reason}"
            text = say(message, cell=board.name(start), reason=verdict.reason.text)
            return verdict.reason._replace(text=text)
        yield None
    return Reason(say("No start leads to a tour: each one was ruled out."))


class PostMortem(NamedTuple):
    """With `safe` tokens the game is proved winnable (-1: never), and with `lost` proved lost.

    They are next to each other unless some search ran out of time.
    """

    safe: int
    safe_verdict: Verdict | None
    lost: int
    lost_verdict: Verdict


def post_mortem(game: Position, lost: Verdict, seconds: float, clock: Clock) -> Job[PostMortem]:
    """Bisect: once a game is lost it stays lost. `seconds` is for each position tried."""
    found = PostMortem(-1, None, len(game.path), lost)
    undecided: set[int] = set()
    while unknown := [n for n in range(found.safe + 1, found.lost) if n not in undecided]:
        tokens = unknown[len(unknown) // 2]
        verdict = yield from decide(game.rewound(tokens), seconds, clock)
        if verdict.answer == "solvable":
            found = found._replace(safe=tokens, safe_verdict=verdict)
        elif verdict.answer == "impossible":
            found = found._replace(lost=tokens, lost_verdict=verdict)
        elif len(undecided) < MAX_UNDECIDED:
            undecided.add(tokens)
        else:
            break
    return found
