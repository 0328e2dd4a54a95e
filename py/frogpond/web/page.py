"""Joins the parts: a command changes the state, and the page follows within one frame."""

import json
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from js import URL, document, location, navigator, window

from frogpond import words
from frogpond.drawing.sheet import Sheet
from frogpond.shell import Shell
from frogpond.ui.frame import root_widgets, sheet_widgets
from frogpond.ui.platform import StorageError, Store
from frogpond.web.address import Address
from frogpond.web.browser import Browser, work_offline
from frogpond.web.controls import Controls
from frogpond.web.dialogs import Refusal, close_dialog, open_dialog, open_dialog_name, show_dialog
from frogpond.web.dom import Dom, Element, by_id, callback, later, listen
from frogpond.web.focus import move_focus, rescue_focus
from frogpond.web.gestures import Gestures, Pointing
from frogpond.web.grid import BoardGrid
from frogpond.web.keys import Keys
from frogpond.web.painter import Canvases

# Of a frame's 16.7 ms; the rest is left for painting and for the browser.
WORK_SECONDS = 0.011
SECONDS_BETWEEN_PROGRESS = 0.25
CLOCK_MILLISECONDS = 20_000
UNSEEN_WORK_SECONDS = 0.1
UNSEEN_REST_MILLISECONDS = 100


