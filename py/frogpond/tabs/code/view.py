"""The Code tab: the editor's surroundings, and the board that the code drives."""

from collections.abc import Iterable
from dataclasses import replace

from frogpond.backtrack.snapshot import Snapshot
from frogpond.backtrack.trace import NOWHERE
from frogpond.course.watching.record import DETAILED_STEPS, MAX_OUTPUT
from frogpond.course.watching.story import MAX_KEPT_STEPS
from frogpond.drawing.shapes import Picture, Screen
from frogpond.drawing.sheet import Sheet
from frogpond.frog.boards.position import Position
from frogpond.frog.pictures.scene import Mark, Scene
from frogpond.problems.look import Attempt, Look
from frogpond.tabs.code.draft import OWN
from frogpond.tabs.code.exercises import EXERCISES, PATH, worked_answer
from frogpond.tabs.code.mode import LOG_SHOWN, CodeMode
from frogpond.tabs.code.runner import kind_of, line_of
from frogpond.tabs.code.viewing import Viewing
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


def has_board(code: CodeMode) -> bool:
    return (code.viewing.kind if code.viewing else kind_of(code.draft.source)) != "problem"


def scene_of(code: CodeMode) -> Scene:
    viewing, snapshot, start = code.viewing, snapshot_of(code), code.position
    if viewing and (ending := viewing.ending) and (ending.cell != NOWHERE or not viewing.is_whole):
        path = tuple(snapshot.cells) if snapshot and viewing.is_whole else ending.path
        marks = () if ending.cell == NOWHERE else (Mark("fault", ending.cell),)
        return Scene(Position(start.board, path), marks=marks)
    if not snapshot:
        return Scene(Position(start.board) if code.log else start)
    return FrogSubject(start).scene(_look(code, snapshot))


def _look(code: CodeMode, snapshot: Snapshot) -> Look:
    """Which jumps the code passed over is not known, so none is shown as refused or pruned."""
    ways = code.board.piece.directions
    attempt = Attempt(snapshot.origin, ways, ()) if snapshot.origin else None
    return Look(snapshot, attempt, code.player.blurred, moved_at=code.player.moved_at)


def sheet(code: CodeMode) -> Sheet | None:
    if not has_board(code):
        return None
    return replace(
        pond_sheet(scene_of(code)), lit=lit_in(code).cells, numbered=True, space_taps=False
    )


def pictures(code: CodeMode, screen: Screen) -> dict[str, Picture]:
    snapshot, sizes, drawn = snapshot_of(code), screen.sizes, {}
    if snapshot and "run-chart" in sizes:
        goal = code.board.pad_count if has_board(code) else snapshot.deepest.tokens
        drawn["run-chart"] = depth_chart(snapshot, goal, sizes["run-chart"])
    if snapshot and "run-compass" in sizes:
        drawn["run-compass"] = compass(code.board.piece, _look(code, snapshot))
    for name in ("run-tree", "problem-tree"):
        if code.viewing and snapshot and name in sizes:
            drawn[name] = search_tree(snapshot, code.viewing.names, sizes[name], lit_in(code))
    return drawn


