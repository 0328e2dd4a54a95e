import io
import json

import pytest

from frogpond.cli.main import main
from tests.truth import DATA, is_tour, rectangle


@pytest.fixture
def run(capsys, monkeypatch):
    monkeypatch.chdir(DATA / "board-cases")

    def run(command, stdin=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        status = main(command.split())
        return status, *capsys.readouterr()

    return run


def test_what_solve_prints_check_accepts(run):
    status, grid, _ = run("solve 7x40 --start 3,4")
    assert (status, len(grid.splitlines())) == (0, 7)
    assert run("check - --size 7x40 --start 3,4", grid)[0] == 0


def test_solve_continues_a_file_and_takes_a_piece(run):
    answer = json.loads(run("solve - --json", "1 . . 2 .\n" + ". . . . .\n" * 4)[1])
    assert answer["path"][:2] == [[1, 1], [1, 4]]
    assert is_tour(answer["path"], rectangle(5, 5))
    answer = json.loads(run("solve 8 --piece knight --closed --json")[1])
    assert is_tour(answer["path"], rectangle(8, 8), "knight", closed=True)


@pytest.mark.parametrize(
    ("command", "status", "verdict"),
    [
        ("4", 1, "impossible"),
        ("30 --piece knight --seconds 0", 3, "undecided"),
        ("1", 0, "solvable"),
    ],
)
def test_the_exit_status_follows_the_verdict(run, command, status, verdict):
    actual, out, _ = run(f"solve {command} --json")
    assert (actual, json.loads(out)["verdict"]) == (status, verdict)


def test_check_gives_every_file_a_row(run):
    status, out, _ = run("check --json spaces.txt prose.txt missing.txt partial-dots.txt")
    rows = [json.loads(line) for line in out.splitlines()]
    assert status == 1
    assert [(row["verdict"], row["size"], row["ok"]) for row in rows] == [
        ("tour", [5, 5], True),
        ("illegal", None, False),
        ("illegal", None, False),
        ("partial", [5, 5], False),
    ]


@pytest.mark.parametrize(
    ("options", "tours"),
    [("", 12400), ("--start 3,3", 352), ("--closed", 48), ("--piece knight", 1728)],
)
def test_count(run, options, tours):
    assert json.loads(run(f"count 5 --json {options}")[1]) == {"tours": tours}
    assert f"{tours:,}" in run(f"count 5 {options}")[1]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("", "required"),
        ("solve 1001", "too big"),
        ("solve 0", "at least one"),
        ("solve 5 --start 9,9", "off the"),
        ("solve 5 --piece rook", "rook"),
        ("solve 5 --seconds nan", "--seconds"),
        ("solve nowhere.txt", "nowhere.txt"),
        ("solve bad-jump.txt", "not a jump"),
        ("solve pond.txt --start 1,1", "open water"),
        ("solve partial-dots.txt --start 2,2", "disagrees"),
        ("check short-row.txt", "Row 3"),
        ("check spaces.txt --tokens 0", "tokens"),
        ("count 12", "too big to count"),
    ],
)
def test_bad_input_is_one_line_and_status_two(run, command, cause):
    status, out, error = run(command)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert cause in error


def test_a_board_that_mixes_zeros_and_dots_says_how_it_was_read(run):
    mixed, note = "1 0 0 0 .\n" + "0 0 0 0 0\n" * 4, "Both 0 and . were read as free pads"
    assert note in json.loads(run("solve - --json", mixed)[1])["reason"]
    for command, first_word in (("solve -", "1"), ("count -", "552")):
        _, out, error = run(command, mixed)
        assert (out.split()[0], note in out, note in error) == (first_word, False, True)


def test_solve_gives_the_longest_path(run):
    status, grid, reason = run("solve 4 --start 1,1 --longest")
    assert (status, "at most 5 of the 16" in reason) == (0, True)
    assert run("check - --size 4 --start 1,1 --tokens 5", grid)[0] == 0
    found = json.loads(run("solve 4 --longest --json")[1])
    assert (len(found["path"]), found["most"], found["proved"]) == (8, 8, True)
    assert run("solve 2 --closed --longest")[0] == 1
    status, out, _ = run("solve 20 --piece camel --longest --seconds 0 --json")
    assert (status, json.loads(out)["proved"]) == (3, False)
