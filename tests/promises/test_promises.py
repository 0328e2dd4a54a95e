"""Random visits keep the page's three promises.

1. What was on screen is what comes back, and new work never replaces old.
2. Help belongs to the pond itself: a result is never better than what the player did.
3. What the page says is true now.

Each machine keeps to one subject, so as to go deep, and the last wanders through them all.
"""

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import rule, run_state_machine_as_test

from tests.promises.course import SEARCH, Coding, Predicting, PredictingInAnEmbed, Teaching
from tests.promises.life import Living
from tests.promises.ponds import Painting, Playing


class Wandering(Playing, Painting, Living, Coding, Predicting, Teaching):
    @rule(steps=st.integers(1, 12))
    def step_line_by_line(self, steps):
        self.tab.follow(f"{SEARCH}&step=3&lines=1")
        for _ in range(steps):
            self.tab.do("step_forward")
            assert self.tab.text("count-tokens") == f"{len(self.tab.board[1])} / 25"

    @rule()
    def import_a_good_file_and_a_cut_one(self):
        self.tab.do("shelf.export")
        name, data = self.tab.platform.downloads.popitem()
        self.tab.do("shelf.import_files", [(name, data)])
        self.tab.do("shelf.import_files", [(name, data[:-5])])
        assert self.tab.shell.refusal
        assert "Imported" not in self.tab.text("shelf-news", "shelf")


VISITS = {
    Playing: 30,
    Painting: 20,
    Living: 20,
    Coding: 10,
    Predicting: 10,
    PredictingInAnEmbed: 10,
    Teaching: 5,
    Wandering: 10,
}


@pytest.mark.slow
@pytest.mark.parametrize("machine", VISITS)
def test_the_promises_are_kept(machine, monkeypatch):
    # Life collects as it runs, which takes long in a process as large as pytest's.
    monkeypatch.setattr("gc.collect", lambda: 0)
    run_state_machine_as_test(
        machine, settings=settings(max_examples=VISITS[machine], stateful_step_count=25)
    )
