"""The teachers' page."""

import csv
import io
import re
from pathlib import Path

import pytest

from frogpond.errors import BadInput
from frogpond.frog.text.marking import Assignment, mark
from frogpond.tabs import teach
from frogpond.ui.handover import marked_link, pass_to_teachers, read_marked
from frogpond.ui.links import Link
from frogpond.ui.pond.links import read_position
from tests.fakes import frames, opened, settle
from tests.submissions import PLAIN, POP_RAISES, RENAMED, zipped
from tests.truth import DATA

STUDENTS = {"ann.py": PLAIN, "bo.py": POP_RAISES, "cy.py": RENAMED}


def grids(*names):
    return [(name, (DATA / "board-cases" / name).read_bytes()) for name in names]


def words(node):
    return node.content if isinstance(node.content, str) else "".join(map(words, node.content))


def table(shell, name):
    return [list(map(words, row.content)) for row in shell.widgets()[name]["children"]]


def said(shell, name):
    return " ".join(map(words, shell.widgets()[name]["children"]))


def downloaded(shell, name):
    return list(csv.DictReader(io.StringIO(shell.platform.downloads[name].decode("utf-8-sig"))))


class Silent:
    """A sandbox whose runs never answer."""

    seconds, ending, running = 0, None, 0

    def warm(self, entry):
        pass

    def start(self, entry, request):
        self.running += 1
        return self

    def take(self):
        return None

    def stop(self):
        self.running -= 1


def with_class(sandbox):
    shell = opened("#teach")
    shell.platform.fake_sandbox = sandbox
    shell.run("open_files", [("class.zip", zipped(STUDENTS))])
    return settle(shell)


def test_code_runs_only_when_asked_and_stops_at_once():
    shell = with_class(sandbox := Silent())
    assert (shell.link().fields["page"], sandbox.running) == ("code", 0)
    shell.run("code.grade")
    while not sandbox.running:
        frames(shell, 1)
    assert shell.widgets()["teach-headline"]["text"] == "Graded 0 of 3"
    shell.follow("#teach")
    frames(shell, 10)
    shell.run("open_files", grids("spaces.txt"))
    assert (sandbox.running, "being graded" in shell.refusal) == (1, True)
    shell.run("stop")
    shell.run("turn_to", "code")
    assert (sandbox.running, shell.widgets()["teach-grade"]["text"]) == (0, "Grade 3 submissions")


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ([("a.zip", b"PK\3\4")], "damaged"),
        ([("class", None)], "zip it"),
        ([("a.pdf", b"")], "no Py"),
    ],
)
def test_a_bad_drop_keeps_the_class(files, cause):
    shell = with_class(Silent())
    shell.run("open_files", files)
    assert cause in settle(shell).mode.status.text
    assert len(shell.mode.code.ungraded) == 3


def test_grids_are_marked_against_what_was_set_and_copies_flagged():
    shell = opened("#teach?page=grids&size=5")
    files = grids("spaces.txt", "boxed.txt", "bad-jump.txt", "prose.txt")
    shell.run("open_files", [*files, ("=odd", b"\t\n\t\n8)\t\n9")])
    assert [(row[0], row[1], row[3]) for row in table(settle(shell), "teach-grid-rows")] == [
        ("=odd", "✗ Unreadable", ""),
        ("bad-jump.txt", "✗ Illegal", ""),
        ("boxed.txt", "✓ Tour", "spaces.txt"),
        ("prose.txt", "✗ Unreadable", ""),
        ("spaces.txt", "✓ Tour", "boxed.txt"),
    ]
    shell.run("grids.set_start", "9,9")
    assert "off the 5×5 board" in shell.refusal
    shell.run("grids.set_start", "2,2")
    assert settle(shell).mode.status.text == "As asked: 0 of 5 files."
    assert shell.mode.links_to_share()[0][1].fields == {
        "page": "grids",
        "size": "5",
        "start": "2,2",
    }
    shell.run("grids.download")
    assert downloaded(shell, "frog-grids.csv")[-1]["file"] == "'=odd"


def test_grids_come_from_the_player_s_board_or_a_zip_and_outlive_a_visit():
    shell = opened()
    pass_to_teachers(shell.context, [("all.zip", zipped(dict(grids("bad-jump.txt"))))], "frog")
    settle(shell).run("grids.show", "0")
    assert (shell.mode.name, len(shell.mode.position.path)) == ("play", 6)
    shell.follow("#teach?page=grids")
    assert table(shell, "teach-grid-rows")[0][0] == "bad-jump.txt"


@pytest.mark.parametrize("name", ["spaces.txt", "bad-jump.txt", "number-twice.txt"])
def test_a_link_carries_a_marked_grid(name):
    marked = mark(grids(name)[0][1], Assignment())
    fields = Link.parse(str(marked_link(marked))).fields
    position = read_position(fields, "10")
    assert read_marked(fields, position) == marked._replace(as_asked=False)
    with pytest.raises(BadInput, match="damaged"):
        read_marked({"marked": "25:1"}, position)


@pytest.mark.slow
def test_every_link_in_the_guide_opens():
    guide = Path(teach.__file__).with_name("panel.html").read_text("utf-8")
    links = re.findall(r'href="(#.*?)"', guide)
    assert len(links) > 10
    for link in links:
        shell = opened("#teach")
        shell.platform.fake_sandbox = Silent()
        shell.follow(link)
        assert (shell.refusal, shell.mode.name) == ("", Link.parse(link).mode), link
