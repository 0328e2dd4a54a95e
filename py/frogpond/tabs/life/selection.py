"""The selection, the clipboard, and a pasted piece while it floats."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from frogpond.errors import BadInput
from frogpond.jobs import Job
from frogpond.life.cells import NOTHING, Box, Cells, Run, Tree, each_cell
from frogpond.life.cells.box import Place
from frogpond.life.cells.editing import inside, moved, outside, painted
from frogpond.life.formats import rle
from frogpond.life.rules.rule import Rule
from frogpond.life.topology import Topology
from frogpond.life.world import Pattern, World, carried_states, require_listable
from frogpond.tabs.life.camera import Camera
from frogpond.tabs.life.document import Document
from frogpond.tabs.life.lattice import Motion
from frogpond.tabs.life.status import LifeStatusBar
from frogpond.ui.commands import command
from frogpond.ui.context import Context
from frogpond.ui.status import Offer
from frogpond.words import counted, phrase, say

MAX_CELLS = 1_000_000


class Clip(NamedTuple):
    # Those that have cells, by number. Each has the frame's top-left cell at (0, 0).
    layers: dict[int, Tree]
    width: int
    height: int
    # What its states mean.
    rule: Rule

    @property
    def population(self) -> int:
        return sum(cells.population for cells in self.layers.values())

    def centred_on(self, place: Place) -> Box:
        return Box.centred(self.width, self.height).moved(*place)

    def round_its_middle_layer(self) -> "Clip":
        middle = (min(self.layers, default=0) + max(self.layers, default=0)) // 2
        return self._replace(layers={n - middle: cells for n, cells in self.layers.items()})

    def runs(self, corner: Place, world: World) -> Iterator[Run]:
        """As they would lie in that world, whose rule may lack some of their states."""
        carried = carried_states(self.rule, world.rule)
        for number, cells in self.layers.items():
            top = corner[1] + number * world.topology.height
            for x, y, length, state in cells.runs():
                if carried[state]:
                    yield x + corner[0], y + top, length, carried[state]

    def transformed(self, motion: Motion) -> "Job[Clip]":
        a, b, c, d = motion
        corners = [(x, y) for x in (0, self.width - 1) for y in (0, self.height - 1)]
        xs, ys = [a * x + b * y for x, y in corners], [c * x + d * y for x, y in corners]
        frame = Box.between((min(xs), min(ys)), (max(xs), max(ys)))
        layers = {}
        for number, cells in self.layers.items():
            layers[number] = yield from painted(
                (a * x + b * y - frame.left, c * x + d * y - frame.top, 1, state)
                for x, y, state in each_cell(cells.runs())
            )
        sheared = 0 not in motion[:2]
        # Or its frame would grow at every turn.
        if sheared and 0 in layers and (bounds := layers[0].bounds()):
            return (yield from lifted(layers[0], {0: bounds}, self.rule))
        return Clip(layers, frame.width, frame.height, self.rule)


def lifted(cells: Cells, boxes: dict[int, Box], rule: Rule) -> Job[Clip]:
    layers = {}
    for number, box in boxes.items():
        part = yield from inside(cells, box)
        require_listable(part, MAX_CELLS)
        if part.population:
            layers[number] = yield from moved(part, -box.left, -box.top)
    return Clip(layers, boxes[0].width, boxes[0].height, rule)


def column(box: Box, topology: Topology, layer: int) -> dict[int, Box]:
    """A box in that layer, and the same place in every other, numbered from it."""
    numbers = range(-layer, (topology.depth or 1) - layer)
    return {number: box.moved(0, number * topology.height) for number in numbers}


def footprint(cells: Cells, topology: Topology, layer: int) -> Box | None:
    """The least box in that layer whose column holds every cell."""
    if not topology.depth:
        return cells.bounds()
    boxes = [
        bounds.moved(0, -number * topology.height)
        for number, box in column(topology.layer(layer), topology, layer).items()
        if (bounds := cells.reframed(box).bounds())
    ]
    if not boxes:
        return None
    first = min(box.left for box in boxes), min(box.top for box in boxes)
    return Box.between(first, (max(b.right for b in boxes) - 1, max(b.bottom for b in boxes) - 1))


class Clipboard:
    """Outlives a link, so that a piece can be carried from one pattern to another."""

    def __init__(self) -> None:
        self.clip: Clip | None = None
        self.text = ""


class Turning(NamedTuple):
    """A piece that was last turned, so that turning it on does not pick up what it now covers."""

    clip: Clip
    under: Cells
    box: Box
    result: Cells


class Selection:
    def __init__(
        self, status: LifeStatusBar, document: Document, camera: Camera, context: Context
    ) -> None:
        self._status, self._document, self._camera = status, document, camera
        self._copy_text = context.platform.copy
        self.clipboard = context.shared(Clipboard)
        self.box: Box | None = None
        self.floating: Clip | None = None
        self._turning: Turning | None = None

    @property
    def floating_box(self) -> Box | None:
        return self.floating and self.floating.centred_on(self._camera.cursor)

    def edit(self, job: Job[Cells], done: str) -> None:
        def commit(cells: Cells) -> None:
            self._document.change(replace(self._document.pattern, cells=cells))
            self._status.tell(done)

        self._status.edit(job, commit)

    def select(self, box: Box) -> None:
        self.box, self._turning = box.overlap(self._document.room), None
        if self.box:
            flat = phrase("Selected {width:,} by {height:,}.")
            solid = phrase("Selected {width:,} by {height:,}, through every layer.")
            message = solid if self._document.world.topology.depth else flat
            self._status.tell(say(message, width=self.box.width, height=self.box.height))

    def alone(self) -> Job[Pattern]:
        """The pattern with nothing but what is selected, if anything is."""
        pattern = self._document.pattern
        if not (box := self.box):
            return pattern
        clip = yield from self._lifted(box)
        return replace(pattern, cells=(yield from self._stamped(clip, box, NOTHING)))

    @command
    def everything(self) -> None:
        self._camera.whole = False
        self.select(self._target())

    @command
    def copy(self) -> None:
        self._status.meanwhile(self._copied(self._target()), say("Copying"))

    @command
    def cut(self) -> None:
        def job(box: Box) -> Job[Cells]:
            rest = yield from self._without(box)
            yield from self._copied(box, say("Cut."))
            return rest

        self.edit(job(self._target()), say("Cut."))

    @command
    def erase(self) -> None:
        self.edit(self._without(self._target()), say("Erased."))

    @command
    def paste(self) -> None:
        if not self.clipboard.clip:
            raise BadInput(say("Nothing has been copied here yet."))
        self.set_afloat(self.clipboard.clip)

    def set_afloat(self, clip: Clip, offer: Offer | None = None) -> None:
        self._camera.whole = False
        self.floating, self.box = clip.round_its_middle_layer(), None
        self._camera.centre_cursor()
        message = "Tap where it should go, or move it with the arrow keys and press Enter."
        self._status.tell(say(message), offer)

    @command
    def place(self) -> None:
        if (clip := self.floating) and (box := self.floating_box):
            self._require_room(clip, box)
            self.floating = None
            placed = counted(clip.population, "Placed {n} cell.", "Placed {n:,} cells.")
            self.edit(self._stamped(clip, box, self._document.pattern.cells), placed)

    @command
    def transform(self, name: str) -> None:
        """Turns or flips what is floating, or else what is selected, or else everything."""
        if self.floating:
            job = self.floating.transformed(self._camera.lattice.motion(name))
            self._status.edit(job, lambda clip: setattr(self, "floating", clip))
        else:
            self.edit(self._transformed(name), say("Turned." if name == "turn" else "Flipped."))

    def _transformed(self, name: str) -> Job[Cells]:
        if self.box and self._turning and self._turning.result is self._document.pattern.cells:
            clip, under, box, _ = self._turning
        else:
            box = self._target()
            clip, under = (yield from self._lifted(box)), (yield from self._without(box))
        clip = yield from clip.transformed(self._camera.lattice.motion(name))
        # Rounding towards zero brings four turns back to the same place.
        right, down = int((box.width - clip.width) / 2), int((box.height - clip.height) / 2)
        after = Box(box.left + right, box.top + down, clip.width, clip.height)
        self._require_room(clip, after)
        cells = yield from self._stamped(clip, after, under)
        self.box = self.box and after.overlap(self._document.room)
        self._turning = Turning(clip, under, after, cells)
        return cells

    def _column(self, box: Box) -> dict[int, Box]:
        return column(box, self._document.world.topology, self._document.layer)

    def _lifted(self, box: Box) -> Job[Clip]:
        return lifted(self._document.pattern.cells, self._column(box), self._document.world.rule)

    def _without(self, box: Box) -> Job[Cells]:
        cells = self._document.pattern.cells
        for part in self._column(box).values():
            cells = yield from outside(cells, part)
        return cells

    def _stamped(self, clip: Clip, box: Box, over: Cells) -> Job[Cells]:
        return painted(clip.runs((box.left, box.top), self._document.world), over)

    def _require_room(self, clip: Clip, box: Box) -> None:
        room, layers = self._document.room, self._column(box)
        if not self._document.world.topology.depth and clip.layers.keys() - layers:
            raise BadInput(say("It is several layers thick, so it needs a 3D rule."))
        for number, cells in clip.layers.items():
            bounds = cells.bounds()
            if number not in layers or (bounds and not room.surrounds(bounds.moved(*box[:2]))):
                message = "It would stick out of the grid. Move it, or make the grid larger."
                raise BadInput(say(message))

    def _copied(self, box: Box, done: str = "") -> Job[None]:
        """`done` is said when the system's clipboard has taken it."""
        world, clip = self._document.world, (yield from self._lifted(box))
        text = yield from rle.write(
            Pattern(world, (yield from self._stamped(clip, box, NOTHING))), box
        )
        # A flat piece has no position.
        text = text if world.topology.depth else text.partition("\n")[2]
        self.clipboard.clip, self.clipboard.text = clip, text
        copied = counted(clip.population, "Copied {n} cell as RLE.", "Copied {n:,} cells as RLE.")
        self._copy_text(text, done or copied)

    def _target(self) -> Box:
        cells, topology = self._document.pattern.cells, self._document.world.topology
        if not (box := self.box or footprint(cells, topology, self._document.layer)):
            raise BadInput(say("There are no live cells."))
        return box
