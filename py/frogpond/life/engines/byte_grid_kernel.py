"""A byte grid in WebAssembly, where each cell has one bit to say that it changed.

A cell is looked up by walking down a tree of decisions, an input at each step. For a table the tree
starts empty, and each walk that leads nowhere adds the path that the transitions give.
"""

from collections.abc import Sequence
from functools import reduce

from frogpond.life.cells.bits import packed
from frogpond.life.engines import wasm
from frogpond.life.engines.byte_grid import distances
from frogpond.life.engines.engine import Link
from frogpond.life.engines.wasm import (
    Function,
    Instantiate,
    WasmModule,
    add,
    and_,
    assign,
    count_up,
    load_8,
    load_32,
    load_64,
    multiply,
    shift_right,
    store_32,
    when,
    words,
)
from frogpond.life.rules.neighbourhoods import LINE, VON_NEUMANN
from frogpond.life.rules.rule import MAX_STATES
from frogpond.life.rules.tabled import Decisions, Tabled, Transitions

# So many cells have their changes in one word. A row is a whole number of them.
WORD_CELLS = 64
GAP_BYTES = 1088
LEARNED_TREE_BYTES = 8 << 20
# What learning a path costs beside reading the table, in lookups.
LEARNING_COST = 20


def lookup_cost(rule: Tabled) -> int:
    """At the worst, in lookups that need no learning."""
    if isinstance(rule.lookup, Decisions):
        return 1
    return LEARNING_COST + len(rule.lookup.outputs) // 64


