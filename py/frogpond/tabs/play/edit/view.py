"""The pond editor."""

from frogpond.drawing.sheet import Sheet
from frogpond.frog.pictures.scene import Mark, Scene
from frogpond.tabs.play.edit.mode import EditMode
from frogpond.tabs.play.way_back import way_back_widgets
from frogpond.ui.pond.settings import settings_widgets
from frogpond.ui.pond.sheet import pond_sheet
from frogpond.ui.widgets import Widgets, checked, enabled, pressed, shown, text
from frogpond.words import counted

OUTCOMES = {"solvable": "solvable", "impossible": "stuck", "undecided": None}
# A longer side may not fit on a phone.
SIDE_THAT_ALWAYS_FITS = 8


def sheet(edit: EditMode) -> Sheet:
    blamed = edit.verdict.reason.pads if edit.verdict else ()
    scene = Scene(edit.position, marks=tuple(Mark("blame", cell) for cell in blamed))
    return pond_sheet(scene, sweeps=edit.tool == "paint")


def widgets(edit: EditMode) -> Widgets:
    may_overflow = max(edit.board.rows, edit.board.columns) > SIDE_THAT_ALWAYS_FITS
    return {
        **way_back_widgets(edit.context),
        **settings_widgets(edit.board),
        "main": {"data-phase": "begun" if len(edit.drafts) > 1 else None},
        "setting-holes": checked(edit.board.holes),
        "score": text(counted(edit.board.pad_count, "one pad", "{n} pads")),
        "status-card": {"data-outcome": edit.verdict and OUTCOMES[edit.verdict.answer]},
        "tool-paint": pressed(edit.tool == "paint"),
        "tool-start": pressed(edit.tool == "start"),
        "tool-move": pressed(edit.tool == "move") | shown(may_overflow or edit.tool == "move"),
        "edit-undo": enabled(len(edit.drafts) > 1),
    }
