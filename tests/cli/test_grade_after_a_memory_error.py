"""Memory that one check filled must not cost the student the checks after it."""

import json
import sys

import pytest

from frogpond.cli.main import main
from tests.submissions import changed, searching

EMPTY_POP = "        if self._head is None:\n            return None\n"
# A search needs some room, and gives up on the large ponds, which only take time.
NEEDS_ROOM = "KEPT = []\n" + searching("bytes(2**26)\n        if side > 6: return None")


def on_an_empty_pop(statement):
    return changed(EMPTY_POP, EMPTY_POP.replace("return None", statement), NEEDS_ROOM)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the limit on memory.")
def test_filling_the_memory_for_good_costs_the_same_as_any_other_error(tmp_path, capsys):
    (tmp_path / "hoards.py").write_text(on_an_empty_pop("while True: KEPT.append(bytes(2**24))"))
    (tmp_path / "raises.py").write_text(on_an_empty_pop("raise IndexError"))
    main(["grade", "--json", "--seconds=20", *map(str, sorted(tmp_path.glob("*.py")))])
    hoards, raises = capsys.readouterr().out.splitlines()
    assert "out of memory" in hoards
    assert 0.5 < json.loads(hoards)["score"] == json.loads(raises)["score"] < 1
