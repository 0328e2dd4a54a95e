import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from frogpond.backtrack.problem import Strategy
from frogpond.drawing.shapes import Screen
from frogpond.frog.searching.strategies import STRATEGIES
from frogpond.tabs.learn import view
from frogpond.ui.trace.folded_tree import trunk_of
from tests.backtrack.examples import fewer
from tests.fakes import opened, path_of, settle
from tests.learn.screen import lit_line, stack_of, text_of
from tests.truth import is_path, rectangle

COMPASS = {
    "N": (-3, 0),
    "NE": (-2, 2),
    "E": (0, 3),
    "SE": (2, 2),
    "S": (3, 0),
    "SW": (2, -2),
    "W": (0, -3),
    "NW": (-2, -2),
}
strategies = st.sampled_from(list(STRATEGIES))


def jumped(place, heading):
    return place[0] + COMPASS[heading][0], place[1] + COMPASS[heading][1]


def assert_the_stack_is_the_path(shell):
    path, rows = path_of(shell), stack_of(shell)
    assert [row[:2] for row in rows] == [[str(n), f"({r},{c})"] for n, (r, c) in enumerate(path, 1)]
    assert [jumped(place, row[2]) for place, row in zip(path, rows[1:], strict=False)] == path[1:]


@fewer
@given(strategies, st.integers(1, 130))
def test_the_four_views_agree(strategy, step):
    shell = opened(f"#learn?size=5&start=2,1&strategy={strategy}&past=99&step={step - 1}")
    before = path_of(shell)
    shell.run("step_forward")
    learn, path = shell.mode, path_of(shell)
    widgets = view.widgets(learn)
    assert_the_stack_is_the_path(shell)

    lit = "problem.apply(" if len(path) > len(before) else "problem.undo("
    assert lit in lit_line(widgets["code-step"]["children"])
    shell.run("show_listing", "recursive")
    assert lit in lit_line(view.widgets(learn)["code-parts"]["children"][0].content)

    folded = sum(branch.nodes for entry in trunk_of(learn.snapshot) for branch in entry.failed)
    assert str(folded) == widgets["count-pops"]["text"]
    assert 2 * folded + len(path) - 1 == step


def test_a_step_is_one_plain_sentence():
    sentence = "Step 1: N and NE are off the field; E is free, so push (1,4)."
    assert opened("#learn?size=5&step=1").mode.status.text == sentence


def test_a_stack_too_deep_to_list_counts_the_rest():
    link = "#learn?size=9&strategy=warnsdorff&step="
    whole, cut = (stack_of(opened(f"{link}{step}")) for step in (63, 64))
    assert (len(whole), cut[0], len(cut[1:])) == (64, ["45 more entries below"], 20)


def test_still_to_try_is_the_rest_of_the_compass():
    assert [row[2:] for row in stack_of(opened("#learn?size=5&step=2"))] == [
        ["start", "SE S SW W NW"],
        ["E", "SW W NW"],
        ["S", "N NE E SE S SW W NW"],
    ]


@given(strategies, st.integers(0, 150), st.sampled_from(["size=6", "puzzle"]))
def test_every_reason_in_the_narration_is_true(strategy, step, board):
    if board == "puzzle":
        board = str(opened("#play?puzzle=20").mode.link()).partition("?")[2]
    shell = opened(f"#learn?{board}&strategy={strategy}&step={step}")
    before, pond, told = path_of(shell), shell.mode.frog.board, {}
    field, pads = rectangle(pond.rows, pond.columns), set(map(pond.place, pond.pads()))
    if shell.mode.snapshot.solved:
        return
    untried = stack_of(shell)[-1][-1].strip("–").split()
    shell.run("step_forward")
    for ways, why in re.findall(
        r"([NESW][NESW, and]*) (?:is|are) ([a-z ]+)", shell.mode.status.text
    ):
        told |= {jumped(before[-1], way): why for way in re.findall("[NESW]+", ways)}
    if not (snapshot := shell.mode.snapshot).solved and not snapshot.ended:
        taken = untried if snapshot.popped else untried[: untried.index(stack_of(shell)[-1][2]) + 1]
        assert {p for p in told if told[p] != "pruned"} == {jumped(before[-1], w) for w in taken}
        pruned = set(COMPASS) - set(map(shell.mode.subject.choice, snapshot.report.plan))
        assert {p for p in told if told[p] == "pruned"} == {jumped(before[-1], w) for w in pruned}
        if "pruning" not in strategy:
            stuck = not snapshot.popped and shell.mode.position.stuck
            assert ("A dead end" in shell.mode.status.text) == stuck
    for place, why in told.items():
        truth = "off the field" if place not in field else "a hole" if place not in pads else ""
        truth = truth or ("already eaten" if place in before else "")
        assert why == (truth or ("free" if [*before, place] == path_of(shell) else "pruned"))


def test_the_tree_of_an_exhausted_search_holds_every_node():
    learn = opened("#learn?size=4&step=99").mode
    (root,) = trunk_of(learn.snapshot)
    assert 2 * sum(branch.nodes for branch in root.failed) + 1 == learn.timeline.step
    assert set(view.pictures(learn, Screen(0, False, {"tree": (300, 200)}))) == {"tree"}


def shuffled(frog):
    return random.sample(frog.order, 8)


@pytest.mark.slow  # It reads this file's source.
def test_a_new_strategy_is_one_function_and_one_line(monkeypatch):
    monkeypatch.setitem(STRATEGIES, "shuffled", Strategy("Shuffled", shuffled))
    shell = opened("#learn?size=6&strategy=shuffled")
    for command in ["step_forward"] * 40 + ["travel.step_back"] * 20:
        shell.run(command)
        assert_the_stack_is_the_path(shell)
        assert is_path(path_of(shell), rectangle(6, 6))
    assert "random.sample" in text_of(view.widgets(shell.mode)["code-parts"]["children"][0])
    shell.run("race")
    shell.run("toggle_lane", "plain")
    shell.run("toggle_lane", "shuffled")
    shell.mode.travel(50)
    assert (settle(shell).refusal, shell.mode.lanes["shuffled"].step > 30) == ("", True)
    assert len(shell.widgets()["race-rows"]["children"]) == 5
