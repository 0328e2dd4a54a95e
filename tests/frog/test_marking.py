import pprint

import pytest
from hypothesis import given

from frogpond.errors import BadInput
from frogpond.frog.text.grid_writer import format_path
from frogpond.frog.text.marking import Assignment, mark
from tests.ponds import positions
from tests.truth import DATA, described, recorded

EXPECTED = recorded("board-cases/expected.json")
TOUR = [tuple(place) for place in EXPECTED["spaces.txt"]["path"]]
GRID = [[TOUR.index((row, column)) + 1 for column in range(1, 6)] for row in range(1, 6)]
ANYTHING = Assignment()


def written(separator=" ", cell=str, before="", after="", grid=GRID):
    return "\n".join(before + separator.join(map(cell, row)) + after for row in grid) + "\n"


def sample(name):
    return (DATA / "board-cases" / name).read_bytes()


@pytest.mark.parametrize("name", EXPECTED)
def test_the_recorded_cases(name):
    expected = EXPECTED[name]
    if "error" in expected:
        with pytest.raises(BadInput, match=f"(?i){expected['error']}"):
            mark(sample(name), ANYTHING)
        return
    marked = mark(sample(name), ANYTHING)
    board = marked.position.board
    assert marked.verdict == expected["verdict"]
    assert all(f"oken {token} " in marked.reason for token in expected.get("names", ()))
    if "path" in expected:
        assert [board.rows, board.columns] == expected["size"]
        assert [list(place) for place in described(marked.position)[0]] == expected["path"]


WAYS_TO_WRITE = {
    "trailing commas": written(",", after=","),
    "trailing tabs": written("\t", after="\t"),
    "indented by a tab": written(before="\t"),
    "comma and space": written(", "),
    "quoted": written(",", '"{}"'.format),
    "excel hint": "sep=;\n" + written(";"),
    "decimal commas": written(";", "{},0".format),
    "savetxt": written(cell="{:.18e}".format),
    "zero padded": written(cell="{:02}".format),
    "no-break spaces": written("\xa0"),
    "a list a line": written(", ", before="[", after="]"),
    "pprint": "board = " + pprint.pformat(GRID, width=30),
    "numpy": "[" + written(before=" [", after="]").strip() + "]",
    "java": "int[][] f = {\n" + written(", ", before="{", after="},") + "};",
    "bracketed cells": written("", "[{:2}]".format),
    "markdown": "|a|b|c|d|e|\n|---|---|---|---|---|\n" + written("|", before="|", after="|"),
    "unicode box": "\n┌──┬──┐\n" + written("│", before="│", after="│") + "└──┴──┘",
    "code fence": "```text\n" + written() + "```",
    "title and footer": "Solution from (1,1), size 5\n\n" + written() + "\nFound in 154 steps.",
    "hash title": "# my solution\n" + written(),
    "size first": "5\n" + written(),
    "double spaced": written(after="\n"),
    "row labels": "".join(f"Row {n}: " + written(grid=[row]) for n, row in enumerate(GRID, 1)),
    "pandas": ",0,1,2,3,4\n" + written(",", grid=[[n, *row] for n, row in enumerate(GRID)]),
    "numbered": "  1 2 3 4 5\n" + written(grid=[[n, *row] for n, row in enumerate(GRID, 1)]),
    "margins": ",,,,,\n" + written(",", before=",") + ",,,,,\n",
    "terminal colours": written(cell="\x1b[32m{}\x1b[0m".format),
    "old mac": written().replace("\n", "\r"),
}


