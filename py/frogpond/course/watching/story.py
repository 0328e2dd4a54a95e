"""A run as it is kept for watching: its steps, and the line, variables and output of each."""

from array import array
from bisect import bisect_right
from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from frogpond.backtrack.sources import Recording
from frogpond.backtrack.trace import NOWHERE, Move, Next
from frogpond.course.record import MAX_OUTPUT, file_and_line
from frogpond.course.watching.cells import Cells
from frogpond.errors import printable
from frogpond.frog.boards.board import Board, Cell
from frogpond.words import say

# Later steps are judged, but cannot be watched.
MAX_KEPT_STEPS = 1_000_000
MAX_DETAILS = 10_000

# A problem is "searched" once every path is tried. A run has "met" an exercise that asks no tour.
Verdict: TypeAlias = Literal[
    "tour", "impossible", "finished", "fault", "unfinished", "needs-input", "searched", "met"
]
Fault: TypeAlias = Literal[
    "illegal-jump", "eaten-twice", "left-behind", "wrong-token", "repeats", "gave-up", "error"
]


class Detail(NamedTuple):
    # The recursive call that made the step, if one did.
    call: str
    variables: dict[str, str]

    @classmethod
    def read(cls, call: str, names_and_values: Sequence[str]) -> "Detail":
        pairs = zip(names_and_values[::2], names_and_values[1::2], strict=False)
        return cls(call, dict(pairs))


class Outcome(NamedTuple):
    verdict: Verdict
    steps: int
    reason: str
    fault: Fault | None = None
    line: int = 0
    # The cell to look at, and the tokens that were down.
    cell: Cell = NOWHERE
    path: tuple[Cell, ...] = ()
    detail: Detail | None = None
    # The visitor's own calls that led to an error, outermost first: a place and a function each.
    calls: tuple[tuple[int, str], ...] = ()
    # The step to look at, if not the last.
    see_step: int | None = None
    # The step at which the board was first full.
    first_tour: int | None = None
    # The file that `line` is in, and the source text of the variable that was watched.
    file: str = ""
    board: str = ""
    # How often it pushed on the assignment's stack.
    pushes: int = 0
    # What a program that needs input had printed on that line.
    prompt: str = ""


class Over(Exception):
    """The run is decided, and nothing that it does later matters."""

    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


class Story(Recording):
    """Its log is empty until step 0 has come."""

    def __init__(self, files: Sequence[str] = ()) -> None:
        super().__init__((NOWHERE, None, False))
        self.log.clear()
        self.files = files
        # The source text of what is watched. A tour has a `board`, and any other state has `cells`.
        self.name = ""
        self.board: Board | None = None
        self.cells: Cells | None = None
        # In a tree of calls: what each returned, by the step that made it.
        self.results: dict[int, str] = {}
        # The place of each step, which in a program's first file is its line.
        self.lines = array("I")
        self.details: dict[int, Detail] = {}
        # The name of the recursive function that makes the steps, if one does.
        self.recurses = ""
        self.output: list[str] = []
        self._printed_at = array("I")
        self._printed = 0

    @property
    def steps(self) -> int:
        """The number of the last step that is kept."""
        return len(self.log) - 1

    def add(self, move: Move | None, line: int) -> None:
        log = self.log
        if len(log) <= MAX_KEPT_STEPS:
            if not log and move:
                self.opening = move
            log.append(move)
            self.lines.append(line)

    def locate(self, place: int) -> tuple[str, int]:
        """The file and the line."""
        index, line = file_and_line(place)
        return (self.files[index] if place and index < len(self.files) else ""), line

    def where(self, place: int) -> str:
        """What follows the word "line" in a sentence."""
        file, line = self.locate(place)
        if len(self.files) < 2 or not file:
            return str(line)
        return say("{line} of {file}", line=str(line), file=printable(file))

    def describe(self, step: int, detail: Detail) -> None:
        self.recurses = self.recurses or detail.call.partition("(")[0]
        if len(self.details) < MAX_DETAILS:
            self.details[step] = detail

    def print(self, text: str) -> None:
        """It belongs to the latest step."""
        if not self.output_is_cut:
            step, text = max(len(self.log) - 1, 0), text[: MAX_OUTPUT + 1 - self._printed]
            self._printed += len(text)
            if self.output and self._printed_at[-1] == step:
                self.output[-1] += text
            else:
                self.output.append(text)
                self._printed_at.append(step)

    def for_a_race(self) -> Recording:
        """Its steps alone. It must be a run that found a tour, or rightly found none."""
        recording = Recording(self.opening)
        recording.log, recording.end = self.log, Next.EXHAUSTED
        return recording

    @property
    def last_line_printed(self) -> str:
        return "".join(self.output[-1:]).rpartition("\n")[2]

    @property
    def output_is_cut(self) -> bool:
        return self._printed > MAX_OUTPUT

    def printed_by(self, step: int, most: int) -> list[tuple[int, str]]:
        """The latest steps up to that one to print anything, with what they printed."""
        end = bisect_right(self._printed_at, step)
        return [(self._printed_at[i], self.output[i]) for i in range(max(0, end - most), end)]
