"""The widgets that are the same in every mode, and the way to each mode's own view."""

import importlib
from types import ModuleType
from typing import Any, Protocol, cast

from frogpond.app.mode import Mode
from frogpond.app.shell import Shell
from frogpond.view.scene import Scene
from frogpond.view.shapes import Picture, Screen
from frogpond.view.widgets import Widgets, note, shown, text

TABS = ("play", "learn", "life")
# Each is filled in as it opens, by `dialog_widgets` in the module of its name.
FILLED_DIALOGS = ("games", "marking", "puzzles", "share")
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
    return cast(View, _module(mode.name))


def _module(name: str) -> ModuleType:
    return importlib.import_module(f"frogpond.view.{name}")


def shell_widgets(shell: Shell, dialog: str) -> Widgets:
    """A mode's own widgets are laid over these."""
    mode, task = shell.mode, shell.mode.task
    progress = None if task is None or task.progress is None else f"{task.progress:.3f}"
    return {
        **{f"tab-{tab}": {"aria-current": "page" if tab == mode.tab else None} for tab in TABS},
        "status": text(mode.status)
        | {"data-tone": "refusal" if shell.refusal == mode.status else None},
        "status-card": {"data-outcome": None},
        "offer": note(mode.offer.label if mode.offer else ""),
        "trouble": note("" if shell.embedded else shell.records.trouble),
        "task": shown(task and mode.now() - task.began > PROGRESS_AFTER_SECONDS),
        "task-label": text(task.label if task else ""),
        "task-progress": {"progress": progress},
        **(_module(dialog).dialog_widgets(shell) if dialog in FILLED_DIALOGS else {}),
    }
