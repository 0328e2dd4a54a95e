"""The run-length code that RLE and MCell files share."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from copy import copy
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from frogpond.errors import BadInput
from frogpond.life.cells.bits import count_live
from frogpond.life.cells.box import Place
from frogpond.life.cells.editing import Stroke
from frogpond.life.formats.pattern_text import PAUSE, PatternText
from frogpond.words import say

MAX_GAP = 4_000_000_000
MAX_LIVE_RUN = 5_000_000
MAX_LIVE_CELLS = 50_000_000
# A text that has spelled more cells than this, and so many for each character, is checked to its
# end before more are painted: a few short lines can take a minute to paint.
UNCHECKED_CELLS, UNCHECKED_CELLS_PER_CHARACTER = 200_000, 4
# Stands for the end of the text, from which all spaces have been taken.
END = " "
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWX"
# Short runs are spelled out together, with no Python for each, up to so many at a time.
LONGEST_STRETCH = 500
MOST_SPELLINGS = 50_000
_DIGITS_AS_ZEROS = str.maketrans("123456789", "0" * 9)
_UNFINISHED = re.compile(r"[0-9]{0,20}[a-y]?$")


def symbols(prefixes: str) -> list[str]:
    """For states from 0: after X they begin again, behind a prefix."""
    return [".", *(prefix + letter for prefix in ("", *prefixes) for letter in LETTERS)][:256]


def decoded(
    source: PatternText, skipped: re.Pattern[str], meanings: dict[str, int], corner: Place
) -> Iterator[Stroke]:
    """Up to "!", passing over what is `skipped`. A line may end anywhere, even within a number."""
    check = (PAUSE for _ in _strokes(copy(source), skipped, meanings, corner, iter(())))
    return _strokes(source, skipped, meanings, corner, check)


def _strokes(
    source: PatternText,
    skipped: re.Pattern[str],
    meanings: dict[str, int],
    corner: Place,
    check: Iterator[Stroke],
) -> Iterator[Stroke]:
    states, topology = source.states(), source.world.topology
    valid = {symbol: states[n] for symbol, n in meanings.items() if n < len(states)}
    pairs = [symbol for symbol in meanings if len(symbol) == 2]
    # A letter that is a prefix too must be seen with what follows it.
    plain = {symbol: valid[symbol] for symbol in valid.keys() - {pair[0] for pair in pairs}}
    spellings, tokenised = _Spellings(plain), _tokeniser(plain, pairs)
    (x, y), (left, top), live = corner, corner, 0
    for batch in _batches(source, skipped):
        yield PAUSE
        unchecked = UNCHECKED_CELLS + UNCHECKED_CELLS_PER_CHARACTER * source.position
        for token in tokenised(batch.text):
            stretch, digits, symbol = token.groups("")
            count, stroke = int(digits or 1) or 1, PAUSE
            if stretch:
                cells = spellings.of(stretch)
                stroke = x, y, len(cells), cells
                x, live = x + len(cells), live + count_live(cells)
            elif count > (limit := MAX_LIVE_RUN if valid.get(symbol) else MAX_GAP):
                message = "a run is too long. The limit is {limit:,} cells."
                raise batch.at(token).fault(say(message, limit=limit))
            elif symbol in valid:
                if valid[symbol]:
                    stroke, live = (x, y, count, valid[symbol]), live + count
                x += count
            elif symbol == "$":
                x, y = left, y + count
            elif symbol == "/" and topology.depth:
                top += count * topology.height
                x, y = left, top
            elif symbol == "!":
                batch.at(token)  # There may be comments after it.
                return
            elif symbol == END and digits:
                raise BadInput(say("The pattern is cut off in the middle of a run."))
            elif symbol == END:
                source.broke_off_at = x, y
            elif symbol in meanings:
                raise batch.at(token).no_such_state(meanings[symbol])
            else:
                raise batch.at(token).unexpected(symbol)
            if live > MAX_LIVE_CELLS:
                message = "The pattern is too large: it lists more than {limit:,} cells."
                raise BadInput(say(message, limit=MAX_LIVE_CELLS))
            if live > unchecked:
                yield from check
            yield stroke


def _tokeniser(
    plain: Collection[str], pairs: list[str]
) -> Callable[[str], Iterator[re.Match[str]]]:
    """A token is a stretch of short runs, or else one count and its symbol."""
    other, letters = f"([0-9]{{0,20}}+)({_any_of(pairs)}|.)", "".join(plain)
    short_run = f"[0-9]?[0-9]?(?:{_any_of(plain)}){{1,8}}"
    by_runs = re.compile(f"((?:{short_run}){{1,{LONGEST_STRETCH}}})|{other}")
    if len(letters) > len(plain):
        return by_runs.finditer
    # Several times as quick, but it would take in a long run too.
    by_characters = re.compile(f"([0-9{letters}]{{0,{4 * LONGEST_STRETCH}}}[{letters}])|{other}")

    def tokens(text: str) -> Iterator[re.Match[str]]:
        has_long_run = "000" in text.translate(_DIGITS_AS_ZEROS)
        return (by_runs if has_long_run else by_characters).finditer(text)

    return tokens


def _any_of(symbols: Iterable[str]) -> str:
    by_prefix = groupby(sorted((symbol[:-1], symbol[-1]) for symbol in symbols), itemgetter(0))
    return "|".join(f"{prefix}[{''.join(map(itemgetter(1), ends))}]" for prefix, ends in by_prefix)


class _Spellings(dict[str, str]):
    """From a short live run and the gap before it to the states of their cells, as characters.

    A stretch is split at each "o", so 2b3 stands for 2b3o. Any other live run keeps its letter.
    """

    def __init__(self, states: dict[str, int]) -> None:
        self._states = states
        self._runs = re.compile(f"([0-9]*)({_any_of(states)})").findall
        self._other_letters = {symbol[-1] for symbol, state in states.items() if state} - {"o"}

    def of(self, stretch: str) -> bytes:
        for letter in self._other_letters:
            stretch = stretch.replace(letter, f"{letter}o")
        pieces = stretch.split("o")
        last_gap = self._spelled(self._runs(pieces.pop()))
        return ("".join(map(self.__getitem__, pieces)) + last_gap).encode("latin-1")

    def __missing__(self, piece: str) -> str:
        runs = self._runs(piece if piece[-1:] in self._other_letters else f"{piece}o")
        cells = self._spelled(runs)
        if len(runs) <= 2 and len(self) < MOST_SPELLINGS:
            self[piece] = cells
        return cells

    def _spelled(self, runs: list[tuple[str, str]]) -> str:
        return "".join([chr(self._states[s]) * (int(digits or 1) or 1) for digits, s in runs])


class _Batch(NamedTuple):
    """Many lines, joined without their spaces."""

    source: PatternText
    skipped: re.Pattern[str]
    # Where in the source they begin, and what was left over from the batch before.
    start: int
    carried: int
    text: str

    def at(self, token: re.Match[str]) -> PatternText:
        """The source, wound back so that the token's line is the one just read."""
        self.source.position, reached = self.start, self.carried
        for line in self.source.lines():
            reached += len(_bare(line, self.skipped))
            if reached >= token.end():
                break
        return self.source


def _bare(text: str, skipped: re.Pattern[str]) -> str:
    return "".join(skipped.sub("", f"\n{text}").split())


def _batches(source: PatternText, skipped: re.Pattern[str]) -> Iterator[_Batch]:
    """No token is split between two."""
    rest = ""
    for passage in source.passages():
        text = rest + _bare(passage, skipped)
        unfinished = _UNFINISHED.search(text, max(0, len(text) - 21))
        cut = unfinished.start() if unfinished else len(text)
        yield _Batch(source, skipped, source.line_start, len(rest), text[:cut])
        rest = text[cut:]
    yield _Batch(source, skipped, source.position, len(rest), rest + END)
