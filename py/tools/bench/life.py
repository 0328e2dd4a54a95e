"""Life's speed, beside NumPy and native Golly."""

from functools import partial

from playwright.sync_api import Page

from frogpond.jobs import finish
from frogpond.life.formats import WRITERS, read_file
from frogpond.life.library import BY_KEY
from frogpond.life.soup import Soup
from frogpond.life.world import Pattern, World, parse_world
from frogpond.tabs.life.link_format import LONGEST_LINK, packed
from tests.life.helpers import advanced
from tools.bench.figures import report, timed
from tools.bench.life_golly import GOLLY
from tools.bench.life_timing import (
    HEAP_MEGABYTES,
    ROUNDS,
    best_in_turn,
    follow,
    golly_seconds,
    life_tab,
    measured,
    watch_running,
)

TORUS, SOUP_POPULATION = "B3/S23:T1024,1024", 44152
ACORN = "x = 7, y = 3\nbo$3bo$2o2b3o!\n"
TURING = GOLLY / "Patterns/Life/Signal-Circuitry/Turing-Machine-3-state.rle"
GUNS = {
    "period-52-glider-gun.rle": "period 52, which fires 1 spaceship each time: glider",
    "gun-p165mwss.rle": "period 165, which fires 1 spaceship each time: middleweight",
}
TIME_IDENTIFY = """verdict => new Promise((done, fail) => {
    const began = performance.now();
    const look = () => {
        const seconds = (performance.now() - began) / 1000;
        if (document.body.textContent.includes(verdict)) done(seconds);
        else if (seconds > 60) fail(new Error(`It never said: ${verdict}`));
        else setTimeout(look, 50);
    };
    document.querySelector("[data-command='identifier.identify']").click();
    look();
})"""


def plain_numpy(soup: Pattern, generations: int) -> None:
    import numpy as np

    bits = np.frombuffer(soup.cells.reframed(soup.world.topology.box).planes[0], np.uint8)
    padded = np.pad(np.unpackbits(bits, bitorder="little").reshape(1024, 1024), 1)
    grid = padded[1:-1, 1:-1]
    # The arrays are made once: making them anew at every step takes longer than the sums.
    rows, block = np.empty((1024, 1026), np.uint8), np.empty((1024, 1024), np.uint8)
    for _ in range(generations):
        padded[0], padded[-1] = padded[-2], padded[1]
        padded[:, 0], padded[:, -1] = padded[:, -2], padded[:, 1]
        np.add(padded[:-2], padded[1:-1], out=rows)
        rows += padded[2:]
        np.add(rows[:, :-2], rows[:, 1:-1], out=block)
        block += rows[:, 2:]
        block -= grid
        block |= grid
        np.equal(block, 3, out=grid.view(bool))
    assert grid.sum() == SOUP_POPULATION


def in_page(
    page: Page, text: str, generations: int, population: int, rounds: int = ROUNDS
) -> float:
    seconds, found = measured(page, text, generations, rounds=rounds)
    assert found == population
    return seconds


def on_cpython(soup: Pattern) -> None:
    numpy, ours = best_in_turn(
        lambda: timed(plain_numpy, soup, 1000)[0], lambda: timed(advanced, soup, 1000)[0], rounds=3
    )
    report("1024×1024 torus, 1,000 generations, CPython: NumPy", numpy, "s")
    report("  big integers", ours, "s")
    report("  big integers over NumPy", ours / numpy, "times", at_most=1.5)


def in_chromium(soup: Pattern, page: Page) -> None:
    def live(page: Page) -> float:
        follow(page, "")
        return 1000 / watch_running(page, f"rule={TORUS}&soup=50&seed=1&speed=max", 1.5)[1]

    unbounded = finish(WRITERS["rle"](Pattern(World(), soup.cells)))
    quicklife = golly_seconds("QuickLife", unbounded, 1000)
    report("The same soup: QuickLife, unbounded", quicklife, "s")
    kernel = partial(in_page, text=TORUS, generations=1000, population=SOUP_POPULATION, rounds=1)
    for name, measure, rounds, faster in (
        ("the kernel", kernel, 20, 3),
        ("the live page", live, 4, 2.5),
    ):
        ours = min(measure(page) for _ in range(rounds))
        report(f"  {name}", ours, "s")
        report(f"  {name} is faster than QuickLife by", quicklife / ours, "times", at_least=faster)


def hashlife(page: Page) -> None:
    for name, text, generations, population, limit, rounds in (
        ("Acorn to 5,206", ACORN, 5206, 633, 2, ROUNDS),
        ("Turing machine to 2^20", TURING.read_text(), 2**20, 36550, 5, 2),
    ):
        golly = golly_seconds("HashLife", text, generations, rounds)
        ours = in_page(page, text, generations, population, rounds)
        report(f"{name}: Golly's HashLife", golly, "s")
        report("  ours", ours, "s")
        report(f"  {name}, ours over Golly's", ours / golly, "times", at_most=limit)
    gun = "x = 36, y = 9\n" + BY_KEY["gosper-glider-gun"].rle
    golly, ours = golly_seconds("HashLife", gun, 2**30), in_page(page, gun, 2**30, 178957021)
    report("Gosper gun to 2^30: Golly's HashLife", golly, "s")
    report("  ours", ours, "s")
    report("  Gosper gun to 2^30, ours over Golly's", ours / golly, "times", at_most=10)
    report("Python's heap after those", page.evaluate(HEAP_MEGABYTES), "MB", at_most=512)


def identifying(page: Page) -> None:
    """From the press of the button to the answer."""
    for file, verdict in GUNS.items():
        gun = finish(read_file((GOLLY / "Patterns/Life/Guns" / file).read_bytes()))
        follow(page, f"p={finish(packed(gun, LONGEST_LINK))}")
        seconds = page.evaluate(TIME_IDENTIFY, verdict)
        report(f"Identify, {file}", seconds, "s", at_most=2)


def run() -> None:
    soup = finish(Soup(50, 1).sown(parse_world(TORUS)))
    on_cpython(soup)
    with life_tab() as page:
        in_chromium(soup, page)
        identifying(page)
        hashlife(page)
