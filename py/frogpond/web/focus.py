"""The keyboard's focus never falls to the page's body."""

from js import document

from frogpond.web.dom import Element, by_id

OUT_OF_REACH = "[hidden], dialog:not([open])"
# Where it goes when its control has vanished: the first of these that is showing.
REFUGES = (
    "dialog[open] h2",
    '[data-layout="presenter"] main',  # The board would take the arrows that turn the page.
    "#offer",
    '#grid [tabindex="0"]',
    ".stage [tabindex]",
    "main",
)


def move_focus(name: str) -> None:
    element = by_id(name)
    if element.id == "grid":
        element = element.querySelector('[tabindex="0"]') or element
    _focus(element)
    if element.matches("input[type=text]"):
        element.select()


def rescue_focus(holder: Element) -> None:
    """`holder` had the focus before the page changed."""
    now = document.activeElement
    if holder == document.body or (now != document.body and _within_reach(now)):
        return
    refuges = (found for selector in REFUGES for found in document.querySelectorAll(selector))
    _focus(next(filter(_within_reach, (holder, *refuges))))


def _within_reach(element: Element) -> bool:
    return bool(element.isConnected and not element.closest(OUT_OF_REACH))


def _focus(element: Element) -> None:
    if element.tabIndex < 0:
        element.tabIndex = -1
    element.focus(preventScroll=bool(element.closest("#pond")))
