"""A Life pattern to run, study, draw, save or share."""

from collections.abc import Callable, Iterable, Set
from itertools import product
from pathlib import Path
from typing import Any

from frogpond.api.arguments import FileName, Progress, content, file_name, string, whole, wrong
from frogpond.decoding import decode
from frogpond.errors import BadInput, excerpt
from frogpond.jobs import Job, finish
from frogpond.life.cells import NOTHING, Box, Cells, each_cell
from frogpond.life.cells.editing import painted
from frogpond.life.cells.states import states_in
from frogpond.life.census import Census, census
from frogpond.life.engines import Engine, Resources, engine_for
from frogpond.life.formats import WRITERS, read_file, saved
from frogpond.life.formats.run_lengths import LETTERS
from frogpond.life.formats.unpacking import MAX_BYTES
from frogpond.life.identify import describe, identify
from frogpond.life.rules.notation import Finder
from frogpond.life.rules.rule_file import EXTENSIONS
from frogpond.life.world import Pattern, World, find_world
from frogpond.tabs.life.link_format import LONGEST_LINK, packed
from frogpond.ui.links import Link

MAX_ARRAY_CELLS = 1 << 28
LONGEST_SIDE = 200


class Life:
    """A pattern under a rule, at one generation. It never changes.

    `rules`, wherever it is taken, is another folder in which to look for a rule table's file.
    """

    __slots__ = ("_engine", "_engine_name", "_pattern")

    def __init__(
        self, cells: Iterable[Iterable[int]], rule: str = "B3/S23", *, rules: FileName | None = None
    ) -> None:
        """From rows of states or an array, with 0 for a dead cell."""
        world = finish(find_world(string("rule", rule), rules_in(Path(), rules_folder(rules))))
        self._pattern, self._engine_name = Pattern(world, _cells_of(cells, world)), ""
        self._engine: Engine | None = None

    @classmethod
    def parse(
        cls,
        text: str | bytes,
        rule: str | None = None,
        *,
        rules: FileName | None = None,
        progress: Progress = None,
    ) -> "Life":
        """From any pattern format. `rule` takes the place of the text's own."""
        job = _reading(content(text), rule, rules_in(Path(), rules_folder(rules)))
        return cls.of(finish(job, progress))

    @classmethod
    def read(
        cls,
        path: FileName,
        rule: str | None = None,
        *,
        rules: FileName | None = None,
        progress: Progress = None,
    ) -> "Life":
        """From a file, packed or not. A rule table may lie beside it or in its zip."""
        file = file_name("path", path)
        job = _reading(_bytes_of(file), rule, rules_in(file.parent, rules_folder(rules)))
        return cls.of(finish(job, progress))

    @classmethod
    def of(cls, pattern: Pattern, engine: str = "") -> "Life":
        """To be run by the engine of that name, or the best. Not part of the stable interface."""
        life = cls.__new__(cls)
        life._pattern, life._engine_name, life._engine = pattern, engine, None
        return life

    @property
    def pattern(self) -> Pattern:
        """As the engines take it. Not part of the stable interface."""
        return self._pattern

    @property
    def population(self) -> int:
        return self._pattern.population

    @property
    def generation(self) -> int:
        return self._pattern.generation

    @property
    def rule(self) -> str:
        return self._pattern.world.name

    def advance(self, n: int = 1, *, progress: Progress = None) -> "Life":
        """The pattern that many generations on."""
        if (generations := whole("n", n)) < 0:
            raise wrong("n", "0 or more, since Life cannot run backwards", n)
        engine = self._take_engine()
        pattern = finish(engine.advance(self._pattern, generations), progress)
        later = self.of(pattern, self._engine_name)
        later._engine = engine  # So that a loop of small steps loads the cells only once.
        return later

    def identify(self, *, progress: Progress = None) -> str:
        """Whether it dies, stands still, oscillates, flies or is a gun, in a sentence."""
        return describe(finish(identify(self._pattern, self._take_engine()), progress))

    def census(self, *, progress: Progress = None) -> Census:
        """The objects that it settles into."""
        return finish(census(self._pattern, self._take_engine()), progress)

    def rle(self) -> str:
        return finish(WRITERS["rle"](self._pattern))

    def save(self, path: FileName, *, progress: Progress = None) -> None:
        """In the format that the name ends in: .rle, .rle3, .cells or .mc."""
        file = file_name("path", path)
        _write(file, finish(saved(self._pattern, format_of(file)), progress))

    def link(self, site: str = "") -> str:
        """What opens it in the page, after the address of a `site` if one is given."""
        if (text := finish(packed(self._pattern, LONGEST_LINK))) is None:
            raise BadInput(f"This pattern does not fit a link of {LONGEST_LINK:,} characters.")
        return string("site", site) + str(Link("life", {"p": text}))

    def _take_engine(self) -> Engine:
        """No two threads can then be using it."""
        engine, self._engine = self._engine, None
        return engine or engine_for(self._pattern.world, Resources(), self._engine_name)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        return _array_of(self._pattern, dtype)

    def __reduce__(self) -> tuple[Callable[[str], "Life"], tuple[str]]:
        """As a file, since cells are shared by identity, which a copy would lose."""
        kind = "rle" if self._pattern.world.topology.depth else "mc"
        return Life.parse, (finish(WRITERS[kind](self._pattern)),)

    def __str__(self) -> str:
        return _as_text(self._pattern)

    def __repr__(self) -> str:
        return f"<Life {self.rule}: generation {self.generation:,}, population {self.population:,}>"

    def _repr_svg_(self) -> str | None:
        # It brings in the whole Life tab, which the command line would wait for.
        from frogpond.api.life_picture import pattern_svg

        return pattern_svg(self._pattern)


