"""Going to any step of a trace, and the chart of its depth that lies under the scrubber."""

from bisect import bisect_left
from collections.abc import Callable

from frogpond.backtrack.snapshot import Snapshot
from frogpond.backtrack.timeline import MAX_STEPS, Timeline
from frogpond.drawing.shapes import Path, Picture, Point, circle, flat, polyline
from frogpond.errors import BadInput
from frogpond.frog.boards.notation import parse_count
from frogpond.jobs import Job
from frogpond.ui.commands import command
from frogpond.ui.trace.player import Player
from frogpond.ui.trace.pointing import Lit
from frogpond.words import say

# So short a way is gone at once: the very next key or tap already finds its step on show.
STEPS_AT_ONCE = 500
CHART_MARGIN = 8


class Travel:
    def __init__(
        self, timeline: Timeline, player: Player, on_dead_end: Callable[[], None] = lambda: None
    ) -> None:
        """`on_dead_end` hears that the visitor has asked for the next one, and been taken to it."""
        self.timeline, self.player, self._on_dead_end = timeline, player, on_dead_end

    @command
    def step_back(self) -> None:
        self.seek(self.timeline.step - 1)

    @command
    def scrub(self, step: str) -> None:
        self.seek(parse_count(step))

    @command
    def to_step(self, step: str) -> None:
        target = parse_count(step)
        self.onward(
            target, bisect_left(self.timeline.solved_at, min(target, self.timeline.furthest))
        )

    def to_node(self, key: str) -> None:
        """To the step that pushed a node of the tree, which may not have been run yet."""
        if (step := Lit.read(key).step) is not None:
            self.onward(step, solutions_to_pass=step)

    @command
    def to_deepest(self) -> None:
        self.seek(self.timeline.deepest.step)

    @command
    def next_solution(self) -> None:
        self.onward(None, self.timeline.now.solutions)

    @command
    def next_dead_end(self) -> None:
        self.player.halt()
        self.timeline.seek_next_dead_end()
        self._on_dead_end()
        self.player.settle()

    @command
    def previous_dead_end(self) -> None:
        self.player.halt()
        found = self.timeline.seek_previous_dead_end()
        self.player.settle()
        if not found:
            raise BadInput(say("There is no dead end before this step."))

    def seek(self, step: int) -> None:
        self.player.halt()
        self.timeline.seek(step)
        self.player.settle()

    def onward(
        self, step: int | None, solutions_to_pass: int, then: Callable[[], None] = lambda: None
    ) -> None:
        """To a step, or to the end if that comes first: one more solution, or the empty stack."""
        player, timeline = self.player, self.timeline
        known_end = timeline.solved_at[solutions_to_pass : solutions_to_pass + 1]
        target = min(MAX_STEPS if step is None else step, MAX_STEPS, *known_end)

        def on_the_way() -> bool:
            passed = timeline.now.solutions > solutions_to_pass
            return timeline.step < target and not passed and timeline.can_advance

        def job() -> Job[None]:
            while on_the_way():
                player.batch.run(timeline.advance, target - timeline.step)
                yield timeline.step / target if step else None

        def arrive(_: object = None) -> None:
            then()
            player.settle()

        player.halt()
        timeline.seek(target)
        nearby = min(target, timeline.step + STEPS_AT_ONCE)
        while timeline.step < nearby and on_the_way():
            timeline.advance(nearby - timeline.step)
        if on_the_way():
            label = say("Going to that step…") if step else say("Looking for the next solution…")
            player.status.begin(job(), label, arrive)
            player.status.tell(label)
        else:
            arrive()


def depth_chart(snapshot: Snapshot, goal: int, size: Point) -> Picture:
    width, height = size
    chart, steps = snapshot.depths, max(snapshot.furthest, 1)

    def at(step: int, tokens: int) -> Point:
        x = CHART_MARGIN + (width - 2 * CHART_MARGIN) * min(step, steps) / steps
        return x, height - 4 - (height - 10) * tokens / max(goal, 1)

    first = at(0, snapshot.tokens - len(snapshot.stack) + 1)
    highs = [first, *(at((i + 1) * chart.width, high) for i, high in enumerate(chart.highs))]
    lows = [first, *(at((i + 1) * chart.width, low) for i, low in enumerate(chart.lows))]
    floor = [(highs[-1][0], height), (CHART_MARGIN, height)]
    x, y = at(snapshot.step, snapshot.tokens)
    return flat(
        width,
        height,
        [
            Path(polyline([at(0, goal), at(steps, goal)]), stroke="muted", pixels=1, dash=4),
            Path(polyline([*lows, *floor]) + "Z", "trail", alpha=0.15),
            Path(polyline([*highs, *reversed(lows)]) + "Z", "trail", "trail", pixels=1.2),
            Path(f"M{x:.1f},0V{height:.1f}", stroke="ink", pixels=1.5),
            Path(circle(x, y, 5), "frog", "frog-ink", pixels=1.5),
        ],
    )
