"""Who jumps, and how. All that a piece does follows from its leaps."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from frogpond.errors import BadInput, excerpt
from frogpond.words import counted, phrase, say

# Rows down, and columns right.
Offset = tuple[int, int]
# So many cells one way, and no more than that across, in every direction.
Leap = tuple[int, int]

MAX_LEAPS = 3
MAX_REACH = 9
MAX_DIRECTIONS = 8 * MAX_LEAPS
LEAP = re.compile(r"([0-9]{1,9})\s*[x×]\s*([0-9]{1,9})")

# The direction that reaches the start. Those of jumps count from 1.
LANDING = 0
COMPASS_POINTS = (
    *(phrase("N"), phrase("NNE"), phrase("NE"), phrase("ENE")),
    *(phrase("E"), phrase("ESE"), phrase("SE"), phrase("SSE")),
    *(phrase("S"), phrase("SSW"), phrase("SW"), phrase("WSW")),
    *(phrase("W"), phrase("WNW"), phrase("NW"), phrase("NNW")),
)


@dataclass(frozen=True)
class Piece:
    """Made by `piece_named` or `piece_with`, so that the same leaps are always the same piece."""

    # From the longest.
    leaps: tuple[Leap, ...]
    # What it is known as, if anything, and how a list of pieces offers it.
    word: str = ""
    label: str = ""
    # Over the game.
    title: str = phrase("The hungry frog")
    sentence: str = phrase("The frog jumps {leaps}.")
    # A key of `pictures.figures.FIGURES`.
    figure: str = "frog"
    # Only for a piece whose tours of small tiles are known to join up: see `solving.tiling`.
    tileable: bool = False

    @property
    def name(self) -> str:
        """In links and saved work. Others go by their leaps, so a new word changes no link."""
        return self.word if self.word in ("frog", "knight") else self.notation

    @property
    def notation(self) -> str:
        return notation_of(self.leaps)

    @property
    def rule(self) -> str:
        return say(self.sentence, leaps=say(", or ").join(map(say_leap, self.leaps)))

    @property
    def reach(self) -> int:
        """The most rows or columns that one jump crosses."""
        return self.leaps[0][0]

    @cached_property
    def jumps(self) -> tuple[Offset, ...]:
        """Clockwise from north, and the shorter first where two point the same way."""
        jumps = (jump for leap in self.leaps for jump in mirror_images(leap))
        return tuple(sorted(jumps, key=lambda jump: (bearing(jump), math.hypot(*jump))))

    @cached_property
    def directions(self) -> tuple[int, ...]:
        return tuple(range(1, len(self.jumps) + 1))

    @cached_property
    def compass_points(self) -> tuple[str, ...]:
        """The nearest to each jump; or none at all, if two jumps would share one."""
        points = tuple(COMPASS_POINTS[round(bearing(jump) / 22.5) % 16] for jump in self.jumps)
        return points if len(set(points)) == len(points) else ()

    def heading(self, direction: int) -> str:
        """A bare number would be taken for a token's."""
        return say(self.compass_points[direction - 1]) if self.compass_points else f"#{direction}"

    def directions_in(self, octant: int) -> list[int]:
        """Those within that eighth of the compass. Octants count from 1, like directions."""
        return [way for way, jump in enumerate(self.jumps, 1) if bearing(jump) // 45 + 1 == octant]

    @property
    def changes_colour(self) -> bool:
        """At every jump, on a chessboard."""
        return all((a + b) % 2 for a, b in self.leaps)

    @property
    def name_unless_default(self) -> str:
        """Links and titles name a piece only where it is not the frog."""
        return "" if self == FROG else self.name


def bearing(jump: Offset) -> float:
    """Degrees clockwise from north, rounded so that jumps along one line agree."""
    down, right = jump
    return round(math.degrees(math.atan2(right, -down)), 6) % 360


def mirror_images(leap: Leap) -> set[Offset]:
    return {
        (down * flip, right * flop)
        for down, right in (leap, leap[::-1])
        for flip in (1, -1)
        for flop in (1, -1)
    }


def leap_of(jump: Offset) -> Leap:
    across, along = sorted(map(abs, jump))
    return along, across


def notation_of(leaps: Iterable[Leap]) -> str:
    return ",".join(f"{along}x{across}" for along, across in sorted(leaps, reverse=True))


def say_leap(leap: Leap) -> str:
    along, across = leap
    if not across:
        return counted(along, "1 cell straight", "{n} cells straight")
    if across == along:
        return counted(along, "1 cell diagonally", "{n} cells diagonally")
    return say("{along} cells straight and {across} to the side", along=along, across=across)


FROG = Piece(
    ((3, 0), (2, 2)),
    phrase("frog"),
    phrase("The frog"),
    sentence=phrase("The frog jumps 3 cells straight or 2 diagonally."),
    tileable=True,
)
KNIGHT = Piece(
    ((2, 1),),
    phrase("knight"),
    phrase("The chess knight"),
    title=phrase("The knight’s tour"),
    sentence=phrase("The knight jumps 2 cells straight and 1 to the side."),
    figure="knight",
)
# Those that go by a word. All but the first two are from fairy chess.
PIECES = {
    piece.word: piece
    for piece in (
        FROG,
        KNIGHT,
        Piece(((3, 2),), phrase("zebra"), phrase("The zebra")),
        Piece(((4, 1),), phrase("giraffe"), phrase("The giraffe")),
        Piece(((3, 1),), phrase("camel"), phrase("The camel")),
        Piece(((3, 1), (2, 1)), phrase("gnu"), phrase("The gnu")),
    )
}


def piece_with(jumps: Iterable[Offset]) -> Piece:
    """The piece that makes these jumps and their mirror images."""
    leaps = tuple(sorted({leap_of(jump) for jump in jumps}, reverse=True))
    if not 1 <= len(leaps) <= MAX_LEAPS:
        message = "A piece has from 1 to {most} leaps, not {n}."
        raise BadInput(say(message, most=MAX_LEAPS, n=len(leaps)))
    if (0, 0) in leaps:
        raise BadInput(say("The leap 0x0 goes nowhere."))
    piece = Piece(leaps)
    if piece.reach > MAX_REACH:
        message = "A leap goes at most {most} cells each way, not {n}."
        raise BadInput(say(message, most=MAX_REACH, n=piece.reach))
    return next((known for known in PIECES.values() if known.leaps == leaps), piece)


def piece_named(name: str) -> Piece:
    """By its word, or by its leaps: `3x2`, or `3x0,1x1`."""
    typed = name.strip().lower()
    if typed in PIECES:
        return PIECES[typed]
    leaps = [LEAP.fullmatch(part.strip()) for part in typed.split(",")]
    if not all(leaps):
        message = "There is no piece called {name}. Choose {words}, or leaps like 3x2 or 3x0,1x1."
        raise BadInput(say(message, name=excerpt(name), words=", ".join(PIECES)))
    return piece_with((int(leap[1]), int(leap[2])) for leap in leaps if leap)
