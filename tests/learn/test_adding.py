"""A new problem or strategy needs only what "Adding things" says that it does."""

import random

import pytest

from frogpond.backtrack.problem import Strategy
from frogpond.frog.searching.strategies import STRATEGIES
from frogpond.problems.registry import PROBLEMS
from frogpond.tabs.learn.display import LISTINGS, PANELS
from tests.fakes import opened, settle
from tests.learn.rooks import RooksSubject
from tests.learn.screen import screen, tokens_of


@pytest.fixture(autouse=True)
def rooks(monkeypatch):
    monkeypatch.setitem(PROBLEMS, "rooks", RooksSubject)


def test_a_new_problem_is_searched_to_the_end():
    shell = opened("#learn?problem=rooks&size=4&past=99&step=999")
    assert "exactly 24 solutions" in shell.mode.status.text


def test_a_new_problem_has_every_view_and_nothing_of_a_pond():
    shell, sizes = opened("#learn?problem=rooks&step=2"), screen(tree=(300, 200), chart=(300, 40))
    assert tokens_of(shell) == {(1, 1): 1, (2, 2): 2}
    assert shell.view.sheet(shell.mode).paint(sizes).layers
    assert len(shell.view.pictures(shell.mode, sizes)) == 2
    for panel, listing in zip(PANELS, (*LISTINGS, LISTINGS[0]), strict=True):
        shell.run("display.show", panel)
        shell.run("show_listing", listing)
        widgets = settle(shell).widgets()
        assert all(widgets[name]["hidden"] is not None for name in ("chip", "compass", "take-over"))
    assert [trial.steps for trial in shell.mode.cost.trials] == [2, 4]


def test_a_new_problem_can_be_an_exercise():
    shell = opened("#learn?problem=rooks&quiz=1&step=1")
    shell.run("quiz.choose", "1")
    assert shell.refusal == "Not quite. 1 is taken."
    shell.run("quiz.choose", "2")
    assert tokens_of(shell) == {(1, 1): 1, (2, 2): 2}


def test_a_new_strategy_joins_the_race(monkeypatch):
    backwards = Strategy("Backwards", lambda rooks: range(rooks.n, 0, -1))
    monkeypatch.setitem(RooksSubject.strategies, "backwards", backwards)
    shell = opened("#race?problem=rooks&step=9")
    assert shell.mode.status.text == "Plain and Backwards tied, at step 3."


def test_a_random_strategy_for_the_frog_retraces_its_own_steps(monkeypatch):
    luck = random.Random(1)

    def shuffled(frog):
        return luck.sample(frog.order, len(frog.order))

    monkeypatch.setitem(STRATEGIES, "shuffled", Strategy("Shuffled", shuffled))
    shell = opened("#learn?size=6&strategy=shuffled&step=20")
    there = tokens_of(shell)
    shell.run("to_beginning")
    shell.run("travel.scrub", "20")
    assert len(there) > 5
    assert tokens_of(shell) == there
    assert "Shuffled" in str(shell.widgets()["strategy"])
