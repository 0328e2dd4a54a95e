"""Uses every tab in Firefox and WebKit: `python3 build.py test other-browsers`.

Needs Firefox, geckodriver and WebKitWebDriver on the PATH, and a display for WebKit.
"""

import os
import shutil
import sys
from collections.abc import Callable
from urllib.parse import quote

from selenium import webdriver
from selenium.common import TimeoutException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

from frogpond.site.builder import site_files
from tests.truth import recorded
from tools.chromium import serving
from tools.reaching_out import CONTAINED, FORGED_A_CACHE, SOURCE, Listening

TOUR = [
    "{},{}".format(*place) for place in recorded("board-cases/expected.json")["spaces.txt"]["path"]
]
TOKENS = """return [...document.querySelectorAll("[data-token]")]
    .sort((a, b) => a.dataset.token - b.dataset.token).map((cell) => cell.dataset.cell)"""
IN_THE_EDITOR = (
    """return document.getElementById("editor").shadowRoot?.querySelector(arguments[0])"""
)
SNAPSHOT_BYTES = 'return caches.match("snapshot-en").then(async kept => (await kept?.blob())?.size)'
SOLVE = "def solve(field, stack, start):\n    field.put_token(start, 1)\n    "
CARELESS = {
    "f = lambda: f(); f()": "deep",
    "kept = [bytearray(10**8) for _ in range(99)]": "more than its 512 MB",
    "while True: print('croak' * 99)": "prints without end",
}
QUEENS_WITH_NO_UNDO = """\
n = int(input("How many queens? "))
board = [["."] * n for row in range(n)]
def safe(r, c):
\tqueens = [(i, j) for i in range(r) for j in range(n) if board[i][j] == "Q"]
\treturn all(abs(c - j) not in (0, r - i) for i, j in queens)
def place(r):
\tif r == n:
\t\treturn True
\tfor c in range(n):
\t\tif safe(r, c):
\t\t\tboard[r][c] = "Q"
\t\t\tif place(r + 1):
\t\t\t\treturn True
\treturn False
print(place(0))
"""
PASTE = """const event = new Event("paste", { bubbles: true, cancelable: true });
    event.clipboardData = { files: [], getData: () => arguments[1] };
    arguments[0].dispatchEvent(event)"""


def program(*names: str) -> str:
    return next(filter(None, map(shutil.which, names)), None) or sys.exit(f"{names[0]} is missing.")


def firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit() -> WebDriver:
    if not os.environ.get("DISPLAY"):
        sys.exit("WebKit needs a display. Put xvfb-run before the command.")
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


class Visitor:
    def __init__(self, driver: WebDriver, url: str) -> None:
        self.driver, self.url = driver, url

    def find(self, selector: str) -> WebElement:
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def in_the_editor(self, selector: str) -> WebElement:
        self.until(lambda: self.driver.execute_script(IN_THE_EDITOR, selector))
        found: WebElement = self.driver.execute_script(IN_THE_EDITOR, selector)
        return found

    def until(self, condition: Callable[[], object]) -> None:
        try:
            WebDriverWait(self.driver, 90, 0.1).until(lambda _: condition())
        except TimeoutException:
            sys.exit(f"Waited in vain. The page says: {self.find('#status').text}")

    def hears(self, text: str) -> None:
        self.until(lambda: text in self.find("#status").text)

    def open_afresh(self, fragment: str) -> None:
        self.driver.get("about:blank")
        self.driver.get(self.url + fragment)
        self.until(lambda: self.find("html").get_attribute("data-state") == "ready")

    def run(self, source: str) -> None:
        self.driver.execute_script("location.hash = arguments[0]", f"#code?code={quote(source)}")
        self.hears("came with the link")
        self.find("#code-run").click()


