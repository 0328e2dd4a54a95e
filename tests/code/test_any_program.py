"""The Code tab on programs that were not written for it, and on runs made elsewhere."""

import gzip
import json

import pytest

from frogpond.course.grading.reports import failures
from frogpond.course.python.starter import starter
from frogpond.drawing.shapes import Labels, Screen
from frogpond.frog.boards.pieces import piece_named
from frogpond.jobs import finish
from frogpond.tabs.code.exercises import PROGRAM, first_text
from frogpond.ui.handover import StudentRun, pass_to_code
from tests.code.helpers import DATA, landing, line_of, program, submission, watch_of
from tests.code.test_tab import do, opened, ran, tokens, words
from tests.fakes import frames, settle, tap

JAVA = "public class Frog {\n    public static void main(String[] args) {\n    }\n}\n"
PERMUTATIONS = """
def fill(at):
    for n in (1, 2, 3):
        if at < 3 and n not in held:
            {write}
            fill(at + 1)
            {undo}
chosen = {empty}
fill(0)
"""
FIBONACCI = "def f(n):\n    return n if n < 2 else f(n - 1) + f(n - 2)\nprint(f({}))"
NO_WAY_OUT = """
seen = set()
def go(r, c):
    if (r, c) in seen or not (0 <= r < 5 and 0 <= c < 5):
        return False
    seen.add((r, c))
    return (r, c) == (9, 9) or go(r + 1, c) or go(r, c + 1) or go(r - 1, c) or go(r, c - 1)
print(go(0, 0))
"""
TWO_FILES = {
    "main.py": "from marks import mark\ngrid = [[0, 0], [0, 0]]\n"
    "def go(n):\n    if n < 2:\n        mark(grid, n)\n        go(n + 1)\n        grid[n][n] = 0\n"
    "go(0)\n",
    "marks.py": "def mark(grid, n):\n    grid[n][n] = 7\n",
}


def shows(shell, name):
    return shell.widgets()[name]["hidden"] is None


def spoken(shell):
    return {cell: state for cell, (_, state) in shell.view.sheet(shell.mode).cells.items()}


def drawn(shell, colour):
    layers = shell.view.sheet(shell.mode).paint(Screen(0, False, {})).layers
    labels = [one for layer in layers for one in layer.shapes if isinstance(one, Labels)]
    values = [one for one in labels if one.colour == colour and one.size > 20]  # Not their keys.
    return [text for one in values for text, _, _ in one.texts]


def test_the_tab_opens_on_an_ordinary_program_with_no_board_to_choose():
    shell = opened()
    assert "frogpond" not in shell.platform.fake_editor.text
    assert shell.mode.status.text.startswith("Any backtracking program")
    assert do(shell, "run") == "A tour, in 154 steps."
    assert (len(tokens(shell)), words(shell, "code-variable")) == (25, ["board"])
    tap(shell, (2, 2))
    assert len(tokens(shell)) == 25
    assert not any([shows(shell, "chip"), shows(shell, "code-race"), shell.mode.status.offer])
    assert opened(str(shell.link())).mode.draft.source == first_text(PROGRAM)
    shell.run("edit", first_text(PROGRAM).replace("board[r][c] = 0", "pass"))
    assert do(shell, "run").endswith("but its token is still there.")


@pytest.mark.parametrize(
    "name", [n for n in json.loads((DATA / "programs/expected.json").read_text()) if ".py" in n]
)
def test_every_step_of_a_program_is_put_into_words(name):
    shell = ran(program(name.removesuffix(".py")))
    do(shell, "answer", "5")
    for step in range(1, min(30, shell.mode.execution.ending_step)):
        assert do(shell, "travel.scrub", str(step)).startswith(f"Step {step}, line ")
        assert words(shell, "run-stack-rows")


@pytest.mark.parametrize(
    ("empty", "write", "undo", "written", "undone"),
    [
        ("[]", "chosen.append(n)", "chosen.pop()", "3 is added to", "3 is taken out of chosen"),
        ("set()", "chosen.add(n)", "chosen.remove(n)", "3 is added to", "3 is taken out of chosen"),
        ("[0] * 3", "chosen[at] = n", "chosen[at] = 0", "chosen[2] becomes 3", "[2] is 0 again"),
        ("{}", "chosen[at] = n", "del chosen[at]", "chosen[2] becomes 3", "2 is taken out of"),
    ],
)
def test_a_write_is_marked_and_an_undo_is_shown_as_one(empty, write, undo, written, undone):
    source = PERMUTATIONS.format(empty=empty, write=write, undo=undo)
    shell = ran(source.replace("held", "chosen.values()" if empty == "{}" else "chosen"))
    assert written in do(shell, "accept")
    assert (drawn(shell, "frog-ink"), drawn(shell, "trail")) == (["3"], ["1", "2"])
    assert spoken(shell)[2].endswith("just written")
    shell.run("point", "cell:1")
    assert [row.style for row in shell.widgets()["run-stack-rows"]["children"]][1] == "lit"
    shell.run("point", "node:-1:1")
    assert shell.view.sheet(shell.mode).lit == (0,)
    assert undone in do(shell, "step_forward")
    assert (drawn(shell, "frog-ink"), drawn(shell, "backtrack")) == ([], ["3"])
    assert spoken(shell)[2].endswith("just undone")


