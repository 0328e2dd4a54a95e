"""The widgets that are the same in every mode, and the way to each mode's own view."""

import importlib
from typing import Any, Protocol, cast

from frogpond.app.mode import Mode
from frogpond.app.shell import Shell
from frogpond.view.scene import Scene
from frogpond.view.shapes import Picture, Screen
from frogpond.view.widgets import Widgets, button, children, note, shown, text, value

TABS = ("play", "learn")
# Shorter work is over before a progress bar could be read.
PROGRESS_AFTER_SECONDS = 0.15


class View(Protocol):
    """The functions that each mode's module in this package has."""

    def widgets(self, mode: Any) -> Widgets: ...

    def scene(self, mode: Any) -> Scene | None:
        """What is on the main frog board, if that is showing."""

    def pictures(self, mode: Any, screen: Screen) -> dict[str, Picture]:
        """For any other canvases, by id."""


def view_of(mode: Mode) -> View:
    return cast(View, importlib.import_module(f"frogpond.view.{mode.name}"))


def shell_widgets(shell: Shell, dialog: str) -> Widgets:
    mode, task = shell.mode, shell.mode.task
    progress = None if task is None or task.progress is None else f"{task.progress:.3f}"
    return {
        **{f"tab-{tab}": {"aria-current": "page" if tab == mode.tab else None} for tab in TABS},
        "status": text(mode.status)
        | {"data-tone": "refusal" if shell.refusal == mode.status else None},
        "offer": note(mode.offer.label if mode.offer else ""),
        "trouble": note("" if shell.embedded else shell.records.trouble),
        "task": shown(task and mode.now() - task.began > PROGRESS_AFTER_SECONDS),
        "task-label": text(task.label if task else ""),
        "task-progress": {"progress": progress},
        **(DIALOGS[dialog](shell) if dialog in DIALOGS else {}),
    }


def _marking_widgets(shell: Shell) -> Widgets:
    from frogpond.app.marker import Marker
    from frogpond.view.marking import marking_widgets

    return marking_widgets(shell.shared(Marker))


def _share_widgets(shell: Shell) -> Widgets:
    links = shell.mode.links_to_share()
    buttons = [
        button(label, "copy_link", str(link), "primary" if index == 0 else "")
        for index, (label, link) in enumerate(links)
    ]
    return {
        "share-buttons": children(buttons),
        "share-address": value(shell.platform.address() + str(links[0][1])),
    }


def _puzzle_widgets(shell: Shell) -> Widgets:
    from frogpond.view.puzzles import puzzle_widgets

    return puzzle_widgets(shell)


# These are filled in only as they open.
DIALOGS = {"share": _share_widgets, "marking": _marking_widgets, "puzzles": _puzzle_widgets}
