"""Follows a solver's puts and removals by the rules, up to the first that breaks them."""

from collections.abc import Sequence
from functools import cache
from typing import NoReturn

from frogpond.backtrack.trace import NOWHERE, Move
from frogpond.course.watching.mistakes import (
    Mistake,
    bad_put,
    left_behind,
    off_the_field,
    taken_from_under,
)
from frogpond.course.watching.oversights import oversight
from frogpond.course.watching.repeats import first_repeat
from frogpond.course.watching.story import Outcome, Over, Story, Verdict
from frogpond.frog.boards.board import Board, Cell
from frogpond.frog.boards.pieces import LANDING
from frogpond.frog.boards.position import IllegalJump, Position
from frogpond.frog.solving.verdict import decide
from frogpond.jobs import Clock, Job
from frogpond.words import counted, say

# A random solver can go round for a good while by bad luck, but not for this many steps.
ENDLESS_STEPS = 200_000
# A run that is cut short is said to repeat if at least half of it, and this much, went round.
LEAST_CIRCLING_STEPS = 1_000
STEPS_BETWEEN_LOOKS = 50_000
SECONDS_TO_DECIDE = 20


class Judge:
    """Any of its methods may raise Over. With no `start`, token 1 may go on any pad."""

    def __init__(self, board: Board, start: Cell | None, story: Story) -> None:
        self.board, self.start, self.story = board, start or 0, story
        self._starts = [pad for pad in board.pads() if start in (None, pad)]
        # A log shows neither returns nor the stack apart from the field.
        self.sees_returns = True
        # Putting token 1 is step 0.
        self.steps = -1
        self.path: list[Cell] = []
        self.first_tour: int | None = None
        # The step and the line that took that tour apart.
        self._tour_lost_at: tuple[int, int] | None = None
        self._eaten = [False] * board.area
        self._pads = board.pad_count
        self._jumps_from = cache(self._jumps)
        self._recent: list[Move | None] = []
        self._line = self._looked_at = 0
        # A restart may clear the field in any order, and an answer may be written out in any. So
        # such steps are held, and are a fault only if they do not come right.
        self._cleared: dict[Cell, int] = {}
        self._written: dict[int, tuple[Cell, int]] = {}
        self._unless_it_comes_right: Outcome | None = None

    def put(self, cell: Cell, token: int, line: int, went_back_on: int = 0) -> None:
        path = self.path
        move = self._jumps_from(path[-1] if path else NOWHERE).get(cell)
        if self._unless_it_comes_right or not move or self._eaten[cell] or token != len(path) + 1:
            self._put_out_of_turn(cell, token, line, went_back_on)
            return
        if not path:
            self.start = cell
        path.append(cell)
        self._eaten[cell] = True
        if token == self._pads and self.position.won:
            move = (cell, move[1], True)
            self.first_tour = self.steps + 1 if self.first_tour is None else self.first_tour
        self._add(move, line)

    def put_at(self, row: int, column: int, token: int, line: int, went_back_on: int = 0) -> None:
        if (cell := self.cell_at(row, column)) == NOWHERE:
            self.fail(off_the_field(self.board, row, column), line)
        self.put(cell, token, line, went_back_on)

    def cell_at(self, row: int, column: int) -> Cell:
        board = self.board
        is_inside = 0 < row <= board.rows and 0 < column <= board.columns
        return (row - 1) * board.columns + column - 1 if is_inside else NOWHERE

    def holds(self, cell: Cell) -> bool:
        """Whether a token is on it, in turn or not."""
        return cell != NOWHERE and (
            self._eaten[cell] or any(cell == early for early, _ in self._written.values())
        )

    def remove(self, cell: Cell, line: int) -> None:
        path = self.path
        if self._written:
            self.require_order()
        if path and cell == path[-1] and not self._cleared:
            self._eaten[path.pop()] = False
            self._add(None, line)
            if self.first_tour is not None and not self._tour_lost_at:
                self._tour_lost_at = self.steps, line
        elif self._eaten[cell]:
            self._hold(taken_from_under(self.board, path, cell), line)
            self._cleared[cell] = line
            if all(pad in self._cleared for pad in path[-len(self._cleared) :]):
                lines, self._cleared, self._unless_it_comes_right = self._cleared, {}, None
                for its_line in lines.values():
                    self.remove(path[-1], its_line)

    @property
    def position(self) -> Position:
        return Position(self.board, tuple(self.path))

    def outcome(self, verdict: Verdict, reason: str) -> Outcome:
        steps, path = max(self.steps, 0), tuple(self.path)
        return Outcome(verdict, steps, reason, path=path, first_tour=self.first_tour)

    def fault(self, mistake: Mistake, line: int, step: int) -> Outcome:
        message = "Step {step:,}, line {line}: {mistake}" if line else "Step {step:,}: {mistake}"
        reason = say(message, step=step, line=self.story.where(line), mistake=mistake.sentence)
        detail = self.story.details.get(step)
        return self.outcome("fault", reason)._replace(
            steps=step, fault=mistake.fault, line=line, cell=mistake.cell, detail=detail
        )

    def fail(self, mistake: Mistake, line: int) -> NoReturn:
        """The step that was about to be made is a fault, unless an earlier one was."""
        raise Over(self._unless_it_comes_right or self.fault(mistake, line, self.steps + 1))

    def require_order(self) -> None:
        if self._unless_it_comes_right:
            raise Over(self._unless_it_comes_right)

    def interrupted(self) -> None:
        """The solver was stopped, and may have been in the middle of clearing the field."""
        if self._written:
            self.require_order()
        self.require_no_circle(max(LEAST_CIRCLING_STEPS, self.steps // 2))

    def look_for_a_circle(self) -> None:
        """To be called now and then while the solver runs."""
        if self.steps - self._looked_at >= STEPS_BETWEEN_LOOKS:
            self._looked_at = self.steps
            self.require_no_circle(ENDLESS_STEPS)
            del self._recent[: -ENDLESS_STEPS - STEPS_BETWEEN_LOOKS]

    def require_no_circle(self, least_steps: int) -> None:
        recent, lines = self._recent, self.story.lines
        index = first_repeat(recent, least_steps)
        if index is not None and (move := recent[index]):
            step = self.steps + 1 - len(recent) + index
            message = "you took back the jump to {cell}, then made it again, and so on without end."
            mistake = Mistake("repeats", say(message, cell=self.board.name(move[0])), move[0])
            raise Over(self.fault(mistake, lines[step] if step < len(lines) else self._line, step))

    def tour(self) -> Outcome:
        one, many = "A tour, in {n:,} step.", "A tour, in {n:,} steps."
        return self.outcome("tour", counted(self.steps, one, many))

    def lost_tour(self) -> str:
        """A sentence, if it had a tour and took it apart."""
        if not self._tour_lost_at:
            return ""
        step, line = self._tour_lost_at
        message = "It had a tour at step {tour:,}, and took it apart at step {step:,}, line {line}."
        return say(message, tour=self.first_tour, step=step, line=self.story.where(line))

    def require_nothing_left(self, went_back_on: int) -> None:
        """The search has failed. If it went back and never took a token off, they are all left."""
        if went_back_on and self._never_went_back:
            raise Over(self.fault(left_behind(self.board, self.path), went_back_on, self.steps + 1))

    @property
    def _never_went_back(self) -> bool:
        return 1 < len(self.path) == self.steps + 1

    @property
    def _had_a_choice(self) -> bool:
        path, near = self.path, self.board.neighbours
        return any(set(near[pad]).difference(path[: n + 2]) for n, pad in enumerate(path))

    def returned(self, line: int, clock: Clock, went_back_on: int = 0) -> Job[Outcome]:
        """The field as it stands is the solver's answer."""
        self.require_order()
        if self.position.won:
            return self.tour()
        board = self.board
        if self._tour_lost_at:
            _, line = self._tour_lost_at
            message = (
                "you had a tour at step {step:,}, but took it apart. Stop once the field is full."
            )
            mistake = Mistake("gave-up", say(message, step=self.first_tour))
            return self.fault(mistake, line, self.steps)._replace(see_step=self.first_tour)
        self.require_nothing_left(went_back_on)
        truth = yield from decide(Position(board, (self.start,)), SECONDS_TO_DECIDE, clock)
        start = board.name(self.start)
        if truth.answer == "impossible" and self._never_went_back and self._had_a_choice:
            message = (
                "There is no tour from {start}, but a search that never goes back cannot know."
            )
            return self.outcome("unfinished", say(message, start=start))
        if truth.answer == "impossible":
            message = "No tour found, and rightly: there is none from {start}. {reason}"
            return self.outcome("impossible", say(message, start=start, reason=truth.reason.text))
        if truth.answer == "undecided":
            message = "No tour found. Whether there is one from {start} could not be decided."
            return self.outcome("unfinished", say(message, start=start))
        return (yield from self._gave_up(truth.tour, line))

    def _gave_up(self, tour: Sequence[Cell], line: int) -> Job[Outcome]:
        name, story = self.board.name, self.story
        if self.steps < 0:
            message = (
                "you returned without putting a token on the field. There is a tour from {start}."
            )
        elif len(self.path) > 1 and self.position.stuck:
            message = (
                "you stopped at a dead end instead of going back. There is a tour from {start}."
            )
        elif len(story.log) > self.steps and (found := (yield from oversight(story.log, tour))):
            message = (
                "you went back from {cell} without trying {pad}, and in the end gave up."
                " But there is a tour that way."
            )
            sentence = say(message, cell=name(found.here), pad=name(found.untried))
            mistake = Mistake("gave-up", sentence, found.untried)
            fault = self.fault(mistake, story.lines[found.step], found.step)
            return fault._replace(steps=self.steps, see_step=found.step - 1)
        else:
            message = "you gave up, but there is a tour from {start}. Is every jump tried?"
        mistake = Mistake("gave-up", say(message, start=name(self.start)))
        return self.fault(mistake, line, max(self.steps, 0))

    def _jumps(self, here: Cell) -> dict[Cell, Move]:
        """Made once each, so that a long log holds the same few moves many times."""
        if here == NOWHERE:
            return {pad: (pad, LANDING, False) for pad in self._starts}
        lands = self.board.lands[here]
        return {cell: (cell, way, False) for way, cell in enumerate(lands) if way and cell >= 0}

    def _add(self, move: Move | None, line: int) -> None:
        self.steps += 1
        self._line = line
        self._recent.append(move)
        self.story.add(move, line)

    def _hold(self, mistake: Mistake, line: int) -> None:
        if not self._unless_it_comes_right:
            self._unless_it_comes_right = self.fault(mistake, line, self.steps + 1)

    def _has_tried_every_jump(self) -> bool:
        """From the top token, and taken each back, so that going back is all that is left."""
        tried, depth = set(), 0
        for move in reversed(self._recent):
            depth += -1 if move else 1
            if depth < 0:
                break
            if move and not depth:
                tried.add(move[0])
        return bool(tried) and tried.issuperset(self.position.legal_jumps())

    def _put_out_of_turn(self, cell: Cell, token: int, line: int, went_back_on: int) -> None:
        went_back = bool(went_back_on) or (not self.sees_returns and self._has_tried_every_jump())
        mistake = bad_put(self.position, self.start, cell, token, went_back)
        line = (mistake.fault == "left-behind" and went_back_on) or line
        written, is_early = self._written, token > len(self.path) + 1
        fits = len(self.path) < token <= self._pads and not (self._eaten[cell] or token in written)
        if self._cleared or not (fits and (is_early or written)):
            self.fail(mistake, line)
        self._hold(mistake, line)
        written[token] = cell, line
        if len(self.path) + len(written) == self._pads:
            try:
                Position.replay(self.board, [*self.path, *(written[t][0] for t in sorted(written))])
            except IllegalJump:
                self.require_order()
            self._written, self._unless_it_comes_right = {}, None
            for token, (cell, line) in sorted(written.items()):
                self.put(cell, token, line)
