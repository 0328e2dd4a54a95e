"""A result says what happened."""

import json
from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frogpond.tabs.play.record import Help
from tests.fakes import FakeStore, frames, opened, path_of, settle, tap
from tests.play.player import (
    ask,
    let_the_solver_jump,
    reloaded,
    shelved,
    solve,
    way_to_win,
)
from tests.truth import DATA

DAILY, TODAY = "#play?daily=today", date(2027, 3, 14)
ACTIONS = ("first", "last", "undo", "redo", "restart", "hint", "solver", "reload", "list")


def best(shell):
    return {key: result.help for key, result in shell.mode.progress.results().items()}


def friends_link(fragment, jumps_short):
    friend = opened(fragment)
    solve(friend)
    for _ in range(jumps_short):
        friend.run("undo")
    return str(friend.link())


def test_each_hint_seen_and_each_jump_taken_back_counts_once_and_only_undos_can_be_bettered():
    shell = opened("#play?puzzle=9")
    for _ in range(2):
        ask(shell, "coach.hint"), ask(shell, "coach.hint")
        tap(shell, shell.mode.board.place(shell.mode.coach.finding.hint))
    for command in ("undo", "redo", "restart", "undo", "restart", "redo", "undo"):
        (shell := reloaded(shell)).run(command)
    assert solve(shell) == "Solved!\n2 hints, 3 undos."
    shell.run("puzzles.open", "puzzle-9")
    for _ in range(4):
        tap(shell, way_to_win(shell)[0])
        shell.run("undo")
    assert solve(shell) == "Solved!\n2 hints, 4 undos."
    shell.run("restart")
    ask(shell, "redo"), ask(shell, "undo")
    assert solve(shell) == "Solved!\n2 hints."
    shell.run("puzzles.open", "puzzle-9")
    ask(shell, "coach.hint"), solve(shell)
    assert best(shell) == {"puzzle-9": Help(hints=2)}


def test_finish_it_is_not_a_win_even_after_a_reload_and_is_not_forgotten():
    shell = opened(DAILY)
    ask(shell, "coach.finish")
    for seen in (shell, reloaded(shell), shell := reloaded(shell, DAILY)):
        assert "The solver finished it, with 27 jumps" in seen.mode.status.text
        assert (best(seen), seen.mode.progress.streak(), seen.mode.result) == ({}, 0, None)
    shell.run("accept")
    assert solve(shell).startswith("Solved!\n27 jumps by the solver. To join the streak")
    assert "0 of 27" in repr(shell.widgets()["result-figures"])
    assert "0:0" not in repr(shell.widgets("daily")["daily-figures"])


def test_stopping_the_solver_records_the_jumps_that_it_made_and_hides_the_rest():
    shell = opened("#play?puzzle=20")
    for _ in range(3):
        let_the_solver_jump(shell, 1)
    shell.run("redo")
    assert len(path_of(settle(shell))) == 4
    assert solve(shell) == "Solved!\n3 jumps by the solver."


def test_a_daily_that_is_mostly_the_solvers_is_not_solved():
    for jumps, streak in ((13, 1), (14, 0)):
        let_the_solver_jump(shell := opened(DAILY), jumps)
        assert ("not your win" in solve(shell)) == (not streak)
        assert (len(best(shell)), shell.mode.progress.streak()) == (streak, streak)


def test_one_tap_on_a_friends_link_is_not_a_win():
    shell = opened(friends_link("#play?puzzle=16", 1))
    assert "19 jumps came from a link" in solve(shell)
    assert "19 jumps came from a link" in reloaded(shell).mode.status.text
    assert best(shell) == {}


def test_a_few_jumps_from_a_link_are_owned_up_to():
    assert solve(opened(friends_link("#play?puzzle=16", 18))) == "Solved!\n2 jumps from a link."


def test_a_link_to_a_solved_daily_earns_nothing():
    shell = opened(friends_link(DAILY, 0))
    assert "not your win" in shell.mode.status.text
    ask(shell, "undo")
    assert "not your win" in ask(shell, "redo")
    ask(shell, "undo")
    assert "not your win" in solve(shell)
    assert (best(shell), shell.mode.progress.streak()) == ({}, 0)
    assert len(path_of(reloaded(shell, DAILY))) == 1


@pytest.mark.parametrize("name", ["puzzle=40", "daily=today"])
def test_an_edited_link_is_not_the_puzzle(name):
    shell = opened(friends_link("#play?puzzle=1", 5).replace("puzzle=1", name))
    assert solve(shell).startswith("You won")
    assert best(shell) == {}


def test_checks_cost_the_star():
    shell = opened("#play?puzzle=1")
    ask(shell, "toggle_always_check", "on")
    assert solve(shell) == "Solved!\n4 checks."


