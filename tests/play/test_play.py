"""Moves, the first minute, and games that are never lost."""

import pytest

from frogpond.tabs.play.view import scene
from tests.fakes import FakeStore, opened, path_of, settle, tap
from tests.play.player import OPENING, ask, reloaded, shelved, solve
from tests.truth import recorded

EMPTY = "#play?size=10"


def played(store, *places, fragment=EMPTY):
    shell = opened(fragment, store)
    tap(shell, *places)
    return shell


def counts_out(shell):
    return scene(shell.mode).counting


def test_a_newcomer_starts_on_a_small_pond_and_is_taught_there():
    shell = opened()
    assert (shell.mode.board.size, path_of(shell)) == ("5×5", [(1, 1)])
    assert "the frog is on (1,1). It can jump to (1,4), (3,3) and (4,1)" in shell.mode.status.spoken
    taught = []
    for place in OPENING[1:]:
        taught.append(counts_out(shell := reloaded(shell)))
        tap(shell, place)
    assert (taught, counts_out(shell)) == ([True] * 3, False)
    tap(shell, (5, 5))
    assert counts_out(shell), "a slip brings the lesson back"
    assert not counts_out(opened("#play?size=6&start=1,1", shell.platform.store))


def test_links_keep_their_defaults():
    shell = opened("#play?piece=frog")
    assert (shell.mode.board.size, path_of(shell)) == ("10×10", [])


def test_undo_redo_and_restart():
    shell = played(None, *OPENING)
    steps = "undo 3, redo 4, redo 4, restart 0, undo 4, undo 3, restart 0, redo 1, undo 0, undo 3"
    for command, tokens in map(str.split, steps.split(",")):
        shell.run(command)
        assert path_of(shell) == OPENING[: int(tokens)]
    tap(shell, (4, 7))
    shell.run("redo")
    assert path_of(shell) == [*OPENING[:3], (4, 7)]


def test_a_start_that_the_author_set_stays():
    shell = played(None, (1, 4), fragment="#play?size=6&start=1,1")
    for command in ("undo", "undo", "redo", "restart", "restart"):
        (shell := reloaded(shell)).run(command)
        assert path_of(shell)[:1] == [(1, 1)]


def test_refusals_and_being_stuck():
    shell = played(None, (1, 1), (1, 2), fragment="#play?size=3")
    assert "not one jump" in shell.refusal
    tap(shell, (3, 3))
    assert "Stuck, with 7 pads left" in shell.mode.status.text
    assert shell.mode.status.offer.command == "coach.where_wrong"


def test_the_bare_address_resumes_the_game_last_moved_in_with_its_redo():
    store = FakeStore()
    played(store, *OPENING).run("undo")
    opened("#play?size=7&start=2,2", store)
    shell = opened("", store)
    assert path_of(shell) == OPENING[:3]
    shell.run("redo")
    assert path_of(shell) == OPENING
    assert shelved(shell) == [OPENING]


def test_one_undo_takes_back_a_restart_even_after_a_reload():
    shell = played(None, *OPENING)
    shell.run("restart")
    (shell := reloaded(shell)).run("undo")
    assert path_of(shell) == OPENING


@pytest.mark.parametrize("way_back", [["restart"], ["undo"] * 4])
@pytest.mark.parametrize("by_link", [False, True])
def test_starting_over_leaves_the_old_game_on_the_shelf(way_back, by_link):
    shell = played(None, *OPENING)
    for command in way_back:
        shell.run(command)
    tap(shell := reloaded(shell, EMPTY) if by_link else shell, (5, 5))
    assert shelved(shell) == [[(5, 5)], OPENING]
    shell.run("undo"), shell.run("undo")
    assert path_of(shell) == OPENING


def test_the_same_dead_end_on_a_puzzle_is_shelved_only_once():
    shell = opened("#play?puzzle=9")
    for side in (0, -1) * 4:
        while not (position := shell.mode.position).stuck:
            tap(shell, position.board.place(position.legal_jumps()[side]))
        shell.run("restart")
    assert 2 <= len(shelved(shell)) <= 3


def test_moving_in_a_link_keeps_the_displaced_game_one_tap_away():
    store = FakeStore()
    played(store, *OPENING)
    shell = played(store, (1, 4), (3, 2), fragment="#play?size=10&start=1,1")
    shell.run("open_item", shell.widgets()["resume"]["data-value"])
    assert path_of(shell) == OPENING


def test_a_game_that_was_started_over_is_offered_for_a_few_moves():
    shell = played(None, *OPENING)
    shell.run("restart")
    offered = []
    for place in [(5, 5), (5, 8), (8, 8), (8, 5), (8, 2)]:
        tap(shell, place)
        offered.append(shell.widgets()["resume"]["text"])
    assert offered == ["Back to your game: 10×10, 4 of 100"] * 4 + [""]


def test_two_tabs_do_not_overwrite_each_other():
    store = FakeStore()
    first, second = played(store, (1, 1), (1, 4)), opened("", store)
    tap(first, (4, 4))
    tap(second, (1, 7))
    assert shelved(first) == [[(1, 1), (1, 4), (1, 7)], OPENING[:3]]


def test_jumps_stay_your_own_in_a_tab_that_another_has_overtaken():
    store = FakeStore()
    older = played(store, (1, 4), fragment="")
    tap(opened("", store), (4, 4))
    assert "No hints, no undos" in solve(reloaded(older))


def test_an_embedded_page_saves_nothing():
    shell = opened("#play?daily=today&embed=1")
    assert solve(shell).endswith("No hints, no undos.")
    assert shell.platform.store == {}


def test_released_saves_still_open():
    shell = opened("", FakeStore(recorded("released/storage-v1.json")))
    assert (path_of(shell), shell.context.records.trouble) == (OPENING[:3], "")
    shell.run("redo")
    assert path_of(shell) == OPENING


@pytest.mark.parametrize(
    "damage",
    [{"link": 7}, {"link": "#play?size=0"}, {"tokens": "x"}, {"makers": "pp"}, {"seconds": -1}],
)
def test_a_damaged_game_says_so_and_is_not_resumed(damage):
    shell = played(None, *OPENING)
    slot = shell.context.shelf.slot("game")
    slot.save(shell.mode.record.encode() | damage, "Damaged")
    assert "cannot be read" in ask(shell, "open_item", slot.item.id)
    assert path_of(opened("", shell.platform.store)) == OPENING


def test_a_new_board_has_no_holes_unless_they_are_asked_for():
    shell = opened("#play?puzzle=3")
    assert shell.widgets()["setting-holes"] == {"checked": False}
    shell.run("new_board", size="5", piece="knight", holes="on")
    assert len(shell.mode.board.holes) == 17


@pytest.mark.parametrize("command", [("leap", 3), ("undo",), ("restart",), ("coach.hint",)])
def test_a_growing_pond_is_not_cancelled_by_a_stray_tap(command):
    shell = played(None, *OPENING)
    shell.run("puzzles.fresh", pads="12")
    shell.run(*command)
    assert "press Stop" in shell.refusal
    assert settle(shell).mode.board.pad_count == 12
