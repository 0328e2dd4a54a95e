import json
import re
from itertools import islice
from math import isqrt

import pytest

from frogpond import solutions
from frogpond.problems.sudoku.problem import Sudoku
from frogpond.problems.sudoku.strategies import tightest_blank
from frogpond.problems.sudoku.subject import PUZZLES, SudokuSubject
from tests.truth import DATA, recorded

LINE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SMALL = "1..4.........32."
SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
TYPED = recorded("typed-sudokus/expected.json")


def digits(line):
    return [int(sign) for sign in line.replace(".", "0")]


def rows(line):
    side = isqrt(len(line))
    return [line[at : at + side] for at in range(0, len(line), side)]


def table(line, between, blank=".", edge=""):
    return [edge + between.join(s.replace(".", blank) for s in row) + edge for row in rows(line)]


def ruled(line, rule, wall="|"):
    box, lines = isqrt(isqrt(len(line))), []
    for number, row in enumerate(rows(line)):
        groups = [" ".join(row[at : at + box]) for at in range(0, len(row), box)]
        lines += [rule] * (not number % box) + [f"{wall} {f' {wall} '.join(groups)} {wall}"]
    return [*lines, rule]


def source(line, opening, row, between, closing, blank="0"):
    return [opening + between.join(map(row.format, table(line, ", ", blank))) + closing]


