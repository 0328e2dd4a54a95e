import io
import json
import sys
from contextlib import redirect_stderr, redirect_stdout
from subprocess import CompletedProcess
from unittest.mock import patch

import pytest

from frogpond.cli.main import main
from tests.life.helpers import DATA

GLIDER = DATA / "life-cases" / "crlf.rle"
BOSCO = "R5,C0,M1,S34..58,B34..45,NM"


def life(*arguments, typed=""):
    keyboard = patch.object(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
    with keyboard, redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as errors:
        status = main(["life", *map(str, arguments)])
    return CompletedProcess(arguments, status, out.getvalue(), errors.getvalue())


def test_enter_advances_a_framed_random_grid():
    lines = life(typed="\n\n").stdout.splitlines()
    assert lines[0] == lines[21] == "+" + "-" * 20 + "+"
    assert {len(line) for line in lines[:22]} == {22}
    assert set("".join(lines[1:21])) == set("| O")
    assert [line.split()[2] for line in lines if "population" in line] == ["0,", "1,", "2,"]


def test_json_with_cells():
    result = json.loads(life(GLIDER, "--generations", 4, "--json", "--cells").stdout)
    cells = [[2, 1, 1], [3, 2, 1], [1, 3, 1], [2, 3, 1], [3, 3, 1]]
    assert result == {"rule": "B3/S23", "generation": 4, "population": 5, "cells": cells}


def test_a_piped_pattern_is_run_under_another_rule_and_saved(tmp_path):
    out = tmp_path / "out.mc"
    life("-", "--rule", "23/36:t8,8", "--generations", "2^5", "--out", out, typed="bo$2bo$3o!")
    printed = life(out, "--identify").stdout
    assert "B36/S23:T8,8: generation 32, population 5" in printed
    assert "spaceship" in printed


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([DATA / "life-cases" / "empty.rle"], "empty"),
        (["gone.rle"], "gone.rle"),
        ([GLIDER, "--engine", "bits"], "cannot run"),
        ([GLIDER, "--generations", "10^30", "--out", "a.png"], "must end in .rle"),
        ([GLIDER, "--rules", "nowhere"], "--rules must be a folder"),
        (["--rule", "3D4,5/5", "--generations", "10^30", "--out", "a.mc"], "only flat"),
        (["--rule", BOSCO + ":T500,500", "--generations", "10^30", "--out", "a.mc"], "Golly"),
        ([GLIDER, "--rule", BOSCO, "--out", "a.mc"], "Golly cannot open"),
    ],
)
def test_bad_input_is_one_line_and_status_2(arguments, cause):
    result = life(*arguments)
    assert (result.returncode, result.stderr.count("\n"), result.stdout) == (2, 1, "")
    assert cause in result.stderr


SLIDE = (
    "@RULE Slide\n@TABLE\nn_states:2\nneighborhood:oneDimensional\nsymmetries:none\n0101\n1000\n"
)


def test_a_table_is_found_beside_the_pattern_or_in_a_folder(tmp_path):
    pattern, folder = tmp_path / "dot.rle", tmp_path / "rules"
    pattern.write_text("x = 1, y = 1, rule = Slide\no!")
    assert "--rules" in life(pattern).stderr
    folder.mkdir()
    (folder / "slide.RULE").write_text(SLIDE)
    asked = (pattern, "--generations", 3, "--cells")
    assert life(*asked, "--rules", folder).stdout.startswith("3 0 1\nSlide:")
    (folder / "slide.RULE").rename(tmp_path / "Slide.rule")
    assert life(*asked).stdout.startswith("3 0 1\nSlide:")


def test_marks_are_listed_apart_from_the_cells():
    result = life("-", "--json", "--cells", "--census", typed="x=3,y=2,rule=LifeHistory\nACD$2A!")
    assert json.loads(result.stdout) == {
        "rule": "B3/S23",
        "suffix": "History",
        "generation": 0,
        "population": 4,
        "cells": [[0, 0, 1], [1, 0, 1], [0, 1, 1], [1, 1, 1]],
        "marks": [[1, 0, 3], [2, 0, 4]],
        "census": {
            "settled": True,
            "after": 6,
            "objects": [{"count": 1, "name": "Block", "code": "xs4_33"}],
        },
    }
