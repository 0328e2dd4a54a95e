"""A file gives the same result in any Unicode encoding. In another, only a title is let by."""

import pytest

from frogpond.decoding import decode
from frogpond.errors import BadInput
from frogpond.frog.text.marking import Assignment, mark
from frogpond.jobs import finish
from frogpond.life.formats import read_file
from frogpond.problems.sudoku.problem import Sudoku
from tests.truth import described, recorded

TOUR = [tuple(place) for place in recorded("board-cases/expected.json")["spaces.txt"]["path"]]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
SUDOKU = ["1..4", "....", "...1", ".32."]


def rows(tokens=25, free="."):
    numbers = {place: str(token) for token, place in enumerate(TOUR[:tokens], 1)}
    return [[numbers.get((row, column), free) for column in range(1, 6)] for row in range(1, 6)]


def path_in(data):
    return described(mark(data, Assignment()).position)[0]


def assert_reads(text, codec, path):
    if codec in UNICODE:
        assert path_in(text.encode(codec)) == path
    else:
        with pytest.raises(BadInput, match=r"another encoding.*UTF-8"):
            path_in(text.encode(codec))


@pytest.mark.parametrize(
    ("title", "codec"),
    [
        *((title, "cp1252") for title in ("È la rana di Niccolò", "5×5", "5 × 5", "N° 1", "•••••")),
        ("Решение 1 из 304", "cp1251"),
        ("Città 5x5", "cp437"),
    ],
)
def test_a_title_in_another_encoding_is_passed_over(title, codec):
    assert path_in("\n".join([title, *map(" ".join, rows(9))]).encode(codec)) == TOUR[:9]
    sudoku = Sudoku(decode("\n".join([title, *SUDOKU]).encode(codec)))
    assert str(sudoku).replace(" ", "").split() == SUDOKU


@pytest.mark.parametrize("row", range(5))
@pytest.mark.parametrize("separator", [" ", ",", "\xa0"])
def test_no_row_is_lost_to_its_encoding(row, separator):
    lines = list(map(separator.join, rows(1)))
    lines[row] = lines[row].replace(".", "·")
    assert_reads("\n".join(lines), "cp1252", None)


@pytest.mark.parametrize("edge", [0, -1])
@pytest.mark.parametrize(
    ("free", "separator", "width"),
    [("···", " ", 5), ("•••", ";", 5), ("·", "\xa0", 5), ("·", " ", 2)],
)
def test_an_edge_row_that_looks_like_foreign_words_is_no_title(edge, free, separator, width):
    lines = [" ".join(sign + "." * (width - 1)) for sign in "..1.."]
    lines[edge] = separator.join([free] * width)
    text = "\n".join(lines)
    assert mark(text.encode(), Assignment()).position.board.size == f"5×{width}"
    assert_reads(text, "cp1252", None)


@pytest.mark.parametrize(("old", "new"), [(".", "·"), ("..", "·."), ("...", "…"), ("", "\xa0")])
@pytest.mark.parametrize("between", ["\n", ""])
def test_a_sudoku_with_such_a_sign_names_the_encoding(old, new, between):
    with pytest.raises(BadInput, match=r"another encoding.*UTF-8"):
        Sudoku(decode(between.join(SUDOKU).replace(old, new).encode("cp1252")))


@pytest.mark.parametrize("codec", [*UNICODE, "cp1252"])
@pytest.mark.parametrize(
    ("separator", "free"),
    [(";", "–"), (" ", "·"), ("\xa0", "•"), ("\xa0\xa0", "•"), ("\xa0", "None")],
)
def test_a_board_under_an_accented_title(codec, separator, free):
    lines = ["È la rana di Niccolò: 5×5, 3º tentativo", *map(separator.join, rows(9, free))]
    assert_reads("\r\n".join(lines), codec, TOUR[:9])


@pytest.mark.parametrize("codec", ["utf-8", "utf-16", "cp437"])
@pytest.mark.parametrize("frame", ["│─┌┬┐├┼┤└┴┘", "║═╔╦╗╠╬╣╚╩╝", "│═╒╤╕╞╪╡╘╧╛"])
@pytest.mark.parametrize(("tokens", "free"), [(25, ""), (3, ""), (9, "·")])
@pytest.mark.parametrize("cell", ["{:>2}", "{:1}"])
def test_a_board_in_a_drawn_frame(codec, frame, tokens, free, cell):
    upright, level = frame[:2]
    top, between, bottom = (
        f"{left}{cross.join([level * 2] * 5)}{right}\r\n"
        for left, cross, right in (frame[2:5], frame[5:8], frame[8:])
    )
    lines = [upright.join(["", *map(cell.format, row), "\r\n"]) for row in rows(tokens, free)]
    assert_reads(top + between.join(lines) + bottom, codec, TOUR[:tokens])


@pytest.mark.parametrize("codec", [*UNICODE, "cp1252"])
def test_a_pattern_with_an_accent_and_a_word_processor_s_dots(codec):
    pattern = finish(read_file("!Name: Caffè\n…O\n…\nO…O\n".encode(codec)))
    assert pattern.name == ("Caff\ufffd" if codec == "cp1252" else "Caffè")
    assert sorted((x, y) for x, y, _, _ in pattern.cells.runs()) == [(0, 2), (3, 0), (4, 2)]


@pytest.mark.parametrize("data", [b"1 2\x1a", b"1 2\0\0", "1 2\x1a".encode("utf-16")])
def test_an_end_of_file_mark_is_dropped(data):
    assert decode(data) == "1 2"


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"PK\3\4 workbook", "workbook"), (b"%PDF-1.7", "document"), (b"\x89PNG\0\0\rIHDR", "text")],
)
def test_other_kinds_of_file_are_refused(data, cause):
    with pytest.raises(BadInput, match=cause):
        decode(data)


def test_free_pads_at_the_edge_are_not_taken_for_spaces():
    marked = mark("·\xa0·\xa0·\xa0·\xa0·\n1\xa0·\xa0·\xa02\xa0·\n".encode(), Assignment())
    assert (marked.position.board.size, marked.position.path) == ("2×5", (5, 8))
