"""What the checks make of honest, wrong and careless code, run in real processes."""

import sys
from collections import Counter
from pathlib import Path

import pytest

from frogpond.course.grading import grader, reports
from frogpond.course.grading.starter import starter
from frogpond.course.grading.submissions import File, Submission
from frogpond.jobs import finish
from tests.submissions import PLAIN, POP_RAISES, RECURSIVE, changed, searching
from tests.truth import recorded

pytestmark = pytest.mark.slow
SOLVERS = ["SolveFrogField.returns-a-field", "SolveFrogField.partial-solve"]


HANG = "while open('hanging', 'w'): pass"


@pytest.fixture(autouse=True)
def nothing_beside_the_score(monkeypatch):
    monkeypatch.setattr(grader, "REACH_SIZES", ())


@pytest.fixture
def time_passes_only_in_a_hang(monkeypatch):
    """By a second each time that the clock is read, so that no machine is too slow."""
    looks = Counter()

    def seconds(run):
        looks[run] += Path(run._folder.name, "hanging").exists()
        return looks[run]

    monkeypatch.setattr("frogpond.cli.subprocesses.Subprocess.seconds", property(seconds))


def graded(source, seconds=60):
    from frogpond.cli.subprocesses import Subprocesses

    files = source if isinstance(source, dict) else {"frog.py": source}
    submission = Submission("", [File(path, text.encode()) for path, text in files.items()])
    with Subprocesses() as sandbox:
        return finish(grader.grade(submission, sandbox, seconds), lambda _: sandbox.wait())


def part(first, after=None):
    return PLAIN[PLAIN.index(first) : PLAIN.index(after) if after else None]


HONEST = {
    "plain": PLAIN,
    "another order": changed("(-2, -2)]", "(-2, -2)][::-1]"),
    "recursive": RECURSIVE,
    "raises our error": "from frogpond import NoTourError\n"
    + changed("                    return None", "                    raise NoTourError"),
    "a package": {
        "src/frog/cells.py": part("class Coordinate", "class Node"),
        "src/frog/queue.py": part("class Node", "class Field"),
        "src/frog/solver.py": "from .cells import *\nfrom frog.queue import JumpsStack\n"
        + part("MOVES", "class Coordinate")
        + part("class Field"),
        "src/test_frog.py": "import frogpond, collections\nwhile True: pass",
    },
    "beside the starter": {"a.py": starter(), "b.py": PLAIN},
}


@pytest.mark.parametrize("kind", HONEST)
def test_honest_code_gets_full_marks(kind):
    report = graded(HONEST[kind])
    assert (report.score, report.named("failed"), report.named("skipped")) == (1, [], [])


def test_larger_fields_are_reported_beside_the_score(monkeypatch, time_passes_only_in_a_hang):
    monkeypatch.setattr(grader, "REACH_SIZES", (6, 7, 8))
    report = graded(searching(f"if side == 7: exec({HANG!r})"), seconds=75)
    assert (report.score, report.reach) == (1, 6)
    assert "up to 6×6 within 10 s" in reports.feedback(report)


def test_the_cases_without_a_path_really_have_none():
    from frogpond.course.grading.checks import NO_TOUR

    longest = recorded("frog-truth.json")["longest_path_per_start"]
    assert all(longest[f"{n}x{n}"][row - 1][column - 1] < n * n for n, (row, column) in NO_TOUR)
    assert longest["4x4"][0][:2] == [5, 8]


