"""A place in a trace, which can be moved to any step.

A step is recovered by restoring a checkpoint and reading on from the source.
"""

import zlib
from array import array
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from operator import attrgetter

from frogpond.backtrack.snapshot import Deepest, Depths, Snapshot
from frogpond.backtrack.trace import (
    CELL,
    MOVE,
    PARENT,
    PUSHED_AT,
    SOLVES,
    Moment,
    Move,
    Next,
    Node,
    TraceSource,
    folded,
)

# A cell's count of take-backs must fit in 32 bits.
MAX_STEPS = 4_000_000_000
# When there are more, every other one is dropped, and the spacing doubles.
MAX_CHECKPOINTS = 10_000
FIRST_SPACING = 128
MAX_CHART_COLUMNS = 512
# So many of the first steps are kept one by one, which is enough to draw a small tree whole.
EARLY_STEPS = 600


class Timeline:
    """The board has that many `cells`, and at step 0 that many `tokens` are on it."""

    def __init__(self, source: TraceSource, cells: int, tokens: int) -> None:
        self.source = source
        root: Node = (source.opening, 0, None, None)
        self.now = Moment(0, tokens, root, solutions=int(source.opening[SOLVES]))
        self.furthest = 0
        # Each step that went deeper than any before.
        self._records = [Deepest(tokens, 0, root)]
        self._early: list[Move | None] = [source.opening]
        # The step of each solution up to the furthest.
        self.solved_at = array("I", [0] * self.now.solutions)
        self.spacing = FIRST_SPACING
        # The extra count is that of NOWHERE.
        self._waste = array("I", [0]) * (cells + 1)
        self._depths = Depths(1, [], [])
        self._checkpoints: list[tuple[Moment, bytes]] = []
        self._snapshot: Snapshot | None = None
        self._save_checkpoint()

    def snapshot(self) -> Snapshot:
        now, following, last = self.now, self.following, self._snapshot
        if (
            last
            and last.now is now
            and (last.following, last.furthest) == (following, self.furthest)
        ):
            return last
        width, lows, highs = self._depths
        records_set = bisect_right(self._records, now.step, key=attrgetter("step"))
        self._snapshot = Snapshot(
            now,
            following,
            plans=self.source.plans(now.top),
            dead_ends=self.dead_ends,
            waste=self._waste[:-1],
            deepest=self._records[records_set - 1],
            furthest=self.furthest,
            depths=Depths(width, lows.copy(), highs.copy()),
            early=tuple(self._early),
            explain=self.source.report,
        )
        return self._snapshot

    @property
    def step(self) -> int:
        return self.now.step

    @property
    def deepest(self) -> Deepest:
        """Of every step that has been run, including later ones."""
        return self._records[-1]

    @property
    def following(self) -> Next:
        return Next.CUT_SHORT if self.step == MAX_STEPS else self.source.following(self.now)

    @property
    def can_advance(self) -> bool:
        return self.following in (Next.PUSH, Next.POP)

    @property
    def at_dead_end(self) -> bool:
        return not (self.now.popped or self.now.solved) and self.following is Next.POP

    @property
    def dead_ends(self) -> int:
        """Every leaf of the tree so far that was not a solution."""
        now = self.now
        return now.leaves_left + self.at_dead_end + now.solved - now.solutions

    def advance(self, steps: int, stop_at_tokens: int = 0) -> None:
        """Stops early on a solution, at the end, or when a push makes that many tokens."""
        target = min(self.step + steps, MAX_STEPS)
        while (step := self.step) < target:
            if step < self.furthest:
                stop = self.furthest
            else:  # A run ends where a checkpoint or a column of the chart does.
                stride = min(self.spacing, self._depths.width)
                stop = step + stride - step % stride
            self._run(min(stop, target), stop_at_tokens)
            now = self.now
            if now.step == step or now.solved or (not now.popped and now.tokens == stop_at_tokens):
                return

    def seek(self, step: int) -> None:
        """Go to any step up to the furthest one run."""
        step = max(0, min(step, self.furthest))
        checkpoint = step - step % self.spacing
        if not checkpoint <= self.step <= step:
            self.now, waste = self._checkpoints[step // self.spacing]
            self._waste = array("I", zlib.decompress(waste))
            self.source.restore(self.now)
        while self.step < step:
            self._run(step, 0)

    def seek_next_dead_end(self) -> None:
        """Or a solution, or the end, if that comes first."""
        self.advance(1)
        while self.can_advance and not (self.at_dead_end or self.now.solved):
            self.advance(1)

    def seek_previous_dead_end(self) -> bool:
        """Returns False, and stays put, if there is none."""
        wanted = self.dead_ends - self.at_dead_end
        if not wanted:
            return False
        while self.dead_ends >= wanted and self.step:
            self.seek(self.step - 2 * self.deepest.tokens)
        while self.dead_ends < wanted:
            self.advance(1)
        return True

    def _run(self, stop: int, stop_at_tokens: int) -> None:
        """The hot loop. It never crosses a checkpoint that is still to be saved."""
        first, tokens, top, popped, its_last_child, leaves_left, solutions = self.now
        waste, deepest = self._waste, self.deepest.tokens
        step, low, high = first, tokens, tokens
        moves = self.source.moves(first, stop)
        for move in self._kept(moves) if first == self.furthest < EARLY_STEPS else moves:
            step += 1
            if move is None:
                assert top is not None
                if popped is None:
                    leaves_left += 1
                waste[top[MOVE][CELL]] += 1
                its_last_child, popped, top = popped, top, top[PARENT]
                tokens -= 1
                if tokens < low:
                    low = tokens
                continue
            if popped and step >> 7 != popped[PUSHED_AT] >> 7:  # Once in 128 steps is enough.
                popped = folded(popped)
            top, popped = (move, step, top, popped), None
            tokens += 1
            if tokens > high:
                high = tokens
                if tokens > deepest:
                    deepest = tokens
                    self._records.append(Deepest(tokens, step, top))
            if move[SOLVES]:
                solutions += 1
                break
            if tokens == stop_at_tokens:
                break
        its_last_child = popped and its_last_child
        self.now = Moment(step, tokens, top, popped, its_last_child, leaves_left, solutions)
        if step > self.furthest:
            self.furthest = step
            self._chart(first, low, high)
            if solutions > len(self.solved_at):
                self.solved_at.append(step)
            if not step % self.spacing:
                self._save_checkpoint()

    def _kept(self, moves: Iterable[Move | None]) -> Iterator[Move | None]:
        for move in moves:
            self._early.append(move)
            yield move

    def _chart(self, first_step: int, low: int, high: int) -> None:
        width, lows, highs = self._depths
        if first_step % width:
            low, high = min(low, lows.pop()), max(high, highs.pop())
        elif len(lows) == MAX_CHART_COLUMNS:
            lows = list(map(min, lows[::2], lows[1::2]))
            highs = list(map(max, highs[::2], highs[1::2]))
            self._depths = Depths(2 * width, lows, highs)
        lows.append(low)
        highs.append(high)

    def _save_checkpoint(self) -> None:
        self._checkpoints.append((self.now, zlib.compress(self._waste, 1)))
        if len(self._checkpoints) > MAX_CHECKPOINTS:
            del self._checkpoints[1::2]
            self.spacing *= 2
