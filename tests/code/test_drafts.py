"""No draft is lost, no tick is unearned, and no verdict outlives its code."""

from urllib.parse import quote

import pytest

from frogpond.course.grading.checks import CHECKS
from frogpond.course.grading.results import Report, Result
from frogpond.course.watching.logs import is_log
from frogpond.tabs.code import runner
from frogpond.tabs.code.exercises import EXERCISES, first_text, worked_answer
from tests.code.test_logs import log_of
from tests.code.test_tab import do, opened, ran, words
from tests.fakes import settle

JUMPS = "#code?exercise=jumps"
ANSWER = worked_answer("jumps")
MINE = first_text("jumps").replace("        pads.append", "        mine = 1\n        pads.append")


def with_my_draft():
    shell = opened(JUMPS)
    shell.run("edit", MINE)
    return shell


def shelved(shell):
    return [item.data["source"] for item in shell.context.shelf.items("draft")]


def after_restart(shell, fragment="#code"):
    return opened(fragment, shell.platform.store).mode.draft.source


def marked(shell):
    return [title for title in words(shell, "exercise") if title.endswith(("✓", "help)"))]


@pytest.mark.parametrize(
    "form",
    [
        "2027-03-14 10:02:11,532 INFO solver: {}",
        "DEBUG:root:{}",
        "[main] INFO it.uni.Frog - {}",
        "Mar 14, 2027 10:02:11 AM Frog solve\nINFO: {}",
        "{}" + "\n. . . . ." * 5,
    ],
)
@pytest.mark.parametrize("banner", ["", "[INFO] Scanning for projects...\n" * 100], ids=len)
def test_a_log_put_in_the_editor_is_played_and_the_draft_stays(form, banner):
    log = banner + "\n".join(map(form.format, log_of().splitlines()))
    shell = with_my_draft()
    assert is_log(log)
    assert do(shell, "edit", log) == "A tour, in 154 steps."
    assert shelved(shell) == [MINE]


@pytest.mark.parametrize(
    "code",
    [
        "stack.push(1, 1)\nstack.push(1, 4)\nstack.pop()",
        "    s.push(Coordinate(1, 1))\n    top = s.pop()\n    s.pop()",
        'print("push 1,1")\nprint("pop")',
        "# push 1,1\n# push 1,4\nx = 1",
        *map(first_text, EXERCISES),
    ],
    ids=len,
)
def test_code_that_speaks_of_pushes_is_no_log(code):
    assert not is_log(code)


@pytest.mark.parametrize("text", ["", "x", "Dear teacher,\nhello", ANSWER], ids=len)
def test_replacing_a_draft_keeps_it_and_undo_returns_to_it(text):
    shell = with_my_draft()
    address = str(shell.link())
    shell.run("edit", text)
    assert (shelved(shell), after_restart(shell)) == ([text, MINE], text)
    shell.run("edit", MINE)
    assert (len(shelved(shell)), str(shell.link()), after_restart(shell)) == (2, address, MINE)


def test_ordinary_editing_stays_in_one_draft():
    shell, lines = with_my_draft(), MINE.split("\n")
    for text in (
        MINE + "x",
        MINE,
        "\n".join(f"    {line}" for line in lines),
        "\n".join(f"# {line}" for line in lines),
        MINE,
        MINE.replace("mine", "other"),
        MINE,
        "\n".join(lines[3:]),
    ):
        shell.run("edit", text)
        assert shelved(shell) == [text]


@pytest.mark.parametrize("reloads", [False, True])
@pytest.mark.parametrize("route", ["answer", "link", "link answer"])
def test_back_to_my_draft_after_a_keystroke_in_other_code(route, reloads):
    shell = with_my_draft()
    for step in route.split():
        shell.run("try_answer") if step == "answer" else shell.follow(f"{JUMPS}&code=theirs")
        shell.run("edit", edited := shell.mode.draft.source + "x")
    assert (shell.mode.status.offer.label, after_restart(shell)) == ("Back to my draft", edited)
    assert after_restart(shell, JUMPS) == MINE
    if reloads:
        shell = opened(str(shell.link()), shell.platform.store)
    shell.run("back_to_draft" if reloads else "accept")
    assert (shell.platform.fake_editor.text, after_restart(shell)) == (MINE, MINE)
    assert edited in shelved(shell)


def test_a_fresh_copy_is_what_comes_back():
    shell = with_my_draft()
    shell.run("start_again")
    assert after_restart(shell, str(shell.link())) == first_text("jumps")
    assert MINE in shelved(shell)


def test_solved_never_stands_beside_other_code():
    shell = opened(JUMPS)
    shell.run("edit", ANSWER)
    shell.run("check")
    assert do(shell, "edit", ANSWER + "(") == "You edited the code while it was being checked."
    assert marked(shell) == []
    shell.run("edit", ANSWER)
    assert do(shell, "check").startswith("Solved")
    assert do(shell, "edit", ANSWER + "(").startswith("Press Run")
    assert marked(shell) == ["1. List the legal jumps ✓"]


def test_a_verdict_says_when_it_is_of_earlier_code():
    shell = ran(source := first_text("starter"))
    verdict = shell.mode.status.text
    assert do(shell, "edit", source + "(") == f"Before your edit: {verdict}"
    assert shell.widgets()["status-card"]["data-outcome"] is None
    assert do(shell, "edit", source) == verdict


@pytest.mark.parametrize("route", ["tried", "read in another tab", "linked"])
def test_an_answer_with_a_trivial_edit_earns_no_tick(route):
    shell = opened(JUMPS)
    if route == "tried":
        shell.run("try_answer")
    elif route == "linked":
        shell.follow(f"{JUMPS}&code={quote(ANSWER)}")
    else:
        opened(JUMPS, shell.platform.store).run("show_answer")
        shell.run("edit", ANSWER)
    assert "Now write your own" in do(shell, "check")
    assert marked(shell) == []
    shell.run("start_again")
    shell.run("edit", ANSWER.replace("pads", "found"))
    assert "with help" in do(shell, "check")
    assert marked(shell) == ["1. List the legal jumps (with help)"]


@pytest.mark.parametrize(("cause", "ticks"), [("", ["The course’s assignment ✓"]), ("x", [])])
def test_only_full_marks_tick_the_assignment(monkeypatch, cause, ticks):
    def grade(*_):
        yield 0
        return Report("", [Result(CHECKS[0], cause=cause), *map(Result, CHECKS[1:])])

    monkeypatch.setattr(runner, "grade", grade)
    shell = opened("#code?exercise=assignment")
    shell.run("run")
    assert marked(settle(shell)) == ticks
