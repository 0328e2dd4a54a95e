"""The Code tab: the board that the code drives, the editor's surroundings, and the run's panels."""

from collections.abc import Iterable
from dataclasses import replace

from frogpond.backtrack.snapshot import Snapshot
from frogpond.backtrack.trace import NOWHERE
from frogpond.course.python.sources import kind_of
from frogpond.course.record import MAX_OUTPUT
from frogpond.course.watching.story import MAX_KEPT_STEPS
from frogpond.drawing.shapes import Picture, Screen
from frogpond.drawing.sheet import Sheet
from frogpond.frog.boards.position import Position
from frogpond.frog.pictures.scene import Mark, Scene
from frogpond.problems.look import Look, Tries
from frogpond.tabs.code.draft import OWN
from frogpond.tabs.code.execution import Execution
from frogpond.tabs.code.exercises import EXERCISES, PATH, worked_answer
from frogpond.tabs.code.mode import LOG_SHOWN, CodeMode
from frogpond.tabs.code.runner import line_of
from frogpond.ui.pond.settings import settings_widgets, start_title
from frogpond.ui.pond.sheet import pond_sheet
from frogpond.ui.report import report_nodes
from frogpond.ui.trace.compass import compass
from frogpond.ui.trace.frog import FrogSubject
from frogpond.ui.trace.listing import code_rows
from frogpond.ui.trace.pointing import NOTHING, Lit
from frogpond.ui.trace.search_tree import search_tree
from frogpond.ui.trace.stack_list import stack_head, stack_rows
from frogpond.ui.trace.travel import depth_chart
from frogpond.ui.widgets import (
    Node,
    Widgets,
    children,
    enabled,
    flagged,
    node,
    note,
    pressed,
    shown,
    text,
    value,
)
from frogpond.words import say

OUTPUTS_SHOWN = 20
OUTPUT_SHOWN = 2_000
LINE_SHOWN = 200


def _snapshot_of(code: CodeMode) -> Snapshot | None:
    timeline = code.execution and code.execution.timeline
    return timeline.snapshot() if timeline else None


def _lit_in(code: CodeMode) -> Lit:
    return Lit.of(code.pointed, snapshot) if (snapshot := _snapshot_of(code)) else NOTHING


def _has_board(code: CodeMode) -> bool:
    return (code.execution.kind if code.execution else kind_of(code.draft.source)) != "problem"


def scene_of(code: CodeMode) -> Scene:
    execution, snapshot, start = code.execution, _snapshot_of(code), code.position
    if (
        execution
        and (ending := execution.ending)
        and (ending.cell != NOWHERE or not execution.is_whole)
    ):
        path = tuple(snapshot.cells) if snapshot and execution.is_whole else ending.path
        marks = () if ending.cell == NOWHERE else (Mark("fault", ending.cell),)
        return Scene(Position(start.board, path), marks=marks)
    if not snapshot:
        return Scene(Position(start.board) if code.log else start)
    return FrogSubject(start).scene(_look(code, snapshot))


def _look(code: CodeMode, snapshot: Snapshot) -> Look:
    """Which jumps the code passed over is not known, so none is shown as refused or pruned."""
    ways = code.board.piece.directions
    attempt = Tries(snapshot.origin, ways, ()) if snapshot.origin else None
    return Look(snapshot, attempt, code.player.blurred, moved_at=code.player.moved_at)


def sheet(code: CodeMode) -> Sheet | None:
    if not _has_board(code):
        return None
    return replace(
        pond_sheet(scene_of(code)), lit=_lit_in(code).cells, numbered=True, space_taps=False
    )


def pictures(code: CodeMode, screen: Screen) -> dict[str, Picture]:
    snapshot, sizes, drawn = _snapshot_of(code), screen.sizes, {}
    if snapshot and "run-chart" in sizes:
        goal = code.board.pad_count if _has_board(code) else snapshot.deepest.tokens
        drawn["run-chart"] = depth_chart(snapshot, goal, sizes["run-chart"])
    if snapshot and "run-compass" in sizes:
        drawn["run-compass"] = compass(code.board.piece, _look(code, snapshot))
    for name in ("run-tree", "problem-tree"):
        if code.execution and snapshot and name in sizes:
            drawn[name] = search_tree(snapshot, code.execution.names, sizes[name], _lit_in(code))
    return drawn


def widgets(code: CodeMode) -> Widgets:
    execution, snapshot, exercise = code.execution, _snapshot_of(code), code.exercise
    step = say("Step {step:,}", step=execution.step) if execution and snapshot else ""
    start = [] if code.log else [start_title(code.board, code.position.path[0])]
    can_move = snapshot and not code.status.task
    at_the_end = execution and execution.ending and execution.ending_step == execution.last_step
    return {
        **settings_widgets(code.board, *start),
        **_panel_widgets(code),
        "main": {"data-writing": flagged(code.writing)},
        "chip": shown(_has_board(code)),
        "score": text(step),
        "status-card": {"data-outcome": _mood(code)},
        "code-screen": text(say("Watch") if code.writing else say("Edit")),
        "exercise": children(_options(code)) | value(code.draft.exercise) | shown(not code.log),
        "exercise-task": note(exercise.task and say(exercise.task)),
        "exercise-hint": shown(exercise.hint),
        "exercise-check": shown(exercise.goal),
        "close-log": shown(code.log),
        "editor-tools": shown(not code.log),
        "problem-stage": shown(not _has_board(code)),
        "problem-tree": shown(snapshot),
        "run-compass": shown(snapshot and _has_board(code)),
        "run-chart": shown(snapshot),
        "run-scrubber": {"max": str(snapshot.furthest if snapshot else 0), "aria-valuetext": step}
        | value(snapshot.step if snapshot else 0)
        | shown(snapshot),
        "run-back": enabled(can_move and execution and execution.step),
        "code-run": {"class": None if code.status.task else "primary"},
        "run-play": enabled(can_move) | {"data-running": flagged(code.player.pace.running)},
        "run-play-label": text(say("Pause") if code.player.pace.running else say("Replay")),
        "run-forward": enabled(can_move and not at_the_end),
        "code-own": shown(code.draft.origin != OWN),
        "code-race": shown(code.can_race),
    }


