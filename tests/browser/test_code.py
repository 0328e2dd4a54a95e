import time
from urllib.parse import quote

from playwright.sync_api import expect

from frogpond.tabs.code.exercises import FREE, first_text
from tests.browser.visitor import PHONE
from tests.code.helpers import DATA, program
from tests.code.test_logs import log_of
from tools.chromium import serving, wait_ready
from tools.reaching_out import CONTAINED, FORGED_A_CACHE, SOURCE, Listening

SOLVE = "def solve(field, stack, start):\n    field.put_token(start, 1)\n    "
CARELESS = {
    "while True: print('croak' * 99)": "prints without end",
    "f = lambda: f(); f()": "deeper without end",
    "kept = [bytearray(10**8) for _ in range(99)]": "more than its 512 MB",
    "import js, pyodide.ffi as f\n    while 1: js.postMessage(f.to_js(b'[]'))": "sent more",
    "import functools; f = functools.cache(lambda n: f(n + 1)); f(0)": "deep",
}
BOOT_MILLISECONDS = 120_000
KEPT = """async () => (await Promise.all((await caches.keys()).map(
    async (name) => (await caches.open(name)).keys()))).flat().map((request) => request.url)"""


def editor(coder):
    return coder.page.get_by_role("textbox", name="Your code")


def hears_in_the_end(coder, text):
    """Of a run, which may first have to start a whole Python."""
    expect(coder.status).to_contain_text(text, timeout=BOOT_MILLISECONDS)


def write(coder, source):
    editor(coder).click()
    coder.keys("Control+a")
    coder.page.keyboard.insert_text(source)


def run(coder, source, expected):
    write(coder, source)
    coder.keys("Control+Enter")
    hears_in_the_end(coder, expected)


def test_a_bug_is_found_shown_and_fixed_by_keyboard(at):
    coder = at("#code?exercise=bug-1")
    page = coder.page
    coder.press("Run")
    hears_in_the_end(
        coder, "Step 19, line 29: you went back from (5,2), but its token is still there."
    )
    expect(page.locator(".cm-line.fault")).to_have_text("    return False")
    assert coder.path()[-1] == (5, 2)
    assert coder.layout_faults() == {}
    coder.keys("ArrowLeft")
    expect(page.locator(".cm-line.lit")).to_contain_text("remove_token")
    expect(page.locator("#run-variables")).to_contain_text("(2,2)")

    page.locator(".cm-line", has_text="return True").last.click()
    coder.keys("End", "Enter", "Shift+Tab")
    page.keyboard.type("field.remove_token(here)")
    coder.keys("Shift+Tab", "Shift+Tab", "Tab")
    assert "\n    field.remove_token(here)\n    return False" in editor(coder).inner_text()
    coder.keys("Control+Enter")
    hears_in_the_end(coder, "A tour, in 154 steps.")
    coder.keys("Escape", "Tab")
    expect(editor(coder)).not_to_be_focused()

    before = editor(coder).inner_text()
    editor(coder).click()
    page.keyboard.insert_text("oops")
    coder.keys("Control+z")
    log = "\n".join(f"10:02:11 INFO {line}" for line in log_of().splitlines())
    for enter in coder.paste, lambda text: write(coder, text):
        enter(log)
        expect(page.locator(".cm-line.lit")).to_have_text(log.splitlines()[-1])
        coder.hears("A tour, in 154 steps.")
        coder.press("Close the log")
        expect(editor(coder)).to_have_text(before, use_inner_text=True)


def test_code_reaches_nothing_and_careless_code_leaves_the_page_alive(visit, files):
    home, elsewhere, errors = Listening(files), Listening(), []
    with serving(home) as site, serving(elsewhere) as other:
        source = SOURCE.format(sites=[other.url, site.url])
        # The console is not watched: the browser reports each refusal there.
        coder = visit(f"#code?code={quote(source)}", url=site.url, ready=False)
        coder.page.on("pageerror", errors.append)
        wait_ready(coder.page)
        expect(editor(coder)).to_contain_text("import js")
        coder.hears("came with the link")
        assert home.reached_by == set()

        write(coder, SOLVE + "while True: sum(range(1000))")
        coder.keys("Control+Enter")
        expect(coder.page.locator("#score")).to_have_text("Step 0", timeout=BOOT_MILLISECONDS)
        coder.press("Stop")
        coder.hears("Stopped.")
        # Not in the first worker, which makes the snapshot: Pyodide hides the globals from that.
        run(coder, source, CONTAINED)
        for body, message in CARELESS.items():
            run(coder, SOLVE + body, message)
    expect(editor(coder)).to_contain_text("functools")
    assert not coder.page.evaluate(FORGED_A_CACHE)
    # The site's own files may be asked for, which shows that the attempts were real.
    assert home.reached_by >= {"fetch", "xhr"}
    assert (elsewhere.reached_by, errors) == (set(), [])


def test_where_the_policy_does_not_bind_the_worker_nothing_is_run(visit, files):
    lax = files["index.html"].replace(b"connect-src 'self'", b"connect-src 'self' data:")
    with serving(files | {"index.html": lax}) as site:
        coder = visit("#code", url=site.url)
        coder.press("Run")
        hears_in_the_end(coder, "cannot keep code apart from the page")


def test_it_is_fetched_only_when_wanted_and_then_works_offline_on_a_phone(visit, files):
    on_demand = {name for name in files if "on-demand" in name}
    with serving(files) as site:
        coder = visit(url=site.url, service_workers="allow", **PHONE)
        page = coder.page

        def kept():
            return on_demand & {url.removeprefix(site.url) for url in page.evaluate(KEPT)}

        page.wait_for_function("() => navigator.serviceWorker.controller")
        assert kept() == set()
        coder.press("Code")
        expect(editor(coder)).to_be_visible()
        write(coder, first_text(FREE) + "# mine")
        assert coder.layout_faults() == {}
        deadline = time.monotonic() + BOOT_MILLISECONDS / 1000
        while kept() != on_demand:
            assert time.monotonic() < deadline
            page.wait_for_timeout(100)
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    coder.reload()
    coder.press("Run")
    hears_in_the_end(coder, "A tour, in 154 steps.")
    coder.press("Edit")
    editor(coder).press("Control+End")
    expect(editor(coder)).to_contain_text("# mine")


def test_any_program_is_asked_its_input_and_drawn_and_a_saved_run_opens(at):
    coder = at("#code?exercise=program")
    asking = program("queens-all").replace("Board(6)", "Board(int(input('Side? ')))")
    run(coder, asking, "waiting for input")
    expect(coder.page.get_by_role("textbox", name="Side?")).to_be_focused()
    assert coder.layout_faults() == {}
    coder.page.get_by_role("textbox", name="Side?").fill("4")
    coder.keys("Enter")
    hears_in_the_end(coder, "in 32 steps")
    coder.press("Go to the deepest step")
    expect(coder.page.get_by_role("gridcell", name="[3] is 2, just written")).to_be_visible()
    assert coder.layout_faults() == {}

    coder.press("Play")
    coder.drop({"maze.run": (DATA / "maze.frogrun").read_bytes()})
    coder.hears("in 19 steps")
    expect(coder.page.locator(".cm-line.lit")).to_contain_text("route.append")
    coder.page.get_by_label("The variable that is watched").select_option("visited")
    expect(coder.page.get_by_role("gridcell", name="(4,4) is in visited")).to_be_visible()
    coder.press("Close the run")
    expect(editor(coder)).to_contain_text("class Board")
