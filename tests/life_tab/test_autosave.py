"""No slip loses a drawing, and links say what is on screen."""

import json
from dataclasses import replace
from functools import partial
from itertools import count

import pytest

from frogpond.jobs import finish
from frogpond.life.soup import Soup
from frogpond.life.world import parse_world
from frogpond.shell import Shell
from frogpond.tabs.life.document import MAX_SAMPLES, Checkpoints, Revision, UndoStack, Work
from frogpond.ui.viewport import Pointer
from tests.fakes import FakePlatform, FakeStore, frames, opened, settle
from tests.life.helpers import DATA, fingerprint
from tests.life_tab.helpers import BLANK, GLIDER, do, drop, pattern, shelved, stroke

RELEASED = json.loads((DATA / "released" / "life-v1.json").read_text())
# It never repeats, so no engine can leap to its end.
ENDLESS_WAIT = "#life?rule=B2/S:T200,200&soup=20&generation=10^9"


def with_a_row_of(cells):
    return stroke(opened(BLANK), (0, 0), (cells - 1, 0))


@pytest.mark.parametrize("link", RELEASED["links"])
def test_released_links_still_open(link):
    assert fingerprint(pattern(opened(link))) == RELEASED["links"][link]


def test_the_released_save_still_opens():
    found = pattern(opened("#life", FakeStore(RELEASED["storage"])))
    assert (found.name, found.generation, found.population) == ("Glider", 4, 5)


def test_a_swipe_on_a_link_moves_the_view_and_an_edit_makes_a_new_item():
    shell = stroke(opened(GLIDER, with_a_row_of(7).platform.store), (5, 5), (9, 5))
    assert (pattern(shell).population, shelved(do(shell, "simulation.step"))) == (5, [7])
    assert shelved(stroke(shell, (9, 9), tool="draw")) == [6, 7]


def test_drawing_while_a_pattern_opens_leaves_it_on_the_shelf():
    owner = stroke(opened("#life?rule=B3/S23:T200,200&soup=50"), (0, 0), tool="draw")
    slow = FakePlatform(owner.platform.store)
    slow.clock = partial(next, count(0, 0.02))
    shell = Shell(slow, "#life")
    assert shell.mode.status.text == "Opening…"
    shell.run("press", Pointer(0, 0))
    shell.run("release", Pointer(0, 0))
    assert shell.mode.status.task, "a click does not interrupt it"
    stroke(shell, (0, 0), tool="draw")
    assert shelved(shell) == [1, pattern(owner).population]


def test_a_step_in_an_older_tab_keeps_the_newer_drawing():
    older = with_a_row_of(3)
    stroke(opened("#life", older.platform.store), (0, 5), (5, 5), tool="draw")
    assert shelved(do(older, "simulation.step")) == [3, 9]


def test_progress_is_still_saved_after_a_reload_in_mid_run():
    running = with_a_row_of(3)
    running.run("simulation.toggle")
    frames(running, 90)
    shell = opened(str(running.link()), running.platform.store)
    assert pattern(running).generation - 4 < pattern(shell).generation > 0
    do(shell, "simulation.go_to", "101")
    assert (pattern(opened("#life", shell.platform.store)).generation, shelved(shell)) == (101, [3])


def test_looking_at_a_saved_pattern_writes_nothing():
    store = do(with_a_row_of(3), "simulation.go_to", "5000").platform.store
    before = {key: store[key] for key in store.names("shelf:")}
    opened("#life", store).mode.pause()
    assert {key: store[key] for key in store.names("shelf:")} == before


@pytest.mark.parametrize(
    "slip",
    [
        ("clear",),
        ("files.pick", "block"),
        ("settings.sow", "50"),
        ("open_files", [("dot.rle", b"o!")]),
    ],
)
def test_what_replaces_a_drawing_is_another_item_even_across_undo(slip):
    shell = stroke(do(with_a_row_of(7), *slip), (90, 90), tool="draw")
    other = pattern(shell).population
    assert shelved(shell) == [other, 7]
    stroke(do(do(do(shell, "undo"), "undo"), "tools.use", "draw"), (0, 3))
    assert shelved(shell)[0] == 8
    assert len(shelved(shell)) == 2


