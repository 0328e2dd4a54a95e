"""What Learn and the race share: a subject, and the ways to change it."""

from frogpond.decoding import decode
from frogpond.errors import BadInput
from frogpond.frog.boards.position import Position
from frogpond.problems.subject import Subject
from frogpond.tabs.learn.links import read_subject
from frogpond.ui.commands import command
from frogpond.ui.context import Context
from frogpond.ui.links import Fields, Link
from frogpond.ui.mode import File, Layout, Mode
from frogpond.ui.pond.links import position_fields
from frogpond.ui.pond.mode import MAX_FILE_BYTES, WatchedPond, board_from_form
from frogpond.ui.trace.frog import FrogSubject
from frogpond.ui.trace.player import Player, PlayerMode
from frogpond.words import say


class LastSearch:
    """What Learn opens on when the visitor comes back to it from a race."""

    def __init__(self) -> None:
        self.fields: dict[str, str] = {}


class SearchMode(PlayerMode):
    tab = "learn"
    layout: Layout = "wide"
    max_file_bytes = MAX_FILE_BYTES

    def __init__(self, context: Context, subject: Subject) -> None:
        super().__init__(context)
        self.subject = subject
        # The same subject if it is the frog, for what only a pond can do.
        self.frog = subject if isinstance(subject, FrogSubject) else None
        self.player = Player(self.status, self.advance, self.settle, subject.cell_count)
        self._watched = WatchedPond(context)

    def about(self, subject: Subject) -> Mode:
        """This mode afresh, with its settings kept."""
        raise NotImplementedError

    def set_off(self) -> None:
        """Start the pace, from the beginning if the search is over."""
        raise NotImplementedError

    def advance(self, steps: int) -> None:
        """Take up to that many steps, and stop the pace if there is a reason to."""
        raise NotImplementedError

    def settle(self) -> None:
        """Bring the status line and all else on show up to date with the search."""
        raise NotImplementedError

    @property
    def position(self) -> Position | None:
        """That of the pond on show, if there is one."""
        return self.frog.start if self.frog else None

    @property
    def presenting(self) -> bool:
        return self.layout == "presenter"

    @presenting.setter
    def presenting(self, on: bool) -> None:
        self.layout = "presenter" if on else "wide"

    def visit(self, mode: str, fields: Fields) -> None:
        """Go on to a search or a race. A presenter goes on presenting."""
        self.context.visit(Link(mode, {**fields, **({"present": "1"} if self.presenting else {})}))

    def note_help(self) -> None:
        if self.frog:
            self._watched.note(self.frog.board)

    @command
    def toggle_run(self) -> None:
        running = self.player.pace.running
        self.player.halt()
        if not running:
            self.set_off()
        self.settle()

    @command
    def toggle_presenting(self) -> None:
        self.presenting = not self.presenting
        self.context.platform.fullscreen(self.presenting)

    @command
    def set_problem(self, problem: str) -> None:
        self.go(self.about(read_subject({"problem": problem})))

    @command
    def set_board(self, text: str = "") -> None:
        if setting := self.subject.setting:
            subject = self.subject.read({setting.field: text})
            self.go(self.about(subject.using(self.subject.strategy)))

    @command
    def new_board(self, size: str, piece: str = "", closed: str = "", holes: str = "") -> None:
        frog = self.frog or FrogSubject.read({})
        self.go(self.about(frog.on(board_from_form(frog.board, size, piece, closed, holes))))

    def link_for_files(self) -> Link | None:
        """Unless the problem reads its boards from text, a file is taken for a pond."""
        if (setting := self.subject.setting) and setting.is_text:
            return None
        return Link("play", position_fields(self.position or FrogSubject.read({}).start))

    def open_files(self, files: list[File]) -> None:
        (_, data), *others = files
        if others or data is None:
            raise BadInput(say("Open one text file at a time here."))
        self.set_board(decode(data))