class ByteGridCode:
    """A branch holds a node's address, or at the bottom a state plus 1, or 0 if it is unknown."""

    def __init__(self, rule: Tabled, pitch: int, rows: int) -> None:
        self._rule, self._pitch, self.size = rule, pitch, pitch * rows
        self._distances, self._node_bytes = distances(rule, pitch), 4 * rule.states
        self._diagonals = rule.neighbourhood not in (VON_NEUMANN, LINE)
        # Memory begins with a node of unknown branches, so a walk that is lost stays lost.
        self.module = module = WasmModule(4 * MAX_STATES)
        # How many lookups have been made, for whoever must pause in time.
        self.work = module.reserve(4)
        # The last cell reads a byte past its grid. The gap also staggers the two in the cache.
        self.spacing = self.size + GAP_BYTES
        self._grids = module.reserve(2 * self.spacing)
        self._changes = module.reserve(self.size // 4)
        self._learn: Function | None = None
        if isinstance(rule.lookup, Decisions):
            self._root = self._plant(rule.lookup)
        else:
            self._root = module.reserve(LEARNED_TREE_BYTES)
            self._learn = self._add_learn(self._add_match(rule.lookup))
        self.settle = self._add_settle()

    def grid(self, now: bytes | int) -> bytes:
        return add(self._grids, multiply(and_(now, 1), self.spacing))

    def changes(self, now: bytes | int) -> bytes:
        return add(self._changes, multiply(and_(now, 1), self.size // 8))

    def _plant(self, tree: Decisions) -> int:
        first = self.module.reserve(len(tree.nodes) * self._node_bytes)
        branches = (
            first + n * self._node_bytes if height > 1 else n + 1
            for height, node in tree.nodes
            for n in node
        )
        self.module.preset(first, words(branches))
        return first + (len(tree.nodes) - 1) * self._node_bytes

    def _input(self, corner: bytes, position: int) -> bytes:
        """Offsets cannot be negative, so a cell goes by the address of its north-west corner."""
        return load_8(corner, self._distances[position] + self._pitch + 1)

    def _branch(self, node: bytes | int, corner: bytes, position: int) -> bytes:
        return add(node, multiply(self._input(corner, position), 4))

    def _add_match(self, table: Transitions) -> Function:
        """Tries the transitions 64 at a time."""
        length = len(table.outputs) // 64 * 8 + 8
        match = self.module.function("match", 1)
        (corner,), at, matching = match.parameters, match.local(), match.local(wasm.I64)
        rows, setup = [match.local() for _ in table.allowed], []
        allowing = wasm.constant_64(-1)
        for position, (row, allowed) in enumerate(zip(rows, table.allowed, strict=True)):
            first = self.module.holding(b"".join(packed(bits, length) for bits in allowed))
            setup.append(assign(row, add(first, multiply(self._input(corner, position), length))))
            allowing = wasm.and_64(allowing, load_64(add(row, at), 0))
        earliest = add(multiply(at, 8), wasm.low_32(wasm.trailing_zeros_64(matching)))
        found = wasm.return_(load_8(earliest, self.module.holding(table.outputs)))
        attempt = assign(matching, allowing), when(wasm.any_64(matching), found)
        match.define(*setup, count_up(at, 0, length, 8, *attempt), result=self._input(corner, 0))
        return match

    def _add_learn(self, match: Function) -> Function:
        """Adds a cell's path to the tree, and returns its last branch. A full tree starts again."""
        learn, used = self.module.function("learn", 1), self.module.reserve(4)
        (corner,), branch = learn.parameters, learn.local()
        inputs, size = len(self._distances), self._node_bytes
        start_again = wasm.fill(self._root, 0, LEARNED_TREE_BYTES), store_32(used, 0, 0)
        new_node = (
            wasm.increase(used, size),
            store_32(branch, 0, add(self._root, load_32(used, 0))),
        )
        steps = (
            when(wasm.is_zero(load_32(branch, 0)), *new_node)
            + assign(branch, self._branch(load_32(branch, 0), corner, position))
            for position in range(1, inputs)
        )
        learn.define(
            wasm.increase(self.work, lookup_cost(self._rule)),
            when(wasm.less(LEARNED_TREE_BYTES - inputs * size, load_32(used, 0)), *start_again),
            assign(branch, self._branch(self._root, corner, 0)),
            *steps,
            store_32(branch, 0, add(match.value(corner), 1)),
            result=load_32(branch, 0),
        )
        return learn

    def _next_state(self, corner: bytes, state: bytes) -> bytes:
        """Leaves it in `state`."""
        walk = wasm.code(self._root)
        for position in self._rule.lookup.order:
            walk = load_32(self._branch(walk, corner, position), 0)
        steps = assign(state, walk)
        if self._learn:
            steps += when(wasm.is_zero(state), assign(state, self._learn.value(corner)))
        return steps + assign(state, add(state, -1))

    def _near_a_change(self, above: bytes) -> bytes:
        """`above` is a byte before the word above. Words a byte to each side bring in the ends."""
        column, level = (
            [
                reduce(wasm.or_64, (load_64(above, y * self._pitch // 8 + x) for y in rows))
                for x in range(3)
            ]
            for rows in ((0, 1, 2), (0, 1, 2) if self._diagonals else (1,))
        )
        one, seven = wasm.constant_64(1), wasm.constant_64(7)
        beside = (
            *(wasm.shift_left_64(level[1], one), wasm.shift_right_64(level[0], seven)),
            *(wasm.shift_right_64(level[1], one), wasm.shift_left_64(level[2], seven)),
        )
        return reduce(wasm.or_64, beside, column[1])

    def _needed(self, cells: bytes, at: bytes, first_row: bytes) -> bytes:
        """Of the cells in the word at that offset, those whose next states matter."""
        return cells

    def _add_settle(self) -> Function:
        settle, pitch = self.module.function("settle", 3), self._pitch
        now, first_row, end_row = settle.parameters
        at, end, corner, first_corner, state, work, corners, gap, before, after = (
            settle.local() for _ in range(10)
        )
        asked, changed, bit = (settle.local(wasm.I64) for _ in range(3))
        differs = wasm.widened(wasm.unequal(state, self._input(corner, 0)))
        one_cell = (
            assign(bit, wasm.trailing_zeros_64(asked)),
            assign(corner, add(first_corner, wasm.low_32(bit))),
            self._next_state(corner, state),
            assign(changed, wasm.or_64(changed, wasm.shift_left_64(differs, bit))),
            wasm.store_8(add(corner, gap), 0, state),
            assign(asked, wasm.and_64(asked, wasm.add_64(asked, wasm.constant_64(-1)))),
        )
        busy_word = (
            assign(asked, self._needed(asked, at, first_row)),
            assign(work, add(work, wasm.low_32(wasm.count_ones_64(asked)))),
            assign(first_corner, add(corners, multiply(at, 8))),
            wasm.while_(wasm.any_64(asked), *one_cell),
        )
        one_word = (
            assign(asked, self._near_a_change(add(before, at))),
            assign(changed, wasm.constant_64(0)),
            when(wasm.any_64(asked), *busy_word),
            wasm.store_64(add(after, at), 0, changed),
        )
        settle.define(
            assign(corners, add(self.grid(now), -pitch - 1)),
            assign(gap, wasm.subtract(self.grid(add(now, 1)), corners)),
            assign(before, add(self.changes(now), -pitch // 8 - 1)),
            assign(after, self.changes(add(now, 1))),
            assign(end, multiply(end_row, pitch // 8)),
            count_up(at, multiply(first_row, pitch // 8), end, WORD_CELLS // 8, *one_word),
            wasm.increase(self.work, work),
        )
        return settle


class KernelByteGrid:
    def __init__(
        self, rule: Tabled, pitch: int, rows: int, links: Sequence[Link], instantiate: Instantiate
    ) -> None:
        code = ByteGridCode(rule, pitch, rows)
        begin = code.module.function("begin", 0)
        begin.define(wasm.fill(code.changes(0), 255, code.size // 8), result=code.grid(0))
        _add_mend(code, links)
        instance = instantiate(code.module.assemble())
        self._begin, self._mend, self._settle = map(instance.function, ("begin", "mend", "settle"))
        self._grids = [instance.window(self._begin() + n * code.spacing, code.size) for n in (0, 1)]

    def load(self, states: bytes) -> None:
        self._grids[0].assign(states)
        self._begin()

    def mend(self, now: int) -> None:
        self._mend(now % 2)

    def settle(self, now: int, first_row: int, end_row: int) -> None:
        self._settle(now % 2, first_row, end_row)

    def states(self, now: int) -> bytes:
        return self._grids[now % 2].to_bytes()


def _add_mend(code: ByteGridCode, links: Sequence[Link]) -> None:
    mend = code.module.function("mend", 1)
    (now,), at, place, state, flags = mend.parameters, *(mend.local() for _ in range(4))
    first = code.module.holding(words(n for link in links for n in link))
    differs = wasm.unequal(state, load_8(add(code.grid(add(now, 1)), place), 0))
    flagged = wasm.or_(load_8(flags, 0), wasm.shift_left(differs, and_(place, 7)))
    one_link = (
        assign(place, load_32(at, 0)),
        assign(state, load_8(add(code.grid(now), load_32(at, 4)), 0)),
        wasm.store_8(add(code.grid(now), place), 0, state),
        assign(flags, add(code.changes(now), shift_right(place, 3))),
        wasm.store_8(flags, 0, flagged),
    )
    mend.define(count_up(at, first, first + 8 * len(links), 8, *one_link))
