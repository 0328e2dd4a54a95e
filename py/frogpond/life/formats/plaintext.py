"""A picture in dots and letters, with comments after "!"."""

import re
from collections.abc import Iterator

from frogpond.errors import BadInput
from frogpond.jobs import Job
from frogpond.life.cells import Box
from frogpond.life.cells.editing import Stroke
from frogpond.life.formats.pattern_text import HEAD, LONGEST_LINE, PAUSE, PatternText, runs_of_marks
from frogpond.life.formats.rle import has_header
from frogpond.life.world import Pattern, World, parse_generation
from frogpond.words import say

MAX_SIDE = 4096
ALIVE, DEAD = "O*oXx1@#■█●", ".0_·□-"
_CELLS = f"[{ALIVE}{DEAD}]"
# Spaces, tabs, commas or semicolons may part the cells, as they do in a spreadsheet.
_ROW = re.compile(rf"{_CELLS}*+|{_CELLS}(?:[ \t,;]{_CELLS})++[,;]?")
_FIELD = re.compile(r"!\s*(Name|Rule|Generation|Position):\s*(.*)")


def _is_comment(line: str) -> bool:
    return line.startswith("!") or (line.startswith("#") and not _ROW.fullmatch(line))


def recognises(text: str) -> bool:
    lines = [line.strip() for line in text[:HEAD].split("\n", 200)[:200]]
    rows = [line for line in lines if line not in ("", "#") and not _is_comment(line)]
    if not rows:
        return any(line.startswith("!") and len(line) > 1 for line in lines)
    return all(_ROW.fullmatch(row) for row in rows[:2]) and not has_header(text)


def read(source: PatternText) -> Job[Pattern]:
    return (yield from source.pattern((yield from source.painted(_runs(source)))))


def _runs(source: PatternText) -> Iterator[Stroke]:
    left = y = 0
    begun = placed = False
    for line in source.lines():
        yield PAUSE
        if len(line) >= LONGEST_LINE - 1:
            message = "a row is too long. The limit is {limit:,} cells."
            raise source.fault(say(message, limit=LONGEST_LINE - 2))
        if placed and line.startswith("! "):  # We write the position last of the fields.
            source.comment(line[1:])
        elif _is_comment(line):
            if (corner := _read_comment(source, line)) and not begun:
                (left, y), placed = corner, True
        elif not _ROW.fullmatch(line):
            raise source.unexpected(re.sub(f"^{_CELLS}+", "", line))
        elif begun := begun or bool(line):
            yield from runs_of_marks(re.sub(r"[ \t,;]", "", line), left, y, ALIVE)
            y += 1


def _read_comment(source: PatternText, line: str) -> tuple[int, int] | None:
    """Returns the position, if that is what it gives."""
    field = _FIELD.fullmatch(line)
    name, value = field.groups() if field else ("", "")
    if name == "Position" and (place := re.fullmatch(r"(-?\d{1,70}),(-?\d{1,70})", value)):
        return int(place[1]), int(place[2])
    if name == "Name":
        source.name = value
    elif name == "Rule":
        source.rule = value
    elif name == "Generation" and value.isdigit():
        source.generation = parse_generation(value)
    else:
        source.comment(line[1:])
    return None


def write(pattern: Pattern) -> Job[str]:
    """The format has no place for a rule or a position, so those go in comments."""
    if pattern.world.rule.states > 2 or pattern.world.topology.depth:
        raise BadInput(say("Plaintext holds only flat patterns with two states. Save it as RLE."))
    if pattern.world.rule.text:
        raise BadInput(say("Plaintext has no place for a rule table. Save it as RLE."))
    box = pattern.cells.bounds() or Box(0, 0, 1, 1)
    if max(box.width, box.height) > MAX_SIDE:
        message = "Plaintext holds at most {limit:,} cells a side. Save it as RLE or macrocell."
        raise BadInput(say(message, limit=MAX_SIDE))
    fields = {
        "Name": pattern.name,
        "Rule": pattern.world.name if pattern.world != World() else "",
        "Generation": pattern.generation,
        "Position": f"{box.left},{box.top}",
    }
    lines = [f"!{name}: {value}" for name, value in fields.items() if value]
    lines += [f"! {comment}".rstrip() for comment in pattern.comments]
    rows = [bytearray(b"." * box.width) for _ in range(box.height)]
    for count, (x, y, length, _) in enumerate(pattern.cells.runs(), 1):
        rows[y - box.top][x - box.left : x - box.left + length] = b"O" * length
        if count % 500 == 0:
            yield (y - box.top) / box.height
    return "\n".join([*lines, *(row.decode() for row in rows), ""])
