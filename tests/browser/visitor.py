"""What a person does on the page, and what they can see there."""

from pathlib import Path

from playwright.sync_api import expect

from tools.chromium import wait_ready

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "device_scale_factor": 3}
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
SIZES = {
    "phone": (360, 640),
    "phone on its side": (740, 360),
    "laptop": (1280, 720),
    "laptop at 200%": (640, 360),
}
# Presenting would take the whole screen, and such a window cannot be resized.
IN_A_WINDOW = "Element.prototype.requestFullscreen = async () => {};"
LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text("utf-8")


class Visitor:
    def __init__(self, page):
        self.page = page
        self.status = page.get_by_role("status")

    def cell(self, place):
        return self.page.locator('[data-cell="{},{}"]'.format(*place))

    def tap(self, *places):
        for place in places:
            self.cell(place).click()

    def button(self, name, exact=True):
        return self.page.get_by_role("button", name=name, exact=exact).last

    def press(self, name, exact=True):
        self.button(name, exact).click()

    def choose(self, name, exact=True):
        """From the More menu."""
        self.page.locator("#more").click()
        self.page.get_by_role("dialog").get_by_role("button", name=name, exact=exact).click()

    def dialogs(self, seen):
        """Open in turn each dialog that this screen leads to, but for those that are in `seen`."""
        openers = "[data-command=dialog]:not([hidden], [hidden] *)"
        for name in self.page.eval_on_selector_all(openers, "all => all.map(b => b.dataset.value)"):
            if name not in seen:
                self.page.eval_on_selector(f"{openers}[data-value={name}]", "b => b.click()")
                yield name
                self.keys("Escape")

    def layout_faults(self):
        """What is cut off, covered or out of view, at each size where anything is."""
        usual, faults = self.page.viewport_size, {}
        for name, (width, height) in SIZES.items():
            self.page.set_viewport_size({"width": width, "height": height})
            faults[name] = self.page.evaluate(LAYOUT_FAULTS)
        self.page.set_viewport_size(usual)
        return {name: found for name, found in faults.items() if found}

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def follow(self, fragment, wait=True):
        self.page.evaluate(
            """fragment => new Promise(done => {
                addEventListener("hashchange", () => setTimeout(done), { once: true });
                if (location.hash === fragment) history.replaceState(null, "", "#");
                location.hash = fragment;
            })""",
            fragment,
        )
        if wait:
            wait_ready(self.page)

    def reload(self):
        self.page.reload()
        wait_ready(self.page)

    def path(self):
        tokens = self.page.eval_on_selector_all(
            "[data-token]", "cells => cells.map(c => [+c.dataset.token, c.dataset.cell])"
        )
        assert sorted(token for token, _ in tokens) == list(range(1, len(tokens) + 1))
        return [tuple(map(int, place.split(","))) for _, place in sorted(tokens)]

    def hears(self, text):
        expect(self.status).to_contain_text(text)

    def clipboard(self):
        return self.page.evaluate("navigator.clipboard.readText()")

    def paste(self, text):
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.keys("Control+v")

    def drop(self, files):
        self.page.evaluate(
            """files => {
                const dataTransfer = new DataTransfer();
                for (const [name, bytes] of files)
                    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
                const options = { dataTransfer, bubbles: true, cancelable: true };
                document.body.dispatchEvent(new DragEvent("drop", options));
            }""",
            [[name, list(data)] for name, data in files.items()],
        )

    def pixels(self, canvas="board"):
        return self.page.evaluate("id => document.getElementById(id).toDataURL()", canvas)

    def sees_redrawn(self, canvas, before):
        differs = "([id, before]) => document.getElementById(id).toDataURL() !== before"
        self.page.wait_for_function(differs, arg=[canvas, before])
