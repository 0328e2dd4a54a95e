"""A big search tree. The stack is its trunk, and each branch taken back is a triangle.

Earlier branches lie to the left, so the trunk walks down the picture like a staircase.
"""

import math
from collections.abc import Iterator
from itertools import count

from frogpond.backtrack.snapshot import Branch, Snapshot, StackEntry
from frogpond.backtrack.trace import CELL
from frogpond.drawing.shapes import (
    Labels,
    Layer,
    Path,
    Picture,
    Point,
    Shape,
    Spot,
    circle,
    polyline,
)
from frogpond.problems.subject import Names
from frogpond.ui.trace.pointing import Lit
from frogpond.words import compact

TOP = 18
RADIUS = 11
LEAST_ROW, MOST_ROW = 30, 56
LEAST_SLOT = 24
# Kept free below the last node and to its right, for what hangs from it.
FOOT, FLANK = 50, 84
MAX_STUBS = 9
NEWEST_LEVELS_SHOWN = 2

Text = tuple[str, float, float]


def trunk_of(snapshot: Snapshot) -> list[StackEntry]:
    """Once the root itself has been popped, it stands for the whole tree."""
    return snapshot.stack or list(filter(None, [snapshot.popped]))


def folded_tree(snapshot: Snapshot, names: Names, size: Point, lit: Lit) -> Picture:
    (width, height), trunk = size, trunk_of(snapshot)
    failed = [entry.failed for entry in trunk]
    levels = _worth_a_row(failed, max(2, int((height - TOP - FOOT) // LEAST_ROW) + 1))
    row = min(MOST_ROW, (height - TOP - FOOT) / max(1, len(levels) - 1))
    room = width - FLANK - 2 * RADIUS
    branches = _merged([failed[level] for level in levels], int(room // LEAST_SLOT))
    weights = [[_weight(branch) for branch in level] for level in branches]
    spare = room - LEAST_SLOT * sum(map(len, branches))
    stretch = min(24, spare / (sum(map(sum, weights)) or 1))
    slots = [[LEAST_SLOT + stretch * weight for weight in level] for level in weights]
    x = max(8, (width - FLANK / 2 - sum(map(sum, slots))) / 2 - RADIUS * any(slots))
    drawing = _Drawing(lit, size)
    for index, level in enumerate(levels):
        y, left = TOP + row * index, x
        x += sum(slots[index])
        here = x + RADIUS, y
        for branch, slot in zip(branches[index], slots[index], strict=True):
            drawing.branch(branch, here, (left + slot / 2, y + min(row, 24)), slot)
            left += slot
        skipped = failed[levels[index - 1] + 1 : level] if index else []
        drawing.entry(trunk[level], names, here, skipped)
    if snapshot.stack:
        drawing.stubs([names.choice(choice) for choice in trunk[-1].untried])
    return Picture(width, height, (Layer(tuple(drawing.shapes())),), spots=tuple(drawing.spots))


def _weight(branch: Branch) -> float:
    return math.log10(branch.nodes)


def _nodes(branches: list[Branch]) -> int:
    return sum(branch.nodes for branch in branches)


def _worth_a_row(failed: list[list[Branch]], room: int) -> list[int]:
    """The root, the newest levels, and then those where most work was lost."""

    def importance(level: int) -> tuple[bool, bool, int, int]:
        ends = level in (0, len(failed) - 1)
        return ends, level >= len(failed) - NEWEST_LEVELS_SHOWN, _nodes(failed[level]), level

    return sorted(sorted(range(len(failed)), key=importance)[-room:])


def _merged(levels: list[list[Branch]], slots: int) -> list[list[Branch]]:
    """Where there are too many, a level's eldest branches share one triangle."""
    if sum(map(len, levels)) <= slots:
        return levels
    most = next(n for n in count(1) if sum(min(len(level), n + 1) for level in levels) > slots)
    cuts = [max(1, len(level) - most + 1) for level in levels]
    return [
        [level[0]._replace(nodes=_nodes(level[:cut])), *level[cut:]] if level else []
        for level, cut in zip(levels, cuts, strict=True)
    ]


class _Drawing:
    def __init__(self, lit: Lit, size: Point) -> None:
        self._lit, (self._width, self._height) = lit, size
        self.spots: list[Spot] = []
        self._twigs = self._triangles = self._trunk = self._gaps = self._stubs = self._rings = ""
        self._tokens: list[Text] = []
        self._names: list[Text] = []
        self._sizes: list[Text] = []
        self._skips: list[Text] = []
        self._choices: list[Text] = []

    def branch(self, branch: Branch, parent: Point, apex: Point, slot: float) -> None:
        (x, y), half = apex, min(slot / 2 - 3, 5 + 14 * _weight(branch))
        tall = min(self._height - y - 17, 9 + 30 * _weight(branch))
        triangle = polyline([apex, (x + half, y + tall), (x - half, y + tall)]) + "Z"
        self._twigs += polyline([parent, apex])
        self._triangles += triangle
        self._sizes.append((compact(branch.nodes), x, y + tall + 9))
        cell = branch.move[CELL]
        self._rings += triangle * self._lit.covers(cell, branch.pushed_at)
        key = Lit(cell, branch.pushed_at).key
        self.spots += [Spot(x, y + tall * part, max(12, half), key) for part in (0.3, 0.8)]

    def entry(
        self, entry: StackEntry, names: Names, at: Point, skipped: list[list[Branch]]
    ) -> None:
        x, y = at
        if self._tokens:
            _, above_x, above_y = self._tokens[-1]
            edge = polyline([(above_x, above_y), at])
            if skipped:
                self._gaps += edge
                folded = sum(map(_nodes, skipped))
                label = f"+{len(skipped)}" + (f" ▲{compact(folded)}" if folded else "")
                self._skips.append((label, x + RADIUS - 3, y - 18))
            else:
                self._trunk += edge
        self._tokens.append((str(entry.token), x, y))
        self._names.append((names.move(entry.move), x + RADIUS + 4, y - 4))
        self._rings += circle(x, y, RADIUS + 4) * self._lit.covers(entry.cell, entry.pushed_at)
        self.spots.append(Spot(x, y, RADIUS + 4, Lit(entry.cell, entry.pushed_at).key))

    def stubs(self, choices: list[str]) -> None:
        """What is still to try from the last entry, as many as there is room for."""
        _, x, y = self._tokens[-1]
        pitch = 9 + 6 * max(map(len, choices), default=0)
        # Branches that were taken back have the room to the left.
        left = x if self._twigs else max(pitch, x - pitch * (min(len(choices), MAX_STUBS) - 1) / 2)
        room = max(1, min(MAX_STUBS, int((self._width - left - pitch / 2) // pitch) + 1))
        for index, choice in enumerate([*choices[: room - 1], "…"] if choices[room:] else choices):
            self._stubs += polyline([(x, y), (left + pitch * index, y + 30)])
            self._choices.append((choice, left + pitch * index, y + 39))

    def shapes(self) -> Iterator[Shape]:
        *below, top = self._tokens
        yield Path(self._stubs, stroke="muted", pixels=1, dash=2)
        yield Path(self._twigs, stroke="backtrack", pixels=1.2)
        yield Path(self._triangles, "backtrack", alpha=0.25)
        yield Path(self._triangles, stroke="backtrack", pixels=1.2)
        yield Path(self._trunk, stroke="trail", pixels=3)
        yield Path(self._gaps, stroke="trail", pixels=2, dash=3)
        yield Path("".join(circle(x, y, RADIUS) for _, x, y in below), "token", "trail", pixels=2)
        yield Path(circle(*top[1:], RADIUS), "frog", "frog-ink", pixels=1.5)
        yield Path(self._rings, stroke="ink", pixels=2.5)
        yield Labels(tuple(below), 11)
        yield Labels((top,), 11, "frog-ink")
        yield Labels(tuple(self._names), 12, align="left", weight=500)
        yield Labels(tuple(self._skips), 10, "muted", align="left", weight=400)
        yield Labels(tuple(self._choices), 10, "muted", weight=500)
        yield Labels(tuple(self._sizes), 11, "backtrack")
