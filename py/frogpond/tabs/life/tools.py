"""The tools, as a finger, a mouse or the keyboard uses them on the canvas."""

from collections.abc import Iterator

from frogpond.errors import BadInput
from frogpond.life.cells import Box
from frogpond.life.cells.box import Place
from frogpond.life.cells.editing import painted
from frogpond.tabs.life.camera import Camera
from frogpond.tabs.life.document import Document
from frogpond.tabs.life.inspection import inspection, state_name
from frogpond.tabs.life.selection import Selection
from frogpond.tabs.life.status import LifeStatusBar
from frogpond.ui.commands import command
from frogpond.ui.status import Task
from frogpond.ui.viewport import Pointer
from frogpond.words import counted, phrase, say

TOOLS = {
    "draw": phrase("Tap or drag to draw. Start on a live cell to erase."),
    "erase": phrase("Tap or drag to erase."),
    "move": phrase("Drag to move the view. Pinch or scroll to zoom."),
    "select": phrase("Drag across the cells to select."),
    "inspect": phrase("Tap a cell to see its neighbours and its fate."),
}
MAX_STROKE_CELLS = 20_000
PIXELS_PER_KEY = 24


class DrawingTools:
    def __init__(
        self, status: LifeStatusBar, document: Document, camera: Camera, selection: Selection
    ) -> None:
        self._status, self._document = status, document
        self._camera, self._selection = camera, selection
        # With the tools put away, the canvas only moves: a stray swipe changes nothing.
        self.tool = "move"
        self.brush = 1
        self.cursor_shown = False
        self.inspected: Place | None = None
        # The cells of the stroke in hand, which join the pattern when it ends, and their state.
        self.stroke: set[Place] = set()
        self.ink = 0
        self._gesture = ""
        self._anchor: Place | None = None
        self._pointer = self._pressed = Pointer(0, 0)
        self._wet: dict[Place, int] = {}
        self._drying: Task | None = None

    @property
    def wet(self) -> dict[Place, int]:
        """Cells that have been drawn but are not yet in the pattern, with their states."""
        return self._wet if self._drying and self._drying is self._status.task else {}

    @property
    def ink_of_brush(self) -> int:
        return self.brush if self.brush < self._document.world.rule.states else 1

    def reset(self) -> None:
        """For a pattern that has just been opened. An empty world is there to be drawn in."""
        self.cancel()
        self._camera.tools_out = not (self._document.pattern.cells.population or self._camera.whole)
        self.tool = "draw" if self._camera.tools_out else "move"

    @command
    def use(self, tool: str) -> None:
        self.cancel()
        self.tool, self._camera.tools_out, self._camera.whole = tool, True, False
        self._status.tell(say(TOOLS[tool]))

    @command
    def toggle_tools(self) -> None:
        self.use("move" if self._camera.tools_out else "draw")
        self._camera.tools_out = self.tool == "draw"

    @command
    def set_brush(self, state: str) -> None:
        self.brush = int(state)
        self.use("draw")

    @command
    def let_go(self) -> None:
        self.cancel()
        self._status.tell(say(TOOLS[self.tool]))

    def cancel(self) -> None:
        self.abandon()
        selection = self._selection
        selection.box = selection.floating = self.inspected = self._anchor = None

    @command
    def show_whole(self, whole: str = "") -> None:
        if not (whole and self._document.world.topology.depth):
            self.use("draw")
            return
        self.cancel()
        self._camera.whole, self.tool, self._camera.tools_out = True, "move", False
        self._status.tell(say("Drag, or use the arrow keys, to turn the box."))

    @command
    def set_layer(self, number: str) -> None:
        """People count layers from 1."""
        self._document.layer = max(0, min(self._document.world.topology.depth, int(number)) - 1)
        self._selection.box = self.inspected = self._anchor = None
        room, (x, y) = self._document.room, self._camera.cursor
        self._camera.cursor = x, room.top + (y - room.top) % room.height
        self._camera.whole = False

    @command
    def next_layer(self, step: str) -> None:
        self.set_layer(str(self._document.layer + 1 + int(step)))

    def press(self, pointer: Pointer) -> None:
        self._pointer = self._pressed = pointer
        self.cursor_shown = False
        self._camera.cursor = self._anchor = self._camera.cell_under(pointer)
        if self._camera.whole:
            self._gesture = "move"
        elif self._selection.floating:
            self._gesture = "place"
        else:
            self._gesture = "select" if pointer.shift else self.tool
        self._begin()

    def drag(self, pointer: Pointer) -> None:
        before, self._pointer = self._pointer, pointer
        if self._gesture == "move":
            self._camera.pan(pointer.x - before.x, pointer.y - before.y)
        elif self._gesture:
            self._reach(self._camera.cell_under(pointer))

    def release(self, pointer: Pointer) -> None:
        self.drag(pointer)
        tapped = self._gesture == "move" and pointer == self._pressed
        if tapped and not (self._camera.tools_out or self._camera.whole or self._status.task):
            self._status.tell(say("Drag to move the view. To change cells, press Edit."))
        self._finish()

    def abandon(self) -> None:
        self._gesture, self.stroke = "", set()

    @command
    def hover(self, pointer: Pointer) -> None:
        self._camera.cursor = self._camera.cell_under(pointer)

    @command
    def arrow(self, right: int, down: int, shift: bool) -> None:
        if self._camera.whole or (self.tool == "move" and not (shift or self._selection.floating)):
            sign = 1 if self._camera.whole else -1
            self._camera.pan(sign * right * PIXELS_PER_KEY, sign * down * PIXELS_PER_KEY)
            return
        self._show_cursor()
        stride = max(1, round(1 / self._camera.viewport().scale))
        before = self._camera.cursor
        self._camera.move_cursor((before[0] + right * stride, before[1] + down * stride))
        self._camera.reveal_cursor()
        if self._selection.floating:
            return
        if shift:
            self._anchor = (self._selection.box and self._anchor) or before
            self._selection.select(Box.between(self._anchor, self._camera.cursor))
        else:
            self._anchor = None
            self._describe_cursor()

    @command
    def enter(self) -> None:
        if not self._camera.whole:
            self._show_cursor()
            if self.tool == "move" and not self._selection.floating:
                self.use("draw")
            self._anchor = self._camera.cursor
            self._gesture = "place" if self._selection.floating else self.tool
            self._begin()
            self._finish()

    def _show_cursor(self) -> None:
        self.cursor_shown, place = True, self._camera.cursor
        if not (self._camera.visible().holds(*place) and self._document.room.holds(*place)):
            self._camera.centre_cursor()

    def _describe_cursor(self) -> None:
        pattern, cursor = self._document.pattern, self._camera.cursor
        if self.tool == "inspect":
            self.inspected = cursor
            self._status.tell(inspection(pattern, cursor))
        else:
            place = ", ".join(map(str, pattern.world.topology.coordinates(*cursor)))
            state = state_name(pattern.world.rule, pattern.cells.state(*cursor))
            self._status.tell(say("({place}) is {state}.", place=place, state=state))

    def _begin(self) -> None:
        under = self._document.pattern.cells.state(*self._camera.cursor)
        erasing = self._gesture == "erase" or under == self.ink_of_brush
        self.ink = 0 if erasing else self.ink_of_brush
        self._reach(self._camera.cursor)

    def _reach(self, place: Place) -> None:
        before, self._camera.cursor = self._camera.cursor, place
        if self._gesture in ("draw", "erase"):
            if len(self.stroke) + _distance(before, place) > MAX_STROKE_CELLS:
                self._finish()
                raise BadInput(say("That stroke is too long. Zoom in to draw."))
            self.stroke.update(
                cell for cell in _line(before, place) if self._document.room.holds(*cell)
            )
        elif self._gesture == "select" and self._anchor:
            self._selection.select(Box.between(self._anchor, place))
        elif self._gesture == "inspect" and self._document.room.holds(*place):
            self._describe_cursor()

    def _finish(self) -> None:
        gesture, stroke = self._gesture, self.stroke
        self.abandon()
        if gesture == "place":
            self._selection.place()
        elif stroke:
            drew = (phrase("Drew {n} cell."), phrase("Drew {n:,} cells."))
            erased = (phrase("Erased {n} cell."), phrase("Erased {n:,} cells."))
            self._paint(stroke, counted(len(stroke), *(drew if self.ink else erased)))

    def _paint(self, stroke: set[Place], done: str) -> None:
        """A stroke that comes before the last has dried takes that one along with it."""
        self._wet = self.wet | dict.fromkeys(stroke, self.ink)
        runs = [(x, y, 1, ink) for (x, y), ink in self._wet.items()]
        self._selection.edit(painted(runs, self._document.pattern.cells), done)
        self._drying = self._status.task


def _distance(a: Place, b: Place) -> int:
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def _line(a: Place, b: Place) -> Iterator[Place]:
    steps = max(1, _distance(a, b))
    for i in range(steps + 1):
        yield a[0] + round((b[0] - a[0]) * i / steps), a[1] + round((b[1] - a[1]) * i / steps)
