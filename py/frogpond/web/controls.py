"""Turns clicks, forms, keys and files into commands. index.html says which control means what.

data-command    on a button, a field or a form: the command, given data-value or what was entered
data-live       on a field: send every change, not just the last
data-keys       on a button: the keys that press it while it is showing
"""

from collections.abc import Callable
from typing import Any

from js import FormData, document
from pyodide.ffi import JsException

from frogpond.web.browser import close_dialog, later
from frogpond.web.dom import Element, listen

# The keys round S, the digits, and the keys round the keypad's 5: each clockwise from north.
LEAP_KEYS = {
    code: direction
    for codes in (
        [f"Key{letter}" for letter in "WEDCXZAQ"],
        [f"Digit{digit}" for digit in "12345678"],
        [f"Numpad{digit}" for digit in "89632147"],
    )
    for direction, code in enumerate(codes, 1)
}
TYPING = "input:not([type=checkbox], [type=range]), textarea, select, dialog[open] *"
# These keys already mean something on these controls.
OWNS_KEYS = {
    "space": "button, a, input, summary",
    **dict.fromkeys(("arrowleft", "arrowright", "home", "end"), "input[type=range]"),
}


class Controls:
    def __init__(self, run: Callable[..., None], max_file_bytes: Callable[[], int]) -> None:
        self._run = run
        self._max_file_bytes = max_file_bytes
        listen(document, "click", self._on_click)
        listen(document, "change", self._on_change)
        listen(document, "input", self._on_input)
        listen(document, "submit", self._on_submit)
        listen(document, "keydown", self._on_key)
        listen(document, "paste", self._on_paste)
        listen(document, "dragover", lambda event: event.preventDefault())
        listen(document, "drop", self._on_drop)

    def _on_click(self, event: Any) -> None:
        target = event.target
        if target.matches("dialog") or target.closest("[data-close]"):
            close_dialog()
        elif button := target.closest("button[data-command]"):
            self._press(button)
        elif button := target.closest("button[data-picks]"):
            document.getElementById(button.getAttribute("data-picks")).click()
        elif target.matches("input[readonly]"):
            target.select()

    def _press(self, button: Element) -> None:
        if not button.getAttribute("aria-disabled"):
            value = button.getAttribute("data-value")
            self._run(button.getAttribute("data-command"), *([value] if value else []))

    def _on_change(self, event: Any) -> None:
        field = event.target
        if field.matches("[type=file]"):
            later(self._open(list(field.files)))
            field.value = ""
        elif field.matches("[data-command]:not([data-live])"):
            self._send(field)

    def _on_input(self, event: Any) -> None:
        if event.target.matches("[data-live]"):
            self._send(event.target)

    def _send(self, field: Element) -> None:
        unticked = field.type == "checkbox" and not field.checked
        self._run(field.getAttribute("data-command"), "" if unticked else field.value)

    def _on_submit(self, event: Any) -> None:
        event.preventDefault()
        fields = {entry[0]: entry[1] for entry in FormData.new(event.target).entries()}
        if event.submitter and event.submitter.name:
            fields[event.submitter.name] = event.submitter.value
        self._run(event.target.getAttribute("data-command"), **fields)

    def _on_key(self, event: Any) -> None:
        if event.defaultPrevented or event.altKey or event.target.matches(TYPING):
            return
        key = "space" if event.key == " " else event.key.lower()
        if key in OWNS_KEYS and event.target.matches(OWNS_KEYS[key]):
            return
        control = event.ctrlKey or event.metaKey
        shift = event.shiftKey and (key.isalpha() or control)
        chord = f"{'ctrl+' * bool(control)}{'shift+' * bool(shift)}{key}"
        for button in document.querySelectorAll("[data-keys]"):
            if chord in button.getAttribute("data-keys").split() and not button.closest("[hidden]"):
                event.preventDefault()
                button.click()
                return
        if not control and event.code in LEAP_KEYS:
            self._run("leap", LEAP_KEYS[event.code])

    def _on_paste(self, event: Any) -> None:
        if not document.activeElement.matches(TYPING):
            self._take(event, event.clipboardData)

    def _on_drop(self, event: Any) -> None:
        self._take(event, event.dataTransfer)

    def _take(self, event: Any, transfer: Any) -> None:
        event.preventDefault()
        # A spreadsheet copies its cells as text and as a picture too.
        text = (
            transfer.getData("text/plain")
            if event.type == "paste" or not transfer.files.length
            else ""
        )
        if text:
            self._run("open_files", [("", text.encode(errors="replace"))])
        elif transfer.files.length:
            later(self._open(list(transfer.files)))

    async def _open(self, files: list[Any]) -> None:
        opened = [(file.name, await self._read(file)) for file in files]
        if opened:
            self._run("open_files", opened)

    async def _read(self, file: Any) -> bytes | None:
        try:
            # One byte past the limit is enough for the reader to refuse it.
            data: bytes = (await file.slice(0, self._max_file_bytes() + 1).arrayBuffer()).to_bytes()
        except JsException:  # A folder, or a file that has gone.
            return None
        return data