def test_taking_over_from_the_search_keeps_the_puzzle_and_the_game():
    shell = opened("#play?puzzle=9")
    tap(shell, way_to_win(shell)[0])
    shell.run("watch")
    while len(path_of(shell)) < 5:
        frames(shell, 1)
    shell.mode.pause()
    (shell := reloaded(shell)).run("take_over")
    shell = reloaded(shell)
    assert (shell.mode.record.makers, len(shelved(shell))) == ("apsss", 1)
    while not way_to_win(shell):
        shell.run("undo")
    solve(shell)
    assert best(shell)["puzzle-9"][:3] == (0, 3, 1)


def test_help_cannot_be_shed_by_opening_an_earlier_try():
    shell = opened("#play?puzzle=9")
    tap(shell, way_to_win(shell)[0])
    earlier = shell.mode.record.encode()
    ask(shell, "coach.hint")
    (slot := shell.context.shelf.slot("game")).save(earlier, "Earlier")
    shell.run("open_item", slot.item.id)
    assert solve(shell) == "Solved!\n1 hint."


def test_a_solved_daily_keeps_its_card_and_a_second_try_changes_nothing():
    shell = opened(DAILY)
    ask(shell, "coach.hint"), solve(shell)
    ask(shell, "undo"), ask(shell, "redo")
    for fragment in (None, "", DAILY):
        again = reloaded(shell, fragment)
        assert again.mode.status.text == "Solved!\n1 hint."
        assert again.widgets()["share-result"] == {"hidden": None}
    shell.run("restart")
    assert solve(shell) == "Solved!\n1 hint."


def test_a_solved_daily_that_is_opened_after_a_restart_comes_back_solved():
    solve(shell := opened(DAILY))
    shell.run("restart")
    assert reloaded(reloaded(shell, DAILY), "").mode.status.text.startswith("Solved!")


def test_the_time_is_of_play_and_not_of_breaks():
    shell = opened("#play?puzzle=1")
    for place, seconds in zip(way_to_win(shell), (5, 10, 3600, 1, 2), strict=True):
        (shell := reloaded(shell)).platform.time += seconds
        tap(shell, place)
    shell.platform.time += 50
    shell.run("undo"), shell.run("redo")
    assert round(shell.mode.result.seconds) == 138
    assert "2:18" in repr(shell.widgets()["result-figures"])


def test_a_shared_result_opens_the_same_pond_and_spoils_nothing():
    shell = opened(DAILY)
    ask(shell, "coach.hint"), solve(shell)
    shell.run("share_result")
    assert shell.platform.clipboard.splitlines() == [
        "Frog Pond · Daily · 14 March 2027",
        "🐸🟨" + "🟩" * 8,
        "🟩" * 10,
        "🟩" * 8,
        "1 hint.",
        "⏱️ 0:01 · 🔥 1 day",
        "https://example.test/pond/#play?v=1&daily=2027-03-14",
    ]
    friend = opened("#" + shell.platform.clipboard.partition("#")[2])
    assert friend.mode.position == shell.mode.position.rewound(1)


def test_the_streak_survives_midnight_and_a_clock_set_back():
    shell, first = opened(), date(2027, 3, 1)
    for day in range(3):
        shell.platform.date = first + timedelta(day)
        shell.run("puzzles.open", "daily-today")
        settle(shell).platform.date += timedelta(1)  # Midnight passes mid-game.
        solve(shell)
    for day, streak in ((3, 3), (-30, 0), (2, 3), (4, 0)):
        shell.platform.date = first + timedelta(day)
        assert (shell.mode.progress.streak(), shell.mode.progress.longest_streak()) == (streak, 3)


@pytest.mark.parametrize("days_away", [-1, 2])
def test_a_pond_of_another_day_is_solved_but_mends_no_streak(days_away):
    shell = opened(f"#play?daily={TODAY + timedelta(days_away)}")
    assert "on its own day" in solve(shell)
    assert (len(best(shell)), shell.mode.progress.streak_days()) == (1, set())


def test_a_pond_from_a_time_zone_ahead_joins_the_streak_on_its_day():
    solve(shell := opened(DAILY))
    shell = reloaded(shell, f"#play?daily={TODAY + timedelta(1)}")
    assert "joins the streak tomorrow" in solve(shell)
    for streak in (1, 2):
        assert (shell.mode.progress.streak(), shell.mode.progress.longest_streak()) == (streak,) * 2
        assert ("tomorrow" in repr(shell.widgets()["status"])) == (streak == 1)
        shell.platform.date += timedelta(1)


def test_the_morning_after_the_card_leads_to_the_new_pond():
    solve(shell := opened(DAILY))
    assert "Next pond in 12 h 0 min" in repr(shell.widgets()["next-pond"])
    shell.platform.date += timedelta(1)
    for morning in (shell, reloaded(shell, "")):
        assert "is waiting" in repr(morning.widgets()["next-pond"])
        ask(morning, "accept")
        assert morning.mode.record.challenge.day == TODAY + timedelta(1)


