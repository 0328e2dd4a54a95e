"""The middle layer: it lists the tabs, opens links, and routes commands."""

import importlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache

from frogpond.errors import BadInput, excerpt
from frogpond.ui import migrations
from frogpond.ui.commands import BadField, command, find_command
from frogpond.ui.context import Context
from frogpond.ui.frame import View, frame_widgets, share_widgets
from frogpond.ui.links import Link, flag
from frogpond.ui.mode import File, Mode
from frogpond.ui.platform import Platform
from frogpond.ui.pond.piece_chooser import PieceChooser
from frogpond.ui.records import Records
from frogpond.ui.shelf import progress_file
from frogpond.ui.shelf.dialog import ShelfDialog, shelf_widgets
from frogpond.ui.shelf.items import KINDS
from frogpond.ui.widgets import Widgets
from frogpond.words import say

# Each mode's package under tabs/. Its `mode` and `view` are imported when it is first opened.
MODES = {
    "play": "play",
    "edit": "play.edit",
    "tour": "play.tour",
    "learn": "learn",
    "race": "learn.race",
    "code": "code",
    "life": "life",
    "teach": "teach",
}
TABS = [name for name, package in MODES.items() if name == package]
HOME = "play"
# A tab that is fetched late comes in the bundle of its own name, unless it is listed here.
BUNDLES = {"teach": "code"}


