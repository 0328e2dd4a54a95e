"""The widgets that are the same in every mode, and what a mode's own view provides."""

from collections.abc import Callable, Iterable
from types import ModuleType

from frogpond.drawing.shapes import Picture, Screen
from frogpond.drawing.sheet import Sheet
from frogpond.ui.mode import Mode
from frogpond.ui.widgets import (
    Widget,
    Widgets,
    button,
    children,
    flagged,
    node,
    note,
    shown,
    text,
    value,
)

# Shorter work is over before a progress bar could be read.
PROGRESS_AFTER_SECONDS = 0.15


class View:
    """The module `view` beside a mode. Only its `widgets` is required."""

    def __init__(self, module: ModuleType) -> None:
        self.widgets: Callable[[Mode], Widgets] = module.widgets
        # What is on the main board, if that is showing.
        self.sheet: Callable[[Mode], Sheet | None] = getattr(module, "sheet", lambda _: None)
        # For any other canvases, by id.
        self.pictures: Callable[[Mode, Screen], dict[str, Picture]]
        self.pictures = getattr(module, "pictures", lambda *_: {})
        # More widgets, for each dialog that is filled only while it is open.
        self.dialogs: dict[str, Callable[[Mode], Widgets]] = getattr(module, "DIALOGS", {})


def frame_widgets(mode: Mode, tabs: Iterable[str], refusal: str) -> Widgets:
    """A mode's own widgets are laid over these."""
    task, offer, context = mode.status.task, mode.status.offer, mode.context
    progress = None if task is None or task.progress is None else f"{task.progress:.3f}"
    said = [
        node("span", mode.status.text),
        node("span", mode.status.spoken and f" {mode.status.spoken}", "sr-only"),
    ]
    tone = "refusal" if refusal and refusal == mode.status.text else None
    offer_style = "primary" if offer and offer.primary else None
    return {
        **{f"tab-{tab}": {"aria-current": "page" if tab == mode.tab else None} for tab in tabs},
        "share": shown(mode.layout != "page"),
        "score": text(""),
        "status": children(said) | {"data-tone": tone},
        "offer": note(offer.label if offer else "") | {"class": offer_style},
        "trouble": note("" if context.embedded else context.records.trouble),
        "task": shown(task and mode.now() - task.began > PROGRESS_AFTER_SECONDS),
        "task-label": text(task.label if task else ""),
        "task-progress": {"progress": progress},
    }


def sheet_widgets(sheet: Sheet | None) -> Widgets:
    numbered, sweeps = (sheet.numbered, sheet.sweeps) if sheet else (False, False)
    return {
        "pond": shown(sheet) | {"data-numbered": flagged(numbered), "data-sweeps": flagged(sweeps)},
        "chip": shown(sheet),
        "board-exports": shown(sheet),
    }


def root_widgets(mode: Mode, busy: bool) -> Widgets:
    root: Widget = {
        "data-layout": mode.layout,
        "data-embed": flagged(mode.context.embedded),
        "data-state": "busy" if busy else "ready",
    }
    return {"root": root}


def share_widgets(mode: Mode) -> Widgets:
    links = mode.links_to_share()
    buttons = [
        button(label, "copy_link", str(link), "primary" if index == 0 else "")
        for index, (label, link) in enumerate(links)
    ]
    return {
        "share-buttons": children(buttons),
        "share-address": value(mode.context.platform.address() + str(links[0][1])),
    }
