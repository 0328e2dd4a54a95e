"""A tour of up to a million cells, as a picture to pan and zoom."""

from array import array
from collections.abc import Sequence

from frogpond.errors import BadInput
from frogpond.frog.boards.board import MAX_SIDE, Cell
from frogpond.frog.boards.notation import parse_count, parse_place
from frogpond.frog.boards.position import Position
from frogpond.frog.solving import tiling
from frogpond.jobs import Job, part_of
from frogpond.ui.commands import about, command
from frogpond.ui.context import Context
from frogpond.ui.links import Fields, Link
from frogpond.ui.mode import Mode
from frogpond.ui.pond.links import position_fields, read_position
from frogpond.ui.status import Offer
from frogpond.ui.viewport import Pointer, Viewport
from frogpond.words import say

CANVAS = "picture"
READABLE_SCALE = 56.0
MAX_SCALE = 160.0
SHADES = 256
PAN_STEPS = {"left": (1, 0), "right": (-1, 0), "up": (0, 1), "down": (0, -1)}
PAN_PIXELS = 96


class TourMode(Mode):
    name = "tour"
    tab = "play"

    def __init__(self, context: Context, start: Position) -> None:
        super().__init__(context)
        if not tiling.covers(start.board):
            raise BadInput(say("A giant tour needs the frog, no holes, and both sides at least 5."))
        self.start, self.board = start, start.board
        self.path: Sequence[Cell] = ()
        # For each cell: its token, and how far along the tour that is, from 0 to 255.
        self.tokens: Sequence[int] = ()
        self.shades = b""
        self.chosen = 0
        self._viewport: Viewport | None = None
        self._pressed = self._last = Pointer(0, 0)
        self.construct()

    @classmethod
    def from_link(cls, context: Context, fields: Fields) -> "TourMode":
        return cls(context, read_position(fields, str(MAX_SIDE), MAX_SIDE).rewound(1).landed())

    def link(self) -> Link:
        return Link(self.name, position_fields(self.start))

    @property
    def viewport(self) -> Viewport:
        return self._viewport or self._whole()

    @command
    def new_tour(self, size: str, start: str) -> None:
        with about("size"):
            tour = TourMode.from_link(self.context, {"size": size})
        with about("start"):
            cell = tour.board.cell(*parse_place(start or "1,1"))
        self.go(TourMode(self.context, Position(tour.board, (cell,))))

    @command
    def construct(self) -> None:
        self.status.begin(self._construct(), say("Joining tiles…"), lambda _: self._introduce())
        self.status.tell(say("Joining tiles…"))

    @command
    def stop(self) -> None:
        if self.status.task:
            super().stop()
            self.status.offer = Offer(say("Start again"), "construct")

    @command
    def find(self, token: str) -> None:
        number = parse_count(token)
        if not 1 <= number <= len(self.path):
            raise BadInput(say("The tokens run from 1 to {n:,}.", n=len(self.path)))
        row, column = self.board.place(self.path[number - 1])
        self._viewport = Viewport(column - 0.5, row - 0.5, max(self.viewport.scale, READABLE_SCALE))
        self._choose(number)

    @command
    def follow(self) -> None:
        self.find(str(self.chosen % max(1, len(self.path)) + 1))

    @command
    def fit(self) -> None:
        self._viewport = None

    @command
    def zoom(self, factor: float | str, about: Pointer | None = None) -> None:
        scale = max(self._whole().scale, min(MAX_SCALE, self.viewport.scale * float(factor)))
        self._look(self.viewport.scaled(scale, about or Pointer(0, 0)))

    @command
    def pan(self, right: float, down: float) -> None:
        self._look(self.viewport.panned(right, down))

    @command
    def nudge(self, way: str) -> None:
        self.pan(*(step * PAN_PIXELS for step in PAN_STEPS[way]))

    @command
    def press(self, pointer: Pointer) -> None:
        self._pressed = self._last = pointer

    @command
    def drag(self, pointer: Pointer) -> None:
        self.pan(pointer.x - self._last.x, pointer.y - self._last.y)
        self._last = pointer

    @command
    def release(self, pointer: Pointer) -> None:
        x, y = self.viewport.under(pointer)
        tapped = abs(pointer.x - self._pressed.x) + abs(pointer.y - self._pressed.y) < 8
        if tapped and self.tokens and 0 <= x < self.board.columns and 0 <= y < self.board.rows:
            self._choose(self.tokens[self.board.cell(int(y) + 1, int(x) + 1)])

    def _construct(self) -> Job[None]:
        area = self.board.area
        path = yield from part_of(tiling.tour(self.board, self.start.path[0]), 0, 0.6)
        tokens, shades = array("i", [0]) * area, bytearray(area)
        for done in range(0, area, tiling.CELLS_PER_SLICE):
            for index, cell in enumerate(path[done : done + tiling.CELLS_PER_SLICE], done):
                tokens[cell], shades[cell] = index + 1, index * SHADES // area
            yield 0.6 + 0.4 * done / area
        self.path, self.tokens, self.shades = path, tokens, bytes(shades)

    def _introduce(self) -> None:
        message = (
            "A tour of all {n:,} cells from {cell}, coloured by order. Zoom in for the numbers."
        )
        self.status.tell(say(message, n=self.board.area, cell=self.board.name(self.path[0])))

    def _choose(self, token: int) -> None:
        self.chosen = token
        cell = self.board.name(self.path[token - 1])
        self.status.tell(say("Token {token:,} is on {cell}.", token=token, cell=cell))

    def _whole(self) -> Viewport:
        box = (0, 0, self.board.columns, self.board.rows)
        return Viewport.fitting(box, self.context.platform.canvas_size(CANVAS))

    def _look(self, viewport: Viewport) -> None:
        x, y = max(0, min(self.board.columns, viewport.x)), max(0, min(self.board.rows, viewport.y))
        self._viewport = Viewport(x, y, viewport.scale)
