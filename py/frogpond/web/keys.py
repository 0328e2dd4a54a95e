"""Shortcuts. A button's data-keys press it while it belongs to the screen, even in a shut menu."""

from collections.abc import Callable
from typing import Any

from js import document

from frogpond.web.dom import Element, listen
from frogpond.web.grid import ARROWS

# The keys round S and round the keypad's 5 point the way, and a digit is a direction's number.
LEAP_KEYS = {
    **{f"Key{key}": ("leap_towards", octant) for octant, key in enumerate("WEDCXZAQ", 1)},
    **{f"Numpad{key}": ("leap_towards", octant) for octant, key in enumerate("89632147", 1)},
    **{f"Digit{digit}": ("leap", digit) for digit in range(10)},
}
TYPING = "input:not([type=checkbox], [type=radio], [type=range]), textarea, [data-typing]"
# These keys mean something on these controls, for someone who came to them by the keyboard.
OWNS_KEYS = {
    "space": "button, a, input, select, summary",
    "enter": "button, a, select, summary",
    **dict.fromkeys(
        ("arrowleft", "arrowright", "arrowup", "arrowdown", "home", "end"),
        "input[type=range], input[type=radio], select",
    ),
}
# How far each scrolls, in heights of what it scrolls.
SCROLLING = {"arrowup": -1 / 3, "arrowdown": 1 / 3}
# Held down, these go on moving, stepping, zooming or undoing. Any other key acts once.
REPEATING = {
    *("arrowleft", "arrowright", "arrowup", "arrowdown", "pageup", "pagedown", "tab"),
    *",.n[]+=-uy",
    "backspace",
}


class Keys:
    def __init__(self, run: Callable[..., None]) -> None:
        self._run = run
        # A click leaves the focus on a button or a list, which should not then swallow shortcuts.
        self._came_by_keyboard = True
        listen(document, "keydown", _drop_repeat, capture=True)
        listen(document, "keydown", self._on_key)
        listen(document, "keydown", _move_in_grid)
        listen(document, "pointerdown", self._on_pointer, capture=True)

    def _on_pointer(self, _: object) -> None:
        self._came_by_keyboard = False

    def _on_key(self, event: Any) -> None:
        target, key = event.target, "space" if event.key == " " else str(event.key).lower()
        self._came_by_keyboard |= key == "tab"
        if event.defaultPrevented or event.altKey or target.closest(f"{TYPING}, dialog[open]"):
            return
        if self._came_by_keyboard and key in OWNS_KEYS and target.matches(OWNS_KEYS[key]):
            return
        if key in SCROLLING and _scroll(target, SCROLLING[key], held=event.repeat):
            event.preventDefault()
            return
        control = bool(event.ctrlKey or event.metaKey)
        shift = bool(event.shiftKey) and (key.isalpha() or control)
        if _press(f"{'ctrl+' * control}{'shift+' * shift}{key}"):
            event.preventDefault()
        elif not control:
            if target.matches("select") and (len(key) == 1 or key.startswith("page")):
                event.preventDefault()  # Or a stray letter would pick an option that begins so.
            if event.code in LEAP_KEYS:
                self._run(*LEAP_KEYS[event.code])


def _drop_repeat(event: Any) -> None:
    """Before any control hears of it: a held Enter would press a button or a cell many times."""
    if not event.repeat or event.target.closest(TYPING):
        return
    key = str(event.key).lower()
    if key not in REPEATING and not (key == "z" and (event.ctrlKey or event.metaKey)):
        event.preventDefault()
        event.stopPropagation()


def _move_in_grid(event: Any) -> None:
    """In rows of cells marked data-roving, the arrows move the focus."""
    if event.key not in ARROWS or not event.target.matches("[data-roving] > * > *"):
        return
    event.preventDefault()
    (down, right), row = ARROWS[event.key], event.target.parentElement
    rows, cells = list(row.parentElement.children), list(row.children)
    y, x = rows.index(row) + down, cells.index(event.target) + right
    if 0 <= y < len(rows) and 0 <= x < len(cells):
        rows[y].children.item(x).focus()


def _scroll(target: Element, heights: float, held: bool) -> bool:
    """Whether the key is used up. At the end it is a shortcut again, once it has been let go."""
    focused = [target] if target.matches(".scroller:focus-visible") else []
    for scroller in focused or document.querySelectorAll("[data-arrows]"):
        if scroller.scrollHeight > scroller.clientHeight:
            before = scroller.scrollTop
            scroller.scrollTop += heights * scroller.clientHeight
            return held or scroller.scrollTop != before
    return False


def _press(chord: str) -> bool:
    for button in document.querySelectorAll("[data-keys]"):
        if chord in button.getAttribute("data-keys").split() and not button.closest("[hidden]"):
            button.click()
            return True
    return False
