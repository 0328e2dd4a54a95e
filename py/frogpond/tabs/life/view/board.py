"""The flat picture: water, cells, grid lines, edges, and whatever the tools have put on top."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import starmap
from typing import NamedTuple

from frogpond.drawing.shapes import Bitmap, Layer, Path, Picture, Point, Shape, polyline, rectangle
from frogpond.life.cells import Box, Cells, Tree, each_cell
from frogpond.life.cells.box import Place
from frogpond.life.rules.rule import Rule
from frogpond.life.topology import PLANE, SPHERE, Topology
from frogpond.life.world import carried_states
from frogpond.tabs.life.lattice import Lattice
from frogpond.tabs.life.mode import LifeMode
from frogpond.tabs.life.palette import Palette, mixed, off_ground
from frogpond.tabs.life.selection import Clip
from frogpond.tabs.life.view.pixels import sheared_pixels, square_pixels
from frogpond.ui.viewport import Viewport

# In pixels a cell. Below these, grid lines are left out and hexagons become bricks.
LINES_FROM = 7
HEXAGONS_FROM = 8
HEXAGON_SHARE = 0.9
MOST_HEXAGONS = 2500
# A shrunken picture has one colour, so a pattern of several is drawn cell for cell up to this area.
LARGEST_IN_COLOUR = 800_000
MOST_NEIGHBOURS_MARKED = 500
LINE_TINT, TRAIL_TINT, LAYER_TINT = 0.1, 0.22, 0.2

ARROW_PIXELS = 6
PAIR_COLOURS = ("rim", "backtrack")

# Its start, its end, and how far along it the arrow sits.
Edge = tuple[Point, Point, float]


class Projection(NamedTuple):
    viewport: Viewport
    lattice: Lattice
    size: Point
    visible: Box

    @property
    def scale(self) -> float:
        return self.viewport.scale

    def point(self, x: float, y: float, inward: float = 0) -> Point:
        across, down = self.lattice.point(x, y, inward)
        view, (width, height) = self.viewport, self.size
        return (across - view.x) * view.scale + width / 2, (down - view.y) * view.scale + height / 2

    def outline(self, box: Box | None) -> str:
        """Only so much of it as is near the canvas, which cannot cope with vast coordinates."""
        if not (box := box and box.overlap(self.visible)):
            return ""
        return polyline(starmap(self.point, box.corners)) + "Z"

    def cells(self, places: Iterable[Place], share: float = 1) -> str:
        """Squares or hexagons, each that share of a cell's width, but never too small to see."""
        half = max(1, self.scale * share / 2)
        if self.lattice.hexagonal:
            side = half / math.sin(math.pi / 3)
            right, left = f"{half:.2f}", f"{-half:.2f}"
            down, up = f"{side / 2:.2f}", f"{-side / 2:.2f}"
            figure = (
                f"m0,{-side:.2f}l{right},{down}v{side:.2f}l{left},{down}l{left},{up}v{-side:.2f}Z"
            )
        else:
            figure = f"m{-half:.2f},{-half:.2f}h{2 * half:.2f}v{2 * half:.2f}h{-2 * half:.2f}Z"
        centres = (self.point(x, y, 0.5) for x, y in places)
        return "".join(f"M{x:.1f},{y:.1f}{figure}" for x, y in centres)


def board_picture(life: LifeMode, size: Point) -> Picture:
    camera, room, colours = life.camera, life.document.room, life.palette
    projection = Projection(camera.viewport(size), camera.lattice, size, camera.visible(size))
    whole = rectangle(0, 0, *size)
    ground = (
        [Path(whole, colours[0])]
        if room.surrounds(projection.visible)
        else [Path(whole, "page"), Path(projection.outline(room), colours[0])]
    )
    cells = (
        *_neighbouring_layers(life, projection, colours),
        *cell_shapes(life.document.trail, room, (0, 0), projection, _faint(colours, TRAIL_TINT)),
        *cell_shapes(life.document.pattern.cells, room, (0, 0), projection, colours),
    )
    marks = (
        *edge_shapes(life.document.world.topology, room, projection),
        *_marks(life, projection, colours),
    )
    lines = grid_lines(room, projection, off_ground(colours, LINE_TINT))
    return Picture(*size, (Layer((*ground, *cells)), Layer(lines, still=bool(lines)), Layer(marks)))


