"""How many pads can still be eaten? The longest path found, and a proved bound on any other.

On a closed board, only a path that ends one jump from its start counts.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from frogpond.frog.boards.board import Cell, cells_of
from frogpond.frog.boards.position import Position
from frogpond.frog.solving import tiling
from frogpond.frog.solving.edges import Conflict
from frogpond.frog.solving.reasons import Reason, parts_of, reason_from_any_start, visible_reason
from frogpond.frog.solving.rotations import path_by_rotations
from frogpond.frog.solving.skipping import LargestMatching, SkippingEdges
from frogpond.frog.solving.verdict import require_searchable
from frogpond.jobs import Clock, Job, within
from frogpond.words import say

FIRST_CONFLICT_BUDGET = 20
BUDGET_GROWTH = 1.5


class Longest(NamedTuple):
    # From token 1. Empty if no path that counts was found.
    path: Sequence[Cell]
    most: int

    @property
    def proved(self) -> bool:
        return len(self.path) == self.most

    def describe(self, asked: Position) -> str:
        places = (say("From any start"), say("From this start"), say("From here"))
        if not self.most:
            message = "{where}, no path can end one jump from its start."
        elif not self.proved:
            message = (
                "{where}, the best path found in time eats {n} of the {pads} pads. None can eat"
                " more than {most}."
            )
        elif asked.board.closed:
            message = "{where}, a path that closes can eat at most {n} of the {pads} pads."
        else:
            message = "{where}, at most {n} of the {pads} pads can be eaten."
        where, pads = places[min(2, len(asked.path))], asked.board.pad_count
        return say(message, where=where, n=len(self.path), pads=pads, most=self.most)


def can_end(position: Position) -> bool:
    """Whether the path counts as it is."""
    board, path = position.board, position.path
    return not board.closed or (len(path) > 2 and path[0] in board.neighbours[path[-1]])


def short_reason(position: Position) -> Reason | None:
    """Why no path eats every pad, if that can be seen."""
    if not position.path:
        return reason_from_any_start(position.board)
    return None if position.won else visible_reason(position)


def longest(
    position: Position, seconds: float, clock: Clock, is_lost: bool = False
) -> Job[Longest]:
    """The best that is known after that long. `is_lost` says that a verdict rules out a tour."""
    board, path = position.board, position.path
    if position.won:
        return Longest(path, len(path))
    if len(path) <= 1 and tiling.covers(board):
        return Longest((yield from tiling.tour(board, path[0] if path else 0)), board.pad_count)
    require_searchable(board)
    search = LongestSearch(position, is_lost)
    yield from within(seconds, clock, search.run())
    return Longest(search.best, search.most)


class Subproblem(NamedTuple):
    # The tokens that are down before the search's own.
    before: tuple[Cell, ...]
    edges: SkippingEdges
    matching: LargestMatching

    def copy(self) -> "Subproblem":
        return Subproblem(self.before, self.edges.copy(), self.matching.copy())


class LongestSearch:
    """Branch and bound. `best` and `most` are true whenever it pauses."""

    def __init__(self, position: Position, is_lost: bool = False) -> None:
        self.position, self.rng = position, Random(0)
        self.best = position.path if can_end(position) else ()
        if not (position.path or position.board.closed):
            self.best = position.landed().path
        self.most = position.board.pad_count - bool(is_lost or short_reason(position))
        # Grows where conflicts happen, and draws later branching there.
        self.activity = [1 + self.rng.random() / 100 for _ in range(position.board.area + 2)]

    def run(self) -> Job[None]:
        """Takes turns to lower the bound and to better the path, with growing budgets."""
        budget = float(FIRST_CONFLICT_BUDGET)
        while len(self.best) < self.most:
            yield from self._rotate(int(budget))
            if (yield from self._attempt(0, int(budget))):
                self.most = len(self.best)
            while len(self.best) + 1 < self.most:
                if not (yield from self._attempt(self.most, int(budget))):
                    break
                self.most = max(len(self.best), self.most - 1)
            budget *= BUDGET_GROWTH

    def _rotate(self, rotations: int) -> Job[None]:
        start = self.position
        if not start.path:
            start = start.jump(self.rng.choice(start.legal_jumps()))
        path = yield from path_by_rotations(start, start.pads_left**2 // 100 + rotations, self.rng)
        for tokens in range(len(path), max(len(self.best), len(start.path)), -1):
            if can_end(Position(start.board, path[:tokens])):
                self.best = path[:tokens]
                break

    def _beginnings(self) -> Iterator[tuple[Position, int]]:
        """Positions, each with the pads that it may eat, which between them cover every path."""
        position = self.position
        if position.path:
            yield position, position.free
            return
        for part in parts_of(position.board, position.free):
            if not position.board.closed:
                yield position, part
                continue
            # A cycle may as well start on the first of its pads, in any order of them.
            for start in sorted(cells_of(part), key=lambda p: len(position.board.neighbours[p])):
                part ^= 1 << start
                yield position.jump(start), part

    def _attempt(self, tokens: int, conflicts: int) -> Job[bool]:
        """Look for a better path of at least so many tokens. True once none is left to find."""
        for position, pads in self._beginnings():
            if len(position.path) + pads.bit_count() < max(tokens, len(self.best) + 1):
                continue
            edges = SkippingEdges(position, pads)
            stack = [Subproblem(position.path, edges, LargestMatching.empty(edges))]
            while stack and len(self.best) < self.most:
                if conflicts < 0:
                    return False
                yield None
                branch = stack.pop()
                try:
                    self._settle(branch, max(tokens, len(self.best) + 1))
                except Conflict as conflict:
                    conflicts -= 1
                    for vertex in cells_of(conflict.vertices):
                        self.activity[vertex] += 1 / conflict.vertices.bit_count()
                else:
                    stack += self._branches(branch)
                self._note(branch)
        return True

    def _settle(self, branch: Subproblem, tokens: int) -> None:
        """Make every decision that a path of so many tokens forces."""
        _, edges, matching = branch
        while True:
            changed = edges.propagate()
            if len(branch.before) + edges.kept < tokens:
                raise Conflict(sum(1 << v for v in changed))
            edges.skip_side_branches()
            shortage = matching.enlarge(edges, changed | edges.propagate())
            spare_jumps = 2 * (len(branch.before) + edges.kept - tokens) - shortage.jumps
            if spare_jumps < 0:
                raise Conflict(shortage.crowded)
            if spare_jumps < 2:
                edges.require(~shortage.crowded)
            if not spare_jumps:
                matching.decide_at_the_limit(edges, shortage)
            if not edges.touched:
                return

    def _note(self, branch: Subproblem) -> None:
        pads, chosen = branch.edges.closable
        if chosen and len(branch.before) + pads > len(self.best):
            path = (*branch.before, *branch.edges.path(chosen))
            if can_end(Position(self.position.board, path)):
                self.best = path

    def _branches(self, branch: Subproblem) -> tuple[Subproblem, Subproblem]:
        """Without and with some pad or jump."""
        _, edges, matching = branch
        open_, need, activity = edges.open, edges.need, self.activity
        vertex = min(
            cells_of(edges.live),
            key=lambda v: (open_[v].bit_count() - need[v]) / activity[v],
        )
        without = branch.copy()
        if edges.optional >> vertex & 1:
            without.edges.skip(1 << vertex)
            edges.require(1 << vertex)
        else:
            sends, receives = matching.sends[vertex], matching.receives[vertex]
            ways = sends & receives or sends | receives or open_[vertex]
            other = self.rng.choice(list(cells_of(ways)))
            without.edges.drop(vertex, other)
            edges.choose(vertex, other)
        return without, branch
