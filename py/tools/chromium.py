"""The built site, served under a sub-path to a real Chromium. For tests and benchmarks."""

import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from frogpond.site.server import SiteServer
from tools.tasks import browser_on_path

LOCAL_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


@contextmanager
def serving(files: Mapping[str, bytes], base: str = "/some/pond/") -> Iterator[SiteServer]:
    with SiteServer(files, base=base) as server:
        # Shutting down waits for the next poll, by default half a second away.
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.shutdown()


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        launch = playwright.chromium.launch
        browser = launch(executable_path=browser_on_path(), args=[LOCAL_ONLY, *flags])
        yield browser
        browser.close()


def wait_ready(page: Page, timeout: float = 60_000) -> None:
    page.wait_for_selector("html[data-state=ready]", timeout=timeout)


CATCH_THE_INTERPRETER = """const waiting = setInterval(() => {
    const hooks = globalThis[Symbol.for("@pyscript/core")]?.hooks;
    if (!hooks) return;
    clearInterval(waiting);
    hooks.main.onReady.add((wrap) => (window.pyodide = wrap.interpreter));
});"""
FRAME_TIMES = """count => new Promise((done) => {
    const times = [];
    const note = (now) => times.push(now) > count
        ? done(times.slice(1).map((time, n) => time - times[n]))
        : requestAnimationFrame(note);
    requestAnimationFrame(note);
})"""


@contextmanager
def instrumented(files: Mapping[str, bytes]) -> Iterator[tuple[Page, Callable[[str], Any]]]:
    """The open page, and a function that runs Python in it, where `page` is the app's Page."""
    with chromium() as browser, serving(files) as site:
        page = browser.new_page(viewport={"width": 1280, "height": 800})
        page.add_init_script(CATCH_THE_INTERPRETER)
        page.goto(site.url)
        wait_ready(page)
        yield page, lambda code: page.evaluate("code => pyodide.runPython(code)", code)
