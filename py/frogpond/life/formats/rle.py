"""Run-length encoding, with Golly's extensions for position, generation and three dimensions."""

import re
from collections.abc import Iterable, Iterator

from frogpond.errors import BadInput
from frogpond.jobs import Job
from frogpond.life.cells import Box, Run
from frogpond.life.cells.box import Place
from frogpond.life.formats.pattern_text import HEAD, LINES_PER_SLICE, PatternText
from frogpond.life.formats.run_lengths import MAX_GAP, MAX_LIVE_RUN, decoded, symbols
from frogpond.life.topology import TORUS, Topology
from frogpond.life.world import MAX_LISTED_CELLS, Pattern, parse_generation
from frogpond.words import phrase, say

LINE_LENGTH = 70
TOKENS_PER_SLICE = 500
SYMBOLS = symbols("pqrstuvwxy")
# Old files mark some of their live cells with x, y or z.
MEANINGS = {symbol: n for n, symbol in enumerate(SYMBOLS)} | {"b": 0} | dict.fromkeys("oxyz", 1)
CAPITALS = MEANINGS | {"B": 0, "O": 1}

_SIZE = r"x[ \t]*=[ \t]*(-?\d+)[ \t,;]*y[ \t]*=[ \t]*(-?\d+)(?:[ \t,;]*z[ \t]*=[ \t]*(\d+))?"
_HEADER = re.compile(rf"^[ \t]*{_SIZE}", re.IGNORECASE | re.MULTILINE)
_COMMENT = re.compile(r"\n[^\S\n]*+#.*")
_RULE = re.compile(r"[\s,;]*rule\s*=\s*(.*)", re.IGNORECASE)
# A header and its cells, run together on one line by a chat or a mail program.
_TRAILING_CELLS = re.compile(r"\s+([\dbo$.A-X]*\$.*|[\dbo.A-X]*!.*)")


def has_header(text: str) -> bool:
    return bool(_HEADER.search(text, 0, HEAD))


def recognises(text: str) -> bool:
    if has_header(text):
        return True
    body = re.sub(r"(?m)^[ \t]*#.*", "", text[:HEAD])
    if len(text) > HEAD and text.startswith("#") and not body.strip():
        return True  # Nothing but comments so far.
    if not (plausible := re.match(r"([\d\sbo$/.A-Xp-y]*+)(!|\Z)", body)):
        return False
    cells, end = plausible.groups()
    one_row = re.fullmatch(r"[\d\sbo]*[bo]", cells.rstrip())
    lettered = re.search(r"\d[.A-X]", f"{cells}!".split()[-1])
    return "$" in cells or bool(end and (one_row or lettered))


def read(source: PatternText) -> Job[Pattern]:
    settings: dict[str, str] = {}
    size = yield from _read_heading(source, settings)
    if "size" in settings and ":" not in source.rule:
        source.rule += ":T{0},{0},{0}".format(settings["size"])
    source.generation = parse_generation(settings.get("gen", "0"))
    yield from source.settle_world()
    corner = _corner(source, size, settings.get("pos", ""))
    meanings = CAPITALS if len(source.states()) == 2 else MEANINGS
    if "A" in source.text[source.position : source.position + 1000].partition("!")[0]:
        meanings = MEANINGS
    cells = yield from source.painted(decoded(source, _COMMENT, meanings, corner))
    _refuse_if_cut_off(source, size, corner)
    for count, line in enumerate(source.lines(), 1):
        if line.startswith("#"):
            _read_remark(source, line, {}, late=True)
        if count % LINES_PER_SLICE == 0:
            yield source.progress()
    return (yield from source.pattern(cells))


