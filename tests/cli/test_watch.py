import io
import json
import time

import pytest

from frogpond.cli.main import main
from frogpond.course.watching.watch import reopened
from frogpond.jobs import finish
from tests.code.helpers import program, submission
from tests.code.right_programs import RIGHT
from tests.code.shapes import SEARCHES
from tests.code.solvers import HONEST
from tests.code.test_logs import log_of

SOLVER = HONEST["recursive"]
STUCK = "def solve(field, stack, start):\n    field.put_token(start, 1)\n    while True: {}\n"


@pytest.fixture
def watch(tmp_path, capsys):
    def run(text, *options, name="solver.py"):
        (tmp_path / name).write_text(text)
        status = main(["watch", str(tmp_path / name), *options])
        out, err = capsys.readouterr()
        return status, json.loads(out) if out and "--json" in options else out + err

    return run


def test_verdicts_and_exit_statuses(watch):
    tour = {"verdict": "tour", "steps": 1335, "reason": "A tour, in 1,335 steps."}
    tour |= {"board": "field", "first_tour": 1335}
    assert watch(SOLVER + "print('noise')", "6", "--json") == (0, tour)
    assert watch(log_of(6), "6", "--json", name="out.txt") == (0, tour | {"board": None})
    status, answer = watch(SOLVER, "4", "--start", "1,2", "--json")
    assert (status, answer["verdict"]) == (0, "impossible")
    status, answer = watch("push 2,2", "--start", "1,1", "--json", name="out.log")
    assert (status, answer["fault"], answer["line"]) == (1, "illegal-jump", 1)


def test_a_fault_is_shown_with_its_line_its_variables_and_the_board(watch):
    status, text = watch(SOLVER.replace("field.remove_token(here)", "print('\\x1b[2Jback')"))
    assert status == 1
    for part in ("Step 18, line 24: you went back", "24 | return False", "token = 18", " 18 "):
        assert part in text
    assert "\x1b" not in text


def test_an_endless_loop_is_stopped_by_its_work_and_found(watch):
    status, answer = watch(STUCK.format("pass"), "--work", "300,000", "--json")
    assert (status, answer["verdict"]) == (3, "unfinished")
    assert "300,000 rounds of loops and calls. It was on line 3" in answer["reason"]


@pytest.mark.parametrize("name", ["rectangle", "restarts-by-slices"])
def test_a_numpy_array_is_a_board_like_any_other(watch, name):
    lists = "[[0] * COLUMNS for _ in range(ROWS)]"
    source = "import numpy\n" + RIGHT[name].replace(lists, "numpy.zeros((ROWS, COLUMNS))")
    source = source.replace("for row in board: row[:] = [0] * 5", "board.fill(0)")
    status, answer = watch(source, "--json")
    assert (status, answer["board"]) == (0, "board")
    assert answer["first_tour"] == watch(RIGHT[name], "--json")[1]["first_tour"]


def test_each_write_to_a_numpy_array_is_a_step(watch):
    source = SEARCHES["grid-that-is-only-shown"][1]
    array = source.replace('[["."] * 3 for _ in range(3)]', 'numpy.full((3, 3), ".")')
    assert watch("import numpy" + array, "--json") == watch(source, "--json")


def test_the_clock_is_a_backstop_and_says_so(watch):
    status, text = watch(STUCK.format("sum(range(10**12))"), "--seconds", "0.05")
    assert (status, text[:33]) == (3, "The clock stopped it after 0.05 s")


def test_any_program_is_run_with_the_commands_input(watch, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"5\r\n")))
    status, answer = watch(program("knight-from-zero"), "--json")
    assert (status, answer["verdict"], answer["board"]) == (0, "tour", "order")


def test_another_board_can_be_chosen_and_a_wrong_name_is_told_the_right_ones(watch):
    maze = program("maze-visited")
    assert "Watched: route (--board takes visited)" in watch(maze)[1]
    assert watch(maze, "--board", "visited", "--json")[1]["board"] == "visited"
    status, text = watch(maze, "--board", "maze")
    assert (status, "“route” and “visited”" in text) == (2, True)


def test_a_submission_in_a_folder_is_blamed_in_its_own_file(tmp_path, capsys):
    parts, solver = submission("token_left").split("JUMPS =")
    (tmp_path / "parts.py").write_text(parts)
    (tmp_path / "frog.py").write_text(f"from parts import *\nJUMPS ={solver}")
    assert main(["watch", str(tmp_path), "--json"]) == 1
    answer = json.loads(capsys.readouterr().out)
    assert (answer["fault"], answer["file"], answer["line"]) == ("left-behind", "frog.py", 27)
    assert "line 27 of frog.py" in answer["reason"]


def test_a_saved_run_opens_as_it_was_and_replaces_nothing(watch, tmp_path):
    file, source = tmp_path / "run.frogrun", program("sudoku-no-undo")
    _, answer = watch(source, "--save", str(file), "--json")
    assert finish(reopened(file.read_bytes(), time.perf_counter).job()).reason == answer["reason"]
    assert "exists" in watch(source, "--save", str(file))[1]
    assert watch(source, "--save", str(tmp_path / "solver.py"), "--force")[0] == 2


def test_careless_code_ends_in_a_clear_message(watch):
    assert "prints without end" in watch(STUCK.format("print('croak' * 99)"))[1]
    assert "512 MB" in watch(STUCK.format("kept = [0] * 10**9"))[1]
    assert watch(STUCK.format("__import__('os')._exit(0)"), "--json")[1]["fault"] == "error"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["5x6"], "square"),
        (["31"], "too big"),
        (["--start", "9,9"], "off"),
        (["--seconds=-1"], "0 or"),
    ],
)
def test_bad_options_name_their_cause(watch, options, cause):
    status, text = watch(SOLVER, *options)
    assert (status, text.count("\n")) == (2, 1)
    assert cause in text
