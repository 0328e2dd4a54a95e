"""A giant tour: one pixel for each cell, and its number once there is room."""

import math
from collections.abc import Iterator
from functools import lru_cache

from frogpond.drawing.shapes import (
    Bitmap,
    Labels,
    Path,
    Picture,
    Point,
    Screen,
    Shape,
    flat,
    rectangle,
)
from frogpond.frog.pictures.marks import arc
from frogpond.tabs.play.tour.mode import CANVAS, SHADES, TourMode
from frogpond.tabs.play.way_back import way_back_widgets
from frogpond.ui.pond.links import size_field
from frogpond.ui.widgets import Widgets, text, value
from frogpond.words import say

NUMBERS_FROM_SCALE = 32
# Light to dark, so that the order shows without colour; dark ink reads on all of them.
RAMP = ((255, 243, 176), (246, 196, 49), (132, 199, 120), (72, 176, 180), (112, 138, 226))
JUMPS_SHOWN = 3


def widgets(tour: TourMode) -> Widgets:
    return {
        **way_back_widgets(tour.context),
        "score": text(tour.board.size),
        "tour-last": text(say("{n:,}", n=tour.board.area)),
        "tour-size": value(size_field(tour.board)),
        "tour-start": value("{},{}".format(*tour.board.place(tour.start.path[0]))),
    }


def pictures(tour: TourMode, screen: Screen) -> dict[str, Picture]:
    if CANVAS not in screen.sizes:
        return {}
    size, (legend_width, legend_height) = screen.sizes[CANVAS], screen.sizes.get("legend", (0, 0))
    legend = Bitmap(_pixels(bytes(range(SHADES))), SHADES, 1, (0, 0, legend_width, legend_height))
    drawn = {
        CANVAS: flat(*size, _shapes(tour, size) if tour.shades else ()),
        "legend": flat(legend_width, legend_height, [legend]),
    }
    return {name: picture for name, picture in drawn.items() if name in screen.sizes}


def _shapes(tour: TourMode, size: Point) -> Iterator[Shape]:
    board, view = tour.board, tour.viewport
    scale = view.scale
    left, top = size[0] / 2 - view.x * scale, size[1] / 2 - view.y * scale
    box = (left, top, board.columns * scale, board.rows * scale)
    yield Bitmap(_pixels(tour.shades), board.columns, board.rows, box)

    def middle(row: int, column: int) -> Point:
        return left + (column - 0.5) * scale, top + (row - 0.5) * scale

    def visible(edge: float, length: float, count: int) -> range:
        return range(
            max(1, int(-edge / scale) + 1), min(count, math.ceil((length - edge) / scale)) + 1
        )

    if tour.chosen:
        recent = tour.path[max(0, tour.chosen - 1 - JUMPS_SHOWN) : tour.chosen]
        points = [middle(*board.place(cell)) for cell in recent]
        side = max(scale, 10)
        yield Path("".join(map(arc, points, points[1:])), stroke="frog-eye", pixels=3)
        square = rectangle(points[-1][0] - side / 2, points[-1][1] - side / 2, side, side)
        yield Path(square, "frog-eye", "frog-ink", pixels=2)
    if scale < NUMBERS_FROM_SCALE:
        return
    rows, columns = visible(top, size[1], board.rows), visible(left, size[0], board.columns)
    lines = [f"M{max(0, left):.1f},{top + row * scale:.1f}H{left + box[2]:.1f}" for row in rows]
    lines += [
        f"M{left + column * scale:.1f},{max(0, top):.1f}V{top + box[3]:.1f}" for column in columns
    ]
    yield Path("".join(lines), stroke="frog-ink", pixels=1, alpha=0.2)
    numbers = [(str(tour.tokens[board.cell(r, c)]), *middle(r, c)) for r in rows for c in columns]
    digits = max(len(str(board.area - 1)), 3)
    yield Labels(tuple(numbers), min(28, 1.35 * scale / digits), "frog-ink", weight=500)


@lru_cache(maxsize=2)
def _pixels(shades: bytes) -> bytearray:
    pixels = bytearray(b"\xff") * (4 * len(shades))
    for channel in range(3):
        pixels[channel::4] = shades.translate(bytes(_level(n, channel) for n in range(SHADES)))
    return pixels


def _level(shade: int, channel: int) -> int:
    stop, part = divmod(shade * (len(RAMP) - 1), SHADES)
    return RAMP[stop][channel] + (RAMP[stop + 1][channel] - RAMP[stop][channel]) * part // SHADES
