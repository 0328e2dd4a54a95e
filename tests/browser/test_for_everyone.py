from xml.etree import ElementTree

from playwright.sync_api import expect

from tests.browser.visitor import CLIPBOARD
from tools.chromium import wait_ready


def test_the_language_follows_the_browser_a_copied_link_and_the_switch(visit):
    player = visit(locale="it-IT", reduced_motion="reduce", **CLIPBOARD)
    expect(player.page.get_by_role("heading", name="La rana affamata")).to_be_visible()
    player.tap((1, 2))
    player.hears("non è a un salto")
    player.keys("?")
    expect(player.page.get_by_role("dialog")).to_contain_text("Ovunque")
    player.keys("Escape")
    player.choose("Condividi")
    player.page.locator("#share-buttons button").first.click()
    player.hears("Link copiato")
    assert "/?lang=it#play?" in player.clipboard()
    with player.page.expect_navigation():
        player.choose("English", exact=False)
    wait_ready(player.page)
    assert player.path() == [(1, 1)]
    expect(player.page.locator("html")).to_have_attribute("lang", "en")


def test_a_puzzle_is_solved_shared_saved_as_pictures_and_printed(at):
    player = at("#play?puzzle=1")
    page = player.page
    for _ in range(5):
        player.press("Hint")
        page.get_by_role("gridcell", name="the hint").click()
    player.hears("5 hints")
    page.evaluate("() => { navigator.share = async (data) => (window.shared = data.text); }")
    player.press("Share your result")
    page.wait_for_function("() => window.shared")
    page.evaluate("delete navigator.share")
    assert "Puzzle 1" in page.evaluate("shared")

    saved = {}
    for kind in ("PNG", "SVG"):
        player.press("Copy link")
        with page.expect_download() as download:
            player.press(f"Save {kind}")
        saved[kind] = download.value.path().read_bytes()
    assert saved["PNG"].startswith(b"\x89PNG")
    numbers = [text.text for text in ElementTree.fromstring(saved["SVG"]).findall(".//{*}text")]
    assert numbers == list("123456")

    assert page.pdf().count(b"/Type /Page\n") == 1
    page.emulate_media(media="print")
    printed = page.inner_text("body")
    page.emulate_media(media="null")
    assert "Puzzle 1" in printed
    assert "Restart" not in printed
