import re

import pytest

from frogpond import Coordinate, SolveFrogField
from tests.fakes import frames, opened, path_of, settle, tap
from tests.learn.screen import step_of
from tests.truth import DATA, is_tour, recorded, rectangle


def test_speed_is_steps_a_second_and_the_run_ends_on_the_tour():
    shell = opened("#learn?size=6&speed=20")
    shell.run("toggle_run")
    frames(shell, 60)
    assert 20 <= step_of(shell) <= 22
    shell.run("set_speed", "max")
    assert step_of(settle(shell)) == 1335
    assert is_tour(path_of(shell), rectangle(6, 6))


def test_a_blur_keeps_its_speed_through_its_redraws():
    shell = opened("#learn?size=8&speed=300")
    shell.run("toggle_run")
    began = shell.platform.time
    frames(shell, 120)
    assert step_of(shell) == pytest.approx(300 * (shell.platform.time - began), abs=12)


def test_a_step_past_the_end_shows_the_end():
    assert step_of(opened("#learn?size=5&step=" + "9" * 30)) == 154
    shell = opened("#learn?size=4&start=1,2&step=5000")
    assert "proves there is no tour" in shell.mode.status.text
    assert len(path_of(shell)) == recorded("frog-truth.json")["longest_path_per_start"]["4x4"][0][1]


def test_a_huge_step_is_busy_and_can_be_stopped():
    shell = opened()
    shell.follow("#learn?size=8&step=999999999")
    frames(shell, 2)
    assert shell.busy
    assert 0 < shell.mode.status.task.progress < 1
    shell.run("stop")
    assert not shell.busy
    assert f"step={step_of(shell)}" in str(shell.link())


def test_a_link_past_the_first_tour_opens_at_the_same_step():
    shell = opened("#learn?size=5&step=154")
    for command in ("travel.next_solution", "travel.next_solution", "step_forward"):
        shell.run(command)
        settle(shell)
        again = opened(str(shell.link()))
        assert (step_of(again), path_of(again)) == (step_of(shell), path_of(shell))
    assert shell.mode.timeline.now.solutions == 3


def test_going_on_to_the_end_counts_every_tour():
    shell = opened("#learn?size=5&start=3,3&strategy=pruning&past=999&step=99999999")
    assert "exactly 352 tours" in shell.mode.status.text


def test_it_stops_at_a_chosen_number_of_tokens_and_the_player_takes_over():
    shell = opened("#learn?size=6&tokens=30&speed=max")
    shell.run("toggle_run")
    path = path_of(settle(shell))
    shell.run("take_over")
    assert (shell.mode.name, len(path), path_of(shell)) == ("play", 30, path)


def test_watching_from_a_game_leaves_its_tokens_alone():
    shell = opened("#play?size=5")
    tap(shell, (3, 3), (1, 1))
    shell.run("watch")
    shell.run("set_speed", "max")
    assert path_of(settle(shell))[:2] == [(3, 3), (1, 1)]
    assert shell.mode.position.won


def test_plain_search_on_a_big_board_offers_a_better_strategy():
    shell = opened("#learn?size=10")
    assert "ages" in shell.mode.status.text
    shell.run("accept")
    assert "strategy=warnsdorff" in str(shell.link())


def test_a_typed_step_runs_on_from_the_furthest_one():
    shell = opened("#learn?size=5&past=1&step=170")
    for step in (10, 175):
        shell.run("travel.to_step", str(step))
        assert step_of(settle(shell)) == step


@pytest.mark.parametrize("query", ["step=1001", "step=0", "step=9999", "past=1&step=1400"])
def test_editing_the_step_in_the_address_reuses_the_run(query):
    shell = opened("#learn?size=6&past=2&step=99999")
    timeline, afresh = shell.mode.timeline, opened(f"#learn?size=6&{query}")
    shell.follow(f"#learn?size=6&{query}")
    assert (shell.mode.timeline, shell.busy) == (timeline, False)
    assert (shell.link(), shell.mode.status.text) == (afresh.link(), afresh.mode.status.text)


@pytest.mark.parametrize(
    ("query", "warns", "offer"),
    [
        ("size=6", False, "Take a lesson"),
        ("size=6&step=1", False, None),
        ("size=7&strategy=pruning&step=1", False, None),
        ("size=7&step=1", True, "Warnsdorff with pruning"),
        ("problem=queens&size=30&step=1", True, "Most constrained"),
        ("size=5&step=154", False, "next tour"),
        ("size=4&step=27", False, None),
        ("size=5&past=1&step=155", False, None),
        ("size=8&start=4,8&strategy=warnsdorff&step=50", True, "Warnsdorff with pruning"),
        ("size=8&start=4,8&strategy=warnsdorff-pruning&step=50", True, None),
    ],
)
def test_advice_comes_when_it_helps(query, warns, offer, monkeypatch):
    monkeypatch.setattr("frogpond.tabs.learn.narration.PATIENCE_IN_STEPS", 50)
    learn = opened(f"#learn?{query}").mode
    assert ("ages" in learn.warning) == warns
    assert offer in learn.status.offer.label if offer else learn.status.offer is None


def test_deepest_is_the_deepest_up_to_the_step_on_show():
    shell = opened("#learn?size=5&step=19")
    assert shell.widgets()["count-deepest"]["text"] == "18"
    shell.run("to_beginning")
    assert shell.widgets()["count-deepest"]["text"] == "1"


def test_a_puzzle_is_carried_to_take_over_until_the_board_changes():
    shell = opened("#play?puzzle=3")
    shell.run("watch")
    shell.run("set_strategy", "pruning")
    shell = opened(str(shell.link()))
    assert shell.link().fields["puzzle"] == "3"
    shell.run("take_over")
    assert (shell.mode.name, shell.link().fields["puzzle"]) == ("play", "3")
    shell.run("watch")
    shell.run("new_board", size="7")
    assert "puzzle" not in shell.link().fields


def test_the_released_link_to_the_recursive_form_still_opens_it():
    assert opened("#learn?recursive=1").widgets()["views"]["data-listing"] == "recursive"


@pytest.mark.slow  # It reads the docs.
def test_the_teachers_guide_links_to_what_partial_solve_returns():
    guide = (DATA.parents[1] / "docs/using/teaching.md").read_text("utf-8")
    (link,) = re.findall(r"partial_solve\(6.*`(#.*?)`", guide)
    field = SolveFrogField().partial_solve(6, Coordinate(1, 1), 20)
    assert [field.read_token(Coordinate(*at)) for at in path_of(opened(link))] == [*range(1, 21)]
