"""A first visit and a return visit, beside a stock PyScript hello-world served the same way."""

from statistics import median

from playwright.sync_api import Browser, Page

from frogpond.site.builder import Files, site_files
from frogpond.site.runtime import node_modules
from tools.bench.figures import report
from tools.chromium import chromium, serving, wait_ready

ROUNDS = 7
HELLO = b"""<!doctype html><html><script type="module" src="pyscript/core.js"></script>
<py-config>{"interpreter": "./pyodide/pyodide.mjs"}</py-config>
<script type="py">
from pyscript import document
document.body.append("Hello, world")
document.documentElement.dataset.state = "ready"
</script>"""
NOTE_WHEN_READY = """new MutationObserver(() => {
    if (document.documentElement?.dataset.state === "ready") window.readyAt ??= performance.now();
}).observe(document, { attributes: true, subtree: true });"""
DOWNLOADED = (
    "performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0)"
)


def stock_files() -> Files:
    folders = {"pyscript": "@pyscript/core/dist", "pyodide": "pyodide"}
    return {"index.html": HELLO} | {
        f"{name}/{file.name}": file.read_bytes()
        for name, folder in folders.items()
        for file in (node_modules() / folder).iterdir()
    }


def cold_start(browser: Browser, url: str, throttled: bool) -> tuple[float, float]:
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(NOTE_WHEN_READY)
        if throttled:
            tools = context.new_cdp_session(page)
            network = {"offline": False, "latency": 60, "downloadThroughput": 9e6 / 8}
            tools.send("Network.enable")
            tools.send("Network.emulateNetworkConditions", network | {"uploadThroughput": 2e5})
            tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        page.goto(url)
        page.wait_for_selector("html[data-state=ready]", timeout=180_000)
        return page.evaluate("readyAt") / 1000, page.evaluate(DOWNLOADED) / 1e6


def visited(browser: Browser, url: str) -> Page:
    """A page that has been open long enough to have kept all that it keeps."""
    page = browser.new_page()
    page.add_init_script(NOTE_WHEN_READY)
    page.goto(url)
    wait_ready(page)
    page.wait_for_timeout(10_000)
    return page


def return_visit(page: Page) -> float:
    url = page.url
    page.goto("about:blank")
    page.goto(url)
    wait_ready(page)
    page.wait_for_timeout(2000)  # The browser is still optimising, and would slow the other's turn.
    return float(page.evaluate("readyAt")) / 1000


def run() -> None:
    with chromium() as browser, serving(site_files()) as ours, serving(stock_files()) as stock:
        sites = (ours.url, stock.url)
        for url in sites:  # Fills the servers' caches of gzipped files.
            cold_start(browser, url, throttled=False)
        for throttled, label in ((False, "loopback"), (True, "9 Mbit/s, 60 ms, CPU / 4")):
            rounds = range(3 if throttled else ROUNDS)
            runs = [[cold_start(browser, url, throttled) for url in sites] for _ in rounds]
            pond, hello = (median(run[site][0] for run in runs) for site in (0, 1))
            report(f"Frog Pond to the first move ({label})", pond, "s")
            report(f"Hello-world ({label})", hello, "s")
            report("  ratio", pond / hello, at_most=None if throttled else 0.6)
        report("Frog Pond's download, gzipped", runs[0][0][1], "MB", at_most=5.5)
        report("Hello-world's download, gzipped", runs[0][1][1], "MB")

        pages = [visited(browser, url) for url in sites]
        returns = [[return_visit(page) for page in pages] for _ in range(ROUNDS)]
        pond, hello = map(median, zip(*returns, strict=True))
        report("Frog Pond to the first move (return visit)", pond, "s")
        report("Hello-world (return visit)", hello, "s")
        report("  ratio (return visit)", pond / hello, at_most=0.6)
