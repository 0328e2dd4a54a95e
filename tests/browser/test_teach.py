"""The teachers' page, with real workers."""

from playwright.sync_api import expect

from tests.submissions import PLAIN, searching, zipped
from tests.truth import DATA


def test_a_class_is_graded_and_its_grids_are_checked(visit):
    visitor = visit()
    page = visitor.page
    visitor.press("For teachers")
    expect(page.get_by_role("heading", name="A lecture in 90 minutes")).to_be_visible()
    students = {"ann": PLAIN, "<b>bo": searching("input()")}
    visitor.drop({"class.zip": zipped({f"{name}/a.py": code for name, code in students.items()})})
    visitor.press("Grade 2 submissions")
    expect(visitor.status).to_contain_text("Graded", timeout=120_000)
    visitor.press("Score", exact=False)
    rows = page.locator("#teach-mark-rows tr")
    expect(rows).to_contain_text(["<b>bo", "ann100%"])
    visitor.press("<b>bo")
    expect(page.locator("#teach-student")).to_contain_text("answer input()")
    assert visitor.layout_faults() == {}
    page.get_by_role("button", name="Watch the failed run").first.click()
    expect(page.locator("html")).to_have_attribute("data-mode", "code")
    visitor.press("Back to the class")
    expect(page.get_by_role("heading", name="<b>bo")).to_be_visible()
    visitor.press("Back to the class", exact=False)
    expect(visitor.button("<b>bo")).to_be_focused()
    assert visitor.layout_faults() == {}
    with page.expect_download() as download:
        visitor.press("Download the CSV")
    assert '"ann",100,' in download.value.path().read_text("utf-8-sig")

    page.reload()
    expect(rows).to_contain_text(["<b>bo", "ann100%"], timeout=60_000)
    visitor.drop({"late.py": "pass"})
    expect(page.get_by_role("button", name="Grade one submission")).to_be_visible()
    expect(rows).to_have_count(2)

    visitor.press("Check grids")
    names = ("spaces.txt", "bad-jump.txt")
    visitor.drop({name: (DATA / "board-cases" / name).read_bytes() for name in names})
    visitor.press("bad-jump.txt")
    expect(page.locator("[data-token]")).to_have_count(6)
    page.go_back()
    expect(page.locator("#teach-grid-rows tr")).to_have_count(2)
