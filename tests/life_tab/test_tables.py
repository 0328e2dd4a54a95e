"""Rule tables in the page: asked for, kept, edited and passed on."""

import pytest

from frogpond.shell import Shell
from tests.fakes import FakePlatform, opened
from tests.life.helpers import cell_set
from tests.life_tab.helpers import BLANK, GLIDER, colour_at, do, drop, pattern, places, stroke

# A cell passes its state to the east, and dies.
DRIFT = """@RULE Drift
@TABLE
n_states:3
neighborhood:vonNeumann
symmetries:none
var a={1,2}
0,0,0,0,a,a
a,0,0,0,0,0
@COLORS
2 255 0 0
@NAMES
2 an ember
"""
EMBER = "x = 1, y = 1, rule = Drift\nB!"


def drifts(shell):
    return cell_set(pattern(do(shell, "simulation.go_to", "5"))) == {(5, 0, 2)}


def rule_names(shell):
    return [item.name for item in shell.context.shelf.items("rule")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_missing_rule_is_asked_for_once(encoding):
    shell = drop(opened(GLIDER), "ember.rle", EMBER)
    assert (shell.platform.dialog, pattern(shell).population) == ("life-missing-rule", 5)
    assert "“Drift”" in shell.widgets("life-missing-rule")["life-missing-rule-request"]["text"]
    assert drifts(do(shell, "open_files", [("Drift.rule", DRIFT.encode(encoding))]))
    assert drifts(drop(opened(BLANK, shell.platform.store), "ember.rle", EMBER))
    assert rule_names(drop(shell, "Drift.rule", DRIFT)) == ["Drift"]


def test_a_link_waits_for_its_rule_and_stays_in_the_address():
    shell = opened("#life?rule=Drift&rle=B!&generation=5")
    assert shell.link().fields["rule"] == "Drift"
    do(shell, "files.open_text", text=DRIFT.replace("Drift", "Other"))
    assert "needs “Drift”" in shell.refusal
    assert cell_set(pattern(do(shell, "files.open_text", text=DRIFT))) == {(5, 0, 2)}


def test_a_pattern_and_its_rule_open_together_with_colours_and_names():
    files = [("ember.rle", EMBER.encode()), ("Drift.rule", DRIFT.encode())]
    shell = do(opened(BLANK), "open_files", files)
    assert colour_at(shell, (0, 0)) == "#ff0000"
    assert "(0, 0) is an ember" in stroke(shell, (0, 0), tool="inspect").mode.status.text


def test_a_faulty_rule_file_is_refused_by_line():
    shell = drop(opened(GLIDER), "Drift.rule", DRIFT.replace("a,0,0,0,0,0", "a,0,0"))
    assert "“Drift.rule” was not opened. Line 8" in shell.refusal
    assert not rule_names(shell)


@pytest.mark.parametrize("start", ["drawn", "sown", "linked"])
def test_links_saves_and_the_shelf_carry_the_table(start):
    shell = drop(opened(BLANK), "Drift.rule", DRIFT)
    if start == "linked":
        shell = opened("#life?rule=Drift&soup=30&size=8", shell.platform.store)
    elif start == "sown":
        do(shell, "settings.sow", "30", "1", "8")
    do(stroke(shell, (40, 40), tool="draw") if start == "drawn" else shell, "simulation.step")
    (saved,) = do(shell, "files.save", "rle").platform.downloads.values()
    copies = [opened(str(shell.link())), do(opened(BLANK), "open_files", [("a.rle", saved)])]
    if start == "drawn":
        shell.context.shelf.delete(shell.context.shelf.items("rule")[0].id)
        copies.append(opened("#life", shell.platform.store))
    for copy in copies:
        assert (pattern(copy).world, places(copy)) == (pattern(shell).world, places(shell))


def test_a_table_is_edited_with_errors_by_line_and_no_draft_is_lost():
    shell = do(
        drop(drop(opened(BLANK), "Drift.rule", DRIFT), "e.rle", EMBER), "toggle_drawer", "table"
    )
    assert shell.widgets()["life-table"]["value"] == DRIFT
    draft = DRIFT.replace("0,0,0,0,a,a", "0,a,0,0,0,7")
    shown = do(do(shell, "table_editor.type", draft), "table_editor.use").widgets()
    assert shown["life-table-problem"]["text"].startswith("Line 7")
    assert shown["life-table-fault"] == {"hidden": None, "style": "--faulty:7"}
    assert drifts(shell), "the rule that worked is still in use"

    later = Shell(FakePlatform(shell.platform.store), "#life")
    do(later, "open_item", later.context.shelf.items("rule")[0].id)
    assert later.widgets()["life-table"]["value"] == draft
    assert pattern(later).world.name == "Drift"
    do(do(later, "table_editor.type", draft.replace(",7", ",a")), "table_editor.use")
    assert places(do(drop(later, "e.rle", EMBER), "simulation.step")) == {(0, 1)}
    assert rule_names(later) == ["Drift", "Drift"], "the file's own table is kept too"


def test_a_new_table_starts_from_one_that_works():
    shell = do(do(opened(BLANK), "toggle_drawer", "table"), "table_editor.use")
    do(stroke(shell, (0, 0)), "simulation.step")
    assert places(shell) == {(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)}
    assert do(shell, "table_editor.download").platform.downloads["Frost.rule"].startswith(b"@RULE")


# The same name, but its cells go south.
SINK = DRIFT.replace("0,0,0,0,a,a", "0,a,0,0,0,a")
OLDER = "# As Golly 2 wrote it.\n" * 60 + DRIFT.partition("@TABLE\n")[2].partition("@")[0]


@pytest.mark.parametrize("order", [1, -1])
def test_a_rule_file_that_comes_with_a_pattern_beats_the_copy_inside(order):
    files = [("ember.rle", f"{EMBER}\n{SINK}".encode()), ("Drift.rule", DRIFT.encode())]
    shell = do(opened(BLANK), "open_files", files[::order])
    assert "“Drift.rule”" in shell.mode.status.text
    assert drifts(shell)
    assert not drifts(do(shell, "open_files", files[:1])), "one on the shelf does not"


@pytest.mark.parametrize("own", [SINK, DRIFT.replace("Drift", "Other")])
@pytest.mark.parametrize("typed", ["Drift:T200,200", "drift"])
def test_typing_the_name_of_the_running_table_means_that_table(own, typed):
    friends = drop(opened(BLANK), "e.rle", f"{EMBER}\n{DRIFT}")
    shell = opened(str(friends.link()), drop(opened(BLANK), "own.rule", own).platform.store)
    assert not do(shell, "settings.set_rule", typed).refusal
    assert pattern(shell).world.name.lower() == typed.lower()
    assert drifts(shell)
    assert drop(shell, "", EMBER).mode.selection.floating, "and so does a pasted piece"


@pytest.mark.parametrize(
    "name", ["Drift.table", "drift.TABLE", "Drift (1).table", "Drift.table.txt"]
)
def test_an_older_table_is_named_by_its_file(name):
    files = [("ember.rle", EMBER.encode()), (name, OLDER.encode())]
    shell = do(opened(BLANK), "open_files", files)
    assert drifts(opened(str(shell.link())))


def test_an_older_table_may_be_pasted_only_when_a_pattern_names_it():
    shell = do(opened(BLANK), "files.open_text", text=OLDER)
    assert "@RULE and a name" in shell.refusal
    assert drifts(do(drop(shell, "ember.rle", EMBER), "files.open_text", text=OLDER))


def test_a_fault_in_an_older_table_has_its_own_line():
    shell = drop(opened(BLANK), "Drift.table", OLDER.replace("a,0,0,0,0,0", "a,0,0"))
    assert "“Drift.table” was not opened. Line 66" in shell.refusal


@pytest.mark.parametrize(
    ("rule", "offered"), [("B3/S23", True), ("Bosco", False), ("B03/S23", False), ("4555", False)]
)
def test_macrocell_is_offered_only_where_it_can_be_opened(rule, offered):
    shell = opened(f"#life?rule={rule}&rle=3o!")
    for dialog in ("life-save", "life-long-link"):
        assert (shell.widgets(dialog)[f"{dialog}-macrocell"]["hidden"] is None) == offered