@pytest.mark.parametrize("way", WAYS_TO_WRITE)
@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_other_ways_people_write_a_tour(way, codec):
    marked = mark(WAYS_TO_WRITE[way].encode(codec), ANYTHING)
    assert (marked.verdict, described(marked.position)[0]) == ("tour", TOUR)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (written().replace("22", "2z").encode(), "Row 1 has “2z”"),
        (written().replace("16", "?").encode(), "Row 3 has “\\?”"),
        (written().replace(" 9", " 9 9").encode(), "Row 5 is longer"),
        (sample("spreadsheet.csv") + b",,,,\r\n", "Row 6 is blank"),
        (b"PK\x03\x04....", "workbook"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "not a text file"),
        (b". " * 31, "30×30"),
        (b"1 " * 500_000, "too big"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_names_its_cause(data, cause):
    with pytest.raises(BadInput, match=cause):
        mark(data, ANYTHING, limit=30)


def test_a_lone_zero_is_explained():
    assert "counted from 0" in mark(sample("from-zero.txt"), ANYTHING).reason
    assert "last cell" in mark(sample("last-cell-empty.txt"), ANYTHING).reason


def test_cells_numbered_in_reading_order_are_not_taken_for_labels():
    in_order = [[5 * row + n for n in range(1, 6)] for row in range(5)]
    marked = mark(written(grid=in_order).encode(), ANYTHING)
    assert (marked.verdict, marked.position.board.size) == ("illegal", "5×5")


@pytest.mark.parametrize(
    ("name", "asked", "good"),
    [
        ("spaces.txt", Assignment(size=(5, 5), start=(1, 1)), True),
        ("spaces.txt", Assignment(size=(6, 6)), False),
        ("spaces.txt", Assignment(start=(2, 2)), False),
        ("spaces.txt", Assignment(tokens=9), False),
        ("partial-dots.txt", Assignment(), False),
        ("partial-dots.txt", Assignment(tokens=9), True),
        ("last-cell-empty.txt", Assignment(tokens=24), True),
        ("bad-jump.txt", Assignment(tokens=6), False),
    ],
)
def test_marking_against_what_was_set(name, asked, good):
    assert mark(sample(name), asked).as_asked == good


@given(positions(min_tokens=0, max_tokens=18))
def test_what_is_written_reads_back(position):
    text = format_path(position.board, position.path)
    marked = mark(text.encode(), Assignment(position.board.piece))
    assert described(marked.position)[:2] == described(position)[:2]


def searched(start):
    """Every path that plain backtracking tries on 5×5, ending with its tour."""
    jumps = [(0, 3), (2, 2), (3, 0), (2, -2), (0, -3), (-2, -2), (-3, 0), (-2, 2)]
    waiting = [[start]]
    while waiting:
        yield (path := waiting.pop())
        if len(path) == 25:
            return
        onward = [(path[-1][0] + down, path[-1][1] + across) for down, across in jumps[::-1]]
        waiting += [[*path, to] for to in onward if {*to} <= {1, 2, 3, 4, 5} and to not in path]


def board_of(path, free="0", first=1):
    tokens = {place: token for token, place in enumerate(path, first)}
    grid = [[tokens.get((row, column), free) for column in range(1, 6)] for row in range(1, 6)]
    return written(cell="{:>2}".format, grid=grid)


SEARCH = list(searched((1, 1)))
PROGRESS = {
    "deepest so far": [next(path for path in SEARCH if len(path) == n) for n in range(1, 25)],
    "nearly there": [path for path in SEARCH if len(path) in (23, 24)][:40],
    "every step": SEARCH[-202:-1],
}
STYLES = {
    "zeros": lambda path: "So far:\n" + board_of(path),
    "dots": lambda path: board_of(path, "."),
    "from 0": lambda path: f"Depth {len(path)}\n" + board_of(path, "-1", 0),
}
FROM_THE_CORNER = Assignment(size=(5, 5), start=(1, 1))


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("shown", PROGRESS)
def test_progress_before_a_tour_is_passed_over(shown, style):
    text = "\n".join(map(STYLES[style], [*PROGRESS[shown], SEARCH[-1]]))
    marked = mark(text.encode(), FROM_THE_CORNER)
    assert (marked.as_asked, described(marked.position)[0]) == (True, SEARCH[-1])


@pytest.mark.parametrize("shown", PROGRESS)
def test_progress_does_not_hide_a_wrong_result(shown):
    tour = SEARCH[-1]
    wrong = [*tour[:11], tour[12], tour[11], *tour[13:]]
    text = "\n".join(map(STYLES["zeros"], [*PROGRESS[shown], wrong]))
    assert mark(text.encode(), FROM_THE_CORNER).reason.startswith("Token 11 at")


def test_two_results_after_progress_are_still_two():
    mirrored = [(column, row) for row, column in SEARCH[-1]]
    text = "\n".join(map(board_of, [*PROGRESS["deepest so far"], mirrored, SEARCH[-1]]))
    with pytest.raises(BadInput, match="holds 2 grids"):
        mark(text.encode(), FROM_THE_CORNER)
