"""Turns clicks, forms and files into commands. The HTML says which control means what.

data-command    on a button, a field or a form: the command, given data-value or what was entered
                (on a file field it is `open_files` unless it says otherwise)
data-live       on a field: send every change, not just the last
data-once       on a button: a double click counts once
data-picks      on a button: the id of the file field that it opens
data-stays      in a dialog: commands from within leave it open, unless they have data-leaves

The second half of a double click acts only on what the first half did, so no button that comes
under the pointer in between is pressed by accident.
"""

import math
from collections.abc import Callable
from typing import Any

from js import FormData, document
from pyodide.ffi import JsException

from frogpond.web.dom import Element, later, listen
from frogpond.web.keys import TYPING

# Safari does not count taps as it counts clicks.
DOUBLE_TAP_MILLISECONDS, DOUBLE_TAP_PIXELS = 350, 16
MEANING = ("data-command", "data-value", "href")


class Controls:
    def __init__(self, act: Callable[..., None], max_file_bytes: Callable[[], int]) -> None:
        """`act` takes the control, if there is one, and then the command and its arguments."""
        self._act = act
        self._max_file_bytes = max_file_bytes
        self._pressed_on_backdrop = False
        self._by_touch = False
        self._last_click = -math.inf, (0.0, 0.0)
        self._first_meaning: object = None
        listen(document, "pointerdown", self._on_pointer_down)
        listen(document, "click", self._drop_stray_click, capture=True)
        listen(document, "click", self._on_click)
        listen(document, "change", self._on_change)
        listen(document, "input", self._on_input)
        listen(document, "submit", self._on_submit)
        listen(document, "paste", self._on_paste)
        listen(document, "dragover", lambda event: event.preventDefault())
        listen(document, "drop", self._on_drop)

    def _on_pointer_down(self, event: Any) -> None:
        # Selecting a field's text often ends on the backdrop, and that is no wish to close.
        self._pressed_on_backdrop = event.target.matches("dialog")
        self._by_touch = event.pointerType == "touch"

    def _drop_stray_click(self, event: Any) -> None:
        if not event.detail:  # From the keyboard.
            return
        (then, there), here = self._last_click, (event.clientX, event.clientY)
        self._last_click = event.timeStamp, here
        tapped_again = (
            self._by_touch
            and event.timeStamp - then < DOUBLE_TAP_MILLISECONDS
            and math.dist(here, there) < DOUBLE_TAP_PIXELS
        )
        control = event.target.closest("button, a, summary")
        # Not the element itself: a list's rows are reused, for whatever moves up.
        meaning = control and [str(control.getAttribute(name)) for name in MEANING]
        if event.detail == 1 and not tapped_again:
            self._first_meaning = meaning or None
        elif (meaning or None) != self._first_meaning or event.target.closest("[data-once]"):
            event.preventDefault()
            event.stopPropagation()

    def _on_click(self, event: Any) -> None:
        target = event.target
        if target.closest("[data-close]") or (
            self._pressed_on_backdrop and target.matches("dialog")
        ):
            target.closest("dialog").close()
        elif button := target.closest("button[data-command]"):
            self._press(button)
        elif button := target.closest("button[data-picks]"):
            document.getElementById(button.getAttribute("data-picks")).click()
        elif target.matches("input[readonly]"):
            target.select()

    def _press(self, button: Element) -> None:
        if not button.getAttribute("aria-disabled"):
            value = button.getAttribute("data-value")
            self._act(button, button.getAttribute("data-command"), *([value] if value else []))

    def _on_change(self, event: Any) -> None:
        field = event.target
        if field.matches("[type=file]"):
            later(self._open(list(field.files), field))
            field.value = ""
        elif field.matches("[data-command]:not([data-live])"):
            self._send(field)

    def _on_input(self, event: Any) -> None:
        if event.target.matches("[data-live]"):
            self._send(event.target)

    def _send(self, field: Element) -> None:
        unticked = field.type == "checkbox" and not field.checked
        self._act(field, field.getAttribute("data-command"), "" if unticked else field.value)

    def _on_submit(self, event: Any) -> None:
        event.preventDefault()
        form = event.target
        fields = {entry[0]: entry[1] for entry in FormData.new(form).entries()}
        if event.submitter and event.submitter.name:
            fields[event.submitter.name] = event.submitter.value
        self._act(form, form.getAttribute("data-command"), **fields)

    def _on_paste(self, event: Any) -> None:
        if not document.activeElement.closest(TYPING):
            self._take(event, event.clipboardData)

    def _on_drop(self, event: Any) -> None:
        if event.dataTransfer.files.length or not event.target.closest(TYPING):
            self._take(event, event.dataTransfer)

    def _take(self, event: Any, transfer: Any) -> None:
        event.preventDefault()
        # A spreadsheet copies its cells as text and as a picture too.
        as_text = event.type == "paste" or not transfer.files.length
        if text := as_text and transfer.getData("text/plain"):
            self._act(None, "open_files", [("", text.encode(errors="replace"))])
        elif transfer.files.length:
            later(self._open(list(transfer.files)))

    async def _open(self, files: list[Any], field: Element = None) -> None:
        if opened := [(file.name, await self._read(file)) for file in files]:
            self._act(field, (field and field.getAttribute("data-command")) or "open_files", opened)

    async def _read(self, file: Any) -> bytes | None:
        try:
            # One byte past the limit is enough for the reader to refuse it.
            data: bytes = (await file.slice(0, self._max_file_bytes() + 1).arrayBuffer()).to_bytes()
        except JsException:  # A folder, or a file that has gone.
            return None
        return data
