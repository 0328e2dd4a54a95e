"""The complete search: it branches on jumps, not on the frog's next move, so it meets trouble
wherever on the board the trouble is."""

from random import Random

from frogpond.frog.boards.board import Cell, cells_of
from frogpond.frog.boards.position import Position
from frogpond.frog.solving.edges import Conflict, Edges
from frogpond.frog.solving.matching import Matching
from frogpond.frog.solving.reasons import Reason, names
from frogpond.jobs import Job
from frogpond.words import say

PADS_TO_BLAME = 6


class Prover:
    def __init__(self, position: Position, rng: Random) -> None:
        self.position = position
        self.rng = rng
        self.edges = Edges(position)
        self.matching = Matching.empty(self.edges)
        # Grows where conflicts happen, and draws later branching there. It outlives restarts.
        self.activity = [1 + rng.random() / 100 for _ in self.edges.need]

    def first_look(self) -> Reason | None:
        """What can be proved with no branching at all."""
        board = self.position.board
        try:
            self.matching.repair(self.edges, self.edges.touched)
        except Conflict as conflict:
            message = (
                "Too many pads depend on too few neighbours: {pads} cannot all be given"
                " a way in and a way out."
            )
            pads = self._pads(conflict.vertices)
            return Reason(say(message, pads=names(board, pads)), pads)
        try:
            _settle(self.edges, self.matching)
        except Conflict as conflict:
            message = (
                "A pad with only two ways left must use both. Following those forced jumps"
                " leaves no way to fit in {pads}."
            )
            if pads := self._pads(conflict.vertices):
                return Reason(say(message, pads=names(board, pads)), pads)
            return Reason(say("The jumps that are forced leave no pad for the tour to end on."))
        return None

    def attempt(self, conflicts: int) -> Job[tuple[Cell, ...] | Reason | None]:
        """A tour, or the proof that there is none, or None after that many conflicts."""
        edges, matching = self.edges, self.matching
        try:
            _settle_fully(edges, matching)
        except Conflict as conflict:
            self._blame(conflict.vertices)
            return self._searched_out()
        if not edges.to_choose:
            return (*self.position.path, *edges.path())
        # Each entry is a state, the jump to decide in it, and whether to choose or to drop it.
        stack = self._branches(edges, matching)
        while stack:
            yield None
            edges, matching, jump, chosen = stack.pop()
            only_way_left = not stack and not chosen
            edges, matching = edges.copy(), matching.copy()
            (edges.choose if chosen else edges.drop)(*jump)
            try:
                _settle_fully(edges, matching)
            except Conflict as conflict:
                self._blame(conflict.vertices)
                if (conflicts := conflicts - 1) < 0 and stack:
                    return None
                continue
            if not edges.to_choose:
                return (*self.position.path, *edges.path())
            if only_way_left:  # That much is proved, so the next attempt can begin here.
                self.edges, self.matching = edges, matching
            stack += self._branches(edges, matching)
        return self._searched_out()

    def _branches(
        self, edges: Edges, matching: Matching
    ) -> list[tuple[Edges, Matching, tuple[Cell, Cell], bool]]:
        open_, need, activity = edges.open, edges.need, self.activity
        vertex = min(
            cells_of(edges.live), key=lambda v: (open_[v].bit_count() - need[v]) / activity[v]
        )
        sends, receives = matching.sends[vertex], matching.receives[vertex]
        other = self.rng.choice(list(cells_of(sends & receives or sends | receives)))
        return [(edges, matching, (vertex, other), chosen) for chosen in (False, True)]

    def _blame(self, vertices: int) -> None:
        share = 1 / vertices.bit_count()
        for vertex in cells_of(vertices):
            self.activity[vertex] += share

    def _pads(self, vertices: int) -> tuple[Cell, ...]:
        return tuple(cells_of(vertices & ~(1 << self.edges.dummy)))

    def _searched_out(self) -> Reason:
        worst = sorted(cells_of(self.position.free), key=self.activity.__getitem__)[-PADS_TO_BLAME:]
        pads = tuple(sorted(pad for pad in worst if self.activity[pad] > 1.01))
        proof = say("There is no short reason, but a complete search ruled out every way.")
        if not pads:
            return Reason(proof)
        where = say("It failed most often at {pads}.", pads=names(self.position.board, pads))
        return Reason(f"{proof} {where}", pads)


def _settle(edges: Edges, matching: Matching) -> None:
    matching.repair(edges, edges.propagate())
    edges.require_connected()


def _settle_fully(edges: Edges, matching: Matching) -> None:
    _settle(edges, matching)
    matching.decide_fixed_jumps(edges)
    while edges.touched:
        _settle(edges, matching)
        matching.decide_fixed_jumps(edges)
