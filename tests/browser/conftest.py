from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from frogpond.site.builder import site_files
from tests.browser.visitor import CLIPBOARD, IN_A_WINDOW, Visitor
from tools.chromium import chromium, serving, wait_ready

USUAL = {"viewport": {"width": 1280, "height": 800}, "service_workers": "block"}
# Only a failure waits this long, and a busy machine is not one.
expect.set_options(timeout=60_000)


@pytest.fixture(scope="session")
def files():
    return site_files()


@pytest.fixture(scope="session")
def site(files):
    with serving(files) as server:
        yield server


@pytest.fixture(scope="session")
def browser():
    # Optimise only the hottest WebAssembly: the rest never repays it in a page that lives seconds.
    with chromium("--js-flags=--wasm-tiering-budget=500000000") as browser:
        yield browser


@contextmanager
def visits(browser, site):
    """A way to open the site, and the list of its console errors and foreign requests."""
    contexts, complaints = [], []

    def open_page(fragment="", script=None, url=None, ready=True, **options):
        context = browser.new_context(**USUAL | options)
        context.set_default_timeout(60_000)
        contexts.append(context)
        if script:
            context.add_init_script(script)
        page, home = context.new_page(), url or site.url
        if ready:
            page.on("pageerror", lambda error: complaints.append(str(error)))
            page.on("console", lambda m: m.type == "error" and complaints.append(m.text))
            local = (home, "blob:", "data:")
            page.on("request", lambda r: r.url.startswith(local) or complaints.append(r.url))
        page.goto(home + fragment)
        if ready:
            wait_ready(page)
        return Visitor(page)

    yield open_page, complaints
    for context in contexts:
        context.close()
    assert complaints == []


@pytest.fixture
def visit(browser, site):
    """Opens the site in a fresh profile. Any complaint fails the test."""
    with visits(browser, site) as (open_page, _):
        yield open_page


@pytest.fixture(scope="session")
def kept_open(browser, site):
    with visits(browser, site) as (open_page, complaints):
        options = {"reduced_motion": "reduce", "has_touch": True, **CLIPBOARD}
        yield open_page(script=IN_A_WINDOW, **options), complaints


@pytest.fixture
def at(kept_open):
    """Follows a link in a page that tests share, with an empty shelf. It saves starting Python."""
    visitor, complaints = kept_open

    def follow(fragment, viewport=USUAL["viewport"]):
        visitor.page.set_viewport_size(viewport)
        visitor.follow(fragment)
        return visitor

    yield follow
    visitor.follow("#play?size=1")
    visitor.page.evaluate("localStorage.clear()")
    found, complaints[:] = complaints[:], []
    assert found == []
