"""Finds where a search began to go round in a circle."""

from bisect import bisect_left
from collections.abc import Sequence

LONGEST_ROUND = 2_000
LEAST_ROUNDS = 20
# So many moves are compared first, which rules out nearly every period.
GLANCE = 32


def first_repeat(moves: Sequence[object], least_steps: int) -> int | None:
    """If the moves end in one round made over and over, the index of its first repeated push."""
    for period in range(2, min(LONGEST_ROUND, len(moves) // LEAST_ROUNDS) + 1, 2):
        needed = max(least_steps, LEAST_ROUNDS * period)
        ends_alike = moves[-GLANCE:] == moves[-GLANCE - period : -period]
        if ends_alike and needed <= len(moves) and _repeats(moves, period, needed):
            second_round = len(moves) - _longest_stretch(moves, period, needed) + period
            return next((i for i in range(second_round, len(moves)) if moves[i]), None)
    return None


def _longest_stretch(moves: Sequence[object], period: int, at_least: int) -> int:
    lengths = range(at_least, len(moves) + 1)
    return lengths[bisect_left(lengths, True, key=lambda n: not _repeats(moves, period, n)) - 1]


def _repeats(moves: Sequence[object], period: int, length: int) -> bool:
    """Whether that many of the last moves are one round of that period, over and over."""
    return moves[-length:-period] == moves[period - length :]
