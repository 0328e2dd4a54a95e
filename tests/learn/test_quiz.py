import pytest
from hypothesis import given
from hypothesis import strategies as st

from frogpond.frog.searching.strategies import STRATEGIES
from frogpond.tabs.learn.view import look
from frogpond.ui.platform import StorageError
from tests.backtrack.examples import fewer
from tests.fakes import FakeStore, opened, settle
from tests.learn.screen import screen, step_of, tap_on, tokens_of, tree_of
from tests.truth import rectangle

EXERCISE = "#learn?size=5&quiz=1"
DEAD_END = "#learn?size=5&step=17&quiz=1"
SEARCHES = [
    *(f"size=5&start=2,1&strategy={strategy}" for strategy in STRATEGIES),
    "problem=queens&size=5",
    "problem=queens&size=6&strategy=constrained",
    "problem=sudoku&grid=1000000000000000",
    "problem=sudoku&grid=0000001000000200&strategy=constrained",
]


def score_of(shell):
    return shell.widgets()["quiz-score"]["text"]


@fewer
@given(st.sampled_from(SEARCHES), st.integers(0, 60))
def test_it_accepts_the_next_step_and_nothing_else(search, step):
    link = f"#learn?{search}&past=99&step="
    before, after = (tokens_of(opened(f"{link}{n}")) for n in (step, step + 1))
    shell = opened(f"{link}{step}&quiz=1")
    by_digit = "sudoku" in search
    right = next((after[p] if by_digit else p for p in after.keys() - before.keys()), None)
    answers = {1, 2, 3, 4} if by_digit else rectangle(*shell.mode.subject.shape)
    for answer in [*({*answers, None} - {right}), right]:
        if answer is None:
            shell.run("quiz.pop")
        else:
            shell.run("quiz.choose", str(answer)) if by_digit else tap_on(shell, *answer)
        assert shell.mode.status.text.startswith("Right!") == (answer == right)
    assert (tokens_of(shell), shell.mode.quiz.marks) == (after, {step: False})


def test_it_says_why_an_answer_is_wrong():
    shell = opened("#learn?size=5&step=16&quiz=1")
    shell.run("quiz.pop")
    assert shell.mode.status.text == "Not quite. A choice that is still to try is free."
    assert step_of(shell) == 16
    tap_on(shell, 2, 2)
    shell.run("quiz.pop")
    assert shell.mode.quiz.marks == {16: False, 17: True}
    tap_on(shell, 2, 2)
    assert "tried from here already" in shell.mode.status.text
    shell = opened("#learn?problem=queens&step=1&quiz=1")
    for place, why in {
        (2, 1): "vertically",
        (2, 2): "diagonally",
        (2, 4): "earlier",
        (3, 2): "not filling",
    }.items():
        tap_on(shell, *place)
        assert why in shell.mode.status.text


def test_an_answer_right_after_a_page_is_turned_counts():
    shell = opened("#learn?lesson=dead-end")
    shell.run("turn_page", "1")
    shell.run("quiz.pop")
    assert shell.mode.quiz.marks == {17: True}


def test_an_answer_on_the_way_to_a_far_exercise_leaves_it_on_its_way():
    shell = opened("#learn")
    shell.follow("#learn?size=8&step=2000&quiz=1")
    shell.run("quiz.pop")
    assert (step_of(settle(shell)), shell.mode.quiz.marks) == (2000, {})


@pytest.mark.parametrize(
    "link", ["size=5&step=17", "problem=queens&size=4&step=2", "problem=sudoku&step=5"]
)
def test_a_dead_end_is_not_given_away(link):
    def signs(shell):
        picture = shell.view.sheet(shell.mode).paint(screen(board=(300, 300)))
        shapes = [shape for layer in picture.layers for shape in layer.shapes]
        reds = [shape.outline for shape in shapes if getattr(shape, "stroke", "") == "backtrack"]
        return "A dead end" in shell.mode.status.text, len("".join(reds))

    (told, marks), (asked, fewer) = (signs(opened(f"#learn?{link}&quiz={n}")) for n in (0, 1))
    assert (told, asked, fewer < marks) == (True, False, True)


def test_a_double_click_is_one_answer():
    shell = opened(EXERCISE)
    tap_on(shell, 1, 4)
    tap_on(shell, 1, 4)
    assert ("1 of 1" in score_of(shell), shell.mode.status.text[:6]) == (True, "Right!")


@pytest.mark.parametrize("between", [[], ["quiz.toggle"] * 2, ["reload"]])
def test_an_answer_that_was_shown_does_not_score(between):
    shell = opened(EXERCISE)
    shell.run("step_forward")
    shell.run("step_back")
    for command in between:
        if command == "reload":
            shell = opened(str(shell.link()), shell.platform.store)
        else:
            shell.run(command)
    tap_on(shell, 1, 4)
    assert (score_of(shell), "no score" in shell.mode.status.text) == ("", True)
    tap_on(shell, 4, 4)
    assert "1 of 1" in score_of(shell)


