"""What the Play tab shows of a game."""

from frogpond.drawing.sheet import Sheet
from frogpond.frog.boards.board import Board
from frogpond.frog.pictures.scene import Kind, Mark, Scene
from frogpond.tabs.play.challenge import PUZZLES, Challenge
from frogpond.tabs.play.coach import Finding
from frogpond.tabs.play.commentary import clock_time
from frogpond.tabs.play.mode import PlayMode
from frogpond.tabs.play.puzzles_view import (
    daily_note,
    daily_widgets,
    figure,
    next_pond,
    puzzles_widgets,
    thumbnail,
)
from frogpond.ui.pond.links import FIRST_POND
from frogpond.ui.pond.settings import board_title, rules, settings_widgets
from frogpond.ui.pond.sheet import pond_sheet
from frogpond.ui.shelf.items import Item
from frogpond.ui.widgets import (
    Widget,
    Widgets,
    checked,
    children,
    enabled,
    flagged,
    note,
    shown,
    text,
)
from frogpond.words import say, say_date

DIALOGS = {"daily": daily_widgets, "puzzles": puzzles_widgets}


def sheet(play: PlayMode) -> Sheet:
    return pond_sheet(scene(play))


def scene(play: PlayMode) -> Scene:
    position, finding = play.position, play.coach.finding
    legal = position.legal_jumps() if position.path else ()
    marks = []
    if position.board.closed and len(position.path) > 1 and not position.won:
        marks.append(Mark("home", position.path[0]))
    if position.path and position.stuck and not _has_longest_path(play):
        marks.append(Mark("dead-end", position.path[-1]))
    marks += [Mark("blame", cell) for cell in finding.blame]
    jumps: dict[Kind, int | None] = {"hint": finding.hint, "fatal": finding.fatal}
    for kind, cell in jumps.items():
        if cell is not None:
            marks.append(Mark(kind, cell if position.frog is None else position.frog, target=cell))
    exits = {cell: len(position.exits(cell)) for cell in legal if play.show_exits}
    return Scene(
        position,
        legal=() if finding.notes else legal,
        notes={cell: str(number) for cell, number in (finding.notes or exits).items()},
        marks=tuple(marks),
        heat=finding.heat,
        motion=play.motion,
        counting=play.welcome.counts_out_jumps and finding == Finding() and not exits,
    )


def widgets(play: PlayMode) -> Widgets:
    position, board, game = play.position, play.board, play.game
    challenge, has_won = play.record.challenge, position.won and play.record.is_solved
    return {
        **settings_widgets(board),
        "main": {"data-phase": "won" if position.won else None if game.is_untouched else "begun"},
        "chip-label": text(_name(challenge, board)),
        "score": text(f"{len(position.path)} / {board.pad_count}"),
        "share": shown(play.record.line != FIRST_POND),
        "play-title": text(_title(challenge, board)),
        "rules": text(rules(board)),
        "resume": _way_back(None if has_won else play.welcome.displaced),
        "undo": shown(not game.is_untouched) | enabled(game.can_undo or game.left_behind),
        "redo": shown(not game.is_untouched) | enabled(game.can_redo),
        "restart": shown(not game.is_untouched) | enabled(not game.is_at_start),
        "hint": enabled(not position.won),
        "always-check": checked(play.always_check),
        "show-exits": checked(play.show_exits),
        **_card(play),
        **_doors(play),
    }


def _name(challenge: Challenge | None, board: Board) -> str:
    if not challenge:
        return board_title(board)
    return say_date(challenge.day) if challenge.day else challenge.title


def _title(challenge: Challenge | None, board: Board) -> str:
    if challenge and challenge.kind == "puzzle":
        return challenge.chapter
    return say("The daily pond") if challenge and challenge.day else say(board.piece.title)


def _way_back(item: Item | None) -> Widget:
    if not item:
        return note("")
    game, pond = "Back to your game: {title}", "Back to your pond: {title}"
    label = say(pond if item.kind == "pond" else game, title=item.name)
    return note(label) | {"data-value": item.id}


def _has_longest_path(play: PlayMode) -> bool:
    """And its card is on show."""
    return play.coach.outlook.has_ended and "\n" in play.status.text


def _card(play: PlayMode) -> Widgets:
    record, position = play.record, play.position
    is_daily = record.challenge and record.challenge.day
    figures = []
    if position.won and record.is_solved:
        own = say("{n} of {all}", n=record.own_jumps, all=record.jumps)
        figures = [
            figure(clock_time(record.seconds) if record.seconds else "–", say("Time")),
            figure(own, say("Your jumps")),
            *([figure(str(play.progress.streak()), say("Streak"))] if is_daily else []),
        ]
    is_lost = position.stuck or play.coach.finding.blame or play.coach.finding.goal
    outcome = "won" if figures or _has_longest_path(play) else "stuck" if is_lost else None
    return {
        "status-card": {"data-outcome": outcome, "data-heading": flagged("\n" in play.status.text)},
        "result-figures": children(figures) | shown(figures),
        "go-on": note(say("Go on for {n}", n=goal) if (goal := play.coach.finding.goal) else ""),
        "share-result": shown(play.result),
        "next-pond": note(next_pond(play) if is_daily and figures else ""),
    }


def _doors(play: PlayMode) -> Widgets:
    """Where else to go."""
    results, today = play.progress.results(), play.context.platform.today()
    solved = sum(puzzle.key in results for puzzle in PUZZLES)
    on_daily = play.record.challenge == Challenge("daily", str(today))
    return {
        "puzzles-picture": children([thumbnail(play.progress.next_puzzle() or PUZZLES[-1])]),
        "puzzles-note": text(say("{solved} of {n} solved", solved=solved, n=len(PUZZLES))),
        **dict.fromkeys(("open-daily", "dock-daily"), shown(not on_daily)),
        **dict.fromkeys(("open-calendar", "dock-calendar"), shown(on_daily)),
        "daily-picture": text(str(today.day)),
        "daily-note": text(daily_note(play)),
    }
