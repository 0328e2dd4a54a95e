"""A piece's directions by name, and what the search has done with each."""

import math

from frogpond.drawing.shapes import Labels, Path, Picture, Point, circle, cross, flat, polyline
from frogpond.frog.boards.pieces import Piece
from frogpond.problems.look import Look

# With more directions, or any that share a point, only the one in hand is named, or the first.
ROOM_FOR_NAMES = 8


def compass(piece: Piece, look: Look) -> Picture:
    attempt, snapshot = look.attempt, look.snapshot
    refused = [way for way, _ in attempt.refused] if attempt else []
    pushed = attempt and snapshot.stack and snapshot.stack[-1].token > attempt.origin.token
    chosen = snapshot.stack[-1].choice if pushed else attempt and attempt.held

    def towards(way: int, distance: float) -> Point:
        down, right = jump = piece.jumps[way - 1]
        scale = distance / math.hypot(*jump)
        return 50 + right * scale, 50 + down * scale

    def tip(way: int) -> Point:
        return towards(way, 21 if all_named else _spoke_length(piece, way))

    def spokes(ways: list[int]) -> str:
        return "".join(polyline([(50, 50), tip(way)]) for way in ways)

    def names(ways: list[int], colour: str) -> Labels:
        size = 12 if len(piece.heading(1)) > 2 else 16 if all_named else 20
        labels = ((piece.heading(w).lstrip("#"), *towards(w, 40)) for w in ways if w in named)
        return Labels(tuple(labels), size, colour)

    all_named = piece.compass_points and len(piece.jumps) <= ROOM_FOR_NAMES
    named = piece.directions if all_named else [chosen or 1]
    lit = [chosen] if chosen else []
    rest = [way for way in piece.directions if way not in refused and way != chosen]
    crosses = (cross(*towards(way, 18), 3) if all_named else cross(*tip(way), 2) for way in refused)
    shapes = (
        Path(spokes(rest), stroke="muted", pixels=1, alpha=1 if all_named else 0.4),
        Path("" if all_named else "".join(circle(*tip(way), 2) for way in rest), "muted"),
        Path("".join(crosses), stroke="backtrack", pixels=1.5),
        Path(spokes(lit), stroke="trail", pixels=3.5),
        Path(circle(50, 50, 6), "frog", "frog-ink", pixels=1),
        names(rest, "muted"),
        names(refused, "backtrack"),
        names(lit, "trail"),
    )
    return flat(100, 100, shapes)


def _spoke_length(piece: Piece, direction: int) -> float:
    """Longer for a longer jump, so that two along one line can be told apart."""
    lengths = sorted({math.hypot(*jump) for jump in piece.jumps}, reverse=True)
    return 29 - 7 * lengths.index(math.hypot(*piece.jumps[direction - 1]))
