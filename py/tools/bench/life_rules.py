"""Opening a large file, and the other kinds of rule, beside bgolly. Twisted grids, and cycles."""

import tempfile
from pathlib import Path

from playwright.sync_api import Page

from frogpond.api.life import Life
from frogpond.jobs import finish
from frogpond.life.formats import WRITERS, read_file
from frogpond.life.soup import Soup
from frogpond.life.world import Pattern, parse_world
from tools.bench.figures import report, timed
from tools.bench.life_golly import GOLLY, algorithm_for, bgolly, in_golly
from tools.bench.life_timing import best_in_turn, golly_seconds, life_tab, measured

BOSCO = "R5,C0,M1,S34..58,B34..45,NM"
KLEIN, TORUS = "B3/S23:K40*,20", "B3/S23:T40,20"


def soup(rule: str, side: int = 64) -> Pattern:
    return finish(Soup(50, 1, side).sown(parse_world(rule)))


def example(name: str) -> Pattern:
    return Life.read(GOLLY / "Patterns" / name, rules=GOLLY / "Rules").pattern


def as_rle(pattern: Pattern) -> str:
    return finish(WRITERS["rle"](pattern))


def opening() -> None:
    start = soup("B3/S23", 2000)
    data = as_rle(start).encode()
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "soup.rle"
        file.write_bytes(data)
        golly, ours = best_in_turn(
            lambda: timed(lambda: bgolly("-m", 0, file))[0],
            lambda: timed(lambda: finish(read_file(data)))[0],
        )
    assert finish(read_file(data)).population == start.population
    report(f"Opening a soup of {len(data) / 1e6:.1f} MB as RLE: Golly", golly, "s")
    report("  ours, CPython", ours, "s")
    report("  opening, ours over Golly's", ours / golly, "times", at_most=3)


def beside_golly(page: Page, name: str, start: Pattern, generations: int, limit: float) -> None:
    text = as_rle(start)
    golly = golly_seconds(algorithm_for(start.world.rule), text, generations)
    ours, population = measured(page, text, generations)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "pattern.rle"
        file.write_text(text)
        assert population == in_golly(file, start, generations).population
    report(f"{name} to {generations:,}: Golly", golly, "s")
    report("  ours, Chromium", ours, "s")
    report(f"  {name}, ours over Golly's", ours / golly, "times", at_most=limit)


def twisted(page: Page) -> None:
    """Beside a plain torus, in strides too short for a cycle to be looked for."""
    for stride in (1, 100):
        for name, rule in (("Klein bottle", KLEIN), ("torus", TORUS)):
            seconds, _ = measured(page, rule, stride, 200 // stride)
            report(f"A soup on a 40×20 {name}, {stride} at a time", 200 / seconds, "gen/s")
    report("The Klein bottle's to 10^30", measured(page, KLEIN, 10**30)[0], "s", at_most=1)


def run() -> None:
    opening()
    with life_tab() as page:
        beside_golly(page, "WireWorld's primes", example("WireWorld/primes.mc"), 1000, 3)
        beside_golly(page, "Langton's loops", example("Loops/Langtons-Loops.rle"), 5000, 2.5)
        beside_golly(page, "Range 5, a 512×512 torus", soup(f"{BOSCO}:T512,512"), 200, 1)
        beside_golly(page, "Range 5, 512×512 on the plane", soup(BOSCO, 512), 200, 1)
        twisted(page)
