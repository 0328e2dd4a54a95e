import shutil
import time

from playwright.sync_api import expect

from frogpond.site.builder import site_files
from frogpond.site.places import SOURCES
from tools.chromium import serving

CACHED_PAGES = """async () => (await Promise.all((await caches.keys()).map(
    (cacheName) => caches.match("./", { cacheName })))).filter(Boolean).length"""
NEWEST_IS_IN_CHARGE = """async () => {
    const { installing, waiting, active } = await navigator.serviceWorker.ready;
    return !installing && !waiting && active.state === "activated";
}"""


class Logged(dict):
    def __init__(self, files):
        super().__init__(files)
        self.asked = []

    def get(self, name):
        self.asked.append(name)
        return super().get(name)


def wait_for_caches(page, count):
    deadline = time.monotonic() + 60
    while page.evaluate(CACHED_PAGES) < count or not page.evaluate(NEWEST_IS_IN_CHARGE):
        assert time.monotonic() < deadline, "the service worker never finished installing"
        page.wait_for_timeout(100)


def test_every_tab_works_offline_and_a_new_deploy_is_picked_up_whole(visit, files, tmp_path):
    for name in ("static", "py"):
        shutil.copytree(SOURCES / name, tmp_path / name)
    (tmp_path / "index.html").write_bytes((SOURCES / "index.html").read_bytes())
    with (tmp_path / "py/main.py").open("a") as main:
        main.write("\nimport js\njs.document.title = 'Second deploy'\n")

    with serving(files) as server:
        player = visit(url=server.url, service_workers="allow")
        page = player.page
        player.tap((1, 1), (1, 4))
        wait_for_caches(page, 1)
        assert all("/some/pond/" in name for name in page.evaluate("caches.keys()"))
        tools = page.context.new_cdp_session(page)
        assert tools.send("Page.getAppManifest")["errors"] == []

        tools.send("Network.clearBrowserCache")
        server.files = second = Logged(site_files(sources=tmp_path))
        player.reload()
        expect(page).to_have_title("Second deploy")
        wait_for_caches(page, 2)
        assert [name for name in second.asked if "runtime-" in name or "stdlib" in name] == []
        tools.send("Network.clearBrowserCache")

    player.reload()  # The server is gone.
    expect(page).to_have_title("Second deploy")
    assert player.path() == [(1, 1), (1, 4)]
    # Code needs one use first, and has a test of its own.
    for tab in page.locator("nav button:not(#tab-code)").all():
        tab.click()
        expect(tab).to_have_attribute("aria-current", "page")
