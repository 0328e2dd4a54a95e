"""What happened in one game: the jumps, who made each, and what help was seen.

Every result is derived from this record, and it is what the shelf keeps.
"""

from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from frogpond.errors import BadInput
from frogpond.frog.boards.position import Position
from frogpond.tabs.play.challenge import Challenge, link_to
from frogpond.ui.links import Link
from frogpond.ui.pond.links import PLAY_SIZE, read_position
from frogpond.words import say


class Maker(StrEnum):
    """Who put a token down."""

    AUTHOR = "a"
    PLAYER = "p"
    PLAYER_ON_A_HINT = "h"
    PLAYER_AFTER_UNDO = "u"
    SOLVER = "s"
    LINK = "l"


BY_HAND = (Maker.PLAYER, Maker.PLAYER_ON_A_HINT, Maker.PLAYER_AFTER_UNDO)


class Help(NamedTuple):
    """What was seen stays seen, whatever is taken back. Less is better, in this order."""

    # The most jumps that were ever on the line from each.
    link: int = 0
    solver: int = 0
    watched: int = 0
    hints: int = 0
    # Answers to "can I still win?".
    checks: int = 0
    undos: int = 0

    def plus(self, kind: str, count: int = 1) -> "Help":
        return self._replace(**{kind: max(0, getattr(self, kind) + count)})

    def at_least(self, *others: "Help") -> "Help":
        return Help(*map(max, zip(self, *others, strict=True)))


@dataclass(frozen=True)
class Record:
    # Every move, including those undone. The first `tokens` of them are on the board.
    line: Position
    tokens: int
    # One Maker for each token of the line.
    makers: str
    challenge: Challenge | None = None
    help: Help = Help()  # noqa: RUF009 (a tuple cannot change)
    seconds: float = 0
    began: date = date.min
    # The tokens that were down when Restart was pressed, for as long as Undo can restore them.
    restarted_at: int = 0
    # The tokens that were down when the player, with no win left, went on for the longest path.
    went_on_at: int | None = None

    @classmethod
    def of_link(cls, position: Position, challenge: Challenge | None, today: date) -> "Record":
        tokens = len(position.path)
        makers = Maker.AUTHOR.ljust(tokens, Maker.LINK)[:tokens]
        return cls(position, tokens, makers, challenge, began=today).tallied()

    @cached_property
    def position(self) -> Position:
        return self.line.rewound(self.tokens)

    @property
    def given(self) -> int:
        """1 if the start is part of the pond, which Undo and Restart then leave alone."""
        return int(self.makers.startswith(Maker.AUTHOR))

    def made_by(self, *makers: Maker) -> int:
        return sum(map(self.makers.count, makers))

    def tallied(self) -> "Record":
        shown = Help(link=self.made_by(Maker.LINK), solver=self.made_by(Maker.SOLVER))
        return replace(self, help=self.help.at_least(shown))

    @property
    def is_borrowed(self) -> bool:
        return self.made_by(Maker.LINK) >= max(1, self.made_by(*BY_HAND))

    @property
    def is_solved(self) -> bool:
        """The player made the last jump and at least half of them all, whatever the help."""
        did_half = self.made_by(*BY_HAND) >= self.made_by(Maker.SOLVER, Maker.LINK)
        return self.line.won and self.makers[-1] in BY_HAND and did_half and not self.is_borrowed

    @property
    def jumps(self) -> int:
        return len(self.makers[1:])

    @property
    def own_jumps(self) -> int:
        """A jump that the solver or a link has shown is not the player's for being made again."""
        by_hand = sum(maker in BY_HAND for maker in self.makers[1:])
        return max(0, min(by_hand, self.jumps - max(self.help.link, self.help.solver)))

    @property
    def is_mostly_own(self) -> bool:
        return 2 * self.own_jumps > self.jumps

    @property
    def on_the_board(self) -> "Record":
        """Without the moves that are undone."""
        return replace(self, line=self.position, makers=self.makers[: self.tokens])

    @property
    def going_on_from(self) -> Position | None:
        at = self.went_on_at
        return None if at is None or at > self.tokens else self.line.rewound(at)

    def encode(self) -> dict[str, object]:
        return {
            "link": str(link_to(self.line, self.challenge)),
            "tokens": self.tokens,
            "makers": self.makers,
            "help": {kind: count for kind, count in self.help._asdict().items() if count},
            "seconds": round(self.seconds, 1),
            "began": str(self.began),
            "restarted_at": self.restarted_at,
        } | ({} if self.went_on_at is None else {"went_on_at": self.went_on_at})

    @classmethod
    def decode(cls, data: Any) -> "Record":
        """Storage version 1 has only the link and the tokens. The data may come from a file."""
        try:
            line, challenge = _opened(data["link"])
            length = len(line.path)
            by_hand = (Maker.AUTHOR if line.board.holes else "").ljust(length, Maker.PLAYER)
            record = cls(
                line,
                max(bool(challenge), min(length, _count(data["tokens"]))),
                "".join(map(Maker, data.get("makers", by_hand[:length]))),
                challenge,
                Help(**{kind: _count(count) for kind, count in data.get("help", {}).items()}),
                _count(data.get("seconds", 0)),
                date.fromisoformat(data.get("began", str(date.min))),
                min(length, _count(data.get("restarted_at", 0))),
                min(length, _count(data["went_on_at"])) if "went_on_at" in data else None,
            )
            if len(record.makers) != length:
                raise ValueError(record.makers)
        except (BadInput, ValueError, LookupError, TypeError, AttributeError, OverflowError) as e:
            raise BadInput(say("That saved game cannot be read.")) from e
        return record


def _count(number: float) -> int:
    if number < 0:
        raise ValueError(number)
    return round(number)


@lru_cache(maxsize=512)
def _opened(link: str) -> tuple[Position, Challenge | None]:
    fields = Link.parse(link).fields
    line = read_position(fields, PLAY_SIZE)
    return line, Challenge.read(fields, date.min) if line.path else None
