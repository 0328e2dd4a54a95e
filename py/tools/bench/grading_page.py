"""The same class of 120 in the page, in Chromium."""

from frogpond.site.builder import site_files
from tools.bench.figures import percentile, report, timed
from tools.bench.grading import STUDENTS, class_zip, report_marks
from tools.chromium import FRAME_TIMES, chromium, serving, wait_ready


def run() -> None:
    with chromium() as browser, serving(site_files()) as site:
        page = browser.new_page()
        page.goto(f"{site.url}#teach?page=code")
        wait_ready(page)
        page.set_input_files(
            "#teach-code-files",
            {"name": "class.zip", "mimeType": "application/zip", "buffer": class_zip()},
        )

        def grade() -> list[float]:
            page.click("#teach-grade")
            frames: list[float] = page.evaluate(FRAME_TIMES, 600)
            page.get_by_role("status").get_by_text("Graded.").wait_for(timeout=900_000)
            return frames

        seconds, frames = timed(grade)
        report(f"{STUDENTS} submissions", seconds, "s", at_most=75)
        report("A frame while it grades, 99th percentile", percentile(frames, 0.99), "ms")
        report("The longest frame", max(frames), "ms")
        report_marks(page.locator("#teach-mark-rows td:text-is('100%')").count())
