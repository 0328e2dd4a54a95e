"""A program's calls as an outline: each under its caller, with its arguments and its result."""

from frogpond.backtrack.snapshot import Snapshot
from frogpond.backtrack.trace import CHOICE, NOWHERE
from frogpond.course.watching.story import Story
from frogpond.ui.trace.pointing import Lit
from frogpond.ui.widgets import Node, node
from frogpond.words import say

LATEST_CALLS = 40
CALLERS_SHOWN = 8
DEEPEST_INDENT = 12


def call_rows(story: Story, snapshot: Snapshot, lit: Lit) -> list[Node]:
    """The latest calls, below the earlier ones that are still running."""
    running = {entry.pushed_at: entry.token for entry in snapshot.stack[1:]}
    latest = _latest(story, snapshot)
    first = min(latest, default=0)
    earlier = [(step, depth) for step, depth in running.items() if step < first][-CALLERS_SHOWN:]
    calls = [*earlier, *sorted(latest.items())]
    shallowest = min((depth for _, depth in calls), default=0)
    now = snapshot.popped.pushed_at if snapshot.popped else snapshot.step
    rows, previous, above = [], 0, 0
    for step, depth in calls:
        # Between one call and the next there are only returns, one for each level that it rises.
        if step - previous != above - depth + 2:
            rows.append(node("li", "⋮", "gap", aria_label=say("Earlier calls are left out")))
        parts = [
            node("i", "│ " * min(depth - shallowest, DEEPEST_INDENT), aria_hidden="true"),
            node(
                "span", [node("code", _call(story, step)), *_result(story, step, step in running)]
            ),
        ]
        styles = {"running": step in running, "now": step == now, "lit": step == lit.step}
        style = " ".join(name for name, holds in styles.items() if holds)
        key = Lit(NOWHERE, step).key
        rows.append(node("li", parts, style, aria_level=str(depth), data_point=key))
        previous, above = step, depth
    return rows


def _latest(story: Story, snapshot: Snapshot) -> dict[int, int]:
    """The depth of each, by the step that made it."""
    calls: dict[int, int] = {}
    step, depth = snapshot.step, snapshot.tokens
    while step and len(calls) < LATEST_CALLS:
        if story.log[step]:
            calls[step] = depth
        depth += -1 if story.log[step] else 1
        step -= 1
    return calls


def _call(story: Story, step: int) -> str:
    move = story.log[step]
    return str(move and move[CHOICE])


def _result(story: Story, step: int, is_running: bool) -> list[Node]:
    return [] if is_running else [node("b", f" → {story.results.get(step, '…')}")]
