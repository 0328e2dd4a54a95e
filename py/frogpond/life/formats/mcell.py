"""The files of Mirek Wójtowicz's MCell."""

import re
from dataclasses import replace

from frogpond.errors import BadInput, excerpt
from frogpond.jobs import Job
from frogpond.life.cells.editing import moved
from frogpond.life.formats.run_lengths import decoded, symbols
from frogpond.life.formats.source import Source
from frogpond.life.world import Pattern, require_listable
from frogpond.words import say

MEANINGS = {symbol: state for state, symbol in enumerate(symbols("abcdefghij"))}
# MCell's other families write their rules in ways that could be mistaken for these.
GAMES = ("life", "generations", "larger than life")


def recognises(text: str) -> bool:
    return text[:1000].lstrip().lower().startswith("#mcell")


def read(source: Source) -> Job[Pattern]:
    fields: dict[str, str] = {}
    for line in source.lines():
        key, _, value = line.partition(" ")
        if key == "#L":
            source.unread_line()
            break
        if key == "#D":
            source.comment(value)
        else:
            fields.setdefault(key, value.strip())
        yield None
    source.rule = _rule(fields)
    lines = (line[2:] if line.startswith("#L") else "" for line in source.lines())
    pattern = source.pattern((yield from source.painted(decoded(source, lines, MEANINGS, (0, 0)))))
    if not (bounds := pattern.cells.bounds()):
        return pattern
    require_listable(pattern.cells)
    x, y = bounds.middle
    return replace(pattern, cells=(yield from moved(pattern.cells, -x, -y)))


def _rule(fields: dict[str, str]) -> str:
    game = fields.get("#GAME", "Life")
    if "#GOLLY" not in fields and game.lower() not in GAMES:
        raise BadInput(say("MCell’s {game} rules are not supported.", game=excerpt(game)))
    rule = fields.get("#GOLLY") or fields.get("#RULE") or "B3/S23"
    if ":" not in rule and (board := re.fullmatch(r"(\d+)x(\d+)", fields.get("#BOARD", ""))):
        rule += f":{'T' if fields.get('#WRAP') == '1' else 'P'}{board[1]},{board[2]}"
    return rule
