"""The teacher's points and piece, and the command's results, held to the command line's marks."""

import json
import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from frogpond.tabs.teach.sample import sample_class
from tests.fakes import opened, settle
from tests.grading.test_classes import drop, marks
from tests.grading.test_review import graded_apart
from tests.grading.test_teach import table
from tests.submissions import PLAIN, POP_RAISES, changed, zipped
from tools.tasks import ENVIRONMENT

POINTS = "JumpsStack:10,Field.size:0.5,JumpsStack.top-when-empty:2"
SAMPLE = {student.name: student.files[0].data for student in sample_class()}
CLASS = zipped(
    {
        "ann/frog.py": PLAIN,
        "bo/frog.py": POP_RAISES,
        "cy/frog.py": SAMPLE["Leaves tokens behind"],
        "di/frog.py": changed("tried += 1", "tried += "),
        "ed/frog.py": POP_RAISES,
        "ed/frog_old.py": SAMPLE["Ignores its stack"],
        "flo/frog.txt": "See my email.",
    }
)


@cache
def by_the_command(*options):
    """Its JSON, and its CSV."""
    with TemporaryDirectory() as folder:
        Path(folder, "class.zip").write_bytes(CLASS)
        words = ["-m", "frogpond", "grade", "class.zip", "--json", "--csv", "marks.csv", *options]
        done = subprocess.run(
            [sys.executable, *words], cwd=folder, env=ENVIRONMENT, capture_output=True
        )
        return done.stdout, Path(folder, "marks.csv").read_bytes()


@cache
def stored_class():
    shell = drop(opened("#teach"), ("class.zip", CLASS))
    return graded_apart(shell).platform.store


@pytest.fixture
def shell():
    return opened("#teach?page=code", type(stored_class())(stored_class()))


def as_csv(shell):
    shell.run("code.download")
    return shell.platform.downloads["frog-marks.csv"]


def test_the_page_gives_the_command_s_marks(shell):
    assert as_csv(shell) == by_the_command()[1]


def test_a_search_that_a_syntax_error_hides_is_named_as_not_compared(shell):
    assert "Near copies of di may be missed" in shell.widgets()["teach-uncompared"]["text"]


def test_new_points_give_what_grading_with_them_gives(shell):
    shell.run("assignment.set_points", JumpsStack="10", Field="3", checks=POINTS.partition(",")[2])
    assert "5 marks follow" in settle(shell).mode.status.text
    assert [student.name for student in shell.mode.code.ungraded] == ["ed"]
    shell = opened(str(shell.link()), shell.platform.store)
    assert as_csv(graded_apart(shell)) == by_the_command("--points", POINTS)[1]


def test_another_piece_withdraws_the_marks_and_shelves_the_class_as_it_was(shell):
    before, address = marks(shell), str(shell.link())
    shell.run("assignment.set_piece", "knight")
    assert marks(settle(shell)) == {}
    shell.run("assignment.download_starter")
    assert "knight" in settle(shell).platform.downloads["frog.py"].decode()
    assert str(shell.mode.assignment.for_students) == "#code?v=1&exercise=assignment&piece=knight"
    assert marks(opened(address, shell.platform.store)) == before


def test_a_link_with_other_points_begins_another_class(shell):
    before, address = marks(shell), str(shell.link())
    shell.follow("#teach?page=code&points=field:6")
    assert marks(settle(shell)) == {}
    assert shell.mode.links_to_share()[1][1].fields["points"] == "Field:6"
    shell.follow(address)
    assert marks(shell) == before


@pytest.mark.parametrize(
    ("command", "fields", "cause"),
    [
        ("set_piece", {"text": "1x1"}, "cannot be graded"),
        ("set_points", {"Field": "many"}, "Points are set like"),
        ("set_points", {"checks": "Field.colour=1"}, "No check or interface"),
    ],
)
def test_an_assignment_that_cannot_be_is_explained(shell, command, fields, cause):
    stored = dict(shell.platform.store)
    shell.run(f"assignment.{command}", **fields)
    assert cause in settle(shell).mode.status.text
    assert shell.platform.store == stored


def indented(data):
    return json.dumps([json.loads(line) for line in data.splitlines()], indent=2).encode()


def from_powershell(data):
    return data.decode().replace("\n", "\r\n").encode("utf-16")


@pytest.mark.parametrize("saved", [bytes, indented, from_powershell])
def test_the_command_s_results_make_the_command_s_csv(saved):
    results, marks_file = by_the_command("--points", POINTS)
    shell = drop(opened(f"#teach?page=code&points={POINTS}"), ("results.txt", saved(results)))
    assert as_csv(opened(str(shell.link()), shell.platform.store)) == marks_file


def test_results_fill_in_rows_that_wait_and_replace_marks_that_differ():
    results, _ = by_the_command()
    shell = drop(opened("#teach"), ("bo.py", b"pass"))
    shell.run("code.grade")
    drop(settle(shell), ("ann.py", PLAIN.encode()))
    drop(shell, ("results.json", results))
    assert "Replaced by later work: bo.py." in shell.mode.status.text
    assert [row[:2] for row in table(shell, "teach-mark-rows")[:2]] == [
        ["ann.py", "100%"],
        ["bo.py", "96%"],
    ]
    assert (len(marks(shell)), shell.mode.code.ungraded) == (6, [])


def test_a_row_without_its_files_is_never_given_a_nought():
    shell = drop(opened("#teach"), ("results.json", by_the_command()[0]))
    shell.run("assignment.set_points", Field="6")
    settle(shell).run("code.grade")
    assert marks(settle(shell)) == {}
    assert "Drop the files or results of ann" in shell.widgets()["teach-waiting"]["text"]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[:-40], "Line 6 is cut short"),
        (lambda data: b"", "no results"),
        (lambda data: b"[" * 100_000, "Line 1"),
        (lambda data: data.replace(b'"points": 28', b'"points": 29'), "other checks or points"),
        (lambda data: data.replace(b'"piece": "frog"', b'"piece": "knight"'), "other checks"),
        (lambda data: data + data.replace(b'"id": null', b'"id": "7"'), "two different results"),
        (lambda data: by_the_command("--points", POINTS)[0], "frogpond grade class.zip --json"),
    ],
)
def test_results_that_do_not_belong_are_refused_whole(shell, spoil, cause):
    stored = dict(shell.platform.store)
    drop(shell, ("results.json", spoil(by_the_command()[0])))
    assert cause in shell.refusal
    assert shell.platform.store == stored


def test_a_result_with_any_field_spoilt_is_refused_or_shown():
    result, refusals = json.loads(by_the_command()[0].splitlines()[2]), set()
    for name in result:
        for wrong in None, -7, "?", [[]], {}, float("nan"), float("inf"):
            data = json.dumps(result | {name: wrong}).encode()
            shell = drop(opened("#teach"), ("results.json", data))
            refusals.add(shell.refusal[:12])
            shell.widgets()
            shell.run("review.show", "1")
            shell.widgets()
    assert refusals == {"", "Result 1 is ", "The result f"}
