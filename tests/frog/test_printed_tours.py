"""Tours in the forms that real programs print."""

import contextlib
import json
import re
from itertools import pairwise

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from frogpond.errors import BadInput
from frogpond.frog.boards.pieces import KNIGHT, piece_named
from frogpond.frog.text.marking import Assignment, mark
from tests.truth import DATA, described, recorded

EXPECTED = recorded("printed-boards/expected.json")


def path_of(name):
    return [tuple(place) for place in EXPECTED[name]["path"]]


def sample(name):
    return (DATA / "printed-boards" / name).read_text()


TOUR, KNIGHTS_TOUR, HOPIDO = map(path_of, ("r-matrix.txt", "move-list.txt", "blank-holes.txt"))


def grid(path=TOUR, side=5, free="0", first=1, cell="{:>3}", separator=""):
    tokens = {place: token for token, place in enumerate(path, first)}
    lines = range(1, side + 1)
    return [separator.join(cell.format(tokens.get((r, c), free)) for c in lines) for r in lines]


def marked(lines, **asked):
    text = lines if isinstance(lines, str) else "\n".join(lines) + "\n"
    return mark(text.encode(), Assignment(**asked))


def path_in(lines, **asked):
    return described(marked(lines, **asked).position)[0]


@pytest.mark.parametrize("name", EXPECTED)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_the_recorded_cases(name, line_end):
    expected, text = EXPECTED[name], sample(name).replace("\n", line_end)
    if "error" in expected:
        with pytest.raises(BadInput, match=f"(?i){expected['error']}"):
            marked(text)
        return
    found = marked(text, piece=piece_named(expected.get("piece", "frog")))
    board = found.position.board
    assert (found.verdict, [board.rows, board.columns]) == (expected["verdict"], expected["size"])
    assert described(found.position)[0] == path_of(name)


def labelled(rows, form, labels):
    return [form.format(label=label, row=row) for label, row in zip(labels, rows, strict=True)]


SURROUNDINGS = {
    "rows from 0": lambda rows: labelled(rows, "{label} |{row}", "01234"),
    "ranks at the left": lambda rows: [*labelled(rows, "{label} {row}", "54321"), "   a b c d e"],
    "ranks on both sides": lambda rows: labelled(rows, "{label} |{row} | {label}", "54321"),
    "letters with colons": lambda rows: labelled(rows, "{label}:{row}", "abcde"),
    "letters at the right": lambda rows: labelled(rows, "{row}  {label}", "ABCDE"),
    "numbers above and below": lambda rows: ["  1  2  3  4  5", *rows, "  1  2  3  4  5"],
    "a student's number": lambda rows: ["20231234", *rows],
    "a long number and a name": lambda rows: ["Ann Rossi", "0000912345678", "", *rows, "100"],
    "what was typed": lambda rows: ["Size?", "5", "Start?", "3 3", *rows, "True"],
    "counts": lambda rows: ["Start: 3 3", *rows, "", "154 12 3", "0.013 seconds"],
    "the size": lambda rows: ["5 5", *rows],
    "the puzzle first": lambda rows: [*grid([]), "Solution:", *rows],
    "the puzzle as ones": lambda rows: [*grid([], free="1"), "", *rows],
    "the start first": lambda rows: [*grid(TOUR[:1], free="."), "", *rows],
    "each stage": lambda rows: [*grid(TOUR[:3]), "", *grid(TOUR[:6]), "-----", *rows],
    "printed twice": lambda rows: [*rows, *rows],
    "an empty line inside": lambda rows: [*rows[:3], "", *rows[3:]],
    "the moves first": lambda rows: [" -> ".join(map(str, TOUR)), *rows],
    "the moves first, one a line": lambda rows: [*(f"{r} {c}" for r, c in TOUR), *rows],
    "the moves first, as a list": lambda rows: [str([list(place) for place in TOUR]), *rows],
    "numbered moves first": lambda rows: [*(f"{n}: {at}" for n, at in enumerate(TOUR)), *rows],
    "a cleared screen": lambda rows: ["\x1b[2J\x1b[H" + rows[0], *rows[1:]],
}


@pytest.mark.parametrize("kind", SURROUNDINGS)
@pytest.mark.parametrize(("tokens", "free"), [(25, ""), (9, "."), (9, "0"), (9, "--")])
def test_what_surrounds_a_board_is_passed_over(kind, tokens, free):
    assert path_in(SURROUNDINGS[kind](grid(TOUR[:tokens], free=free))) == TOUR[:tokens]


@pytest.mark.parametrize("kind", SURROUNDINGS)
def test_and_a_wrong_board_stays_wrong(kind):
    swapped = [*TOUR[:11], TOUR[12], TOUR[11], *TOUR[13:]]
    with contextlib.suppress(BadInput):  # Beside its earlier stages it is a second grid.
        assert marked(SURROUNDINGS[kind](grid(swapped))).reason.startswith("Token 11 at")
        return
    assert kind in ("the start first", "each stage")


