"""Programs that know nothing of us: their state is found, and only a proved mistake is named."""

import contextlib
import gzip
import io
import json
import time

import pytest

from frogpond.course.python.inside import tape
from frogpond.course.watching.watch import reopened
from frogpond.errors import BadInput
from frogpond.frog.boards.board import Board
from frogpond.frog.boards.pieces import piece_named
from frogpond.frog.boards.position import Position
from frogpond.jobs import finish
from tests.code.helpers import DATA, InProcess, line_of, program, watch_of, watched
from tests.code.right_programs import RIGHT
from tests.code.shapes import NEEDS_NO_UNDO, SEARCHES, TOURS, UNUSUAL_PYTHON
from tests.code.solvers import HONEST

EXPECTED = json.loads((DATA / "programs" / "expected.json").read_bytes())


def without_undo(source):
    lines = source.split("\n")
    return "\n".join(
        line[: len(line) - len(line.lstrip())] + "pass" if "# undo" in line else line
        for line in lines
    )


def printed_plainly(source):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        exec(compile(source, "plain", "exec"), {"__name__": "__main__"})
    return output.getvalue()


@pytest.mark.parametrize("name", EXPECTED)
def test_each_case_gets_its_expected_result(name):
    expected, is_log = EXPECTED[name], name.endswith(".log")
    source = (DATA / "programs" / name).read_text() if is_log else program(name[:-3])
    size = int(expected.get("arguments", 5))
    sandbox = InProcess(50_000 if expected["verdict"] == "unfinished" else 2_000_000)
    options = {"kind": "log" if is_log else None, "input": expected.get("input", "")}
    outcome = watched(source, size, sandbox=sandbox, **options)[0]._asdict()
    facts = expected.keys() & {"verdict", "fault", "line", "board", "steps"}
    assert {fact: outcome[fact] for fact in facts} == {fact: expected[fact] for fact in facts}


def test_a_tour_that_was_taken_apart_is_told_with_its_step_and_line():
    source = program("tour-undone")
    outcome, _ = watched(source, 6, work=50_000)
    line = line_of(source, "remove_token")
    assert outcome.first_tour == 35
    assert outcome.reason.endswith(f"at step 35, and took it apart at step 36, line {line}.")


@pytest.mark.parametrize("name", SEARCHES)
def test_each_shape_is_found_unaccused_and_its_missing_undo_is_named(name):
    board, source = SEARCHES[name]
    outcome, story = watched(source)
    assert (outcome.verdict, outcome.board) == ("finished", board), outcome.reason
    assert "".join(story.output) == printed_plainly(source)
    outcome, _ = watched(without_undo(source))
    assert (outcome.fault, outcome.line) == ("left-behind", line_of(source, "# do"))


@pytest.mark.parametrize("name", NEEDS_NO_UNDO)
def test_what_is_rightly_never_undone_is_not_accused(name):
    assert watched(NEEDS_NO_UNDO[name], sandbox=InProcess(100_000))[0].verdict == "finished"


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_program_prints_what_it_always_did_and_is_not_accused(name):
    outcome, story = watched(RIGHT[name], sandbox=InProcess(30_000))
    assert outcome.verdict in ("finished", "tour", "impossible"), outcome.reason
    assert "".join(story.output) == printed_plainly(RIGHT[name])


def test_a_flat_list_is_given_the_width_that_fits_its_jumps():
    board = watched(RIGHT["flat-rectangle"])[1].board
    assert (board.rows, board.columns, board.piece.name) == (4, 9, "knight")


def test_a_slip_in_the_table_of_jumps_is_not_taken_for_another_piece():
    outcome, _ = watched(TOURS["flat"].replace("(2, -2),", "(2, -1),"))
    assert outcome.fault == "illegal-jump"


def test_a_tour_that_lacks_a_jump_is_told_that_it_gave_up():
    source = RIGHT["rectangle"].replace("(1, -2), ", "")
    assert watched(source)[0].fault == "gave-up"


def test_a_missing_undo_in_a_loop_is_named_at_the_step_before_the_next_push():
    outcome, story = watched(without_undo(SEARCHES["loop-with-a-stack-and-flags"][1]))
    assert story.cells.at(outcome.see_step) == {0: 0}
    assert story.cells.at(outcome.see_step + 1) == {0: 0, 1: 3}


def test_an_undo_that_changes_nothing_printed_is_not_missed():
    source = without_undo(SEARCHES["a-count-of-the-answers"][1])
    assert watched(source.replace("print(count)", "print(count > 0)"))[0].fault is None


