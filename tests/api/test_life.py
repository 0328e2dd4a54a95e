import copy
import gzip
import pickle
import re
from random import Random

import numpy as np
import pytest

from frogpond import Life
from frogpond.errors import BadInput
from tests.fakes import opened
from tests.life.helpers import DATA
from tests.life.test_formats import zipped

GLIDER = [[0, 1, 0], [0, 0, 1], [1, 1, 1]]
R_PENTOMINO = "b2o$2o$bo!"
SWAP = (
    "@RULE Swap\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:none\n1000000002\n2000000001\n"
)


def rows(life):
    return np.asarray(life).tolist()


def trimmed(array):
    return array[tuple(slice(used.min(), used.max() + 1) for used in array.nonzero())].tolist()


def test_a_soup_on_a_torus_runs_as_numpy_runs_it():
    luck = Random(0)
    grid = np.array([[luck.random() < 0.4 for _ in range(21)] for _ in range(14)])
    life = Life(grid, "B3/S23:T21,14")
    for generation in range(1, 20):
        near = sum(
            np.roll(grid, (y, x), (0, 1)).astype(int) for y in (-1, 0, 1) for x in (-1, 0, 1)
        )
        grid, life = (near == 3) | (grid & (near == 4)), life.advance(1)
        assert (life.generation, life.population) == (generation, grid.sum())
        assert rows(life) == trimmed(grid)


def test_advancing_leaves_the_original_as_it_was():
    start = Life.parse(R_PENTOMINO)
    middle = start.advance(100)
    assert [middle.advance(1003).population, middle.advance(1003).population] == [116, 116]
    assert (start.generation, start.population, start.advance(10**12).population) == (0, 5, 116)
    np.asarray(start)[:] = 0
    assert rows(start) == [[0, 1, 1], [1, 1, 0], [0, 1, 0]]
    with pytest.raises(AttributeError):
        start.generation = 3


@pytest.mark.parametrize(
    "cells",
    [
        GLIDER,
        np.array(GLIDER, bool),
        np.pad(np.array(GLIDER, float), 9),
        [np.array(row) for row in GLIDER],
        map(iter, GLIDER),
    ],
)
def test_rows_of_any_kind(cells):
    assert rows(Life(cells).advance(4)) == GLIDER


@pytest.mark.parametrize("cells", [[], [[]], [[0, 0]]])
def test_an_empty_pattern(cells):
    life = Life(cells).advance(3)
    assert (life.population, np.asarray(life).shape, life.generation) == (0, (0, 0), 3)
    assert "<svg" in life._repr_svg_()


def test_other_states_and_a_solid():
    assert rows(Life([[1, 2, 3, 3]], "WireWorld").advance()) == [[2, 3, 3, 3]]
    solid = Life([[1, 1, 1], [1, 0, 0]], "3D4,5/5")
    assert (rows(solid), solid._repr_svg_()) == ([[[1, 1, 1], [1, 0, 0]]], None)
    assert rows(pickle.loads(pickle.dumps(solid))) == rows(solid)


def test_a_solid_is_made_from_its_own_array():
    glider = Life.parse("x=4,y=3,z=2,rule=3D4,5/5:P9,9,9\nb2o$o2bo$o2bo/$b2o$b2o!")
    again = Life(np.asarray(glider), glider.rule)
    assert rows(again.advance(4)) == rows(glider) != rows(again.advance(2))
    with pytest.raises(ValueError, match="2 layers"):
        Life(np.asarray(glider), "3D4,5/5:P9,9,1")


def test_a_file_packed_or_with_its_table_beside_it(tmp_path):
    (tmp_path / "glider.gz").write_bytes(gzip.compress(b"bo$2bo$3o!"))
    assert rows(Life.read(str(tmp_path / "glider.gz"))) == GLIDER
    assert Life.read(tmp_path / "glider.gz", "b36/s23").rule == "B36/S23"
    (tmp_path / "Swap.rule").write_text(SWAP)
    (tmp_path / "two.rle").write_text("x = 4, y = 1, rule = Swap\nA2.B!")
    assert rows(Life.read(tmp_path / "two.rle").advance()) == [[2, 0, 0, 1]]
    assert rows(Life([[1]], "Swap", rules=tmp_path).advance()) == [[2]]


@pytest.mark.parametrize("name", ["a.rle", "a.CELLS", "a.mc"])
def test_what_is_saved_is_read_back(tmp_path, name):
    Life(GLIDER, "B36/S23").advance(4).save(tmp_path / name)
    again = Life.read(tmp_path / name)
    assert (rows(again), again.rule, again.generation) == (GLIDER, "B36/S23", 4)


def test_text_a_link_and_a_copy_carry_cells_rule_and_generation():
    life = Life.parse(R_PENTOMINO, "B34/S23:T40,30").advance(7)
    pattern = opened(life.link()).mode.document.pattern
    for twin in (Life.parse(life.rle()), copy.deepcopy(life), Life.of(pattern)):
        assert (rows(twin), twin.rule, twin.generation) == (rows(life), "B34/S23:T40,30", 7)
        assert rows(twin.advance(30)) == rows(life.advance(30))


