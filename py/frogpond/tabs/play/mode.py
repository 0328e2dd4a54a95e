"""Playing by hand. What the first jump does not need is imported by the command that does."""

from frogpond.drawing.sheet import Tap
from frogpond.errors import BadInput, excerpt
from frogpond.frog.boards.board import Board, Cell
from frogpond.frog.boards.notation import parse_count
from frogpond.frog.boards.pieces import FROG, KNIGHT
from frogpond.frog.boards.position import IllegalJump, Position
from frogpond.frog.pictures.scene import Motion
from frogpond.frog.solving.longest import can_end
from frogpond.tabs.play import commentary
from frogpond.tabs.play.challenge import Challenge, link_to
from frogpond.tabs.play.coach import Coach, Finding, Playback
from frogpond.tabs.play.commentary import Comment, comment_on
from frogpond.tabs.play.game import Game
from frogpond.tabs.play.progress import PondResult, Progress
from frogpond.tabs.play.puzzles import Puzzles
from frogpond.tabs.play.record import Record
from frogpond.tabs.play.saves import Saves
from frogpond.tabs.play.way_back import WayBack
from frogpond.ui.commands import command
from frogpond.ui.context import Context
from frogpond.ui.links import Fields, Link
from frogpond.ui.mode import File
from frogpond.ui.pond.aiming import Aim
from frogpond.ui.pond.links import FIRST_POND, PLAY_SIZE, read_position
from frogpond.ui.pond.mode import PondMode, aimed_at, note_pond_help
from frogpond.ui.shelf.items import Item, Slot
from frogpond.ui.status import Offer, StatusBar
from frogpond.words import say

MOVES_TO_SETTLE_IN = 4
TOKENS_OF_TEACHING = 3