def rules_folder(rules: FileName | None, argument: str = "rules") -> Path | None:
    folder = None if rules is None else file_name(argument, rules)
    if folder and not folder.is_dir():
        raise BadInput(f"{argument} must be a folder, and {excerpt(str(rules), 200)} is not one.")
    return folder


def _reading(data: bytes, rule: str | None, rules: Finder) -> Job[Pattern]:
    world = None if rule is None else (yield from find_world(string("rule", rule), rules))
    return (yield from read_file(data, world, rules))


def _array_of(pattern: Pattern, dtype: Any) -> Any:
    """The bounding box, by row and column; in 3D, by layer first."""
    import numpy as np

    cells, topology = pattern.cells, pattern.world.topology
    if not (box := cells.bounds()):
        return np.zeros([0] * len(topology.sides), dtype or np.uint8)
    box = topology.box if topology.depth else box
    if box.width * box.height > MAX_ARRAY_CELLS:
        raise BadInput(f"{_size(box)}: an array has at most {MAX_ARRAY_CELLS:,}.")
    states = np.frombuffer(finish(states_in(cells, box)), np.uint8).reshape(-1, box.width)
    if topology.depth:
        states = states.reshape(topology.sides[::-1])
        states = states[tuple(slice(used.min(), used.max() + 1) for used in states.nonzero())]
    return states.astype(dtype or np.uint8)


