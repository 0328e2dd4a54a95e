"""Two to four strategies on the same board and the same step clock."""

from typing import NamedTuple

from frogpond.backtrack.timeline import Timeline
from frogpond.backtrack.trace import Next
from frogpond.errors import BadInput
from frogpond.frog.boards.notation import parse_count
from frogpond.jobs import Job
from frogpond.problems.subject import Subject
from frogpond.tabs.learn.links import board_fields, read_subject, search_fields
from frogpond.tabs.learn.quiz import give_away
from frogpond.tabs.learn.search_mode import LastSearch, SearchMode
from frogpond.ui.commands import command
from frogpond.ui.context import Context
from frogpond.ui.links import Fields, Link, flag
from frogpond.ui.trace.own_solver import OwnSolver, RecordedSolver
from frogpond.words import counted, listed, say

MAX_LANES = 4
STEP_LIMIT = 500_000
RACE_SPEED = "60"
# The lane of the visitor's own solver.
YOURS = "yours"


class Lane(NamedTuple):
    title: str
    subject: Subject
    timeline: Timeline

    @property
    def step(self) -> int:
        return self.timeline.step

    @property
    def finished(self) -> bool:
        return self.timeline.now.solved or self.timeline.following is Next.EXHAUSTED

    @property
    def running(self) -> bool:
        """A recording may also run out, with nothing proved."""
        return not self.timeline.now.solved and self.timeline.can_advance


class RaceMode(SearchMode):
    name = "race"

    def __init__(self, context: Context, subject: Subject, names: list[str]) -> None:
        super().__init__(context, subject)
        # A solver's steps last only as long as the page that ran it, and hold for one board.
        self.own_solver_is_gone = YOURS in names and not self.own_solver
        if self.own_solver_is_gone:
            names = [name for name in names if name != YOURS]
            names = names if len(names) > 1 else _usual_racers(subject)
        self.lanes = {name: self._lane(name) for name in names}
        if not 2 <= len(self.lanes) <= MAX_LANES:
            raise BadInput(say("A race needs two to four different strategies."))
        self.player.pace.set_speed(RACE_SPEED)
        last = context.shared(LastSearch)
        if board_fields(read_subject(last.fields)) != board_fields(subject):
            last.fields = board_fields(subject)
        self.settle()

    @classmethod
    def from_link(cls, context: Context, fields: Fields) -> "RaceMode":
        subject = read_subject({**fields, "strategy": "plain"})
        names = fields.get("strategies", ",".join(_usual_racers(subject))).lower().split(",")
        race = cls(context, subject, names)
        race.player.pace.set_speed(fields.get("speed", RACE_SPEED))
        race.presenting = flag(fields, "present")
        if step := parse_count(fields.get("step", "0")):
            race.travel(step)
        return race

    @property
    def own_solver(self) -> RecordedSolver | None:
        solver = self.context.shared(OwnSolver).latest
        return solver if solver and self.frog and solver.start == self.frog.start else None

    @property
    def entrants(self) -> dict[str, str]:
        """The title of each that may race."""
        titles = {name: say(strategy.title) for name, strategy in self.subject.strategies.items()}
        return titles | ({YOURS: self.own_solver.title} if self.own_solver else {})

    @property
    def step(self) -> int:
        return max(lane.step for lane in self.lanes.values())

    @property
    def over(self) -> bool:
        return self.step == STEP_LIMIT or not any(lane.running for lane in self.lanes.values())

    @property
    def winners(self) -> list[Lane]:
        done = [lane for lane in self.lanes.values() if lane.finished]
        return [lane for lane in done if lane.step == min(other.step for other in done)]

    def about(self, subject: Subject, names: list[str] | None = None) -> "RaceMode":
        racing = list(self.lanes) if type(subject) is type(self.subject) else _usual_racers(subject)
        race = RaceMode(self.context, subject, names or racing)
        race.player.pace.set_speed(self.player.pace.speed)
        race.presenting = self.presenting
        return race

    def link(self) -> Link:
        fields = board_fields(self.subject) | {"strategies": ",".join(self.lanes)}
        if self.player.pace.speed != RACE_SPEED:
            fields["speed"] = self.player.pace.speed
        if self.presenting:
            fields["present"] = "1"
        return Link(self.name, fields | ({"step": str(self.step)} if self.step else {}))

    @command
    def toggle_lane(self, name: str) -> None:
        names = [known for known in self.entrants if (known in self.lanes) != (known == name)]
        self.go(self.about(self.subject, names))

    @command
    def study(self, name: str) -> None:
        lane = self.lanes[name]
        self.visit("learn", search_fields(lane.subject) | {"step": str(lane.step)})

    @command
    def leave(self) -> None:
        self.visit("learn", self.context.shared(LastSearch).fields)

    @command
    def to_beginning(self) -> None:
        self.player.halt()
        for lane in self.lanes.values():
            lane.timeline.seek(0)
        self.settle()

    @command
    def to_end(self) -> None:
        self.travel(STEP_LIMIT)

    def travel(self, step: int) -> None:
        def job(step: int) -> Job[None]:
            while self.step < step and not self.over:
                self.player.batch.run(self.advance, step - self.step)
                yield self.step / step

        self.player.halt()
        self.status.begin(job(min(step, STEP_LIMIT)), say("Racing…"), lambda _: self.settle())
        self.status.tell(say("Racing…"))

    def set_off(self) -> None:
        if self.over:
            self.to_beginning()
        self.player.pace.start(self.now())

    def advance(self, steps: int) -> None:
        steps = min(steps, STEP_LIMIT - self.step)
        for lane in self.lanes.values():
            if lane.running:
                lane.timeline.advance(steps)
        if self.over:
            self.player.pace.running = False

    def settle(self) -> None:
        for name, lane in self.lanes.items():
            if lane.step and name != YOURS:
                give_away(self.context.results, lane.subject, range(lane.step + 1))
        if winners := self.winners:
            one = "{names} finished first, at step {step:,}."
            many = "{names} tied, at step {step:,}."
            names = listed([lane.title for lane in winners])
            status = counted(len(winners), one, many, names=names, step=winners[0].step)
        elif self.working:
            status = say("Racing…")
        elif self.own_solver_is_gone:
            status = say("To race your own solver here, run it on this board in the Code tab.")
        else:
            status = say("Same board, same clock: each strategy takes one push or pop per step.")
        if self.step == STEP_LIMIT:
            status += " " + say("The race ends at {n:,} steps.", n=STEP_LIMIT)
        self.status.tell(status)

    def _lane(self, name: str) -> Lane:
        if name == YOURS and (solver := self.own_solver):
            timeline = Timeline(solver.recording, self.subject.cell_count, len(solver.start.path))
            return Lane(solver.title, self.subject, timeline)
        subject = self.subject.using(name)
        return Lane(self.entrants[name], subject, subject.timeline())


def _usual_racers(subject: Subject) -> list[str]:
    return [*subject.strategies][:MAX_LANES]
