"""Who jumps, and how. All that sets one piece apart from another is in its entry in `PIECES`."""

import math
from dataclasses import dataclass
from functools import cached_property

from frogpond.errors import BadInput, excerpt
from frogpond.words import phrase, say

# Rows down, and columns right.
Offset = tuple[int, int]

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
    # In links, in saved work and on the command line, so it never changes.
    name: str
    # A leap (a, b) goes a cells one way and b across, in every direction.
    leaps: tuple[tuple[int, int], ...]
    # In the list of pieces, and over the game.
    label: str
    title: str
    rule: str
    # A key of `pictures.figures.FIGURES`.
    figure: str = "frog"
    # Only for a piece whose tours of small tiles are known to join up: see `solving.tiling`.
    tileable: bool = False

    @cached_property
    def jumps(self) -> tuple[Offset, ...]:
        """Clockwise from north, and the shorter first where two point the same way."""
        mirrored = {
            (down * flip, right * flop)
            for leap in self.leaps
            for down, right in (leap, leap[::-1])
            for flip in (1, -1)
            for flop in (1, -1)
        }
        return tuple(sorted(mirrored, key=lambda jump: (bearing(jump), math.hypot(*jump))))

    @cached_property
    def directions(self) -> tuple[int, ...]:
        return tuple(range(1, len(self.jumps) + 1))

    @cached_property
    def compass_points(self) -> tuple[str, ...]:
        """The nearest to each jump; or none at all, if two jumps would share one."""
        points = tuple(COMPASS_POINTS[round(bearing(jump) / 22.5) % 16] for jump in self.jumps)
        return points if len(set(points)) == len(points) else ()

    def heading(self, direction: int) -> str:
        return say(self.compass_points[direction - 1]) if self.compass_points else str(direction)

    def direction_in(self, octant: int) -> int | None:
        """The first within that eighth of the compass. Octants count from 1, like directions."""
        octants = [bearing(jump) // 45 + 1 for jump in self.jumps]
        return octants.index(octant) + 1 if octant in octants else None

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


PIECES = {
    piece.name: piece
    for piece in (
        Piece(
            phrase("frog"),
            leaps=((3, 0), (2, 2)),
            label=phrase("The frog"),
            title=phrase("The hungry frog"),
            rule=phrase("The frog jumps 3 cells straight or 2 diagonally."),
            tileable=True,
        ),
        Piece(
            phrase("knight"),
            leaps=((2, 1),),
            label=phrase("The chess knight"),
            title=phrase("The knight’s tour"),
            rule=phrase("The knight jumps 2 cells straight and 1 to the side."),
            figure="knight",
        ),
    )
}
FROG, KNIGHT = PIECES["frog"], PIECES["knight"]


def piece_named(name: str) -> Piece:
    if name.lower() not in PIECES:
        *others, last = PIECES
        message = "There is no piece called {name}. Choose {others} or {last}."
        raise BadInput(say(message, name=excerpt(name), others=", ".join(others), last=last))
    return PIECES[name.lower()]
