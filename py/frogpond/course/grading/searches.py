"""Steps that ask for a search, and judge its field by the same marking as a printed grid."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from frogpond.course.calls import Call, Made, Reply
from frogpond.course.grading.boards import DEEP, WORK_TO_BEGIN, Case, Cases
from frogpond.course.grading.results import Replay
from frogpond.course.grading.steps import Heard, Literal, Step, Trial, shown, unjudged
from frogpond.course.record import Value
from frogpond.frog.text.assignment import Assignment, against
from frogpond.frog.text.following import follow
from frogpond.words import counted, say

# Enough to see how a search goes about it.
WORK_WHILE_WATCHED = 2 * WORK_TO_BEGIN


class Searches(NamedTuple):
    """They are asked for in the student's own terms."""

    literal: Literal
    origin: int = 1
    # Whether a token goes down only as the frog leaves, so that the last cell never has one.
    leaves: bool = False
    # Whether a path is taken from the grid that its field keeps, since `read_token` is at fault.
    looks_inside: bool = False

    def call(self, case: Case) -> Call:
        row, column = (n - 1 + self.origin for n in case.board.place(case.start))
        asked = case.board.rows, Made("Coordinate", (row, column))
        if case.tokens is None:
            return Call("solver", "solve", asked, "field", case.work)
        return Call("solver", "partial_solve", (*asked, case.tokens), "field", case.work)

    def replay(self, case: Case) -> Replay:
        board, (row, column) = case.board, case.board.place(case.start)
        asked = board.piece.name, board.rows, row, column, case.tokens
        return Replay(*asked, self.origin, case.work)

    def tokens(self, reply: Reply) -> dict[tuple[int, int], int]:
        found = reply.tokens(self.origin)
        if self.looks_inside and isinstance(rows := reply.facts.get("stored"), tuple):
            found = {
                (row, column): token
                for row, line in enumerate(rows, 1)
                for column, token in enumerate(line if isinstance(line, tuple) else (), 1)
            }
        return {place: token for place, token in found.items() if type(token) is int and token > 0}

    def finds(self, case: Case, give_or_take: int = 0) -> list[Step]:
        def objection(heard: Sequence[Heard]) -> str:
            return heard[-1].trouble or self._wrong_with(heard[-1].reply, case, give_or_take)

        expected = a_path(case.board.place(case.start), case.tokens or case.board.area)
        return [NEW_SOLVER, Step(self.call(case), expected, objection, case)]

    def larger(self, cases: Cases) -> list[Trial]:
        return [Trial(self.finds(case)) for case in cases.larger]

    def finds_none(self, case: Case, may_fail: bool = False) -> list[Step]:
        """The assignment does not say how to answer, so anything will do that claims no path."""

        def objection(heard: Sequence[Heard]) -> str:
            reply = heard[-1].reply
            if reply.failure:
                return "" if may_fail or reply.is_an_answer else heard[-1].trouble
            if len(self.tokens(reply)) < (case.tokens or case.board.area - 1):
                return ""
            longest = case._replace(tokens=len(self.tokens(reply)))
            return self._wrong_with(reply, longest, 0)

        message = "{nothing}, an empty field or an exception of your own: there is no such path."
        expected = say(message, nothing=self.literal(None))
        return [NEW_SOLVER, Step(self.call(case), expected, objection, case)]

    def watched(self, case: Case) -> list[Step]:
        work = min(case.work, WORK_WHILE_WATCHED)
        return [NEW_SOLVER, unjudged(self.call(case)._replace(watch=True, work=work))]

    def reads_well(self, search: Call) -> Step:
        def objection(heard: Sequence[Heard]) -> str:
            read, path = heard[-1].reply.tokens(self.origin), self.tokens(heard[-1].reply)
            for (row, column), token in (dict.fromkeys(path) | read).items():
                if type(token) is not int or token != path.get((row, column), 0):
                    cell = f"({row - 1 + self.origin},{column - 1 + self.origin})"
                    if token is None:
                        return say("Reading {cell} gave no token.", cell=cell)
                    return say("{cell} reads {token}.", cell=cell, token=self.literal(token))
            return ""

        return Step(search, say("A token on each cell of the path, and 0 elsewhere."), objection)

    def _wrong_with(self, reply: Reply, case: Case, give_or_take: int) -> str:
        board, tokens = case.board, self.tokens(reply)
        if reply.facts.get("value", ...) is None:
            message = "{nothing}, but there is such a path. Is every jump tried?"
            return say(message, nothing=self.literal(None))
        if "tokens" not in reply.facts and not tokens:
            return shown(reply, self.literal)
        if not tokens:
            return say("A field on which no token could be read.")
        if any(max(place) > board.rows for place in tokens):
            return say("A field of another size.")
        wanted = case.tokens or board.area
        if abs(len(tokens) - wanted) <= give_or_take:
            wanted = len(tokens)
        marked = follow(board, [(board.cell(*place), n) for place, n in tokens.items()])
        can_leave = marked.verdict == "partial" and bool(marked.position.legal_jumps())
        if can_leave and case.tokens is None and len(tokens) == board.area - 1:
            wanted -= 1
        asked = Assignment(board.piece, start=board.place(case.start), tokens=wanted)
        marked = against(marked, asked)
        if marked.as_asked and self.leaves and not can_leave and len(tokens) < board.area:
            return say("The frog cannot have left its last token: it has no jump from there.")
        return "" if marked.as_asked else marked.reason


NEW_SOLVER = Step(Call("", "SolveFrogField", keep="solver"))


def a_path(start: tuple[int, int], tokens: int) -> str:
    one = "Token 1 on ({row},{column}), and no other."
    many = "Tokens 1 to {n}, each one jump from the last, starting on ({row},{column})."
    return counted(tokens, one, many, row=start[0], column=start[1])


def pushes(searches: Iterable[Heard]) -> int:
    return sum(move is not None for search in searches for move in search.stack)


def goes_back(search: Heard) -> bool:
    """Whether it popped, and pushed another jump instead, without starting again."""
    stack: list[tuple[Value]] = []
    popped: list[tuple[Value]] = []
    for move in search.stack:
        if move is None:
            popped += stack[-1:]
            del stack[-1:]
            continue
        # The start itself need not be on the stack.
        if len(stack) < DEEP - 1:
            popped.clear()
        if popped and popped.pop() != move:
            return True
        stack.append(move)
    return False
