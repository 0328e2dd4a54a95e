"""Patterns coming in, from files, the clipboard and the library, and going out."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from frogpond.errors import BadInput, excerpt
from frogpond.jobs import Job
from frogpond.life.formats import extension_of, read_file, saved
from frogpond.life.formats.pattern_text import HEAD
from frogpond.life.formats.unpacking import unpacked
from frogpond.life.rules.notation import UnknownRule
from frogpond.life.rules.rule import Rule
from frogpond.life.rules.rule_file import is_rule_file, preference
from frogpond.life.world import Pattern
from frogpond.tabs.life.camera import CANVAS
from frogpond.tabs.life.document import Document, Work
from frogpond.tabs.life.naming import introduction, library_entry, summary, title
from frogpond.tabs.life.selection import MAX_CELLS, Selection, column, footprint, lifted
from frogpond.tabs.life.status import LifeStatusBar
from frogpond.tabs.life.tables import Tables
from frogpond.ui.commands import command
from frogpond.ui.links import Fields
from frogpond.ui.mode import File
from frogpond.ui.platform import Platform
from frogpond.ui.status import Offer
from frogpond.words import say

T = TypeVar("T")


class Files:
    def __init__(
        self,
        status: LifeStatusBar,
        document: Document,
        selection: Selection,
        tables: Tables,
        platform: Platform,
        show: Callable[[Pattern, Work, Fields | None], None],
    ) -> None:
        self._status, self._document, self._selection = status, document, selection
        self._tables, self._platform, self._show = tables, platform, show
        # The pattern that a first visit opens on, which nobody means to paste into.
        self.welcome: Pattern | None = None
        self._pasted: Pattern | None = None

    def open(self, files: list[File]) -> None:
        name, data = files[0]
        copied = self._selection.clipboard.text.encode().split()
        if not name and copied and copied == (data or b"").split():  # Our own copy, pasted back.
            self._selection.paste()
        else:
            self._status.attempt(self._opening(files, may_float=not name), say("Opening"))

    @command
    def open_text(self, text: str) -> None:
        self._status.attempt(self._opening([("", text.encode(errors="replace"))]), say("Opening"))

    @command
    def open_pasted(self) -> None:
        if self._pasted:
            self._open(self._pasted)

    @command
    def pick(self, key: str) -> None:
        entry = library_entry(key)

        def show(pattern: Pattern) -> None:
            self._show(pattern, Work(), {"pattern": entry.key})
            self._status.tell(introduction(entry))

        self._status.attempt(entry.pattern(), say("Opening"), show)

    @command
    def add(self, key: str) -> None:
        def job() -> Job[None]:
            yield from self._floating((yield from library_entry(key).pattern()))

        self._status.attempt(job(), say("Opening"))

    @command
    def save(self, kind: str) -> None:
        pattern = self._document.pattern

        def download(text: str) -> None:
            self._download(extension_of(pattern, kind), text.encode(errors="replace"), "text/plain")

        self._status.meanwhile(saved(pattern, kind), say("Saving"), download)

    @command
    def save_picture(self) -> None:
        self._download("png", self._platform.canvas_png(CANVAS), "image/png")

    def _download(self, extension: str, data: bytes, media_type: str) -> None:
        pattern = self._document.pattern
        stem = "-".join(re.findall(r"\w+", pattern.name and title(pattern).lower()))[:60]
        self._platform.download(name := f"{stem or 'pattern'}.{extension}", data, media_type)
        self._status.tell(say("Saved as {name}.", name=name))

    def _opening(self, files: list[File], may_float: bool = False) -> Job[None]:
        """Any number of rule files, and at most one pattern."""
        patterns, rule = [], None
        given: dict[Rule, str] = {}
        # Of two files for one rule, the later counts.
        for name, data in sorted(files, key=lambda file: -preference(file[0])):
            if data is None:
                raise BadInput(say("{name} could not be read.", name=excerpt(name, 40)))
            if _is_rule_file(data):
                text = (yield from unpacked(data)).text
                rule = yield from _named(name, self._tables.keep(text, name))
                given[rule] = name
            else:
                patterns.append((name, data))
        if len(patterns) > 1:
            raise BadInput(say("Life opens one pattern at a time. Choose just one file."))
        if patterns:
            yield from self._tables.asking(lambda: self._reading(*patterns[0], given, may_float))
        elif rule:
            yield from self._tables.arrived(rule)

    def _reading(
        self, name: str, data: bytes, given: dict[Rule, str], may_float: bool
    ) -> Job[None]:
        """`given` has the rules that came with it, and the names of their files."""
        find = self._tables.find_in_use if may_float else self._tables.find
        texts = {rule.name.lower(): rule.text for rule in given}
        pattern = yield from _named(name, read_file(data, rules=find, given=texts))
        if may_float and self._belongs_here(pattern):
            yield from self._floating(pattern)
        else:
            stem = re.sub(r"(\.\w{1,5}){1,2}$", "", " ".join(name.split()))
            self._open(replace(pattern, name=pattern.name or stem))
            if file := given.get(pattern.world.rule):
                message = "{opened} Its table is the one in {file}."
                self._status.tell(say(message, opened=self._status.text, file=excerpt(file, 40)))

    def _belongs_here(self, pattern: Pattern) -> bool:
        """Whether it could be a part of the drawing."""
        here, world = self._document, pattern.world
        in_use = here.pattern.cells.population and here.start is not self.welcome
        same_rule = world.rule == here.world.rule or not pattern.rule_stated
        same_grid = world.topology.endless or world == here.world
        return bool(
            in_use and same_rule and same_grid and 0 < pattern.cells.population <= MAX_CELLS
        )

    def _floating(self, pattern: Pattern) -> Job[None]:
        topology = pattern.world.topology
        box = footprint(pattern.cells, topology, 0)
        assert box  # Only patterns with cells are floated.
        clip = yield from lifted(pattern.cells, column(box, topology, 0), pattern.world.rule)
        self._pasted = pattern
        self._selection.set_afloat(clip, Offer(say("Open it on its own"), "files.open_pasted"))

    def _open(self, pattern: Pattern) -> None:
        self._pasted = None
        self._show(pattern, Work(kept=True), None)
        self._status.tell(summary(pattern))


def _is_rule_file(data: bytes) -> bool:
    """By its first word, in any encoding, so that a large pattern is not decoded twice."""
    return is_rule_file(re.sub(rb"[^\t-~]", b"", data[:HEAD]).decode())


def _named(name: str, reading: Job[T]) -> Job[T]:
    """The same job, with the file's name in any refusal."""
    try:
        return (yield from reading)
    except BadInput as error:
        if not name or isinstance(error, UnknownRule):
            raise
        message = "{name} was not opened. {cause}"
        raise BadInput(say(message, name=excerpt(name, 40), cause=error)) from None
