"""Students' code: two honest programs, and ways to spoil them."""

import io
import zipfile

from frogpond.course.grading import boards
from frogpond.frog.boards.pieces import FROG
from frogpond.jobs import finish
from tests.truth import DATA

PLAIN = (DATA / "submissions/plain.txt").read_text()
RECURSIVE = (DATA / "submissions/recursive.txt").read_text()
SEARCH = "        field, stack = Field(side), JumpsStack()\n"


def changed(old, new, source=PLAIN):
    assert source.count(old) == 1
    return source.replace(old, new)


def searching(careless):
    """With a line that runs at the start of every search."""
    return changed(SEARCH, f"        {careless}\n{SEARCH}")


POP_RAISES = changed("        if self._head is None:\n            return None\n", "")
ENDLESS = searching("while True: pass")
RENAMED = (
    "# All my own work\n"
    + (
        PLAIN.replace("MOVES", "HOPS")
        .replace("_head", "first")
        .replace("tried", "k")
        .replace("Node", "Link")
        .replace("is_empty", "isEmpty")
        .replace("search", "explore")
        .replace("    ", "\t")
        .replace("\n\n", "\n")
        .partition("\n")[2]
    )
)


def with_fewer_cases(monkeypatch):
    """For tests that start a program for each."""
    cases = finish(boards.cases_for(FROG))
    fewer = cases._replace(tours=cases.tours[:2], no_tours=cases.no_tours[:1], larger=[])
    monkeypatch.setitem(boards._KNOWN, FROG, fewer)


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()
