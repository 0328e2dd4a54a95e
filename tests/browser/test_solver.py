from playwright.sync_api import expect

from tests.browser.screens import LOST_GAME
from tests.browser.visitor import PHONE
from tests.truth import DATA, is_tour, rectangle

CASES = DATA / "board-cases"


def test_a_lost_game_is_explained_rewound_and_finished(at):
    player = at(LOST_GAME)
    player.choose("Can I still win?")
    player.hears("No way to finish")
    player.press("Where did it go wrong?")
    player.hears("last safe one")
    expect(player.page.get_by_role("gridcell", name="the wrong jump")).to_have_count(1)
    player.press("Hint")
    player.page.get_by_role("gridcell", name="the hint").click()
    player.choose("Finish it")
    player.hears("The solver finished it")
    assert is_tour(player.path(), rectangle(10, 10))


def test_a_pond_with_no_tour_is_played_for_its_longest_path(at):
    player = at("#play?size=4&start=1,1", PHONE["viewport"])
    player.press("Hint")
    player.press("Go on for 5")
    for _ in range(4):
        player.press("Hint")
        player.page.get_by_role("gridcell", name="the hint").click()
    player.hears("The longest path!")
    assert not player.layout_faults()


def test_a_pond_is_painted_counted_and_shared(at):
    maker = at("#play?size=6")
    maker.choose("Make a pond")
    maker.cell((1, 1)).drag_to(maker.cell((1, 6)))
    maker.press("Start")
    maker.tap((2, 1))
    maker.hears("30 pads can be solved from its start, (2,1)")
    maker.press("Copy link")
    maker.press("Copy link to play this pond")
    maker.hears("Link copied")
    maker.follow("#" + maker.clipboard().partition("#")[2])
    maker.choose("Copy as text")
    maker.hears("copied as text")
    assert maker.clipboard().startswith("# # # # # #\n1 . . . . .\n")
    maker.follow("#play?size=5")
    maker.choose("Count tours")
    maker.hears("12,400 tours")
    expect(maker.cell((3, 3))).to_have_accessible_name("Row 3, column 3: 352")


def test_one_finger_pans_a_large_pond_in_the_editor_and_paints_nothing(at):
    maker = at("#play?size=15", PHONE["viewport"])
    maker.choose("Make a pond")
    maker.press("Pan")
    touch = maker.page.context.new_cdp_session(maker.page)
    for kind, x in [("Start", 300), *(("Move", x) for x in range(280, 60, -20)), ("End", 0)]:
        points = [{"x": x, "y": 250}] if x else []
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    expect(maker.cell((5, 15))).to_be_in_viewport()
    maker.tap((5, 14))
    expect(maker.page.locator("#score")).to_have_text("225 pads")
    maker.press("Back to the game")
    maker.hears("Tap any pad")


def test_a_grid_is_pasted_on_the_page_or_into_its_dialog(at):
    teacher = at("#play?size=5")
    teacher.paste((CASES / "bad-jump.txt").read_text())
    teacher.hears("Token 6 at (4,5) to token 7")
    expect(teacher.cell((3, 2))).to_have_accessible_name("Row 3, column 2: 7, the wrong jump")
    teacher.choose("Paste a grid")
    teacher.page.get_by_label("rows of numbers").fill((CASES / "spaces.txt").read_text())
    teacher.press("Open this grid")
    assert is_tour(teacher.path(), rectangle(5, 5))


def test_a_million_cells_can_be_zoomed_and_read(at):
    viewer = at("#tour?size=1000&start=500,500")
    viewer.hears("1,000,000 cells")
    viewer.page.get_by_label("Token number").fill("1")
    viewer.press("Find")
    viewer.page.locator("#picture").click()
    viewer.hears("Token 1 is on (500,500)")
    before = viewer.pixels("picture")
    viewer.page.mouse.wheel(0, 600)
    viewer.sees_redrawn("picture", before)
