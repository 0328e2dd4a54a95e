"""The chip that names a frog board, and the settings behind it."""

from frogpond.frog.boards.board import Board, Cell
from frogpond.ui.pond.links import size_field
from frogpond.ui.pond.piece_chooser import chooser_widgets
from frogpond.ui.widgets import Widgets, checked, shown, text, value
from frogpond.words import counted, say


def board_title(board: Board) -> str:
    parts = [
        board.size,
        counted(len(board.holes), "one hole", "{n} holes") if board.holes else "",
        say(board.piece.word or name) if (name := board.piece.name_unless_default) else "",
        say("closed") if board.closed else "",
    ]
    return " · ".join(filter(None, parts))


def rules(board: Board) -> str:
    goal = "Eat every pad, and end one jump from your start." if board.closed else "Eat every pad."
    return f"{board.piece.rule} {say(goal)}"


def start_title(board: Board, start: Cell) -> str:
    row, column = board.place(start)
    in_corner = row in (1, board.rows) and column in (1, board.columns)
    return say("corner") if in_corner else say("from {cell}", cell=board.name(start))


def settings_widgets(board: Board, *more: str) -> Widgets:
    return {
        "chip-label": text(" · ".join([board_title(board), *more])),
        "setting-size": value(size_field(board)),
        **chooser_widgets(board.piece.word or board.piece.name),
        "setting-closed": checked(board.closed),
        "setting-holes": checked(False),
        "setting-holes-row": shown(board.holes),
    }
