"""The player's saved games."""

from frogpond.app.play import Play
from frogpond.app.saves import SavedGame
from frogpond.app.shell import Shell
from frogpond.view.settings import board_title
from frogpond.view.widgets import Widgets, button, children
from frogpond.words import say


def dialog_widgets(shell: Shell) -> Widgets:
    games = shell.mode.other_games() if isinstance(shell.mode, Play) else []
    buttons = (button(game_title(game), "resume", str(n)) for n, game in enumerate(games))
    return {"game-list": children(buttons)}


def game_title(game: SavedGame) -> str:
    if not (line := game.line):
        return say("unreadable")
    title = game.challenge.title if game.challenge else board_title(line.board)
    message = "{board}, {tokens} of {pads}"
    return say(message, board=title, tokens=game.tokens, pads=line.board.pad_count)