def test_a_grid_is_a_board_that_ends_as_the_program_left_it():
    shell = opened()
    shell.platform.fake_sandbox.most_work = 9_000_000
    shell.run("edit", program("sudoku"))
    do(shell, "run")
    assert [spoken(shell)[cell] for cell in (2, 80)] == ["grid[0][2] is 4", "grid[8][8] is 9"]
    shell.run("edit", program("sudoku-no-undo"))
    do(shell, "run")
    assert shell.platform.fake_editor.lit == (line_of(program("sudoku-no-undo"), "= digit"), True)
    assert spoken(shell)[7] == "grid[0][7] is 9, no longer on the stack"


def test_another_variable_can_be_watched_until_an_edit_does_away_with_it():
    shell = ran(program("maze-visited"))
    assert words(shell, "code-variable") == ["route", "visited"]
    do(shell, "watch_variable", "visited")
    assert spoken(shell)[24] == "(4,4) is in visited"
    do(shell, "run")
    assert shell.widgets()["code-variable"]["value"] == "visited"
    shell.run("edit", program("queens-all"))
    assert do(shell, "run").startswith("It ran to its end in 304 steps")


def test_a_program_with_no_state_is_its_tree_of_calls():
    shell = ran(FIBONACCI.format(3))
    assert shell.view.sheet(shell.mode) is None
    assert do(shell, "travel.scrub", "7") == "Step 7, line 2: f(2) gives 1."
    rows = [" ".join(row.split()) for row in words(shell, "call-tree")]
    assert rows == ["f(3)", "│ f(2) → 1", "│ │ f(1) → 1", "│ │ f(0) → 0"]
    shell = ran(FIBONACCI.format(12))
    shell.run("travel.scrub", "700")
    assert [row.strip() for row in words(shell, "call-tree")[:2]] == ["f(12)", "⋮"]


def test_input_is_asked_for_one_prompt_at_a_time():
    shell = ran("import sys\na = input('A? ')\nb = input('B? ')\nprint(a + b, sys.stdin.read())")
    for prompt, answer in ("A?", "é"), ("B?", ""), ("Input", "1\r\n2"):
        assert shows(shell, "code-input")
        assert shell.widgets()["code-prompt"]["text"] == prompt
        do(shell, "answer", answer)
    shell.run("answer", text="", last="1")
    assert words(settle(shell), "run-output") == ["0 A? é\nB? \n1\n2\né 1\n2"]
    assert not shows(shell, "code-input")
    assert do(shell, "run") == "Line 2 is waiting for input."


@pytest.mark.parametrize(
    ("last_line", "ending"),
    [("", "It ran to its end. The test for a missing undo was stopped."), ("1 / 0", "Division")],
)
def test_stopping_the_test_for_an_undo_keeps_how_the_program_ended(last_line, ending):
    shell = opened()
    shell.run("edit", NO_WAY_OUT + last_line)
    shell.run("run")
    while "Testing it for a missing undo" not in shell.mode.status.text:
        assert shell.mode.working
        frames(shell, 1)
    assert ending in do(shell, "stop")
    assert words(shell, "run-output")[0].endswith("False")


def test_a_pasted_loop_is_a_program_and_java_gets_the_command_to_use():
    shell = opened()
    do(shell, "open_files", [("", b"import heapq\nheapq.heappush([], 1)\n")])
    assert not shell.platform.fake_editor.read_only
    for name in "", "Frog.java":
        assert "frogpond watch" in do(shell, "open_files", [(name, JAVA.encode())])
    assert "frogpond watch" in do(shell, "edit", JAVA)
    assert "frogpond watch" in do(shell, "run")
    assert shell.platform.fake_sandbox.requests == []
    shell.run("edit", f'"""\n{JAVA}"""')
    assert do(shell, "run").startswith("It ran to its end")


@pytest.mark.parametrize(("piece", "size"), [("knight", 5), ("1x0", 4), ("2x1,1x0", 4)])
def test_the_first_solver_jumps_as_the_piece_does(piece, size):
    shell = opened(f"#code?size={size}&piece={piece}")
    assert do(shell, "run").startswith("A tour")
    shell.run("new_board", size="5")
    assert do(shell, "run") == "A tour, in 154 steps."


def saved(source):
    finish((watch := watch_of(source)).job())
    return watch.saved()


