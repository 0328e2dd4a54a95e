"""What the page's HTML should show, as plain data keyed by element id."""

from collections.abc import Iterable
from typing import NamedTuple

from frogpond.drawing.shapes import Picture
from frogpond.drawing.svg import Element, svg_tree

# "text", "value", "checked" and "children" are set as such; any other key is an attribute.
Widget = dict[str, object]
Widgets = dict[str, Widget]


class Node(NamedTuple):
    """An element to create. Its text is only ever text, never markup."""

    tag: str
    style: str
    content: "str | tuple[Node, ...]"
    attributes: tuple[tuple[str, str], ...] = ()


def node(tag: str, content: str | Iterable[Node] = "", style: str = "", **attributes: str) -> Node:
    named = tuple((name.replace("_", "-"), value) for name, value in attributes.items())
    return Node(tag, style, content if isinstance(content, str) else tuple(content), named)


def button(label: str, command: str, value: str, style: str = "") -> Node:
    return node("button", label, style, type="button", data_command=command, data_value=value)


def icon(name: str) -> Node:
    """One of the symbols in icons.html."""
    return node("svg", [node("use", href=f"#i-{name}")], aria_hidden="true")


def picture(drawn: Picture, pixels_wide: float = 96) -> Node:
    """A small picture among the HTML. It follows the theme without being drawn again."""

    def as_node(element: Element) -> Node:
        tag, attributes, content = element
        inside = content if isinstance(content, str) else tuple(map(as_node, content))
        return Node(tag, "", inside, tuple(attributes.items()))

    tree = svg_tree(drawn, lambda c: f"var(--{c}, {c})" if c[0] != "#" else c, pixels_wide)
    tree.attributes["aria-hidden"] = "true"
    return as_node(tree)._replace(style="picture")


def text(content: str) -> Widget:
    return {"text": content}


def note(content: str) -> Widget:
    """Text that takes no room when there is none."""
    return text(content) | shown(content)


def value(content: object) -> Widget:
    return {"value": str(content)}


def checked(on: object) -> Widget:
    return {"checked": bool(on)}


def children(nodes: Iterable[Node]) -> Widget:
    return {"children": tuple(nodes)}


def shown(on: object) -> Widget:
    return {"hidden": flagged(not on)}


def flagged(on: object) -> str | None:
    """The value of an attribute that is either there or not."""
    return "" if on else None


def enabled(on: object) -> Widget:
    # Not `disabled`, which would throw the keyboard's focus off the button just pressed.
    return {"aria-disabled": None if on else "true"}


def pressed(on: object) -> Widget:
    return {"aria-pressed": "true" if on else "false"}
