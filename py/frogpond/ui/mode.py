"""A mode is one screen of a tab: its state, its commands and its link."""

from typing import ClassVar, Literal

from frogpond.errors import BadInput
from frogpond.ui.commands import command
from frogpond.ui.context import Context
from frogpond.ui.links import Fields, Link
from frogpond.ui.shelf.items import Item, Slot
from frogpond.ui.status import StatusBar
from frogpond.words import say

# A name, which pasted text lacks, and the content, which is None if it could not be read.
File = tuple[str, bytes | None]
# How the page arranges the slots that a tab fills: see docs/contributing/layout.md.
Layout = Literal["board", "wide", "workbench", "full", "presenter", "page"]


class Mode:
    name: ClassVar[str]
    tab: ClassVar[str]
    max_file_bytes: ClassVar[int] = 0
    layout: Layout = "board"

    def __init__(self, context: Context) -> None:
        self.context, self.now = context, context.platform.clock
        self.status = StatusBar(self.now)
        # The mode to show in this one's place, and whether the Back button should return here.
        self.successor: tuple[Mode, bool] | None = None

    @classmethod
    def from_link(cls, context: Context, fields: Fields) -> "Mode":
        raise NotImplementedError

    @classmethod
    def from_item(cls, context: Context, item: Item) -> "Mode":
        """Open something from the shelf. Its data may have come from a file, so check it."""
        raise NotImplementedError

    @classmethod
    def resumed(cls, context: Context) -> "Mode":
        """What the mode's tab opens on."""
        return cls.from_link(context, {})

    def link(self) -> Link:
        raise NotImplementedError

    @property
    def slot(self) -> Slot | None:
        """Where the work on screen is saved. The shell notes it, so that it is what comes back."""
        return None

    def note_help(self) -> None:
        """Put whatever the screen gives away into the results. The shell asks after each change."""

    def describe(self) -> None:
        """Say how things stand, in place of a message that is no longer true."""
        self.status.tell("")

    def retarget(self, fields: Fields) -> bool:
        """Become what an edited address asks for, if that saves starting afresh."""
        return False

    def go(self, mode: "Mode", is_new_visit: bool = True) -> None:
        """Give way to another board or screen of the same tab."""
        self.successor = mode, is_new_visit

    def links_to_share(self) -> list[tuple[str, Link]]:
        """Each way to share what is on screen, with the label of its button."""
        return [(say("Copy link"), self.link())]

    def link_for_files(self) -> Link | None:
        """Where to open files, if not here."""
        return None

    def open_files(self, files: list[File]) -> None:
        """Take what was dropped, picked or pasted."""
        raise BadInput(say("Files cannot be opened here."))

    @property
    def working(self) -> bool:
        """Whether frames are needed to make progress."""
        return self.status.task is not None

    def work(self, deadline: float) -> bool:
        """Work until the deadline. Returns whether there is anything new to show."""
        return self.status.work(deadline)

    @command
    def stop(self) -> None:
        if self.status.task:
            self.status.task = None
            self.status.tell(say("Stopped."))

    def pause(self) -> None:
        """The page was hidden, or another mode took over."""
