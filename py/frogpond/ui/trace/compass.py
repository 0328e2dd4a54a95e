"""A piece's directions by name, and what the search has done with each."""

import math

from frogpond.drawing.shapes import Labels, Path, Picture, Point, circle, cross, flat, polyline
from frogpond.frog.boards.pieces import Piece, bearing
from frogpond.problems.look import Look


def compass(piece: Piece, look: Look) -> Picture:
    attempt, snapshot = look.attempt, look.snapshot
    refused = [way for way, _ in attempt.refused] if attempt else []
    pushed = attempt and snapshot.stack and snapshot.stack[-1].token > attempt.origin.token
    chosen = snapshot.stack[-1].choice if pushed else attempt and attempt.held

    def towards(way: int, distance: float) -> Point:
        angle = math.radians(_degrees(piece, way))
        return 50 + distance * math.sin(angle), 50 - distance * math.cos(angle)

    def spokes(ways: list[int]) -> str:
        return "".join(polyline([(50, 50), towards(way, 21)]) for way in ways)

    def names(ways: list[int], colour: str) -> Labels:
        size = min(16 if len(piece.heading(1)) < 3 else 12, 200 // len(piece.jumps))
        return Labels(tuple((piece.heading(w), *towards(w, 40)) for w in ways), size, colour)

    lit = [chosen] if chosen else []
    rest = [way for way in piece.directions if way not in refused and way != chosen]
    shapes = (
        Path(spokes(rest), stroke="muted", pixels=1),
        Path("".join(cross(*towards(w, 18), 3) for w in refused), stroke="backtrack", pixels=1.5),
        Path(spokes(lit), stroke="trail", pixels=3.5),
        Path(circle(50, 50, 6), "frog", "frog-ink", pixels=1),
        names(rest, "muted"),
        names(refused, "backtrack"),
        names(lit, "trail"),
    )
    return flat(100, 100, shapes)


def _degrees(piece: Piece, direction: int) -> float:
    """Jumps too close together to have a compass point each are spread evenly, like a clock's."""
    if piece.compass_points:
        return bearing(piece.jumps[direction - 1])
    return bearing(piece.jumps[0]) + 360 * (direction - 1) / len(piece.jumps)
