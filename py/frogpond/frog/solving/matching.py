"""Can every vertex still get the jumps it needs? A bipartite matching gives a necessary answer.

Each vertex sends along as many open jumps as it needs, and receives along as many. A tour would
give such a matching, so where there is none there is no tour.
"""

from collections.abc import Iterable, Iterator
from typing import Self

from frogpond.frog.boards.board import Cell, cells_of, flood
from frogpond.frog.solving.edges import Conflict, Edges


class Matching:
    def __init__(self, sends: list[int], receives: list[int]) -> None:
        self.sends = sends
        self.receives = receives

    @classmethod
    def empty(cls, edges: Edges) -> Self:
        return cls([0] * len(edges.need), [0] * len(edges.need))

    def copy(self) -> Self:
        return type(self)(self.sends[:], self.receives[:])

    def repair(self, edges: Edges, changed: Iterable[Cell]) -> None:
        """Undo what the changed vertices can no longer keep, and augment the rest back."""
        need, sends, receives = edges.need, self.sends, self.receives
        affected = self._release(edges, changed)
        unsaturated = sum(1 << v for v in affected if receives[v].bit_count() < need[v])
        for vertex in affected:
            for _ in range(need[vertex] - sends[vertex].bit_count()):
                end = self._augment(edges.open, vertex, unsaturated)
                if receives[end].bit_count() == need[end]:
                    unsaturated ^= 1 << end

    def _release(self, edges: Edges, changed: Iterable[Cell]) -> set[Cell]:
        """Returns the vertices that may now be short of a jump."""
        need, sends, receives = edges.need, self.sends, self.receives
        affected = set(changed)
        for vertex in [v for v in affected if sends[v] or receives[v]]:
            for mine, theirs in ((sends, receives), (receives, sends)):
                kept = mine[vertex] & edges.open[vertex]
                while kept.bit_count() > need[vertex]:
                    kept &= kept - 1
                if kept != mine[vertex]:
                    for other in cells_of(mine[vertex] ^ kept):
                        theirs[other] ^= 1 << vertex
                        affected.add(other)
                    mine[vertex] = kept
        return affected

    def decide_fixed_jumps(self, edges: Edges) -> None:
        """Choose the jumps that every matching uses, and drop those that none does.

        Two matchings differ by alternating cycles, so these are the jumps on no such cycle.
        """
        fixed = [
            (sender, receiver)
            for senders, receivers in self._components(edges)
            for sender in cells_of(senders)
            if (outside := edges.open[sender] & ~receivers)
            for receiver in cells_of(outside)
        ]
        for a, b in fixed:
            if edges.open[a] >> b & 1:
                (edges.choose if self.sends[a] >> b & 1 else edges.drop)(a, b)

    def _components(self, edges: Edges) -> Iterator[tuple[int, int]]:
        """The senders and receivers of each strong component of the alternating paths."""
        # Receivers are numbered after the senders. Paths go out on unused jumps, and back on used.
        open_, size = edges.open, len(edges.open)
        onward = [(ways ^ used) << size for ways, used in zip(open_, self.sends, strict=True)]
        onward += self.receives
        back = [used << size for used in self.sends]
        back += [ways ^ used for ways, used in zip(open_, self.receives, strict=True)]
        left = edges.live | edges.live << size
        while left & edges.live:
            first = left & -left
            component = flood(first, back, flood(first, onward, left))
            left ^= component
            yield component & edges.live, component >> size

    def _augment(self, open_: list[int], start: Cell, unsaturated: int) -> Cell:
        """Breadth first along alternating paths, to a vertex that can receive one more."""
        sends, receives = self.sends, self.receives
        came_from: dict[Cell, tuple[Cell, Cell]] = {}
        senders, seen_senders, seen_receivers = [start], 1 << start, 0
        for sender in senders:
            fresh = open_[sender] & ~(sends[sender] | seen_receivers)
            if fresh & unsaturated:
                end = (fresh & unsaturated & -(fresh & unsaturated)).bit_length() - 1
                self._flip(sender, end)
                while sender != start:
                    earlier, given_up = came_from[sender]
                    self._flip(sender, given_up)
                    self._flip(earlier, given_up)
                    sender = earlier
                return end
            seen_receivers |= fresh
            for receiver in cells_of(fresh):
                if rivals := receives[receiver] & ~seen_senders:
                    seen_senders |= rivals
                    for rival in cells_of(rivals):
                        came_from[rival] = (sender, receiver)
                        senders.append(rival)
        raise Conflict(seen_senders)

    def _flip(self, sender: Cell, receiver: Cell) -> None:
        self.sends[sender] ^= 1 << receiver
        self.receives[receiver] ^= 1 << sender
