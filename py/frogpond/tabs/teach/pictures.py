"""The picture at the head of a class: its scores, or a pond that waits for them."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import pairwise

from frogpond.drawing.shapes import Labels, Path, Picture, Pose, Shape, flat, rectangle
from frogpond.frog.pictures.figures import frog, pad
from frogpond.frog.pictures.marks import arrow

WIDTH, HEIGHT = 640, 280
# A bar for each tenth, and one for full marks.
BARS = 11
MARGIN, FLOOR, TALLEST = 34, 232, 180


@cache
def waiting_pond() -> Picture:
    places = (90, 180), (245, 90), (400, 190), (555, 95)
    outlines, veins = (
        "".join(parts) for parts in zip(*(pad(*at, 1.1) for at in places), strict=True)
    )
    shapes: list[Shape] = [
        Path(outlines, "pad", "rim", width=1, pixels=0.8),
        Path(veins, stroke="rim", width=0.8, pixels=0.5, alpha=0.4),
        *(path for here, there in pairwise(places) for path in arrow(here, there, "trail")),
        *frog(Pose(*places[-1], turn=1, scale=1.1), leaping=False).paths,
    ]
    return flat(WIDTH, HEIGHT, shapes)


def histogram(scores: Iterable[float]) -> Picture:
    counts = Counter(int(round(score * (BARS - 1), 6)) for score in scores)
    step, unit = (WIDTH - 2 * MARGIN) / BARS, TALLEST / max(3, *counts.values())
    shapes: list[Shape] = [Path(f"M{MARGIN},{FLOOR}H{WIDTH - MARGIN}", stroke="muted", pixels=1)]

    def middle(bar: int) -> float:
        return MARGIN + (bar + 0.5) * step

    for bar, count in sorted(counts.items()):
        outline = rectangle(
            middle(bar) - 0.4 * step, FLOOR - count * unit, 0.8 * step, count * unit
        )
        fill, stroke = ("frog", "frog-ink") if bar == BARS - 1 else ("pad", "rim")
        shapes.append(Path(outline, fill, stroke, pixels=1))
        shapes.append(Labels(((str(count), middle(bar), FLOOR - count * unit - 20),), 26))
    ticks = tuple((f"{10 * bar}%", middle(bar), FLOOR + 24) for bar in (0, 5, 10))
    return flat(WIDTH, HEIGHT, [*shapes, Labels(ticks, 24, "muted", weight=400)])
