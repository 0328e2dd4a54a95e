import inspect
import re

import pytest
from playwright.sync_api import expect

from frogpond.backtrack.search import backtrack
from frogpond.tabs.learn.lessons import BOOK
from tests.browser.conftest import visits
from tests.browser.visitor import LAYOUT_FAULTS
from tests.problems.test_sudoku import LINE, rows
from tests.truth import is_tour, rectangle
from tools.chromium import serving

NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get() { throw new DOMException() } })"""
PROJECTOR = {"width": 1280, "height": 720}
SMALL_PHONE = {"width": 360, "height": 640}
ON_ITS_SIDE = {"width": 640, "height": 360}
PARTS = {"stack": ".of-stack .scroller", "code": ".listings", "tree": "#tree", "chart": "#chart"}
PARTS |= {"cost": ".of-cost .scroller", "": "#board"}
# What a page that speaks of code must open on, if that is not the line that has just run.
LINES = {
    ("explosion", 4): "def pruning",
    ("heuristic", 1): "def warnsdorff",
    ("nodes", 2): "def push",
    ("nodes", 4): "def pop",
    ("queens", 3): "def choices",
    ("sudoku", 3): "def tightest_blank",
}
FRAME = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"
# The selectors of those that are missing, too small to read, cut off or covered.
UNSEEN = """([selectors, least]) => selectors.filter(selector => {
    const element = document.querySelector(selector), box = element.getBoundingClientRect();
    const within = element.closest("#sheet, .scrubber") ?? element;
    const shows = y => within.contains(document.elementFromPoint(box.left + box.width / 2, y));
    return box.height < (least[selector] ?? 12) || !shows(box.top + 2) || !shows(box.bottom - 2);
})"""
# The text of each row or line that can be read without scrolling.
READABLE = """rows => rows.filter(row => {
    const { left, top, height } = row.getBoundingClientRect();
    return row.contains(document.elementFromPoint(left + 8, top + Math.min(height, 16) * 0.75));
}).map(row => row.textContent)"""


def unseen(page, *selectors):
    least = dict.fromkeys(PARTS.values(), 140) | {"#chart": 48, "#board": 200}
    page.evaluate(FRAME)
    return page.evaluate(UNSEEN, [selectors, least])


def readable(page, selector):
    page.evaluate(FRAME)
    return " ".join(page.eval_on_selector_all(selector, READABLE))


def test_watching_stepping_scrubbing_and_taking_over(at):
    student = at("#learn?size=5&start=1,1&strategy=plain&step=17")
    page, rows = student.page, student.page.locator("#stack-rows tr")
    student.hears("A dead end")
    expect(rows).to_have_count(18)
    student.press("Step")
    expect(rows).to_have_count(17)
    expect(page.locator("#code-step [aria-current]")).to_contain_text("problem.undo()")
    shown = [line.strip() for line in page.locator("#code-step code").all_text_contents()]
    assert shown == [line.strip() for line in inspect.getsource(backtrack).splitlines()]
    rows.nth(1).hover()
    expect(page.locator("#grid .lit")).to_have_attribute("data-token", "16")
    student.cell((1, 4)).hover()
    expect(page.locator("#stack-rows .lit")).to_contain_text("(1,4)")

    page.locator("#speed").select_option("300")
    student.press("Run")
    student.hears("Step 154")
    assert is_tour(student.path(), rectangle(5, 5))
    scrubber = page.locator("#scrubber")
    scrubber.click(position={"x": scrubber.bounding_box()["width"] / 2, "y": 10})
    student.hears("Step 77")
    expect(page).to_have_url(re.compile("step=77"))
    path = student.path()
    student.press("Take over")
    expect(page).to_have_url(re.compile("#play"))
    assert student.path() == path

    student.follow("#learn?size=8&step=3000000000", wait=False)
    expect(page.locator("html")).to_have_attribute("data-state", "busy")
    expect(page.locator("#task-progress")).to_be_visible()
    student.press("Stop")
    expect(page.locator("html")).to_have_attribute("data-state", "ready")
    student.hears("Step ")


def test_queens_sudoku_an_exercise_and_a_race(at):
    student = at("#learn?problem=queens&size=4&step=12&view=tree")
    page, tree = student.page, student.page.locator("#tree")
    expect(student.cell((3, 1))).to_have_attribute("data-token", "3")
    tree.click(position={"x": tree.bounding_box()["width"] / 2, "y": 24})
    student.hears("Step 0")

    page.get_by_label("Problem", exact=True).select_option("sudoku")
    student.paste("\n".join(rows(LINE)))
    expect(student.cell((1, 2))).to_have_attribute("data-token", "3")
    page.locator("#chip").click()
    page.get_by_label("Type or paste a Sudoku").fill("55" + LINE[2:])
    student.press("New board")
    expect(page.get_by_role("dialog")).to_contain_text("(1,1) and (1,2) both hold 5")
    student.keys("Escape")

    student.follow("#learn?size=5&step=16&quiz=1")
    student.cell((2, 2)).dblclick()
    student.button("It pops").dblclick()
    student.reload()
    student.hears("Step 18")
    student.press("Copy my score")
    student.hears("is copied")
    assert re.search("2 of 2.*self-reported", student.clipboard(), re.DOTALL)

    student.follow("#race?size=8&speed=300")
    student.press("Run")
    student.hears("tied, at step 63")
    expect(page.locator("#lanes [data-winner]").first).to_contain_text("Warnsdorff")
    student.button("Plain").click(delay=500)
    expect(page).to_have_url(re.compile(r"#learn.*size=8.*strategy=plain.*step=\d+"))


def test_a_lecture_by_keyboard_and_clicker(visit):
    teacher = visit("#learn", viewport=PROJECTOR)
    page, place = teacher.page, teacher.page.locator("#lesson-page")
    teacher.button("Lessons").press("Enter")
    teacher.button("1. The rules").press("Enter")
    teacher.keys("Space")  # This page stands still, and its search has no end in sight.
    expect(page.locator("#run-label")).to_have_text("Pause")
    expect(page.get_by_role("dialog")).to_have_count(0)
    teacher.follow("#learn?lesson=dead-end")
    page.locator("#speed").focus()
    page.locator("#speed").select_option("60")
    teacher.keys("PageDown", "o")
    teacher.hears("Right!")
    expect(place).to_have_text("2 / 4")

    teacher.press("Present")
    teacher.tap((5, 5))
    teacher.keys("ArrowRight", "PageDown", "PageUp")
    expect(place).to_have_text("3 / 4")
    expect(page.locator("button:visible, select:visible")).to_have_text(["×"])
    expect(page.locator(".view:visible")).to_have_count(1)
    assert page.locator("#lesson-text").bounding_box()["height"] > 100
    teacher.keys("Escape")
    expect(teacher.button("Step")).to_be_visible()


def test_the_code_the_tree_and_a_question_are_presented_by_keys(at):
    scene = "size=8&strategy=warnsdorff&step=5&view=code&code=problem"
    teacher = at(f"#learn?lesson=heuristic&{scene}", PROJECTOR)
    teacher.button("Present").focus()  # It vanishes, and the focus must go somewhere harmless.
    teacher.follow(f"#learn?lesson=heuristic&{scene}&present=1")
    page, place = teacher.page, teacher.page.locator("#lesson-page")
    assert unseen(page, "#score") == []
    assert "def solved" not in readable(page, ".line")
    teacher.keys("ArrowDown", "ArrowDown", "ArrowDown")
    assert "def solved" in readable(page, ".line")
    teacher.keys("PageUp")
    assert "def pruning" in readable(page, ".line")

    teacher.follow("#learn?lesson=four&page=2&present=1")
    page.locator("#tree").focus()
    teacher.keys("ArrowRight", "ArrowRight", "ArrowRight", "Enter")
    expect(page.locator("#score")).to_have_text("Step 2")

    teacher.follow("#learn?lesson=rules&page=3&present=1")
    teacher.cell((1, 4)).press("Enter")
    teacher.keys("ArrowRight")
    expect(place).to_have_text("4 / 4")
    teacher.keys("ArrowLeft")
    teacher.press("It pops")
    teacher.keys("ArrowLeft", "ArrowLeft")
    expect(place).to_have_text("1 / 4")


@pytest.fixture(scope="module")
def reader(browser, site):
    """The Italian is the longer text, and so leaves the less room."""
    with visits(browser, site) as (open_page, _):
        yield open_page("#learn", locale="it-IT", reduced_motion="reduce")


def test_what_each_page_speaks_of_is_in_view_on_a_projector_and_a_phone(reader):
    page, faults = reader.page, {}
    longest = {b.page.speaks_of: b for b in sorted(BOOK, key=lambda b: len(b.page.words))}.values()
    screens = ("0", PROJECTOR), ("1", PROJECTOR), ("0", SMALL_PHONE), ("0", ON_ITS_SIDE)
    for present, size in screens:
        page.set_viewport_size(size)
        for bookmark in longest if present == "1" else BOOK:
            # With its board named, a page stands still. An early step is laid out as a late one is.
            fields = bookmark.page.fields | bookmark.fields() | {"present": present}
            fields["step"] = str(min(int(fields.get("step", 1)), 20))
            reader.follow("#learn?" + "&".join(map("=".join, fields.items())))
            speaks_of = bookmark.page.speaks_of
            wanted = [
                "#lesson p",
                "#board",
                PARTS[speaks_of],
                *[".dock:not([hidden])"] * (present == "0"),
            ]
            if speaks_of == "code" and size is PROJECTOR and "code" not in fields:
                wanted += ["#code-step .line:first-child", "#code-step .line:last-child"]
            found = unseen(page, *wanted)
            if speaks_of == "code":
                line = LINES.get(bookmark)
                lines = readable(page, ".line" if line else ".line[aria-current]")
                found += [] if lines and (line or "") in lines else [line or "the lit line"]
            if "quiz" in fields:
                reader.keys("o")
                top = ["#stack-rows > :first-child"] * (speaks_of == "stack")
                found += unseen(page, "#board", "#status", "#quiz", "#quiz-pop", *top)
            if bookmark in longest or "quiz" in fields:
                found += page.evaluate(LAYOUT_FAULTS)
            if found:
                faults[bookmark, present, size["width"]] = found
    assert faults == {}
    reader.follow("#learn?lesson=queens")
    page.set_viewport_size(PROJECTOR)
    page.locator("#share").click()
    expect(page.locator("#share-address")).to_have_value(
        re.compile(r"\?lang=it#learn.*lesson=queens")
    )
    reader.keys("Escape")


@pytest.mark.parametrize("size", [SMALL_PHONE, ON_ITS_SIDE], ids=["upright", "on its side"])
@pytest.mark.parametrize(
    ("search", "answers"), [("problem=sudoku&step=2", "14o8o"), ("size=5&step=17", "ooo")]
)
def test_no_answer_moves_the_board_or_hides_the_dock_or_the_stack(reader, size, search, answers):
    page = reader.page
    page.set_viewport_size(size)
    page.evaluate("localStorage.clear()")
    reader.follow(f"#learn?{search}&quiz=1")
    wanted = "#board", "#status", "#quiz", "#quiz-pop", "#stack-rows > :first-child"
    places = [page.locator(name).bounding_box() for name in ("#board", "#quiz-pop")]
    for answer in answers:
        reader.keys(answer)
        assert unseen(page, *wanted) + page.evaluate(LAYOUT_FAULTS) == []
        assert [page.locator(name).bounding_box() for name in ("#board", "#quiz-pop")] == places
    expect(page.locator("#quiz-score")).to_contain_text(re.compile("[23] su [34]"))


def test_an_embedded_lesson_saves_nothing_and_leaves_the_history_alone(at):
    reader = at("#learn?lesson=rules&page=2&embed=1", SMALL_PHONE)
    page = reader.page
    expect(page.get_by_role("banner")).to_be_hidden()
    # A new entry of the history would have a new key.
    kept = "[{...localStorage}, navigation.currentEntry.key]"
    before = page.evaluate(kept)
    reader.press("Next")
    reader.tap((1, 4))
    expect(page).to_have_url(re.compile("embed=1.*page=3.*step=1"))
    assert page.evaluate(kept) == before
    reader.press("Close the lesson")  # Its question goes on as an exercise, which keeps a score.
    reader.press("Code")
    expect(page.locator("#code-step")).to_be_visible()
    assert page.evaluate(kept)[1] == before[1]


def test_a_held_key_answers_once_and_a_double_click_presses_nothing_that_has_moved_in(at):
    student = at("#learn?size=5&step=17&quiz=1", {"width": 1366, "height": 768})
    page, score = student.page, student.page.locator("#quiz-score")

    def hold(key):
        for _ in range(2):
            page.keyboard.down(key)
        page.keyboard.up(key)

    student.button("It pops").dblclick()
    hold("o")
    expect(score).to_contain_text("2 of 2")
    hold(",")
    student.hears("Step 17")

    student.press("Copy my score")
    student.button("Start again").hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    expect(score).to_contain_text("2 of 2")
    student.press("Start again")
    student.button("It pops").focus()
    hold("Enter")
    expect(score).to_contain_text("1 of 1")


@pytest.mark.parametrize(
    ("script", "claim"),
    [
        (None, "Right first time: 0 of 2.\nAttempt 1"),
        (NO_STORAGE, "Right since the page was loaded: 2 of 2.\nAttempt unknown"),
    ],
    ids=["stored", "blocked"],
)
def test_reloading_another_site_s_notes_does_not_better_a_score(visit, site, script, claim):
    link = f"{site.url}#learn?size=5&step=17&quiz=1&embed=1"
    notes = {"index.html": f'<iframe src="{link}" width="900" height="600"></iframe>'.encode()}
    with serving(notes) as host:
        page = visit(url=host.url, script=script, ready=False).page
        frame = page.frame_locator("iframe")
        for wrong in (True, False):
            frame.locator("html[data-state=ready]").wait_for(timeout=60_000)
            frame.get_by_role("button", name="Restart").click()
            for _ in range(2):
                if wrong:
                    frame.locator('[data-cell="5,5"]').click()
                frame.get_by_role("button", name="It pops").click()
            if wrong:
                expect(frame.locator("#quiz-score")).to_contain_text("0 of 2")
                page.reload()
        # Such a frame may not use the clipboard, so it shows the text instead.
        frame.get_by_role("button", name="Copy my score").click()
        expect(frame.locator("#copy-text")).to_have_value(re.compile(claim))
