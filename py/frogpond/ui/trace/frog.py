"""The frog, as Learn and the views of a trace know it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from frogpond.backtrack.snapshot import Snapshot, StackEntry
from frogpond.backtrack.timeline import Timeline
from frogpond.backtrack.trace import CELL, Move
from frogpond.drawing.sheet import Sheet
from frogpond.errors import BadInput, excerpt
from frogpond.frog.boards.board import OFF_THE_FIELD, Board
from frogpond.frog.boards.pieces import Piece
from frogpond.frog.boards.position import Position
from frogpond.frog.pictures.scene import Kind, Mark, Motion, Scene
from frogpond.frog.searching.bitboards import frog_timeline
from frogpond.frog.searching.problem import Frog
from frogpond.frog.searching.strategies import STRATEGIES
from frogpond.problems.look import Look, Tries
from frogpond.problems.subject import Subject, Wording
from frogpond.ui.links import Fields
from frogpond.ui.pond.links import position_fields, read_position
from frogpond.ui.pond.settings import board_title, start_title
from frogpond.ui.pond.sheet import pond_sheet
from frogpond.words import counted, phrase, say

DEFAULT_SIZE = "6"
# Plain search is quick up to 6×6, and hopeless from most starts of 7×7.
PLAIN_COPES_WITH_PADS = 40


@dataclass(frozen=True)
class FrogSubject(Subject):
    wording = Wording(
        phrase("The frog"),
        phrase("What happens next? Tap the pad that is pushed, or say that it pops."),
        tokens=phrase("Tokens"),
        solutions=phrase("Tours"),
        solution=phrase("Tour"),
        no_solution=phrase("Proved: no tour"),
        next_solution=phrase("Find the next tour"),
    )
    kind = Frog
    strategies = STRATEGIES
    headings = (phrase("Token"), phrase("Cell"), phrase("Came"))

    start: Position
    # Empty for the piece's own, which is clockwise.
    chosen_order: tuple[int, ...] = ()

    @classmethod
    def read(cls, fields: Fields) -> Self:
        subject = cls(read_position(fields, DEFAULT_SIZE).landed())
        return subject.in_order(fields["order"]) if "order" in fields else subject

    def in_order(self, text: str) -> Self:
        order = parse_order(text, self.board.piece)
        return replace(self, chosen_order=() if order == self.board.piece.directions else order)

    @property
    def order(self) -> tuple[int, ...]:
        return self.chosen_order or self.board.piece.directions

    def fields(self) -> dict[str, str]:
        order = {"order": format_order(self.order)} if self.chosen_order else {}
        return position_fields(self.start) | order

    @property
    def board(self) -> Board:
        return self.start.board

    @property
    def title(self) -> str:
        path = self.start.path
        begins = say("from token {token}", token=len(path)) if path[1:] else None
        return f"{board_title(self.board)} · {begins or start_title(self.board, path[0])}"

    @property
    def shape(self) -> tuple[int, int]:
        return self.board.rows, self.board.columns

    @property
    def goal(self) -> int:
        return self.board.pad_count

    @property
    def hopeless(self) -> bool:
        return self.strategy == "plain" and self.start.pads_left > PLAIN_COPES_WITH_PADS

    def problem(self) -> Frog:
        return Frog(self.start, self.rule, self.order)

    def timeline(self) -> Timeline:
        return frog_timeline(self.start, self.rule, self.order)

    def ladder(self) -> list[Self]:
        piece = self.board.piece
        return [self.on(Board(side, side, piece=piece)) for side in range(4, 9)]

    def on(self, board: Board) -> Self:
        order = self.chosen_order if len(self.chosen_order) == len(board.piece.jumps) else ()
        return replace(self, start=Position(board).landed(), chosen_order=order)

    def tapped(self, cell: int) -> Self:
        return replace(self, start=Position(self.board).jump(cell))

    def choice_at(self, top: StackEntry, cell: int) -> int | None:
        return self.board.direction(top.cell, cell)

    def pruned(self, attempt: Tries) -> list[int]:
        return [] if attempt.origin.solves else [w for w in self.order if w not in attempt.plan]

    def position(self, snapshot: Snapshot) -> Position:
        return Position(self.board, (*self.start.path[:-1], *snapshot.cells))

    def sheet(self, look: Look) -> Sheet:
        return pond_sheet(self.scene(look))

    def scene(self, look: Look) -> Scene:
        snapshot, position = look.snapshot, self.position(look.snapshot)
        if look.blurred:
            steady = snapshot.steady + len(self.start.path) - 1
            return Scene(position, heat=look.heat, steady_tokens=steady)
        if snapshot.exhausted or not position.path:
            return Scene(position, heat=look.heat)
        legal = position.legal_jumps() if look.guided or look.figures else ()
        notes = {pad: str(self._figure(position, pad)) for pad in legal if look.figures}
        motion = None
        if look.moved_at is not None and (origin := snapshot.origin):
            motion = Motion("back" if snapshot.popped else "hop", origin.cell, look.moved_at)
        if look.attempt and look.attempt.held:
            held = self.board.aim(look.attempt.origin.cell, look.attempt.held)
            legal = () if held == OFF_THE_FIELD else (held,)
        return Scene(position, legal, notes, tuple(self._marks(look)), look.heat, motion)

    def _figure(self, position: Position, pad: int) -> int | None:
        if self.strategy.startswith("warnsdorff"):
            return len(position.exits(pad))
        return self.board.direction(position.path[-1], pad)

    def _marks(self, look: Look) -> Iterator[Mark]:
        """What this step took back, and the jumps that it passed over."""
        snapshot, attempt = look.snapshot, look.attempt
        if look.dead_end:
            yield Mark("dead-end", snapshot.stack[-1].cell)
        if not attempt or snapshot.solved:
            return
        cell = attempt.origin.cell
        if snapshot.popped and snapshot.popped.cell == cell and snapshot.stack:
            yield Mark("dead-end", cell)
            yield Mark("back", cell, target=snapshot.stack[-1].cell)
        passed: dict[Kind, list[int]] = {
            "pruned": self.pruned(attempt),
            "refused": [way for way, _ in attempt.refused],
        }
        for kind, ways in passed.items():
            for way in ways:
                target = self.board.aim(cell, way)
                yield Mark(kind, cell, way, None if target == OFF_THE_FIELD else target)

    def choice(self, choice: int) -> str:
        return self.board.piece.heading(choice)

    def move(self, move: Move) -> str:
        return self.cell_name(move[CELL])

    def mark(self, move: Move) -> str:
        return self.move(move).strip("()")

    def row(self, entry: StackEntry) -> tuple[str, ...]:
        before = self.start.path[-2:-1] if entry.came_from is None else [entry.came_from]
        way = before and self.board.direction(before[0], entry.cell)
        came = self.choice(way) if way else "?" if before else say("start")
        return str(entry.token), self.cell_name(entry.cell), came

    def out_of_reach(self, top: StackEntry, cell: int) -> str:
        message = "{cell} is not a pad one jump from {top}."
        return say(message, cell=self.cell_name(cell), top=self.cell_name(top.cell))

    def opening(self) -> str:
        message = "Step 0: the frog is on {cell}, the only entry on the stack."
        return say(message, cell=self.cell_name(self.start.path[-1]))

    def success(self, snapshot: Snapshot) -> str:
        one = "Step {step:,}: every pad is eaten. That is a tour!"
        many = "Step {step:,}: that is tour number {n:,}."
        return counted(snapshot.solutions, one, many, step=snapshot.step)

    def conclusion(self, snapshot: Snapshot) -> str:
        if tours := snapshot.solutions:
            one = "Every path was tried, and there is exactly one tour from here."
            many = "Every path was tried, and there are exactly {n:,} tours from here."
            return counted(tours, one, many)
        message = (
            "Every path was tried or ruled out, which proves there is no tour from {cell}."
            " The board shows the longest path found: {tokens} of {pads} pads."
        )
        cell = self.cell_name(self.start.path[-1])
        return say(message, cell=cell, tokens=snapshot.deepest.tokens, pads=self.goal)


def format_order(order: tuple[int, ...]) -> str:
    return ("" if len(order) < 10 else ",").join(map(str, order))


def parse_order(text: str, piece: Piece) -> tuple[int, ...]:
    ways, spaced = piece.directions, text.replace(",", " ").split()
    numbers = list("".join(spaced)) if len(ways) < 10 else spaced
    if sorted(numbers) != sorted(map(str, ways)):
        message = "{text} is not an order. Write each direction from 1 to {n} once, like {example}."
        example = format_order(ways[2:] + ways[:2])
        raise BadInput(say(message, text=excerpt(text), n=len(ways), example=example))
    return tuple(map(int, numbers))
