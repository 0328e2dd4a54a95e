"""Whatever is pressed in whatever order, all can be drawn, and the address reopens the same."""

from random import Random

import pytest

from frogpond.drawing.sheet import Tap
from frogpond.tabs.learn.display import LISTINGS, PANELS
from tests.fakes import frames, opened
from tests.learn.screen import screen, tokens_of

STARTS = [
    "size=4",
    "size=1",
    "size=5&closed=1&piece=knight",
    "problem=queens&size=4",
    "problem=queens&size=2",
    "problem=sudoku&grid=1234341221430000",
    "problem=sudoku&grid=1234341221434321",
    "lesson=stack&page=3",
]
PLAIN = """step_forward step_forward step_forward step_back step_back to_beginning toggle_run stop
toggle_lines toggle_presenting close_lesson quiz.toggle quiz.pop quiz.start_again quiz.hand_in
travel.next_dead_end travel.previous_dead_end travel.to_deepest travel.next_solution""".split()  # noqa: SIM905
VALUED = {
    "display.show": [panel for panel in PANELS if panel != "cost"],
    "show_listing": LISTINGS,
    "display.toggle_rings": ["", "on"],
    "display.toggle_waste": ["", "on"],
    "set_speed": ["2", "20", "300"],
    "set_stop": ["", "2"],
    "set_strategy": ["plain", "constrained", "pruning"],
    "travel.scrub": ["0", "3", "99"],
    "quiz.choose": "1234",
    "turn_page": ["0"],
}
CANVASES = screen(tree=(300, 120), chart=(300, 40), compass=(60, 60))


def named(shell):
    """An exercise begins at `step` unless `from` says otherwise, so that may go without saying."""
    mode, fields = shell.link()
    return mode, {"from": fields.get("step", "0"), **fields}


@pytest.mark.slow
@pytest.mark.parametrize("start", STARTS)
def test_any_commands_in_any_order(start):
    shell, luck = opened(f"#learn?{start}"), Random(start)
    for _ in range(100):
        learn, name = shell.mode, luck.choice([*PLAIN, *VALUED, "tap", "pick", "point"])
        spots = shell.view.pictures(learn, CANVASES)["tree"].spots
        keys, taps = [spot.key for spot in spots], list(map(Tap, range(learn.subject.cell_count)))
        values = VALUED | {"pick": keys, "point": keys, "tap": taps}
        shell.run(name, *([luck.choice(values[name])] if name in values else []))
        frames(shell, luck.choice([0, 1, 20]))
        shell.widgets()
        shell.view.sheet(shell.mode).paint(CANVASES)
        if not shell.mode.working and luck.random() < 0.3:
            again = opened(str(shell.link()))
            assert (named(again), tokens_of(again)) == (named(shell), tokens_of(shell))