FORMS = {
    "one line": lambda g: [g],
    "zeros": lambda g: [g.replace(".", "0")],
    "dashes": lambda g: rows(g.replace(".", "-")),
    "underscores": lambda g: table(g, " ", "_"),
    "x": lambda g: rows(g.replace(".", "x")),
    "a word processor's ellipses": lambda g: [g.replace("...", "…")],
    "a rating after it": lambda g: [f"{g}  ED=7.2/1.2/1.2"],
    "a name before it": lambda g: [f"Puzzle 12: {g}"],
    "a title": lambda g: ["Grid 01", *rows(g.replace(".", "0"))],
    "comments": lambda g: ["#A someone", "#D 2024", "[Puzzle]", *rows(g)],
    "slashes": lambda g: ["/".join(rows(g))],
    "empty lines": lambda g: ["", *(f"  {row}  \n" for row in rows(g))],
    "ruled": lambda g: ruled(g, "+-------+-------+-------+"),
    "ruled with dots": lambda g: ruled(g, ".-------.-------.-------."),
    "ruled, with dashes for blanks": lambda g: ruled(g.replace(".", "-"), "-" * 25),
    "box drawing": lambda g: ruled(g, "├───────┼───────┼───────┤", "│"),
    "csv": lambda g: table(g, ",", ""),
    "csv with zeros and margins": lambda g: [",,,,,", *table(g, ",", "0", ",")],
    "semicolons and quotes": lambda g: table(g, '";"', "", '"'),
    "floats": lambda g: [",".join(f"{d}.0" for d in digits(row)) for row in rows(g)],
    "a spreadsheet's cells": lambda g: table(g, "\t", ""),
    "markdown": lambda g: ["|---|---|---|---|", *table(g, " | ", " ", "|")],
    "None": lambda g: [str([d or None for d in digits(row)]) for row in rows(g)],
    "json": lambda g: [json.dumps(list(map(digits, rows(g))))],
    "python": lambda g: ["board = [", *(f"    {digits(row)}," for row in rows(g)), "]"],
    "python, from the first line": lambda g: [f"grid = {list(map(digits, rows(g)))}"],
    "python, with None": lambda g: source(g, "grid = [\n", "[{}]", ",\n", "\n]", "None"),
    "numpy": lambda g: source(g, "a = np.array([", "[{}]", ",\n", "], dtype=int)"),
    "java": lambda g: source(g, "int[][] a = new int[][]{", "{{{}}}", ", // row\n", "};"),
    "rust": lambda g: source(g, "let a: Vec<Vec<u8>> = vec![", "vec![{}]", ",\n", "];"),
    "HoDoKu": lambda g: [f":0000:x:{g.replace('4', '+4')}:512 734::"],
    "bold givens": lambda g: [re.sub(r"\d", r"**\g<0>**", r) for r in table(g, " | ", " ", "|")],
    "a number above and a size below": lambda g: ["12", *rows(g), "9x9"],
    "twice": lambda g: [*rows(g), "", *rows(g)],
    "pencil marks in a frame": lambda g: [
        row.replace(".", "123") for row in ruled(g, "*--------------*")
    ],
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("line", [LINE, SMALL])
def test_the_usual_forms_give_the_same_grid(form, line):
    assert Sudoku("\ufeff" + "\r\n".join(FORMS[form](line))).grid == digits(line)


@pytest.mark.parametrize("name", TYPED)
def test_the_recorded_cases(name):
    expected, text = TYPED[name], (DATA / "typed-sudokus" / name).read_text()
    if "error" in expected:
        with pytest.raises(ValueError, match=expected["error"]):
            Sudoku(text)
    else:
        assert Sudoku(text).grid == digits(expected["cells"])


@pytest.mark.parametrize("date", ["2024-01-05", "05/01/2024", "5.01.2024", "2024-01-05 10:30"])
@pytest.mark.parametrize("form", ["x", "csv", "ruled", "dashes", "one line"])
def test_a_date_above_the_grid_is_passed_over(date, form):
    assert Sudoku("\n".join([date, *FORMS[form](LINE)])).grid == digits(LINE)


def test_a_row_that_looks_like_a_date_is_a_row():
    line = "24.6.1983" + "." * 72
    assert Sudoku("\n".join(rows(line))).grid == digits(line)


@pytest.mark.parametrize("form", ["one line", "a title", "csv", "ruled"])
@pytest.mark.parametrize("grids", [(LINE, SOLVED), (SOLVED, LINE)])
def test_a_solution_beside_its_puzzle_is_passed_over(form, grids):
    assert Sudoku("\n".join(row for g in grids for row in FORMS[form](g))).grid == digits(LINE)


def test_empty_rows_under_a_table_are_no_second_grid():
    assert Sudoku("\n".join([*table(LINE, ",", ""), *["," * 8] * 9])).grid == digits(LINE)


def test_sixteen_signs_of_a_longer_line_are_no_grid():
    assert Sudoku(f"{LINE[:16]} {LINE[16:]}").grid == digits(LINE)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "has 0"),
        (LINE[:-1], "has 80"),
        ("\n".join(rows(LINE)[:8]), "has 72"),
        ("\n".join([LINE[:8], LINE[8:18], *rows(LINE)[2:]]), "row 1 has 8"),
        (f"{LINE}\n{LINE[::-1]}", "2 grids"),
        ("\n".join(rows(LINE.replace("9", "k", 1))), "Row 2 has “k”"),
        ("\n".join(table(LINE, ",")).replace("9", "#N/A", 1), "Row 2 has “#NA”"),
        ("\n".join(table(LINE, ",")).replace("9", "12", 1), "Row 2 has “12”"),
        (f"{LINE}\n{SOLVED[::-1]}", "2 grids"),
        ("\n".join(["1", *rows(LINE), "2", *rows(LINE[::-1])]), "2 grids"),
        ("\n".join(["Grid 01", *rows(LINE.replace("195", "l9S"))]), "Row 2 has “l”"),
        (LINE.replace("195", "l9S"), "Row 2 has “l”"),
        ("\n".join(["2024-01-05", LINE[:8], *rows(LINE)[1:]]), "row 1 has 8"),
        (SMALL.replace("4", "5"), "from 1 to 4"),
        ("1" * 30_000, "over 20,000"),
        ("5" + LINE[1:8] + "5" + LINE[9:], r"\(1,1\) and \(1,9\) both hold 5, in one row"),
        ("1...........1...", r"\(1,1\) and \(4,1\) both hold 1, in one column"),
        ("1....1..........", r"\(1,1\) and \(2,2\) both hold 1, in one box"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        Sudoku(text)


def is_complete(grid):
    side = isqrt(len(grid))
    box, places = isqrt(side), [divmod(cell, side) for cell in range(len(grid))]
    units = (lambda r, c: r, lambda r, c: c, lambda r, c: (r // box, c // box))
    return all(grid) and all(
        len({(unit(*place), digit) for place, digit in zip(places, grid, strict=True)}) == len(grid)
        for unit in units
    )


def test_a_solution_is_the_digits_of_the_blanks_in_reading_order():
    (found,) = solutions(Sudoku(LINE))
    blanks = iter(found)
    assert is_complete([digit or next(blanks) for digit in digits(LINE)])


def test_there_are_288_grids_of_4_by_4_and_they_come_in_order():
    found = list(solutions(Sudoku("." * 16)))
    assert (len(found), found == sorted(found), all(map(is_complete, found))) == (288, True, True)


def test_a_full_grid_is_solved_and_one_with_no_way_on_is_not():
    assert list(solutions(Sudoku("1234341221434321"))) == [[]]
    assert list(solutions(Sudoku(".23.4...1......."))) == []


def test_a_blank_with_no_possible_digit_is_named():
    assert "No digit fits (1,4)" in SudokuSubject.read({"grid": "12.....3...4...."}).opening()
    assert "No digit" not in SudokuSubject.read({"grid": LINE}).opening()


@pytest.mark.parametrize("puzzle", PUZZLES.values())
def test_each_of_our_puzzles_has_exactly_one_solution(puzzle):
    sudoku = Sudoku(puzzle, tightest_blank)
    assert [is_complete(sudoku.grid) for _ in islice(solutions(sudoku), 2)] == [True]
    assert Sudoku(str(sudoku)).grid == digits(puzzle)


def test_python_may_give_rows_of_numbers_and_nothing_else_is_a_type_error():
    sudoku = Sudoku([[1, 0, 0, 0], [0, 0, 2, 0], [0, 0, 0, 0], [0, 3, 0, 0]])
    assert repr(sudoku) == "Sudoku('1.....2......3..')"
    for wrong in (5, None):
        with pytest.raises(ValueError, match="81 cells"):
            Sudoku(wrong)
