from playwright.sync_api import expect

from tests.browser.visitor import CLIPBOARD, PHONE
from tests.life.helpers import DATA
from tests.life_tab.test_tables import DRIFT

NO_SIMD = "WebAssembly.validate = () => false"
# The colour of a point on the canvas, as soon as it is the one wanted, or after a long wait.
COLOUR_AT = """async ([x, y, wanted]) => {
    const canvas = document.getElementById("life"), end = performance.now() + 15000;
    for (;;) {
        await new Promise(requestAnimationFrame);
        const at = [x * canvas.width, y * canvas.height, 1, 1];
        const colour = [...canvas.getContext("2d").getImageData(...at).data].slice(0, 3);
        if (String(colour) === String(wanted) || performance.now() > end) return colour;
    }
}"""
LIGHT_CELL, DARK_CELL, WATER = [0x1C, 0x55, 0xB5], [0x86, 0xBB, 0xFF], [0xDC, 0xEE, 0xEA]


def shows(visitor, **figures):
    for name, value in figures.items():
        expect(visitor.page.locator("#life")).to_have_attribute(f"data-{name}", str(value))


def uses_engine(visitor, title):
    visitor.page.click("#life-rule-chip")
    expect(visitor.page.locator("#life-engine")).to_contain_text(title)
    visitor.keys("Escape")


def on_canvas(visitor, across, down):
    box = visitor.page.locator("#life").bounding_box()
    return box["x"] + across * box["width"], box["y"] + down * box["height"]


def paints(visitor, across, down, colour):
    assert visitor.page.evaluate(COLOUR_AT, [across, down, colour]) == colour


def test_a_first_visit_fetches_life_late_then_draws_runs_resumes_and_goes_far(visit):
    visitor = visit()
    page, fetched = visitor.page, "performance.getEntries().some(e => /life.*zip/.test(e.name))"
    assert not page.evaluate(fetched)
    visitor.press("Life")
    shows(visitor, population=36)
    canvas, window = page.locator("#life").bounding_box(), page.viewport_size
    assert canvas["width"] * canvas["height"] > 0.9 * window["width"] * window["height"]
    visitor.choose("Clear")
    page.mouse.move(*on_canvas(visitor, 0.2, 0.5))
    page.mouse.down()
    page.mouse.move(*on_canvas(visitor, 0.8, 0.5))
    page.mouse.up()
    visitor.hears("Drew")
    for across in (0.21, 0.51, 0.79):
        paints(visitor, across, 0.5, LIGHT_CELL)
    page.emulate_media(color_scheme="dark")
    paints(visitor, 0.51, 0.5, DARK_CELL)
    visitor.press("Run")
    expect(page.locator("#life")).not_to_have_attribute("data-generation", "0")
    visitor.press("Pause")
    visitor.hears("Generation")
    before = page.locator("#life").evaluate("canvas => ({...canvas.dataset})")

    visitor.follow("#life?pattern=gosper-glider-gun&generation=2^30")
    shows(visitor, generation=2**30, population=178957021)
    visitor.follow("#life?rule=B3/S23:T1024,1024&soup=50&seed=1&generation=1000")
    shows(visitor, population=44152)
    uses_engine(visitor, "WebAssembly")
    visitor.follow("#life?rule=B2/S:T512,512&soup=50&generation=10^12", wait=False)
    visitor.press("Stop")
    visitor.hears("Stopped at generation")
    expect(page.locator("html")).to_have_attribute("data-state", "ready")
    visitor.follow("#life")
    shows(visitor, generation=before["generation"], population=before["population"])