def _mood(code: CodeMode) -> str | None:
    if code.is_edited:
        return None
    if report := code.runner.report:
        return "won" if report.score == 1 else "stuck"
    ending = code.execution and code.execution.ending
    return {"tour": "won", "fault": "stuck"}.get(ending.verdict) if ending else None


def _options(code: CodeMode) -> list[Node]:
    options = []
    ticks = dict.fromkeys(code.progress.helped, f" ({say('with help')})")
    ticks |= dict.fromkeys(code.progress.unaided, " ✓")
    for name, exercise in EXERCISES.items():
        number = f"{PATH.index(name) + 1}. " if name in PATH else ""
        tick = ticks.get(name, "")
        options.append(node("option", number + say(exercise.title) + tick, value=name))
    return options


def _panel_widgets(code: CodeMode) -> Widgets:
    execution, report = code.execution, code.runner.report
    is_a_solver = kind_of(code.draft.source) == "solver"
    widgets = {
        "code-guide": shown(is_a_solver and not (execution or report or code.status.task)),
        "code-report": children(report_nodes(report) if report else ()) | shown(report),
        # Steps fly by too fast to read, and drawing these would only slow them.
        "run-panels": shown(execution and execution.outcome and not code.status.task),
        "run-speed": value(code.player.pace.speed),
    }
    return (
        widgets | _run_widgets(code, execution)
        if execution and not code.player.blurred
        else widgets
    )


def _run_widgets(code: CodeMode, execution: Execution) -> Widgets:
    snapshot, names = _snapshot_of(code), execution.names
    is_problem = execution.kind == "problem"
    panel = "stack" if is_problem else code.panel
    stack = snapshot.stack if snapshot and panel == "stack" else []
    output, variables = _output(execution), _variables(execution)
    calls = execution.ending.calls if execution.ending else ()
    return {
        "run-line": children(_lines(code.runner.text, calls or [(execution.line, "")]))
        | {"data-traceback": flagged(calls)},
        "run-variables": children(variables) | shown(variables),
        "run-note": note(_limits(execution)),
        "run-views": shown(snapshot),
        "run-show-stack": pressed(panel == "stack"),
        "run-show-tree": pressed(panel == "tree"),
        "run-switcher": shown(not is_problem),
        "run-stack": shown(panel == "stack") | {"data-offers": flagged(is_problem)},
        "run-tree-box": shown(panel == "tree"),
        "run-stack-head": children(stack_head(names)),
        "run-stack-rows": children(stack_rows(stack, names, _lit_in(code))),
        "run-output": children(output) | shown(execution.story.output),
    }


def _lines(text: str, calls: Iterable[tuple[int, str]]) -> list[Node]:
    """The visitor's own lines, each with its number and, in a traceback, its function."""
    return [
        node("li", [node("b", f"{name} {number}"), node("code", line[:LINE_SHOWN].strip())])
        for number, name in calls
        if (line := line_of(text[:LOG_SHOWN], number))
    ]


def _variables(execution: Execution) -> list[Node]:
    detail, earlier = execution.detail, execution.story.details.get(execution.step - 1)
    rows = []
    for name, held in detail.variables.items() if detail else ():
        changed = earlier and earlier.variables.get(name) != held
        rows.append(node("div", [node("dt", name), node("dd", held)], "changed" if changed else ""))
    return rows


def _output(execution: Execution) -> list[Node]:
    return [
        node(
            "li",
            [node("b", say("{n:,}", n=step)), node("samp", printed[-OUTPUT_SHOWN:].rstrip("\n"))],
            "now" if step == execution.step else "",
        )
        for step, printed in execution.story.printed_by(execution.step, OUTPUTS_SHOWN)
    ]


def _limits(execution: Execution) -> str:
    notes = []
    detailed = max(execution.story.details, default=execution.step)
    if execution.step > detailed and not execution.detail:
        notes.append(say("Variables are kept for the first {n:,} steps.", n=detailed))
    if not execution.is_whole:
        notes.append(
            say("Every step was judged, and the first {n:,} can be watched.", n=MAX_KEPT_STEPS)
        )
    if execution.story.output_is_cut:
        notes.append(say("Only the first {n:,} characters of output are kept.", n=MAX_OUTPUT))
    return " ".join(notes)


def _hint(code: CodeMode) -> Widgets:
    lines = worked_answer(code.draft.exercise).splitlines() if code.answer_shown else []
    return {
        "hint-text": text(say(code.exercise.hint)),
        "hint-reveal": shown(not lines),
        "hint-try": shown(lines),
        "hint-answer": children(code_rows(dict(enumerate(lines, 1)))) | shown(lines),
    }


DIALOGS = {"hint": _hint}