def test_two_tabs_add_to_the_same_results():
    store = FakeStore()
    tabs = [opened(f"#play?puzzle={n}", store) for n in (1, 2)]
    for tab in tabs:
        solve(tab)
    assert set(best(tabs[0])) == {"puzzle-1", "puzzle-2"}


def test_released_results_and_streaks_stay():
    shell = opened()
    shell.run("open_files", [("old.json", (DATA / "released/progress-v1.json").read_bytes())])
    assert best(shell) == {"puzzle-3": Help(undos=1), "daily-2027-03-14": Help()}
    assert shell.mode.progress.streak() == 1
    for item in shell.context.shelf.items("game"):
        shell.run("open_item", item.id)
        assert shell.mode.result.help == best(shell)[shell.mode.record.challenge.key]
        shell.context.shelf.delete(item.id)
    assert "You have solved this pond" in reloaded(shell, DAILY).mode.status.text


def test_help_that_was_counted_before_the_upgrade_still_counts():
    store = FakeStore(attempts=json.dumps({"v": 1, "data": {"puzzle-2": [2, 1]}}))
    assert solve(opened("#play?puzzle=2", store)) == "Solved!\n2 hints, 1 undo."


def test_a_second_try_at_a_puzzle_has_a_record_of_its_own():
    solve(shell := opened("#play?puzzle=1"))
    shell.run("restart")
    ask(shell, "coach.hint")
    assert solve(shell) == "Solved!\n1 hint."
    shell.run("open_item", shell.context.shelf.items("game")[1].id)
    assert shell.mode.status.text == "Solved! ★\nNo hints, no undos."


def test_results_that_make_no_sense_are_passed_over():
    shell = opened()
    shell.context.results.merge("best", {"puzzle-1": (-1, 0), "puzzle-2": (1,), "daily-x": (0, 0)})
    assert (list(best(shell)), shell.mode.progress.streak_days()) == (["daily-x"], set())


@settings(max_examples=40)
@given(st.lists(st.sampled_from(ACTIONS)))
def test_whatever_is_done_the_help_seen_is_in_the_result(actions):
    shell, jumps_shown, hinted = opened("#play?puzzle=6"), 0, False
    for action in actions:
        position = shell.mode.position
        if position.pads_left <= 1:
            break
        if action in ("first", "last") and (legal := position.legal_jumps()):
            tap(shell, position.board.place(legal[-(action == "last")]))
        elif action in ("undo", "redo", "restart"):
            shell.run(action)
        elif action == "hint":
            hinted |= "star" in ask(shell, "coach.hint")
        elif action == "solver" and way_to_win(shell):
            let_the_solver_jump(shell, 1)
            jumps_shown += 1
        elif action in ("reload", "list"):
            shell = reloaded(shell, None if action == "reload" else "#play?puzzle=6")
            assert shell.mode.position == position
    while not way_to_win(shell):
        shell.run("undo")
    solve(shell)
    result = best(shell)["puzzle-6"]
    assert (result.link, bool(result.hints)) == (0, hinted)
    assert bool(jumps_shown) <= result.solver <= jumps_shown


def test_half_the_jumps_are_not_most_of_them():
    assert "not your win" in solve(opened(friends_link("#play?puzzle=2", 3)))
    shell = opened("#play?puzzle=2")
    let_the_solver_jump(shell, 3), solve(shell)
    assert (shell.mode.record.is_solved, shell.mode.record.is_mostly_own) == (True, False)


def test_a_game_left_for_two_days_is_too_late_for_the_streak():
    tap(shell := opened(DAILY), way_to_win(shell)[0])
    shell.platform.date += timedelta(2)
    assert "on its own day" in solve(shell)


def test_a_puzzle_keeps_its_best_result_and_a_daily_pond_its_first():
    shell = opened()
    shell.context.results.merge("best", {"puzzle-1": (1, 0), f"daily-{TODAY}": (1, 0)})
    for fragment in ("#play?puzzle=1", DAILY):
        solve(shell := reloaded(shell, fragment))
    assert best(shell) == {"puzzle-1": Help(), f"daily-{TODAY}": Help(hints=1)}


def test_a_question_asked_after_the_win_does_not_spoil_it():
    solve(shell := opened("#play?puzzle=1"))
    ask(shell, "undo"), ask(shell, "coach.hint")
    assert "No hints, no undos" in ask(shell, "redo")


def test_bad_news_and_a_look_back_are_help_too():
    shell = opened("#play?puzzle=9")
    while way_to_win(shell):
        right, position = way_to_win(shell)[0], shell.mode.position
        open_ = [
            position.board.place(cell) for cell in position.legal_jumps() if position.exits(cell)
        ]
        tap(shell, next((place for place in open_ if place != right), right))
    ask(shell, "coach.can_win"), ask(shell, "accept")
    assert solve(shell) == "Solved!\n1 hint, 1 check."
    assert shell.mode.record.makers.count("u") == 1
