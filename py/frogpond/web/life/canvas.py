"""What the Life canvas needs beyond the shared gestures: keys, and hovering."""

from collections.abc import Callable
from typing import Any

from js import document

from frogpond.tabs.life.camera import CANVAS
from frogpond.ui.viewport import Pointer
from frogpond.web.dom import by_id, listen

ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


class Canvas:
    def __init__(self, run: Callable[..., None]) -> None:
        self._run, self._canvas = run, by_id(CANVAS)
        listen(self._canvas, "pointermove", self._on_move)
        listen(document, "keydown", self._on_key, capture=True)

    def _on_move(self, event: Any) -> None:
        if not event.buttons and self._canvas.dataset.tool == "place":
            width, height = self._canvas.clientWidth, self._canvas.clientHeight
            self._run("tools.hover", Pointer(event.offsetX - width / 2, event.offsetY - height / 2))

    def _on_key(self, event: Any) -> None:
        if event.altKey or event.ctrlKey or event.metaKey or not self._takes_keys(event):
            return
        if event.key in ARROWS:
            event.preventDefault()
            self._canvas.focus()
            self._run("tools.arrow", *ARROWS[event.key], bool(event.shiftKey))
        elif event.key == "Enter":
            event.preventDefault()
            self._run("tools.enter")

    def _takes_keys(self, event: Any) -> bool:
        """While a piece floats, it can be moved without first finding the way to the canvas."""
        if event.target == self._canvas:
            return True
        floating = self._canvas.getAttribute("data-tool") == "place" and self._canvas.clientWidth
        idle = "body, button" if event.key in ARROWS else "body"
        return bool(floating and event.target.matches(idle) and not event.target.closest("dialog"))
