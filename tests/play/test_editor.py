import pytest

from tests.fakes import opened, path_of, settle, tap
from tests.play.player import ask, reloaded


def drag(shell, cells):
    for length in range(2, len(cells) + 1):
        shell.run("sweep", cells[:length])


def ponds(shell):
    return shell.context.shelf.items("pond")


def test_the_editor_judges_each_change_and_a_stroke_is_one_undo():
    shell = opened("#edit?size=5")
    assert "can be solved" in shell.mode.status.text
    drag(shell, [3, 4, 12, 15])
    assert "cannot be reached" in settle(shell).mode.status.text
    shell.run("undo")
    tap(shell, (3, 3))
    shell.run("choose_tool", "start")
    tap(shell, (1, 2))
    shell.run("new_board", size="6")
    shell.run("play")
    assert (shell.mode.name, shell.mode.board.holes, path_of(shell)) == ("play", {14}, [(1, 2)])


def test_a_stroke_that_would_sink_the_last_pad_leaves_earlier_strokes_alone():
    shell = opened("#edit?size=5")
    for first in range(0, 20, 5):
        drag(shell, list(range(first, first + 5)))
    drag(shell, [20, 21, 22, 23, 24, 23, 22, 21, 20])
    assert shell.mode.board.holes == set(range(24))
    shell.run("undo")
    assert shell.mode.board.holes == set(range(20))


def test_undo_goes_back_through_a_change_of_size():
    tap(shell := opened("#edit?size=8"), (8, 8), (1, 1))
    shell.run("new_board", size="5")
    for holes in ({0}, {0, 63}, {63}):
        assert shell.mode.board.holes == holes
        shell.run("undo")


def test_a_painted_pond_is_one_item_on_the_shelf_and_a_link_starts_another():
    shell = opened("#edit?size=5")
    assert ponds(shell) == []
    tap(shell, (1, 1))
    tap(shell := reloaded(shell), (1, 2))
    shell.run("tab", "play")
    for back in (shell, reloaded(shell, "")):
        ask(back, "open_item", back.widgets()["resume"]["data-value"])
        assert (back.mode.name, back.mode.board.holes) == ("edit", {0, 1})
    tap(reloaded(shell, "#edit?size=5"), (5, 5))
    assert [pond.name for pond in ponds(shell)] == ["5×5 · one hole", "5×5 · 2 holes"]


def test_the_editor_and_the_giant_tour_lead_back_to_the_board_that_was_left():
    shell = opened("#play?puzzle=5")
    left = shell.link()
    for way_out in (["edit"], ["visit", "#tour?size=10"]):
        shell.run(*way_out)
        shell.run("visit", shell.widgets()["back-to-game"]["data-value"])
        assert shell.link() == left


def test_only_the_brush_takes_the_drag_from_panning():
    shell = opened("#edit?size=15")
    assert shell.view.sheet(shell.mode).sweeps
    shell.run("choose_tool", "move")
    tap(shell, (1, 1))
    assert not shell.view.sheet(shell.mode).sweeps
    assert not shell.mode.board.holes


@pytest.mark.parametrize(
    ("command", "fields"), [("new_board", {"size": "6"}), ("fill", {}), ("new_pond", {})]
)
def test_starting_over_leaves_a_named_pond_alone_and_undo_returns_to_it(command, fields):
    tap(shell := opened("#edit?size=5"), (1, 1), (2, 2))
    shell.context.shelf.rename(ponds(shell)[0].id, "Mine")
    named = ponds(shell)[0]
    shell.run(command, **fields)
    tap(shell, (3, 3))
    assert ponds(shell)[1:] == [named]
    assert reloaded(shell, "#edit").link() == shell.link()
    shell.run("undo"), shell.run("undo")
    assert ponds(shell) == [named]
    assert reloaded(shell, "#edit").mode.board.holes == {0, 6}


def test_trying_sizes_does_not_fill_the_shelf():
    shell = opened("#edit")
    for size in "567":
        shell.run("new_board", size=size)
    assert [pond.name for pond in ponds(shell)] == ["7×7"]


def test_one_pad_is_singular():
    assert "pond of one pad" in opened("#edit?size=1").mode.status.text
