"""“Count tours”: how many begin on each pad."""

from collections.abc import Callable

from frogpond.errors import BadInput
from frogpond.frog.boards.board import Board
from frogpond.frog.boards.position import Position
from frogpond.frog.solving.counting import Counts, count_tours
from frogpond.tabs.play.coach import Finding
from frogpond.ui.status import StatusBar
from frogpond.words import counted, say

# Enough for 6×6 with eight directions, in seconds and in a phone's memory.
MAX_WIDTH = 10
MAX_PADS = 42


def count(status: StatusBar, board: Board, show: Callable[[Finding, str], None]) -> None:
    def report(counts: Counts) -> None:
        if board.closed:
            one, many = "One closed tour.", "{n:,} closed tours, each through every pad."
        else:
            one, many = "One tour.", "{n:,} tours in all. Each pad shows how many start there."
        show(Finding(notes=counts.per_start, is_heat=True), counted(counts.tours, one, many))

    if board.pad_count > MAX_PADS:
        message = (
            "{size} is too big to count here. The page counts up to 6×6,"
            " and “frogpond count” up to 7×7."
        )
        raise BadInput(say(message, size=board.size))
    job = count_tours(Position(board), per_start=True, max_width=MAX_WIDTH)
    status.begin(job, say("Counting tours…"), report)
    status.tell(say("Counting tours…"))
