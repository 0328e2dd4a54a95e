"""What the checks make of honest, wrong and careless code."""

import sys
import textwrap
import time

import pytest

from frogpond.course.grading import grader, reports
from frogpond.course.grading.checks import CHECKS
from frogpond.course.grading.rubric import COURSE
from frogpond.course.grading.submissions import File, Submission
from frogpond.course.grading.versions import grade_best
from frogpond.course.python.sources import PYTHON, python_program
from frogpond.course.python.starter import starter
from frogpond.course.watching.watch import Watch
from frogpond.jobs import finish
from tests import class_of_thirty
from tests.code.helpers import InProcess, line_of, submission
from tests.submissions import PLAIN, POP_RAISES, changed, searching

pytestmark = pytest.mark.slow
SOLVERS = ["SolveFrogField.tour", "SolveFrogField.partial-solve"]


def graded(source, rubric=COURSE, seconds=None):
    from frogpond.cli.subprocesses import Subprocesses

    files = source if isinstance(source, dict) else {"frog.py": source}
    work = Submission("", [File(path, text.encode()) for path, text in files.items()])
    with Subprocesses() as sandbox:
        job = grade_best(
            work, PYTHON, lambda one: grader.grade(one, PYTHON, sandbox, rubric, seconds)
        )
        return finish(job, lambda done: done is None and sandbox.wait())


def failure_of(report, name):
    return next(result.failure for result in report.results if result.check.name == name)


def part(first, after=None):
    return PLAIN[PLAIN.index(first) : PLAIN.index(after) if after else None]


def with_jumps(head, body, first, following):
    maker = part("    def __init__(self, x, y, last_direction)", "    def last_direction")
    source = changed(maker, f"    def __init__(self, {head}):\n        {body}\n\n")
    source = changed("JumpCoordinate(start.x(), start.y(), 0)", f"JumpCoordinate({first})", source)
    return changed("JumpCoordinate(x, y, tried)", f"JumpCoordinate({following})", source)


ABSTRACT = submission("abc_interfaces")
HONEST = {
    "plain": PLAIN,
    "another order": changed("(-2, -2)]", "(-2, -2)][::-1]"),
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
    "interfaces in a file of their own, and classes called otherwise": {
        "interfaces.py": ABSTRACT[: ABSTRACT.index("class Casella")],
        "pila.py": "from interfaces import *\n"
        + ABSTRACT[ABSTRACT.index("class Casella") : ABSTRACT.index("class Campo")],
        "rana.py": "from pila import *\n" + ABSTRACT[ABSTRACT.index("class Campo") :],
    },
    "a jump is made from a coordinate": changed(
        "x, y, last_direction):\n        super().__init__(x, y)",
        "cell, last_direction):\n        super().__init__(cell.x(), cell.y())",
    )
    .replace("JumpCoordinate(x, y,", "JumpCoordinate(Coordinate(x, y),")
    .replace("JumpCoordinate(start.x(), start.y(),", "JumpCoordinate(start,"),
    "a jump is made from the cell before": with_jumps(
        "before, way",
        "dx, dy = [(0, 0), *MOVES][way]; self._direction = way\n"
        "        super().__init__(before.x() + dx, before.y() + dy)",
        "start, 0",
        "here, tried",
    ),
    "a direction has a name": with_jumps(
        "x, y, name",
        "super().__init__(x, y); self._direction = NAMES.index(name)",
        "start.x(), start.y(), ''",
        "x, y, NAMES[tried]",
    )
    + "NAMES = ['', 'N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW']",
    "a direction is its offsets": with_jumps(
        "x, y, dx, dy",
        "super().__init__(x, y); self._direction = [(0, 0), *MOVES].index((dx, dy))",
        "start.x(), start.y(), 0, 0",
        "x, y, *MOVES[tried - 1]",
    ),
    "a class inside another": changed(
        part("class JumpsStack", "class Field"),
        "class Parts:\n" + textwrap.indent(part("class JumpsStack", "class Field"), "    "),
    ).replace("JumpsStack()", "Parts.JumpsStack()"),
    "it knows that small fields have no tour": changed(
        "        return self.search(field_size, start, field_size *",
        "        if field_size < 5: return None\n"
        "        return self.search(field_size, start, field_size *",
    ),
    "an unfinished field for no path": changed(
        " " * 20 + "return None", " " * 20 + "return Field(0)"
    ),
    "it prints as it goes": changed(
        "            tried += 1\n", "            tried += 1; print(x, y)\n"
    ),
    "beside the starter": {"a.py": starter(), "b.py": PLAIN},
}


@pytest.mark.parametrize("kind", HONEST)
def test_honest_code_gets_full_marks(kind):
    report = graded(HONEST[kind])
    assert (report.points, report.named("failed"), report.named("skipped")) == (28, [], [])
    assert kind == "beside the starter" or "Another version" not in "".join(report.notes)


@pytest.mark.parametrize("style", class_of_thirty.HONEST)
def test_so_does_each_of_a_class_of_thirty(style):
    report = graded(class_of_thirty.HONEST[style])
    assert (report.points, report.named("failed")) == (28, []), reports.feedback(report)


