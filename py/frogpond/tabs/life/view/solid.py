"""A three-dimensional box, turned and shaded."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import compress, groupby, product
from typing import NamedTuple

from frogpond.drawing.shapes import Bitmap, Path, Picture, Point, Shape, flat, polyline, rectangle
from frogpond.life.cells import Box, Cells, each_cell
from frogpond.life.cells.bits import states_of
from frogpond.life.topology import Topology
from frogpond.tabs.life.lattice import Frame
from frogpond.tabs.life.mode import LifeMode
from frogpond.tabs.life.palette import Palette, mixed
from frogpond.tabs.life.view.pixels import coloured

# With more cells than these, cubes are drawn a layer at a time, and then as dots shaded by depth.
MOST_SORTED_CUBES = 250
MOST_CUBES = 2000
DEPTH_SHADES = 32
DOT_CELLS = 1.1
FACE_SHADES = (("#000000", 0.35), ("#ffffff", 0.35), ("#000000", 0.0))

Vector = tuple[float, float, float]


class Eye(NamedTuple):
    """For each axis of the box, how far one cell goes across, down and towards the viewer."""

    axes: tuple[Vector, Vector, Vector]
    sides: tuple[int, ...]
    # The part of the canvas to fill.
    clear: Frame

    @property
    def scale(self) -> float:
        return 0.98 * min(self.clear[2:]) / math.hypot(*self.sides)

    @property
    def middle(self) -> Point:
        left, top, width, height = self.clear
        return left + width / 2, top + height / 2

    def sees(self, place: Sequence[float]) -> Vector:
        x, y, z = (n - side / 2 for n, side in zip(place, self.sides, strict=True))
        across, down, near = (x * a + y * b + z * c for a, b, c in zip(*self.axes, strict=True))
        return self.middle[0] + across * self.scale, self.middle[1] + down * self.scale, near


def solid_picture(life: LifeMode, size: Point) -> Picture:
    camera, topology = life.camera, life.document.world.topology
    cos, sin = math.cos(camera.yaw), math.sin(camera.yaw)
    level, tilt = math.cos(camera.pitch), math.sin(camera.pitch)
    axes = (cos, -sin * tilt, -sin * level), (0, level, -tilt), (sin, cos * tilt, cos * level)
    eye = Eye(axes, topology.sides, camera.clear(size))
    corners = Box(0, 0, topology.width, topology.height).corners
    layer = polyline(eye.sees((x, y, life.document.layer + 0.5))[:2] for x, y in corners) + "Z"
    shapes = (
        Path(rectangle(0, 0, *size), fill="water"),
        Path(layer, fill="frog", alpha=0.15),
        Path(_frame(eye), stroke="muted", pixels=1),
        *_cells(life.document.pattern.cells, topology, eye, life.palette),
    )
    return flat(*size, shapes)


def _frame(eye: Eye) -> str:
    corners = list(product(*((0, side) for side in eye.sides)))
    edges = [(a, b) for a in corners for b in corners if a < b and sum(map(int.__ne__, a, b)) == 1]
    return "".join(polyline(eye.sees(corner)[:2] for corner in edge) for edge in edges)


@lru_cache(maxsize=1)
def _cells(cells: Cells, topology: Topology, eye: Eye, colours: Palette) -> tuple[Shape, ...]:
    if cells.population > MOST_CUBES:
        return (_dots(cells, topology, eye, colours),)
    left, top, height = topology.box.left, topology.box.top, topology.height
    places = [(x - left, *divmod(y - top, height)[::-1]) for x, y, _ in each_cell(cells.runs())]
    return tuple(_cubes(places, eye, colours[1]))


def _cubes(places: Sequence[tuple[int, ...]], eye: Eye, colour: str) -> Iterator[Path]:
    """Back to front, a slice of the box at a time."""
    nearness = [axis[2] for axis in eye.axes]
    order = sorted(range(3), key=lambda axis: -abs(nearness[axis]))
    sorted_axes = order if len(places) <= MOST_SORTED_CUBES else order[:1]
    faces = [_face(axis, eye) for axis in range(3)]
    fills = [mixed(colour, *shade) for shade in FACE_SHADES]

    def depth(place: tuple[int, ...]) -> list[float]:
        return [math.copysign(1, nearness[axis]) * place[axis] for axis in sorted_axes]

    for _, group in groupby(sorted(places, key=depth), depth):
        starts = ["M{:.1f},{:.1f}".format(*eye.sees(place)) for place in group]
        for axis in reversed(order):
            outline = "".join(start + faces[axis] for start in starts)
            yield Path(outline, fill=fills[axis], stroke="water", pixels=0.5)


def _face(axis: int, eye: Eye) -> str:
    """The one across that axis that is turned to the viewer, from the cube's first corner."""
    steps = [(across * eye.scale, down * eye.scale) for across, down, _ in eye.axes]
    x, y = steps.pop(axis)
    (ax, ay), (bx, by) = steps
    start = f"m{x:.2f},{y:.2f}" if eye.axes[axis][2] > 0 else ""
    return f"{start}l{ax:.2f},{ay:.2f}l{bx:.2f},{by:.2f}l{-ax:.2f},{-ay:.2f}Z"


def _dots(cells: Cells, topology: Topology, eye: Eye, colours: Palette) -> Bitmap:
    """Each dot has the shade of the nearest cell there."""
    raster, reach = cells.reframed(topology.box), math.hypot(*topology.sides)
    states, side = states_of(raster.planes), int(reach / DOT_CELLS) + 3
    _, height, depth = topology.sides

    def steps(axis: int, count: int) -> list[Vector]:
        """From the middle of the box to each cell along an axis, in dots and in shades."""
        across, down, near = eye.axes[axis]
        return [
            (n * across / DOT_CELLS, n * down / DOT_CELLS, n * near * DEPTH_SHADES / reach)
            for n in (at + (1 - topology.sides[axis]) / 2 for at in range(count))
        ]

    # Every layer is the same spots, moved. So the loop over the cells needs only whole numbers.
    spots = [
        (round(ay + by) * side + round(ax + bx), round(az + bz))
        for (ax, ay, az), (bx, by, bz) in product(steps(1, height), steps(0, 8 * raster.pitch))
    ]
    nearest = bytearray(side * side)
    for z, (across, down, near) in enumerate(steps(2, depth)):
        middle = int(down + side / 2) * side + int(across + side / 2)
        lift = int(near + DEPTH_SHADES / 2 + 1.5)
        for at, shade in compress(spots, states[z * len(spots) : (z + 1) * len(spots)]):
            if shade + lift > nearest[middle + at]:
                nearest[middle + at] = shade + lift
    shades = (
        mixed(colours[0], colours[1], min(1, n / DEPTH_SHADES) ** 2)
        for n in range(DEPTH_SHADES + 3)
    )
    span = side * DOT_CELLS * eye.scale
    box = eye.middle[0] - span / 2, eye.middle[1] - span / 2, span, span
    return Bitmap(coloured(nearest, tuple(shades)), side, side, box)
