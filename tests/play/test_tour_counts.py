import pytest

from frogpond.tabs.play import tour_counts
from frogpond.tabs.play.view import scene
from tests.fakes import frames, opened, path_of, tap
from tests.play.player import ask


def estimating(fragment):
    (shell := opened(fragment)).run("count")
    while "Estimate:" not in shell.mode.status.text:
        assert shell.mode.working
        frames(shell, 1)
    return shell


def test_a_small_board_is_counted_exactly_for_each_start():
    shell = opened("#play?size=5&start=1,1")
    assert ask(shell, "count").startswith("12,400 tours")
    assert (scene(shell.mode).notes[12], scene(shell.mode).heat[12]) == ("352", 352)


def test_an_estimate_goes_on_until_it_is_stopped_and_then_stays():
    shell = estimating("#play?size=7&start=1,1")
    first = shell.mode.status.text
    while shell.mode.status.text == first:
        assert shell.mode.working
        frames(shell, 1)
    later = shell.mode.status.text
    assert ask(shell, "stop") == later
    assert "×10⁹ tours, with a 95% interval" in later
    assert (len(scene(shell.mode).heat), scene(shell.mode).notes) == (49, {})


def test_an_estimate_ends_by_itself(monkeypatch):
    monkeypatch.setattr(tour_counts, "SHARP_ENOUGH", 0.5)
    assert ask(opened("#play?size=7&closed=1"), "count").startswith("Estimate:")


def test_an_estimate_gives_way_to_a_jump():
    tap(shell := estimating("#play?size=7"), (2, 2))
    assert (path_of(shell), shell.mode.working, scene(shell.mode).heat) == ([(2, 2)], False, {})


@pytest.mark.parametrize("pond", ["size=4", "size=9&piece=knight&closed=1", "size=12&piece=3x1"])
def test_a_board_that_is_proved_to_have_no_tour_says_so(pond):
    assert ask(opened(f"#play?{pond}"), "count") == "This board has no tour."


def test_past_the_limit_the_game_stays():
    shell = opened("#play?size=13&start=1,1")
    assert "12×12" in ask(shell, "count")
    assert path_of(shell) == [(1, 1)]
