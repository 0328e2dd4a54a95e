"""The Life tab's flat picture, framed round a pattern, for a notebook."""

from frogpond.drawing.notebook import colour, notebook_svg
from frogpond.drawing.shapes import Path, flat
from frogpond.life.cells import Box
from frogpond.life.world import Pattern
from frogpond.tabs.life.lattice import Lattice
from frogpond.tabs.life.palette import off_ground, palette
from frogpond.tabs.life.view.board import (
    LINE_TINT,
    Projection,
    cell_shapes,
    edge_shapes,
    grid_lines,
)
from frogpond.ui.viewport import Viewport

# In pixels.
LARGEST_CELL = 16
LONGEST_SIDE = 512
BORDER = 8


def pattern_svg(pattern: Pattern) -> str | None:
    """None for a solid, which a notebook then shows as text."""
    world, room = pattern.world, pattern.world.topology.box
    if world.topology.depth:
        return None
    whole_grid = max(room.width, room.height) <= LONGEST_SIDE
    bounds = pattern.cells.bounds() or Box(0, 0, 1, 1)
    box = room if whole_grid else bounds.grown(1 + max(bounds.width, bounds.height) // 32)
    projection = _fitted(box, Lattice.of(world, (box.left, box.top)))
    colours = palette(world.rule, colour)
    shapes = (
        Path(projection.outline(room), fill=colours[0]),
        *cell_shapes(pattern.cells, room, (0, 0), projection, colours),
        *grid_lines(room, projection, off_ground(colours, LINE_TINT)),
        *(edge_shapes(world.topology, room, projection) if whole_grid else ()),
    )
    return notebook_svg(flat(*projection.size, shapes), projection.size[0])


def _fitted(box: Box, lattice: Lattice) -> Projection:
    left, top, width, height = lattice.extent(box)
    scale = min(LARGEST_CELL, LONGEST_SIDE / max(width, height))
    scale = int(scale) or scale  # Whole pixels keep the cells alike.
    size = (width * scale + 2 * BORDER, height * scale + 2 * BORDER)
    return Projection(Viewport(left + width / 2, top + height / 2, scale), lattice, size, box)
