"""Which of Learn's views are showing, and how."""

from collections.abc import Sequence
from dataclasses import dataclass

from frogpond.backtrack.search import backtrack, explore
from frogpond.errors import BadInput, excerpt
from frogpond.ui.commands import command
from frogpond.ui.links import Fields, flag
from frogpond.words import say

PANELS = ("stack", "code", "tree", "cost", "more")
LISTINGS = ("search", "problem", "recursive", "nodes")
SWITCHES = ("waste", "rings", "lines")


@dataclass
class Display:
    panel: str = PANELS[0]
    listing: str = LISTINGS[0]
    waste: bool = False
    rings: bool = False
    # Whether a step goes a line at a time.
    lines: bool = False

    @classmethod
    def read(cls, fields: Fields) -> "Display":
        listing = "recursive" if flag(fields, "recursive") else fields.get("code", LISTINGS[0])
        panel = one_of(PANELS, fields.get("view", PANELS[0]))
        return cls(panel, one_of(LISTINGS, listing), *(flag(fields, name) for name in SWITCHES))

    def fields(self) -> dict[str, str]:
        view = {} if self.panel == PANELS[0] else {"view": self.panel}
        code = {} if self.listing == LISTINGS[0] else {"code": self.listing}
        return view | code | {name: "1" for name in SWITCHES if getattr(self, name)}

    @property
    def function(self) -> str:
        """The form of the search whose lines are followed."""
        return (explore if self.listing == "recursive" else backtrack).__name__

    @command
    def show(self, panel: str) -> None:
        self.panel = one_of(PANELS, panel)

    @command
    def toggle_waste(self, on: str) -> None:
        self.waste = bool(on)

    @command
    def toggle_rings(self, on: str) -> None:
        self.rings = bool(on)


def one_of(names: Sequence[str], name: str) -> str:
    if name not in names:
        message = "There is no view called {name}. The views are {names}."
        raise BadInput(say(message, name=excerpt(name), names=", ".join(names)))
    return name