def play_and_share(visitor: Visitor) -> None:
    find = visitor.find
    visitor.open_afresh(f"#play?size=5&start={TOUR[0]}")
    for place in TOUR[1:]:
        find(f'[data-cell="{place}"]').click()
    visitor.hears("You won")
    find("#more").click()
    find('#more-dialog [data-value="share"]').click()
    link = str(find("#share-address").get_property("value"))
    find("#share-buttons button").click()
    visitor.until(lambda: "copied" in find("#status").text or find("#copy-text").is_displayed())
    visitor.driver.execute_script("localStorage.clear()")
    visitor.open_afresh(link[link.index("#") :])
    assert visitor.driver.execute_script(TOKENS) == TOUR


def learn_and_life(visitor: Visitor) -> None:
    visitor.open_afresh("#learn?size=6&step=5000")
    visitor.hears("Step 1,335")
    soup = recorded("life-facts.json")["soups"][0]
    visitor.open_afresh(f"#life?rule={soup['rule']}&soup=50&seed=1&generation={soup['generation']}")
    assert visitor.find("#life").get_attribute("data-population") == str(soup["population"])


def paste_a_program(visitor: Visitor) -> None:
    visitor.open_afresh("#code")
    text = visitor.in_the_editor(".cm-content")
    selecting = ActionChains(visitor.driver).click(visitor.in_the_editor(".cm-line"))
    selecting.key_down(Keys.CONTROL).send_keys("a").key_up(Keys.CONTROL).perform()
    visitor.driver.execute_script(PASTE, text, QUEENS_WITH_NO_UNDO)
    visitor.find("#code-run").click()
    visitor.hears("waiting for input")
    visitor.find("#code-answer").send_keys("4", Keys.ENTER)
    visitor.hears("line 11: the search went back, but what this line wrote in board is still there")
    assert visitor.in_the_editor(".fault").text.strip() == 'board[r][c] = "Q"'


def fix_a_solver(visitor: Visitor) -> None:
    visitor.open_afresh("#code?exercise=bug-1")
    visitor.find("#code-run").click()
    visitor.hears("Step 19, line 29: you went back from (5,2)")
    typing = ActionChains(visitor.driver).click(visitor.in_the_editor(".fault"))
    typing.send_keys(Keys.HOME, "field.remove_token(here)", Keys.ENTER).perform()
    visitor.find("#code-run").click()
    visitor.hears("A tour, in 154 steps.")
    for body, message in CARELESS.items():
        visitor.run(SOLVE + body)
        visitor.hears(message)
    visitor.run(SOLVE + "while True: pass")
    visitor.until(lambda: visitor.find("#score").text == "Step 0")
    visitor.until(visitor.find("#task button").is_displayed)
    visitor.find("#task button").click()
    visitor.hears("Stopped.")


def stay_in_the_sandbox(visitor: Visitor, home: Listening) -> None:
    elsewhere = Listening()
    home.reached_by.clear()
    with serving(elsewhere) as other:
        visitor.run(SOURCE.format(sites=[other.url, visitor.url]))
        visitor.hears(CONTAINED)
    assert not elsewhere.reached_by, elsewhere.reached_by
    assert not visitor.driver.execute_script(f"return {FORGED_A_CACHE}")
    print(f"  its own site was reached by {sorted(home.reached_by)}, and the other by nothing")


def return_from_a_snapshot(visitor: Visitor) -> None:
    """One that fails is replaced by an empty one."""
    visitor.open_afresh("#play")
    visitor.until(lambda: visitor.driver.execute_script(SNAPSHOT_BYTES))
    visitor.open_afresh("#learn?size=5&step=17")
    visitor.hears("Step 17")
    assert visitor.driver.execute_script(SNAPSHOT_BYTES)


def main() -> None:
    home = Listening(site_files())
    with serving(home) as site:
        for launch in (firefox, webkit):
            with launch() as browser:
                browser.set_window_size(1280, 900)
                visitor = Visitor(browser, site.url)
                for use in (play_and_share, learn_and_life, paste_a_program, fix_a_solver):
                    use(visitor)
                stay_in_the_sandbox(visitor, home)
                return_from_a_snapshot(visitor)
                version = browser.capabilities["browserVersion"]
                print(f"{launch.__name__} {version}: passed", flush=True)


if __name__ == "__main__":
    main()
