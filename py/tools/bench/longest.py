"""Longest paths on ponds with no tour and in lost 10×10 games, beside OR-tools CP-SAT."""

import time
from collections.abc import Callable
from itertools import count, islice
from random import Random

from frogpond.frog.boards.board import Board
from frogpond.frog.boards.position import Position
from frogpond.frog.solving.longest import longest
from frogpond.jobs import finish
from tools.bench import cp_sat
from tools.bench.figures import cpu_timed, percentile, report
from tools.bench.solver_work import verdict_of

CASES = 300
SECONDS = 2


def holed_pond(luck: Random) -> Position:
    rows, columns = luck.randint(6, 12), luck.randint(6, 12)
    holes = luck.sample(range(rows * columns), int(rows * columns * luck.uniform(0.05, 0.3)))
    board = Board(rows, columns, frozenset(holes))
    return Position(board, (luck.choice(list(board.pads())),))


def long_game(luck: Random) -> Position:
    """Of 50 to 80 tokens, with a jump left, by a player who sometimes minds the exits."""
    while True:
        game, care = Position(Board(10, 10), (luck.randrange(100),)), luck.random()
        for _ in range(luck.randint(49, 79)):
            if jumps := [pad for pad in game.legal_jumps() if game.exits(pad)]:
                tightest = min(jumps, key=lambda pad: len(game.exits(pad)))
                game = game.jump(tightest if luck.random() < care else luck.choice(jumps))
        if len(game.path) >= 50 and jumps:
            return game


def lost(make: Callable[[Random], Position], cases: int) -> list[Position]:
    made = (make(Random(seed)) for seed in count())
    return list(islice((p for p in made if verdict_of(p)[1] == "impossible"), cases))


def run() -> None:
    for name, make in (("Ponds with holes", holed_pond), ("Lost games", long_game)):
        cases = lost(make, CASES)
        ours = [cpu_timed(finish, longest(p, SECONDS, time.process_time)) for p in cases]
        theirs = [cp_sat.most_tokens(position) for position in cases]
        wrong = sum(
            most is not None and not len(found.path) <= most <= found.most
            for (_, found), (_, most) in zip(ours, theirs, strict=True)
        )
        median, peer = (1000 * percentile([s for s, _ in runs], 0.5) for runs in (ours, theirs))
        proved = 100 * sum(found.proved for _, found in ours) / CASES
        print(name)
        report(f"  at odds with CP-SAT, of {CASES}", wrong, at_most=0)
        report("  median", median, "ms")
        report("  median, times faster than CP-SAT", peer / median, at_least=1)
        report(f"  proved within {SECONDS} s", proved, "%", at_least=99)