def test_a_smaller_grid_does_not_cut_the_saved_drawing():
    shell = do(with_a_row_of(7), "settings.set_grid", edges="dead", width="2", height="2")
    assert shelved(shell) == [2, 7]


def test_touches_in_mid_run_leave_the_start_alone_and_share_one_item():
    shell = with_a_row_of(10)
    for far in (50, 60, 70):
        stroke(do(shell, "simulation.go_to", str(far)), (far, far))
    starts = [do(shell, "open_item", i.id).mode.document.start for i in shell.context.shelf.items()]
    assert [(start.generation, start.population == 10) for start in starts] == [
        (70, False),
        (0, True),
    ]


def test_a_touch_in_mid_run_leaves_a_named_pattern_alone():
    shell = stroke(do(with_a_row_of(3), "simulation.step"), (9, 9))
    shell.run("shelf.start_renaming", shell.context.shelf.items()[0].id)
    shell.run("shelf.rename", "Mine")
    named = shell.context.shelf.items()[0]
    stroke(do(shell, "simulation.step"), (-9, -9))
    kept = shell.context.shelf.get(named.id)
    assert (kept.name, kept.data["p"], len(shelved(shell))) == ("Mine", named.data["p"], 3)


def test_a_large_edit_is_saved_although_another_pattern_opens_at_once():
    shell = do(opened("#life?rule=B3/S23:T400,400&soup=50"), "tools.use", "draw")
    shell.run("tools.enter")
    while shell.mode.status.task:
        frames(shell, 1)
    assert shell.mode.autosave.packing
    population = pattern(shell).population
    assert shelved(do(shell, "files.pick", "block")) == [population]


@pytest.mark.parametrize("data", [None, [], {}, {"p": 7}, {"p": "x"}, {"rule": "B9"}])
def test_an_item_that_is_no_pattern_is_refused(data):
    shell = opened(GLIDER)
    shell.context.shelf.slot("pattern").save(data, "Odd")
    do(shell, "open_item", shell.context.shelf.items()[0].id)
    assert (bool(shell.refusal), pattern(shell).population) == (True, 5)
    assert "could not be opened" in opened("#life", shell.platform.store).mode.status.text


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ("rule=B9", "count of 9"),
        ("rule=Nonsense", "unknown"),
        ("soup=101", "percentage"),
        ("rle=<b>", "not RLE"),
        ("p=eNo9jL0O", "cut short"),
        ("pattern=frog", "no pattern called"),
        ("rle=o!&generation=x", "not a generation"),
    ],
)
def test_a_bad_link_keeps_the_drawing(fields, cause):
    shell = opened(GLIDER)
    shell.follow(f"#life?{fields}")
    assert cause in settle(shell).mode.status.text
    assert pattern(shell).population == 5


def test_links_keep_up_with_a_run_and_with_go():
    shell = opened("#life?rule=B2/S:T200,200&soup=20")
    for start in (("simulation.toggle",), ("simulation.go_to", "10^9")):
        before = pattern(shell).generation
        shell.run(*start)
        frames(shell, 60)
        assert before < int(shell.link().fields["generation"]) <= pattern(shell).generation
        shell.run("dialog", "share")
        assert (
            f"generation={pattern(shell).generation}&"
            in shell.widgets("share")["share-address"]["value"]
        )
        assert shell.mode.status.text != "Running."


def test_a_link_carries_the_pace():
    shell = do(opened(GLIDER), "simulation.set_speed", "2^4")
    assert pattern(do(opened(str(shell.link())), "simulation.step")).generation == 16


def test_saving_or_copying_lets_go_go_on():
    shell = opened("#life?rule=B2/S:T60,60&soup=20")
    shell.run("simulation.go_to", "5000")
    for errand in (("files.save", "rle"), ("selection.copy",)):
        assert shell.mode.status.task
        shell.run(*errand)
    assert pattern(settle(shell)).generation == 5000
    assert shell.platform.downloads["pattern.rle"].startswith(b"#CXRLE")


