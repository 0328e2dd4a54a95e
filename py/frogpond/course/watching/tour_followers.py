"""Follows a tour puzzle: its writes become tokens for the judge, who knows the rules."""

from collections import Counter
from functools import lru_cache

from frogpond.backtrack.trace import NOWHERE
from frogpond.course.calls import Reply
from frogpond.course.record import GIVEN_FIELD, STACK, Event, Value
from frogpond.course.watching.cells import contents_of
from frogpond.course.watching.followers import Follower
from frogpond.course.watching.judge import Judge
from frogpond.course.watching.mistakes import Mistake
from frogpond.course.watching.story import Detail, Outcome, Over, Story, Verdict
from frogpond.course.watching.tours import Layout
from frogpond.frog.boards.board import Cell
from frogpond.frog.boards.position import Position
from frogpond.jobs import Clock, Job
from frogpond.words import counted, say


class TourFollower(Follower):
    def __init__(self, story: Story, board: int | None, layout: Layout, start: Cell | None) -> None:
        super().__init__(story, board)
        story.board = layout.board
        self.judge, self._layout = Judge(layout.board, start, story), layout
        self._place = lru_cache(maxsize=4096)(layout.place)
        # For each token: how many calls were running when it was put, and how high the stack was.
        self._put_at: dict[int, tuple[int, int]] = {}
        # Where the search was seen to go back while the top token stayed, with its variables.
        self._returned: tuple[int, Detail | None] | None = None
        self._popped: tuple[int, Detail | None] | None = None
        self._height = self.pushes = 0

    def take(self, events: list[Event]) -> None:
        super().take(events)
        self.judge.look_for_a_circle()

    def on_return(self, event: Event) -> None:
        depth, _ = self._put_at.get(len(self.judge.path), (0, 0))
        if 0 < len(self.calls) <= depth and not self._returned:
            self._returned = event[1], self.detail()
        super().on_return(event)

    def on_set(self, event: Event) -> None:
        _, place, board, key, value = event
        if board == STACK:
            self._height += 1
            self.pushes += 1
        if board == self._board:
            self._write(key, value, place)
        self.variables = None

    def on_unset(self, event: Event) -> None:
        _, place, board, key = event
        if board == self._board:
            self._write(key, None, place)
        if board == STACK:
            self._height -= 1
            self._popped = place, self.detail()
        self.variables = None

    def on_board(self, event: Event) -> None:
        _, place, board, _, shape, items = event
        if board == STACK:
            self._height = len(items)
        if board == self._board:
            self._move_to(self._path_in(contents_of(shape, items)), place)
        self.variables = None

    def _write(self, key: Value, value: Value, place: int) -> None:
        path = self.judge.path
        if self._layout.first_token is None:
            while type(key) is int and len(path) > max(key, 0):
                self._remove(path[-1], place)
            if square := self._place(value):
                self._put(square, len(path) + 1, place)
        elif square := self._place(key):
            cell = self.judge.cell_at(*square)
            if not (token := self._layout.token(value)):
                self._remove(cell, place)
            elif token != len(path) or cell != path[-1] or self._board == GIVEN_FIELD:
                self._put(square, token, place)

    def _put(self, square: tuple[int, int], token: int, place: int) -> None:
        judge = self.judge
        back, detail = self._went_back() or (0, None)
        if self.variables is not None:
            self.describe_next_step()
        try:
            judge.put_at(*square, token, place, back)
        except Over as over:
            if detail and over.outcome.line == back:
                raise Over(over.outcome._replace(detail=detail)) from None
            raise
        self.steps = judge.steps
        self._put_at[token] = len(self.calls), self._height
        self._returned = self._popped = None

    def _remove(self, cell: Cell, place: int) -> None:
        if self.judge.holds(cell):
            if self.variables is not None:
                self.describe_next_step()
            self.judge.remove(cell, place)
            self.steps = self.judge.steps
            self._returned = None

    def _went_back(self) -> tuple[int, Detail | None] | None:
        _, height = self._put_at.get(len(self.judge.path), (0, -1))
        return self._returned or (self._popped if self._height <= height else None)

    def _path_in(self, contents: dict[Value, Value]) -> list[tuple[int, int]]:
        """The squares of tokens 1, 2 and so on, for as long as just one square holds each."""
        if self._layout.first_token is None:
            return [square for held in contents.values() if (square := self._place(held))]
        tokens = {self._place(key): self._layout.token(held) for key, held in contents.items()}
        return _in_order({square: token for square, token in tokens.items() if square})

    def _move_to(self, squares: list[tuple[int, int]], place: int) -> None:
        """The search has turned to another copy of its board."""
        judge, path = self.judge, self.judge.path
        cells = [judge.cell_at(*square) for square in squares]
        while path != cells[: len(path)]:
            before = len(path)
            self._remove(path[-1], place)
            if len(path) == before:
                judge.require_order()
        for token, square in list(enumerate(squares, 1))[len(path) :]:
            self._put(square, token, place)

    def outcome(self, verdict: Verdict, reason: str) -> Outcome:
        return self.judge.outcome(verdict, reason)

    def interrupted(self) -> str:
        self.judge.interrupted()
        return self.judge.lost_tour() or super().interrupted()

    def failed(self) -> None:
        self.judge.require_order()


