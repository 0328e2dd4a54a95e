"""A strategy says which directions to try from where the frog is, and in what order.

The page shows these functions as they stand here: keep their lines short for a phone.
"""

from frogpond.backtrack.problem import Strategy
from frogpond.frog.searching.problem import Frog
from frogpond.words import phrase

Ways = list[int]


def plain(frog: Frog) -> Ways:
    # Every direction, in turn.
    return list(frog.order)


def pruning(frog: Frog) -> Ways:
    # Skip jumps that strand a pad.
    tight = []
    for pad in frog.free_pads():
        if frog.links(pad) < 2:
            tight.append(pad)
    ways = plain(frog)
    return [w for w in ways if safe(frog, w, tight)]


def safe(frog: Frog, way: int, tight: list[int]) -> bool:
    if frog.refusal(way):
        return True  # The search refuses it.
    left = set(tight) - {frog.target(way)}
    for pad in left:
        if frog.links(pad) == 0:
            return False  # No way in.
    # One link is a way in, but none out.
    # Only an open tour's last pad can do so.
    room = 0 if frog.board.closed else 1
    return len(left) <= room


def warnsdorff(frog: Frog) -> Ways:
    return by_exits(frog, plain(frog))


def warnsdorff_pruning(frog: Frog) -> Ways:
    return by_exits(frog, pruning(frog))


def by_exits(frog: Frog, ways: Ways) -> Ways:
    # Fewest onward exits first.
    def exits(way: int) -> int:
        if frog.refusal(way):
            return 99  # These go last.
        return frog.exits(frog.target(way))

    return sorted(ways, key=exits)


STRATEGIES = {
    "plain": Strategy(phrase("Plain"), plain),
    "pruning": Strategy(phrase("Dead-end pruning"), pruning),
    "warnsdorff": Strategy(phrase("Warnsdorff"), warnsdorff),
    "warnsdorff-pruning": Strategy(phrase("Warnsdorff with pruning"), warnsdorff_pruning),
}