def widgets(code: CodeMode) -> Widgets:
    viewing, snapshot, exercise = code.viewing, snapshot_of(code), code.exercise
    step = say("Step {step:,}", step=viewing.step) if viewing and snapshot else ""
    start = [] if code.log else [start_title(code.board, code.position.path[0])]
    can_move = snapshot and not code.status.task
    at_the_end = viewing and viewing.ending and viewing.ending_step == viewing.last_step
    return {
        **settings_widgets(code.board, *start),
        **panel_widgets(code),
        "main": {"data-writing": flagged(code.writing)},
        "chip": shown(has_board(code)),
        "score": text(step),
        "status-card": {"data-outcome": _mood(code)},
        "code-screen": text(say("Watch") if code.writing else say("Edit")),
        "exercise": children(_options(code)) | value(code.draft.exercise) | shown(not code.log),
        "exercise-task": note(exercise.task and say(exercise.task)),
        "exercise-hint": shown(exercise.hint),
        "exercise-check": shown(exercise.goal),
        "close-log": shown(code.log),
        "editor-tools": shown(not code.log),
        "problem-stage": shown(not has_board(code)),
        "problem-tree": shown(snapshot),
        "run-compass": shown(snapshot and has_board(code)),
        "run-chart": shown(snapshot),
        "run-scrubber": {"max": str(snapshot.furthest if snapshot else 0), "aria-valuetext": step}
        | value(snapshot.step if snapshot else 0)
        | shown(snapshot),
        "run-back": enabled(can_move and viewing and viewing.step),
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
    ending = code.viewing and code.viewing.ending
    return {"tour": "won", "fault": "stuck"}.get(ending.verdict) if ending else None


def _options(code: CodeMode) -> list[Node]:
    options = []
    ticks = dict.fromkeys(code.ticks.helped, f" ({say('with help')})")
    ticks |= dict.fromkeys(code.ticks.unaided, " ✓")
    for name, exercise in EXERCISES.items():
        number = f"{PATH.index(name) + 1}. " if name in PATH else ""
        tick = ticks.get(name, "")
        options.append(node("option", number + say(exercise.title) + tick, value=name))
    return options


def _hint(code: CodeMode) -> Widgets:
    lines = worked_answer(code.draft.exercise).splitlines() if code.answer_shown else []
    return {
        "hint-text": text(say(code.exercise.hint)),
        "hint-reveal": shown(not lines),
        "hint-try": shown(lines),
        "hint-answer": children(code_rows(dict(enumerate(lines, 1)))) | shown(lines),
    }


DIALOGS = {"hint": _hint}


def snapshot_of(code: CodeMode) -> Snapshot | None:
    timeline = code.viewing and code.viewing.timeline
    return timeline.snapshot() if timeline else None


def lit_in(code: CodeMode) -> Lit:
    return Lit.of(code.pointed, snapshot) if (snapshot := snapshot_of(code)) else NOTHING


def panel_widgets(code: CodeMode) -> Widgets:
    viewing, report = code.viewing, code.runner.report
    is_a_solver = kind_of(code.draft.source) == "solver"
    widgets = {
        "code-guide": shown(is_a_solver and not (viewing or report or code.status.task)),
        "code-report": children(report_nodes(report) if report else ()) | shown(report),
        # Steps fly by too fast to read, and drawing these would only slow them.
        "run-panels": shown(viewing and viewing.outcome and not code.status.task),
        "run-speed": value(code.player.pace.speed),
    }
    return widgets | _run_widgets(code, viewing) if viewing and not code.player.blurred else widgets


def _run_widgets(code: CodeMode, viewing: Viewing) -> Widgets:
    snapshot, names = snapshot_of(code), viewing.names
    is_problem = viewing.kind == "problem"
    panel = "stack" if is_problem else code.panel
    stack = snapshot.stack if snapshot and panel == "stack" else []
    output, variables = _output(viewing), _variables(viewing)
    calls = viewing.ending.calls if viewing.ending else ()
    return {
        "run-line": children(_lines(code.runner.text, calls or [(viewing.line, "")]))
        | {"data-traceback": flagged(calls)},
        "run-variables": children(variables) | shown(variables),
        "run-note": note(_limits(viewing)),
        "run-views": shown(snapshot),
        "run-show-stack": pressed(panel == "stack"),
        "run-show-tree": pressed(panel == "tree"),
        "run-switcher": shown(not is_problem),
        "run-stack": shown(panel == "stack") | {"data-offers": flagged(is_problem)},
        "run-tree-box": shown(panel == "tree"),
        "run-stack-head": children(stack_head(names)),
        "run-stack-rows": children(stack_rows(stack, names, lit_in(code))),
        "run-output": children(output) | shown(viewing.story.output),
    }


def _lines(text: str, calls: Iterable[tuple[int, str]]) -> list[Node]:
    """The visitor's own lines, each with its number and, in a traceback, its function."""
    return [
        node("li", [node("b", f"{name} {number}"), node("code", line[:LINE_SHOWN].strip())])
        for number, name in calls
        if (line := line_of(text[:LOG_SHOWN], number))
    ]


def _variables(viewing: Viewing) -> list[Node]:
    detail, earlier = viewing.detail, viewing.story.details.get(viewing.step - 1)
    rows = []
    for name, held in detail.variables.items() if detail else ():
        changed = earlier and earlier.variables.get(name) != held
        rows.append(node("div", [node("dt", name), node("dd", held)], "changed" if changed else ""))
    return rows


def _output(viewing: Viewing) -> list[Node]:
    return [
        node(
            "li",
            [node("b", say("{n:,}", n=step)), node("samp", printed[-OUTPUT_SHOWN:].rstrip("\n"))],
            "now" if step == viewing.step else "",
        )
        for step, printed in viewing.story.printed_by(viewing.step, OUTPUTS_SHOWN)
    ]


def _limits(viewing: Viewing) -> str:
    notes = []
    if viewing.kind != "log" and viewing.step > DETAILED_STEPS and not viewing.detail:
        notes.append(say("Variables are kept for the first {n:,} steps.", n=DETAILED_STEPS))
    if not viewing.is_whole:
        notes.append(
            say("Every step was judged, and the first {n:,} can be watched.", n=MAX_KEPT_STEPS)
        )
    if viewing.story.output_is_cut:
        notes.append(say("Only the first {n:,} characters of output are kept.", n=MAX_OUTPUT))
    return " ".join(notes)
