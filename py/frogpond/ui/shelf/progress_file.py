"""The file that carries the shelf and the results to another device."""

import json
import operator
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from frogpond.decoding import decode
from frogpond.errors import BadInput
from frogpond.ui.records import MISSHAPEN
from frogpond.ui.shelf.items import KINDS, MAX_NAME_LENGTH, Item
from frogpond.ui.shelf.results import Table, table_from_json
from frogpond.words import say

FORMAT = "frogpond-progress"
VERSION = 2
# A browser stores about five million characters for a site, and a few take several bytes.
MAX_MEGABYTES = 16
MAX_BYTES = MAX_MEGABYTES * 1_000_000
# For each version. The first never wrote more than 50, and each of its games must be replayed.
MAX_ITEMS = {1: 500, 2: 20_000}
BYTE_ORDER_MARKS = b"\xef\xbb\xbf\xff\xfe"
NAMES_THE_FORMAT = re.compile(rb'"format"\s*:\s*"%b"' % FORMAT.encode())

# Makes items of version 1's games. That needs the pond's links, which stand above the shelf.
OldGames = Callable[[Any, float], list[Item]]


class ProgressFile(NamedTuple):
    items: list[Item]
    results: dict[str, Table]


def is_progress_file(data: bytes) -> bool:
    """In any encoding, and even if it is cut short."""
    plain = data.replace(b"\0", b"").lstrip(BYTE_ORDER_MARKS + b" \t\r\n")
    return plain.startswith(b"{") and NAMES_THE_FORMAT.search(plain) is not None


def write_progress(progress: ProgressFile) -> bytes:
    items = [item._asdict() for item in progress.items]
    content = {"format": FORMAT, "v": VERSION, "results": progress.results, "items": items}
    return json.dumps(content).encode()


def read_progress(data: bytes, now: float, old_games: OldGames) -> ProgressFile:
    if len(data) > MAX_BYTES:
        message = say(
            "That file is over the limit of {limit} MB for progress. Nothing was changed.",
            limit=MAX_MEGABYTES,
        )
        raise BadInput(message)
    if not is_progress_file(data):
        raise BadInput(say("That is not a progress file from Frog Pond. Nothing was changed."))
    try:
        return _progress(json.loads(decode(data)), now, old_games)
    except BadInput:
        raise
    except MISSHAPEN as error:
        raise BadInput(say("That progress file is damaged. Nothing was changed.")) from error


def _progress(content: Any, now: float, old_games: OldGames) -> ProgressFile:
    version = operator.index(content["v"])
    if version > VERSION:
        raise BadInput(say("That progress file is from a newer Frog Pond. Try reloading."))
    listed = content["games" if version == 1 else "items"]
    if len(listed) > (limit := MAX_ITEMS[version]):
        message = say("That file has over {limit:,} items. Nothing was changed.", limit=limit)
        raise BadInput(message)
    if version == 1:
        return ProgressFile(old_games(listed, now), {"best": table_from_json(content["best"])})
    results = {name: table_from_json(table) for name, table in content["results"].items()}
    return ProgressFile([_imported(Item.from_json(fields), now) for fields in listed], results)


def _imported(item: Item, now: float) -> Item:
    """Under a new id, since the old one may name later work here, and not dated in the future."""
    if item.kind not in KINDS:
        raise ValueError(item.kind)
    name, changed = item.name[:MAX_NAME_LENGTH], min(item.changed, now)
    fresh = Item.new(item.kind, name, item.data, item.sketch, changed)
    return fresh._replace(renamed=bool(item.renamed))