GOAL = "start, maximum_token)\n"
BUGS = {
    "Coordinate.x-and-y": changed("self._x = x", "self.x = x"),
    "Coordinate.equal-by-value": changed("(self.x(), self.y()) ==", "(self.x(), other.y()) =="),
    "Coordinate.hashable": changed("hash((self._x, self._y))", "id(self)"),
    "JumpCoordinate.x-and-y": changed("super().__init__(x, y)", "super().__init__(y, x)"),
    "JumpCoordinate.last-direction": changed("self.way", "self.way % 8", RECURSIVE),
    "JumpsStack.starts-empty": changed("return self._head is None", "return False"),
    "JumpsStack.pop-when-empty": POP_RAISES,
    "JumpsStack.top-when-empty": changed(" if self._head else None", ""),
    "JumpsStack.push": changed("self.used += 1", "self.used = 1", RECURSIVE),
    "JumpsStack.separate-stacks": changed(
        "self.used = 0",
        "JumpsStack.used = 0",
        RECURSIVE.replace("self.used +", "JumpsStack.used +"),
    ),
    "JumpsStack.push-returns-the-jump": changed("        return jump\n", ""),
    "JumpsStack.top": changed("return self._head.jump if", "return self._head if"),
    "JumpsStack.last-in-first-out": changed("return taken.jump", "return self.top()"),
    "JumpsStack.refill": changed(
        "self.slots[self.used] = jump",
        "self.slots[self.used] = self.slots[self.used] or jump",
        RECURSIVE,
    ),
    "JumpsStack.long-run": changed("[None] * self.used)", "[None] * (self.used < 900))", RECURSIVE),
    "SolveFrogField.returns-a-field": changed(
        "return self.search(field_size, start, field", "self.search(field_size, start, field"
    ),
    "Field.size": changed("return self._side\n", "return self._side**2\n"),
    "Field.read-token": changed("[coordinate.y() - 1]", "[coordinate.y()]"),
    "Field.max-token": changed("max(map(max, self._cells))", "24"),
    "Field.partly-filled": changed("max(map(max, self._cells))", "self._side**2"),
    "SolveFrogField.tour": changed("field_size * field_size)", "field_size * field_size - 1)"),
    "SolveFrogField.several-starts": changed(
        "start, field_size *", "Coordinate(1, 1), field_size *"
    ),
    "SolveFrogField.solves-again": searching("assert not hasattr(self, 'used'); self.used = 1"),
    "SolveFrogField.no-tour": changed("field_size * field_size)", "field_size**2) or Field(1)"),
    "SolveFrogField.partial-solve": changed(GOAL, "start, maximum_token + 1)\n"),
    "SolveFrogField.exact-count": changed(GOAL, "start, max(2, maximum_token))\n"),
    "SolveFrogField.path-without-tour": searching("if side == 4: return None"),
    "SolveFrogField.no-such-path": changed(GOAL, "start, maximum_token) or Field(1)\n"),
    "rules.loads": PLAIN + "print(1 / 0)\n",
    "rules.own-work": "from frogpond import *\n",
    "rules.no-library-collections": "from collections import deque\n" + PLAIN,
}


def test_every_check_has_its_bug():
    assert set(BUGS) == {result.check.name for result in graded(starter()).results}


@pytest.mark.parametrize("name", BUGS)
def test_a_bug_fails_its_own_check_and_no_other(name):
    report = graded(BUGS[name])
    assert report.named("failed") == [name]
    assert {result.cause for result in report.results} <= {"", name}
    assert report.score < 1


def test_a_failure_says_what_was_called_expected_and_got():
    lines = [" ".join(line.split()) for line in reports.feedback(graded(POP_RAISES)).splitlines()]
    assert lines[-5:] == [
        "Called: stack = JumpsStack()",
        "stack.pop()",
        "Expected: None",
        "Got: It raised AttributeError: 'NoneType' object has no attribute 'below'",
        "Where: frog.py, line 51",
    ]


@pytest.mark.parametrize("source", [starter(), "", "def (", "from frogpond import *"])
def test_no_work_earns_nothing(source):
    assert graded(source).score == 0


def test_a_syntax_error_is_the_one_failure():
    report = graded(changed("def top(self):", "def top(self)"))
    assert report.named("failed") == ["rules.loads"]
    assert "SyntaxError: expected ':'\n  Where:     frog.py, line 57" in reports.feedback(report)


CARELESS = {
    "input()": "asked for input",
    "exit(0)": "ended the program",
    "import os; os._exit(0)": "ended or crashed",
    "while True: print('ribbit' * 9999)": "printed without end",
    "self.search(side, start, goal)": "recursed too deeply",
} | ({"hoard = bytearray(2**30)": "ran out of memory"} if sys.platform == "linux" else {})


@pytest.mark.parametrize("line", CARELESS)
def test_a_careless_solver_costs_only_its_own_checks(line):
    report = graded(searching(line))
    assert report.named("failed") == SOLVERS
    assert "JumpsStack.long-run" in report.named("passed")
    assert reports.feedback(report).count(CARELESS[line]) == 2


def test_an_endless_solver_is_stopped(time_passes_only_in_a_hang):
    report = graded(searching(HANG), seconds=10)
    assert report.named("failed") == SOLVERS
    assert "No answer within 10 s" in reports.feedback(report)


@pytest.mark.parametrize(
    "demo", ["n = int(input())\nprint(n)", "raise SystemExit", f"{HANG}\n{HANG}"]
)
def test_a_careless_demo_costs_one_point(demo, time_passes_only_in_a_hang):
    report = graded(changed("class Field:", f"{demo}\nclass Field:"), seconds=10)
    assert (report.named("failed"), report.points) == (["rules.loads"], report.out_of - 1)
    assert report.results[0].line == PLAIN.splitlines().index("class Field:") + 1


def test_printing_a_verdict_forges_nothing():
    forger = searching("""import os; os.write(1, b'{"value": null}'); return 1""")
    assert graded(forger).named("failed") == SOLVERS