def test_the_picture_has_each_run_of_cells_in_its_place():
    (outline,) = re.findall(r'd="([^"]*)" fill="#1c55b5"', Life(GLIDER)._repr_svg_())
    runs = [[int(n) // 16 for n in run] for run in re.findall(r"M(\d+),(\d+)h(\d+)", outline)]
    assert runs == [[2, 1, 1], [3, 2, 1], [1, 3, 3]]


def test_a_vast_pattern_is_drawn_small_and_refused_as_an_array():
    vast = Life.parse(R_PENTOMINO).advance(10**20)
    assert 'fill="#1c55b5"' in (picture := vast._repr_svg_())
    assert len(picture) < 10_000
    with pytest.raises(ValueError, match="an array has at most"):
        np.asarray(vast)


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: Life("bo$2bo$3o!"), "use Life.parse"),
        (lambda: Life(7), "rows of states"),
        (lambda: Life({(0, 0), (0, 1)}), "rows of states"),
        (lambda: Life(GLIDER).advance("4"), "not the text “4”"),
        (lambda: Life(GLIDER).save("nowhere/a.rle"), "cannot be saved"),
        (lambda: Life([1, 0, 1]), "Row 1 must be a list"),
        (lambda: Life([[1], ["1"]]), "Row 2 must be a list"),
        (lambda: Life([[0.5]]), "whole numbers"),
        (lambda: Life([[-1]]), "from 0 to 255"),
        (lambda: Life(np.full((2, 2), np.nan)), "whole numbers"),
        (lambda: Life([[1, 1], [1]]), "Row 2 is 1 long"),
        (lambda: Life([[2]]), "state 2"),
        (lambda: Life(GLIDER, "B9"), "9"),
        (lambda: Life(GLIDER, 3), "rule must be a string"),
        (lambda: Life(GLIDER, "B3/S23:T2,2"), "does not fit"),
        (lambda: Life(GLIDER).advance(-1), "backwards"),
        (lambda: Life(GLIDER).advance(1.5), "whole number"),
        (lambda: Life(GLIDER).advance(10**31), "10\\^30"),
        (lambda: Life.parse("hello"), "not a Life pattern"),
        (lambda: Life.read("nowhere.rle"), "cannot be opened"),
        (lambda: Life.read(None), "name of a file"),
        (lambda: Life(GLIDER, rules="nowhere"), "rules must be a folder"),
        (lambda: Life(GLIDER).save("glider.png"), "must end in .rle"),
        (
            lambda: Life(np.random.default_rng(0).integers(256, size=(330, 330)), "/2/256").link(),
            "a link",
        ),
    ],
)
def test_a_mistake_is_a_value_error_that_names_it(mistake, cause):
    with pytest.raises(ValueError, match=cause):
        mistake()


@pytest.mark.parametrize("kind", ["table", "tree"])
@pytest.mark.parametrize("place", ["beside", "folder", "zip"])
def test_older_rule_files_are_found(tmp_path, kind, place):
    rle, rule = (DATA / "old-table.rle").read_text(), (DATA / "Creep.table").read_text()
    population = 61  # From Golly.
    if kind == "tree":  # Whatever its neighbours, each cell keeps its state.
        nodes = "".join(f"{n + 2} {n} {n} {n}\n" for n in range(4))
        rule, population = f"num_states=3\nnum_neighbors=4\nnum_nodes=5\n1 0 1 2\n{nodes}", 3
    (folder := tmp_path / "Rules").mkdir()
    file = tmp_path / "pattern"
    if place == "zip":
        file.write_bytes(zipped({"a.rle": rle, f"Rules/Creep.{kind}": rule}))
    else:
        file.write_text(rle)
        ((folder if place == "folder" else tmp_path) / f"Creep.{kind}").write_text(rule)
    life = Life.read(file, rules=folder).advance(6)
    assert (life.rule, life.population) == ("Creep", population)
    assert Life.parse(life.rle()).population == population


def test_a_rule_zipped_with_a_pattern_beats_the_copy_inside():
    table = (DATA / "Creep.table").read_text()
    inert = "@RULE Creep\n@TABLE\n" + table.partition("var")[0]
    files = {"a.rle": (DATA / "old-table.rle").read_text() + "\n" + inert, "Creep.table": table}
    assert Life.parse(zipped(files)).advance(6).population == 61


@pytest.mark.parametrize("rule", ["Bosco", "B03/S23", "B03/S23:T20,20"])
def test_no_macrocell_is_saved_that_golly_could_not_open(tmp_path, rule):
    """None of bgolly 3.3's algorithms opens these. It opens their RLE."""
    with pytest.raises(BadInput, match="Golly cannot open macrocell"):
        Life([[1, 1, 1]], rule).save(tmp_path / "a.mc")
    assert not list(tmp_path.iterdir())


def test_macrocell_is_still_saved_where_nothing_else_could_be(tmp_path):
    nodes = "".join(f"{n + 3} {n} {n} {n} {n}\n" for n in range(1, 16))
    Life.parse(f"[M2]\n#R B03/S23\n*$\n{nodes}").save(tmp_path / "a.mc")
    assert Life.read(tmp_path / "a.mc").population == 4**15
