"""Exact counts beside Graphillion and the recorded ones, and estimates. Times are CPU time."""

import time
from random import Random

from frogpond.frog.boards.board import Board
from frogpond.frog.boards.pieces import KNIGHT
from frogpond.frog.boards.position import Position
from frogpond.frog.solving.counting import count_tours
from frogpond.frog.solving.estimating import Estimator
from frogpond.jobs import finish
from tests.truth import recorded
from tools.bench.figures import cpu_timed, report

# OEIS A165134.
KNIGHTS_TOURS_OF_8X8 = 19_591_828_170_979_904


def run() -> None:
    beside_graphillion(Board(5, 6))
    seven_by_seven()
    estimates()


def beside_graphillion(board: Board) -> None:
    """It takes a minute for 6×6, and runs out of 8 GB on 7×7."""
    seconds, ours = cpu_timed(lambda: finish(count_tours(Position(board))).tours)
    peers_seconds, theirs = cpu_timed(count_with_graphillion, board)
    report(f"All tours of {board.size}", seconds, "s")
    report("  Graphillion", peers_seconds, "s")
    report("  times faster", peers_seconds / seconds, at_least=1)
    report("  difference between the counts", abs(ours - theirs), at_most=0)


def count_with_graphillion(board: Board) -> int:
    from graphillion import GraphSet

    GraphSet.set_universe([(a, b) for a in board.pads() for b in board.neighbours[a] if a < b])
    paths: int = GraphSet.paths(is_hamilton=True).len()
    return 2 * paths


def seven_by_seven() -> None:
    truth, board = recorded("frog-truth.json")["frog_counts"]["7x7"], Board(7, 7)
    seconds, total = cpu_timed(lambda: finish(count_tours(Position(board))).tours)
    report("All tours of 7×7", seconds, "s", at_most=12)
    closed = finish(count_tours(Position(Board(7, 7, closed=True))))
    starts = finish(count_tours(Position(board), per_start=True)).per_start
    found = [total, closed.tours, *(starts[cell] for cell in board.pads())]
    per_start = [count for row in truth["per_start"] for count in row]
    expected = [truth["total_directed"], truth["closed_undirected"], *per_start]
    wrong = sum(a != b for a, b in zip(found, expected, strict=True))
    report("  wrong, of 51 counts", wrong, at_most=0)


def estimates() -> None:
    for side, target in ((10, 10), (12, None)):
        estimator = Estimator(Position(Board(side, side)), Random(0))
        finish(estimator.run_for(10, time.process_time))
        error = 100 * estimator.relative_error
        report(f"Standard error for {side}×{side}, after 10 s", error, "%", at_most=target)
    board, held = Board(8, 8, piece=KNIGHT), 0
    for seed in range(200):
        found = finish(Estimator(Position(board), Random(seed)).run_for(0, time.process_time))
        held += found.low <= KNIGHTS_TOURS_OF_8X8 <= found.high
    report("First intervals that hold the knight’s 8×8, of 200", held, at_least=180)
