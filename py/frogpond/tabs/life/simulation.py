"""Running, stepping either way and going to a generation, with the engine and the trails."""

import gc
from collections.abc import Callable

from frogpond.errors import BadInput, excerpt
from frogpond.jobs import Job, part_of
from frogpond.life.cells import NOTHING, Cells, Raster, Tree
from frogpond.life.cells.bits import union
from frogpond.life.cells.editing import as_tree
from frogpond.life.cells.quad import EMPTY, LEAF_LEVEL, Nodes, Quad
from frogpond.life.engines import ENGINES, Engine, engine_for
from frogpond.life.engines.engine import MEGABYTE, Resources
from frogpond.life.world import Pattern, World, parse_generation, reachable
from frogpond.tabs.life.camera import Camera
from frogpond.tabs.life.document import Document
from frogpond.tabs.life.status import LifeStatusBar
from frogpond.ui.commands import command
from frogpond.ui.platform import Platform
from frogpond.ui.status import Offer
from frogpond.words import say

PHONE_MEMORY, DESKTOP_MEMORY = 128 * MEGABYTE, 512 * MEGABYTE

FLAT_OUT = "max"
# Steps a second, and generations a step.
SPEEDS = {
    **{str(rate): (rate, 1) for rate in (1, 3, 10, 30, 60)},
    **{f"2^{k}": (60, 1 << k) for k in (*range(1, 11), 12, 14, 16, 20, 24, 30)},
    FLAT_OUT: (0, 1),
}
USUAL_SPEED = "10"
# However long the drawing took, a frame gets this much for running.
LEAST_WORK_SECONDS = 0.008
# Flat out, and in a long task, a frame runs over by this much: the wait for the next one, and
# painting a whole window, cost as much as many steps.
FLAT_OUT_EXTRA_SECONDS = 0.028
# The least and the most that one of its steps should take.
FLAT_OUT_STEP_SECONDS = 0.004, 0.04
LONGEST_FLAT_OUT_STRIDE = 1 << 12
# A frame that comes a little early still takes its step.
EARLY_SECONDS = 0.008
SLOW_STEP_SECONDS = 1
FIRST_LEG = 16
# A trail needs every generation, so a longer leap than this begins it afresh.
LONGEST_TRACED = 4096


class EngineCache:
    def __init__(self) -> None:
        self._engine: Engine | None = None
        self._made_for: tuple[World, str] | None = None

    def configure(self, platform: Platform) -> "EngineCache":
        """Undo and step back take an eighth of the memory each, and the engine the rest."""
        memory = PHONE_MEMORY if platform.is_small_device() else DESKTOP_MEMORY
        self.history_memory = memory // 8
        self.resources = Resources(memory - 2 * self.history_memory, platform.webassembly())
        return self

    def engine(self, world: World, name: str) -> Engine:
        if not self._engine or self._made_for != (world, name):
            self.empty()
            self._engine, self._made_for = engine_for(world, self.resources, name), (world, name)
        return self._engine

    def empty(self) -> None:
        if self._engine:
            self._engine.close()
        self._engine = None
        gc.unfreeze()

    def freeze_gc(self) -> None:
        """A full collection would walk millions of nodes, and hold up the page while it did.

        Frozen objects are still freed when nothing refers to them. Cycles wait for `empty`.

        This collection sees only what is new. It is a full one because that also empties Python's
        free lists: in 3.14 a huge integer that comes out as 0 leaves its whole buffer there, and
        any small number that is kept, such as a population, can take it over for good.
        """
        gc.collect()
        gc.freeze()