def test_the_total_is_shared_as_the_manual_says():
    def worth(*names):
        return sum(check.points for check in CHECKS if check.interface in names)

    shares = worth("Coordinate", "JumpCoordinate"), worth("JumpsStack"), worth("Field")
    assert (*shares, worth("SolveFrogField")) == (2, 7, 3, 16)


VARIED = {
    "capacity_arg": (28, []),
    "token_on_cell_left": (28, []),
    "helper_called_solve": (28, []),
    "properties": (27, ["rules.interfaces"]),
    "zero_based": (27, ["rules.counts-from-one"]),
    "crash_on_no_tour": (27, ["SolveFrogField.no-tour"]),
    "seven_jumps": (27, ["SolveFrogField.path-without-tour"]),
    "only_5x5": (27, ["Field.size"]),
    "never_uses_stack": (20, ["SolveFrogField.backtracks"]),
    "solver_uses_list": (20, ["SolveFrogField.backtracks"]),
}


@pytest.mark.parametrize("name", VARIED)
def test_a_varied_class(name):
    report = graded(submission(name))
    assert (report.points, report.named("failed")) == VARIED[name]


READS = "return self._cells[coordinate.x() - 1][coordinate.y() - 1]"


@pytest.mark.parametrize(
    "slip",
    [
        (READS, "raise NotImplementedError"),
        (READS, READS.removeprefix("return ")),
        (READS, READS.replace(" - 1", "")),
        (READS, "return self._cells[coordinate.y() - 1][coordinate.x() - 1]"),
        ("def read_token", "def token_at"),
    ],
)
def test_a_field_that_is_misread_costs_once(slip):
    report = graded(changed(*slip))
    assert (report.points, report.named("failed")) == (27, ["Field.read-token"])


def test_what_the_assignment_does_not_say_is_advice():
    report = graded(submission("text_only"))
    advice = ["Coordinate.equal-by-value", "Coordinate.hashable", "JumpsStack.top-when-empty"]
    assert (report.points, report.named("failed"), report.named("advice")) == (28, [], advice)


@pytest.mark.parametrize(
    "clears", ["", "while stack.pop(): pass", "while stack.size() > 1: stack.pop()"]
)
def test_to_start_again_is_not_to_backtrack(clears):
    source = submission("no_backtracking").replace(
        "        for attempt", "        stack = JumpsStack()\n        for attempt"
    )
    source = changed(
        "            field.write(c, 1)\n",
        f"            field.write(c, 1)\n            {clears}\n",
        source,
    )
    source = changed("k += 1", "k += 1; stack.push(c)", source)
    assert "never popped" in failure_of(graded(source), "SolveFrogField.backtracks").got


def test_warnsdorff_reaches_further_than_plain_backtracking():
    assert graded(submission("warnsdorff")).reach > graded(submission("plain")).reach >= 5


@pytest.mark.parametrize(
    ("name", "said", "text", "fault"),
    [
        ("token_left", "its token is still there", "gone = stack.pop()", "left-behind"),
        ("endless_loop", "and so on without end", "field.write(there", "repeats"),
    ],
)
def test_a_failed_search_gets_the_judges_sentence_and_can_be_replayed(name, said, text, fault):
    source = submission(name)
    report = graded(source)
    failure = failure_of(report, "SolveFrogField.tour")
    assert report.score <= 0.75
    assert said in failure.got
    assert failure.line == line_of(source, text)
    watch = Watch(InProcess(), python_program({"frog.py": source}), failure.replay.setup, time.time)
    outcome = finish(watch.job())
    assert (outcome.fault, outcome.reason) == (fault, failure.got)


GOAL = "start, maximum_token)\n"
ARRAY = submission("capacity_arg")
SLIPS = {
    "JumpCoordinate.last-direction": changed("return self._direction", "return 0").replace(
        "here.last_direction()", "here._direction"
    ),
    "JumpsStack.starts-empty": changed("return self._head is None", "return False").replace(
        "stack.is_empty()", "not stack.size()"
    ),
    "JumpsStack.pop-when-empty": POP_RAISES,
    "JumpsStack.push": changed("return self._count\n", "return self._count + 1\n").replace(
        "stack.size()", "stack._count"
    ),
    "JumpsStack.push-returns-the-jump": changed("        return jump\n", ""),
    "JumpsStack.top": changed("return self._head.jump if", "return self._head if").replace(
        "stack.top()", "stack.top().jump"
    ),
    "JumpsStack.long-run": changed("[None] * capacity", "[None] * 500", ARRAY).replace(
        "self.items + [None] * len(self.items)", "[None] * 2 * self.count"
    ),
    "Field.size": changed("return self._side\n", "return self._side**2\n"),
    "Field.read-token": changed("[coordinate.y() - 1]", "[coordinate.y() - 1] or -1"),
    "Field.max-token": changed("max(map(max, self._cells))", "self._side**2"),
    "SolveFrogField.several-starts": changed(
        "start, field_size *", "Coordinate(1, 1), field_size *"
    ),
    "SolveFrogField.solves-again": searching("assert not hasattr(Node, 'used'); Node.used = 1"),
    "SolveFrogField.no-tour": changed(" " * 20 + "return None", " " * 20 + "raise NoTour()"),
    "SolveFrogField.exact-count": changed(GOAL, "start, maximum_token + 1)\n"),
    "SolveFrogField.path-without-tour": changed("tried == 8", "tried == 7"),
    "SolveFrogField.no-such-path": changed(GOAL, "start, maximum_token).copy()\n").replace(
        "    def is_free", "    def copy(self): return self\n    def is_free"
    ),
    "rules.loads": PLAIN + "print(1 / 0)\n",
    "rules.no-library-collections": "from collections import Counter\n" + PLAIN,
}


