"""The shelf's dialog."""

from collections.abc import Iterator

from frogpond.errors import excerpt
from frogpond.ui.keeping.keeper import ShelfDialog
from frogpond.ui.shelf.items import KINDS, Item
from frogpond.ui.shelf.sketch import sketch_picture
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

PICTURE_PIXELS = 56


def shelf_widgets(keeper: ShelfDialog, mode: str) -> Widgets:
    items = keeper.context.shelf.items()
    # The kinds that the mode on screen opens come first.
    kinds = sorted(KINDS, key=lambda kind: KINDS[kind].mode != mode)
    groups = {kind: [item for item in items if item.kind == kind] for kind in kinds}
    return {
        "shelf-items": children(
            part for kind, group in groups.items() if group for part in _group(keeper, kind, group)
        ),
        "shelf-empty": shown(not items),
        "shelf-more": shown(any(len(group) > keeper.listed for group in groups.values())),
        "shelf-foot": {"data-empty": flagged(not (keeper.news or keeper.deleted))},
        "shelf-news": text(keeper.news),
        "shelf-restore": shown(keeper.deleted),
        "shelf-trouble": note(keeper.context.records.trouble),
    }


def _group(keeper: ShelfDialog, kind: str, items: list[Item]) -> Iterator[Node]:
    yield node("h3", say(KINDS[kind].heading))
    unstored = {item.id for item in keeper.context.shelf.unstored()}
    for item in items[: keeper.listed]:
        day = say_date(keeper.context.platform.day_of(item.changed))
        when = say("Not saved yet") if item.id in unstored else day
        yield _name_form(item) if item.id == keeper.renaming else _row(item, when)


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
