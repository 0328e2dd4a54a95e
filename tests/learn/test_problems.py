"""Queens and Sudoku in Learn, against searches written again here."""

import re
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from frogpond.problems.registry import PROBLEMS
from tests.backtrack.examples import fewer
from tests.fakes import opened
from tests.learn.screen import screen, step_of, tokens_of
from tests.problems.test_queens import at_peace
from tests.problems.test_sudoku import LINE, rows


def queens_steps(n, board):
    yield board
    for column in range(1, n + 1) if (row := len(board) + 1) <= n else ():
        if at_peace([*board, (row, column)]):
            yield from queens_steps(n, board | {(row, column): row})
            yield board


def sudoku_steps(board):
    yield board
    row, column = next((r, c) for r in range(1, 10) for c in range(1, 10) if (r, c) not in board)
    box = (row - 1) // 3, (column - 1) // 3
    seen = {
        digit
        for (r, c), digit in board.items()
        if r == row or c == column or ((r - 1) // 3, (c - 1) // 3) == box
    }
    for digit in sorted(set(range(1, 10)) - seen):
        yield from sudoku_steps(board | {(row, column): digit})
        yield board


GIVENS = {
    (r, c): int(d) for r, row in enumerate(rows(LINE), 1) for c, d in enumerate(row, 1) if d != "."
}
TRUTH = {
    "problem=queens&size=8": list(islice(queens_steps(8, {}), 300)),
    f"problem=sudoku&grid={LINE}": list(islice(sudoku_steps(GIVENS), 300)),
}


@fewer
@given(st.sampled_from(list(TRUTH)), st.integers(0, 298))
def test_a_link_names_a_step_and_each_choice_made_or_undone_is_one(board, step):
    shell = opened(f"#learn?{board}&past=9&step={step}")
    assert tokens_of(shell) == tokens_of(opened(str(shell.link()))) == TRUTH[board][step]
    shell.run("step_forward")
    assert tokens_of(shell) == TRUTH[board][step + 1]


def test_every_refused_square_is_named_with_a_true_reason():
    shell = opened("#learn?problem=queens&size=6")
    for _ in range(55):
        before = tokens_of(shell)
        shell.run("step_forward")
        row, status = len(before) + 1, shell.mode.status.text
        told = re.findall(r"columns? ([\d, and]+) (?:is|are) attacked (\w+)", status)
        crossed = {c % 6 + 1 for c, (t, _) in shell.view.sheet(shell.mode).cells.items() if not t}
        assert {int(c) for columns, _ in told for c in re.findall(r"\d", columns)} == crossed
        for columns, how in told:
            for column in map(int, re.findall(r"\d", columns)):
                assert not at_peace([*before, (row, column)])
                assert (how == "vertically") == (column in {c for _, c in before})


@pytest.mark.parametrize(
    ("board", "step", "words"),
    [
        ("queens&size=1", 1, "a solution"),
        ("queens&size=3", 10, "no solution"),
        ("queens&size=6&past=99", 304, "exactly 4 solutions"),
        ("sudoku&grid=1234341221434321", 0, "a solution"),
        ("sudoku&grid=.23.4...1.......", 0, "no solution"),
        ("sudoku&grid=1234341221434...", 3, "a solution"),
    ],
)
def test_the_end_says_what_was_proved(board, step, words):
    shell = opened(f"#learn?step=9999&problem={board}")
    assert (step_of(shell), words in shell.mode.status.text) == (step, True)
    sizes = screen(tree=(300, 200), chart=(300, 40))
    assert len(shell.view.pictures(shell.mode, sizes)) == 2
    assert shell.view.sheet(shell.mode).paint(sizes).layers


@pytest.mark.parametrize(
    ("board", "cause"),
    [("chess", "queens, sudoku"), ("queens&size=31", "1 to 30"),
     ("queens&strategy=pruning", "constrained"), ("sudoku&grid=11" + "0" * 14, "clash")],
)  # fmt: skip
def test_a_bad_link_names_its_cause(board, cause):
    assert cause in opened(f"#learn?problem={board}").refusal


def test_a_sudoku_may_be_pasted_and_a_clash_loses_nothing():
    shell = opened("#learn?problem=sudoku&strategy=constrained")
    shell.run("open_files", [("", "\n".join(rows(LINE)).encode())])
    assert (tokens_of(shell), shell.mode.subject.strategy) == (GIVENS, "constrained")
    shell.run("set_board", text="55" + LINE[2:])
    assert ("clash" in shell.refusal, tokens_of(shell)) == (True, GIVENS)


def test_the_listing_of_the_search_is_the_same_for_every_problem():
    seen = [opened(f"#learn?problem={name}").widgets() for name in ("frog", *PROBLEMS)]
    assert len({widgets["code-step"]["children"] for widgets in seen}) == 1
    assert len({widgets["code-parts"]["children"] for widgets in seen}) == len(seen)
