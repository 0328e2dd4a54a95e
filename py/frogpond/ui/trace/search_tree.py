"""The search tree: whole while it fits, and after that with each failed branch folded up."""

from functools import lru_cache
from itertools import chain

from frogpond.backtrack.snapshot import Snapshot
from frogpond.backtrack.sources import Rerun
from frogpond.backtrack.trace import SOLVES, Move
from frogpond.drawing.shapes import Picture, Point
from frogpond.problems.subject import Names, Subject
from frogpond.ui.trace.folded_tree import folded_tree, trunk_of
from frogpond.ui.trace.pointing import NOTHING, Lit
from frogpond.ui.trace.whole_tree import laid_out, whole_tree
from frogpond.words import counted, say

Moves = tuple[Move | None, ...]

# In a box larger than this, as on a projector, all is drawn larger.
USUAL_SIZE = 420, 280
MAX_ZOOM = 1.7
# In steps: a whole search, and the way to a first solution.
SMALL, PREVIEWED = 320, 1400


@lru_cache(maxsize=2)
def search_tree(
    snapshot: Snapshot, names: Names, size: Point, lit: Lit = NOTHING, ahead: Moves = ()
) -> Picture:
    """`ahead` is the whole of a small search, whose later part is drawn faintly."""
    zoom = max(1, min(MAX_ZOOM, size[0] / USUAL_SIZE[0], size[1] / USUAL_SIZE[1]))
    size = size[0] / zoom, size[1] / zoom
    for moves in (ahead, snapshot.early):
        if snapshot.step < len(moves) and (layout := laid_out(moves, size, moves is ahead)):
            return whole_tree(layout, snapshot, names, lit)
    return folded_tree(snapshot, names, size, lit)


@lru_cache(maxsize=2)
def preview(subject: Subject) -> Moves:
    """Every step of a small search, or those up to an early solution. Of any other, none."""
    source = subject.timeline().source
    if not isinstance(source, Rerun):  # It would not go the same way again.
        return ()
    first = (source.opening, *source.moves(0, SMALL))
    if len(first) <= SMALL:
        return first
    moves = []
    for move in chain(first, source.moves(SMALL, PREVIEWED)):
        moves.append(move)
        if move and move[SOLVES]:
            return tuple(moves)
    return ()


def describe_tree(snapshot: Snapshot) -> str:
    failed = [branch.nodes for entry in trunk_of(snapshot) for branch in entry.failed]
    if not failed:
        return say("No branch has been taken back yet.")
    one = "One branch has been taken back. Its size: {largest:,}."
    many = "{n} branches have been taken back. The largest holds {largest:,} of {total:,} nodes."
    return counted(len(failed), one, many, largest=max(failed), total=sum(failed))
