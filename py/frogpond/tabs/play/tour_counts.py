"""“Count tours”: how many begin on each pad, exactly if that is quick, or else as an estimate."""

import math
from collections.abc import Callable
from random import Random

from frogpond.frog.boards.board import Board
from frogpond.frog.boards.position import Position
from frogpond.frog.solving.counting import Counts, TooBigToCount, count_tours
from frogpond.frog.solving.estimating import Estimator
from frogpond.jobs import Job, within
from frogpond.tabs.play.coach import Coach, Finding
from frogpond.ui.status import StatusBar
from frogpond.words import counted, say

# Enough for 6×6 with eight directions, in seconds and in a phone's memory.
MAX_WIDTH = 10
MAX_PADS = 42
# With more pads than that.
MAX_WIDTH_OF_LONG_PONDS = 8

# An estimate stops by itself at this standard error, or after this long.
SHARP_ENOUGH = 0.01
MOST_SECONDS = 60
# Time to read it, or to hear it read.
SECONDS_BETWEEN_UPDATES = 2


def count(status: StatusBar, board: Board, seed: int, empty_board: Callable[[], Coach]) -> None:
    """`empty_board` turns to the board without its tokens, where the result is shown."""

    def show(counts: Counts | None) -> None:
        if counts is not None:
            _show_counts(empty_board(), counts)
            return
        estimator = Estimator(Position(board), Random(seed))
        coach = empty_board()
        job = within(MOST_SECONDS, status.now, _sharpen(coach, estimator))
        coach.think(job, say("Estimating…"), lambda _: _show_estimate(coach, estimator))
        coach.status.tell(say("There are too many paths to count. Estimating…"))

    status.begin(_exact_counts(board), say("Counting tours…"), show)
    status.tell(say("Counting tours…"))


def _exact_counts(board: Board) -> Job[Counts | None]:
    width = MAX_WIDTH if board.pad_count <= MAX_PADS else MAX_WIDTH_OF_LONG_PONDS
    try:
        return (yield from count_tours(Position(board), per_start=True, max_width=width))
    except TooBigToCount:
        return None


def _sharpen(coach: Coach, estimator: Estimator) -> Job[None]:
    now, shown_at = coach.status.now, -math.inf
    while not (estimator.is_ready and estimator.relative_error <= SHARP_ENOUGH):
        yield from estimator.run()
        if estimator.is_ready and now() - shown_at >= SECONDS_BETWEEN_UPDATES:
            shown_at = now()
            _show_estimate(coach, estimator)


def _show_counts(coach: Coach, counts: Counts) -> None:
    if coach.game.board.closed:
        one, many = "One closed tour.", "{n:,} closed tours, each through every pad."
    else:
        one, many = "One tour.", "{n:,} tours in all. Each pad shows how many start there."
    caption = counted(counts.tours, one, many) if counts.tours else say("This board has no tour.")
    coach.finding = Finding(notes=counts.per_start, heat=counts.per_start, caption=caption)
    coach.status.tell(caption)


def _show_estimate(coach: Coach, estimator: Estimator) -> None:
    """Pads get no numbers: each one's share is far less sure than the total."""
    board, estimate, heat = coach.game.board, estimator.estimate, estimator.per_start
    if estimator.is_exact:
        _show_counts(coach, Counts(int(estimate.low), heat))
        return
    caption, spoken = str(estimate), ""
    if heat:
        caption += " " + say("More seem to start where the squares are larger.")
        hottest = board.name(max(heat, key=heat.__getitem__))
        spoken = say("The largest is on {cell}.", cell=hottest)
    coach.finding = Finding(heat=heat, caption=caption)
    coach.status.tell(caption, spoken=spoken)
