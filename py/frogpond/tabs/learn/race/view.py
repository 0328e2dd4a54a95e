"""The race: a small board for each strategy, and the table."""

from frogpond.drawing.shapes import Picture, Screen
from frogpond.problems.look import Look
from frogpond.tabs.learn.race.mode import MAX_LANES, YOURS, Lane, RaceMode
from frogpond.tabs.learn.search_view import (
    BACKWARD,
    BOARD_DIALOG,
    ONWARD,
    search_widgets,
    with_keys,
)
from frogpond.ui.widgets import Node, Widgets, button, children, node, shown, text
from frogpond.words import say

DIALOGS = BOARD_DIALOG


def pictures(race: RaceMode, screen: Screen) -> dict[str, Picture]:
    def board(lane: Lane) -> Picture:
        look = Look(lane.timeline.snapshot(), blurred=race.player.blurred and lane.running)
        return lane.subject.sheet(look).paint(screen)

    lanes = {f"lane-{n}": lane for n, lane in enumerate(race.lanes.values())}
    return {name: board(lane) for name, lane in lanes.items() if name in screen.sizes}


def widgets(race: RaceMode) -> Widgets:
    boards: Widgets = {f"lane-{n}-box": shown(False) for n in range(MAX_LANES)}
    for n, lane in enumerate(race.lanes.values()):
        won = lane in race.winners
        boards[f"lane-{n}-box"] = shown(True) | {"data-winner": "" if won else None}
        boards[f"lane-{n}-name"] = text(f"★ {lane.title}" if won else lane.title)
    rows, columns = race.subject.shape
    layout = f"--rows:{rows};--columns:{columns};--tiers:{(len(race.lanes) + 1) // 2}"
    widgets: Widgets = {
        **search_widgets(race),
        **boards,
        "lanes": {"style": layout},
        "step-forward": {"aria-disabled": None},
        "score": text(say("Step {step:,}", step=race.step)),
        "status-card": {"data-outcome": "won" if race.over and race.winners else None},
        # In a fixed order, so that a row does not move from under a finger.
        "race-rows": children(_row(race, name, title) for name, title in race.entrants.items()),
    }
    return with_keys(widgets, _clicker_keys(race))


def _clicker_keys(race: RaceMode) -> dict[str, str]:
    """A presenter's clicker starts the race, and then leads back to the lesson."""
    if not race.presenting:
        keys = "space k b", "", "arrowright ."
    elif race.step:
        keys = "space k b", f"{BACKWARD} {ONWARD}", "."
    else:
        keys = f"space k b {ONWARD}", BACKWARD, "."
    return dict(zip(("run", "leave-race", "step-forward"), keys, strict=True))


def _row(race: RaceMode, name: str, title: str) -> Node:
    lane = race.lanes.get(name)
    tick = node(
        "button",
        "✓" if lane else "",
        "tick",
        data_command="toggle_lane",
        data_value=name,
        aria_pressed="true" if lane else "false",
        aria_label=say("{strategy} races", strategy=title),
    )
    study = [button(title, "study", name, "link")] if lane and name != YOURS else title
    cells: list[str | list[Node]] = [[tick], study, *(_figures(race, lane) if lane else [""] * 4)]
    return node("tr", [node("td", cell) for cell in cells], "winner" * (lane in race.winners))


def _figures(race: RaceMode, lane: Lane) -> list[str]:
    timeline, wording = lane.timeline, race.subject.wording
    if lane.finished:
        result = say(wording.solution if timeline.now.solved else wording.no_solution)
    else:
        result = say("Searching") if lane.running and not race.over else say("Unfinished")
    numbers = lane.step, timeline.dead_ends, timeline.snapshot().deepest.tokens
    return [result, *(say("{n:,}", n=n) for n in numbers)]
