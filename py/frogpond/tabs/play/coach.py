"""The solver's help in a game: hints, verdicts, finishing it, and finding the fatal jump."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from frogpond.errors import BadInput
from frogpond.frog.boards.board import Cell
from frogpond.frog.solving.longest import Longest
from frogpond.frog.solving.reasons import Reason
from frogpond.frog.solving.verdict import PostMortem, Verdict, decide, post_mortem
from frogpond.jobs import Clock, Job
from frogpond.tabs.play.game import Game
from frogpond.tabs.play.outlook import Outlook
from frogpond.tabs.play.record import Maker
from frogpond.ui.commands import command
from frogpond.ui.status import Offer, StatusBar, Task
from frogpond.words import counted, say

PATIENCE_SECONDS = 10.0
# For a search that the player did not ask for.
UNASKED_SECONDS = 2.0
HINTS_BEFORE_OFFERING_TO_FINISH = 3
# The pace at which the solver finishes a game.
SECONDS_PER_JUMP = 0.25
MOST_SECONDS = 8

T = TypeVar("T")


class Playback:
    """Plays a tour out. It is kept apart from the game, so that Redo cannot reveal the rest."""

    def __init__(self, game: Game, clock: Clock) -> None:
        self._game, self._now = game, clock
        self._tour: Sequence[Cell] = ()
        self._interval = self._last_jump = 0.0

    @property
    def playing(self) -> bool:
        return len(self._tour) > self._game.record.tokens

    def start(self, tour: Sequence[Cell]) -> None:
        self._interval = min(SECONDS_PER_JUMP, MOST_SECONDS / self._game.position.pads_left)
        self._tour, self._last_jump = tour, self._now() - self._interval

    def stop(self) -> None:
        self._tour = ()

    def work(self) -> bool:
        if jumps := int((self._now() - self._last_jump) / self._interval):
            self._last_jump, done = self._now(), self._game.record.tokens
            self._game.extend(self._tour[done : done + jumps], Maker.SOLVER)
        return bool(jumps)


class Finding(NamedTuple):
    """What is marked on the board until the next move."""

    hint: Cell | None = None
    fatal: Cell | None = None
    blame: Sequence[Cell] = ()
    notes: Mapping[Cell, int] = {}
    heat: Mapping[Cell, int] = {}
    # What it shows, to be said again after Stop.
    caption: str = ""
    # The pads that the player is invited to go on for.
    goal: int = 0


class Coach:
    def __init__(self, status: StatusBar, game: Game, playback: Playback) -> None:
        self.status, self.game, self.playback = status, game, playback
        self.finding = Finding()
        self.outlook = Outlook(game, status.now)
        # The last tour found. While the player follows it, there is nothing to search for.
        self._tour: Sequence[Cell] = ()
        self._seconds = PATIENCE_SECONDS
        self._question: Task | None = None
        self._why = Reason("")

    def make_way(self) -> None:
        """A question gives way to whatever the player does next. Other work has to be stopped."""
        if (task := self.status.task) and task is not self._question:
            raise BadInput(say("{work} Wait a moment, or press Stop.", work=task.label))
        self.status.task = None
        self.playback.stop()

    def after_move(self) -> None:
        self.finding, self._seconds = Finding(), PATIENCE_SECONDS

    def look_ahead(self) -> None:
        """Find out what the commentary needs to know of longest paths."""
        if position := self.outlook.unknown():
            job = self.outlook.search(position, UNASKED_SECONDS)
            self.think(job, say("Thinking…"), lambda _: self.look_ahead())

    def check_move(self) -> None:
        """Add the verdict to what has just been said of the move."""
        said, spoken = self.status.text, self.status.spoken
        self._ask(
            "can_win",
            lambda _: self._reassure(f"{said} {say('You can still win.')}", spoken),
            self._going_on("can_win", self._check_goal),
        )

    @command
    def can_win(self) -> None:
        self._ask(
            "can_win",
            lambda _: self._reassure(say("Yes, you can still win.")),
            self._going_on("can_win", self._check_goal),
        )

    @command
    def hint(self) -> None:
        self._ask("hint", self._show_hint, self._going_on("hint", self._show_longest_hint))

    @command
    def finish(self) -> None:
        play_out = self._going_on("finish", lambda found: self.playback.start(found.path))
        self._ask("finish", self.playback.start, play_out)

    @command
    def where_wrong(self) -> None:
        still_fine = say("Nothing has gone wrong: you can still win from here.")
        self._ask("where_wrong", lambda _: self._reassure(still_fine), self._investigate)

    @command
    def show_why(self) -> None:
        """Make the fatal jump again, since its reason is true only of the board after it."""
        self.make_way()
        self.game.redo()
        self.status.task, self.finding = None, Finding(blame=self._why.pads)
        status = say("This is the board after that jump. {reason}", reason=self._why.text)
        self.status.tell(status, Offer(say("Take it back"), "coach.take_back", primary=True))

    @command
    def take_back(self) -> None:
        self.game.go_to(self.game.record.tokens - 1)

    @command
    def try_longer(self, question: str) -> None:
        self._seconds *= 6
        self.outlook.forget_unproved()
        getattr(self, question)()

    def _ask(
        self,
        question: str,
        if_solvable: Callable[[Sequence[Cell]], None],
        if_lost: Callable[[Verdict], None],
    ) -> None:
        position = self.game.position
        if position.won:
            raise BadInput(say("Every pad is eaten already. Restart to play again."))

        def answer(verdict: Verdict) -> None:
            if verdict.answer == "solvable":
                self._tour = verdict.tour
                if_solvable(verdict.tour)
            elif verdict.answer == "impossible":
                if_lost(verdict)
            else:
                longer = Offer(say("Search for longer"), "coach.try_longer", question)
                self.status.tell(verdict.reason.text, longer)

        self.make_way()
        if self._tour and tuple(self._tour[: len(position.path)]) == position.path:
            answer(Verdict("solvable", self._tour))
        else:
            self.think(decide(position, self._seconds, self.status.now), say("Thinking…"), answer)

    def _going_on(
        self, question: str, then: Callable[[Longest], None]
    ) -> Callable[[Verdict], None]:
        """What to do with a lost game: `then`, if the player is going on and there is a way."""

        def if_lost(verdict: Verdict) -> None:
            def answer(found: Longest) -> None:
                if record.going_on_from and len(found.path) > record.tokens:
                    then(found)
                else:
                    self._show_longest(verdict, found, question)

            record, position = self.game.record, self.game.position
            if position.stuck or not record.going_on_from:
                self._show_lost(verdict)
            if not position.stuck:
                job = self.outlook.search(position, self._seconds, is_lost=True)
                self.think(job, say("Thinking…"), answer)

        return if_lost

    def think(self, job: Job[T], label: str, then: Callable[[T], None]) -> None:
        self.status.begin(job, label, then)
        self._question = self.status.task

    def _count_check(self) -> None:
        """Before the first jump, and with none left, a verdict gives nothing away."""
        if not (self.game.is_at_start or self.game.position.stuck):
            self.game.see("checks")

    def _reassure(self, status: str, spoken: str = "") -> None:
        self._count_check()
        self.status.tell(status, spoken=spoken)

    def _show_hint(self, tour: Sequence[Cell]) -> None:
        jump = "Jump to the star, on {cell}. It is proved to lead to a win."
        start = "Start on the star, on {cell}. It is proved to lead to a win."
        cell = self.game.board.name(tour[self.game.record.tokens])
        self._point_along(tour, say(jump if self.game.position.path else start, cell=cell))

    def _show_longest_hint(self, found: Longest) -> None:
        jump = "Jump to the star, on {cell}. It leads to {n} pads in all."
        start = "Start on the star, on {cell}. It leads to {n} pads in all."
        cell = self.game.board.name(found.path[self.game.record.tokens])
        status = say(jump if self.game.position.path else start, cell=cell, n=len(found.path))
        self._point_along(found.path, f"{self._out_of_reach(found)} {status}".strip())

    def _point_along(self, path: Sequence[Cell], status: str) -> None:
        self.finding = Finding(hint=path[self.game.record.tokens])
        self.game.see("hints")
        is_struggling = self.game.record.help.hints >= HINTS_BEFORE_OFFERING_TO_FINISH
        self.status.tell(status, Offer(say("Finish it"), "coach.finish") if is_struggling else None)

    def _check_goal(self, found: Longest) -> None:
        goal = self.outlook.goal
        if goal and len(found.path) >= len(goal.path):
            self._reassure(say("You can still reach {n} pads.", n=len(found.path)))
        else:
            self._reassure(f"{self._out_of_reach(found)} {self._still_to_eat(found)}".strip())
            self.finding = Finding(goal=len(found.path))

    def _out_of_reach(self, found: Longest) -> str:
        if (goal := self.outlook.goal) and found.most < len(goal.path):
            return say("{n} pads are now out of reach.", n=len(goal.path))
        return ""

    def _still_to_eat(self, found: Longest) -> str:
        board, more = self.game.board, len(found.path) - self.game.record.tokens
        if self.game.is_at_start or board.closed or not found.proved:
            return found.describe(self.game.position)
        one = "You can still eat one more pad: at most {most} of {pads}."
        many = "You can still eat {n} more pads: at most {most} of {pads}."
        return counted(more, one, many, most=found.most, pads=board.pad_count)

    def _show_longest(self, verdict: Verdict, found: Longest, question: str) -> None:
        self._show_lost(verdict)
        if len(found.path) > self.game.record.tokens:
            self.finding = self.finding._replace(goal=len(found.path))
        longer = Offer(say("Search for longer"), "coach.try_longer", question)
        status = f"{self.status.text} {self._still_to_eat(found)}"
        self.status.tell(status, self.status.offer if found.proved else longer)

    def _show_lost(self, verdict: Verdict) -> None:
        self._count_check()
        self.finding = Finding(blame=verdict.reason.pads)
        offer = Offer(say("Where did it go wrong?"), "coach.where_wrong", primary=True)
        status = say("No way to finish from here. {reason}", reason=verdict.reason.text)
        self.status.tell(status, None if self.game.is_at_start else offer)

    def _investigate(self, verdict: Verdict) -> None:
        job = post_mortem(self.game.position, verdict, self._seconds, self.status.now)
        self.think(job, say("Looking back…"), self._show_post_mortem)

    def _show_post_mortem(self, found: PostMortem) -> None:
        game, reason = self.game, found.lost_verdict.reason
        if found.lost <= game.record.given:
            never = "It was never you: this board has no tour. {reason}"
            not_from_here = "It was never you: no tour begins on this start."
            self.status.tell(say(not_from_here if found.lost else never, reason=reason.text))
            return
        fatal = game.position.path[found.lost - 1]
        game.see("hints")
        if found.safe_verdict:
            self._tour = found.safe_verdict.tour
            game.go_to(max(found.safe, game.record.given))
            self.status.task = None
        is_exact = found.safe + 1 == found.lost
        if found.safe < 0:
            message = (
                "The game was lost by token {lost}. Earlier than that, the search ran out of time."
            )
        elif not is_exact:
            message = "Token {safe} was safe and token {lost} was not. In between, time ran out."
        elif found.safe:
            message = (
                "Token {safe} was the last safe one, and you are back there."
                " The jump to {cell} lost the game."
            )
        else:
            message = "The start on {cell} lost the game. Choose another."
        if is_exact:
            self._why, self.finding = reason, Finding(fatal=fatal)
        status = say(message, safe=found.safe, lost=found.lost, cell=game.board.name(fatal))
        self.status.tell(status, Offer(say("Show me why"), "coach.show_why") if is_exact else None)
