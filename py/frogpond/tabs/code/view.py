"""The Code tab: the board that the code drives, and the editor's surroundings."""

from dataclasses import replace

from frogpond.backtrack.snapshot import Snapshot
from frogpond.backtrack.trace import NOWHERE
from frogpond.drawing.shapes import Picture, Screen
from frogpond.drawing.sheet import Sheet
from frogpond.frog.boards.position import Position
from frogpond.frog.pictures.scene import Mark, Scene
from frogpond.problems.look import Look, Tries
from frogpond.tabs.code.call_tree import call_rows
from frogpond.tabs.code.draft import OWN
from frogpond.tabs.code.execution import Execution
from frogpond.tabs.code.exercises import EXERCISES, PATH, worked_answer
from frogpond.tabs.code.mode import CodeMode
from frogpond.tabs.code.panels import has_tree_on_stage, lit_in, panel_widgets, snapshot_of
from frogpond.ui.pond.settings import settings_widgets, start_title
from frogpond.ui.pond.sheet import pond_sheet
from frogpond.ui.trace.compass import compass
from frogpond.ui.trace.frog import FrogSubject
from frogpond.ui.trace.listing import code_rows
from frogpond.ui.trace.search_tree import search_tree
from frogpond.ui.trace.travel import depth_chart
from frogpond.ui.widgets import (
    Node,
    Widgets,
    children,
    enabled,
    flagged,
    node,
    note,
    shown,
    text,
    value,
)
from frogpond.words import phrase, say


def _has_pond(code: CodeMode) -> bool:
    return code.execution.form == "pond" if code.execution else code.takes_a_board


def scene_of(code: CodeMode) -> Scene:
    if not (execution := code.execution):
        return Scene(Position(code.board) if code.opened else code.position)
    snapshot, start = snapshot_of(code), execution.start
    if (ending := execution.ending) and (ending.cell != NOWHERE or not execution.is_whole):
        path = tuple(snapshot.cells) if snapshot and execution.is_whole else ending.path
        marks = () if ending.cell == NOWHERE else (Mark("fault", ending.cell),)
        return Scene(Position(start.board, path), marks=marks)
    if not snapshot:
        return Scene(Position(start.board) if execution.kind in ("log", "script") else start)
    return FrogSubject(start).scene(_look(code, execution, snapshot))


def _look(code: CodeMode, execution: Execution, snapshot: Snapshot) -> Look:
    """Which jumps the code passed over is not known, so none is shown as refused or pruned."""
    ways = execution.start.board.piece.directions
    attempt = Tries(snapshot.origin, ways, ()) if snapshot.origin else None
    return Look(snapshot, attempt, code.player.blurred, moved_at=code.player.moved_at)


def sheet(code: CodeMode) -> Sheet | None:
    if board := code.execution and code.execution.plain_board:
        return board.sheet(lit_in(code))
    if not _has_pond(code):
        return None
    return replace(
        pond_sheet(scene_of(code)), lit=lit_in(code).cells, numbered=True, space_taps=False
    )


def pictures(code: CodeMode, screen: Screen) -> dict[str, Picture]:
    if not ((execution := code.execution) and (snapshot := snapshot_of(code))):
        return {}
    sizes, board, drawn = screen.sizes, execution.start.board, {}
    if "run-chart" in sizes:
        deepest = max(snapshot.depths.highs, default=0)
        goal = board.pad_count if _has_pond(code) else deepest
        drawn["run-chart"] = depth_chart(snapshot, goal, sizes["run-chart"])
    if "run-compass" in sizes and _has_pond(code):
        drawn["run-compass"] = compass(board.piece, _look(code, execution, snapshot))
    for name in ("run-tree", "problem-tree"):
        if name in sizes:
            drawn[name] = search_tree(snapshot, execution.names, sizes[name], lit_in(code))
    return drawn


