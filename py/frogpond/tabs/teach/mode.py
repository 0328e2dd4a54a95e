"""The teachers' page. It is one for the whole visit, so that grading outlives a look elsewhere."""

from frogpond.course.grading.boards import Cases
from frogpond.course.grading.checks import CHECKS
from frogpond.course.grading.rubric import Rubric
from frogpond.course.grading.submissions import CLASS_LIMITS, is_archive
from frogpond.errors import BadInput, excerpt
from frogpond.tabs.teach.assignment import OwnAssignment, with_boards
from frogpond.tabs.teach.classwork import Classwork
from frogpond.tabs.teach.command_results import are_results
from frogpond.tabs.teach.grids import Grids
from frogpond.tabs.teach.review import Review
from frogpond.tabs.teach.roster import KIND, Roster
from frogpond.tabs.teach.sample import sample_class
from frogpond.tabs.teach.students import LANGUAGE
from frogpond.ui.commands import command
from frogpond.ui.context import Context
from frogpond.ui.handover import PassedFiles
from frogpond.ui.links import Fields, Link, flag
from frogpond.ui.mode import File, Mode
from frogpond.ui.shelf.items import PREFIX, Item, Slot
from frogpond.words import say

PAGES = ("guide", "assignment", "code", "grids")
# The pages whose links carry the assignment's piece and points.
WITH_RUBRIC = ("assignment", "code")


