"""The panels beside the board: the stack, the code, the tree, the cost and the settings."""

import math

from frogpond.backtrack.problem import METHODS
from frogpond.backtrack.search import backtrack, explore
from frogpond.backtrack.stack import Stack
from frogpond.backtrack.trace import Lines
from frogpond.tabs.learn.cost import MAX_STEPS, Cost, Measurement
from frogpond.tabs.learn.display import LISTINGS, PANELS
from frogpond.tabs.learn.mode import LearnMode
from frogpond.ui.trace.frog import format_order
from frogpond.ui.trace.listing import Function, listing, with_helpers
from frogpond.ui.trace.pointing import Lit
from frogpond.ui.trace.search_tree import describe_tree
from frogpond.ui.trace.stack_list import MAX_ROWS, linked_nodes, stack_head, stack_rows
from frogpond.ui.widgets import (
    Node,
    Widget,
    Widgets,
    checked,
    children,
    node,
    pressed,
    shown,
    text,
    value,
)
from frogpond.words import say

# The scale of the cost runs from one step to a million.
POWERS_OF_TEN = 6
# Rows are dear to make. In a blur, or if they could not all be listed, a screenful will do.
SCREENFUL = 20


def panel_widgets(learn: LearnMode) -> Widgets:
    display = learn.display
    # A wide screen shows the stack with the code and the tree.
    contents = {
        "stack": (_stack, _code, _tree),
        "code": (_code,),
        "tree": (_tree,),
        "cost": (_cost,),
        "more": (_settings,),
    }
    widgets: Widgets = {
        "main": {"data-view": display.panel},
        "views": {"data-panel": display.panel, "data-listing": display.listing},
        **{f"show-{panel}": pressed(panel == display.panel) for panel in PANELS},
        **_counters(learn),
    }
    for fill in contents[display.panel]:
        widgets |= fill(learn)
    return widgets


def _stack(learn: LearnMode) -> Widgets:
    pause, subject, form = learn.reading.pause, learn.subject, learn.display.listing
    stack = pause.stack if pause else learn.snapshot.stack
    lit = Lit.of(learn.pointed, learn.snapshot)
    widgets = {"stack-table": shown(form != "nodes"), "stack-nodes": shown(form == "nodes")}
    if form == "nodes":
        widgets["stack-nodes"] |= children(linked_nodes(stack, subject, lit))
        return widgets
    function = explore.__name__ if form == "recursive" else ""
    most = SCREENFUL if learn.player.blurred or len(stack) > MAX_ROWS else MAX_ROWS
    return widgets | {
        "stack-head": children(stack_head(subject)),
        "stack-rows": children(stack_rows(stack, subject, lit, function, most)),
    }


def _code(learn: LearnMode) -> Widgets:
    display, snapshot = learn.display, learn.snapshot
    if display.listing == "recursive":
        beside = [_framed(explore, _lines(learn, explore))]
    elif display.listing == "nodes":
        latest = "pop" if snapshot.popped else "push"
        ran = latest if snapshot.step and not learn.player.blurred else None
        beside = [_framed(f, lit=f.__name__ == ran) for f in (Stack.push, Stack.pop, Stack.top)]
    else:
        methods = [getattr(learn.subject.kind, name) for name in METHODS]
        strategy = with_helpers(learn.subject.rule)
        # The reader of a plain search wants the problem first, and of any other its idea.
        plain = learn.subject.strategy == "plain"
        beside = list(map(_framed, methods + strategy if plain else strategy + methods))
    return {
        "code-step": children(listing(backtrack, _lines(learn, backtrack))),
        "code-parts": children(beside),
        "by-line": pressed(display.lines),
        **{f"list-{name}": pressed(name == display.listing) for name in LISTINGS},
    }


def _lines(learn: LearnMode, function: Function) -> Lines | None:
    if pause := learn.reading.pause:
        return pause.lines if pause.function == function.__name__ else None
    report = None if learn.player.blurred else learn.snapshot.report
    return report.lines[function.__name__] if report else None


def _framed(function: Function, lines: Lines | None = None, lit: bool = False) -> Node:
    return node("div", listing(function, lines), "listing lit" if lit else "listing")


def _tree(learn: LearnMode) -> Widgets:
    return {"tree-summary": text(describe_tree(learn.on_show))}


def _cost(learn: LearnMode) -> Widgets:
    cost = learn.cost
    label = "Stop" if cost.measuring else "Go on" if cost.current else "Measure again"
    return {
        "cost-rows": children(_trial(cost, trial) for trial in cost.trials),
        "cost-toggle": text(say(label)),
    }


def _trial(cost: Cost, trial: Measurement) -> Node:
    steps = say("{n:,}", n=trial.steps)
    if trial.exhausted:
        steps = say("{n:,}, to find none", n=trial.steps)
    elif trial.steps == MAX_STEPS and not trial.solved:
        steps = say("over {n:,}", n=trial.steps)
    elif not trial.over:
        steps = f"{steps}…" if trial is cost.current else ""
    share = f"{math.log10(max(1, trial.steps)) / POWERS_OF_TEN:.3f}"
    cells = (
        node("th", trial.subject.size, scope="row"),
        node("td", [node("progress", value=share, aria_hidden="true")]),
        node("td", steps),
        node("td", say("{n:,.0f} ms", n=1000 * trial.seconds) if trial.steps else ""),
    )
    return node("tr", cells)


def _settings(learn: LearnMode) -> Widgets:
    return {
        "order": _order_field(format_order(learn.frog.order) if learn.frog else ""),
        "stop-at": value(learn.stop_at_tokens or ""),
        "show-waste": checked(learn.display.waste),
        "show-rings": checked(learn.display.rings and learn.may_hint)
        | {"disabled": None if learn.may_hint else ""},
    }


def _counters(learn: LearnMode) -> Widgets:
    snapshot, wording, pause = learn.on_show, learn.subject.wording, learn.reading.pause
    stacked = pause.stacked if pause else snapshot
    counts = {
        "deepest": snapshot.deepest.tokens,
        "pushes": stacked.step - stacked.pops,
        "pops": stacked.pops,
        # In an exercise, one counts only once it has been left.
        "dead-ends": snapshot.dead_ends - (snapshot.dead_end and learn.quiz.active),
        "tours": snapshot.solutions,
    }
    return {
        "name-tokens": text(say(wording.tokens)),
        "name-tours": text(say(wording.solutions)),
        "count-tokens": text(f"{snapshot.tokens} / {learn.subject.goal}"),
        **{f"count-{name}": text(say("{n:,}", n=n)) for name, n in counts.items()},
    }


def _order_field(order: str) -> Widget:
    """A phone's number pad has no comma."""
    return value(order) | {"inputmode": "text" if "," in order else "numeric"}
