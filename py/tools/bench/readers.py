"""Every reader on repetitive text at n and 10n characters: time must grow no faster than length.

Each unit is repeated in each setting, where it stands for the "@@".
"""

import io
import time
import zipfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from frogpond import Pond, Sudoku
from frogpond.archives import Limits, members
from frogpond.course.watching.files import read_work
from frogpond.course.watching.logs import watch_log
from frogpond.course.watching.story import Story
from frogpond.errors import BadInput
from frogpond.frog.boards.board import Board
from frogpond.jobs import finish
from frogpond.life.formats import read_file
from frogpond.life.rules.rule_file import read_rule
from frogpond.life.world import parse_world
from frogpond.tabs.life.link_format import pattern_in
from frogpond.ui.links import Link
from frogpond.ui.migrations import game_items
from frogpond.ui.pond.links import read_position
from frogpond.ui.shelf.progress_file import read_progress
from tools.bench.figures import report

# Ten for linear time and a hundred for quadratic.
MOST_GROWTH = 30
# Anything quicker is mostly noise.
LEAST_SECONDS = 0.001
MOST_SECONDS = 1
UNITS = (*' \t\n.,1aA-#[("\u0301\ufdfa', "1 ", "1,", "1A", ".\n", "1\n", "> ", "[1]", "-+", "a=")


class Reader(NamedTuple):
    read: Callable[[str], object]
    settings: tuple[str, ...]
    # More units, which mean something to this reader.
    units: tuple[str, ...] = ()
    # Small enough that ten times as much is not refused unread.
    n: int = 5000


def read_log(text: str) -> object:
    log, _ = read_work("log.txt", text.encode())
    return finish(watch_log(log, Board(5, 5), None, Story(), time.monotonic))


def read_zip(names: str) -> object:
    """Every twentieth line names a member."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for number, name in enumerate(names.split("\n")[::20]):
            archive.writestr(f"{name[:20_000]} {number}.py", "pass")
    return finish(members(packed.getvalue(), Limits(1 << 26, 10_000)))


def read_link(text: str) -> object:
    mode, fields = Link.parse(text)
    if mode == "life":
        return finish(pattern_in(fields, lambda _: None))
    return read_position(fields, "10")


TABLE = "@RULE T\n@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:none\n"
READERS = {
    "Boards": Reader(
        Pond.parse,
        ("@@", "@@x", "1 @@x\n. .", "[[1, @@", "Row @@x", "|1|@@|\n|.|.|", "1,1 -> @@x", "(1,@@"),
        ("1 . .\n", "1 .\n\n", "(1,1) ", "│", "\x1b[1", "\ufffd", "{1,", "1 1\n", "\u0301\u0323"),
    ),
    "Sudoku grids": Reader(
        Sudoku, ("@@x", "1 @@x\n. .", "[1]@@x"), ("=", "new a", "1234\n", "12 3 4 1\n"), n=1900
    ),
    "Logs": Reader(
        read_log,
        ("@@", "push @@x", "push 1,1\n@@", "push 1,1\npop @@x"),
        ("push 1,4\npop\n", "push ", "pop\n"),
    ),
    "Patterns": Reader(
        lambda text: finish(read_file(text.encode())),
        (
            *("@@?", "#CXRLE @@\nx=1,y=1\no!", "#C @@?\no!", "x = @@?", "x=1,y=1,rule=@@?\no!"),
            *("x=1,y=1,rule=B2/S/C3\n@@?", "!@@?\n.O", ".O\n@@?", "#Life 1.05\n@@?", "xs4_@@?"),
            *("#Life 1.06\n@@?", "[M2]\n@@?", "#MCell 4\n#L @@?", "3D version=1 @@?", "[code@@"),
        ),
        ("bo", "o$", "1 1\n", "#P 0 0\n*\n", "*$\n", "#C\n", "[code]", "```", "\ufffd"),
    ),
    "Rules": Reader(parse_world, ("@@?", "B@@?", "B3/S23:T@@?", "R1,C@@?", "MAP@@?"), ("2a", "/")),
    "Rule tables": Reader(
        lambda text: finish(read_rule(text)),
        (
            *("@RULE @@?", TABLE + "@@?", TABLE + "var a={@@?", TABLE + "0,@@?"),
            *(TABLE + "@COLORS\n@@?", TABLE + "@NAMES\n@@?", "@RULE T\n@TREE\n@@?"),
        ),
        ("0,1,0,0,0,0,0,0,0,1\n", "var a={0,1}\n", "{", "@A\n", "1 0 0\n"),
    ),
    "Archives": Reader(read_zip, ("@@",), ("a/", "../", "a/\n")),
    "Links": Reader(
        read_link,
        (
            *("#@@?", "#play?@@x", "#play?size=@@x", "#play?start=@@x", "#play?holes=@@x"),
            *("#life?rle=@@?", "#life?p=@@x", "#life?soup=@@x", "#life?soup=1&seed=@@x"),
        ),
        ("a=1&", "&amp;", "%20", "%", "o$"),
    ),
    "Progress files": Reader(
        lambda text: read_progress(text.encode(), 0, game_items),
        (
            '{"format"@@',
            '{"format": "frogpond-progress", "v": @@}',
            '{"format": "frogpond-progress", "v": 2, "items": [], "results": {"a": {"b": [@@1]}}}',
            '{"format": "frogpond-progress", "v": 1, "best": {}, "games": [@@["#play", 1]]}',
        ),
        ('"format" ', '["#play?size=30&start=1,1", 1], '),
    ),
}


def seconds(reader: Reader, setting: str, unit: str, length: int) -> float:
    text, began = setting.replace("@@", unit * (length // len(unit))), time.process_time()
    with suppress(BadInput):
        reader.read(text)
    return time.process_time() - began


def measured(reader: Reader) -> Iterator[tuple[float, float, str]]:
    """For each shape: its growth, its seconds at 10n, and its name. A bad one is tried again."""
    for setting, unit in product(reader.settings, UNITS + reader.units):
        for _ in range(3):
            long = seconds(reader, setting, unit, 10 * reader.n)
            growth = long / max(LEAST_SECONDS, seconds(reader, setting, unit, reader.n))
            if growth <= MOST_GROWTH or long > MOST_SECONDS:
                break
        yield growth, long, f"{unit!a} in {setting[-24:]!a}"


def run() -> None:
    for name, reader in READERS.items():
        shapes = list(measured(reader))
        growth, _, steepest = max(shapes)
        _, long, slowest = max(shapes, key=lambda shape: shape[1])
        print(f"{name}, {len(shapes)} shapes")
        report(f"  most growth: {steepest}", growth, "times", at_most=MOST_GROWTH)
        report(f"  slowest at {10 * reader.n:,}: {slowest}", long, "s", at_most=MOST_SECONDS)
