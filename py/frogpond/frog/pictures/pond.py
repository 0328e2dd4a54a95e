"""The picture of a pond: a scene at a moment of its animation, or a worksheet to print."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from frogpond.drawing.cells import CELL, heat_map, squares
from frogpond.drawing.shapes import (
    Labels,
    Layer,
    Path,
    Picture,
    Point,
    Pose,
    Screen,
    Shape,
    circle,
    flat,
    polyline,
    rectangle,
)
from frogpond.frog.boards.board import Board, Cell
from frogpond.frog.boards.position import Position
from frogpond.frog.pictures import figures
from frogpond.frog.pictures.figures import PAD_RADIUS, TOKEN_RADIUS
from frogpond.frog.pictures.marks import RING_RADIUS, along, arc, arrow, mark_shapes
from frogpond.frog.pictures.scene import Kind, Scene, centre

# Seconds.
HOP = 0.2
LANDING = 0.08
RIPPLE = 0.35
POP = 0.14
WIN_TRACE = 1.2
WIN_RIPPLES = 0.9

TRAIL_HOPS = 5
UNDER_TOKENS: tuple[Kind, ...] = ("refused", "pruned", "back")
OVER_THE_FROG: tuple[Kind, ...] = ("hint", "fatal", "blame", "dead-end", "home", "fault")


def pond_picture(scene: Scene, screen: Screen) -> Picture:
    position, motion = scene.position, scene.motion
    board = position.board
    age = screen.now - motion.began if motion and not screen.reduced_motion else math.inf
    back = motion is not None and motion.kind == "back"
    steady = scene.steady_tokens
    # The frog covers its own token.
    tokens = position.path[:-1] if steady is None else position.path[:steady]
    regrowing = (motion.origin,) if motion and back and age < POP else ()
    eaten = (*(position.path if steady is None else tokens), *regrowing)
    ground = (*_pads(board, frozenset(eaten)), *heat_map(scene.heat, board.columns))
    layers = (
        Layer(ground, still=True),
        Layer((*_trail(scene, age), *_marks(scene, UNDER_TOKENS)) if steady is None else ()),
        Layer((*_tokens(board, tokens), *_notes(scene)), still=True),
        Layer(tuple(_foreground(scene, age)) if steady is None else ()),
    )
    lasts = HOP + (WIN_TRACE + WIN_RIPPLES if position.won else RIPPLE)
    return Picture(board.columns * CELL, board.rows * CELL, layers, moving=age < lasts)


@lru_cache(maxsize=8)
def _pads(board: Board, eaten: frozenset[Cell | None]) -> tuple[Shape, ...]:
    drawn = [figures.pad(*centre(board, cell)) for cell in board.pads() if cell not in eaten]
    return (*_water(board), *_pad_shapes(drawn))


@lru_cache(maxsize=2)
def _water(board: Board) -> tuple[Shape, ...]:
    """Holes are dotted so that jumps can be counted, and alternating colours get a chessboard."""
    chequered = range(board.area) if board.piece.changes_colour else ()
    dark = [cell for cell in chequered if board.colour(cell)]
    return (
        Path(rectangle(0, 0, board.columns * CELL, board.rows * CELL), "water"),
        Path(squares(centre(board, cell) for cell in dark), "muted", alpha=0.25),
        Path("".join(circle(*centre(board, hole), 4) for hole in board.holes), "muted", alpha=0.7),
    )


def _pad_shapes(drawn: list[tuple[str, str]]) -> list[Path]:
    return [
        Path("".join(outline for outline, _ in drawn), "pad", "rim", width=1, pixels=0.8),
        Path("".join(veins for _, veins in drawn), stroke="rim", width=0.8, pixels=0.5, alpha=0.4),
    ]


@lru_cache(maxsize=8)
def _tokens(board: Board, path: tuple[Cell, ...]) -> tuple[Shape, ...]:
    points = [centre(board, cell) for cell in path]
    numbers = [(str(token), x, y) for token, (x, y) in enumerate(points, 1)]
    return (
        Path("".join(map(_disc, points)), "token", "muted", width=0.5, pixels=0.7),
        Labels(tuple(numbers[:99]), 37),
        Labels(tuple(numbers[99:]), 31),
    )


@lru_cache(maxsize=1024)
def _disc(point: tuple[float, float]) -> str:
    return circle(*point, TOKEN_RADIUS)


def _notes(scene: Scene) -> list[Shape]:
    board = scene.position.board
    notes = tuple((note, *centre(board, cell)) for cell, note in scene.notes.items())
    longest = max((len(note) for note, _, _ in notes), default=1)
    size = min(34, 116 / longest)
    width = max(44, longest * size * 0.6 + 8)
    plates = "".join(
        rectangle(x - width / 2, y - size * 0.65, width, size * 1.3, 10) for _, x, y in notes
    )
    return [Path(plates, "ink"), Labels(notes, size, "page")]


def _trail(scene: Scene, age: float) -> Iterator[Shape]:
    position = scene.position
    board, path = position.board, position.path
    if position.won and age > HOP:
        points = [centre(board, cell) for cell in (*path, *path[: board.closed])]
        traced = (len(points) - 1) * min(1, (age - HOP) / WIN_TRACE)
        jumps = list(pairwise(points))[: math.ceil(traced)]
        outline = "".join(arc(a, b, 0, min(1, traced - i)) for i, (a, b) in enumerate(jumps))
        yield Path(outline, stroke="trail", width=2.5, pixels=0.7, alpha=0.75)
        return
    hops = list(pairwise(centre(board, cell) for cell in path[-TRAIL_HOPS - 1 :]))
    hopping = scene.motion is not None and scene.motion.kind == "hop"
    for older, (a, b) in enumerate(reversed(hops)):
        flown = min(1, age / HOP) if hopping and not older else 1
        width, alpha = 4.5 - 0.7 * older, 1 - 0.13 * older
        yield Path(arc(a, b, 0, flown), stroke="trail", width=width, pixels=0.7, alpha=alpha)


def _foreground(scene: Scene, age: float) -> Iterator[Shape]:
    position, motion = scene.position, scene.motion
    board = position.board
    if motion and motion.kind == "back" and motion.origin is not None:
        left = centre(board, motion.origin)
        if age < POP:
            yield from _pad_shapes([figures.pad(*left, round(age / POP, 1))])
        if position.frog is not None and age < RIPPLE + POP:
            yield from arrow(left, centre(board, position.frog), "backtrack", dash=12)
    rings = "".join(circle(*centre(board, cell), RING_RADIUS) for cell in scene.legal)
    halos = "".join(circle(*centre(board, cell), RING_RADIUS - 3.5) for cell in scene.legal)
    yield Path(halos, stroke="frog", width=5)
    yield Path(rings, stroke="ink", width=2.5, pixels=1.2)
    if position.frog is not None:
        if scene.counting and age > HOP:
            yield from counted_out(position, scene.legal)
        yield from _ripples(scene, age)
        yield from _piece(scene, age)
    yield from _marks(scene, OVER_THE_FROG)


def _marks(scene: Scene, kinds: tuple[Kind, ...]) -> Iterator[Shape]:
    for mark in scene.marks:
        if mark.kind in kinds:
            yield from mark_shapes(scene.position.board, mark)


def _ripples(scene: Scene, age: float) -> Iterator[Shape]:
    position = scene.position
    board = position.board
    x, y = centre(board, position.path[-1])
    if scene.motion and scene.motion.kind == "hop" and 0 < (part := (age - HOP) / RIPPLE) < 1:
        yield Path(circle(x, y, 40 + 45 * part), stroke="trail", width=3, alpha=0.6 * (1 - part))
    if position.won and 0 < (part := (age - HOP - WIN_TRACE) / WIN_RIPPLES) < 1:
        spread = max(board.rows, board.columns) * CELL * part
        rings = "".join(circle(x, y, spread * share) for share in (1, 0.75, 0.5))
        yield Path(rings, stroke="frog", width=14, alpha=0.9 * (1 - part))


def _piece(scene: Scene, age: float) -> Iterator[Shape]:
    position, motion = scene.position, scene.motion
    board = position.board
    x, y = here = centre(board, position.path[-1])
    back = motion is not None and motion.kind == "back"
    part = min(1, age / (POP if back else HOP))
    scale = 1 + 0.35 * math.sin(math.pi * part)
    if motion and motion.origin is not None:
        x, y = along(centre(board, motion.origin), here, _eased(part))
    if not back and HOP < age < HOP + LANDING:
        scale = 1 - 0.1 * math.sin(math.pi * (age - HOP) / LANDING)
    yield Path(circle(*here, 44 * part), "token", "muted", width=0.5, pixels=0.7)
    # A winner turns upright while the trail is traced, and crouches to make room for the crown.
    upright = _eased((age - HOP) / WIN_TRACE) if position.won else 0
    pose = Pose(x, y + 9 * upright, _facing(position) * (1 - upright), scale - 0.14 * upright)
    paths, (dx, dy) = figures.FIGURES[board.piece.figure](pose, part < 1)
    yield from paths
    token = str(len(position.path))
    size = (28 if len(token) < 3 else 21) * (1 - 0.14 * upright)
    yield Labels(((token, x + dx, pose.y + dy),), size, "frog-ink", weight=700)
    if position.won and age > HOP + WIN_TRACE:
        yield figures.crown(x, y - 33, 0.85 * _eased((age - HOP - WIN_TRACE) / HOP))


def _eased(part: float) -> float:
    part = max(0, min(1, part))
    return part * part * (3 - 2 * part)


def _facing(position: Position) -> float:
    if len(position.path) < 2:
        return 0
    (x0, y0), (x1, y1) = (centre(position.board, cell) for cell in position.path[-2:])
    return math.atan2(x1 - x0, y0 - y1)


def counted_out(position: Position, pads: tuple[Cell, ...]) -> list[Shape]:
    """Arrows from cell to cell, and a count between them. In a disc, it would pass for a token."""
    board = position.board
    *tokens, frog = (centre(board, cell) for cell in position.path)
    ways = [_way(frog, centre(board, pad)) for pad in pads]
    cells = dict.fromkeys(cell for way in ways for cell in way[1:])
    counts = tuple((str(_count(frog, cell)), *cell) for cell in cells)
    passed = [cell for cell in cells if cell in tokens]
    strides = dict.fromkeys(stride for way in ways for stride in pairwise(way))
    return [
        # Or a token's own number would show through the count.
        Path("".join(circle(x, y, TOKEN_RADIUS - 2) for x, y in passed), "token"),
        Path("".join(_stride(*stride) for stride in strides), stroke="trail", width=2, pixels=1),
        Labels(counts, 24, "ink", weight=500),
    ]


def _stride(here: Point, there: Point) -> str:
    """A straight arrow that stops short of the count at either end."""
    heading = math.atan2(there[1] - here[1], there[0] - here[0])

    def back(start: Point, far: float, turn: float = 0) -> Point:
        return start[0] - far * math.cos(heading + turn), start[1] - far * math.sin(heading + turn)

    tip = back(there, 17)
    barbs = [back(tip, 11, 0.55), tip, back(tip, 11, -0.55)]
    return polyline([back(here, -17), tip]) + polyline(barbs)


def _count(frog: Point, cell: Point) -> int:
    """As the rule says it: so many cells straight, and then from 1 again to the side."""
    across, straight = sorted(abs(to - at) for at, to in zip(frog, cell, strict=True))
    return round((across or straight) / CELL)


def _way(here: Point, there: Point) -> list[Point]:
    """Cell by cell: straight on or diagonally, or along an L, long side first."""
    way = [here]
    is_diagonal = abs(there[0] - here[0]) == abs(there[1] - here[1])
    across_first = abs(there[0] - here[0]) > abs(there[1] - here[1])
    while (at := way[-1]) != there:
        dx, dy = (CELL * ((to > now) - (to < now)) for now, to in zip(at, there, strict=True))
        if dx and dy and not is_diagonal:
            dx, dy = (dx, 0) if across_first else (0, dy)
        way.append((at[0] + dx, at[1] + dy))
    return way


def worksheet(position: Position) -> Picture:
    board = position.board
    width, height = board.columns * CELL, board.rows * CELL
    # Holes keep their squares, so that jumps can still be counted.
    lines = [f"M0,{y}H{width}" for y in range(CELL, height, CELL)]
    lines += [f"M{x},0V{height}" for x in range(CELL, width, CELL)]
    pads = "".join(circle(*centre(board, pad), PAD_RADIUS) for pad in board.pads())
    tokens = tuple((str(token), *centre(board, cell)) for cell, token in position.tokens.items())
    shapes = (
        Path(rectangle(1, 1, width - 2, height - 2) + "".join(lines), stroke="silver", pixels=1),
        Path(pads, "white", "black", pixels=1.5),
        Labels(tokens, 38, "black"),
    )
    return flat(width, height, shapes)
