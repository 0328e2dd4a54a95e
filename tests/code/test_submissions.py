"""The assignment is a program too: watched through its own stack and field, and called by data."""

import pytest

from frogpond.course.calls import Call, Kept, call_options, replies_to
from frogpond.course.python.sources import python_program
from frogpond.course.running import Stream
from frogpond.jobs import finish
from tests.code.helpers import InProcess, line_of, submission, watched
from tests.code.solvers import HONEST
from tests.truth import is_tour, rectangle

HONEST_WORK = """plain abc_interfaces capacity_arg copies_the_field helper_called_solve text_only
token_on_cell_left warnsdorff properties zero_based""".split()  # noqa: SIM905


def replies(source, *calls):
    program = python_program({"frog.py": source})
    return finish(replies_to(Stream(InProcess(), program, call_options(calls), 30)))


@pytest.mark.parametrize("name", HONEST_WORK)
@pytest.mark.slow
def test_honest_work_is_unaccused_and_seen_to_use_its_stack(name):
    outcome, _ = watched(submission(name), 5, (2, 4))
    places = [(cell // 5 + 1, cell % 5 + 1) for cell in outcome.path]
    assert (outcome.verdict, places[0]) == ("tour", (2, 4)), outcome.reason
    assert is_tour(places, rectangle(5, 5))
    outcome, _ = watched(submission(name), 4)
    assert (outcome.verdict, outcome.pushes > 0) == ("impossible", True), outcome.reason
    assert watched(submission(name), 6, tokens=26)[0].reason == "It put 26 tokens down."


@pytest.mark.parametrize(
    ("name", "fault", "text"),
    [
        ("token_left", "left-behind", "gone = stack.pop()"),
        ("endless_loop", "repeats", "field.write(there"),
    ],
)
def test_a_fault_is_named_in_the_solver_and_not_in_the_fields_setter(name, fault, text):
    outcome, _ = watched(submission(name), work=60_000)
    assert (outcome.fault, outcome.line) == (fault, line_of(submission(name), text))


def test_only_an_exception_that_the_student_raised_is_an_answer():
    raising = submission("plain").replace(" " * 20 + "return None", " " * 20 + "raise ValueError")
    assert watched(raising, 4)[0].verdict == "impossible"
    assert watched(submission("crash_on_no_tour"), 4)[0].fault == "error"


def test_calls_tell_their_results_their_errors_and_their_work():
    told = replies(
        submission("abc_interfaces") + "\nwhile True: pass\n",
        Call("", "JumpsStack", keep="stack"),
        Call("", "JumpCoordinate", (2, 3, 1), keep="jump"),
        Call("stack", "push", (Kept("jump"),)),
        Call("stack", "is_empty"),
        Call("jump", "x", (1,)),
        Call("", "SolveFrogField", keep="solver"),
        Call("solver", "solve", (8, Kept("jump")), work=2048),
        Call("stack", "size"),
    )
    assert list(told.classes.values()) == ["Casella", "Salto", "Pila", "Campo", "Rana"]
    assert [trouble.failure for trouble in told.troubles] == ["work"]
    _, _, pushed, is_empty, wrong, _, endless, size = told.replies
    assert (pushed.facts, pushed.work) == ({"type": "Salto", "is": ("jump",), "cell": (2, 3)}, 2)
    assert (is_empty.facts, size.facts) == ({"value": False}, {"value": 1})
    assert (wrong.failure, wrong.is_deliberate) == ("TypeError", False)
    assert (endless.failure, endless.work) == ("work", 2048)


def test_a_property_is_allowed_for_and_told_once():
    calls = Call("", "Coordinate", (2, 3), keep="c"), Call("c", "x"), Call("c", "x")
    told = replies(submission("properties"), *calls)
    assert (told.replies[2].facts, told.slips) == ({"value": 2}, [(0, "property", "Coordinate.x")])


def test_a_solver_that_never_clears_a_pad_is_not_praised():
    for style in ("recursive", "course-stack", "list-of-iterators"):
        source = HONEST[style].replace("field.remove_token", "id")
        assert watched(source, 4, (1, 2))[0].verdict in ("fault", "unfinished")


def test_a_solver_may_return_a_field_of_its_own():
    source = (
        "import frogpond\n"
        "def solve(field, stack, start):\n"
        "    return frogpond.SolveFrogField().solve(field.size(), start)"
    )
    assert watched(source)[0].verdict == "tour"
