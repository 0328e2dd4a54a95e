import json
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pytest

from frogpond import Coordinate, Pond, SolveFrogField
from frogpond.cli.main import main
from frogpond.site.places import PACKAGE
from tests.fakes import opened, path_of
from tests.truth import is_tour, recorded, rectangle

BEGUN = "1 . . 2 .\n" + ". . . . .\n" * 4


def numbers_drawn(svg):
    """By (row, column). The frog carries the last one a little off the middle of its cell."""
    texts = ElementTree.fromstring(svg).findall(".//{*}text")
    return {
        (int(float(t.get("y")) / 100) + 1, int(float(t.get("x")) / 100) + 1): int(t.text)
        for t in texts
    }


@pytest.mark.parametrize("case", recorded("frog-ponds.json")[:10])
def test_ponds_with_holes_get_the_recorded_verdict(case):
    rows = case["rows"]
    cells = rectangle(len(rows), len(rows[0]))
    holes = {(row, column) for row, column in cells if rows[row - 1][column - 1] == "#"}
    pond = Pond(len(rows), len(rows[0]), holes=holes)
    assert pond == Pond.parse("\n".join(rows)) == Pond.parse(str(pond))
    answer = pond.solve(case["start"])
    if case["solvable"]:
        assert (answer.verdict, answer.path[0]) == ("solvable", tuple(case["start"]))
        assert is_tour(answer.path, cells - holes)
    else:
        assert (answer.verdict, answer.path, bool(answer.reason)) == ("impossible", [], True)


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        ("5x6 --start 2,3", lambda: Pond(5, 6).solve((2, 3))),
        ("4", lambda: Pond(4).solve()),
        ("6 --piece knight --closed", lambda: Pond(6, piece="Knight", closed=True).solve()),
        ("30 --piece knight --seconds 0", lambda: Pond(30, piece="knight").solve(seconds=0)),
    ],
)
def test_an_answer_is_what_the_command_line_prints(capsys, command, answer):
    main(["solve", "--json", *command.split()])
    found = answer()
    fields = {"verdict": found.verdict, "path": [*map(list, found.path)], "reason": found.reason}
    assert json.loads(capsys.readouterr().out) == fields


def test_tokens_in_a_text_are_continued():
    pond = Pond.parse(BEGUN)
    assert pond.path == pond.solve().path[:2] == pond.solve((1, 1)).path[:2] == [(1, 1), (1, 4)]
    firsts = [(1, 4), (3, 3), (4, 1)]
    grids = (np.zeros((5, 5), int) for _ in firsts)
    ways = 0
    for grid, (row, column) in zip(grids, firsts, strict=True):
        grid[0, 0], grid[row - 1, column - 1] = 1, 2
        ways += Pond.parse(str(grid)).count()
    assert ways == recorded("frog-truth.json")["frog_counts"]["5x5"]["per_start"][0][0]


def test_counts():
    assert [Pond(5).count(), Pond(5).count((3, 3)), Pond(5, closed=True).count()] == [
        12400,
        352,
        48,
    ]


def test_an_array_holds_the_tokens_by_row_and_column():
    answer = Pond(5, 7, holes=[(1, 2)]).solve((2, 1))
    tokens = np.asarray(answer)
    assert (tokens.shape, tokens[0, 1], tokens.dtype) == ((5, 7), 0, int)
    assert [tokens[row - 1, column - 1] for row, column in answer.path] == [*range(1, 35)]
    assert np.asarray(answer, float).dtype == float
    assert np.asarray(Pond(4).solve()).tolist() == [[0] * 4] * 4


def test_the_course_s_classes_take_numpy_s_numbers():
    side, row, column = np.array([10, 9, 8])
    field = SolveFrogField().solve(side, Coordinate(row, column))
    assert (field.read_token(Coordinate(9, 8)), field.max_token()) == (1, 100)


def test_numpy_s_numbers_and_the_course_s_coordinates_will_do():
    pond = Pond(np.int64(5), holes=np.argwhere(np.eye(2)) + 1, closed=np.False_)
    assert pond == Pond(5, holes=[Coordinate(1, 1), [2, 2]])
    assert Pond(5).solve(np.array([2, 3]), np.float32(9)).path[0] == (2, 3)


