"""Drawing, selecting, pasting, and changing the world."""

import re
from functools import partial
from itertools import count

import pytest

from frogpond.ui.viewport import Pointer
from tests.fakes import frames, opened
from tests.life.helpers import cell_set
from tests.life_tab.conftest import THEME
from tests.life_tab.helpers import (
    BLANK,
    GLIDER,
    colour_at,
    do,
    drop,
    pattern,
    places,
    pointer_at,
    stroke,
)

SOLID_GLIDER = "#life?pattern=3d-glider-4555"


@pytest.mark.parametrize("rule", ["B3/S23", "B2/S34H"])
@pytest.mark.parametrize("zoom", [2, 1, 0.3, 0.01])
def test_a_stroke_has_no_gaps_and_lands_on_the_right_cells(rule, zoom):
    shell = do(opened(f"#life?rule={rule}"), "zoom", zoom, Pointer(40, -25))
    assert places(stroke(shell, (-5, 3), (4, 3))) == {(x, 3) for x in range(-5, 5)}
    assert places(stroke(shell, (-5, 3), (3, 3))) == {(4, 3)}


def test_a_pinch_draws_nothing_and_a_grid_has_an_outside():
    shell = opened("#life?rule=B3/S23:P4,4")
    shell.run("press", Pointer(0, 0))
    do(shell, "abandon")
    assert places(stroke(shell, (-9, 0), (9, 0))) == {(x, 0) for x in range(-2, 2)}


def test_drawing_selecting_and_pasting_by_keyboard():
    shell = opened(BLANK)
    for command in [("enter",), ("arrow", 1, 0, False), ("enter",), ("arrow", -1, 0, True)]:
        do(shell, f"tools.{command[0]}", *command[1:])
    do(shell, "selection.copy")
    assert shell.platform.clipboard == "x = 2, y = 1, rule = B3/S23\n2o!\n"
    do(shell, "open_files", [("", shell.platform.clipboard.encode())])
    do(shell, "selection.transform", "turn")
    for _ in range(3):
        do(shell, "tools.arrow", 0, 1, False)
    assert places(shell) == {(0, 0), (1, 0)}, "it floats until it is placed"
    assert places(do(shell, "tools.enter")) == {(0, 0), (1, 0), (0, 2), (0, 3)}


@pytest.mark.parametrize(("rule", "turns"), [("B3/S23", 4), ("B2/S34H", 6)])
def test_turning_and_flipping_come_full_circle(rule, turns):
    shell = opened(f"#life?rule={rule}&rle=4o$o!")
    shapes = [
        frozenset(cell_set(do(shell, "selection.transform", "turn").mode.document.pattern, True))
        for _ in range(turns)
    ]
    assert len(set(shapes)) == turns
    assert shapes[-1] == {(0, 0, 1), (1, 0, 1), (2, 0, 1), (3, 0, 1), (0, 1, 1)}
    for flip in ("across", "over"):
        once, twice = (
            cell_set(do(shell, "selection.transform", flip).mode.document.pattern, True)
            for _ in "12"
        )
        assert once not in shapes
        assert twice == shapes[-1]


def test_time_runs_both_ways():
    shell = opened(GLIDER)
    start = places(shell)
    shell.run("simulation.toggle")
    frames(shell, 60)
    shell.run("simulation.toggle")
    assert 9 <= shell.mode.document.pattern.generation <= 12
    do(shell, "simulation.go_to", generation="401")
    assert places(do(shell, "simulation.step_back")) == {(x + 100, y + 100) for x, y in start}
    do(shell, "simulation.set_speed", "2^10")
    assert do(shell, "simulation.step").mode.document.pattern.generation == 1424
    assert places(do(shell, "simulation.reset")) == start


def test_a_run_pauses_when_everything_has_died():
    shell = do(opened("#life?rle=2o!"), "simulation.toggle")
    assert (shell.mode.status.text, shell.mode.document.pattern.generation) == (
        "Everything has died.",
        1,
    )


def test_rule_and_size_change_under_the_drawing():
    shell = opened(GLIDER)
    start = places(shell)
    do(shell, "settings.set_grid", edges="wrapped", width="12", height="9")
    do(shell, "settings.tick", "b6")
    assert (shell.mode.document.world.name, places(shell)) == ("B36/S23:T12,9", start)
    do(shell, "settings.set_grid", edges="dead", width="1", height="1")
    assert "did not fit" in shell.mode.status.text
    assert places(do(shell, "accept")) == start


def test_opening_a_file_can_be_undone_and_a_bad_one_changes_nothing():
    shell = opened(f"{GLIDER}&generation=8")
    start = places(shell)
    do(shell, "open_files", [("notes.txt", b"Dear diary")])
    assert "“notes.txt” was not opened" in shell.refusal
    assert do(shell, "open_files", [("row.rle", b"7o!")]).mode.document.pattern.population == 7
    assert (places(do(shell, "undo")), shell.mode.document.pattern.generation) == (start, 8)
    do(do(shell, "redo"), "files.save", "rle")
    assert shell.platform.downloads["row.rle"].endswith(b"7o!\n")


def test_reading_a_big_file_can_be_stopped():
    shell = opened(GLIDER)
    shell.run("open_files", [("big.rle", b"x = 1, y = 1\n" + b"obo$" * 200_000)])
    assert shell.mode.status.task
    assert do(shell, "stop").mode.document.pattern.population == 5


