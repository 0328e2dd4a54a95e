"""The sample class, and a closer look at its students. The grading is real."""

import pytest

from tests.fakes import frames, opened, settle
from tests.grading.test_classes import drop, marks
from tests.grading.test_teach import downloaded, said, table

pytestmark = pytest.mark.slow


def reachable(node):
    yield node
    for child in () if isinstance(node.content, str) else node.content:
        yield from reachable(child)


def within(shell, name, tag):
    parts = shell.widgets()[name]["children"]
    return [node for part in parts for node in reachable(part) if node.tag == tag]


def press(shell, name, label):
    found = next(dict(b.attributes) for b in within(shell, name, "button") if b.content == label)
    shell.run(found["data-command"], found["data-value"])
    return settle(shell)


def graded_apart(shell, command="code.grade"):
    """In real processes, which can be stopped as soon as a check has its answer."""
    from frogpond.cli.subprocesses import Subprocesses

    in_process = shell.platform.fake_sandbox
    with Subprocesses() as shell.platform.fake_sandbox:
        shell.run(command)
        while shell.mode.working:
            frames(shell, 1)
            shell.platform.fake_sandbox.wait()
    shell.platform.fake_sandbox = in_process
    return shell


@pytest.fixture(scope="module")
def graded_sample():
    return graded_apart(opened("#teach"), "try_the_sample")


@pytest.fixture
def sample(graded_sample):
    graded_sample.follow("#teach?page=code&sample=1")
    return graded_sample


def test_each_sample_student_is_what_its_name_says(sample):
    rows = {row[0]: row[3:] for row in table(sample, "teach-mark-rows")}
    assert {name: like.partition(" (")[0] for name, (_, like) in rows.items() if like} == {
        "A right answer": "A near copy",
        "A near copy": "A right answer",
    }
    sample.run("code.download")
    told = {row["submission"]: row for row in downloaded(sample, "frog-marks.csv")}
    assert told["A right answer"]["points"] == told["A near copy"]["points"] == "28"
    assert told["A slip in the stack"]["failed"] == "JumpsStack.pop-when-empty"
    assert told["Ignores its stack"]["failed"] == "SolveFrogField.backtracks"
    assert "token is still there" in told["Leaves tokens behind"]["feedback"]
    assert "jump" in told["Lacks a jump"]["feedback"]
    assert "path-without-tour" in told["Lacks a jump"]["feedback"]
    assert not sample.context.shelf.items()


def test_the_table_is_sorted_by_a_heading(sample):
    sample.run("code.table.sort", "score")
    scores = [int(row[1].rstrip("%")) for row in table(sample, "teach-mark-rows")]
    assert scores == sorted(scores) != sorted(scores, reverse=True)


def test_a_failed_run_that_finds_a_tour_is_not_shown_as_a_success(sample):
    press(sample, "teach-mark-rows", "Ignores its stack")
    press(sample, "teach-student", "Watch the failed run")
    assert sample.mode.status.text.endswith("fails the check: It pushed nothing on your stack.")
    assert sample.widgets()["status-card"]["data-outcome"] == "stuck"


def test_a_failed_run_is_watched_with_a_way_back(sample):
    press(sample, "teach-mark-rows", "Leaves tokens behind")
    address, feedback = str(sample.link()), said(sample, "teach-student")
    press(sample, "teach-student", "Watch the failed run")
    assert sample.mode.name == "code"
    assert "token is still there" in sample.mode.status.text
    assert sample.mode.execution.outcome.reason in feedback
    sample.run("tab", "teach")
    assert (str(sample.link()), said(sample, "teach-student")) == (address, feedback)
    sample.run("review.back")
    focused = [b for b in within(sample, "teach-mark-rows", "button") if "id" in dict(b.attributes)]
    assert [(b.content, dict(b.attributes)["id"]) for b in focused] == [
        ("Leaves tokens behind", sample.platform.focused)
    ]


def test_a_pair_has_its_searches_marked_and_not_what_the_assignment_dictates(sample):
    press(sample, "teach-mark-rows", "A right answer")
    press(sample, "teach-student", "Compare with A near copy")
    left, right, *others = (mark.content for mark in within(sample, "teach-student", "mark"))
    assert "while stack.size() < maximum_token:" in left
    assert "while goal > path.size():" in right
    assert not any("self.count" in text for text in others)


@pytest.mark.parametrize("row", ["0", "7", "-1", "x", "²", "9" * 5000])
def test_a_link_to_no_row_shows_the_class(sample, row):
    sample.follow(f"#teach?page=code&sample=1&row={row}&beside=1")
    assert len(table(sample, "teach-mark-rows")) == 6


def test_the_sample_neither_displaces_a_class_nor_mixes_with_one():
    shell = drop(opened("#teach"), ("ann.py", b"pass"))
    stored = dict(shell.platform.store)
    shell.run("try_the_sample")
    while not shell.mode.code.rows:
        shell.work(0)
    shell.mode.pause()
    assert shell.platform.store == stored
    drop(shell, ("bo.py", b"pass")).run("code.grade")
    assert marks(settle(shell)).keys() == {"ann.py", "bo.py"}
    assert len(shell.context.shelf.items()) == 1