class Simulation:
    def __init__(
        self,
        status: LifeStatusBar,
        document: Document,
        camera: Camera,
        engines: EngineCache,
        on_rest: Callable[[], None],
    ) -> None:
        self._status, self._document, self._camera = status, document, camera
        self._engines, self._on_rest = engines, on_rest
        self.running = False
        self.speed = USUAL_SPEED
        self.by_cells = self.trails = False
        self._step: Job[Pattern] | None = None
        self._due = self._spent = 0.0
        self._flat_out_stride = 1
        # Of the step in hand, while running.
        self.progress = 0.0

    @property
    def step_is_slow(self) -> bool:
        return self._step is not None and self._spent > SLOW_STEP_SECONDS

    @property
    def engine_names(self) -> list[str]:
        """Those that serve this world, the best first."""
        world, means = self._document.world, self._engines.resources
        return [name for name, kind in ENGINES.items() if kind.serves(world, means)]

    @property
    def engine_name(self) -> str:
        names = self.engine_names
        return "cells" if self.by_cells and "cells" in names else next(iter(names), "")

    @property
    def engine(self) -> Engine:
        return self._engines.engine(self._document.world, self.engine_name)

    @command
    def toggle(self) -> None:
        if self.running:
            self.pause()
        elif self._lifeless and not self._status.editing:
            raise BadInput(say("Nothing is alive. Draw some cells, or pick a pattern."))
        else:
            if not self._status.editing:
                self._status.drop_task()
            self.running, self._due, self._flat_out_stride = True, 0, 1
            self._status.tell(say("Running."))

    def pause(self) -> None:
        if self.running:
            self.running, self._step = False, None
            self._on_rest()
            self.tell_where()

    def discard_step(self) -> None:
        self._step = None

    @command
    def set_speed(self, speed: str) -> None:
        if speed not in SPEEDS:
            raise BadInput(say("There is no speed called {speed}.", speed=excerpt(speed)))
        self.speed, self._step, self._due = speed, None, 0

    @command
    def use_cells(self, on: str) -> None:
        self.pause()
        self._status.drop_task()
        self.by_cells = bool(on)

    @command
    def step(self) -> None:
        self._go(self._document.pattern.generation + SPEEDS[self.speed][1])

    @command
    def step_back(self) -> None:
        target = self._document.pattern.generation - SPEEDS[self.speed][1]
        self._go(max(self._document.start.generation, target))

    @command
    def reset(self) -> None:
        self._go(self._document.start.generation)

    @command
    def go_to(self, generation: str) -> None:
        self._go(parse_generation(generation), fit=True)

    @command
    def toggle_following(self) -> None:
        self._camera.toggle_following()
        on, off = say("The view follows the pattern."), say("The view stays put.")
        self._status.tell(on if self._camera.following else off)

    @command
    def toggle_trails(self) -> None:
        """Turned on in mid-run, they are traced from the start if that is not too far."""
        document = self._document
        self.trails, self._step, document.trail = not self.trails, None, NOTHING
        way = document.pattern.generation - document.start.generation
        done = say("Trails show where cells have been." if self.trails else "Trails are off.")
        self._status.tell(done)
        if self.trails and way <= LONGEST_TRACED and not (self.running or self._status.task):
            job = self._advance(document.start, way, traced=True)
            self._status.attempt(job, say("Tracing"), lambda _: self._status.tell(done))

    def _go(self, target: int, fit: bool = False) -> None:
        def arrive(_: None) -> None:
            if fit:
                self._camera.bring_into_view(wholly=True)
            elif not self._document.moved_on:
                self._camera.refit()
            else:
                self._camera.keep_up(glide=1)
                self._camera.bring_into_view(wholly=False)
            self.tell_where()

        self.pause()
        label = say("Going to generation {n:,}", n=target)
        self._status.after_any_edit(self.travel(target), label, arrive)

    def travel(self, target: int) -> Job[None]:
        """In legs that double, so that stopping it keeps at least half of the way."""
        document = self._document
        if reachable(target) < document.start.generation:
            message = "This pattern starts at generation {n:,}, and its past is not known."
            raise BadInput(say(message, n=document.start.generation))
        forward = target >= document.pattern.generation
        pattern = document.pattern if forward else document.checkpoints.before(target)
        first = pattern.generation
        traced = self.trails and forward and target - first <= LONGEST_TRACED
        if target == document.start.generation or (forward and not traced):
            document.trail = NOTHING
        while pattern.generation < target:
            done, whole = pattern.generation - first, target - first
            leg = min(max(FIRST_LEG, done), whole - done)
            job = self._advance(pattern, leg, traced)
            pattern = yield from part_of(job, done / whole, (done + leg) / whole)
            if forward:
                document.advance_to(pattern)
        document.advance_to(pattern)
        self._on_rest()

    def _advance(self, pattern: Pattern, generations: int, traced: bool) -> Job[Pattern]:
        if not traced:
            return (yield from self.engine.advance(pattern, generations))
        trail = self._document.trail
        for done in range(generations):
            trail = yield from _extended_trail(trail, pattern)
            pattern = yield from part_of(
                self.engine.advance(pattern, 1), done / generations, (done + 1) / generations
            )
            yield (done + 1) / generations
        self._document.trail = trail
        return pattern

    @property
    def _lifeless(self) -> bool:
        pattern = self._document.pattern
        return not pattern.population and pattern.world.rule.quiescent

    def work(self, deadline: float) -> bool:
        flat_out = self.speed == FLAT_OUT
        shown, began = self._document.pattern, self._status.now()
        deadline = max(deadline + flat_out * FLAT_OUT_EXTRA_SECONDS, began + LEAST_WORK_SECONDS)
        try:
            while self._work_on_step(deadline) and flat_out and self._status.now() < deadline:
                pass
        except BadInput:
            self.pause()
            raise
        if self._lifeless:
            self.pause()
            self._status.tell(
                say("Everything has died."), Offer(say("Back to the start"), "simulation.reset")
            )
        return self._document.pattern is not shown or not self.running or self.step_is_slow

    def _work_on_step(self, deadline: float) -> bool:
        """Returns whether a step was finished."""
        rate, stride = SPEEDS[self.speed]
        began = self._status.now()
        if self._step is None:
            if began < self._due - EARLY_SECONDS:
                return False
            self._due, self._spent = max(self._due, began - EARLY_SECONDS) + (rate and 1 / rate), 0
            stride = stride if rate else self._flat_out_stride
            traced = self.trails and stride <= LONGEST_TRACED
            self._step = self._advance(self._document.pattern, stride, traced)
        try:
            while True:
                self.progress = next(self._step) or self.progress
                if self._status.now() >= deadline:
                    break
        except StopIteration as stop:
            self._step, self.progress = None, 0
            self._document.advance_to(stop.value)
        self._spent += self._status.now() - began
        if self._step is None and not rate:
            self._adjust_stride()
        return self._step is None

    def _adjust_stride(self) -> None:
        least = 1 if self.trails else self.engine.easy_stride
        too_quick, too_slow = FLAT_OUT_STEP_SECONDS
        if self._spent < too_quick or self._flat_out_stride < least:
            self._flat_out_stride = min(LONGEST_FLAT_OUT_STRIDE, 2 * self._flat_out_stride)
        elif self._spent > too_slow:
            self._flat_out_stride = max(least, self._flat_out_stride // 2)

    def tell_where(self) -> None:
        pattern = self._document.pattern
        message = "Generation {generation:,}, population {population:,}."
        self._status.tell(
            say(message, generation=pattern.generation, population=pattern.population)
        )


def _extended_trail(trail: Cells, pattern: Pattern) -> Job[Cells]:
    """The trail with the pattern's cells added, all in state 1."""
    cells = pattern.cells
    if isinstance(cells, Raster) and cells.box == pattern.world.topology.box:
        return Raster(cells.box, [union([*trail.reframed(cells.box).planes, *cells.planes])])
    below, above = (yield from as_tree(trail)), (yield from as_tree(cells))
    level, nodes = max(below.level, above.level), Nodes()
    done: dict[tuple[Quad, Quad], Quad] = {}

    def overlaid(old: Quad, new: Quad, level: int) -> Job[Quad]:
        if level == LEAF_LEVEL:
            bits = union([old.bits, *new.planes])
            return old if bits == old.bits else nodes.leaf(bits)
        quarters = []
        for pair in zip(old.quarters, new.quarters, strict=True):
            if pair[1] is not EMPTY and pair not in done:
                done[pair] = yield from overlaid(*pair, level - 1)
            quarters.append(done.get(pair, pair[0]))
        yield None
        return old if tuple(quarters) == old.quarters else nodes.join(*quarters)

    root = yield from overlaid(below.grown(level).root, above.grown(level).root, level)
    return Tree(root, level, below.weight + nodes.weight)
