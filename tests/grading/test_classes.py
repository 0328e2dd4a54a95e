"""A class on the shelf: late files, reloads, and what is stored."""

import copy
import json

import pytest

from frogpond.course.grading import grader
from frogpond.course.grading.results import Check, Failure, Report, Result
from frogpond.tabs.teach import roster
from frogpond.ui.widgets import shown
from tests.class_of_thirty import COPIES, HONEST
from tests.fakes import opened, settle
from tests.grading.test_teach import Silent, downloaded, grids, said, table
from tests.submissions import zipped
from tests.truth import DATA

CLASS = {"ann/a.py": "good", "bo/a.py": "bad", "cy/a.py": "good, too"}
MARKS = {"ann": "100%", "bo": "50%", "cy": "100%"}


@pytest.fixture(autouse=True)
def quick_grader(monkeypatch):
    def grade(submission, *_):
        yield 0
        code = submission.files[0].data
        failure = None if b"good" in code else Failure(("pop()",), "None", "7", "a.py", 3)
        results = [Result(Check("a.one", "One")), Result(Check("a.two", "Two"), failure)]
        return Report(submission.name, results, fingerprint=repr(code))

    monkeypatch.setattr(grader, "grade", grade)


def teaching(fragment="#teach?page=code", store=None):
    shell = opened(fragment, store)
    shell.platform.fake_sandbox = Silent()
    return shell


def drop(shell, *files):
    shell.run("open_files", list(files))
    return settle(shell)


def graded(shell=None, *files):
    shell = drop(shell or teaching(), *files or [("class.zip", zipped(CLASS))])
    shell.run("code.grade")
    return settle(shell)


def marks(shell):
    return {row[0]: row[1] for row in table(shell, "teach-mark-rows") if row[1:]}


def reloaded(shell):
    return teaching(str(shell.link()), shell.platform.store)


def test_marks_and_feedback_outlive_a_reload_and_reach_another_device():
    shell = graded()
    shell.run("code.download")
    shell.run("shelf.export")
    elsewhere = drop(teaching("#play"), list(shell.platform.downloads.items())[1])
    elsewhere.run("open_item", elsewhere.context.shelf.items("class")[0].id)
    for later in reloaded(shell), teaching(store=shell.platform.store), elsewhere:
        later.run("code.download")
        assert marks(later) == MARKS
        assert downloaded(later, "frog-marks.csv") == downloaded(shell, "frog-marks.csv")


def test_a_late_file_adds_a_row_and_is_compared_with_the_rest():
    shell = drop(reloaded(graded()), ("di.py", b"bad"))
    assert marks(shell) == MARKS
    shell = reloaded(shell)
    shell.run("code.grade")
    assert marks(settle(shell)) == MARKS | {"di.py": "50%"}
    assert table(shell, "teach-mark-rows")[-1][-1] == "bo"
    assert len(shell.widgets()["teach-commonest"]["children"]) == 1
    assert len(shell.context.shelf.items()) == 1


@pytest.mark.parametrize(
    "file",
    [
        ("Bo.py", b"good now"),
        ("bo.zip", zipped({"frog.py": "good now"})),
        ("late.zip", zipped({"bo_17_assignsubmission_file/a.py": "good now"})),
        ("class.zip", zipped(CLASS | {"bo/a.py": "good now"})),
    ],
    ids=lambda file: file[0],
)
def test_later_work_replaces_its_own_row_and_no_other(file):
    shell = drop(graded(), file)
    assert "Replaced by later work: bo." in shell.mode.status.text
    assert marks(shell) == {"ann": "100%", "cy": "100%"}
    shell.run("code.grade")
    assert marks(reloaded(settle(shell))) == MARKS | {"bo": "100%"}


def test_a_namesake_can_be_kept_and_a_nameless_file_replaces_nobody():
    shell = drop(graded(), ("bo.py", b"good"))
    shell.run("accept")
    graded(graded(shell, ("frog.py", b"bad")), ("frog.py", b"good"))
    assert marks(shell) == MARKS | {"bo (2)": "100%", "frog.py": "50%", "frog.py (2)": "100%"}


