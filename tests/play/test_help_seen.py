"""Help belongs to the pond, by whatever route it was seen."""

import pytest

from tests.fakes import opened, path_of, settle, tap
from tests.play.player import ask, reloaded, solve, way_to_win

PUZZLE, STAR = "#play?puzzle=4", "Solved! ★\nNo hints, no undos."


def solved_by_a_friend():
    solve(friend := opened(PUZZLE))
    return friend


def visiting(mode, more=""):
    def route(shell):
        board = str(shell.link()).partition("?")[2].replace("puzzle=4&", "")
        shell.follow(f"#{mode}?{board}{more}")

    return route


def friends_link(shell):
    shell.follow(str(solved_by_a_friend().link()))


def pasted_grid(shell):
    (friend := solved_by_a_friend()).run("copy_text")
    shell.run("open_text", friend.platform.clipboard)


def copy_from_the_editor(shell):
    ask(shell, "edit"), ask(shell, "play"), ask(shell, "coach.finish")


def copy_from_its_other_end(shell):
    end = way_to_win(shell)[-1]
    ask(shell, "edit"), shell.run("choose_tool", "start"), tap(shell, end)
    shell.run("play"), ask(shell, "coach.finish")


def verdict_on_a_part(shell):
    first = path_of(shell)[0]
    ask(shell, "edit"), tap(shell, first)


def hint(shell):
    ask(shell, "coach.hint")


def undo(shell):
    tap(shell, way_to_win(shell)[0]), shell.run("undo")


def count(shell):
    ask(shell, "count")


@pytest.mark.parametrize(
    ("route", "summary"),
    [
        (friends_link, "8 jumps from a link."),
        (pasted_grid, "8 jumps from a link."),
        (copy_from_the_editor, "8 jumps by the solver."),
        (copy_from_its_other_end, "8 jumps by the solver."),
        (verdict_on_a_part, "1 check."),
        (hint, "1 hint."),
        (undo, "1 undo."),
        (count, "1 hint."),
        (visiting("learn", "&step=5"), "Watched the solver."),
        (visiting("race", "&step=5"), "Watched the solver."),
    ],
)
def test_help_in_a_second_tab_counts_in_the_game_that_is_open(route, summary):
    first = opened(PUZZLE)
    route(second := opened(PUZZLE, first.platform.store))
    settle(second)
    assert solve(first) == f"Solved!\n{summary}"


def test_help_on_another_pond_or_a_mere_look_at_the_editor_costs_nothing():
    hint(shell := opened("#play?puzzle=5"))
    ask(shell := reloaded(shell, PUZZLE), "edit")
    assert solve(reloaded(shell, PUZZLE)) == STAR


def test_a_star_is_still_to_be_had_after_undos_alone():
    undo(shell := opened(PUZZLE))
    assert solve(shell) == "Solved!\n1 undo."
    shell.run("restart")
    assert solve(shell) == STAR


def test_help_travels_with_the_progress_file_and_is_not_counted_as_a_result():
    hint(shell := opened(PUZZLE))
    shell.run("shelf.export")
    (other := opened(PUZZLE)).run("open_files", list(shell.platform.downloads.items()))
    assert "Results: 0." in other.mode.status.text
    assert solve(other) == "Solved!\n1 hint."


@pytest.mark.parametrize("undos", [1, 2, 3])
def test_the_solvers_last_jumps_made_again_are_no_win(undos):
    ask(shell := opened(PUZZLE), "coach.finish")
    for _ in range(undos):
        shell.run("undo")
    assert "not your win" in solve(shell)
    assert shell.mode.progress.results() == {}


def test_a_friends_finished_link_leads_back_to_ones_own_game():
    tap(shell := opened("#play?size=6"), (1, 1), (1, 4))
    friends_link(shell)
    for _ in range(2):
        back = shell.widgets()["resume"]["data-value"]
        shell.run("undo"), shell.run("redo")
        shell = reloaded(shell)
    shell.run("open_item", back)
    assert path_of(shell) == path_of(reloaded(shell, "")) == [(1, 1), (1, 4)]
