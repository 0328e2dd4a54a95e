"""Golly's macrocell format: a quadtree, one node a line, children first."""

import re
from collections.abc import Iterator
from functools import cached_property

from frogpond.errors import BadInput
from frogpond.jobs import Job
from frogpond.life.cells import NOTHING, Tree
from frogpond.life.cells.bits import number, packed, repeated
from frogpond.life.cells.editing import as_tree, require_room, too_wide
from frogpond.life.cells.quad import EMPTY, LEAF_LEVEL, LEAF_SIDE, PLANE_BYTES, Nodes, Quad
from frogpond.life.cells.tree import MAX_LEVEL, layers, surveyed
from frogpond.life.formats.pattern_text import HEAD, PatternText
from frogpond.life.formats.rle import fits_rle, remarks
from frogpond.life.rules.larger import Larger
from frogpond.life.world import MAX_LISTED_CELLS, Pattern, parse_generation
from frogpond.words import say

# With two states the file's smallest squares are pictures of this level.
PICTURE_LEVEL = 3
PICTURE_SIDE = 1 << PICTURE_LEVEL
PLANE_BITS = 8 * PLANE_BYTES
MAX_NODES = 1_000_000
LINES_PER_SLICE = 40
MAX_SMALL_SQUARE_BYTES = 200 << 20
# The first version wrote an empty pattern as no nodes at all, and no rule tables.
FIRST_VERSION, VERSION = "[M2] (Frog Pond 1)", "[M2] (Frog Pond 2)"
NO_CELLS = "4 0 0 0 0"
_NODE = re.compile(r"(\d{1,9})\s+(\d{1,9})\s+(\d{1,9})\s+(\d{1,9})\s+(\d{1,9})")
_NODE_LINE = re.compile(r"\n[^\S\n]*+[^#\s]")
_TO_DIGITS, _TO_MARKS = str.maketrans(".*", "01"), str.maketrans("01", ".*")

# A square smaller than a leaf is the bits that it would have in a leaf's top-left corner.
Square = Quad | int


def recognises(text: str) -> bool:
    return text[:1000].lstrip().startswith("[M2]")


def _offsets(level: int) -> tuple[int, int, int, int]:
    half = 1 << level - 1
    return 0, half, half * LEAF_SIDE, half * LEAF_SIDE + half


def read(source: PatternText) -> Job[Pattern]:
    yield from _refuse_if_too_many(source.text)
    reader = _Reader(source)
    table: list[str] = []
    for count, line in enumerate(source.lines(), 1):
        if line.startswith("#T" if table else "#T @RULE"):
            table.append(line[3:])
        elif line.startswith(("#", "[")):
            _read_remark(source, line)
        elif line:
            if not reader.begun:
                source.table = source.table or "\n".join(table)
                yield from source.settle_world()
            reader.add(line)
        if count % LINES_PER_SLICE == 0:
            yield source.progress()
    tree = reader.tree()
    return (yield from source.pattern((yield from surveyed(tree.root, tree.level))))


def _refuse_if_too_many(text: str) -> Job[None]:
    nodes = 0
    for at in range(0, len(text) if len(text) > MAX_NODES else 0, HEAD):
        nodes += len(_NODE_LINE.findall(text, at, at + HEAD + 1))
        if nodes > MAX_NODES:
            message = "The pattern is too large: it has more than {limit:,} nodes."
            raise BadInput(say(message, limit=MAX_NODES))
        yield None


def _read_remark(source: PatternText, line: str) -> None:
    kind, rest = line[:2], line[2:]
    if kind == "#R":
        source.rule = rest.strip()
    elif kind == "#G":
        source.generation = parse_generation(rest)
    elif kind == "#N":
        source.name = rest
    elif kind in ("#C", "#D"):
        source.comment(rest)


