"""What the Learn tab keeps: the history of a long search, and nothing for each frame."""

from frogpond.backtrack.timeline import MAX_CHECKPOINTS
from frogpond.site.builder import site_files
from tools.bench.figures import report
from tools.bench.learn import SEARCHES, SPARSE
from tools.chromium import FRAME_TIMES, instrumented

# Ten million steps fill the store of checkpoints, and would take minutes. This many are weighed,
# at the same spacing, and the rest are taken to weigh the same.
CHECKPOINTS = 500
FRAMES = 1200
TOOLS = """
import sys

def history_after(checkpoints):
    line = page.shell.mode.timeline
    line.advance(checkpoints * line.spacing)
    assert len(line._checkpoints) == checkpoints + 1
    seen, waiting, total = set(), [line._checkpoints, line._depths, line._records, line._early], 0
    while waiting:
        if id(thing := waiting.pop()) not in seen:
            seen.add(id(thing))
            total += sys.getsizeof(thing)
            waiting += thing if isinstance(thing, (list, tuple)) else ()
    return total
"""
LEAKS = "[pyodide._module.pyproxy_alloc_map.size, pyodide._module.HEAP8.length]"
SECONDS_TO_FOLLOW = """fragment => new Promise((done) => {
    const began = performance.now();
    const look = () => document.documentElement.dataset.state === "ready"
        ? done((performance.now() - began) / 1000) : setTimeout(look);
    addEventListener("hashchange", look, { once: true });
    location.hash = fragment;
})"""


def run() -> None:
    with instrumented(site_files()) as (page, python):
        # First, while the heap has no room to hide growth in.
        page.evaluate("pyodide._module.enable_pyproxy_allocation_tracing()")
        python("page.run('visit', '#learn?size=8&speed=60'); page.run('toggle_run')")
        page.evaluate(FRAME_TIMES, 300)
        before = page.evaluate(LEAKS)
        page.evaluate(FRAME_TIMES, FRAMES)
        after = page.evaluate(LEAKS)
        leaked = after[0] - before[0]
        report(f"Proxies leaked in {FRAMES:,} frames, a step in each", leaked, at_most=0)
        report("Growth of the heap", after[1] - before[1], "bytes", at_most=0)

        page.evaluate(SECONDS_TO_FOLLOW, "#learn?size=8&step=1000000")
        back = 1000 * page.evaluate(SECONDS_TO_FOLLOW, "#learn?size=8&step=999001")
        report("From step 1,000,000 to 999,001 by the address", back, "ms", at_most=100)

        python(SPARSE)
        python(TOOLS)
        print("History after ten million steps, scaled up from half a million")
        for name, query in SEARCHES.items():
            python(f"page.run('visit', '#learn?{query}')")
            weight = python(f"history_after({CHECKPOINTS})") * MAX_CHECKPOINTS / CHECKPOINTS
            report(f"  {name}", weight / 1e6, "MB", at_most=32)
