"""Bill Gosper's HashLife, for the endless plane: what a square becomes is worked out only once.

A leap takes four nodes and gives the node at their middle some generations later. Leaps are
remembered, so one that runs out of its slice is simply abandoned and asked for again.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from frogpond.jobs import Job
from frogpond.life.cells import Cells
from frogpond.life.cells.editing import as_tree, too_wide
from frogpond.life.cells.quad import BLANK_PLANE, EMPTY, LEAF_LEVEL, PLANE_BYTES, Quad, Quarters
from frogpond.life.cells.tree import MAX_LEVEL, layers, surveyed
from frogpond.life.engines import strips, tabled_leaves, wired_leaves
from frogpond.life.engines.engine import Engine, Resources
from frogpond.life.engines.leaves import MARGIN, Leaves, SliceOver
from frogpond.life.rules.rule import Rule
from frogpond.life.rules.tabled import Tabled
from frogpond.life.world import World

ENTRY_BYTES = 130
ENTRIES_PER_SLICE = 2000
# How many leaps make a slice, and for how many one of leaves counts at the least.
SLICE, LEAF_COST = 480, 4
WATCHED_AFTER = 40
FIRST_STRIDE = 64
STRIDE_GROWTH = 8


class Leap(NamedTuple):
    known: dict[Quarters, Quad]
    work_out: Callable[[Quarters], Quad]


class HashLife(Engine):
    def __init__(self, world: World, resources: Resources) -> None:
        super().__init__(world, resources)
        self._bottom = _leaves_for(world.rule, resources)
        self.easy_stride = MARGIN if resources.instantiate else 1
        self._leaves: dict[bytes, Quad] = {BLANK_PLANE: EMPTY}
        self._branches: dict[Quarters, Quad] = {EMPTY.quarters: EMPTY}
        # By the level of the four nodes, the number of generations, and the rule's phase.
        self._leaps: dict[tuple[int, int, int], Leap] = {}
        self._root, self._level = EMPTY, LEAF_LEVEL + 1
        self._stride = FIRST_STRIDE
        self._effort = self._surveys = 0

    @classmethod
    def serves(cls, world: World, resources: Resources) -> bool:
        return world.topology.endless and (
            strips.suits(world.rule) or isinstance(world.rule, Tabled)
        )

    @property
    def weight(self) -> int:
        entries = 2 * len(self._branches) + sum(len(leap.known) for leap in self._leaps.values())
        leaf_bytes = 2 * ENTRY_BYTES + PLANE_BYTES * self.world.rule.depth
        # Branches that have been shown carry a picture. In a watched run that is most of them.
        pictures = len(self._branches) * PLANE_BYTES if self._surveys > WATCHED_AFTER else 0
        return entries * ENTRY_BYTES + len(self._leaves) * leaf_bytes + pictures

    def _load(self, cells: Cells) -> Job[None]:
        tree = yield from as_tree(cells)
        self._root, self._level = tree.root, tree.level
        yield from self._adopt()

    def _cells(self) -> Job[Cells]:
        self._surveys += 1
        return surveyed(self._root, self._level)

    def _run(self, generation: int, count: int) -> Job[None]:
        """Strides lengthen while they fit in memory, and shorten when one does not.

        Each ends at a multiple of its full length, so that it shares its leaps with the others.
        """
        done, fresh = 0, False
        while done < count:
            stride = min(self._stride - done % self._stride, count - done)
            if (yield from self._try_stride(generation + done, stride, done / count)):
                done += stride
                if done % self._stride == 0:
                    self._stride *= 2 if fresh else STRIDE_GROWTH
                fresh = False
                continue
            if fresh and stride == 1:
                raise self._out_of_memory()
            self._stride = max(1, stride // STRIDE_GROWTH) if fresh else stride
            yield from self._forget()
            fresh = True

    def _try_stride(self, generation: int, count: int, progress: float) -> Job[bool]:
        """False if memory filled up first."""
        root, level = self._with_room(count)
        leap = self._leap(level - 1, count, generation % len(self.world.rule.phases))
        while self.weight <= self.resources.memory:
            self._effort = 0
            try:
                self._root = leap.known.get(root.quarters) or leap.work_out(root.quarters)
            except SliceOver:
                yield progress
            else:
                self._level = level - 1
                yield progress
                return True
        return False

    def _with_room(self, generations: int) -> tuple[Quad, int]:
        """A root whose middle will hold the pattern however it grows in that time."""
        root, level, join = self._root, self._level, self._join
        while level > LEAF_LEVEL + 1 and _is_hollow(root):
            root, level = join(root.nw.se, root.ne.sw, root.sw.ne, root.se.nw), level - 1
        wanted = max(level + 2, (generations - 1).bit_length() + 3)
        if wanted > MAX_LEVEL:
            raise too_wide()
        for _ in range(level, wanted):
            nw, ne = join(EMPTY, EMPTY, EMPTY, root.nw), join(EMPTY, EMPTY, root.ne, EMPTY)
            sw, se = join(EMPTY, root.sw, EMPTY, EMPTY), join(root.se, EMPTY, EMPTY, EMPTY)
            root = join(nw, ne, sw, se)
        return root, wanted

    def _join(self, nw: Quad, ne: Quad, sw: Quad, se: Quad) -> Quad:
        key = nw, ne, sw, se
        return self._branches.get(key) or self._branches.setdefault(key, Quad(key))

    def _leap(self, level: int, count: int, phase: int) -> Leap:
        """For up to half as many generations as the four nodes have cells a side."""
        if (key := (level, count, phase)) not in self._leaps:
            if level == LEAF_LEVEL:
                self._leaps[key] = self._leaf_leap(count, phase)
            elif count:
                self._leaps[key] = self._branch_leap(level, count, phase)
            else:
                self._leaps[key] = Leap({EMPTY.quarters: EMPTY}, self._middle)
        return self._leaps[key]

    def _middle(self, four: Quarters) -> Quad:
        """With no time to pass, there is nothing to work out or to remember."""
        a, b, c, d = four
        return self._join(a.se, b.sw, c.ne, d.nw)

    def _leaf_leap(self, count: int, phase: int) -> Leap:
        known = {EMPTY.quarters: EMPTY}
        step, made = self._bottom.step, self._leaves
        cost = int(LEAF_COST * (1 + count * self._bottom.cost))

        def work_out(four: Quarters) -> Quad:
            if self._effort > SLICE:
                raise SliceOver
            self._effort += cost
            nw, ne, sw, se = four
            bits = step(nw.bits, ne.bits, sw.bits, se.bits, phase, count)
            if (leaf := made.get(bits)) is None:
                leaf = made[bits] = Quad(EMPTY.quarters, bits)
            known[four] = leaf
            return leaf

        return Leap(known, work_out)

    def _branch_leap(self, level: int, count: int, phase: int) -> Leap:
        """Nine overlapping leaps a level down, and then four more from their results."""
        known, made = {EMPTY.quarters: EMPTY}, self._branches
        later = min(count, 1 << level - 2)
        sooner = count - later
        first = self._leap(level - 1, sooner, phase)
        second = self._leap(level - 1, later, (phase + sooner) % len(self.world.rule.phases))
        recall, compute = first.known.get, first.work_out
        recall_later, compute_later = second.known.get, second.work_out

        # Written out in full, because this is where the time goes.
        def work_out(four: Quarters) -> Quad:
            a, b, c, d = four
            nw = recall(k := a.quarters) or compute(k)
            n = recall(k := (a.ne, b.nw, a.se, b.sw)) or compute(k)
            ne = recall(k := b.quarters) or compute(k)
            w = recall(k := (a.sw, a.se, c.nw, c.ne)) or compute(k)
            m = recall(k := (a.se, b.sw, c.ne, d.nw)) or compute(k)
            e = recall(k := (b.sw, b.se, d.nw, d.ne)) or compute(k)
            sw = recall(k := c.quarters) or compute(k)
            s = recall(k := (c.ne, d.nw, c.se, d.sw)) or compute(k)
            se = recall(k := d.quarters) or compute(k)
            result = (
                recall_later(k := (nw, n, w, m)) or compute_later(k),
                recall_later(k := (n, ne, m, e)) or compute_later(k),
                recall_later(k := (w, m, sw, s)) or compute_later(k),
                recall_later(k := (m, e, s, se)) or compute_later(k),
            )
            if (node := made.get(result)) is None:
                node = made[result] = Quad(result)
            known[four] = node
            self._effort += 1
            if self._effort > SLICE:
                raise SliceOver
            return node

        return Leap(known, work_out)

    def _forget(self) -> Job[None]:
        """Drop all that is remembered, a little at a time, and keep only the present pattern."""
        tables: list[dict[Any, Quad]] = [leap.known for leap in self._leaps.values()]
        tables += [self._branches, self._leaves]
        self._leaves, self._branches = {BLANK_PLANE: EMPTY}, {EMPTY.quarters: EMPTY}
        self._leaps, self._surveys = {}, 0
        for table in tables:
            while table:
                for _ in range(min(len(table), ENTRIES_PER_SLICE)):
                    table.popitem()
                yield None
        yield from self._adopt()

    def _adopt(self) -> Job[None]:
        """Enter the root's nodes in the tables, where equal squares are one and the same node."""
        ours = {EMPTY: EMPTY}
        for height, layer in enumerate((yield from layers(self._root, self._level))):
            for node in layer:
                if height == 0:
                    ours[node] = self._leaves.setdefault(node.bits, node)
                else:
                    key = ours[node.nw], ours[node.ne], ours[node.sw], ours[node.se]
                    same = node if key == node.quarters else Quad(key)
                    ours[node] = self._branches.setdefault(key, same)
                if len(ours) % (ENTRIES_PER_SLICE // 4) == 0:
                    yield None
        self._root = ours[self._root]


def _leaves_for(rule: Rule, resources: Resources) -> Leaves:
    kernel = resources.instantiate
    if isinstance(rule, Tabled):
        return tabled_leaves.in_kernel(rule, kernel) if kernel else tabled_leaves.in_python(rule)
    return wired_leaves.in_kernel(rule, kernel) if kernel else wired_leaves.on_integers(rule)


def _is_hollow(root: Quad) -> bool:
    """Whether only its middle has any cells."""
    nw, ne, sw, se = root.quarters
    rim = nw.nw, nw.ne, nw.sw, ne.nw, ne.ne, ne.se, sw.nw, sw.sw, sw.se, se.ne, se.sw, se.se
    return all(node is EMPTY for node in rim)
