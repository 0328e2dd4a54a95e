"""Exact tour counts by frontier dynamic programming.

Jumps are decided one at a time. All that the future needs to know about the past is how the pads on
the frontier are tied together, so pasts that agree on that are merged and counted as one state.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, chain, islice
from random import Random
from typing import NamedTuple

from frogpond.errors import BadInput
from frogpond.frog.boards.board import MAX_PLAY_SIDE, Board, Cell, cells_of
from frogpond.frog.boards.position import Position
from frogpond.frog.solving.reasons import visible_reason
from frogpond.jobs import Job
from frogpond.words import say

MAX_PADS = 120
# 7×7 needs 11, which takes some 230 MB.
MAX_WIDTH = 12
STATES_PER_SLICE = 1024

# A state is an integer: the number of the tour's two ends placed so far, or COMPLETE, then a field
# for each slot of the frontier. A field holds one of these, or TIED + the slot of its strand's
# other end. An empty slot reads as FULL. Four bits serve MAX_WIDTH slots and the pad coming in.
FULL, UNTOUCHED, TIED_TO_AN_END, TIED = 0, 1, 2, 3
ENDS = COMPLETE = 3
FIELD = 15
SHIFTS = range(2, 2 + 4 * (MAX_WIDTH + 1), 4)

States = dict[int, int]
# What to XOR a state with; and, if that places ends of the tour, what they add to the tallies for
# each path, and whether the last of them is placed.
Change = tuple[int, tuple[int, bool] | None]

Graph = Mapping[Cell, Sequence[Cell]]

# Counting costs this many times more for each pad on the frontier, so the order is worth a search.
GROWTH = 3
MAX_TRIALS = 40_000
# Annealing is given roughly this share of the work that counting would take.
STATES_PER_TRIAL = 100
FIRST_TEMPERATURE = 0.15
# Annealing seldom narrows the frontier, so an order one pad too wide is given up after this many
# trials, and a wider one much sooner.
PATIENCE = 12_000


class TooBigToCount(BadInput):
    """Past the limits of an exact count. An estimate may still be had."""


class Counts(NamedTuple):
    # Directed tours, but closed ones once for each cycle.
    tours: int
    per_start: dict[Cell, int]


def count_tours(
    position: Position, per_start: bool = False, max_width: int = MAX_WIDTH
) -> Job[Counts]:
    """The tours that continue a position; from every start if it is empty."""
    board, path = position.board, position.path
    if position.pads_left > MAX_PADS or max(board.rows, board.columns) > MAX_PLAY_SIDE:
        message = (
            "This {size} board is too big to count exactly: the limit is {pads} free pads, and"
            " {side} cells a side."
        )
        raise TooBigToCount(say(message, size=board.size, pads=MAX_PADS, side=MAX_PLAY_SIDE))
    if position.won or (path and visible_reason(position)):
        return Counts(int(position.won), {})
    if board.pad_count == 1:
        return Counts(int(not board.closed), dict.fromkeys(board.pads(), int(not board.closed)))
    ends = {path[-1], path[0]} if board.closed and len(path) > 1 else set(path[-1:])
    cycles = board.closed and len(ends) < 2
    pads = position.free | sum(1 << end for end in ends)
    graph = {pad: list(cells_of(board.reach[pad] & pads)) for pad in cells_of(pads)}
    order = yield from narrow_order(graph, max_width)
    if order is None:
        message = (
            "This {size} board is too big to count exactly: the limit is {width} half-finished"
            " pads at a time, and it needs more."
        )
        raise TooBigToCount(say(message, size=board.size, width=max_width))
    if path or cycles:
        tours = yield from _Sweep(graph, order, set() if cycles else ends, cycles, {}).run()
        return Counts(tours, dict.fromkeys(order, tours) if per_start and not path else {})
    return (yield from _from_every_start(board, graph, order, per_start))


def orbits(board: Board) -> list[frozenset[Cell]]:
    """The pads, in sets that turning or flipping the pond maps onto each other."""
    rows, columns = range(board.rows), range(board.columns)
    flips = [
        [[row * board.columns + column for column in columns[::across]] for row in rows[::down]]
        for down in (1, -1)
        for across in (1, -1)
    ]
    images = [list(chain(*grid)) for grid in flips]
    if board.rows == board.columns:
        images += [list(chain(*zip(*grid, strict=True))) for grid in flips]
    images = [image for image in images if {image[hole] for hole in board.holes} == board.holes]
    return list(dict.fromkeys(frozenset(image[pad] for image in images) for pad in board.pads()))


def _from_every_start(
    board: Board, graph: Graph, order: list[Cell], per_start: bool
) -> Job[Counts]:
    """Of starts that mirror each other only the last is tallied, which spares many states."""
    starts = {max(pads, key=order.index): pads for pads in orbits(board)}
    bits = _lane_bits(graph)
    lanes = {start: bits * lane for lane, start in enumerate(starts, 1)}
    tallies = {
        start: 1 << lanes[start] if per_start else len(pads) << bits
        for start, pads in starts.items()
    }
    total = yield from _Sweep(graph, order, set(), False, tallies).run()
    if not per_start:
        return Counts(total >> bits, {})
    counts = {pad: (total >> lanes[start]) % 2**bits for start in starts for pad in starts[start]}
    return Counts(sum(counts.values()), counts)


def _lane_bits(graph: Graph) -> int:
    """One big integer carries a count and its tallies. None can outnumber the sets of jumps."""
    return sum(map(len, graph.values())) // 2 + 1


class _Sweep:
    """With `tallies`, it counts only paths that end on one of those pads, and adds its tally."""

    def __init__(
        self,
        graph: Graph,
        order: list[Cell],
        ends: set[Cell],
        cycles: bool,
        tallies: Mapping[Cell, int],
    ) -> None:
        self.graph, self.order, self.ends = graph, order, ends
        self.cycles, self.tallies = cycles, tallies
        self.states: States = {2 if cycles else len(ends): 1}
        self.slots: dict[Cell, int] = {}
        self.undecided = {pad: len(others) for pad, others in graph.items()}
        self.all_in = False

    def run(self) -> Job[int]:
        if not all(self.graph.values()):
            return 0
        effort = [GROWTH ** (width * 0.7) for width in widths(self.graph, self.order)]
        for turn, pad in enumerate(self.order):
            self.all_in = turn == len(self.order) - 1
            earlier = sorted(set(self.graph[pad]) & set(self.slots), key=self.undecided.__getitem__)
            self.slots[pad] = min(set(range(len(SHIFTS))) - set(self.slots.values()))
            for done, other in enumerate(earlier):
                share = (sum(effort[:turn]) + effort[turn] * done / len(earlier)) / sum(effort)
                for _ in self._decide(pad, other):
                    yield share
        return self.states.get(COMPLETE, 0)

    def _decide(self, a: Cell, b: Cell) -> Iterator[None]:
        """Each state either skips the jump between a and b or takes it."""
        self.undecided[a] -= 1
        self.undecided[b] -= 1
        # What becomes of a state depends only on these bits, so it is worked out once for each.
        deciding = ENDS | FIELD << SHIFTS[self.slots[a]] | FIELD << SHIFTS[self.slots[b]]
        known: dict[int, list[Change]] = {}
        paths = (1 << _lane_bits(self.graph)) - 1
        states: States = {}
        old, self.states = iter(self.states.items()), states
        while batch := list(islice(old, STATES_PER_SLICE)):
            for state, n in batch:
                if (changes := known.get(bits := state & deciding)) is None:
                    changes = known[bits] = list(self._changes(bits, a, b))
                for change, ending in changes:
                    count = n
                    if ending:
                        tally, is_last = ending
                        if not (count := n + (n & paths) * (tally - is_last)):
                            continue
                    new = state ^ change
                    states[new] = states[new] + count if new in states else count
            yield
        self.slots = {pad: slot for pad, slot in self.slots.items() if self.undecided[pad]}

    def _changes(self, bits: int, a: Cell, b: Cell) -> Iterator[Change]:
        before = _Strands(bits, self.slots[a], self.slots[b])
        for is_taken in (False, True):
            after = _Strands(bits, self.slots[a], self.slots[b])
            for pad in (a, b):
                if self.undecided[pad] == len(self.graph[pad]) - 1:
                    after.fields[self.slots[pad]] = (
                        TIED_TO_AN_END if pad in self.ends else UNTOUCHED
                    )
            if is_taken and not after.join(self.slots[a], self.slots[b], self.cycles):
                continue
            lacking = {pad: after.wants(self.slots[pad]) - self.undecided[pad] for pad in (a, b)}
            # A pad that will be one jump short can only be an end of the tour.
            short = [pad for pad in (a, b) if lacking[pad] > 0]
            if short and (max(lacking.values()) > 1 or after.ends + len(short) > 2):
                continue
            ends = [pad for pad in short if not self.undecided[pad]]
            if not all(after.end_on(self.slots[pad]) for pad in ends):
                continue
            if after.ends == COMPLETE and not self.all_in:
                continue
            tally = sum(self.tallies.get(pad, 0) for pad in ends)
            ending = (tally, after.ends >= 2) if ends and self.tallies else None
            yield before.state ^ after.state, ending


class _Strands:
    """Part of a state, unpacked: two slots, and those at the other ends of their strands."""

    def __init__(self, state: int, *slots: int) -> None:
        self.ends = state & ENDS
        self.fields = {slot: state >> SHIFTS[slot] & FIELD for slot in slots}
        for slot in slots:
            self._tie(self.fields[slot], TIED + slot)

    @property
    def state(self) -> int:
        return self.ends + sum(field << SHIFTS[slot] for slot, field in self.fields.items())

    def wants(self, slot: int) -> int:
        """How many more jumps it takes to fill that pad."""
        return {FULL: 0, UNTOUCHED: 2}.get(self.fields[slot], 1)

    def join(self, a: int, b: int, may_close: bool) -> bool:
        """Takes the jump between two slots, if a tour can."""
        far_a, far_b = self._far_end(a), self._far_end(b)
        is_loop = far_a == TIED + b
        if FULL in (far_a, far_b) or self.ends == COMPLETE or (is_loop and not may_close):
            return False
        self.fields[a] = self.fields[b] = FULL
        if is_loop or far_a == far_b == TIED_TO_AN_END:
            self.ends = COMPLETE
        else:
            self._tie(far_a, far_b)
            self._tie(far_b, far_a)
        return True

    def end_on(self, slot: int) -> bool:
        """Makes that pad an end of the tour, if one is left."""
        if self.ends >= 2:
            return False
        far, self.fields[slot] = self.fields[slot], FULL
        self.ends = COMPLETE if far == TIED_TO_AN_END else self.ends + 1
        self._tie(far, TIED_TO_AN_END)
        return True

    def _far_end(self, slot: int) -> int:
        """An untouched pad is both ends of its own strand."""
        return TIED + slot if self.fields[slot] == UNTOUCHED else self.fields[slot]

    def _tie(self, end: int, to: int) -> None:
        if end >= TIED:
            self.fields[end - TIED] = to


def widths(graph: Graph, order: Sequence[Cell]) -> list[int]:
    """After each pad is taken in, how many so far still have a neighbour to come."""
    turn = {pad: index for index, pad in enumerate(order)}
    change = [1] * len(order)
    for pad, index in turn.items():
        change[max([index, *map(turn.__getitem__, graph[pad])])] -= 1
    return list(accumulate(change))


def greedy_order(graph: Graph, rng: Random) -> list[Cell]:
    order = [rng.choice(list(graph))]
    to_come = {pad: len(neighbours) for pad, neighbours in graph.items()}
    left = set(graph) - {order[0]}

    def widening(pad: Cell) -> tuple[int, int, float]:
        finished = sum(to_come[other] == 1 for other in graph[pad] if other not in left)
        return bool(to_come[pad]) - finished, 2 * to_come[pad] - len(graph[pad]), rng.random()

    while left:
        for other in graph[order[-1]]:
            to_come[other] -= 1
        order.append(min(left, key=widening))
        left.remove(order[-1])
    return order


def narrow_order(graph: Graph, max_width: int) -> Job[list[Cell] | None]:
    """An order of the pads that keeps the frontier narrow, by simulated annealing."""
    rng = Random(0)

    def cost(order: list[Cell]) -> int:
        return sum(GROWTH**width for width in widths(graph, order))

    tries = []
    for _ in range(12):
        tries.append(greedy_order(graph, rng))
        yield None
    best = order = min(tries, key=cost)
    least = present = cost(order)
    trials = min(MAX_TRIALS, least // STATES_PER_TRIAL)
    for trial in range(trials):
        moved = order[:]
        moved.insert(rng.randrange(len(order)), moved.pop(rng.randrange(len(order))))
        temperature = FIRST_TEMPERATURE * (1 - trial / trials)
        if (moved_cost := cost(moved)) <= present * math.exp(temperature * rng.expovariate(1)):
            order, present = moved, moved_cost
            if present < least:
                best, least = order, present
        if not trial % 8:
            if trial * (max(widths(graph, best)) - max_width) ** 3 > PATIENCE:
                return None
            yield None
    return best if max(widths(graph, best)) <= max_width else None
