"""A tour in the making, as decisions about jumps: each is chosen, dropped or still open.

The path is closed into a cycle through one dummy vertex, which is tied to the frog and
may join any pad that could be last. Every vertex then needs exactly two jumps.
"""

import copy
from typing import Self, TypeAlias

from frogpond.frog.boards.board import Cell, cells_of
from frogpond.frog.boards.position import Position

Chosen: TypeAlias = "tuple[Cell, Cell, Chosen] | None"


class Conflict(Exception):
    """The decisions so far allow no tour. Blames the vertices where that showed."""

    def __init__(self, vertices: int) -> None:
        self.vertices = vertices


class Edges:
    # The pads that may be skipped: in a tour, none.
    optional = 0

    def __init__(self, position: Position, pads: int | None = None) -> None:
        """Only `pads` are to be eaten, if given. A frog that has not landed may jump to any."""
        board, path = position.board, position.path
        free = position.free if pads is None else pads
        self.dummy = dummy = board.area
        self.frog = frog = path[-1] if path else dummy + 1
        could_be_first = free & board.reach[frog] if path else free
        could_be_last = free & board.reach[path[0]] if board.closed else free
        # Vertices that still need a jump; and for each, how many, and its open jumps.
        self.live = free | 1 << frog | 1 << dummy
        self.need = [0] * (dummy + 2)
        self.open = [0] * (dummy + 2)
        for pad in cells_of(free):
            ends = (could_be_first >> pad & 1) << frog | (could_be_last >> pad & 1) << dummy
            self.need[pad] = 2
            self.open[pad] = board.reach[pad] & free | ends
        self.need[frog] = self.need[dummy] = 1
        self.open[frog], self.open[dummy] = could_be_first, could_be_last
        # Chosen jumps form strands. For the vertex at one end, the vertex at the other.
        self.far_end = list(range(dummy + 2))
        self.far_end[frog], self.far_end[dummy] = dummy, frog
        self.to_choose = free.bit_count() + 1
        self.chosen: Chosen = None
        self.touched = list(cells_of(self.live))

    def copy(self) -> Self:
        clone = copy.copy(self)
        clone.need, clone.open, clone.far_end = self.need[:], self.open[:], self.far_end[:]
        clone.touched = []
        return clone

    def drop(self, a: Cell, b: Cell) -> None:
        self.open[a] ^= 1 << b
        self.open[b] ^= 1 << a
        self.touched += (a, b)

    def choose(self, a: Cell, b: Cell) -> None:
        first, last = self._join(a, b)
        if self.to_choose > 1 and self.open[first] >> last & 1:
            self.drop(first, last)  # It would close a cycle too soon.

    def _join(self, a: Cell, b: Cell) -> tuple[Cell, Cell]:
        """Returns the ends of the strand that the jump makes: beyond `a`, and beyond `b`."""
        self.drop(a, b)
        self.chosen = (a, b, self.chosen)
        self.to_choose -= 1
        for vertex in (a, b):
            self.need[vertex] -= 1
            if not self.need[vertex]:
                self.live ^= 1 << vertex
                for other in cells_of(self.open[vertex]):
                    self.drop(vertex, other)
        first, last = self.far_end[a], self.far_end[b]
        self.far_end[first], self.far_end[last] = last, first
        return first, last

    def skip(self, pads: int) -> None:
        raise Conflict(pads)

    def propagate(self) -> set[Cell]:
        """Choose the jumps of every vertex left with just enough. Returns all that changed."""
        changed, touched, need, open_ = set(), self.touched, self.need, self.open
        while touched:
            vertex = touched.pop()
            changed.add(vertex)
            spare = open_[vertex].bit_count() - need[vertex]
            if spare < 0:
                self.skip(1 << vertex)
            elif not spare and need[vertex] and not self.optional >> vertex & 1:
                self.choose(vertex, open_[vertex].bit_length() - 1)
        return changed

    def require_connected(self) -> None:
        """The dummy is no bridge: the real path never crosses it."""
        unseen = self.live & ~(1 << self.dummy)
        waiting = unseen & -unseen
        unseen ^= waiting
        open_, far_end = self.open, self.far_end
        while waiting and unseen:
            vertex = waiting.bit_length() - 1
            found = (open_[vertex] | 1 << far_end[vertex]) & unseen
            unseen ^= found
            waiting ^= found | 1 << vertex
        if unseen:
            raise Conflict(min(unseen, self.live ^ unseen, key=int.bit_count))

    def path(self, chosen: Chosen = None) -> list[Cell]:
        """Once the jumps chosen reach the dummy: the pads in order, after the frog's."""
        links: dict[Cell, list[Cell]] = {}
        chosen = chosen or self.chosen
        while chosen:
            a, b, chosen = chosen
            links.setdefault(a, []).append(b)
            links.setdefault(b, []).append(a)
        path, previous, here = [], self.frog, links[self.frog][0]
        while here != self.dummy:
            path.append(here)
            previous, here = here, sum(links[here]) - previous
        return path
