"""The selection, the clipboard, and a pasted piece while it floats."""

from dataclasses import replace
from typing import NamedTuple

from frogpond.errors import BadInput
from frogpond.jobs import Job
from frogpond.life.cells import NOTHING, Box, Cells
from frogpond.life.cells.editing import outside, painted
from frogpond.life.formats import rle
from frogpond.life.world import Pattern
from frogpond.tabs.life.camera import Camera
from frogpond.tabs.life.clip import Clip, column, footprint, lifted
from frogpond.tabs.life.desk import LifeDesk
from frogpond.tabs.life.document import Document
from frogpond.ui.commands import command
from frogpond.ui.context import Context
from frogpond.ui.desk import Offer
from frogpond.words import counted, phrase, say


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
        self, desk: LifeDesk, document: Document, camera: Camera, context: Context
    ) -> None:
        self._desk, self._document, self._camera = desk, document, camera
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
            self._desk.tell(done)

        self._desk.edit(job, commit)

    def select(self, box: Box) -> None:
        self.box, self._turning = box.overlap(self._document.room), None
        if self.box:
            flat = phrase("Selected {width:,} by {height:,}.")
            solid = phrase("Selected {width:,} by {height:,}, through every layer.")
            message = solid if self._document.world.topology.depth else flat
            self._desk.tell(say(message, width=self.box.width, height=self.box.height))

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
        self._desk.meanwhile(self._copied(self._target()), say("Copying"))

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
        self._desk.tell(say(message), offer)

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
            self._desk.edit(job, lambda clip: setattr(self, "floating", clip))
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
