"""The Code tab: the editor's surroundings, and the board that the code drives."""

from dataclasses import replace

from frogpond.backtrack.snapshot import Snapshot
from frogpond.backtrack.trace import NOWHERE
from frogpond.drawing.shapes import Picture, Screen
from frogpond.drawing.sheet import Sheet
from frogpond.frog.boards.pieces import CLOCKWISE
from frogpond.frog.boards.position import Position
from frogpond.frog.pictures.scene import Mark, Scene
from frogpond.problems.look import Attempt, Look
from frogpond.tabs.code.draft import OWN
from frogpond.tabs.code.exercises import EXERCISES, PATH, worked_answer
from frogpond.tabs.code.mode import Code
from frogpond.tabs.code.panels import lit_in, panel_widgets, snapshot_of
from frogpond.tabs.code.runner import kind_of
from frogpond.ui.pond.settings import settings_widgets, start_title
from frogpond.ui.pond.sheet import pond_sheet
from frogpond.ui.trace.compass import compass
from frogpond.ui.trace.depth_chart import depth_chart
from frogpond.ui.trace.frog import FrogSubject
from frogpond.ui.trace.listing import code_rows
from frogpond.ui.trace.search_tree import search_tree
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
from frogpond.words import say


def has_board(code: Code) -> bool:
    return (code.viewing.kind if code.viewing else kind_of(code.draft.source)) != "problem"


def scene_of(code: Code) -> Scene:
    viewing, snapshot, start = code.viewing, snapshot_of(code), code.position
    if viewing and (ending := viewing.ending) and (ending.cell != NOWHERE or not viewing.is_whole):
        path = tuple(snapshot.cells) if snapshot and viewing.is_whole else ending.path
        marks = () if ending.cell == NOWHERE else (Mark("fault", ending.cell),)
        return Scene(Position(start.board, path), marks=marks)
    if not snapshot:
        return Scene(Position(start.board) if code.log else start)
    return FrogSubject(start).scene(_look(code, snapshot))


def _look(code: Code, snapshot: Snapshot) -> Look:
    """Which jumps the code passed over is not known, so none is shown as refused or pruned."""
    attempt = Attempt(snapshot.origin, CLOCKWISE, ()) if snapshot.origin else None
    return Look(snapshot, attempt, code.blurred, moved_at=code.moved_at)


def sheet(code: Code) -> Sheet | None:
    if not has_board(code):
        return None
    return replace(
        pond_sheet(scene_of(code)), lit=lit_in(code).cells, numbered=True, space_taps=False
    )


def pictures(code: Code, screen: Screen) -> dict[str, Picture]:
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


def widgets(code: Code) -> Widgets:
    viewing, snapshot, exercise = code.viewing, snapshot_of(code), code.exercise
    step = say("Step {step:,}", step=viewing.step) if viewing and snapshot else ""
    start = [] if code.log else [start_title(code.board, code.position.path[0])]
    can_move = snapshot and not code.task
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
        "code-run": {"class": None if code.task else "primary"},
        "run-play": enabled(can_move) | {"data-running": flagged(code.pace.running)},
        "run-play-label": text(say("Pause") if code.pace.running else say("Replay")),
        "run-forward": enabled(can_move and not at_the_end),
        "code-own": shown(code.draft.origin != OWN),
        "code-race": shown(code.can_race),
    }


def _mood(code: Code) -> str | None:
    if code.is_edited:
        return None
    if report := code.runner.report:
        return "won" if report.score == 1 else "stuck"
    ending = code.viewing and code.viewing.ending
    return {"tour": "won", "fault": "stuck"}.get(ending.verdict) if ending else None


def _options(code: Code) -> list[Node]:
    options = []
    ticks = dict.fromkeys(code.ticks.helped, f" ({say('with help')})")
    ticks |= dict.fromkeys(code.ticks.unaided, " ✓")
    for name, exercise in EXERCISES.items():
        number = f"{PATH.index(name) + 1}. " if name in PATH else ""
        tick = ticks.get(name, "")
        options.append(node("option", number + say(exercise.title) + tick, value=name))
    return options


def _hint(code: Code) -> Widgets:
    lines = worked_answer(code.draft.exercise).splitlines() if code.answer_shown else []
    return {
        "hint-text": text(say(code.exercise.hint)),
        "hint-reveal": shown(not lines),
        "hint-try": shown(lines),
        "hint-answer": children(code_rows(dict(enumerate(lines, 1)))) | shown(lines),
    }


DIALOGS = {"hint": _hint}