class PlayMode(PondMode):
    name = tab = "play"

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context)
        self._aim = Aim(self.status)
        self.game, game.on_move = game, self._moved
        self.progress = Progress(context)
        self.playback = Playback(game, self.now)
        self.coach = Coach(self.status, game, self.playback)
        self.puzzles = Puzzles(context, self.status, self._enter)
        # A grid from the teachers' list keeps its marks in the address, until the first move.
        self._listed: Link | None = None
        self.show_exits = context.records.read("exits", bool, False)
        self.always_check = context.records.read("always-check", bool, False)
        self.welcome = Welcome(Saves(context), game)
        self.describe()
        self.coach.look_ahead()

    @classmethod
    def from_link(cls, context: Context, fields: Fields) -> "PlayMode":
        saves, challenge = Saves(context), Challenge.read(fields, context.platform.today())
        position = read_position(fields, PLAY_SIZE)
        if "marked" in fields:
            return cls._from_the_list(context, position, fields)
        watched = parse_count(fields["watched"]) if "watched" in fields else None

        def opened(pond: Position | None) -> PlayMode:
            shown = pond if pond and "size" not in fields else position
            # The board is what counts: an edited link is no longer that puzzle.
            set_as = challenge if shown.rewound(1) == pond else None
            if watched is None:
                return cls(context, saves.linked(shown, set_as))
            return cls(context, saves.taken_over(shown, set_as, watched))

        pond = challenge and saves.pond_of(challenge)
        if pond or not challenge:
            return opened(pond)
        waiting = cls.resumed(context)
        waiting.puzzles.grow_daily(challenge, lambda pond: waiting.go(opened(pond), False))
        return waiting

    @classmethod
    def from_item(cls, context: Context, item: Item) -> "PlayMode":
        return cls(context, Saves(context).restored(item))

    @classmethod
    def resumed(cls, context: Context) -> "PlayMode":
        saves = Saves(context)
        return cls(context, saves.latest() or saves.linked(FIRST_POND))

    @classmethod
    def showing(cls, context: Context, position: Position, finding: Finding) -> "PlayMode":
        """A position that is not the player's own, with marks on it."""
        play = cls(context, Saves(context).new(position))
        play.coach.finding = finding
        return play

    @classmethod
    def _from_the_list(cls, context: Context, position: Position, fields: Fields) -> "PlayMode":
        from frogpond.tabs.play import grids
        from frogpond.ui.handover import GRIDS, read_marked

        marked = read_marked(fields, position)
        play = cls.showing(context, marked.position, grids.finding_in(marked))
        play.status.tell(marked.reason, Offer(say("Back to the list"), "visit", str(GRIDS)))
        play._listed = Link(cls.name, fields)
        return play

    @property
    def record(self) -> Record:
        return self.game.record

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def result(self) -> PondResult | None:
        """Of a set pond: this game's, once it is solved, or else the day's."""
        record, challenge = self.record, self.record.challenge
        if not (challenge and challenge.is_scored):
            return None
        if self.position.won and record.is_solved:
            return PondResult(record.help, record.seconds)
        return self.progress.results().get(challenge.key) if challenge.day else None

    @property
    def slot(self) -> Slot:
        return self.game.slot

    def note_help(self) -> None:
        self.game.note_help()

    def describe(self) -> None:
        self.status.tell(*self._commentary(), about=self._commentary)

    def on_board(self, board: Board) -> "PlayMode":
        return PlayMode(self.context, Saves(self.context).new(Position(board)))

    def link(self) -> Link:
        return self._listed or link_to(self.position, self.record.challenge)

    def links_to_share(self) -> list[tuple[str, Link]]:
        keep = self.record.given if self.board.holes else 0
        pond = link_to(self.position.rewound(keep), self.record.challenge)
        empty = (say("Copy link to the empty board"), pond)
        moves = (say("Copy link with your moves"), self.link())
        return [moves, empty] if self.record.tokens > keep else [empty]

    def link_for_files(self) -> None:
        return None

    def open_files(self, files: list[File]) -> None:
        from frogpond.tabs.play import grids
        from frogpond.ui.handover import pass_to_teachers

        if grids.are_for_teachers(files):
            pass_to_teachers(self.context, files, self.board.piece.name)
            return
        name, data = files[0]
        marked = grids.read_grid(data, self.board.piece)
        if isinstance(marked, Link):
            self.context.visit(marked)
            return
        self.go(play := PlayMode.showing(self.context, marked.position, grids.finding_in(marked)))
        play.status.tell(f"{excerpt(name)}: {marked.reason}" if name else marked.reason)

    @command
    def open_text(self, text: str) -> None:
        self.open_files([("", text.encode(errors="replace"))])

    @command
    def tap(self, tap: Tap) -> None:
        self._jump(aimed_at(tap, self.position))

    @command
    def leap(self, digit: int) -> None:
        if (cell := self._aim.by_digit(self.position, digit)) is not None:
            self._jump(cell)

    @command
    def leap_towards(self, octant: int) -> None:
        self._jump(self._aim.towards(self.position, octant))

    @command
    def undo(self) -> None:
        self.coach.make_way()
        if not self.game.can_undo and (earlier := self.game.left_behind):
            self.go(PlayMode.from_item(self.context, earlier))
        self.game.undo()

    @command
    def redo(self) -> None:
        self.coach.make_way()
        self.game.redo()

    @command
    def restart(self) -> None:
        self.coach.make_way()
        self.game.restart()

    @command
    def go_on(self) -> None:
        if not self.coach.finding.goal:
            raise BadInput(say("Ask whether you can still win first."))
        self.coach.make_way()
        self.game.go_on()
        self.coach.after_move()
        self.describe()

    @command
    def toggle_exits(self, on: str) -> None:
        self.show_exits = bool(on)
        self.context.records.write("exits", self.show_exits)

    @command
    def toggle_always_check(self, on: str) -> None:
        self.coach.make_way()
        self.always_check = bool(on)
        self.context.records.write("always-check", self.always_check)
        self._comment()

    @command
    def count(self) -> None:
        from frogpond.tabs.play import tour_counts

        def empty_board() -> Coach:
            note_pond_help(self.context, self.board, "hints")  # The counts show where it can end.
            play = self.on_board(self.board)
            self.go(play, bool(self.position.path))
            return play.coach

        self.coach.make_way()
        tour_counts.count(self.status, self.board, self.context.platform.seed(), empty_board)

    @command
    def watch(self) -> None:
        """From the start, if no jump is left to watch from here."""
        position = self.position
        if not position.legal_jumps():
            position = position.rewound(1)
        if (self.record.challenge or not self.game.is_untouched) and not self.position.won:
            self.game.see("watched")
        link = link_to(position, self.record.challenge, "learn")
        self.context.visit(Link(link.mode, {**link.fields, "run": "1"}))

    @command
    def edit(self) -> None:
        self.context.visit(link_to(self.position.rewound(1), None, "edit"))

    @command
    def share_result(self) -> None:
        if (challenge := self.record.challenge) and (result := self.result):
            makers = self.record.makers if self.position.won and self.record.is_solved else ""
            streak = self.progress.streak() if challenge.day else 0
            platform = self.context.platform
            link = platform.address() + str(Link(self.name, challenge.fields()))
            text = commentary.share_text(challenge, result, makers, streak)
            platform.share(f"{text}\n{link}", say("Result copied."))

    @command
    def stop(self) -> None:
        super().stop()
        if caption := self.coach.finding.caption:
            self.status.tell(caption)
        self.pause()

    @property
    def working(self) -> bool:
        return self.playback.playing or super().working

    def work(self, deadline: float) -> bool:
        if self.status.task or not self.playback.playing:
            return super().work(deadline)
        return self.playback.work()

    def pause(self) -> None:
        self.context.shared(WayBack).link = self.link()
        if self.playback.playing:
            self.playback.stop()
            self.describe()

    def _jump(self, cell: Cell) -> None:
        self.pause()
        self.coach.make_way()
        if self.position.won:  # A stray tap leaves the card as it is.
            self.describe()
            return
        try:
            self.game.jump(cell)
        except IllegalJump:
            self.welcome.has_slipped = True
            raise

    def _enter(self, game: Game) -> StatusBar:
        self.go(play := PlayMode(self.context, game))
        return play.status

    def _moved(self, before: Position) -> None:
        position, self.motion, self._listed = self.position, None, None
        if len(position.path) > len(before.path):
            self.motion = Motion("hop", position.rewound(-1).frog, self.now())
        elif len(position.path) == len(before.path) - 1:
            self.motion = Motion("back", before.frog, self.now())
        self.welcome.after_move()
        if position.won:
            self.progress.note_win(self.record)
        if can_end(position) and (self.board.closed or not position.legal_jumps()):
            self.progress.note_end(self.record)
        self.coach.after_move()
        self._comment()

    def _comment(self) -> None:
        self.describe()
        if self.playback.playing or self.position.won:
            return
        if self.always_check and not self.coach.outlook.has_ended:
            self.coach.check_move()
        else:
            self.coach.look_ahead()

    def _commentary(self) -> Comment:
        if self.playback.playing:
            return Comment(say("Finishing it for you…"), Offer(say("Stop here"), "stop"))
        if self.position.won:
            return commentary.conclusion(self.record, self.progress)
        if self.game.is_untouched and (result := self.result):
            return commentary.already_solved(result)
        outlook = self.coach.outlook
        if outlook.has_ended:
            return commentary.early_end(self.record, outlook, self.progress)
        return comment_on(self.record, self.welcome.is_teaching, outlook.goal)


class Welcome:
    """What a player needs on arriving at a board, and soon no longer does."""

    def __init__(self, saves: Saves, game: Game) -> None:
        self._game = game
        self._is_newcomer = saves.is_first(game)
        # What this game took the place of stays one tap away, for a few moves.
        self.displaced = saves.displaced_by(game)
        self._left_behind = game.left_behind
        self._moves = 0
        # Whether the last tap was no jump.
        self.has_slipped = False

    def after_move(self) -> None:
        self._moves, self.has_slipped = self._moves + 1, False
        if self._game.left_behind is not self._left_behind:
            self.displaced = self._left_behind = self._game.left_behind
            self._moves = 0
        elif self._moves >= MOVES_TO_SETTLE_IN:
            self.displaced = None

    @property
    def is_teaching(self) -> bool:
        return self._is_newcomer and self._game.record.tokens <= TOKENS_OF_TEACHING

    @property
    def counts_out_jumps(self) -> bool:
        record = self._game.record
        is_lesson = bool(record.challenge and not record.challenge.is_scored)
        is_new_rule = record.tokens == 1 and record.line.board.piece not in (FROG, KNIGHT)
        return self.is_teaching or self.has_slipped or is_lesson or is_new_rule
