"""The best that can still be done: the longest path as a goal, and the personal best."""

import json

import pytest

from frogpond.tabs.play import coach
from tests.browser.screens import LOST_GAME
from tests.fakes import opened, path_of, settle, tap
from tests.play.player import ask, let_the_solver_jump, reloaded, solve
from tests.truth import described, most_tokens

# From this start the longest path has 8 tokens.
NO_TOUR = "#play?size=4&start=1,2"
SHORT = [(4, 2), (2, 4), (2, 1), (4, 3), (1, 3), (3, 1), (3, 4)]
KNIGHT = "#play?size=3x4&piece=knight&start=1,1"
DEAD_END = [(2, 3), (3, 1), (1, 2), (3, 3), (2, 1), (1, 3), (3, 2), (2, 4)]


def offered(shell):
    return shell.widgets()["go-on"].get("text")


def going_on(link):
    shell = opened(link)
    ask(shell, "coach.hint")
    ask(shell, "go_on")
    return shell


def follow_hints(shell):
    while not shell.mode.coach.outlook.has_ended:
        ask(shell, "coach.hint")
        tap(shell, shell.mode.board.place(shell.mode.coach.finding.hint))
    return settle(shell).mode.status.text


def played(link, places):
    tap(shell := opened(link), *places)
    return settle(shell)


def best(shell):
    found = shell.mode.progress.personal_best(shell.mode.record)
    return found and found.pads


def test_a_lost_game_says_how_many_pads_are_left_to_eat():
    shell = opened(LOST_GAME)
    most, tokens = most_tokens(*described(shell.mode.position)), len(path_of(shell))
    assert not offered(shell)
    assert f"eat {most - tokens} more pads: at most {most} of 100" in ask(shell, "coach.can_win")
    assert offered(shell) == f"Go on for {most}"
    assert ask(shell, "go_on") == f"Going for {most}: {most - tokens} pads to go."
    assert "not by your jumps" in follow_hints(shell)
    assert len(path_of(shell)) == most
    assert best(shell) == most - tokens + 1


def test_the_best_after_a_mistake_is_a_result_but_no_win():
    shell = played(KNIGHT, DEAD_END[:6])
    most = most_tokens(*described(shell.mode.position))
    ask(shell, "coach.can_win")
    ask(shell, "go_on")
    card = follow_hints(shell)
    assert card.startswith(f"The best you could still do!\nAfter token 7, at most {most} of the 12")
    assert f"Your best on this board: {most}, with help." in card
    assert reloaded(shell).mode.status.text == card
    assert not shell.mode.record.is_solved


def test_the_goal_outlasts_a_reload_and_an_undo_but_not_another_line():
    shell = played(KNIGHT, DEAD_END[:6])
    ask(shell, "coach.can_win")
    going = ask(shell, "go_on")
    shell = reloaded(shell)
    assert shell.mode.status.text == going
    assert "Going" not in ask(shell, "undo")
    assert ask(shell, "redo") == going
    ask(shell, "restart")
    tap(shell, (3, 2))
    assert shell.mode.record.went_on_at is None


def test_a_goal_that_is_missed_gives_way_to_the_next():
    shell = going_on(KNIGHT.replace("1,1", "2,2"))
    goal = shell.mode.coach.outlook.goal.most
    while most_tokens(*described(position := shell.mode.position)) == goal:
        assert ask(shell, "coach.can_win") == f"You can still reach {goal} pads."
        worst = min(position.legal_jumps(), key=lambda c: most_tokens(*described(position.jump(c))))
        tap(shell, position.board.place(worst))
    assert f"{goal} pads are now out of reach" in ask(shell, "coach.can_win")
    assert offered(shell) == f"Go on for {most_tokens(*described(position))}"


def test_the_longest_path_of_a_pond_needs_no_asking():
    card = played(NO_TOUR, SHORT).mode.status.text
    assert card == (
        "The longest path!\nFrom this start, at most 8 of the 16 pads can be eaten."
        " No hints, no undos. Your best on this board: 8."
    )


@pytest.mark.parametrize("link", ["#play?size=4", "#play?size=5&piece=knight&closed=1"])
def test_hints_lead_to_it_from_a_free_start(link):
    shell = going_on(link)
    assert follow_hints(shell).startswith("The longest path!\nFrom any start")
    assert len(path_of(shell)) == best(shell) == (24 if "closed" in link else 8)


def test_an_early_end_is_compared_and_the_best_only_improves():
    shell = played(KNIGHT, DEAD_END)
    assert "Pads eaten: 9 of a possible 12. Your best on this board: 9." in shell.mode.status.text
    shell.run("restart")
    solve(shell)
    shell.run("restart")
    tap(shell, *DEAD_END)
    assert "Your best on this board: 12." in settle(shell).mode.status.text
    assert best(reloaded(shell, KNIGHT + "&closed=1")) is None


def test_the_jumps_of_the_solver_and_of_a_link_are_nobodys_best():
    shell = going_on(NO_TOUR)
    assert "not by your jumps" in ask(shell, "coach.finish")
    assert (len(path_of(shell)), best(shell)) == (8, None)
    friend = opened(str(played(NO_TOUR, SHORT).link()))
    ask(friend, "undo")
    tap(friend, SHORT[-1])
    assert best(friend) is None
    shell = opened(KNIGHT)
    let_the_solver_jump(shell, 4)
    solve(shell)
    assert best(shell) == 12 - shell.mode.record.help.solver


def test_the_best_travels_in_the_progress_file():
    shell = played(NO_TOUR, SHORT)
    tables = shell.context.results.tables()
    assert tables["most-eaten"] == {"size=4": (-8, 0, 0, 0, 0, 0, 0)}
    for row, pads in (([-8, 0, 0, 0, 0, 0, 0], 8), ([-17, 0, 0, 0, 0, 0, 0], None), ([], None)):
        results = {"most-eaten": {"size=4": row}}
        file = {"format": "frogpond-progress", "v": 2, "results": results, "items": []}
        ask(other := opened(NO_TOUR), "open_files", [("p.json", json.dumps(file).encode())])
        assert best(other) == pads


def test_what_is_not_proved_is_not_called_the_most(monkeypatch):
    monkeypatch.setattr(coach, "PATIENCE_SECONDS", 0.0002)
    shell = opened("#play?size=12&piece=camel&start=1,1")
    status = ask(shell, "coach.can_win")
    assert "the best path found in time" in status
    assert "at most" not in status
    while shell.mode.status.offer:
        status = ask(shell, "accept")
    assert "at most 72 of the 144" in status


def test_going_on_is_refused_while_there_may_be_a_win():
    shell = opened(KNIGHT)
    ask(shell, "go_on")
    assert shell.mode.record.went_on_at is None


def test_the_editor_says_how_many_pads_can_be_eaten():
    assert "From any start, at most 8 of the 16" in opened("#edit?size=4").mode.status.text
    assert "this start, at most 5 of" in opened("#edit?size=4&start=1,1").mode.status.text


def test_a_search_that_ran_out_of_time_is_not_called_better_than_the_game(monkeypatch):
    monkeypatch.setattr(coach, "UNASKED_SECONDS", 0)
    link = "#play?size=5&piece=knight&start=1,2"
    follow_hints(shown := going_on(link))
    status = played(link, path_of(shown)[1:]).mode.status.text
    assert status.startswith("The longest path!\nFrom this start, at most 24 of the 25")