def test_a_link_opens_the_same_pond_in_the_page():
    shell = opened(Pond.parse(BEGUN[:-2] + "#", closed=True).link())
    assert path_of(shell) == [(1, 1), (1, 4)]
    assert (shell.mode.board.holes, shell.mode.board.closed) == ({24}, True)
    assert opened(Pond(40, 50).link()).mode.name == "tour"
    assert (
        Pond(6).link("https://example.test/pond/") == "https://example.test/pond/#play?v=1&size=6"
    )


def test_answers_and_fields_draw_each_token_on_its_cell():
    answer = Pond(5, 6).solve((2, 3))
    assert numbers_drawn(answer._repr_svg_()) == {
        place: n for n, place in enumerate(answer.path, 1)
    }
    field = SolveFrogField().partial_solve(5, Coordinate(2, 1), 9)
    tokens = {place: field.read_token(Coordinate(*place)) for place in rectangle(5, 5)}
    assert numbers_drawn(field._repr_svg_()) == {place: n for place, n in tokens.items() if n}
    assert numbers_drawn(Pond.parse(BEGUN)._repr_svg_()) == {(1, 1): 1, (1, 4): 2}


def test_an_answer_with_no_tour_shows_its_reason_and_a_vast_one_only_a_line():
    answer = Pond(4, 12, piece="knight").solve((2, 1))
    assert answer.reason in "".join(ElementTree.fromstring(answer._repr_html_()).itertext())
    vast = Pond(100).solve()
    assert (vast._repr_svg_(), repr(vast)) == (None, "<Answer solvable: 10,000 tokens>")


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: Pond("5"), "rows must be a whole number"),
        (lambda: Pond(5, 5.5), "columns must be a whole number"),
        (lambda: Pond(0), "at least one row"),
        (lambda: Pond(1001), "too big"),
        (lambda: Pond(5, holes=3), "holes must be a list"),
        (lambda: Pond(5, holes=(2, 2)), "Each hole must be a row and a column"),
        (lambda: Pond(5, holes=[(0, 0)]), "count from 1"),
        (lambda: Pond(1, holes=[(1, 1)]), "all holes"),
        (lambda: Pond(5, piece="rook"), "no piece called"),
        (lambda: Pond(5, piece=None), "piece must be a string"),
        (lambda: Pond(5, closed="no"), "closed must be True or False"),
        (lambda: Pond(5).solve("1,1"), "start must be a row and a column"),
        (lambda: Pond(5).solve((6, 1)), "off the 5×5 board"),
        (lambda: Pond(5, holes=[(1, 1)]).solve((1, 1)), "open water"),
        (lambda: Pond(5).solve(seconds=float("nan")), "seconds must be"),
        (lambda: Pond(5).solve(seconds=None), "seconds must be"),
        (lambda: Pond(12).count(), "too big to count"),
        (lambda: Pond(40, piece="knight").link(), "30×30"),
        (lambda: Pond.parse(None), "text must be a string"),
        (lambda: Pond.parse(BEGUN.replace(". 2", "2 .")), "not a jump"),
        (lambda: Pond.parse(BEGUN).solve((2, 2)), "disagrees with token 1"),
    ],
)
def test_a_mistake_is_a_value_error_that_names_it(mistake, cause):
    with pytest.raises(ValueError, match=cause):
        mistake()


def test_importing_the_package_loads_none_of_it():
    script = "import sys, frogpond; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=PACKAGE.parent, text=True)
    assert [name for name in loaded.split() if name.startswith(("frog", "numpy"))] == ["frogpond"]


def test_a_pond_gives_its_longest_path_from_one_start_or_from_any():
    corner, anywhere = Pond(4).longest((1, 1)), Pond(4).longest()
    assert (corner.path[0], len(corner.path), corner.most, corner.proved) == ((1, 1), 5, 5, True)
    assert corner.reason.startswith("From this start, at most 5 of the 16 pads can be eaten. ")
    assert (len(anywhere.path), anywhere.most) == (8, 8)
    assert Pond.parse(str(anywhere)).path == anywhere.path


def test_a_tour_is_a_longest_path_and_no_way_home_is_none():
    tour, none = Pond(40).longest(), Pond(2, closed=True).longest()
    assert (len(tour.path), tour.most, tour.proved, tour.reason) == (1600, 1600, True, "")
    assert (none.path, none.most, none.proved) == ([], 0, True)
    with pytest.raises(ValueError, match="too big to search"):
        Pond(40, piece="knight").longest()
    with pytest.raises(ValueError, match="seconds"):
        Pond(4).longest(seconds=-1)
