"""A Life pattern to run, study, draw, save or share."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from frogpond.api.arguments import FileName, Progress, content, file_name, string, whole, wrong
from frogpond.api.life_arrays import array_of, cells_of
from frogpond.api.life_files import bytes_of, format_of, rules_in, write
from frogpond.api.life_text import pattern_text
from frogpond.errors import BadInput, excerpt
from frogpond.jobs import Job, finish
from frogpond.life.census import Census, census
from frogpond.life.engines import Engine, Resources, engine_for
from frogpond.life.formats import WRITERS, read_file, saved
from frogpond.life.identify import describe, identify
from frogpond.life.rules.notation import Finder
from frogpond.life.world import Pattern, find_world
from frogpond.tabs.life.link_format import LONGEST_LINK, packed
from frogpond.ui.links import Link


class Life:
    """A pattern under a rule, at one generation. It never changes.

    `rules`, wherever it is taken, is another folder in which to look for a rule table's file.
    """

    __slots__ = ("_engine", "_engine_name", "_pattern")

    def __init__(
        self, cells: Iterable[Iterable[int]], rule: str = "B3/S23", *, rules: FileName | None = None
    ) -> None:
        """From rows of states or an array, with 0 for a dead cell."""
        world = finish(find_world(string("rule", rule), rules_in(Path(), _folder(rules))))
        self._pattern, self._engine_name = Pattern(world, cells_of(cells, world)), ""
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
        job = _reading(content(text), rule, rules_in(Path(), _folder(rules)))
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
        job = _reading(bytes_of(file), rule, rules_in(file.parent, _folder(rules)))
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
        write(file, finish(saved(self._pattern, format_of(file)), progress))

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
        return array_of(self._pattern, dtype)

    def __reduce__(self) -> tuple[Callable[[str], "Life"], tuple[str]]:
        """As a file, since cells are shared by identity, which a copy would lose."""
        kind = "rle" if self._pattern.world.topology.depth else "mc"
        return Life.parse, (finish(WRITERS[kind](self._pattern)),)

    def __str__(self) -> str:
        return pattern_text(self._pattern)

    def __repr__(self) -> str:
        return f"<Life {self.rule}: generation {self.generation:,}, population {self.population:,}>"

    def _repr_svg_(self) -> str | None:
        # It brings in the whole Life tab, which the command line would wait for.
        from frogpond.api.life_picture import pattern_svg

        return pattern_svg(self._pattern)


def _folder(rules: FileName | None) -> Path | None:
    folder = None if rules is None else file_name("rules", rules)
    if folder and not folder.is_dir():
        raise BadInput(f"rules must be a folder, and {excerpt(str(rules), 200)} is not one.")
    return folder


def _reading(data: bytes, rule: str | None, rules: Finder) -> Job[Pattern]:
    world = None if rule is None else (yield from find_world(string("rule", rule), rules))
    return (yield from read_file(data, world, rules))
