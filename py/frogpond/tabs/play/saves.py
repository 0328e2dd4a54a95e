"""Finds the player's own game behind a link or a pond, so that its record goes on."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from typing import Any, NamedTuple

from frogpond.errors import BadInput
from frogpond.frog.boards.position import Position
from frogpond.tabs.play.challenge import Challenge
from frogpond.tabs.play.game import KIND, Game
from frogpond.tabs.play.progress import Progress
from frogpond.tabs.play.record import Maker, Record
from frogpond.ui.context import Context
from frogpond.ui.links import Link
from frogpond.ui.pond.links import size_field
from frogpond.ui.shelf.items import Item


class SavedGame(NamedTuple):
    record: Record
    item: Item


class Saves:
    """The games that are on the shelf now: the one last on screen, then the newest first."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._progress = Progress(context)
        self._items = context.shelf.recent(KIND)

    def latest(self) -> Game | None:
        return next((self._game(record, item.data) for record, item in self._read()), None)

    def restored(self, item: Item) -> Game:
        return self._game(Record.decode(item.data), item.data)

    def new(self, position: Position) -> Game:
        return self._game(Record.of_link(position, None, self._context.platform.today()))

    def linked(self, position: Position, challenge: Challenge | None = None) -> Game:
        if challenge and len(position.path) == 1 and (game := self._to_go_on_with(challenge)):
            return game
        return self._showing(position, challenge)

    def taken_over(self, position: Position, challenge: Challenge | None, watched: int) -> Game:
        """So many tokens were down when Learn's search began: the rest are the solver's."""
        before = position.rewound(max(watched, bool(challenge)))
        game = self._showing(before, challenge)
        if jumps := position.path[len(before.path) :]:
            game.extend(jumps, Maker.SOLVER)
        return game

    def pond_of(self, challenge: Challenge) -> Position | None:
        """None for a daily pond that has not been grown yet."""
        grown = (record.line.rewound(1) for record, _ in self._tries(challenge))
        return challenge.pond() or next(grown, None)

    def is_first(self, game: Game) -> bool:
        return all(item == game.item for item in self._items) and not self._progress.results()

    def displaced_by(self, game: Game) -> Item | None:
        """From a friend's game, one's own. Else the latest game or pond, if there is more to do."""
        if game.record.is_borrowed:
            for record, item in self._read():
                if not record.is_borrowed:
                    return item
        latest = next(self._read(), None)
        for pond in self._context.shelf.recent("pond")[:1]:
            if not latest or pond.changed > latest.item.changed:
                return pond
        if not latest or latest.item == game.item or latest.record.line.won:
            return None
        return latest.item if len(latest.record.line.path) > 1 else None

    def _to_go_on_with(self, challenge: Challenge) -> Game | None:
        """The latest try, unless it is over. A daily pond that is finished stays so."""
        tries = [saved for saved in self._tries(challenge) if not saved.record.is_borrowed]
        if challenge.day:
            tries.sort(key=lambda saved: not saved.record.is_solved)
        for record, item in tries[:1]:
            if not record.line.won:
                return self._game(record, item.data)
            if challenge.day:
                finished = self._game(record, item.data)
                if finished.can_redo:  # A move, so that the shelf has it as it is shown.
                    finished.go_to(len(record.makers))
                return finished
        return None

    def _showing(self, position: Position, challenge: Challenge | None) -> Game:
        """A reload opens the address like any link, so see whether it is the player's own."""
        record, longest = Record.of_link(position, challenge, self._context.platform.today()), 1
        for own, item in self._tries(challenge, size_field(position.board)):
            if own.position == position:
                return self._game(own, item.data)
            shared, tokens = _shared_tokens(own.line, position), len(position.path)
            # Another tab may have moved the game on, or another device.
            if shared > longest and shared >= min(own.tokens, tokens) and not own.line.won:
                makers = own.makers[:shared].ljust(tokens, Maker.LINK)
                record = replace(own, line=position, tokens=tokens, makers=makers, restarted_at=0)
                if (own.went_on_at or 0) > shared:
                    record = replace(record, went_on_at=None)
                longest = shared
        return self._game(record.tallied())

    def _game(self, record: Record, saved_as: Any = None) -> Game:
        """Help that only a saved game holds counts too, until its pond is solved."""
        if (challenge := record.challenge) and challenge.is_scored:
            result = self._progress.results().get(challenge.key)
            seen = [] if result else [own.help for own, _ in self._tries(challenge)]
            # Storage version 1 counted help apart from the games.
            if not result or (saved_as and "help" not in saved_as):
                attempt = self._progress.released_attempt(challenge)
                seen.append(result.help if result and record.line.won else attempt)
            record = replace(record, help=record.help.at_least(*seen))
        return Game(self._context, record, saved_as)

    def _tries(self, challenge: Challenge | None, size: str = "") -> Iterator[SavedGame]:
        link = Link("play", (challenge.fields() if challenge else {}) | {"size": size})
        return (saved for saved in self._read(str(link)) if saved.record.challenge == challenge)

    def _read(self, link_begins: str = "") -> Iterator[SavedGame]:
        """Replaying a game takes time, so only those that may be wanted are read.

        One that cannot be read stays on the shelf, and says so if it is opened from there.
        """
        for item in self._items:
            if link_begins in str(item.data):
                with contextlib.suppress(BadInput):
                    yield SavedGame(Record.decode(item.data), item)


def _shared_tokens(one: Position, other: Position) -> int:
    pairs = zip(one.path, other.path, strict=False) if one.board == other.board else ()
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
