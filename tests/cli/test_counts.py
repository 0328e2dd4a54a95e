import json
import random

import pytest

from frogpond import Pond
from frogpond.cli.main import main
from frogpond.errors import BadInput
from tests.truth import recorded


@pytest.fixture
def frogpond(capsys):
    return lambda command: (main(command.split()), *capsys.readouterr())


def test_every_tour_is_a_line_that_check_accepts(frogpond, tmp_path):
    status, out, _ = frogpond("solve 5 --all --start 3,3")
    lines = out.splitlines()
    assert (status, len(lines), len(set(lines))) == (0, 352, 352)
    (tmp_path / "last.txt").write_text(lines[-1])
    assert main(["check", str(tmp_path / "last.txt")]) == 0


def test_cycles_as_json_and_no_tour_at_all(frogpond):
    lines = frogpond("solve 5 --all --closed --json --start 2,2")[1].splitlines()
    assert [json.loads(line)["path"][0] for line in lines] == [[2, 2]] * 48
    assert frogpond("solve 4 --all") == (1, "", "There is no tour.\n")


def test_an_estimate_is_called_one_and_has_its_interval(frogpond):
    random.seed(1)
    found = json.loads(frogpond("count 7 --estimate --seconds 0 --json")[1])
    assert found["low"] < found["tours"] < found["high"]
    assert found["low"] < 8_642_871_600 < found["high"]
    assert frogpond("count 7 --estimate --seconds 0")[1].startswith("Estimate: about")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("count 12", "Try --estimate"),
        ("count 13 --estimate", "144 free pads"),
        ("count 5 --seconds 3", "goes with --estimate"),
        ("count 5 --estimate --seconds inf", "finite"),
        ("solve 5 --all --seconds 3", "no --seconds"),
        ("solve 31 --all", "30×30"),
    ],
)
def test_refusals(frogpond, command, cause):
    status, out, err = frogpond(command)
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize("case", recorded("other-pieces.json")["counts"], ids=str)
def test_the_recorded_counts_of_other_pieces(case):
    pond = Pond(*case["size"], piece=case["piece"])
    assert pond.count() == case["tours"]
    if case["tours"] < 10_000:
        assert len({*map(tuple, pond.tours())}) == case["tours"]


def test_a_bad_start_is_refused_before_the_first_tour_is_asked_for():
    with pytest.raises(BadInput, match="off the"):
        Pond(5).tours((6, 1))
