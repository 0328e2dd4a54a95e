"""The timed work of the solver benchmark, which runs unchanged on CPython and in Pyodide."""

import json
import sys
import time
import tracemalloc
from random import Random
from typing import Any

from frogpond.backtrack.stepping import Search
from frogpond.frog.boards.board import Board
from frogpond.frog.boards.position import Position
from frogpond.frog.searching.bitboards import FastFrog, pruning
from frogpond.frog.solving import tiling
from frogpond.frog.solving.counting import count_tours
from frogpond.frog.solving.verdict import decide
from frogpond.jobs import finish
from tests.cases import recorded_cases
from tests.truth import described, is_tour
from tools.bench.figures import cpu_timed, timed

# Seconds taken, and the answer.
Timed = tuple[float, str]


def careful_game(luck: Random) -> Position:
    """A player who avoids leaving any pad with fewer than two ways, for as long as they can."""
    position = Position(Board(10, 10), (luck.randrange(100),))
    for _ in range(luck.randint(20, 65)):
        moves = [position.jump(cell) for cell in position.legal_jumps()]
        safe = [move for move in moves if move.legal_jumps() and cramped_pads(move) < 2]
        position = luck.choice(safe) if safe else position
    return position


def cramped_pads(position: Position) -> int:
    ways, board = position.free | 1 << position.path[-1], position.board
    free = [pad for pad in board.pads() if position.free >> pad & 1]
    return sum((board.reach[pad] & ways).bit_count() < 2 for pad in free)


def holed_pond(luck: Random) -> Position:
    """No pad with fewer than two neighbours, which would make it too easy."""
    while True:
        rows, columns = luck.randint(6, 12), luck.randint(6, 12)
        holes = luck.sample(range(rows * columns), int(rows * columns * luck.uniform(0.05, 0.3)))
        board = Board(rows, columns, frozenset(holes))
        if all(len(board.neighbours[pad]) > 1 for pad in board.pads()):
            return Position(board, (luck.choice(list(board.pads())),))


def case_sets() -> dict[str, list[Position]]:
    luck = Random(2)
    fresh = [careful_game(luck) for _ in range(200)] + [holed_pond(luck) for _ in range(100)]
    return {"recorded": [position for position, _ in recorded_cases()], "fresh": fresh}


def verdict_of(position: Position) -> Timed:
    seconds, verdict = cpu_timed(finish, decide(position, 20, time.process_time))
    places = [position.board.place(cell) for cell in verdict.tour]
    assert not places or is_tour(places, *described(position)[1:])
    return seconds, verdict.answer


def tour_seconds(side: int) -> float:
    return min(timed(finish, tiling.tour(Board(side, side), 0))[0] for _ in range(3))


def seconds_per_enumerated_tour(board: Board) -> float:
    """From one start, with dead-end pruning, for ten seconds."""
    search, tours, began = Search(FastFrog(Position(board, (0,)), pruning)), 0, time.perf_counter()
    while (seconds := time.perf_counter() - began) < 10:
        search.run(10_000)
        tours += search.solved
    return seconds / tours


def measure() -> dict[str, Any]:
    first_tour, _ = verdict_of(Position(Board(30, 30), (0,)))
    tracemalloc.start()
    finish(tiling.tour(Board(1000, 1000), 0))
    extra_bytes = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    six = Board(6, 6)
    counting, counts = timed(finish, count_tours(Position(six), per_start=True))
    return {
        "verdicts": {name: [verdict_of(p) for p in cases] for name, cases in case_sets().items()},
        "tour": {"30": first_tour, "316": tour_seconds(316), "1000": tour_seconds(1000)},
        "extra_mb": extra_bytes / 1e6,
        "counting": counting,
        "enumerating": seconds_per_enumerated_tour(six) * counts.tours,
    }


if __name__ == "__main__":
    json.dump(measure(), sys.stdout)
    print()