def test_a_long_link_comes_with_a_warning_and_a_huge_pattern_is_not_stored():
    shell = stroke(opened("#life?rule=B3/S23:T150,150&soup=50"), (0, 0), tool="draw")
    assert do(shell, "dialog", "share").platform.dialog == "life-long-link"
    shell.follow("#life?rule=B3/S23:T3200,3200&soup=50")
    stroke(settle(shell), (0, 0), tool="draw")
    assert len(shell.context.shelf.items()) == 1
    assert "too large" in shell.widgets()["life-unkept"]["text"]


def test_a_load_that_died_opens_paused_the_next_time():
    dying = Shell(FakePlatform(), ENDLESS_WAIT)
    frames(dying, 5)
    again = opened(ENDLESS_WAIT, dying.platform.store)
    assert (pattern(again).generation, again.mode.status.offer.value) == (0, str(10**9))


def test_a_load_that_was_stopped_is_tried_again():
    stopped = Shell(FakePlatform(), ENDLESS_WAIT)
    frames(stopped, 5)
    again = Shell(FakePlatform(do(stopped, "stop").platform.store), ENDLESS_WAIT)
    frames(again, 5)
    assert again.busy


def test_an_opened_file_is_on_the_shelf_by_its_name():
    shell = drop(opened(BLANK), "long row.rle", "9o!")
    assert [(item.name, item.sketch) for item in shell.context.shelf.items()] == [
        ("long row", "#" * 9)
    ]


def test_the_past_thins_itself():
    start = finish(Soup(50, 1).sown(parse_world("B3/S23:T256,256")))
    memory = 20 * start.cells.weight
    checkpoints, stack = Checkpoints(start, memory), UndoStack(memory)
    for generation in range(1, 5000):
        checkpoints.record(latest := replace(start, generation=generation))
        stack.record(Revision(latest, latest, Work()))
        assert max(checkpoints.weight, sum(revision.weight for revision in stack.past)) <= memory
    assert MAX_SAMPLES // 2 <= len(checkpoints.samples) <= 2 * MAX_SAMPLES
    assert (checkpoints.before(0), checkpoints.samples[0][0]) == (start, 0)
    assert stack.past[-1].pattern is latest


@pytest.mark.parametrize("start", ["drawn", "#life?pattern=acorn", "#life?soup=30&size=16"])
@pytest.mark.parametrize(
    "slip",
    [
        ("tools.enter",),
        ("settings.set_grid", "dead", "2", "2"),
        ("open_files", [("dot.rle", b"o!")]),
    ],
)
def test_a_restart_after_undo_or_redo_opens_what_was_on_screen(start, slip):
    shell = do(with_a_row_of(10) if start == "drawn" else opened(start), "simulation.go_to", "20")
    do(shell, *slip)
    for command in ("undo", "redo", "undo"):
        here = do(shell, command).mode.document
        again = opened("#life", FakeStore(shell.platform.store))
        assert fingerprint(pattern(again)) == fingerprint(here.pattern)
        assert pattern(again).generation == here.pattern.generation
        assert fingerprint(pattern(do(again, "simulation.reset"))) == fingerprint(here.start)


def test_a_cleared_grid_comes_back_clear_and_the_drawing_is_on_the_shelf():
    shell = do(do(with_a_row_of(7), "clear"), "clear")
    assert pattern(opened("#life", shell.platform.store)).population == 0
    assert shelved(shell) == [0, 7]


def test_a_restart_opens_the_older_pattern_that_was_being_looked_at():
    shell = drop(with_a_row_of(7), "dot.rle", "o!")
    do(shell, "open_item", shell.context.shelf.items()[-1].id)
    assert pattern(opened("#life", shell.platform.store)).population == 7


def test_a_file_that_was_undone_does_not_come_back_over_an_empty_grid():
    shell = do(drop(opened(BLANK), "dot.rle", "o!"), "undo")
    assert pattern(opened("#life", shell.platform.store)).population == 0
