"""Life 1.05 and older, with blocks of dots and stars, and Life 1.06, a list of coordinates."""

import re
from collections.abc import Iterator

from frogpond.jobs import Job
from frogpond.life.cells.editing import Stroke
from frogpond.life.formats import plaintext
from frogpond.life.formats.pattern_text import HEAD, PAUSE, PatternText, runs_of_marks
from frogpond.life.world import Pattern

_PLACE = re.compile(r"([-+]?\d{1,18})[\s,;]+([-+]?\d{1,18})")
_BLOCK = re.compile(r"^[ \t]*+#(P[-+\d \t,;]*+$|Life\s*+1)", re.IGNORECASE | re.MULTILINE)


def recognises(text: str) -> bool:
    if re.match(r"\s*#Life\s*1\.0[56]", text[:1000], re.IGNORECASE):
        return True
    return bool(_BLOCK.search(text, 0, HEAD)) and plaintext.recognises(text)


def read(source: PatternText) -> Job[Pattern]:
    return (yield from source.pattern((yield from source.painted(_runs(source)))))


def _runs(source: PatternText) -> Iterator[Stroke]:
    left = y = 0
    for line in source.lines():
        kind, rest = line[:2].upper(), line[2:]
        yield PAUSE
        if kind == "#P":
            if not (corner := _PLACE.fullmatch(rest.strip() or "0 0")):
                raise source.unexpected(rest)
            left, y = int(corner[1]), int(corner[2])
        elif kind == "#R":
            source.rule = rest.strip()
        elif kind == "#N":
            source.name = source.name or rest
        elif kind in ("#D", "#C"):
            source.comment(rest)
        elif line.startswith("!"):
            source.comment(line[1:])
        elif place := _PLACE.fullmatch(line):
            yield int(place[1]), int(place[2]), 1, 1
        elif line and not line.startswith("#"):
            if line.strip(".*Oo"):
                raise source.unexpected(line)
            yield from runs_of_marks(line, left, y, "*Oo")
            y += 1
