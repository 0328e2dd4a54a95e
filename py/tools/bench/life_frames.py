"""How the page holds up while Life runs: its frames, and its memory."""

from playwright.sync_api import Page

from tools.bench.figures import percentile, report
from tools.bench.life_timing import HEAP_MEGABYTES, life_tab, watch_running

# A press of Stop waits for the frame that is in hand, so the longest frame is the longest wait.
HEAVY = {
    "a 4096×4096 soup": "rule=B3/S23:T4096,4096&soup=50",
    "a 2048×2048 Star Wars soup": "rule=345/2/4:T2048,2048&soup=30",
    "a 1024×1024 soup on the plane": "soup=50&size=1024",
    "a 1024×1024 Klein bottle": "rule=B3/S23:K1024*,1024&soup=50",
    "a 48×48×48 soup": "rule=3D4..9/6..8:T48,48,48&soup=30",
    "a 2048×2048 soup of ants": "rule=Langtons-Ant:T2048,2048&soup=30",
    "a 2048×2048 soup at range 50": "rule=R50,C0,M1,S3000..5000,B3000..4000,NC:T2048,2048&soup=40",
    "notifying cells in a tube": "rule=B3/S23:T0,100&soup=40&size=100",
}


def frames(page: Page) -> None:
    gaps, _ = watch_running(page, "rule=B3/S23:T256,256&soup=50&speed=60", 4)
    report("Running 256×256 soup: 95th percentile frame", percentile(gaps, 0.95), "ms", at_most=20)
    gaps, _ = watch_running(page, "soup=40&size=2000&speed=max", 30)
    report("Longest wait for Stop: HashLife filling its memory", max(gaps), "ms", at_most=100)
    report("Python's heap after that", page.evaluate(HEAP_MEGABYTES), "MB", at_most=512)
    for name, fields in HEAVY.items():
        gaps, _ = watch_running(page, f"{fields}&speed=max", 3)
        report(f"Longest wait for Stop: {name}", max(gaps), "ms", at_most=100)


def run() -> None:
    with life_tab() as page:
        frames(page)
