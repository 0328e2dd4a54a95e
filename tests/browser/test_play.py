import re

from playwright.sync_api import expect

from tests.browser.screens import LOST_GAME
from tests.browser.visitor import CLIPBOARD, LAYOUT_FAULTS, PHONE
from tests.fakes import opened, path_of
from tests.play.player import way_to_win
from tests.truth import recorded
from tools.chromium import wait_ready

TOUR = [tuple(p) for p in recorded("board-cases/expected.json")["spaces.txt"]["path"]]
CONTROLS = "button:visible, input:visible, select:visible, a:visible, [role=grid]"
SMALL_PHONE = {"width": 360, "height": 640}
SPIES = """window.setInterval = (tick) => void (window.tick = tick);
    navigator.storage.persist = async () => (window.askedToKeep = true);"""
AN_HOUR_AGO = "() => { const now = Date.now(); Date.now = () => now - 3600_000; tick(); }"
# Ends once ten frames in a row pass without the page asking for another.
COMES_TO_REST = """async () => {
    const ask = requestAnimationFrame;
    let quiet = 0, frames = 0;
    window.requestAnimationFrame = (frame) => ((quiet = 0), ask(frame));
    while (quiet++ < 10 && frames++ < 600) await new Promise((done) => ask(done));
    window.requestAnimationFrame = ask;
    return quiet > 10;
}"""


def test_the_first_minute_on_a_phone_and_a_reason_to_come_back(visit):
    player = visit(script=SPIES, reduced_motion="reduce", **PHONE, **CLIPBOARD)
    page = player.page
    assert page.locator("#board").evaluate("canvas => canvas.width / canvas.clientWidth") == 3
    assert page.locator(CONTROLS).count() <= 14
    player.hears("the frog is on (1,1). It can jump to (1,4), (3,3) and (4,1)")
    player.page.locator("#doors").get_by_text("Puzzles").click()
    expect(page.locator("dialog[open] button svg")).to_have_count(43)
    player.press("Puzzle 1")
    player.tap(*way_to_win(opened("#play?puzzle=1")))
    player.hears("No hints, no undos")
    page.wait_for_function("() => window.askedToKeep")
    player.button("Next: Puzzle 2").press("Enter")
    player.hears("Puzzle 2")
    assert page.evaluate("document.activeElement.tagName") != "BODY"

    player.page.locator("#open-daily").click()
    expect(page).to_have_url(re.compile("daily="))
    player.tap(*way_to_win(opened("#" + page.url.partition("#")[2])))
    player.hears("Solved!")
    time_left = page.locator("#next-pond").inner_text()
    page.evaluate(AN_HOUR_AGO)
    assert page.locator("#next-pond").inner_text() != time_left
    player.reload()
    player.hears("Solved!")
    assert player.layout_faults() == {}
    player.press("Share your result")
    player.hears("Result copied")
    assert "🔥 1 day" in player.clipboard()
    player.choose("Past ponds")
    expect(page.get_by_role("button", name="It counts for the streak")).to_have_count(1)
    player.press("Earlier month")
    page.locator("#calendar button").last.click()
    player.hears("exactly one way")


def test_on_a_small_phone_the_ways_on_stay_in_view_whatever_is_said(at):
    player = at("#play?size=5&start=1,1", SMALL_PHONE)

    def is_roomy():
        for door in ("Puzzles", "Today’s pond", "Watch"):
            expect(player.button(door)).to_be_in_viewport(ratio=0.99)
        return player.page.evaluate(LAYOUT_FAULTS) == []

    assert is_roomy()
    board = player.page.locator("#board").bounding_box()
    for place in ((1, 4), (2, 1)):
        player.tap(place)
        assert is_roomy()
        assert player.page.locator("#board").bounding_box() == board
    player.follow(LOST_GAME)
    player.choose("Where did it go wrong?")
    player.press("Show me why")
    assert is_roomy()
    player.follow("#play?puzzle=1")
    expect(player.button("Back to your game", exact=False)).to_be_in_viewport()
    player.tap(*way_to_win(opened("#play?puzzle=1")))
    assert is_roomy()


def test_a_whole_game_by_mouse_survives_a_reload_and_is_shared(at):
    player = at("#play?size=10")
    expect(player.page.locator("[role=grid] [data-cell]")).to_have_count(100)
    player.press("10×10")
    player.press("5×5")
    player.tap(*TOUR[:12])
    player.press("Undo")
    player.reload()  # Sooner than the address can be rewritten.
    assert player.path() == TOUR[:11]
    player.press("Redo")
    player.tap((1, 1))
    player.hears("already eaten")
    player.tap(*TOUR[12:])
    player.hears("You won")

    player.press("Copy link")
    player.press("Copy link with your moves")
    player.hears("Link copied")
    link = "#" + player.clipboard().partition("#")[2]
    assert "not your win" in opened(link).mode.status.text
    assert path_of(opened(link)) == TOUR
    player.press("Undo")
    player.press("Copy link")
    player.press("Copy link to the empty board")
    player.hears("Link copied")
    assert player.clipboard().endswith("#play?v=1&size=5")


