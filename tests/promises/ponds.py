"""Playing ponds and painting them."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cache

from hypothesis import strategies as st
from hypothesis.stateful import invariant, precondition, rule

from tests.fakes import FakeStore
from tests.promises.visit import Tab, Visit, words
from tests.truth import all_tours, is_jump

PUZZLES = ["#play?puzzle=2", "#play?puzzle=3"]
DAY = timedelta(1)
SIGNS = ["", "✓", "★"]


@cache
def tour_of(pads, start):
    """Of a set pond, which has only one."""
    (tour,) = all_tours([start], set(pads))
    return tuple(tour)


@cache
def friends_win(address):
    friend = Tab(FakeStore(), address=address)
    pads, (start,) = friend.board
    for place in tour_of(pads, start)[1:]:
        friend.tap(place)
    return str(friend.shell.link())


@dataclass
class Pond:
    """What the player has done on a pond, in any tab and under any name."""

    tapped: set = field(default_factory=set)
    helped: bool = False
    # Nothing at all has happened here but right jumps.
    spotless: bool = True
    # The sign of the result is between these, as places in SIGNS.
    at_least: int = 0
    at_most: int = 0


class Playing(Visit):
    home = PUZZLES[0]

    def __init__(self):
        super().__init__()
        self.ponds = defaultdict(Pond)
        # The pads of each set pond that has been opened, by a key such as "puzzle-2".
        self.set_ponds = {}
        self.sure_streak_days, self.possible_streak_days = set(), set()
        self.note_the_pond()

    def is_playing(self):
        return self.tab.mode == "play"

    def is_under_way(self):
        return self.is_playing() and len(self.tab.board[1]) < len(self.tab.board[0])

    def is_on_a_set_pond(self):
        pads, path = self.tab.board if self.is_playing() else (None, ())
        return bool(path) and pads in self.set_ponds.values()

    @property
    def key(self):
        fields = self.tab.fields
        return next(
            (f"{kind}-{fields[kind]}" for kind in ("puzzle", "daily") if kind in fields), ""
        )

    @property
    def pond(self):
        return self.ponds[self.tab.board[0]]

    def note_the_pond(self):
        if self.is_playing() and self.key:
            self.set_ponds[self.key] = self.tab.board[0]

    def see_help(self):
        self.pond.helped, self.pond.spotless = True, False

    def jump(self, *places):
        before = self.tab.work
        for place in places:
            self.tab.tap(place)
        pads, path = self.tab.board
        assert path == before.content + places
        self.pond.tapped |= set(places)
        self.amended(before)
        if len(path) == len(pads) and self.key:
            self.win(self.pond, pads)

    def win(self, pond, pads):
        if 2 * len(pond.tapped) < len(pads) - 1:
            assert not self.tab.status.startswith("Solved"), "solved with a few taps"
            return
        has_a_star = pond.at_most == SIGNS.index("★")
        assert has_a_star or not (pond.helped and "★" in self.tab.status), "a star in spite of help"
        pond.at_most = max(pond.at_most, SIGNS.index("✓" if pond.helped else "★"))
        if pond.spotless:
            pond.at_least = SIGNS.index("★")
        if day := self.tab.fields.get("daily"):
            if str(self.today - DAY) <= day:
                self.possible_streak_days.add(day)
            if str(self.today) <= day and pond.spotless:
                self.sure_streak_days.add(day)

    @rule()
    def sleep_until_tomorrow(self):
        self.today += DAY
        self.tab.platform.date = self.other_tab.platform.date = self.today
        self.tab.wait()

    @rule(address=st.sampled_from(PUZZLES), solves=st.booleans())
    def open_a_puzzle(self, address, solves):
        self.tab.follow(address)
        self.note_the_pond()
        if solves:
            self.solve_the_rest()

    @rule(days_ahead=st.sampled_from([0, 1]), solves=st.booleans())
    def open_a_daily_pond(self, days_ahead, solves):
        """Tomorrow's comes from a friend in a time zone ahead."""
        self.open_a_puzzle(f"#play?daily={self.today + days_ahead * DAY}", solves)

    @rule()
    def open_a_plain_board(self):
        self.tab.follow("#play?size=5&start=1,1")

    @rule(address=st.sampled_from(PUZZLES))
    def open_a_friends_win(self, address):
        own = self.tab.work
        is_unfinished = own.mode == "play" and 1 < len(own.content) < len(own.subject)
        is_own = is_unfinished and own in self.owed and self.latest.get("play") == (own,)
        self.tab.follow(friends_win(address))
        self.note_the_pond()
        if is_own and self.tab.work not in self.owed:
            assert self.tab.shows("resume"), "no way back"
        self.see_help()

    @precondition(is_under_way)
    @rule(choice=st.integers(0, 2))
    def jump_somewhere(self, choice):
        pads, path = self.tab.board
        if legal := [p for p in sorted(pads - set(path)) if not path or is_jump(path[-1], p)]:
            self.pond.spotless = False
            self.jump(legal[choice % len(legal)])

    @precondition(is_on_a_set_pond)
    @rule()
    def solve_the_rest(self):
        pads, path = self.tab.board
        tour = tour_of(pads, path[0])
        if path == tour[: len(path)] != tour:
            self.jump(*tour[len(path) :])

    @precondition(is_playing)
    @rule()
    def take_a_jump_back(self):
        self.pond.spotless = False
        self.undo()

    @precondition(is_playing)
    @rule()
    def restart_the_game(self):
        pads, path = self.tab.board
        self.pond.spotless = False
        # A set pond's dead ends are not all kept.
        if self.key and len(path) < len(pads):
            self.owed.discard(self.tab.work)
        self.tab.do("restart")

    @precondition(is_under_way)
    @rule(question=st.sampled_from(["hint", "finish"]), undoes=st.booleans())
    def ask_the_solver(self, question, undoes):
        before = self.tab.work
        self.tab.do(f"coach.{question}")
        self.pond.spotless = False
        if self.tab.work != before or "star" in self.tab.status:
            self.see_help()
        self.amended(before)
        if undoes:
            self.undo()

    @precondition(lambda self: self.is_on_a_set_pond() and self.is_under_way())
    @rule(takes_over=st.booleans())
    def watch_the_solver_and_come_back(self, takes_over):
        self.see_help()
        self.tab.begin("watch")
        self.tab.do("stop")
        self.tab.do("step_forward")
        self.tab.do("take_over") if takes_over else self.tab.do("tab", "play")

    @rule(back=st.integers(1, 4))
    def open_an_earlier_address(self, back):
        super().open_an_earlier_address(back)
        if self.is_playing():  # Its jumps may now count as a link's.
            self.pond.spotless = False

    @precondition(is_on_a_set_pond)
    @rule()
    def make_a_pond_of_it_and_play_that(self):
        self.tab.do("edit")
        self.tab.do("play")
        self.pond.spotless = False

    @invariant()
    def results_are_earned(self):
        if not self.is_playing():
            return
        tiles = [
            tile for part in self.tab.rows("puzzle-list", "puzzles") for tile in tiles_in(part)
        ]
        for tile in [*tiles, *self.tab.rows("calendar", "daily")]:
            if pads := self.set_ponds.get(dict(tile.attributes).get("data-value")):
                pond, sign = self.ponds[pads], SIGNS.index(words(tile.content[-1]))
                assert sign <= pond.at_most, "a result is better than what was done"
                assert sign >= pond.at_least, "a result is missing"

    @invariant()
    def the_personal_best_is_earned(self):
        best = self.is_playing() and re.search(r"Your best on this board: (\d+)", self.tab.status)
        if best:
            assert int(best[1]) <= len(self.pond.tapped) + 1, "a best is better than what was done"

    @invariant()
    def the_streak_is_right(self):
        if self.is_playing():
            streak = int(re.search(r"Streak (\d+)", self.tab.text("daily-figures", "daily"))[1])
            assert streak >= self.streak_of(self.sure_streak_days), "the streak is broken"
            assert streak <= self.streak_of(self.possible_streak_days), "the streak is too long"

    def streak_of(self, days):
        last, length = self.today if str(self.today) in days else self.today - DAY, 0
        while str(last - length * DAY) in days:
            length += 1
        return length

    @invariant()
    def the_card_is_true(self):
        if not self.is_playing():
            return
        if "Next pond in" in self.tab.text("next-pond") + self.tab.text("daily-note"):
            todays = self.ponds[self.set_ponds.get(f"daily-{self.today}")]
            assert todays.at_most, "today's pond is waiting"
        own = re.search(r"Your jumps (\d+) of (\d+)", self.tab.text("result-figures"))
        solvers = re.search(r"(\d+) jumps? by the solver", self.tab.status)
        if own and solvers:
            assert int(own[1]) + int(solvers[1]) <= int(own[2]), "a jump is counted twice"


def tiles_in(chapter):
    _, tiles = chapter.content
    return tiles.content


class Painting(Visit):
    home = "#edit?size=4"

    @rule(row=st.integers(1, 4), column=st.integers(1, 4))
    def paint(self, row, column):
        self.tab.enter("edit")
        before, sheet = self.tab.work, self.tab.sheet
        self.tab.tap((min(row, sheet.rows), min(column, sheet.columns)))
        self.amended(before)

    @rule(size=st.sampled_from(["3", "4", "1x2"]))
    def choose_another_size(self, size):
        self.tab.enter("edit")
        self.tab.do("new_board", size=size, holes="on")

    @rule()
    def fill_with_pads(self):
        self.tab.enter("edit")
        self.tab.do("fill")

    @precondition(lambda self: self.tab.mode == "edit")
    @rule()
    def undo_in_the_editor(self):
        self.undo()

    @rule()
    def open_a_friends_pond(self):
        self.tab.follow("#edit?size=4")
