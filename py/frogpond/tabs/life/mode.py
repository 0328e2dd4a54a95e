"""The Life tab: one pattern, and the parts that run it, edit it and keep it."""

from collections.abc import Callable

from frogpond.errors import BadInput
from frogpond.jobs import Job
from frogpond.life.formats.unpacking import MAX_BYTES
from frogpond.life.rules.rule_file import read_rule
from frogpond.life.world import Pattern, World, parse_generation
from frogpond.tabs.life import tables
from frogpond.tabs.life.autosave import KIND, LONGEST_SAFE_LINK, Autosave, load_guard, own_work
from frogpond.tabs.life.camera import Camera
from frogpond.tabs.life.document import Document, Revision, Work
from frogpond.tabs.life.files import Files
from frogpond.tabs.life.identifier import Identifier
from frogpond.tabs.life.lattice import Lattice
from frogpond.tabs.life.link_format import (
    PATTERN_FIELDS,
    VIEWING_FIELDS,
    origin_in,
    pattern_in,
    start_fields,
)
from frogpond.tabs.life.naming import introduction, library_entry, summary
from frogpond.tabs.life.palette import Palette, palette
from frogpond.tabs.life.selection import Selection
from frogpond.tabs.life.settings import Settings
from frogpond.tabs.life.simulation import (
    FLAT_OUT_EXTRA_SECONDS,
    USUAL_SPEED,
    EngineCache,
    Simulation,
)
from frogpond.tabs.life.status import AT_ONCE_SECONDS, LifeStatusBar
from frogpond.tabs.life.tables import LONGEST_EDITED, TableEditor
from frogpond.tabs.life.tools import DrawingTools
from frogpond.ui.commands import command
from frogpond.ui.context import Context
from frogpond.ui.links import Fields, Link, flag
from frogpond.ui.mode import File, Mode
from frogpond.ui.shelf.items import Item, Slot
from frogpond.ui.status import Offer
from frogpond.ui.viewport import Pointer
from frogpond.words import say

WELCOME = {"pattern": "gosper-glider-gun"}
# A page that is being left gets this long to finish saving.
PARTING_SECONDS = 0.5


