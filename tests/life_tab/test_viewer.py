"""What the canvas shows: the camera, trails, colours and Identify."""

import math
import re

import pytest

from frogpond import words
from frogpond.drawing.shapes import Screen
from frogpond.life.cells import each_cell
from frogpond.life.library import ENTRIES
from frogpond.life.rules.notation import NAMED, parse_rule
from frogpond.tabs.life import view
from frogpond.tabs.life.inspection import state_name
from frogpond.tabs.life.palette import palette
from frogpond.tabs.life.view import solid
from frogpond.ui.viewport import Pointer
from tests.fakes import frames, opened
from tests.life.helpers import advanced, cell_set
from tests.life_tab.conftest import THEME
from tests.life_tab.helpers import (
    BLANK,
    CANVAS,
    GLIDER,
    colour_at,
    colours_at,
    do,
    drop,
    pattern,
    places,
    stroke,
)

pytestmark = pytest.mark.slow
LIVE = THEME["trail"]


def run_for(shell, count):
    """Yields after every frame."""
    shell.run("simulation.toggle")
    for _ in range(count):
        frames(shell, 1)
        yield
    shell.run("simulation.toggle")


def is_in_view(shell):
    return shell.mode.camera.visible().surrounds(pattern(shell).cells.bounds())


@pytest.mark.parametrize("speed", ["60", "2^10", "2^30"])
@pytest.mark.parametrize("ship", ["glider", "lightweight-spaceship"])
def test_a_spaceship_is_followed_unasked(ship, speed):
    shell = opened(f"#life?pattern={ship}&speed={speed}")
    assert all(is_in_view(shell) for _ in run_for(shell, 150))
    assert {colour_at(shell, place) for place in places(shell)} == {LIVE}


def test_a_gun_is_followed_only_when_asked_and_until_the_view_is_dragged():
    shell = opened("#life?pattern=gosper-glider-gun&speed=2^2")
    view_at_first = shell.mode.camera.viewport()
    assert {shell.mode.camera.viewport() for _ in run_for(shell, 100)} == {view_at_first}
    assert not is_in_view(shell)
    do(shell, "simulation.toggle_following")
    assert all(is_in_view(shell) for _ in run_for(shell, 100))
    dragged = do(shell, "pan", 50, 0).mode.camera.viewport()
    assert {shell.mode.camera.viewport() for _ in run_for(shell, 20)} == {dragged}


def test_follow_and_trails_come_back_with_the_address_until_they_are_turned_off():
    shell = opened("#life?pattern=gosper-glider-gun&speed=2^2")
    for name in ("toggle_following", "toggle_trails", "step", "step"):
        do(shell, f"simulation.{name}")
    again = opened(str(shell.link()))
    trails = [set(each_cell(s.mode.document.trail.runs())) for s in (shell, again)]
    assert trails[0] == trails[1] > cell_set(again.mode.document.start)
    assert all(is_in_view(again) for _ in run_for(again, 100))
    do(do(again, "pan", 50, 0), "simulation.toggle_trails")
    assert not {"follow", "trails"} & set(again.link().fields)


def test_they_come_back_with_a_pattern_that_is_on_the_shelf_and_not_in_the_address():
    store = stroke(opened(BLANK), (0, 0), (2, 0)).platform.store
    life = opened("#life?follow=1&trails=1", store).mode
    assert life.document.pattern.population == 3
    assert life.camera.following
    assert life.simulation.trails


def test_reset_comes_back_from_far_away_but_leaves_a_drawing_where_it_is():
    shell = opened("#life?pattern=gosper-glider-gun&generation=2^20")
    assert colour_at(do(shell, "simulation.reset"), (2, 4)) is None
    assert colour_at(shell, (1, 4)) == LIVE
    shell = stroke(opened(BLANK), (9, 9), (11, 9))
    before = shell.mode.camera.viewport()
    assert do(do(shell, "simulation.step"), "simulation.reset").mode.camera.viewport() == before