@pytest.mark.parametrize("name", TOURS)
def test_a_tour_is_put_on_our_board_however_it_is_kept(name):
    outcome, story = watched(TOURS[name])
    assert (outcome.verdict, outcome.first_tour, story.board) == ("tour", 154, Board(5, 5))
    assert outcome.path == watched(program("frog-grid"))[0].path
    if "# undo" in TOURS[name]:
        assert watched(without_undo(TOURS[name]))[0].fault == "left-behind"


def test_a_piece_that_is_told_is_held_to():
    watch = watch_of(program("frog-grid"), piece_is_told=True)
    knight = Position(Board(5, 5, piece=piece_named("knight")), (0,))
    watch.setup = watch.setup._replace(start=knight)
    assert finish(watch.job()).fault == "illegal-jump"


def test_rewriting_changes_no_meaning():
    outcome, story = watched(UNUSUAL_PYTHON)
    assert outcome.verdict == "finished", outcome.reason
    assert "".join(story.output) == printed_plainly(UNUSUAL_PYTHON)


def test_the_cells_at_any_step_are_those_that_the_program_had():
    source = program("sudoku").replace(
        "        if complete", "        print(sum(grid, []))\n        if complete"
    )
    _, story = watched(source)
    seen = story.printed_by(900, 300)
    assert len(seen) == 300
    for step, printed in seen:
        assert list(story.cells.at(step).values()) == json.loads(printed)
    assert story.cells.table(story.steps)[0] == list("534678912")


def test_a_search_on_copies_has_its_calls_and_their_results():
    _, story = watched("def f(n):\n    return n if n < 2 else f(n - 1) + f(n - 2)\nf(3)")
    calls = [(move[1], story.results[step]) for step, move in enumerate(story.log) if step and move]
    assert calls == [("f(3)", "2"), ("f(2)", "1"), ("f(1)", "1"), ("f(0)", "0"), ("f(1)", "1")]


def test_input_is_asked_for_and_luck_and_the_clock_are_the_same_next_time():
    source = (
        "import random, time\nrandom.seed()\n"
        "print(random.random(), random.Random().random(), time.time())\n"
        "print(input('Name? ') + input('Age? '))"
    )
    first, story = watched(source, input="Ada\n", input_is_all=False)
    assert (first.verdict, first.line, first.prompt) == ("needs-input", 4, "Name? Age? ")
    _, again = watched(source, input="Ada\n36\n", input_is_all=False)
    assert again.output == [story.output[0] + "Ada36\n"]


def test_sleeping_moves_the_programs_clock_and_takes_no_time():
    source = "import time\nwhile time.time() < 3600: time.sleep(60)\nprint(round(time.time()))"
    assert watched(source)[1].output == ["3600\n"]


def test_code_that_catches_everything_still_runs_out_of_work():
    source = "while True:\n    try:\n        while True: pass\n    except BaseException: pass"
    assert watched(source, work=5000)[0].verdict == "unfinished"


def test_a_late_fault_still_has_its_variables(monkeypatch):
    monkeypatch.setattr(tape, "DETAILED_EVENTS", 300)
    monkeypatch.setattr(tape, "QUIET_BEATS", 2)
    source = HONEST["recursive"].replace("token + 1", "token + 1 + (token == 35)")
    outcome, story = watched(source, 6, work=60_000)
    assert outcome.steps not in story.details
    assert (outcome.fault, outcome.detail.variables["token"]) == ("wrong-token", "37")


def test_a_run_saved_by_version_1_opens_whole_and_on_another_board():
    data = (DATA / "maze.frogrun").read_bytes()
    watch = reopened(data, time.perf_counter)
    assert finish(watch.job())[:2] == ("finished", 19)
    assert watch.program.files == {"maze.py": program("maze-visited")}
    assert watch.story.cells.table(19)[0][-1] == "(4,4)"
    assert finish(reopened(data, time.perf_counter, "visited").job()).board == "visited"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b'"version": 1', b'"version": 2', "later release"),
        (b'"script"', b'"shell"', "damaged"),
        (b"[5, 5]", b"[5, 5000000]", "damaged"),
        (b'"files": {', b'"files": {"a": 1, ', "damaged"),
        (b"{", b"", "damaged"),
    ],
)
def test_a_damaged_saved_run_is_refused(old, new, cause):
    text = gzip.decompress((DATA / "maze.frogrun").read_bytes())
    with pytest.raises(BadInput, match=cause):
        reopened(gzip.compress(text.replace(old, new, 1)), time.perf_counter)
