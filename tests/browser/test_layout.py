"""Every screen and dialog, at four sizes and in each language: nothing cut off, covered or lost.

axe-core looks at each on the way.
"""

import shutil
import subprocess
from itertools import cycle

import pytest

from frogpond.site.places import SOURCES
from tests.browser.screens import REACHED, SCREENS
from tests.browser.visitor import IN_A_WINDOW, LAYOUT_FAULTS, SIZES

# The first that belongs to the mode, even if it is in the menu.
PRESS = """selector => [...document.querySelectorAll(selector)]
    .find((control) => !control.closest("[hidden]")).click()"""
# axe measures even what is hidden, which is most of the page, so that is lifted out meanwhile.
AXE = """async () => {
    const unseen = document.querySelectorAll("dialog:not([open]), [data-for][hidden]");
    const contents = [...unseen].map((element) => [...element.childNodes]);
    unseen.forEach((element) => element.replaceChildren());
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
    unseen.forEach((element, n) => element.append(...contents[n]));
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map((n) => n.target).join(" ")}`);
}"""


@pytest.fixture(scope="session")
def axe(tmp_path_factory):
    home = tmp_path_factory.mktemp("axe")
    for file in (SOURCES / "tests/browser").glob("package*.json"):
        shutil.copy(file, home)
    subprocess.run(
        [shutil.which("npm"), "ci", "--ignore-scripts", "--silent"], cwd=home, check=True
    )
    return (home / "node_modules/axe-core/axe.min.js").read_text("utf-8")


def walk(visitor):
    """Show each screen and dialog in turn, and name it."""
    seen = set()
    for link in SCREENS:
        visitor.follow(link)
        yield link
        for dialog in visitor.dialogs(seen):
            seen.add(dialog)
            yield dialog
    for link, *controls in REACHED:
        visitor.follow(link)
        for control in controls:
            visitor.page.evaluate(PRESS, control)
        yield " ".join([link, *controls])


# axe is slow, so the two walks share the screens between them: one takes the odd, one the even.
@pytest.mark.parametrize(
    ("locale", "theme", "axe_sizes"),
    [("en-GB", "light", ("laptop", None)), ("it-IT", "dark", (None, "phone"))],
    ids=["English", "Italian"],
)
def test_everything_is_in_view_and_accessible(visit, axe, locale, theme, axe_sizes):
    script = IN_A_WINDOW + axe
    visitor = visit(locale=locale, color_scheme=theme, reduced_motion="reduce", script=script)
    page, sizes, faults = visitor.page, list(SIZES.items()), []
    for screen, axe_size in zip(walk(visitor), cycle(axe_sizes)):
        sizes.reverse()  # There and back saves a resize.
        for size, (width, height) in sizes:
            page.set_viewport_size({"width": width, "height": height})
            found = page.evaluate(LAYOUT_FAULTS) + (page.evaluate(AXE) if size == axe_size else [])
            faults += [f"{screen}, {size}: {fault}" for fault in found]
    assert "\n".join(faults) == ""


def test_a_long_proof_leaves_the_dock_in_view(visit):
    visitor = visit("#edit?size=4x12&piece=knight&start=1,1&closed=1", locale="it-IT")
    assert visitor.layout_faults() == {}
    for pond, most in ("size=4x12&start=2,1", "47 su 48"), ("size=9&start=1,2", "80 su 81"):
        visitor.follow(f"#play?{pond}&piece=knight")
        visitor.keys("h")
        visitor.hears(most)
        assert visitor.layout_faults() == {}


def test_the_audit_finds_planted_faults(at):
    page = at("#play?size=5&start=1,1").page
    for selector, style, fault in (
        ("#status-card", "translate: 0 900px", "#status-card is out of view"),
        ("#status-card", "height: 0; min-height: 0; padding: 0", "#status-card spills over"),
        ("#chip", "position: relative; z-index: 5; scale: 1 30", "is covered by #chip"),
        ("#tab-learn", "width: 12px; padding: 0", "#tab-learn has text cut off"),
        ("#sheet", "--cell: 300px", "#pond is cut off"),
    ):
        element = page.locator(selector)
        element.evaluate("(element, style) => element.style.cssText = style", style)
        faults = page.evaluate(LAYOUT_FAULTS)
        element.evaluate("element => element.style.cssText = ''")
        assert any(fault in found for found in faults)


def test_axe_finds_planted_faults(at, axe):
    page = at("#play?size=5&start=1,1").page
    page.evaluate(f"{axe}; null")
    page.locator("#rules").evaluate("rules => rules.style.color = 'silver'")
    page.locator("header img").evaluate("image => image.removeAttribute('alt')")
    faults = page.evaluate(AXE)
    page.locator("#rules").evaluate("rules => rules.style.color = ''")
    page.locator("header img").evaluate("image => image.alt = ''")
    assert [fault.partition(":")[0] for fault in faults] == ["color-contrast", "image-alt"]