def chess(place):
    return f"{'abcdef'[place[1] - 1]}{7 - place[0]}"


PAIRS = list(pairwise(KNIGHTS_TOUR))
LISTS = {
    "arrows": " -> ".join(f"({r},{c})" for r, c in KNIGHTS_TOUR),
    "under a title": f"Board (6,6), from {KNIGHTS_TOUR[0]}:\nPath: {KNIGHTS_TOUR}\nDone.",
    "json": json.dumps({"path": KNIGHTS_TOUR}, indent=2),
    "from 0": " ".join(f"[{r - 1} {c - 1}]" for r, c in KNIGHTS_TOUR),
    "bare": " ".join(f"{r},{c}" for r, c in KNIGHTS_TOUR),
    "as Prolog does": str([f"{r}/{c}" for r, c in KNIGHTS_TOUR]).replace("'", ""),
    "with dashes": " -> ".join(f"{r}-{c}" for r, c in KNIGHTS_TOUR),
    "cells by number": str([6 * (r - 1) + c - 1 for r, c in KNIGHTS_TOUR]),
    "a flat grid": str(list(map(int, " ".join(grid(KNIGHTS_TOUR, 6)).split()))),
    "one a line": "\n".join(f"{r}, {c}" for r, c in KNIGHTS_TOUR),
    "objects": str([f"Coordinate(x={r}, y={c})" for r, c in KNIGHTS_TOUR]),
    "jump by jump": "\n".join(f"Move {n}: {a} to {b}" for n, (a, b) in enumerate(PAIRS, 1)),
    "chess, capitals": "->".join(map(chess, KNIGHTS_TOUR)).upper(),
    "chess, numbered": " ".join(f"{n}. N{chess(at)}" for n, at in enumerate(KNIGHTS_TOUR, 1)),
    "chess, in pairs": ", ".join(f"{chess(a)}-{chess(b)}" for a, b in PAIRS),
}


@pytest.mark.parametrize("kind", LISTS)
def test_a_list_of_moves(kind):
    found = marked(LISTS[kind], piece=KNIGHT)
    assert (found.verdict, described(found.position)[0]) == ("tour", KNIGHTS_TOUR)


def test_a_short_list_of_moves_takes_the_size_and_start_that_were_set():
    assert path_in("(3,3) -> (5,5)") == [(3, 3), (5, 5)]
    found = marked("(2,2) (4,4) (1,4)", size=(8, 8), start=(3, 3), tokens=3)
    assert found.as_asked
    assert "list of moves on a 8×8" in found.reason


def test_a_list_of_moves_can_be_illegal():
    assert "(3,3), which already holds token 1" in marked(str([*TOUR[:2], *TOUR[:1]])).reason
    assert "token 5 at (3,4) is not a jump" in marked(str(TOUR[:4] + TOUR[5:])).reason


@pytest.mark.parametrize("cell", ["{:>3}", "{:<3}", " {:^4}"])
@pytest.mark.parametrize("around", [[], ["None"], ["", "32"]])
def test_blanks_in_aligned_columns(cell, around):
    rows = [row.rstrip() for row in grid(HOPIDO, 6, "", cell=cell)]
    assert path_in([*around[::-1], *rows, *around]) == HOPIDO


@pytest.mark.parametrize("between", ["", "Solution:"])
def test_a_puzzle_with_blank_holes_before_its_solution(between):
    solution = grid(HOPIDO, 6, "")
    puzzle = [re.sub(r"[ \d]\d\b", " 0", row) for row in solution]
    assert path_in([*puzzle, between, *solution]) == HOPIDO


@pytest.mark.parametrize("cell", ["{:>3}", "{:<3}"])
@pytest.mark.parametrize("around", [[], ["10 10"], ["Found:", "1234"]])
def test_a_number_that_fills_its_column(cell, around):
    path = path_of("fused-100.txt")
    assert path_in("\n".join([*around, *grid(path, 10, cell=cell)]).strip()) == path
    swapped = [*path[:11], path[12], path[11], *path[13:]]
    assert marked(grid(swapped, 10, cell=cell)).reason.startswith("Token 11 at")


@pytest.mark.parametrize("sign", ["**", "*", "__", "`"])
def test_emphasis_in_markdown(sign):
    rows = grid(cell=f" {sign}{{}}{sign} ", separator="|")
    assert path_in([f"|{row}|" for row in rows]) == TOUR


def test_blank_rows_and_columns_are_counted():
    assert path_in(grid(TOUR[:9], free="")[1:], size=(5, 5)) == [(r - 1, c) for r, c in TOUR[:9]]


def test_a_row_of_one_number_may_be_the_tip_of_a_board():
    path = [(1, 1), (1, 4), (3, 2), (3, 5), (1, 3), (4, 3), (2, 1), (2, 4)]
    assert path_in(grid(path, free="")[:4]) == path


