"""Which part of the world the canvas shows, and from where a solid is seen."""

import math
from collections.abc import Callable
from functools import partial

from frogpond.drawing.shapes import Point
from frogpond.life.cells import Box
from frogpond.life.cells.box import Place
from frogpond.life.cells.tree import MAX_LEVEL
from frogpond.tabs.life.document import Document
from frogpond.tabs.life.lattice import Frame, Lattice
from frogpond.ui.commands import command
from frogpond.ui.viewport import Pointer, Viewport

CANVAS = "life"
LARGEST_SCALE = 64
SMALLEST_SCALE = 2.0 ** (8 - MAX_LEVEL)
# A small pattern is shown with room round it to grow and to draw in.
FEWEST_CELLS_ACROSS = 28
PATTERN_MARGIN = 1.3
GRID_MARGIN = 1.04
LARGEST_GRID_SHOWN_WHOLE = 4096
# In pixels, what life.css floats over the canvas. The dock is counted with the message above it.
BAR_AND_DOCK, NARROW_BAR_AND_DOCK, TOOLS = (48, 100), (132, 120), 56
# Nothing floats over a short canvas: it has a place of its own.
NARROW, SHORT = 900, 464
MOST_COVERED = 0.62
# What is cut off at the side of the view is cut this far out of sight.
SPARE_PIXELS = 4
RADIANS_PER_PIXEL = 0.01
# How much of the way a following camera goes in one frame.
GLIDE = 0.06
# A pattern that nears the edge of the view while it is still about its first size is travelling.
TRAVELLER_GROWTH, TRAVELLER_SLACK, MOST_TRAVELLER_CELLS = 1.25, 6, 20_000


