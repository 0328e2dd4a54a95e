"""Commands in any order, with frames between them, never break the tab or its link."""

import random

import pytest

from frogpond.drawing.shapes import Screen
from frogpond.life.library import BY_KEY
from frogpond.life.rules.notation import NAMED
from frogpond.tabs.life import view
from frogpond.tabs.life.settings import EDGES
from frogpond.tabs.life.tools import TOOLS
from frogpond.ui.viewport import Pointer
from tests.fakes import frames, opened, settle
from tests.life.helpers import cell_set

SCREEN = Screen(0, False, {"life": (200, 160), "life-chart": (100, 48)})
PLAIN = {
    "": "undo redo clear stop accept abandon",
    "simulation.": "toggle step step_back reset toggle_trails toggle_following",
    "camera.": "fit",
    "tools.": "enter let_go toggle_tools",
    "table_editor.": "use",
    "selection.": "everything copy cut erase paste place",
}
NAMES = [part + name for part, names in PLAIN.items() for name in names.split()]


def any_command(dice):
    pick, pointer = dice.choice, Pointer(dice.uniform(-300, 300), dice.uniform(-300, 300))
    return pick(
        [
            *([(pick(NAMES),)] * 8),
            *([(pick(["press", "drag", "release"]), pointer)] * 5),
            ("zoom", pick([0.1, 0.5, 4]), pointer),
            ("tools.use", pick(list(TOOLS))),
            ("tools.set_brush", pick("1234")),
            ("tools.arrow", pick([-1, 0, 1]), pick([-1, 1]), dice.random() < 0.5),
            ("selection.transform", pick(["turn", "across", "over"])),
            ("tools.next_layer", pick(["1", "-1"])),
            ("tools.show_whole", "1"),
            ("settings.set_rule", pick(list(NAMED))),
            ("settings.tick", pick("bs") + pick("012345678")),
            ("settings.set_grid", pick(list(EDGES)), *(pick(["1", "6", "13"]) for _ in "xyz")),
            ("toggle_drawer", pick(["rule", "run", "table"])),
            ("settings.sow", "20", "1", "9"),
            (pick(["files.pick", "files.add"]), pick(list(BY_KEY))),
            ("files.save", pick(["rle", "cells", "mc"])),
            ("open_files", [("", b"bo$2bo$3o!")]),
        ]
    )


@pytest.mark.parametrize("seed", range(6))
def test_monkey(seed):
    dice, shell = random.Random(seed), opened("#life")
    for _ in range(120):
        shell.run(*any_command(dice))
        frames(shell, dice.randrange(3))
        view.widgets(shell.mode)
        view.pictures(shell.mode, SCREEN)
        bounds = shell.mode.document.pattern.cells.bounds()
        assert not bounds or shell.mode.document.world.topology.box.surrounds(bounds)
    shell.run("stop")
    link = str(settle(shell).link())
    assert cell_set(opened(link).mode.document.pattern) == cell_set(shell.mode.document.pattern)