@pytest.mark.parametrize("between", [[], [""], ["Next:"], ["====="]])
def test_two_grids_are_refused(between):
    other = grid([(column, row) for row, column in TOUR])
    with pytest.raises(BadInput, match="holds 2 grids"):
        marked([*grid(), *between, *other])


def test_the_size_that_was_set_chooses_between_grids():
    assert path_in([*grid(HOPIDO, 6), "", *grid()], size=(5, 5)) == TOUR


@pytest.mark.parametrize("astray", [(1, 1), (4, 4)])
def test_of_a_token_that_is_there_twice_the_stray_one_is_blamed(astray):
    rows = grid(cell="{} ")
    found = marked([f" {row}".replace(f" {TOUR.index(astray) + 1} ", " 7 ") for row in rows])
    assert [found.position.board.place(cell) for cell in found.culprits] == [TOUR[6], astray]


def test_a_copy_in_the_place_of_an_earlier_token_is_blamed():
    found = marked([row.replace("  7", " 20") for row in grid()])
    assert [found.position.board.place(cell) for cell in found.culprits] == [TOUR[6]]
    assert "Token 7 is missing: (3,1) holds a second 20" in found.reason


@pytest.mark.parametrize(("tokens", "free"), [(25, ""), (15, "."), (15, "-1")])
@pytest.mark.parametrize("bad", [1, 11])
def test_a_grid_counted_from_0_with_a_bad_jump_keeps_its_start(tokens, free, bad):
    swapped = [*TOUR[:bad], TOUR[bad + 1], TOUR[bad], *TOUR[bad + 2 : tokens]]
    reason = marked(grid(swapped, free=free, first=0), start=TOUR[0]).reason
    assert reason.startswith(f"Token {bad - 1} at")
    assert reason.endswith("It is counted from 0.")


@pytest.mark.parametrize(
    "text",
    [
        *("1", "None", "100\n", "None\nNone\n", "5\n1\n1\n", "5 5\n1 1", "Searching\n...\nNo tour"),
        "MOVES = [(3, 0), (2, 2), (0, 3)]\n\ndef solve(size):\n    return [[0] * size]\n",
        "board = [[0] * 5 for _ in range(5)]\nprint(board)\n",
    ],
)
def test_what_is_no_board_is_refused(text):
    with pytest.raises(BadInput, match="not a board"):
        marked(text)


@pytest.mark.parametrize(
    ("text", "verdict", "size"),
    [
        ("1 2\n. .", "illegal", "2×2"),
        ("0\n0\n0\n1", "partial", "4×1"),
        ("My pond\n1 None None 2\nDone.", "partial", "1×4"),
        ("# pond\n0 #", "partial", "1×2"),
        ("None\n1\nNone", "partial", "3×1"),
        ("2 4\n1 3\nDone.", "illegal", "2×2"),
        ("4 1 3 2", "illegal", "1×4"),
        ("4 3\n0 0 0\n0 0 0\n0 0 1\n0 0 0", "partial", "4×3"),
        ("1 2 3 4\n" + ". . . .\n" * 6 + "1 . . 2", "partial", "7×4"),
        ("[[1, -1, -1, 2]]", "partial", "1×4"),
        ("......\n" * 3 + "\n" + "......\n" * 2 + ". . 2 . . 1", "partial", "6×6"),
    ],
)
def test_thin_and_sparse_boards_are_read_whole(text, verdict, size):
    assert (marked(text).verdict, marked(text).position.board.size) == (verdict, size)


def test_hopido_s_own_notation_is_explained():
    found = marked([". 0 0 . 0", "0 0 0 0 0", ". . 0 . ."])
    assert (found.position.board.pad_count, found.position.path) == (15, ())
    assert "Hopido" in found.note
    assert found.note in found.reason
    assert not marked(grid(TOUR[:9])).note


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"." * 200_000, "too many cells"), (b"1\n" * 30_000, "too many lines")],
    ids=["a long line", "many lines"],
)
def test_a_text_past_the_limits_is_refused(data, cause):
    with pytest.raises(BadInput, match=cause):
        mark(data, Assignment())


PIECES = [*'0123589.#,;:|()[]-_\t\n\n\n   xaA"\xa0\u0301\ufffd²٣', "(1,1)", "(1,4)", "b5", "None"]
SAMPLES = [sample(name) for name in EXPECTED]


@st.composite
def damaged_samples(draw):
    text = draw(st.sampled_from(SAMPLES))
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(st.sampled_from(PIECES)) + text[at + draw(st.integers(0, 20)) :]
    return text


@settings(max_examples=3 * settings().max_examples)
@given(
    st.lists(st.sampled_from(PIECES), max_size=60).map("".join) | damaged_samples(),
    st.sampled_from([{}, {"size": (5, 5), "start": (3, 3)}, {"size": (1, 1)}, {"piece": KNIGHT}]),
)
@example("\t\n\t\n8)\t\n9", {})
def test_only_bad_input_escapes(text, asked):
    with contextlib.suppress(BadInput):
        assert marked(text, **asked).reason
