"""Chooses the board to watch, and the follower that suits it, as a record comes in."""

from contextlib import suppress

from frogpond.course.record import GIVEN_FIELD, Event
from frogpond.course.running import Program
from frogpond.course.watching.followers import (
    CallFollower,
    CellFollower,
    Follower,
    ProblemFollower,
)
from frogpond.course.watching.outline import outline_of
from frogpond.course.watching.setups import Setup
from frogpond.course.watching.story import Over, Story
from frogpond.course.watching.survey import Candidate, Survey
from frogpond.course.watching.tour_followers import OwnTourFollower, SetTourFollower
from frogpond.course.watching.tours import Layout, is_the_state, own_tour, set_tour
from frogpond.errors import BadInput, excerpt
from frogpond.frog.boards.pieces import PIECES
from frogpond.jobs import Job
from frogpond.words import listed, say

EVENTS_AT_A_TIME = 128


class Chooser:
    """Holds events back until the board is chosen. Meanwhile `follower` shows the likeliest."""

    def __init__(self, program: Program, setup: Setup) -> None:
        self._program, self._setup = program, setup
        # The source text of each variable that could be watched, the likeliest first.
        self.candidates: list[str] = []
        self._survey = Survey() if program.kind in ("script", "submission") else None
        self._held: list[Event] = []
        self._shown = 0
        self.follower = self._follow([])

    @property
    def has_chosen(self) -> bool:
        return self._survey is None

    def take(self, events: list[Event], is_last: bool) -> Job[None]:
        """May raise Over."""
        if self._survey:
            events = yield from self._surveyed(self._survey, events, is_last)
        yield from _followed(self.follower, events)

    def _surveyed(self, survey: Survey, events: list[Event], is_last: bool) -> Job[list[Event]]:
        """No events until the board is chosen, and then all of them."""
        self._held += events
        for count, event in enumerate(events, 1):
            survey.take(event)
            if not count % EVENTS_AT_A_TIME:
                yield None
        if (is_last or survey.is_settled) and self._can_choose(survey, is_last):
            held = self._held
            self.follower, self._survey, self._held = self._follow(survey.ranked()), None, []
            return held
        if len(self._held) > 2 * self._shown:
            yield from self._show_for_now(survey)
        return []

    def _can_choose(self, survey: Survey, is_last: bool) -> bool:
        """A board that was asked for is waited for."""
        names, wanted = [one.name for one in survey.ranked()], self._setup.board
        if not wanted or wanted in names:
            return True
        if not (is_last or survey.is_long):
            return False
        message = "The program searches on no {name}. Those that can be watched: {names}."
        others = listed([excerpt(name) for name in names]) or "–"
        raise BadInput(say(message, name=excerpt(wanted), names=others))

    def _show_for_now(self, survey: Survey) -> Job[None]:
        """Nothing that happens on this board is a verdict."""
        follower, self._shown = self._follow(survey.ranked()), len(self._held)
        with suppress(Over):
            yield from _followed(follower, self._held)
        self.follower = follower

    def _follow(self, ranked: list[Candidate]) -> Follower:
        setup, story = self._setup, Story(list(self._program.files))
        if self._program.kind == "log":
            story.board = setup.start.board
            return Follower(story)
        if self._program.kind == "problem":
            return ProblemFollower(story)
        if self._program.kind == "solver":
            story.name, self.candidates = "field", ["field"]
            return SetTourFollower(story, GIVEN_FIELD, Layout(setup.start.board), setup.start)
        self.candidates = list(dict.fromkeys(one.name for one in ranked))
        chosen = [one for one in ranked if one.name == setup.board]
        board, layout = self._tour_among(chosen or ranked, ranked)
        if self._program.kind == "submission" and (layout or not chosen):
            story.name = board.name if board else ""
            number, layout = board.number if board else None, layout or Layout(setup.start.board)
            origin = 1 if setup.origin is None else setup.origin
            return SetTourFollower(story, number, layout, setup.start, origin, setup.tokens)
        if board and layout:
            story.name = board.name
            return OwnTourFollower(story, board.number, layout)
        if not (searched := chosen or [one for one in ranked if one.is_searched]):
            return CallFollower(story)
        story.name = searched[0].name
        return CellFollower(story, searched[0])

    def _tour_among(
        self, candidates: list[Candidate], others: list[Candidate]
    ) -> tuple[Candidate, Layout] | tuple[None, None]:
        """Numbered cells show more mistakes than a list of cells does."""
        start, is_told = self._setup.start, self._setup.piece_is_told
        pieces = list(dict.fromkeys([*(() if is_told else PIECES.values()), start.board.piece]))
        tours = []
        for one in candidates:
            is_set = self._program.kind == "submission"
            layout = set_tour(one, start) if is_set else own_tour(one, pieces, is_told)
            may_be_a_flood = layout and layout.is_recursive and not one.undos
            if may_be_a_flood and outline_of(*self._program.files.values()).is_aimless:
                continue
            if layout and (layout.first_token is None or is_the_state(one, others)):
                tours.append((one, layout))
        tours.sort(key=lambda tour: (tour[1].first_token is None, tour[0].shape != "stack"))
        return tours[0] if tours else (None, None)


def _followed(follower: Follower, events: list[Event]) -> Job[None]:
    for first in range(0, len(events), EVENTS_AT_A_TIME):
        follower.take(events[first : first + EVENTS_AT_A_TIME])
        yield None
