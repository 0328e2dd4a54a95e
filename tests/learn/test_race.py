import pytest

from frogpond.backtrack.sources import Recording
from frogpond.backtrack.trace import Next
from frogpond.ui.trace.own_solver import OwnSolver
from tests.fakes import opened, settle
from tests.learn.screen import screen, step_of, text_of


def winners(shell):
    widgets = shell.widgets()
    marked = [n for n in range(4) if widgets[f"lane-{n}-box"].get("data-winner") is not None]
    return [widgets[f"lane-{n}-name"]["text"] for n in marked]


@pytest.mark.parametrize("board", ["size=6", "size=4", "problem=queens", "problem=sudoku"])
def test_a_race_agrees_with_each_search_run_alone(board):
    shell = opened(f"#race?{board}&step=99999")
    race = shell.mode
    alone = {
        name: step_of(opened(f"#learn?{board}&strategy={name}&step=99999")) for name in race.lanes
    }
    assert {name: lane.step for name, lane in race.lanes.items()} == alone
    best = [name for name in alone if alone[name] == min(alone.values())]
    assert winners(shell) == [f"★ {race.lanes[name].title}" for name in best]
    assert set(shell.view.pictures(race, screen(**{"lane-1": (99, 99)}))) == {"lane-1"}
    shell.run("to_beginning")
    assert (winners(shell), race.step) == ([], 0)


def test_it_needs_two_to_four_racers():
    assert "two to four" in opened("#race?strategies=plain").mode.status.text


@pytest.mark.parametrize(
    "change", [("toggle_lane", "pruning"), ("set_problem", "queens"), ("new_board", "5")]
)
def test_the_speed_outlasts_a_change(change):
    shell = opened("#race?size=6&speed=300")
    before = shell.link()
    shell.run(*change)
    assert (shell.link() != before, shell.mode.player.pace.speed) == (True, "300")


def test_going_back_to_learn_keeps_the_board_and_the_place():
    shell = opened("#learn?problem=queens&size=6&step=9")
    link = shell.link()
    shell.run("race")
    shell.run("tab", "learn")
    assert settle(shell).link() == link
    shell = opened("#race?size=8&start=4,8")
    shell.run("tab", "learn")
    assert shell.link().fields.items() >= {("size", "8"), ("start", "4,8")}


def test_a_visitors_recording_races_while_the_page_lasts():
    shell = opened("#learn?size=5")
    recording = Recording((0, None, False))
    recording.log += [(3, None, False), None]
    recording.end = Next.CUT_SHORT
    shell.context.shared(OwnSolver).enter("Mine", shell.mode.subject.start, recording)
    shell.run("visit", "#race?size=5&strategies=plain,yours&step=999")
    rows = [
        list(map(text_of, row.content)) for row in settle(shell).widgets()["race-rows"]["children"]
    ]
    assert [row[1:4] for row in rows if row[0]] == [
        ["Plain", "Tour", "154"],
        ["Mine", "Unfinished", "2"],
    ]
    reloaded = opened("#race?size=5&strategies=plain,yours").mode
    assert ("yours" in reloaded.lanes, "Code tab" in reloaded.status.text) == (False, True)