def test_keys_clipboard_files_and_a_rule_table_without_simd(visit):
    visitor = visit("#life?rule=B3/S23:T20,20", script=NO_SIMD, **CLIPBOARD)
    page = visitor.page
    uses_engine(visitor, "big integers")
    page.locator("#life").focus()
    visitor.keys("Enter", "ArrowRight", "Enter", "ArrowRight", "Enter", ".")
    shows(visitor, generation=1, population=3)
    visitor.keys("Control+a", "Control+c")
    visitor.hears("Copied 3 cells")
    assert visitor.clipboard().endswith("o$o$o!\n")
    visitor.keys("Control+v")
    shows(visitor, tool="place")
    visitor.keys("t", *["ArrowDown"] * 5, "Enter")
    shows(visitor, generation=1, population=6)

    visitor.drop({"notes.txt": b"<img src=x> and other prose"})
    visitor.hears("not a Life pattern")
    visitor.choose("Open")
    with page.expect_file_chooser() as chooser:
        visitor.press("Choose a file")
    chooser.value.set_files(DATA / "life-cases" / "one-pattern.zip")
    visitor.hears("Opened “Sample”")
    visitor.choose("Identify")
    visitor.hears("spaceship with period 4 and speed c/4")
    expect(page.locator("#life-tallies")).to_contain_text("xq4_153")
    for label, start in (("Save as RLE", b"#CXRLE"), ("Save as PNG", b"\x89PNG")):
        visitor.choose("Save")
        with page.expect_download() as download:
            visitor.press(label)
        assert download.value.path().read_bytes().startswith(start)
    visitor.keys("u")
    shows(visitor, generation=1, population=6)

    visitor.follow("#life?rule=Drift&rle=B!")
    with page.expect_file_chooser() as chooser:
        visitor.press("Choose the rule file")
    file = {"name": "Drift.rule", "mimeType": "text/plain", "buffer": DRIFT.encode()}
    chooser.value.set_files(file)
    shows(visitor, population=1)
    paints(visitor, 0.5, 0.465, [255, 0, 0])
    page.click("#life-rule-chip")
    visitor.press("Edit its table")
    page.fill("#life-table", DRIFT.replace("a,0,0,0,0,0", "a,0,0,0,0,z"))
    visitor.press("Use this table")
    expect(page.locator("#life-table-problem")).to_contain_text("Line 8")
    expect(page.locator("#life-table-fault")).to_be_in_viewport()
    assert visitor.layout_faults() == {}
    page.fill("#life-table", DRIFT.replace("a,0,0,0,0,0", "a,0,0,0,0,a"))
    visitor.press("Use this table")
    visitor.hears("is in use")
    visitor.press("Step")
    shows(visitor, generation=1, population=2)


def test_on_a_phone_in_italian(visit):
    """Its words are the longer ones."""
    visitor = visit("#life?pattern=block", locale="it-IT", **PHONE | CLIPBOARD)
    page = visitor.page
    visitor.hears("Blocco")
    page.click("#life-edit")
    assert visitor.layout_faults() == {}
    paints(visitor, 0.575, 0.46, WATER)
    tools = page.context.new_cdp_session(page)
    for kind, spread in (("touchStart", 0.1), ("touchMove", 0.25), ("touchMove", 0.4)):
        fingers = [on_canvas(visitor, 0.5 + side * spread, 0.45) for side in (-1, 1)]
        points = [{"x": x, "y": y, "id": i} for i, (x, y) in enumerate(fingers)]
        tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    tools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    paints(visitor, 0.575, 0.46, LIGHT_CELL)
    shows(visitor, population=4)

    page.click("#life-rule-chip")
    page.click("#life-grid-label")
    page.select_option("#life-edges", "klein")
    page.fill("#life-width", "quaranta")
    page.click("#life-grid-dialog .primary")
    expect(page.locator("dialog[open] .problem")).to_contain_text("quaranta")
    page.fill("#life-width", "50")
    page.click("#life-grid-dialog .primary")
    visitor.hears("B3/S23:K50*,40")
    page.click("#life-b6")
    visitor.hears("B36/S23:K50*,40")
    assert visitor.layout_faults() == {}
    page.click("#life-rule-chip")
    page.touchscreen.tap(*on_canvas(visitor, 0.5, 0.55))
    shows(visitor, population=5)
    page.click("#life-tool-select")
    page.touchscreen.tap(*on_canvas(visitor, 0.5, 0.55))
    expect(page.locator("#life-selected")).to_be_visible()
    assert visitor.layout_faults() == {}
    for control in (
        "#life-selected [data-command$=copy]",
        "#life-paste",
        "#life-floating [data-value=turn]",
    ):
        page.click(control)
    page.touchscreen.tap(*on_canvas(visitor, 0.3, 0.55))
    shows(visitor, population=6)

    page.click("#life-pattern-chip")
    page.click("[data-command$=pick][data-value='3d-glider-4555']")
    shows(visitor, population=10)
    page.click("#life-edit")
    assert visitor.layout_faults() == {}
    page.click("#life-whole")
    page.locator("#life").focus()
    paints(visitor, 0.01, 0.2, WATER)
    before = visitor.pixels("life")
    visitor.keys("ArrowLeft")
    visitor.sees_redrawn("life", before)
