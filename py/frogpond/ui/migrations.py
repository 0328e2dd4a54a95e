"""Opens what version 1 stored: one list of games, one Life pattern and one table of results."""

from contextlib import suppress
from datetime import date
from typing import Any

from frogpond.errors import BadInput
from frogpond.jobs import finish
from frogpond.ui.context import Context
from frogpond.ui.links import Link
from frogpond.ui.pond.links import PLAY_SIZE, read_position
from frogpond.ui.pond.settings import board_title
from frogpond.ui.shelf.items import Item
from frogpond.ui.shelf.results import table_from_json
from frogpond.ui.shelf.sketch import pond_sketch
from frogpond.words import say, say_date

KEYS = ("games", "life", "best")


def migrate(context: Context) -> None:
    """The old keys go only once all that they held is stored anew."""
    records, now = context.records, context.platform.now()
    if not (old := [key for key in records.keys("") if key in KEYS]):
        return
    games: list[Item] = records.read("games", lambda data: game_items(data, now), [])
    patterns: list[Item] = records.read("life", lambda data: [_pattern(data, now)], [])
    finish(context.shelf.add(games + patterns))
    context.results.merge("best", records.read("best", table_from_json, {}))
    if records.all_stored:
        for key in old:
            records.remove(key)


def game_items(games: Any, now: float) -> list[Item]:
    """They had no dates, but were listed newest first."""
    return [_game(link, tokens, now - age) for age, (link, tokens) in enumerate(games, 1)]


def _game(link: str, tokens: int, changed: float) -> Item:
    if not (isinstance(link, str) and isinstance(tokens, int)):
        raise TypeError(link)
    try:
        fields = Link.parse(link).fields
        line = read_position(fields, PLAY_SIZE)
    except BadInput:
        name, sketch = say("unreadable"), ""
    else:
        name = board_title(line.board)
        if "puzzle" in fields:
            name = say("Puzzle {name}", name=fields["puzzle"])
        elif "daily" in fields:
            with suppress(ValueError):
                name = say("Daily · {name}", name=say_date(date.fromisoformat(fields["daily"])))
        sketch = pond_sketch(line.rewound(tokens))
    return Item.new("game", name, {"link": link, "tokens": tokens}, sketch, changed)


def _pattern(fields: Any, changed: float) -> Item:
    if not all(isinstance(value, str) for value in fields.values()):
        raise TypeError(fields)
    # Only Life's own code could draw it, so a glider stands in until it is next changed.
    return Item.new("pattern", say("Your pattern"), fields, " # /  #/###", changed)
