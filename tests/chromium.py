"""The built site, served under a sub-path to a real Chromium. For tests and benchmarks."""

import threading
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from frogpond.site.server import SiteServer
from tests.tasks import browser_on_path

LOCAL_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


@contextmanager
def serving(files, base="/some/pond/"):
    with SiteServer(files, base=base) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=browser_on_path(), args=[LOCAL_ONLY])
        yield browser
        browser.close()


def wait_ready(page, timeout=60_000):
    page.wait_for_selector("html[data-state=ready]", timeout=timeout)