class LifeMode(Mode):
    name = tab = "life"
    layout = "full"
    max_file_bytes = MAX_BYTES

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        platform = context.platform
        self.status: LifeStatusBar = LifeStatusBar(self.now)
        self._engines = engines = context.shared(EngineCache).configure(platform)
        self.document = document = Document(engines.history_memory, self._changed)
        self.autosave = Autosave(document, context.shelf, self.now)
        self.camera = camera = Camera(document, platform.canvas_size)
        self.selection = selection = Selection(self.status, document, camera, context)
        self.tools = DrawingTools(self.status, document, camera, selection)
        self.simulation = Simulation(
            self.status, document, camera, engines, self.autosave.note_generation
        )
        self.identifier = Identifier(
            self.status, document, selection, self.simulation, lambda: self._open_drawer("census")
        )
        self.tables = tables.Tables(
            self.status, document, context, lambda rule: self.settings.adopting(rule)
        )
        self.settings = Settings(
            self.status, document, self.tables.find_in_use, platform.seed, self._open
        )
        self.table_editor = TableEditor(self.status, context, self.tables)
        self.files = Files(self.status, document, selection, self.tables, platform, self._open)
        self._drawer = ""
        # The names of the tables on the shelf, as they were when a drawer or the rule last changed.
        self.shelved_rules: tuple[str, ...] = ()
        camera.fit()

    @classmethod
    def from_link(cls, context: Context, fields: Fields) -> "LifeMode":
        if not {*PATTERN_FIELDS, "rule", "generation"} & set(fields):
            return cls.resumed(context, **{k: fields[k] for k in VIEWING_FIELDS if k in fields})
        life = cls(context)
        life._load(fields, own_work(context.shelf, fields))
        return life

    @classmethod
    def from_item(cls, context: Context, item: Item, **viewing: str) -> "LifeMode":
        if item.kind == tables.KIND:
            life = cls(context)
            life._open_table(tables.field(item.data, "text"), tables.field(item.data, "draft"))
            return life
        fields = item.data if isinstance(item.data, dict) else {}
        if not (all(isinstance(value, str) for value in fields.values()) and start_fields(fields)):
            raise BadInput(say("It is not a Life pattern."))
        life = cls(context)
        slot = context.shelf.slot(KIND, holding=fields)
        life._load(fields | viewing, Work(kept=True, slot=slot))
        return life

    @classmethod
    def resumed(cls, context: Context, **viewing: str) -> "LifeMode":
        greeting = say("Every cell lives or dies by its neighbours. Press Run, and watch.")
        for item in context.shelf.recent(KIND)[:1]:
            try:
                return cls.from_item(context, item, **viewing)
            except BadInput as error:
                greeting = say("Your saved pattern could not be opened. {cause}", cause=error)
        life = cls(context)
        life._load(WELCOME | viewing, Work(), greeting)
        return life

    def _load(self, fields: Fields, work: Work, greeting: str = "") -> None:
        target = parse_generation(fields["generation"]) if "generation" in fields else None
        self.simulation.set_speed(fields.get("speed", USUAL_SPEED))
        self.simulation.trails = flag(fields, "trails")
        self.camera.following = follow = flag(fields, "follow")
        self.autosave.awaited, own = fields, work.kept

        def loading() -> Job[None]:
            pattern = yield from pattern_in(fields, self.tables.find)
            # Nothing is saved on the way to the generation that has been saved already.
            work.kept, self.files.welcome = False, pattern if greeting else None
            try:
                self.document.restore(Revision(pattern, pattern, work, origin_in(fields, pattern)))
                self._engines.empty()
                self._look_afresh()
                self.camera.following = follow and self.camera.can_follow
                self.status.tell(greeting or _announcement(fields, pattern))
                if target is not None:
                    yield from self._catch_up(fields, target)
            finally:
                work.kept |= own

        has_cells = any(name in fields for name in PATTERN_FIELDS)
        self.status.attempt(self.tables.asking(loading) if has_cells else loading(), say("Opening"))

    def _catch_up(self, fields: Fields, target: int) -> Job[None]:
        with load_guard(self.context.records, fields) as died_before:
            if died_before:
                go_on = Offer(
                    say("Go to generation {n:,}", n=target), "simulation.go_to", str(target)
                )
                self.status.tell(
                    say("Last time this did not finish, so it is paused at its start."), go_on
                )
            else:
                self.autosave.awaited = fields
                try:
                    yield from self.simulation.travel(target)
                finally:
                    self.autosave.awaited = None
                self.camera.fit()
                self.simulation.tell_where()

    def link(self) -> Link:
        speed = self.simulation.speed
        switches = {"follow": self.camera.following, "trails": self.simulation.trails}
        viewing = {} if speed == USUAL_SPEED else {"speed": speed}
        viewing |= {name: "1" for name, on in switches.items() if on}
        return Link(self.name, {**viewing, **self.autosave.link_fields()})

    @property
    def slot(self) -> Slot | None:
        return self.document.work.slot

    def describe(self) -> None:
        self.simulation.tell_where()

    @property
    def drawer(self) -> str:
        """Which of those in panel.html is open, if any."""
        return "" if self._drawer == "census" and not self.identifier.tallies else self._drawer

    @property
    def palette(self) -> Palette:
        return palette(self.document.world.rule, self.context.platform.colour)

    @property
    def link_length(self) -> int:
        return len(self.context.platform.address() + str(self.link()))

    def links_to_share(self) -> list[tuple[str, Link]]:
        self.autosave.note_generation()
        return super().links_to_share()

    @property
    def working(self) -> bool:
        return bool(self.status.task or self.simulation.running or self.autosave.packing)

    def work(self, deadline: float) -> bool:
        self._engines.freeze_gc()
        self.autosave.keep_up()
        if self.autosave.work(self.now() if self.status.task else deadline):
            return True
        if self.status.task:
            return self.status.work(deadline + FLAT_OUT_EXTRA_SECONDS)
        if not self.simulation.running or self.tools.stroke:
            return False
        return self.simulation.work(deadline) | self.camera.keep_up()

    def pause(self) -> None:
        self.simulation.pause()
        self.autosave.work(self.now() + PARTING_SECONDS)
        self.autosave.note_generation()

    @command
    def stop(self) -> None:
        if self.status.task or self.simulation.running:
            self.status.drop_task()
            self.simulation.pause()
            self.autosave.note_generation()
            self.status.tell(
                say("Stopped at generation {n:,}.", n=self.document.pattern.generation)
            )
        else:
            self.tools.cancel()

    @command
    def undo(self) -> None:
        if past := self.document.history.past:
            if self.document.work.kept:  # Or what is undone would be what a restart opens.
                self.autosave.keep(past[-1].work)
            self._revisit(self.document.history.undo, say("Undone."))

    @command
    def redo(self) -> None:
        if self.document.history.future:
            self._revisit(self.document.history.redo, say("Redone."))

    @command
    def clear(self) -> None:
        """The drawing stays on the shelf: this begins another."""
        self.status.drop_task()
        self._open(Pattern(self.document.world), Work(), None)
        self.status.tell(say("Cleared. Tap or drag to draw."), Offer(say("Undo"), "undo"))

    @command
    def toggle_drawer(self, name: str = "") -> None:
        if name == "table":
            self.table_editor.open(self.document.world.rule.text)
        if name and name != self.drawer:
            self._open_drawer(name)
        else:
            self._drawer = ""

    @command
    def dialog(self, name: str) -> None:
        if name == "share":
            self.simulation.pause()
            self.autosave.note_generation()
            if not self.autosave.linkable or self.link_length > LONGEST_SAFE_LINK:
                name = "life-long-link"
        self.context.platform.open_dialog(name)

    def open_files(self, files: list[File]) -> None:
        self.files.open(files)

    @command
    def press(self, pointer: Pointer) -> None:
        self.tools.press(pointer)

    @command
    def drag(self, pointer: Pointer) -> None:
        self.tools.drag(pointer)

    @command
    def release(self, pointer: Pointer) -> None:
        self.tools.release(pointer)

    @command
    def abandon(self) -> None:
        self.tools.abandon()

    @command
    def pan(self, right: float, down: float) -> None:
        self.camera.pan(right, down)

    @command
    def zoom(self, factor: float, about: Pointer) -> None:
        self.camera.zoom(factor, about)

    def _open_drawer(self, name: str) -> None:
        self._drawer, self.shelved_rules = name, tuple(self.tables.shelved())
        self.context.platform.focus(f"life-{name}-heading")

    def _open_table(self, text: str, draft: str) -> None:
        """On an empty grid, with the text that last worked in use."""

        def opening() -> Job[None]:
            if text:
                yield from self.tables.use((yield from read_rule(text)))
            self.tools.reset()
            if len(draft or text) <= LONGEST_EDITED:
                self.table_editor.open(text, draft)
                self._open_drawer("table")

        self.status.attempt(opening(), say("Opening"))

    def _revisit(self, exchange: Callable[[Revision], Revision], done: str) -> None:
        self.status.drop_task()
        self.simulation.pause()
        self.tools.cancel()
        self.document.restore(exchange(self.document.revision))
        self.camera.bring_into_view(wholly=False)
        self.status.tell(done)

    def _open(self, pattern: Pattern, work: Work, origin: Fields | None) -> None:
        self.simulation.pause()
        self.tables.forget_request()
        self.document.open(pattern, work, origin)
        self._look_afresh()

    def _look_afresh(self) -> None:
        self.camera.reset()
        self.tools.reset()

    def _changed(self, before: World) -> None:
        self.simulation.discard_step()
        self.autosave.note_start()
        self.autosave.work(self.now() + AT_ONCE_SECONDS / 3)
        world = self.document.world
        if world.rule != before.rule:
            self.shelved_rules = tuple(self.tables.shelved())
            if self._drawer == "table" and world.rule.text != self.table_editor.working_text:
                self._drawer = ""
        if world != before:
            self.tools.abandon()
        if (world.topology, Lattice.of(world)) != (before.topology, Lattice.of(before)):
            self.tools.cancel()
            self.camera.reset()


def _announcement(fields: Fields, pattern: Pattern) -> str:
    from_library = "pattern" in fields and "rule" not in fields
    return introduction(library_entry(fields["pattern"])) if from_library else summary(pattern)
