"""A small search tree, node by node. Each leaf has a column, and a parent stands over its own."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from frogpond.backtrack.snapshot import Snapshot
from frogpond.backtrack.trace import CELL, SOLVES, Move
from frogpond.drawing.shapes import Labels, Layer, Path, Picture, Point, Shape, Spot, circle, cross
from frogpond.problems.subject import Names
from frogpond.ui.trace.pointing import Lit
from frogpond.words import say

MARGIN = 18
# Under the last level there is room for a node and its cross.
FOOT = 28
# In pixels, from one leaf or level to the next.
LEAST_PITCH = 1.5, 4
MOST_PITCH = 88, 72
# With fewer leaves and closer levels than these, a tree is a bare pole, and says more when folded.
BUSHY, ROOMY_LEVEL = 8, 12
LEGIBLE = 8.5


class Knot(NamedTuple):
    move: Move
    pushed: int
    popped: float
    x: float
    y: float
    # Outlines, which are made once: the node, and the edge from its parent.
    disc: str
    edge: str


class TreeLayout(NamedTuple):
    size: Point
    radius: float
    knots: list[Knot]
    spots: tuple[Spot, ...]


class _Outline(NamedTuple):
    """Of a tree, with each node known by the step that pushed it."""

    parents: dict[int, int | None]
    depths: dict[int, int]
    # The first and the last leaf under each.
    spans: dict[int, tuple[int, int]]
    popped: dict[int, int]


def _shape(moves: tuple[Move | None, ...]) -> _Outline:
    shape, stack, leaf = _Outline({}, {}, {}, {}), list[int](), -1
    firsts = {}
    for step, move in enumerate(moves):
        if move:
            leaf += not (step and moves[step - 1])
            shape.parents[step] = stack[-1] if stack else None
            shape.depths[step], firsts[step] = len(stack), leaf
            stack.append(step)
        else:
            done = stack.pop()
            shape.popped[done], shape.spans[done] = step, (firsts[done], leaf)
    shape.spans.update({step: (firsts[step], leaf) for step in stack})
    return shape


@lru_cache(maxsize=4)
def laid_out(moves: tuple[Move | None, ...], size: Point, complete: bool) -> TreeLayout | None:
    """None if it does not fit."""
    (width, height), (parents, depths, spans, popped) = size, _shape(moves)
    leaves, deepest = max(last for _, last in spans.values()) + 1, max(depths.values())
    across = min(MOST_PITCH[0], (width - MARGIN) / leaves)
    down = min(MOST_PITCH[1], (height - MARGIN - FOOT) / max(1, deepest))
    bare = leaves < BUSHY and (down < ROOMY_LEVEL or not complete)
    if across < LEAST_PITCH[0] or down < LEAST_PITCH[1] or bare:
        return None
    radius, left = max(0.8, min(15, 0.46 * across, 0.4 * down)), (width - across * (leaves - 1)) / 2
    places = {
        step: (round(left + across * sum(spans[step]) / 2, 1), round(MARGIN + down * depth, 1))
        for step, depth in depths.items()
    }
    knots = []
    for step, parent in parents.items():
        (x, y), move = places[step], moves[step]
        assert move
        edge = "" if parent is None else "M{},{}L{},{}".format(*places[parent], x, y)
        disc = circle(x, y, radius) if radius > 1.2 else ""
        knots.append(Knot(move, step, popped.get(step, math.inf), x, y, disc, edge))
    reach = max(radius + 3, 10)
    spots = tuple(Spot(k.x, k.y, reach, Lit(k.move[CELL], k.pushed).key) for k in knots)
    return TreeLayout(size, radius, knots, spots)


def whole_tree(layout: TreeLayout, snapshot: Snapshot, names: Names, lit: Lit) -> Picture:
    step, radius = snapshot.step, layout.radius
    later = [knot for knot in layout.knots if knot.pushed > step]
    gone = [knot for knot in layout.knots if knot.popped <= step]
    living = [knot for knot in layout.knots if knot.pushed <= step < knot.popped]
    solutions = [knot for knot in (*gone, *living) if knot.move[SOLVES]]
    pointed = [knot for knot in layout.knots if lit.covers(knot.move[CELL], knot.pushed)]
    dead = [k for k in gone if k.popped == k.pushed + 1 and not k.move[SOLVES]]
    roomy = radius >= 5
    shapes = (
        Path(_edges(later), stroke="muted", pixels=1, alpha=0.35),
        Path(_edges(gone), stroke="backtrack", pixels=min(1.2, radius)),
        Path(_edges(living), stroke="trail", pixels=3),
        Path(_discs(later), "card", "line", pixels=1.2),
        Path(_discs(gone), "card" if roomy else "backtrack", "backtrack", pixels=1.2),
        Path(_discs(living), "token" if roomy else "trail", "trail", pixels=2),
        Path(_discs(solutions), "pad", "rim", pixels=2),
        Path(_rings(living[-1:], max(radius, 5)), "frog", "frog-ink", pixels=1.5),
        Path(_rings(solutions, max(radius + 3.5, 7)), stroke="rim", pixels=1.5),
        Path(_rings(pointed, max(radius + 4, 7)), stroke="ink", pixels=2.5),
        Path(
            "".join(cross(knot.x, knot.y + radius + 7, 3) for knot in dead if roomy),
            stroke="backtrack",
            pixels=1.8,
        ),
        *_marks(names, radius, {"ink": [*gone, *living[:-1]], "frog-ink": living[-1:]}),
        *_caption(layout, pointed if len(pointed) == 1 else [], names),
    )
    return Picture(*layout.size, (Layer(shapes),), spots=layout.spots)


def _edges(knots: list[Knot]) -> str:
    return "".join([knot.edge for knot in knots])


def _discs(knots: list[Knot]) -> str:
    return "".join([knot.disc for knot in knots])


def _rings(knots: list[Knot], radius: float) -> str:
    return "".join(circle(knot.x, knot.y, radius) for knot in knots)


def _marks(names: Names, radius: float, by_colour: dict[str, list[Knot]]) -> Iterator[Labels]:
    if radius * 1.3 < LEGIBLE:
        return
    texts = {c: tuple((names.mark(k.move), k.x, k.y) for k in ks) for c, ks in by_colour.items()}
    longest = max((len(text) for marks in texts.values() for text, _, _ in marks), default=0)
    if (size := min(1.3 * radius, 3 * radius / max(1, longest))) >= LEGIBLE:
        yield from (Labels(marks, size, colour) for colour, marks in texts.items())


def _caption(layout: TreeLayout, knots: list[Knot], names: Names) -> Iterator[Shape]:
    """In the top corner, where it covers nothing."""
    for knot in knots:
        text = say("Step {step:,}: {move}", step=knot.pushed, move=names.move(knot.move))
        yield Labels(((text, layout.size[0] - 8, 14),), 12, align="right")