class TeachMode(Mode):
    name = tab = "teach"
    layout = "page"
    max_file_bytes = CLASS_LIMITS.size

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.status.before_task = self._require_no_unfinished_work
        self.page = PAGES[0]
        # The teacher's class, even while the sample is on show.
        self._own = self.roster = Roster.last_on_screen(context.shelf)
        self._open(self._own)

    @classmethod
    def from_link(cls, context: Context, fields: Fields) -> "TeachMode":
        teach, page = cls._kept(context), fields.get("page", PAGES[0])
        is_set = page in WITH_RUBRIC and not fields.keys().isdisjoint({"piece", "points"})
        rubric = Rubric.from_link(fields, CHECKS) if is_set else None
        if flag(fields, "sample"):
            teach._open_the_sample()
            page, rubric = "code", None
        else:
            teach._open_class(fields.get("class", ""))
        if page == "code":
            teach.review.turn_to(fields.get("row", ""), fields.get("beside", ""))
        if rubric and rubric != teach.roster.rubric:
            with_boards(teach.status, rubric, lambda cases: teach._take_up(rubric, cases))
        teach._turn_to(page)
        typed = {name: fields[name] for name in teach.grids.typed if name in fields}
        if typed and page not in WITH_RUBRIC:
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
        teach._turn_to("grids" if roster.grids and not roster.code else "code")
        return teach

    @classmethod
    def _kept(cls, context: Context) -> "TeachMode":
        kept = context.shared(_Kept)
        kept.mode = kept.mode or cls(context)
        return kept.mode

    def _open(self, roster: Roster) -> None:
        if self.status.task and self.roster.is_sample:
            self.code.halt()
        elif self.status.task:
            self._require_no_grading()
        self.roster, self.status.task = roster, None
        self._own = self._own if roster.is_sample else roster
        platform, status = self.context.platform, self.status
        self.code: Classwork = Classwork(platform, status, roster)
        self.assignment = OwnAssignment(platform, status, roster)
        self.review = Review(self.context, status, roster, self._moved)
        self.grids = Grids(self.context, status, roster)
        status.tell("")

    def _open_class(self, item_id: str = "") -> None:
        """That one if it is on the shelf, and otherwise the teacher's last."""
        shelf = self.context.shelf
        if item_id not in ("", self._own.item_id) and (item := shelf.get(f"{KIND}:{item_id}")):
            self._open(Roster.from_item(shelf, item))
        elif self.roster.is_sample:
            self._open(self._own)

    def _open_the_sample(self) -> None:
        if not self.roster.is_sample:
            sample = Roster(self.context.shelf, is_sample=True)
            sample.code = sample_class()
            self._open(sample)
            self.code.grade()

    def _take_up(self, rubric: Rubric, cases: Cases) -> None:
        """A link never changes the marks of a class."""
        has_rows = bool(self.roster.code)
        if has_rows:
            self._open(Roster(self.context.shelf))
        self.assignment.adopt(rubric, cases)
        if has_rows:
            self.status.tell(say("This is a new class. The last one is on your shelf."))

    def _moved(self) -> None:
        if not self.status.task:
            self.status.tell("")
        self._catch_up()
        self.go(self)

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
        fields = dict(self._page_link().fields)
        if self.roster.item_id and self.page != PAGES[0]:
            # A class knows its assignment, which an earlier address must not bring back.
            fields = {"page": self.page} if self.page in WITH_RUBRIC else fields
            fields["class"] = self.roster.item_id
        return Link("teach", {**fields, **(self.review.fields if self.page == "code" else {})})

    def links_to_share(self) -> list[tuple[str, Link]]:
        links = [(say("Copy link"), self._page_link())]
        if self.page in WITH_RUBRIC:
            links.append((say("Copy the link for students"), self.assignment.for_students))
        return links

    def _page_link(self) -> Link:
        fields = {} if self.page == PAGES[0] else {"page": self.page}
        if self.page == "grids":
            typed = {name: text.strip() for name, text in self.grids.typed.items()}
            fields |= {name: text for name, text in typed.items() if text not in ("", "frog")}
        elif self.page in WITH_RUBRIC:
            fields |= {"sample": "1"} if self.roster.is_sample else self.roster.rubric.for_link()
        return Link("teach", fields)

    def open_files(self, files: list[File]) -> None:
        self._open_class()
        is_code = any(
            LANGUAGE.is_code(name)
            or (is_archive(name) and self.page != "grids")
            or (self.page != "grids" and are_results(name, data or b""))
            for name, data in files
        )
        if is_code or self.page in WITH_RUBRIC:
            self.page = "code"
            self.review.close()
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
        # Once all that the workers have sent is read, the rest of the frame is theirs.
        self.code.is_waiting = False
        while not (is_done := super().work(0)):
            if not self.status.task or self.code.is_waiting or self.now() >= deadline:
                return False
        self._catch_up()
        return is_done

    def _catch_up(self) -> None:
        if self.page == "grids":
            self.grids.catch_up()
        elif self.page == "assignment":
            self.assignment.catch_up()
        elif self.page == "code":
            self.review.catch_up()
            self.code.catch_up()

    def pause(self) -> None:
        self.code.save_marks()

    @command
    def start_another(self) -> None:
        roster, was_shelved = Roster(self.context.shelf), self.is_shelved
        roster.asked, roster.rubric = self._own.asked, self._own.rubric
        self._open(roster)
        roster.save()
        kept = say("This is a new class. The last one is on your shelf.")
        self.status.tell(kept if was_shelved else "")

    @command
    def try_the_sample(self) -> None:
        self._open_the_sample()
        self._turn_to("code")
        self.go(self)

    @command
    def turn_to(self, page: str) -> None:
        """Only its own page shows the sample, so that nothing can be added to it."""
        if page != "code":
            self._open_class()
        self.review.close()
        self._turn_to(page)

    @command
    def leave_the_sample(self) -> None:
        self._open_class()
        self._moved()

    def _turn_to(self, page: str) -> None:
        if page not in PAGES:
            raise BadInput(say("There is no page called {name}.", name=excerpt(page)))
        if page != self.page and not self.status.task:
            self.status.tell("")
        self.page = page
        self._catch_up()

    @command
    def stop(self) -> None:
        was_grading = self.code.is_grading
        self.code.halt()
        super().stop()
        if was_grading:
            self._catch_up()


class _Kept:
    mode: TeachMode | None = None