def _in_order(tokens: dict[tuple[int, int], Value]) -> list[tuple[int, int]]:
    holders, counts = {token: square for square, token in tokens.items()}, Counter(tokens.values())
    squares: list[tuple[int, int]] = []
    while counts[len(squares) + 1] == 1:
        squares.append(holders[len(squares) + 1])
    return squares


class SetTourFollower(TourFollower):
    """We set the puzzle, so we know what the answer should be: a tour, or so many `tokens`."""

    def __init__(
        self,
        story: Story,
        board: int | None,
        layout: Layout,
        start: Position,
        origin: int = 1,
        tokens: int | None = None,
    ) -> None:
        super().__init__(story, board, layout, start.path[0])
        self._origin, self._tokens = origin, tokens
        # Where a solver began by putting 0 on the start, and how many puts it has made.
        self._zero_on = self._writes = 0

    def _write(self, key: Value, value: Value, place: int) -> None:
        if self._writes < 2 and self._board == GIVEN_FIELD:
            self._look_for_a_count_from_zero(key, value, place)
        super()._write(key, value, place)

    def _look_for_a_count_from_zero(self, key: Value, value: Value, place: int) -> None:
        """To put 0 on a free pad is to clear it, unless it is the start and a jump comes next."""
        judge, self._writes = self.judge, self._writes + 1
        cell = judge.cell_at(*self._place(key) or (0, 0))
        if self._writes == 1 and cell == judge.start and value == 0:
            self._zero_on = place
            self.describe_next_step()
        elif self._zero_on and cell in judge.board.neighbours[judge.start]:
            judge.put(judge.start, 0, self._zero_on)

    def returned(self, reply: Reply, clock: Clock) -> Job[Outcome]:
        judge, area = self.judge, self.judge.board.area
        judge.require_order()
        answer = _in_order(reply.tokens(self._origin))
        wanted = area if self._tokens is None else self._tokens
        if 0 < len(answer) == area - 1 < wanted:  # The frog has not left its last cell.
            pads = judge.board.neighbours[judge.cell_at(*answer[-1])]
            answer += {*map(judge.board.place, pads)}.difference(answer)
        if len(answer) >= wanted:
            if not judge.position.won:
                self._move_to(answer, reply.place)
            if judge.position.won:
                return judge.tour()
            one, many = "It put {n:,} token down.", "It put {n:,} tokens down."
            return self.outcome("finished", counted(len(answer), one, many))
        if self._board != GIVEN_FIELD and len(judge.path) >= wanted:
            message = (
                "the search succeeded, but the field that you returned does not show its path."
            )
            return judge.fault(Mistake("gave-up", say(message)), reply.place, judge.steps)
        went_back_on, _ = self._went_back() or (0, None)
        if self._tokens is not None and self._tokens < area:
            judge.require_nothing_left(went_back_on)
            return self.outcome(
                "finished", say("It found no path of {n:,} tokens.", n=self._tokens)
            )
        return (yield from judge.returned(reply.place, clock, went_back_on))