def test_ids_keep_namesakes_apart_and_fill_in_a_worksheet_after_a_reload():
    def moodle(id, code):
        return "a.zip", zipped({f"Ann_{id}_assignsubmission_file/a.py": code})

    shell = graded(graded(graded(None, moodle(7, "good")), moodle(8, "good")), moodle(8, "bad"))
    sheet = b"Identifier,Grade,Maximum Grade\nParticipant 8,,30\nParticipant 7,,30"
    shell = reloaded(drop(shell, ("sheet.csv", sheet)))
    shell.run("code.download_worksheet")
    shell.run("code.download")
    assert [row["Grade"] for row in downloaded(shell, "frog-worksheet.csv")] == ["15.00", "30.00"]
    assert [row["id"] for row in downloaded(shell, "frog-marks.csv")] == ["7", "8"]


def test_the_next_homework_does_not_replace_the_last():
    shell = graded()
    address = str(shell.link())
    graded(shell, ("next.zip", zipped({name: f"bad {name}" for name in CLASS})))
    assert set(marks(reloaded(shell)).values()) == {"50%"}
    assert marks(teaching(address, shell.platform.store)) == MARKS


def test_another_class_begins_empty_and_each_tab_keeps_its_own():
    first = graded()
    second = reloaded(first)
    second.run("start_another")
    assert marks(reloaded(second)) == {}
    graded(second, ("di.py", b"good"))
    assert (marks(reloaded(first)), marks(reloaded(second))) == (MARKS, {"di.py": "100%"})


def test_a_class_is_said_to_be_on_the_shelf_only_while_it_is():
    shell = graded()
    kept = shell.widgets()["teach-kept"]
    shell.run("shelf.delete", shell.context.shelf.items()[0].id)
    assert (kept, shell.widgets()["teach-kept"]) == (shown(True), shown(False))


def test_a_reload_in_the_middle_keeps_the_marks_so_far():
    shell = drop(teaching(), ("class.zip", zipped(CLASS)))
    shell.run("code.grade")
    while len(shell.mode.code.ungraded) > 1:
        shell.work(0)
    shell.mode.pause()
    later = reloaded(shell)
    assert (marks(later), len(later.mode.code.ungraded)) == ({"ann": "100%", "bo": "50%"}, 1)


def test_a_large_class_keeps_its_marks_without_its_files(monkeypatch):
    monkeypatch.setattr(roster, "MAX_KEPT_BYTES", 10)
    shell = graded()
    assert marks(reloaded(shell)) == MARKS
    assert "good, too" not in str(shell.platform.store)


def test_grids_are_added_to_and_come_back_with_what_was_set():
    (_, tour), (_, illegal) = grids("spaces.txt", "bad-jump.txt")
    shell = teaching("#teach?page=grids&size=5")
    drop(shell, ("a.txt", illegal), ("b.txt", tour.decode().encode("utf-16")), ("b.txt", illegal))
    drop(drop(drop(shell, ("", tour)), ("", illegal)), ("a.txt", tour))
    later = teaching("#teach?page=grids", shell.platform.store)
    assert later.mode.grids.typed["size"] == "5"
    assert {row[0]: row[1] for row in table(later, "teach-grid-rows")} == {
        "a.txt": "✓ Tour",
        "b.txt": "✓ Tour",
        "b.txt (2)": "✗ Illegal",
        "Pasted text": "✓ Tour",
        "Pasted text (2)": "✗ Illegal",
    }


SAMPLE = DATA / "released/class-v1.json"


def with_item(content):
    shell = drop(teaching("#play"), ("progress.json", json.dumps(content).encode()))
    shell.run("open_item", shell.context.shelf.items()[0].id)
    return settle(shell)


def test_a_class_of_version_1_opens_whole():
    shell = with_item(json.loads(SAMPLE.read_bytes()))
    assert marks(shell) == {"ann.py": "100%", "bo.py": "94%"}
    assert shell.mode.roster.rubric.points == (("JumpsStack", 14),)
    shell.run("review.show", "2")
    assert "stack.pop()ExpectedNone" in said(shell, "teach-student")
    graded(shell, ("di.py", b"good")).run("code.download")
    assert [row["a.one"] for row in downloaded(shell, "frog-marks.csv")] == ["", "", "1"]
    shell.run("turn_to", "grids")
    assert table(settle(shell), "teach-grid-rows")[0][:2] == ["spaces.txt", "✓ Tour"]


