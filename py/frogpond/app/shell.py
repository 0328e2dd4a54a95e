"""The middle layer: it opens links, keeps each tab's mode, and routes commands."""

import importlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from frogpond.app.links import Link, flag
from frogpond.app.mode import File, Mode, command
from frogpond.app.platform import Platform
from frogpond.app.records import Records
from frogpond.errors import BadInput, excerpt
from frogpond.words import say

# Each is a module of that name in app/ and in view/, imported when it is first opened.
MODES = ("play", "edit", "tour", "learn", "race", "life")
HOME = "play"

T = TypeVar("T")


class Shell:
    def __init__(self, platform: Platform, fragment: str = "") -> None:
        self.platform = platform
        self.records = Records(platform.store)
        self.embedded = False
        # Counts the boards and modes that deserve an entry for the Back button.
        self.visits = 0
        # Why the last command was refused, or nothing.
        self.refusal = ""
        self._tabs: dict[str, Mode] = {}
        self._tab = HOME
        self._shared: dict[object, Any] = {}
        self._awaited: Callable[[], None] | None = None
        self._status_before_wait = ""
        self.follow(fragment)

    @property
    def mode(self) -> Mode:
        return self._tabs[self._tab]

    def follow(self, fragment: str) -> None:
        """Show what the address says. If it is no good, say why and keep the board."""
        self.refusal, self._awaited = "", None
        try:
            link = Link.parse(fragment)
            if self._awaits_code(link.mode, lambda: self.follow(fragment)):
                return
            self.show(self._from_link(link))
        except BadInput as error:
            self._stay()
            self._refuse(say("That link could not be opened. {cause}", cause=error))
        else:
            if self.mode.task:
                self.mode.task.for_link = True

    def go(self, mode: Mode) -> None:
        """Move to a new board or mode."""
        self.visits += 1
        self.show(mode)

    def run(self, name: str, *values: object, **fields: str) -> None:
        """Carry out a command, or put the reason for refusing it on the status line."""
        self.refusal = ""
        if method := self.find(name):
            with self._refusals():
                method(*values, **fields)

    def find(self, name: str) -> Callable[..., None] | None:
        """A command of the mode, of one of its parts ("coach.hint"), or of the shell."""
        for owner in (self.mode, self):
            found: object = owner
            for part in name.split("."):
                found = getattr(found, part, None)
            if callable(found) and hasattr(found, "is_command"):
                return found
        return None

    def work(self, deadline: float) -> bool:
        with self._refusals():
            return self.mode.work(deadline)
        return True

    @property
    def busy(self) -> bool:
        return bool(self._awaited or (self.mode.task and self.mode.task.for_link))

    @command
    def tab(self, name: str) -> None:
        if self._awaits_code(name, lambda: self.tab(name)):
            return
        kept = self._tabs.get(name)
        if kept is None or (kept is self.mode and kept.name != name):
            self.go(mode_class(name).resumed(self))
        elif kept is not self.mode:
            self.go(kept)

    @command
    def visit(self, fragment: str) -> None:
        self.go(self._from_link(Link.parse(fragment)))

    @command
    def accept(self) -> None:
        if offer := self.mode.offer:
            self.run(offer.command, *([offer.value] if offer.value else []))

    @command
    def dialog(self, name: str) -> None:
        self.platform.open_dialog(name)

    @command
    def copy_link(self, fragment: str) -> None:
        self.platform.copy(self.platform.address() + fragment, say("Link copied."))

    @command
    def share_link(self) -> None:
        link = self.mode.links_to_share()[0][1]
        self.platform.share(self.platform.address() + str(link), say("Link copied."))

    @command
    def open_files(self, files: list[File]) -> None:
        self.mode.open_files(files)

    @command
    def announce(self, message: str) -> None:
        self.mode.tell(message)

    @command
    def code_arrived(self) -> None:
        awaited, self._awaited = self._awaited, None
        if awaited:
            self.mode.tell(self._status_before_wait)
            awaited()

    @command
    def code_failed(self) -> None:
        self._awaited = None
        raise BadInput(say("That tab could not be fetched. Check your connection, or reload."))

    def _awaits_code(self, name: str, then: Callable[[], None]) -> bool:
        self._awaited = None if self.platform.has_code(name) else then
        if self._awaited:
            self._stay()
            self._status_before_wait = self.mode.status
            self.mode.tell(say("Opening…"))
        return self._awaited is not None

    def _stay(self) -> None:
        if not self._tabs:
            self.show(mode_class(HOME).resumed(self))
        self.mode.pause()

    def _from_link(self, link: Link) -> Mode:
        if link.mode and link.mode not in MODES:
            raise BadInput(say("There is no tab called {name}.", name=excerpt(link.mode)))
        kind = mode_class(link.mode or HOME)
        embedded = flag(link.fields, "embed")
        mode = kind.from_link(self, link.fields) if link.fields else kind.resumed(self)
        self.embedded = self.embedded or embedded
        return mode

    def remember(self, key: str, value: object) -> None:
        if not self.embedded:
            self.records.write(key, value)

    def shared(self, kind: Callable[["Shell"], T]) -> T:
        """The one part of that kind, which outlives any single board."""
        if kind not in self._shared:
            self._shared[kind] = kind(self)
        part: T = self._shared[kind]
        return part

    def link(self) -> Link:
        link = self.mode.link()
        return Link(link.mode, {"embed": "1", **link.fields}) if self.embedded else link

    def show(self, mode: Mode) -> None:
        """Replace what is showing, with no new entry for the Back button."""
        if self._tabs:
            self.mode.pause()
        self._tabs[mode.tab], self._tab = mode, mode.tab

    @contextmanager
    def _refusals(self) -> Iterator[None]:
        try:
            yield
        except BadInput as error:
            self._refuse(str(error))

    def _refuse(self, reason: str) -> None:
        self.refusal = reason
        self.mode.tell(reason)


def mode_class(name: str) -> type[Mode]:
    kind: type[Mode] = getattr(importlib.import_module(f"frogpond.app.{name}"), name.title())
    return kind