def test_it_is_off_until_asked_for_and_outlasts_a_change_of_strategy():
    shell = opened("#learn?size=5")
    shell.run("set_strategy", "pruning")
    assert shell.widgets()["quiz"]["hidden"] is not None
    shell.run("quiz.toggle")
    shell.run("set_strategy", "warnsdorff")
    assert shell.link().fields["quiz"] == "1"
    shell.run("quiz.toggle")
    assert "quiz" not in shell.link().fields


def test_the_score_survives_a_reload_and_is_handed_in_as_self_reported():
    shell = opened(EXERCISE)
    for place in ((1, 4), (1, 1), (4, 4)):
        tap_on(shell, *place)
    shell.run("step_forward")
    shell = opened(str(shell.link()), shell.platform.store)
    assert (step_of(shell), score_of(shell)) == (3, "Right first time: 1 of 2.")
    shell.run("quiz.hand_in")
    *lines, link = shell.platform.clipboard.splitlines()
    assert lines[2:4] == [score_of(shell), "Attempt 1, steps 0 to 3. Shown with no answer: 1."]
    assert "self-reported" in lines[4]
    assert score_of(opened(link[link.index("#") :], shell.platform.store)) == score_of(shell)
    assert score_of(opened("#learn?size=5&step=2&quiz=1", shell.platform.store)) == ""


def test_the_teacher_s_link_goes_on_and_restart_returns_to_its_first_step():
    shell = opened(DEAD_END)
    shell.run("quiz.pop")
    shell.run("quiz.pop")
    shell = opened(DEAD_END, shell.platform.store)
    assert (step_of(shell), score_of(shell)) == (19, "Right first time: 2 of 2.")
    shell.run("to_beginning")
    assert step_of(shell) == step_of(opened(str(shell.link()), shell.platform.store)) == 17
    shell.run("quiz.start_again")
    assert step_of(opened(DEAD_END, shell.platform.store)) == 17


def test_the_teacher_s_link_returns_to_a_wrong_answer_until_it_is_put_right():
    shell = opened(EXERCISE)
    tap_on(shell, 1, 4)
    shell.run("quiz.pop")
    shell = opened(EXERCISE, shell.platform.store)
    assert (step_of(shell), score_of(shell)) == (1, "Right first time: 1 of 2.")
    tap_on(shell, 4, 4)
    shell = opened(EXERCISE, shell.platform.store)
    assert (step_of(shell), score_of(shell)) == (2, "Right first time: 1 of 2.")


def test_going_on_passes_the_solution_that_was_answered_for():
    link = "#learn?size=5&step=154&quiz=1"
    shell = opened(link)
    shell.run("quiz.pop")
    assert step_of(opened(link, shell.platform.store)) == 155


def test_an_exercise_begun_midway_goes_on_after_a_break_and_hands_in_its_own_link():
    shell = opened("#learn?size=5&past=1&step=155")
    for command in ("toggle", "pop", "toggle", "toggle", "hand_in"):
        shell.run(f"quiz.{command}")
    *lines, link = shell.platform.clipboard.splitlines()
    assert lines[3] == "Attempt 1, steps 155 to 156. Shown with no answer: 0."
    assert step_of(opened(link[link.index("#") :])) == 155


def test_starting_again_is_counted_and_another_tab_cannot_undo_a_mistake():
    shell = opened(EXERCISE)
    other = opened(EXERCISE, shell.platform.store)
    shell.run("quiz.pop")
    tap_on(other, 1, 4)
    assert "0 of 1" in score_of(other)
    assert other.mode.quiz.marks == {0: False}
    other.run("quiz.start_again")
    tap_on(settle(other), 1, 4)
    again = opened(EXERCISE, shell.platform.store)
    again.run("quiz.hand_in")
    assert "1 of 1.\nAttempt 2" in again.platform.clipboard


def test_a_lesson_asks_afresh_each_time_and_leaves_homework_alone():
    shell = opened(EXERCISE)
    tap_on(shell, 1, 4)
    for _ in range(2):
        shell.follow("#learn?lesson=rules&page=3")
        assert score_of(shell) == ""
        shell.run("quiz.pop")
    assert "0 of 1" in score_of(opened(str(shell.link()), shell.platform.store))
    assert "1 of 1" in score_of(opened(EXERCISE, shell.platform.store))


def test_a_stored_score_still_opens_and_is_added_to():
    exercise = "#learn?v=1&size=5&start=1,1&strategy=plain&step=0"
    store = FakeStore({"results:predictions": f'{{"v":1,"data":{{"{exercise}":[-1,-2,1,-2]}}}}'})
    shell = opened(f"{EXERCISE}&from=0&step=2", store)
    shell.run("quiz.pop")
    assert opened(EXERCISE, store).mode.quiz.marks == {0: True, 1: False, 2: False}


