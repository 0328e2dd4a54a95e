"""The shelf's dialog: what the visitor can do in it, and what it shows."""

from collections.abc import Callable, Iterator

from frogpond.errors import BadInput, excerpt
from frogpond.jobs import finish
from frogpond.ui.commands import command
from frogpond.ui.platform import Platform
from frogpond.ui.records import Records
from frogpond.ui.shelf.items import KINDS, MAX_NAME_LENGTH, Item, Shelf
from frogpond.ui.shelf.progress_file import OldGames, ProgressFile, read_progress, write_progress
from frogpond.ui.shelf.results import Results, is_help
from frogpond.ui.shelf.sketch import sketch_picture
from frogpond.ui.status import StatusBar
from frogpond.ui.widgets import (
    Node,
    Widgets,
    children,
    flagged,
    icon,
    node,
    note,
    picture,
    shown,
    text,
)
from frogpond.words import say, say_date

LISTED_AT_FIRST = 12
LISTED_MORE = 48
IMPORTED_AT_ONCE = 200

PICTURE_PIXELS = 56


class ShelfDialog:
    def __init__(
        self,
        platform: Platform,
        records: Records,
        shelf: Shelf,
        results: Results,
        status: Callable[[], StatusBar],
        old_games: OldGames,
    ) -> None:
        self.platform, self.records, self.shelf, self._results = platform, records, shelf, results
        self._status, self._old_games = status, old_games
        self.deleted: list[Item] = []
        self.reset()

    def reset(self) -> None:
        self.news = ""
        self.renaming = ""
        self.listed = LISTED_AT_FIRST

    def item(self, item_id: str) -> Item:
        if item := self.shelf.get(item_id):
            return item
        raise BadInput(say("That is no longer on the shelf: another tab may have deleted it."))

    @command
    def list_more(self) -> None:
        self.listed += LISTED_MORE

    @command
    def start_renaming(self, item_id: str) -> None:
        self.renaming = self.item(item_id).id
        self.platform.focus("shelf-name")

    @command
    def rename(self, name: str) -> None:
        if not 0 < len(name := " ".join(name.split())) <= MAX_NAME_LENGTH:
            raise BadInput(say("A name has from 1 to {limit} characters.", limit=MAX_NAME_LENGTH))
        self.shelf.rename(self.item(self.renaming).id, name)
        self.renaming, self.news = "", say("Renamed to {name}.", name=excerpt(name))

    @command
    def delete(self, item_id: str) -> None:
        self.deleted.append(item := self.item(item_id))
        self.shelf.delete(item_id)
        self.news = say("Deleted {name}.", name=excerpt(item.name))
        self.platform.focus("shelf-restore")

    @command
    def restore(self) -> None:
        if self.deleted:
            finish(self.shelf.add([item := self.deleted.pop()]))
            self.news = say("{name} is back.", name=excerpt(item.name))

    @command
    def export(self) -> None:
        progress = ProgressFile(self.shelf.items(), self._results.tables())
        name = f"frogpond-progress-{self.platform.today()}.json"
        self.platform.download(name, write_progress(progress), "application/json")
        self._report(say("Your shelf and results are saved in {name}.", name=name))

    @command
    def import_files(self, files: list[tuple[str, bytes | None]]) -> None:
        """Importing only ever adds."""
        self.news = ""
        if self.records.read_only:
            raise BadInput(say("An embedded page keeps no progress."))
        now = self.platform.now()
        read = [read_progress(data or b"", now, self._old_games) for _, data in files]
        tables = [named for progress in read for named in progress.results.items()]
        for name, table in tables:
            self._results.merge(name, table)
        results = len({key for name, table in tables if not is_help(name) for key in table})

        def report(added: int) -> None:
            message = "Imported. Results: {results}. New on your shelf: {n}."
            self._report(say(message, results=results, n=added))
            self.platform.open_dialog("shelf")

        items = [item for progress in read for item in progress.items]
        if len(items) <= IMPORTED_AT_ONCE:  # So that the mode's own task can go on.
            report(finish(self.shelf.add(items)))
        else:
            self._status().tell(say("Importing…"))
            self._status().begin(self.shelf.add(items), say("Importing…"), report)

    def _report(self, news: str) -> None:
        self.news, status = news, self._status()
        status.tell(news, status.offer)


def shelf_widgets(dialog: ShelfDialog, mode: str) -> Widgets:
    items = dialog.shelf.items()
    # The kinds that the mode on screen opens come first.
    kinds = sorted(KINDS, key=lambda kind: KINDS[kind].mode != mode)
    groups = {kind: [item for item in items if item.kind == kind] for kind in kinds}
    return {
        "shelf-items": children(
            part for kind, group in groups.items() if group for part in _group(dialog, kind, group)
        ),
        "shelf-empty": shown(not items),
        "shelf-more": shown(any(len(group) > dialog.listed for group in groups.values())),
        "shelf-foot": {"data-empty": flagged(not (dialog.news or dialog.deleted))},
        "shelf-news": text(dialog.news),
        "shelf-restore": shown(dialog.deleted),
        "shelf-trouble": note(dialog.records.trouble),
    }


def _group(dialog: ShelfDialog, kind: str, items: list[Item]) -> Iterator[Node]:
    yield node("h3", say(KINDS[kind].heading))
    unstored = {item.id for item in dialog.shelf.unstored()}
    for item in items[: dialog.listed]:
        day = say_date(dialog.platform.day_of(item.changed))
        when = say("Not saved yet") if item.id in unstored else day
        yield _name_form(item) if item.id == dialog.renaming else _row(item, when)


def _row(item: Item, when: str) -> Node:
    def action(command: str, content: list[Node], style: str, **more: str) -> Node:
        return node("button", content, style, data_command=command, data_value=item.id, **more)

    name = excerpt(item.name)
    rename, delete = say("Rename {name}", name=name), say("Delete {name}", name=name)
    face = [_picture(item), node("b", item.name), node("span", when, "small")]
    buttons = [
        action("open_item", face, "face", data_leaves=""),
        action("shelf.start_renaming", [icon("pencil")], "round", aria_label=rename, title=rename),
        action("shelf.delete", [icon("bin")], "round", aria_label=delete, title=delete),
    ]
    return node("div", buttons, "item")


def _name_form(item: Item) -> Node:
    field = node(
        "input", id="shelf-name", type="text", name="name", value=item.name, aria_label=say("Name")
    )
    parts = [_picture(item), field, node("button", say("Rename"))]
    return node("form", parts, "item", data_command="shelf.rename")


def _picture(item: Item) -> Node:
    return picture(sketch_picture(item.sketch), PICTURE_PIXELS)
