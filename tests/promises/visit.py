"""Two browser tabs on one store, and the part of the model that holds for every kind of work."""

import re
from datetime import date
from functools import cache
from typing import NamedTuple

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from frogpond.drawing.sheet import Tap
from frogpond.shell import Shell
from tests.fakes import FakePlatform, FakeStore, settle

FIRST_DAY = date(2027, 3, 15)
# Where a visitor who comes back with no link finds their last work.
BARE_ADDRESSES = {
    "play": "",
    "edit": "#edit",
    "life": "#life",
    "code": "#code",
    "teach": "#teach?page=code",
}


class Work(NamedTuple):
    mode: str
    subject: object
    content: object

    def is_part_of(self, other):
        """A game may have gone further, and a class may have more rows."""
        if self[:2] != other[:2]:
            return False
        if self.mode == "play":
            return self.content == other.content[: len(self.content)]
        return self.content <= other.content if self.mode == "teach" else self == other


def words(node):
    return node.content if isinstance(node.content, str) else " ".join(map(words, node.content))


class Device(FakePlatform):
    # The seconds that each look at the clock loses, on a slow one.
    lag = 0

    def clock(self):
        self.time += self.lag
        return super().clock()

    def copy(self, text, done):
        self.clipboard, self.announced = text, done


class Tab:
    """What a visitor can do and see. It knows nothing of a mode's insides."""

    def __init__(self, store, today=FIRST_DAY, address=""):
        self.platform = Device(store)
        self.platform.date = today
        self.load(address)

    def load(self, address):
        self.shell = Shell(self.platform, address)
        self.wait()

    def wait(self):
        """Until the page is at rest. What it shows is then read once, which saves much time."""
        self._widgets = cache(settle(self.shell).widgets)

    def leave(self):
        self.shell.mode.pause()

    def follow(self, address):
        self.shell.follow(address)
        self.wait()
        assert not self.shell.refusal

    def begin(self, command, *values, **fields):
        assert self.shell.find(command), f"there is no command {command}"
        self.shell.run(command, *values, **fields)

    def do(self, command, *values, **fields):
        self.begin(command, *values, **fields)
        self.wait()

    def enter(self, mode):
        if self.mode != mode and mode != "edit":
            self.do("tab", mode)
        if self.mode != mode:
            self.follow(f"#{mode}")

    def tap(self, place):
        self.do("tap", Tap((place[0] - 1) * self.sheet.columns + place[1] - 1))

    @property
    def mode(self):
        return self.shell.link().mode

    @property
    def fields(self):
        return self.shell.link().fields

    @property
    def status(self):
        return self.text("status")

    def widget(self, name, dialog=""):
        return self._widgets(dialog).get(name, {"hidden": ""})

    def shows(self, name):
        widget = self.widget(name)
        return widget.get("hidden") is None and not widget.get("aria-disabled")

    def rows(self, name, dialog=""):
        return self.widget(name, dialog).get("children", ())

    def text(self, name, dialog=""):
        widget = self.widget(name, dialog)
        return widget.get("text") or " ".join(map(words, widget.get("children", ()))).strip()

    @property
    def sheet(self):
        return self.shell.view.sheet(self.shell.mode)

    @property
    def board(self):
        """Its pads, and those with tokens in order."""
        sheet, pads, tokens = self.sheet, set(), {}
        for cell in range(sheet.rows * sheet.columns):
            place = cell // sheet.columns + 1, cell % sheet.columns + 1
            token, spoken = sheet.cells.get(cell, (0, ""))
            if "open water" not in spoken:
                pads.add(place)
            if token:
                tokens[token] = place
        return frozenset(pads), tuple(place for _, place in sorted(tokens.items()))

    @property
    def work(self):
        mode, fields = self.mode, self.fields
        if mode == "play":
            return Work(mode, *self.board)
        if mode == "edit":
            return Work(mode, fields["size"], fields.get("holes"))
        if mode == "life":
            is_empty = self.text("life-population") == "0" and not self.shows("life-reset")
            return Work(mode, None, None if is_empty else fields.get("p"))
        if mode == "code":
            return Work(mode, self.widget("exercise")["value"], self.platform.fake_editor.text)
        if mode == "teach":
            marks = (tuple(map(words, row.content[:2])) for row in self.rows("teach-mark-rows"))
            return Work(mode, None, frozenset(mark for mark in marks if len(mark) == 2))
        return Work(mode, None, None)

    @property
    def screen(self):
        """The work, and for Life how far it has run."""
        if self.mode != "life":
            return (self.work,)
        return self.work, self.text("life-generation"), self.shows("life-reset")

    @property
    def shelf(self):
        return [item.id for item in self.shell.context.shelf.items()]