def test_a_tab_that_is_behind_does_not_hold_back_one_that_is_ahead():
    shell = opened(EXERCISE)
    other = opened(EXERCISE, shell.platform.store)
    tap_on(shell, 1, 4)
    other.run("quiz.pop")
    assert other.mode.quiz.marks == {0: True}


def handed_in(shell):
    shell.run("quiz.hand_in")
    return shell.platform.clipboard


def two_answers(link, store, right):
    shell = opened(link, store)
    shell.run("to_beginning")
    for place in ((1, 4), (4, 4)):
        if not right:
            shell.run("quiz.pop")
        tap_on(shell, *place)
    return shell


def test_an_embed_keeps_its_wrong_answers_and_nothing_else():
    link, store = f"{EXERCISE}&embed=1", FakeStore()
    two_answers(link, store, right=False)
    assert "0 of 2.\nAttempt 1" in handed_in(two_answers(link, store, right=True))
    assert [*store] == ["results:predictions", "results:help-steps"]


@pytest.mark.parametrize("full", [False, True])
def test_a_score_that_cannot_be_stored_claims_no_first_time_and_no_attempt(full):
    store = FakeStore()
    store.error = StorageError(full)
    text = handed_in(two_answers(f"{EXERCISE}&embed=1", store, right=True))
    assert "Right since the page was loaded: 2 of 2.\nAttempt unknown" in text


@pytest.mark.parametrize("embed", ["", "&embed=1"])
@pytest.mark.parametrize(
    "view",
    [
        "#learn?size=5&step=17",
        "#learn?size=5&step=30",
        "#learn?size=5&quiz=1&from=16&step=18",
        "#race?size=5&step=20",
    ],
)
def test_an_answer_seen_elsewhere_scores_only_in_a_new_attempt(view, embed):
    shell = opened(f"{DEAD_END}{embed}")
    opened(view + embed, shell.platform.store)
    shell.run("quiz.pop")
    assert "0 of 0.\nAttempt 1, steps 17 to 18. Shown with no answer: 1." in handed_in(shell)
    shell.run("quiz.start_again")
    shell.run("quiz.pop")
    assert "1 of 1.\nAttempt 2, steps 17 to 18" in handed_in(shell)


@pytest.mark.parametrize(
    "view", ["#learn?size=5&step=16", "#learn?size=5&step=40&quiz=1", "#learn?lesson=rules&page=4"]
)
def test_an_earlier_step_a_later_exercise_and_a_lesson_cost_nothing(view):
    shell = opened(DEAD_END)
    opened(view, shell.platform.store)
    shell.run("quiz.pop")
    assert shell.mode.quiz.marks == {17: True}


@pytest.mark.parametrize(
    ("link", "commands"),
    [
        (DEAD_END, ["quiz.toggle", "quiz.toggle"]),
        ("#learn?size=5&step=17", ["quiz.toggle"]),
        ("#learn?size=5&step=18", ["step_back", "quiz.toggle"]),
        (EXERCISE, ["travel.next_dead_end"]),
    ],
)
def test_a_dead_end_that_the_page_has_named_does_not_score(link, commands):
    shell = opened(link)
    for command in (*commands, "quiz.pop"):
        shell.run(command)
    assert (step_of(shell), shell.mode.quiz.marks) == (18, {})


def test_a_break_costs_the_step_on_show_and_no_other():
    shell = opened("#learn?size=5")
    shell.run("quiz.toggle")
    tap_on(shell, 1, 4)
    shell.run("quiz.toggle")
    shell = opened(str(shell.link()), shell.platform.store)
    plain = tree_of(shell)
    shell.follow(f"{EXERCISE}&from=0&step=1")
    assert plain == tree_of(shell) != tree_of(opened("#learn?size=5&step=1"))
    tap_on(shell, 4, 4)
    tap_on(shell, 4, 1)
    assert [*shell.mode.quiz.marks] == [0, 2]


def test_neither_the_counter_nor_rings_tell_a_dead_end_from_a_way_on():
    for step in (16, 17):
        shell = opened(f"#learn?size=5&step={step}&quiz=1&rings=1")
        assert shell.widgets()["count-dead-ends"]["text"] == "0"
        assert not shell.mode.subject.scene(look(shell.mode)).legal
    shell.run("quiz.pop")
    assert shell.widgets()["count-dead-ends"]["text"] == "1"


def test_a_new_attempt_shows_nothing_of_the_steps_to_come():
    shell = opened(DEAD_END)
    shell.run("travel.next_solution")
    shell.run("quiz.start_again")
    assert (step_of(shell), shell.widgets()["scrubber"]["max"]) == (17, "17")


def test_stepping_in_a_tab_that_is_behind_wipes_out_no_mistake():
    shell = opened(EXERCISE)
    other = opened(EXERCISE, shell.platform.store)
    shell.run("quiz.pop")
    other.run("travel.to_step", "2")
    assert "0 of 1" in handed_in(opened(EXERCISE, shell.platform.store))
