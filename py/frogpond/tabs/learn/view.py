"""The Learn tab: one search, seen as a board, a stack, code and a tree."""

from dataclasses import replace

from frogpond.drawing.shapes import Picture, Screen
from frogpond.drawing.sheet import Sheet
from frogpond.problems.look import Attempt, Look
from frogpond.tabs.learn.cards import clicker_keys, lesson_list, teaching_widgets
from frogpond.tabs.learn.mode import Learn
from frogpond.tabs.learn.panels import panel_widgets
from frogpond.tabs.learn.score import exercises_on
from frogpond.tabs.learn.search_view import BOARD_DIALOG, options, search_widgets
from frogpond.ui.trace.compass import compass
from frogpond.ui.trace.depth_chart import depth_chart
from frogpond.ui.trace.pointing import Lit
from frogpond.ui.trace.search_tree import preview, search_tree
from frogpond.ui.widgets import Widgets, enabled, note, shown, text, value
from frogpond.words import say

DIALOGS = {"lessons": lesson_list, **BOARD_DIALOG}


def look(learn: Learn) -> Look:
    snapshot, display, pause = learn.snapshot, learn.display, learn.reading.pause
    if learn.blurred:
        return Look(snapshot, blurred=True)
    attempt = pause.attempt if pause else Attempt.of(snapshot) if learn.pace.hopping else None
    return Look(
        learn.on_show,
        attempt,
        waste=display.waste,
        asking=learn.quiz.active,
        guided=learn.quiz.active and learn.may_hint,
        figures=display.rings and learn.may_hint,
        moved_at=learn.moved_at,
    )


def sheet(learn: Learn) -> Sheet:
    board, lit = learn.subject.sheet(look(learn)), Lit.of(learn.pointed, learn.snapshot).cells
    # Following the frog costs a layout at each step, and only an answer by keyboard gains by it.
    focus = board.focus if learn.quiz.active else None
    return replace(board, lit=lit, focus=focus, numbered=True, space_taps=False)


def pictures(learn: Learn, screen: Screen) -> dict[str, Picture]:
    snapshot, subject, sizes = learn.snapshot, learn.subject, screen.sizes
    drawn = {}
    if "chart" in sizes:
        drawn["chart"] = depth_chart(snapshot, subject.goal, sizes["chart"])
    if "tree" in sizes:
        set_as_exercise = not learn.bookmark and exercises_on(learn.context.results, subject)
        # What is to come would give the answers away.
        ahead = () if learn.quiz.active or set_as_exercise else preview(subject)
        lit, shown_now = Lit.of(learn.pointed, snapshot), learn.on_show
        drawn["tree"] = search_tree(shown_now, subject, sizes["tree"], lit, ahead)
    if "compass" in sizes and learn.frog is subject:
        drawn["compass"] = compass(learn.frog.board.piece, look(learn))
    return drawn


def widgets(learn: Learn) -> Widgets:
    snapshot, subject, pause = learn.snapshot, learn.subject, learn.reading.pause
    step_text = say("Step {step:,}", step=snapshot.step)
    strategies = {name: strategy.title for name, strategy in subject.strategies.items()}
    is_frog = learn.frog is subject
    widgets: Widgets = {
        **search_widgets(learn),
        "score": text(step_text),
        "status-card": {"data-outcome": "won" if learn.on_show.solved else None},
        "strategy": options(strategies, subject.strategy),
        "warning": note(learn.warning),
        "scrubber": {"max": str(snapshot.furthest), "aria-valuetext": step_text}
        | value(snapshot.step),
        "step-back": enabled(snapshot.step),
        "step-forward": enabled(not snapshot.ended or (pause and not pause.is_last)),
        **{name: shown(is_frog) for name in ("compass", "take-over", "order-row")},
        **panel_widgets(learn),
        **teaching_widgets(learn),
        "stop-presenting": shown(learn.display.present),
    }
    keyed = clicker_keys(learn).items()
    return widgets | {name: widgets.get(name, {}) | {"data-keys": keys} for name, keys in keyed}
