"""The strategies again, on bit masks, which look at every pad at once.

A test holds each to the plain one that the page shows, step for step.
"""

from collections.abc import Sequence
from functools import partial

from frogpond.backtrack.sources import Searchable
from frogpond.backtrack.timeline import Timeline
from frogpond.frog.boards.position import Position
from frogpond.frog.searching import strategies
from frogpond.frog.searching.problem import Frog, Rule

# More exits than any pad has.
NOT_A_JUMP = 99


class FastFrog(Frog):
    """It also keeps the free pads as a mask. Calls to `super` would cost a tenth of its speed."""

    def __init__(self, start: Position, strategy: Rule, order: Sequence[int] = ()) -> None:
        super().__init__(start, strategy, order)
        self.free = start.free | 1 << self.here
        # Holes count as eaten here, and so does OFF_THE_FIELD, which indexes the extra last cell.
        self.eaten = [eaten or cell in self.holes for cell, eaten in enumerate([*self.eaten, True])]

    def allowed(self, ways: Sequence[int]) -> list[int]:
        aims, eaten, free = self.aims[self.here], self.eaten, []
        for way in ways:
            if not eaten[aims[way]]:
                free.append(way)
        return free

    def apply(self, way: int) -> None:
        self.behind.append(self.here)
        self.here = cell = self.aims[self.here][way]
        self.eaten[cell] = True
        self.free ^= 1 << cell

    def undo(self) -> None:
        self.free ^= 1 << self.here
        self.eaten[self.here] = False
        self.here = self.behind.pop()

    def solved(self) -> bool:
        return not self.free and self.may_end()


def plain(frog: FastFrog) -> Sequence[int]:
    return frog.order


def warnsdorff(frog: FastFrog) -> Sequence[int]:
    return _by_exits(frog, frog.order)


def warnsdorff_pruning(frog: FastFrog) -> Sequence[int]:
    return _by_exits(frog, pruning(frog))


def _by_exits(frog: FastFrog, ways: Sequence[int]) -> list[int]:
    reach, free, eaten = frog.board.reach, frog.free, frog.eaten
    exits = [
        NOT_A_JUMP if eaten[pad] else (reach[pad] & free).bit_count()
        for pad in frog.board.lands[frog.here]
    ]
    return sorted(ways, key=exits.__getitem__)


def pruning(frog: FastFrog) -> Sequence[int]:
    board, free = frog.board, frog.free
    open_pads = free | 1 << frog.start.path[0] if board.closed else free
    one_link = two_links = 0
    for shift, jumpers in board.shifts:
        for linked in (open_pads >> shift & jumpers, (open_pads & jumpers) << shift):
            two_links |= one_link & linked
            one_link |= linked
    cut_off, last = free & ~one_link, free & ~two_links
    room = 0 if board.closed else 1
    if not cut_off and last.bit_count() <= room:
        return frog.order  # The usual case: every direction is safe.

    def safe(way: int) -> bool:
        pad = board.lands[frog.here][way]
        if frog.eaten[pad]:
            return True
        others = ~(1 << pad)
        return not cut_off & others and (last & others).bit_count() <= room

    return list(filter(safe, frog.order))


ON_BITBOARDS: dict[Rule, Rule] = {
    strategies.plain: plain,
    strategies.pruning: pruning,
    strategies.warnsdorff: warnsdorff,
    strategies.warnsdorff_pruning: warnsdorff_pruning,
}


def frog_timeline(start: Position, rule: Rule, order: Sequence[int] = ()) -> Timeline:
    """Any other rule may be random, so its search is recorded, and has a lower limit."""
    shown = partial(Frog, start, rule, order)
    fast = partial(FastFrog, start, ON_BITBOARDS[rule], order) if rule in ON_BITBOARDS else None
    source = Searchable(shown, fast, lands=True).source()
    return Timeline(source, start.board.area, len(start.path))
