"""The Code tab in Chromium: the first step, a million of them, and the cost of recording."""

import json
from collections.abc import Callable
from typing import Any, TypeAlias

from playwright.sync_api import Page

from frogpond.site.builder import site_files
from frogpond.tabs.code.exercises import FREE, first_text
from tools.bench.figures import percentile, report
from tools.chromium import FRAME_TIMES, instrumented, wait_ready

Python: TypeAlias = Callable[[str], Any]

# It does nothing between steps that it could avoid, so recording weighs on it the most.
TIGHT = """
from frogpond import Coordinate
JUMPS = [(-3, 0), (-2, 2), (0, 3), (2, 2), (3, 0), (2, -2), (0, -3), (-2, -2)]

def solve(field, stack, start):
    n = field.size()
    pads = [Coordinate(1 + i // n, 1 + i % n) for i in range(n * n)]
    near = [[(p.x() + d - 1) * n + p.y() + r - 1 for d, r in JUMPS
             if field.contains(Coordinate(p.x() + d, p.y() + r))] for p in pads]
    eaten = [False] * (n * n)
    def explore(here, token):
        field.put_token(pads[here], token)
        eaten[here] = True
        for pad in near[here]:
            if not eaten[pad] and explore(pad, token + 1):
                return True
        eaten[here] = False
        field.remove_token(pads[here])
    explore(0, 1)
"""
# Times the solver between two of its removals, on a field that records nothing and on the real one.
BOTH_WAYS = """
import time
from frogpond.course.watching.inside.field import OpenField
solver = solve

def seconds(field, stack, start, first=2_000, last=22_000):
    marks, count = [], [0]
    def counting(coordinate):
        count[0] += 1
        if count[0] in (first, last):
            marks.append(time.perf_counter())
            if count[0] == last:
                raise StopIteration
        remove(coordinate)
    remove, field.remove_token = field.remove_token, counting
    try:
        solver(field, stack, start)
    except StopIteration:
        return marks[1] - marks[0]

def solve(field, stack, start):
    bare = seconds(OpenField(field._board), stack, start)
    print(seconds(field, stack, start) / bare)
"""
TOOLS = """
import json, random, sys, time

def kept_bytes():
    execution = page.shell.mode.execution
    seen, waiting, total = set(), [vars(execution.story), vars(execution.timeline)], 0
    while waiting:
        if id(thing := waiting.pop()) not in seen:
            seen.add(id(thing))
            total += sys.getsizeof(thing)
            parts = thing.values() if isinstance(thing, dict) else thing
            waiting += parts if isinstance(thing, (list, tuple, dict)) else ()
    return total

def seek_times():
    times = []
    for n in range(40):
        began = time.perf_counter()
        page.run("travel.scrub", str(random.Random(n).randrange(10**6)))
        times.append(1000 * (time.perf_counter() - began))
    return json.dumps(times)
"""
FIRST_STEP = """() => new Promise((done) => {
    const began = performance.now();
    document.getElementById("code-run").click();
    const look = () => document.getElementById("score").textContent
        ? requestAnimationFrame(() => done(performance.now() - began))
        : requestAnimationFrame(look);
    requestAnimationFrame(look);
})"""
WARM = "(spare := page.browser.sandbox()._spare) is not None and spare._booted.done()"


def open_source(page: Page, python: Python, source: str, size: int) -> None:
    python(f"page.run('visit', '#code?size={size}')")
    wait_ready(page)
    python(f"page.run('edit', {source!r})")
    until(page, python, WARM)
    page.wait_for_selector(".cm-content")
    page.evaluate(FRAME_TIMES, 20)


def until(page: Page, python: Python, condition: str) -> None:
    while not python(condition):
        page.wait_for_timeout(100)


def first_step(page: Page, python: Python) -> None:
    times = []
    for _ in range(4):
        open_source(page, python, first_text(FREE), 5)
        times.append(page.evaluate(FIRST_STEP))
    report("From Run to a step on screen, slowest of 4", max(times), "ms", at_most=200)


def recording(page: Page, python: Python) -> None:
    for name, source in {"the starter": first_text(FREE), "a tight solver": TIGHT}.items():
        open_source(page, python, source + BOTH_WAYS, 8)
        python("page.run('run')")
        until(page, python, "not page.shell.mode.status.task")
        ratio = float(python("page.shell.mode.execution.story.output[-1]"))
        report(f"Recorded over unrecorded, {name}", ratio, "times", at_most=5)


def million(page: Page, python: Python) -> None:
    open_source(page, python, TIGHT, 8)
    python("page.run('run'); began = time.perf_counter()")
    frames = page.evaluate(FRAME_TIMES, 300)
    report("95th percentile of frames while it runs", percentile(frames, 0.95), "ms", at_most=20)
    until(
        page,
        python,
        "page.shell.mode.execution.last_step >= 10**6 or not page.shell.mode.status.task",
    )
    report("A million steps run, judged and kept in", python("time.perf_counter() - began"), "s")
    python("page.run('stop')")
    report("  steps kept", python("page.shell.mode.execution.last_step"), at_least=10**6)
    report("  memory that they hold", python("kept_bytes()") / 1e6, "MB", at_most=64)
    report("  slowest seek, redrawn", max(json.loads(python("seek_times()"))), "ms", at_most=100)


def run() -> None:
    with instrumented(site_files()) as (page, python):
        python(TOOLS)
        for measure in (first_step, recording, million):
            measure(page, python)
