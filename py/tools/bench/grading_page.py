"""The same class of 120 in the page, in Chromium."""

from frogpond.site.builder import site_files
from tools.bench.figures import percentile, report, timed
from tools.bench.grading import STUDENTS, class_zip, report_marks
from tools.chromium import chromium, serving, wait_ready

FRAMES_UNTIL_GRADED = """() => new Promise((done) => {
    const times = [], status = document.getElementById("status");
    const note = (now) => times.push(now) && status.textContent.includes("Graded.")
        ? done(times.slice(1).map((time, n) => time - times[n]))
        : requestAnimationFrame(note);
    requestAnimationFrame(note);
})"""


def run() -> None:
    with chromium() as browser, serving(site_files()) as site:
        page = browser.new_page()
        page.goto(f"{site.url}#teach?page=code")
        wait_ready(page)
        page.set_input_files(
            "#teach-code-files",
            {"name": "class.zip", "mimeType": "application/zip", "buffer": class_zip()},
        )

        page.click("#teach-grade")
        seconds, frames = timed(lambda: page.evaluate(FRAMES_UNTIL_GRADED))
        report(f"{STUDENTS} submissions", seconds, "s", at_most=75)
        report("A frame while it grades, 99th percentile", percentile(frames, 0.99), "ms")
        report("The longest frame", max(frames), "ms")
        report_marks(page.locator("#teach-mark-rows td:text-is('100%')").count())
