"""Estimated tour counts, by sequential Monte Carlo.

A run grows all paths one jump at a time. When they outnumber its population it thins them at
random, sparing the promising ones, and the survivors stand in for the rest. So each run is right
on average, whatever is taken for promise, and the scatter of independent runs gives the interval.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import islice, pairwise
from random import Random
from typing import NamedTuple

from frogpond.errors import BadInput
from frogpond.frog.boards.board import MAX_PLAY_SIDE, Cell, cells_of
from frogpond.frog.boards.position import Position
from frogpond.frog.solving.counting import orbits
from frogpond.frog.solving.reasons import visible_reason
from frogpond.frog.solving.verdict import Verdict, prove
from frogpond.jobs import Clock, Job
from frogpond.words import counted, say

MAX_PADS = 144
# Each run has this many more paths than the last: the first answer is quick, and later ones sharp.
POPULATION_STEP = 32
MAX_POPULATION = 20_000
MIN_RUNS = 8
PATHS_PER_SLICE = 256
# Counts below this survive the rounding of floats.
MAX_EXACT = 1e11

# A path's promise guesses in how many ways it can go on. It has a factor for each free pad: the
# pairs of ways in and out, to this power; and one for each pad that the tour is free to end on.
EXPONENT = 0.4
WORTH_AS_AN_END = 0.1

# All that matters of a path: its free pads, the frog, and how many more dead ends it can afford.
State = tuple[int, Cell, int]
# For each, its promise times the number of paths that it stands for.
Paths = dict[State, float]


class Estimate(NamedTuple):
    """A number of tours and its 95% interval. `tours` is None if the sample held none."""

    tours: float | None
    low: float
    high: float

    def __str__(self) -> str:
        if self.tours is None:
            if self.low:
                return say("No estimate yet: there are tours, but the sample has met none.")
            return say("No estimate yet: the sample has met no tour. There may or may not be one.")
        if not self.tours:
            return say("No estimate is needed: it is proved that there is no tour.")
        if self.low == self.high:
            one = "No estimate is needed: there is exactly one tour."
            many = "No estimate is needed: there are exactly {n:,} tours."
            return counted(int(self.tours), one, many)
        message = "Estimate: about {tours} tours, with a 95% interval from {low} to {high}."
        low, high = _rounded(self.low, math.floor), _rounded(self.high, math.ceil)
        return say(message, tours=_rounded(self.tours, round), low=low, high=high)


def can_estimate(position: Position) -> bool:
    board = position.board
    return position.pads_left <= MAX_PADS and max(board.rows, board.columns) <= MAX_PLAY_SIDE


class Estimator:
    """Estimates what `count_tours` counts, more sharply with each run."""

    def __init__(self, position: Position, rng: Random) -> None:
        board = position.board
        if not can_estimate(position):
            message = (
                "This {size} board is too big to count, or even to estimate: the limit is {pads}"
                " free pads, as on 12×12, and {side} cells a side."
            )
            raise BadInput(say(message, size=board.size, pads=MAX_PADS, side=MAX_PLAY_SIDE))
        self._position, self._sampler = position, _Sampler(position, rng)
        self._populations: list[int] = []
        self._totals: list[float] = []
        self._ends: Counter[Cell] = Counter()
        self._exact: int | None = None
        self._verdict = Verdict("undecided")
        self._proof = self._prove()

    @property
    def runs(self) -> int:
        return len(self._totals)

    @property
    def is_exact(self) -> bool:
        return self._exact is not None

    @property
    def is_ready(self) -> bool:
        """Fewer runs say too little about their own scatter."""
        return self.is_exact or self.runs >= MIN_RUNS

    @property
    def estimate(self) -> Estimate:
        """To be asked for once it is ready."""
        if self._exact is not None:
            return Estimate(self._exact, self._exact, self._exact)
        if not any(self._totals):
            return Estimate(None, int(self._verdict.answer == "solvable"), math.inf)
        # The runs lean to the right, so the interval is symmetric in ratio, not in difference.
        mean = self._mean
        ratio = math.exp(_student_t(self._effective_runs - 1) * self.relative_error)
        return Estimate(max(1, mean), max(1, mean / ratio), max(1, mean) * ratio)

    @property
    def relative_error(self) -> float:
        """The standard error, as a share of the estimate."""
        if self.is_exact or not any(self._totals):
            return 0 if self.is_exact else math.inf
        mean, paths = self._mean, sum(self._populations)
        runs = zip(self._totals, self._populations, strict=True)
        scatter = math.hypot(*((total / mean - 1) * size / paths for total, size in runs))
        # Runs that agree may all have missed the same rare tours.
        return max(scatter / math.sqrt(1 - 1 / self._effective_runs), paths**-0.5)

    @property
    def per_start(self) -> dict[Cell, int]:
        """For open tours of an empty pond. As many start on a pad as end there."""
        if self._position.path or self._position.board.closed or not self._ends:
            return {}
        paths = sum(self._populations)
        return {
            pad: round(sum(self._ends[image] for image in images) / len(images) / paths)
            for images in orbits(self._position.board)
            for pad in images
        }

    def run(self) -> Job[None]:
        """One more run. While none has met a tour, the prover gets a turn as well."""
        population = min(POPULATION_STEP * (self.runs + 1), MAX_POPULATION)
        ends, is_whole = yield from self._sampler.run(population)
        total = sum(ends.values())
        if is_whole and total < MAX_EXACT:
            self._exact = round(total)
            self._populations, self._totals, self._ends = [], [], Counter()
        self._populations.append(population)
        self._totals.append(total)
        self._ends.update({end: tours * population for end, tours in ends.items()})
        if not (self.is_exact or any(self._totals)):
            yield from islice(self._proof, population)

    def run_for(self, seconds: float, clock: Clock) -> Job[Estimate]:
        """Until the time is up and the estimate is ready, or until it is exact."""
        began = clock()
        while not self.is_exact:
            for _ in self.run():
                spent = clock() - began
                if spent >= seconds and self.is_ready:
                    return self.estimate
                yield spent / seconds if spent < seconds else None
        return self.estimate

    @property
    def _mean(self) -> float:
        return sum(self._ends.values()) / sum(self._populations)

    @property
    def _effective_runs(self) -> float:
        return sum(self._populations) ** 2 / sum(size**2 for size in self._populations)

    def _prove(self) -> Job[None]:
        self._verdict = yield from prove(self._position)
        if self._verdict.answer == "impossible":
            self._exact = 0


class _Sampler:
    def __init__(self, position: Position, rng: Random) -> None:
        self.position, self.rng, board = position, rng, position.board
        self.is_cycle = board.closed and len(position.path) < 2
        if board.closed and not position.path:
            self.position = position.jump(min(board.pads(), key=lambda p: len(board.neighbours[p])))
        # A closed tour's way home is one more bit, which is never eaten.
        self.home = 1 << board.area
        self.by_home = board.reach[self.position.path[0]] if board.closed else 0
        self.ways = [
            reach | self.home * (self.by_home >> pad & 1) for pad, reach in enumerate(board.reach)
        ]
        self.exits = [
            [(pad, 1 << pad, self.ways[pad]) for pad in pads] for pads in board.neighbours
        ]
        most = len(board.piece.jumps) + 1
        self.promise = [max(1, math.comb(ways, 2)) ** EXPONENT for ways in range(most + 1)]
        self.loss = [fewer / more for fewer, more in pairwise(self.promise)]
        self.first: Paths | None = None

    def run(self, population: int) -> Job[tuple[dict[Cell, float], bool]]:
        """The tours that end on each pad, and whether no path was thinned out."""
        position, is_whole = self.position, True
        if not position.pads_left or position.board.pad_count == 1:
            landed = position.landed()
            return {landed.path[-1]: int(landed.won)}, True
        if self.first is None:
            self.first = yield from self._first_paths()
        paths = self.first
        for left in range(position.pads_left - (not position.path), 1, -1):
            is_whole &= len(paths) <= population
            survivors, paths = self._thinned(paths, population), {}
            while batch := list(islice(survivors, PATHS_PER_SLICE)):
                self._jump(batch, left, paths)
                yield None
        ends: dict[Cell, float] = defaultdict(float)
        for (free, _, spare), weight in paths.items():
            ends[free.bit_length() - 1] += weight / _freedom(1)[spare] / (1 + self.is_cycle)
        return ends, is_whole

    def _first_paths(self) -> Job[Paths]:
        position, board, paths = self.position, self.position.board, {}
        starts = [(position, 1)]
        if not position.path:
            starts = [(position.jump(min(pads)), len(pads)) for pads in orbits(board)]
        for start, copies in starts:
            yield None
            if not visible_reason(start):
                frog = start.path[-1]
                around = start.free | 1 << frog | self.home
                ways = [(self.ways[pad] & around).bit_count() for pad in cells_of(start.free)]
                spare = (not board.closed) - ways.count(1)
                promise = math.prod(self.promise[n] for n in ways) * _freedom(len(ways))[spare]
                paths[start.free, frog, spare] = copies * promise
        return paths

    def _thinned(self, paths: Paths, population: int) -> Iterator[tuple[State, float]]:
        """Heavy paths all stay. Light ones are drawn at even steps, and each takes a full share."""
        share = sum(paths.values()) / population if len(paths) > population else 0
        to_next = self.rng.random() * share
        for path, weight in paths.items():
            if weight >= share:
                yield path, weight
            elif (to_next := to_next - weight) < 0:
                to_next += share
                yield path, share

    def _jump(self, paths: list[tuple[State, float]], left: int, longer: Paths) -> None:
        """Every jump that strands no pad. Only the pads next to the frog change in promise."""
        promise, loss, by_home = self.promise, self.loss, self.by_home
        before, after = _freedom(left), _freedom(left - 1)
        for (free, frog, spare), weight in paths:
            around, jumps = free | self.home, []
            weight /= before[spare]
            for pad, bit, pad_ways in self.exits[frog]:
                if free & bit:
                    if not (ways := (pad_ways & around).bit_count()):
                        break
                    weight *= loss[ways]
                    spare -= ways == 1
                    jumps.append((pad, free ^ bit, ways))
            else:
                for pad, rest, ways in jumps:
                    still = spare + (ways == 1)
                    if still >= 0 and (not by_home or rest & by_home):
                        path = rest, pad, still
                        longer[path] = longer.get(path, 0) + weight * after[still] / promise[ways]


def _freedom(pads: int) -> tuple[float, float]:
    """The factor of promise for a path that can afford no more dead ends, and for one that can."""
    return 1, 1 + WORTH_AS_AN_END * pads


def _student_t(degrees: float) -> float:
    """The 97.5th percentile of Student's distribution, by Fisher's series."""
    z = 1.96
    return z + (z**3 + z) / (4 * degrees) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * degrees**2)


def _rounded(number: float, to_whole: Callable[[float], int]) -> str:
    """To three figures: 12,400, or 8.64×10⁹."""
    unit = 10 ** max(0, len(str(int(number))) - 3)
    whole = to_whole(number / unit) * unit
    if whole < 10**9:
        return say("{n:,}", n=whole)
    power = len(str(whole)) - 1
    raised = str(power).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))
    return say("{n:.2f}×10{power}", n=whole / 10**power, power=raised)