def _refuse_if_cut_off(source: PatternText, size: list[int], corner: Place) -> None:
    """Chats trim the "!", and a header may allow for a margin: either alone proves nothing."""
    if not (source.broke_off_at and any(size)):
        return
    if source.broke_off_at == corner:
        raise BadInput(say("The pattern stops after its header. Copy all of it, down to the “!”."))
    (x, y), topology = source.broke_off_at, source.world.topology
    reached, whole = y - corner[1] + (x > corner[0]), size[1]
    message = phrase("The pattern is cut off at row {n:,} of {whole:,}.")
    if topology.depth:
        reached, whole = -(-reached // topology.height), size[2]
        message = phrase("The pattern is cut off at layer {n:,} of {whole:,}.")
    if reached < whole:
        advice = "{cause} Copy all of it, or end it with “!” to open it as it is."
        raise BadInput(say(advice, cause=say(message, n=reached, whole=whole)))


def _read_heading(source: PatternText, settings: dict[str, str]) -> Job[list[int]]:
    header_follows = has_header(source.text)
    for count, line in enumerate(source.lines(), 1):
        if header := _HEADER.match(line):
            size = [int(n[:20]) for n in header.groups("0")]
            if max(size) > MAX_GAP:
                message = "the pattern is too large for RLE. The limit is {limit:,} cells a side."
                raise source.fault(say(message, limit=MAX_GAP))
            if cells := _read_rule(source, line[header.end() :]):
                source.unread_line(after=line.removesuffix(cells))
            return size
        if line.startswith(("#", "3D ")):
            _read_remark(source, line, settings)
        elif line and header_follows:
            source.comment(line)
        elif line:
            source.unread_line()
            break
        if count % LINES_PER_SLICE == 0:
            yield None
    return [0, 0, 0]


def _read_rule(source: PatternText, rest: str) -> str:
    """Returns any cells that share the header's line."""
    cells = _TRAILING_CELLS.search(rest[:1000])
    before = rest[: cells.start()] if cells else rest
    if rule := _RULE.match(before):
        source.rule = rule[1].strip(" ,;\"'")
    elif before.strip(" \t,;"):
        raise source.unexpected(before.strip())
    return rest[len(before) :]


def _read_remark(
    source: PatternText, line: str, settings: dict[str, str], late: bool = False
) -> None:
    kind, rest = line[:2], line[2:]
    if line.startswith(("#CXRLE", "3D ")):
        settings |= dict(re.findall(r"\b(\w++)\s*+=\s*+(\S+)", line.lower()))
    elif kind == "#N" and not source.name:
        source.name = rest
    elif kind == "#r" and not late:
        source.rule = rest.strip()
    elif kind in ("#P", "#R") and (place := re.fullmatch(r"\s*(-?\d+)\s+(-?\d+)", rest)):
        settings.setdefault("pos", ",".join(place.groups()))
    else:
        source.comment(rest if kind in ("#C", "#c", "#D", "#O") else line[1:])


def _corner(source: PatternText, size: list[int], position: str) -> Place:
    topology = source.world.topology
    if position and not re.fullmatch(r"[-+]?\d{1,70}(,[-+]?\d{1,70}){1,2}", position):
        raise source.unexpected(position)
    given = [int(n) for n in position.split(",")] if position else []
    if topology.depth:  # Positions in a solid count from its corner.
        centred = [side // 2 - n // 2 for side, n in zip(topology.sides, size, strict=True)]
        x, y, z = given if len(given) == 3 else centred
        return topology.box.left + x, topology.layer(z).top + y
    if given:
        return given[0], given[1]
    return (0, 0) if topology.endless else (-(size[0] // 2), -(size[1] // 2))


def fits_rle(pattern: Pattern, most_cells: int = MAX_LISTED_CELLS) -> bool:
    bounds = pattern.cells.bounds()
    narrow = not bounds or max(bounds.width, bounds.height) <= MAX_GAP
    return narrow and pattern.cells.population <= most_cells


def write(pattern: Pattern, box: Box | None = None) -> Job[str]:
    """`box` is the frame to write, if not the cells' own bounds."""
    if pattern.cells.population > MAX_LISTED_CELLS:
        message = "RLE takes at most {limit:,} cells. Save this pattern as macrocell."
        raise BadInput(say(message, limit=MAX_LISTED_CELLS))
    topology = pattern.world.topology
    box = topology.box if topology.depth else box or pattern.cells.bounds() or Box(0, 0, 0, 0)
    if max(box.width, box.height) > MAX_GAP:
        raise BadInput(say("The pattern is too wide for RLE. Save it as macrocell."))
    first, header = _solid_heading(pattern) if topology.depth else _flat_heading(pattern, box)
    lines = [first, *remarks(pattern), header, ""]
    letters = "bo" if pattern.world.rule.states == 2 else SYMBOLS
    tokens = _tokens(_merged(pattern.cells.runs()), box, topology)
    for count, (length, what) in enumerate(tokens, 1):
        token = f"{length if length > 1 else ''}{what if isinstance(what, str) else letters[what]}"
        if len(lines[-1]) + len(token) > LINE_LENGTH:
            lines.append("")
        lines[-1] += token
        if count % TOKENS_PER_SLICE == 0:
            yield None
    # Golly reads nothing after the "!", and LifeViewer looks there for a rule table.
    return "\n".join([*lines, pattern.world.rule.text])


def remarks(pattern: Pattern) -> list[str]:
    name = [f"#N {pattern.name}"] if pattern.name else []
    return name + [f"#C {comment}".rstrip() for comment in pattern.comments]


def _flat_heading(pattern: Pattern, box: Box) -> tuple[str, str]:
    generation = f" Gen={pattern.generation}" if pattern.generation else ""
    header = f"x = {box.width}, y = {box.height}, rule = {pattern.world.name}"
    return f"#CXRLE Pos={box.left},{box.top}{generation}", header


def _solid_heading(pattern: Pattern) -> tuple[str, str]:
    """Golly's RLE3 knows only wrapped cubes. Any other box is named after the rule."""
    world, (width, height, depth) = pattern.world, pattern.world.topology.sides
    cube = world.topology.kind == TORUS and width == height == depth
    first = f"3D version=1 size={max(width, height, depth)} pos=0,0,0 gen={pattern.generation}"
    return first, f"x={width} y={height} z={depth} rule={world.rule.name if cube else world.name}"


def _merged(runs: Iterable[Run]) -> Iterator[Run]:
    left = top = total = kind = 0
    for x, y, length, state in runs:
        if (x, y, state) == (left + total, top, kind) and total + length <= MAX_LIVE_RUN:
            total += length
            continue
        if total:
            yield left, top, total, kind
        left, top, total, kind = x, y, length, state
    if total:
        yield left, top, total, kind


def _tokens(runs: Iterable[Run], box: Box, topology: Topology) -> Iterator[tuple[int, int | str]]:
    """Counts, each of a state or of a mark."""
    at_x, at_y, top = box.left, box.top, box.top
    for x, y, length, state in runs:
        if topology.depth and (layers := (y - top) // topology.height):
            yield layers, "/"
            top += layers * topology.height
            at_x, at_y = box.left, top
        if y > at_y:
            yield y - at_y, "$"
            at_x, at_y = box.left, y
        if x > at_x:
            yield x - at_x, 0
        yield length, state
        at_x = x + length
    yield 1, "!"
