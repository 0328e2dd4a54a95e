"""Timing Life, in bgolly and in the Python that ships. Each time is the best of a few."""

import json
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from playwright.sync_api import Page

from frogpond.site.builder import site_files
from tools.bench.figures import timed
from tools.bench.life_golly import bgolly
from tools.chromium import CATCH_THE_INTERPRETER, chromium, serving, wait_ready

ROUNDS = 5
HEAP_MEGABYTES = "pyodide._module.HEAP8.length >> 20"
MEASURE = """
def measure(text, generations, steps):
    import json, time
    from frogpond.jobs import finish
    from frogpond.life.engines import Resources, engine_for
    from frogpond.life.formats import read_file
    from frogpond.life.soup import Soup
    from frogpond.life.world import parse_world
    from frogpond.web.life.webassembly import instantiate

    is_file = "!" in text
    pattern = finish(read_file(text.encode()) if is_file else Soup(50, 1).sown(parse_world(text)))
    began = time.perf_counter()
    engine = engine_for(pattern.world, Resources(384 << 20, instantiate))
    for _ in range(steps):
        pattern = finish(engine.advance(pattern, generations))
    seconds = time.perf_counter() - began
    engine.close()
    return json.dumps([seconds, pattern.population])
"""
WATCH_FRAMES = """seconds => new Promise(done => {
    const gaps = [], generation = () => +document.getElementById("life").dataset.generation;
    let first, began, last;
    const frame = now => {
        if (began === undefined) [began, first] = [now, generation()];
        else gaps.push(now - last);
        last = now;
        if (now - began < seconds * 1000) requestAnimationFrame(frame);
        else done([gaps, (generation() - first) / (now - began) * 1000]);
    };
    requestAnimationFrame(frame);
})"""


def best(work: Callable[[], object], rounds: int = ROUNDS) -> float:
    return min(timed(work)[0] for _ in range(rounds))


def best_in_turn(*measures: Callable[[], float], rounds: int = ROUNDS) -> list[float]:
    """They take turns, so that a slow spell of the machine falls on them all."""
    turns = [[measure() for measure in measures] for _ in range(rounds)]
    return [min(times) for times in zip(*turns, strict=True)]


def golly_seconds(algorithm: str, text: str, generations: int, rounds: int = ROUNDS) -> float:
    """Less the time that it takes to start and to read the file."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "pattern.rle"
        file.write_text(text)
        whole = partial(bgolly, "-a", algorithm, "-m", generations, "-i", generations, file)
        reading = partial(bgolly, "-a", algorithm, "-m", 0, file)
        return best(whole, rounds) - best(reading, rounds)


@contextmanager
def life_tab() -> Iterator[Page]:
    """With no service worker, the page does not prepare its next visit while it is timed."""
    with chromium() as browser, serving(site_files()) as site:
        page = browser.new_page(viewport={"width": 1280, "height": 800}, service_workers="block")
        page.add_init_script(CATCH_THE_INTERPRETER)
        page.goto(site.url)
        wait_ready(page)
        follow(page, "")
        yield page


def follow(page: Page, fields: str) -> None:
    page.evaluate("fields => { location.hash = `#life?${fields}`; }", fields)
    page.wait_for_timeout(200)
    wait_ready(page)


def watch_running(page: Page, fields: str, seconds: float) -> tuple[list[float], float]:
    """The milliseconds between frames, and the generations a second."""
    follow(page, fields)
    page.click("#life-run")
    page.wait_for_timeout(500)
    gaps, pace = page.evaluate(WATCH_FRAMES, seconds)
    page.keyboard.press("k")
    return gaps, pace


def measured(
    page: Page, text: str, generations: int, steps: int = 1, rounds: int = ROUNDS
) -> tuple[float, int]:
    """The seconds, and the population at the end. `text` is RLE, or the rule of a soup."""
    code = f"{MEASURE}\nmeasure({text!r}, {generations}, {steps})"
    runs = (page.evaluate("code => pyodide.runPython(code)", code) for _ in range(rounds))
    seconds, population = min(map(json.loads, runs))
    return seconds, population