def _cells_of(given: Any, world: World) -> Cells:
    """In the middle of the grid. Going through an array also reads a data frame by its rows."""
    if isinstance(given, str | bytes):
        raise BadInput("Life takes rows of states. For a pattern as text, use Life.parse.")
    layers, topology = [given], world.topology
    if hasattr(given, "__array__"):
        array = given.__array__()
        layers = array.tolist() if topology.depth and array.ndim == 3 else [array.tolist()]
    if len(layers) > max(1, topology.depth):
        raise BadInput(f"The pattern has {len(layers)} layers, too many for {topology.name}.")
    cells = NOTHING
    for number, layer in enumerate(layers, topology.depth // 2 - len(layers) // 2):
        if any(rows := _rows(layer, world)):
            room = topology.layer(number)
            box = Box.centred(len(rows[0]), len(rows)).moved(*room.middle)
            if not room.surrounds(box):
                raise BadInput(f"{_size(box)}, and does not fit its grid, {topology.name}.")
            strokes = ((box.left, y, box.width, row) for y, row in enumerate(rows, box.top))
            cells = finish(painted(strokes, cells))
    return cells


def _rows(layer: object, world: World) -> list[bytes]:
    if not isinstance(layer, Iterable) or isinstance(layer, Set):  # A set would be of places.
        raise wrong("cells", "rows of states, like [[0, 1], [1, 1]]", layer)
    rows = [_states(row, number) for number, row in enumerate(layer, 1)]
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise BadInput(f"Row {number} is {len(row)} long, and row 1 is {len(rows[0])}.")
        if (state := max(row, default=0)) >= world.rule.states:
            raise BadInput(f"Row {number} has state {state}, which {world.name} does not have.")
    return rows


def _states(row: Any, number: int) -> bytes:
    try:
        given = list(row)
        states = bytes(map(int, given))
    except (TypeError, ValueError, OverflowError):
        pass
    else:
        if list(states) == given:
            return states
    raise wrong(f"Row {number}", "a list of whole numbers from 0 to 255", row)


def _size(box: Box) -> str:
    return f"The pattern is {box.width:,} cells by {box.height:,}"


def _bytes_of(file: Path) -> bytes:
    """At most one past the limit, which is enough for a reader to refuse it."""
    try:
        with file.open("rb") as stream:
            return stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(f"{excerpt(str(file), 200)} cannot be opened: {error.strerror}.") from error


def _write(file: Path, text: str) -> None:
    try:
        file.write_text(text, "utf-8")
    except OSError as error:
        raise BadInput(f"{excerpt(str(file), 200)} cannot be saved: {error.strerror}.") from error


def format_of(file: Path) -> str:
    """The one to save in."""
    if (extension := file.suffix[1:].lower()) not in WRITERS:
        raise BadInput(f"{excerpt(file.name, 200)} must end in .rle, .rle3, .cells or .mc.")
    return extension


def rules_in(*folders: Path | None) -> Finder:
    """The first folder that has the rule gives it. Letter case does not matter."""

    def find(name: str) -> str | None:
        for folder, extension in product(filter(None, folders), EXTENSIONS):
            alike = (f for f in folder.glob("*") if f.name.lower() == name.lower() + extension)
            if file := min(alike, key=lambda file: (file.stem != name, file), default=None):
                return decode(_bytes_of(file))
        return None

    return find


def _as_text(pattern: Pattern) -> str:
    """The whole of a small grid, or else just the cells. A solid shows the layers in use."""
    topology = pattern.world.topology
    if topology.depth:
        used = sorted({topology.coordinates(x, y)[2] for x, y, _, _ in pattern.cells.runs()})
        layers = ((z, topology.layer(z + topology.depth // 2)) for z in used)
        return "\n".join(f"z = {z}\n{_framed(pattern, box)}" for z, box in layers)
    bounds = pattern.cells.bounds() or Box(0, 0, 1, 1)
    for box in (topology.box, bounds):
        if max(box.width, box.height) <= LONGEST_SIDE:
            return _framed(pattern, box)
    return f"{bounds.width} by {bounds.height} cells: too large to draw. Save it as a file."


def _framed(pattern: Pattern, box: Box) -> str:
    marks = " O" if pattern.world.rule.states == 2 else " " + LETTERS.ljust(255, "+")
    rows = [[" "] * box.width for _ in range(box.height)]
    for x, y, state in each_cell(pattern.cells.reframed(box).runs()):
        rows[y - box.top][x - box.left] = marks[state]
    edge = f"+{'-' * box.width}+"
    return "\n".join([edge, *(f"|{''.join(row)}|" for row in rows), edge])
