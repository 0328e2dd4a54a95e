import inspect
import random
import sys
from functools import partial
from itertools import groupby

import pytest
from hypothesis import given
from hypothesis import strategies as st

from frogpond.backtrack import sources
from frogpond.backtrack import timeline as timeline_module
from frogpond.backtrack.search import backtrack, explore
from frogpond.backtrack.sources import Recording, Searchable
from frogpond.backtrack.stack import Stack
from frogpond.backtrack.timeline import Timeline
from frogpond.backtrack.trace import MAX_DEPTH, MAX_SIBLINGS, Next
from frogpond.frog.boards.board import Board
from frogpond.frog.boards.position import Position
from frogpond.frog.searching.bitboards import ON_BITBOARDS, frog_timeline
from frogpond.frog.searching.problem import Frog
from frogpond.frog.searching.strategies import plain
from tests.backtrack.examples import fewer
from tests.backtrack.test_search import Orderings
from tests.ponds import positions

starts = positions() | positions(st.sampled_from([Board(5, 5), Board(6, 7, closed=True)]))
# Once it is wrapped, a rule has no bitboard form, and its search is recorded.
rules = st.sampled_from([*ON_BITBOARDS, *map(partial, ON_BITBOARDS)])
CORNER = Position(Board(5, 5), (0,))


@pytest.fixture(autouse=True, scope="module")
def small_history():
    """So that a few hundred steps are enough to thin the history several times."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(timeline_module, "FIRST_SPACING", 4)
        patch.setattr(timeline_module, "MAX_CHECKPOINTS", 8)
        patch.setattr(timeline_module, "MAX_CHART_COLUMNS", 16)
        yield


def stepped(start, rule, steps):
    """Each step's stack, wasted work and dead ends, by a search written again here."""
    frog, waste, stack, dead_ends = Frog(start, rule), [0] * start.board.area, [], []
    states = []

    def note():
        states.append(([(cell, tuple(ways)) for cell, ways in stack], [*waste], len(dead_ends)))

    def visit(way):
        frog.apply(way)
        ways = [] if frog.solved() else frog.choices()
        stack.append((frog.here, ways))
        if not frog.solved() and all(map(frog.refusal, ways)):
            dead_ends.append(len(states))
        note()
        while ways and len(states) <= steps:
            if not frog.refusal(onward := ways.pop(0)):
                visit(onward)
        waste[stack.pop()[0]] += 1
        frog.undo()
        note()

    visit(0)
    return states[: steps + 1], [step for step in dead_ends if step <= steps]


def state_in(snapshot):
    stack = [(entry.cell, entry.untried) for entry in snapshot.stack]
    return stack, list(snapshot.waste), snapshot.dead_ends


def run_to(timeline, step):
    timeline.seek(step)
    while timeline.step < step:
        timeline.advance(min(37, step - timeline.step))
    return timeline


@fewer
@given(starts, rules, st.lists(st.integers(0, 300), min_size=1, max_size=8))
def test_seeking_to_a_step_equals_running_that_many(start, rule, targets):
    states, _ = stepped(start, rule, 300)
    timeline, targets = frog_timeline(start, rule), [n % len(states) for n in targets]
    # All are read afterwards, since a snapshot must outlive the moment that it was taken.
    snapshots = [run_to(timeline, target).snapshot() for target in targets]
    assert [snapshot.step for snapshot in snapshots] == targets
    assert list(map(state_in, snapshots)) == [states[target] for target in targets]
    assert [s.exhausted for s in snapshots] == [not states[target][0] for target in targets]


@fewer
@given(starts, rules)
def test_the_chart_the_deepest_point_and_earlier_dead_ends(start, rule):
    states, dead_ends = stepped(start, rule, 200)
    timeline = run_to(frog_timeline(start, rule), len(states) - 1)
    depths = [len(stack) + len(start.path) - 1 for stack, _, _ in states]
    width, lows, highs = timeline.snapshot().depths
    runs = [depths[first - 1 : first + width] for first in range(1, len(depths), width)]
    assert (lows, highs) == (list(map(min, runs)), list(map(max, runs)))
    assert timeline.deepest[:2] == (max(depths), depths.index(max(depths)))
    for step in reversed([step for step in dead_ends if step < len(states) - 1]):
        assert timeline.seek_previous_dead_end()
        assert timeline.step == step
    assert not timeline.seek_previous_dead_end()


def test_a_random_search_is_the_same_on_the_way_back():
    timeline = frog_timeline(CORNER, lambda frog: random.sample(frog.order, 8))

    def seen(step):
        snapshot = run_to(timeline, step).snapshot()
        return state_in(snapshot), snapshot.report

    first = [seen(step) for step in range(40)]
    assert [seen(step) for step in reversed(range(40))] == first[::-1]


