import pytest
from playwright.sync_api import expect

from frogpond.cli.main import main
from frogpond.site.places import SOURCES
from tools.chromium import serving

BLOCK_STORAGE = """
for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
    Object.defineProperty(window, name, {
        configurable: true, get() { throw new DOMException("no", "SecurityError"); },
    });
Object.defineProperty(navigator, "clipboard", { value: undefined });
"""


def test_bad_links_end_ready_with_a_message_and_their_text_stays_text(at):
    player = at("#play?size=5&start=1,1")
    player.follow("#play?size=31")
    player.hears("limit here is 30×30")
    player.follow("#play?size=<img src=x>")
    player.hears("“<img src=x>” is not a size")
    assert player.page.locator("#status img").count() == 0
    player.follow("#play?v=1&size=10&start=4,4&moves=1R5at4")
    player.hears("cut short")
    assert player.path() == [(1, 1)]


def test_with_storage_and_clipboard_blocked_the_game_goes_on(visit):
    player = visit("#no-such-tab", script=BLOCK_STORAGE)
    player.hears("no tab called")
    player.tap((1, 4))
    expect(player.page.locator("#trouble")).to_contain_text("blocks storage")
    player.press("Copy link")
    player.press("Copy link with your moves")
    text = player.page.locator("dialog[open] textarea")
    expect(text).to_be_focused()
    assert "moves=" in text.evaluate("t => t.value.slice(t.selectionStart, t.selectionEnd)")


@pytest.mark.parametrize(
    ("part", "damage"),
    [
        (".wasm", None),
        (".wasm", "zeros"),
        ("/core.js", None),
        ("asm.mjs", None),
        ("/app-", "zeros"),
    ],
)
def test_a_runtime_that_fails_to_load_says_so(visit, files, part, damage):
    broken = dict(files)
    name = next(name for name in files if part in name)
    if damage:
        broken[name] = bytes(len(files[name]))
    else:
        del broken[name]
    with serving(broken) as server:
        player = visit(url=server.url, ready=False)
        expect(player.page.locator("html")).to_have_attribute("data-state", "failed")
        player.hears("reload the page")
        assert "Traceback" not in player.page.inner_text("body")


def test_a_file_address_explains_what_to_run(visit, tmp_path):
    assert main(["build", "--out", str(tmp_path)]) == 0
    for folder in (tmp_path, SOURCES):
        visit(url=(folder / "index.html").as_uri(), ready=False).hears("build.py serve")
