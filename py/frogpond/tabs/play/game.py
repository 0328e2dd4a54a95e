"""One game being played: every change goes into its record, and the record onto the shelf."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import reduce
from typing import Any

from frogpond.frog.boards.board import Board, Cell
from frogpond.frog.boards.position import Position
from frogpond.tabs.play.progress import Progress
from frogpond.tabs.play.record import Help, Maker, Record
from frogpond.ui.context import Context
from frogpond.ui.pond.mode import note_pond_help
from frogpond.ui.pond.settings import board_title
from frogpond.ui.shelf.items import Item
from frogpond.ui.shelf.sketch import pond_sketch
from frogpond.words import say

KIND = "game"
# A longer gap between two moves is a break, not thought.
LONGEST_THOUGHT_SECONDS = 120
FEWEST_JUMPS_WORTH_KEEPING = 3


class Game:
    def __init__(self, context: Context, record: Record, saved_as: Any = None) -> None:
        self.record = record
        # Told of each move, with the position before it.
        self.on_move: Callable[[Position], None] = lambda _: None
        # The attempt that this one branched away from, which stays on the shelf.
        self.left_behind: Item | None = None
        self._context = context
        self.slot = context.shelf.slot(KIND, holding=saved_as)
        self._last_move = context.platform.clock()
        self._seen: set[tuple[str, tuple[Cell, ...]]] = set()
        self._noted = Help()

    @property
    def position(self) -> Position:
        return self.record.position

    @property
    def board(self) -> Board:
        return self.record.line.board

    @property
    def item(self) -> Item | None:
        return self.slot.item

    @property
    def is_at_start(self) -> bool:
        return self.record.tokens <= self.record.given

    @property
    def is_untouched(self) -> bool:
        return len(self.record.line.path) <= self.record.given and not self.left_behind

    @property
    def can_undo(self) -> bool:
        return not self.is_at_start or bool(self.record.restarted_at)

    @property
    def can_redo(self) -> bool:
        return self.record.tokens < len(self.record.line.path)

    def jump(self, cell: Cell) -> None:
        """By the player's own hand."""
        maker = Maker.PLAYER
        if ("hints", self.position.path) in self._seen:
            maker = Maker.PLAYER_ON_A_HINT
        elif self.can_redo and cell != self.record.line.path[self.record.tokens]:
            maker = Maker.PLAYER_AFTER_UNDO
        self.extend([cell], maker)

    def extend(self, cells: Sequence[Cell], maker: Maker) -> None:
        moved = reduce(Position.jump, cells, self.position)
        self._begin_again_if_over()
        self._own_up()
        record, tokens = self.record, len(moved.path)
        makers = record.makers[: record.tokens] + maker * len(cells)
        if record.line.path[:tokens] == moved.path:
            makers += record.makers[tokens:]
        else:
            self._leave_line()
            went_on_at = record.went_on_at if record.going_on_from else None
            record = replace(record, line=moved, restarted_at=0, went_on_at=went_on_at)
        self._move(replace(record, makers=makers).tallied(), tokens)

    def undo(self) -> None:
        record = self.record
        if not self.is_at_start:
            self._move(self._with_undos(+1), record.tokens - 1)
        elif record.restarted_at:
            self._move(self._with_undos(-1), record.restarted_at)

    def redo(self) -> None:
        if self.can_redo:
            self.go_to(self.record.tokens + 1)

    def restart(self) -> None:
        if not self.is_at_start:
            record = replace(self._with_undos(+1), restarted_at=self.record.tokens)
            self._seen.clear()
            self._move(record, record.given)

    def go_to(self, tokens: int) -> None:
        """Back or forward along the line, at no cost."""
        self._move(self.record, tokens)

    def go_on(self) -> None:
        """From here on, the aim is the longest path."""
        self.record = replace(self.record, went_on_at=self.record.tokens)
        self._save(self.record)

    def see(self, kind: str) -> None:
        """Count help of that kind. The same again on the same position tells nothing new."""
        self._begin_again_if_over()
        self._own_up()
        knows_the_way = self.record.challenge and self.record.is_solved
        if (seen := (kind, self.position.path)) not in self._seen and not knows_the_way:
            self._seen.add(seen)
            self.record = replace(self.record, help=self.record.help.plus(kind))
            self._save(self.record)

    def note_help(self) -> None:
        """What this game has shown counts in every other on the pond."""
        record, shown = self.record, self.record.help
        if record.restarted_at:  # Undo may yet take the Restart back.
            shown = shown._replace(undos=0)
        if record.line.stuck and record.is_borrowed and not self.item:
            shown = Help(checks=1)  # A look at a friend's dead end shows only one way to lose.
        if shown != self._noted:
            self._noted = shown
            for kind, count in shown._asdict().items():
                note_pond_help(self._context, self.board, kind, count)

    def _own_up(self) -> None:
        """Take on the help seen elsewhere. What is seen after a win does not spoil it."""
        if not (record := self.record).is_solved:
            seen = Progress(self._context).help_seen(record)
            self.record = replace(record, help=record.help.at_least(seen))

    def _with_undos(self, count: int) -> Record:
        """Stepping back through a finished game is only looking."""
        record = self.record
        return record if record.line.won else replace(record, help=record.help.plus("undos", count))

    def _leave_line(self) -> None:
        """If much would be lost with the line, it stays on the shelf and this game moves out."""
        record, line = self.record, self.record.line
        lost = len(line.path) - record.tokens
        is_much = record.restarted_at or lost >= max(FEWEST_JUMPS_WORTH_KEEPING, record.tokens + 1)
        # Dead ends on a puzzle would soon fill the shelf: only a longer one than the last is kept.
        longest = self.left_behind.data["tokens"] if self.left_behind else 0
        is_just_another = record.challenge and line.stuck and len(line.path) <= longest
        if line.won or (is_much and (self.slot.is_named or not is_just_another)):
            tokens = record.restarted_at or len(line.path)
            self._save(replace(record, tokens=tokens, restarted_at=0))
            self.left_behind, self.slot = self.item, self._context.shelf.slot(KIND)

    def _begin_again_if_over(self) -> None:
        """After a finished game, Restart leads to a new one."""
        old, challenge = self.record, self.record.challenge
        if old.restarted_at and old.line.won:
            self._leave_line()
            is_fresh = not challenge or (old.is_solved and not challenge.day)
            self.record = Record(
                old.position,
                old.tokens,
                old.makers[: old.tokens],
                challenge,
                Help() if is_fresh else old.help,
                began=self._context.platform.today(),
            )

    def _move(self, record: Record, tokens: int) -> None:
        before, now = self.position, self._context.platform.clock()
        is_looking = record.line.won and self.record.line.won
        thought = 0 if is_looking else min(LONGEST_THOUGHT_SECONDS, now - self._last_move)
        restarted_at = record.restarted_at if tokens < record.restarted_at else 0
        self.record = replace(
            record, tokens=tokens, seconds=record.seconds + thought, restarted_at=restarted_at
        )
        self._last_move = now
        self._save(self.record)
        self.on_move(before)

    def _save(self, record: Record) -> None:
        if not record.challenge or record.challenge.is_scored:
            shown = record.line.rewound(record.restarted_at or record.tokens)
            message = "{board}, {tokens} of {pads}"
            board = record.challenge.title if record.challenge else board_title(self.board)
            name = say(message, board=board, tokens=len(shown.path), pads=self.board.pad_count)
            self.slot.save(record.encode(), name, pond_sketch(shown))
