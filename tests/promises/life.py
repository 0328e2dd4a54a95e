"""Drawing, running and identifying Life patterns."""

from hypothesis import strategies as st
from hypothesis.stateful import invariant, precondition, rule

from frogpond.ui.viewport import Pointer
from tests.promises.visit import Visit

GLIDER = "#life?rle=bo$2bo$3o!"
BLOCK_AND_BLINKER = "#life?rle=2o5b3o$2o!"
PIXELS = st.sampled_from([0, 40, -200])


class Living(Visit):
    home = BLOCK_AND_BLINKER

    def __init__(self):
        super().__init__()
        # The pattern that each tab last identified.
        self.identified = {}
        # Patterns that are only a touch in mid-run. Unless it is named, the next may replace one.
        self.passing_touches = set()

    def is_in_life(self):
        return self.tab.mode == "life"

    def edited(self, before, has_run):
        if not has_run or before in self.passing_touches - self.named:
            self.amended(before)
        elif self.tab.work != before:
            self.made()
        if has_run:
            self.passing_touches.add(self.tab.work)

    @rule(address=st.sampled_from([GLIDER, BLOCK_AND_BLINKER]))
    def open_a_friends_pattern(self, address):
        self.tab.follow(address)

    @rule(x=PIXELS, y=PIXELS, runs_first=st.booleans(), undoes=st.booleans())
    def touch_a_cell(self, x, y, runs_first, undoes):
        tab = self.tab
        tab.enter("life")
        if runs_first:
            tab.do("simulation.step")
        before, has_run = tab.work, tab.shows("life-reset")
        tab.do("tools.use", "draw")
        tab.do("press", Pointer(x, y))
        tab.do("release", Pointer(x, y))
        self.edited(before, has_run)
        if undoes:
            self.undo()

    @precondition(is_in_life)
    @rule(command=st.sampled_from(["simulation.step", "simulation.reset", "clear"]))
    def press_in_life(self, command):
        self.tab.do(command)

    @precondition(is_in_life)
    @rule()
    def shrink_the_grid(self):
        tab = self.tab
        before, has_run, cells = tab.work, tab.shows("life-reset"), tab.text("life-population")
        tab.do("settings.set_grid", edges="wrapped", width="4", height="4")
        assert not tab.shell.refusal
        if tab.text("life-population") == cells:
            self.edited(before, has_run)

    @precondition(is_in_life)
    @rule()
    def cut_everything(self):
        if self.tab.text("life-population") != "0":
            self.owed.discard(self.tab.work)
            self.tab.do("selection.everything")
            self.tab.do("selection.cut")
            assert "Copied" not in self.tab.platform.announced + self.tab.status

    @precondition(is_in_life)
    @rule()
    def undo_in_life(self):
        self.undo()

    @precondition(lambda self: self.is_in_life() and self.tab.shows("life-redo"))
    @rule()
    def redo_in_life(self):
        self.owed.discard(self.tab.work)
        self.tab.do("redo")

    @rule()
    def identify_a_friends_pattern(self):
        self.tab.follow(BLOCK_AND_BLINKER)
        self.tab.do("identifier.identify")
        assert self.tab.shows("life-census-drawer")
        self.identified[self.tab] = self.tab.work

    @rule()
    def share_a_link_that_is_still_opening(self):
        tab = self.tab
        tab.platform.lag = 0.05
        tab.shell.follow(f"{GLIDER}&generation=12")
        assert tab.shell.busy
        while tab.shell.busy:
            tab.begin("share_link")
            assert "generation=12" in tab.platform.clipboard, "the link has another generation"
            tab.shell.work(0)
        tab.platform.lag = 0
        tab.wait()

    @invariant()
    def the_census_is_of_the_pattern_on_screen(self):
        if self.is_in_life() and self.tab.shows("life-census-drawer"):
            assert self.identified[self.tab] == self.tab.work, "the census is of another pattern"
