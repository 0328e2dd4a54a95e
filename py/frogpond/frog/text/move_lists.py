"""Finds a path that is written as its cells in order: b5 d6, or (3,3) -> (5,5)."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from frogpond.frog.boards.pieces import FROG, KNIGHT, Piece

Place = tuple[int, int]

NUMBER = r"\s{0,12}(?:[a-z]{1,6}[=:] ?)?(\d{1,4})"
BRACKETED = re.compile(rf"[(\[{{<]{NUMBER} ?[,; ]{NUMBER}\s{{0,12}}[)\]}}>]")
CHESS = re.compile(r"\bN?([A-Za-z])(\d{1,2})\b")
WITH_A_COMMA = re.compile(r"(?<![\d,.-])(\d{1,4}),(\d{1,4})(?!,?\d)")
AS_IN_PROLOG = re.compile(r"(?<![\d./-])(\d{1,4})[/-](\d{1,4})(?![/-]?\d)")
ONE_A_LINE = re.compile(r"^ {0,8}(\d{1,4})[ ,;\t]{1,8}(\d{1,4})[ \r]{0,8}$", re.MULTILINE)
# A list of these is a path, if a wrong one, whichever piece was asked for.
USUAL_JUMPS = {*FROG.jumps, *KNIGHT.jumps}
NOTATIONS = (BRACKETED, CHESS, AS_IN_PROLOG, WITH_A_COMMA, ONE_A_LINE)
MAX_BETWEEN_MOVES = 40
MAX_TEXT = 1_000_000


class MoveList(NamedTuple):
    places: list[Place]
    # Chess counts its rows from the bottom.
    upwards: bool

    def readings(self, expected: Place | None) -> Iterator[tuple[Place, list[Place]]]:
        """A size, and the cells counted from 1. Numbers count from 0 if there is a 0."""
        has_zero = any(0 in place for place in self.places)
        for shift in (1,) if has_zero else (0,) if self.upwards else (0, 1):
            places = [(row + shift, column + shift) for row, column in self.places]
            rows, columns = map(max, zip(*places, strict=True))
            if places[0] == places[-1] and len(places) == rows * columns + 1:
                places.pop()  # A closed tour, with its jump home.
            if expected and rows <= expected[0] and columns <= expected[1]:
                rows, columns = expected
            elif len(places) < rows * columns:
                rows = columns = max(rows, columns)
            yield (rows, columns), [(rows + 1 - r if self.upwards else r, c) for r, c in places]


def take_move_lists(text: str, piece: Piece) -> tuple[list[MoveList], str]:
    """The lists, and the text with a word in place of each."""
    found = []
    for notation in NOTATIONS if len(text) <= MAX_TEXT else ():
        kept, end = [], 0
        for run in _runs(list(notation.finditer(text)), text):
            # A list of jumps, each from one cell to the next, names the cells twice.
            places = [place for place, _ in groupby(map(_place, run))]
            distinctive = notation in (BRACKETED, CHESS)
            if not distinctive and _is_a_legal_grid(list(map(_place, run)), piece):
                continue
            if _is_a_path(places, piece, distinctive):
                found.append(MoveList(places, notation is CHESS))
                kept += [text[end : run[0].start()], "moves"]
                end = run[-1].end()
        text = "".join([*kept, text[end:]])
    return found, text


def _place(match: re.Match[str]) -> Place:
    if match[1].isalpha():
        return int(match[2]), ord(match[1].lower()) - ord("a") + 1
    return int(match[1]), int(match[2])


def _runs(matches: list[re.Match[str]], text: str) -> Iterator[list[re.Match[str]]]:
    """Those with the same words between them, which leaves out a cell named in a title."""
    words = [_words_in(text[one.end() : other.start()]) for one, other in pairwise(matches)]
    counts = Counter(words)
    run = matches[:1]
    for match, between in zip(matches[1:], words, strict=True):
        if between is None or (between and counts[between] < 3):
            yield run
            run = []
        run.append(match)
    if run:
        yield run


def _words_in(between: str) -> str | None:
    """None if it is too long to be a mere separator."""
    return "".join(filter(str.isalpha, between)) if len(between) <= MAX_BETWEEN_MOVES else None


def _is_a_legal_grid(rows: list[Place], piece: Piece) -> bool:
    """With short leaps a board two cells wide has paths, and its rows can look like jumps."""
    cells = sorted((token, y, x) for y, row in enumerate(rows) for x, token in enumerate(row))
    tokens = [cell for cell in cells if cell[0]]
    return len(tokens) > 1 and all(
        (token, next_token) == (n, n + 1) and (next_y - y, next_x - x) in piece.jumps
        for n, ((token, y, x), (next_token, next_y, next_x)) in enumerate(pairwise(tokens), 1)
    )


def _is_a_path(places: list[Place], piece: Piece, distinctive: bool) -> bool:
    """Rather than a board two cells wide, or numbers with decimal commas."""
    if len(places) < (2 if distinctive else 4) or 2 * len(set(places)) <= len(places):
        return False
    known = USUAL_JUMPS.union(piece.jumps)
    jumps = sum((b[0] - a[0], b[1] - a[1]) in known for a, b in pairwise(places))
    return 2 * jumps >= len(places) or (distinctive and len(set(places)) > 8)