class Camera:
    def __init__(self, document: Document, canvas_size: Callable[[str], Point]) -> None:
        self._document, self.size = document, partial(canvas_size, CANVAS)
        # A frame holds until the view is moved, so it follows the canvas's size.
        self._view: Viewport | Frame = (0, 0, 1, 1)
        # The cell from which the view is measured: floats cannot tell cells apart at 10^30.
        self._anchor: Place = (0, 0)
        self._fitted_at = 0
        self.following = False
        self.cursor: Place = (0, 0)
        # Whether the drawing tools are showing, over the foot of the canvas.
        self.tools_out = False
        self.whole = False
        self.yaw, self.pitch = 0.6, 0.45

    @property
    def lattice(self) -> Lattice:
        """Every layer of a solid appears in the same place."""
        world, (x, y) = self._document.world, self._anchor
        return Lattice.of(world, (x, y + self._document.layer * world.topology.height))

    @property
    def can_follow(self) -> bool:
        room = self._document.room
        return max(room.width, room.height) > LARGEST_GRID_SHOWN_WHOLE

    def viewport(self, size: Point | None = None) -> Viewport:
        if isinstance(self._view, Viewport):
            return self._view
        return self._fitting(self._view, size or self.size())

    def cell_under(self, pointer: Pointer) -> Place:
        return self.lattice.cell_at(self.viewport().under(pointer))

    def visible(self, size: Point | None = None) -> Box:
        width, height = size = size or self.size()
        view, lattice = self.viewport(size), self.lattice
        corners = [Pointer(x * width / 2, y * height / 2) for x in (-1, 1) for y in (-1, 1)]
        xs, ys = zip(*(lattice.cell_at(view.under(corner)) for corner in corners), strict=True)
        spare = math.ceil(SPARE_PIXELS / view.scale)
        return Box.between((min(xs) - spare, min(ys) - spare), (max(xs) + spare, max(ys) + spare))

    def reset(self) -> None:
        """For a world that has just been opened."""
        depth = self._document.world.topology.depth
        self._document.layer, self.whole, self.following = depth // 2, bool(depth), False
        self.fit()

    @command
    def fit(self) -> None:
        self._fitted_at = self._document.pattern.generation
        if self.can_follow:
            box = self._document.pattern.cells.bounds() or Box(0, 0, 1, 1)
            self._anchor = box.middle
            self._view = self._frame(box, PATTERN_MARGIN, FEWEST_CELLS_ACROSS)
        else:
            self._anchor = (0, 0)
            self._view = self._frame(self._document.room, GRID_MARGIN)

    def bring_into_view(self, wholly: bool) -> None:
        bounds, seen = self._document.pattern.cells.bounds(), self.visible()
        if bounds and not (seen.surrounds(bounds) if wholly else seen.overlap(bounds)):
            self.fit()

    def refit(self) -> None:
        """After going back in time, unless the visitor has chosen the view."""
        for_later = self._fitted_at > self._document.pattern.generation
        if self.following or (for_later and not isinstance(self._view, Viewport)):
            self.fit()
        else:
            self.bring_into_view(wholly=False)

    def toggle_following(self) -> None:
        self.following, self._view = self.can_follow and not self.following, self.viewport()
        self.keep_up(glide=1)

    def keep_up(self, glide: float = GLIDE) -> bool:
        """Move towards the pattern, if it is being followed. Returns whether the view changed."""
        self.following = self.following or self._sees_a_traveller_leave()
        if not (self.following and (bounds := self._document.pattern.cells.bounds())):
            return False
        size = self.size()
        view, leaps = self.viewport(size), glide == 1 or not self.visible(size).surrounds(bounds)
        self._anchor = bounds.middle if leaps else self._anchor
        goal = self._fitting(self._frame(bounds, PATTERN_MARGIN), size)
        scale = min(view.scale, goal.scale)
        goal = goal.scaled(scale, self._middle(size))
        if leaps:
            self._view = goal
            return True
        if math.dist((view.x, view.y), (goal.x, goal.y)) * scale < 1 and scale > view.scale * 0.99:
            return False
        ends = (view.x, goal.x), (view.y, goal.y), (view.scale, scale)
        self._view = Viewport(*(now + (then - now) * glide for now, then in ends))
        return True

    def pan(self, right: float, down: float) -> None:
        if self.whole:
            self.yaw += right * RADIANS_PER_PIXEL
            self.pitch = max(-math.pi / 2, min(math.pi / 2, self.pitch + down * RADIANS_PER_PIXEL))
        elif right or down:
            self._view, self.following = self.viewport().panned(right, down), False

    def zoom(self, factor: float, about: Pointer) -> None:
        if self.whole:
            return
        view = self.viewport()
        largest = max(LARGEST_SCALE, view.scale)
        scale = max(SMALLEST_SCALE, min(largest, view.scale * factor))
        self._view = view.scaled(scale, self._middle(self.size()) if self.following else about)
        if self.following and (bounds := self._document.pattern.cells.bounds()):
            self.following = self.visible().surrounds(bounds)

    @command
    def zoom_by(self, factor: str) -> None:
        self.zoom(float(factor), self._middle(self.size()))

    def centre_cursor(self) -> None:
        self.move_cursor(self.cell_under(self._middle(self.size())))

    def move_cursor(self, place: Place) -> None:
        room = self._document.room
        x, y = min(place[0], room.right - 1), min(place[1], room.bottom - 1)
        self.cursor = max(x, room.left), max(y, room.top)

    def reveal_cursor(self) -> None:
        size, view, (x, y) = self.size(), self.viewport(), self.lattice.centre(self.cursor)
        middle = view.under(self._middle(size))
        reach = (max(0, side / 2 / view.scale - 1) for side in self.clear(size)[2:])
        right, down = (
            n - min(max(n, at - far), at + far)
            for n, at, far in zip((x, y), middle, reach, strict=True)
        )
        if right or down:
            self._view, self.following = Viewport(view.x + right, view.y + down, view.scale), False

    def clear(self, size: Point) -> Frame:
        """The part of the canvas that nothing floats over."""
        (width, height), world = size, self._document.world
        if height < SHORT:
            return 0, 0, width, height
        layers_or_states = world.topology.depth or (self.tools_out and world.rule.states > 2)
        rows = self.tools_out + bool(layers_or_states)
        top, foot = NARROW_BAR_AND_DOCK if width < min(height, NARROW) else BAR_AND_DOCK
        foot += TOOLS * rows
        share = min(1, MOST_COVERED * height / (top + foot))
        return 0, top * share, width, height - (top + foot) * share

    def _middle(self, size: Point) -> Pointer:
        _, top, _, height = self.clear(size)
        return Pointer(0, top + (height - size[1]) / 2)

    def _fitting(self, frame: Frame, size: Point) -> Viewport:
        return Viewport.fitting(frame, self.clear(size)[2:]).panned(*self._middle(size)[:2])

    def _frame(self, box: Box, margin: float, least: int = 1) -> Frame:
        left, top, width, height = self.lattice.extent(box)
        across, down = max(least, width * margin), max(least, height * margin)
        return left + (width - across) / 2, top + (height - down) / 2, across, down

    def _sees_a_traveller_leave(self) -> bool:
        """Only while nobody has moved the view."""
        cells = self._document.pattern.cells
        if isinstance(self._view, Viewport) or cells.population > MOST_TRAVELLER_CELLS:
            return False
        first, now = self._document.start.cells.bounds(), self.can_follow and cells.bounds()
        if not (first and now) or math.dist(first.middle, now.middle) <= TRAVELLER_SLACK:
            return False
        sides = (first.width, now.width), (first.height, now.height)
        if any(side > was * TRAVELLER_GROWTH + TRAVELLER_SLACK for was, side in sides):
            return False
        left, top, width, height = self._view
        x, y = self.lattice.centre(now.middle)
        return abs(x - left - width / 2) > width / 3 or abs(y - top - height / 2) > height / 3
