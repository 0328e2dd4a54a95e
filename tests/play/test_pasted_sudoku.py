"""A Sudoku that is pasted while the frog shows."""

import pytest

from tests.fakes import opened

LINE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
ROWS = [LINE[at : at + 9] for at in range(0, 81, 9)]
STYLES = {
    "line": LINE,
    "zeros": LINE.replace(".", "0"),
    "rows": "\n".join(ROWS),
    "spaced": "\n".join(map(" ".join, ROWS)),
    "csv": "\n".join(map(",".join, ROWS)).replace(".", "0"),
    "table": "\n".join(map("\t".join, ROWS)).replace(".", ""),
}
COLLECTION = "\n".join(["Grid 01", *ROWS, "Grid 02", *ROWS[::-1], ""]).replace(".", "0")


def pasted(text, fragment):
    (shell := opened(fragment)).run("open_files", [("", text.encode())])
    return shell


@pytest.mark.parametrize("fragment", ["#play", "#edit", "#learn", "#race"])
@pytest.mark.parametrize("style", STYLES)
def test_it_opens_in_learn(style, fragment):
    link = pasted(STYLES[style], fragment).link()
    assert (link.mode, link.fields.get("grid")) == ("learn", STYLES["zeros"])


@pytest.mark.parametrize("last_row", [". . . .", ". . . 3", ". . . 2", "4 . . ."])
def test_a_frogs_grid_of_the_same_shape_stays_one_even_with_a_slip(last_row):
    shell = pasted(f"1 . . 2\n. . . .\n. . . .\n{last_row}", "#learn")
    assert (shell.mode.name, shell.mode.board.size, shell.mode.position.path[0]) == (
        "play",
        "4×4",
        0,
    )


@pytest.mark.parametrize("text", ["55" + LINE[2:], LINE + "1", f"{LINE}\n{LINE[::-1]}", COLLECTION])
def test_a_doubtful_one_gets_the_answer_that_learn_would_give(text):
    on_the_frog, in_learn = pasted(text, "#play"), pasted(text, "#learn?problem=sudoku")
    assert on_the_frog.refusal == in_learn.refusal
    assert in_learn.refusal or on_the_frog.link() == in_learn.link()
