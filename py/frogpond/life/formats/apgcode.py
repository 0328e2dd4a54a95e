"""Catagolue's codes for still lifes, oscillators and spaceships, such as xq4_153."""

import re
from collections.abc import Collection, Iterator

from frogpond.jobs import Job
from frogpond.life.cells.box import Place
from frogpond.life.cells.editing import Stroke
from frogpond.life.formats.pattern_text import HEAD, PAUSE, PatternText
from frogpond.life.world import Pattern

STRIP_ROWS = 5
DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
BLANK_COLUMNS = {"w": 2, "x": 3}
# A code alone, or with its rule as it stands in a Catagolue address.
_CODE = re.compile(r"\s*(?:\S*/object/)?(x[spq]\d+_([0-9a-z]+))(?:/([\w-]+))?\s*")


def recognises(text: str) -> bool:
    return len(text) < HEAD and bool(_CODE.fullmatch(text))


def read(source: PatternText) -> Job[Pattern]:
    code = _CODE.fullmatch(source.text)
    assert code
    source.name, columns, source.rule = code.groups("")
    return (yield from source.pattern((yield from source.painted(_runs(source, columns)))))


def _runs(source: PatternText, columns: str) -> Iterator[Stroke]:
    """Each letter is a column of five cells. w, x and y skip columns, and z starts a new strip."""
    x = top = 0
    for token in re.findall(r"y?.", columns):
        yield PAUSE
        if token == "z":
            x, top = 0, top + STRIP_ROWS
        elif token == "y":
            raise source.unexpected(token)
        elif token[0] in "wxy":
            x += BLANK_COLUMNS.get(token) or 4 + int(token[1], 36)
        else:
            yield from ((x, top + y, 1, 1) for y in range(STRIP_ROWS) if int(token, 32) >> y & 1)
            x += 1


def spelled(places: Collection[Place]) -> str:
    """The part after "_", for cells whose least x and y are 0."""
    width, height = (1 + max(axis) for axis in zip(*places, strict=True))
    strips = [[0] * width for _ in range(0, height, STRIP_ROWS)]
    for x, y in places:
        strips[y // STRIP_ROWS][x] |= 1 << y % STRIP_ROWS
    text = "z".join("".join(DIGITS[column] for column in strip).rstrip("0") for strip in strips)
    return re.sub("0{2,39}", lambda blank: _skipping(len(blank[0])), text)


def _skipping(columns: int) -> str:
    return "wx"[columns - 2] if columns < 4 else "y" + DIGITS[columns - 4]
