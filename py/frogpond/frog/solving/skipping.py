"""A path in the making that may skip pads, and a bound on how many it can eat.

It is the prover's state with one more kind of decision: a pad is needed, skipped or still optional.
"""

from collections.abc import Iterable
from typing import NamedTuple, Self

from frogpond.frog.boards.board import Cell, cells_of
from frogpond.frog.boards.position import Position
from frogpond.frog.solving.edges import Chosen, Conflict, Edges
from frogpond.frog.solving.matching import Matching


class SkippingEdges(Edges):
    """The strand through the dummy is never closed: each time that it could be, it is noted."""

    def __init__(self, position: Position, pads: int) -> None:
        super().__init__(position, pads)
        self.optional = pads
        # The pads that are not skipped.
        self.kept = self.optional.bit_count()
        # The ends of the strand through the dummy.
        self.head, self.tail = self.frog, self.dummy
        # For the vertex at either end of a strand, the pads on it.
        self.pads = [self.optional >> vertex & 1 for vertex in range(len(self.need))]
        # The pads and jumps of the last path that could have been closed.
        self.closable: tuple[int, Chosen] = (0, None)

    def copy(self) -> Self:
        clone = super().copy()
        clone.pads = self.pads[:]
        return clone

    def choose(self, a: Cell, b: Cell) -> None:
        self.optional &= ~(1 << a | 1 << b)
        pads = self.pads[a] + self.pads[b]
        first, last = self._join(a, b)
        self.pads[first] = self.pads[last] = pads
        onward = {a: last, b: first}
        self.head, self.tail = onward.get(self.head, self.head), onward.get(self.tail, self.tail)
        if self.open[first] >> last & 1:
            self.drop(first, last)
            if self.head in (first, last):
                self.closable = (pads, (first, last, self.chosen))

    def require(self, pads: int) -> None:
        self.touched += cells_of(pads & self.optional)
        self.optional &= ~pads

    def skip(self, pads: int) -> None:
        if needed := pads & ~self.optional:
            raise Conflict(needed)
        self.optional ^= pads
        self.live ^= pads
        self.kept -= pads.bit_count()
        for pad in cells_of(pads):
            self.need[pad] = 0
            self.touched.append(pad)
            for other in cells_of(self.open[pad]):
                self.drop(pad, other)

    def skip_side_branches(self) -> None:
        """Skip what hangs on by one vertex or none: the path could go in, but not come out.

        Depth first from the head. A subtree hangs if it has no jump to anything above its parent.
        """
        open_, far_end = self.open, self.far_end
        vertex, above = self.head, 1 << self.tail
        ways = touches = open_[vertex]
        usable = 1 << vertex
        unseen = self.live & ~(above | usable)
        stack = []
        while True:
            if ahead := ways & unseen:
                stack.append((vertex, above, ways, touches, usable))
                above |= 1 << vertex
                vertex = ahead.bit_length() - 1
                usable = 1 << vertex
                unseen ^= usable
                ways = touches = open_[vertex] | 1 << far_end[vertex]
            elif stack:
                below, subtree = touches, usable
                vertex, above, ways, touches, usable = stack.pop()
                if below & above:
                    touches |= below
                    usable |= subtree
            else:
                break
        self.skip(self.live & ~(usable | above))


class Shortage(NamedTuple):
    """So many jumps are wanting, among vertices that crowd round too few neighbours."""

    jumps: int
    crowded: int


class LargestMatching(Matching):
    """Gives as many jumps as can be given. A pad that a path skips goes without two of them."""

    def enlarge(self, edges: SkippingEdges, changed: Iterable[Cell]) -> Shortage:
        self._release(edges, changed)
        need, sends, receives = edges.need, self.sends, self.receives
        live = list(cells_of(edges.live))
        unsaturated = sum(1 << v for v in live if receives[v].bit_count() < need[v])
        jumps = crowded = 0
        for vertex in [v for v in live if sends[v].bit_count() < need[v]]:
            wanted = need[vertex] - sends[vertex].bit_count()
            try:
                while wanted and not crowded >> vertex & 1:
                    end = self._augment(edges.open, vertex, unsaturated)
                    wanted -= 1
                    if receives[end].bit_count() == need[end]:
                        unsaturated ^= 1 << end
            except Conflict as conflict:
                if not conflict.vertices & edges.optional:
                    raise
                crowded |= conflict.vertices
            jumps += wanted
        return Shortage(jumps, crowded)

    def decide_at_the_limit(self, edges: SkippingEdges, shortage: Shortage) -> None:
        """When not one more jump may be wanting: the crowd gets every jump that it can."""
        if not shortage.jumps:
            self.decide_fixed_jumps(edges)
            return
        crowded, open_, sends = shortage.crowded, edges.open, self.sends
        scarce = 0
        for sender in cells_of(crowded):
            scarce |= open_[sender] & ~sends[sender]
        used = [(a, b) for a in cells_of(crowded) for b in cells_of(open_[a] & ~scarce)]
        for a in cells_of(scarce):
            for b in cells_of(open_[a] & ~crowded):
                edges.drop(a, b)
        for a, b in used:
            if open_[a] >> b & 1:
                edges.choose(a, b)