def widgets(code: CodeMode) -> Widgets:
    execution, snapshot = code.execution, snapshot_of(code)
    step = say("Step {step:,}", step=execution.step) if execution and snapshot else ""
    start = [] if code.opened else [start_title(code.board, code.position.path[0])]
    if code.is_assignment and code.setup.tokens:
        start.append(say("{n} tokens", n=code.setup.tokens))
    can_move = snapshot and not code.status.task
    at_the_end = execution and execution.ending and execution.ending_step == execution.last_step
    prompt = execution.outcome.prompt if execution and execution.outcome else ""
    is_golden = not (code.status.task or code.awaits_input or code.opened)
    return {
        **settings_widgets(code.board, *start),
        **_editor_widgets(code),
        **_watching_widgets(code),
        **_stage_widgets(code),
        **panel_widgets(code),
        "chip": shown(code.takes_a_board),
        "score": text(step),
        "status-card": {"data-outcome": _mood(code)},
        "code-screen": text(say("Watch") if code.writing else _editor_label(code)),
        "code-input": shown(code.awaits_input),
        "code-prompt": text(prompt.strip() or say("Input")),
        "run-compass": shown(snapshot and _has_pond(code)),
        "run-chart": shown(snapshot),
        "run-scrubber": {"max": str(snapshot.furthest if snapshot else 0), "aria-valuetext": step}
        | value(snapshot.step if snapshot else 0)
        | shown(snapshot),
        "run-back": enabled(can_move and execution and execution.step),
        "code-run": {"class": "primary" if is_golden else None},
        "run-play": enabled(can_move) | {"data-running": flagged(code.player.pace.running)},
        "run-play-label": text(say("Pause") if code.player.pace.running else say("Replay")),
        "run-forward": enabled(can_move and not at_the_end),
        "code-own": shown(code.draft.origin != OWN),
        "code-race": shown(code.can_race),
    }


def _editor_label(code: CodeMode) -> str:
    return say("Source") if code.opened else say("Edit")


def _editor_widgets(code: CodeMode) -> Widgets:
    exercise, opened = code.exercise, code.opened
    origin, files = (opened.origin, list(opened.files)) if opened else ("", [])
    has_points = code.is_assignment and code.rubric.points
    tasks = exercise.task, phrase("The points are those of your link.") if has_points else ""
    return {
        "exercise": children(_options(code)) | value(code.draft.exercise) | shown(not opened),
        "exercise-task": note(" ".join(say(task) for task in tasks if task)),
        "exercise-hint": shown(exercise.hint),
        "exercise-check": shown(exercise.goal),
        "opened-name": note(opened.name or say("A log") if opened else ""),
        "opened-file": children(node("option", name, value=name) for name in files)
        | value(code.file if opened else "")
        | shown(files[1:]),
        "close-opened": text(say("Close the log") if origin == "log" else say("Close the run"))
        | shown(opened),
        "back-to-class": shown(origin == "student"),
        "editor-keys": shown(not opened),
        "editor-tools": shown(not opened),
        **dict.fromkeys(("code-save", "code-afresh"), shown(not opened)),
    }


def _watching_widgets(code: CodeMode) -> Widgets:
    """A solver is watched on the field that it was given, which goes without saying."""
    execution = code.execution
    if not (execution and execution.timeline and execution.kind in ("script", "submission")):
        return {"code-watching": shown(False)}
    watch, name = execution.watch, execution.story.name
    options = [node("option", one, value=one) for one in watch.candidates]
    if not name or watch.setup.board:
        label = say("its calls") if execution.form == "calls" else say("whichever is likeliest")
        options.append(node("option", label, value=""))
    return {
        "code-watching": shown(name or execution.form == "calls"),
        "code-variable": children(options) | value(name),
    }


def _stage_widgets(code: CodeMode) -> Widgets:
    execution, snapshot = code.execution, snapshot_of(code)
    board = execution and execution.plain_board
    has_calls = execution and execution.form == "calls" and snapshot
    has_tree = snapshot and has_tree_on_stage(code)
    calls = (
        call_rows(execution.story, snapshot, lit_in(code))
        if execution and has_calls and snapshot
        else ()
    )
    # A program's rows and columns are numbered as it numbers them.
    corner = board.arrangement.corner if board else None
    numbering = f"--row:{corner[0] - 1};--column:{corner[1] - 1}" if corner else ""
    return {
        "main": {"data-writing": flagged(code.writing), "data-plain": flagged(board)}
        | {"style": numbering},
        "still-water": shown(not (_has_pond(code) or board or has_calls or has_tree)),
        "problem-stage": shown(has_tree),
        "call-tree": children(calls) | shown(has_calls),
    }


def _mood(code: CodeMode) -> str | None:
    if code.is_edited:
        return None
    if (report := code.runner.report) and not code.execution:
        return "won" if report.score == 1 else "stuck"
    ending = code.execution and code.execution.ending
    if ending and code.finding:
        return "stuck"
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


def _hint(code: CodeMode) -> Widgets:
    lines = worked_answer(code.draft.exercise).splitlines() if code.answer_shown else []
    return {
        "hint-text": text(say(code.exercise.hint)),
        "hint-reveal": shown(not lines),
        "hint-try": shown(lines),
        "hint-answer": children(code_rows(dict(enumerate(lines, 1)))) | shown(lines),
    }


DIALOGS = {"hint": _hint}
