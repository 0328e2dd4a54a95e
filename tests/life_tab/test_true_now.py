"""What the tab shows and says is true of the pattern that is on screen now."""

import pytest

from frogpond.shell import Shell
from tests.fakes import FakePlatform, frames, opened
from tests.life_tab.helpers import BLANK, GLIDER, do, drop, pattern, stroke
from tests.life_tab.test_tables import DRIFT, EMBER

BLOCKS = "#life?rle=2o8b2o$2o8b2o!"
FAR = "#life?rule=B2/S:T200,200&soup=20&generation=10^9"


def shows(shell, drawer):
    return shell.widgets()[f"life-{drawer}-drawer"]["hidden"] is None


@pytest.mark.parametrize(
    "change",
    [("selection.erase",), ("settings.set_rule", "B2/S"), ("undo",), ("clear",), ("tools.enter",)],
)
def test_a_census_goes_with_its_pattern(change):
    shell = do(stroke(opened(BLOCKS), (5, 9), (7, 9), "draw"), "identifier.identify")
    assert shows(do(shell, "simulation.step"), "census"), "it is true of the whole run"
    assert not shows(do(shell, *change), "census")


def test_the_census_of_a_selection_goes_when_the_cells_move_on():
    shell = do(stroke(opened(BLOCKS), (-1, -1), (3, 3), "select"), "identifier.identify")
    assert shows(shell, "census")
    assert not shows(do(shell, "simulation.step"), "census")


@pytest.mark.parametrize(
    "change",
    [
        ("files.pick", "langtons-ant"),
        ("settings.set_rule", "B3/S23"),
        ("undo",),
        ("open_files", [("Drift.rule", DRIFT.replace("255", "99").encode())]),
    ],
)
def test_the_table_drawer_goes_with_its_table(change):
    shell = do(drop(opened(BLANK), "e.rle", f"{EMBER}\n{DRIFT}"), "toggle_drawer", "table")
    do(do(shell, "table_editor.type", DRIFT.replace("ember", "spark")), "table_editor.use")
    assert shows(do(do(stroke(shell, (4, 4), tool="draw"), "undo"), "simulation.step"), "table")
    assert not shows(do(shell, *change), "table")


def test_the_open_rule_menu_gains_a_table_that_is_dropped():
    shell = drop(do(opened(BLANK), "toggle_drawer", "rule"), "Drift.rule", DRIFT)
    assert shell.widgets()["life-rule-names"]["value"] == "Drift"


def test_a_link_that_is_still_opening_is_shared_as_it_came():
    shell = Shell(FakePlatform(), FAR)
    frames(shell, 30)
    shell.run("dialog", "share")
    assert (shell.busy, shell.platform.dialog) == (True, "share")
    assert pattern(shell).generation > 0
    shared = shell.widgets("share")["share-address"]["value"]
    assert shared.endswith(str(shell.link()))
    assert shell.link().fields["generation"] == "10^9"
    assert do(shell, "stop").link().fields["generation"] == str(pattern(shell).generation)


def test_work_that_was_dropped_is_not_said_to_go_on():
    shell = opened("#life?rule=B2/S:T200,200&soup=20")
    shell.run("simulation.go_to", "10^9")
    assert shell.mode.status.text.startswith("Going to")
    assert do(shell, "simulation.use_cells", "").mode.status.text.startswith("Generation")


def test_cut_says_so_when_the_clipboard_answers():
    shell, answers = opened(GLIDER), []
    shell.platform.copy = lambda _, done: answers.append(done)
    shell.follow(GLIDER + "&generation=4")
    do(do(shell, "selection.copy"), "selection.cut")
    assert (answers, pattern(shell).population) == (["Copied 5 cells as RLE.", "Cut."], 0)