class Shell:
    def __init__(self, platform: Platform, fragment: str = "") -> None:
        self.platform = platform
        self.context = Context(platform, Records(platform.store), self._visit)
        # Counts the boards and modes that deserve an entry for the Back button.
        self.visits = 0
        # Why the last command was refused, or nothing, and the name of the field at fault.
        self.refusal = self.refused_field = ""
        self.shelf = ShelfDialog(
            self.context.platform,
            self.context.records,
            self.context.shelf,
            self.context.results,
            lambda: self.mode.status,
            migrations.game_items,
        )
        self.piece_chooser = PieceChooser()
        self._tabs: dict[str, Mode] = {}
        self._tab = HOME
        self._awaited: Callable[[], None] | None = None
        self._status_before_wait = ""
        self.follow(fragment)

    @property
    def mode(self) -> Mode:
        return self._tabs[self._tab]

    @property
    def view(self) -> View:
        return view_of(self.mode.name)

    def widgets(self, dialog: str = "") -> Widgets:
        """All that the page's HTML should show, with a dialog that is open, or about to be."""
        self._settle()  # Another tab may have written, or the day may have turned.
        mode, view = self.mode, self.view
        shared: dict[str, Callable[[Mode], Widgets]] = {
            "share": share_widgets,
            "shelf": lambda mode: shelf_widgets(self.shelf, mode.name),
        }
        fill = (shared | view.dialogs).get(dialog)
        frame = frame_widgets(mode, TABS, self.refusal)
        return (
            frame | (fill(mode) if fill else {}) | view.widgets(mode) | self.piece_chooser.widgets
        )

    def link(self) -> Link:
        link = self.mode.link()
        return Link(link.mode, {"embed": "1", **link.fields}) if self.context.embedded else link

    def follow(self, fragment: str) -> None:
        """Show what the address says. If it is no good, say why and keep the board."""
        self.refusal, self._awaited = "", None
        try:
            link = Link.parse(fragment)
            if not self._tabs:  # Or what shows while a late tab is fetched would not be embedded.
                self.context.records.read_only = flag(link.fields, "embed")
            if self._awaits_code(link.mode, lambda: self.follow(fragment)):
                return
            self._follow(link)
        except BadInput as error:
            self._stay()
            self._refuse(say("That link could not be opened. {cause}", cause=error))
        else:
            if self.mode.status.task:
                self.mode.status.task.for_link = True
        self._settle()

    def run(self, name: str, /, *values: object, **fields: str) -> None:
        """Carry out a command, or put the reason for refusing it on the status line."""
        self.refusal = ""
        if method := self.find(name):
            with self._turn():
                method(*values, **fields)

    @property
    def max_file_bytes(self) -> int:
        return max(self.mode.max_file_bytes, progress_file.MAX_BYTES)

    def find(self, name: str) -> Callable[..., None] | None:
        return find_command(self.mode, name) or find_command(self, name)

    def work(self, deadline: float) -> bool:
        with self._turn():
            return self.mode.work(deadline)
        return True

    @property
    def busy(self) -> bool:
        return bool(self._awaited or (self.mode.status.task and self.mode.status.task.for_link))

    @command
    def tab(self, name: str) -> None:
        if self._awaits_code(name, lambda: self.tab(name)):
            return
        kept = self._tabs.get(name)
        if kept is None or (kept is self.mode and kept.name != name):
            self._show(mode_class(name).resumed(self.context))
        elif kept is not self.mode:
            self._show(kept)

    @command
    def visit(self, fragment: str) -> None:
        self._visit(Link.parse(fragment))

    @command
    def accept(self) -> None:
        if offer := self.mode.status.offer:
            self.run(offer.command, *([offer.value] if offer.value else []))

    @command
    def dialog(self, name: str) -> None:
        self.shelf.reset()
        self.piece_chooser.reset()
        self.platform.open_dialog(name)

    @command
    def open_item(self, item_id: str) -> None:
        self.mode.pause()  # Which may save that very item.
        item = self.shelf.item(item_id)
        name = KINDS[item.kind].mode
        if not self._awaits_code(name, lambda: self.open_item(item_id)):
            self._show(mode_class(name).from_item(self.context, item))

    @command
    def copy_link(self, fragment: str) -> None:
        self.platform.copy(self.platform.address() + fragment, say("Link copied."))

    @command
    def share_link(self) -> None:
        link = self.mode.links_to_share()[0][1]
        self.platform.share(self.platform.address() + str(link), say("Link copied."))

    @command
    def open_files(self, files: list[File]) -> None:
        progress = [file for file in files if progress_file.is_progress_file(file[1] or b"")]
        if progress:
            self.shelf.import_files(progress)
        if not (files := [file for file in files if file not in progress]):
            return
        from frogpond.ui.handover import CODE, is_for_code

        is_a_run = self.mode.name != CODE.mode and is_for_code(files[0][1] or b"")
        link = CODE if is_a_run else self.mode.link_for_files()
        if link and self._awaits_code(link.mode, lambda: self.open_files(files)):
            return
        opener = self._from_link(link) if link else self.mode
        visits = self.visits
        opener.open_files(files)
        was_passed_on = self.visits != visits or self._awaited
        if link and not was_passed_on:
            self._show(opener)

    @command
    def announce(self, message: str) -> None:
        """News that changes nothing, so the next step on offer still stands."""
        self.mode.status.tell(message, self.mode.status.offer)

    @command
    def code_arrived(self) -> None:
        awaited, self._awaited = self._awaited, None
        if awaited:
            self.announce(self._status_before_wait)
            awaited()

    @command
    def code_failed(self) -> None:
        self._awaited = None
        raise BadInput(say("That tab could not be fetched. Check your connection, or reload."))

    def _follow(self, link: Link) -> None:
        """Only the address decides whether the page is embedded: visits from within keep it so."""
        records, embedded = self.context.records, flag(link.fields, "embed")
        was_embedded = records.read_only
        if self._tabs:
            same = link.mode == self.mode.name and embedded == was_embedded
            if same and self.mode.retarget(link.fields):
                return
            self.mode.pause()
        records.read_only = embedded
        try:
            migrations.migrate(self.context)
            mode = self._from_link(link)
        except BadInput:
            records.read_only = was_embedded
            raise
        if embedded != was_embedded:
            self._tabs.clear()
        self._show(mode, is_new_visit=False)

    def _visit(self, link: Link) -> None:
        if not self._awaits_code(link.mode, lambda: self._visit(link)):
            self._show(self._from_link(link))

    def _awaits_code(self, name: str, then: Callable[[], None]) -> bool:
        tab = MODES.get(name, HOME).partition(".")[0]
        self._awaited = None if self.platform.has_code(BUNDLES.get(tab, tab)) else then
        if self._awaited:
            self._stay()
            self._status_before_wait = self.mode.status.text
            self.announce(say("Opening…"))
        return self._awaited is not None

    def _stay(self) -> None:
        if not self._tabs:
            migrations.migrate(self.context)
            self._show(mode_class(HOME).resumed(self.context), is_new_visit=False)
        self.mode.pause()

    def _from_link(self, link: Link) -> Mode:
        if link.mode and link.mode not in MODES:
            raise BadInput(say("There is no tab called {name}.", name=excerpt(link.mode)))
        kind, context = mode_class(link.mode or HOME), self.context
        return kind.from_link(context, link.fields) if link.fields else kind.resumed(context)

    def _show(self, mode: Mode, is_new_visit: bool = True) -> None:
        self.visits += is_new_visit
        if self._tabs:
            self.mode.pause()
        self._tabs[mode.tab], self._tab = mode, mode.tab

    @contextmanager
    def _turn(self) -> Iterator[None]:
        """A mode's turn ends in a refusal, in giving way to another mode, or in neither."""
        try:
            yield
        except BadInput as error:
            self._refuse(str(error), error.field if isinstance(error, BadField) else "")
        while successor := self.mode.successor:
            self.mode.successor = None
            self._show(*successor)
        self._settle()

    def _settle(self) -> None:
        """Every change ends here, so no command can leave the wrong work or message standing."""
        mode = self.mode
        self.context.shelf.note_on_screen(mode.slot)
        mode.note_help()
        if mode.status.is_outdated:
            mode.describe()

    def _refuse(self, reason: str, field: str = "") -> None:
        self.refusal, self.refused_field = reason, field
        self.shelf.news = ""  # An earlier success would pass for the answer.
        self.announce(reason)


@cache
def view_of(name: str) -> View:
    return View(importlib.import_module(f"frogpond.tabs.{MODES[name]}.view"))


def mode_class(name: str) -> type[Mode]:
    module = importlib.import_module(f"frogpond.tabs.{MODES[name]}.mode")
    kind: type[Mode] = getattr(module, f"{name.title()}Mode")
    return kind
