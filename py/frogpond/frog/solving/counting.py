"""Exact tour counts by frontier dynamic programming.

Jumps are decided one at a time. All that the future needs to know about the past is how the pads on
the frontier are tied together, so pasts that agree on that are merged and counted as one state.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, islice
from random import Random
from typing import NamedTuple

from frogpond.errors import BadInput
from frogpond.frog.boards.board import MAX_PLAY_SIDE, Cell, cells_of
from frogpond.frog.boards.position import Position
from frogpond.frog.solving.reasons import visible_reason
from frogpond.jobs import Job
from frogpond.words import say

MAX_PADS = 120
# 7×7 needs 11, which takes some 230 MB.
MAX_WIDTH = 12
STATES_PER_SLICE = 1024

# A state is an integer: the number of the tour's two ends placed so far, then a field for each
# slot of the frontier. A field holds one of these, or TIED + the shift of its strand's other end.
UNTOUCHED, FULL, TIED_TO_AN_END, TIED = 0, 1, 2, 3
ENDS = 3
FIRST_FIELD = 2
FIELD_BITS = 7
FIELD = (1 << FIELD_BITS) - 1

# One big integer carries the count and, above it, one count for each pad that is an end.
LANE_BITS = 128
LANE = (1 << LANE_BITS) - 1

States = dict[int, int]

Graph = Mapping[Cell, Sequence[Cell]]

# Counting costs this many times more for each pad on the frontier, so the order is worth a search.
GROWTH = 3
MAX_TRIALS = 40_000
# Annealing is given roughly this share of the work that counting would take.
STATES_PER_TRIAL = 400
FIRST_TEMPERATURE = 0.15
# Annealing seldom narrows the frontier, so an order one pad too wide is given up after this many
# trials, and a wider one much sooner.
PATIENCE = 12_000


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
        raise BadInput(say(message, size=board.size, pads=MAX_PADS, side=MAX_PLAY_SIDE))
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
        raise BadInput(say(message, size=board.size, width=max_width))
    lanes = per_start and not path and not cycles
    total = yield from _Sweep(graph, order, set() if cycles else ends, cycles, lanes).run()
    tours = total & LANE
    starts = {
        pad: total >> LANE_BITS * (lane + 1) & LANE if lanes else tours
        for lane, pad in enumerate(order)
    }
    return Counts(tours if path or cycles else 2 * tours, starts if per_start and not path else {})


class _Sweep:
    def __init__(self, graph: Graph, order: list[Cell], ends: set[Cell], cycles: bool, lanes: bool):
        self.graph, self.order, self.ends = graph, order, ends
        self.cycles, self.lanes = cycles, lanes
        self.states: States = {2 if cycles else len(ends): 1}
        self.shifts: dict[Cell, int] = {}
        self.all_in = False
        self.total = 0

    def run(self) -> Job[int]:
        effort = [GROWTH ** (width * 0.7) for width in widths(self.graph, self.order)]
        undecided = {pad: len(others) for pad, others in self.graph.items()}
        for turn, pad in enumerate(self.order):
            self.all_in = turn == len(self.order) - 1
            earlier = sorted(set(self.graph[pad]) & set(self.shifts), key=undecided.__getitem__)
            passes = [self._enter(pad)]
            for other in earlier:
                undecided[pad] -= 1
                undecided[other] -= 1
                passes.append(self._decide(pad, other, undecided[pad], undecided[other]))
                passes += [] if undecided[other] else [self._leave(other)]
            passes += [] if undecided[pad] else [self._leave(pad)]
            for done, slices in enumerate(passes):
                for _ in slices:
                    yield (sum(effort[:turn]) + effort[turn] * done / len(passes)) / sum(effort)
        return self.total

    def _batches(self) -> Iterator[list[tuple[int, int]]]:
        """Hands over the present states, leaving an empty table for the next ones."""
        old, self.states = iter(self.states.items()), {}
        while batch := list(islice(old, STATES_PER_SLICE)):
            yield batch

    def _enter(self, pad: Cell) -> Iterator[None]:
        slots = range(FIRST_FIELD, FIELD - TIED, FIELD_BITS)
        self.shifts[pad] = shift = next(s for s in slots if s not in self.shifts.values())
        if pad in self.ends:
            for batch in self._batches():
                self.states.update((state | TIED_TO_AN_END << shift, n) for state, n in batch)
                yield

    def _decide(self, a: Cell, b: Cell, a_to_come: int, b_to_come: int) -> Iterator[None]:
        """Each state either skips the jump between a and b or takes it."""
        at_a, at_b = self.shifts[a], self.shifts[b]
        both = FIELD << at_a | FIELD << at_b
        # The change that taking it makes depends only on those two fields.
        effects: dict[int, tuple[int, int | None, int]] = {}
        finished = sum(FULL << shift for shift in self.shifts.values()) & ~both | 2
        for batch in self._batches():
            states = self.states
            for state, n in batch:
                fields = state & both
                if fields not in effects:
                    effects[fields] = self._effects(fields, at_a, at_b, a_to_come, b_to_come)
                ends_to_skip, change, ends_to_take = effects[fields]
                ends = state & ENDS
                if ends + ends_to_skip <= 2:
                    states[state] = states.get(state, 0) + n
                if change is None:
                    if not ends_to_take and self.all_in and state ^ fields == finished:
                        self.total += n
                elif ends + ends_to_take <= 2:
                    states[state ^ change] = states.get(state ^ change, 0) + n
            yield

    def _effects(
        self, fields: int, at_a: int, at_b: int, a_to_come: int, b_to_come: int
    ) -> tuple[int, int | None, int]:
        """The ends that skipping would use up; the change made by taking, and the ends that uses.

        A change of None means that taking the jump completes the tour, if it needs no more ends.
        """
        a, b = fields >> at_a & FIELD, fields >> at_b & FIELD
        to_skip = _ends_needed(a, a_to_come) + _ends_needed(b, b_to_come)
        if FULL in (a, b):
            return to_skip, None, ENDS
        if a == b == TIED_TO_AN_END or a == TIED + at_b:
            return to_skip, None, 0 if self.cycles or a == b else ENDS
        # An untouched pad is both ends of its own strand.
        far_a, far_b = a or TIED + at_a, b or TIED + at_b
        new_a, new_b = FULL if a else far_b, FULL if b else far_a
        change = fields ^ new_a << at_a ^ new_b << at_b
        if a >= TIED:
            change ^= (TIED + at_a ^ far_b) << a - TIED
        if b >= TIED:
            change ^= (TIED + at_b ^ far_a) << b - TIED
        return to_skip, change, _ends_needed(new_a, a_to_come) + _ends_needed(new_b, b_to_come)

    def _leave(self, pad: Cell) -> Iterator[None]:
        """A pad whose jumps are all decided must be full, or else one of the tour's ends."""
        shift = self.shifts.pop(pad)
        finished = sum(FULL << other for other in self.shifts.values()) | 2
        lane = LANE_BITS * (self.order.index(pad) + 1)
        for batch in self._batches():
            states = self.states
            for state, n in batch:
                field = state >> shift & FIELD
                state ^= field << shift
                if field != FULL:
                    if field == UNTOUCHED or state & ENDS == 2:
                        continue
                    state += 1
                    if self.lanes:
                        n += (n & LANE) << lane
                    if field == TIED_TO_AN_END:
                        self.total += n if self.all_in and state == finished else 0
                        continue
                    state ^= (TIED + shift ^ TIED_TO_AN_END) << field - TIED
                states[state] = states.get(state, 0) + n
            yield


def _ends_needed(field: int, jumps_to_come: int) -> int:
    """1 if a pad can now only be an end of the tour, and too many if it cannot even be that."""
    lacking = (2 if field == UNTOUCHED else field != FULL) - jumps_to_come
    return 0 if lacking <= 0 else 1 if lacking == 1 else ENDS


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
