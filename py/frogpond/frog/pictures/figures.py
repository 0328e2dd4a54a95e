"""The drawings: a lily pad and the pieces, each within a cell 100 units wide."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from frogpond.drawing.cells import CELL
from frogpond.drawing.shapes import Path, Point, Pose, circle

PAD_RADIUS = 41
TOKEN_RADIUS = 33
NOTCH_ANGLE = 0.2
NOTCH_DEPTH = 12
GOLDEN_ANGLE = 2.39996


@lru_cache(maxsize=2048)
def pad(x: float, y: float, scale: float = 1) -> tuple[str, str]:
    """The outline and the veins of the pad centred there. Each pad is turned differently."""
    turn = (x * 7 + y * 13 + x * y / CELL) / CELL * GOLDEN_ANGLE

    def at(radius: float, angle: float) -> str:
        radius, angle = radius * scale, angle + turn
        return f"{x + radius * math.cos(angle):.1f},{y + radius * math.sin(angle):.1f}"

    radius, notch = PAD_RADIUS * scale, at(PAD_RADIUS - NOTCH_DEPTH, 0)
    rim = f"A{radius:g},{radius:g} 0 1 1 {at(PAD_RADIUS, -NOTCH_ANGLE)}"
    fork = at(6, 0)
    veins = f"M{notch}L{at(27, math.pi)}M{at(24, 2.05)}L{fork}L{at(24, -2.05)}"
    return f"M{notch}L{at(PAD_RADIUS, NOTCH_ANGLE)}{rim}Z", veins


def _mirrored(*strokes: tuple[Point, ...]) -> str:
    return "".join(
        "M" + "L".join(f"{side * x},{y}" for x, y in stroke)
        for stroke in strokes
        for side in (1, -1)
    )


def _toes(x: float, y: float, heading: float) -> list[tuple[Point, ...]]:
    angles = (heading - 0.75, heading, heading + 0.75)
    return [((x, y), (round(x + 9 * math.cos(a)), round(y + 9 * math.sin(a)))) for a in angles]


BODY = "M0,-37C14,-37 21,-26 22,-12C26,8 19,31 0,32C-19,31 -26,8 -22,-12C-21,-26 -14,-37 0,-37Z"
SITTING = (
    _mirrored(((12, 23), (33, 8), (29, 32))),
    _mirrored(((18, -6), (30, -10), (32, -22)), *_toes(32, -22, -1.2), *_toes(30, 33, 0.5)),
)
LEAPING = (
    _mirrored(((10, 24), (21, 40), (15, 58))),
    _mirrored(((18, -10), (28, -22), (27, -36)), *_toes(27, -36, -1.5), *_toes(15, 60, 1.4)),
)
EYES = circle(-13, -30, 9) + circle(13, -30, 9)
PUPILS = circle(-13, -32, 4.5) + circle(13, -32, 4.5)
KNIGHT = (
    "M-25,39H29C32,10 30,-24 4,-32L0,-43L-8,-31C-17,-27 -24,-15 -36,0C-38,7 -29,13 -23,8"
    "C-17,3 -12,2 -6,-3C-6,10 -23,18 -25,39Z"
)
CROWN = "M-17,8L-21,-12L-9,-3L0,-17L9,-3L21,-12L17,8Z"


class Figure(NamedTuple):
    paths: list[Path]
    # From its centre to where its token is written.
    label_offset: Point


def frog(pose: Pose, leaping: bool) -> Figure:
    """Seen from above, with the token on its back."""
    thighs, feet = LEAPING if leaping else SITTING
    paths = [
        Path(thighs, stroke="frog-ink", width=10, pixels=3, pose=pose),
        Path(feet, stroke="frog-ink", width=4.5, pixels=3, pose=pose),
        Path(thighs, stroke="frog", width=10, pose=pose),
        Path(feet, stroke="frog", width=4.5, pose=pose),
        Path(BODY, "frog", "frog-ink", pixels=2, pose=pose),
        Path(EYES, "frog-eye", "frog-ink", pixels=1.5, pose=pose),
        Path(PUPILS, "frog-ink", pose=pose),
    ]
    return Figure(paths, (-5 * math.sin(pose.turn), 5 * math.cos(pose.turn)))


def knight(pose: Pose, leaping: bool) -> Figure:
    """Seen from the side, with the token on its chest."""
    upright = pose._replace(turn=0)
    paths = [
        Path(KNIGHT, "frog", "frog-ink", pixels=2, pose=upright),
        Path(circle(-11, -16, 3.5), "frog-ink", pose=upright),
    ]
    return Figure(paths, (7, 22))


FIGURES: dict[str, Callable[[Pose, bool], Figure]] = {"frog": frog, "knight": knight}


def crown(x: float, y: float, scale: float) -> Path:
    return Path(CROWN, "frog", "frog-ink", pixels=2, pose=Pose(x, y, 0, scale))