def test_a_solved_problem_is_not_asked_for_choices_by_a_report():
    report = run_to(frog_timeline(CORNER, plain), 155).snapshot().report
    assert (report.plan, report.refused) == ((), ())


def test_a_recorded_search_ends_at_its_cap_and_proves_nothing(monkeypatch):
    monkeypatch.setattr(sources, "MAX_RECORDED_STEPS", 20)
    timeline = frog_timeline(CORNER, partial(plain))
    timeline.advance(99)
    snapshot = timeline.snapshot()
    assert (snapshot.step, snapshot.ended, snapshot.exhausted) == (20, True, False)


def test_a_recording_may_be_read_while_it_grows_and_may_start_again():
    recording = Recording((0, None, False))
    timeline = Timeline(recording, cells=25, tokens=1)
    recording.log += [(3, None, False), None, None]
    timeline.advance(99)
    seen = timeline.snapshot()
    assert (seen.step, seen.following, seen.stack) == (3, Next.AWAITED, [])
    recording.log += [(0, None, False), (15, None, False)]
    assert timeline.snapshot().following is Next.PUSH
    timeline.advance(99)
    assert timeline.snapshot().cells == [0, 15]


@pytest.mark.parametrize("replayed", [True, False])
def test_without_a_landing_step_0_is_the_untouched_problem(replayed):
    def make():
        problem = Orderings("abc")
        problem.here = 0
        return problem

    timeline = Timeline(Searchable(make, make if replayed else None).source(), cells=1, tokens=0)
    while timeline.can_advance:
        timeline.advance(99)
    assert (timeline.step, timeline.now.tokens) == (2 * (3 + 6 + 6), 0)
    assert list(timeline.solved_at) == [3, 7, 13, 17, 23, 27]
    assert (timeline.snapshot().exhausted, timeline.dead_ends) == (True, 0)
    timeline.seek(6)
    assert [entry.untried for entry in timeline.snapshot().stack] == [
        ("b", "c"),
        (),
        ("a", "b", "c"),
    ]


def test_a_step_is_explained_direction_by_direction():
    # From (4,4): north is token 2, and west is the first free pad.
    snapshot = run_to(frog_timeline(CORNER, plain), 3).snapshot()
    off = [(way, "off the field") for way in range(2, 7)]
    assert snapshot.report.refused == ((1, "already eaten"), *off)
    assert snapshot.stack[-1].choice == 7


@pytest.mark.slow  # It reads the sources.
@pytest.mark.parametrize(("listing", "argument"), [(backtrack, Stack), (explore, list)])
def test_the_lines_of_the_steps_are_those_of_one_unbroken_run(listing, argument):
    ran = []

    def on_line(frame, event, _):
        ran.extend([frame.f_lineno] if event == "line" and frame.f_code is listing.__code__ else [])
        return on_line

    outer = sys.gettrace()
    sys.settrace(on_line)
    next(listing(Frog(CORNER, plain), argument()))
    sys.settrace(outer)

    timeline, pieced, lit = frog_timeline(CORNER, plain), [], set()
    text, first = inspect.getsourcelines(listing)
    for step in range(1, 155):
        snapshot = run_to(timeline, step).snapshot()
        lines = snapshot.report.lines[listing.__name__]
        pieced += lines.ran
        lit.add((bool(snapshot.popped), text[lines.lit - first].partition("  #")[0].strip()))
    pieced, ran = ([line for line, _ in groupby(lines)] for lines in (pieced, ran))
    assert pieced == ran[-len(pieced) :]
    assert lit == {(False, "problem.apply(choice)"), (True, "problem.undo()")}


def test_a_recorded_search_knows_its_end_once_asked_for_one_step_more():
    timeline = frog_timeline(Position(Board(4, 4), (0,)), partial(plain))
    timeline.advance(27)
    assert (timeline.step, timeline.following) == (27, Next.EXHAUSTED)


def test_a_problem_may_be_solved_at_step_0():
    timeline = frog_timeline(Position(Board(1, 1), (0,)), plain)
    assert (list(timeline.solved_at), timeline.snapshot().solved) == ([0], True)


def test_endless_siblings_are_folded_and_still_add_up():
    recording = Recording((0, None, False))
    recording.log += [(3, None, False), None] * 50_000
    timeline = Timeline(recording, cells=25, tokens=1)
    timeline.advance(100_000)
    (root,) = timeline.snapshot().stack
    assert sum(branch.nodes for branch in root.failed) == 50_000
    assert len(root.failed) < 200


def test_the_deepest_and_widest_trace_can_be_freed():
    """What this catches is the death of Pyodide."""
    push, recording = (3, None, False), Recording((0, None, False))
    recording.log += [*[push, None] * MAX_SIBLINGS, push] * MAX_DEPTH
    timeline = Timeline(recording, cells=25, tokens=0)
    timeline.advance(len(recording.log))
    assert timeline.now.tokens == MAX_DEPTH
    top = timeline.now.top
    del timeline, top