def damaged(value):
    """With each of its parts in turn replaced by something of another type."""
    yield from (wrong for wrong in (None, -7, "?", [[]]) if type(wrong) is not type(value))
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value))[-1:]:
            for part in damaged(value[key]):
                changed = copy.copy(value)
                changed[key] = part
                yield changed


def test_a_damaged_class_is_refused_or_shown_but_never_breaks_the_page():
    shell = graded(None, ("bo.py", b"bad"))
    shell.run("turn_to", "grids")
    drop(shell, *grids("spaces.txt")).run("shelf.export")
    content = json.loads(*shell.platform.downloads.values())
    (item,), refusals = content["items"], set()
    for data in [*damaged(item["data"]), {"v": 2}]:
        shell = with_item(content | {"items": [item | {"data": data}]})
        refusals.add(shell.refusal)
        for page in "code", "grids":
            shell.follow(f"#teach?page={page}")
            settle(shell).widgets()
            shell.run("review.show", "1")
            shell.run(f"{page}.download")
            assert settle(shell).widgets()[f"teach-{page}"]
    newer = "This class is from a newer Frog Pond. Try reloading."
    assert refusals == {"", "This class cannot be read.", newer}


def test_a_near_copy_is_shown_and_kept_until_its_work_is_replaced():
    def like(shell):
        return [row[-1] for row in table(reloaded(shell), "teach-mark-rows")]

    copied = COPIES["italian_names--translated"]["frog.py"]
    shell = graded(None, ("a.py", HONEST["italian_names"].encode()))
    shell = graded(reloaded(shell), ("b.py", copied.encode()))
    assert like(shell) == ["b.py (100%)", "a.py (100%)"]
    assert like(drop(shell, ("b.py", HONEST["bit_mask"].encode()))) == [""]
    shell.run("code.grade")
    assert like(settle(shell)) == ["", ""]


def test_a_class_that_was_cut_short_finds_its_near_copies_when_it_is_reopened():
    copied = COPIES["italian_names--translated"]["frog.py"]
    files = {"a.py": HONEST["italian_names"], "b.py": copied, "c.py": "bad"}
    shell = drop(teaching(), ("class.zip", zipped(files)))
    shell.run("code.grade")
    while len(shell.mode.code.ungraded) > 1:
        shell.work(0)
    shell.mode.pause()
    assert "not been looked for" in shell.widgets()["teach-uncompared"]["text"]
    likes = [row[-1] for row in table(reloaded(shell), "teach-mark-rows")]
    assert likes == ["b.py (100%)", "a.py (100%)"]


def test_work_whose_files_were_not_kept_is_named_as_not_compared(monkeypatch):
    monkeypatch.setattr(roster, "MAX_KEPT_BYTES", 10)
    shell = graded()
    assert not shell.widgets()["teach-uncompared"]["text"]
    shell = reloaded(graded(reloaded(shell), ("di.py", b"good")))
    assert "of ann, bo and cy may be missed" in shell.widgets()["teach-uncompared"]["text"]


def test_java_waits_without_a_mark_and_shows_the_class_s_own_command():
    java = "class Solver implements SolveFrogField { public Field solve() { return null; } }"
    shell = teaching("#teach?page=code&points=Field:6")
    shell = reloaded(graded(shell, ("class.zip", zipped(CLASS | {"di/src/Solver.java": java}))))
    widgets = shell.widgets()
    assert (marks(shell), shell.mode.code.ungraded) == (MARKS, [])
    assert "no mark yet for di." in widgets["teach-elsewhere-names"]["text"]
    assert "--points Field:6 --json" in widgets["teach-command"]["text"]
    shell.run("code.download")
    assert [row["percent"] for row in downloaded(shell, "frog-marks.csv")][2:] == ["100", ""]
