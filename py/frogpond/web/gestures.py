"""Pointers and the wheel on a canvas, as commands, and what is being pointed at."""

import math
from collections.abc import Callable, Mapping
from typing import Any

from js import document

from frogpond.ui.viewport import Pointer
from frogpond.web.dom import Element, listen
from frogpond.web.painter import Painter

WHEEL_PIXELS_TO_DOUBLE = 240
# A trackpad's pinch arrives as a wheel with Ctrl held, in much smaller units.
PINCH_PIXELS_TO_DOUBLE = 60
PIXELS_PER_WHEEL_LINE = 32
SPOTS_ONWARD = {"ArrowLeft": -1, "ArrowUp": -1, "ArrowRight": 1, "ArrowDown": 1}


class Gestures:
    def __init__(self, canvas: Element, run: Callable[..., None]) -> None:
        self._canvas = canvas
        self._run = run
        self._down: dict[int, Pointer] = {}
        self._stroking = False
        listen(canvas, "pointerdown", self._on_down)
        listen(canvas, "pointermove", self._on_move)
        listen(canvas, "pointerup", self._on_up)
        listen(canvas, "pointercancel", self._on_up)
        listen(canvas, "contextmenu", lambda event: event.preventDefault())
        listen(canvas, "wheel", self._on_wheel, passive=False)

    def _pointer(self, event: Any) -> Pointer:
        box = self._canvas.getBoundingClientRect()
        x, y = event.clientX - box.left - box.width / 2, event.clientY - box.top - box.height / 2
        return Pointer(x, y, bool(event.shiftKey))

    def _on_down(self, event: Any) -> None:
        self._canvas.setPointerCapture(event.pointerId)
        self._down[event.pointerId] = pointer = self._pointer(event)
        was_stroking, self._stroking = self._stroking, len(self._down) == 1 and event.button == 0
        if self._stroking:
            self._run("press", pointer)
        elif was_stroking:
            self._run("abandon")

    def _on_move(self, event: Any) -> None:
        if (before := self._down.get(event.pointerId)) is None:
            return
        self._down[event.pointerId] = now = self._pointer(event)
        if self._stroking:
            self._run("drag", now)
            return
        self._run("pan", (now.x - before.x) / len(self._down), (now.y - before.y) / len(self._down))
        for other in [p for number, p in self._down.items() if number != event.pointerId][:1]:
            spread, was = (max(1.0, math.dist(p[:2], other[:2])) for p in (now, before))
            self._run("zoom", spread / was, Pointer((now.x + other.x) / 2, (now.y + other.y) / 2))

    def _on_up(self, event: Any) -> None:
        if self._down.pop(event.pointerId, None) and self._stroking:
            self._stroking = False
            if event.type == "pointerup":
                self._run("release", self._pointer(event))
            else:
                self._run("abandon")

    def _on_wheel(self, event: Any) -> None:
        event.preventDefault()
        pixels = event.deltaY * (PIXELS_PER_WHEEL_LINE if event.deltaMode else 1)
        doubling = PINCH_PIXELS_TO_DOUBLE if event.ctrlKey else WHEEL_PIXELS_TO_DOUBLE
        self._run("zoom", 2 ** max(-2, min(2, -pixels / doubling)), self._pointer(event))


class Pointing:
    """Tells a mode what is pointed at or reached by keys, so that its views light up together.

    point (key)    a board's cell as "cell:12", an element's data-point, a picture's spot, or ""
    pick (key)     a click on a picture's spot, or Enter once the arrows have come to it
    """

    def __init__(
        self,
        point: Callable[[str], None],
        run: Callable[..., None],
        painters: Mapping[str, Painter],
    ) -> None:
        self._point, self._run, self._painters = point, run, painters
        self._key = ""
        listen(document, "pointerover", self._on_enter)
        listen(document, "focusin", self._on_focus)
        listen(document.documentElement, "mouseleave", lambda _: self._send(""))
        for canvas in document.querySelectorAll("canvas[id]:not([data-gestures], #board)"):
            listen(canvas, "pointermove", self._on_move)
            listen(canvas, "click", self._on_click)
            listen(canvas, "keydown", self._on_key)
            # Only Tab gives it the focus, since with the focus it takes the arrow keys.
            listen(canvas, "mousedown", lambda event: event.preventDefault())

    def _on_enter(self, event: Any) -> None:
        element = event.target.closest("[data-point]")
        self._send(element.getAttribute("data-point") if element else "")

    def _on_focus(self, event: Any) -> None:
        """After a click or a tap the page may move the focus itself, and that points at nothing."""
        if event.target.matches(":focus-visible"):
            self._on_enter(event)

    def _on_move(self, event: Any) -> None:
        key = self._spot(event.target, event)
        event.target.style.cursor = "pointer" if key else ""
        self._send(key)

    def _on_click(self, event: Any) -> None:
        if key := self._spot(event.target, event):
            self._run("pick", key)

    def _on_key(self, event: Any) -> None:
        picture = self._painters[event.target.id].picture
        keys = list(dict.fromkeys(spot.key for spot in picture.spots)) if picture else []
        if event.key == "Enter" and self._key in keys:
            self._run("pick", self._key)
        elif keys and (onward := SPOTS_ONWARD.get(event.key)) and not event.altKey:
            place = keys.index(self._key) + onward if self._key in keys else min(0, onward)
            self._send(keys[place % len(keys)])
        else:
            return
        event.preventDefault()

    def _spot(self, canvas: Element, event: Any) -> str:
        picture = self._painters[canvas.id].picture
        if not (picture and picture.spots):
            return ""
        across, down = event.offsetX / canvas.clientWidth, event.offsetY / canvas.clientHeight
        return picture.spot_at((across * picture.width, down * picture.height))

    def _send(self, key: str) -> None:
        if key != self._key:
            self._key = key
            self._point(key)
