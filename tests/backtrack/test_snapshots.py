"""What a snapshot says of a step, against a plain recursive search that notes everything."""

from random import Random
from typing import NamedTuple

import pytest

from frogpond.backtrack import timeline as timelines
from frogpond.backtrack.stepping import Search
from frogpond.backtrack.trace import Next
from frogpond.frog.boards.board import Board
from frogpond.frog.boards.position import Position
from frogpond.frog.searching.bitboards import frog_timeline
from frogpond.frog.searching.problem import Frog
from frogpond.frog.searching.strategies import plain
from frogpond.problems.queens.problem import Queens

START = Position(Board(5, 5), (0,))
FIRST_TOUR = 154
STEPS = 600


class Step(NamedTuple):
    path: tuple
    popped: int | None
    # For each pad of the path, the size of each branch already taken back from it.
    failed: list


def noted_steps():
    failed = []

    def explore(path):
        failed.append([])
        yield Step(path, None, [*map(list, failed)])
        for pad in START.board.neighbours[path[-1]]:
            if pad not in path:
                yield from explore((*path, pad))
                branch = 1 + sum(failed.pop())
                failed[-1].append(branch)
                yield Step(path, pad, [*map(list, failed)])

    return [step for step, _ in zip(explore(START.path), range(STEPS + 2), strict=False)]


TRUTH = noted_steps()
SOLVED = [n for n, step in enumerate(TRUTH) if len(step.path) == 25]
DEAD_ENDS = [
    n
    for n in range(STEPS)
    if TRUTH[n].popped is None and TRUTH[n + 1].popped is not None and n not in SOLVED
]


def timeline_to(step):
    timeline = frog_timeline(START, plain)
    while timeline.step < step:
        timeline.advance(step - timeline.step)
    return timeline


def test_every_step_in_any_order_and_with_checkpoints_thinned(monkeypatch):
    monkeypatch.setattr(timelines, "FIRST_SPACING", 4)
    monkeypatch.setattr(timelines, "MAX_CHECKPOINTS", 16)
    timeline = timeline_to(STEPS)
    assert timeline.spacing == 64
    for step in Random(0).sample(range(STEPS), STEPS):
        timeline.seek(step)
        seen, (path, popped, failed) = timeline.snapshot(), TRUTH[step]
        assert (seen.step, tuple(seen.cells)) == (step, path)
        assert [[branch.nodes for branch in entry.failed] for entry in seen.stack] == failed
        assert seen.pops == sum(earlier.popped is not None for earlier in TRUTH[: step + 1])
        assert seen.dead_end == (step in DEAD_ENDS)
        assert (seen.origin and seen.origin.cell) == (TRUTH[step - 1].path[-1] if step else None)
        if popped is not None:
            assert (seen.popped.cell, seen.popped.token) == (popped, len(path) + 1)
        # The search itself must have gone back too, and not only the account of it.
        timeline.advance(1)
        assert tuple(timeline.snapshot().cells) == TRUTH[step + 1].path


def test_a_seek_runs_less_than_the_space_between_two_checkpoints(monkeypatch):
    monkeypatch.setattr(timelines, "FIRST_SPACING", 4)
    monkeypatch.setattr(timelines, "MAX_CHECKPOINTS", 16)
    timeline, runs = timeline_to(STEPS), []
    moves = timeline.source.moves
    timeline.source.moves = lambda step, stop: runs.append(stop - step) or moves(step, stop)
    for step in Random(0).sample(range(STEPS), 50):
        timeline.seek(step)
    assert max(runs) < timeline.spacing


def test_a_snapshot_holds_the_first_steps_once_and_what_has_stayed_put(monkeypatch):
    monkeypatch.setattr(timelines, "EARLY_STEPS", 100)
    timeline = timeline_to(50)
    timeline.seek(10)
    timeline.advance(STEPS)
    seen, pushes = timeline.snapshot(), [step.popped is None for step in TRUTH]
    assert list(map(bool, seen.early)) == pushes[:101]
    assert seen.steady == min(len(step.path) for step in TRUTH[138 : FIRST_TOUR + 1])


def test_next_dead_end_stops_at_each_one_and_at_a_tour():
    stops = [step for step in sorted(DEAD_ENDS + SOLVED) if step < STEPS]
    timeline = timeline_to(0)
    assert [timeline.seek_next_dead_end() or timeline.step for _ in stops] == stops
    timeline.seek(stops[0] - 1)
    assert (timeline.seek_next_dead_end() or timeline.step) == stops[0]


@pytest.mark.parametrize("tokens", range(2, 25))
def test_a_run_stops_at_the_first_push_of_a_token_and_never_at_a_pop(tokens):
    pushes = [
        n for n, s in enumerate(TRUTH[:FIRST_TOUR]) if (len(s.path), s.popped) == (tokens, None)
    ]
    timeline = timeline_to(0)
    assert [timeline.advance(STEPS, tokens) or timeline.step for _ in pushes] == pushes


def test_the_last_step_allowed_proves_nothing(monkeypatch):
    monkeypatch.setattr(timelines, "MAX_STEPS", 30)
    timeline = timeline_to(0)
    timeline.advance(100)
    seen = timeline.snapshot()
    assert (seen.step, seen.following, seen.exhausted) == (30, Next.CUT_SHORT, False)


def test_run_counts_its_steps_and_stops_on_a_solution():
    search = Search(Frog(START, plain))
    landing = search.run(1)
    assert (landing, search.run(100), search.run(1000)) == (1, 100, FIRST_TOUR - 100)
    assert search.solved


def test_a_search_is_put_back_on_a_path_that_shares_little_or_much_with_its_own():
    frog, luck = Frog(START, plain), Random(0)
    search = Search(frog)
    for step in luck.sample(TRUTH, 60):
        ways = map(START.board.direction, step.path, step.path[1:])
        search.go_to([0, *ways])
        assert frog.position.path == step.path


def test_going_back_and_forth_asks_for_no_plan_twice():
    queens, asked = Queens(6), []
    search = Search(queens)
    queens.choices = lambda: asked.append(len(queens.placed)) or range(1, 7)
    for path in ([1, 3, 5], [], [1, 3, 5], [5, 3], [1, 3, 6]):
        search.go_to(path)
        assert [column for _, column in queens.placed] == path
    assert asked == [1, 2, 3, 1, 2, 3]