@pytest.mark.parametrize("tab", ["#code", "#play", "#life", "#teach"])
def test_a_saved_run_opens_from_any_tab_runs_nothing_and_replaces_nothing(tab):
    shell = opened()
    shell.run("edit", "mine = 1")
    shell.follow(tab)
    editor = shell.platform.fake_editor
    assert "in 4 steps" in do(shell, "open_files", [("two.frogrun", saved(TWO_FILES))])
    assert do(shell, "travel.scrub", "2") == "Step 2, line 2 of marks.py: grid[1][1] becomes 7."
    assert (editor.text, editor.lit, editor.read_only) == (TWO_FILES["marks.py"], (2, False), True)
    shell.run("choose_file", "main.py")
    assert (editor.text, editor.lit[0]) == (TWO_FILES["main.py"], 0)
    do(shell, "step_forward")
    assert editor.lit[0] == 7
    do(shell, "run")
    assert not shows(shell, "chip")
    shell.run("close")
    assert (editor.text, shell.platform.fake_sandbox.requests) == ("mine = 1", [])
    assert len(shell.context.shelf.items("draft")) == 1


def test_a_damaged_run_leaves_the_draft_on_screen():
    shell = opened()
    for data in saved(TWO_FILES)[:-30], gzip.compress(b"x = 1"):
        assert "not a saved run" in do(shell, "open_files", [("a.frogrun", data)])
        assert shell.platform.fake_editor.text == first_text(PROGRAM)


def test_a_teacher_sees_a_students_run_and_returns_to_the_class():
    shell = opened("#teach?page=code")
    teaching, files = shell.mode, {"frog.py": submission("token_left")}
    pass_to_code(shell.context, StudentRun("Ada", files, landing()))
    assert settle(shell).mode.status.text.endswith("but its token is still there.")
    assert (shell.widgets()["opened-name"]["text"], shows(shell, "back-to-class")) == ("Ada", True)
    assert shell.platform.fake_editor.lit[1]
    shell.run("tab", "teach")
    assert (shell.mode, shell.context.shelf.items("draft")) == (teaching, [])


def test_the_assignment_is_marked_watched_or_run_whatever_else_is_called_solve():
    demo = '\nif __name__ == "__main__":\n    print("my demo")\n'
    shell = opened("#code?exercise=assignment")
    shell.run("edit", submission("helper_called_solve").partition("\nif __name__")[0] + demo)
    shell.platform.fake_sandbox.most_work = 2_000_000
    marks = do(shell, "run")
    assert marks.startswith("Score: 28 of 28")
    assert do(shell, "run_part", "solve").startswith("A tour")
    assert len(tokens(shell)) == 25
    do(shell, "run_part", "main")
    assert words(shell, "run-output") == ["0 my demo"]
    runs = len(shell.platform.fake_sandbox.requests)
    assert (do(shell, "run_part", "checks"), len(shell.platform.fake_sandbox.requests)) == (
        marks,
        runs,
    )


def test_a_failed_check_opens_its_run_and_run_then_repeats_it():
    shell = ran(submission("token_left"), "#code?exercise=assignment")
    check, failure = failures(shell.mode.runner.report)[0]
    assert "Watch this run" in words(shell, "code-report")[0]
    assert do(shell, "open_check", check.name) == failure.got
    assert shell.platform.fake_editor.lit == (failure.line, True)
    assert do(shell, "run") == failure.got
    shell.run("edit", submission("plain"))
    assert "token is still there" not in do(shell, "run")


def test_a_sound_search_that_failed_a_check_says_so_until_it_is_run_afresh():
    shell = ran(submission("never_uses_stack"), "#code?exercise=assignment")
    said = do(shell, "open_check", "SolveFrogField.backtracks")
    assert said.endswith("But it fails the check: It pushed nothing on your stack.")
    assert said.startswith(do(shell, "run"))
    assert "fails" not in shell.mode.status.text


def test_a_failed_check_shows_what_it_printed():
    source = first_text("assignment").replace("def x(self):", "def x(self):\n        print('x?')")
    shell = ran(source.replace("raise NotImplementedError", "pass", 1))
    assert "Printed x?" in words(shell, "code-report")[0]


def test_a_link_sets_the_piece_and_the_points_and_they_last():
    shell = opened("#code?exercise=assignment&piece=1x0&points=JumpsStack:10")
    assert shell.mode.draft.source == starter(piece_named("1x0"))
    shell.run("start_again")
    tap(shell, (2, 2))
    shell = opened(str(shell.link()), shell.platform.store)
    assert do(shell, "run").startswith("Score: 0 of 31")
    assert shell.mode.rubric.piece == piece_named("1x0")
    assert "No check or interface" in opened("#code?points=Frog:3").mode.status.text


def test_a_run_saved_from_java_opens_at_its_fault():
    shell = opened("#play")
    data = (DATA.parents[1] / "data/released/java-token-left.run").read_bytes()
    said, editor = do(shell, "open_files", [("frog.run", data)]), shell.platform.fake_editor
    assert f"line {editor.lit[0]}" in said
    assert said.endswith("but its token is still there.")
    assert ("class " in editor.text, shell.platform.fake_sandbox.requests) == (True, [])
