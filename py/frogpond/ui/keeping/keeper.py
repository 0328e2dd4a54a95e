"""What the visitor can do in the shelf's dialog."""

from collections.abc import Callable

from frogpond.errors import BadInput, excerpt
from frogpond.jobs import finish
from frogpond.ui.commands import command
from frogpond.ui.context import Context
from frogpond.ui.keeping.progress_file import Holdings, read_progress, write_progress
from frogpond.ui.mode import File
from frogpond.ui.shelf.items import MAX_NAME_LENGTH, Item
from frogpond.ui.shelf.results import is_help
from frogpond.ui.status import StatusBar
from frogpond.words import say

LISTED_AT_FIRST = 12
LISTED_MORE = 48
IMPORTED_AT_ONCE = 200


class ShelfDialog:
    def __init__(self, context: Context, status: Callable[[], StatusBar]) -> None:
        self.context = context
        self._status = status
        self.deleted: list[Item] = []
        self.reset()

    def reset(self) -> None:
        self.news = ""
        self.renaming = ""
        self.listed = LISTED_AT_FIRST

    def item(self, item_id: str) -> Item:
        if item := self.context.shelf.get(item_id):
            return item
        raise BadInput(say("That is no longer on the shelf: another tab may have deleted it."))

    @command
    def list_more(self) -> None:
        self.listed += LISTED_MORE

    @command
    def start_renaming(self, item_id: str) -> None:
        self.renaming = self.item(item_id).id
        self.context.platform.focus("shelf-name")

    @command
    def rename(self, name: str) -> None:
        if not 0 < len(name := " ".join(name.split())) <= MAX_NAME_LENGTH:
            raise BadInput(say("A name has from 1 to {limit} characters.", limit=MAX_NAME_LENGTH))
        self.context.shelf.rename(self.item(self.renaming).id, name)
        self.renaming, self.news = "", say("Renamed to {name}.", name=excerpt(name))

    @command
    def delete(self, item_id: str) -> None:
        self.deleted.append(item := self.item(item_id))
        self.context.shelf.delete(item_id)
        self.news = say("Deleted {name}.", name=excerpt(item.name))
        self.context.platform.focus("shelf-restore")

    @command
    def restore(self) -> None:
        if self.deleted:
            finish(self.context.shelf.add([item := self.deleted.pop()]))
            self.news = say("{name} is back.", name=excerpt(item.name))

    @command
    def export(self) -> None:
        context = self.context
        progress = Holdings(context.shelf.items(), context.results.tables())
        name = f"frogpond-progress-{context.platform.today()}.json"
        context.platform.download(name, write_progress(progress), "application/json")
        self._report(say("Your shelf and results are saved in {name}.", name=name))

    @command
    def import_files(self, files: list[File]) -> None:
        """Importing only ever adds."""
        context, self.news = self.context, ""
        if context.embedded:
            raise BadInput(say("An embedded page keeps no progress."))
        read = [read_progress(data or b"", context.platform.now()) for _, data in files]
        tables = [named for progress in read for named in progress.results.items()]
        for name, table in tables:
            context.results.merge(name, table)
        results = len({key for name, table in tables if not is_help(name) for key in table})

        def report(added: int) -> None:
            message = "Imported. Results: {results}. New on your shelf: {n}."
            self._report(say(message, results=results, n=added))
            context.platform.open_dialog("shelf")

        items = [item for progress in read for item in progress.items]
        if len(items) <= IMPORTED_AT_ONCE:  # So that the mode's own task can go on.
            report(finish(context.shelf.add(items)))
        else:
            self._status().tell(say("Importing…"))
            self._status().begin(context.shelf.add(items), say("Importing…"), report)

    def _report(self, news: str) -> None:
        self.news, status = news, self._status()
        status.tell(news, status.offer)