def test_a_game_by_keyboard_alone(at):
    player = at("#play?size=8")
    player.page.locator("#tab-play").focus()
    while not player.page.evaluate("document.activeElement.dataset.cell"):
        player.keys("Tab")
    player.keys(*["ArrowDown", "ArrowRight"] * 3, "Enter")
    legal = player.page.get_by_role("gridcell", name="legal jump")
    marked = {cell.get_attribute("data-cell") for cell in legal.all()}
    assert marked == {"4,1", "4,7", "1,4", "7,4", "2,2", "2,6", "6,2", "6,6"}
    player.keys("w", "4", "x", "u", "u", "y")
    assert player.path() == [(4, 4), (1, 4), (3, 6)]
    player.keys("d")
    player.hears("leave the field")


def test_a_link_does_not_displace_the_saved_game_for_good(at, site):
    player = at("#play?size=10")
    player.tap((1, 1), (1, 4), (4, 4))
    player.follow("#play?size=6&start=2,2")
    player.tap((5, 2))
    player.press("Back to your game: 10×10, 3 of 100")
    assert player.path() == [(1, 1), (1, 4), (4, 4)]
    player.page.goto(site.url)
    wait_ready(player.page)
    assert player.path() == [(1, 1), (1, 4), (4, 4)]
    assert all("/some/pond/" in key for key in player.page.evaluate("Object.keys(localStorage)"))


def test_moves_replace_the_address_and_boards_add_to_the_history(at):
    player = at("#play?size=10")
    entry = player.page.evaluate("navigation.currentEntry.key")
    player.tap((1, 1), (1, 4), (4, 4))
    expect(player.page).to_have_url(re.compile("start=1,1&moves="))
    assert player.page.evaluate("navigation.currentEntry.key") == entry
    player.press("Watch", exact=False)
    expect(player.page.locator("html")).to_have_attribute("data-mode", "learn")
    expect(player.page.locator("#grid .lit")).to_have_count(0)
    player.page.go_back()
    player.hears("Token 3")


def test_on_a_phone_a_near_miss_counts_and_a_big_board_follows_the_frog(at):
    player = at("#play?size=10&start=1,1", PHONE["viewport"])
    page = player.page
    box = player.cell((1, 4)).bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] + 4, box["y"] + box["height"] / 2)
    expect(player.cell((1, 4))).to_have_attribute("data-token", "2")

    player.follow("#play?size=30&start=28,28")
    assert player.cell((1, 1)).bounding_box()["width"] >= 28
    expect(player.cell((28, 28))).to_be_in_viewport()
    player.keys(*"aaaaaaa")
    expect(player.cell((28, 7))).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_canvas_follows_the_game_and_the_theme_and_then_rests(at):
    player = at("#play?size=10")
    pictures = set()
    for change in (
        lambda: player.page.emulate_media(reduced_motion="no-preference"),
        lambda: player.tap((5, 5)),
        lambda: player.page.emulate_media(color_scheme="dark", reduced_motion="reduce"),
    ):
        change()
        assert player.page.evaluate(COMES_TO_REST)
        pictures.add(player.pixels())
    player.page.emulate_media(color_scheme="light")
    assert len(pictures) == 3


def test_a_piece_of_ones_own_is_made_by_keys_and_taps(at):
    player = at("#play?size=8&piece=knight", SMALL_PHONE)
    page = player.page
    page.locator("#chip").click()
    page.get_by_label("Who jumps").select_option(label="Your own")
    page.get_by_label("Who jumps").press("Tab")
    player.keys("ArrowUp", "ArrowRight", "Enter")
    leaps = page.get_by_role("grid", name="Leaps")
    expect(leaps.get_by_role("gridcell", selected=True)).to_have_count(12)
    expect(page.locator(":focus")).to_have_accessible_name("A leap of 1 cell diagonally")
    leaps.get_by_role("gridcell", name="3 cells straight and 2").last.tap()
    player.press("New board with these jumps")
    player.tap((4, 4))
    player.keys("0", "1")
    assert player.path() == [(4, 4), (2, 5)]
    expect(page).to_have_url(re.compile("piece=3x2,2x1,1x1&start=4,4&moves="))
