"""Who jumps, in the board's settings: a piece by name, or leaps tapped on a grid round the frog."""

from functools import lru_cache

from frogpond.drawing.cells import CELL
from frogpond.drawing.shapes import Pose, flat
from frogpond.errors import BadInput
from frogpond.frog.boards.pieces import (
    MAX_REACH,
    PIECES,
    Offset,
    Piece,
    leap_of,
    notation_of,
    piece_named,
    say_leap,
)
from frogpond.frog.pictures.figures import FIGURES
from frogpond.ui.commands import command
from frogpond.ui.widgets import Node, Widgets, children, node, picture, shown, text, value
from frogpond.words import say

# So many cells on every side of the frog fit a phone. For more, it sits in the grid's corner.
REACH_ALL_ROUND = 4


class PieceChooser:
    """What was chosen since the dialog opened. Each control holds the whole piece that it gives."""

    def __init__(self) -> None:
        # Laid over the mode's own, which show the piece of its board.
        self.widgets: Widgets = {}

    def reset(self) -> None:
        self.widgets = {}

    @command
    def choose(self, name: str = "", *, cornered: bool = False) -> None:
        if not name:
            raise BadInput(say("A piece needs a leap. Tap another before you take this one away."))
        self.widgets = chooser_widgets(name, cornered)

    @command
    def choose_cornered(self, name: str = "") -> None:
        self.choose(name, cornered=True)


def chooser_widgets(name: str, cornered: bool = False) -> Widgets:
    """A piece that is named by its leaps is the visitor's own, even if it has a word too."""
    piece, is_own = piece_named(name), name not in PIECES
    options = [node("option", say(known.label), value=word) for word, known in PIECES.items()]
    options.append(node("option", say("Your own"), value=piece.notation))
    is_long = piece.reach > REACH_ALL_ROUND
    cornered |= is_long
    other_view = say("All round the frog") if cornered else say("Longer leaps")
    return {
        "setting-piece": children(options) | value(name),
        "setting-rule": text(piece.rule),
        **dict.fromkeys(("own-piece", "own-piece-board"), shown(is_own)),
        "leaps": children(_rows(piece, cornered) if is_own else ()),
        "leaps-notation": text(piece.notation),
        "leaps-view": text(other_view)
        | shown(not is_long)
        | {"data-command": _command(not cornered), "data-value": piece.notation},
    }


def _command(cornered: bool) -> str:
    return "piece_chooser.choose_cornered" if cornered else "piece_chooser.choose"


@lru_cache(maxsize=2)
def _rows(piece: Piece, cornered: bool) -> list[Node]:
    steps = range(MAX_REACH + 1) if cornered else range(-REACH_ALL_ROUND, REACH_ALL_ROUND + 1)
    return [
        node("div", [_cell(piece, (-up, right), cornered) for right in steps], role="row")
        for up in reversed(steps)
    ]


def _cell(piece: Piece, jump: Offset, cornered: bool) -> Node:
    if jump == (0, 0):
        paths, _ = FIGURES[piece.figure](Pose(CELL / 2, CELL / 2, 0, 1), False)
        figure = picture(flat(CELL, CELL, paths), 36)
        return node("div", [figure], role="gridcell", tabindex="0", aria_label=say("The frog"))
    leap = leap_of(jump)
    return node(
        "button",
        type="button",
        role="gridcell",
        tabindex="-1",
        aria_label=say("A leap of {leap}", leap=say_leap(leap)),
        aria_selected="true" if leap in piece.leaps else "false",
        data_command=_command(cornered),
        data_value=notation_of({*piece.leaps} ^ {leap}),
    )