class OwnTourFollower(TourFollower):
    """The puzzle is the program's own. It may want a closed tour, every tour, or only a path."""

    def __init__(self, story: Story, board: int, layout: Layout) -> None:
        super().__init__(story, board, layout, None)
        # Whether it printed or kept anything while its board was full.
        self._saw_its_tour = False
        # It has gone on to a board of another size, or to something that is not the search.
        self._is_elsewhere = False
        self._extent: int | None = None
        self._longest = 0

    def take(self, events: list[Event]) -> None:
        Follower.take(self, events)
        if self.judge.first_tour is None:  # It may solve the same puzzle over and over.
            self.judge.look_for_a_circle()

    def on_print(self, event: Event) -> None:
        self._saw_its_tour |= self._is_full
        super().on_print(event)

    def on_found(self, event: Event) -> None:
        self._saw_its_tour |= self._is_full
        super().on_found(event)

    def on_return(self, event: Event) -> None:
        self._saw_its_tour |= self._is_full and event[0] == "return" and bool(event[2])
        super().on_return(event)

    def on_board(self, event: Event) -> None:
        if event[2] == self._board and self.steps >= 0:
            self._saw_its_tour |= self._is_full
            is_resized = event[4] != "dict" and self._layout.first_token is not None
            self._is_elsewhere |= is_resized and self._extent != len(event[5])
        if event[2] == self._board:
            self._extent = len(event[5])
        if not self._is_elsewhere:
            super().on_board(event)

    @property
    def _is_full(self) -> bool:
        return len(self.judge.path) == self.judge.board.pad_count

    def _write(self, key: Value, value: Value, place: int) -> None:
        is_outside = self.steps < 0 or (self._layout.is_recursive and not self.calls)
        is_setting_up = is_outside and self._layout.token(value) > 1
        if not (self._is_elsewhere or is_setting_up):
            super()._write(key, value, place)

    def _put(self, square: tuple[int, int], token: int, place: int) -> None:
        judge = self.judge
        is_past_a_guess = not self._layout.is_exact and judge.cell_at(*square) == NOWHERE
        closes_its_tour = token > judge.board.pad_count
        try:
            if not (is_past_a_guess or closes_its_tour):
                super()._put(square, token, place)
                self._longest = max(self._longest, token)
                return
        except Over:
            if judge.first_tour is None or self.calls:
                raise
        self._is_elsewhere = True

    def interrupted(self) -> str:
        if self.judge.first_tour is None and not self._is_elsewhere:
            return super().interrupted()
        return self.judge.lost_tour()

    def failed(self) -> None:
        if self.judge.first_tour is None and not self._is_elsewhere:
            super().failed()

    def returned(self, reply: Reply, clock: Clock) -> Job[Outcome]:
        judge = self.judge
        if judge.position.won:
            return judge.tour()
        if judge.first_tour is not None:
            return self.outcome("tour" if self._saw_its_tour else "finished", judge.lost_tour())
        has_failed = not (self.findings.depths or any(self.findings.results))
        if has_failed and self._layout.is_exact and not self._is_elsewhere:
            judge.require_order()
            # One that stays short may want a path of a few jumps. One that is stuck may be greedy.
            if len(judge.path) <= 1:
                outcome = yield from judge.returned(self.story.lines[-1], clock)
                is_long = 2 * self._longest > judge.board.pad_count
                if not outcome.fault or (is_long and self._lacks_a_jump):
                    return outcome
        return (yield from super().returned(reply, clock))

    @property
    def _lacks_a_jump(self) -> bool:
        """One that makes every kind of jump, but not everywhere, may have rules of its own."""
        lands, moves = self.judge.board.lands, list(filter(None, set(self.story.log)))
        made = {way for _, way, _ in moves}
        open_to_it = {
            way for pad, _, _ in moves for way, cell in enumerate(lands[pad]) if way and cell >= 0
        }
        never_tries_again = self.steps < 2 * self._longest
        return never_tries_again or not open_to_it <= made
