"""The run-length code that RLE and MCell files share."""

import re
from collections.abc import Iterable, Iterator

from frogpond.errors import BadInput
from frogpond.life.cells import Run
from frogpond.life.formats.source import HEAD, PAUSE, Source
from frogpond.words import say

MAX_GAP = 4_000_000_000
MAX_LIVE_RUN = 1_000_000
MAX_LIVE_CELLS = 50_000_000
TOKENS_PER_PAUSE = 16
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWX"
_TOKEN = re.compile(r"([0-9]{0,20}+)([a-y][A-X]|.)")
_UNFINISHED = re.compile(r"[0-9]{0,20}[a-y]?$")


def symbols(prefixes: str) -> list[str]:
    """For states from 0: after X they begin again, behind a prefix."""
    return [".", *(prefix + letter for prefix in ("", *prefixes) for letter in LETTERS)][:256]


def decoded(
    source: Source, lines: Iterable[str], meanings: dict[str, int], corner: tuple[int, int]
) -> Iterator[Run]:
    """Up to "!". A line may end anywhere, even within a number."""
    states, topology = source.states(), source.world().topology
    (x, y), (left, top) = corner, corner
    _refuse_if_plainly_too_many(source)
    idle = live = 0
    for line in _rejoined(lines):
        yield PAUSE
        for digits, symbol in _tokens(line, meanings):
            count = int(digits or 1) or 1
            if count > MAX_GAP:
                raise _too_long(source, MAX_GAP)
            if (state := meanings.get(symbol)) is not None:
                if state >= len(states):
                    raise source.no_such_state(state)
                if states[state]:
                    if count > MAX_LIVE_RUN:
                        raise _too_long(source, MAX_LIVE_RUN)
                    if (live := live + count) > MAX_LIVE_CELLS:
                        raise _too_many()
                    yield x, y, count, states[state]
                    idle = 0
                x += count
            elif symbol == "$":
                x, y = left, y + count
            elif symbol == "/" and topology.depth:
                top += count * topology.height
                x, y = left, top
            elif symbol == "!":
                return
            else:
                raise source.unexpected(symbol)
            idle += 1
            if idle % TOKENS_PER_PAUSE == 0:
                yield PAUSE


def _refuse_if_plainly_too_many(source: Source) -> None:
    """A few short lines can spell more cells than could be painted in an hour."""
    head = source.text[source.position : source.position + HEAD].partition("!")[0]
    counts = (int(digits) for digits in re.findall(r"([0-9]{4,12})[oA-X]", head))
    if sum(min(count, MAX_LIVE_RUN) for count in counts) > MAX_LIVE_CELLS:
        raise _too_many()


def _too_many() -> BadInput:
    message = "The pattern is too large: it lists more than {limit:,} cells."
    return BadInput(say(message, limit=MAX_LIVE_CELLS))


def _rejoined(lines: Iterable[str]) -> Iterator[str]:
    """Without spaces, and with any token that a line break has split put back together."""
    rest = ""
    for line in lines:
        text = rest + "".join(line.split())
        unfinished = _UNFINISHED.search(text, max(0, len(text) - 21))
        cut = unfinished.start() if unfinished else len(text)
        yield text[:cut]
        rest = text[cut:]
    yield rest + "!" * rest[-1:].isdigit()


def _tokens(line: str, meanings: dict[str, int]) -> Iterator[tuple[str, str]]:
    for match in _TOKEN.finditer(line):
        digits, symbol = match.groups()
        if len(symbol) == 2 and symbol not in meanings:
            yield from ((digits, symbol[0]), ("", symbol[1]))
        else:
            yield digits, symbol


def _too_long(source: Source, limit: int) -> BadInput:
    return source.fault(say("a run is too long. The limit is {limit:,} cells.", limit=limit))