def test_a_glider_can_be_seen_and_drawn_on_at_the_last_generation():
    shell = opened(f"{GLIDER}&generation=10^30")
    far = 10**30 // 4
    row = [colour_at(shell, (far + x, far + 1)) for x in range(4)]
    assert row == [None, None, LIVE, None]
    assert (far, far) in places(stroke(shell, (far, far), tool="draw"))


@pytest.mark.parametrize("world", ["B3/S23:T20,20", "B3/S23:K40*,20", "345/2/4:T8,8"])
def test_a_small_world_reaches_the_last_generation(world):
    link = f"#life?rule={world}&rle=bo$2bo$3o!"
    shell = opened(link)
    shell.run("simulation.go_to", "10^30")
    frames(shell, 200)
    assert pattern(shell).generation == 10**30
    # Each of these has a period that divides 960, and has settled by 9,600.
    assert places(shell) == places(opened(f"{link}&generation={9600 + 10**30 % 960}"))


@pytest.mark.parametrize("grid", ["", ":T24,24", ":P70,0"])
@pytest.mark.parametrize("way", ["before", "after", "running"])
def test_trails_are_exactly_where_cells_have_been(grid, way):
    shell = opened(f"#life?rule=B3/S23{grid}&rle=b2o$2o$bo!&speed=2^2")
    if way == "after":
        do(do(shell, "simulation.go_to", "20"), "simulation.toggle_trails")
    elif way == "before":
        do(do(shell, "simulation.toggle_trails"), "simulation.go_to", "20")
    else:
        list(run_for(do(shell, "simulation.toggle_trails"), 5))
    generations = range(pattern(shell).generation)
    start = shell.mode.document.start
    been = {(x, y) for n in generations for x, y, _ in cell_set(advanced(start, n, "cells"))}
    near = [(x, y) for x in range(-9, 9) for y in range(-9, 9)]
    colours = colours_at(shell, near)
    assert {place for place in colours if colours[place] == LIVE} == places(shell)
    assert set(colours) == been | places(shell) != places(shell)
    assert set(colours_at(do(shell, "simulation.reset"), near)) == places(shell)


@pytest.mark.parametrize("spelled", [*NAMED.values(), "23/3/40"])
def test_every_state_has_a_colour_and_a_name_of_its_own(spelled):
    rule = parse_rule(spelled)
    colours = palette(rule, THEME.get)
    assert len(colours) == len({state_name(rule, n) for n in range(rule.states)}) == rule.states
    assert colours[0] not in colours[1:]
    assert rule.text or len(set(colours)) == rule.states


def test_marks_are_shown_and_saved_but_not_counted():
    shell = drop(opened(BLANK), "marked.rle", "x = 6, y = 1, rule = LifeHistory\nABCDEF!")
    assert len({colour_at(shell, (x, 0)) for x in range(7)}) == 7
    assert shell.widgets()["life"]["data-population"] == "3"
    assert do(shell, "files.save", "rle").platform.downloads["marked.rle"].endswith(b"ABCDEF!\n")
    assert cell_set(pattern(opened(str(shell.link())))) == cell_set(pattern(shell))
    assert "is a wall" in stroke(shell, (5, 0), tool="inspect").mode.status.text


def test_changing_from_a_hexagonal_rule_keeps_the_pattern_in_view():
    shell = drop(opened(BLANK), "far.rle", "#CXRLE Pos=0,900\nx = 3, y = 1, rule = B2/S34H\n3o!")
    do(shell, "zoom", 2, Pointer(0, 0))
    assert colour_at(do(shell, "settings.set_rule", "B3/S23"), (1, 900)) == LIVE


@pytest.mark.parametrize("turn", [(0, 0), (97, -160), (-60, -45), (250, 40)])
def test_the_dots_of_a_crowded_solid_lie_where_its_cubes_would(monkeypatch, turn):
    monkeypatch.setattr(solid, "MOST_CUBES", 0)
    shell = do(opened("#life?rule=3D4/5:P20,13,30"), "tools.set_layer", "29")
    do(do(stroke(shell, (8, 28 * 13 - 5), tool="draw"), "tools.show_whole", "1"), "pan", *turn)
    *_, (pixels, side, _, (left, top, span, _)) = (
        solid.solid_picture(shell.mode, CANVAS).layers[0].shapes
    )
    y, x = divmod(pixels[3::4].index(255), side)
    monkeypatch.setattr(solid, "MOST_CUBES", 1)
    solid._cells.cache_clear()
    face = solid.solid_picture(shell.mode, CANVAS).layers[0].shapes[-1].outline
    corner = [*map(float, re.match(r"M([\d.]+),([\d.]+)", face).groups())]
    assert math.dist(corner, (left + x * span / side, top + y * span / side)) < 2.5 * span / side