@lru_cache(maxsize=6)
def cell_shapes(
    cells: Cells, room: Box, offset: Place, projection: Projection, colours: Palette
) -> tuple[Shape, ...]:
    """The cells that are within `room`, drawn `offset` from where they are."""
    seen = projection.visible.moved(-offset[0], -offset[1]).overlap(room)
    if isinstance(cells, Tree):
        seen = seen and (bounds := cells.bounds()) and seen.overlap(bounds)
    if not seen:
        return ()
    lattice, scale = projection.lattice, projection.scale
    shrink = max(0, math.ceil(-math.log2(scale / (2 if lattice.hexagonal else 1))))
    if len(colours) > 2 and seen.width * seen.height <= LARGEST_IN_COLOUR and shrink <= 2:
        shrink = shrink if lattice.hexagonal else 0
    if shrink:
        raster, shown = cells.window(seen, shrink)
    else:
        raster, shown = cells.reframed(seen), seen._replace(width=seen.width + -seen.width % 8)
    shown = shown.moved(*offset)
    x, y = projection.point(shown.left, shown.top)
    width, height, rows = shown.width * scale, shown.height * scale, raster.box.height
    if not lattice.hexagonal:
        return (
            Bitmap(square_pixels(raster, colours), 8 * raster.pitch, rows, (x, y, width, height)),
        )
    if scale >= HEXAGONS_FROM and raster.population <= MOST_HEXAGONS:
        by_state = defaultdict(list)
        for column, row, state in each_cell(raster.runs()):
            by_state[state].append((column + offset[0], row + offset[1]))
        return tuple(
            Path(
                projection.cells(places, HEXAGON_SHARE), fill=colours[min(state, len(colours) - 1)]
            )
            for state, places in by_state.items()
        )
    pixels, columns = sheared_pixels(raster, colours)
    slip = height / 2
    box = x - slip + slip / rows / 2, y, width + slip, height * lattice.row_height
    return (Bitmap(pixels, columns, rows, box),)


def _faint(colours: Palette, part: float) -> Palette:
    return colours[0], mixed(colours[0], colours[1], part)


def _neighbouring_layers(
    life: LifeMode, projection: Projection, colours: Palette
) -> Iterator[Shape]:
    """In a solid, the layers on either side show faintly."""
    topology, faint = life.document.world.topology, _faint(colours, LAYER_TINT)
    for step in (-1, 1):
        if 0 <= (layer := life.document.layer + step) < topology.depth:
            offset = 0, -step * topology.height
            yield from cell_shapes(
                life.document.pattern.cells, topology.layer(layer), offset, projection, faint
            )


@lru_cache(maxsize=1)
def grid_lines(room: Box, projection: Projection, colour: str) -> tuple[Shape, ...]:
    if projection.scale < LINES_FROM or not (box := room.overlap(projection.visible)):
        return ()
    xs, ys, point = range(box.left, box.right + 1), range(box.top, box.bottom + 1), projection.point
    if not projection.lattice.hexagonal:
        outline = "".join(polyline([point(x, box.top), point(x, box.bottom)]) for x in xs)
        outline += "".join(polyline([point(box.left, y), point(box.right, y)]) for y in ys)
    else:
        # Each row is a zigzag along the tops of its hexagons, with a wall down from every dip.
        half, side = projection.scale / 2, projection.scale / math.sqrt(3)
        roof = f"l{half:.3f},{-side / 2:.3f}l{half:.3f},{side / 2:.3f}v{side:.3f}m0,{-side:.3f}"
        starts = (point(box.left, y, 0.5) for y in ys[:-1])
        outline = "".join(
            f"M{x - half:.1f},{y - side / 2:.1f}{roof * box.width}" for x, y in starts
        )
    return (Path(outline, stroke=colour, pixels=1),)


