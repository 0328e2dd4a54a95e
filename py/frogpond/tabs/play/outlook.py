"""The longest paths that are known for a game: what it goes on for, and how its end compares."""

from frogpond.frog.boards.position import Position
from frogpond.frog.solving.longest import Longest, can_end, longest
from frogpond.jobs import Clock, Job
from frogpond.tabs.play.game import Game


class Outlook:
    """Nothing here is saved. What the page calls proved was proved since it was opened."""

    def __init__(self, game: Game, clock: Clock) -> None:
        self._game, self._now = game, clock
        self._found: dict[Position, Longest] = {}

    @property
    def goal(self) -> Longest | None:
        """What the player is going on for, once that is known."""
        since = self._game.record.going_on_from
        return self._known(since) if since else None

    @property
    def from_the_start(self) -> Longest | None:
        """From the pond's own start, or from any if the player chose it."""
        found, position = self._known(self.beginning), self._game.position
        if found and len(found.path) < len(position.path) and can_end(position):
            return found._replace(path=position.path)  # The player beat a search that timed out.
        return found

    @property
    def has_ended(self) -> bool:
        """Short of a win. On a closed board, a longest path may end with jumps to spare."""
        position = self._game.position
        return position.stuck or (not position.won and self.has_reached(self.goal))

    def has_reached(self, found: Longest | None) -> bool:
        position = self._game.position
        return bool(found and found.most == len(position.path) > 1 and can_end(position))

    def unknown(self) -> Position | None:
        """A position whose longest path is wanted now, and has not been searched for."""
        wanted = (self._game.record.going_on_from, self.beginning if self.has_ended else None)
        return next((p for p in wanted if p and not self._known(p)), None)

    def search(self, position: Position, seconds: float, is_lost: bool = False) -> Job[Longest]:
        if not (found := self._known(position)):
            found = yield from longest(position, seconds, self._now, is_lost)
            self._found[position] = found
        return found

    def forget_unproved(self) -> None:
        self._found = {position: found for position, found in self._found.items() if found.proved}

    @property
    def beginning(self) -> Position:
        return self._game.position.rewound(self._game.record.given)

    def _known(self, position: Position) -> Longest | None:
        """What was found for a position holds all along its path."""
        tokens = len(position.path)
        along = (
            found
            for asked, found in self._found.items()
            if len(asked.path) <= tokens and tuple(found.path[:tokens]) == position.path
        )
        return self._found.get(position) or next(along, None)
