"""What stands beside the board: a run's line, variables, output, stack and tree, or the marks."""

from collections.abc import Iterable

from frogpond.backtrack.snapshot import Snapshot
from frogpond.course.grading.results import Check, Failure
from frogpond.course.record import MAX_OUTPUT
from frogpond.course.watching.story import MAX_KEPT_STEPS
from frogpond.tabs.code.execution import Execution
from frogpond.tabs.code.mode import PARTS, CodeMode
from frogpond.tabs.code.opened import LOG_SHOWN
from frogpond.tabs.code.runner import line_of
from frogpond.ui.report import report_nodes
from frogpond.ui.trace.pointing import NOTHING, Lit
from frogpond.ui.trace.stack_list import stack_head, stack_rows
from frogpond.ui.widgets import (
    Node,
    Widgets,
    button,
    children,
    flagged,
    node,
    note,
    pressed,
    shown,
    value,
)
from frogpond.words import say

PANELS = "stack", "tree", "output"
# The steps whose output is shown, and the characters of each: above the stack, and in its place.
SOME_OUTPUT, MUCH_OUTPUT = (20, 2_000), (100, 20_000)
LINE_SHOWN = 200
# So early, a step with no variables is one that wrote nothing, and no limit has been reached.
SURELY_DETAILED = 100


def snapshot_of(code: CodeMode) -> Snapshot | None:
    timeline = code.execution and code.execution.timeline
    return timeline.snapshot() if timeline else None


def lit_in(code: CodeMode) -> Lit:
    if not (code.pointed and code.execution and (snapshot := snapshot_of(code))):
        return NOTHING
    board = code.execution.plain_board
    return board.lit(code.pointed) if board else Lit.of(code.pointed, snapshot)


def has_tree_on_stage(code: CodeMode) -> bool:
    """Where there is no board, or one that leaves room for it."""
    if not (execution := code.execution):
        return False
    if board := execution.plain_board:
        return 2 * board.arrangement.rows <= board.arrangement.columns
    return execution.form == "tree"


def panel_widgets(code: CodeMode) -> Widgets:
    execution, is_busy = code.execution, code.status.task
    report = code.runner.report if not execution else None
    is_blank = not (execution or report or is_busy)
    widgets = {
        "code-guide": shown(is_blank and code.kind == "solver"),
        "program-guide": shown(is_blank and code.kind == "script"),
        "code-what-to-run": shown(code.is_assignment),
        **{f"code-part-{part}": pressed(part == code.part) for part in PARTS},
        "code-report": children(report_nodes(report, _about_failure) if report else ())
        | shown(report),
        # Steps fly by too fast to read, and drawing these would only slow them.
        "run-panels": shown(execution and execution.outcome and not is_busy),
        "run-speed": value(code.player.pace.speed),
    }
    if execution and not code.player.blurred:
        return widgets | _run_widgets(code, execution)
    return widgets


def _about_failure(check: Check, failure: Failure) -> list[Node]:
    printed = [node("dt", say("Printed")), node("dd", failure.printed.rstrip())]
    nodes = [node("dl", printed)] if failure.printed.strip() else []
    if failure.replay or failure.line:
        label = say("Watch this run") if failure.replay else say("Show the line")
        nodes.append(button(label, "open_check", check.name))
    return nodes


def _run_widgets(code: CodeMode, execution: Execution) -> Widgets:
    snapshot, names = snapshot_of(code), execution.names
    offered = {"stack": True, "tree": not has_tree_on_stage(code), "output": execution.story.output}
    panel = "output" if not snapshot else code.panel if offered.get(code.panel) else "stack"
    stack = snapshot.stack if snapshot and panel == "stack" else []
    output = _output(execution, *MUCH_OUTPUT if panel == "output" else SOME_OUTPUT)
    variables = _variables(execution)
    calls = execution.ending.calls if execution.ending else ()
    places = [(*execution.story.locate(place), name) for place, name in calls]
    return {
        "run-panels": shown(execution.outcome) | {"data-panel": panel},
        "run-line": children(_lines(execution, places or [(*execution.place, "")]))
        | {"data-traceback": flagged(calls)},
        "run-variables": children(variables) | shown(variables),
        "run-note": note(_limits(execution)),
        "run-views": shown(snapshot),
        **{f"run-show-{one}": pressed(panel == one) | shown(offered[one]) for one in PANELS},
        "run-switcher": shown(offered["tree"] or offered["output"]),
        "run-stack": shown(panel == "stack") | {"data-offers": flagged(execution.form == "tree")},
        "run-tree-box": shown(panel == "tree"),
        "run-stack-head": children(stack_head(names)),
        "run-stack-rows": children(stack_rows(stack, names, lit_in(code))),
        "run-output": children(output) | shown(execution.story.output),
    }


def _lines(execution: Execution, places: Iterable[tuple[str, int, str]]) -> list[Node]:
    """The visitor's own lines, each with its number and, in a traceback, its function."""
    files = execution.watch.program.files
    return [
        node("li", [node("b", f"{name} {number}"), node("code", line[:LINE_SHOWN].strip())])
        for file, number, name in places
        if (line := line_of(files.get(file, "")[:LOG_SHOWN], number))
    ]


def _variables(execution: Execution) -> list[Node]:
    detail, earlier = execution.detail, execution.story.details.get(execution.step - 1)
    rows = []
    for name, held in detail.variables.items() if detail else ():
        changed = earlier and earlier.variables.get(name) != held
        rows.append(node("div", [node("dt", name), node("dd", held)], "changed" if changed else ""))
    return rows


def _output(execution: Execution, steps: int, characters: int) -> list[Node]:
    rows = []
    for step, printed in execution.story.printed_by(execution.step, steps):
        end = "…" * (len(printed) > characters) + printed[-characters:].rstrip("\n")
        parts = [node("b", say("{n:,}", n=step)), node("samp", end)]
        rows.append(node("li", parts, "now" if step == execution.step else ""))
    return rows or [node("li", [node("i", say("Nothing has been printed yet."))])]


def _limits(execution: Execution) -> str:
    notes = []
    detailed = max(execution.story.details, default=execution.step)
    if execution.step > detailed >= SURELY_DETAILED and not execution.detail:
        notes.append(say("Variables are kept for the first {n:,} steps.", n=detailed))
    if not execution.is_whole:
        notes.append(
            say("Every step was judged, and the first {n:,} can be watched.", n=MAX_KEPT_STEPS)
        )
    if execution.story.output_is_cut:
        notes.append(say("Only the first {n:,} characters of output are kept.", n=MAX_OUTPUT))
    return " ".join(notes)