class Page:
    def __init__(self) -> None:
        load_words()
        self.browser = Browser(self.run)
        self.address = Address(self._follow)
        self.shell = Shell(self.browser, opening := self.address.opening())
        self.dom = Dom()
        self.grid = BoardGrid(self.run)
        self.controls = Controls(self.act, lambda: self.shell.max_file_bytes)
        self.keys = Keys(self.run)
        self._refusal = Refusal()
        # These two are about the page itself, not about any state of the app.
        self._own_commands: dict[str, Callable[..., None]] = {
            "export": self._export,
            "switch_language": self._switch_language,
        }
        self._sheet: Sheet | None = None
        self._mode = self.shell.mode
        self._needs_paint = self._frame_asked = False
        self._shown_at = 0.0
        self._on_frame = callback(self._frame)
        self._unseen_timer, self._on_unseen_timer = 0, callback(self._work_unseen)
        self._canvases = Canvases(self._paint)
        self._pointing = Pointing(self._point, self.run, self._canvases.painters)
        for canvas in document.querySelectorAll("[data-gestures]"):
            Gestures(canvas, self.run)
        listen(window, "storage", self._on_storage)
        listen(window, "beforeunload", self._on_leaving)
        listen(document, "visibilitychange", self._on_visibility)
        listen(window, "beforeprint", self._on_print)
        window.setInterval(callback(self._on_clock), CLOCK_MILLISECONDS)
        by_id("share-sheet").hidden = not hasattr(navigator, "share")
        self.show()
        self._paint()
        # A tap on the first board before Python arrived counts, unless a link has replaced it.
        if (place := by_id("root").getAttribute("data-early-tap")) and not opening:
            self.grid.tap_at(place)
        if not self.shell.context.embedded:
            later(work_offline())

    def run(self, command: str, /, *values: object, **fields: str) -> None:
        """A command from the board, a key or finished work, which has no quarrel with a dialog."""
        self.shell.run(command, *values, **fields)
        if not open_dialog():
            self._refusal.clear()
        self.show()

    def act(self, control: Element, command: str, /, *values: object, **fields: str) -> None:
        """A command from a control. Its dialog has done its job, unless the command is refused."""
        shell, holder, dialog = self.shell, document.activeElement, open_dialog()
        self._refusal.clear()
        if command in self._own_commands:
            close_dialog()
            self._own_commands[command](*values)
            return
        shell.run(command, *values, **fields)
        stays = control and control.closest("[data-stays]") and not control.matches("[data-leaves]")
        answered_within = shell.refusal and open_dialog_name() != "more"
        if dialog and not (stays or answered_within or self.browser.dialog_wanted):
            dialog.close()
        self.show(refill=True)
        rescue_focus(holder)
        if shell.refusal:
            self._refusal.show(shell.refusal, control, shell.refused_field)

    def show(self, refill: bool = False) -> None:
        shell, mode, browser = self.shell, self.shell.mode, self.browser
        holder = document.activeElement
        wanted, browser.dialog_wanted = browser.dialog_wanted, ""
        self._sheet = sheet = shell.view.sheet(mode)
        widgets = shell.widgets(wanted or (open_dialog_name() if refill else ""))
        self.dom.show_mode(mode.name)
        self.dom.apply(sheet_widgets(sheet) | widgets)
        self.dom.apply(root_widgets(mode, shell.busy))
        self.grid.show(sheet)
        if mode is not self._mode:
            self._mode = mode
            self.dom.rewind()
        if not shell.busy:
            self.address.describe(str(shell.link()), shell.visits, shell.context.embedded)
        if wanted:
            show_dialog(wanted)
        if browser.focus_wanted:
            name, browser.focus_wanted = browser.focus_wanted, ""
            move_focus(name)
        rescue_focus(holder)
        self._shown_at, self._needs_paint = time.perf_counter(), True
        self._ask_for_frame()

    def _follow(self, fragment: str) -> None:
        close_dialog()
        self._refusal.clear()
        self.shell.follow(fragment)
        self.show()

    def _point(self, key: str) -> None:
        if point := self.shell.find("point"):
            point(key)
            self.show()

    def _ask_for_frame(self) -> None:
        if not self._frame_asked:
            self._frame_asked = True
            window.requestAnimationFrame(self._on_frame)

    def _frame(self, _: float) -> None:
        self._frame_asked = False
        began, shell = time.perf_counter(), self.shell
        if self._needs_paint:
            self._paint()
        progress_is_due = (
            shell.mode.status.task and began - self._shown_at > SECONDS_BETWEEN_PROGRESS
        )
        if progress_is_due or (shell.mode.working and shell.work(began + WORK_SECONDS)):
            self.show()
        if self._needs_paint or shell.mode.working:
            self._ask_for_frame()

    def _paint(self) -> None:
        self.dom.scroll()
        screen = self._canvases.screen()
        pictures = self.shell.view.pictures(self.shell.mode, screen)
        if self._sheet and "board" in screen.sizes:
            pictures["board"] = self._sheet.paint(screen)
        self._canvases.paint(pictures, screen)
        self._needs_paint = any(picture.moving for picture in pictures.values())
        if self._needs_paint:
            self._ask_for_frame()

    def _export(self, kind: str) -> None:
        from frogpond.web.exports import EXPORTS

        if self._sheet:
            EXPORTS[kind](self._sheet, self.browser)

    def _on_print(self, _: object) -> None:
        from frogpond.web.exports import prepare_worksheet

        prepare_worksheet(self._sheet)

    def _switch_language(self) -> None:
        self.address.flush()
        switch_to_next_language(self.browser.store)

    def _on_storage(self, _: object) -> None:
        """Another tab has written, or made room."""
        self.shell.context.records.retry()
        if not document.hidden:
            self.show(refill=True)

    def _on_clock(self) -> None:
        """The date, and the time to the next pond, move on while nobody does anything."""
        if not document.hidden:
            self.dom.apply(self.shell.widgets(open_dialog_name()))

    def _on_leaving(self, event: Any) -> None:
        """The browser asks first, if work is waiting for room that the visitor could still make."""
        if self.shell.context.records.is_full and self.shell.context.shelf.unstored():
            event.preventDefault()

    def _on_visibility(self, _: object) -> None:
        self.shell.context.records.retry()
        if document.hidden:
            self.shell.mode.pause()
            self._work_unseen()
        self.show(refill=True)
        self.address.flush()

    def _work_unseen(self) -> None:
        """A hidden page gets no frames, but a task as long as grading a class should go on."""
        window.clearTimeout(self._unseen_timer)
        if document.hidden and self.shell.mode.status.task:
            self.shell.work(time.perf_counter() + UNSEEN_WORK_SECONDS)
            self._unseen_timer = window.setTimeout(self._on_unseen_timer, UNSEEN_REST_MILLISECONDS)
        elif document.hidden:
            self.show()


def load_words() -> None:
    words.translate_with(json.loads(Path("words.json").read_bytes()))


def switch_to_next_language(store: Store) -> None:
    """A reload makes every sentence anew, and the address and the saves keep the board."""
    following = document.getElementById("language").lang
    address = URL.new(location.href)
    try:
        store.write("language", following)
        address.searchParams.delete("lang")
    except StorageError:
        address.searchParams.set("lang", following)
    if address.href == location.href:
        location.reload()
    else:
        location.replace(address.href)