class Visit(RuleBasedStateMachine):
    home = ""

    def __init__(self):
        super().__init__()
        self.store, self.today = FakeStore(), FIRST_DAY
        self.tab, self.other_tab = (Tab(self.store, address=self.home) for _ in range(2))
        # The visitor's work, which the shelf must hold.
        self.owed, self.named = set(), set()
        # Pairs of a piece of work and what a small change made of it.
        self.amendments = set()
        # For each mode, what last came on screen in either tab; and what each tab shows.
        self.latest, self.showing = {}, {}
        self.addresses = [self.home]

    def made(self):
        """What is on screen is new work, and the work before it is still owed."""
        if (work := self.tab.work).content:
            self.owed.add(work)

    def amended(self, before):
        """What is on screen may take the place of what it was."""
        if before != self.tab.work:
            self.owed.discard(before)
            self.amendments.add((before, self.tab.work))
            self.made()

    def undo(self):
        before = self.tab.work
        self.tab.do("undo")
        if before != self.tab.work:
            self.owed.discard(before)
        if (self.tab.work, before) in self.amendments:
            self.made()

    def should_come_back(self, screen):
        work = screen[0]
        # An address with no jumps in it asks for the pond, and opens the game that is under way.
        is_begun = work.mode != "play" or len(work.content) > 1
        return is_begun and work in self.owed

    @rule()
    def switch_tabs(self):
        self.tab, self.other_tab = self.other_tab, self.tab
        self.tab.wait()

    @rule()
    def reload(self):
        tab = self.tab
        before = tab.screen
        tab.leave()
        tab.load(str(tab.shell.link()))
        if self.should_come_back(before) and self.latest.get(tab.mode) == before:
            assert tab.screen == before, "a reload shows other work"

    @rule()
    def restart_at_the_bare_address(self):
        tab, mode = self.tab, self.tab.mode
        is_latest = self.latest.get(mode) == (before := tab.screen)
        tab.leave()
        tab.load(BARE_ADDRESSES.get(mode, self.home))
        if mode in BARE_ADDRESSES and is_latest and self.should_come_back(before):
            assert tab.screen == before, "a restart shows other work"

    @rule(back=st.integers(1, 4))
    def open_an_earlier_address(self, back):
        """By the Back button, or from the other tab."""
        self.tab.follow(self.addresses[-back:][0])

    @precondition(lambda self: self.tab.shelf)
    @rule(place=st.integers(0, 3))
    def open_from_the_shelf(self, place):
        shelf = self.tab.shelf
        self.tab.do("open_item", shelf[place % len(shelf)])
        assert not self.tab.shell.refusal

    @precondition(lambda self: self.tab.shelf)
    @rule()
    def name_the_newest_work(self):
        self.tab.do("shelf.start_renaming", self.tab.shelf[0])
        self.tab.do("shelf.rename", "Mine")
        assert not self.tab.shell.refusal
        self.named.add(next(self.work_on_the_shelf()))

    @invariant()
    def note_what_is_on_screen(self):
        """Work that is opened once more counts as coming on screen."""
        screen, opening = self.tab.screen, self.tab.shell.mode
        if self.showing.get(self.tab) != (screen, opening):
            self.showing[self.tab], self.latest[self.tab.mode] = (screen, opening), screen
            self.addresses.append(str(self.tab.shell.link()))

    @invariant()
    def one_of_a_thing_is_singular(self):
        assert not re.search(r"(?<![\d,])1 (pad|jump|hint|hole|cell)s\b", self.tab.status)

    def work_on_the_shelf(self):
        reader = Tab(FakeStore(self.store), self.today, "#teach")
        for item in reader.shelf:
            reader.do("open_item", item)
            while reader.mode == "play" and reader.shows("redo"):
                reader.do("redo")
            yield reader.work

    def teardown(self):
        kept = list(self.work_on_the_shelf())
        lost = [work for work in self.owed if not any(map(work.is_part_of, kept))]
        assert not lost, "work is not on the shelf"
