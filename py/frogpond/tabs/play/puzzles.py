"""Getting a pond to play: from the book, from the calendar, or freshly grown."""

from collections.abc import Callable
from datetime import date

from frogpond.errors import BadInput
from frogpond.frog.boards.notation import parse_count
from frogpond.frog.boards.position import Position
from frogpond.jobs import Job
from frogpond.tabs.play.challenge import Challenge
from frogpond.tabs.play.game import Game
from frogpond.tabs.play.saves import Saves
from frogpond.ui.commands import command
from frogpond.ui.context import Context
from frogpond.ui.status import StatusBar
from frogpond.words import say

FRESH_PADS = range(6, 46)


class Puzzles:
    def __init__(
        self, context: Context, status: StatusBar, enter: Callable[[Game], StatusBar]
    ) -> None:
        self._context, self._platform = context, context.platform
        self._status, self._enter = status, enter
        # The first day of the month that the calendar shows.
        self.month = self._platform.today().replace(day=1)

    @command
    def open(self, key: str) -> None:
        kind, _, name = key.partition("-")
        challenge = Challenge.read({kind: name}, self._platform.today()) or Challenge("intro", name)

        def show(pond: Position) -> None:
            self._enter(Saves(self._context).linked(pond, challenge))

        if pond := Saves(self._context).pond_of(challenge):
            show(pond)
        else:
            self.grow_daily(challenge, show)

    @command
    def fresh(self, pads: str) -> None:
        from frogpond.frog.puzzles.generator import generate

        if (count := parse_count(pads)) not in FRESH_PADS:
            message = "A fresh pond has from {least} to {most} pads."
            raise BadInput(say(message, least=FRESH_PADS[0], most=FRESH_PADS[-1]))

        def show(pond: Position) -> None:
            status = self._enter(Saves(self._context).linked(pond))
            message = say("A fresh pond: there is exactly one way to eat every pad.")
            status.tell(message, spoken=status.spoken)

        self._grow(generate(count, self._platform.seed()), show)

    @command
    def turn_month(self, by: str) -> None:
        year, month = divmod(self.month.year * 12 + self.month.month - 1 + int(by), 12)
        self.month = min(date(year, month + 1, 1), self._platform.today().replace(day=1))

    def grow_daily(self, challenge: Challenge, then: Callable[[Position], None]) -> None:
        from frogpond.frog.puzzles.generator import daily

        self._grow(daily(date.fromisoformat(challenge.name)), then)

    def _grow(self, job: Job[Position], then: Callable[[Position], None]) -> None:
        self._status.begin(job, say("Growing a pond…"), then)
        self._status.tell(say("Growing a pond…"))
