"""The pond editor: paint holes, pick a start, and learn at once whether it can be solved."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from frogpond.drawing.sheet import Tap
from frogpond.errors import BadInput
from frogpond.frog.boards.board import Board, Cell
from frogpond.frog.boards.position import Position
from frogpond.frog.solving.longest import Longest, longest
from frogpond.frog.solving.verdict import Verdict, decide
from frogpond.tabs.play.coach import PATIENCE_SECONDS
from frogpond.ui.commands import command
from frogpond.ui.context import Context
from frogpond.ui.links import Fields, Link
from frogpond.ui.pond.links import position_fields, read_position
from frogpond.ui.pond.mode import PondMode, note_pond_help
from frogpond.ui.pond.settings import board_title
from frogpond.ui.shelf.items import Item, Slot
from frogpond.ui.shelf.sketch import pond_sketch
from frogpond.ui.status import Offer
from frogpond.words import counted, say

KIND = "pond"
USUAL_SIZE = "8"


class UndoStep(NamedTuple):
    """One step for Undo: a drawing, and the pond on the shelf that it is a state of."""

    position: Position
    slot: Slot


class EditMode(PondMode):
    name = "edit"
    tab = "play"

    def __init__(self, context: Context, position: Position, slot: Slot | None = None) -> None:
        super().__init__(context)
        position = position.rewound(1)
        self.drafts = [
            UndoStep(position, slot or context.shelf.slot(KIND, holding=_data(position)))
        ]
        self.tool = "paint"
        self.verdict: Verdict | None = None
        self._drafts_before_stroke = 1
        self._judge()

    @classmethod
    def from_link(cls, context: Context, fields: Fields) -> "EditMode":
        return cls(context, read_position(fields, USUAL_SIZE))

    @classmethod
    def from_item(cls, context: Context, item: Item) -> "EditMode":
        if not (isinstance(item.data, dict) and isinstance(link := item.data.get("link"), str)):
            raise BadInput(say("That saved pond cannot be read."))
        position = read_position(Link.parse(link).fields, USUAL_SIZE)
        return cls(context, position, context.shelf.slot_of(item.id))

    @classmethod
    def resumed(cls, context: Context) -> "EditMode":
        for item in context.shelf.recent(KIND):
            with suppress(BadInput):
                return cls.from_item(context, item)
        return cls.from_link(context, {})

    @property
    def position(self) -> Position:
        return self.drafts[-1].position

    @property
    def slot(self) -> Slot:
        return self.drafts[-1].slot

    def note_help(self) -> None:
        """A verdict on a part of the opened pond, or from another start, is a check on it."""
        opened, board = self.drafts[0].position, self.board
        is_a_part = board.size == opened.board.size and board.holes >= opened.board.holes
        if self.verdict and is_a_part and opened.path and self.position != opened:
            note_pond_help(self.context, opened.board, "checks")

    def on_board(self, board: Board) -> "EditMode":
        """What still fits of the drawing comes along, into a new pond."""

        def fitting(cells: "frozenset[Cell] | tuple[Cell, ...]") -> list[Cell]:
            places = map(self.board.place, cells)
            return [board.cell(r, c) for r, c in places if r <= board.rows and c <= board.columns]

        if board.size != self.board.size:
            board = replace(board, holes=frozenset(fitting(self.board.holes)))
        self._start_another(Position(board, tuple(fitting(self.position.path))))
        return self

    def link(self) -> Link:
        return Link(self.name, position_fields(self.position))

    def links_to_share(self) -> list[tuple[str, Link]]:
        return [
            (say("Copy link to play this pond"), self._play_link()),
            (say("Copy link to edit it"), self.link()),
        ]

    @command
    def choose_tool(self, tool: str) -> None:
        self.tool = tool

    @command
    def tap(self, tap: Tap) -> None:
        if self.tool == "paint":
            self._change(_with_holes(self.position, self.board.holes ^ {tap.cell}))
        elif self.tool == "start":
            board = replace(self.board, holes=self.board.holes - {tap.cell})
            self._change(Position(board, () if tap.cell == self.position.frog else (tap.cell,)))

    @command
    def sweep(self, cells: list[Cell]) -> None:
        """A drag gives every cell that it crosses what a tap would give the first."""
        if len(cells) <= 2:
            self._drafts_before_stroke = len(self.drafts)
        before = self.drafts[: self._drafts_before_stroke]
        holes = before[-1].position.board.holes
        swept = _with_holes(
            before[-1].position, holes - set(cells) if cells[0] in holes else holes | set(cells)
        )
        self.drafts = before  # The whole stroke is one step to undo.
        self._change(swept)

    @command
    def undo(self) -> None:
        if len(self.drafts) > 1:
            left = self.drafts.pop().slot
            if left is not self.slot and left.item and self._is_as_left(left):
                self.context.shelf.delete(left.item.id)  # Its very making is undone.
            self._keep()

    @command
    def fill(self) -> None:
        self._start_another(_with_holes(self.position, frozenset()))

    @command
    def new_pond(self) -> None:
        self._start_another(Position(replace(self.board, holes=frozenset())))

    @command
    def play(self) -> None:
        self.context.visit(self._play_link())

    @command
    def try_longer(self) -> None:
        self._judge(6 * PATIENCE_SECONDS)

    def _play_link(self) -> Link:
        return Link("play", position_fields(self.position))

    def _start_another(self, position: Position) -> None:
        """The pond so far stays on the shelf, unless it has neither a hole nor a name."""
        is_blank = not self.board.holes and self._is_as_left(self.slot)
        self._change(position, None if is_blank else self.context.shelf.slot(KIND))

    def _is_as_left(self, slot: Slot) -> bool:
        """Neither named by the visitor, nor changed in another tab."""
        item = slot.item
        return not item or (not item.renamed and self.context.shelf.get(item.id) == item)

    def _change(self, position: Position, slot: Slot | None = None) -> None:
        if position != self.position:
            self.drafts.append(UndoStep(position, slot or self.slot))
        self._keep()

    def _keep(self) -> None:
        self.slot.save(_data(self.position), board_title(self.board), pond_sketch(self.position))
        self._judge()

    def _judge(self, seconds: float = PATIENCE_SECONDS) -> None:
        self.verdict = None
        job = decide(self.position, seconds, self.now)
        self.status.begin(job, say("Thinking…"), lambda verdict: self._report(verdict, seconds))
        self.status.tell(say("Thinking…"))

    def _report(self, verdict: Verdict, seconds: float) -> None:
        self.verdict = verdict
        if verdict.answer == "undecided":
            self.status.tell(verdict.reason.text, Offer(say("Search for longer"), "try_longer"))
        elif verdict.answer == "impossible":
            said = say("This pond cannot be solved. {reason}", reason=verdict.reason.text)
            self.status.tell(said)
            job = longest(self.position, seconds, self.now, is_lost=True)
            self.status.begin(job, say("Thinking…"), partial(self._add_longest, said))
        else:
            self.status.tell(_solvable(self.position, verdict.tour[0]))

    def _add_longest(self, verdict: str, found: Longest) -> None:
        longer = None if found.proved else Offer(say("Search for longer"), "try_longer")
        self.status.tell(f"{verdict} {found.describe(self.position)}", longer)


def _solvable(position: Position, start: Cell) -> str:
    pads, cell = position.board.pad_count, position.board.name(start)
    if position.path:
        one = "This pond of one pad can be solved from its start, {cell}."
        many = "This pond of {n} pads can be solved from its start, {cell}."
        return counted(pads, one, many, cell=cell)
    one = "This pond of one pad can be solved, from {cell}."
    many = "This pond of {n} pads can be solved, for example from {cell}."
    return counted(pads, one, many, cell=cell)


def _data(position: Position) -> dict[str, str]:
    return {"link": str(Link(EditMode.name, position_fields(position)))}


def _with_holes(position: Position, holes: frozenset[Cell]) -> Position:
    start = tuple(cell for cell in position.path if cell not in holes)
    return Position(replace(position.board, holes=holes), start)
