"""Results of set ponds, the streak, and each board's best. Reads are fresh: tabs share them."""

import contextlib
from datetime import date, timedelta
from typing import Any, NamedTuple

from frogpond.tabs.play.challenge import PUZZLES, Challenge
from frogpond.tabs.play.record import Help, Record
from frogpond.ui.context import Context
from frogpond.ui.pond.links import position_fields
from frogpond.ui.pond.mode import help_subject

# Tables of results, by keys such as "puzzle-7" and "daily-2026-12-25".
SOLVED = "solved"
ON_THE_DAY = "on-the-day"
MOST_EATEN = "most-eaten"
# Storage version 1 has hints and undos alone. Every daily pond in it counts for the streak.
RELEASED = "best"
DAY = timedelta(1)


class PondResult(NamedTuple):
    help: Help
    # 0 if it was not timed.
    seconds: float = 0

    @property
    def is_perfect(self) -> bool:
        return not any(self.help)

    @property
    def has_fair_time(self) -> bool:
        """Whether it may be a best time: copying a way that was shown is quick."""
        return bool(self.seconds) and not (self.help.link or self.help.solver or self.help.watched)


class PersonalBest(NamedTuple):
    pads: int
    help: Help


class Progress:
    def __init__(self, context: Context) -> None:
        self._context = context

    def results(self) -> dict[str, PondResult]:
        """The best for each pond."""
        best = {
            key: PondResult(Help(hints=int(numbers[0]), undos=int(numbers[1])))
            for key, numbers in self._table(RELEASED, 2).items()
        }
        for key, (*counts, seconds) in self._table(SOLVED, len(Help._fields) + 1).items():
            result = PondResult(Help(*map(int, counts)), seconds)
            if key not in best or result.help <= best[key].help:
                best[key] = result
        return best

    def note_win(self, record: Record) -> None:
        challenge, results = record.challenge, self._context.results
        if not (challenge and challenge.is_scored and record.is_solved):
            return
        # A daily pond keeps its first result: a second comes from knowing the way.
        if challenge.kind != "daily" or challenge.key not in self.results():
            results.keep(SOLVED, challenge.key, (*record.help, max(1, round(record.seconds))))
        if (day := challenge.day) and record.is_mostly_own:
            today = self._context.platform.today()
            # Tomorrow's pond is today's for a friend in a time zone ahead.
            if day in (today, today + DAY) or record.began == day == today - DAY:
                results.keep(ON_THE_DAY, challenge.key, (1,))

    def personal_best(self, record: Record) -> PersonalBest | None:
        """On that game's board, from any start."""
        row = self._table(MOST_EATEN, len(Help._fields) + 1, negated=1).get(_board_key(record))
        if not row or not 1 <= row[0] <= record.line.board.pad_count:
            return None
        return PersonalBest(int(row[0]), Help(*map(int, row[1:])))

    def note_end(self, record: Record) -> None:
        """Only the player's own jumps count, and the pad that they began on."""
        is_a_lesson = record.challenge and not record.challenge.is_scored
        if not is_a_lesson and (jumps := record.on_the_board.own_jumps):
            self._context.results.keep(MOST_EATEN, _board_key(record), (-1 - jumps, *record.help))

    def help_seen(self, record: Record) -> Help:
        """On that game's pond, anywhere. Undos count only until a set pond is first solved."""
        if not (subject := help_subject(record.line.board)):
            return Help()
        seen = Help(*(self._context.results.help_seen(subject, kind) for kind in Help._fields))
        challenge = record.challenge
        is_unsolved = challenge and challenge.is_scored and challenge.key not in self.results()
        return seen if is_unsolved else seen._replace(undos=0)

    def waiting_daily(self) -> Challenge | None:
        """Today's pond, until it is solved."""
        daily = Challenge("daily", str(self._context.platform.today()))
        return None if daily.key in self.results() else daily

    def next_puzzle(self) -> Challenge | None:
        results = self.results()
        return next((puzzle for puzzle in PUZZLES if puzzle.key not in results), None)

    def streak_days(self) -> set[date]:
        days = set()
        for key in self._table(RELEASED, 2) | self._table(ON_THE_DAY, 1):
            with contextlib.suppress(ValueError):
                days.add(date.fromisoformat(key.removeprefix("daily-")))
        return days

    def left_out_of_streak(self, day: date) -> bool:
        return not (self._context.embedded or day in self.streak_days())

    def is_early(self, day: date) -> bool:
        return day == self._context.platform.today() + DAY

    def streak(self) -> int:
        """Worked out from the dates, so that no change of clock can spoil it."""
        days, today = self.streak_days(), self._context.platform.today()
        return _run_to(today if today in days else today - DAY, days)

    def longest_streak(self) -> int:
        days = {day for day in self.streak_days() if not self.is_early(day)}
        return max((_run_to(day, days) for day in days), default=0)

    def released_attempt(self, challenge: Challenge) -> Help:
        """The help that storage version 1 counted for an unfinished game."""

        def decode(attempts: Any) -> Help:
            hints, undos = attempts.get(challenge.key, (0, 0))
            return Help(hints=int(hints), undos=int(undos))

        return self._context.records.read("attempts", decode, Help())

    def _table(self, name: str, width: int, negated: int = 0) -> dict[str, tuple[float, ...]]:
        """An imported file may hold any numbers at all. The first few may be stored `negated`."""
        table = {
            key: (*(-number for number in row[:negated]), *row[negated:])
            for key, row in self._context.results.table(name).items()
        }
        return {key: row for key, row in table.items() if len(row) == width and min(row) >= 0}


def _board_key(record: Record) -> str:
    if record.challenge:
        return record.challenge.key
    return "&".join(map("=".join, position_fields(record.line.rewound(0)).items()))


def _run_to(last: date, days: set[date]) -> int:
    length = 0
    while length < last.toordinal() and last - length * DAY in days:
        length += 1
    return length