@pytest.mark.parametrize(
    "then", ["simulation.step", "simulation.toggle", "identifier.identify", "settings.tick b6"]
)
def test_a_stroke_is_not_lost_to_a_quick_press_on_a_slow_device(then):
    shell = opened(BLANK)
    shell.platform.clock = shell.mode.now = shell.mode.status.now = partial(next, count(0, 0.04))
    shell.run("press", pointer_at(shell, (300, 0)))
    shell.run("release", pointer_at(shell, (302, 0)))
    assert pattern(shell).population == 0
    shell.run(*then.split())
    frames(shell, 400)
    assert (pattern(shell).population, shell.refusal) == (3, "")
    assert pattern(shell).generation or re.search("period 2|B36", shell.mode.status.text)


def test_a_solid_is_edited_by_layer():
    shell = do(opened("#life?rule=3D4,5/5:T6,6,6"), "tools.set_layer", "2")
    (place,) = places(do(shell, "tools.enter"))
    assert shell.mode.document.world.topology.coordinates(*place) == (0, 0, -2)


@pytest.mark.parametrize("motion", ["turn", "across", "over"])
def test_a_3d_glider_survives_turning(motion):
    before = places(shell := opened(SOLID_GLIDER))
    assert places(do(do(shell, "selection.transform", motion), "simulation.go_to", "40")) != before
    assert pattern(shell).population == 10


def test_a_3d_glider_is_copied_whole_and_saved_for_golly():
    shell = do(opened(SOLID_GLIDER), "selection.copy")
    assert pattern(drop(opened(BLANK), "copy", shell.platform.clipboard)).population == 10
    do(do(shell, "tools.set_layer", "2"), "selection.paste")
    assert pattern(do(do(shell, "selection.place"), "simulation.go_to", "8")).population == 20
    assert list(do(shell, "files.save", "rle").platform.downloads) == ["3d-glider-4555.rle3"]
    shell.follow(BLANK)
    assert "needs a 3D rule" in do(do(shell, "selection.paste"), "selection.place").refusal


def test_marks_do_not_come_alive_when_pasted_into_plain_life():
    shell = do(opened("#life?rule=LifeHistory&rle=ABCD!"), "selection.copy")
    shell.follow(BLANK)
    left, top, *_ = do(shell, "selection.paste").mode.selection.floating_box
    floating = [colour_at(shell, (left + x, top)) for x in range(4)]
    assert floating == [THEME["trail"], THEME["water"]] * 2
    placed = do(shell, "selection.place")
    assert cell_set(pattern(placed), True) == {(0, 0, 1), (2, 0, 1)}


@pytest.mark.parametrize("field", ["density", "seed", "side"])
def test_a_refusal_names_its_field(field):
    form = {"density": "30", "seed": "1", "side": "8", field: "many"}
    assert do(opened(BLANK), "settings.sow", **form).refused_field == field


def test_four_turns_of_a_selection_leave_its_neighbours_alone():
    shell = stroke(opened("#life?rle=3bo3$7o!"), (0, 3), (6, 3), tool="select")
    before = places(shell)
    for _ in range(4):
        do(shell, "selection.transform", "turn")
    assert places(shell) == before


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("[M2]\n#R B36/S23\n.*$..*$***$\n4 0 0 0 1", "B36/S23"),
        ("https://catagolue.hatsya.com/object/xq4_153/b36s23", "B36/S23"),
        ("#C A rule of thumb\n3o!", "B38/S23"),
        ("xq4_153", "B38/S23"),
    ],
)
def test_a_paste_floats_unless_it_names_another_rule(text, rule):
    shell = drop(opened("#life?rule=B38/S23&rle=2o$2o!"), "", text)
    assert pattern(shell).world.name == rule
    assert bool(shell.mode.selection.floating) == (rule == "B38/S23")


PLAIN_GRIDS = "P30,20 P30,0 P0,20 T30,20 T0,20 T30,0 T30+5,20 T30,20+5 T30,20-2"
TWISTED_GRIDS = "K30*,20 K30,20* K30*+1,20 K30,20*+1 C30,20 S30"


@pytest.mark.parametrize("grid", [*PLAIN_GRIDS.split(), *TWISTED_GRIDS.split()])
def test_the_grid_form_gives_back_the_grid_that_it_shows(grid):
    filled = opened(f"#life?rule=B3/S23:{grid.replace('+', '%2B')}").widgets("life-grid")
    names = ("edges", "width", "height", "shift", "side_shift")
    form = {name: filled[f"life-{name.replace('_', '-')}"]["value"] for name in names}
    assert pattern(do(opened(BLANK), "settings.set_grid", **form)).world.name == f"B3/S23:{grid}"


def test_hidden_fields_are_not_read():
    shell = do(opened(BLANK), "settings.set_grid", edges="sphere", width="9", height="x", shift="x")
    assert pattern(do(shell, "settings.sow", density="100", side="x")).population == 81


def test_an_edit_leaves_nothing_to_redo():
    shell = do(stroke(opened(BLANK), (0, 0)), "undo")
    assert places(do(stroke(shell, (5, 5)), "redo")) == {(5, 5)}
    assert places(do(do(shell, "undo"), "redo")) == {(5, 5)}
