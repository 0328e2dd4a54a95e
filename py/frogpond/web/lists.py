"""Keeps an element's children in line with a list of nodes.

Elements are changed in place rather than made anew, so that a button survives between the press
and the release of a click, and keeps the focus, however often its list is redrawn.
"""

from typing import Any

from js import document

from frogpond.drawing.svg import NAMESPACE
from frogpond.ui.widgets import Node

SVG_TAGS = frozenset(("svg", "g", "path", "text", "use", "circle", "rect"))


class Rendered:
    """An element, and the node that it shows."""

    def __init__(self, element: Any, tag: str = "") -> None:
        self.element = element
        self.node = Node(tag, "", "")
        self._children: list[Rendered] = []

    @classmethod
    def new(cls, tag: str) -> "Rendered":
        if tag in SVG_TAGS:
            return cls(document.createElementNS(NAMESPACE, tag), tag)
        return cls(document.createElement(tag), tag)

    def become(self, node: Node) -> None:
        before, element = self.node, self.element
        if node.style != before.style:
            element.setAttribute("class", node.style)
        if node.attributes != before.attributes:
            for name in dict(before.attributes).keys() - dict(node.attributes).keys():
                element.removeAttribute(name)
            for name, value in node.attributes:
                if (name, value) not in before.attributes:
                    element.setAttribute(name, value)
        if isinstance(node.content, str):
            if node.content != before.content:
                element.textContent, self._children = node.content, []
        elif node.content != before.content:
            self.hold(node.content)
        self.node = node

    def hold(self, nodes: tuple[Node, ...]) -> None:
        before = self._children
        self._children = after = _matched(before, nodes)
        for made, node in zip(after, nodes, strict=True):
            if made.node != node:
                made.become(node)
        if not before:
            self.element.replaceChildren(*(made.element for made in after))
        elif after != before:
            self._arrange(before, after)

    def _arrange(self, before: "list[Rendered]", after: "list[Rendered]") -> None:
        kept = set(after)
        for made in set(before) - kept:
            made.element.remove()
        standing = [made for made in reversed(before) if made in kept]
        for made in after:
            if standing and standing[-1] is made:
                standing.pop()
                continue
            if made in standing:
                standing.remove(made)
            if standing:
                standing[-1].element.before(made.element)
            else:
                self.element.append(made.element)


def _matched(before: list[Rendered], nodes: tuple[Node, ...]) -> list[Rendered]:
    """For each node, the element that shows it already, or a spare of its tag, or a new one."""
    showing: dict[Node, list[Rendered]] = {}
    for made in reversed(before):
        showing.setdefault(made.node, []).append(made)
    same = [equal.pop() if (equal := showing.get(node)) else None for node in nodes]
    spare: dict[str, list[Rendered]] = {}
    for made in filter(set(before).difference(same).__contains__, reversed(before)):
        spare.setdefault(made.node.tag, []).append(made)
    return [
        made or (spare[node.tag].pop() if spare.get(node.tag) else Rendered.new(node.tag))
        for made, node in zip(same, nodes, strict=True)
    ]