def _marks(life: LifeMode, projection: Projection, colours: Palette) -> Iterator[Shape]:
    tools, selection = life.tools, life.selection
    strokes = defaultdict(list)
    for place, state in (tools.wet | dict.fromkeys(tools.stroke, tools.ink)).items():
        strokes[state].append(place)
    yield from (
        Path(projection.cells(strokes[state]), fill=colours[state % len(colours)])
        for state in strokes
    )
    if box := selection.floating_box or selection.box:
        yield Path(projection.outline(box), fill="frog", alpha=0.2)
        if selection.floating:
            yield from _floating(
                selection.floating, box, life.document.world.rule, projection, colours
            )
        yield Path(projection.outline(box), stroke=off_ground(colours, 1), pixels=1.5, dash=5)
    if inspected := tools.inspected:
        world = life.document.world
        if world.rule.neighbourhood.size <= MOST_NEIGHBOURS_MARKED:
            around = [other for other in world.neighbours(inspected) if other]
            yield Path(projection.cells(around, 0.75), stroke="backtrack", pixels=2)
        yield from _ring(inspected, projection)
    if tools.cursor_shown:
        yield from _ring(life.camera.cursor, projection)


def _floating(
    clip: Clip, box: Box, rule: Rule, projection: Projection, colours: Palette
) -> Iterator[Shape]:
    """In the states that it will have. Its own layer is drawn last, over the faint others."""
    frame, corner = Box(0, 0, box.width, box.height), (box.left, box.top)
    own = tuple(colours[state] for state in carried_states(clip.rule, rule))
    for number, cells in sorted(clip.layers.items(), key=lambda item: not item[0]):
        tones = _faint(colours, 2 * LAYER_TINT) if number else own
        yield from cell_shapes(cells, frame, corner, projection, tones)


def _ring(place: Place, projection: Projection) -> Iterator[Shape]:
    outline = projection.cells([place])
    yield Path(outline, stroke="frog-ink", pixels=5)
    yield Path(outline, stroke="frog", pixels=2.5)


def edge_shapes(topology: Topology, room: Box, projection: Projection) -> list[Path]:
    if topology.kind == PLANE:
        return [Path(projection.outline(room), stroke="muted", pixels=2)]
    shapes = []
    for pair, edges in enumerate(_joined_pairs(topology, room)):
        shown = [_edge(*edge, pair + 1, projection) for edge in edges]
        shapes.append(Path("".join(shown), stroke=PAIR_COLOURS[pair], pixels=2))
    return shapes


def _joined_pairs(topology: Topology, room: Box) -> list[list[Edge]]:
    """Within a pair, the two arrows mark the same place."""
    nw, ne, se, sw = room.corners
    if topology.kind == SPHERE:
        return [[(nw, ne, 0.5), (nw, sw, 0.5)], [(sw, se, 0.5), (ne, se, 0.5)]]
    pairs: list[list[Edge]] = []
    opposites = (((nw, ne), (sw, se)), ((nw, sw), (ne, se)))
    for pair, (near, far) in enumerate(opposites):
        twisted, slide = topology.twists[pair], topology.shifts[pair] / (topology.sides[pair] or 1)
        start, end = far[::-1] if twisted else far
        pairs.append([(*near, 0.5), (start, end, (0.5 + (slide if twisted else -slide)) % 1)])
    return pairs


def _edge(start: Point, end: Point, along: float, arrows: int, projection: Projection) -> str:
    seen = projection.visible
    ends = [
        (min(max(x, seen.left), seen.right), min(max(y, seen.top), seen.bottom))
        for x, y in (start, end)
    ]
    axis = int(start[0] == end[0])
    if ends[0][1 - axis] != start[1 - axis] or ends[0] == ends[1]:
        return ""
    a, b = (projection.point(*place) for place in ends)
    length = math.dist(a, b) or 1
    dx, dy = ((to - at) / length * ARROW_PIXELS for at, to in zip(a, b, strict=True))
    x, y = projection.point(*(s + (e - s) * along for s, e in zip(start, end, strict=True)))
    tips = [(x + i * dx * 1.2, y + i * dy * 1.2) for i in range(arrows)]
    heads = ([(x - dx - dy, y - dy + dx), (x, y), (x - dx + dy, y - dy - dx)] for x, y in tips)
    return polyline([a, b]) + "".join(map(polyline, heads))
