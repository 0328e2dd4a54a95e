"""What is learnt by reading submissions: whose they are, the rules, and who has the same code."""

import csv
import io

import pytest

from frogpond.course.calls import INTERFACES
from frogpond.course.grading import reports
from frogpond.course.grading.downloads import roll, sorted_out
from frogpond.course.grading.likeness import alike
from frogpond.course.grading.submissions import File, Submission, contents, unpacked
from frogpond.course.python.sources import PYTHON
from frogpond.errors import BadInput
from frogpond.jobs import finish
from tests.submissions import PLAIN, POP_RAISES, RECURSIVE, RENAMED, changed, zipped

STACK, SOLVER = "class JumpsStack: pass", "class SolveFrogField: pass"


def files_by_name(files):
    unzipped_files = finish(contents(zipped(files), PYTHON))
    found = roll(
        sorted_out("all.zip", finish(unpacked(unzipped_files, PYTHON)), PYTHON).submissions
    )
    return {one.name: sorted(file.path for file in one.files) for one in found}


def test_a_download_from_moodle():
    assert files_by_name(
        {
            "Niccolò De_Luca_101_assignsubmission_file/frog.py": PLAIN,
            "Niccolò De_Luca_101_assignsubmission_onlinetext_/onlinetext.html": "Sorry!",
            "Ann Lee_102_assignsubmission_file_/work.zip": zipped({"work/frog.py": PLAIN}),
            "Ann Lee_103_assignsubmission_file_frog.py": PLAIN,
            "Bo_104_assignsubmission_file/report.pdf": "%PDF",
            "Bo_104_assignsubmission_file/venv/lib/thing.py": "",
            "__MACOSX/Bo_104_assignsubmission_file/._report.pdf": "",
            "grades.csv": "",
        }
    ) == {
        "Ann Lee (102)": ["work.zip/work/frog.py"],
        "Ann Lee (103)": ["frog.py"],
        "Bo": ["report.pdf"],
        "Niccolò De_Luca": ["frog.py", "onlinetext.html"],
    }


def test_a_download_from_canvas():
    assert files_by_name(
        {
            "submissions/leeann_1201_88001_my_frog.py": PLAIN,
            "submissions/rossibo_LATE_1202_88002_stack-1.py": STACK,
            "submissions/rossibo_LATE_1202_88003_solver.py": SOLVER,
        }
    ) == {"leeann": ["my_frog.py"], "rossibo": ["solver.py", "stack.py"]}


@pytest.mark.parametrize(
    ("files", "names"),
    [
        (
            {"ann.py": PLAIN, "bo.py": "oops(", "README.txt": "", "setup.py": ""},
            ["ann.py", "bo.py"],
        ),
        ({"c/ann/a.py": PLAIN, "c/bo.py": PLAIN, "c/cy/a.pdf": ""}, ["ann", "bo.py", "cy"]),
        ({"ann.zip": zipped({"a.py": PLAIN}), "bo.zip": "not a zip"}, ["ann.zip", "bo.zip"]),
        ({"stack.py": STACK, "solver.py": SOLVER}, ["all.zip"]),
        ({"frog.py": PLAIN, "main.py": "import frog"}, ["all.zip"]),
        ({"frog.py": PLAIN, "docs/report.pdf": ""}, ["all.zip"]),
        ({"ann/frog.py": PLAIN}, ["all.zip/ann/frog.py"]),
        (
            {f"{n}.zip": zipped({f"{n}{id}_{id}_22_a.py": PLAIN for id in (1, 2)}) for n in "ab"},
            ["a1", "a2", "b1", "b2"],
        ),
        ({"notes.txt": ""}, []),
    ],
)
def test_a_class_is_told_from_one_student_s_files(files, names):
    assert list(files_by_name(files)) == names


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"PK\3\4 cut short", "damaged"), (zipped({"a.py": bytes(41 * 2**20)}), "too large")],
    ids=["damaged", "a bomb"],
)
def test_a_bad_zip_costs_only_its_owner(content, cause):
    bad, good = finish(unpacked([File("a.zip", content), File("b.py", PLAIN.encode())], PYTHON))
    assert good.data == PLAIN.encode()
    with pytest.raises(BadInput, match=cause):
        PYTHON.read([bad])


def program(source):
    return PYTHON.read(Submission.of_text(source).files)


def stack_with(body, bases=""):
    return f"class JumpsStack{bases}:\n    def f(self, jump):\n        {body}\n"


@pytest.mark.parametrize(
    ("source", "fair"),
    [
        (PLAIN, True),
        (RECURSIVE, True),
        ("from collections.abc import Iterator\nfrom collections import namedtuple", True),
        (stack_with("self.a = []; self.a.append(None); self.a += [None] * 8"), True),
        (stack_with("self.a = Own(); self.a.append(jump); self.a.pop()"), True),
        ("import collections as c\nc.deque()", False),
        ("def f():\n    from queue import LifoQueue", False),
        ("__import__('heapq')", False),
        (stack_with("pass", "(list)"), False),
        (stack_with("self.a = []; self.a.append(jump)"), False),
        (stack_with("self.a: list = list(); self.a.pop()"), False),
        (stack_with("self.a = []; self.a += [jump]"), False),
        (stack_with("self.a = {}; del self.a[3]"), False),
        (stack_with("Own()") + "class Own:\n    a = []\n    def g(self): self.a.pop()", False),
    ],
    ids=lambda value: repr(value)[-40:],
)
def test_the_rule_on_collections(source, fair):
    assert (not program(source).breaches({})) == fair


@pytest.mark.parametrize(
    ("source", "borrowed"),
    [
        ("from frogpond import NoTourError", set()),
        ("# import frogpond\nif __name__ == '__main__':\n    import frogpond", set()),
        ("from frogpond import Coordinate as C", {"Coordinate"}),
        ("import frogpond\nStack = frogpond.JumpsStack", {"JumpsStack"}),
        ("from frogpond.course.solver import Field", set(INTERFACES)),
        ("import importlib\nimportlib.import_module('frogpond')", set(INTERFACES)),
    ],
)
def test_what_is_borrowed_earns_nothing(source, borrowed):
    assert {name for breach in program(source).breaches({}) for name in breach.bars} == borrowed


def test_the_same_code_is_known_under_other_names_and_in_another_order():
    field = PLAIN[PLAIN.index("class Field") : PLAIN.index("class SolveFrogField")]
    sources = {
        "plain": PLAIN,
        "renamed": RENAMED,
        "moved": field + changed(field, "").replace("(self, x, y):", "(self, x: int, y: int):"),
        "mended": POP_RAISES,
        "swapped": changed("return self._x", "return self._y"),
        "another order": changed("(-3, 0), (-2, 2)", "(-2, 2), (-3, 0)"),
        "recursive": RECURSIVE,
        "empty": "",
        "only a comment": "# to do",
    }
    found = alike({name: program(source).fingerprint() for name, source in sources.items()})
    assert {name: others for name, others in found.items() if others} == {
        "plain": ["renamed", "moved"],
        "renamed": ["plain", "moved"],
        "moved": ["plain", "renamed"],
    }


@pytest.mark.parametrize("delimiter", ",;")
def test_no_cell_of_a_spreadsheet_is_a_formula(delimiter):
    names = ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "a;=1", 'a";"=1', "Niccolò, jr"]
    text = reports.spreadsheet([[0, name] for name in names]).decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in row]
    assert not [cell for cell in cells if cell.strip().startswith(tuple("=+-@"))]
    assert "Niccolò, jr" in text