def test_inspecting_a_cell():
    shell = stroke(opened(GLIDER), (0, 1), tool="inspect")
    assert shell.mode.status.text == "(0, 1) is dead. Live neighbours: 3 of 8. It will be born."


def test_identify_takes_the_selection_or_else_counts_everything():
    shell = opened("#life?rle=3o7b2o8b2o$10b2o8b2o!")
    assert (
        "period 2"
        in do(stroke(shell, (-1, -1), (4, 2), "select"), "identifier.identify").mode.status.text
    )
    assert (
        "still life" in do(stroke(shell, (9, 0), (12, 2)), "identifier.identify").mode.status.text
    )
    assert [tally.code for tally in shell.mode.identifier.tallies] == ["xs4_33"]
    rows = do(do(shell, "tools.let_go"), "identifier.identify").widgets()["life-tallies"]
    counts = {row.content[1].content: row.content[3].content for row in rows["children"]}
    assert counts == {"Block": "2", "Blinker": "1"}


@pytest.mark.parametrize(
    ("key", "verdict"),
    [
        ("gosper-glider-gun", "period 30, which fires 1 spaceship each time: glider"),
        ("diehard", "dies after 130 generations"),
    ],
)
def test_identify_knows_a_gun_and_a_late_death(key, verdict):
    assert verdict in do(opened(f"#life?pattern={key}"), "identifier.identify").mode.status.text


def test_a_soup_is_counted_once_it_has_settled():
    shell = do(opened("#life?pattern=r-pentomino&generation=1000"), "identifier.identify")
    assert "settles into 25 objects" in shell.mode.status.text
    assert (shell.mode.drawer, pattern(shell).generation) == ("census", 1000)
    assert pattern(do(shell, "accept")).population == 116
    assert do(shell, "files.pick", "block").mode.drawer == ""


@pytest.mark.parametrize("way", ["link", "library", "edited"])
def test_the_library_speaks_the_visitors_language(monkeypatch, way):
    italian = {"Block": "Blocco", "The commonest still life.": "La più comune."}
    monkeypatch.setattr(words, "CATALOGUE", italian | {"1,000.5": "1.000,5"})
    shell = (
        do(opened(BLANK), "files.pick", "block")
        if way == "library"
        else opened("#life?pattern=block")
    )
    if way == "edited":
        shell = opened(str(stroke(shell, (5, 5), tool="draw").link()))
    assert "Blocco" in shell.mode.status.text
    shown = do(shell, "toggle_drawer", "run").widgets()
    assert (shown["life-name"]["text"], shown["life-comments"]["text"]) == tuple(italian.values())


@pytest.mark.parametrize("entry", [e for e in ENTRIES if e.rule != "B3/S23"], ids=lambda e: e.key)
def test_every_kind_of_world_is_drawn_and_travels_by_link(entry):
    shell = do(do(opened(BLANK), "files.pick", entry.key), "tools.enter")
    do(do(shell, "simulation.step"), "toggle_drawer", "rule")
    screen = Screen(0, False, {"life": (320, 300), "life-chart": (99, 48), "life-spark": (60, 20)})
    assert set(view.pictures(shell.mode, screen)) == set(screen.sizes)
    assert shell.widgets()["life"]["data-generation"] == "1"
    assert shell.widgets()["life-engine"]["text"]
    link, sent = str(shell.link()), pattern(shell)
    received = pattern(opened(link))
    assert (received.world, cell_set(received)) == (sent.world, cell_set(sent))
    assert link[-1].isalnum()
