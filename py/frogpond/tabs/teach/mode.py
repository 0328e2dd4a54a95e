"""The teachers' page. It is one for the whole visit, so that grading outlives a look elsewhere."""

from frogpond.course.grading.submissions import CLASS_LIMITS, is_archive
from frogpond.course.python.sources import PYTHON
from frogpond.course.python.starter import starter
from frogpond.errors import BadInput, excerpt
from frogpond.tabs.teach.classwork import Classwork
from frogpond.tabs.teach.grids import Grids
from frogpond.tabs.teach.roster import KIND, Roster
from frogpond.ui.commands import command
from frogpond.ui.context import Context
from frogpond.ui.handover import PassedFiles
from frogpond.ui.links import Fields, Link
from frogpond.ui.mode import File, Mode
from frogpond.ui.shelf.items import PREFIX, Item, Slot
from frogpond.words import say

PAGES = ("guide", "code", "grids")


class TeachMode(Mode):
    name = tab = "teach"
    layout = "page"
    max_file_bytes = CLASS_LIMITS.size

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.status.before_task = self._require_no_unfinished_work
        self.page = PAGES[0]
        self._open(Roster.last_on_screen(context.shelf))

    @classmethod
    def from_link(cls, context: Context, fields: Fields) -> "TeachMode":
        teach = cls._kept(context)
        wanted = fields.get("class", teach.roster.item_id)
        if wanted != teach.roster.item_id and (item := context.shelf.get(f"{KIND}:{wanted}")):
            teach._open(Roster.from_item(context.shelf, item))
        teach.turn_to(fields.get("page", PAGES[0]))
        if typed := {name: fields[name] for name in teach.grids.typed if name in fields}:
            teach.grids.ask_for(**typed)
        passed = context.shared(PassedFiles)
        files, passed.files = passed.files, []
        if files:
            teach.open_files(files)
        return teach

    @classmethod
    def from_item(cls, context: Context, item: Item) -> "TeachMode":
        teach, roster = cls._kept(context), Roster.from_item(context.shelf, item)
        teach._open(roster)
        teach.turn_to("grids" if roster.grids and not roster.code else "code")
        return teach

    @classmethod
    def _kept(cls, context: Context) -> "TeachMode":
        kept = context.shared(_Kept)
        kept.mode = kept.mode or cls(context)
        return kept.mode

    def _open(self, roster: Roster) -> None:
        if self.status.task:
            self._require_no_grading()
        self.roster, self.status.task = roster, None
        self.code: Classwork = Classwork(self.context.platform, self.status, roster)
        self.grids = Grids(self.context, self.status, roster)
        self.status.tell("")

    @property
    def slot(self) -> Slot:
        return self.roster.slot

    @property
    def is_shelved(self) -> bool:
        """By its key alone, since a class is too long to read at each frame."""
        stored = None if self.slot.unstored else self.slot.stored
        return bool(stored and self.context.records.keys(PREFIX + stored.id))

    def link(self) -> Link:
        """It names the class, so that each tab returns to its own after a reload."""
        item_id, link = self.roster.item_id, self._page_link()
        is_on_show = item_id and self.page != PAGES[0]
        return Link(link.mode, {**link.fields, "class": item_id}) if is_on_show else link

    def links_to_share(self) -> list[tuple[str, Link]]:
        return [(say("Copy link"), self._page_link())]

    def _page_link(self) -> Link:
        fields = {} if self.page == PAGES[0] else {"page": self.page}
        if self.page == "grids":
            typed = {name: text.strip() for name, text in self.grids.typed.items()}
            fields |= {name: text for name, text in typed.items() if text not in ("", "frog")}
        return Link("teach", fields)

    def open_files(self, files: list[File]) -> None:
        is_code = any(
            PYTHON.is_code(name) or (is_archive(name) and self.page != "grids") for name, _ in files
        )
        if is_code or self.page == "code":
            self.page = "code"
            self.code.take(files)
        else:
            self.page = "grids"
            self.grids.take(files)

    def _require_no_unfinished_work(self) -> None:
        self._require_no_grading()
        if self.status.task and self.status.task.label == say("Opening…"):
            raise BadInput(say("Other files are still being opened. Try these again in a moment."))

    def _require_no_grading(self) -> None:
        if self.code.is_grading:
            raise BadInput(say("A class is being graded. Wait for it, or press Stop first."))

    def work(self, deadline: float) -> bool:
        # The workers do the grading. To look in on them once a frame leaves them the processor.
        is_done = super().work(0 if self.code.is_grading else deadline)
        if is_done:
            self._catch_up()
        return is_done

    def _catch_up(self) -> None:
        if self.page == "grids":
            self.grids.catch_up()

    @command
    def start_another(self) -> None:
        roster, was_shelved = Roster(self.context.shelf), self.is_shelved
        roster.asked = self.roster.asked
        self._open(roster)
        roster.save()
        kept = say("This is a new class. The last one is on your shelf.")
        self.status.tell(kept if was_shelved else "")

    @command
    def turn_to(self, page: str) -> None:
        if page not in PAGES:
            raise BadInput(say("There is no page called {name}.", name=excerpt(page)))
        if page != self.page and not self.status.task:
            self.status.tell("")
        self.page = page
        self._catch_up()

    @command
    def download_starter(self) -> None:
        self.context.platform.download("frog.py", starter().encode(), "text/x-python")

    @command
    def stop(self) -> None:
        self.code.halt()
        super().stop()


class _Kept:
    mode: TeachMode | None = None