class _Reader:
    def __init__(self, source: PatternText) -> None:
        self._source = source
        self._nodes = Nodes()
        self._squares: list[tuple[int, Square]] = []
        # The level of each square that no other has used yet, by its number.
        self._loose: dict[int, int] = {}
        self._small_square_bytes = 0

    @property
    def begun(self) -> bool:
        return bool(self._squares)

    def add(self, line: str) -> None:
        square: Square
        if numbers := _NODE.fullmatch(line):
            level, *parts = map(int, numbers.groups())
            if level > MAX_LEVEL:
                raise too_wide()
            square = self._joined(level, self._quarters(level, parts))
        else:
            level, square = PICTURE_LEVEL, self._picture(line)
        self._squares.append((level, square))
        self._loose[len(self._squares)] = level
        self._small_square_bytes += square.bit_length() // 8 if isinstance(square, int) else 0
        require_room(self._nodes.weight)
        require_room(self._small_square_bytes, MAX_SMALL_SQUARE_BYTES)

    def tree(self) -> Tree:
        if not self._squares and self._source.text.startswith(FIRST_VERSION):
            return NOTHING
        if not self._squares or self._is_cut_short():
            message = (
                "The macrocell file stops before the node that joins its cells. Is it cut short?"
            )
            raise BadInput(say(message))
        level, root = self._squares[-1]
        while level <= LEAF_LEVEL:  # Grow it round its centre until it is above the leaves.
            quarters = _quarters_of(number(root.bits) if isinstance(root, Quad) else root, level)
            corners = [[q if i + j == 3 else 0 for j in range(4)] for i, q in enumerate(quarters)]
            root = self._joined(level + 1, [self._joined(level, [*corner]) for corner in corners])
            level += 1
        assert isinstance(root, Quad)
        return Tree(root, level, 0)

    def _is_cut_short(self) -> bool:
        """Squares are left that wait for a parent. Only a timeline has a root for each frame."""
        *others, root = self._loose.values()
        return any(level >= root - 1 for level in others) and "\n#FRAME" not in self._source.text

    def _picture(self, line: str) -> int:
        rows = line.rstrip("$").split("$")
        if line.strip(".*$") or max(len(rows), *map(len, rows)) > PICTURE_SIDE:
            raise self._source.unexpected(line)
        digits = (row.translate(_TO_DIGITS)[::-1] or "0" for row in rows)
        return sum(int(row, 2) << y * LEAF_SIDE for y, row in enumerate(digits))

    def _quarters(self, level: int, parts: list[int]) -> list[Square]:
        if level == 1:
            return [self._cell(state) for state in parts]
        if not level or any(
            n > len(self._squares) or (n and self._squares[n - 1][0] != level - 1) for n in parts
        ):
            raise self._source.fault(say("it refers to a node that is missing or the wrong size."))
        for part in parts:
            self._loose.pop(part, None)
        return [self._squares[n - 1][1] if n else 0 for n in parts]

    def _cell(self, state: int) -> int:
        if state >= len(self._cells):
            raise self._source.no_such_state(state)
        return self._cells[state]

    @cached_property
    def _cells(self) -> list[int]:
        return [
            sum((n >> k & 1) << k * PLANE_BITS for k in range(8)) for n in self._source.states()
        ]

    def _joined(self, level: int, quarters: list[Square]) -> Square:
        if level > LEAF_LEVEL:
            return self._nodes.join(*(q if isinstance(q, Quad) else EMPTY for q in quarters))
        placed = zip(quarters, _offsets(level), strict=True)
        bits = sum(quarter << offset for quarter, offset in placed if isinstance(quarter, int))
        if level < LEAF_LEVEL:
            return bits
        return self._nodes.leaf(packed(bits, (bits.bit_length() // PLANE_BITS + 1) * PLANE_BYTES))


_CORNERS = {
    level: repeated(repeated((1 << (1 << level)) - 1, LEAF_SIDE, 1 << level), PLANE_BITS, 8)
    for level in range(LEAF_LEVEL)
}


def _quarters_of(bits: int, level: int) -> list[int]:
    return [bits >> offset & _CORNERS[level - 1] for offset in _offsets(level)]


def objection(pattern: Pattern) -> str:
    """Why it should not be saved as macrocell, if there is a reason.

    Golly reads macrocell only into its hashing algorithms. They run neither Larger than Life nor
    a rule whose empty space flashes. But a file that opens only here is better than none.
    """
    rule = pattern.world.rule
    if pattern.world.topology.depth:
        return say("Macrocell holds only flat patterns. Save it as RLE.")
    if (isinstance(rule, Larger) or len(rule.phases) > 1) and fits_rle(pattern):
        return say("Golly cannot open macrocell files under this rule. Save it as RLE.")
    return ""


def lasting_objection(pattern: Pattern) -> str:
    """One that holds at every later generation too: on a large grid, it may yet outgrow RLE."""
    topology = pattern.world.topology
    fits_for_good = topology.box.width * topology.box.height <= MAX_LISTED_CELLS
    return objection(pattern) if topology.depth or fits_for_good else ""


def write(pattern: Pattern) -> Job[str]:
    if pattern.world.topology.depth:
        raise BadInput(objection(pattern))
    tree = yield from as_tree(pattern.cells)
    rule = pattern.world.rule
    writer = _Writer(pictures=rule.states == 2 and not rule.text)
    numbers = {EMPTY: 0}
    for level, layer in enumerate((yield from layers(tree.root, tree.level)), LEAF_LEVEL):
        for node in layer:
            if level == LEAF_LEVEL:
                numbers[node] = writer.square(number(node.bits), level)
            else:
                numbers[node] = writer.node(level, (numbers[q] for q in node.quarters))
            yield None
    generation = [f"#G {pattern.generation}"] if pattern.generation else []
    table = [f"#T {line}".rstrip() for line in rule.text.split("\n")[:-1]]
    heading = [VERSION, f"#R {pattern.world.name}", *generation, *remarks(pattern), *table]
    return "\n".join([*heading, *(writer.lines or [NO_CELLS]), ""])


class _Writer:
    def __init__(self, pictures: bool) -> None:
        self._pictures = pictures
        # Each line, and its number.
        self.lines: dict[str, int] = {}

    def square(self, bits: int, level: int) -> int:
        if not bits:
            return 0
        if level == 0:
            return sum((bits >> k * PLANE_BITS & 1) << k for k in range(8))
        if level == PICTURE_LEVEL and self._pictures:
            rows = (f"{bits >> y * LEAF_SIDE & 255:08b}"[::-1].rstrip("0") for y in range(8))
            return self._line("$".join(rows).translate(_TO_MARKS).rstrip("$") + "$")
        return self.node(level, (self.square(q, level - 1) for q in _quarters_of(bits, level)))

    def node(self, level: int, quarters: Iterator[int]) -> int:
        return self._line(" ".join(map(str, [level, *quarters])))

    def _line(self, line: str) -> int:
        return self.lines.setdefault(line, len(self.lines) + 1)
