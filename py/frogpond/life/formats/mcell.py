"""The files of Mirek Wójtowicz's MCell."""

import re
from dataclasses import replace

from frogpond.errors import BadInput, excerpt
from frogpond.jobs import Job
from frogpond.life.cells.editing import moved
from frogpond.life.formats.pattern_text import PatternText
from frogpond.life.formats.run_lengths import decoded, symbols
from frogpond.life.world import Pattern, require_listable
from frogpond.words import say

MEANINGS = {symbol: state for state, symbol in enumerate(symbols("abcdefghij"))}
AGES = {symbol: min(state, 1) for symbol, state in MEANINGS.items()}
# MCell's other families write their rules in ways that could be mistaken for these.
GAMES = ("life", "generations", "larger than life")
# For each state in turn, what it becomes beside 0 to 8 heads.
WIREWORLD_AS_A_TABLE = "1,0,0," + ",".join("0" * 10 + "2" * 9 + "0" + "3" * 9 + "0" + "311333333")
_NOT_CELLS = re.compile(r"\n[^\S\n]*+(?:#L|.*)")


def recognises(text: str) -> bool:
    return text[:1000].lstrip().lower().startswith("#mcell")


def read(source: PatternText) -> Job[Pattern]:
    fields: dict[str, str] = {}
    for line in source.lines():
        key, _, value = line.partition(" ")
        if key == "#L":
            source.unread_line()
            break
        if key == "#D":
            source.comment(value)
        elif key == "#RULE":  # A long one takes several lines.
            fields[key] = fields.get(key, "")[:1000] + value.strip()
        else:
            fields.setdefault(key, value.strip())
        yield None
    source.rule = _rule(fields)
    yield from source.settle_world()
    # With two states, MCell's other colours are the ages of live cells.
    meanings = MEANINGS if source.world.rule.states > 2 else AGES
    cells = yield from source.painted(decoded(source, _NOT_CELLS, meanings, (0, 0)))
    pattern = yield from source.pattern(cells)
    if not (bounds := pattern.cells.bounds()):
        return pattern
    require_listable(pattern.cells)
    x, y = bounds.middle
    return replace(pattern, cells=(yield from moved(pattern.cells, -x, -y)))


def _rule(fields: dict[str, str]) -> str:
    game, rule = fields.get("#GAME", "Life"), fields.get("#RULE") or "B3/S23"
    if "#GOLLY" in fields:
        rule = fields["#GOLLY"] or rule
    elif "wireworld" in (game.lower(), rule.lower()) or rule == WIREWORLD_AS_A_TABLE:
        rule = "WireWorld"
    elif game.lower() not in GAMES:
        raise BadInput(say("MCell’s {game} rules are not supported.", game=excerpt(game)))
    if ":" not in rule and (board := re.fullmatch(r"(\d+)x(\d+)", fields.get("#BOARD", ""))):
        rule += f":{'T' if fields.get('#WRAP') == '1' else 'P'}{board[1]},{board[2]}"
    return rule
