"""Brings the page's HTML into line with a view's widgets, touching only what changed."""

import asyncio
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from js import ResizeObserver, console, document
from pyodide.ffi import create_proxy

from frogpond.ui.widgets import Node, Widgets
from frogpond.web.lists import Rendered

Element = Any
UNSET = object()
BEING_FILLED_IN = "dialog[open] form *, form:focus-within *, input[type=text]:focus"

_unfinished: set[asyncio.Task[None]] = set()


@cache
def by_id(name: str) -> Element:
    if not (element := document.getElementById(name)):
        raise LookupError(f"index.html has no element with the id {name}")
    return element


def callback(handler: Callable[..., None]) -> Any:
    """A handler for JavaScript to keep. Make each one once: they are never released."""

    def guarded(*arguments: object) -> None:
        with _failure_shown():
            handler(*arguments)

    return create_proxy(guarded)


def later(work: Coroutine[Any, Any, None]) -> None:
    async def guarded() -> None:
        with _failure_shown():
            await work

    task = asyncio.ensure_future(guarded())
    _unfinished.add(task)
    task.add_done_callback(_unfinished.discard)


@contextmanager
def _failure_shown() -> Iterator[None]:
    """In a place of its own, which no redraw, dialog or layout hides."""
    try:
        yield
    except Exception:
        import traceback

        console.error(traceback.format_exc())
        for dialog in document.querySelectorAll("dialog[open]"):
            dialog.close()
        by_id("failure").open = True  # Unlike show(), this leaves the focus where it is.


def listen(target: Element, event: str, handler: Callable[[Any], None], **options: bool) -> None:
    target.addEventListener(event, callback(handler), **options)


def _set_attribute(element: Element, name: str, value: object) -> None:
    if value is None:
        element.removeAttribute(name)
    else:
        element.setAttribute(name, value)


class Dom:
    def __init__(self) -> None:
        self._mode = ""
        self._applied: dict[tuple[str, str], object] = {}
        self._originals: dict[tuple[str, str], str | None] = {}
        self._lists: dict[str, Rendered] = {}
        self._following: list[Element] = []
        self._scrollers = list(document.querySelectorAll("[data-follows]"))
        # One that was filled while it was out of sight could not be scrolled then.
        resizes = ResizeObserver.new(callback(_on_resize))
        for scroller in self._scrollers:
            resizes.observe(scroller)

    def show_mode(self, mode: str) -> None:
        """Elements with data-for belong to the modes that it lists."""
        if mode != self._mode:
            # Modes share some elements, and each should find them as the HTML has them.
            for (name, key), original in self._originals.items():
                _set_attribute(by_id(name), key, original)
                self._applied.pop((name, key), None)
            self._mode = document.documentElement.dataset.mode = mode
            for element in document.querySelectorAll("[data-for]"):
                element.hidden = mode not in element.getAttribute("data-for").split()
            by_id("panel").scrollTop = 0

    def apply(self, widgets: Widgets) -> None:
        for name, widget in widgets.items():
            for key, value in widget.items():
                if key in ("value", "checked"):
                    _set_control(by_id(name), key, value)
                elif self._applied.get((name, key), UNSET) != value:
                    self._applied[name, key] = value
                    self._set(name, key, value)

    def rewind(self) -> None:
        """For a new board or page, which owes nothing to where the last was scrolled."""
        for scroller in self._scrollers:
            scroller.scrollTop = 0
        self._following += self._scrollers

    def scroll(self) -> None:
        """Apart from `apply`, since it needs the layout, which painting is about to need too."""
        while self._following:
            _keep_in_view(self._following.pop())

    def _set(self, name: str, key: str, value: Any) -> None:
        if key == "text":
            by_id(name).textContent = value
        elif key == "style":  # The page's policy forbids the attribute, but not this.
            by_id(name).style.cssText = value
        elif key == "children":
            self._set_children(name, value)
        elif key == "progress":
            _set_attribute(by_id(name), "value", value)
        else:
            if (name, key) not in self._originals:
                self._originals[name, key] = _attribute(by_id(name), key)
            _set_attribute(by_id(name), key, value)

    def _set_children(self, name: str, nodes: tuple[Node, ...]) -> None:
        if name not in self._lists:
            self._lists[name] = Rendered(by_id(name))
        self._lists[name].hold(nodes)
        if scroller := by_id(name).closest("[data-follows]"):
            self._following.append(scroller)


def _attribute(element: Element, name: str) -> str | None:
    return element.getAttribute(name) if element.hasAttribute(name) else None


def _keep_in_view(scroller: Element) -> None:
    """Scrolls that element alone, to whatever its data-follows selects."""
    if target := scroller.querySelector(scroller.getAttribute("data-follows")):
        inner, outer = target.getBoundingClientRect(), scroller.getBoundingClientRect()
        if inner.top < outer.top or inner.bottom > outer.bottom:
            to_middle = (inner.top + inner.bottom - outer.top - outer.bottom) / 2
            scroller.scrollTop += min(to_middle, inner.top - outer.top)  # A tall one shows its top.


def _on_resize(entries: Any, _: object) -> None:
    for entry in entries:
        _keep_in_view(entry.target)


def _set_control(element: Element, key: str, value: object) -> None:
    """The user changes these too, so compare with the element, and leave their typing alone."""
    if getattr(element, key) != value and not element.matches(BEING_FILLED_IN):
        setattr(element, key, value)