@pytest.mark.parametrize("name", SLIPS)
def test_one_slip_costs_once(name):
    report = graded(SLIPS[name])
    assert (report.named("failed"), report.points) == ([name], 27), reports.feedback(report)


FAULTS = {
    "Coordinate.x-and-y": changed("self._x = x", "self._x = y"),
    "JumpsStack.last-in-first-out": changed("return taken.jump", "return self.top()"),
    "SolveFrogField.tour": changed("field_size * field_size)", "field_size * field_size - 2)"),
    "SolveFrogField.partial-solve": changed(GOAL, "start, field_size**2)\n"),
    "rules.own-work": "from frogpond import *\n",
}


@pytest.mark.parametrize("name", FAULTS)
def test_what_a_fault_spoils_is_put_down_to_it(name):
    report = graded(FAULTS[name])
    assert report.named("failed")[0] == name
    assert {result.cause for result in report.results} - {""} == {name}


@pytest.mark.parametrize("made", ["[]", "deque()"])
def test_a_library_stack_earns_none_of_the_stacks_points(made):
    stack = f"""class Pila:
    def __init__(self): self.jumps = {made}
    def push(self, jump): self.jumps.append(jump); return jump
    def pop(self): return self.jumps.pop() if self.jumps else None
    def top(self): return self.jumps[-1]
    def size(self): return len(self.jumps)
    def is_empty(self): return not self.jumps
"""
    source = changed(part("class Node", "class Field"), stack).replace("JumpsStack()", "Pila()")
    report = graded("from collections import deque\n" * (made != "[]") + source)
    assert (report.named("failed"), report.points) == (["rules.no-library-collections"], 21)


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
    assert "expected ':'\n  Where:     frog.py, line 57" in reports.feedback(report)


MAIN = 'if __name__ == "__main__":\n    '


@pytest.mark.parametrize(
    ("demo", "advice"),
    [
        (MAIN + 'print "done"', "can read every line"),
        (MAIN + "print((1)", "can read every line"),
        (MAIN + "return", "can read every line"),
        (MAIN, "can read every line"),
        ("import not_handed_in", "imports only"),
        ("class Later(Unknown): pass", "defined before"),
        ("n = int(input())\nprint(n)", "A demo belongs"),
        ("raise SystemExit", "A demo belongs"),
        ("while True: pass\nwhile True: pass", "A demo belongs"),
    ],
)
def test_a_careless_demo_costs_one_point_and_gets_advice_that_fits(demo, advice):
    report = graded(changed("class Field:", f"{demo}\nclass Field:"))
    assert (report.named("failed"), report.points) == (["rules.loads"], 27)
    assert advice in failure_of(report, "rules.loads").expected
    assert 0 < report.results[0].line - PLAIN.splitlines().index("class Field:") <= 3


CARELESS = {
    "input()": "nobody is there",
    "while True: pass": "rounds of loops and calls",
    "exit(0)": "quit with exit()",
    "import os; os._exit(0)": "ended or crashed",
    "while True: print('ribbit' * 9999)": "printed without end",
    "self.search(side, start, goal)": "deeper without end",
} | ({"hoard = bytearray(2**30)": "MB of memory"} if sys.platform == "linux" else {})


@pytest.mark.parametrize("line", CARELESS)
def test_a_careless_solver_costs_only_its_own_checks(line):
    report = graded(searching(line))
    assert report.named("failed") == SOLVERS
    assert "JumpsStack.long-run" in report.named("passed")
    assert reports.feedback(report).count(CARELESS[line]) == 2


def test_the_clock_is_a_backstop_and_says_so():
    report = graded(changed(GOAL, "start, maximum_token + sum(range(10**12)))\n"), seconds=5)
    assert "No answer within 5 s" in failure_of(report, "SolveFrogField.partial-solve").got
    assert "The clock stopped a call" in report.notes[0]


def test_luck_and_the_time_change_no_marks():
    lucky = searching("random.seed(time.time()); random.shuffle(MOVES); time.sleep(60)")
    first, second = (graded("import random, time\n" + lucky) for _ in range(2))
    assert (first, first.points) == (second, 28)


def test_printing_a_verdict_forges_nothing():
    forger = searching("""import os; os.write(1, b'{"value": null}'); return 1""")
    assert graded(forger).named("failed") == SOLVERS
