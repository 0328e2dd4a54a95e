"""Line by line, against the listing itself run without a break."""

import linecache
import sys
from itertools import groupby

import pytest

from frogpond.backtrack.search import backtrack, explore
from frogpond.backtrack.stack import Stack
from frogpond.problems.queens.problem import Queens
from frogpond.ui.trace.listing import code_rows
from frogpond.words import CATALOGUE
from tests.fakes import opened, path_of
from tests.learn.screen import lit_line, stack_of, text_of, tokens_of

LINK = "#learn?problem=queens&size=4&lines=1"


def real_run():
    """After each line: its text, the queens on the board, and what each entry has still to try."""
    queens, stack, ran, states = Queens(4), Stack(), [], []

    def on_line(frame, event, _):
        if frame.f_code is backtrack.__code__ and event in ("line", "return"):
            entries = [frame.f_locals.get("start"), *reversed([*stack])]
            untried = [" ".join(map(str, e.untried)) or "–" for e in entries if e]
            states.append((set(queens.placed), untried))
            ran.append(linecache.getline(frame.f_code.co_filename, frame.f_lineno).strip())
        return on_line

    search = backtrack(queens, stack)
    outer = sys.gettrace()
    sys.settrace(on_line)
    next(search)
    sys.settrace(outer)
    return [(line, *state) for line, state in zip(ran, states[1:], strict=False)][2:]


def seen(shell):
    line = lit_line(shell.widgets()["code-step"]["children"])
    return line, set(tokens_of(shell)), [row[-1] for row in stack_of(shell)]


@pytest.mark.slow  # It reads the sources.
def test_each_line_leaves_the_board_and_the_stack_as_the_real_run_does():
    shell, truth = opened(LINK), real_run()
    for expected in truth:
        shell.run("step_forward")
        assert seen(shell) == expected
    assert shell.mode.snapshot.solved
    for index, expected in reversed(list(enumerate(truth[:-1]))):
        shell.run("step_back")
        assert seen(opened(str(shell.link())) if index % 9 == 0 else shell) == expected
    shell.run("step_back")
    assert shell.mode.status.text.startswith("Step 0")


def test_recursion_marks_before_it_calls_and_returns_before_it_unmarks():
    shell, deeds = opened(f"{LINK}&code=recursive&step=1"), {}
    while shell.mode.snapshot.step < 4:
        shell.run("step_forward")
        rows = shell.widgets()["code-parts"]["children"][0].content
        deeds.setdefault(shell.mode.status.text.partition(". ")[2], lit_line(rows))
    assert [(deed, line) for deed, line in deeds.items() if "(2,3)" in deed] == [
        ("(2,3) goes on the board.", "problem.apply(choice)  # mark"),
        ("(2,3) goes on the stack.", f"yield from {explore.__name__}(problem, longer)"),
        ("(2,3) leaves the stack.", "for choice in list(problem.choices()):"),
        ("(2,3) comes off the board.", "problem.undo()  # unmark"),
    ]


def test_a_push_is_told_deed_by_deed():
    shell, told = opened(f"{LINK}&step=1"), []
    while not told or not shell.mode.reading.pause.is_last:
        shell.run("step_forward")
        told.append(shell.mode.status.text.partition(".")[2].strip())
    assert [deed for deed, _ in groupby(told)] == [
        "",
        "The next choice is column 1.",
        "Refused: column 1 is attacked vertically.",
        "The next choice is column 2.",
        "Refused: column 2 is attacked diagonally.",
        "The next choice is column 3.",
        "Allowed: column 3 is free.",
        "(2,3) goes on the stack.",
        "(2,3) goes on the board.",
        "Its own choices are listed.",
    ]


def test_any_other_move_leaves_the_line():
    shell = opened(f"{LINK}&step=3&line=2")
    assert shell.mode.status.text.startswith("Step 3, line 2 ")
    shell.run("travel.scrub", "2")
    assert (shell.mode.status.text[:7], "line" in shell.link().fields) == ("Step 2:", False)


def test_code_is_coloured_and_keeps_its_text():
    source = """    if f(x, "a # b", 'it) > 12:  # why not"""
    (row,) = code_rows({1: source})
    assert text_of(row) == source
    words = row.content[1].content[1].content
    assert [(word.style, word.content) for word in words if word.style] == [
        ("keyword", "if"), ("name", "f"), ("string", '"a # b"'), ("number", "12"),
        ("comment", "# why not"),
    ]  # fmt: skip


def test_comments_follow_the_language(monkeypatch):
    monkeypatch.setitem(CATALOGUE, "mark", "segna")
    rows = opened("#learn?size=5&step=1").widgets()["code-step"]["children"]
    assert lit_line(rows) == "problem.apply(choice)  # segna"


@pytest.mark.parametrize("code", ["search", "recursive"])
@pytest.mark.parametrize("step", [3, 17])
def test_the_board_the_counters_and_take_over_agree_on_every_line(code, step):
    shell = opened(f"#learn?size=5&step={step}&lines=1&code={code}")
    while shell.mode.snapshot.step <= step + 1:
        shell.run("step_forward")
        widgets, tokens = shell.widgets(), tokens_of(shell)
        pushes, pops = (int(widgets[f"count-{name}"]["text"]) for name in ("pushes", "pops"))
        assert widgets["count-tokens"]["text"] == f"{len(tokens)} / 25"
        assert len(stack_of(shell)) == 1 + pushes - pops
        player = opened(str(shell.link()))
        player.run("take_over")
        assert path_of(player) == sorted(tokens, key=tokens.get)


@pytest.mark.parametrize("lines", ["", "&lines=1&line=99"])
@pytest.mark.parametrize("grid", ["0120300040000000", "0023400000000000"])
def test_a_search_that_is_over_has_nothing_still_to_try(grid, lines):
    shell = opened(f"#learn?problem=sudoku&grid={grid}&step=99{lines}")
    assert "there is no solution" in shell.mode.status.text
    assert stack_of(shell) == [["0", "start", "", "–"]]
