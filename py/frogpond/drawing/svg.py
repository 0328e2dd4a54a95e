"""A picture as SVG: elements for the page itself, or a whole document."""

import math
from collections.abc import Callable
from html import escape
from typing import NamedTuple

from frogpond.drawing.shapes import BASELINE_DROP, FONT, Labels, Path, Picture

NAMESPACE = "http://www.w3.org/2000/svg"
ANCHORS = {"left": "start", "center": "middle", "right": "end"}

Colours = Callable[[str], str]


class Element(NamedTuple):
    tag: str
    attributes: dict[str, str]
    content: "str | tuple[Element, ...]" = ""


def svg_tree(picture: Picture, colour: Colours, pixels_wide: float) -> Element:
    units_per_pixel = picture.width / pixels_wide
    parts = []
    for shape in (shape for layer in picture.layers for shape in layer.shapes):
        if isinstance(shape, Path) and shape.outline:
            parts.append(_path(shape, colour, units_per_pixel))
        elif isinstance(shape, Labels) and shape.texts:
            parts.append(_labels(shape, colour))
    attributes = {
        "xmlns": NAMESPACE,
        "viewBox": f"0 0 {picture.width:g} {picture.height:g}",
        "width": f"{pixels_wide:g}",
        "height": f"{picture.height / units_per_pixel:g}",
        "stroke-linecap": "round",
        "stroke-linejoin": "round",
        "font-family": FONT,
    }
    return Element("svg", attributes, tuple(parts))


def _path(path: Path, colour: Colours, units_per_pixel: float) -> Element:
    attributes = {"d": path.outline, "fill": colour(path.fill) if path.fill else "none"}
    if path.stroke:
        attributes["stroke"] = colour(path.stroke)
        attributes["stroke-width"] = f"{path.width + path.pixels * units_per_pixel:.2f}"
    if path.dash:
        attributes["stroke-dasharray"] = f"{path.dash:g}"
    if path.alpha < 1:
        attributes["opacity"] = f"{path.alpha:.2f}"
    if pose := path.pose:
        turn = f"rotate({math.degrees(pose.turn):.1f})"
        attributes["transform"] = f"translate({pose.x:g} {pose.y:g}) {turn} scale({pose.scale:g})"
    return Element("path", attributes)


def _labels(labels: Labels, colour: Colours) -> Element:
    # dominant-baseline is not honoured everywhere; a third of the size is where "middle" falls.
    drop = labels.size * (0.3 + BASELINE_DROP)
    texts = (
        Element("text", {"x": f"{x:.1f}", "y": f"{y + drop:.1f}"}, text)
        for text, x, y in labels.texts
    )
    attributes = {
        "font-size": f"{labels.size:g}",
        "font-weight": str(labels.weight),
        "fill": colour(labels.colour),
        "text-anchor": ANCHORS[labels.align],
    }
    return Element("g", attributes, tuple(texts))


def svg(picture: Picture, colour: Colours, pixels_wide: float) -> str:
    return _markup(svg_tree(picture, colour, pixels_wide)) + "\n"


def _markup(element: Element) -> str:
    tag, attributes, content = element
    opening = " ".join([tag, *(f'{name}="{escape(value)}"' for name, value in attributes.items())])
    inside = escape(content) if isinstance(content, str) else "\n".join(map(_markup, content))
    return f"<{opening}>{inside}</{tag}>" if inside else f"<{opening}/>"
