import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frogpond.backtrack.trace import MAX_DEPTH
from frogpond.course import record
from frogpond.course.watching import judge, story
from tests.code.helpers import Canned, InProcess, line_of, watched
from tests.code.solvers import HONEST
from tests.truth import is_tour, rectangle

SEARCHERS = [name for name in HONEST if not name.startswith(("writes", "tries"))]
BACKTRACKERS = SEARCHERS[:7]


def script(*lines):
    head = "from frogpond import Coordinate as C\ndef solve(field, stack, start):\n"
    return head + "".join(f"    {line}\n" for line in lines)


def puts(*steps):
    return [f"field.put_token(C({row}, {column}), {token})" for row, column, token in steps]


@pytest.mark.parametrize("style", HONEST)
def test_an_honest_solver_is_never_accused(style):
    for start in [(1, 1), (3, 3), (2, 4)]:
        outcome, _ = watched(HONEST[style], 5, start)
        assert outcome.verdict == "tour", outcome.reason
        places = [(cell // 5 + 1, cell % 5 + 1) for cell in outcome.path]
        assert places[0] == start
        assert is_tour(places, rectangle(5, 5))
    assert watched(HONEST[style], 1)[0][:2] == ("tour", 0)
    for size in (2, 3, 4):
        assert watched(HONEST[style], size)[0].verdict == "impossible"


@pytest.mark.parametrize("style", BACKTRACKERS)
def test_steps_are_counted_as_in_learn(style):
    assert watched(HONEST[style])[0].steps == 154
    assert watched(HONEST[style], 6)[0].steps == 1335


MUTATIONS = {
    "illegal-jump": (r"\(2, 2\), \(3", "(2, 1), (3"),
    "eaten-twice": (r" if field.read_token\(pad\) == 0", ""),
    "left-behind": (r"field.remove_token\(\w+\)|field.put_token\(here, 0\)", "pass"),
    "wrong-token": (r"(field.put_token\(\w+, )(?!0)(.*)\)", r"\g<1>2 * (\2) - 1)"),
    "gave-up": (r"in JUMPS\]", "in JUMPS[:4]]"),
    "error": (r" if field.contains\(pad\)", ""),
}


# These never reach a dead end first, so nothing shows that they meant to go back.
SEEN_AS = {
    ("looks-ahead-by-putting", "left-behind"): "illegal-jump",
    ("dithers", "left-behind"): "eaten-twice",
}


@pytest.mark.parametrize("fault", MUTATIONS)
@pytest.mark.parametrize("style", SEARCHERS)
@pytest.mark.slow
def test_each_mutant_of_each_style_gets_its_fault(style, fault):
    mutant = re.sub(*MUTATIONS[fault], HONEST[style])
    fault = SEEN_AS.get((style, fault), fault)
    outcome, _ = watched(mutant, sandbox=InProcess(100_000))
    assert (outcome.verdict, outcome.fault) == ("fault", fault), outcome.reason
    assert f"line {outcome.line}" in outcome.reason.lower()
    if fault in ("illegal-jump", "eaten-twice", "wrong-token"):
        assert "put_token" in mutant.split("\n")[outcome.line - 1]


@pytest.mark.parametrize("style", ["recursive", "course-stack"])
def test_a_token_left_behind_is_shown_where_the_search_went_back(style):
    mutant = re.sub(*MUTATIONS["left-behind"], HONEST[style])
    outcome, _ = watched(mutant)
    line = line_of(mutant, "# back")
    sentence = "you went back from (2,2), but its token is still there."
    assert outcome.reason == f"Step 18, line {line}: {sentence}"
    assert outcome.cell == 6


@pytest.mark.parametrize(
    ("lines", "fault", "step", "words"),
    [
        (puts((1, 1, 1), (1, -2, 2)), "illegal-jump", 1, "(1,-2) is off the 5×5 field"),
        (puts((1, 2, 1)), "illegal-jump", 0, "the start is (1,1)"),
        (puts((1, 1, 0), (1, 4, 1)), "wrong-token", 0, "line 3: you put token 0 on (1,1)"),
        (puts((1, 1, 0), (1, 4, 0)), "wrong-token", 0, "the next token is 1"),
        (["field.maxToken()"], "error", 0, "'Field' object has no attribute"),
        (puts((1, 1, 1), (1, 4, 1)), "wrong-token", 1, "the next token is 2"),
        (puts((1, 1, 1), (1, 4, 2), (4, 4, 2)), "wrong-token", 2, "the next token is 3"),
        (puts((1, 1, 1), (1, 4, 10**40)), "wrong-token", 1, "the next token is 2"),
        (puts((1, 1, 1), (1, 1, 1)), "eaten-twice", 1, "it holds token 1"),
        (puts((1, 1, 1), (1, 4, 2), (4, 1, 2)), "left-behind", 2, "went back from (1,4)"),
        (puts((1, 1, 1), (1, 4, 2), (4, 4, 3), (1, 1, 1)), "left-behind", 3, "back from (4,4)"),
        (puts((1, 1, 1), (1, 4, 2), (4, 1, 3)), "illegal-jump", 2, "from (1,4) to (4,1)"),
        (
            [*puts((1, 1, 1), (1, 4, 2)), "field.remove_token(start)", *puts((4, 4, 3))],
            "left-behind",
            2,
            "off (1,1), but the later one on (1,4)",
        ),
        (["pass"], "gave-up", 0, "without putting a token"),
        (["field.put_token((1, 1), 1)"], "error", 0, "expected a Coordinate, not (1, 1)"),
        (["input()"], "error", 0, "input()"),
        (["raise SystemExit"], "error", 0, "exit()"),
        (["solve(field, stack, start)"], "error", 0, "deeper without end"),
        (["raise MemoryError"], "error", 0, "512 MB"),
        (["if True"], "error", 0, "Line 3: Python cannot read this"),
        (["raise ValueError('\\x1b[2J\\ud800{x}')"], "error", 0, "ValueError:  [2J?{x}"),
    ],
)
def test_the_first_mistake_is_named(lines, fault, step, words):
    outcome, _ = watched(script(*lines))
    assert (outcome.fault, outcome.steps) == (fault, step)
    assert words in outcome.reason


def test_a_missing_or_misshapen_solve_is_an_error():
    assert "no function called solve" in watched("x = 1", kind="solver")[0].reason
    outcome, _ = watched("\ndef solve(field): pass")
    assert (outcome.fault, outcome.line) == ("error", 2)


def test_a_traceback_holds_only_the_visitors_lines():
    source = HONEST["recursive"].replace(" if field.contains(pad)", "")
    outcome, _ = watched(source)
    assert [name for _, name in outcome.calls if name[0] != "<"] == ["solve", "explore", "free"]
    assert outcome.line == line_of(source, "read_token")
    assert "(-2,1) is off the field" in outcome.reason


def test_a_recursion_s_traceback_names_each_line_once():
    outcome, _ = watched(HONEST["recursive"].replace("field.remove_token(here)", "1 / 0"))
    assert [name for _, name in outcome.calls] == ["solve", "explore", "explore"]


def test_a_solver_that_gives_up_is_shown_a_jump_that_it_never_tried():
    source = HONEST["recursive"].replace("in free(field, here):", "in free(field, here)[:1]:")
    outcome, kept = watched(source)
    path = []
    for move in kept.log[: outcome.see_step + 1]:
        path = [*path, move[0]] if move else path[:-1]
    assert (outcome.fault, kept.log[outcome.see_step + 1]) == ("gave-up", None)
    assert outcome.reason.startswith(f"Step {outcome.see_step + 1}, line 23: you went back from")
    # Made to begin that way, an honest search finds a tour.
    allowed = f"{[*path, outcome.cell]}[token:][:1] in ([], [5 * pad.x() + pad.y() - 6])"
    forced = f"[pad for pad in free(field, here) if {allowed}]:"
    assert watched(source.replace("free(field, here)[:1]:", forced))[0].verdict == "tour"


def test_endless_recursion_is_blamed_on_the_call_and_not_on_where_the_stack_ran_out():
    source = """
path = []
def is_wall(at):
    return at not in (0, 1)
def go(at):
    if is_wall(at):
        return False
    path.append(at)
    if go(at - 1) or go(at + 1):
        return True
    path.pop()
    return False
go(0)
"""
    outcome, _ = watched(source)
    assert (outcome.fault, outcome.line) == ("error", line_of(source, "go(at - 1)"))


def test_a_problem_that_only_goes_deeper_is_stopped():
    source = """
class problem:
    def choices(self): return [1]
    def refusal(self, choice): pass
    def apply(self, choice): pass
    def undo(self): pass
    def solved(self): return False
"""
    outcome = watched(source, kind="problem")[0]
    assert outcome[:2] == ("unfinished", MAX_DEPTH)


def test_a_full_field_written_in_a_wrong_order_is_no_tour():
    lines = puts(*((1 + n // 5, 1 + n % 5, 25 - n) for n in range(25)))
    assert watched(script(*lines))[0][:2] == ("fault", 0)


def test_a_tour_that_is_taken_apart_is_pointed_out():
    source = HONEST["parent-puts"].replace("if extend(pad):", "if extend(pad) and False:")
    source = source.replace(
        "in free(field, here):", "in free(field, here)[: 1 + (len(seen) < 1) * 7]:"
    )
    source = (
        source.replace("if full(field):", "if full(field) and not seen.append(1):") + "seen = []"
    )
    outcome, _ = watched(source)
    assert (outcome.fault, outcome.see_step) == ("gave-up", 154)


@pytest.mark.parametrize("change", ["gone.last_direction() - 1", "0"])
def test_a_jump_made_again_without_end_is_shown_at_its_first_repeat(change, monkeypatch):
    monkeypatch.setattr(judge, "ENDLESS_STEPS", 4_000)
    monkeypatch.setattr(judge, "STEPS_BETWEEN_LOOKS", 2_000)
    source = HONEST["course-stack"].replace("gone.last_direction()", change)
    for room in (50_000, 200_000):  # Stopped before that many steps, and after.
        outcome, _ = watched(source, sandbox=InProcess(room))
        assert (outcome.fault, outcome.steps, outcome.cell) == ("repeats", 19, 6)
        assert outcome.line == line_of(source, "put_token(pad")


def test_a_slow_honest_solver_is_unfinished_and_not_accused():
    assert watched(HONEST["recursive"], 8, sandbox=InProcess(50_000))[0].verdict == "unfinished"


def test_past_the_cap_a_run_is_still_judged(monkeypatch):
    monkeypatch.setattr(story, "MAX_KEPT_STEPS", 100)
    outcome, kept = watched(HONEST["recursive"])
    assert (outcome.verdict, outcome.steps, len(kept.log)) == ("tour", 154, 101)
    late = HONEST["recursive"].replace("token + 1", "token + 1 + (token == 23)")
    assert watched(late)[0].fault == "wrong-token"


def test_each_step_has_its_line_its_call_its_variables_and_its_output():
    source = HONEST["recursive"].replace("    if full", "    print('at', token)\n    if full")
    _, kept = watched(source)
    put, remove = line_of(source, "put_token"), line_of(source, "remove_token")
    assert list(kept.lines[16:20]) == [put, put, remove, remove]
    assert kept.details[1] == ("explore((1,4), 2)", {"here": "(1,4)", "token": "2"})
    assert kept.printed_by(18, 2) == [(16, "at 17\n"), (17, "at 18\n")]
    assert watched(HONEST["course-stack"])[1].details[1].variables["stack"] == (
        "2: [(1,4) by 3, (1,1) by 0]"
    )
    assert watched(HONEST["class-with-helpers"])[1].details[1].call == "go((1,4))"


def test_a_talkative_solver_is_heard_out_but_endless_printing_is_stopped():
    talkative = HONEST["recursive"].replace("    if full", "    print('x' * 20000)\n    if full")
    outcome, kept = watched(talkative)
    assert (outcome.verdict, kept.output_is_cut) == ("tour", True)
    outcome, _ = watched(script("while True: print('croak' * 100)"))
    assert outcome.reason == "Line 3 prints without end, so the run was stopped."


def test_looking_at_variables_cannot_break_a_solver():
    awkward = "class Odd:\n    def __repr__(self): raise KeyError\n" + HONEST["recursive"].replace(
        "    field.put_token",
        "    odd, huge, loop = Odd(), 10**9999, []; loop.append(loop)\n    field.put_token",
    )
    assert watched(awkward)[0].verdict == "tour"


def test_a_record_that_only_claims_a_tour_gets_none():
    claim = b'[["set", 1, 0, [0, 0], 1], ["result", 1, {"tokens": [[0, 0], [0, 25]]}, 9]]'
    assert watched("", sandbox=Canned([claim]), kind="solver")[0].fault == "gave-up"


NUMBERS = st.integers(0, 3) | st.integers(-2, 30) | st.integers()
TEXTS = st.sampled_from([*record.SHAPES, "", "input", "{0}", "\x1b[2J\n", "\ud800", "9" * 5000])
VALUES = st.recursive(NUMBERS | TEXTS | st.none(), lambda inner: st.lists(inner, max_size=3))
PARTS = {
    "_count": st.integers(0, 3),
    "_flag": st.booleans(),
    "_value": VALUES,
    "_values": st.lists(VALUES, max_size=3),
    "_texts": st.lists(TEXTS, max_size=3),
    "_described": st.dictionaries(st.just("tokens"), VALUES),
    "_calls": st.lists(st.tuples(NUMBERS, TEXTS), max_size=2),
}
EVENTS = st.one_of(
    st.tuples(st.just(kind), st.integers(0, 9), *(PARTS.get(c.__name__, TEXTS) for c in checks))
    for kind, checks in record.EVENTS.items()
)
ITEMS = st.lists(EVENTS, max_size=12) | st.lists(EVENTS | VALUES, max_size=4)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(ITEMS.map(json.dumps).map(str.encode) | st.binary())
@pytest.mark.slow
def test_no_forged_record_upsets_the_judge(message):
    for kind in ("script", "solver", "problem", "submission"):
        outcome, _ = watched("", sandbox=Canned([message]), kind=kind, origin=1)
        assert outcome.verdict != "tour"
        assert outcome.reason.isprintable()
